// The list of a homework's puzzles under Advanced: the kind, size and par of each.

import { Plus, X } from 'lucide';
import { el, fill, icon } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';

/** @import { HomeworkTask } from '../../engine/class.js' */

/** @type {Record<HomeworkTask['kind'], { name: () => string, size?: number, par: number }>} */
const KINDS = {
  numbers: { name: () => t('set-numbers'), size: 8, par: 12 },
  word: { name: () => t('set-word'), size: 8, par: 3 },
  own: { name: () => t('set-own-word'), par: 2 },
};

/**
 * @param {HTMLElement} place
 * @param {HomeworkTask[]} tasks which are changed in place
 * @param {{ most: number, onChange: () => void }} options
 */
export function drawTasks(place, tasks, { most, onChange }) {
  /** @param {() => Element | null | undefined} findFocus */
  function redraw(findFocus) {
    drawTasks(place, tasks, { most, onChange });
    /** @type {HTMLElement | undefined} */ (findFocus())?.focus();
    onChange();
  }
  const kindAt = (/** @type {number} */ index) => () => place.querySelectorAll('select')[index];

  /** @type {(task: HomeworkTask, index: number) => HTMLElement} */
  function row(task, index) {
    /** @type {(label: string, key: 'size' | 'par') => HTMLElement} */
    const figure = (label, key) => {
      const input = el('input', {
        type: 'number',
        min: 1,
        max: 9999,
        required: true,
        value: task[key],
      });
      input.addEventListener('change', () => {
        task[key] = Math.max(0, Math.trunc(input.valueAsNumber || 0));
        onChange();
      });
      return el('label', { class: 'field' }, label, input);
    };
    const options = Object.entries(KINDS).map(([value, { name }]) =>
      el('option', { value, selected: value === task.kind }, name()),
    );
    const select = el('select', {}, ...options);
    select.addEventListener('change', () => {
      const kind = /** @type {HomeworkTask['kind']} */ (select.value);
      tasks[index] = { kind, size: KINDS[kind].size, par: KINDS[kind].par };
      redraw(kindAt(index));
    });
    const remove = () => {
      tasks.splice(index, 1);
      redraw(kindAt(Math.min(index, tasks.length - 1)));
    };
    const number = index + 1;
    const label = t('set-remove', { number });
    return el(
      'div',
      { class: 'task', role: 'group', 'aria-label': t('set-puzzle', { number }) },
      el('label', { class: 'field' }, t('set-puzzle', { number }), select),
      task.kind === 'own'
        ? el('span')
        : figure(task.kind === 'numbers' ? t('set-tiles') : t('set-letters'), 'size'),
      figure(t('set-par'), 'par'),
      tasks.length > 1 &&
        el(
          'button',
          { type: 'button', class: 'round', 'aria-label': label, onclick: remove },
          icon(X),
        ),
    );
  }

  const add = () => {
    tasks.push({ ...tasks[tasks.length - 1] });
    redraw(kindAt(tasks.length - 1));
  };
  fill(
    place,
    ...tasks.map(row),
    tasks.length < most && el('button', { type: 'button', onclick: add }, icon(Plus), t('set-add')),
  );
}

/** @param {HomeworkTask} task */
export function describeTask({ kind, size = 0, par }) {
  if (kind === 'numbers') return t('set-task-numbers', { size, par });
  return kind === 'word' ? t('set-task-word', { size, par }) : t('set-task-own', { par });
}
