// The fixtures: a host for the built site, and the game as a player meets it.

import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { host } from '../../scripts/lib/host.js';
import { boardOf, LONG_WORD } from '../../scripts/lib/sample-links.js';

export { boardOf, expect, LONG_WORD };

export const SAMPLE_BACKUP = readFileSync(
  new URL('../data/backup-v1.txt', import.meta.url),
  'utf8',
);

/** Copying takes a moment, so this reads the clipboard once the page has announced the copy. */
export async function copiedText(page) {
  const announcements = page.getByRole('status').or(page.getByRole('alert'));
  await expect(announcements.filter({ hasText: 'Copied' })).toBeAttached();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** What a listener would type on hearing a hint. */
function commandIn(hint) {
  const forms = [
    [/Drag the gap (\w+) .* between the (\d+)/, 'gap after $2 $1'],
    [/Drag the (\d+) (\w+) .*the (\d+)\./, '$1 past $3 $2'],
    [/Tap (Walk home|Reverse [a-z ]+)/, '$1'],
    [/(Swap|Insert|Reverse) .*position (\d+) .*position (\d+)/, '$1 $2 $3'],
  ];
  const [form, command] = forms.find(([form]) => form.test(hint));
  return form.exec(hint)[0].replace(form, command);
}

export class Game {
  /** A test that holds up a download, a search or the clock turns this off, as its work never ends. */
  waitsUntilIdle = true;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.tiles = page.getByRole('toolbar', { name: 'Tiles' }).getByRole('button');
    this.ring = page.getByRole('toolbar', { name: 'Ring' });
    this.status = page.getByRole('status');
    this.lesson = page.locator('#lesson');
    this.score = page.locator('#score');
    this.title = page.locator('#title');
    this.notices = page.locator('#notices');
    this.dialog = page.getByRole('dialog');
  }

  async open(link = '') {
    await this.page.goto('about:blank');
    await this.page.goto(this.url + link);
    await this.tiles.first().waitFor();
    if (link === LONG_WORD) this.waitsUntilIdle = false;
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.tiles.first().waitFor();
    await this.idle();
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
    for (const name of names) {
      await this.button(name).click();
      await this.idle();
    }
  }

  /** Waits until the page has no work pending. */
  async idle() {
    if (!this.waitsUntilIdle) return;
    await this.page.waitForFunction(() => !document.documentElement.hasAttribute('data-busy'));
  }

  menu(...names) {
    return this.click('Menu', ...names);
  }

  more(name) {
    return this.click('More', name);
  }

  async type(command) {
    // A sheet stays open until the game that it asked for is ready, and would take the keys.
    await this.dialog.waitFor({ state: 'hidden' });
    await this.page.getByLabel('Type a move').fill(command);
    await this.page.keyboard.press('Enter');
    await this.idle();
  }

  expectMoves(count) {
    return expect(this.score).toContainText(new RegExp(`^${count} moves? `));
  }

  expectRow(row) {
    return expect(this.tiles).toHaveText(row.split(' '));
  }

  expectWin(moves) {
    return expect(this.status).toContainText(`You solved it in ${moves} move`);
  }

  ringTile(tile) {
    return this.ring.getByRole('button', { name: `${tile}`, exact: true });
  }

  /** The ring's tiles as they are drawn, clockwise from the 1. */
  ringAsDrawn() {
    return this.ring.getByRole('button').evaluateAll((ringTiles) => {
      const boxes = ringTiles.map((ringTile) => ringTile.getBoundingClientRect());
      const mean = (side) => boxes.reduce((sum, box) => sum + box[side], 0) / boxes.length;
      const angles = boxes.map(({ x, y }) => Math.atan2(x - mean('x'), mean('y') - y));
      const turn = (ringTile) =>
        (angles[ringTiles.indexOf(ringTile)] - angles[0] + 2 * Math.PI) % (2 * Math.PI);
      return [...ringTiles]
        .sort((a, b) => turn(a) - turn(b))
        .map((ringTile) => ringTile.textContent)
        .join(' ');
    });
  }

  /** Wins as the course first teaches: each tile after the one before it, and then home. */
  async putInOrder() {
    const size = await this.tiles.count();
    for (let tile = 2; tile <= size && !(await this.page.locator('#win').isVisible()); tile++) {
      await this.type(tile < size ? `${tile} after ${tile - 1}` : 'home');
    }
  }

  /** Leaves the solver's searches no time, so that what needs one stays unproved. */
  stallSolver() {
    this.waitsUntilIdle = false;
    const stall = `const get = Reflect.get; let time = 0;
      Reflect.get = (from, name, ...rest) => name === 'performance' ? { now: () => (time += 1000) } : get(from, name, ...rest);`;
    return this.page.context().route('**/solver-worker*', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: stall + (await response.text()) });
    });
  }

  /** Asks for a whole hint. Returns what to type to follow it, and the number of moves it states. */
  async hint() {
    const said = () => this.status.textContent();
    while (!/Hint:.*to go/.test(await said())) {
      const before = await said();
      await this.click('Hint');
      const isNewHint = (text) => text !== before && text.includes('Hint:');
      await expect.poll(async () => isNewHint(await said()), { intervals: [20] }).toBe(true);
    }
    return {
      move: commandIn(await said()),
      toGo: Number(/(\d+) moves? to go/.exec(await said())[1]),
    };
  }

  /** Follows hints to the end, and returns the number of moves that the first one stated. */
  async followHints() {
    const played = async () => parseInt(await this.page.locator('#score b').textContent());
    const { toGo } = await this.hint();
    const before = await played();
    while (!(await this.status.textContent()).includes('You solved it')) {
      const hint = await this.hint();
      expect(hint.toGo).toBe(toGo - ((await played()) - before));
      await this.type(hint.move);
    }
    return toGo;
  }

  async openDaily(kind) {
    await this.menu(kind === 'word' ? /^Word/ : /^Numbers/);
    await expect(this.dialog).toBeHidden();
  }

  async stats() {
    await this.menu('Statistics');
    await expect(this.dialog).toContainText('Best streak');
    const [names, values] = await Promise.all(
      ['dt', 'dd'].map((tag) => this.dialog.locator(tag).allTextContents()),
    );
    await this.click('Close');
    return Object.fromEntries(names.map((name, index) => [name, values[index]]));
  }

  /** Imports a file, and returns what the game says of it. */
  async import(contents) {
    await this.menu('Statistics');
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.click('Import'),
    ]);
    await chooser.setFiles({
      name: 'backup.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(contents),
    });
    const alert = this.dialog.getByRole('alert').locator('span');
    const said = await alert.filter({ hasNotText: '…' }).textContent();
    await this.click('Close');
    return said;
  }

  async export() {
    await this.menu('Statistics');
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.click('Export'),
    ]);
    await this.click('Close');
    return readFileSync(await download.path(), 'utf8');
  }

  /** The line of each game in the history. */
  async history(filter = 'All') {
    await this.menu('History');
    await this.dialog.getByRole('radio', { name: filter }).check();
    await expect(this.dialog.locator(`[data-shown="${filter.toLowerCase()}"]`)).toBeVisible();
    const lines = await this.dialog.locator('.past .lines').allTextContents();
    await this.click('Close');
    return lines.map((line) => line.replace(/ · \d+ \w+ \d{4}/, ''));
  }

  async openShare() {
    await this.more('Share');
  }

  async shared(what) {
    await this.openShare();
    await this.page.getByRole('radio', { name: what }).check();
    const text = await this.page.getByLabel('Text to share').inputValue();
    await this.click('Close');
    return text;
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Puts entries in localStorage before the game has ever run. */
  async preload(entries) {
    await this.page.goto(`${this.url}licences.txt`);
    await this.page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  }

  /** Clears the site's data, as the browser's own settings do. */
  async clearStorage() {
    const browser = await this.page.context().newCDPSession(this.page);
    const { origin } = new URL(this.url);
    await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  }
}

export const test = base.extend({
  hasDoubleTapGuard: [false, { option: true }],
  site: async ({ browserName }, use) => {
    const site = await host();
    await use(site);
    await site.close();
    expect(
      site.missing.filter((path) => path !== '/favicon.ico'),
      browserName,
    ).toEqual([]);
  },
  game: async ({ page, context, site, hasDoubleTapGuard }, use) => {
    if (!hasDoubleTapGuard) await context.addInitScript(() => (window.NO_DOUBLE_TAP_GUARD = true));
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
