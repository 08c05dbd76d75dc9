// The strip under a homework's title: a button for each puzzle, and Hand in.

import { Check } from 'lucide';
import { el, fill, icon, setAttribute } from '../../dom/elements.js';
import { yesOrNo } from '../../player/wording.js';
import { t } from '../../text/catalogue.js';
import '../../styles/homework.css';

/** @import { Workbook } from '../../engine/history.js' */

/**
 * @param {Workbook} workbook
 * @param {number} current the place of the puzzle on screen
 * @param {{ choose: (place: number) => unknown, handIn: () => unknown }} commands
 */
export function createStrip(workbook, current, { choose, handIn }) {
  const buttons = workbook.puzzles.map((_, place) =>
    el('button', { 'aria-current': place === current && 'step', onclick: () => choose(place) }),
  );
  const handInButton = el('button', { class: 'hand-in', onclick: handIn }, t('hand-in'));
  const element = el(
    'nav',
    { class: 'homework-strip', 'aria-label': t('homework-puzzles') },
    el('div', { class: 'places' }, ...buttons),
    handInButton,
  );

  /** @param {Workbook} latest */
  function draw({ puzzles, solved }) {
    puzzles.forEach(({ isSolved }, place) => {
      const number = place + 1;
      const name = t('homework-place', { number, solved: yesOrNo(isSolved) });
      setAttribute(buttons[place], 'aria-label', name);
      fill(
        buttons[place],
        el('span', { class: isSolved && 'solved' }, isSolved ? icon(Check) : `${number}`),
      );
    });
    handInButton.classList.toggle('ready', solved === puzzles.length);
  }
  draw(workbook);
  return { element, draw };
}
