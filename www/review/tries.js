// The list of won tries, each as a row of squares.

import { ArrowLeftToLine, ArrowRightToLine, CircleDashed, House, MoveHorizontal } from 'lucide';
import { el, icon } from '../dom/elements.js';
import { say, t } from '../text/catalogue.js';
import '../styles/tries.css';

/** @import { Square } from '../engine/solver.js' */
/** @typedef {{ number: number, moves: number, hadHelp: boolean, counts?: boolean, squares?: Square[] }} ShownTry */

/** A row of more squares than this has smaller ones. */
const ROOMY = 7;
/** @type {Record<string, typeof House>} a phone's buttons do not show these keys */
const REVERSALS = { A: ArrowLeftToLine, S: MoveHorizontal, D: ArrowRightToLine };

/** @param {Square} square */
export const colourOf = ({ isTakenBack, waste }) =>
  isTakenBack ? 'grey' : waste > 0 ? 'yellow' : 'green';

/** @type {(square: Square, index: number) => HTMLElement} */
function drawSquare(square, index) {
  const { label, isHome, name, waste: count } = square;
  const colour = colourOf(square);
  const text = t('square', { number: index + 1, name: say(name), colour, count });
  return el(
    'i',
    { class: `square ${colour}`, role: 'img', 'aria-label': text, title: text, translate: 'no' },
    name.code === 'reversal'
      ? icon(REVERSALS[label])
      : label || icon(isHome ? House : CircleDashed),
    count > 0 && el('small', { dir: 'ltr' }, `+${count}`),
  );
}

/** @param {Square[]} squares */
export const squareRow = (squares) =>
  el(
    'span',
    { class: squares.length > ROOMY ? 'squares many' : 'squares' },
    ...squares.map(drawSquare),
  );

/** @param {ShownTry} one */
function tryRow({ number, moves: count, hadHelp, counts = true, squares }) {
  const name = t('try-name', { number, count, help: hadHelp ? 'yes' : 'no' });
  return el(
    'li',
    { class: !counts && 'extra' },
    el('span', { class: 'unseen' }, name),
    squares
      ? squareRow(squares)
      : el('span', { 'aria-hidden': 'true' }, t('try-number', { number })),
    el('b', { 'aria-hidden': 'true' }, `${count}`),
  );
}

/**
 * A long list scrolls, so the keyboard must be able to reach it.
 * @param {ShownTry[]} tries
 */
export function triesList(tries) {
  const isLong = tries.some(({ squares = [] }) => squares.length > ROOMY);
  const attributes = { class: 'tries-list', 'aria-label': t('your-tries'), tabindex: isLong && 0 };
  return el('ol', attributes, ...tries.map(tryRow));
}

/**
 * Says in one sentence where a try lost moves.
 * @param {Square[]} [squares]
 */
export function wasteSentence(squares = []) {
  const wasteful = squares.flatMap((square, index) =>
    square.waste > 0 ? [{ ...square, number: index + 1 }] : [],
  );
  if (wasteful.length === 0) return '';
  const {
    number,
    name,
    waste: count,
  } = wasteful.reduce((most, next) => (next.waste > most.waste ? next : most));
  return wasteful.length === 1
    ? t('waste-of-one', { number, name: say(name), count })
    : t('waste-of-worst', { number, name: say(name), count });
}
