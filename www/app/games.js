// The game on screen: opening one, giving it its stored saves, and storing it as it changes.

import { track } from '../engine/pending.js';
import { connectDealer } from '../engine/dealer.js';
import { solver } from '../engine/solver.js';
import { Game } from '../game/game.js';
import { loadWordParts } from '../player/boards.js';
import { currentHistory } from '../store/history.js';
import { allSaves, journalWriter, onPlayElsewhere, recentSaves } from '../store/journal.js';
import { changeSettings, settings } from '../store/settings.js';
import { isEmbed, showInAddress } from './address.js';
import { today } from './days.js';
import { nextFrame, pauseInPlay, within } from './pause.js';

/** @import { SaveSource, Session } from '../engine/rules.js' */
/** @import { GameLocation } from './address.js' */
/** @import { HomeworkPuzzle } from './homework/puzzle.js' */
/**
 * @typedef {{ session: Session, homework?: HomeworkPuzzle }} Opened
 * @typedef {(signal: AbortSignal) => Opened | Promise<Opened>} Opening
 * @typedef {ReturnType<typeof createGames>} Games
 */

/** A board waits this long for the database, so that a saved game does not flash its start. */
const TIMEOUT_MILLISECONDS = 400;
/** A hidden word waits this long for its clue, and is then shown without it for the time being. */
const CLUE_MILLISECONDS = 2000;

/** @param {(session: Session) => unknown} loadParts which a game waits for before it is shown */
export function createGames(loadParts) {
  /** @type {Game} undefined until the first `open` has ended */
  let game;
  /** @type {HomeworkPuzzle | undefined} */
  let homework;
  /** @type {ReturnType<typeof journalWriter>} */
  let write;
  /** @type {GameLocation | undefined} the unfinished game that was left for this one */
  let previous;
  /** Only the latest request counts, so that a slow deal cannot replace what was opened after it. */
  let request = new AbortController();
  /** @type {((game: Game) => void)[]} */
  const listeners = [];
  let isFlushDue = false;

  /** @returns {GameLocation} */
  const location = () => ({
    address: homework?.address ?? game.about.address,
    bookmark: game.about.bookmark,
  });

  /** Moves the journal into the history when the player next stops to think. */
  async function flushAtNextPause() {
    if (isFlushDue) return;
    isFlushDue = true;
    await pauseInPlay();
    isFlushDue = false;
    // If the worker cannot load, the journal keeps everything until it can.
    await currentHistory().catch(() => undefined);
  }

  /**
   * Puts a game on screen, and says whether it did: a request that was overtaken or dismissed is
   * dropped. Throws the reason if it cannot.
   * @param {Opening} opening
   * @param {object} [options]
   * @param {boolean} [options.isAtAddress] whether the browser is at its address already
   * @param {AbortSignal} [options.dismissed]
   * @param {() => void} [options.beforeShowing] closes a sheet, which would mute the announcement
   */
  async function open(opening, { isAtAddress = false, dismissed, beforeShowing } = {}) {
    request.abort();
    const own = (request = new AbortController());
    dismissed?.addEventListener('abort', () => own.abort());
    try {
      const opened = await opening(own.signal);
      const clue = loadClue(opened.session);
      const { lateSaves } = await mergeStoredSaves(opened.session);
      await Promise.all([loadParts(opened.session), within(CLUE_MILLISECONDS, clue)]);
      if (own.signal.aborted) return false;
      beforeShowing?.();
      showGame(opened, isAtAddress, lateSaves);
      const shown = game;
      if (!shown.snapshot.clue)
        clue.then((isHidden) => isHidden && shown.applyUpdate(() => undefined));
      return true;
    } catch (error) {
      if (own.signal.aborted) return false;
      throw error;
    }
  }

  /** @type {(opened: Opened, isAtAddress: boolean, lateSaves?: Promise<string[]>) => void} */
  function showGame(opened, isAtAddress, lateSaves) {
    const last = /** @type {Game | undefined} */ (game);
    const lastSaves = last?.leave() ?? [];
    if (last) write(lastSaves);
    const next = new Game(opened.session, solver);
    const isUnfinished = last?.snapshot.canMove && last.snapshot.movesInAll > 0;
    previous = isUnfinished && last.about.start !== next.about.start ? location() : undefined;
    [game, homework] = [next, opened.homework];

    const writeOwn = (write = journalWriter());
    const store = () => void (writeOwn(next.saves) && flushAtNextPause());
    next.subscribe(({ type }) => {
      // Writing takes a fifth of a move's script, so in mid-game it waits until the move is seen.
      if (type === 'play' && next.snapshot.canMove)
        nextFrame().then(() => game === next && store());
      else store();
      if (type === 'catch-up' || type === 'updated') remember(true);
    });
    store();
    remember(isAtAddress);
    for (const listener of listeners) listener(next);

    // The player may have gone on with this very attempt while it was being opened again.
    if (last?.about.attempt === next.about.attempt) {
      next.mergeSaves(
        lastSaves.map(({ text }) => text),
        'other-tab',
      );
    }
    // These finish even if the game is left meanwhile, because they can change whether its win
    // counts as helped or as a daily.
    lateSaves?.then((saves) => next.mergeSaves(saves, 'history')).then(store);
    startSolver(next).then(store, () => undefined);
  }

  /**
   * The solver and the dealer are later downloads, so all that needs them comes after the board.
   * @param {Game} shown
   */
  async function startSolver(shown) {
    await nextFrame();
    if (game === shown) shown.start();
    const verified = await verifyLink(shown.session);
    if (verified) shown.applyUpdate(() => shown.session.markVerified(verified));
  }

  /** @param {boolean} isAtAddress */
  function remember(isAtAddress) {
    const { address, bookmark } = location();
    showInAddress({ address, bookmark }, isAtAddress);
    const isLast = settings().last === address && settings().lastAttempt === bookmark;
    if (game.about.replay || isEmbed() || isLast) return;
    changeSettings({ last: address, lastAttempt: bookmark });
  }

  /** @param {SaveSource} source */
  async function readSavesAgain(source) {
    const current = game;
    current.mergeSaves(await allSaves(current.session.savePrefixes()), source);
  }

  return {
    /** @type {typeof open} */
    open: (opening, options) => track(open(opening, options)),
    readSavesAgain,
    flushAtNextPause,
    current: () => game,
    homework: () => homework,
    previous: () => previous,

    /** @type {Opening} a new attempt at the puzzle on screen */
    again: () => ({ session: game.session.again(today()), homework }),

    /** @param {(game: Game) => void} listener */
    onOpen: (listener) => void listeners.push(listener),

    /** Two tabs on one puzzle share one game. */
    followOtherTabs() {
      onPlayElsewhere((save) => {
        game.mergeSaves([save], 'other-tab');
        flushAtNextPause();
      });
      // A tab that was frozen in the background has missed its storage events.
      const onVisibility = () => (document.hidden ? write(game.saves) : readSavesAgain('history'));
      for (const event of ['pageshow', 'visibilitychange'])
        addEventListener(event, onVisibility, true);
      addEventListener('pagehide', () => write(game.saves));
    },
  };
}

/**
 * Gives a session the clue to its word, and says whether it is one that needs a clue.
 * @param {Session} session
 */
async function loadClue(session) {
  const isHidden = session.about().clues !== undefined;
  if (isHidden)
    await track(loadWordParts().then((parts) => parts.loadClue(session))).catch(() => undefined);
  return isHidden;
}

/**
 * Gives a session its stored saves. If the database is slow, they are returned to merge later.
 * @param {Session} session
 * @returns {Promise<{ lateSaves?: Promise<string[]> }>}
 */
async function mergeStoredSaves(session) {
  const prefixes = session.savePrefixes();
  const stored = allSaves(prefixes);
  const saves = await within(TIMEOUT_MILLISECONDS, stored);
  session.mergeSaves((saves ?? recentSaves(prefixes)).join('\n'), saves ? 'history' : 'journal');
  // A game with help off also needs the saves of the row that it has reached.
  if (session.savePrefixes().length > prefixes.length) return mergeStoredSaves(session);
  return { lateSaves: saves ? undefined : stored };
}

/**
 * Has the dealer verify a link's day and hidden word, if needed, and returns the corrected link.
 * @param {Session} session
 */
export async function verifyLink(session) {
  const claim = session.linkToVerify();
  return claim && (await connectDealer()).verifiedLink(claim.link, claim.day);
}
