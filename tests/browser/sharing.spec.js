import { expect, test } from './game.js';

test('a replay link plays the solution and records nothing', async ({ game, page }) => {
  await game.open('#word=tenalp:planet');
  await game.type('swap 1 6, reverse 2 5');
  const replay = new URL(await game.shared('Replay')).hash;
  await page.evaluate(() => localStorage.clear());

  await game.open(replay);
  await expect(game.status).toContainText('Replay: 6 letters');
  await game.click('Step');
  await game.expectRow('p e n a l t');
  await game.click('Play');
  await expect(game.status).toContainText('End of the replay');
  expect(await game.stored()).toEqual({});
  await game.click('Try it yourself');
  await expect(game.score).toHaveText('0 moves · Par 1');
});

test('a teacher can share a puzzle with help off', async ({ game, page }) => {
  await game.open('#numbers=3,1,2,4');
  await game.click('Reverse center', 'Share');
  await page.getByLabel('Turn help off').check();
  await expect(page.getByLabel('Text to share')).toHaveValue(
    `${game.url}#numbers=3,1,2,4&help=off`,
  );
});

test('a word that may have anagrams cannot be hidden', async ({ game, page }) => {
  await game.open('#hidden=netsil:5-5-5-5-5-5');
  await expect(page.locator('#goal')).toHaveText('Spell listen');
});

test('Copy copies', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open('#numbers=3,1,2,4');
  await game.click('Share', 'Copy');
  await expect(game.dialog.getByRole('alert')).toHaveText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

for (const [name, buttons] of [
  ['missing', ['Copy']],
  ['refusing', ['Copy', 'Send']],
]) {
  test(`with share and clipboard ${name}, the text is selected instead`, async ({ game, page }) => {
    await page.addInitScript((isMissing) => {
      const refuse = isMissing ? undefined : () => Promise.reject(new Error('no'));
      Object.defineProperty(navigator, 'share', { value: refuse });
      Object.defineProperty(navigator, 'clipboard', { value: refuse && { writeText: refuse } });
    }, name === 'missing');
    await game.open('#numbers=3,1,2,4');
    await game.click('Share');
    for (const button of buttons) {
      await game.click(button);
      await expect(page.getByLabel('Text to share')).toBeFocused();
      await expect(game.dialog.getByRole('alert')).toContainText('selected for you to copy');
      expect(await page.evaluate(() => `${getSelection()}`)).toBe(page.url());
    }
  });
}
