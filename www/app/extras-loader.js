// Fetches the parts of the play screen that are not in the first download.

import { track } from '../engine/pending.js';
import { loadWordParts } from '../player/boards.js';
import { loadMessages } from '../text/catalogue.js';
import { showMissingPart } from './notices.js';

/** @import { Session } from '../engine/rules.js' */
/** @typedef {typeof import('./extras.js')} Extras */

/** @param {(extras: Extras) => void} install called once, when they have come */
export function createExtrasLoader(install) {
  /** @type {Promise<Extras> | undefined} */
  let loading;

  async function download() {
    const [extras] = await Promise.all([
      import('./extras.js'),
      loadMessages('extras', 'errors', 'coach'),
    ]);
    install(extras);
    return extras;
  }
  const load = () => (loading ??= track(download()));

  return {
    load,

    /**
     * Loads the parts that a player is waiting for. On failure it shows a notice and returns false.
     */
    async waitFor() {
      try {
        return Boolean(await load());
      } catch {
        showMissingPart();
        return false;
      }
    },

    /** @param {Session} session whose game is about to be shown */
    loadFor(session) {
      const { kind, lesson, replay, climb } = session.about();
      const { win, firstLetter } = session.snapshot();
      return Promise.all([
        lesson && loadMessages('lessons'),
        kind === 'word' && loadWordParts(),
        (win || replay || firstLetter || climb) && load(),
      ]);
    },
  };
}
