import { el } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';

/**
 * A row of radio buttons for the number of tiles.
 * @param {object} options
 * @param {string} options.name unique on the page, and spoken
 * @param {number[]} options.sizes
 * @param {number} options.chosen
 * @param {(size: number) => void} options.onPick
 */
export function createSizePicker({ name, sizes, chosen, onPick }) {
  const choices = sizes.map((size) =>
    el(
      'label',
      {},
      el('input', { type: 'radio', name, checked: size === chosen, onchange: () => onPick(size) }),
      el('span', {}, `${size}`),
    ),
  );
  return el(
    'div',
    { class: 'sizes' },
    el('span', { 'aria-hidden': 'true' }, t('why-tiles')),
    el('div', { class: 'segments', role: 'radiogroup', 'aria-label': name }, ...choices),
  );
}
