// Draws the app icons from icon.svg, and the link preview and the README's screenshot from the
// built site: npm run build, then node scripts/pictures.js

import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { ensureChrome, QUIET_FLAGS } from './lib/browser.js';
import { host } from './lib/host.js';

const site = await host();
const browser = await chromium.launch({ executablePath: ensureChrome(), args: QUIET_FLAGS });

/** @type {(markup: string, width: number, height: number, path: string) => Promise<void>} */
async function draw(markup, width, height, path) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(markup);
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path });
}

/** @typedef {(page: import('@playwright/test').Page) => Promise<void>} Playing */

/** @type {(...buttons: string[]) => Playing} */
const tapping =
  (...buttons) =>
  async (page) => {
    for (const name of buttons) await page.getByRole('button', { name, exact: true }).tap();
  };

/**
 * A phone's screen, as an image element.
 * @param {string} link
 * @param {'light' | 'dark'} colorScheme
 * @param {Playing} play what to do first
 */
async function phone(link, colorScheme, play) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 780 },
    colorScheme,
    hasTouch: true,
  });
  const settings = JSON.stringify({ version: 1, hasDraggedTile: true, hasMovedLetter: true });
  await page.addInitScript(`localStorage['reverse-puzzle:settings'] = '${settings}'`);
  await page.goto(site.url + link);
  await play(page);
  await page.waitForTimeout(2500);
  const picture = (await page.screenshot()).toString('base64');
  return `<img src="data:image/png;base64,${picture}" style="border-radius:28px;box-shadow:0 0 0 2px #8886">`;
}

// The plain margin lets a launcher crop the icon to any shape.
const icon = readFileSync('www/public/icon.svg', 'utf8');
for (const size of [192, 512]) {
  await draw(
    `<body style="margin:8%;background:#12152b;overflow:hidden">${icon}`,
    size,
    size,
    `www/public/icon-${size}.png`,
  );
}

const board = '#numbers=5,3,2,6,1,8,7,4&beat=23';
const dragging = await phone(board, 'light', async (page) => {
  await page.locator('.ring-tile').nth(1).hover();
  await page.mouse.down();
  await page.locator('.ring-tile').nth(4).hover({ force: true });
});
const screens = [
  await phone(board, 'dark', async (page) => {
    for (let tile = 2; tile <= 8; tile++) {
      await page.getByLabel('Type a move').fill(tile < 8 ? `${tile} after ${tile - 1}` : 'home');
      await page.keyboard.press('Enter');
    }
  }),
  await phone('#hidden=worfn:3-4-4-4-4&daily=1', 'light', tapping('Dismiss')),
  await phone('#numbers=5,6,7,8,1,2,3,4&beat=6', 'dark', tapping('Walk home')),
];
await draw(
  `<body style="display:flex;gap:20px;margin:20px;background:#8a8fa8">${dragging}${screens.join('')}`,
  1660,
  820,
  'docs/screenshot.png',
);

const typeface = readFileSync('www/styles/outfit-bold.woff2').toString('base64');
await draw(
  `<style>@font-face{font-family:Outfit;src:url(data:font/woff2;base64,${typeface})}img{height:560px}</style>
  <body style="display:flex;align-items:center;gap:24px;height:630px;margin:0 48px 0 64px;background:#12152b;color:#f3f2ff;font:34px Outfit">
  <div style="flex:1"><div style="font-size:104px;line-height:1;color:#a5abff">Reverse Puzzle</div>
  <p>Put them in order, like a clock.<br>Can you make par?</div>${dragging}${screens[0]}`,
  1200,
  630,
  'www/public/preview.png',
);
await browser.close();
await site.close();
