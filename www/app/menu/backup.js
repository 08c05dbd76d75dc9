// Export and import.

import { Download, Upload } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { loadComlink } from '../../engine/connect.js';
import { download } from '../../pages/download.js';
import { sentences } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { notify } from '../notices.js';

/** @import { ScreenContext } from './sheet.js' */

export async function exportBackup() {
  try {
    download(await (await currentHistory()).backup(), 'reverse-puzzle-backup.txt');
  } catch (error) {
    notify('export', reasonFor(error));
  }
}

/**
 * Merges a backup in and says what is now stored, or throws the reason.
 * @type {(file: File, context: ScreenContext) => Promise<string>}
 */
async function importBackup(file, { games, showMessage }) {
  let isOver = false;
  /** @param {number | 'waiting'} share */
  const onProgress = (share) => void (isOver || showMessage(t('importing'), share));
  onProgress('waiting');
  const { proxy } = await loadComlink();
  const { won, unfinished, homework, changes, isStored } = await currentHistory()
    .then((history) => history.importBackup(file, proxy(onProgress)))
    .finally(() => (isOver = true));
  if (changes > 0) await games.readSavesAgain('import');

  if (!isStored) return t('import-not-stored');
  if (changes === 0) return t('import-nothing-new');
  const added = [
    won && t('import-won', { count: won }),
    unfinished && t('import-unfinished', { count: unfinished }),
    homework && t('import-homework', { count: homework }),
  ];
  return sentences(...added) || t('import-details');
}

/** @type {(context: ScreenContext, onImported: () => Promise<void>) => HTMLElement} */
export function backupSection(context, onImported) {
  const picker = el('input', { id: 'import-file', type: 'file', hidden: true, onchange });
  async function onchange() {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = await importBackup(file, context).catch((error) =>
      sentences(reasonFor(error), t('import-refused')),
    );
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
    await onImported().finally(() => context.showMessage(outcome));
  }

  return el(
    'div',
    { class: 'stack' },
    el('h3', {}, t('backup')),
    el(
      'div',
      { class: 'row' },
      el('button', { onclick: exportBackup }, icon(Download), t('export')),
      el('button', { onclick: () => picker.click() }, icon(Upload), t('import')),
    ),
    picker,
    el('p', { class: 'small' }, t('backup-about')),
    el('p', { class: 'small' }, t('backup-safari')),
  );
}
