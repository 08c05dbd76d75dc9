// `npm run test:upgrade`. A release and this site are served in turn from one origin, as a host would.

import { expect } from '@playwright/test';
import { FIRST_RELEASE, LATEST_RELEASE, releasedSite } from '../../scripts/lib/release.js';
import { entriesOf, expectKept, test, Visit } from './visit.js';

/** Serves a release, and returns what puts this site in its place. */
function serveRelease(commit, site, page) {
  const current = site.folder;
  site.folder = releasedSite(commit);
  return async () => {
    site.folder = current;
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  };
}

for (const [commit, wayToExport] of [
  [FIRST_RELEASE, ['Stats']],
  [LATEST_RELEASE, ['Menu', 'Statistics']],
]) {
  test(`what ${commit} stored opens whole, and so does what its open tab plays later`, async ({
    visit: old,
    page,
    site,
  }) => {
    const upgrade = serveRelease(commit, site, page);
    await old.open();
    await old.click('Reverse left end');
    await old.open('#word=tenalp:planet');
    await old.click('Hint');
    await expect(page.getByRole('status')).toContainText('Hint:');
    await old.type('reverse 1 6');
    await old.open('#numbers=4,1,2,5,3&help=off');
    await old.type('sas');
    await old.click('Undo');
    const before = entriesOf(await old.export(wayToExport));
    expect(new Set(before.map((entry) => entry.split(' ')[2])).size).toBe(3);

    await upgrade();
    const visit = new Visit(await page.context().newPage(), site.url);
    await visit.open();
    await visit.expectRow('1 2 5 4 3');
    const backup = await visit.export();
    expectKept(backup, before);
    expect(backup).toContain('help-off');

    await old.click('Redo');
    await visit.expectRow('1 4 5 2 3');
    await old.type('d');
    await page.evaluate(() => (location.hash = 'numbers=1,5,4,3,2&level=n02'));
    await old.expectRow('1 5 4 3 2');
    await old.click('Reverse right end');
    await old.expectRow('1 2 3 4 5');
    await visit.open('#numbers=4,1,2,5,3&help=off');
    await visit.expectRow('1 3 2 5 4');
    expect(await visit.export()).toMatch(/level[=:]n02/);
    await expect(page.locator('#notices')).toBeEmpty();
  });

  test.describe('with the offline copy', () => {
    test.use({ serviceWorkers: 'allow' });

    test(`${commit} offers this version, and its game goes on in it`, async ({
      visit,
      page,
      site,
    }) => {
      const upgrade = serveRelease(commit, site, page);
      const script = () => page.locator('script[type=module]').getAttribute('src');
      await visit.open('#numbers=4,1,2,5,3');
      const released = await script();
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      await visit.click('Reverse center');
      await upgrade();
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await Promise.all([page.waitForEvent('load'), visit.click('Update')]);
      expect(await script()).not.toBe(released);
      await visit.expectRow('4 5 2 1 3');
    });
  });
}
