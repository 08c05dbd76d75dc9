// The row of tiles. Buttons belong to positions and only their faces move, so focus stays put.

import { state } from '../state.js';
import { buttonsIn, byId, make, setText, setVariables } from './dom.js';

/** @import { MoveInfo } from '../wasm/page.js' */

const NARROWEST_TILE = 24;
const WRAPPED_TILE = 36;

/** The tile that Tab lands on. */
let tabStop = 0;
/** @type {string[]} for each position, the move that a number there plays */
let moveNames = [];

export const tileButtons = () => buttonsIn('tiles');

export const tileFaces = () =>
  tileButtons().map((button) => /** @type {HTMLElement} */ (button.firstElementChild));

export function drawBoard() {
  const { tiles, kind, inPlace, solved } = state.game;
  if (tileButtons().length !== tiles.length) build(tiles.length);
  const buttons = tileButtons();
  const faces = tileFaces();

  tiles.forEach((tile, index) => {
    const [button, isWord] = [buttons[index], kind === 'word'];
    const extra = isWord ? inPlace[index] && 'in place' : moveNames[index];
    button.ariaLabel = [tile, `position ${index + 1}`, extra].filter(Boolean).join(', ');
    button.ariaPressed = isWord ? `${state.picked === index}` : null;
    button.parentElement?.classList.toggle('placed', inPlace[index] === true);
    setText(faces[index], tile);
    setVariables(faces[index], { rank: isWord ? 0 : (Number(tile) - 1) / (tiles.length - 1) });
  });
  mark('hinted', state.hint?.move);
  // A number's range is the same after its move, so that preview can stay.
  if (kind === 'word' || solved) preview();
}

/** @param {number} size */
function build(size) {
  const slots = Array.from({ length: size }, (_, index) => {
    const button = make(
      'button',
      { tabIndex: index === 0 ? 0 : -1 },
      make('span', { className: 'face' }),
    );
    const position = make('span', { className: 'position', ariaHidden: 'true' }, `${index + 1}`);
    const slot = make('div', { className: 'slot' }, button, position);
    setVariables(slot, { index });
    return slot;
  });
  byId('tiles').replaceChildren(...slots);
  moveNames = slots.map((_, index) => state.session.tileMove(index).name);
  tabStop = 0;
  fitBoard();
}

/** Keeps one row while tiles are wide enough to tap, and otherwise wraps into even rows. */
export function fitBoard() {
  const [size, width] = [tileButtons().length, byId('game').clientWidth];
  const wraps = size * NARROWEST_TILE > width;
  const rows = wraps ? Math.ceil(size / Math.max(1, Math.floor(width / WRAPPED_TILE))) : 1;
  byId('table').classList.toggle('wrapped', wraps);
  setVariables(byId('table'), { size, room: `${width}px`, columns: Math.ceil(size / rows) });
}

/** @param {number} index */
export function setTabStop(index) {
  const buttons = tileButtons();
  buttons[tabStop].tabIndex = -1;
  buttons[index].tabIndex = 0;
  tabStop = index;
}

export function focusBoard() {
  tileButtons()[tabStop]?.focus();
}

/**
 * Shows which tiles a move would touch and, for a word, where its letters would land.
 * @param {MoveInfo} [move]
 */
export function preview(move) {
  mark('previewed', move);
  const { tiles, kind } = state.game;
  byId('tiles')
    .querySelectorAll('.position')
    .forEach((label, index) => {
      const source = kind === 'word' ? (move?.sources[index] ?? index) : index;
      setText(label, source === index ? `${index + 1}` : tiles[source]);
      label.classList.toggle('landing', source !== index);
    });
}

/**
 * @param {string} name
 * @param {MoveInfo} [move]
 */
function mark(name, move) {
  const ends = move ? [move.from, move.to] : [];
  // A hinted word move marks the two tiles to tap, not those that shift between them.
  const onlyEnds = move?.kind === 'swap' || (name === 'hinted' && state.game.kind === 'word');
  tileButtons().forEach((button, index) => {
    const isInside = index >= Math.min(...ends) && index <= Math.max(...ends);
    button.parentElement?.classList.toggle(name, onlyEnds ? ends.includes(index) : isInside);
  });
}
