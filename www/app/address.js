// The browser's address and history. The address always names the game on screen, so Back and
// reload both work. An open sheet has an entry of its own, so that Back closes it.

import { isAboutHomework, isEmbedded, linkIn } from '../engine/rules.js';
import { linkedLanguage } from '../pages/language.js';

/**
 * @typedef {object} EntryState what an entry of the browser's history holds
 * @property {string} attempt its bookmark
 * @property {boolean} [isForSheet] once that sheet has closed, the next game reuses the entry
 * @property {boolean} [wasReviewing] left by playing on from its review, to which Back returns
 *
 * @typedef {{ address: string, bookmark: string }} GameLocation
 */

let hash = '';
let bookmark = '';
let isOnSheetEntry = false;
let isFramed = false;
/** The parameters that hold for the whole visit, which every game's address keeps. */
let pageParameters = '';

/** The link in the page's address, or nothing. */
export function openedLink() {
  const { search, hash: fragment } = location;
  const link = [fragment, search].find(isAboutHomework) ?? linkIn(search, fragment);
  const language = linkedLanguage();
  isFramed = [fragment, search].some(isEmbedded);
  pageParameters = (isFramed ? '&embed' : '') + (language && `&lang=${language}`);
  if (link && link === search) history.replaceState(null, '', location.pathname);
  return link;
}

export const isEmbed = () => isFramed;

/** @returns {string | undefined} that of the game which was last shown at this entry */
export const savedBookmark = () => history.state?.attempt;

/** @param {string} link */
export const urlOf = (link) => `${location.origin}${location.pathname}#${link}`;

/**
 * @param {GameLocation} game
 * @param {boolean} isAtAddress whether the browser has come to this entry by itself
 */
export function showInAddress(game, isAtAddress) {
  const wanted = `#${game.address}${pageParameters}`;
  const isForSheet = isAtAddress && Boolean(history.state?.isForSheet);
  const isReusable = (isOnSheetEntry || wanted === hash) && !history.state?.wasReviewing;
  // A frame shares its history with the page round it, so it never adds an entry.
  const replaces = isAtAddress || isEmbed() || isReusable;
  history[replaces ? 'replaceState' : 'pushState'](
    { attempt: game.bookmark, isForSheet },
    '',
    wanted,
  );
  [hash, bookmark, isOnSheetEntry] = [wanted, game.bookmark, isForSheet];
}

/** Keeps the review's entry, so that Back returns to it from the next game. */
export function keepReview() {
  history.replaceState({ attempt: bookmark, wasReviewing: true }, '', hash);
}

export function addSheetEntry() {
  if (isOnSheetEntry || isEmbed()) return;
  history.pushState({ ...history.state, isForSheet: true }, '', hash);
  isOnSheetEntry = true;
}

/** Makes this entry name the game on screen. */
export function restoreAddress() {
  history.replaceState({ ...history.state, attempt: bookmark }, '', hash);
}

/**
 * @param {object} handlers
 * @param {() => boolean} handlers.closeSheet says whether one was open
 * @param {(link: string, wasReviewing?: boolean) => void} handlers.open
 */
export function followHistory({ closeSheet, open }) {
  addEventListener('popstate', (/** @type {{ state: EntryState | null }} */ { state }) => {
    const leftSheetEntry = isOnSheetEntry;
    const hadSheet = closeSheet();
    isOnSheetEntry = Boolean(state?.isForSheet);
    const isSameGame =
      location.hash === hash && state !== null && (leftSheetEntry || state.attempt === bookmark);
    if (!isSameGame) return open(location.hash, state?.wasReviewing);
    // An import in the sheet may have changed the bookmark.
    restoreAddress();
    // The sheet had been closed already, so this Back would seem to do nothing.
    if (leftSheetEntry && !isOnSheetEntry && !hadSheet) history.back();
  });
}
