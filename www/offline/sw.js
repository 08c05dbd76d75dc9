// The service worker. Everybody gets the game, and only the languages, the word lists and the
// teacher's modules that they use.

import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';
import { bestLanguage } from '../text/languages.js';
import { LANGUAGE_CACHE } from '../text/offline.js';

/** @typedef {{ url: string, revision: string | null }} Entry */

/** The types are a window's, and know nothing of a service worker. */
const worker = /** @type {any} */ (self);

/** @type {Entry[]} */
// @ts-expect-error The build puts the list of the site's files in its place.
const FILES = self.__WB_MANIFEST;

/**
 * The pack that a file comes in: `text.es`, `words.es`, `teacher` or `workbook`. The rest come in none.
 * @param {string} url
 */
const packOf = (url) =>
  /(?:text|words)\.[a-z]+(?=\.)|^workbook|^teacher(?=\.\w+_bg|\.wanted)/.exec(
    url.split('/').at(-1) ?? '',
  )?.[0];

const PACKED = FILES.map(({ url }) => new URL(url, location.href).href).filter(packOf);

/** @param {Cache} cache */
const urlsIn = async (cache) =>
  (await cache.keys())
    .map(({ url }) => url)
    .filter((url) => url.startsWith(worker.registration.scope));

/** @param {string} pack a language's messages bring its words, or else the English ones */
function withCompanions(pack) {
  if (!pack.startsWith('text.')) return [pack];
  const words = pack.replace('text', 'words');
  return [pack, PACKED.some((url) => packOf(url) === words) ? words : 'words.en'];
}

/** @param {string[]} packs */
async function keep(packs) {
  const cache = await caches.open(LANGUAGE_CACHE);
  const [wanted, held] = [packs.flatMap(withCompanions), await urlsIn(cache)];
  await cache.addAll(
    PACKED.filter((url) => wanted.includes(packOf(url) ?? '') && !held.includes(url)),
  );
}

/** Caches the languages that the previous release had cached, so that they still work offline. */
async function keepWhatIsInUse() {
  const held = (await urlsIn(await caches.open(LANGUAGE_CACHE))).flatMap(
    (url) => packOf(url) ?? [],
  );
  // A release from before the translations cached no language, so use the browser's.
  const offered = PACKED.flatMap((url) => /^text\.(.*)/.exec(packOf(url) ?? '')?.[1] ?? []);
  const hasText = held.some((pack) => pack.startsWith('text.'));
  await keep(hasText ? held : [...held, `text.${bestLanguage(navigator.languages, offered)}`]);
}

async function dropOtherReleases() {
  const cache = await caches.open(LANGUAGE_CACHE);
  const stale = (await urlsIn(cache)).filter((url) => !PACKED.includes(url));
  await Promise.all(stale.map((url) => cache.delete(url)));
}

/** @type {Map<string, Promise<unknown>>} a screen asks for several of a pack's files at once */
const keeping = new Map();

/** @type {(url: string, pack: string) => Promise<Response>} */
async function fromPack(url, pack) {
  const find = () => caches.match(url, { cacheName: LANGUAGE_CACHE, ignoreVary: true });
  const held = await find();
  if (held) return held;
  if (!keeping.has(pack))
    keeping.set(
      pack,
      keep([pack]).finally(() => keeping.delete(pack)),
    );
  // With storage full, the file can still be had from the network.
  await keeping.get(pack)?.catch(() => undefined);
  return (await find()) ?? fetch(url);
}

setCacheNameDetails({ prefix: 'reverse-puzzle' });
clientsClaim();
// Workbox's clean-up of outdated caches is not used: at an origin's root, it would take the caches
// of the owner's other sites.
precacheAndRoute(
  FILES.filter(({ url }) => !packOf(url)),
  { ignoreURLParametersMatching: [/./] },
);

worker.addEventListener('install', (/** @type {any} */ event) =>
  event.waitUntil(keepWhatIsInUse()),
);
worker.addEventListener('activate', (/** @type {any} */ event) =>
  event.waitUntil(dropOtherReleases()),
);
worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const { url } = event.request;
  if (PACKED.includes(url)) event.respondWith(fromPack(url, packOf(url) ?? ''));
});
worker.addEventListener('message', (/** @type {MessageEvent} */ { data }) => {
  if (data?.type === 'SKIP_WAITING') worker.skipWaiting();
});
