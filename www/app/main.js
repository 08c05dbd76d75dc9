// Starts the game. Everything that a first move does not need is fetched afterwards.

import { byId } from '../dom/elements.js';
import { loadComlink } from '../engine/connect.js';
import { chapters, loadRules } from '../engine/rules.js';
import { connectSolver } from '../engine/solver.js';
import { reasonFor } from '../game/game.js';
import { followTheme } from '../pages/theme.js';
import { database } from '../store/database.js';
import { settings } from '../store/settings.js';
import {
  followHistory,
  isEmbed,
  openedLink,
  rememberedAttempt,
  restoreAddress,
} from './address.js';
import { fileAtNextPause } from './filing.js';
import { loadMenu, menu } from './load-menu.js';
import { notify } from './notices.js';
import { installOffline } from './offline.js';
import { pauseInPlay } from './pause.js';
import { go, offerToday, player, setUpPlayScreen } from './play-screen.js';
import { tellOfTrouble } from './storage-notices.js';
import { followOtherTabs, fromLink, game, open } from './table.js';

const ignore = () => undefined;

/**
 * Opens the puzzle in the address, else the last one played, else level 1.
 * @param {string} link
 */
async function openFirstGame(link) {
  /** @type {(link: string, attempt?: string) => Promise<boolean>} */
  const openHere = (link, attempt) => open(fromLink(link, attempt), { isHere: true });
  const refusal = await openHere(link, rememberedAttempt()).then(ignore, reasonFor);
  if (refusal !== undefined) {
    const { last, lastAttempt } = settings();
    await openHere(last, lastAttempt).catch(() => openHere(chapters(false)[0].levels[0].link));
    if (link)
      notify('link', `That puzzle could not be opened. ${refusal} Here is another to play.`);
  }
  offerToday();
}

async function start() {
  followTheme();
  // Opening the database takes as long as a download, so the two overlap.
  database().catch(ignore);
  await loadRules();
  const link = openedLink();
  setUpPlayScreen(byId('game'));
  tellOfTrouble();
  await openFirstGame(link);
  byId('loading').hidden = true;
  player.fit();

  // A browser does not try a failed module again, so this small one is fetched while it can be.
  loadComlink().catch(ignore);
  followOtherTabs();
  followHistory({
    closeSheet: () => menu?.closeSheet() ?? false,
    attempt: () => game.about.attempt,
    async open(hash) {
      const isOpen = hash.length > 1 && (await go(fromLink(hash, rememberedAttempt()), true));
      if (!isOpen) restoreAddress();
    },
  });

  // Fetched unasked, these stay usable even if another tab moves on to a new release.
  fileAtNextPause();
  await pauseInPlay();
  connectSolver().catch(ignore);
  loadMenu().catch(ignore);
  if (!isEmbed()) installOffline();
}

start().catch((error) => {
  console.error(error);
  // The classic script on the page has the words, since an old browser may not get this far.
  dispatchEvent(new CustomEvent('start-failed', { detail: error }));
});
