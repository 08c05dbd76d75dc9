// Moves against par, the search for par, and the panel after a win.

import { par, state } from '../state.js';
import { today } from '../today.js';
import { byId, setAttribute, setText } from './dom.js';
import { count, parText, starMarks, verdict } from './wording.js';

/** The stars that a won level has earned. */
export function starsWon() {
  const [{ level, solved }, proved] = [state.game, par()];
  return level && solved && proved !== undefined ? state.session.stars(proved) : undefined;
}

/** The obvious thing to do after a win. */
export function nextStep() {
  const { level, daily } = state.game;
  if (level?.next) return 'Next level';
  if (daily === undefined) return 'Another puzzle';
  return daily < today() ? 'Play today’s' : 'See your streak';
}

export function drawScore() {
  const { game, best, search, isReplay } = state;
  const moves = isReplay ? `Move ${game.moves} of ${game.movesInAll}` : count(game.moves, 'move');
  const help = game.helped ? 'Helped' : !game.helpAllowed && 'No help';
  setText(byId('score'), [moves, best && parText(best), help].filter(Boolean).join(' · '));

  byId('search').hidden = !search && !state.canSearchLonger;
  setText(byId('search'), search ? 'Stop search' : 'Search longer');
  byId('progress').hidden = !search;
  setAttribute(byId('progress'), 'value', `${search?.progress ?? 0}`);

  const [isWon, stars] = [game.solved && !isReplay, starsWon()];
  byId('game').classList.toggle('won', isWon);
  byId('win').hidden = !isWon;
  byId('stars').hidden = stars === undefined;
  setText(byId('stars'), starMarks(stars ?? 0));
  setAttribute(byId('stars'), 'aria-label', `${stars} of 3 stars`);
  setText(byId('verdict'), isWon ? verdict(game, best) : '');
  setText(byId('next'), nextStep());
}
