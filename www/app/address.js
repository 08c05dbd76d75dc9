// The browser's address and history. The address always names the game on screen, so Back and
// reload both work. An open sheet has an entry of its own, so that Back closes it.

import { isAboutHomework, isEmbedded, linkIn } from '../engine/rules.js';
import { linkedLanguage } from '../pages/language.js';

/**
 * @typedef {object} Place what an entry of the history holds
 * @property {string} attempt
 * @property {boolean} [isSpare] made for a sheet. Once that closes, the next place reuses it.
 * @property {boolean} [wasReviewing] left by playing on from its review, to which Back returns
 */

let hash = '';
let isOnSpare = false;
let isFramed = false;
/** What the address says of the whole visit, which every game's address keeps. */
let visit = '';

/** The link that the page was opened with, or nothing. */
export function openedLink() {
  const { search, hash: fragment } = location;
  const link = [fragment, search].find(isAboutHomework) ?? linkIn(search, fragment);
  const language = linkedLanguage();
  isFramed = [fragment, search].some(isEmbedded);
  visit = (isFramed ? '&embed' : '') + (language && `&lang=${language}`);
  if (link && link === search) history.replaceState(null, '', location.pathname);
  return link;
}

export const isEmbed = () => isFramed;

/** @returns {string | undefined} */
export const rememberedAttempt = () => history.state?.attempt;

/** @param {string} link */
export const urlOf = (link) => `${location.origin}${location.pathname}#${link}`;

/**
 * @param {{ address: string, attempt: string }} game
 * @param {boolean} isHere whether the browser has come to this entry by itself
 */
export function place({ address, attempt }, isHere) {
  const wanted = `#${address}${visit}`;
  const isSpare = isHere && Boolean(history.state?.isSpare);
  // A frame shares its history with the page round it.
  const isReusable = (isOnSpare || wanted === hash) && !history.state?.wasReviewing;
  const replaces = isHere || isEmbed() || isReusable;
  history[replaces ? 'replaceState' : 'pushState']({ attempt, isSpare }, '', wanted);
  hash = wanted;
  isOnSpare = isSpare;
}

/** Keeps the review's entry, so that Back returns to it from the next game. */
export function keepReview() {
  history.replaceState({ attempt: rememberedAttempt(), wasReviewing: true }, '', hash);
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
 * @param {(link: string, wasReviewing?: boolean) => void} handlers.open
 */
export function followHistory({ closeSheet, attempt, open }) {
  addEventListener('popstate', (/** @type {{ state: Place | null }} */ { state }) => {
    const leftSpare = isOnSpare;
    const hadSheet = closeSheet();
    isOnSpare = Boolean(state?.isSpare);
    const isSameGame =
      location.hash === hash && state !== null && (leftSpare || state.attempt === attempt());
    if (!isSameGame) open(location.hash, state?.wasReviewing);
    // The sheet had been closed already, so this Back would seem to do nothing.
    else if (leftSpare && !isOnSpare && !hadSheet) history.back();
  });
}
