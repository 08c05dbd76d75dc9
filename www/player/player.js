// The play screen: a game's boards, with the controls, keys and announcements round them.

import { el, fill, setAttribute, setShown, setVariables } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { createAnnouncer } from './announcer.js';
import { createBoards } from './boards.js';
import { createCommandBox } from './command-box.js';
import { createCommands } from './commands.js';
import { createDock } from './dock.js';
import { guardAgainstDoubleTap } from './double-tap-guard.js';
import { listenToKeys } from './keys.js';
import { createScore } from './score.js';
import { createStatus } from './status.js';
import { sentences, spokenRing, task } from './wording.js';

/** @import { Change, Game } from '../game/game.js' */
/** @import { Host } from './commands.js' */
/** @import { createExtraControls } from './extra-controls.js' */

/**
 * @typedef {object} PlayerState
 * @property {Game} game
 * @property {ReturnType<typeof createBoards>} boards
 * @property {ReturnType<typeof createExtraControls>} [extras] they come a moment after the board
 * @property {boolean} showsRing
 */

/** A larger puzzle needs all of a small screen. */
const MOST_TILES_FOR_WARM_UP = 12;
const TIPS = [undefined, 'gap', 'track', 'par'];

/**
 * @param {HTMLElement} root
 * @param {Host} host
 */
export function createPlayer(root, host) {
  // The first `show` fills this in, and no input is taken before then.
  const state = /** @type {PlayerState} */ ({});
  let preferences = { shortcuts: true, commandBox: false, closedRing: false, sound: false };
  let hasJustRedone = false;
  /** @type {number | undefined} how many drags a newcomer has made here, each of which brings a tip */
  let newcomersDrags;
  /** @type {string | undefined} a player who is after par is told more than how to finish */
  let standingTip;

  const score = createScore(() => state.game.stopOrSearchLonger());
  const status = createStatus(() => {
    state.game.dropHint();
    // On a tile, a second Enter would play a move.
    status.lesson.classList.remove('covered');
    status.lesson.focus();
    announce({ spoken: status.lesson.textContent ?? '' });
  });
  const { announce, prompt, announceGame, announceChange } = createAnnouncer(state, status, {
    focus,
    describeClimb: (hasLostLife) =>
      state.extras?.climbNote(state.game.snapshot, hasLostLife, commands, host),
    describeOffer: (offer) => state.extras?.lostOffer(offer, commands, host),
  });
  const focusCommandBox = () => commandBox.focus();
  const commands = createCommands(state, host, {
    announce,
    withExtras,
    toggleRing,
    focusCommandBox,
    escape,
  });
  const dock = createDock(commands);
  const commandBox = createCommandBox(commands, (moves) => state.game.play(moves));
  const welcome = el('p', { class: 'welcome' }, el('b', {}, t('game-name')), ' ', t('welcome'));
  const warmUp = el('button', { class: 'warm-up plain', onclick: commands.warmUp }, t('warm-up'));
  const messages = el(
    'div',
    { class: 'messages' },
    welcome,
    status.lesson,
    status.note,
    status.preview,
  );
  const lastTry = el('div', { class: 'last-try' });
  const stage = el('div', { class: 'stage' }, messages, warmUp, lastTry);
  root.append(score.element, stage, dock.element);

  function shortcuts() {
    if (!preferences.shortcuts) return {};
    const { game, boards, showsRing } = state;
    const { undo: U, redo: Y, hint: H, read: W, type: T, readRing: R } = commands;
    const onRing = { R, Q: () => game.drag(undefined, -1), E: () => game.drag(undefined, 1) };
    return { U, Y, H, W, T, ...boards.keys, ...(showsRing && onRing) };
  }

  /** @param {() => unknown} run at once, or else when the late controls and messages have come */
  function withExtras(run) {
    if (state.extras) run();
    else host.waitForExtras().then((have) => have && run());
  }

  function toggleRing() {
    const { game } = state;
    const { ring } = game.snapshot;
    if (!ring) return announce({ shown: t('no-ring') });
    state.boards.putDown();
    state.showsRing = !state.showsRing;
    // A lesson sets its own view, and does not change the player's choice for other games.
    if (game.about.ring === undefined) host.onRing(state.showsRing);
    draw();
    fit();
    announce({ spoken: state.showsRing ? spokenRing(ring) : t('ring-closed') });
    game.showRing(state.showsRing);
  }

  function escape() {
    if (commandBox.element.contains(document.activeElement)) focus();
    else if (!state.extras?.more.dismiss()) state.boards.putDown();
  }

  /**
   * Draws the whole screen from the game. Nothing else changes what the screen shows.
   * @param {Change} [change]
   */
  function draw(change) {
    const { game, boards, extras, showsRing } = state;
    const { snapshot, hint } = game;
    const focused = document.activeElement;
    const isWon = extras !== undefined && snapshot.win !== undefined;
    const moves = change && 'moves' in change ? change.moves : undefined;
    if (moves) hasJustRedone = change?.type === 'redo';
    const hidesMoves = game.playback.state !== undefined;

    boards.row.draw({ snapshot, moves, hint, hidesMoves });
    if (showsRing) boards.ring?.draw({ snapshot, hint });
    score.draw(game);
    dock.draw(game, { showsRing, hasJustRedone });
    warmUp.classList.toggle('away', snapshot.movesInAll > 0);
    drawLesson();
    // Most changes are a move in mid-game, which leaves the rest as it is.
    const isPlainMove = change?.type === 'play' && snapshot.canMove && !hidesMoves;
    if (isPlainMove && !focused?.matches('.away')) return;

    const hasJustWon = change && isWon && !root.classList.contains('won');
    if (boards.ring) setShown(boards.ring.element, showsRing);
    boards.row.element.classList.toggle('compact', showsRing);
    root.classList.toggle('won', isWon);
    root.classList.toggle('with-ring', showsRing);
    if (isWon) setShown(warmUp, false);
    commandBox.draw(game);
    const hadPlaybackBar = extras?.playbackBar.element.hidden === false;
    drawExtras();
    // A win's sheet and the move buttons stand where other controls just did.
    if (hasJustWon || (change && hadPlaybackBar && !hidesMoves)) guardAgainstDoubleTap();
    if (hasJustWon) fit();
    const isOnPar = isWon && snapshot.win?.moves === snapshot.win?.par;
    const isCelebrating = isOnPar && !root.classList.contains('on-par') && change !== undefined;
    root.classList.toggle('on-par', isOnPar);
    if (isCelebrating) extras?.throwConfetti(((showsRing && boards.ring) || boards.row).element);

    // If the focused control goes away, focus moves to what the player needs next.
    const isLost = focused && (!focused.isConnected || focused.closest('[hidden], .away'));
    if (isLost && hidesMoves && !isWon) extras?.playbackBar.focus();
    else if (isLost || (hasJustWon && !focused?.closest('dialog'))) focus();
  }

  function drawExtras() {
    const { game, extras, showsRing } = state;
    if (!extras) return;
    const { more, playbackBar, winSheet, triesPanel } = extras;
    const offers = host.offers();
    const moreHome = game.snapshot.win ? winSheet.lesser : dock.element;
    if (dock.more.parentNode !== moreHome) moreHome.append(dock.more, more.list);
    const triesHome = game.snapshot.win ? winSheet.tries : lastTry;
    if (triesPanel.element.parentNode !== triesHome) triesHome.append(triesPanel.element);
    triesPanel.draw(game);
    more.draw(game, { ...offers, showsRing, hasSound: preferences.sound });
    playbackBar.draw(game);
    winSheet.draw(game, offers);
  }

  function drawLesson() {
    const { about, snapshot } = state.game;
    const { beat: count } = snapshot;
    const isHidden = about.kind === 'word' && !snapshot.goal && !about.replay;
    const isLongWayHome = state.showsRing && !about.lesson && snapshot.ring?.isLongWayHome;
    const aside = about.isEarly
      ? t('too-early')
      : sentences(
          count && snapshot.movesInAll === 0 && t('friend-took', { count }),
          isHidden && t('task-hidden-word'),
          isLongWayHome ? t('long-way-home') : about.climb && t('climb-rule'),
        );
    const tip = standingTip ?? TIPS[newcomersDrags ?? 0];
    const text = task(about, snapshot, state.showsRing, tip && t(`tip-${tip}`));
    if (status.lesson.textContent === `${text} ${aside}`) return;
    fill(status.lesson, text, ' ', aside ? el('small', {}, aside) : undefined);
  }

  function focus() {
    const { game, boards, extras, showsRing } = state;
    if (extras && game.snapshot.win) extras.winSheet.focus();
    else (showsRing && boards.ring ? boards.ring : boards.row).focus();
  }

  function fit() {
    state.boards.row.fit();
    state.boards.ring?.fit();
  }

  function applyPreferences() {
    for (const control of root.querySelectorAll('[data-shortcut]')) {
      const key = preferences.shortcuts && control.getAttribute('data-shortcut');
      setAttribute(control, 'aria-keyshortcuts', key || undefined);
    }
    const box = commandBox.element;
    if (box.isConnected && box.classList.contains('kept') === preferences.commandBox) return;
    box.classList.toggle('kept', preferences.commandBox);
    root[preferences.commandBox ? 'append' : 'prepend'](box);
  }

  /** @param {Change} change */
  function onChange(change) {
    const { game, boards, extras } = state;
    if (newcomersDrags !== undefined && change.type === 'play' && change.gesture) newcomersDrags++;
    const present = () => {
      if (preferences.sound) state.extras?.playSoundOf(game, change);
      draw(change);
      announceChange(change);
    };
    const isPlain = !game.snapshot.win && !game.playback.state && !game.hint;
    if (extras || (isPlain && change.type !== 'refusal' && change.type !== 'reveal'))
      return present();
    // Draw a winning move on the row at once. The rest must wait for the second download.
    if ('moves' in change) boards.row.draw({ snapshot: game.snapshot });
    withExtras(() => state.game === game && present());
  }

  return {
    announce,
    focus,
    /** Call before the first paint, if the room for the game has changed since it was shown. */
    fit,
    /** Call when what the host offers has changed. */
    refresh: () => draw(),

    /** @param {typeof createExtraControls} create */
    addControls(create) {
      const extras = (state.extras = create(commands, dock.more));
      welcome.after(extras.winSheet.stars);
      messages.append(extras.winSheet.body);
      dock.element.before(extras.playbackBar.element);
      dock.more.after(extras.more.list);
      applyPreferences();
      if (state.game && !state.game.snapshot.win) drawExtras();
    },

    /** @param {typeof preferences} chosen */
    setPreferences(chosen) {
      preferences = chosen;
      applyPreferences();
      if (state.game) drawExtras();
    },

    /**
     * Puts a game on screen, in place of the last.
     * @param {Game} game
     * @param {string} name
     * @param {string} [note] spoken as it opens
     */
    show(game, name, note) {
      const hadFocus = root.contains(document.activeElement);
      const wasTyping = commandBox.element.contains(document.activeElement);
      if (state.game) guardAgainstDoubleTap();
      else listenToKeys(commands, shortcuts);
      for (const board of [state.boards?.row, state.boards?.ring]) {
        board?.destroy();
        board?.element.remove();
      }
      state.game = game;
      hasJustRedone = false;
      const { about, snapshot } = game;
      const { isNewcomer, isEmbedded } = host.offers();
      newcomersDrags = isNewcomer ? 0 : undefined;
      if (about.climb) standingTip = 'climb';
      else standingTip = game.session.tries().length > 0 ? 'again' : undefined;
      const boards = createBoards(game, { prompt, showPreview: status.showPreview }, isNewcomer);
      const showsRing = boards.ring !== undefined && (about.ring ?? !preferences.closedRing);
      Object.assign(state, { boards, showsRing });
      game.showRing(showsRing);
      messages.after(...(boards.ring ? [boards.ring.element] : []));
      stage.append(boards.row.element);
      setAttribute(root, 'data-kind', about.kind);
      setVariables(root, { tiles: snapshot.tiles.length });
      // A word's sentences name its letters, which a translation would change.
      setAttribute(status.region, 'translate', about.kind === 'word' && 'no');
      setShown(welcome, about.kind === 'numbers' && about.level === 1 && !about.replay);
      const isOwnPuzzle = !about.lesson && !about.climb && !isEmbedded;
      const hasRoom = snapshot.tiles.length <= MOST_TILES_FOR_WARM_UP;
      const isFresh = snapshot.canMove && snapshot.movesInAll === 0;
      setShown(warmUp, isNewcomer && isOwnPuzzle && hasRoom && isFresh);
      state.extras?.more.close();
      root.classList.remove('on-par');
      status.showPreview();
      draw();
      applyPreferences();
      fit();
      if (hadFocus && (!wasTyping || snapshot.win)) focus();

      game.subscribe(onChange);
      announceGame(name, note);
    },
  };
}
