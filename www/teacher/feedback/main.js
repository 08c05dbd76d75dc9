// A pupil's feedback: what they solved, and the first choice in each puzzle that cost moves.

import { byId, el, fill, setShown, setText } from '../../dom/elements.js';
import { quickWorker } from '../../engine/class.js';
import { chosenLanguage } from '../../pages/language.js';
import { followTheme } from '../../pages/theme.js';
import { choiceCard } from '../../review/choice-card.js';
import { t, useLanguage } from '../../text/catalogue.js';
import { fillMessages } from '../../text/markup.js';
import { reasonFor } from '../../text/reason.js';
import { verbatim } from '../page.js';
import { noteHelp } from './note-help.js';
import { FEEDBACK_MESSAGES, outcome, puzzleText, total } from './summary.js';

/** @import { Reviewed } from '../../engine/class.js' */

const MOST_STARS = 3;

const onRing = /** @type {HTMLInputElement} */ (byId('on-ring'));

/** @type {(one: Reviewed | undefined, index: number) => HTMLElement} */
function puzzle(one, index) {
  const stars = one?.stars ?? 0;
  const label = t('feedback-star-count', { stars, most: MOST_STARS });
  return el(
    'li',
    { class: 'card' },
    el(
      'div',
      { class: 'top' },
      el('h2', {}, t('feedback-puzzle', { number: index + 1 })),
      el(
        'span',
        { class: 'earned', role: 'img', 'aria-label': label },
        '★'.repeat(stars).padEnd(MOST_STARS, '☆'),
      ),
    ),
    one && el('p', {}, verbatim(puzzleText(one), 'spaced')),
    el('p', {}, outcome(one, { t })),
    one?.choice && choiceCard(one.choice),
    one &&
      el(
        'p',
        { class: 'links' },
        one.moves > 0 &&
          el('a', { href: `./#${one.replay}` }, t('feedback-replay', { number: index + 1 })),
        el('a', { href: `./#${one.link}` }, t('feedback-again', { number: index + 1 })),
      ),
  );
}

async function show() {
  try {
    const tries = await (await quickWorker()).review(location.href, onRing.checked);
    setShown(
      byId('ring-choice'),
      tries.some((one) => one?.choice?.kind === 'numbers'),
    );
    await noteHelp(tries.flatMap((one) => (one?.choice ? [one.replay] : [])));
    fill(byId('puzzles'), ...tries.map(puzzle));
    setText(byId('status'), total(tries, { t }));
  } catch (thrown) {
    fill(byId('puzzles'));
    setText(byId('status'), reasonFor(thrown));
  }
}

async function start() {
  followTheme();
  await useLanguage(chosenLanguage(), 'errors', 'homework-errors', ...FEEDBACK_MESSAGES);
  fillMessages(document);
  setShown(byId('page'), true);
  addEventListener('hashchange', show);
  onRing.addEventListener('change', show);
  show();
}

start();
