import { expect, test } from './game.js';

test.use({ timezoneId: 'America/New_York' });

const at = (page, time) => page.clock.setFixedTime(new Date(time));

async function winDaily(game, kind) {
  await game.openDaily(kind);
  await game.followHints();
}

test('the day rises by one at each local midnight, across both clock changes', async ({
  game,
  page,
}) => {
  await game.open();
  for (const [midnight, day] of [
    ['2027-03-13T00:00-05:00', 433],
    ['2027-03-14T00:00-05:00', 434],
    ['2027-03-15T00:00-04:00', 435],
    ['2027-11-06T00:00-04:00', 671],
    ['2027-11-07T00:00-04:00', 672],
    ['2027-11-08T00:00-05:00', 673],
  ]) {
    for (const before of [1, 0]) {
      await at(page, Date.parse(midnight) - before);
      await game.openDaily('numbers');
      await expect(game.title).toHaveText(`Daily numbers ${day - before}`);
    }
  }
});

test('a game that spans midnight is credited to its day, and today’s is offered', async ({
  game,
  page,
}) => {
  await at(page, '2027-01-04T23:59-05:00');
  await game.open();
  await game.openDaily('numbers');
  await at(page, '2027-01-05T00:01-05:00');
  await game.open();
  await expect(game.notices).toContainText('earlier day');
  await game.click('Dismiss');
  await game.followHints();
  expect(await game.stats()).toMatchObject({ Streak: '1' });
  await game.click('Play today’s');
  await expect(game.title).toHaveText('Daily numbers 366');
  await expect(game.score).toHaveText('0 moves · Par 7');
});

test('an earlier day can be played but makes no streak, and a later one cannot', async ({
  game,
  page,
}) => {
  await at(page, '2026-01-06T12:00-05:00');
  await game.open();
  await game.click('Daily');
  await page.getByLabel('Play an earlier day').fill('2026-01-07');
  await expect(game.dialog.getByRole('alert')).toContainText('Choose a day');
  await page.getByLabel('Play an earlier day').fill('2026-01-05');
  await game.click(/^Hidden word/);
  await expect(game.title).toHaveText('Daily word 1');
  await game.followHints();
  await expect(page.locator('#goal')).toHaveText('Spell frown');
  expect(await game.stats()).toMatchObject({ Wins: '1', Streak: '0' });
});

test('a ten-day streak exported and imported twice goes on to eleven', async ({ game, page }) => {
  await game.open();
  for (let date = 10; date < 20; date++) {
    await at(page, `2027-01-${date}T12:00-05:00`);
    await winDaily(game, 'word');
  }
  const backup = await game.export();
  await page.evaluate(() => localStorage.clear());
  await game.open();
  expect(await game.import(backup)).toBe('Added 10 results and 0 games.');
  expect(await game.import(backup)).toContain('already have everything');
  await at(page, '2027-01-20T12:00-05:00');
  await winDaily(game, 'word');
  expect(await game.stats()).toMatchObject({ Wins: '11', Streak: '11' });
});

test('a daily keeps and shares its earliest win, with no spoiler', async ({ game, page }) => {
  await at(page, '2026-01-05T12:00-05:00');
  await game.open();
  await game.openDaily('word');
  await game.type('swap 1 2, swap 1 2');
  await game.followHints();
  await game.openDaily('numbers');
  await game.openDaily('word');
  await game.expectWin(3);

  await at(page, '2026-01-05T13:00-05:00');
  await game.click('Play again');
  await game.followHints();
  const text = await game.shared('Result');
  expect(text).toContain('Reverse Puzzle, daily word 1: solved in 3 moves, with help. Par is 1.\n');
  expect(text).not.toContain('frown');
  expect(await game.stats()).toMatchObject({ Wins: '1' });
});

test('one daily won in two tabs counts once', async ({ game, page }) => {
  await at(page, '2026-01-05T12:00-05:00');
  await game.open();
  await winDaily(game, 'numbers');
  const other = await game.secondTab(new URL(page.url()).hash);
  await other.click('Play again');
  await other.followHints();
  expect(await game.stats()).toMatchObject({ Wins: '1', Streak: '1' });
});
