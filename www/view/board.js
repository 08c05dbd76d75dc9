// The row of tiles. Buttons belong to positions and only their faces move, so focus stays put.

import { state } from '../state.js';
import { byId, make, setAttribute, setText, setVariables } from './dom.js';
import { barHeight, tileColour } from './ramp.js';

/** @import { MoveInfo } from '../wasm/page.js' */

const NARROWEST_TILE = 24;
const WRAPPED_TILE = 36;

/**
 * @typedef {object} Slot one position in the row
 * @property {HTMLElement} frame
 * @property {HTMLButtonElement} button
 * @property {HTMLElement} face
 * @property {HTMLElement} label the position number under a letter
 * @property {string} moveName what a number here plays
 */

/** @type {Slot[]} */
let slots = [];
/** The tile that Tab lands on. */
let tabStop = 0;
/** @type {Map<string, MoveInfo | undefined>} the move that each kind of mark shows */
const marked = new Map();

export const tileButtons = () => slots.map(({ button }) => button);

export const tileFaces = () => slots.map(({ face }) => face);

export function drawBoard() {
  const { tiles, kind, inPlace, solved } = state.game;
  if (slots.length !== tiles.length) build(tiles.length);
  const isWord = kind === 'word';

  slots.forEach(({ frame, button, face, moveName }, index) => {
    const tile = tiles[index];
    const extra = isWord ? inPlace[index] && 'in place' : moveName;
    const name = [tile, `position ${index + 1}`, extra].filter(Boolean).join(', ');
    setAttribute(button, 'aria-label', name);
    setAttribute(button, 'aria-pressed', isWord ? `${state.picked === index}` : null);
    frame.classList.toggle('placed', inPlace[index] === true);
    setText(face, tile);
    face.style.backgroundColor = isWord ? '' : tileColour(Number(tile), tiles.length);
    face.style.backgroundSize = isWord ? '' : `100% ${barHeight(Number(tile), tiles.length)}`;
  });
  mark('hinted', state.hint?.move);
  // A number's range is the same after its move, so that preview can stay.
  if (isWord || solved) preview();
}

/** @param {number} size */
function build(size) {
  slots = Array.from({ length: size }, (_, index) => {
    const face = make('span', { className: 'face' });
    const button = make('button', { tabIndex: index === 0 ? 0 : -1 }, face);
    const label = make('span', { className: 'position', ariaHidden: 'true' }, `${index + 1}`);
    const frame = make('div', { className: 'slot' }, button, label);
    setVariables(frame, { index });
    return { frame, button, face, label, moveName: state.session.tileMove(index).name };
  });
  byId('tiles').replaceChildren(...slots.map(({ frame }) => frame));
  tabStop = 0;
  fitBoard();
}

/** Keeps one row while tiles are wide enough to tap, and otherwise wraps into even rows. */
export function fitBoard() {
  const [size, width] = [slots.length, byId('game').clientWidth];
  const wraps = size * NARROWEST_TILE > width;
  const rows = wraps ? Math.ceil(size / Math.max(1, Math.floor(width / WRAPPED_TILE))) : 1;
  byId('table').classList.toggle('wrapped', wraps);
  setVariables(byId('table'), { size, room: `${width}px`, columns: Math.ceil(size / rows) });
}

/** @param {number} index */
export function setTabStop(index) {
  slots[tabStop].button.tabIndex = -1;
  slots[index].button.tabIndex = 0;
  tabStop = index;
}

export function focusBoard() {
  slots[tabStop]?.button.focus();
}

/**
 * Shows which tiles a move would touch and, for a word, where its letters would land.
 * @param {MoveInfo} [move]
 */
export function preview(move) {
  if (!move && !marked.get('previewed')) return;
  mark('previewed', move);
  const { tiles, kind } = state.game;
  slots.forEach(({ label }, index) => {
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
  if (!move && !marked.get(name)) return;
  marked.set(name, move);
  const ends = move ? [move.from, move.to] : [];
  // A hinted word move marks the two tiles to tap, not those that shift between them.
  const onlyEnds = move?.kind === 'swap' || (name === 'hinted' && state.game.kind === 'word');
  slots.forEach(({ frame }, index) => {
    const isInside = index >= Math.min(...ends) && index <= Math.max(...ends);
    frame.classList.toggle(name, onlyEnds ? ends.includes(index) : isInside);
  });
}
