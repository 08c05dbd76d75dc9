import { entry } from '../../scripts/lib/sample-history.js';
import { expect, LONG_WORD, test } from './game.js';

test('a reload, a reopened link, Back and Continue all resume with undo intact', async ({
  game,
  page,
}) => {
  await game.open('#numbers=4,1,2,5,3');
  await game.click('Reverse center', 'Reverse left end');
  await game.open();
  await game.expectRow('1 2 5 4 3');
  await page.evaluate(() => (location.hash = 'word=tac:cat'));
  await game.expectRow('t a c');
  await page.goBack();
  await game.click('Undo');
  await game.open('#word=tac:cat');
  await game.menu('History', /^5 tiles/, 'Redo');
  await game.expectRow('1 2 5 4 3');
});

test('wins in two tabs both count', async ({ game }) => {
  await game.open('#numbers=2,1,3');
  const other = await game.secondTab('#word=tac:cat');
  await game.stats();
  await other.type('swap 1 3');
  await game.type('a');
  await expect.poll(async () => (await game.stats()).Wins).toBe('2');
  await game.reload();
  expect(await other.stats()).toMatchObject({ Wins: '2' });
});

test('two tabs on one puzzle play one game', async ({ game }) => {
  await game.open('#numbers=4,1,2,5,3');
  const other = await game.secondTab('#numbers=4,1,2,5,3');
  await game.click('Reverse center');
  await other.expectRow('4 5 2 1 3');
  await other.click('Reverse left end');
  await game.expectRow('1 2 5 4 3');
});

test('the list of unfinished games follows play in another tab', async ({ game }) => {
  const other = await game.secondTab('#numbers=4,1,2,5,3');
  await other.click('Reverse center');
  await game.open('#word=tac:cat');
  const listed = () => game.history('Unfinished');
  await expect.poll(listed).toEqual(['5 tiles Unfinished after 1 move']);
  await other.click('Reverse left end');
  await expect.poll(listed).toEqual(['5 tiles Unfinished after 2 moves']);
  await other.followHints();
  await expect.poll(listed).toEqual([]);
});

test('a move survives closing the tab at once', async ({ game }) => {
  const other = await game.secondTab('#numbers=4,1,2,5,3');
  await other.button('Reverse center').evaluate((button) => button.click());
  await other.page.close();
  await game.open('#numbers=4,1,2,5,3');
  await game.expectRow('4 5 2 1 3');
});

test('a won game is there after Back and in the history, to review, share and play again', async ({
  game,
  page,
}) => {
  await game.open('#numbers=3,1,5,4,2');
  await game.click('Reverse left end', 'Restart');
  await game.type('sad');
  await game.click('Another puzzle');
  await game.expectMoves(0);
  await page.goBack();
  await game.expectWin(3);
  await game.click('Play again', 'Reverse left end');

  await page.clock.setFixedTime(Date.now() + 30 * 86400000);
  await game.open('#word=tac:cat');
  expect(await game.history()).toEqual([
    '5 tiles Unfinished after 1 move',
    '5 tiles Won in 3 moves, par 3, 1 undone',
  ]);
  expect(Object.keys(await game.stored())).toEqual(['reverse-puzzle:settings']);
  await game.menu('History', /^5 tiles Won/);
  expect(await game.shared('Replay')).toContain('&moves=SAD');
  await game.more('Review');
  await expect(game.dialog).toContainText('Every move was a best one');

  await game.click('Close');
  await game.menu('History');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    game.click('Export as CSV'),
  ]);
  const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(csv).toMatch(/,numbers 5,3 1 5 4 2,won,3,3,yes,no,1,no,,SAD\n/);
});

test('best found never exceeds a win, after a reload too', async ({ game, page }) => {
  test.slow();
  await game.open(LONG_WORD);
  await game.click('Stop search');
  const moves = await game.followHints();
  await game.reload();
  await expect(page.locator('#verdict')).toContainText('The best found is');
  expect(Number(/\d+/.exec(await page.locator('#verdict').textContent()))).toBeLessThanOrEqual(
    moves,
  );
});

test('the totals add up, with wins whose par is not proved', async ({ game }) => {
  await game.open(LONG_WORD);
  const [row, goal] = LONG_WORD.slice('#word='.length)
    .split(':')
    .map((word) => [...word]);
  const swaps = goal.map((letter, index) => {
    const from = row.indexOf(letter);
    [row[index], row[from]] = [row[from], row[index]];
    return `swap ${index + 1} ${from + 1}`;
  });
  await game.type(swaps.join());
  await game.open('#numbers=3,2,1,4&level=n01');
  await game.type('a');
  expect(await game.stats()).toMatchObject({ Wins: '2', 'On par': '1', 'Par not proved': '1' });
});

const BREAKAGES = {
  blocked: () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('no', 'SecurityError');
        },
      });
    }
  },
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    }),
};

for (const [name, breakStorage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name}, the game plays, says so and can still export`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await game.open();
    await expect(game.notices).toContainText('blocked or full');
    await game.click('Dismiss', 'Reverse left end');
    expect(await game.export()).toContain('level=n01 A ');
  });
}

test('a frame that is denied storage plays a homework, and says that it keeps nothing', async ({
  game,
  page,
}) => {
  await page.addInitScript(BREAKAGES.blocked);
  await beforeHistoryWorker(
    game,
    `IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); };`,
  );
  await game.open('#homework=1:n7p7::::20270108&embed');
  await expect(game.notices).toHaveText('Your moves are not saved here.');
  await game.click('Reverse center', 'Hand in');
  await expect(game.dialog.getByLabel('Your link to hand in')).toHaveValue(/::S:20270108$/);
});

function beforeHistoryWorker({ page }, script) {
  return page.context().route('**/history-worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}

test('connections that die with no event are opened again, and nothing is lost', async ({
  game,
  page,
}) => {
  // A connection that is closed by script gets no event either, and throws the same error.
  const watch = `{
    const { transaction } = IDBDatabase.prototype;
    self.connections = new Set();
    IDBDatabase.prototype.transaction = function (...given) {
      self.connections.add(this);
      return transaction.apply(this, given);
    };
  }`;
  await page.addInitScript(watch);
  await beforeHistoryWorker(game, watch);
  await game.open('#numbers=4,1,2,5,3');
  await game.type('s');
  await page.evaluate(() => (location.hash = 'word=tac:cat'));
  await game.expectRow('t a c');
  await game.stats();
  const worker = page.workers().find((each) => each.url().includes('history'));
  for (const holder of [page, worker]) {
    const closed = await holder.evaluate(() => [...self.connections].map((one) => one.close()));
    expect(closed.length).toBeGreaterThan(0);
  }

  await page.evaluate(() => (location.hash = 'numbers=4,1,2,5,3'));
  await game.expectRow('4 5 2 1 3');
  await game.type('a');
  expect(await game.history()).toEqual(['5 tiles Unfinished after 2 moves']);
  expect(Object.keys(await game.stored())).toEqual(['reverse-puzzle:settings']);
  await expect(game.notices).toBeEmpty();
});

test('a database that never answers is told of, and what there is can be exported', async ({
  game,
  page,
}) => {
  test.slow();
  game.waitsUntilIdle = false;
  await beforeHistoryWorker(
    game,
    `const { addEventListener: listen } = IDBOpenDBRequest.prototype;
    IDBOpenDBRequest.prototype.addEventListener = function (...given) {
      if (self.isMended) listen.apply(this, given);
    };`,
  );
  await game.open('#numbers=4,1,2,5,3');
  await game.type('s');
  await expect(game.notices).toContainText('not answering', { timeout: 20000 });
  await expect(game.notices.getByRole('button', { name: 'Export' })).toBeVisible();
  await game.click('Dismiss');
  expect(await game.export()).toContain('numbers=4,1,2,5,3 S ');
  expect(Object.keys(await game.stored())).toHaveLength(2);

  const worker = page.workers().find((each) => each.url().includes('history'));
  await worker.evaluate(() => (self.isMended = true));
  const keys = async () => (await game.stats(), Object.keys(await game.stored()));
  await expect.poll(keys, { timeout: 20000 }).toEqual(['reverse-puzzle:settings']);
});

test.describe('in Firefox', () => {
  test.use({ userAgent: 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' });

  test('lasting storage is asked for at the fifth win, by a button beside the reason', async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => (window.wasAsked = true);
    });
    const won = (id) => entry(`attempt 1 ${id} 1798210000000 355 - - 1 numbers=2,1,3 A`);
    await game.preload(
      Object.fromEntries([1, 2, 3].map((id) => [`reverse-puzzle:playing:${id}`, won(id)])),
    );
    await game.open('#numbers=3,1,2,4');
    await game.type('sa');
    expect(await game.stats()).toMatchObject({ Wins: '4' });
    await expect(game.notices).toBeEmpty();
    await game.click('Play again');
    await game.expectMoves(0);
    await game.type('sa');
    await expect(game.notices).toContainText('Firefox may erase');
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await game.click('Keep my progress');
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  });
});

test('after a win, lasting storage is asked for, and Safari’s player is told how to keep progress', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    if (!navigator.storage) return;
    navigator.storage.persist = async () => ((window.wasAsked = true), false);
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
  });
  // This win comes even before the download that asks.
  const held = [];
  game.waitsUntilIdle = false;
  await page.route('**/extras-*.js', (route) => held.push(route));
  await game.open('#numbers=3,1,2,4');
  await game.type('sa');
  await game.expectRow('1 2 3 4');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(game.notices).toContainText('Safari may erase');
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await game.click('How');
  await expect(game.dialog).toContainText('export here first and import there');
});
