// The browser's address and history. The address always names the game on screen, so Back and
// reload both work. An open sheet has an entry of its own, so that Back closes it.

import { isEmbedded } from '../engine/rules.js';

/**
 * @typedef {object} Place what an entry of the history holds
 * @property {string} attempt
 * @property {boolean} [isSpare] made for a sheet. Once that closes, the next place reuses it.
 */

let hash = '';
let isOnSpare = false;
let embed = '';

/** The link that the page was opened with. Some apps and people put a ? where the # belongs. */
export function openedLink() {
  const link = location.hash.length > 1 ? location.hash : location.search;
  embed = [location.hash, location.search].some(isEmbedded) ? '&embed' : '';
  const isInQuery = link === location.search && /[?&](numbers|word|hidden)=/i.test(link);
  if (isInQuery) history.replaceState(null, '', location.pathname);
  return isInQuery || link === location.hash ? link : '';
}

export const isEmbed = () => embed !== '';

/** @returns {string | undefined} */
export const rememberedAttempt = () => history.state?.attempt;

/** @param {string} link */
export const urlOf = (link) => `${location.origin}${location.pathname}#${link}`;

/**
 * @param {{ address: string, attempt: string }} game
 * @param {boolean} isHere whether the browser has come to this entry by itself
 */
export function place({ address, attempt }, isHere) {
  const [wanted, isSpare] = [`#${address}${embed}`, isHere && Boolean(history.state?.isSpare)];
  // A frame shares its history with the page round it.
  const replaces = isHere || isOnSpare || isEmbed() || wanted === hash;
  history[replaces ? 'replaceState' : 'pushState']({ attempt, isSpare }, '', wanted);
  [hash, isOnSpare] = [wanted, isSpare];
}

export function placeSheet() {
  if (isOnSpare || isEmbed()) return;
  history.pushState({ ...history.state, isSpare: true }, '', hash);
  isOnSpare = true;
}

/** Puts back the address of the game on screen, after one that could not be opened. */
export const restoreAddress = () => history.replaceState(history.state, '', hash);

/**
 * @param {object} handlers
 * @param {() => boolean} handlers.closeSheet says whether one was open
 * @param {() => string} handlers.attempt the one on screen
 * @param {(link: string) => void} handlers.open
 */
export function followHistory({ closeSheet, attempt, open }) {
  addEventListener('popstate', (/** @type {{ state: Place | null }} */ { state }) => {
    const [leftSpare, hadSheet] = [isOnSpare, closeSheet()];
    isOnSpare = Boolean(state?.isSpare);
    const isSameGame =
      location.hash === hash && state !== null && (leftSpare || state.attempt === attempt());
    if (!isSameGame) open(location.hash);
    // The sheet had been closed already, so this Back would seem to do nothing.
    else if (leftSpare && !isOnSpare && !hadSheet) history.back();
  });
}
