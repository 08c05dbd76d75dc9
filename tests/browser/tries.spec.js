// Squares, the day's result, the climb and the sounds. The Rust tests have their rules.

import { solve } from '../../package/node.js';
import { copiedText, expect, test } from './game.js';
import { dragTile } from './hands.js';

const FRIENDS_LINK = '#numbers=5,3,2,6,1,8,7,4&beat=23';

const tries = (page) => page.getByRole('list', { name: 'Your tries' }).getByRole('listitem');
const squares = (page) =>
  tries(page)
    .getByRole('img')
    .evaluateAll((all) => all.map((square) => square.getAttribute('aria-label')));
const makePar = async (game) =>
  game.type(solve((await game.tiles.allTextContents()).join(' ')).moves.join(''));

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a miss shows its squares through the next try, and a win over a friend is sent back', async ({
  game,
  page,
}) => {
  await game.open(FRIENDS_LINK);
  await expect(game.lesson).toContainText('The 1 can stay where it is.');
  await dragTile(game, 7, 8, 'mouse');
  await game.click('Undo');
  await expect(tries(page)).toHaveCount(0);
  await game.putInOrder();
  await expect(page.locator('#verdict')).toContainText('rematch');
  await expect(page.locator('.confetti')).toHaveCount(0);
  const first = await squares(page);
  expect(first.slice(0, 2)).toEqual([
    expect.stringMatching(/dragging the 7.*taken back/),
    expect.stringMatching(/dragging the 2.*wasted 6 moves/),
  ]);

  await game.reload();
  expect(await squares(page)).toEqual(first);
  await game.click('Try again');
  await expect(game.score).toHaveText('0 moves · Par 18 · Friend 23');
  expect(await squares(page)).toEqual(first);

  await makePar(game);
  await expect(tries(page)).toHaveCount(2);
  await expect(game.button('Try again')).toHaveCount(0);
  await expect(game.ring).toBeVisible();
  await game.click('Send back');
  expect(await copiedText(page)).toMatch(/\n⬜🟨+🟩+\n🟩{18}\n.*&beat=18$/u);
});

test('a day is one message, whose link leads a friend through both puzzles', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 0, 5, 12));
  await game.open('#numbers=4,3,1,2,5&daily=1');
  await game.putInOrder();
  await game.click('Try again');
  await expect(page.locator('.top')).toContainText('Try 2 of 3');
  await makePar(game);
  await game.click('On to the word');
  const clue = page.getByText(/^Clue/);
  await expect(clue.first()).toBeVisible();
  await expect(page.locator('main')).toContainText('Opposite of a smile');
  await game.type('reverse 1 4');
  await expect(page.getByText('Opposite of a smile').first()).toBeVisible();
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await game.click('See the day’s result', 'Share today');
  const message = await copiedText(page);
  expect(message).toMatch(/^Reverse Puzzle, day 1\nNumbers.*\n🟨🟩\n🟩{5}\nWord.*\n🟩\nhttp\S+$/u);
  expect(message).not.toMatch(/frown|moves=/);
  await game.click('Close');
  expect(await game.stats()).toMatchObject({ Dailies: '2', 'Try 1': '1', 'Try 2': '1' });

  await page.goto('about:blank');
  await game.clearStorage();
  await game.open(message.slice(message.indexOf('#')));
  await expect(game.score).toHaveText('0 moves · Par 5 · Friend 5');
  await makePar(game);
  await game.click('On to the word');
  await expect(game.score).toHaveText('0 moves · Par 1 · Friend 1');
});

test('a climb goes up, survives a reload, and ends in a result to share', async ({
  game,
  page,
}) => {
  await game.open('#climb=7');
  await expect(page.locator('.top')).toContainText('3 lives');
  await expect(game.button('Hint')).toHaveCount(0);
  for (let board = 1; board <= 3; board++) {
    await makePar(game);
    await game.click('Next board');
  }
  await expect(game.ring).toBeHidden();
  for (const lives of ['2 lives', '1 life']) {
    await game.type('aa');
    await makePar(game);
    await game.click('Try again');
    await game.reload();
    await expect(page.locator('.top')).toContainText(new RegExp(`board 4.*${lives}`));
    await expect(tries(page)).toHaveCount(1);
  }
  await game.click('Reverse center', 'Undo');
  await expect(page.getByRole('status')).toContainText('You climbed 3 boards. Your best is 3.');
  await game.click('Share your climb');
  expect(await copiedText(page)).toMatch(/3 boards[^]*#climb=7$/);
  expect(await game.stats()).toMatchObject({ 'Best climb': '3' });
});

test('sounds are off until they are turned on, and then a sorted ring plays a scale', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { notes: [], buzzes: 0 });
    OscillatorNode.prototype.start = function (time) {
      window.notes.push(this.frequency.value);
      start.call(this, time);
    };
    navigator.vibrate = () => ++window.buzzes > 0;
  });
  const heard = () => page.evaluate(() => window.notes.splice(0));
  await game.open('#numbers=3,1,2,4');
  await game.type('s');
  expect([await heard(), await page.evaluate(() => window.buzzes)]).toEqual([[], 0]);
  await game.menu('Settings');
  await page.getByLabel(/^Sound/).check();
  await game.click('Close');
  await heard();
  await game.type('a');
  const scale = (await heard()).slice(0, 4);
  expect(new Set(scale).size).toBe(4);
  expect(scale).toEqual(scale.toSorted((a, b) => a - b));
  expect(await page.evaluate(() => window.buzzes)).toBeGreaterThan(1);
});

test('the review lays the two trails side by side, and its advice stays on the board', async ({
  game,
}) => {
  await game.open(FRIENDS_LINK);
  await game.putInOrder();
  await game.reload();
  await game.click('Show me why');
  await expect(game.dialog.locator('.trails figcaption')).toHaveText([
    'You: 32 moves',
    'Par: 18 moves',
  ]);
  const card = game.dialog.locator('.choice').first();
  await expect(card).toContainText(/You moved the 2.*Drag the 3.*the 3/);
  await card.getByRole('button', { name: 'Try it from here' }).click();
  await expect(game.status).toContainText('Drag the 3');
});

test('a long way home is explained', async ({ game }) => {
  await game.open('#numbers=5,4,3,2,1');
  await expect(game.lesson).toContainText('5 moves. The short way would leave the row backwards.');
});
