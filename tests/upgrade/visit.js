// One tab of any release. It knows only the names that have not changed since they were released.

import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { host } from '../../scripts/lib/host.js';

export class Visit {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.tiles = page.getByLabel('Tiles', { exact: true }).getByRole('button');
  }

  async open(link = '') {
    await this.page.goto('about:blank');
    await this.page.goto(this.url + link);
    await this.tiles.first().waitFor();
  }

  async click(...names) {
    for (const name of names) {
      // A new screen ignores taps for a moment.
      await expect(this.page.locator('html')).not.toHaveClass(/settling/);
      await this.page.getByRole('button', { name, exact: true }).click();
    }
  }

  async type(command) {
    await this.page.getByLabel('Type a move').fill(command);
    await this.page.keyboard.press('Enter');
  }

  expectRow(row) {
    return expect(this.tiles).toHaveText(row.split(' '));
  }

  /** The first release had `Stats` where later ones have a menu. */
  async export(way = ['Menu', 'Statistics']) {
    await this.click(...way);
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.click('Export'),
    ]);
    await this.click('Close');
    return readFileSync(await download.path(), 'utf8');
  }
}

/** What an entry of either release says that the player did, as words that a backup must keep. */
function factsOf(entry) {
  const [kind, , id, time, day, ...rest] = entry.split(' ').slice(0, -1);
  if (kind === 'game') {
    const [help, , , , link] = rest;
    const puzzle = link.replace(/&(help|moves)=[^&]*/g, '');
    return [id, day, puzzle, ...(help === 'helped' ? [help] : [])];
  }
  if (kind === 'win') return [id, time, day, ...rest];
  const [marks, ...others] = rest;
  return [id, time, day, ...marks.split(','), ...others].filter((fact) => fact !== '-');
}

export const entriesOf = (backup) =>
  backup.split('\n').filter((line) => /^(attempt|game|win) /.test(line));

/** Each entry has a line in the backup with all its facts, whatever the line's format now is. */
export function expectKept(backup, entries) {
  expect(entries).not.toEqual([]);
  const lines = backup.split('\n').map((line) => line.split(' '));
  const has = (fields, fact) => fields.some((field) => `,${field},`.includes(`,${fact},`));
  const isKept = (entry) => lines.some((line) => factsOf(entry).every((fact) => has(line, fact)));
  expect(
    entries.filter((entry) => !isKept(entry)),
    backup,
  ).toEqual([]);
}

export const test = base.extend({
  site: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    const site = await host();
    await use(site);
    await site.close();
    expect(faults).toEqual([]);
  },
  visit: ({ page, site }, use) => use(new Visit(page, site.url)),
});
