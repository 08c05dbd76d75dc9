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
  await expect(game.status).toContainText(/Best found \d+, at least \d+/);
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
  await game.menu('Close');
  await game.settled();
  await page.clock.pauseAt(Date.now() + 600000);
  await game.more('Show solution');
  await expect(game.score).toContainText('1 move ');
  await expect(game.status.locator('.note')).toContainText(/Carry|Swap|Walk/);
  // Long enough for the screen to settle, and too short for the next move.
  await page.clock.runFor(500);
  await game.click('Pause');
  await page.clock.runFor(5000);
  await game.click('Step');
  await expect(game.score).toContainText('2 moves');

  await game.click('Play');
  await expect(game.score).toContainText('3 moves');
  await game.click('Help');
  await page.clock.runFor(5000);
  await game.click('Close');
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
    /^Move 1: Reverse left end. Distance 2 to 3.Lost ground: Reverse center was better. It swaps the 3 and the 4/,
  ]);
  await game.dialog.getByText('Every move').click();
  await expect(game.dialog.locator('details li')).toHaveText([
    'Move 1: Reverse left end. Distance 2 to 3.Reverse center was better.',
    'Move 2: Reverse center. Distance 3 to 2.',
    'Move 3: Reverse left end. Distance 2 to 1.',
    'Move 4: Reverse center. Distance 1 to 0.',
  ]);
  await expect(page.locator('.chart .loss')).toHaveCount(1);
  await game.click('Play on from here');
  await game.expectRow('3 1 2 4');
  await expect(game.score).toHaveText('0 moves · Par 2 · Helped');
  await game.type('sa');
  expect(await game.history()).toEqual([
    '4 tiles Won in 2 moves, par 2, with help',
    '4 tiles Won in 4 moves, par 2, first try',
  ]);
});

test('a long review comes a page at a time', async ({ game }) => {
  await game.open('#numbers=3,1,2,4');
  await game.type(`${'DD'.repeat(5000)}SA`);
  await game.click('Review');
  await expect(game.dialog.getByRole('alert')).toHaveText('5000 moves lost ground.');
  await game.click('Show more');
  await expect(
    game.dialog
      .getByRole('listitem')
      .filter({ hasText: /^Move 61:/ })
      .getByRole('button')
      .first(),
  ).toBeFocused();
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
  await game.click('More');
  await expect(page.getByRole('button', { name: /Hint|solution|Step/ })).toHaveCount(0);

  await game.open('#numbers=3,2,1,4&level=n01&help=off');
  await game.click('Reverse left end');
  await expect(game.button('Review')).toBeHidden();
  await game.click('Next level');
  await expect(game.score).toContainText('0 moves · Par 1 · No help');
});

test('help stays off when the puzzle is opened again from the menu, and for Play again', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 0, 5, 12));
  await game.open('#numbers=4,3,1,2,5&daily=1&help=off');
  await game.type('a');
  await game.open('#numbers=3,1,2,4&level=n04&help=off');
  await game.openDaily('numbers');
  await expect(game.score).toContainText('No help');
  await game.menu('Levels', /^Level 4,/);
  await expect(game.score).toHaveText('0 moves · Par 2 · No help');
  await game.type('sa');
  await game.click('Play again');
  await expect(game.score).toHaveText('0 moves · Par 2 · No help');
});

test('a hint gives its reason, and draws it on the row and the ring', async ({ game, page }) => {
  await game.open('#numbers=3,4,5,6,1,2,7&level=n11');
  await game.hint();
  await expect(game.status.locator('.note')).toContainText('Carry the 7 past the 2 and the 1');
  await expect(game.status.locator('.unseen')).toContainText('Carry the 7 past the 2 and the 1');
  await expect(page.locator('.bead.carried')).toHaveText('7');
  await expect(page.locator('.bead.passed')).toHaveText(['1', '2']);
  await expect(page.locator('.slot.carried')).toHaveText('7');
  await expect(page.locator('button.hinted')).toHaveCount(2);
  await game.click('Walk anticlockwise');
  expect((await game.hint()).toGo).toBe(3);
  await expect(page.locator('.handle')).toHaveClass(/hinted/);
});

test('a word’s hint stays while its move is chosen, and points from letter to place', async ({
  game,
  page,
}) => {
  await game.open('#word=lanetp:planet');
  await game.hint();
  await game.click('Insert');
  await game.tiles.last().click();
  await expect(game.status.locator('.note')).toContainText('Insert 6 1');
  const [from, to] = await page
    .locator('.word-arrow path')
    .evaluate((path) =>
      [0, path.getTotalLength()].map((length) => path.getPointAtLength(length).x),
    );
  expect(from - to).toBeGreaterThan(4 * (await game.tiles.first().boundingBox()).width);
});

test('a hint on a hidden word does not spell it', async ({ game, page }) => {
  await game.open('#hidden=omliinl:1-2-6-4-5-3-5');
  await game.hint();
  expect(await page.content()).not.toMatch(/million|illio/);
});

for (const [link, moves, advice] of [
  [
    '#numbers=8,2,3,4,5,6,7,1&help=off',
    's',
    /cannot win with 8 tiles. Sort it to run the other way/,
  ],
  ['#numbers=5,2,3,4,1&help=off', 's', /row is backwards. Walk one full lap, 5 steps/],
]) {
  test(`a ring in order that has not won says why, even with help off: ${link}`, async ({
    game,
  }) => {
    await game.open(link);
    await game.type(moves);
    await expect(game.status).toContainText(advice);
    await expect(game.score).toContainText('No help');
  });
}

test('a moment from the review is an exercise of one move, and leads back', async ({ game }) => {
  await game.open('#numbers=4,1,2,5,3');
  await game.type('dd');
  await game.followHints();
  await game.click('Review');
  await game.button('Try this moment again').first().click();
  await expect(game.title).toHaveText('Try this moment again');
  await game.click('Reverse right end');
  await expect(game.status.locator('.warning')).toBeVisible();
  await game.click('Try another move', 'Reverse center');
  await expect(game.status.locator('.right')).toBeVisible();
  await game.click('Back to your game');
  await game.expectWin(7);
  expect(await game.history()).toHaveLength(1);
});

test('a moment leads back to the win in an embedded game too', async ({ game }) => {
  await game.open('#numbers=3,1,2,4&embed');
  await game.type('ddsa');
  await game.click('Review', 'Try this moment again', 'Reverse center', 'Back to your game');
  await game.expectWin(4);
});

test('a double tap on Try another move plays nothing', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open('#numbers=2,5,1,4,3&practice=move');
  await game.click('Reverse left end');
  // The two buttons stand in the same place.
  await game.button('Try another move').dblclick();
  await game.settled();
  await expect(game.score).toContainText('0 moves');
});

test('a double tap under More does not reach the tiles beneath it', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open('#numbers=5,8,7,2,1,6,3,4');
  await game.click('Ring', 'More');
  await game.button('Read row').dblclick();
  await game.settled();
  await expect(game.score).toContainText('0 moves');
});

test('a caption says nothing that its own moves make untrue', async ({ game }) => {
  await game.open('#numbers=5,8,7,2,1,6,3,4');
  await game.hint();
  await expect(game.status).toContainText(/Walk the gap 2 places.*must run/);
  await game.more('Show solution');
  await expect(game.score).toContainText('2 moves');
  await expect(game.status).toContainText('Carry the 6');
  expect(await game.status.textContent()).not.toMatch(/places|must run/);
});

test('practice deals one exercise after another, and records none', async ({ game }) => {
  await game.open();
  for (const skill of ['Carry a tile', 'Pick the direction']) {
    await game.menu('Levels', /^Practice/, new RegExp(`^${skill}`));
    await expect(game.title).toHaveText(skill);
    await game.followHints();
    await game.click('Next exercise');
    await expect(game.score).toContainText('0 moves');
  }
  await game.menu('Levels', /^Practice/, /^Find the best move/);
  await expect(game.title).toHaveText('Find the best move');
  await game.type((await game.hint()).move);
  await expect(game.status.locator('.right')).toBeVisible();
  expect(await game.history()).toEqual([]);
});
