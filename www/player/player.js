// The play screen: a game's boards, with the controls, keys and announcements round them.

import { el, setAttribute, setShown, setText, setVariables } from '../dom/elements.js';
import { createBoards } from './boards.js';
import { createCommandBox } from './command-box.js';
import { createDock } from './dock.js';
import { listenToKeys } from './keys.js';
import { hintMessage, messageFor } from './messages.js';
import { createScore } from './score.js';
import { settle } from './settle.js';
import { createStatus } from './status.js';
import { createTransport } from './transport.js';
import { createWinSheet } from './win-sheet.js';
import { count, heading, impasseText, PROMPTS, spokenRow, task } from './wording.js';

/** @import { Change, Game } from '../game/game.js' */
/** @import { Message } from './status.js' */

/**
 * @typedef {'again' | 'next' | 'random' | 'previous' | 'share' | 'review' | 'menu' | 'new' | 'help'} HostCommand
 * @typedef {'undo' | 'redo' | 'restart' | 'hint' | 'solution' | 'reveal' | 'read' | 'ring' | 'type'
 *   | 'togglePause' | 'step' | 'takeOver' | 'handIn' | 'escape'} OwnCommand
 * @typedef {Record<HostCommand | OwnCommand, () => unknown>} Commands all that a player can ask for
 *
 * @typedef {object} Host what lies beyond the game on screen
 * @property {Record<HostCommand, () => unknown>} commands
 * @property {() => { nextStep?: string, hasPrevious: boolean, isEmbedded: boolean }} offers
 * @property {() => Promise<boolean>} copyReplay
 * @property {(isShown: boolean) => void} onRing
 */

/**
 * @param {HTMLElement} root
 * @param {Host} host
 */
export function mount(root, host) {
  /** @type {Game} */
  let game;
  /** @type {ReturnType<typeof createBoards>} */
  let boards;
  let preferences = { shortcuts: true, commandBox: false, ring: false };
  let [showsRing, hasJustRedone] = [false, false];

  /** @type {Commands} */
  const commands = {
    ...host.commands,
    undo: () => game.undo(),
    redo: () => game.redo(),
    restart: () => game.restart(),
    hint: () => game.askForHint(),
    reveal: () => game.reveal(),
    solution: () => game.playOn() && transport.focus(),
    togglePause: () => (game.playback.state === 'playing' ? game.playback.pause() : game.playOn()),
    step: () => game.playback.step(),
    takeOver: () => (game.about.replay ? commands.again() : game.playback.end()),
    type: () => commandBox.focus(),
    read() {
      const { goal, solved } = game.snapshot;
      announce({ shown: spokenRow(game.snapshot) + (goal && !solved ? ` Spell ${goal}.` : '') });
    },
    ring() {
      if (!boards.ring) return announce({ shown: 'Only the numbers have a ring.' });
      showsRing = !showsRing;
      host.onRing(showsRing);
      draw();
    },
    async handIn() {
      if (!(await host.copyReplay())) return;
      winSheet.showCopied();
      announce({ spoken: 'Replay link copied.' });
    },
    escape() {
      if (commandBox.element.contains(document.activeElement)) boards.row.focus();
      else if (!dock.dismiss()) boards.putDown?.();
    },
  };

  const score = createScore(() => game.stopOrSearchLonger());
  const status = createStatus();
  const winSheet = createWinSheet(commands);
  const transport = createTransport(commands);
  const dock = createDock(commands);
  const commandBox = createCommandBox(commands, (moves) => game.play(moves));
  const welcome = el(
    'p',
    { class: 'welcome' },
    el('b', {}, 'Reverse Puzzle'),
    ' There is a word puzzle too, in the menu.',
  );
  const talk = el(
    'div',
    { class: 'talk' },
    welcome,
    winSheet.stars,
    status.lesson,
    status.region,
    winSheet.body,
  );
  const stage = el('div', { class: 'stage' }, talk);
  root.append(score.element, stage, transport.element, dock.element);

  listenToKeys(commands, () => {
    const { undo: U, redo: Y, hint: H, read: W, type: T } = commands;
    const whileRingShows = showsRing ? {} : { Q: undefined, E: undefined };
    return game && preferences.shortcuts
      ? { U, Y, H, W, T, ...boards.keys, ...whileRingShows }
      : {};
  });

  /** @param {Message} message */
  function announce(message) {
    const { win, moves } = game.snapshot;
    const spoken = `${message.spoken ?? ''} ${message.shown ?? ''}`;
    status.announce(win ? { spoken, shown: `You solved it in ${count(moves, 'move')}.` } : message);
  }

  /** @type {(kind: string, picked?: string) => void} */
  function prompt(kind, picked) {
    const shown = PROMPTS[kind][Number(picked !== undefined)];
    announce({ spoken: picked && `${picked} picked.`, shown, advice: hintMessage(game)?.advice });
  }

  /**
   * Everything on screen follows from the game here, and from nowhere else.
   * @param {Change} [change]
   */
  function draw(change) {
    const { about, snapshot, hint } = game;
    const { nextStep, hasPrevious, isEmbedded } = host.offers();
    const [focused, isWon] = [document.activeElement, snapshot.win !== undefined];
    const move = change && 'move' in change ? change.move : undefined;
    if (change && 'count' in change) hasJustRedone = change.type === 'redo';
    const hidesMoves = game.playback.state !== undefined;
    const hasRing = showsRing && !isWon;

    boards.row.draw({ snapshot, move, hint, hidesMoves });
    if (hasRing) boards.ring?.draw({ snapshot, hint });
    score.draw(game);
    dock.draw(game, { showsRing, hasJustRedone, hasPrevious, canLeave: !isEmbedded });
    // Most changes are a move in mid-game, which leaves the rest as it is.
    const isPlainMove = change?.type === 'play' && snapshot.canMove && !hidesMoves;
    if (isPlainMove && !focused?.matches('.away')) return;

    if (boards.ring) setShown(boards.ring.element, hasRing);
    if (change && isWon && !root.classList.contains('won')) settle();
    root.classList.toggle('won', isWon);
    root.classList.toggle('with-ring', hasRing);
    setText(status.lesson, task(about, snapshot));
    const hadTransport = !transport.element.hidden;
    const hasTransport = transport.draw(game, nextStep);
    // It stands where the move buttons do.
    if (change && hasTransport !== hadTransport && !hidesMoves) settle();
    commandBox.draw(game);
    const isSetWork = (isEmbedded || !about.helpAllowed) && !about.timed && !about.practice;
    winSheet.draw(game, { nextStep, isSetWork });

    // If the focused control goes away, focus moves to what the player needs next.
    if (!focused || (focused.isConnected && !focused.closest('[hidden], .away'))) return;
    if (hasTransport && !isWon) transport.focus();
    else focus();
  }

  function focus() {
    if (game.snapshot.win) winSheet.focus();
    else boards.row.focus();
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

  return {
    announce,
    focus,
    /** Call before the first paint, if the room for the game has changed since it was shown. */
    fit: () => boards.row.fit(),
    /** Call when what the host offers has changed. */
    refresh: () => draw(),

    /** @param {typeof preferences} chosen */
    prefer(chosen) {
      preferences = chosen;
      applyPreferences();
    },

    /**
     * Puts a game on screen, in place of the last.
     * @param {Game} next
     * @param {string} [note] shown as it opens
     */
    show(next, note) {
      const hadFocus = root.contains(document.activeElement);
      const wasTyping = commandBox.element.contains(document.activeElement);
      if (boards) settle();
      for (const board of [boards?.row, boards?.ring]) {
        board?.destroy();
        board?.element.remove();
      }
      [game, hasJustRedone] = [next, false];
      const { about, snapshot } = game;
      boards = createBoards(game, prompt);
      const isTaught = about.lesson?.ring || (about.practice && about.practice.skill !== 'moment');
      showsRing = boards.ring !== undefined && Boolean(isTaught || preferences.ring);
      stage.append(boards.row.element, ...(boards.ring ? [boards.ring.element] : []));
      setAttribute(root, 'data-kind', about.kind);
      setVariables(root, { tiles: snapshot.tiles.length });
      // A word's sentences name its letters, which a translation would change.
      setAttribute(status.region, 'translate', about.kind === 'word' && 'no');
      setShown(welcome, about.kind === 'numbers' && about.level === 1 && !about.replay);
      dock.close();
      applyPreferences();
      draw();
      boards.row.fit();
      if (hadFocus && (!wasTyping || snapshot.win)) focus();

      game.subscribe((change) => {
        draw(change);
        const message = messageFor(game, change);
        if (message) announce(message);
      });
      const goal = snapshot.goal ? `Spell ${snapshot.goal}. ` : '';
      const toDo = snapshot.win ? '' : `${task(about, snapshot)} ${goal}`;
      const spoken = `${heading(about)}. ${toDo}Row: ${spokenRow(snapshot)}`;
      // A level that starts from an impasse has its own sentence for it.
      const impasse = about.lesson || about.replay ? undefined : impasseText(snapshot.ring);
      announce({ spoken, shown: impasse ?? note, tone: impasse ? 'warning' : undefined });
    },
  };
}
