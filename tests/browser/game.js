// The fixtures: a host for the built site, and the game as a player meets it.

import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { host } from '../../scripts/lib/host.js';

export { expect };
export { boardOf, LONG_WORD } from '../../scripts/lib/sample-links.js';

export const SAMPLE_BACKUP = readFileSync(
  new URL('../data/backup-v1.txt', import.meta.url),
  'utf8',
);

export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.tiles = page.getByRole('toolbar', { name: 'Tiles' }).getByRole('button');
    this.status = page.getByRole('status');
    this.score = page.locator('#score');
    this.title = page.locator('#title');
    this.notices = page.locator('#notices');
    this.dialog = page.getByRole('dialog');
  }

  async open(link = '') {
    await this.page.goto('about:blank');
    await this.page.goto(this.url + link);
    await this.tiles.first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.tiles.first().waitFor();
  }

  async secondTab(link) {
    const other = new Game(await this.page.context().newPage(), this.url);
    await other.open(link);
    return other;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async type(command) {
    await this.page.getByLabel('Type a move').fill(command);
    await this.page.keyboard.press('Enter');
  }

  expectRow(row) {
    return expect(this.tiles).toHaveText(row.split(' '));
  }

  expectWin(moves) {
    return expect(this.status).toContainText(`You solved it in ${moves} move`);
  }

  /** Asks for a hint, and returns its move and the number of moves that it states. */
  async hint() {
    await this.click('Hint');
    await expect(this.status).toContainText('Hint:');
    const [, move, toGo] = /Hint: (.*)\. (\d+) move/.exec(await this.status.textContent());
    return { move, toGo: Number(toGo) };
  }

  /** Follows hints to the end, and returns the number of moves that the first one stated. */
  async followHints() {
    const first = await this.hint();
    await this.type(first.move);
    for (let left = first.toGo - 1; left > 0; left--) {
      const { move, toGo } = await this.hint();
      expect(toGo).toBe(left);
      await this.type(move);
    }
    await expect(this.status).toContainText('You solved it');
    return first.toGo;
  }

  async openDaily(kind) {
    await this.click('Daily', kind === 'word' ? /^Hidden word/ : /^Numbers/);
    await expect(this.dialog).toBeHidden();
  }

  async stats() {
    await this.click('Stats');
    await expect(this.dialog).toBeVisible();
    const [names, values] = await Promise.all(
      ['dt', 'dd'].map((tag) => this.dialog.locator(tag).allTextContents()),
    );
    await this.click('Close');
    return Object.fromEntries(names.map((name, index) => [name, values[index]]));
  }

  /** Imports a file, and returns what the game says of it. */
  async import(contents) {
    await this.click('Stats');
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.click('Import'),
    ]);
    await chooser.setFiles({
      name: 'backup.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(contents),
    });
    const said = await this.dialog.getByRole('alert').locator('span').textContent();
    await this.click('Close');
    return said;
  }

  async export() {
    await this.click('Stats');
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.click('Export'),
    ]);
    await this.click('Close');
    return readFileSync(await download.path(), 'utf8');
  }

  async shared(what) {
    await this.click('Share');
    await this.page.getByRole('radio', { name: what }).check();
    const text = await this.page.getByLabel('Text to share').inputValue();
    await this.click('Close');
    return text;
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

export const test = base.extend({
  site: async ({ browserName }, use) => {
    const site = await host();
    await use(site);
    await site.close();
    expect(
      site.missing.filter((path) => path !== '/favicon.ico'),
      browserName,
    ).toEqual([]);
  },
  game: async ({ page, context, site }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on(
      'console',
      (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
    );
    await use(new Game(page, site.url));
    expect(faults).toEqual([]);
  },
});
