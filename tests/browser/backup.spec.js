// Backups between devices, and the upgrade from version 1.

import { readFileSync, writeFileSync } from 'node:fs';
import { entry, tenYearsOfPlay } from '../../scripts/lib/sample-history.js';
import { boardOf, expect, Game, SAMPLE_BACKUP, test } from './game.js';

const RELEASED = JSON.parse(
  readFileSync(new URL('../data/local-storage-v1.json', import.meta.url)),
);
const SAVE = 'reverse-puzzle:game:numbers=4,1,2,5,3';
const BOARD = '#numbers=4,1,2,5,3';

const backupOf = (entries) =>
  `reverse-puzzle-backup 2\n${entries.join('\n')}\nend ${entries.length}\n`;

async function otherDevice(game) {
  const context = await game.page.context().browser().newContext({ serviceWorkers: 'block' });
  return new Game(await context.newPage(), game.url);
}

test('a longer save replaces a shorter one, and diverging saves both stay', async ({ game }) => {
  test.slow();
  const other = await otherDevice(game);
  await other.open(BOARD);
  await other.type('ad');
  await game.open(BOARD);
  expect(await game.import(await other.export())).toBe('Added 1 unfinished game.');
  await game.expectMoves(2);
  await game.type('adadadadada');
  await other.type('s');
  await game.import(await other.export());
  await game.expectMoves(13);
  await game.open(BOARD);
  await game.expectMoves(13);
  await other.import(await game.export());
  for (const device of [game, other]) {
    expect((await device.history()).sort()).toEqual([
      '5 tiles Unfinished after 13 moves',
      '5 tiles Unfinished after 3 moves',
    ]);
  }
});

test('an imported daily survives beside one that was only tried, and keeps its day', async ({
  game,
  page,
}) => {
  const daily = 'numbers=4,3,1,2,5&daily=1';
  await page.clock.setFixedTime(new Date(2026, 0, 6, 12));
  await game.open();
  await game.open(`#${daily}`);
  await game.click('Reverse left end', 'Undo');
  const imported = entry(
    `attempt 1 77 1767600000000 1 - - - ${daily} ${'A,D,'.repeat(6).slice(0, -1)}`,
  );
  expect(await game.import(backupOf([imported]))).toBe('Added 1 unfinished game.');
  await game.expectMoves(12);
  await game.followHints();
  expect(await game.stats()).toMatchObject({ Streak: '1' });

  await game.import(backupOf([entry(`attempt 1 78 1867600000000 1 - - - ${daily} S,A`)]));
  await game.open(`#${daily}`);
  // The win missed par, so the imported game is a second try, and the first stays in view.
  await game.expectMoves(2);
  await expect(page.getByRole('list', { name: 'Your tries' })).toContainText('Try 1');
  expect(await game.stats()).toMatchObject({ Wins: '1', Streak: '1' });
});

test('importing the win of a game that is unfinished here wins it', async ({ game }) => {
  await game.open('#numbers=3,1,2,4');
  await game.type('s');
  const other = await otherDevice(game);
  await other.open('#numbers=3,1,2,4');
  await other.import(await game.export());
  await other.type('a');
  expect(await game.import(await other.export())).toBe('Added 1 won game.');
  await game.expectWin(2);
  expect(await game.history('Unfinished')).toEqual([]);
});

test.describe('with the guard against double taps', () => {
  test.use({ hasDoubleTapGuard: true });

  test('a discarded game stays gone, through an import and a repeated upgrade', async ({
    game,
  }) => {
    await game.preload(RELEASED);
    await game.open();
    const earlier = await game.export();
    await game.menu('History');
    // A double tap only asks the question.
    await game.button('Discard 5 tiles').dblclick();
    await game.click('Discard 5 tiles for good');
    await expect(game.dialog.getByRole('alert')).toHaveText('Discarded.');
    await game.click('Close');
    await game.expectMoves(0);
    await game.import(earlier);
    await game.preload(RELEASED);
    await game.open(BOARD);
    await game.expectMoves(0);
    expect(await game.history('Unfinished')).toEqual([
      'Word level 3 Unfinished after 2 moves, par 1',
    ]);
  });
});

test('an import says what is really stored, after the site’s data is cleared or when it is full', async ({
  game,
  page,
}) => {
  await game.open();
  await game.import(SAMPLE_BACKUP);
  await game.clearStorage();
  expect(await game.import(SAMPLE_BACKUP)).toBe('Added 6 won games. Added 2 unfinished games.');
  await game.reload();
  expect(await game.stats()).toMatchObject({ Wins: '6' });

  const worker = page.workers().find((each) => each.url().includes('history'));
  await worker.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const more = backupOf([entry('attempt 1 5 1798210000000 355 - - 2 numbers=3,1,2,4 S,A')]);
  for (let time = 0; time < 2; time++)
    expect(await game.import(more)).toContain('not all of that backup could be stored');
  expect(await game.stats()).toMatchObject({ Wins: '7' });
  await game.reload();
  expect(await game.stats()).toMatchObject({ Wins: '6' });
});

test('a full database is offered each game of an import once at most', async ({ game, page }) => {
  await game.open();
  // The first pause in play starts the three workers, and files the journal, which would count too.
  await expect.poll(() => page.workers().length).toBe(3);
  await game.stats();
  const worker = page.workers().find((each) => each.url().includes('history'));
  await worker.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    self.offered = 0;
    // A real database takes every request, and then gives the whole transaction up.
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === 'entries') return void self.offered++;
      put.apply(this, given);
      this.transaction.abort();
    };
  });
  const games = Array.from({ length: 20000 }, (_, id) =>
    entry(`attempt 1 ${id} 1798210000000 355 - - 2 numbers=3,1,2,4 S,A`),
  );
  expect(await game.import(backupOf(games))).toContain('not all of that backup could be stored');
  // Showing the new figures tries the database again, with all that it lacks.
  expect(await worker.evaluate(() => self.offered)).toBeLessThanOrEqual(2000 + 20000);
  await game.click('Dismiss');
  expect((await game.export()).match(/^attempt/gm)).toHaveLength(20000);
});

test('a board with 6,000 attempts opens at the one that got farthest', async ({ game }) => {
  test.slow();
  const attempts = Array.from({ length: 6000 }, (_, id) =>
    entry(`attempt 1 ${id} 1798210000000 355 - - - numbers=4,1,2,5,3 ${id === 77 ? 'S,A' : 'D'}`),
  );
  await game.open();
  await game.import(backupOf(attempts));
  await game.open(BOARD);
  await game.expectRow('1 2 5 4 3');
});

test('the sample of today’s formats imports and exports whole', async ({ game }) => {
  const sample = readFileSync(new URL('../data/backup-homework.txt', import.meta.url), 'utf8');
  await game.open();
  expect(await game.import(sample)).toContain('Added 2 homeworks.');
  await game.reload();
  expect(await game.export()).toBe(sample);
});

test('ten years of play import with progress, export whole, and leave room to play', async ({
  game,
  page,
}) => {
  test.slow();
  const entries = tenYearsOfPlay();
  await game.open(boardOf(7));
  await game.menu('Statistics');
  const file = {
    name: 'backup.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(backupOf(entries)),
  };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(game.dialog.getByRole('progressbar')).toBeVisible();
  await expect(game.dialog.getByRole('alert')).toHaveText(
    'Added 7,306 won games. Added 1,000 unfinished games.',
    {
      timeout: 120000,
    },
  );
  await game.click('Close', 'Reverse center');
  await game.reload();
  await game.expectMoves(1);
  const exported = await game.export();
  const lines = new Set(exported.split('\n'));
  expect(entries.filter((line) => !lines.has(line))).toEqual([]);
  expect(await game.import(exported)).toContain('already have everything');
});

test('the released storage opens whole', async ({ game }) => {
  await game.preload(RELEASED);
  await game.open();
  await game.expectRow('1 2 5 4 3');
  await expect(game.score).toContainText('No help');
  await game.click('Redo');
  await game.expectMoves(3);
  expect(await game.stats()).toMatchObject({ Wins: '3', Stars: '5', 'With help': '1' });
  expect((await game.history()).sort()).toEqual([
    '5 tiles Unfinished after 3 moves, help off',
    '6 letters Won in 1 move, par 1',
    'Level 1 Won in 1 move, par 1',
    'Level 4 Won in 2 moves, par 2, with help',
    'Word level 3 Unfinished after 2 moves, par 1',
  ]);
  expect(Object.keys(await game.stored())).toEqual(['reverse-puzzle:settings']);
});

test('an upgrade that is interrupted loses nothing, and doubles nothing when it is repeated', async ({
  game,
  page,
}) => {
  await game.preload(RELEASED);
  // The database takes the entries, and the tab goes before it can clear them from localStorage.
  await game.open();
  await page.evaluate(() => (Storage.prototype.removeItem = () => undefined));
  expect(await game.history()).toHaveLength(5);
  await game.preload(RELEASED);
  await game.open();
  expect(await game.history()).toHaveLength(5);
});

test('version 1 settings open whole', async ({ game, page }) => {
  const lines = SAMPLE_BACKUP.split('\n');
  await game.preload({
    'reverse-puzzle:settings':
      '{"version":1,"shortcuts":false,"ring":true,"size":9,"length":6,"difficulty":"hard","hidden":false,"last":"numbers=4,1,2,5,3"}',
    'reverse-puzzle:win:4815162342-1-unaided': lines[1],
    [SAVE]: lines[7],
  });
  await game.open();
  await game.expectRow('1 2 5 4 3');
  await expect(page.locator('#ring')).toBeVisible();
  expect(await game.stats()).toMatchObject({ Wins: '1', Stars: '3' });
  expect(await game.history('Won')).toEqual(['Level 1 Won in 1 move, par 1 · result only']);
  await game.menu('Free play');
  await expect(page.getByRole('combobox', { name: 'Tiles' })).toHaveValue('9');
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
});

test('the version 1 sample imports whole, even as UTF-16', async ({ game }) => {
  await game.open(boardOf(7));
  expect(await game.import(Buffer.from(`\ufeff${SAMPLE_BACKUP}`, 'utf16le'))).toBe(
    'Added 6 won games. Added 2 unfinished games.',
  );
  const exported = await game.export();
  for (const win of SAMPLE_BACKUP.match(/^win .*/gm)) expect(exported).toContain(win);
  for (const id of ['271828', '314159']) expect(exported).toContain(`attempt 1 ${id} `);
  await game.menu('History', /^5 tiles/);
  await game.expectRow('1 2 5 4 3');
});

test('a save that was cut short is set aside, and the rest is kept', async ({ game }) => {
  const cut = RELEASED[SAVE].slice(0, -12);
  await game.preload({ ...RELEASED, [SAVE]: cut, 'reverse-puzzle:settings': '{"ver' });
  await game.open(BOARD);
  await expect(game.notices).toContainText('set aside');
  await game.type('d');
  expect(await game.stats()).toMatchObject({ Wins: '3' });
  expect(Object.values(await game.stored())).toEqual(expect.arrayContaining([cut, '{"ver']));
});

test('data from a newer version is never overwritten', async ({ game }) => {
  const newer = {
    [SAVE]: 'game 2 anything',
    'reverse-puzzle:win:x': 'win 2 anything',
    'reverse-puzzle:playing:x': 'attempt 4 anything',
    'reverse-puzzle:homework:x': 'homework 3 anything',
    'reverse-puzzle:settings': '{"version":2}',
  };
  await game.preload(newer);
  await game.open(BOARD);
  await expect(game.notices).toContainText('newer version');
  await game.click('Dismiss', 'Reverse center', 'Ring');
  await game.import(SAMPLE_BACKUP);
  expect(await game.stored()).toMatchObject(newer);
});

test('a wrong, damaged, newer or huge backup is refused and changes nothing', async ({
  game,
  page,
}, info) => {
  await game.open();
  const before = await game.stored();
  for (const [file, reason] of [
    ['{"score": 2048}', 'not a Reverse Puzzle backup'],
    [SAMPLE_BACKUP.replace('word:20', 'word:21'), 'damaged at line 7'],
    [SAMPLE_BACKUP.replace('end 8', ''), 'cut short'],
    [SAMPLE_BACKUP.replace('backup 1', 'backup 3'), 'newer version'],
  ]) {
    expect(await game.import(file)).toContain(reason);
  }
  writeFileSync(info.outputPath('huge.txt'), Buffer.alloc((50 << 20) + 1));
  await game.menu('Statistics');
  await page.locator('input[type=file]').setInputFiles(info.outputPath('huge.txt'));
  await expect(game.dialog.getByRole('alert')).toContainText('50 MB');
  await game.click('Close');
  expect(await game.stored()).toEqual(before);
  expect(await game.stats()).toMatchObject({ Wins: '0' });
});
