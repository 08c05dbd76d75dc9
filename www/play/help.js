// Hints, and revealing a hidden word.

import { state } from '../state.js';
import { announce } from '../view/announcer.js';
import { draw, redrawScore } from '../view/screen.js';
import { count, reason } from '../view/wording.js';
import { saveGame } from './progress.js';
import { HINT_MILLISECONDS, search, settlePar } from './search.js';

/** @import { Hint } from '../wasm/page.js' */

/** @type {{ turn: AbortSignal, found: Promise<void> } | undefined} */
let looking;

function refusal() {
  if (state.isReplay) return 'This is a replay.';
  if (state.game.solved) return 'It is solved already.';
  return state.game.helpAllowed ? undefined : 'Help is turned off for this puzzle.';
}

/** Says whether help can be had now, and tells the player why if it cannot. */
export function mayHelp() {
  const why = refusal();
  if (why) announce({ shown: why });
  return !why;
}

function noteHelp() {
  state.game = state.session.snapshot();
  saveGame();
}

/** Gives the session a solution from here to follow, unless the game moves on first. */
async function findSolution() {
  const [turn, stopper] = [state.turn.signal, new AbortController()];
  turn.addEventListener('abort', () => stopper.abort());
  await settlePar();
  if (turn.aborted) return;
  const { best, game } = state;
  const { moves, lowerBound } =
    best?.moves && game.position === game.start
      ? { moves: best.moves, lowerBound: best.lowerBound }
      : await search(game.position, HINT_MILLISECONDS, stopper);
  if (!turn.aborted) state.session.follow(moves.join(' '), lowerBound);
}

/**
 * The next move towards the goal. There is none if help is refused or the game has moved on.
 * @returns {Promise<Hint | undefined>}
 */
export async function nextHint() {
  if (!mayHelp()) return undefined;
  const turn = state.turn.signal;
  try {
    // At the start the score may since have stated a shorter solution than the last one followed.
    let hint = state.game.position === state.game.start ? undefined : state.session.hint();
    if (!hint) {
      if (looking?.turn !== turn) looking = { turn, found: findSolution() };
      const slow = setTimeout(() => turn.aborted || announce({ shown: 'Searching…' }), 400);
      await looking.found.finally(() => {
        clearTimeout(slow);
        if (looking?.turn === turn) looking = undefined;
      });
      redrawScore();
      if (turn.aborted) return undefined;
      hint = state.session.hint();
    }
    noteHelp();
    return hint;
  } catch (error) {
    announce({ shown: reason(error) });
    return undefined;
  }
}

export async function showHint() {
  const hint = await nextHint();
  if (!hint) return;
  Object.assign(state, { hint, picked: undefined });
  if (state.game.kind === 'word') state.kind = hint.move.kind;
  draw();
  const toGo = `${count(hint.toGo, 'move')} to go${hint.proved ? '' : ' on the best way found'}`;
  announce({ shown: `Hint: ${hint.move.name}. ${toGo}.` });
}

export function revealWord() {
  if (!mayHelp()) return;
  if (state.game.kind !== 'word') return announce({ shown: 'There is no word to reveal.' });
  state.session.reveal();
  noteHelp();
  draw();
  announce({ shown: `The word is ${state.game.goal}.` });
}
