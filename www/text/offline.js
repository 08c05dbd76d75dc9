// How a page tells the service worker which language to keep.

export const LANGUAGE_CACHE = 'reverse-puzzle-languages';

export const isServedOffline = () => Boolean(navigator.serviceWorker?.controller);

/**
 * A worker that serves a page sees which files it asks for. One that is still to be installed
 * finds this empty note instead, which is named as the language's files are.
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
