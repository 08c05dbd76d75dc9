// Gives a wasm module the word lists that are not English, each when it is first wanted.

import { message } from './message.js';

const PARTS = ['words', 'daily-words', 'unsuitable-fragments'];

const URLS = /** @type {Record<string, string>} */ (
  import.meta.glob('../../data/*/{words,daily-words,unsuitable-fragments}.txt', {
    query: '?url',
    import: 'default',
    eager: true,
  })
);

/** @param {string} url */
async function download(url) {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw message('error-word-list-missing');
  return response.text();
}

/** @param {Pick<typeof import('../wasm/dealer.js'), 'supplyWordList' | 'wordListIn'>} module */
export function wordListLoader({ supplyWordList, wordListIn }) {
  /** @type {Set<string>} */
  const supplied = new Set();

  /** @param {string} [language] one with no list of its own needs nothing, as it uses the English */
  async function loadWordList(language = 'en') {
    const urls = PARTS.map((part) => URLS[`../../data/${language}/${part}.txt`]);
    if (supplied.has(language) || !urls[0]) return;
    const [words, schedule, unsuitable] = await Promise.all(urls.map(download));
    supplyWordList(language, words, schedule, unsuitable);
    supplied.add(language);
  }

  /** @param {string} link */
  const loadWordListOf = (link) => loadWordList(wordListIn(link));

  /** @param {string} text a table, with any number of links in it, which may have been escaped */
  async function loadWordListsIn(text) {
    const named = [...text.matchAll(/words(?:=|%3D)([a-z]+)/gi)].map(([, tag]) =>
      tag.toLowerCase(),
    );
    await Promise.all([...new Set(named)].map((language) => loadWordList(language)));
  }

  return { loadWordList, loadWordListOf, loadWordListsIn };
}
