// The part of the history that a homework needs. It is read here and not in the history's worker,
// which reads everything, so that years of play do not slow a homework down.

import { History, loadHistory } from '../engine/history.js';
import { randomSeed, readDatabaseId, withDatabase, withTimeout } from './database.js';
import { allSaves, recentHomework, recentSaves, writeEntry } from './journal.js';

/**
 * @typedef {object} HomeworkRequest either `link` or `key` says which homework
 * @property {string} [link]
 * @property {string} [key] of one pupil's copy
 * @property {number} [index] of the puzzle, or else the one that `link` names, or the next to do
 * @property {string} [bookmark] of the attempt to return to
 * @property {boolean} [isNewPupil]
 */

/** @type {History} every homework entry, and the tries at those that this tab has opened */
let history;

/**
 * Finds a pupil's copy of a homework, or has one dealt, and chooses the puzzle to open.
 * @param {HomeworkRequest} request
 * @param {number} today
 * @param {(link: string, seed: number) => Promise<string[]>} deal
 */
export async function openHomework(
  { link = '', key, index, bookmark = '', isNewPupil },
  today,
  deal,
) {
  await readHomeworkEntries();
  key ??= history.addTransferredHomework(link, Date.now());
  if (!isNewPupil) key ??= history.findHomework(link, bookmark);
  if (key === undefined) {
    // Two tabs that open a new link at once both use the database's id, and so make one pupil.
    const seed = isNewPupil ? randomSeed() : await withTimeout(readDatabaseId()).catch(randomSeed);
    key = history.addHomework(link, seed, await deal(link, seed), Date.now());
  }
  await readTries(key);
  history.addTransferredTries(key, link, Date.now(), today).forEach(writeEntry);
  const opened = history.openHomework(key, index, link, bookmark !== '', Date.now());
  writeEntry(opened.entry);
  return opened;
}

/**
 * How one pupil's homework stands now.
 * @param {string} key
 */
export async function readHomework(key) {
  await readHomeworkEntries();
  await readTries(key);
  /** @param {string} site the game's address, with its `#` */
  const handIn = (site) => history.handIn(key, site);
  return { progress: history.homeworkProgress(key), handIn };
}

/**
 * Whether this browser holds work on a link's homework.
 * @param {string} link
 */
export async function hasHomework(link) {
  await readHomeworkEntries();
  return history.findHomework(link, '') !== undefined;
}

async function readHomeworkEntries() {
  await loadHistory();
  history ??= new History();
  const [known, recent] = [history.allHomework(), recentHomework()];
  const range = IDBKeyRange.bound('homework=', 'homework>');
  const reading = withDatabase((database) => database.getAll('entries', range));
  const stored = [...(await withTimeout(reading).catch(() => [])), ...recent];
  // An entry goes missing only when the site's data is cleared, and the pupil is still at work.
  const isLost = known.some(({ key }) => !stored.some((entry) => entry.key === key));
  if (isLost) history.entries().forEach(writeEntry);
  load(stored.map(({ text }) => text));
}

/** @param {string} key */
async function readTries(key) {
  const prefixes = history.homeworkPrefixes(key);
  load(await withTimeout(allSaves(prefixes)).catch(() => recentSaves(prefixes)));
}

/** @param {string[]} texts */
function load(texts) {
  for (const text of texts) {
    try {
      history.load(text);
    } catch {
      // The history's worker reports an entry that cannot be read.
    }
  }
}
