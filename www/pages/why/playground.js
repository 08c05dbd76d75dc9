// A live row and ring, on which putting the tiles in order can be tried or watched.

import { createNumbersBoard } from '../../board/numbers-board.js';
import { createRingBoard } from '../../board/ring-board.js';
import { el, fill, setAttribute, setText, unseen } from '../../dom/elements.js';
import { dealLink, nextInOrder } from '../../engine/why.js';
import { Session } from '../../engine/rules.js';
import { t } from '../../text/catalogue.js';
import { createSizePicker } from './size-picker.js';

/** @import { Played, Snapshot } from '../../engine/rules.js' */

const FIRST_BOARD = 'numbers=3,6,4,7,1,5,2';
/** A session asks for the day only to date what it saves, and nothing is saved here. */
const ANY_DAY = 1;

export function createPlayground() {
  const stage = el('div', { class: 'stage' });
  const caption = el('p', { class: 'caption', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const stepButton = el('button', { onclick: () => act(putNextInOrder) }, t('playground-step'));
  let boards = showGame(FIRST_BOARD);
  draw();
  setText(caption, t('playground-start'));

  /** @param {string} link */
  function showGame(link) {
    const session = new Session(link, ANY_DAY, 'continue', '');
    const tileMoves = session.snapshot().tiles.map((_, index) => session.tileMove(index));
    const row = createNumbersBoard({
      tileMoves,
      onMove: ({ text }) => act(() => session.play(text)),
    });
    const ring = createRingBoard({
      size: tileMoves.length,
      preview: (tile, places) => session.preview(tile, places),
      placesTo: (tile, target) => session.placesTo(tile, target),
      mayMove: () => session.snapshot().canMove,
      onDrag: (tile, places) => act(() => session.drag(tile, places)),
      onHome: () => act(() => session.walkHome()),
      onPreview: (preview) => row.showPreview(preview?.tiles),
      onPick: (held) => setText(caption, held ? t('prompt-place') : t('put-back')),
    });
    fill(stage, row.element, ring.element);
    return { session, row, ring, size: tileMoves.length };
  }

  function putNextInOrder() {
    const { tile, places = 0 } = nextInOrder(boards.session.link(true, true)) ?? {};
    return boards.session.drag(tile, places);
  }

  /** @param {number} size */
  function shuffle(size) {
    boards.row.destroy();
    boards.ring.destroy();
    boards.session.free();
    boards = showGame(dealLink('numbers', size, 'random', false));
    tell(t('playground-shuffled'), draw());
  }

  /** @param {Played['moves']} [moves] */
  function draw(moves) {
    const snapshot = boards.session.snapshot();
    // The buttons stay after a win, so that the page keeps its shape and the keyboard its place.
    const view = { snapshot: { ...snapshot, canMove: true }, moves };
    boards.row.draw(view);
    boards.ring.draw(view);
    setAttribute(stepButton, 'aria-disabled', `${snapshot.solved}`);
    return snapshot;
  }

  /** @type {(text: string, snapshot: Snapshot) => void} */
  function tell(text, { tiles }) {
    fill(caption, text, ' ', unseen(t('row-read', { row: `${tiles.join(', ')}.` })));
  }

  /** @param {() => Played} play */
  function act(play) {
    const before = boards.session.snapshot();
    const played = before.canMove ? play() : undefined;
    const after = draw(played?.moves);
    tell(describe(before, after, played), after);
  }

  const sizes = [4, 5, 6, 7, 8, 12];
  return el(
    'div',
    {},
    createSizePicker({ name: t('playground-size'), sizes, chosen: boards.size, onPick: shuffle }),
    el(
      'div',
      { class: 'row' },
      el('button', { onclick: () => shuffle(boards.size) }, t('playground-shuffle')),
      stepButton,
    ),
    stage,
    caption,
  );
}

/** @type {(before: Snapshot, after: Snapshot, played?: Played) => string} */
function describe(before, { solved, moves: count, ring, tiles }, played) {
  if (solved) return t('playground-solved', { count });
  if (ring?.isWrongWay) return t('ring-wrong-way');
  const tile = played?.gesture?.tile;
  if (tile) {
    const moves = played.moves.map(({ text }) => t('reversal-brief', { name: text }));
    return t('playground-carried', { tile, moves });
  }
  const one = tiles[0];
  const other = tiles[tiles.length - 1];
  const hasSwapped = `${ring?.slots}` !== `${before.ring?.slots}`;
  return hasSwapped
    ? t('playground-swapped', { one, other })
    : t('playground-walked', { one, other });
}
