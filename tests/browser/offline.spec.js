import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, Game, test } from './game.js';
import { nextRelease, publishUpdate } from './next-release.js';

test.use({ serviceWorkers: 'allow' });

const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('after one visit to a host that mislabels wasm, everything works offline', async ({
  game,
  page,
  site,
  context,
}) => {
  site.types['.wasm'] = 'application/octet-stream';
  await game.open();
  await installed(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter((error) => error.errorId !== 'in-incognito')).toEqual([]);

  await site.close();
  await browser.send('Network.clearBrowserCache');
  await game.open('?from=home#numbers=1,3,4,2,5');
  expect(await game.followHints()).toBe(7);
  await game.open('#homework=1:w6p1-n7p7:::Offline:20270106');
  await expect(game.title).toHaveText('Offline');
  await game.openDaily('word');
  await game.menu();
  await page.getByRole('link', { name: 'Why it works' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Why it works');
});

function releasesInUse(page) {
  return page.evaluate(() => {
    const code = performance
      .getEntriesByType('resource')
      .filter(({ name }) => /\.(js|wasm)$/.test(name));
    return [...new Set(code.map(({ name }) => (name.includes('/b-') ? 'B' : 'A')))];
  });
}

test('a new release is offered, never mixed with the old, and the game survives', async ({
  game,
  page,
  site,
}, info) => {
  await game.open('#numbers=4,1,2,5,3');
  await installed(page);
  await game.click('Reverse center');
  const other = await game.secondTab('#word=tac:cat');
  await expect(other.score).toContainText('Par 1');
  await other.stats();

  await publishUpdate(game, site, info);
  await game.reload();
  await game.click('Reverse left end');
  expect(await releasesInUse(page)).toEqual(['A']);

  await Promise.all([page.waitForEvent('load'), game.click('Update')]);
  await game.expectRow('1 2 5 4 3');
  expect(await releasesInUse(page)).toEqual(['B']);
  expect(await other.followHints()).toBe(1);
  expect(await releasesInUse(other.page)).toEqual(['A']);
});

test('a teacher’s tab keeps its work through an update, and goes on dealing', async ({
  game,
  page,
  site,
  context,
}, info) => {
  test.slow();
  await game.open();
  await installed(page);
  const teacher = await context.newPage();
  await teacher.goto(`${game.url}teacher.html`);
  const title = teacher.getByLabel('Title');
  await title.fill('Week 6');
  await title.blur();
  // The old release's files go from the host, so the tab must have finished loading them.
  await new Game(teacher).idle();

  await publishUpdate(game, site, info);
  await Promise.all([teacher.waitForEvent('load'), game.click('Update')]);
  await expect(title).toHaveValue('Week 6');
  await teacher.getByRole('button', { name: /^Hard/ }).click();
  await expect(teacher.getByRole('textbox', { name: /link/i }).first()).toHaveValue(
    /#homework=1:.*n12p28.*Week%206/,
  );
  expect(await releasesInUse(teacher)).toEqual(['B']);
});

test('with storage full, an update warns and offers Export first', async ({
  game,
  page,
  site,
}, info) => {
  await game.open('#numbers=4,1,2,5,3');
  await installed(page);
  await publishUpdate(game, site, info);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await game.click('Reverse center', 'Update');
  const warning = game.notices.locator('.notice', { hasText: 'updating may lose your progress' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    warning.getByRole('button', { name: 'Export' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('numbers=4,1,2,5,3 S ');
});

test('the offline copy does not wait for the solver, and spares other sites’ caches', async ({
  game,
  page,
  site,
}) => {
  await page.goto(`${game.url}licences.txt`);
  const sibling = `workbox-precache-v2-${game.url}other-site/`;
  await page.evaluate((name) => caches.open(name).then(() => undefined), sibling);
  game.waitsUntilIdle = false;
  await page.route('**/solver_bg*', () => undefined);
  await game.open();
  await installed(page);
  expect(await page.evaluate(() => caches.keys())).toContain(sibling);
  const manifest = JSON.parse(readFileSync(join(site.folder, 'manifest.webmanifest'), 'utf8'));
  expect(manifest.description).toContain('Drag the tiles into order');
});

test('a homework in a language that the old release never fetched opens in the new one', async ({
  game,
  page,
  site,
}, info) => {
  await game.open('#numbers=3,1,2,4');
  await installed(page);
  await page.goto('about:blank');
  site.folder = nextRelease(site.folder, info.outputPath('b'));
  await page.goto(`${game.url}#homework=1:w6p1-n7p7:::Semana:20270106&words=es&lang=es`);
  await expect(game.title).toHaveText('Semana');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  // The old release's files have gone from the host, which is what this is about.
  site.missing.splice(0);
});

test('a player downloads no marking, and the notices name all that the site carries', async ({
  game,
  page,
  context,
}) => {
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await game.open();
  await game.openDaily('word');
  await game.followHints();
  await installed(page);
  expect(asked.filter((url) => /teacher.*wasm|workbook/.test(url))).toEqual([]);
  const notices = await (await fetch(`${game.url}licences.txt`)).text();
  const holders = notices.match(/^# .*/gm).join();
  for (const name of [
    'workbox-routing',
    '@fluent/bundle',
    'outfit',
    'calamine',
    'wasm-bindgen',
    'SCOWL',
  ])
    expect(holders).toContain(name);
});
