// Opening puzzles. The address always names the one on screen, so Back and reload both work.

import { ask } from '../solver/client.js';
import { state } from '../state.js';
import { loadGame, savedText } from '../store/saves.js';
import { changeSettings, settings } from '../store/settings.js';
import { today } from '../today.js';
import { announce } from '../view/announcer.js';
import { notify, withdraw } from '../view/notices.js';
import { draw, heading, task } from '../view/screen.js';
import { reason, spokenRow } from '../view/wording.js';
import { firstLevelLink, readLink, Session } from '../wasm/page.js';
import { beginTurn } from './moves.js';
import { forgetIfWon, noteStoredGame, saveGame } from './progress.js';
import { findPar } from './search.js';

/** @import { Kind } from '../wasm/page.js' */
/** @import { Difficulty } from '../../pkg/solver.js' */

/** Counts requests, so that a slow deal cannot replace a puzzle that was opened after it. */
let lastRequest = 0;
/** The address of what is on screen. */
let address = '';

/**
 * Opens a link, continuing its saved game. Throws the reason if it cannot.
 * @param {string | Promise<string>} text
 * @param {object} [options]
 * @param {boolean} [options.keepsAddress] whether the browser is at this link already
 * @param {() => void} [options.beforeShowing] closes a dialog, which would mute the announcement
 */
export async function open(text, { keepsAddress = false, beforeShowing } = {}) {
  const request = ++lastRequest;
  let link = readLink(await text);
  if (link.needsChecking && savedText(link.saveKey) === undefined) {
    link = readLink(await ask('check', [link.text, today()]));
  }
  if (request !== lastRequest) return;

  beforeShowing?.();
  leaveGame(link.saveKey);
  const saved = link.isReplay ? undefined : loadGame(link.saveKey, link.text);
  const isSamePlace = keepsAddress || location.hash === `#${link.text}`;
  address = `#${link.text}`;
  history[isSamePlace ? 'replaceState' : 'pushState'](null, '', address);
  if (!link.isReplay) changeSettings({ last: link.text });
  for (const topic of ['link', 'today']) withdraw(topic);
  show(saved ?? new Session(link.text, today()), link.isReplay);
}

/** @param {string} nextKey the save key of the game that takes its place */
function leaveGame(nextKey) {
  const { game, isReplay } = state;
  state.previous = undefined;
  if (!game || isReplay) return;
  const isSame = game.saveKey === nextKey;
  if (!game.solved && game.movesInAll > 0 && !isSame) state.previous = game.link;
  // Today's won daily stays to be looked at and shared, until it is played again.
  if (isSame || game.daily !== today()) forgetIfWon();
}

/**
 * Like `open`, but tells the player what went wrong. Returns whether it opened.
 * @param {Parameters<typeof open>} args
 */
export async function go(...args) {
  try {
    await open(...args);
    return true;
  } catch (error) {
    notify('link', `That puzzle could not be opened. ${reason(error)}`);
    return false;
  }
}

/**
 * @param {Session} session
 * @param {boolean} isReplay
 */
function show(session, isReplay) {
  state.session?.free();
  Object.assign(state, { session, isReplay, playback: undefined });
  beginTurn();
  const { game } = state;
  state.showsRing = game.level?.ring || settings().ring;
  findPar();
  noteStoredGame();
  // A daily is saved at once, since its streak depends on the day that it was opened.
  if (game.updated === 0) saveGame();
  draw();
  scrollTo(0, 0);
  const goal = game.goal ? `Spell ${game.goal}. ` : '';
  announce({
    spoken: `${heading()}. ${task()} ${goal}Row: ${spokenRow(game)}`,
    shown: state.previous && 'Your last game is kept under “Previous game”.',
  });
}

/** Starts a fresh attempt at a won puzzle, or leaves a replay to play its puzzle. */
export const playAgain = () => go(state.game.link);

/**
 * A fresh deal, as the player last asked for one unless `size` says otherwise.
 * @param {Kind} kind
 * @param {number} [size]
 */
export function dealLink(kind, size) {
  const { difficulty, hidden, ...sizes } = settings();
  const tiles = size ?? (kind === 'word' ? sizes.length : sizes.size);
  return ask('deal', [kind, tiles, /** @type {Difficulty} */ (difficulty), hidden]);
}

/**
 * @param {Kind} kind
 * @param {number} day
 */
export const dailyLink = (kind, day) => ask('daily', [kind, day]);

/** Opens the puzzle in the address, else the last one played, else level 1. */
export async function followAddress() {
  const options = { keepsAddress: true };
  const openAddress = () => location.hash.length > 1 && go(location.hash, options);
  addEventListener('hashchange', async () => {
    if (!(await openAddress())) history.replaceState(null, '', address);
  });

  const refusal = await open(location.hash, options).then(() => undefined, reason);
  if (refusal === undefined) return;
  const hadLink = location.hash.length > 1;
  await open(settings().last, options).catch(() => open(firstLevelLink(), options));
  const { daily, kind } = state.game;
  if (hadLink) {
    notify('link', `That puzzle could not be opened. ${refusal} Here is another to play.`);
  } else if (daily !== undefined && daily < today()) {
    const run = () => go(dailyLink(kind, today()));
    notify('today', 'This is an earlier day’s puzzle.', { label: 'Play today’s', run });
  }
}
