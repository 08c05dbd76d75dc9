// How a page tells the service worker which language to keep.

export const LANGUAGE_CACHE = 'reverse-puzzle-languages';

export const isServedOffline = () => Boolean(navigator.serviceWorker?.controller);

/**
 * An active service worker sees which language files a page requests. One that is not installed yet
 * cannot, so the page leaves it an empty cache entry, named like the language's files.
 * @param {string} language
 */
export function askToKeep(language) {
  const leaveNote = async () => {
    if (isServedOffline() || window !== top) return;
    const cache = await caches.open(LANGUAGE_CACHE);
    await cache.put(`assets/text.${language}.wanted`, new Response());
  };
  // Where there are no caches, there is no offline play either.
  leaveNote().catch(() => undefined);
}
