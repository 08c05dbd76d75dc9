// From the teacher's title to their gradebook, by way of the pupils' devices.

import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { solve } from '../../package/node.js';
import { expect, Game } from './game.js';
import { data, handIn, test } from './teacher.js';

const HOMEWORK = '#homework=1:n5p3-n7p7:::Week%206:20270106';
const CANVAS = 'tests/data/exports/canvas-gradebook.csv';

const rowOf = async (game) => (await game.tiles.allTextContents()).join(' ');
const win = async (game) => game.type(solve(await rowOf(game)).moves.join(''));
const openHandIn = (game) =>
  game.page.getByRole('navigation').getByRole('button', { name: 'Hand in' }).click();

async function otherDevice({ page, url }) {
  const device = await page.context().browser().newPage({ serviceWorkers: 'block' });
  await device.addInitScript(() => (window.NO_DOUBLE_TAP_GUARD = true));
  return new Game(device, url);
}

async function downloadGradebook({ page }) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download my gradebook' }).click(),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

async function openCanvas({ page }) {
  await page.getByLabel('Open my gradebook').setInputFiles(CANVAS);
  await page.getByLabel('Column to fill').selectOption('Week 6 (802)');
}

test('three pupils send their work to a form, and its export fills Canvas', async ({
  teacher,
  page,
  game,
}) => {
  test.slow();
  await page.getByLabel('Title').fill('Week 6');
  await page
    .getByLabel('Where should pupils')
    .fill('https://forms.example/f?week=Week%206&link=LINK');
  await expect(page.getByRole('link', { name: /^Try it with a sample/ })).toHaveAttribute(
    'href',
    /^https:\/\/forms\.example\/f\?week=Week%206&link=http.*handin%3D/,
  );
  await teacher.button('Easy').click();
  const { hash } = new URL(await teacher.link.inputValue());

  const rows = ['Name,Email,Your link'];
  for (const [who, solved] of [
    ['Ana Ruiz,ana@school.example', 5],
    ['ben cole,', 2],
    ['Deedee,dee@home.example', 1],
  ]) {
    const pupil = await otherDevice(game);
    await pupil.open(hash);
    for (let number = 1; number <= solved; number++) {
      await pupil.click(`Puzzle ${number}`);
      await win(pupil);
    }
    await openHandIn(pupil);
    const send = pupil.page.getByRole('link', { name: 'Send to my teacher' });
    await expect(send).toHaveAccessibleDescription(/forms\.example$/);
    rows.push(`${who},${new URL(await send.getAttribute('href')).searchParams.get('link')}`);
    await pupil.page.close();
  }

  await teacher.open({ 'responses.csv': rows.join('\n') });
  await openCanvas(teacher);
  await expect(page.getByLabel('Out of')).toHaveValue('10');
  await expect(page.locator('.gradebook .name-list li')).toHaveText(['Shaw, Dee']);
  await page
    .getByLabel('Whose is the work of Deedee?')
    .selectOption('Shaw, Dee (dee@school.example)');
  await teacher.button('Pair Deedee').click();
  await expect(page.getByLabel('Points of Shaw, Dee')).toHaveValue('2');
  await page.getByLabel('Points of Cole, Ben').fill('4,5');
  const expected = data('exports/canvas-gradebook.csv')
    .replace('7.00,,', '7.00,4.5,')
    .replace('9.00,,', '9.00,10,')
    .replace('8.00,,', '8.00,2,');
  expect(await downloadGradebook(teacher)).toBe(expected);
  await expect(page.getByRole('row', { name: /Cole, Ben/ })).toContainText('changed from 4');

  await page.reload();
  await page.getByLabel('Open my gradebook').setInputFiles({
    name: 'a.xlsx',
    mimeType: 'application/zip',
    buffer: Buffer.from('PK\x03\x04oops'),
  });
  await expect(teacher.problem).toContainText('cannot be read as an Excel workbook');
  expect(await downloadGradebook(teacher)).toBe(expected);
});

test('a workbook is marked by a module that loads only then, and a bad file loses nothing', async ({
  teacher,
  page,
  context,
}) => {
  const requests = [];
  context.on('request', (request) => /workbook/.test(request.url()) && requests.push(request));
  await teacher.open({ 'quiz.csv': data('exports/link-twice.csv') });
  await expect(teacher.column('Stars')).toHaveText(['15', '15']);
  expect(requests).toEqual([]);
  await teacher.open({ 'forms.xlsx': readFileSync('tests/data/exports/microsoft-forms.xlsx') });
  await expect(teacher.column('Stars')).toHaveText(['15', '15', '15']);
  expect(requests).not.toEqual([]);
  await teacher.open({ 'empty.csv': 'nothing here' });
  await expect(teacher.problem).toContainText('No answers were found');
  await expect(page.locator('#opened-name')).toHaveText('forms.xlsx');
  await expect(teacher.rows).toHaveCount(3);
});

test('a form that holds two weeks gives points once the teacher has chosen one', async ({
  teacher,
  page,
}) => {
  const earlier = HOMEWORK.replace('20270106', '20261230');
  await teacher.paste(
    `Ana Ruiz ${handIn(earlier, 1, 'pp')}\nBen Cole ${handIn(earlier, 2, 'pp')}\nAna Ruiz ${handIn(HOMEWORK, 1, 'px')}`,
  );
  await openCanvas(teacher);
  await expect(teacher.problem).toContainText('more than one homework');
  await page.getByRole('button', { name: /^Homework 20270106/ }).click();
  await expect(page.getByLabel('Points of Ruiz, Ana')).toHaveValue('5');
  await expect(page.getByLabel('Points of Cole, Ben')).toHaveValue('');
});

test('two pupils of one name stay two when their emails are ignored', async ({ teacher, page }) => {
  await teacher.paste(
    'name,email,puzzle,answer\nSam,a@example.org,3 1 2 4,SA\nSam,b@example.org,3 1 2 4,D',
  );
  await page.getByLabel('What column 2 holds').selectOption('Ignore');
  await expect.poll(() => teacher.download('Download marks')).not.toContain('@');
  await expect(teacher.column('Stars')).toHaveText(['3', '0']);
});

test('Hand in opens a mail to the latest address, and with none it offers to share', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await game.open(`${HOMEWORK}&to=javascript%3ALINK`);
  await game.click('Hand in', 'Send');
  expect(await page.evaluate(() => window.shared)).toContain('#handin=1:2:');
  await expect(game.dialog.getByRole('link')).toHaveCount(0);
  for (const link of [
    `${HOMEWORK}&to=old%40example.org`,
    `${HOMEWORK}&to=miss%40example.org`,
    HOMEWORK,
  ])
    await game.open(link);
  await game.click('Hand in');
  await expect(page.getByRole('link', { name: 'Send to my teacher' })).toHaveAttribute(
    'href',
    /^mailto:miss@example\.org\?subject=Week%206&body=http.*handin%3D1%3A2/,
  );
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('work that was begun at school goes on at home', async ({ game, page }) => {
  await game.open(`${HOMEWORK}&to=miss%40example.org`);
  await win(game);
  await game.click('Go to puzzle 2');
  await game.type('a');
  await game.click('Hand in', 'Continue on another device');
  await expect(page.getByRole('img', { name: 'QR code of your link' })).toBeVisible();
  const { hash } = new URL(await page.getByLabel('Your link for the other device').inputValue());
  await game.click('Close');

  const home = await otherDevice(game);
  await home.open(hash);
  await home.reload();
  await home.expectRow(await rowOf(game));
  await expect(home.button('Puzzle 1, solved')).toBeVisible();
  await home.click('Hand in');
  await expect(home.page.getByRole('link', { name: 'Send to my teacher' })).toBeVisible();
  await home.page.close();
});

test('an embedded homework opens in its own tab, unless its work is in the frame', async ({
  teacher,
  page,
  game,
  context,
}) => {
  await teacher.button('Embed').click();
  await page.getByLabel('Puzzle to embed').fill(game.url + HOMEWORK);
  await teacher.button('Get the code').click();
  const code = await page.getByLabel('Embed code').inputValue();
  await page.route('**/course.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: code }),
  );
  await page.goto(`${game.url}course.html`);
  const frame = page.frameLocator('iframe');
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    frame.getByRole('link', { name: 'Open the homework' }).click(),
  ]);
  await expect(tab.locator('#title')).toHaveText('Week 6');
  await expect(tab.getByRole('button', { name: 'Menu' })).toBeVisible();
  await page.reload();
  await expect(frame.locator('#title')).toHaveText('Week 6');
});

test('a homework’s language lasts until the pupil chooses one, and is not the teacher’s', async ({
  game,
  page,
}) => {
  const languageAt = async (address) => {
    await page.goto('about:blank');
    await page.goto(game.url + address);
    await page.locator('#tiles button, #tasks button').first().waitFor();
    return page.locator('html').getAttribute('lang');
  };
  await languageAt(`${HOMEWORK}&lang=ar`);
  expect([await languageAt(''), await languageAt('teacher.html')]).toEqual(['ar', 'en']);
  await game.open('#numbers=3,1,2,4&lang=en');
  await game.menu('Settings');
  await Promise.all([page.waitForEvent('load'), game.button('Deutsch').click()]);
  await languageAt(`${HOMEWORK}&lang=ar`);
  expect(await languageAt('')).toBe('de');
});
