// Opening a game while the page is loading, and from storage that is large, shared or erased.

import { expect, Game, test } from './game.js';

const HOMEWORK = '#homework=1:n5p3-n7p7:::Week%206:20270106';

const rowOf = async (game) => (await game.tiles.allTextContents()).join(' ');
const handInLink = async (game) => {
  await game.page.getByRole('navigation').getByRole('button', { name: 'Hand in' }).click();
  const link = await game.dialog.getByLabel('Your link to hand in').inputValue();
  await game.click('Close');
  return link;
};

test('keys do nothing while the first board loads, and a link entered then is the one that opens', async ({
  game,
  page,
}) => {
  const held = [];
  await page.route('**/page_bg*', (route) => held.push(route));
  await page.goto(`${game.url}#numbers=3,1,2,4`, { waitUntil: 'domcontentloaded' });
  await expect.poll(() => held.length).toBe(1);
  for (const key of ['Escape', 'Control+z']) await page.keyboard.press(key);
  await page.evaluate(() => (location.hash = 'word=tac:cat'));
  await held[0].continue();
  await game.expectRow('t a c');
});

test('a reload shows the line of play that was on screen, after an import brought another', async ({
  game,
  browser,
}) => {
  await game.open('#numbers=4,1,2,5,3');
  await game.type('s');
  const other = new Game(await browser.newPage({ serviceWorkers: 'block' }), game.url);
  await other.open();
  await other.import(await game.export());
  await other.open('#numbers=4,1,2,5,3');
  await other.type('adad');
  await game.type('d');
  await game.import(await other.export());
  await game.click('Restart');
  await game.type('a');
  const row = await rowOf(game);
  await game.reload();
  await game.expectRow(row);
  await game.expectMoves(1);
  await other.page.close();
});

test('a solution shown for the row that a homework has reached is handed in as help', async ({
  game,
}) => {
  await game.open(`${HOMEWORK}&puzzle=2`);
  await game.type('a');
  await game.open(`#numbers=${(await rowOf(game)).replaceAll(' ', ',')}`);
  await game.hint();
  await game.open(`${HOMEWORK}&puzzle=2`);
  expect(await handInLink(game)).toMatch(/:A-helped:20270106$/);
});

test('a homework goes on being stored after the site’s data is cleared', async ({ game }) => {
  await game.open(HOMEWORK);
  await game.putInOrder();
  await game.clearStorage();
  await game.click('Go to puzzle 2');
  await game.type('a');
  const link = await handInLink(game);
  await game.reload();
  await expect(game.button('Puzzle 1, solved')).toBeVisible();
  expect(await handInLink(game)).toBe(link);
});

test('a homework’s game in History opens the homework', async ({ game }) => {
  await game.open(`${HOMEWORK}&puzzle=2`);
  await game.type('a');
  await game.open('#word=tac:cat');
  await game.menu('History', /^7 tiles/);
  await expect(game.title).toHaveText('Week 6');
  await expect(game.button('Hand in')).toBeVisible();
  await game.expectMoves(1);
});

test('a class link that is opened in two new tabs at once makes one pupil', async ({
  game,
  context,
}) => {
  const other = new Game(await context.newPage(), game.url);
  await Promise.all([game.open(HOMEWORK), other.open(HOMEWORK)]);
  expect(await handInLink(other)).toBe(await handInLink(game));
  expect((await game.export()).match(/^homework /gm)).toHaveLength(1);
});

test('the daily word that was played is the one that opens in another language', async ({
  game,
  page,
}) => {
  await game.open();
  await game.openDaily('word');
  await game.type('swap 1 2');
  const row = await rowOf(game);
  await page.goto('about:blank');
  await page.goto(`${game.url}#numbers=3,1,2,4&lang=es`);
  await game.click('Menú', /^Palabra/);
  await expect(page.locator('#tiles button')).toHaveText(row.split(' '));
});

test('an open menu shows a daily that is won in another tab', async ({ game }) => {
  await game.open();
  await game.menu();
  const card = game.button(/^Numbers/);
  await expect(card).toContainText('Play');
  const other = await game.secondTab('');
  await other.openDaily('numbers');
  await other.putInOrder();
  await expect(card).toContainText('Solved in');
});
