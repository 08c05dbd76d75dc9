// The strip under a homework's title: a button for each puzzle, and Hand in.

import { Check } from 'lucide';
import { el, fill, icon, setAttribute } from '../../dom/elements.js';
import { yesOrNo } from '../../player/wording.js';
import { t } from '../../text/catalogue.js';
import '../../styles/homework.css';

/** @import { HomeworkProgress } from '../../engine/history.js' */

/**
 * @param {HomeworkProgress} progress
 * @param {number} current the index of the puzzle on screen
 * @param {{ choose: (index: number) => unknown, handIn: () => unknown }} commands
 */
export function createStrip(progress, current, { choose, handIn }) {
  const buttons = progress.puzzles.map((_, index) =>
    el('button', { 'aria-current': index === current && 'step', onclick: () => choose(index) }),
  );
  const handInButton = el('button', { class: 'hand-in', onclick: handIn }, t('hand-in'));
  const element = el(
    'nav',
    { class: 'homework-strip', 'aria-label': t('homework-puzzles') },
    el('div', { class: 'places' }, ...buttons),
    handInButton,
  );

  /** @param {HomeworkProgress} latest */
  function draw({ puzzles, solved }) {
    puzzles.forEach(({ isSolved }, index) => {
      const number = index + 1;
      const name = t('homework-place', { number, solved: yesOrNo(isSolved) });
      setAttribute(buttons[index], 'aria-label', name);
      fill(
        buttons[index],
        el('span', { class: isSolved && 'solved' }, isSolved ? icon(Check) : `${number}`),
      );
    });
    handInButton.classList.toggle('ready', solved === puzzles.length);
  }
  draw(progress);
  return { element, draw };
}
