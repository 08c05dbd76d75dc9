// The ring's drawing, in a square 100 units wide. Angles are in degrees, clockwise from the top.

import { el, setAttribute, setVariables, svg } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { tileColour } from './ramp.js';

/** @import { GestureInfo, RingState } from '../engine/rules.js' */

/** On a ring with more tiles than this, the gap's grip moves inside, where there is room. */
const ROOMY = 12;
/** A trail is made of short arcs. With each degree it comes at most this much nearer the middle. */
const TRAIL_PITCH = 0.03;
const TRAIL_INNER = 14.5;
const LONGEST_TRAIL_ARC = 60;
const MOST_TRAIL_ARCS = 80;

/** @type {(radius: number, angle: number) => string} */
function point(radius, angle) {
  const radians = (angle * Math.PI) / 180;
  return `${(radius * Math.sin(radians)).toFixed(2)} ${(-radius * Math.cos(radians)).toFixed(2)}`;
}

/** @type {(radius: number, from: number, to: number) => string} */
function arc(radius, from, to) {
  const flags = [Math.abs(to - from) > 180, to > from].map(Number).join(' ');
  return `M${point(radius, from)}A${radius} ${radius} 0 ${flags} ${point(radius, to)}`;
}

/** @type {(radius: number, from: number, to: number, head?: number) => string} */
function arrow(radius, from, to, head = 2.2) {
  const back = to - (Math.sign(to - from) * head * 200) / (Math.PI * radius);
  const tip = `M${point(radius + head, back)}L${point(radius, to)}L${point(radius - head, back)}`;
  return arc(radius, from, to) + tip;
}

/**
 * The gap's walk as a spiral, so that a walk which doubles back does not cover itself.
 * @param {number[]} trail the slots at which it began, turned and ended
 * @param {number} slotAngle
 * @param {number} outer the radius at which it starts
 */
function spiral(trail, slotAngle, outer) {
  const arcs = [];
  for (let leg = 1; leg < trail.length; leg++) {
    const [from, to] = [trail[leg - 1] * slotAngle, trail[leg] * slotAngle];
    const count = Math.ceil(Math.abs(to - from) / LONGEST_TRAIL_ARC);
    const sweep = (to - from) / count;
    for (let part = 0; part < count; part++) arcs.push({ from: from + sweep * part, sweep });
  }
  const shown = arcs.slice(-MOST_TRAIL_ARCS);
  if (shown.length === 0) return undefined;
  const degrees = shown.reduce((sum, { sweep }) => sum + Math.abs(sweep), 0);
  const pitch = Math.min(TRAIL_PITCH, (outer - TRAIL_INNER) / degrees);
  const start = `M${point(outer, shown[0].from)}`;
  let [path, radius] = [start, outer];
  for (const { from, sweep } of shown) {
    radius -= pitch * Math.abs(sweep);
    const rounded = Math.round(radius);
    path += `A${rounded} ${rounded} 0 0 ${Number(sweep > 0)} ${point(radius, from + sweep)}`;
  }
  return { start, path };
}

/**
 * @param {number} size
 * @param {'button' | 'span'} tag of the tiles and the grip
 */
export function createRingPicture(size, tag) {
  const slotAngle = 360 / size;
  const isRoomy = size <= ROOMY;
  const room = isRoomy ? 44 : 49.5;
  // The tiles fill this share of the track, and their outer edges reach the radius `room`.
  const share = (isRoomy ? 0.74 : 0.97) * ((2 * Math.PI) / size);
  const diameter = Math.min(17, (share * room) / (1 + share / 2));
  const radius = room - diameter / 2;
  const inside = radius - diameter / 2;

  const tiles = Array.from({ length: size }, (_, index) =>
    setVariables(el(tag, { class: 'ring-tile' }, `${index + 1}`), {
      colour: tileColour(index + 1, size),
    }),
  );
  const tileGroup = el('div', { class: 'ring-tiles' }, ...tiles);
  const grip = el(tag, { class: 'grip' }, t('gap'));
  const gripPlace = el('span', { class: 'grip-place' }, grip);
  const homePlace = el(
    'span',
    { class: 'grip-place home-place', 'aria-hidden': 'true' },
    el('span', { class: 'grip home-mark' }, t('home')),
  );
  const square = { viewBox: '-50 -50 100 100', 'aria-hidden': 'true' };
  // The track is a separate SVG, so that it can rotate without being repainted. It overflows a
  // small box, because the corners of a large one would make the page scroll as it rotates.
  const track = svg(
    'svg',
    { class: 'track', ...square, viewBox: '-25 -25 50 50' },
    svg('path', { d: arc(radius, slotAngle / 2, 360 - slotAngle / 2) }),
    svg('path', { class: 'break', d: `M0 ${-radius - 7}v${isRoomy ? 14 : 19}` }),
  );
  const joins = tiles.map((_, slot) =>
    svg('path', {
      class: 'join',
      d: arc(radius, (slot - 0.5) * slotAngle, (slot + 0.5) * slotAngle),
    }),
  );
  const route = svg('path', { class: 'route' });
  const clock = svg('path', { class: 'clock', d: arrow(12, 20, 340, 1.6) });
  const trail = svg('path', { class: 'trail' });
  const trailStart = svg('path', { class: 'trail start' });
  const element = el(
    'div',
    { class: 'dial', dir: 'ltr' },
    track,
    svg('svg', square, ...joins, trail, trailStart, route, clock),
    homePlace,
    tileGroup,
    gripPlace,
  );
  setVariables(element, { diameter, digits: size < 10 ? 0.46 : isRoomy ? 0.44 : 0.54 });

  /** @type {Map<Element, number>} */
  const angles = new Map();

  /**
   * The angle to turn to, the short way round, even across the top of the ring.
   * @type {(part: Element, degrees: number) => number}
   */
  function nearest(part, degrees) {
    const angle = degrees + 360 * Math.round(((angles.get(part) ?? degrees) - degrees) / 360);
    angles.set(part, angle);
    return angle;
  }

  /** @type {(part: HTMLElement, slot: number, radii?: number) => void} */
  function place(part, slot, radii = 1) {
    const angle = nearest(part, (slot + 0.5) * slotAngle);
    const out = (-100 * radius * radii) / diameter;
    part.style.transform = `rotate(${angle}deg) translateY(${out}%) rotate(${-angle}deg)`;
  }

  /** @type {(label: HTMLElement, slot: number) => number} puts it before a slot, and gives its angle */
  function placeLabel(label, slot) {
    const angle = nearest(label, slot * slotAngle);
    // A label is wider than it is tall, so it stands farther off at the sides.
    const clear = 5 + 2.5 * Math.abs(Math.sin((angle * Math.PI) / 180));
    const out = isRoomy ? radius + (size > 9 ? 6 : 4.5) + clear : inside - clear - 1;
    place(label, slot - 0.5, out / radius);
    return angle;
  }

  /** @param {number} slot which the gap lies just before, or between two during a drag */
  function placeGap(slot) {
    track.style.transform = `rotate(${placeLabel(gripPlace, slot)}deg)`;
  }

  /** @type {(number | undefined)[]} the tile that each slot was last drawn with */
  let drawn = [];
  /** @type {number | undefined} */
  let drawnHome;

  /**
   * @param {RingState} ring
   * @param {number} [held] a tile that is under a finger, and is not put in its slot
   */
  function draw(ring, held) {
    placeGap(ring.gap);
    if (ring.home !== drawnHome) placeLabel(homePlace, ring.home);
    drawnHome = ring.home;
    homePlace.classList.toggle('reached', ring.home % size === ring.gap);
    element.classList.toggle('anticlockwise', ring.isAnticlockwise);
    const walk = spiral(ring.trail, slotAngle, inside - 2.5);
    setAttribute(trail, 'd', walk?.path);
    setAttribute(trailStart, 'd', walk && `${walk.start}h0`);
    const slots = ring.slots.map((tile) => (tile === held ? undefined : tile));
    slots.forEach((tile, slot) => tile && drawn[slot] !== tile && place(tiles[tile - 1], slot));
    drawn = slots;
    joins.forEach((join, slot) =>
      join.classList.toggle('made', ring.joins[slot] && slot !== ring.gap),
    );
  }

  /**
   * Marks what a gesture moves and, if `showsWay`, where it goes.
   * @type {(ring: RingState, gesture?: GestureInfo, showsWay?: boolean) => void}
   */
  function mark(ring, gesture, showsWay = true) {
    const { tile, places = 0, target } = gesture ?? {};
    tiles.forEach((part, index) => {
      part.classList.toggle('hinted', index + 1 === tile);
      part.classList.toggle('target', showsWay && tile !== undefined && index + 1 === target);
    });
    grip.classList.toggle('hinted', gesture !== undefined && tile === undefined);
    const from = slotAngle * (tile ? ring.slots.indexOf(tile) + 0.5 : ring.gap);
    const sweep = Math.max(-345, Math.min(345, places * slotAngle));
    // On a large ring the grip is inside, and the arrow must pass clear of it.
    const way = arrow(inside - (isRoomy ? 5 : 19), from, from + sweep);
    setAttribute(route, 'd', showsWay && places ? way : undefined);
  }

  return { element, tileGroup, tiles, grip, radius, draw, mark, place, placeGap };
}
