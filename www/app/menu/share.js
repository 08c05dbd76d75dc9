import { Copy, Share2 } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { solver } from '../../engine/solver.js';
import { reasonFor } from '../../game/game.js';
import { currentHistory } from '../../store/history.js';
import { urlOf } from '../address.js';
import { game } from '../table.js';
import { checkbox, choices } from './parts.js';
import { resultText } from './share-text.js';
import { tell } from './sheet.js';

/** @import { Screen } from './sheet.js' */

const REVIEW_MILLISECONDS = 2000;
const ABOUT = {
  result:
    'Your result, with no spoiler. A green square is a move that gained ground, and an orange one lost it.',
  puzzle: 'The puzzle as it was dealt.',
  replay: 'The moves, to watch or to hand in. The link says whether they had help.',
};

/** The win on screen or, for a daily, the one that counts: its first. */
async function winToShare() {
  const { about, snapshot, session } = game;
  if (about.replay || about.practice) return undefined;
  if (about.daily !== undefined) {
    const [results] = await currentHistory().then(
      (history) => history.days(about.daily ?? 0, about.daily ?? 0),
      () => [],
    );
    if (results?.[about.kind].win) return results[about.kind].win;
  }
  const { win, moves, helped, best } = snapshot;
  return (
    win && {
      ...about,
      ...win,
      moves,
      helped,
      par: best?.proved ? best.length : undefined,
      played: session.played(),
    }
  );
}

/** @type {Screen} */
export const share = {
  title: 'Share',
  async draw(body, { choice, left }) {
    const { about, snapshot, session } = game;
    const win = await winToShare();
    let result = win && resultText(win);
    const box = el('textarea', {
      'aria-label': 'Text to share',
      readonly: true,
      translate: 'no',
    });
    const explanation = el('p', { class: 'small' });
    const what = choices(
      'What to share',
      { result: 'Result', puzzle: 'Puzzle', replay: 'Replay' },
      choice ?? (win ? 'result' : about.replay ? 'replay' : 'puzzle'),
      fillBox,
    );
    const noHelp = checkbox(
      'Turn help off, for a class',
      !about.helpAllowed && !about.timed,
      fillBox,
    );
    what.inputs[0].disabled = !win;
    what.inputs[2].disabled = snapshot.moves === 0 && !about.replay;

    function fillBox() {
      const chosen = /** @type {keyof typeof ABOUT} */ (what.value());
      const isFirstWin = chosen === 'result' && about.daily !== undefined;
      explanation.textContent =
        ABOUT[chosen] + (isFirstWin ? ' A daily shares its first win.' : '');
      try {
        const url = urlOf(session.link(!noHelp.input.checked, chosen === 'replay'));
        box.value = chosen === 'result' ? `${result}\n${url}` : url;
        tell('');
      } catch (error) {
        box.value = '';
        tell(`This game has too many moves to replay. ${reasonFor(error)}`);
      }
    }

    /** @type {(send: () => Promise<void>, success: string) => () => Promise<void>} */
    const sender = (send, success) => async () => {
      if (!box.value) return;
      try {
        await send();
        tell(success);
      } catch (error) {
        // The player closed the system's share sheet.
        if (error instanceof DOMException && error.name === 'AbortError') return tell('');
        box.focus();
        box.select();
        tell('That did not go through. The text is selected for you to copy.');
      }
    };
    const copy = sender(() => navigator.clipboard.writeText(box.value), 'Copied.');
    const send = sender(() => navigator.share({ text: box.value }), '');
    const buttons = el(
      'div',
      { class: 'row' },
      el('button', { class: 'primary', onclick: copy }, icon(Copy), 'Copy'),
      Boolean(navigator.share) && el('button', { onclick: send }, icon(Share2), 'Send'),
    );
    body.append(what.element, box, buttons, explanation, noHelp.element);
    fillBox();

    if (!win?.start || !win.played) return;
    const pace = { milliseconds: REVIEW_MILLISECONDS, stop: left };
    // Without the solver, the sentence stands alone.
    const stages = await solver.review(win.start, win.played, pace).catch(() => undefined);
    result = resultText(win, stages);
    if (!left.aborted && what.value() === 'result') fillBox();
  },
};
