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
  await game.click('On to the word');
  await game.followHints();
  await game.click('See the day’s result', 'Today’s numbers');
  await expect(game.title).toHaveText('Daily numbers 366');
  await expect(game.score).toHaveText('0 moves · Par 7');
});

test('an earlier day can be played but makes no streak, and a later one cannot', async ({
  game,
  page,
}) => {
  await at(page, '2026-01-06T12:00-05:00');
  await game.open();
  await game.menu(/^Calendar/);
  await expect(game.button('Wednesday 7 January')).toBeDisabled();
  await expect(game.button('Sunday 4 January')).toBeDisabled();
  await game.click('Monday 5 January. Not played.', /^Word/);
  await expect(game.title).toHaveText('Daily word 1');
  await game.followHints();
  await expect(page.locator('#goal')).toHaveText('Spell frown');
  expect(await game.stats()).toMatchObject({ Wins: '1', Streak: '0' });

  await at(page, '2026-02-09T12:00-05:00');
  await game.open('#numbers=3,1,2,4');
  await game.menu(/^Calendar/, 'Earlier month');
  await expect(
    game.button('Monday 5 January. Word: Solved in 1, par 1, with help, played late.'),
  ).toBeVisible();
  await game.click(/^Word/);
  await game.expectWin(1);
  expect(await game.history('Unfinished')).toEqual([]);
});

test('a ten-day streak exported and imported twice goes on to eleven', async ({ game, page }) => {
  test.slow();
  await game.open();
  for (let date = 10; date < 20; date++) {
    await at(page, `2027-01-${date}T12:00-05:00`);
    await winDaily(game, 'word');
  }
  const backup = await game.export();
  await game.clearStorage();
  await game.open();
  expect(await game.import(backup)).toBe('Added 10 won games.');
  expect(await game.import(backup)).toContain('already have everything');
  await at(page, '2027-01-20T12:00-05:00');
  await winDaily(game, 'word');
  expect(await game.stats()).toMatchObject({ Wins: '11', Streak: '11' });
});

test('a daily keeps and shares the best of its tries, with no spoiler', async ({ game, page }) => {
  await at(page, '2026-01-05T12:00-05:00');
  await game.open();
  await game.openDaily('word');
  await game.type('swap 1 2, swap 1 2');
  await game.followHints();
  await game.openDaily('numbers');
  await game.openDaily('word');
  await game.expectWin(3);

  await at(page, '2026-01-05T13:00-05:00');
  await game.click('Try again');
  await game.followHints();
  const text = await game.shared('Result');
  expect(text).toContain('Reverse Puzzle, Daily word 1: 1 move, with help. Par 1.');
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

test('after one daily the other is offered, and then the streak', async ({ game, page }) => {
  await at(page, '2026-01-05T12:00-05:00');
  await game.open();
  await winDaily(game, 'numbers');
  await game.click('On to the word');
  await expect(game.title).toHaveText('Daily word 1');
  await game.followHints();
  await game.click('See the day’s result');
  await expect(page.locator('.daily-figures')).toContainText(/1 day in a row.*12 h/);
});

for (const event of ['visibilitychange', 'pageshow', 'focus']) {
  test(`today’s is offered when a tab left overnight comes back by ${event}`, async ({
    game,
    page,
  }) => {
    const comeBack = async (time) => {
      await at(page, time);
      await page.evaluate((event) => dispatchEvent(new Event(event)), event);
    };
    await at(page, '2026-01-05T23:00-05:00');
    await game.open();
    await game.openDaily('numbers');
    await game.type('a');
    await comeBack('2026-01-06T08:00-05:00');
    await game.click('Today’s numbers');
    await expect(game.title).toHaveText('Daily numbers 2');

    await game.menu();
    await expect(game.button(/^Numbers/)).toContainText('Par 7');
    await comeBack('2026-01-07T08:00-05:00');
    await expect(game.button(/^Numbers/)).toContainText('Par 9');
    await game.click(/^Numbers/);
    await expect(game.title).toHaveText('Daily numbers 3');
  });
}

test('a clock set before the first daily is named as the fault', async ({ game, page }) => {
  await at(page, '2015-01-01T12:00-05:00');
  await game.open();
  await game.menu();
  await expect(game.dialog).toContainText('Check its clock');
  await expect(game.dialog).not.toContainText('Day -');
});

test('the home address opens today’s puzzle on the day after a win', async ({ game, page }) => {
  await at(page, '2026-01-05T12:00-05:00');
  await game.open();
  await winDaily(game, 'word');
  await at(page, '2026-01-06T08:00-05:00');
  await game.open();
  await expect(game.title).toHaveText('Daily numbers 2');
  await expect(game.ring).toBeVisible();
});
