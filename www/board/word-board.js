// A word's letters, above a rail of position numbers. The player moves by dragging, or by choosing
// a kind of move and then two tiles.

import { el, fill, setAttribute, setShown, setText } from '../dom/elements.js';
import { nameOfLanguage, pageLanguage, t } from '../text/catalogue.js';
import { rich } from '../text/markup.js';
import { asOnTile, showsCapitals } from './capitals.js';
import { createRow, isWithin } from './row.js';
import { createWordArrow } from './word-arrow.js';
import { trackWordGestures } from './word-gestures.js';
import '../styles/word.css';

/** @import { MoveInfo } from '../engine/rules.js' */
/** @import { View } from './numbers-board.js' */

/** The kinds of move, with their keys. */
const KINDS = { swap: 'S', insert: 'I', reverse: 'R' };

/**
 * @param {object} options
 * @param {string[]} options.tiles
 * @param {string} [options.language] of a word from a list
 * @param {(kind: string, i: number, j: number) => MoveInfo} options.describe
 * @param {() => boolean} options.mayMove
 * @param {(move: MoveInfo) => void} options.onMove
 * @param {(kind: string, picked?: string) => void} options.onPrompt asks for the next tile
 * @param {() => void} options.onPutBack called when a drag takes over from a tapped letter
 * @param {MoveInfo} [options.taught] a lesson's move, drawn and acted out until the player begins
 * @param {boolean} options.demonstrates whether to act out that move, or else how to drag
 */
export function createWordBoard(options) {
  const { tiles, language, describe, mayMove, onMove, onPrompt, taught } = options;
  let { demonstrates } = options;
  const element = el('div', { class: 'board word' });
  const row = createRow({
    size: tiles.length,
    board: element,
    onTap: pick,
    onPoint,
    onFit: drawArrow,
  });
  const labels = row.slots.map((slot, index) => {
    const label = el('span', { class: 'position', translate: 'no' }, `${index + 1}`);
    slot.append(
      el('span', { class: 'rail', 'aria-hidden': 'true', onclick: () => pick(index) }, label),
    );
    return label;
  });
  const kindButtons = Object.entries(KINDS).map(([name, key]) =>
    el(
      'button',
      { 'data-kind': name, 'data-shortcut': key, onclick: () => chooseKind(name) },
      t('word-move-kind', { kind: name }),
    ),
  );
  const goal = el('p', { id: 'goal' });
  const kinds = el(
    'div',
    { class: 'segments', role: 'group', 'aria-label': t('word-move-kinds') },
    ...kindButtons,
  );
  const clue = el('p', { id: 'clue', hidden: true });
  element.append(el('div', { class: 'aims' }, goal, clue), row.element, kinds);
  for (const button of row.buttons) setAttribute(button, 'translate', 'no');
  element.classList.toggle('capitals', showsCapitals(tiles));

  let kind = (demonstrates && taught?.kind) || 'swap';
  /** @type {number | undefined} */
  let picked;
  /** @type {View | undefined} */
  let drawn;
  /** Whether the move being played was shown already, under the player's hand. */
  let isDropping = false;
  const arrow = createWordArrow(row);

  const gestures = trackWordGestures({
    row,
    describe,
    onBegin() {
      if (picked !== undefined) options.onPutBack();
      picked = undefined;
      stopDemonstrating();
      return mayMove();
    },
    onPreview: (move) => drawChoice(move?.kind),
    onDrop(move) {
      isDropping = true;
      onMove(move);
      isDropping = false;
    },
  });

  function wholeHint() {
    return drawn?.hint?.isWhole ? drawn.hint.move : undefined;
  }

  function stopDemonstrating() {
    if (!demonstrates) return;
    demonstrates = false;
    drawArrow();
  }

  function drawArrow() {
    arrow.clear();
    const move = drawn?.hint ? wholeHint() : demonstrates && taught;
    if (move) arrow.show(move, !drawn?.hint);
    else if (demonstrates && drawn && !drawn.hint)
      arrow.lift(drawn.snapshot.inPlace.indexOf(false));
  }

  /** @param {string} name */
  function chooseKind(name) {
    [kind, picked] = [name, undefined];
    drawChoice();
    onPoint();
    onPrompt(kind);
  }

  /** @param {number} index */
  function pick(index) {
    if (picked === index) return chooseKind(kind);
    if (picked !== undefined) return onMove(describe(kind, picked, index));
    if (!mayMove()) return;
    picked = index;
    stopDemonstrating();
    drawChoice();
    onPrompt(kind, drawn?.snapshot.tiles[index]);
  }

  /**
   * Shows on the rail where the letters would land, if the second tile were this one.
   * @param {number} [index]
   */
  function onPoint(index) {
    const move =
      picked === undefined || index === undefined ? undefined : describe(kind, picked, index);
    labels.forEach((label, place) => {
      const source = move?.sources[place] ?? place;
      setText(label, source === place ? `${place + 1}` : (drawn?.snapshot.tiles[source] ?? ''));
      label.classList.toggle('landing', source !== place);
    });
  }

  /** @param {string} [shown] the kind that a gesture would play */
  function drawChoice(shown = kind) {
    row.buttons.forEach((button, index) =>
      setAttribute(button, 'aria-pressed', `${picked === index}`),
    );
    for (const button of kindButtons) {
      setAttribute(button, 'aria-pressed', `${button.dataset.kind === shown}`);
      button.classList.toggle('hinted', button.dataset.kind === wholeHint()?.kind);
    }
  }

  /** @param {View['snapshot']} snapshot */
  function drawGoal({ goal: word, firstLetter, clue: text }) {
    const letter = firstLetter && asOnTile(firstLetter, tiles);
    const isForeign = language !== undefined && !pageLanguage().startsWith(language);
    setShown(clue, text);
    fill(
      clue,
      el('small', {}, t('clue')),
      ' ',
      el('bdi', { translate: 'no', lang: language }, text),
    );
    setShown(goal, !text || word || letter || isForeign);
    const shown = { word: el('bdi', { translate: 'no', lang: language }) };
    if (word) fill(goal, ...rich('goal', { word }, shown));
    else if (letter) fill(goal, ...rich('goal-first-letter', { letter }, shown));
    else if (!isForeign) fill(goal, t('goal-hidden'));
    else fill(goal, t('goal-hidden-in', { language: nameOfLanguage(language) }));
  }

  /** @param {View} view */
  function draw(view) {
    const { snapshot, moves, hint } = view;
    const before = drawn;
    const hasMoved =
      snapshot.position !== before?.snapshot.position || snapshot.moves !== before.snapshot.moves;
    drawn = view;
    if (hasMoved) {
      gestures.cancel();
      row.animate(isDropping ? [] : moves);
      if (snapshot.moves > 0) stopDemonstrating();
    }
    if (hasMoved || hint !== before?.hint) {
      [kind, picked] = [wholeHint()?.kind ?? kind, undefined];
      drawChoice();
      onPoint();
    }
    snapshot.tiles.forEach((tile, index) => {
      const placed = snapshot.inPlace[index] ? 'yes' : 'no';
      const name = t('letter-tile', { tile, position: index + 1, placed });
      setText(row.faces[index], tile);
      row.faces[index].classList.toggle('placed', snapshot.inPlace[index]);
      setAttribute(row.buttons[index], 'aria-label', name);
    });
    const parts = /** @type {const} */ (['goal', 'firstLetter', 'clue']);
    if (!before || parts.some((part) => snapshot[part] !== before.snapshot[part]))
      drawGoal(snapshot);
    // A word in a right-to-left script runs that way on the tiles too.
    if (!before && goal.lastElementChild) {
      row.element.dir = getComputedStyle(goal.lastElementChild).direction;
    }
    if (hint !== before?.hint) {
      const hinted = wholeHint();
      row.mark('hinted', (index) => index === hint?.move?.from || index === hinted?.to);
      row.mark('hinted-range', isWithin(hinted?.kind === 'reverse' ? hinted : undefined));
      drawArrow();
    }
    setShown(kinds, snapshot.canMove && !view.hidesMoves);
  }

  return {
    element,
    draw,
    chooseKind,
    putDown: () => picked === undefined || chooseKind(kind),
    fit: row.fit,
    focus: row.focus,
    destroy() {
      gestures.destroy();
      row.destroy();
    },
  };
}
