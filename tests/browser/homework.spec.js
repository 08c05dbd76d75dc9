// The pupil's side of a homework. Rust's tests have its rules.

import AxeBuilder from '@axe-core/playwright';
import { solve } from '../../package/node.js';
import { copiedText, expect, Game, test } from './game.js';
import { outsideCatalogue } from './outside-catalogue.js';

const HOMEWORK = '#homework=1:w6p1-n7p7-n8p12:::7B%20%3Cb%3E:20270106';
const TEN = `#homework=1:${Array(10).fill('n12p28').join('-')}:::${'Long%20title%20'.repeat(7)}:20270107`;

const rowOf = async (game) => (await game.tiles.allTextContents()).join(' ');
const subtitle = (game) => game.page.locator('#title + p');

async function choose(game, number) {
  await game.click(new RegExp(`^Puzzle ${number}(, solved)?$`));
  await expect(subtitle(game)).toContainText(`Puzzle ${number} of`);
}

/** Solves a numbers puzzle from its start, after some moves that come to nothing. */
async function win(game, waste = '') {
  await game.type(waste + solve(await rowOf(game)).moves.join(''));
  await expect(game.status).toContainText('You solved it');
}

async function handIn(game) {
  await game.page.getByRole('navigation').getByRole('button', { name: 'Hand in' }).click();
  const link = await game.dialog.getByLabel('Your link to hand in').inputValue();
  const lines = await game.dialog.locator('.tries small').allTextContents();
  await game.click('Close');
  return { link, lines };
}

test('a homework is done in any order, handed in with the best tries, and marked', async ({
  game,
  page,
  context,
}) => {
  test.slow();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open(HOMEWORK);
  await expect(game.title).toHaveText('7B <b>');
  await expect(game.status).toContainText('Puzzle 1 of 3');
  await page.keyboard.press('h');
  await expect(game.status).toContainText('Help is turned off');
  await choose(game, 3);
  await win(game, 'AA');
  await game.click('Try again');
  await game.expectMoves(0);
  await win(game);
  await expect(game.button('Go to puzzle 1')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(subtitle(game)).toHaveText('Puzzle 1 of 3');
  await choose(game, 2);
  await game.type('a');
  const { link, lines } = await handIn(game);
  expect(lines).toEqual([
    'Not started.',
    'Not solved after 1 move.',
    'Solved in 12 moves. Par is 12.',
  ]);
  await game.click('Hand in', 'Copy the link');
  await expect(game.dialog.getByRole('alert')).toContainText('Copied');
  expect(await copiedText(page)).toBe(link);

  await game.open(new URL(link).hash);
  await expect(game.notices).toContainText('This link hands in a homework, with 1 of 3 solved.');
  await page.goto(`${game.url}teacher.html`);
  await page.locator('[aria-controls=mark]').click();
  await page.locator('#mark textarea').first().fill(`Name,Answer\nAda,${link}`);
  await game.click('Mark answers');
  await expect(page.getByRole('row', { name: /Ada.*1 of 3/ })).toBeVisible();
});

test('every way in finds the same puzzles, and so does a backup on another device', async ({
  game,
  page,
}) => {
  test.slow();
  await game.open(HOMEWORK);
  await choose(game, 3);
  await game.type('a');
  const row = await rowOf(game);
  await choose(game, 2);
  await page.goBack();
  await game.expectRow(row);
  await game.reload();
  await game.expectRow(row);
  for (const link of ['', `${HOMEWORK}&lang=en`, `?${HOMEWORK.slice(1)}`, `${HOMEWORK}&embed`]) {
    await game.open(link);
    await game.expectRow(row);
  }
  await game.open('#word=tac:cat');
  await game.menu(/^7B <b> Homework · 0 of 3 solved/);
  await game.expectRow(row);
  await page.evaluate(() => (location.hash = 'word=tac:cat'));
  await expect(page.getByRole('navigation')).toBeHidden();
  await game.menu('Free play');
  await page.getByLabel('Your own board or word').fill(game.url + HOMEWORK);
  await game.click('Play it');
  await game.expectRow(row);

  const context = await page.context().browser().newContext({ serviceWorkers: 'block' });
  const other = new Game(await context.newPage(), game.url);
  await other.open();
  expect(await other.import(await game.export())).toContain('Added 1 homework.');
  await other.open(HOMEWORK);
  await other.expectRow(row);
});

test('another pupil on the same device starts afresh, and the first loses nothing', async ({
  game,
}) => {
  await game.open(HOMEWORK);
  await choose(game, 2);
  await win(game);
  await expect(game.button('Puzzle 2, solved')).toBeVisible();
  const first = await handIn(game);
  await game.open(HOMEWORK);
  await game.click('Not yours?', 'Start as another pupil');
  await expect(subtitle(game)).toHaveText('Puzzle 1 of 3 · Pupil 2');
  expect((await handIn(game)).lines).toEqual(Array(3).fill('Not started.'));
  await game.more('Change pupil');
  await game.click(/^Carry on as pupil 1 1 of 3 solved/);
  await expect(subtitle(game)).toContainText('Pupil 1');
  expect(await handIn(game)).toEqual(first);
});

test('help on the puzzle outside the homework is handed in, and the last win leads there', async ({
  game,
}) => {
  const link = '#homework=1:n7p7::::20270108';
  await game.open(link);
  await game.open(`#numbers=${(await rowOf(game)).replaceAll(' ', ',')}&again`);
  await game.click('Hint');
  await expect(game.score).toContainText('Helped');
  await game.open(link);
  await win(game);
  await game.page.locator('#win').getByRole('button', { name: 'Hand in' }).click();
  await expect(game.dialog).toContainText('Solved in 7 moves, with help.');
  await expect(game.dialog.getByLabel('Your link to hand in')).toHaveValue(/-helped:20270108$/);
});

test('a link that is cut short or cannot be dealt is refused, with the reason', async ({
  game,
}) => {
  await game.open(HOMEWORK.slice(0, -3));
  await expect(game.notices).toContainText('damaged or cut short');
  await game.open('#homework=1:n5p30::::20270106');
  await expect(game.notices).toContainText('the par must be from 1 to 7');
  await game.menu();
  await expect(game.button(/Homework/)).toHaveCount(0);
});

test('an ordinary link fetches nothing of homework before it can be played', async ({
  game,
  page,
}) => {
  await page.route(/homework|opening/, (route) => route.abort());
  await game.open('#numbers=3,1,2,4');
  await game.type('sa');
  await game.expectWin(2);
});

test('the longest homework fits a small phone, passes axe and is all in the catalogue', async ({
  game,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  const check = async () => {
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  };
  await game.open(TEN);
  const size = () => page.locator('html').evaluate((all) => [all.scrollWidth, all.scrollHeight]);
  expect(await size()).toEqual([320, 568]);
  await check();
  await game.click('Hand in');
  await expect(game.dialog).toContainText('You have solved 0 of 10.');
  await check();

  await page.goto('about:blank');
  await page.goto(`${game.url}${TEN}&lang=en-XA`);
  await page.locator('.hand-in').waitFor();
  expect(await outsideCatalogue(page, ['Long title'])).toEqual([]);
  for (const [button, shown] of [
    ['.hand-in', '.tries'],
    ['[data-screen=pupils]', '.homework-card'],
  ]) {
    await page.locator(button).click();
    await expect(game.dialog.locator(shown)).toBeVisible();
    expect(await outsideCatalogue(page, ['Long title'])).toEqual([]);
  }
});
