import { boardOf, expect, test } from './game.js';

test('numbers are won by mouse, on tiles and on buttons', async ({ game }) => {
  await game.open('#numbers=4,1,2,5,3');
  await game.tiles.nth(2).click();
  await game.expectRow('4 5 2 1 3');
  await game.tiles.first().click();
  await game.click('Reverse center');
  await game.tiles.last().click();
  await game.expectRow('1 3 2 5 4');
  await game.click('Reverse center', 'Reverse right end', 'Reverse center');
  await game.expectWin(7);
  await expect(game.page.locator('#verdict')).toHaveText('2 over par 5.');
});

test('a word is won by mouse, with a preview before the second tile', async ({ game, page }) => {
  await game.open('#word=tenalp:planet');
  await game.click('Insert');
  await game.tiles.nth(5).click();
  await game.tiles.nth(0).hover();
  await expect(page.locator('.position')).toHaveText([...'ptenal']);
  await game.tiles.nth(0).click();
  await expect(game.tiles.first()).toHaveAccessibleName('p, position 1, in place');
  for (const [kind, ...tiles] of [
    ['Swap', 3, 3],
    ['Swap', 1, 5],
    ['Reverse', 4, 2],
  ]) {
    await game.click(kind);
    for (const tile of tiles) await game.tiles.nth(tile).click();
  }
  await game.expectWin(3);
});

test('numbers are won by keyboard, and focus is never lost', async ({ game, page }) => {
  await game.open('#numbers=3,1,2,4');
  await game.tiles.first().focus();
  for (const key of ['Enter', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(game.tiles.nth(1)).toBeFocused();
  await expect(game.status).toHaveText('Reverse center: 2, 3, 1, 4.');
  await game.button('Reverse left end').focus();
  await page.keyboard.type('aS');
  await game.expectWin(4);
  await expect(game.button('Try again')).toBeFocused();
  await page.keyboard.press('Enter');
  await game.expectMoves(0);
  await expect(page.locator('#ring :focus')).toHaveCount(1);
});

test('a word is won by keyboard and by typed commands', async ({ game, page }) => {
  await game.open('#word=tenalp:planet');
  await game.tiles.first().focus();
  for (const key of ['r', 'Enter', 'Escape', 's', 'Enter', 'End', 'Enter'])
    await page.keyboard.press(key);
  await expect(game.status).toHaveText('Swap 1 6: p, e, n, a, l, t. In place: 1, 6.');
  await game.type('swap 2 9');
  await expect(game.status).toContainText('from 1 to 6');
  await expect(page.getByLabel('Type a move')).toHaveValue('swap 2 9');
  await game.type(' Read ');
  await expect(game.status).toContainText('p, e, n, a, l, t. In place: 1, 6. Spell planet.');
  await game.type('multipleSwap(5, 2)');
  await game.expectWin(2);
});

test('undo and redo move the count', async ({ game }) => {
  await game.open('#numbers=4,1,2,5,3');
  await game.click('Reverse center', 'Reverse left end', 'Undo');
  await game.expectMoves(1);
  await game.click('Redo');
  await game.expectRow('1 2 5 4 3');
  await expect(game.button('Redo')).toBeFocused();
  await expect(game.button('Redo')).toBeDisabled();
});

test('each button spans exactly its tiles, previews them and animates them', async ({
  game,
  page,
}) => {
  await game.open(boardOf(8));
  await game.click('Ring');
  const box = (locator) => locator.boundingBox();
  for (const [name, first, last] of [
    ['left end', 0, 6],
    ['center', 1, 6],
    ['right end', 1, 7],
  ]) {
    const [button, from, to] = await Promise.all(
      [
        game.button(`Reverse ${name}`),
        ...[first, last].map((i) => page.locator('.face').nth(i)),
      ].map(box),
    );
    expect(button.x).toBeCloseTo(from.x, 0);
    expect(button.x + button.width).toBeCloseTo(to.x + to.width, 0);
    await game.button(`Reverse ${name}`).hover();
    await expect(page.locator('.previewed')).toHaveCount(last - first + 1);
  }
  expect(await origins(game, 'Reverse center')).toEqual([0, 6, 5, 4, 3, 2, 1, 7]);
});

/** Presses a button, and gives the position from which each face sets off. */
function origins(game, name) {
  return game.button(name).evaluate((button) => {
    for (const animation of document.getAnimations()) animation.finish();
    const faces = [...document.querySelectorAll('.face')];
    const middles = () =>
      faces
        .map((face) => face.getBoundingClientRect())
        .map(({ x, y, width }) => [x + width / 2, y]);
    const places = middles();
    button.click();
    return middles().map(([x, y]) =>
      places.findIndex((place) => Math.hypot(place[0] - x, place[1] - y) < 2),
    );
  });
}

test('a repeated move flies from the right place after a resize or a new puzzle', async ({
  game,
  page,
}) => {
  const origin = async () => (await origins(game, 'Reverse left end'))[0];
  await game.open(boardOf(8));
  await game.click('Ring');
  expect([await origin(), await origin()]).toEqual([6, 6]);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator('.board')).toHaveCSS('--tile', '44.75px');
  expect(await origin()).toBe(6);
  for (const size of [7, 30]) {
    await page.goto(game.url + boardOf(size));
    await expect(game.tiles).toHaveCount(size);
    expect(await origin()).toBe(size - 2);
  }
});

test('a tap in the midst of a turn plays the move of the place that it lands on', async ({
  game,
  page,
}) => {
  await game.open(boardOf(8));
  const { x, y, height } = await game.tiles.first().boundingBox();
  await game.button('Reverse left end').evaluate((button) => {
    button.click();
    for (const animation of document.getAnimations()) animation.pause();
  });
  await page.mouse.click(x + 10, y + height - 10);
  await expect(game.status).toHaveText('Reverse left end: 2, 3, 1, 4, 5, 6, 7, 8.');
});

test('moves shift nothing on the page', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open(boardOf(30));
  await expect(game.score).toContainText('Par');
  await game.click(
    'Reverse left end',
    'Reverse right end',
    'Undo',
    'Undo',
    'Redo',
    'Reverse center',
  );
  const shifts = await page.evaluate(async () => {
    await Promise.all(document.getAnimations().map((animation) => animation.finished));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map((shift) => shift.value);
  });
  expect(shifts).toEqual([]);
});

test('at 320 px twelve tiles fit one row, and thirty wrap without shrinking', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(boardOf(8));
  await game.click('Ring');
  for (const [size, rows] of [
    [3, 1],
    [12, 1],
    [13, 2],
    [30, 4],
  ]) {
    await game.open(boardOf(size));
    const boxes = await game.tiles.evaluateAll((tiles) =>
      tiles.map((tile) => tile.getBoundingClientRect().toJSON()),
    );
    expect(new Set(boxes.map((box) => box.y)).size).toBe(rows);
    expect(Math.min(...boxes.map((box) => box.width))).toBeGreaterThanOrEqual(24);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test('free play deals any size and difficulty, and can hide the word', async ({ game, page }) => {
  await game.open();
  await game.menu('Free play');
  await page.getByRole('combobox', { name: 'Tiles' }).selectOption('30');
  await page.getByRole('radio', { name: 'Easy' }).check();
  await game.click('Deal');
  await expect(game.tiles).toHaveCount(30);
  await expect(game.score).toHaveText(/Par (9\d|1[0-4]\d)$/);

  await game.menu('Free play');
  await page.getByRole('radio', { name: 'Word' }).check();
  await page.getByRole('combobox', { name: 'Letters' }).selectOption('9');
  await page.getByLabel('Hide the word').check();
  await game.click('Deal');
  await expect(game.tiles).toHaveCount(9);
  await expect(page.locator('#goal')).toContainText('hidden word');
});

test('a hidden word is in no label, title or link until it is revealed', async ({ game, page }) => {
  await game.open('#hidden=omliinl:1-2-6-4-5-3-5');
  await game.type('read');
  await expect(game.status).toContainText('In place: 3, 5.');
  const link = await game.shared('Puzzle');
  expect([await page.content(), page.url(), link].join()).not.toContain('million');
  await game.more('Reveal word');
  await expect(page.locator('#goal')).toHaveText('Spell million');
  await expect(game.score).toContainText('Helped');
  expect(page.url()).not.toContain('million');
});

test('a player’s own puzzle may be in any script, and stays text', async ({ game, page }) => {
  const enter = async (text) => {
    await page.getByLabel('Your own board or word').fill(text);
    await game.click('Play it');
  };
  await game.open();
  await game.menu('Free play');
  await enter('2 1 3 4 5 6');
  await expect(game.dialog.getByRole('alert')).toContainText('parity');
  await enter('>b/<ih>b<:<b>hi</b>');
  await expect(page.locator('#goal')).toHaveText('Spell <b>hi</b>');
  await game.followHints();
  await game.reload();
  await game.expectRow('< b > h i < / b >');
  await expect(page.locator('#goal b, #tiles b, #status b b')).toHaveCount(0);

  await game.menu('Free play');
  await enter('👨‍👩‍👧‍👦e\u0301மு:முé👨‍👩‍👧‍👦');
  await game.expectRow('👨‍👩‍👧‍👦 é மு');

  await game.menu('Free play');
  await enter('םולש:שלום');
  await expect(game.tiles).toHaveCount(4);
  expect((await game.tiles.first().boundingBox()).x).toBeGreaterThan(
    (await game.tiles.last().boundingBox()).x,
  );
});

test('the content security policy blocks inline script', async ({ page, site }) => {
  await page.goto(site.url);
  const hasRun = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }),
    );
    return window.hasRun;
  });
  expect(hasRun).toBeUndefined();
});

for (const [link, cause] of [
  ['#numbers=2,1,3,4,5,6', 'parity'],
  [boardOf(31), '3 to 30'],
  ['#word=abc:abd', 'same letters'],
  ['#nonsense', 'names no puzzle'],
  [`#numbers=2,1,3&moves=${'A'.repeat(70000)}`, '64 KB'],
]) {
  test(`a bad link says "${cause}" and offers a game`, async ({ game }) => {
    await game.open(link);
    await expect(game.notices).toContainText(cause);
    await game.click('Dismiss', 'Reverse left end');
    await game.expectWin(1);
  });
}

test('wasm that fails to load gets a message and a way on', async ({ game, page }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(`${game.url}#numbers=3,1,2,4`);
  await expect(page.getByText('The game could not load')).toBeVisible();
  await page.unroute('**/*.wasm');
  await page.getByRole('link', { name: 'Try again' }).click();
  await game.expectRow('3 1 2 4');
});

test('without the solver the game plays on, and recovers when it is back', async ({
  game,
  context,
}) => {
  await context.route('**/solver_bg*', (route) => route.abort());
  await game.open('#word=tac:cat');
  await game.type('swap 1 3');
  await expect(game.page.locator('#verdict')).toContainText('the solver has not answered');
  await game.open('#word=tenalp:planet');
  await game.click('Hint');
  await expect(game.status).toContainText('solver could not load');
  await expect(game.score).not.toContainText('Helped');
  await context.unroute('**/solver_bg*');
  expect(await game.followHints()).toBe(1);
});

test('without the solver, Help and Levels open, a deal shows its wait, and a dismissed one is dropped', async ({
  game,
  page,
  context,
}) => {
  game.waitsUntilIdle = false;
  const modules = /(solver|dealer)_bg/;
  await context.route(modules, () => undefined);
  await game.open();
  await game.click('Help');
  await expect(game.dialog).toContainText('Scoring');
  await game.click('Close');
  await game.menu('Free play', 'Deal');
  await expect(game.dialog.getByRole('alert')).toHaveText('Getting the puzzle…');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.click('Close');
  await game.menu('Levels', /^Word level 9, par 3, 0 of 3/);
  await expect(game.title).toHaveText('Word level 9');

  await context.unroute(modules);
  expect((await game.hint()).toGo).toBe(3);
  await expect(game.title).toHaveText('Word level 9');
});

test('an old browser is told that it is old', async ({ game, page }) => {
  await page.addInitScript(() => {
    delete window.structuredClone;
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError('no'));
  });
  await page.goto(game.url);
  await expect(page.locator('#loading')).toContainText('too old. The game needs Safari 16.4');
});

test('without Intl.Segmenter, a word in another script still plays', async ({ game, page }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await game.open(`#word=${encodeURIComponent('👨‍👩‍👧‍👦e\u0301மு:முé👨‍👩‍👧‍👦')}`);
  await game.expectRow('👨‍👩‍👧‍👦 é மு');
});
