import { boardOf, expect, LONG_WORD, test } from './game.js';
import { pointIn } from './hands.js';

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
  await game.stallSolver();
  await game.open(LONG_WORD);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.type('swap 1 2');
  await game.expectMoves(1);
  await game.click('Undo', 'Stop search');
  await expect(game.button('Search longer')).toBeFocused();
  await expect(game.status).toContainText(/Best found \d+, at least \d+/);
  const stated = Number(/Best found (\d+)/.exec(await game.score.textContent())[1]);
  expect(await game.followHints()).toBe(stated);
  await game.expectWin(stated);

  await expect(page.locator('#verdict')).toContainText('Stars need a proved par');
  await expect(page.locator('#stars')).toBeHidden();

  await game.click('More', 'Review', 'Stop search');
  await expect(game.dialog).toContainText('too hard to check in time');
});

test('an answer for an earlier position or puzzle is never shown', async ({ game, page }) => {
  await game.stallSolver();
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

test('a shown solution pauses, steps and plays on, and each caption is of the board shown', async ({
  game,
  page,
}) => {
  const expectCaption = async (moves, caption) => {
    await game.expectMoves(moves);
    await expect(game.status.locator('p')).toContainText(caption);
  };
  await page.clock.install();
  await game.open('#numbers=3,6,4,7,1,5,2');
  await game.menu('Close');
  game.waitsUntilIdle = false;
  await page.clock.pauseAt(Date.now() + 600000);
  await game.more('Show solution');
  await expectCaption(0, /Drag the 5 .* 12 moves to go/);
  await game.click('Pause');
  await page.clock.runFor(5000);
  await game.click('Step');
  await expectCaption(5, /Drag the 6 .* 7 moves to go/);
  await game.click('Undo');
  await expectCaption(0, /Drag the 5 .* 12 moves to go/);

  await game.click('Play', 'Help');
  await page.clock.runFor(5000);
  await game.click('Close');
  await page.clock.runFor(5000);
  await expectCaption(5, 'Drag the 6');
  await game.click('Step');
  await expect(game.status).toContainText('Tap Walk home');
  await page.clock.resume();
  await game.click('Play');
  await game.expectWin(12);
  await expect(page.locator('#verdict')).toHaveText('Right on par, with help.');
});

test('a word’s last caption is seen before its move is played', async ({ game, page }) => {
  await page.clock.install();
  await game.open('#word=adproax:paradox&level=w09');
  await game.menu('Close');
  game.waitsUntilIdle = false;
  await page.clock.pauseAt(Date.now() + 600000);
  await game.more('Show solution');
  await game.click('Pause');
  for (const toGo of [3, 2]) {
    await expect(game.status).toContainText(` ${toGo} moves to go`);
    await game.click('Step');
  }
  await expect(game.status).toContainText(' 1 move to go');
  await game.expectMoves(2);
  await expect(game.status).toContainText('That spells the word.');
});

for (const embed of ['', '&embed']) {
  test(`the review shows the costliest choices, and play goes on from one${embed}`, async ({
    game,
    page,
  }) => {
    await game.open(`#numbers=4,5,2,7,3,6,1${embed}`);
    for (let tile = 2; tile <= 7; tile++) await game.type(`${tile} after ${tile - 1}`);
    await game.click('Walk home', 'Show me why');
    const cards = game.dialog.locator('.choice');
    await expect(cards).toHaveCount(3);
    await expect(cards.first()).toContainText(
      /cost \d+ extra moves?\..*You moved the 2.*Better Drag the \d/,
    );
    for (const figure of await cards.locator('figure').all()) {
      const named = /the (\d|gap)/.exec(await figure.locator('figcaption').textContent())?.[1];
      await expect(figure.locator('.hinted')).toHaveText(named ?? 'gap');
    }
    await expect(game.dialog.locator('details li').first()).toBeHidden();

    await cards.first().getByRole('button', { name: 'Try it from here' }).click();
    await expect(game.score).toHaveText('0 moves · Par 13 · Helped');
    expect(await game.followHints()).toBe(13);
    if (embed) return;
    await page.goBack();
    await expect(cards).toHaveCount(3);
    await game.click('Close');
    await game.expectWin(29);
    expect(await game.history()).toEqual([
      '7 tiles Won in 13 moves, par 13, with help',
      '7 tiles Won in 29 moves, par 13, first try',
    ]);
  });
}

test('the review names the drags that were made, where others play the same moves', async ({
  game,
}) => {
  await game.open('#numbers=3,2,1,4,5,6,7');
  for (const drag of ['gap after 5', '3 after 1', '2 after 1', 'home']) await game.type(drag);
  await game.click('Show me why');
  await expect(game.dialog.locator('details li')).toContainText([
    'You moved the 3 by 2 places.',
    /You moved the [12] by 1 place\./,
  ]);
});

test('a replay has a review too, and a long one comes a page at a time', async ({ game }) => {
  await game.open(`#numbers=3,1,2,4&level=n04&moves=${'DD'.repeat(2000)}SA`);
  await game.more('Review');
  await expect(game.dialog.locator('.choice')).toHaveCount(3);
  await expect(game.dialog.locator('.choice').first()).toContainText('Tap Reverse center.');
  await game.dialog.getByText('Show every move').click();
  await game.click('Show more');
  await expect(game.dialog.locator('details li')).toHaveCount(60);
});

test('help costs a star through undo, restart and reload, and in Play again', async ({ game }) => {
  await game.open('#numbers=3,1,2,4');
  await game.hint();
  await game.click('Reverse center', 'Undo', 'Reverse left end', 'Restart');
  await game.reload();
  await game.type('sa');
  await expect(game.page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await game.click('Play again');
  await game.type('sa');
  await expect(game.page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await expect(game.page.locator('#verdict')).toHaveText('Right on par, with help.');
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
  await game.type('dda');
  await game.click('More');
  await expect(game.button(/Review|Where did/)).toBeHidden();
  await page.keyboard.press('Escape');
  await game.click('Next level');
  await expect(game.score).toHaveText('0 moves · Par 1 · No help');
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

test('a hint names its tile, and then draws where it goes', async ({ game, page }) => {
  await game.open('#numbers=3,4,5,6,1,2,7');
  await game.click('Hint');
  await expect(game.status.locator('p')).toHaveText('Move the 7 first. Where does it go?');
  await expect(page.locator('.ring-tile.hinted')).toHaveText('7');
  await expect(page.locator('.route')).not.toHaveAttribute('d');
  await game.click('Show me');
  await expect(game.status).toContainText(
    'Drag the 7 anticlockwise past the 2 and the 1. 4 moves to go.',
  );
  await expect(page.locator('.ring-tile.target')).toHaveText('1');

  await game.click('Ring');
  await expect(game.status).toContainText(
    'Tap Reverse left end. It turns over the tiles from the 3 to the 2.',
  );
  await expect(page.locator('.reversals .hinted')).toHaveAccessibleName('Reverse left end');
});

test('each hint’s arrow runs from its tile to its place, the way that its sentence says', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('#numbers=8,12,11,4,9,5,7,6,10,3,1,2');
  while (!(await game.status.textContent()).includes('You solved it')) {
    const { move } = await game.hint();
    const [, tile, target, way] = /(\d+) past (\d+) (\w+)/.exec(move) ?? [];
    if (tile) {
      const path = await page.locator('.route').getAttribute('d');
      const [x, y, , , , , sweep, toX, toY] = path.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
      const middle = await pointIn(page.locator('.dial'));
      const bearing = (x, y) => (Math.round((Math.atan2(x, -y) * 180) / Math.PI / 15) + 24) % 24;
      const of = async (ringTile) =>
        pointIn(game.ringTile(ringTile)).then(({ x, y }) => bearing(x - middle.x, y - middle.y));
      expect([bearing(x, y), bearing(toX, toY), sweep]).toEqual([
        await of(tile),
        await of(target),
        Number(way === 'clockwise'),
      ]);
    }
    await game.type(move);
  }
  await game.expectWin(40);
});

test('a hint says so when anticlockwise has become shorter', async ({ game, page }) => {
  await game.open('#numbers=3,6,4,7,1,5,2');
  for (const command of ['2 before 1', '3 before 2', '4 before 3']) await game.type(command);
  await game.hint();
  await expect(game.status).toContainText('shorter to put the tiles in order anticlockwise');
  await expect(page.locator('.dial')).toHaveClass(/anticlockwise/);
  await game.followHints();
});

test('a word’s hint stays while its move is chosen, and points from letter to place', async ({
  game,
  page,
}) => {
  await game.open('#word=lanetp:planet');
  await game.hint();
  await game.click('Insert');
  await game.tiles.last().click();
  await expect(game.status.locator('p')).toContainText('Insert the P at position 6');
  const [from, to] = await page
    .locator('.word-arrow path')
    .evaluate((path) =>
      [0, path.getTotalLength()].map((length) => path.getPointAtLength(length).x),
    );
  expect(from - to).toBeGreaterThan(4 * (await game.tiles.first().boundingBox()).width);
});

test('a hint on a hidden word does not spell it', async ({ game, page }) => {
  await game.open('#hidden=omliinl:1-2-6-4-5-3-5');
  await game.click('Hint');
  await expect(game.status).toContainText('The word starts with M.');
  await game.hint();
  await expect(page.locator('#goal')).toHaveText('The word starts with M');
  expect(await page.content()).not.toMatch(/million|illio/);
});

test('a ring in order the wrong way says so, even with help off', async ({ game }) => {
  await game.open('#numbers=8,2,3,4,5,6,7,1&help=off');
  await game.type('s');
  await expect(game.status).toContainText('wrong way round');
  await expect(game.button('Walk home')).toBeHidden();
});

test('a lost player is offered the ring once, and on a hard day an easier puzzle', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
  await game.open('#numbers=5,3,2,6,1,8,7,4&daily=356');
  await game.click('Ring');
  // One comes with the sixth move, and outlasts those that follow at once.
  await page.keyboard.type('aaaaaaaa');
  await expect(game.button('An easier one')).toBeVisible();
  await game.click('Use the ring');
  await expect(game.ring).toBeVisible();
  await page.keyboard.type('aaaaaa');
  await expect(game.status).not.toContainText('Stuck');
  await game.open('#numbers=4,3,1,2,5');
  await game.openDaily('word');
  await game.type('swap 1 2, swap 1 2, swap 1 2, swap 1 2, swap 1 2, swap 1 2');
  await expect(game.button('Give me a hint')).toBeVisible();
  await game.click('An easier one');
  await expect(game.title).toHaveText('Daily word 351');
});

test.describe('with the guard against double taps', () => {
  test.use({ hasDoubleTapGuard: true });

  test('a double tap under More does not reach the tiles beneath it', async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await game.open('#numbers=5,8,7,2,1,6,3,4');
    await game.click('Ring', 'More');
    const { x, y } = await pointIn(game.button('Read row'));
    await page.mouse.dblclick(x, y);
    await expect(page.locator('html')).not.toHaveClass(/ignores-taps/);
    await game.expectMoves(0);
    // The same tap does play a move once the screen has settled.
    await page.mouse.click(x, y);
    await game.expectMoves(1);
  });
});

test('a released practice link opens its board as free play', async ({ game }) => {
  await game.open('#numbers=3,1,2,4&practice=carry');
  await expect(game.title).toHaveText('4 tiles');
  await game.click('Reverse center', 'Reverse left end');
  await game.expectWin(2);
});
