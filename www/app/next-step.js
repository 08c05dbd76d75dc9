// The one obvious thing to do after a win.

import { sizesToDeal } from '../engine/rules.js';
import { currentHistory } from '../store/history.js';
import { isEmbed } from './address.js';
import { today } from './days.js';
import { daily, deal, exercise, race } from './deals.js';
import { fromLink, lastPlayed } from './table.js';

/** @import { Game } from '../game/game.js' */
/** @import { Source } from './table.js' */
/** @typedef {{ label: string, source?: Source, sheet?: 'calendar' | 'practice' }} Step */

/** @type {(game: Game) => Step | undefined} */
export function nextStep({ about, snapshot }) {
  const { kind, lesson, practice, timed } = about;
  const size = snapshot.tiles.length;
  if (practice?.skill === 'moment') {
    const source = lastPlayed();
    return source && { label: 'Back to your game', source };
  }
  // A frame shows one game, and no way to others.
  if (isEmbed()) return undefined;
  if (practice) return { label: 'Next exercise', source: exercise(practice.skill) };
  if (timed) return { label: 'Next board', source: race(size) };
  if (lesson?.next) return { label: 'Next level', source: fromLink(lesson.next, 'unfinished') };
  if (lesson && kind === 'numbers') return { label: 'Practise', sheet: 'practice' };
  if (about.daily === undefined) {
    // The list may have no word as long as one that the player brought.
    const canDeal = sizesToDeal(kind === 'word').includes(size);
    return { label: 'Another puzzle', source: deal(kind, canDeal ? size : undefined) };
  }
  if (about.daily !== today()) return { label: 'Play today’s', source: daily(kind, today()) };
  const other = kind === 'word' ? 'numbers' : 'word';
  return { label: `Play today’s ${other}`, source: daily(other, today()) };
}

/**
 * What comes next instead, if the history shows that both of today's puzzles are won.
 * @type {(game: Game) => Promise<Step | undefined>}
 */
export async function stepAfterBothDailies({ about }) {
  if (about.daily !== today()) return undefined;
  const [results] = await (await currentHistory()).days(about.daily, about.daily);
  const other = results[about.kind === 'word' ? 'numbers' : 'word'];
  return other.win && { label: 'See your streak', sheet: 'calendar' };
}
