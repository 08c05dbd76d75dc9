// What every page that is read needs: the player's theme and language, and the way back.

import { pageLanguage, useLanguage } from '../text/catalogue.js';
import { fillMessages } from '../text/markup.js';
import { chosenLanguage, linkedLanguage } from './language.js';
import { followTheme } from './theme.js';

/** @param {string[]} screens the names of the messages that it shows */
export async function openArticle(...screens) {
  followTheme();
  await useLanguage(chosenLanguage(), 'article', ...screens);
  fillMessages(document);
  // Where the address has a game, way-back.js has already put it in these links.
  const way = linkedLanguage() && `#lang=${pageLanguage()}`;
  for (const link of document.querySelectorAll('a[href="./"], a[href$=".html"]')) {
    link.setAttribute('href', link.getAttribute('href') + way);
  }
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll('main a[href^="./#"]')
  )) {
    link.setAttribute('href', linkToGame(link.hash.slice(1)));
  }
}

/**
 * A language that this page's address chose goes on into the game.
 * @param {string} puzzle such as `numbers=3,1,2,4`
 */
export function linkToGame(puzzle) {
  return `./#${puzzle}${linkedLanguage() && `&lang=${pageLanguage()}`}`;
}
