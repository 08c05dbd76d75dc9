import AxeBuilder from '@axe-core/playwright';
import { expect, test as base } from './game.js';
import { outsideCatalogue } from './outside-catalogue.js';

const test = base.extend({
  why: async ({ game, page }, use) => {
    await page.goto(`${game.url}why.html`);
    await expect(page.getByText('needs JavaScript')).toHaveCount(0);
    const part = (name) => {
      const region = page.getByRole('region', { name });
      return Object.assign(region, {
        caption: region.locator('.caption'),
        button: (name) => region.getByRole('button', { name }),
        pickSize: (size) => region.getByRole('radio', { name: `${size}`, exact: true }).check(),
      });
    };
    await use({
      live: part('A row and its ring'),
      parity: part('A board to count'),
      charts: part('Boards by par'),
    });
  },
});

test('the row and the ring are one board', async ({ why, game }) => {
  await game.expectRow('3 6 4 7 1 5 2');
  await game.click('Reverse left end');
  await game.expectRow('5 1 7 4 6 3 2');
  await expect(why.live.caption).toContainText('The gap walked to between the 5 and the 2.');
  expect(await game.ringAsDrawn()).toBe('1 5 2 3 6 4 7');

  for (const tile of [2, 5]) await game.ringTile(tile).click();
  await game.expectRow('5 3 6 4 7 1 2');
  await expect(why.live.caption).toContainText('On the row, that was Center.');
  await expect.poll(() => game.ringAsDrawn()).toBe('1 2 5 3 6 4 7');
});

test('putting each tile in order solves any size', async ({ why, game }) => {
  const next = why.live.button('Put the next tile in order');
  for (const size of [4, 5, 6, 8, 12]) {
    await why.live.pickSize(size);
    await expect(game.tiles).toHaveCount(size);
    for (let presses = 0; presses < size; presses++) await next.click({ force: true });
    await expect(why.live.caption).toContainText('Solved in');
    await game.expectRow(Array.from({ length: size }, (_, index) => index + 1).join(' '));
  }
  await game.click('Reverse center');
  await expect(why.live.caption).toContainText('Shuffle for another board.');
  await game.click('Shuffle');
  await expect(next).toBeEnabled();
});

test('only a swap makes an odd board of six solvable', async ({ why, game, page }) => {
  const { parity } = why;
  await expect(parity.caption).toContainText(
    'The row is 2 1 3 4 5 6. The total is 1, which is odd.',
  );
  for (const move of ['left end', 'center', 'right end']) {
    await parity.button(`Reverse ${move} 2 swaps`).click();
    await expect(parity.caption).toContainText('cannot be solved');
  }
  await expect(parity.getByRole('link')).toHaveCount(0);

  await parity.button(/position 1,/).focus();
  await page.keyboard.press('Space');
  await expect(parity.button(/position 1,/)).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(parity.caption).toContainText('which is even. This board can be solved');
  const row = await parity.button(/position/).allTextContents();
  await parity.getByRole('link', { name: 'Play this board' }).click();
  await game.expectRow(row.join(' '));
});

test('on a board of eight, each move flips the total and the number of moves', async ({
  why: { parity },
}) => {
  await parity.pickSize(8);
  await expect(parity.caption).toContainText(/is odd.*an odd number of moves/);
  await parity.button('Reverse center 3 swaps').click();
  await expect(parity.caption).toContainText(/is even.*an even number of moves/);
});

test('each size has its chart, its figures and its hardest boards', async ({ why, game }) => {
  const { charts } = why;
  await charts.pickSize(10);
  await expect(charts.caption).toContainText('1,814,400 boards');
  await expect(charts.getByRole('heading')).toHaveText('The 4 hardest boards, at par 36');
  await charts.pickSize(4);
  await charts.getByText('The figures').click();
  await expect(charts.locator('td + td')).toHaveText(['1', '3', '5', '6', '5', '3', '1']);
  await charts.pickSize(8);
  await charts.getByRole('link').click();
  await game.expectRow('8 7 6 5 4 3 2 1');
});

test('the article and the chart stand without wasm', async ({ game, page }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(`${game.url}why.html#numbers=3,1,2,4`);
  await expect(page.getByText('could not load')).toHaveCount(2);
  await expect(page.getByRole('img', { name: /bar chart/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Try it on a level' })).toBeVisible();
  const back = page.getByRole('link', { name: 'Back to the game' });
  await expect(back).toHaveAttribute('href', './#numbers=3,1,2,4');
});

test('the articles read without script', async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site.url}why.html`);
  await expect(page).toHaveTitle('Why it works · Reverse Puzzle');
  await expect(page.locator('li b').first()).toHaveText('Reverse left end');
  const link = page.getByRole('link', { name: 'Try it on a level' });
  await expect(link).toHaveAttribute('href', './#numbers=3,6,4,7,1,5,2&level=n26&again');
  await page.goto(`${site.url}accessibility.html`);
  await expect(page.getByRole('row', { name: 'H Hint' })).toBeVisible();
  await page.close();
});

test('every word of the articles is from the catalogue', async ({ game, page }) => {
  await page.goto(`${game.url}accessibility.html#lang=en-XA`);
  await expect(page.locator('h1')).toHaveText(/^[^a-z]+$/i);
  expect(await outsideCatalogue(page)).toEqual([]);

  await page.goto(`${game.url}why.html#lang=en-XA`);
  await expect(page.locator('.exhibit > div')).toHaveCount(3);
  await page.locator('summary').click();
  expect(await outsideCatalogue(page)).toEqual([]);
  await expect(page.locator('[data-tag=level]')).toHaveAttribute('href', /&again&lang=en-XA$/);
});

test('a missing page and a failed start speak the chosen language', async ({
  game,
  page,
  site,
}) => {
  await page.goto(`${game.url}nowhere#lang=en-XA`);
  expect(site.missing.splice(0)).toContain('/a/b/nowhere');
  expect(await outsideCatalogue(page)).toEqual([]);

  await page.route('**/*.wasm', (route) => route.abort());
  await page.evaluate(
    () => (localStorage['reverse-puzzle:settings'] = '{"version":1,"language":"en-XA"}'),
  );
  await page.goto(game.url);
  await expect(page.locator('#loading')).toHaveAttribute('role', 'alert');
  expect(await outsideCatalogue(page)).toEqual([]);
});

for (const colorScheme of ['light', 'dark']) {
  test(`it fits 320 pixels with no axe violation, in ${colorScheme}`, async ({ why, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    await why.live.pickSize(12);
    await why.parity.pickSize(8);
    await why.charts.pickSize(10);
    await why.charts.getByText('The figures').click();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
