import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { expect, test as base } from './game.js';

const SAMPLE = readFileSync(new URL('../data/answers.csv', import.meta.url), 'utf8');
const names = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);

class Teacher {
  constructor(page) {
    this.page = page;
    this.rows = page.locator('section:visible tbody tr');
    this.problem = page.getByRole('alert');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async deal(pupils, kind, fields) {
    await this.page.getByLabel('Names').fill(pupils.join('\n'));
    await this.page.getByRole('radio', { name: kind, exact: true }).check();
    for (const [label, value] of Object.entries(fields)) {
      await this.page.getByLabel(new RegExp(`^\\s*${label}`)).fill(`${value}`);
    }
    await this.button('Deal').click();
  }

  async paste(table) {
    await this.button('Mark').click();
    await this.page.getByRole('textbox', { name: 'Answers' }).fill(table);
    await this.button('Mark answers').click();
  }

  async openFile(buffer) {
    await this.button('Mark').click();
    const file = { name: 'class.csv', mimeType: 'text/csv', buffer };
    await this.page.getByLabel('Open a CSV file').setInputFiles(file);
  }

  async download() {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button('Download CSV').click(),
    ]);
    return readFileSync(await file.path(), 'utf8');
  }

  column(heading) {
    return this.rows.locator(`[data-label="${heading}"]`);
  }

  async pages(format) {
    const pdf = await this.page.pdf({ format });
    return pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;
  }
}

const test = base.extend({
  teacher: async ({ page, game }, use) => {
    await page.goto(`${game.url}teacher.html`);
    await use(new Teacher(page));
  },
});

test('a class of 30 is set, printed and marked, and no name is sent anywhere', async ({
  teacher,
  page,
  context,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await teacher.deal(names(30), 'Numbers', { Tiles: 8, Par: 12, Seed: 2027 });
  await expect(page.getByRole('heading', { name: '30 puzzles at par 12' })).toBeFocused();
  const puzzles = await teacher.column('Puzzle').allTextContents();
  expect(new Set(puzzles).size).toBe(30);
  expect(puzzles.slice(0, 2)).toEqual(['2 4 5 8 6 7 3 1', '6 8 3 1 4 5 7 2']);
  const link = await teacher.rows.getByRole('link').first().getAttribute('href');
  expect(link).toMatch(/\/#numbers=2,4,5,8,6,7,3,1&help=off$/);

  expect([await teacher.pages('A4'), await teacher.pages('Letter')]).toEqual([31, 31]);
  const keys = await page.locator('.key td:last-child').allTextContents();
  const [header, ...rows] = (await teacher.download()).trim().split('\n');
  await teacher.paste([header, ...rows.map((row, index) => row + keys[index])].join('\n'));
  await expect(page.getByRole('list', { name: 'Summary' })).toContainText('30 solved, 30 on par');
  expect(requests.filter((request) => /Pupil|^POST/.test(request))).toEqual([]);
});

test('the largest worksheets still take one page each', async ({ teacher }) => {
  await teacher.deal(['A name '.repeat(8), 'Bo'], 'Numbers', { Tiles: 30, Par: 250 });
  await expect(teacher.rows).toHaveCount(2);
  expect([await teacher.pages('A4'), await teacher.pages('Letter')]).toEqual([3, 3]);
});

test('own words are dealt in any script, and a bad one is named', async ({ teacher }) => {
  await teacher.deal(names(3), 'My words', { 'Your words': 'array\nцикл', Par: 2, Seed: 2027 });
  await expect(teacher.column('Puzzle')).toHaveText(['лцки:цикл', 'ryraa:array', 'клиц:цикл']);
  await teacher.deal(names(3), 'My words', { 'Your words': 'array\nfor loop' });
  await expect(teacher.problem).toContainText('Line 2, "for loop"');
});

test('a right-to-left word runs that way on paper, and unused words are named', async ({
  teacher,
  page,
}) => {
  await teacher.deal(names(2), 'My words', { 'Your words': 'שלום\narray\nif', Par: 2 });
  await expect(page.getByText('Not used: if.')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  const runs = await page.locator('.worksheet').evaluateAll((sheets) =>
    sheets.map((sheet) => {
      const [first, second] = sheet.querySelectorAll('.start td');
      return [
        sheet.querySelector('.puzzle').textContent,
        Math.sign(second.offsetLeft - first.offsetLeft),
      ];
    }),
  );
  expect(Object.fromEntries(runs)).toEqual({ שלום: -1, array: 1 });
});

test('after Back, the form shows the fields of the kind that the browser restored', async ({
  page,
  teacher,
}) => {
  await teacher.deal(names(2), 'Words', { Par: 2 });
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Words', exact: true })).toBeChecked();
  await expect(page.getByLabel('Letters')).toBeVisible();
  await expect(page.getByLabel('Tiles')).toBeHidden();
  await expect(page.getByLabel(/^\s*Par/)).toHaveValue('2');
});

test('a par that cannot be dealt is refused with one that can', async ({ teacher, page }) => {
  await teacher.deal(names(30), 'Numbers', { Tiles: 6, Par: 40 });
  await expect(teacher.problem).toContainText('highest par for 6 tiles');
  await page.getByRole('button', { name: /^Deal at par/ }).click();
  await expect(teacher.rows).toHaveCount(30);
  await teacher.deal(names(2), 'Numbers', { Tiles: 31 });
  await expect(teacher.problem).toContainText('3 to 30');
});

test('a long deal shows progress, and can be stopped', async ({ teacher, page }) => {
  await teacher.deal(names(500), 'Words', { Letters: 10, Par: 6 });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await teacher.button('Stop').click();
  await expect(teacher.button('Deal')).toBeFocused();
  await teacher.deal(names(2), 'Words', { Par: 2 });
  await expect(teacher.rows).toHaveCount(2);
});

test('the sample is marked, and its positions can be counted from 0', async ({ teacher, page }) => {
  await teacher.openFile(Buffer.from(SAMPLE, 'utf16le'));
  const [yes, no] = ['Solved', 'Not solved'];
  await expect(teacher.column('Verdict')).toHaveText([
    yes,
    yes,
    no,
    yes,
    no,
    yes,
    no,
    'Missing',
    'Unreadable',
    yes,
  ]);
  await expect(teacher.column('First lost ground').nth(1)).toHaveText('Move 1: A');
  const replay = await teacher.rows.nth(1).getByRole('link').getAttribute('href');
  expect(replay).toMatch(/#numbers=3,1,2,4&moves=ASAS$/);
  expect(await teacher.download()).toContain("\n'=1+1,3 1 2 4,solved,2,2,");

  await page.getByLabel('Count word positions from 0').check();
  await expect(teacher.column('Verdict').nth(4)).toHaveText(yes);
});

test('a file that cannot be read says how to save it, and limits are named', async ({
  teacher,
}) => {
  await teacher.openFile(Buffer.from(SAMPLE.slice(1), 'latin1'));
  await expect(teacher.problem).toContainText('CSV UTF-8');
  await teacher.openFile(Buffer.alloc(11 << 20, 'a'));
  await expect(teacher.problem).toContainText('10 MB');
  await teacher.openFile(Buffer.from(`name,puzzle,answer\n${'Ada,3 1 2 4,SA\n'.repeat(10_001)}`));
  await expect(teacher.problem).toContainText('10,000 rows');
});

test('names stay text, and a long table is shown in parts', async ({ teacher, page }) => {
  await teacher.paste('<img src=x> https://example.org/#numbers=3,1,2,4&moves=SA\n'.repeat(301));
  await expect(teacher.rows).toHaveCount(300);
  await page.getByRole('button', { name: /^Show more/ }).click();
  await expect(teacher.rows.nth(300)).toBeFocused();
  await expect(teacher.rows.nth(300).getByRole('rowheader')).toHaveText('<img src=x>');
});

test('the embed code names the puzzle and its help', async ({ teacher, page, game }) => {
  await teacher.button('Embed').click();
  await page.getByLabel('Allow hints').uncheck();
  await teacher.button('Get the code').click();
  const code = await page.getByLabel('Embed code').inputValue();
  expect(code).toContain(`src="${game.url}#numbers=3,1,5,4,2&amp;help=off&amp;embed"`);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
]) {
  test(`every task passes axe and fits, ${colorScheme} at ${width} px`, async ({
    teacher,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    for (const task of [
      () => teacher.deal(names(3), 'My words', { 'Your words': 'incomprehensibilities' }),
      () => teacher.paste(SAMPLE),
      () =>
        teacher
          .button('Embed')
          .click()
          .then(() => teacher.button('Get the code').click()),
    ]) {
      await task();
      await expect(page.locator('section:visible h2')).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  });
}

test.describe('with the offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a teacher who came straight here can deal offline', async ({ teacher, page, context }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await teacher.deal(names(2), 'Numbers', {});
    await expect(teacher.rows).toHaveCount(2);
  });
});
