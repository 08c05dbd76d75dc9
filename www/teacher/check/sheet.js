// The sheet that sets an assignment: what to write, a sample run and the rubric.

import { el } from '../../dom/elements.js';
import { verbatim } from '../page.js';
import { say, t } from '../../text/catalogue.js';

/** @import { AssignmentPlan, ShownCheck } from '../../engine/class.js' */

const STEPS = {
  game: ['size', 'deal', 'moves', 'quit', 'win'],
  words: ['swap', 'insert', 'multiple-swap', 'order', 'files'],
};

/** @type {(assignment: 'game' | 'words', plan: AssignmentPlan, checks: ShownCheck[]) => HTMLElement} */
export function assignmentSheet(assignment, { sample }, checks) {
  const isGame = assignment === 'game';
  /** @type {(step: [string, string], index: number) => HTMLElement[]} */
  const exchange = ([typed, printed], index) => {
    const prompt = index === 0 ? t('sheet-size-prompt') : t('sheet-move-prompt');
    return [
      el('p', {}, isGame && `${prompt} `, el('b', {}, verbatim(typed))),
      el('p', { dir: 'ltr', translate: 'no' }, printed),
    ];
  };
  const address = `${new URL(`check.html#${assignment}`, location.href)}`;
  return el(
    'article',
    { class: 'assignment' },
    el('h2', {}, t(isGame ? 'program-game' : 'program-words')),
    el('p', {}, t(`sheet-step-${assignment}-intro`)),
    el(
      'ol',
      {},
      ...STEPS[assignment].map((step) => el('li', {}, t(`sheet-step-${assignment}-${step}`))),
    ),
    el('h3', {}, t('sheet-sample')),
    el('p', {}, t('sheet-about-sample'), isGame && ` ${t('sheet-own-wording')}`),
    el(
      'div',
      { class: 'code sample', dir: 'ltr' },
      ...sample.flatMap(exchange),
      isGame && el('p', {}, t('sheet-solved', { moves: sample.length - 1 })),
    ),
    el('h3', {}, t('sheet-rubric')),
    el('ul', { class: 'rubric' }, ...checks.map(({ title }) => el('li', {}, say(title)))),
    el('p', {}, t('sheet-where'), ' ', verbatim(address)),
  );
}
