// Export and import.

import { Download, Upload } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { loadComlink } from '../../engine/connect.js';
import { reasonFor } from '../../game/game.js';
import { download } from '../../pages/download.js';
import { count } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { notify } from '../notices.js';
import { catchUp, fromLink, game, open } from '../table.js';
import { tell } from './sheet.js';

export async function exportBackup() {
  try {
    download(await (await currentHistory()).backup(), 'reverse-puzzle-backup.txt');
  } catch (error) {
    notify('export', reasonFor(error));
  }
}

/**
 * Merges a backup in and says what is now stored, or throws the reason.
 * @param {File} file
 */
async function importBackup(file) {
  let isOver = false;
  /** @param {number | 'waiting'} share */
  const onProgress = (share) => void (isOver || tell('Importing…', share));
  onProgress('waiting');
  const { proxy } = await loadComlink();
  const { results, games, changes, isStored } = await currentHistory()
    .then((history) => history.importBackup(file, proxy(onProgress)))
    .finally(() => (isOver = true));
  await catchUp();
  // A board that was only opened gives way to what was played of it elsewhere.
  const { about, snapshot } = game;
  if (changes > 0 && snapshot.moves === 0 && !about.replay && !about.practice && !about.timed) {
    await open(fromLink(about.address, about.level ? 'unfinished' : ''), { isHere: true });
  }

  if (!isStored) {
    return 'Storage is blocked or full, so not all of that backup could be stored. Its games are here until this tab closes. Keep the file.';
  }
  if (changes === 0) return 'You already have everything in that backup.';
  if (results + games === 0)
    return 'That backup had no new game. It brought the details of some up to date.';
  return `Added ${count(results, 'result')} and ${count(games, 'game')}.`;
}

/** @param {() => Promise<void>} onImported */
export function backupSection(onImported) {
  const picker = el('input', { id: 'import-file', type: 'file', hidden: true, onchange });
  async function onchange() {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = await importBackup(file).catch(
      (error) => `${reasonFor(error)} Nothing was changed.`,
    );
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
    await onImported().finally(() => tell(outcome));
  }

  return el(
    'div',
    { class: 'stack' },
    el('h3', {}, 'Backup'),
    el(
      'div',
      { class: 'row' },
      el('button', { onclick: exportBackup }, icon(Download), 'Export'),
      el('button', { onclick: () => picker.click() }, icon(Upload), 'Import'),
    ),
    picker,
    el(
      'p',
      { class: 'small' },
      'Your progress is kept only in this browser. Importing a backup adds to it, and takes nothing away.',
    ),
    el(
      'p',
      { class: 'small' },
      'Safari may erase it after a week without a visit, unless the game is on your Home Screen. On an iPhone or iPad that app starts empty, so export here first and import there.',
    ),
  );
}
