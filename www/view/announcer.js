// The one status region: what it shows is short, and what it only speaks comes first.

import { state } from '../state.js';
import { byId, make } from './dom.js';
import { count } from './wording.js';

let isPadded = false;

/**
 * @param {{ spoken?: string, shown?: string }} message
 */
export function announce({ spoken = '', shown = '' }) {
  const { solved, moves } = state.game;
  if (solved && !state.isReplay) {
    spoken = `${spoken} ${shown}`.trim();
    shown = `You solved it in ${count(moves, 'move')}.`;
  }
  // A screen reader skips a message that is the same as the last one.
  isPadded = !isPadded;
  const unseen = make('span', { className: 'unseen' }, `${spoken} ${isPadded ? '\u00a0' : ''}`);
  byId('status').replaceChildren(unseen, make('span', {}, shown));
}
