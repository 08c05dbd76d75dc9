// Installs the offline cache, and offers a new release without forcing it.

import { notify } from './view/notices.js';

export async function installOffline() {
  // Some private modes refuse a service worker; the game then simply needs the network.
  const registration = await navigator.serviceWorker?.register('sw.js').catch(() => undefined);
  if (!registration) return;

  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    notify('update', 'A new version is ready. Your game will be kept.', {
      label: 'Update',
      run: () => update(registration),
    });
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

/**
 * Only the tab that asks is reloaded.
 * @param {ServiceWorkerRegistration} registration
 */
function update({ waiting }) {
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
