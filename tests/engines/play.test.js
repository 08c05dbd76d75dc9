// The same short game in each browser engine, over WebDriver: `npm run test:browsers`.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { Builder, By, Key, until } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome.js';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findChrome, QUIET_FLAGS } from '../../scripts/lib/browser.js';
import { host } from '../../scripts/lib/host.js';
import { which } from '../../scripts/lib/run.js';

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
  const click = async (name) => (await find(`//button[normalize-space()="${name}"]`)).click();
  const see = (id, text) => find(`//*[@id="${id}"][contains(., "${text}")]`);
  const tiles = () => driver.findElements(By.css('#tiles button'));
  const row = async () =>
    Promise.all((await tiles()).map((tile) => tile.getAttribute('textContent')));

  await driver.get(`${url}#numbers=3,1,2,4`);
  await see('score', 'Par 2');
  await click('Reverse center');
  await driver.navigate().refresh();
  await see('score', '1 move');
  assert.deepEqual(await row(), ['3', '2', '1', '4']);
  await click('Hint');
  await see('status', 'Hint: Reverse left end. 1 move to go.');
  await click('Reverse left end');
  await see('status', 'You solved it in 2 moves.');

  await driver.get(`${url}#word=${encodeURIComponent('te\u0301acf:facét')}`);
  await see('score', 'Par 2');
  assert.deepEqual(await row(), ['t', 'é', 'a', 'c', 'f']);
  await click('Reverse');
  for (const index of [0, 4]) await (await tiles())[index].click();
  await (await find('//*[@id="command-text"]')).sendKeys('swap 2 3', Key.ENTER);
  await see('status', 'You solved it in 2 moves.');

  await click('Stats');
  assert.equal(await (await find('//dt[.="Wins"]/../dd')).getAttribute('textContent'), '2');
}

for (const engine of process.env.ENGINES.split(',')) {
  test(`${engine} plays both puzzles, a hint and a reload`, { timeout: 180000 }, async (t) => {
    const site = await host();
    const cleanUps = [site.close];
    t.after(async () => {
      for (const cleanUp of cleanUps.reverse()) await cleanUp();
    });
    const driver = await DRIVERS[engine](cleanUps);
    cleanUps.push(() => driver.quit());
    await play(driver, site.url);
  });
}
