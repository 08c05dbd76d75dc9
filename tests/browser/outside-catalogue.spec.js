import { expect, test } from '@playwright/test';
import { outsideCatalogue } from './outside-catalogue.js';

test('stray text is found wherever it is shown or spoken, and nowhere else', async ({ page }) => {
  await page.setContent(`<html lang="en-XA"><title>one</title>
    <style>i::before { content: attr(data-letter) }</style>
    <p>two</p> <i data-letter="three"></i> <button aria-label="four" aria-describedby="note"></button>
    <input placeholder="five" title="six"> <img alt="seven"> <select><option>eight</select>
    <p id="note" hidden>nine</p>
    <p hidden>no</p> <p translate="no"><b title="no">no</b></p> <textarea>no</textarea>
    <p>ñó 12 CSV, 3 KB</p>`);
  expect(await outsideCatalogue(page, ['CSV', /\d KB/])).toEqual([
    'title: one',
    'p: two',
    'i::before: three',
    'button[aria-label]: four',
    'input[title]: six',
    'input[placeholder]: five',
    'img[alt]: seven',
    'option: eight',
    'p#note: nine',
  ]);
});
