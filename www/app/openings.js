// Every way of finding a game to open. Each ends in a new `Session`, which chooses the attempt.

import { message } from '../engine/message.js';
import { climbIn, dailyBoard, isAboutHomework, Session } from '../engine/rules.js';
import { connectDealer } from '../engine/dealer.js';
import { currentHistory } from '../store/history.js';
import { allSaves, recentSaves } from '../store/journal.js';
import { settings } from '../store/settings.js';
import { loadMessages, pageLanguage } from '../text/catalogue.js';
import { today } from './days.js';
import { verifyLink } from './games.js';
import { within } from './pause.js';

/** @import { OpenMode, PuzzleKind } from '../engine/rules.js' */
/** @import { ClimbRequest, Difficulty } from '../engine/dealer.js' */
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

/** In some browsers the database never answers, and the journal then has all of a climb. */
const DATABASE_MILLISECONDS = 4000;

/** @type {(address: string, request: ClimbRequest) => Opening} */
export const fromClimb = (address, request) => async (signal) => {
  const [dealer, stored] = await Promise.all([
    connectDealer(signal),
    within(DATABASE_MILLISECONDS, allSaves([address])),
  ]);
  const saves = stored ?? recentSaves([address]);
  const [link, save] = await dealer.openClimb(address, saves.join('\n'), request);
  return fromLink(link, save ? 'save' : 'new', save)(signal);
};

/** @returns {Opening} */
export const newClimb = () => fromClimb(`climb=${Math.floor(Math.random() * 1e6)}`, 'restart');

/** @type {(link: string, bookmark?: string) => Opening} */
export function fromAddress(link, bookmark) {
  const climb = climbIn(link);
  if (isAboutHomework(link)) return fromHomework({ link, bookmark });
  return climb
    ? fromClimb(climb, 'resume')
    : fromLink(link, bookmark ? 'bookmark' : 'continue', bookmark);
}

/**
 * Opens a link that the dealer finds. The dealer is loaded, so the link is verified at once.
 * @param {(dealer: Awaited<ReturnType<typeof connectDealer>>) => Promise<string>} findLink
 * @param {OpenMode} mode
 * @returns {Opening}
 */
const fromDealer = (findLink, mode) => async (signal) => {
  const session = new Session(await findLink(await connectDealer(signal)), today(), mode, '');
  const verified = await verifyLink(session);
  if (verified) session.markVerified(verified);
  return { session };
};

/**
 * A fresh deal, as the player last asked for one unless `size` says otherwise.
 * @type {(kind: PuzzleKind, size?: number) => Opening}
 */
export const deal = (kind, size) =>
  fromDealer((dealer) => {
    const { difficulty, hidden, ...sizes } = settings();
    const tiles = size ?? (kind === 'word' ? sizes.length : sizes.size);
    return dealer.dealLink(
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
  return played?.link ?? (await connectDealer()).dailyWord(day, played ? 'en' : pageLanguage());
}

/** @type {(kind: PuzzleKind, day: number) => Opening} */
export const daily = (kind, day) =>
  kind === 'word'
    ? fromDealer(() => dailyLink(kind, day), 'continue')
    : (signal) => fromLink(dailyBoard(day))(signal);

/** @type {(day: number, word: { language: string, beat?: number }) => Opening} */
export const friendsWord = (day, { language, beat }) =>
  fromDealer((dealer) => dealer.dailyWord(day, language, beat), 'continue');

/** @type {(text: string) => Opening} */
export const typed = (text) =>
  isAboutHomework(text) || climbIn(text)
    ? fromAddress(text)
    : fromDealer((dealer) => dealer.typedLink(text), 'unfinished');
