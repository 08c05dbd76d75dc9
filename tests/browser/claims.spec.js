// What a result may claim, by the page's own ways in. The Rust tests have the rules.

import { expect, test } from './game.js';

const TODAY = new Date(2026, 0, 5, 12);

test.beforeEach(({ page }) => page.clock.setFixedTime(TODAY));

async function typeIn(game, text) {
  await game.menu('Free play');
  await game.page.getByLabel('Your own board').fill(text);
  await game.click('Play it');
  await expect(game.dialog).toBeHidden();
}

test('a typed link keeps all that it says, and a false daily is free play', async ({ game }) => {
  await game.open();
  await typeIn(game, `${game.url}#numbers=3,1,2,4&moves=SA&helped=yes`);
  await expect(game.score).toHaveText('Move 0 of 2 · Par 2 · Helped');
  await typeIn(game, '#numbers=3,2,1,4&daily=1');
  await game.type('a');
  expect(await game.history()).toEqual(['4 tiles Won in 1 move, par 1, first try']);
});

test('a word’s link that is won before it is verified counts once, as what it really is', async ({
  game,
  context,
}) => {
  await game.open();
  await game.openDaily('word');
  const link = new URL(game.page.url()).hash;
  const { move } = await game.hint();
  for (const [claimed, title] of [
    [link, 'Daily word 1'],
    [link.replace('daily=1', 'daily=0'), '5 letters'],
  ]) {
    await game.page.goto('about:blank');
    await game.clearStorage();
    const held = [];
    game.waitsUntilIdle = false;
    const checkers = /(solver|dealer)_bg|clues-/;
    await context.route(checkers, (route) => held.push(route));
    await game.open(claimed);
    await expect(game.page.locator('.top')).not.toContainText('Free play');
    await game.type(move);
    await game.expectWin(1);
    await expect(game.title).toHaveText('5 letters');
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await context.unroute(checkers);
    await expect(game.page.locator('#verdict')).toHaveText('Right on par.');
    await expect(game.title).toHaveText(title);
    expect(await game.history()).toEqual([`${title} Won in 1 move, par 1, first try`]);
  }
});

test('tomorrow’s daily says why it is free play', async ({ game, page }) => {
  await game.open('#numbers=5,3,2,6,1,8,7,4&daily=356');
  await expect(game.title).toHaveText('8 tiles');
  await expect(game.lesson).toContainText('has not come yet');
  await expect(page).not.toHaveURL(/daily/);
});

test('a revealed word is still help after its game is discarded', async ({ game }) => {
  await game.open();
  await game.openDaily('word');
  const { move } = await game.hint();
  await game.more('Reveal word');
  await game.type('swap 1 2');
  await game.menu('History', /^Discard/, /for good/);
  await expect(game.dialog.getByRole('alert')).toHaveText('Discarded.');
  await game.click('Close');
  await game.reload();
  await game.type(move);
  expect(await game.shared('Result')).toContain('1 move, with help');
});

test('watching a solving replay is help, under any link to its board', async ({ game }) => {
  await game.open('#numbers=3,1,2,4&moves=SA');
  await game.click('Step');
  await game.open('#numbers=3,1,2,4&help=off');
  await game.type('sa');
  expect(await game.shared('Replay')).toMatch(/helped=yes$/);
  expect(await game.shared('Result')).toContain('2 moves, with help');
});

test('an open History follows another tab, and its row opens the won board', async ({ game }) => {
  await game.open('#numbers=3,1,2,4');
  await game.type('s');
  const other = await game.secondTab('#word=tac:cat');
  await other.menu('History');
  await expect(other.dialog).toContainText('Unfinished');
  await game.type('a');
  await expect(other.dialog).toContainText('Won in 2 moves');
  await other.click(/^4 tiles/);
  await other.expectWin(2);
});
