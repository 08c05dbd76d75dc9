// The same game as a ring with a moving gap.

import { state } from '../state.js';
import { byId, makeSvg, setText, setVariables } from './dom.js';
import { tileColour } from './ramp.js';

const RADIUS = 80;

/** @type {SVGElement[]} one for each tile, lowest first */
let beads = [];

/** @type {WeakMap<Element, number>} */
const angles = new WeakMap();

export function drawRing() {
  const { ring, tiles } = state.game;
  byId('ring').hidden = !ring || !state.showsRing;
  if (!ring || !state.showsRing) return;

  const size = ring.slots.length;
  if (beads.length !== size) build(size);
  ring.slots.forEach((tile, slot) => turn(beads[tile - 1], (360 * (slot + 0.5)) / size));
  turn(byId('ring-gap'), (360 * ring.gap) / size);
  byId('ring-arrow').classList.toggle('backwards', !ring.forwards);

  const way = ring.forwards ? 'clockwise' : 'anticlockwise';
  byId('ring-picture').ariaLabel = `The ring, clockwise from the top: ${ring.slots.join(', ')}.`;
  setText(
    byId('ring-text'),
    `The row follows the arrow, ${way} from the gap. Left end moves the gap past ${tiles.at(-1)}, right end past ${tiles[0]}.`,
  );
}

/** @param {number} size */
function build(size) {
  const radius = Math.min(20, (2.6 * RADIUS) / size);
  beads = Array.from({ length: size }, (_, index) => {
    const label = makeSvg(
      'text',
      { 'font-size': Math.max(9, radius), y: '0.35em' },
      `${index + 1}`,
    );
    const circle = makeSvg('circle', { r: radius });
    circle.style.fill = tileColour(index + 1, size);
    return makeSvg('g', { class: 'bead' }, circle, label);
  });
  byId('ring-tiles').replaceChildren(...beads);
}

/**
 * Turns the short way round, even across the top of the ring.
 * @param {HTMLElement | SVGElement} element
 * @param {number} degrees
 */
function turn(element, degrees) {
  const angle = degrees + 360 * Math.round(((angles.get(element) ?? degrees) - degrees) / 360);
  angles.set(element, angle);
  setVariables(element, { angle: `${angle}deg` });
}
