// Draws the app icons from icon.svg, and the README's screenshot from a served build:
// node scripts/pictures.js [address of the game]

import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { ensureChrome } from './lib/browser.js';

const browser = await chromium.launch({ executablePath: ensureChrome() });
const page = await browser.newPage();

// The plain margin lets a launcher crop the icon to any shape.
const icon = readFileSync('www/public/icon.svg', 'utf8');
await page.setContent(`<body style="margin:8%;background:#22304d;overflow:hidden">${icon}`);
for (const size of [192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `www/public/icon-${size}.png` });
}

if (process.argv[2]) {
  await page.setViewportSize({ width: 760, height: 640 });
  await page.goto(`${process.argv[2]}#numbers=3,8,1,6,2,7,4,5`);
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByText('to go').waitFor();
  await page.screenshot({ path: 'docs/screenshot.png' });
}
await browser.close();
