import { boardOf, expect, LONG_WORD, test } from './game.js';

for (const [link, par] of [
  ['#numbers=1,3,4,2,5', 7],
  ['#word=aeiddenl:deadline', 3],
]) {
  test(`hints win ${link} in exactly par`, async ({ game }) => {
    await game.open(link);
    await expect(game.score).toContainText(`Par ${par}`);
    expect(await game.followHints()).toBe(par);
    await game.expectWin(par);
  });
}

test('a long search shows progress and stops, and hints then win in the best found', async ({
  game,
  page,
}) => {
  await game.open(LONG_WORD);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.type('swap 1 2');
  await expect(game.score).toContainText('1 move ');
  await game.click('Undo', 'Stop search');
  await expect(game.button('Search longer')).toBeFocused();
  await expect(game.status).toContainText(/Best found \d+, at least 7/);
  const stated = Number(/Best found (\d+)/.exec(await game.score.textContent())[1]);
  expect(await game.followHints()).toBe(stated);
  await game.expectWin(stated);

  await game.click('Review', 'Stop search');
  await expect(game.dialog).toContainText('(estimate)');
});

test('an answer for an earlier position or puzzle is never shown', async ({ game, page }) => {
  await game.open(LONG_WORD);
  await game.type('swap 1 2');
  await game.click('Hint');
  await expect(game.status).toContainText('Searching');
  await game.type('swap 3 4');
  await expect(game.button('Search longer')).toBeVisible();
  await expect(game.status).toContainText('Swap 3 4');
  await expect(game.score).not.toContainText('Helped');

  await game.click('Search longer');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.evaluate(() => (location.hash = 'numbers=3,1,2,4'));
  expect((await game.hint()).toGo).toBe(2);
  await expect(game.score).toHaveText('0 moves · Par 2 · Helped');
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('a shown solution pauses, steps and plays on', async ({ game, page }) => {
  await page.clock.install();
  await game.open('#numbers=1,3,4,2,5');
  await expect(game.score).toContainText('Par 7');
  await page.clock.pauseAt(Date.now() + 600000);
  await game.click('Show solution');
  await expect(game.score).toContainText('1 move ');
  await game.click('Pause');
  await page.clock.runFor(5000);
  await game.click('Step');
  await expect(game.score).toContainText('2 moves');

  await game.click('Play');
  await expect(game.score).toContainText('3 moves');
  await game.click('Help', 'Close');
  await page.clock.runFor(5000);
  await expect(game.score).toContainText('3 moves');

  await page.clock.resume();
  await game.click('Play');
  await game.expectWin(7);
  await expect(page.locator('#verdict')).toHaveText('Right on par, with help.');
});

test('the review marks lost ground, and going back counts as help', async ({ game, page }) => {
  await game.open('#numbers=3,1,2,4');
  await game.type('asas');
  await game.click('Review');
  await expect(game.dialog.getByRole('listitem')).toHaveText([
    'Move 1: Reverse left end. Distance 2 to 3. Lost ground: Reverse center was better.',
    'Move 2: Reverse center. Distance 3 to 2.',
    'Move 3: Reverse left end. Distance 2 to 1.',
    'Move 4: Reverse center. Distance 1 to 0.',
  ]);
  await expect(page.locator('#review-chart .loss')).toHaveCount(1);
  await game.click(/^Move 2/);
  await game.expectRow('2 1 3 4');
  await expect(game.score).toHaveText('1 move · Par 2 · Helped');
});

test('a long review comes a page at a time', async ({ game }) => {
  await game.open('#numbers=3,1,2,4');
  await game.type(`${'DD'.repeat(5000)}SA`);
  await game.click('Review');
  await expect(game.dialog.getByRole('alert')).toHaveText('5000 moves lost ground.');
  await game.click('Show more');
  await expect(game.button(/^Move 51:/)).toBeFocused();
});

test('help lasts through undo, restart and reload, until Play again', async ({ game }) => {
  await game.open('#numbers=3,1,2,4');
  await game.hint();
  await game.click('Reverse center', 'Undo', 'Reverse left end', 'Restart');
  await game.reload();
  await game.type('sa');
  await expect(game.score).toContainText('Helped');
  await game.click('Play again');
  await expect(game.score).toHaveText('0 moves · Par 2');
});

test('help=off takes away every kind of help, on the next level too', async ({ game, page }) => {
  await game.open(`${boardOf(5)}&help=off`);
  await game.reload();
  for (const command of ['hint', 'solution']) {
    await game.type(command);
    await expect(game.status).toContainText('Help is turned off');
  }
  await expect(page.getByRole('button', { name: /Hint|solution|Step/ })).toHaveCount(0);

  await game.open('#numbers=3,2,1,4&level=n01&help=off');
  await game.click('Reverse left end');
  await expect(game.button('Review')).toBeHidden();
  await game.click('Next level');
  await expect(game.score).toContainText('0 moves · Par 1 · No help');
});
