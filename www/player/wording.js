// Chooses the catalogue's sentences for what Rust says of a game, for the eye and for the ear.

import { t } from '../text/catalogue.js';

/** @import { About, Best, MoveInfo, RingState, Snapshot } from '../engine/rules.js' */
/** @typedef {Pick<About, 'kind' | 'level' | 'daily' | 'size' | 'climb'>} Subject */

/** @param {unknown} fact for a message to select by */
export const yesOrNo = (fact) => (fact ? 'yes' : 'no');

/**
 * Sentences one after another, leaving out those that are absent.
 * @param {unknown[]} parts
 */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');

/** @param {Subject} subject */
export function title({ kind, level, daily, size, climb }) {
  if (climb !== undefined) return t('title-climb', { board: climb });
  if (daily !== undefined) return t('title-daily', { kind, day: `${daily}` });
  if (size !== undefined)
    return kind === 'word' ? t('letters', { size }) : t('tiles-count', { size });
  return t('title-level', { kind, level: level ?? '' });
}

/** @param {About} about */
export const heading = (about) =>
  about.replay ? t('title-replay', { title: title(about) }) : title(about);

/**
 * What the player is asked to do or, in a replay, what its moves come to.
 * @type {(about: About, snapshot: Snapshot, showsRing: boolean, tip?: string) => string}
 */
export function task({ replay, lesson, kind, ring, climb }, snapshot, showsRing, tip) {
  if (replay) {
    const help = replay.helped === undefined ? 'unknown' : yesOrNo(replay.helped);
    const count = snapshot.movesInAll;
    const result = replay.solves
      ? t('replay-solves', { count, help })
      : t('replay-stops', { count });
    return sentences(result, t('replay-task'));
  }
  if (showsRing && snapshot.ring?.isWrongWay && (!lesson || snapshot.moves > 0))
    return t('ring-wrong-way');
  // A lesson about the ring would name what is not on screen.
  const isOnScreen = !ring || showsRing;
  if (lesson && isOnScreen) return t(`lesson-${lesson.id}`);
  if (kind === 'word') return t('task-word');
  if (climb && !snapshot.ring) return t('climb-row');
  if (!showsRing) return t('task-row', { size: snapshot.tiles.length });
  const count = snapshot.ring?.homePrice;
  if (count) return t('ring-in-order', { count });
  return snapshot.ring?.isAnticlockwise ? t('task-ring-anticlockwise') : (tip ?? t('task-ring'));
}

/** @param {Snapshot} snapshot */
export function spokenGoal({ goal: word, firstLetter: letter, solved, clue }) {
  if (word) return !solved && t('goal-spoken', { word });
  return sentences(
    clue && t('clue-spoken', { clue }),
    letter && t('hint-first-letter', { letter }),
  );
}

/** @param {MoveInfo} move */
export const moveName = ({ text, kind, from, to }) =>
  text.length === 1
    ? t('reversal', { name: text })
    : t('word-move', { kind, from: from + 1, to: to + 1 });

/**
 * The row as it is read aloud. Commas make a screen reader spell a scramble letter by letter.
 * @param {Snapshot} snapshot
 */
export function spokenRow({ tiles, inPlace, ring, solved }) {
  const row = `${tiles.join(', ')}.`;
  if (ring || solved) return row;
  const placed = inPlace.flatMap((isPlaced, index) => (isPlaced ? [index + 1] : []));
  return sentences(
    row,
    placed.length ? t('in-place', { places: placed.join(', ') }) : t('none-in-place'),
  );
}

/**
 * The ring as it is read aloud: from the 1, so that one in order counts up.
 * @param {RingState} ring
 */
export function spokenRing({ slots, gap, homePrice, isLongWayHome }) {
  const first = slots.indexOf(1);
  const tiles = [...slots.slice(first), ...slots.slice(0, first)].join(', ');
  return sentences(
    t('ring-read', { tiles, behind: slots.at(gap - 1) ?? 1, ahead: slots[gap] }),
    homePrice && t('ring-in-order', { count: homePrice }),
    isLongWayHome && t('long-way-home'),
  );
}

/** @param {Best} best */
export const parText = ({ length, lowerBound, proved }) =>
  proved ? t('par', { par: length }) : t('best-found', { length, lowerBound });
