// Names and sentences come from the catalogue, so that rewording a translation breaks nothing here.

import AxeBuilder from '@axe-core/playwright';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { readdirSync, readFileSync } from 'node:fs';
import { directionOf, LANGUAGES } from '../../www/text/languages.js';
import { orderOptions } from '../../www/text/order.js';
import { expect, test } from './game.js';
import { publishUpdate } from './next-release.js';

function catalogue(language) {
  const bundle = new FluentBundle(`${language}-u-nu-latn`, orderOptions(language));
  const folder = new URL(`../../www/locales/${language}/`, import.meta.url);
  for (const file of readdirSync(folder)) {
    bundle.addResource(new FluentResource(readFileSync(new URL(file, folder), 'utf8')));
  }
  return (key, args) =>
    bundle.formatPattern(bundle.getMessage(key).value, args).replaceAll('\n', ' ');
}

/** The game, as a speaker of one language meets it. */
function speaking(language, { page, url }) {
  const t = catalogue(language);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const tiles = page.locator('#tiles button');
  return {
    t,
    tiles,
    button,
    async isShown() {
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(page.locator('html')).toHaveAttribute('dir', directionOf(language));
      await expect(page.getByRole('toolbar', { name: t('tiles'), exact: true })).toBeVisible();
    },
    async open(link = '') {
      await page.goto('about:blank');
      await page.goto(url + link);
      await this.isShown();
    },
    async click(...keys) {
      for (const key of keys) await button(t(key)).click();
    },
    async type(text) {
      await page.getByLabel(t('type-a-move'), { exact: true }).fill(text);
      await page.keyboard.press('Enter');
    },
    async openDailyWord() {
      await this.click('menu');
      await page.locator('.dailies button').nth(1).click();
      await expect(page).toHaveURL(/hidden=.*daily=/);
    },
  };
}

const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** Which languages' messages and words, and whether accented letters, are among some files. */
const packsIn = (urls) =>
  [...new Set(urls.flatMap((url) => /(text|words)\.[a-z]+(?=\.)/.exec(url)?.[0] ?? []))].sort();

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });

const prefer = (page, ...tags) =>
  page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), tags);

test('the first of the browser’s languages that we have is used, or else English', async ({
  game,
  page,
}) => {
  await speaking('en', game).open('#lang=xx');
  await prefer(page, 'ja', 'fr-CA', 'de');
  await speaking('fr', game).open();
  await speaking('fr', game).open('#lang=xx');
  await speaking('es', game).open('?lang=es');
  await page.goto(`${game.url}?lang=es#numbers=3,1,2,4&lang=ar`);
  await speaking('ar', game).isShown();
  await speaking('fr', game).open();
});

test('a link’s language reaches the other pages, and nothing that is shared', async ({
  game,
  page,
}) => {
  const es = speaking('es', game);
  await es.open('#numbers=3,1,2,4&lang=es');
  await es.type('a');
  await es.click('more', 'share');
  await page.getByRole('radio', { name: es.t('share-replay') }).check();
  await expect(page.getByLabel(es.t('share-text'))).toHaveValue(
    /#numbers=3,1,2,4&moves=A&helped=no$/,
  );
  await es.click('close');
  for (const link of ['why-link', 'accessibility-link', 'for-teachers']) {
    await es.open('#numbers=3,1,2,4&lang=es');
    await es.click('menu');
    await page.getByRole('link', { name: es.t(link) }).click();
    await expect(page).toHaveURL(/\.html/);
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  }
});

test('the setting keeps the game, and wins over the address', async ({ game, page }) => {
  const [es, de] = ['es', 'de'].map((language) => speaking(language, game));
  await es.open('?lang=es#numbers=4,1,2,5,3');
  await es.type('a');
  await es.click('menu', 'settings');
  await expect(game.dialog).toContainText(es.t('setting-language-notice'));
  await es.button(LANGUAGES.de).click();
  await de.isShown();
  await expect(de.tiles).toHaveText(['5', '2', '1', '4', '3']);
  expect(page.url()).not.toContain('lang=');
  await de.click('undo');
  await expect(de.tiles).toHaveText(['4', '1', '2', '5', '3']);
  await de.open();
  await de.click('menu', 'settings', 'setting-language-browser');
  await speaking('en', game).isShown();
});

test('a friend in another language gets the same daily word, and it counts', async ({
  game,
  page,
  browser,
}) => {
  await page.clock.setFixedTime('2026-01-08T12:00');
  const es = speaking('es', game);
  await es.open('#lang=es');
  await es.openDailyWord();
  const letters = await es.tiles.allTextContents();
  expect([...letters].sort()).toEqual([...'brújula'].sort());
  const link = page.url().replace('&lang=es', '');
  expect(link).toMatch(/&words=es&daily=4$/);

  const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await friend.goto(link);
  await expect(friend.locator('#tiles button')).toHaveText(letters);
  await expect(friend.locator('#title')).toContainText(
    catalogue('en')('title-daily', { kind: 'word', day: '4' }),
  );
  await friend.goto(link.replace('&words=es', ''));
  await expect(friend.locator('#goal')).toContainText('brújula');
});

test('each list has its own levels and deals, and Arabic says that its words are English', async ({
  game,
  page,
}) => {
  const [de, ar] = ['de', 'ar'].map((language) => speaking(language, game));
  const firstWordLevel = (t) =>
    page.getByRole('button', { name: t('title-level', { kind: 'word', level: 1 }) }).first();
  await de.open('#lang=de');
  await de.click('menu', 'levels');
  await firstWordLevel(de.t).click();
  await expect(page).toHaveURL(/&words=de&level=de01/);
  await de.type(de.t('word-move', { kind: 'swap', from: 1, to: 6 }));
  await de.click('menu', 'levels');
  await expect(firstWordLevel(de.t)).toHaveClass(/done/);
  await de.click('back', 'free-play', 'free-deal');
  await expect(page).toHaveURL(/&words=de&lang=de$/);

  await ar.open('#lang=ar');
  await ar.click('menu', 'levels');
  const english = new Intl.DisplayNames('ar', { type: 'language' }).of('en');
  await expect(game.dialog).toContainText(ar.t('listed-words', { language: english }));
  await expect(firstWordLevel(ar.t)).not.toHaveClass(/done/);
});

test('a teacher sets work in another language, and marks the moves by its names', async ({
  game,
  page,
}) => {
  const [en, fr] = ['en', 'fr'].map(catalogue);
  await page.goto(`${game.url}teacher.html`);
  await page.getByLabel(en('set-language')).selectOption('fr');
  await page.locator('[name=kind][value=word]').check();
  await page.locator('button[value=easy]').click();
  await expect(page.getByLabel('One link for the whole class')).toHaveValue(/&words=fr&lang=fr$/);
  await page.locator('[aria-controls=mark]').click();
  const answer = `${fr('paper-move-name', { kind: 'reverse' })} 1 4`;
  await page.locator('[name=answers]').fill(`name,puzzle,answer\nAna,éfac:café,${answer}`);
  await page.locator('#mark-answers').click();
  await expect(
    page.locator('#mark tbody').getByRole('cell', { name: 'par', exact: true }),
  ).toBeVisible();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const [language, packs] of [
    ['en', ['text.en', 'words.en']],
    ['fr', ['text.fr', 'words.fr']],
  ]) {
    test(`a player in ${language} downloads no other language`, async ({ game, page, context }) => {
      const asked = [];
      context.on('request', (request) => asked.push(request.url()));
      const player = speaking(language, game);
      await player.open(`#lang=${language}`);
      await player.openDailyWord();
      await player.click('menu', 'settings');
      await installed(page);
      expect(packsIn([...asked, ...(await cachedFiles(page))])).toEqual(packs);
    });
  }

  test('a language and its words work offline, after one visit and after an update', async ({
    game,
    page,
    site,
    context,
  }, info) => {
    const de = speaking('de', game);
    const browser = await context.newCDPSession(page);
    await de.open('#lang=de');
    await installed(page);
    const release = site.folder;
    for (const isUpdated of [false, true]) {
      if (isUpdated) {
        site.folder = release;
        await publishUpdate(game, site, info, de.t('update-ready'));
        // With a network, the reload would fetch the browser's English.
        site.folder = info.outputPath('nothing');
        await Promise.all([page.waitForEvent('load'), de.click('update')]);
      }
      await browser.send('Network.clearBrowserCache');
      site.folder = info.outputPath('nothing');
      // The browser's English was never downloaded, so German stands in for it.
      await de.open('#numbers=3,1,2,4');
      await de.openDailyWord();
      expect(page.url()).toContain('&words=de');
      site.missing.length = 0;
    }
    await site.close();
    site.missing.length = 0;
    expect((await cachedFiles(page)).filter((url) => /\/text\./.test(url))).toEqual([]);
  });
});

for (const language of ['de', 'ar']) {
  test(`${language}: the smallest screen fits, and axe finds nothing`, async ({ game, page }) => {
    test.slow();
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const player = speaking(language, game);
    async function check(screen, isGame) {
      const axe = new AxeBuilder({ page }).options({
        preload: false,
        rules: { 'target-size': { enabled: true } },
      });
      const faults = (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(faults, screen).toEqual([]);
      const spills = await page
        .locator('html, dialog[open] .sheet-body, #game button:visible')
        .evaluateAll((parts) =>
          parts
            .filter((part) =>
              part.matches('#tiles *, #ring *, #command *')
                ? false
                : part.scrollWidth > part.clientWidth + 1,
            )
            .map((part) => part.textContent.slice(0, 60)),
        );
      expect.soft(spills, screen).toEqual([]);
      const scrolls = await page.evaluate(
        () => document.documentElement.scrollHeight > innerHeight,
      );
      if (isGame) expect.soft(scrolls, `${screen} scrolls`).toBe(false);
    }

    for (const link of [
      'word=tenalp:planet',
      'numbers=3,4,5,6,1,2,7&level=n11',
      'numbers=3,2,1,4&level=n01',
    ]) {
      await player.open(`#${link}&lang=${language}`);
      await player.click('hint');
      await expect(game.status).toContainText(player.t('hint-label'));
      await check(link, true);
    }
    await player.type('a');
    await check('the win', true);
    await player.click('menu');
    await check('the menu');
    for (const screen of ['levels', 'free-play', 'statistics', 'history', 'settings']) {
      await player.click(screen);
      await expect(game.dialog.getByRole('heading', { level: 2 })).toHaveText(player.t(screen));
      await check(screen);
      await player.click('back');
    }
    for (const file of ['why', 'teacher']) {
      await page.goto(`${game.url}${file}.html?lang=${language}`);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await check(file);
    }
  });

  test(`${language}: a game is won from what is spoken, by typing it`, async ({ game }) => {
    const player = speaking(language, game);
    const { t } = player;
    await player.open(`#numbers=3,1,2,4&level=n04&lang=${language}`);
    const names = ['A', 'S', 'D'].map((name) => t('reversal', { name }));
    for (let moves = 0; moves < 2; moves++) {
      await player.type(t('typed-hint'));
      await expect(game.status).toContainText(t('hint-label'));
      await player.type(t('typed-hint'));
      const heard = async () => {
        const spoken = await game.status.textContent();
        return names.find((name) => spoken.includes(name));
      };
      await expect.poll(heard).toBeDefined();
      await player.type(await heard());
    }
    await expect(game.status).toContainText(t('win-solved', { count: 2 }));

    await player.open(`#numbers=3,4,5,6,1,2,7&level=n11&lang=${language}`);
    await player.type(`7 ${t('typed-after')} 6`);
    await expect(player.button(t('next-level'))).toBeVisible();
  });
}

test('Arabic mirrors the page, but not a row, be it of tiles or in a sentence', async ({
  game,
  page,
}) => {
  const ar = speaking('ar', game);
  await ar.open('#numbers=3,1,2,4&lang=ar');
  const lefts = async (parts) =>
    Promise.all(parts.map(async (part) => (await part.boundingBox()).x));
  const ascending = (places) => expect(places).toEqual([...places].sort((a, b) => a - b));
  ascending(await lefts(await ar.tiles.all()));
  ascending(await lefts(['A', 'S', 'D'].map((name) => ar.button(ar.t('reversal', { name })))));
  ascending(await lefts([ar.button(ar.t('hint')), ar.button(ar.t('undo'))]));

  await page.setViewportSize({ width: 1280, height: 900 });
  await ar.click('menu', 'free-play');
  const digits = await page.locator('#own-examples').evaluate(({ firstChild: text }) =>
    [0, 2, 4, 6].map((offset) => {
      const [range, start] = [new Range(), text.data.indexOf('3 1 2 4') + offset];
      range.setStart(text, start);
      range.setEnd(text, start + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  ascending(digits);
});
