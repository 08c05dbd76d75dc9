// Downloads the clues to hidden words. Each file has one language's words of one length.

/** @import { Session } from './rules.js' */

const URLS = /** @type {Record<string, string>} */ (
  import.meta.glob('../../data/**/clues-*.txt', { query: '?url', import: 'default', eager: true })
);

/**
 * Gives a session its clue, if its word is hidden. Without the download the word has none.
 * @param {Session} session
 */
export async function loadClue(session) {
  const { clues } = session.about();
  if (!clues || session.snapshot().clue) return;
  const text = await fetch(URLS[`../../data/${clues}`])
    .then((response) => response.text())
    .catch(() => '');
  session.addClues(text);
}
