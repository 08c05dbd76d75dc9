// Every way of finding a game to open. Each ends in a new `Session`, which chooses the attempt.

import { message } from '../engine/message.js';
import { dailyBoard, isAboutHomework, Session } from '../engine/rules.js';
import { connectSolver } from '../engine/solver.js';
import { currentHistory } from '../store/history.js';
import { settings } from '../store/settings.js';
import { loadMessages, pageLanguage } from '../text/catalogue.js';
import { today } from './days.js';
import { verifyLink } from './games.js';

/** @import { OpenMode, PuzzleKind } from '../engine/rules.js' */
/** @import { Difficulty } from '../engine/solver.js' */
/** @import { Opening } from './games.js' */
/** @import { PuzzleRequest } from './homework/puzzle.js' */

/**
 * @param {string} link
 * @param {OpenMode} [mode]
 * @param {string} [target] the bookmark or the save that the mode needs
 * @returns {Opening}
 */
export const fromLink =
  (link, mode = 'continue', target = '') =>
  () => ({ session: new Session(link, today(), mode, target) });

/**
 * Homework is a separate download.
 * @type {(request: PuzzleRequest) => Opening}
 */
export const fromHomework = (request) => async (signal) => {
  const [{ openPuzzle }] = await Promise.all([
    import('./homework/puzzle.js'),
    loadMessages('homework', 'homework-errors'),
  ]).catch(() => Promise.reject(message('part-missing')));
  return openPuzzle(request, signal);
};

/** @type {(link: string, bookmark?: string) => Opening} */
export const fromAddress = (link, bookmark) =>
  isAboutHomework(link)
    ? fromHomework({ link, bookmark })
    : fromLink(link, bookmark ? 'bookmark' : 'continue', bookmark);

/**
 * Opens a link that the solver finds. The solver is loaded, so the link is verified at once.
 * @param {(solver: Awaited<ReturnType<typeof connectSolver>>) => Promise<string>} findLink
 * @param {OpenMode} mode
 * @returns {Opening}
 */
const fromSolver = (findLink, mode) => async (signal) => {
  const session = new Session(await findLink(await connectSolver(signal)), today(), mode, '');
  const verified = await verifyLink(session);
  if (verified) session.markVerified(verified);
  return { session };
};

/**
 * A fresh deal, as the player last asked for one unless `size` says otherwise.
 * @type {(kind: PuzzleKind, size?: number) => Opening}
 */
export const deal = (kind, size) =>
  fromSolver((solver) => {
    const { difficulty, hidden, ...sizes } = settings();
    const tiles = size ?? (kind === 'word' ? sizes.length : sizes.size);
    return solver.dealLink(
      kind,
      tiles,
      /** @type {Difficulty} */ (difficulty),
      hidden,
      pageLanguage(),
    );
  }, 'unfinished');

/**
 * Each language has its own daily word, and a day keeps the one that was played.
 * @type {(kind: PuzzleKind, day: number) => Promise<string>}
 */
export async function dailyLink(kind, day) {
  if (kind === 'numbers') return dailyBoard(day);
  const results = currentHistory().then((history) => history.days(day, day));
  const played = (await results.catch(() => []))[0]?.word.game;
  // A result with no link is from the first release, whose words were all English.
  return played?.link ?? (await connectSolver()).dailyWord(day, played ? 'en' : pageLanguage());
}

/** @type {(kind: PuzzleKind, day: number) => Opening} */
export const daily = (kind, day) =>
  kind === 'word'
    ? fromSolver(() => dailyLink(kind, day), 'continue')
    : (signal) => fromLink(dailyBoard(day))(signal);

/** @type {(text: string) => Opening} */
export const typed = (text) =>
  isAboutHomework(text)
    ? fromHomework({ link: text })
    : fromSolver((solver) => solver.typedLink(text), 'unfinished');
