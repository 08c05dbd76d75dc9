// A walk through every screen of the game, in English or in the pseudo-language.

import { transform } from '../../www/text/pseudo.js';
import { boardOf, expect, LONG_WORD } from './game.js';

/** Calls `check` on every screen and dialog. */
export async function tour(game, check, language) {
  const { page } = game;
  const words = (text) => (language ? transform(text) : text);
  const button = (name) =>
    page.getByRole('button', { name: new RegExp(`^${words(name)}`) }).first();
  const click = async (...names) => {
    for (const name of names) await button(name).click();
  };
  const open = async (link) => {
    await page.goto('about:blank');
    await page.goto(game.url + (language ? `${link}&lang=${language}` : link));
    await page.locator('#tiles button').first().waitFor();
  };
  const type = async (...commands) => {
    for (const command of commands) {
      await page.locator('#command-text').fill(command);
      await page.keyboard.press('Enter');
    }
  };
  const inDialog = async (shown, ...path) => {
    await click(...path);
    await expect(game.dialog).toContainText(words(shown));
    await check(`${path}`);
    await page.keyboard.press('Escape');
    await expect(button(path[0])).toBeFocused();
  };

  await game.stallSolver();
  await open(LONG_WORD);
  await click('Stop search');
  await page.locator('#tiles button').nth(2).click();
  await check('a long word with a tile picked');
  await page.context().unrouteAll();
  await open('#numbers=1,1');
  await check('a notice');
  await open('#numbers=3,1,2,4&level=n04');
  await click('Hint');
  await check('a lesson and a hint on the row');
  await open('#numbers=4,3,1,2,5&daily=1&beat=9');
  await check('a friend’s link');
  await click('Hint', 'More');
  await check('a hint’s first stage, and More');
  await page.keyboard.press('Escape');
  await click('Show me');
  await page.locator('.ring-tile').nth(2).click();
  await check('a whole hint, and a tile picked up');
  await type('aaaaaa');
  await check('an offer');
  await type('s', '2 after 1', '3 after 2', '4 after 3');
  await check('a ring in order');
  await type('home');
  await expect(page.locator('.square').first()).toBeVisible();
  await check('a daily’s win');
  await inDialog('What you did', 'Show me why');
  await inDialog('Replay', 'More', 'Share');
  await click('Try again');
  await expect(page.locator('.square').first()).toBeVisible();
  await check('a second try');
  await open('#hidden=worfn:3-4-4-4-4&daily=1');
  await type('reverse 1 4');
  await inDialog('Try again', 'See the day');
  await open('#climb=7');
  await type('a');
  await click('Undo');
  await check('a climb that has lost a life');
  await open(boardOf(30));
  // A refusal quotes what was typed, and a letter there would pass for text of the game's own.
  await type('a', '§');
  await check('thirty tiles, and a refusal');
  await click('Menu', 'Word');
  await expect(game.dialog).toBeHidden();
  await click('Hint');
  await check('a hidden word');
  await inDialog('Learn the trick', 'Menu');
  await inDialog('of 15 stars', 'Menu', 'Levels');
  await inDialog('streak', 'Menu', 'Calendar');
  await inDialog('Your own', 'Menu', 'Free play');
  await inDialog('Discard', 'Menu', 'History');
  await inDialog('Wins', 'Menu', 'Statistics');
  await inDialog('Colours', 'Menu', 'Settings');
  await inDialog('Scoring', 'Help');
  await open('#word=tac:cat&moves=swap+1+2');
  await check('a replay');
  await inDialog('What you did', 'More', 'Review');
  for (const name of ['Accessibility', 'Why it works']) {
    await open('#numbers=3,1,2,4');
    await click('Menu');
    await page.getByRole('link', { name: words(name), exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(words(name));
    await check(name);
  }
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(game.url + (language ? `?lang=${language}` : ''));
  await page.getByText(words('could not load')).waitFor();
  await check('a failed load');
}
