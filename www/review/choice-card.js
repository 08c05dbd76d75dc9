// One choice of a reviewed game: the board, what was done on it, and what was better.

import { tileColour } from '../board/ramp.js';
import { createRingPicture } from '../board/ring-picture.js';
import { isWithin } from '../board/row.js';
import { el, setVariables } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import '../styles/ring.css';
import '../styles/review.css';

/** @import { RingState } from '../engine/rules.js' */
/** @import { Choice } from '../engine/solver.js' */
/** @import { Message } from '../text/catalogue.js' */
/** @typedef {Choice['done']} ShownAction */
/** @typedef {{ t: typeof t }} Words */

/**
 * The page needs the messages `play`, `coach` and `review`.
 * @param {Choice} choice
 * @param {Node[]} more what goes under it, such as a button
 */
export const choiceCard = (choice, ...more) => choiceCardIn({ t }, choice, ...more);

/**
 * The same in the words of any catalogue. A ring is always labelled in the page's.
 * @param {Words} words
 * @param {Choice} choice
 * @param {Node[]} more
 */
export function choiceCardIn(words, choice, ...more) {
  const { t } = words;
  const say = (/** @type {Message} */ { code, args }) => words.t(code, args);
  const { done, better, why } = choice;
  const ownWords = choice.kind === 'word' ? 'no' : undefined;
  /** @type {(action: ShownAction, heading: string) => HTMLElement} */
  const figure = (action, heading) =>
    el(
      'figure',
      {},
      picture(choice, action),
      el(
        'figcaption',
        {},
        el('b', {}, heading),
        ' ',
        el('span', { translate: ownWords }, say(action.text)),
      ),
    );
  return el(
    'div',
    { class: `card choice ${choice.ring ? 'of-ring' : 'of-row'}` },
    el('h3', {}, costText(words, choice)),
    el(
      'div',
      { class: 'pictures' },
      figure(done, t('choice-done')),
      better && figure(better, t('choice-better')),
    ),
    why && el('p', { translate: ownWords }, say(why)),
    ...more,
  );
}

/**
 * The gap's walk in the game, beside its walk at par.
 * @type {(rings: RingState[], moves: number, par: number) => HTMLElement}
 */
export function trailsCard(rings, moves, par) {
  const captions = [t('trail-yours', { count: moves }), t('trail-of-par', { count: par })];
  const figures = rings.map((ring, index) => {
    const drawing = createRingPicture(ring.slots.length, 'span');
    drawing.draw(ring);
    const name = t('trail-picture', { count: Math.max(0, ring.trail.length - 2) });
    const picture = el('div', { role: 'img', 'aria-label': name }, drawing.element);
    return el('figure', {}, picture, el('figcaption', {}, el('b', {}, captions[index])));
  });
  return el(
    'div',
    { class: 'card trails of-ring' },
    el('div', { class: 'pictures' }, ...figures),
    el('p', {}, t('trail-about')),
  );
}

/** @type {(words: Words, choice: Choice) => string} */
function costText({ t }, { after, length, cost, isEstimate }) {
  const bound = isEstimate ? 'least' : 'exact';
  return length === 1
    ? t('choice-cost-of-move', { number: after + 1, cost, bound })
    : t('choice-cost-of-moves', { first: after + 1, last: after + length, cost, bound });
}

/** @type {(choice: Choice, action: ShownAction) => HTMLElement} */
function picture({ ring, tiles, kind, firstPosition }, { gesture, move }) {
  if (ring) {
    const drawing = createRingPicture(tiles.length, 'span');
    drawing.draw(ring);
    drawing.mark(ring, gesture);
    const name = t('choice-ring', { tiles: ring.slots.join(', ') });
    return el('div', { role: 'img', 'aria-label': name }, drawing.element);
  }
  const isMoved = (/** @type {number} */ index) =>
    move?.kind === 'reverse' ? isWithin(move)(index) : index === move?.from || index === move?.to;
  const parts = tiles.map((tile, index) => {
    const part = el('i', { class: isMoved(index) ? 'moved' : undefined }, el('b', {}, tile));
    if (kind === 'word') part.append(el('small', {}, `${index + firstPosition}`));
    else setVariables(part, { colour: tileColour(Number(tile), tiles.length) });
    return part;
  });
  const attributes = {
    class: 'strip',
    role: 'img',
    'aria-label': tiles.join(', '),
    translate: 'no',
  };
  return el('div', { ...attributes, dir: kind === 'word' ? 'auto' : 'ltr' }, ...parts);
}
