// `npm run test:upgrade`. Both sites are served in turn from one origin, as a host would.

import { readFileSync } from 'node:fs';
import { releasedSite } from '../../scripts/lib/release.js';
import { expect, test } from '../browser/game.js';

async function serveCurrent(page, site, folder) {
  site.folder = folder;
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('what the release stored opens whole, and so does what its open tab plays later', async ({
  game: old,
  page,
  site,
}) => {
  const current = site.folder;
  site.folder = releasedSite();
  await old.open();
  await old.click('Reverse left end', 'Next level');
  await old.open('#word=tenalp:planet');
  await old.followHints();
  await old.open('#numbers=4,1,2,5,3&help=off');
  await old.type('sas');
  await old.click('Undo', 'Stats');
  const [download] = await Promise.all([page.waitForEvent('download'), old.click('Export')]);
  await old.click('Close');

  await serveCurrent(page, site, current);
  const game = await old.secondTab('');
  await game.expectRow('1 2 5 4 3');
  await expect(game.score).toContainText('No help');
  expect((await game.history()).sort()).toEqual([
    '5 tiles Unfinished after 2 moves, help off',
    '6 letters Won in 1 move, par 1, with help',
    'Level 1 Won in 1 move, par 1 · result only',
  ]);
  expect(await game.import(readFileSync(await download.path()))).toContain(
    'already have everything',
  );

  await old.click('Redo');
  await expect(game.score).toContainText('3 moves');
  await old.type('ds');
  await page.evaluate(() => (location.hash = 'numbers=1,5,4,3,2&level=n02'));
  await expect(old.title).toHaveText('Level 2');
  await old.click('Reverse right end');
  await game.reload();
  await expect(game.score).toContainText('5 moves');
  expect(await game.stats()).toMatchObject({ Wins: '3', Stars: '6 of 132' });
  expect(await game.history('Unfinished')).toHaveLength(1);
  await expect(old.notices).toBeEmpty();
});

test.describe('with the offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the release offers this version, and its game goes on in it', async ({
    game,
    page,
    site,
  }) => {
    const current = site.folder;
    site.folder = releasedSite();
    await game.open('#numbers=4,1,2,5,3');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await game.click('Reverse center');
    await serveCurrent(page, site, current);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await Promise.all([page.waitForEvent('load'), game.click('Update')]);
    await expect(game.button('Menu')).toBeVisible();
    await game.expectRow('4 5 2 1 3');
  });
});
