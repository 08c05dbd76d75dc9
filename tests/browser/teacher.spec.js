import AxeBuilder from '@axe-core/playwright';
import { copiedText, expect } from './game.js';
import { outsideCatalogue } from './outside-catalogue.js';
import { data, handIn, names, test } from './teacher.js';

const SAMPLE = data('answers.csv');
const HOMEWORK = 'https://example.org/#homework=1:w6p2-n7p7:::Week%206:20270106';
const PAPERS = [
  { format: 'A4' },
  { format: 'Letter', scale: 1.067 },
  { format: 'Letter', landscape: true },
];

test('a class of 30 goes from one link to the gradebook, and no name is sent anywhere', async ({
  teacher,
  page,
  context,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.getByLabel('Title').fill('Week 6');
  await teacher.button('Medium').click();
  await expect(page.getByRole('heading', { name: 'Week 6' })).toBeFocused();
  const link = await teacher.link.inputValue();
  const row = (name, seed) =>
    `Class,${name},p${seed}@example.org,Finished,${handIn(link, seed, seed < 11 ? 'p2ppp' : 'p2pxp')}`;
  const header = 'Surname,First name,Email address,State,Response 1';
  await teacher.open({ 'quiz.csv': [header, ...names(30).map(row)].join('\n') });

  const summary = '30 pupils handed in. Puzzle 4 was the hardest: 11 solved it.';
  await expect(page.getByRole('heading', { name: summary })).toBeFocused();
  await expect(teacher.rows.last().getByRole('cell')).toHaveText([
    ...['par', '+2', 'par', 'not solved', 'par'],
    ...['4 of 5', '11', ''],
  ]);
  expect((await teacher.download('Download marks')).split('\n')[1]).toBe(
    'Class Pupil 1,par,2 over par,par,par,par,5,14,,Class,Pupil 1,p0@example.org',
  );
  expect(requests.filter((request) => /Pupil|^POST/.test(request))).toEqual([]);
});

test('a column keeps its par when half of the class sent no puzzle', async ({ teacher }) => {
  await teacher.paste(`Name,Link\nAda,${handIn(HOMEWORK, 1, '-p')}\nBo,${HOMEWORK}`);
  await expect(teacher.column('2 · par 7').first()).toHaveText('par');
  await expect(teacher.column('1 · par 2')).toHaveCount(2);
});

test('a single puzzle is dealt as the terminal deals it, and its CSV comes back', async ({
  teacher,
  page,
}) => {
  await teacher.dealOne(names(30), 'Numbers', { Tiles: 8, Par: 12, Seed: 2027 });
  await expect(teacher.rows).toHaveCount(30);
  const puzzles = await teacher.column('Puzzle').allTextContents();
  expect(puzzles.slice(0, 2)).toEqual(['2 4 5 8 6 7 3 1', '6 8 3 1 4 5 7 2']);
  const link = await teacher.rows.getByRole('link').first().getAttribute('href');
  expect(link).toMatch(/\/#numbers=2,4,5,8,6,7,3,1&help=off/);

  await teacher.print('Print the key');
  const keys = await page.locator('.key td:last-child').allTextContents();
  const [header, ...rows] = (await teacher.download('Download CSV')).trim().split('\n');
  expect(header).toBe('name,puzzle,par,link,answer');
  await teacher.paste([header, ...rows.map((row, index) => row + keys[index])].join('\n'));
  await expect(teacher.column('1 · par 12')).toHaveText(Array(30).fill('par'));
});

test('each pupil has whole sheets with no key, on any paper', async ({ teacher, page }) => {
  await teacher.list(['A name '.repeat(8), 'Bo', 'Cy']);
  await page.getByRole('radio', { name: 'Both' }).check();
  await teacher.button('Hard').click();
  await expect(teacher.rows).toHaveCount(3);
  for (const paper of PAPERS) expect(await teacher.pages(paper)).toBe(6);
  await expect(page.locator('.key')).toHaveCount(0);

  await teacher.dealOne(['A name '.repeat(8), 'Bo'], 'Numbers', { Tiles: 30, Par: 250 });
  await expect(page.getByText('30 tiles, par 250')).toBeVisible();
  for (const paper of PAPERS) expect(await teacher.pages(paper)).toBe(4);
  await page.locator('#set').getByLabel('one side only').check();
  for (const paper of PAPERS) expect(await teacher.pages(paper)).toBe(2);
});

test('own words stay as typed, run their own way on paper, and a bad one is named', async ({
  teacher,
  page,
}) => {
  await teacher.dealOne(names(2), 'My words', { 'Your words': 'שלום\nλόγος\nif', Par: 2 });
  await expect(page.getByText('no pupil got them: if')).toBeVisible();
  await teacher.print('Print worksheets');
  await page.emulateMedia({ media: 'print' });
  const runs = await page.locator('.exercise').evaluateAll((exercises) =>
    exercises.map((exercise) => {
      const [first, second] = exercise.querySelectorAll('.start [translate]');
      const word = exercise.querySelector('.puzzle').textContent;
      return [word, Math.sign(second.offsetLeft - first.offsetLeft)];
    }),
  );
  expect(Object.fromEntries(runs)).toEqual({ שלום: -1, λόγος: 1 });
  await page.emulateMedia({ media: 'screen' });
  await teacher.dealOne(names(3), 'My words', { 'Your words': 'array\nfor loop' });
  await expect(teacher.problem).toContainText('Line 2, “for loop”');
});

test('a class list is shown for checking, and its columns can be changed', async ({
  teacher,
  page,
}) => {
  await teacher.list([data('exports/roster.txt')]);
  const roll = page.locator('.name-list li');
  await expect(roll).toHaveText(['Ruiz, Ana', 'Lind, Bo']);
  await page.getByLabel('What column 4 holds').selectOption('Name');
  await expect(roll).toHaveText(['Ruiz, Ana 7B', 'Lind, Bo 7B']);
});

test('what cannot be dealt is refused with the nearest that can', async ({ teacher }) => {
  await teacher.dealOne(names(30), 'Numbers', { Tiles: 4, Par: 3 });
  await teacher.button('Deal this instead: 5 tiles, par 5').click();
  await expect(teacher.rows).toHaveCount(30);
  await teacher.dealOne([], 'Numbers', { Tiles: 6, Par: 40 });
  await teacher.button('Deal this instead: 6 tiles, par 11').click();
  await expect(teacher.link).toHaveValue(/#homework=1:n6p11:/);
});

test('a long deal shows progress, and can be stopped', async ({ teacher, page }) => {
  await teacher.dealOne(names(500), 'Word', { Letters: 10, Par: 6 });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await teacher.button('Stop').click();
  await expect(teacher.button('Deal')).toBeFocused();
  await teacher.dealOne(names(2), 'Word', { Par: 2 });
  await expect(teacher.rows).toHaveCount(2);
});

test('nothing is lost by a reload, or by leaving and coming back', async ({
  teacher,
  page,
  game,
}) => {
  await teacher.list(names(2));
  await teacher.button('Easy').click();
  const link = await teacher.link.inputValue();
  await teacher.open({ 'quiz.csv': data('exports/german.csv') });
  await page.getByLabel('What column 1 holds').selectOption('Ignore');
  await expect(teacher.rows.getByRole('rowheader')).toHaveText(['Ana']);

  await page.reload();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(game.tiles.first()).toBeVisible();
  await page.goBack();
  await expect(teacher.rows.getByRole('rowheader')).toHaveText(['Ana']);
  await teacher.button('Set work').click();
  await expect(teacher.link).toHaveValue(link);
  await expect(teacher.rows).toHaveCount(2);
});

test('what is shown is what is marked', async ({ teacher, page }) => {
  await teacher.paste('Old https://example.org/#numbers=3,1,2,4&moves=SA');
  await teacher.open({ 'quiz.csv': data('exports/google-quiz.csv') });
  await expect(page.getByRole('textbox', { name: 'Answers' })).toHaveValue('');
  await teacher.button('Mark answers').click();
  await expect(teacher.rows.getByRole('rowheader')).toHaveText(['Ana Ruiz']);
  await teacher.button('Close').click();
  await teacher.button('Mark answers').click();
  await expect(teacher.problem).toContainText('Paste the answers first');
});

test('the sample is marked, and its positions can be counted from 0', async ({ teacher, page }) => {
  await teacher.open({ 'class.csv': Buffer.from(SAMPLE, 'utf16le') });
  const [marks, no] = [teacher.rows.locator('.place'), 'not solved'];
  await expect(marks).toHaveText([
    'par',
    '+2',
    no,
    'par',
    no,
    'par',
    no,
    'none',
    'unreadable',
    'par',
  ]);
  expect(await teacher.download('Download every answer')).toContain("\n'=1+1,3 1 2 4,solved,2,2,");
  await page.getByLabel('Count word positions from 0').check();
  await expect(marks.nth(4)).toHaveText('par');
});

test('verdicts come before pars, and the search can be stopped', async ({ teacher }) => {
  const letters = [...'kqcxfamtvhdrbnwgjoeulpsi'];
  const turned = (by) => [...letters.slice(by), ...letters.slice(0, by)].join('');
  const rows = names(20).map(
    (name, by) => `${name},${turned(by)}:abcdefghijklmnopqrstuvwx,swap 1 2`,
  );
  await teacher.paste(['name,puzzle,answer', ...rows].join('\n'));
  await expect(teacher.rows.locator('.place')).toHaveText(Array(20).fill('not solved'));
  await teacher.button('Stop').click();
  await expect(teacher.button('Find the rest')).toBeFocused();
});

test('what programs printed is marked from a file for each pupil', async ({ teacher }) => {
  const right = data('transcripts/size-4.txt');
  await teacher.open({ 'Ada.txt': right, 'Bo.txt': right.replace('2    3    1', '2    1    3') });
  await expect(teacher.rows.getByRole('rowheader')).toHaveText(['Ada', 'Bo']);
  await expect(teacher.column('Note')).toHaveText(['', /^Row 3, “2 1 3 4”.* S gives “2 3 1 4”/]);
});

test('a file that cannot be read says how to save it, and limits are named', async ({
  teacher,
}) => {
  for (const [contents, reason] of [
    [Buffer.from(SAMPLE.slice(1), 'latin1'), 'CSV UTF-8'],
    [Buffer.alloc(11 << 20, 'a'), '10 MB'],
    [`name,puzzle,answer\n${'Ada,3 1 2 4,SA\n'.repeat(10_001)}`, '10,000 rows'],
  ]) {
    await teacher.open({ 'class.csv': contents });
    await expect(teacher.problem).toContainText(reason);
  }
});

test('names stay text, and a long table is shown in parts', async ({ teacher, page }) => {
  const line = (name) => `<img src=x> ${name} https://example.org/#numbers=3,1,2,4&moves=SA`;
  await teacher.paste(names(301).map(line).join('\n'));
  await expect(teacher.rows).toHaveCount(300);
  await page.getByRole('button', { name: /^Show more/ }).click();
  await expect(teacher.rows.nth(300)).toBeFocused();
  await expect(teacher.rows.nth(300).getByRole('rowheader')).toHaveText('<img src=x> Pupil 301');
});

test('a mark of help stays on a replay, in the marks and in an embed', async ({
  teacher,
  page,
  game,
}) => {
  const replay = '#numbers=3,1,2,4&moves=SA&helped=yes';
  await teacher.paste(`Ada ${replay}`);
  await teacher.button('Ada').click();
  await expect(page.getByRole('link', { name: /^Replay/ })).toHaveAttribute(
    'href',
    game.url + replay,
  );

  await teacher.button('Embed').click();
  await page.getByLabel('Puzzle to embed').fill(replay);
  await page.getByLabel('Allow hints').uncheck();
  await teacher.button('Get the code').click();
  const code = (await page.getByLabel('Embed code').inputValue()).replaceAll('&amp;', '&');
  expect(code).toContain(`src="${game.url}#numbers=3,1,2,4&help=off&moves=SA&helped=yes&embed"`);
  expect(code).toContain('allow="clipboard-write; web-share"');
});

test('feedback coaches solved and unsolved answers, by link and on a slip', async ({
  teacher,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await teacher.paste(
    'name,puzzle,answer\nAda,3 1 2 4,ASAS\nAda,tenalp:planet,swap 1 2\nAda,4 1 2 5 3,S\nBo,3 1 2 4,',
  );
  await teacher.print('Print feedback');
  await expect(page.locator('.slip h2')).toHaveText(['Ada']);
  await expect(page.locator('.slip .choice h3')).toHaveText([
    'Move 1 cost 2 extra moves.',
    'Move 1 cost 2 extra moves.',
  ]);
  for (const paper of PAPERS) expect(await teacher.pages(paper)).toBe(2);

  await teacher.button('Copy feedback links').click();
  const [name, link] = (await copiedText(page)).split('\t');
  expect([name, link.includes('Ada')]).toEqual(['Ada', false]);
  await page.goto(link);
  await expect(page.getByRole('status')).toHaveText(
    'You solved 1 of 3 puzzles. You earned 1 star.',
  );
  await expect(page.getByRole('listitem')).toHaveText([
    /Better/,
    /not solved.*Better/,
    /on a shortest way, with 4 moves/,
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  // Having seen a better move is help for the next try.
  await page.goto(
    await page
      .getByRole('listitem')
      .first()
      .getByRole('link')
      .last()
      .evaluate((a) => a.href),
  );
  await expect(page.locator('#score')).toContainText('Helped');

  await page.goto(link.replace(/...&lang=en$/, ''));
  await expect(page.getByRole('status')).toContainText('cut short');
  await page.goto('about:blank');
  await page.goto(link.replace(/&lang=en$/, '&lang=en-XA'));
  await page.locator('.choice').first().waitFor();
  expect(await outsideCatalogue(page)).toEqual([]);
});

test('the lesson links to its levels, prints, and sets its homework', async ({
  teacher,
  page,
  game,
}) => {
  await teacher.button('Lesson').click();
  for (const number of [1, 6, 7, 8, 9, 10]) {
    const link = page.getByRole('link', { name: `Level ${number}`, exact: true });
    await expect(link).toHaveAttribute('href', /level=/);
    const opened = await game.secondTab(new URL(await link.evaluate((a) => a.href)).hash);
    await expect(opened.title).toHaveText(`Level ${number}`);
    await opened.page.close();
  }
  expect(await teacher.pages({ format: 'A4' })).toBeLessThanOrEqual(2);
  await teacher.button('Set this homework').click();
  await expect(teacher.link).toHaveValue(/#homework=1:n5p3-/);
});

test('pupils can try 2 1 3 4 5 6 without being told that it cannot be done', async ({
  teacher,
  page,
}) => {
  await teacher.button('Lesson').click();
  await page.goto(
    await page.getByRole('link', { name: 'A board to try it on' }).evaluate((link) => link.href),
  );
  await teacher.button('Reverse left end').click();
  await teacher.button('Reverse center').click();
  await expect(page.getByRole('listitem')).toHaveText([...'521346']);
  await expect(page.getByRole('status')).toContainText(' 2 moves');
  await expect(page.locator('body')).not.toContainText(/cannot|parity|impossible/i);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await teacher.button('Restart').click();
  await expect(page.getByRole('listitem')).toHaveText([...'213456']);
});

/** Shows each screen in turn, by controls that are the same in every language. */
async function* screens(page) {
  const task = (id) => page.locator(`[aria-controls=${id}]`).click();
  for (const part of await page.locator('summary').all()) await part.click();
  await page.locator('[name=names]').fill(data('exports/roster.txt'));
  await page.locator('[value=both]').check();
  await page.locator('[value=easy]').click();
  await page.locator('#set .pupils').waitFor();
  yield 'set';
  await task('mark');
  const rows = ['p2', 'x-', 'pp'].map((plan) => `Ada,a@example.org,${handIn(HOMEWORK, 1, plan)}`);
  await page
    .locator('[name=answers]')
    .fill(`Name,Email,Link\n${rows.join('\n')}\nBo,,${handIn(HOMEWORK, 2, '2x')}`);
  await page.locator('#mark-answers').click();
  await page.locator('.opener').first().click();
  await page.locator('.detail').waitFor();
  await page
    .locator('.gradebook [type=file]')
    .setInputFiles('tests/data/exports/canvas-gradebook.csv');
  await page.locator('.gradebook select').first().selectOption({ index: 2 });
  await page.locator('.gradebook .pupils').waitFor();
  yield 'mark';
  await task('lesson');
  yield 'lesson';
  await task('embed');
  await page.locator('#embed button').click();
  await page.locator('#embed h2').waitFor();
  yield 'embed';
}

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
    await teacher.button('Easy').waitFor();
    for await (const screen of screens(page)) {
      expect((await new AxeBuilder({ page }).analyze()).violations, screen).toEqual([]);
      const needed = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(needed, screen).toBeLessThanOrEqual(width);
    }
  });
}

test('every screen and printed page takes its text from the catalogue', async ({
  teacher,
  page,
  game,
}) => {
  await page.goto('about:blank');
  await page.goto(`${game.url}teacher.html#lang=en-XA`);
  await page.locator('[value=easy]').waitFor();
  const printers = { set: [0, 1], mark: [0] };
  for await (const screen of screens(page)) {
    expect(await outsideCatalogue(page), screen).toEqual([]);
    for (const index of printers[screen] ?? []) {
      await teacher.print(page.locator(`#${screen} .toolbar button`).nth(index));
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('#paper article').first()).toBeVisible();
      expect(await outsideCatalogue(page), `${screen} on paper`).toEqual([]);
      await page.emulateMedia({ media: 'screen' });
    }
  }
});

test.describe('with the offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a teacher who came straight here can deal offline', async ({ teacher, page, context }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await teacher.button('Easy').click();
    await expect(teacher.link).toHaveValue(/#homework=/);
  });
});
