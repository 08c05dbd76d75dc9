// Export and import. Rust reads the whole file before anything is stored.

import { checkBackupSize, mergeSaves } from '../../pkg/solver.js';
import { catchUp } from '../play/tabs.js';
import { GAME, loadEntry, savedText, storeGame, storeWin } from '../store/saves.js';
import { make } from '../view/dom.js';
import { count } from '../view/wording.js';
import { currentRecord } from './record.js';
import { unfinishedSaves } from './saved-games.js';

export async function exportBackup() {
  const saves = (await unfinishedSaves()).map((save) => save.text);
  const text = (await currentRecord()).exportBackup(saves);
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  make('a', { href, download: 'reverse-puzzle-backup.txt' }).click();
  // Some browsers start the download late.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Merges a backup in and says what it added, or throws the reason.
 * @param {File} file
 */
export async function importBackup(file) {
  checkBackupSize(file.size);
  const { wins, games } = (await currentRecord()).importBackup(await textOf(file));
  const winsKept = wins.map(storeWin);
  const gamesKept = games.flatMap(({ key, text }) => {
    const merged = loadEntry(GAME + key, (own) => mergeSaves(own, text)) ?? text;
    return merged === savedText(key) ? [] : [storeGame(key, merged)];
  });
  catchUp();

  if (wins.length + gamesKept.length === 0) return 'You already have everything in that backup.';
  const isStored = [...winsKept, ...gamesKept].every(Boolean);
  const warning = isStored ? '' : ' Some could not be stored, so keep the file.';
  return `Added ${count(wins.length, 'result')} and ${count(gamesKept.length, 'game')}.${warning}`;
}

/**
 * Windows editors may save a text file again as UTF-16.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
