import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './game.js';
import { outsideCatalogue } from './outside-catalogue.js';
import { tour } from './tour.js';

/** Runs every rule of axe in the light theme. Only the colours differ in the dark one. */
async function expectNoViolations(page, screen) {
  for (const [colorScheme, rules] of [
    ['light', { rules: { 'target-size': { enabled: true } } }],
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // With no frames to look into, axe can finish in this page and need not open another.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const options = { preload: false, resultTypes: ['violations'], ...rules };
    const { violations } = await axe.options(options).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

test('every screen passes axe on a phone, and does not scroll sideways at 400% zoom', async ({
  game,
  page,
}) => {
  test.slow();
  const zoomed = { width: 1280 / 4, height: 1024 / 4 };
  await page.setViewportSize(zoomed);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await tour(game, async (screen) => {
    const overflow = await page
      .locator('html, dialog[open], dialog[open] .sheet-body')
      .evaluateAll((parts) =>
        Math.max(...parts.map((part) => part.scrollWidth - part.clientWidth)),
      );
    expect.soft(overflow, screen).toBe(0);
    await page.setViewportSize({ width: 320, height: 900 });
    await expectNoViolations(page, screen);
    await page.setViewportSize(zoomed);
  });
});

test('every screen passes axe on a desktop, and has no text from outside the catalogue', async ({
  game,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const check = async (screen) => {
    expect.soft(await outsideCatalogue(page), screen).toEqual([]);
    await expectNoViolations(page, screen);
  };
  await tour(game, check, 'en-XA');
});

test('with reduced motion nothing moves', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('#numbers=2,1,3');
  const running = await game.button('Reverse left end').evaluate((button) => {
    button.click();
    return document.getAnimations().map((animation) => animation.animationName);
  });
  expect(running).toEqual([]);
});

test('in forced colours, selected, hinted and placed tiles all look different', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await game.open('#word=bac:abc');
  await expect(game.score).toContainText('Par 1');
  const slot = page.locator('.slot').first();
  // Only shapes are left: the text is made the same, and colour is taken away.
  const look = async () => {
    await page.mouse.move(0, 0);
    await slot.evaluate((slot) => {
      slot.querySelector('.face').textContent = 'x';
      slot.style.filter = 'grayscale(1)';
    });
    return (await slot.screenshot()).toString('base64');
  };
  const plain = await look();
  await game.hint();
  const hinted = await look();
  await game.type('swap 1 1');
  expect(await look()).toBe(plain);
  await game.tiles.first().click();
  const selected = await look();
  await game.type('insert 1 3');
  expect(new Set([plain, hinted, selected, await look()]).size).toBe(4);
});
