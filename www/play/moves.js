// Everything that changes the game leaves by one exit: save, draw, announce.

import { state } from '../state.js';
import { announce } from '../view/announcer.js';
import { starsWon } from '../view/score.js';
import { draw } from '../view/screen.js';
import { count, reason, spokenRow, verdict } from '../view/wording.js';
import { saveGame } from './progress.js';

/** @import { MoveInfo } from '../wasm/page.js' */

/** Reads the game afresh, and drops all that belonged to the last position. */
export function beginTurn() {
  state.turn.abort();
  state.turn = new AbortController();
  state.game = state.session.snapshot();
  state.hint = state.picked = undefined;
  if (state.isReplay) state.playback = 'paused';
  else state.playback = state.game.solved || !state.playback ? undefined : 'paused';
}

/**
 * @param {string} what happened, in a word or two
 * @param {{ move?: MoveInfo, shown?: string }} [extra]
 */
function changed(what, { move, shown } = {}) {
  beginTurn();
  saveGame();
  draw(move);
  const { game, best, isReplay } = state;
  const stars = starsWon();
  const result =
    game.solved && !isReplay ? [verdict(game, best), stars && `${count(stars, 'star')}.`] : [];
  announce({ spoken: [`${what}: ${spokenRow(game)}`, ...result].filter(Boolean).join(' '), shown });
}

/**
 * Plays clicked or typed moves, and says whether they were accepted.
 * @param {string} text
 */
export function play(text) {
  try {
    if (state.isReplay) throw new Error('This is a replay. Choose “Try it yourself” to play.');
    const move = state.session.play(text);
    const played = move ? 1 : state.session.snapshot().moves - state.game.moves;
    changed(move?.name ?? (played ? count(played, 'move') : 'No change'), { move });
    return true;
  } catch (error) {
    announce({ shown: reason(error) });
    return false;
  }
}

export function undo() {
  if (!state.game.canUndo) return announce({ shown: 'Nothing to undo.' });
  changed('Undone', { move: state.session.undo() });
}

export function redo() {
  const move = state.session.redo();
  if (!move) return announce({ shown: state.isReplay ? 'End of the replay.' : 'Nothing to redo.' });
  const isLast = state.isReplay && state.game.moves + 1 === state.game.movesInAll;
  changed(move.name, { move, shown: isLast ? 'End of the replay.' : undefined });
}

export function restart() {
  if (state.game.moves === 0) return announce({ shown: 'You are at the start.' });
  state.session.restart();
  changed('Restarted', { shown: 'Undo brings your game back.' });
}

/** @param {number} moves how many to keep */
export function goBackTo(moves) {
  state.session.goBackTo(moves);
  changed(`Back before move ${moves + 1}`, { shown: 'This attempt now counts as helped.' });
}

export function readRow() {
  const { game } = state;
  const goal = game.goal && !game.solved ? ` Spell ${game.goal}.` : '';
  announce({ shown: `${spokenRow(game)}${goal}` });
}
