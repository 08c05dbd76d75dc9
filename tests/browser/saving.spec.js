import { boardOf, expect, SAMPLE_BACKUP, test } from './game.js';

const SAVE = 'reverse-puzzle:game:numbers=4,1,2,5,3';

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
  await game.click('New puzzle', /^5 tiles/, 'Redo');
  await game.expectRow('1 2 5 4 3');
});

test('wins in two tabs both count', async ({ game }) => {
  await game.open('#numbers=2,1,3');
  const other = await game.secondTab('#word=tac:cat');
  await game.stats();
  await other.type('swap 1 3');
  await game.type('a');
  await expect.poll(async () => (await game.stats()).Wins).toBe('2');
  await game.click('Undo', 'Redo');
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
  const listed = async () => {
    await game.click('New puzzle');
    await expect(game.dialog).toBeVisible();
    const details = await game.dialog.locator('#unfinished-games small').allTextContents();
    await game.click('Close');
    return details;
  };
  await expect.poll(listed).toEqual(['4 5 2 1 3 · 1 move']);
  await other.click('Reverse left end');
  await expect.poll(listed).toEqual(['1 2 5 4 3 · 2 moves']);
  await other.followHints();
  await expect.poll(listed).toEqual([]);
});

test('a won game is cleared away after a day, but not its result or an unfinished game', async ({
  game,
  page,
}) => {
  const saves = async () => Object.keys(await game.stored()).filter((key) => /:game:/.test(key));
  await page.clock.setFixedTime('2027-03-01T12:00Z');
  await game.open('#numbers=4,1,2,5,3');
  await game.type('s');
  await game.open('#numbers=2,1,3');
  await game.type('a');
  await page.clock.setFixedTime('2027-03-02T11:00Z');
  await game.open('#word=tac:cat');
  await game.type('swap 1 3');
  await page.clock.setFixedTime('2027-03-02T13:00Z');
  await game.open('#numbers=3,1,2');
  await expect.poll(saves).not.toContain('reverse-puzzle:game:numbers=2,1,3');
  expect(await game.stats()).toMatchObject({ Wins: '2' });
  expect((await saves()).sort()).toEqual([SAVE, 'reverse-puzzle:game:word=tac:cat']);
});

test('a backup misses nothing when storage changes while it is being listed', async ({
  game,
  page,
}) => {
  await game.open();
  await game.import(SAMPLE_BACKUP);
  await page.addInitScript(() => {
    const neighbours = Array.from({ length: 2000 }, (_, index) => `another-site:${index}`);
    for (const name of neighbours) localStorage.setItem(name, '');
    const { key } = Storage.prototype;
    Storage.prototype.key = function (index) {
      if (index === 150) for (const name of neighbours) this.removeItem(name);
      return key.call(this, index);
    };
  });
  await page.reload();
  expect((await game.export()).split('\n').sort()).toEqual(SAMPLE_BACKUP.split('\n').sort());
  expect(await page.evaluate(() => localStorage.length)).toBeLessThan(100);
});

const BREAKAGES = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('no', 'SecurityError');
      },
    }),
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
    expect(await game.export()).toContain('level:n01');
  });
}

test('a save that was cut short is set aside, and the rest is kept', async ({ game, page }) => {
  await game.open();
  await game.click('Reverse left end');
  await game.open('#numbers=4,1,2,5,3');
  await game.type('sas');
  const cut = (await game.stored())[SAVE].slice(0, -12);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), {
    [SAVE]: cut,
    'reverse-puzzle:settings': '{"ver',
  });
  await game.reload();
  await expect(game.notices).toContainText('set aside');
  await game.type('d');
  expect(Object.values(await game.stored())).toEqual(expect.arrayContaining([cut, '{"ver']));
  expect(await game.stats()).toMatchObject({ Wins: '1' });
});

test('data from a newer version is never overwritten', async ({ game, page }) => {
  const newer = {
    [SAVE]: 'game 2 anything',
    'reverse-puzzle:win:x': 'win 2 anything',
    'reverse-puzzle:settings': '{"version":2}',
  };
  await page.goto(`${game.url}why.html`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), newer);
  await game.open('#numbers=4,1,2,5,3');
  await expect(game.notices).toContainText('newer version');
  await game.click('Dismiss', 'Reverse center', 'Ring view');
  await game.import(SAMPLE_BACKUP);
  expect(await game.stored()).toMatchObject(newer);
});

test('the version 1 sample imports whole, even as UTF-16', async ({ game }) => {
  await game.open(boardOf(7));
  expect(await game.import(Buffer.from(`\ufeff${SAMPLE_BACKUP}`, 'utf16le'))).toBe(
    'Added 6 results and 2 games.',
  );
  expect((await game.export()).split('\n').sort()).toEqual(SAMPLE_BACKUP.split('\n').sort());
  await game.click('New puzzle', /^5 tiles/);
  await game.expectRow('1 2 5 4 3');
});

test('version 1 storage opens whole', async ({ game, page }) => {
  const lines = SAMPLE_BACKUP.split('\n');
  await page.goto(`${game.url}why.html`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), {
    'reverse-puzzle:settings':
      '{"version":1,"shortcuts":false,"ring":true,"size":9,"length":6,"difficulty":"hard","hidden":false,"last":"numbers=4,1,2,5,3"}',
    'reverse-puzzle:win:4815162342-1-unaided': lines[1],
    [SAVE]: lines[7],
  });
  await game.open();
  await game.expectRow('1 2 5 4 3');
  await expect(page.locator('#ring')).toBeVisible();
  expect(await game.stats()).toMatchObject({ Wins: '1', Stars: '3 of 108' });
});

test('a wrong, damaged, newer or huge backup is refused and changes nothing', async ({ game }) => {
  await game.open();
  const before = await game.stored();
  for (const [file, reason] of [
    ['{"score": 2048}', 'not a Reverse Puzzle backup'],
    [SAMPLE_BACKUP.replace('word:20', 'word:21'), 'damaged at line 7'],
    [SAMPLE_BACKUP.replace('end 8', ''), 'cut short'],
    [SAMPLE_BACKUP.replace('backup 1', 'backup 2'), 'newer version'],
    ['x'.repeat((10 << 20) + 1), '10 MB'],
  ]) {
    expect(await game.import(file)).toContain(reason);
  }
  expect(await game.stored()).toEqual(before);
  expect(await game.stats()).toMatchObject({ Wins: '0' });
});
