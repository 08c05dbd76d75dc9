// What the player is told about the safety of their progress.

import { currentHistory } from '../store/history.js';
import { changeSettings, settings } from '../store/settings.js';
import { onStorageProblem } from '../store/problems.js';
import { loadMessages, t } from '../text/catalogue.js';
import { isEmbed } from './address.js';
import { notify, removeNotice } from './notices.js';

/** @import { Game } from '../game/game.js' */
/** @import { Menu } from './menu-loader.js' */

/** Firefox prompts before it keeps a site's data, so the game waits for this many wins to ask. */
const WINS_BEFORE_FIREFOX_ASKS = 5;

let hasAsked = false;

/** @param {Menu} menu */
export const exportAction = (menu) => ({ label: t('export'), run: menu.exportBackup });

/** @param {Menu} menu */
export function showStorageProblems(menu) {
  onStorageProblem((problem) => {
    if (problem === 'silent' && !isEmbed()) return warnOfSilentDatabase(menu);
    if (problem !== 'unsaved') return isEmbed() || notify(problem, t(`storage-${problem}`));
    // A frame is often denied storage, and has no history to export.
    if (isEmbed()) return notify(problem, t('embed-unsaved'));
    return notify(problem, t('storage-unsaved'), exportAction(menu));
  });
  // On iOS a Home Screen app starts with empty storage of its own.
  if (Reflect.get(navigator, 'standalone') === true && !settings().toldOfStorage) {
    warnOnce(t('keep-app'), menu);
  }
}

/** @param {Menu} menu */
async function warnOfSilentDatabase(menu) {
  await loadMessages('storage');
  const reload = { label: t('reload'), run: () => location.reload() };
  notify('silent', t('storage-silent'), reload, exportAction(menu));
}

/**
 * Call after a win, when there is something to lose.
 * @type {(game: Game, menu: Menu) => Promise<void>}
 */
export async function askToKeepStorage(game, menu) {
  // Nothing tells beforehand whether a browser will show a prompt, and only Firefox does.
  if (navigator.userAgent.includes('Firefox/')) return offerToKeep().catch(() => undefined);
  if (hasAsked) return;
  hasAsked = true;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  const isSafari = navigator.vendor.startsWith('Apple');
  // A player who has only won the first level is not warned yet.
  if (game.about.level === 1) hasAsked = false;
  else if (!isKept && isSafari && !settings().toldOfStorage) warnOnce(t('keep-safari'), menu);
}

async function offerToKeep() {
  if (settings().toldOfStorage || (await navigator.storage.persisted())) return;
  const wins = await (await currentHistory()).games('won', 0, WINS_BEFORE_FIREFOX_ASKS);
  if (wins.length < WINS_BEFORE_FIREFOX_ASKS) return;
  await loadMessages('storage');
  changeSettings({ toldOfStorage: true });
  const run = () => {
    removeNotice('keep');
    navigator.storage.persist();
  };
  notify('keep', t('keep-firefox'), { label: t('keep-ask'), run });
}

/** @type {(text: string, menu: Menu) => void} */
function warnOnce(text, menu) {
  changeSettings({ toldOfStorage: true });
  notify('keep', text, { label: t('keep-how'), run: () => menu.open('statistics', 'backup') });
}
