// The same short game in each browser engine, over WebDriver: `npm run test:browsers`.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { Builder, By, Key, until } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome.js';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { solve } from '../../package/node.js';
import { findChrome, QUIET_FLAGS } from '../../scripts/lib/browser.js';
import { host } from '../../scripts/lib/host.js';
import { root, which } from '../../scripts/lib/run.js';

const PATIENCE = 30000;

const DRIVERS = {
  chromium() {
    const flags = [
      '--headless',
      ...QUIET_FLAGS,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
    const options = new chrome.Options().setChromeBinaryPath(findChrome()).addArguments(flags);
    return chrome.Driver.createSession(
      options,
      new chrome.ServiceBuilder(which('chromedriver')).build(),
    );
  },
  firefox() {
    const options = new firefox.Options().addArguments('-headless');
    if (which('firefox-esr')) options.setBinary(which('firefox-esr'));
    return firefox.Driver.createSession(
      options,
      new firefox.ServiceBuilder(which('geckodriver')).build(),
    );
  },
  async webkit(cleanUps) {
    const port = await findFreePort();
    const server = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
    cleanUps.push(() => server.kill());
    await waitForServer(`http://127.0.0.1:${port}`, PATIENCE);
    return new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
  },
};

async function play(driver, url) {
  const find = (path) => driver.wait(until.elementLocated(By.xpath(path)), PATIENCE);
  const click = async (name) => {
    const button = await find(`//button[normalize-space()="${name}" or @aria-label="${name}"]`);
    await find('/html[not(contains(@class, "ignores-taps"))]');
    await driver.wait(until.elementIsVisible(button), PATIENCE).click();
  };
  const see = (id, text) => find(`//*[@id="${id}"][contains(., "${text}")]`);
  const tiles = () => driver.findElements(By.css('#tiles button'));
  const row = async () =>
    Promise.all((await tiles()).map((tile) => tile.getAttribute('textContent')));
  const drag = (first, ...rest) => {
    const pressed = driver.actions().move({ origin: first }).press();
    return rest
      .reduce((held, origin) => held.move({ origin }), pressed)
      .release()
      .perform();
  };

  await driver.manage().window().setRect({ width: 1000, height: 800 });
  await driver.get(`${url}#numbers=3,1,2,4`);
  await see('score', 'Par 2');
  await click('Reverse center');
  await driver.navigate().refresh();
  await see('score', '1 move');
  assert.deepEqual(await row(), ['3', '2', '1', '4']);
  await click('Hint');
  await see('status', 'Tap Walk home. 1 move to go.');
  await click('Reverse left end');
  await see('status', 'You solved it in 2 moves.');

  await driver.get(`${url}#numbers=3,4,5,6,1,2,7&level=n11`);
  await see('title', 'Level 8');
  await find('/html[not(contains(@class, "ignores-taps"))]');
  const ringTiles = await driver.findElements(By.css('.ring-tiles button'));
  await drag(...[7, 2, 1].map((tile) => ringTiles[tile - 1]));
  await see('status', 'You solved it in 4 moves.');

  await driver.get(`${url}#word=${encodeURIComponent('te\u0301acf:facét')}`);
  await see('score', 'Par 2');
  assert.deepEqual(await row(), ['t', 'é', 'a', 'c', 'f']);
  await click('Reverse');
  for (const index of [0, 4]) await (await tiles())[index].click();
  await drag(...(await tiles()).slice(1, 3));
  await see('status', 'Swap 2 3: f, a, c, é, t.');
  await see('status', 'You solved it in 2 moves.');

  await driver.get(`${url}#word=tac:cat`);
  await see('title', '3 letters');
  await driver.actions().sendKeys('t').sendKeys('swap 1 3', Key.ENTER).perform();
  await see('status', 'You solved it in 1 move.');

  await click('Menu');
  await click('Statistics');
  await (await find('//input[@type="file"]')).sendKeys(join(root, 'tests/data/backup-v1.txt'));
  await find('//*[@role="alert"][.="Added 6 won games. Added 2 unfinished games."]');
  await driver.navigate().refresh();
  await click('Menu');
  await click('Statistics');
  assert.equal(await (await find('//dt[.="Wins"]/../dd')).getAttribute('textContent'), '10');

  await driver.get(`${url}#homework=1:n7p7:::7B:20270106`);
  await see('title', '7B');
  const moves = solve((await row()).join(' ')).moves.join('');
  await driver.actions().sendKeys('t').sendKeys(moves, Key.ENTER).perform();
  await see('status', 'You solved it in 7 moves.');
  await click('Hand in');
  const handIn = await find('//dialog//*[@aria-label="Your link to hand in"]');
  assert.match(await handIn.getAttribute('value'), /#handin=/);

  await driver.get('about:blank');
  await driver.get(`${url}#numbers=2,1,4,3,5&lang=ar`);
  await find('/html[@dir="rtl"]//*[@id="tiles"]//button');
  const lefts = await Promise.all((await tiles()).map(async (tile) => (await tile.getRect()).x));
  assert.deepEqual(
    lefts,
    lefts.toSorted((a, b) => a - b),
    'a row runs from the left',
  );
  await click('عكس اليسار');
  await see('status', 'عكس اليسار');
  assert.deepEqual(await row(), ['3', '4', '1', '2', '5']);
}

for (const engine of process.env.ENGINES.split(',')) {
  test(
    `${engine} plays both puzzles, drags, a hint, an import, a homework and Arabic`,
    { timeout: 180000 },
    async (t) => {
      const site = await host();
      const cleanUps = [site.close];
      t.after(async () => {
        for (const cleanUp of cleanUps.reverse()) await cleanUp();
      });
      const driver = await DRIVERS[engine](cleanUps);
      cleanUps.push(() => driver.quit());
      await play(driver, site.url);
    },
  );
}
