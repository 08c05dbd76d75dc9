// One day's result: both puzzles' tries, the streak, and one message to share.

import { Share2 } from 'lucide';
import { el, fill, icon } from '../../dom/elements.js';
import { Session } from '../../engine/rules.js';
import { connectDealer } from '../../engine/dealer.js';
import { loadWordParts } from '../../player/boards.js';
import { withSquares } from '../../player/tries-panel.js';
import { triesList } from '../../review/tries.js';
import { currentHistory } from '../../store/history.js';
import { pageLanguage, t } from '../../text/catalogue.js';
import { urlOf } from '../address.js';
import { send, squareLines } from '../challenge.js';
import { longDay, minutesToMidnight, today } from '../days.js';
import { daily, fromLink } from '../openings.js';
import { climbCard } from './climb.js';
import { isWon, KINDS, resultText, streakBadge } from './dailies.js';
import { offerToCopyByHand } from './send-buttons.js';

/** @import { DailyResult, DayResults } from '../../engine/history.js' */
/** @import { PuzzleKind } from '../../engine/rules.js' */
/** @import { ShownTry } from '../../review/tries.js' */
/** @import { Screen, ScreenContext } from './sheet.js' */
/** @typedef {DailyResult & { kind: PuzzleKind, shown: ShownTry[], session?: Session }} ShownDaily */

const MINUTE = 60_000;

/** @type {Screen} */
export const dayResult = {
  title: (choice) => (Number(choice) === today() ? t('today') : longDay(Number(choice))),
  async draw(body, context) {
    const day = Number(context.choice);
    const wait = el('span', { class: 'small' }, timeToNext());
    const timer = setInterval(() => fill(wait, timeToNext()), MINUTE);
    context.signal.addEventListener('abort', () => clearInterval(timer));

    await context.follow(async () => {
      const history = await currentHistory();
      const [summary, [results]] = await Promise.all([
        history.summary(today()),
        history.days(day, day),
      ]);
      const dailies = await Promise.all(KINDS.map((kind) => readDaily(results, kind)));
      const text = await dayMessage(day, dailies);
      const toToday = () => context.play(daily('numbers', today()));
      fill(
        body,
        ...dailies.map((one) => dailyCard(one, day, context)),
        el('p', { class: 'card today daily-figures' }, streakBadge(summary.streak), ' ', wait),
        shareButton(text, day, context),
        day === today()
          ? climbCard(summary, context)
          : el('button', { onclick: toToday }, t('todays-puzzle', { kind: 'numbers' })),
      );
    });
  },
};

function timeToNext() {
  const minutes = minutesToMidnight();
  return t('next-daily-in', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** @type {(results: DayResults, kind: PuzzleKind) => Promise<ShownDaily>} */
async function readDaily(results, kind) {
  const result = results[kind];
  const { link, save } = result.game ?? {};
  const session = link && save ? new Session(link, today(), 'save', save) : undefined;
  if (session && kind === 'word') await (await loadWordParts()).loadClue(session);
  return { ...result, kind, session, shown: await withSquares(result.tries) };
}

/** @type {(one: ShownDaily, day: number, context: ScreenContext) => HTMLElement} */
function dailyCard(one, day, { play }) {
  const { kind, shown, session, game, hasTryLeft } = one;
  const { goal, clue } = session?.snapshot() ?? {};
  const opening = isWon(one) && game?.link ? fromLink(game.link, 'unfinished') : daily(kind, day);
  const label = isWon(one) ? t('try-again') : t('play');
  return el(
    'section',
    { class: 'card stack day-card' },
    el('h3', {}, t('kind', { kind }), ' · ', resultText(one, false)),
    shown.length > 0 && triesList(shown),
    isWon(one) &&
      clue &&
      el('p', { class: 'small', translate: 'no', dir: 'auto' }, el('b', {}, goal), `: ${clue}`),
    hasTryLeft && el('button', { onclick: () => play(opening) }, label),
  );
}

/** @type {(day: number, dailies: ShownDaily[]) => Promise<string>} */
async function dayMessage(day, dailies) {
  const lines = dailies
    .filter(isWon)
    .flatMap((one) => [
      t('day-result', { kind: one.kind, result: resultText(one) }),
      ...squareLines(one.shown),
    ]);
  const [beat, wordBeat] = dailies.map((one) => (isWon(one) ? one.game?.moves : undefined));
  const { session, game } = dailies[1];
  // A word that was played without a save is from the first release, whose words were all English.
  const language = session?.about().wordLanguage ?? (game ? 'en' : pageLanguage());
  const link = await (await connectDealer()).dayLink(day, beat, language, wordBeat);
  return [t('day-message', { day: `${day}` }), ...lines, urlOf(link)].join('\n');
}

/** @type {(text: string, day: number, context: ScreenContext) => HTMLElement} */
function shareButton(text, day, context) {
  const box = el(
    'textarea',
    { 'aria-label': t('share-text'), readonly: true, dir: 'auto', hidden: true },
    text,
  );
  async function onclick() {
    try {
      context.showMessage((await send(text)) ? t('copied') : '');
    } catch {
      offerToCopyByHand(box, context);
    }
  }
  const label = day === today() ? t('share-today') : t('share-day');
  return el(
    'div',
    { class: 'stack share-day' },
    el('button', { class: 'primary', onclick }, icon(Share2), label),
    box,
  );
}
