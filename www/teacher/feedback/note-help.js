import { dayOf, loadRules, Session } from '../../engine/rules.js';
import { journalWriter } from '../../store/journal.js';

/**
 * A better choice is a review, and so is help for any later try at that puzzle in this browser.
 * @param {string[]} replays of the tries that were given one
 */
export async function noteHelp(replays) {
  await loadRules();
  const now = new Date();
  const today = dayOf(now);
  for (const replay of replays) {
    const withHelp = new Session(replay, today, 'continue', '').link(true, true);
    const session = new Session(withHelp, today, 'continue', '');
    session.review();
    journalWriter()(session.savesToStore(now.getTime()));
  }
}
