// How a page tells the service worker what to keep, and has it move on to a new release.

export const LANGUAGE_CACHE = 'reverse-puzzle-languages';

export const isServedOffline = () => Boolean(navigator.serviceWorker?.controller);

/**
 * An active service worker sees which files a page requests. One that is not installed yet
 * cannot, so the page leaves it an empty cache entry, named like the pack's files.
 * @param {string} pack such as `text.es`
 */
export function askToKeep(pack) {
  const leaveNote = async () => {
    if (isServedOffline() || window !== top) return;
    const cache = await caches.open(LANGUAGE_CACHE);
    await cache.put(`assets/${pack}.wanted`, new Response());
  };
  // Where there are no caches, there is no offline play either.
  return leaveNote().catch(() => undefined);
}

/**
 * Reloads this tab, and no other, once a waiting release has taken over.
 * @param {ServiceWorker} waiting
 */
export function switchTo(waiting) {
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/**
 * A file that the offline copy never held may have gone from the host with its release. If there
 * is a newer one, this reloads the page in it and never resolves. Call it only as a page starts,
 * when a reload loses nothing.
 */
export async function moveToNewRelease() {
  const registration = isServedOffline()
    ? await navigator.serviceWorker.getRegistration()
    : undefined;
  await registration?.update().catch(() => undefined);
  const next = registration?.installing ?? registration?.waiting;
  while (next?.state === 'installing') {
    await new Promise((changed) => next.addEventListener('statechange', changed, { once: true }));
  }
  if (next?.state === 'installed') await new Promise(() => switchTo(next));
}
