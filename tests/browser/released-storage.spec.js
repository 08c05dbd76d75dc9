// What a3b99e6 left in a browser: its settings, its database, and a journal that is not yet filed.

import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectKept, test } from '../upgrade/visit.js';

const sample = JSON.parse(
  readFileSync(new URL('../data/browser-a3b99e6.json', import.meta.url), 'utf8'),
);

/** Runs in the page. */
async function store(sample) {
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
}

test('what a3b99e6 stored opens whole', async ({ visit, page }) => {
  await page.clock.setFixedTime(new Date('2026-12-26T12:00'));
  await page.goto(`${visit.url}licences.txt`);
  await page.evaluate(store, sample);

  await visit.open();
  await visit.expectRow('1 2 5 4 3');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  // The journal's save of the open game goes on from the database's, and takes its place.
  const [journal] = Object.values(sample.localStorage);
  const filed = sample.entries.filter(({ puzzle }) => puzzle !== 'numbers=4,1,2,5,3');
  expectKept(await visit.export(), [journal, ...filed.map(({ text }) => text)]);

  await visit.click('Redo');
  await visit.expectRow('1 4 5 2 3');
  await visit.open('#numbers=5,3,2,6,1,8,7,4&daily=356');
  await visit.expectRow('1 2 3 4 5 6 7 8');
  await expect(page.locator('#notices')).not.toContainText(/damaged|newer/);
});
