import { expect, test } from './game.js';

test.use({ viewport: { width: 360, height: 640 } });

test('a newcomer plays the first ten levels on a phone', async ({ game, page }) => {
  const names = { A: 'Reverse left end', S: 'Reverse center', D: 'Reverse right end' };
  const solutions = ['A', 'D', 'S', 'SA', 'AD', 'ADAD', 'ADA', 'SAD', 'DASAD', 'SADSAD'];
  await game.open();
  await expect(page.locator('.welcome')).toHaveText(/Reverse Puzzle.*word puzzle/);
  await expect(page.locator('.welcome')).toBeInViewport();
  for (const [index, moves] of solutions.entries()) {
    await expect(game.title).toHaveText(`Level ${index + 1}`);
    for (const part of [game.title, game.button(names.D), game.button('Undo')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator('#ring')).toBeVisible({ visible: index >= 5 });
    await game.click(...[...moves].map((key) => names[key]));
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await game.click('Next level');
  }
  await game.menu();
  await expect(game.button(/^Learn the trick/)).toContainText('Level 11 · Carrying a tile');
  await game.click('Close');
  expect(await game.stats()).toMatchObject({ Wins: '10', Stars: '30 of 132', 'On par': '10' });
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
    await game.click('Play again');
  }
  await game.menu('Levels');
  await expect(game.button('Word level 4, par 2, 3 of 3 stars')).toBeVisible();
});

test('on the ring only center moves tiles, and the text says the same', async ({ game, page }) => {
  const ring = (order) => page.getByRole('img', { name: `clockwise from the top: ${order}.` });
  await game.open('#numbers=4,1,2,5,3');
  await game.click('Ring', 'Reverse left end');
  await expect(ring('4, 1, 2, 5, 3')).toHaveAccessibleName(
    /between 3 and 5, and the row reads anticlockwise/,
  );
  await expect(page.locator('.gap').first()).toHaveAttribute('style', /rotate\(-72deg\)/);
  await game.click('Reverse center');
  await game.reload();
  await expect(ring('4, 1, 2, 3, 5')).toBeVisible();
  await game.menu();
  await page.getByRole('link', { name: 'Why it works' }).click();
  await page.getByRole('link', { name: 'Try it on level 6' }).click();
  await expect(game.title).toHaveText('Level 6');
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
