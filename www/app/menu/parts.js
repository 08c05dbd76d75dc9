// Pieces that several screens are made of.

import { el, fill, setVariables } from '../../dom/elements.js';
import { rank, tileColour } from '../../board/ramp.js';
import { wordListFor } from '../../engine/rules.js';
import { guardAgainstDoubleTap } from '../../player/double-tap-guard.js';
import { nameOfLanguage, pageLanguage, t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';

/** @import { Child } from '../../dom/elements.js' */
/** @import { PuzzleKind } from '../../engine/rules.js' */

/** @type {(heading: Child, ...detail: Child[]) => HTMLElement} */
export const twoLines = (heading, ...detail) =>
  el('span', { class: 'lines' }, el('b', {}, heading), ' ', el('small', {}, ...detail));

/**
 * A link to another page, which carries the way back to the game on screen.
 * @type {(page: string, text?: Child) => HTMLElement}
 */
export const pageLink = (page, text) =>
  el('a', { href: page + location.hash, target: window === top ? undefined : '_blank' }, text);

/** Says which language the listed words are in, where that is not the page's. */
export function wordListNote() {
  const list = wordListFor(pageLanguage());
  if (pageLanguage().startsWith(list)) return '';
  return t('listed-words', { language: nameOfLanguage(list) });
}

/**
 * A small picture of a puzzle.
 * @type {(kind: PuzzleKind, tiles: string[]) => HTMLElement}
 */
export function thumbnail(kind, tiles) {
  const parts = tiles.map((tile) => {
    if (kind === 'word') return el('i', {}, tile);
    const value = Number(tile);
    return setVariables(el('i'), {
      colour: tileColour(value, tiles.length),
      rank: rank(value, tiles.length),
    });
  });
  return el(
    'span',
    {
      class: `thumbnail of-${kind}`,
      'aria-hidden': 'true',
      translate: 'no',
      dir: kind === 'word' ? 'auto' : 'ltr',
    },
    ...parts,
  );
}

/**
 * Radio buttons, side by side.
 * @param {string} legend
 * @param {Record<string, string>} labels by value
 * @param {string} chosen
 * @param {(value: string) => void} [onChoose]
 */
export function choices(legend, labels, chosen, onChoose) {
  const inputs = Object.keys(labels).map((value) =>
    el('input', {
      type: 'radio',
      name: legend,
      value,
      checked: value === chosen,
      onchange: () => onChoose?.(value),
    }),
  );
  const options = inputs.map((input) =>
    el('label', {}, input, el('span', {}, labels[input.value])),
  );
  const element = el(
    'div',
    { class: 'segments', role: 'radiogroup', 'aria-label': legend },
    ...options,
  );
  return { element, inputs, value: () => inputs.find((input) => input.checked)?.value ?? chosen };
}

/** @type {(label: string, isChecked: boolean, onChange?: (isChecked: boolean) => void, detail?: string) => { element: HTMLElement, input: HTMLInputElement }} */
export function checkbox(label, isChecked, onChange, detail) {
  /** @type {HTMLInputElement} */
  const input = el('input', {
    type: 'checkbox',
    checked: isChecked,
    onchange: () => onChange?.(input.checked),
  });
  return {
    input,
    element: el('label', { class: 'field' }, detail ? twoLines(label, detail) : label, input),
  };
}

/** @type {(label: string, options: [string | number, string | number][], chosen: string | number, onChoose?: () => void) => { element: HTMLElement, select: HTMLSelectElement }} */
export function dropdown(label, options, chosen, onChoose) {
  const items = options.map(([value, text]) =>
    el('option', { value, selected: value === chosen }, `${text}`),
  );
  const select = el('select', { 'aria-label': label, onchange: onChoose }, ...items);
  return { select, element: el('label', { class: 'field' }, label, select) };
}

/** @param {[string, string | number][]} values each after its name */
export const figures = (values) =>
  el(
    'dl',
    { class: 'figures' },
    ...values.map(([name, value]) =>
      el('div', { class: 'card' }, el('dt', {}, name), el('dd', {}, `${value}`)),
    ),
  );

/**
 * A button for what cannot be undone, which therefore takes a second press.
 * @param {{ label: string, name: string, again: string }} words
 * @param {(message: string) => void} showMessage
 * @param {() => Promise<void>} run
 */
export function askTwice({ label, name, again }, showMessage, run) {
  const button = el('button', { class: 'discard', 'aria-label': name, onclick }, label);
  function onclick() {
    if (button.classList.contains('sure'))
      return run().catch((error) => showMessage(reasonFor(error)));
    guardAgainstDoubleTap();
    button.classList.add('sure');
    button.setAttribute('aria-label', t('for-good-name', { name }));
    fill(button, t('for-good'));
    return showMessage(again);
  }
  return button;
}

/**
 * A list that is filled a page at a time, so that a very long one opens at once.
 * @template Item
 * @param {(skip: number, count: number) => Item[] | Promise<Item[]>} fetch
 * @param {(item: Item) => HTMLElement} draw makes its `li`
 */
export async function pagedList(fetch, draw) {
  const PAGE = 30;
  const list = el('ol', { class: 'stack' });
  const more = el(
    'button',
    { onclick: async () => (await addPage())?.querySelector('button')?.focus() },
    t('show-more'),
  );
  async function addPage() {
    const skip = list.children.length;
    const items = await fetch(skip, PAGE + 1);
    if (skip !== list.children.length) return undefined;
    const rows = items.slice(0, PAGE).map(draw);
    list.append(...rows);
    more.hidden = items.length <= PAGE;
    return rows[0];
  }
  await addPage();
  return { element: el('div', { class: 'stack' }, list, more), list };
}
