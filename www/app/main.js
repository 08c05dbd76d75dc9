// Starts the game. Everything that a first move does not need is fetched afterwards.

import { createRingPicture } from '../board/ring-picture.js';
import { byId, el, setVariables } from '../dom/elements.js';
import { loadComlink } from '../engine/connect.js';
import { connectDealer } from '../engine/dealer.js';
import { track } from '../engine/pending.js';
import { levelsOf, loadRules } from '../engine/rules.js';
import { connectSolver } from '../engine/solver.js';
import { chosenLanguage, followLinkedLanguage } from '../pages/language.js';
import { followTheme } from '../pages/theme.js';
import { loadWordParts } from '../player/boards.js';
import { database } from '../store/database.js';
import { settings } from '../store/settings.js';
import { loadMessages, pageLocale, t, useLanguage } from '../text/catalogue.js';
import { followHistory, isEmbed, openedLink, restoreAddress, savedBookmark } from './address.js';
import { today } from './days.js';
import { daily, fromAddress, fromLink } from './openings.js';
import { nextFrame, pauseInPlay } from './pause.js';
import { createPlayScreen } from './play-screen.js';

/** @import { Opening } from './games.js' */
/** @typedef {ReturnType<typeof createPlayScreen>} PlayScreen */

const SAMPLE_TILES = 9;

/**
 * Opens the puzzle in the address, else the last one played, else level 1.
 * @param {PlayScreen} screen
 */
async function openFirstGame({ games, showRefusal }) {
  /** @param {Opening} opening */
  const openHere = (opening) => games.open(opening, { isAtAddress: true });
  const link = openedLink();
  let refusal;
  try {
    if (link) return void (await openHere(fromAddress(link, savedBookmark())));
  } catch (thrown) {
    refusal = thrown;
  }

  const { last, lastAttempt } = settings();
  const isOpen = await openHere(fromAddress(last, lastAttempt)).catch(() =>
    openHere(fromLink(levelsOf('numbers')[0].link)),
  );
  if (!isOpen) return;
  const { about, snapshot } = games.current();
  if (snapshot.win && (about.daily ?? Infinity) < today())
    await openHere(daily('numbers', today()));
  if (link) showRefusal(refusal, true);
}

/**
 * Follows the address from now on, and resolves when the first game is on screen. A link that is
 * entered before then takes the place of the one that is loading.
 * @type {(screen: PlayScreen) => Promise<void>}
 */
const followAddress = (screen) =>
  new Promise((resolve, reject) => {
    const { games, menu, openGame } = screen;
    const openFirst = () => openFirstGame(screen).then(() => games.current() && resolve(), reject);
    followHistory({
      closeSheet: menu.close,
      async open(hash, wasReviewing) {
        if (!games.current()) return openFirst();
        const isOpen =
          hash.length > 1 && (await openGame(fromAddress(hash, savedBookmark()), true));
        if (!isOpen) restoreAddress();
        else if (wasReviewing) menu.open('review');
      },
    });
    openFirst();
  });

/** Where large text leaves no room the page scrolls, and the announcer then keeps things in view. */
function watchScrolling() {
  const page = document.documentElement;
  const check = () => page.classList.toggle('scrolls', page.scrollHeight > innerHeight + 1);
  new ResizeObserver(check).observe(document.body);
  addEventListener('resize', check);
}

/**
 * A browser takes several frames over its first number, date, text and drawing. This has it do
 * those, unseen, while the wasm is still downloading.
 * @param {HTMLElement} root of the play screen
 */
function warmUpBrowser(root) {
  const ring = createRingPicture(SAMPLE_TILES, 'button');
  const sample = el('div', { id: 'ring' }, t('tiles-count', { size: SAMPLE_TILES }), ring.element);
  setVariables(sample, { side: '300px' });
  root.append(sample);
  root.hidden = false;
  root.getBoundingClientRect();
  root.hidden = true;
  sample.remove();
  if (location.hash.includes('daily=')) new Date().toLocaleDateString(pageLocale());
}

async function preparePlayScreen() {
  await useLanguage(chosenLanguage(), 'play');
  const screen = createPlayScreen(byId('game'));
  warmUpBrowser(byId('game'));
  return screen;
}

async function start() {
  followTheme();
  followLinkedLanguage();
  // Opening the database takes as long as a download, so the two overlap.
  database().catch(() => undefined);
  const [screen] = await Promise.all([preparePlayScreen(), loadRules()]);
  await followAddress(screen);
  byId('loading').hidden = true;
  screen.ready();
  watchScrolling();

  await nextFrame();
  // A browser does not try a failed module again, so these small ones are fetched while they can be.
  const parts = [screen.loadExtras(), loadComlink(), loadMessages('lessons'), loadWordParts()];
  track(Promise.allSettled(parts));
  loadTheRest(screen);
}

/**
 * These are fetched unasked, so that they stay usable if another tab moves on to a new release.
 * @param {PlayScreen} screen
 */
async function loadTheRest({ games, menu, loadExtras }) {
  games.flushAtNextPause();
  await pauseInPlay();
  connectSolver().catch(() => undefined);
  connectDealer().catch(() => undefined);
  menu.load().catch(() => undefined);
  if (!isEmbed())
    loadExtras().then(
      ({ installOffline }) => installOffline(menu),
      () => undefined,
    );
}

track(start()).catch((error) => {
  console.error(error);
  // The classic script on the page has the words, since an old browser may not get this far.
  dispatchEvent(new CustomEvent('start-failed', { detail: error }));
});
