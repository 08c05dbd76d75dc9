// The program check, with real programs in a real shell. The Rust tests have the rubric.

import AxeBuilder from '@axe-core/playwright';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from './game.js';
import { outsideCatalogue } from './outside-catalogue.js';
import { data, test } from './teacher.js';

/** A folder of the sample programs, in which game.py has this bug. */
function programs(info, bug = '') {
  const folder = info.outputPath(`programs-${bug}`);
  cpSync('tests/data/programs', folder, { recursive: true });
  writeFileSync(join(folder, 'bug.txt'), bug);
  return folder;
}

const box = (page) => page.getByRole('textbox', { name: /Paste what it printed/ });
const withStatus = (page, status) =>
  page.locator(`.checklist > .${status}`).evaluateAll((all) => all.map((one) => one.dataset.check));

async function open(game, link = '') {
  await game.page.goto(`${game.url}check.html${link}`);
  await game.page.locator('.checklist').waitFor();
}

async function paste(game, text) {
  await box(game.page).fill(text);
  await game.idle();
}

/** Runs the page's one command, and pastes what it prints. */
async function runCommand(game, language, cwd) {
  const { page } = game;
  await page.getByLabel('Use one command').check();
  await page.getByLabel('Language').selectOption(language);
  const command = await page.getByRole('group', { name: 'The command' }).textContent();
  const printed = spawnSync('bash', ['-c', command], { cwd, encoding: 'utf8' }).stdout;
  await paste(game, `$ ${command}\n${printed}$ `);
}

test('a pupil who types each run gets all ten checks, and keeps them through a reload', async ({
  game,
  page,
}, info) => {
  const cwd = programs(info);
  await open(game);
  for (let hasNext = true; hasNext;) {
    const keys = await page.locator('#instructions .row-tiles li').allTextContents();
    await paste(
      game,
      execFileSync('python3', ['game.py'], {
        cwd,
        input: `${keys.join('\n')}\n`,
        encoding: 'utf8',
      }),
    );
    hasNext = await game.button('Next run').isVisible();
    if (hasNext) await game.click('Next run');
  }
  await page.reload();
  await expect(page.locator('#summary')).toHaveText('All ten checks are right. Well done!');
  await game.click('Start again');
  expect(await withStatus(page, 'untried')).toHaveLength(10);
});

test('one command finds a bug, and the teacher marks the saved output into a gradebook', async ({
  game,
  page,
  teacher,
}, info) => {
  const folder = info.outputPath('class');
  for (const [pupil, bug] of [
    ['Ana Ruiz_1_assignsubmission_file_', ''],
    ['Bo Chen_2_assignsubmission_file_', 'center'],
  ]) {
    await open(game);
    await runCommand(game, 'Python', programs(info, bug));
    expect(await withStatus(page, 'wrong')).toEqual(bug ? [bug] : []);
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      game.click('Save for my teacher'),
    ]);
    mkdirSync(join(folder, pupil), { recursive: true });
    await file.saveAs(join(folder, pupil, 'output.txt'));
    writeFileSync(join(folder, pupil, 'Game.class'), Buffer.from([0xca, 0xfe, 0, 0]));
  }
  await expect(page.locator('.wrong')).toContainText(/Input.*Before.*Should be.*Yours.*off by one/);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await page.goto(`${game.url}teacher.html`);
  await teacher.button('Mark').click();
  await page.getByLabel('Open a folder').setInputFiles(folder);
  await expect(teacher.column('Right')).toHaveCount(2);
  expect(await teacher.download('Download marks')).toContain(
    '\nBo Chen,Participant 2,9,1,1,1,1,0,',
  );
  const buffer = Buffer.from('Student,Game\n"Chen, Bo",\n"Ruiz, Ana",\n');
  await page
    .locator('.gradebook input[type=file]')
    .setInputFiles({ name: 'book.csv', mimeType: 'text/csv', buffer });
  await page.locator('.gradebook-choices select').selectOption('Game');
  await page.locator('.gradebook-choices [inputmode]').fill('5');
  await page.keyboard.press('Tab');
  const [filled] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('.gradebook .primary').click(),
  ]);
  expect(readFileSync(await filled.path(), 'utf8')).toBe(
    'Student,Game\n"Chen, Bo",4.5\n"Ruiz, Ana",5\n',
  );
});

test('a Scanner for each question is named, and typing is offered', async ({
  game,
  page,
}, info) => {
  const cwd = programs(info);
  execFileSync('javac', ['Game.java'], { cwd });
  await open(game);
  await page.getByLabel('Use one command').check();
  await page.getByLabel('What starts your program').fill('java Game');
  const command = await page.getByRole('group', { name: 'The command' }).textContent();
  await paste(game, spawnSync('bash', ['-c', command], { cwd, encoding: 'utf8' }).stdout);
  await expect(page.getByRole('alert')).toContainText('new Scanner for each question');
  expect(await withStatus(page, 'wrong')).toEqual([]);
  await game.click('Type the input instead');
  await expect(page.locator('#instructions .row-tiles li')).toHaveText([...'7asdq']);
});

test('the page’s drivers check the word functions', async ({ game, page }, info) => {
  const cwd = programs(info);
  await open(game, '#words');
  for (const [language, wrong] of [
    ['Python', []],
    ['Java', ['multiple-swap-backwards']],
  ]) {
    await page.getByLabel('Language').selectOption(language);
    const [driver] = await Promise.all([page.waitForEvent('download'), game.click('Download it')]);
    await driver.saveAs(join(cwd, driver.suggestedFilename()));
    await runCommand(game, language, cwd);
    expect([await withStatus(page, 'wrong'), await withStatus(page, 'untried')]).toEqual([
      wrong,
      [],
    ]);
  }
});

test('each assignment prints on one page, and its words come from the catalogue', async ({
  game,
  page,
  teacher,
}) => {
  await page.getByRole('link', { name: 'Check my program' }).click();
  for (const assignment of ['The numbers game', 'The word transformations']) {
    await page.getByLabel(assignment).check();
    await teacher.unfold('#form details');
    await teacher.print('Print the assignment');
    await expect(page.locator('#paper h2')).toHaveText(assignment);
    await expect(page.locator('#paper .rubric li')).toHaveCount(10);
    expect(await teacher.pages({ format: 'Letter' })).toBe(1);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  for (const assignment of ['game', 'words']) {
    await page.goto('about:blank');
    await open(game, `#${assignment}&lang=en-XA`);
    await page.locator('summary').click();
    await page.locator('[value=command]').check();
    expect(await outsideCatalogue(page, [/\w+\.(?:java|py)/, /swap|insert|multipleSwap/])).toEqual(
      [],
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
});

test('one word transcript is marked under its file’s name, with a box for its puzzle', async ({
  page,
  teacher,
}) => {
  await teacher.open({ 'Ana.txt': data('answers/word-goal.txt') });
  await page.getByLabel('The puzzle that these files answer').fill('gadren:garden');
  await page.keyboard.press('Tab');
  await expect(teacher.rows).toHaveText([/^Ana.*par/]);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the check works offline after one visit', async ({ game, page, site }) => {
    await open(game, '#game&lang=es');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await site.close();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await page.locator('#output').fill('4 7 1 6 2 5 3\n5 2 6 1 7 4 3');
    await expect(page.locator('[data-check=left]')).toContainText('Bien');
  });
});
