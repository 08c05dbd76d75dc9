// Starts the game. Everything that a first move does not need is fetched afterwards.

import { listenToButtons } from './input/buttons.js';
import { listenToCommands } from './input/commands.js';
import { listenToKeys } from './input/keys.js';
import { pauseInPlay } from './input/pause.js';
import { listenToTiles } from './input/tiles.js';
import { loadMenus } from './load-menus.js';
import { installOffline } from './offline.js';
import { followAddress } from './play/navigation.js';
import { followOtherTabs } from './play/tabs.js';
import { startWorker } from './solver/client.js';
import { byId } from './view/dom.js';
import { redrawScore } from './view/screen.js';
import init from './wasm/page.js';

async function start() {
  await init();
  await followAddress();
  followOtherTabs();
  listenToTiles();
  listenToButtons();
  listenToKeys();
  listenToCommands();
  // After midnight, a won daily offers the new day's.
  document.addEventListener('visibilitychange', redrawScore);

  // Fetched unasked, these stay usable even if another tab moves on to a new release.
  await pauseInPlay();
  startWorker();
  loadMenus().catch(console.warn).finally(installOffline);
}

byId('reload').addEventListener('click', (event) => {
  // Following the link would drop the puzzle from the address.
  event.preventDefault();
  location.reload();
});

start().catch((error) => {
  console.error(error);
  byId('loading-text').textContent =
    'The game could not load. Check your connection, and that this browser allows WebAssembly.';
  byId('loading').role = 'alert';
  byId('loading').classList.add('failed');
});
