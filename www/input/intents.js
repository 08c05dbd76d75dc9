// What a player can ask for. A button's id, a typed word and a shortcut all name one of these.

import { openMenu } from '../load-menus.js';
import { mayHelp, revealWord, showHint } from '../play/help.js';
import { readRow, redo, restart, undo } from '../play/moves.js';
import { dailyLink, dealLink, go, playAgain } from '../play/navigation.js';
import { endPlayback, playOn, step, togglePause } from '../play/playback.js';
import { stopOrSearchLonger } from '../play/search.js';
import { state } from '../state.js';
import { changeSettings } from '../store/settings.js';
import { today } from '../today.js';
import { byId } from '../view/dom.js';
import { draw } from '../view/screen.js';

function next() {
  const { level, daily, kind, tiles } = state.game;
  if (level?.next) return go(level.next);
  if (daily !== undefined)
    return daily < today() ? go(dailyLink(kind, today())) : openMenu('daily');
  // The list may have no word as long as one that the player brought.
  return go(dealLink(kind, tiles.length).catch(() => dealLink(kind)));
}

function toggleRing() {
  state.showsRing = !state.showsRing;
  changeSettings({ ring: state.showsRing });
  draw();
}

function showSolution() {
  if (!mayHelp()) return;
  playOn();
  byId('pause').focus();
}

/** Those that can also be typed. */
export const COMMANDS = {
  undo,
  redo,
  restart,
  hint: showHint,
  solution: showSolution,
  reveal: revealWord,
  read: readRow,
  random: () => go(dealLink(state.game.kind)),
};

export const BUTTONS = {
  ...COMMANDS,
  next,
  again: playAgain,
  previous: () => state.previous && go(state.previous),
  search: stopOrSearchLonger,
  pause: togglePause,
  step,
  'take-over': () => (state.isReplay ? playAgain() : endPlayback()),
  'ring-toggle': toggleRing,
};
