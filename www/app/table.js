// The game on the table: opening one, and keeping what is done in it.

import { readLink, Session, withCheckedLink } from '../engine/rules.js';
import { connectSolver, solver } from '../engine/solver.js';
import { Game } from '../game/game.js';
import { journalWriter, onPlayElsewhere, savesOf } from '../store/journal.js';
import { changeSettings, settings } from '../store/settings.js';
import { isEmbed, place } from './address.js';
import { today } from './days.js';
import { fileAtNextPause } from './filing.js';

/**
 * @typedef {(signal: AbortSignal) => Session | Promise<Session>} Source
 * @typedef {string | ((signal: AbortSignal) => Promise<string>)} LinkSource
 */

/** @type {Game} set by the first `open`, which comes before any input is heard */
export let game;
/** @type {{ address: string, attempt: string } | undefined} the unfinished game left for this one */
export let previous;

/** @type {{ address: string, attempt: string } | undefined} */
let lastOnTable;

/** Only the latest request counts, so that a slow deal cannot replace what was opened after it. */
let request = new AbortController();
/** @type {((game: Game) => void)[]} */
const listeners = [];

/** @type {WeakSet<Session>} those whose link claims to be a daily or a word that can be hidden */
const unchecked = new WeakSet();

/** @param {(game: Game) => void} listener */
export const onNewGame = (listener) => void listeners.push(listener);

/**
 * A link's puzzle, going on with a save of it.
 * @param {LinkSource} source
 * @param {string} [resume] an attempt's id, or `unfinished` for a new attempt in place of a won one
 * @returns {Source}
 */
export const fromLink =
  (source, resume = '') =>
  async (signal) => {
    const link = typeof source === 'string' ? source : await source(signal);
    const { puzzle, needsChecking } = readLink(link);
    const saves = await savesOf(puzzle);
    const session = Session.open(link, saves.join('\n'), resume, today());
    // A link from the solver is true, and one that has a save was checked when it was first opened.
    if (needsChecking && typeof source === 'string' && saves.length === 0) unchecked.add(session);
    return session;
  };

/**
 * Puts a game on the table, and says whether it did: a request that was overtaken or dismissed is
 * dropped. Throws the reason if it cannot.
 * @param {Source} source
 * @param {object} [options]
 * @param {boolean} [options.isHere] whether the browser is at its address already
 * @param {AbortSignal} [options.dismissed]
 * @param {() => void} [options.beforeShowing] closes a sheet, which would mute the announcement
 */
export async function open(source, { isHere = false, dismissed, beforeShowing } = {}) {
  request.abort();
  const own = (request = new AbortController());
  dismissed?.addEventListener('abort', () => own.abort());
  let session;
  try {
    session = await source(own.signal);
  } catch (error) {
    if (!own.signal.aborted) throw error;
  }
  if (!session || own.signal.aborted) return false;
  beforeShowing?.();
  lay(new Game(session, solver), isHere);
  return true;
}

/**
 * @param {Game} next
 * @param {boolean} isHere
 */
function lay(next, isHere) {
  const isUnfinished = game?.save && game.snapshot.canMove && game.snapshot.movesInAll > 0;
  previous = isUnfinished && game.about.puzzle !== next.about.puzzle ? game.about : undefined;
  game?.destroy();
  game = next;

  const write = journalWriter();
  const keep = () => {
    const canWait = unchecked.has(next.session) && next.snapshot.movesInAll === 0;
    if (!canWait && write(next.about.puzzle, next.save)) fileAtNextPause();
  };
  next.subscribe(({ type }) => {
    keep();
    if (type === 'catch-up') remember(true);
  });
  keep();
  remember(isHere);
  for (const listener of listeners) listener(next);
  // The solver is a large download, so all that needs it comes after the board.
  requestAnimationFrame(() => {
    if (game !== next) return;
    next.start();
    if (unchecked.has(next.session)) check(next).then(keep, () => undefined);
  });
}

/**
 * Tests a link's claims, and reopens the game without those that are false.
 * @param {Game} claimed
 */
async function check(claimed) {
  const { address, replay } = claimed.about;
  const checked = await (await connectSolver()).checkedLink(address, today());
  const link = withCheckedLink(address, checked);
  if (link === address) unchecked.delete(claimed.session);
  if (link === address || game !== claimed) return;
  const played = replay ? '' : claimed.session.played();
  await open(
    fromLink(async () => link),
    { isHere: true },
  );
  if (played && game.snapshot.movesInAll === 0) game.play(played);
}

/** @param {boolean} isHere */
function remember(isHere) {
  const { address, attempt, replay, practice } = game.about;
  place(game.about, isHere);
  if (replay || practice) return;
  lastOnTable = { address, attempt };
  const isLast = settings().last === address && settings().lastAttempt === attempt;
  if (!isEmbed() && !isLast) changeSettings({ last: address, lastAttempt: attempt });
}

/**
 * The last game that was neither an exercise nor a replay.
 * @returns {Source | undefined}
 */
export function lastPlayed() {
  if (lastOnTable) return fromLink(lastOnTable.address, lastOnTable.attempt);
  const { last, lastAttempt } = settings();
  return last && !isEmbed() ? fromLink(last, lastAttempt) : undefined;
}

/** Takes up whatever has been played of this game elsewhere. */
export async function catchUp() {
  const current = game;
  for (const save of await savesOf(current.about.puzzle)) if (game === current) game.catchUp(save);
}

/** Two tabs on one puzzle share one game. */
export function followOtherTabs() {
  onPlayElsewhere((save) => {
    game.catchUp(save);
    fileAtNextPause();
  });
  // A tab that was frozen in the background has missed its storage events.
  for (const event of ['pageshow', 'visibilitychange']) addEventListener(event, catchUp, true);
}
