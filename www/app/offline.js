// Installs the offline cache, and offers a new release without forcing it.

import { isUnsaved } from '../store/problems.js';
import { t } from '../text/catalogue.js';
import { switchTo } from '../text/offline.js';
import { notify } from './notices.js';
import { exportAction } from './storage-notices.js';

/** @import { Menu } from './menu-loader.js' */

/** @param {Menu} menu */
export async function installOffline(menu) {
  // Some private modes refuse a service worker; the game then simply needs the network.
  const register = async () => navigator.serviceWorker.register('sw.js');
  const registration = await register().catch(() => undefined);
  if (!registration) return;

  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    if (isUnsaved()) return warnOfLoss(registration, menu);
    // Storage may have filled by the time that the offer is taken up.
    const run = () => (isUnsaved() ? warnOfLoss(registration, menu) : update(registration));
    notify('update', t('update-ready'), { label: t('update'), run });
  };
  const watch = () => registration.installing?.addEventListener('statechange', offerUpdate);
  offerUpdate();
  watch();
  registration.addEventListener('updatefound', watch);
  document.addEventListener('visibilitychange', () => {
    // Offline there is no release to find.
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** @type {(registration: ServiceWorkerRegistration, menu: Menu) => void} */
function warnOfLoss(registration, menu) {
  const anyway = { label: t('update-anyway'), run: () => update(registration) };
  notify('update', t('update-risky'), exportAction(menu), anyway);
}

/** @param {ServiceWorkerRegistration} registration */
const update = ({ waiting }) => (waiting ? switchTo(waiting) : location.reload());
