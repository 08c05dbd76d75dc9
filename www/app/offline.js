// Installs the offline cache, and offers a new release without forcing it.

import { notify } from './notices.js';
import { EXPORT, isUnsaved } from './storage-notices.js';

export async function installOffline() {
  // Some private modes refuse a service worker; the game then simply needs the network.
  const register = async () => navigator.serviceWorker.register('sw.js');
  const registration = await register().catch(() => undefined);
  if (!registration) return;

  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    if (isUnsaved) return warnOfLoss(registration);
    // Storage may have filled by the time that the offer is taken up.
    const run = () => (isUnsaved ? warnOfLoss(registration) : update(registration));
    notify('update', 'A new version is ready.', { label: 'Update', run });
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

/** @param {ServiceWorkerRegistration} registration */
function warnOfLoss(registration) {
  const text =
    'A new version is ready, but storage is blocked or full, so updating may lose your progress. Export it first.';
  notify('update', text, EXPORT, { label: 'Update anyway', run: () => update(registration) });
}

/**
 * Only the tab that asks is reloaded.
 * @param {ServiceWorkerRegistration} registration
 */
function update({ waiting }) {
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
