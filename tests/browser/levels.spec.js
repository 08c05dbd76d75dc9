import { expect, test } from './game.js';
import { dragTile } from './hands.js';

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

test('a newcomer plays the first ten levels on a phone', async ({ game, page }) => {
  const [left, center, right] = ['left end', 'center', 'right end'].map(
    (part) => `Reverse ${part}`,
  );
  const home = 'Walk home';
  // As each lesson says. A pair is a tile, and the tile whose place it is dragged to.
  const solutions = [
    ...[[left], [right], [center], [center, left], [left, right]],
    ...[[home], [[2, 3], home], [[7, 1]], [[2, 5], [3, 5], [4, 5], home]],
    [[2, 1], [4, 5], [6, 8], [7, 8], home],
  ];
  await game.open();
  await expect(page.locator('.welcome')).toHaveText(/Reverse Puzzle.*word puzzle/);
  await expect(page.locator('.welcome')).toBeInViewport();
  for (const [index, moves] of solutions.entries()) {
    await expect(game.title).toHaveText(`Level ${index + 1}`);
    for (const part of [game.title, game.button(right), game.button('Undo')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator('#ring')).toBeVisible({ visible: index >= 5 });
    for (const move of moves) {
      if (Array.isArray(move)) await dragTile(game, ...move);
      else await game.click(move);
    }
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await game.click('Next level');
  }
  await game.menu();
  await expect(game.button(/^Learn the trick/)).toContainText('Level 11 · Any ring');
  await game.click('Close');
  expect(await game.stats()).toMatchObject({ Wins: '10', Stars: '30', 'On par': '10' });
});

test('no level is locked, and each keeps its best stars', async ({ game, page }) => {
  await game.open();
  await game.menu('Levels', /^Word level 4,/);
  for (const [moves, stars] of [
    ['swap 1 2, swap 1 2, swap 1 5, swap 3 5', 1],
    ['swap 1 5, swap 3 5', 3],
    ['hint', 2],
  ]) {
    if (moves === 'hint') await game.followHints();
    else await game.type(moves);
    await expect(page.getByRole('img', { name: `${stars} of 3 stars` })).toBeVisible();
    await game.click(stars === 1 ? 'Try again' : 'Play again');
    await expect(game.score).toHaveText(/^0 moves/);
  }
  await game.menu('Levels');
  await expect(game.button('Word level 4, par 2, 3 of 3 stars')).toBeVisible();
});

test('a lesson can always be had back', async ({ game }) => {
  await game.open('#numbers=3,6,4,7,1,5,2&level=n26');
  for (const cover of [['Hint'], ['Reverse center', 'Restart']]) {
    await game.click(...cover);
    await expect(game.lesson).toBeHidden();
    await game.click('Dismiss');
    await expect(game.lesson).toBeVisible();
    await expect(game.status).toContainText('put the 2 after the 1');
  }
});

test('Why it works leads to a fitting level, afresh', async ({ game, page }) => {
  await game.open('#numbers=3,6,4,7,1,5,2&level=n26');
  await game.putInOrder();
  await game.menu();
  await page.getByRole('link', { name: 'Why it works' }).click();
  await page.getByRole('link', { name: /^Try it/ }).click();
  await expect(game.lesson).toContainText('This works on any ring');
  await expect(game.score).toHaveText('0 moves · Par 12');
});

for (const [link, moves] of [
  ['#numbers=5,3,2,6,1,8,7,4&beat=23', ['2 after 1|home', '7 after 6', '5 after 4|6 after 5|home']],
  ['#word=aeiddenl:deadline', ['swap 1 6', 'insert 6 1', 'reverse 1 6']],
]) {
  test(`a first visitor is shown a gesture, and three levels lead back: ${link}`, async ({
    game,
    page,
  }) => {
    const acting = () =>
      page.locator('.finger').evaluate((finger) => finger.getAnimations().length);
    await game.open(link);
    await expect.poll(acting).toBe(1);
    await game.click(/^New here/);
    for (const [index, typed] of moves.entries()) {
      await expect(page.locator('.top p')).toHaveText(`Quick one ${index + 1} of 3`);
      if (index === 1) await game.reload();
      for (const command of typed.split('|')) await game.type(command);
      await game.click(index < 2 ? 'Next level' : 'Back to your puzzle');
    }
    await expect(page).toHaveURL(game.url + link);
    await expect(game.button(/^New here/)).toBeHidden();
    expect(await acting()).toBe(0);
  });
}

test('a newcomer’s gesture does not pass for a hint', async ({ game, page }) => {
  await game.open('#word=pnalet:planet');
  const lifted = (faces) => faces.findIndex((face) => face.getAnimations().length > 0);
  await expect.poll(() => page.locator('.face').evaluateAll(lifted)).toBe(1);
  await expect(page.locator('.word-arrow path')).toHaveCount(0);
  await game.open('#numbers=5,3,2,6,1,8,7,4');
  await expect(page.locator('#ring :is(.route[d], .hinted)')).toHaveCount(0);
  const places = await page.locator('.finger').evaluate((hand) =>
    hand
      .getAnimations()[0]
      .effect.getKeyframes()
      .map((at) => at.transform),
  );
  expect([new Set(places).size, places.at(-1)]).toEqual([2, places[0]]);
  await game.open('#numbers=3,4,5,6,1,2,7&level=n11');
  await expect(page.locator('#ring .route[d]')).toHaveCount(1);
});

test('a newcomer is shown how to drag, unless the ring is dealt in order', async ({
  game,
  page,
}) => {
  const acting = () => page.locator('.finger').evaluate((finger) => finger.getAnimations().length);
  await game.open('#numbers=5,3,2,6,1,8,7,4');
  await expect.poll(acting).toBe(1);
  await game.open('#numbers=2,1,5,4,3');
  await expect(game.button('Walk home')).toBeVisible();
  expect(await acting()).toBe(0);
});

test('the first word levels act out their gesture, until the player begins', async ({
  game,
  page,
}) => {
  const acting = () => page.locator('.finger').evaluate((finger) => finger.getAnimations().length);
  for (const [link, kind] of [
    ['#word=nardeg:garden&level=w01', 'Swap'],
    ['#word=lanetp:planet&level=w02', 'Insert'],
    ['#word=wodniw:window&level=w03', 'Reverse'],
  ]) {
    await game.open(link);
    await expect(game.button(kind)).toHaveAttribute('aria-pressed', 'true');
    await expect.poll(acting).toBe(1);
    await game.tiles.last().click();
    expect(await acting()).toBe(0);
    await game.tiles.first().click();
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  }
});
