import { copiedText, expect, test } from './game.js';

test('a replay link plays the solution and is no game of the watcher’s', async ({ game, page }) => {
  await game.open('#word=tenalp:planet');
  await game.type('swap 1 6, reverse 2 5');
  const replay = new URL(await game.shared('Replay')).hash;
  await page.goto('about:blank');
  await game.clearStorage();

  await game.open(replay);
  await expect(game.status).toContainText('Replay: 6 letters');
  await expect(game.lesson).toContainText('Solved in 2 moves, without help.');
  await game.click('Step');
  await game.expectRow('p e n a l t');
  await game.click('Play');
  await expect(game.status).toContainText('End of the replay');
  expect(await game.history()).toEqual([]);
  await game.click('Try it yourself');
  await expect(game.score).toHaveText('0 moves · Par 1 · Helped');
});

test('a teacher can share a puzzle with help off', async ({ game, page }) => {
  await game.open('#numbers=3,1,2,4');
  await game.click('Reverse center');
  await game.openShare();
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
  await game.openShare();
  await game.click('Copy');
  await expect(game.dialog.getByRole('alert')).toContainText('Copied.');
  expect(await copiedText(page)).toBe(page.url());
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
    await game.openShare();
    for (const button of buttons) {
      await game.click(button);
      await expect(page.getByLabel('Text to share')).toBeFocused();
      await expect(game.dialog.getByRole('alert')).toContainText('selected for you to copy');
      expect(await page.evaluate(() => `${getSelection()}`)).toBe(page.url());
    }
  });
}

test('closing the system’s share sheet says nothing', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => (
      (window.wasAsked = true),
      Promise.reject(new DOMException('', 'AbortError'))
    );
  });
  await game.open('#numbers=3,1,2,4');
  await game.openShare();
  await game.click('Send');
  await page.waitForFunction(() => window.wasAsked);
  await expect(game.dialog.getByRole('alert')).toBeEmpty();
});

test('one tap sends a short line, and the friend plays against its count', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime(new Date(2026, 0, 5, 12));
  const daily = '#numbers=4,3,1,2,5&daily=1';
  await game.open(daily);
  await game.type('ss');
  await game.putInOrder();
  const moves = Number(/You solved it in (\d+)/.exec(await game.status.textContent())[1]);
  await expect(page.locator('#win .primary')).toHaveText('Try again');
  await game.more('Challenge a friend');
  await expect(game.status).toContainText('Copied');
  const [line, squares, link] = (await copiedText(page)).split('\n');
  expect(line).toBe(`Reverse Puzzle, Daily numbers 1: ${moves} moves. Par 5.`);
  expect(squares).toMatch(/^🟨[🟩🟨]+$/u);
  expect(link).toBe(`${game.url}${daily}&beat=${moves}`);

  await page.goto('about:blank');
  await game.clearStorage();
  await game.open(new URL(link).hash);
  await game.click('Reverse center', 'Undo');
  await game.reload();
  await expect(game.score).toHaveText(`0 moves · Par 5 · Friend ${moves}`);
  await game.followHints();
  await expect(page.locator('#verdict')).toContainText(`You beat your friend by ${moves - 5}.`);
  expect(await game.shared('Result')).toMatch(/5 moves, with help. Par 5.\n⬜🟩+\n.*&beat=5$/u);
});

test('a replay says whether it had help, and only if its link knows', async ({ game }) => {
  await game.open('#numbers=3,1,2,4');
  await game.followHints();
  const replay = new URL(await game.shared('Replay')).hash;
  await game.open(`${replay}&help=off`);
  await expect(game.score).toHaveText('Move 0 of 2 · Par 2 · Helped');
  await game.open('#numbers=3,1,2,4&help=off&moves=SA');
  await expect(game.score).toHaveText('Move 0 of 2 · Par 2');
  await expect(game.lesson).toContainText('Solved in 2 moves. Watch');
  await game.open('#numbers=3,1,2,4&moves=SS');
  await expect(game.lesson).toContainText('Not solved after 2 moves.');
});

test('a replay is shared whole while it is watched, and an article leads back to it', async ({
  game,
  page,
}) => {
  await game.open('#numbers=4,1,2,5,3');
  await game.open('#numbers=3,1,2,4&moves=ASAS');
  await game.click('Step');
  expect(await game.shared('Replay')).toBe(`${game.url}#numbers=3,1,2,4&moves=ASAS`);
  await game.menu();
  // On a slow connection the article's own script comes long after its text.
  await page.route('**/accessibility-*.js', () => undefined);
  await page.getByRole('link', { name: 'Accessibility' }).click({ noWaitAfter: true });
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(game.title).toHaveText('Replay: 4 tiles');
});

test('Back closes a sheet and keeps the game, and a closed sheet costs no extra Back', async ({
  game,
  page,
}) => {
  await game.open('#word=tac:cat');
  await page.goto(`${game.url}#numbers=3,1,2,4`);
  await game.expectRow('3 1 2 4');
  await game.openShare();
  await expect(game.dialog).toBeVisible();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.expectRow('3 1 2 4');
  await game.menu('Close');
  await page.goBack();
  await game.expectRow('t a c');
});

test('links open as mail and chat leave them', async ({ game, site }) => {
  for (const ending of ['&help=off.', '&help=off)', '&help=off%20', '&amp;help=off']) {
    await game.open(`#numbers=3,1,2,4${ending}`);
    await expect(game.score).toContainText('No help');
    await game.page.goto('about:blank');
    await game.clearStorage();
  }
  for (const link of [
    '#numbers=3,1,5,4,2.',
    '?numbers=3,1,5,4,2',
    '%23numbers=3,1,5,4,2',
    '?numbers=3,1,5,4,2#_=_',
  ]) {
    await game.open('#word=tac:cat');
    await game.open(link);
    await game.expectRow('3 1 5 4 2');
    expect(game.page.url()).toBe(`${game.url}#numbers=3,1,5,4,2`);
  }
  await game.open('%23numbers=3%2C1%2C2%2C4%26help%3Doff');
  await expect(game.score).toHaveText('0 moves · Par 2 · No help');
  expect(site.missing.splice(0)).toContain('/a/b/%23numbers=3,1,5,4,2');
  await game.open('#numbers=3,1,2,4&help=of');
  await expect(game.notices).toContainText('help=off');

  await game.menu('Free play');
  await game.page.getByLabel('Your own board').fill(`${game.url}#word=tenalp:planet`);
  await game.click('Play it');
  await game.expectRow('t e n a l p');
});

test('a pupil’s win offers its replay link', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open('#numbers=3,1,2,4&help=off');
  await game.type('sa');
  await game.click('Copy replay link');
  await expect(game.button(/^Copied/)).toBeVisible();
  expect(await copiedText(page)).toBe(`${game.url}#numbers=3,1,2,4&help=off&moves=SA&helped=no`);
});

test('an embedded game stands alone and fits its frame, with storage blocked too', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('no', 'SecurityError');
        },
      });
    }
  });
  await page.goto(`${game.url}licences.txt`);
  await page.setContent(
    `<iframe width="400" height="480" src="${game.url}#numbers=3,1,5,4,2&embed"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  const overflow = () =>
    frame.locator('html').evaluate((root) => root.scrollHeight - root.clientHeight);
  await expect(frame.locator('#score')).toContainText('Par 3');
  await expect(frame.getByRole('button', { name: 'Menu' })).toHaveCount(0);
  expect(await overflow()).toBe(0);
  for (const name of ['center', 'left end', 'right end']) {
    await frame.getByRole('button', { name: `Reverse ${name}`, exact: true }).click();
  }
  await expect(frame.getByRole('status')).toContainText('You solved it in 3 moves.');
  await expect(frame.locator('#notices')).toHaveText('Your moves are not saved here.');
  expect(await overflow()).toBe(0);
});
