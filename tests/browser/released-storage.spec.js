// What each release left in a browser: its settings, its database, and its journal of recent saves.

import { readFileSync } from 'node:fs';
import { entry } from '../../scripts/lib/sample-history.js';
import { expect, test } from './game.js';

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url), 'utf8'));

async function restore({ page, url }, sample) {
  await page.goto(`${url}licences.txt`);
  await page.evaluate(async (sample) => {
    Object.assign(localStorage, sample.localStorage);
    const opening = indexedDB.open('reverse-puzzle', 1);
    opening.onupgradeneeded = () => {
      const entries = opening.result.createObjectStore('entries', { keyPath: 'key' });
      entries.createIndex('puzzle', 'puzzle');
      for (const row of sample.entries) entries.put(row);
      opening.result.createObjectStore('meta').put(sample.revision, 'revision');
    };
    await new Promise((opened) => (opening.onsuccess = opened));
    opening.result.close();
  }, sample);
}

/** What an entry of any release says that the player did, as words that a backup must keep. */
function factsOf(entry) {
  const [kind, , id, time, day, ...rest] = entry.split(' ').slice(0, -1);
  if (kind === 'game') {
    const [help, , , , link] = rest;
    const puzzle = link.replace(/&(help|moves)=[^&]*/g, '');
    return [id, day, puzzle, ...(help === 'helped' ? [help] : [])];
  }
  if (kind === 'win') return [id, time, day, ...rest];
  if (kind === 'homework') return [id];
  const [marks, ...others] = rest;
  return [id, time, day, ...marks.split(','), ...others].filter((fact) => fact !== '-');
}

/** Each entry has a line in the backup with all its facts, whatever the line's format now is. */
function expectKept(backup, entries) {
  expect(entries).not.toEqual([]);
  const lines = backup.split('\n').map((line) => line.split(' '));
  const has = (fields, fact) => fields.some((field) => `,${field},`.includes(`,${fact},`));
  const isKept = (entry) => lines.some((line) => factsOf(entry).every((fact) => has(line, fact)));
  expect(
    entries.filter((entry) => !isKept(entry)),
    backup,
  ).toEqual([]);
}

test('what 69c1740 stored opens whole, and so does what its open tab saves later', async ({
  game,
  page,
}) => {
  const stored = read('local-storage-v1');
  await game.preload(stored);
  await game.open();
  await game.expectRow('1 2 5 4 3');
  expectKept(
    await game.export(),
    Object.values(stored).filter((text) => /^(game|win) /.test(text)),
  );

  const oldTab = await page.context().newPage();
  await oldTab.goto(`${game.url}licences.txt`);
  const later = entry(
    'game 1 15979004409893995835 1798215200000 355 unaided as-dealt at 4 numbers=4,1,2,5,3&help=off&moves=SASD',
  );
  await oldTab.evaluate(
    (text) => (localStorage['reverse-puzzle:game:numbers=4,1,2,5,3'] = text),
    later,
  );
  await game.expectRow('1 3 2 5 4');
  await expect(game.notices).toBeEmpty();
});

test('what a3b99e6 stored opens whole', async ({ game, page }) => {
  const sample = read('browser-a3b99e6');
  await page.clock.setFixedTime(new Date('2026-12-26T12:00'));
  await restore(game, sample);

  await game.open();
  await game.expectRow('1 2 5 4 3');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  // The journal's save of the open game goes on from the database's, and takes its place.
  const [journal] = Object.values(sample.localStorage);
  const filed = sample.entries.filter(({ puzzle }) => puzzle !== 'numbers=4,1,2,5,3');
  expectKept(await game.export(), [journal, ...filed.map(({ text }) => text)]);

  await game.click('Redo');
  await game.expectRow('1 4 5 2 3');
  await game.open('#numbers=5,3,2,6,1,8,7,4&daily=356');
  await game.expectRow('1 2 3 4 5 6 7 8');
  await expect(game.notices).not.toContainText(/damaged|newer/);
});

test('what 03ad66a stored opens whole, with its races and its half-done homework', async ({
  game,
  page,
}) => {
  const sample = read('browser-03ad66a');
  await page.clock.setFixedTime(new Date('2026-12-31T23:00'));
  await restore(game, sample);

  await game.open();
  await game.expectRow('7 4 3 2 1 5 6');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await game.history()).toEqual(
    expect.arrayContaining([
      '7 tiles Unfinished after 2 moves, help off',
      '5 tiles Won in 3 moves, par 3, help off, first try',
      '6 tiles Won in 8 moves, par 8, 2.5 s, first try',
      '6 tiles Left after 1 move',
      'Daily numbers 361 Won in 11 moves, par 11, with help',
      'Level 1 Won in 1 move, par 1, first try',
    ]),
  );
  const texts = sample.entries.map(({ text }) => text);
  expectKept(
    await game.export(),
    texts.filter((text) => !text.includes('4,3,2,1,5,7,6')),
  );
  await game.click('Hand in');
  await expect(game.dialog.getByLabel('Your link to hand in')).toHaveValue(
    /#handin=1:3:unsuer:unsure::2-1-5-4-3::ADA:4-3-2-1-5-7-6::AS:20270106$/,
  );
});
