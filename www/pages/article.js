// What every page but the game needs: the player's theme, and the way back.

import { followTheme } from './theme.js';

followTheme();

// The game links here with its own address after the #, so that even a replay can be returned to.
if (location.hash.includes('=')) {
  document.querySelector('header a')?.setAttribute('href', `./${location.hash}`);
}
