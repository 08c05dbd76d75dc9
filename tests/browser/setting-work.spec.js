// What a teacher hands out, and the lesson on the projector.

import AxeBuilder from '@axe-core/playwright';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { copiedText, expect } from './game.js';
import { outsideCatalogue } from './outside-catalogue.js';
import { names, test } from './teacher.js';

async function scan(code) {
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  return jsQR(data, width, height)?.data;
}

test('one click after typing a title copies, prints and downloads the new homework', async ({
  teacher,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await teacher.list(names(2));
  await teacher.button('Easy').click();
  await expect(teacher.rows).toHaveCount(2);
  await page.getByLabel('Title').fill('One');
  await teacher.button('Copy the link').click({ delay: 400 });
  expect(await copiedText(page)).toContain(':One:');
  await page.getByLabel('Title').fill('Two');
  expect(await teacher.download('Download CSV')).toContain(':Two:');
  await page.getByLabel('Title').fill('Three');
  await teacher.print('Print worksheets');
  await expect(page.locator('#paper .kicker').first()).toContainText(/Three · Seed \d+/);
});

test.describe('as sharp as a printer', () => {
  test.use({ deviceScaleFactor: 3 });

  test('a sheet with many Russian words has a code that scans, and its link gives the key', async ({
    teacher,
    page,
  }) => {
    const words = [...'абвгдежзиклмнопрстуф'].map((letter) => `${letter}программа`);
    await teacher.list(names(2));
    await teacher.dealOne(names(2), 'My words', { 'Your words': words.join('\n'), Par: 2 });
    await teacher.button('Add a puzzle').click();
    await teacher.print('Print the key');
    const keys = await page.locator('#paper .key td:last-child').allTextContents();
    await teacher.print('Print worksheets');
    await page.emulateMedia({ media: 'print' });
    const link = new URL(await scan(page.locator('#paper .qr-code').last())).href;
    await page.emulateMedia({ media: 'screen' });
    expect(link).toBe(await teacher.rows.last().getByRole('link').getAttribute('href'));

    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await teacher.unfold('#lost-key');
    await page.getByLabel('A sheet’s link').fill(link);
    await teacher.button('Find the key').click();
    await expect(page.locator('.found-key td:last-child')).toHaveText(keys.slice(2));
  });
});

test('a long name in the key breaks no puzzle and no move', async ({ teacher, page }) => {
  await teacher.list([
    'Maximiliana Wolfeschlegelsteinhausenbergerdorff de la Santísima Trinidad '.repeat(2),
  ]);
  await page.getByRole('radio', { name: 'Words' }).check();
  await teacher.button('Hard').click();
  await teacher.print('Print the key');
  await page.setViewportSize({ width: 690, height: 900 });
  await page.emulateMedia({ media: 'print' });
  const broken = await page.locator('#paper td:not(:first-child) bdi').evaluateAll((cells) =>
    cells.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\w+(\s\d+\s\d+)?/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      }),
    ),
  );
  expect(broken).toEqual([]);
});

test('a download after Stop has the stars that par gives', async ({ teacher }) => {
  const slow = 'Bo,kqcxfamtvhdrbnwgjoeulpsi:abcdefghijklmnopqrstuvwx,swap 1 2';
  const other = 'Cy,qkxdmtagvirbnwejpuhscolf:abcdefghijklmnopqrstuvwx,swap 1 2';
  await teacher.paste(['name,puzzle,answer', slow, other, 'Ada,3 1 2 4,SA'].join('\n'));
  // Until the table shows, Stop would stop its reading.
  await expect(teacher.rows).toHaveCount(3);
  await teacher.button('Stop').click();
  expect(await teacher.download('Download marks')).toContain('\nAda,par,1,3,');
});

test('feedback names a wrong row, and counts positions as the pupil did', async ({
  teacher,
  page,
}) => {
  await teacher.button('Mark').click();
  await page.getByLabel('Count word positions from 0').check();
  await teacher.paste('name,puzzle,answer\nAda,3 1 2 4,S 2 3 1 4\nAda,tenalp:planet,swap 0 1');
  await teacher.button('Ada').click();
  await page.goto(
    await page.getByRole('link', { name: /^Open the feedback/ }).getAttribute('href'),
  );
  await expect(page.getByRole('listitem')).toHaveText([
    /Your row 1, “2 3 1 4”, is wrong/,
    /0 and 1.*from position 0 to position 5/,
  ]);
});

test('the lesson’s homework asks before it replaces a hand-made list', async ({
  teacher,
  page,
}) => {
  await teacher.dealOne([], 'Numbers', { Tiles: 9, Par: 10 });
  await teacher.button('Lesson').click();
  page.once('dialog', (question) => question.dismiss());
  await teacher.button('Set this homework').click();
  await expect(teacher.link).toHaveValue(/#homework=1:n9p10:/);
  page.once('dialog', (question) => question.accept());
  await teacher.button('Set this homework').click();
  await expect(teacher.link).toHaveValue(/#homework=1:n5p3-/);
});

test('a clicker moves through the lesson, whose codes scan and whose screens fit', async ({
  teacher,
  page,
  game,
}) => {
  await teacher.button('Lesson').click();
  await teacher.button('Present').click();
  const [title, code] = [page.locator('.slide h2'), page.locator('.slide .qr-code')];
  async function expectSlide(text) {
    await expect(title).toHaveText(text);
    await expect(title).toBeFocused();
    const spill = await page
      .locator('.slide-stage')
      .evaluate((stage) => stage.scrollHeight - stage.clientHeight);
    expect(spill, text).toBe(0);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations, text).toEqual([]);
  }
  await expectSlide('Scan to join');
  expect((await code.boundingBox()).height).toBeGreaterThan(0.65 * page.viewportSize().height);
  const joinLink = await scan(code);
  for (const [key, text] of [
    ['PageDown', 'Meet the three moves'],
    ['ArrowRight', 'Your turn'],
  ]) {
    await page.keyboard.press(key);
    await expectSlide(text);
  }
  for (const move of ['center', 'left end', 'right end'])
    await teacher.button(`Reverse ${move}`).click();
  await expect(game.dialog.getByRole('status')).toHaveText('The row is in order! Moves: 3.');
  await game.dialog.getByRole('button', { name: 'Show full screen' }).click();
  expect((await code.boundingBox()).height).toBeGreaterThan(0.65 * page.viewportSize().height);
  for (const text of [
    'Two tiles out of place',
    'Why it cannot be done',
    'Climb together',
    'Homework',
  ]) {
    await page.keyboard.press('PageDown');
    await expectSlide(text);
  }
  await game.dialog.getByRole('button', { name: 'Set this homework' }).click();
  expect(await scan(code)).toBe(await teacher.link.inputValue());
  await page.keyboard.press('Escape');
  await expect(teacher.button('Present')).toBeFocused();

  await teacher.button('Set work').click();
  await teacher.button('Show full screen').click();
  expect(await scan(code)).toBe(await teacher.link.inputValue());

  await game.open(new URL(joinLink).hash);
  await game.reload();
  await game.expectRow('3 1 5 4 2');
  await expect(page.getByRole('button', { name: /^(Ring|Hint)$/ })).toHaveCount(0);
  await expect(game.ring).toBeHidden();
  await game.type('sad');
  await game.expectWin(3);
});

test('every slide takes its text from the catalogue', async ({ game, page }) => {
  await page.goto(`${game.url}teacher.html#lang=en-XA`);
  await page.locator('[aria-controls=lesson]').click();
  await page.locator('#present').click();
  for (const shown of [
    'figure',
    '.move-examples',
    '.class-row',
    'figure',
    '.counted',
    'figure',
    '.primary',
  ]) {
    await expect(page.locator('.slide h2')).toBeFocused();
    await page.locator(`.slide ${shown}`).waitFor();
    expect(await outsideCatalogue(page), shown).toEqual([]);
    await page.keyboard.press('PageDown');
  }
});
