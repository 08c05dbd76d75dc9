// The class list, shown as it was read.

import { el, fill } from '../../dom/elements.js';
import { quickWorker } from '../../engine/class.js';
import { t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { columnsPreview, redrawPreview } from '../columns.js';
import { keep, kept } from '../kept.js';
import { nameList } from '../name-list.js';

/** @import { ColumnChoice } from '../../engine/class.js' */

/**
 * @param {HTMLInputElement} box
 * @param {HTMLElement} place for the preview
 * @param {() => void} onChange of the columns
 * @returns {() => ColumnChoice}
 */
export function startClassList(box, place, onChange) {
  let choice = kept('class columns', /** @type {ColumnChoice} */ ({ roles: [] }));

  /** @param {ColumnChoice} chosen */
  function choose(chosen) {
    choice = chosen;
    keep('class columns', choice);
    show();
  }

  async function show() {
    const text = box.value;
    if (!text.trim()) return fill(place);
    try {
      const worker = await quickWorker();
      const { preview, names } = await worker.previewClassList(
        text,
        choice.roles,
        choice.hasHeader,
      );
      if (text !== box.value) return;
      const isTable = preview.columns.length > 1 || preview.hasHeader || 'hasHeader' in choice;
      const columns = columnsPreview(preview, ['ignore', 'name', 'keep'], (chosen) => {
        choose(chosen);
        onChange();
      });
      const list = nameList(t('set-pupil-count', { count: names.length }), names);
      redrawPreview(place, el('div', { class: 'stack' }, isTable && columns, list));
    } catch (thrown) {
      fill(place, el('p', { class: 'doubt' }, reasonFor(thrown)));
    }
  }

  box.addEventListener('input', () => choose({ roles: [] }));
  show();
  return () => choice;
}
