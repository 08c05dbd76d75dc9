// The ring's drawing. Angles are in degrees, clockwise from the top.

import { ArrowLeftRight } from 'lucide';
import { fill, setAttribute, svg } from '../dom/elements.js';
import { tileColour } from './ramp.js';

/** @import { RingState } from '../engine/rules.js' */

export const RADIUS = 98;
/** From the middle to the picture's edge. */
export const EXTENT = 132;
const HANDLE = 15;

/** @type {(radius: number, angle: number) => string} */
function point(radius, angle) {
  const radians = (angle * Math.PI) / 180;
  return `${radius * Math.sin(radians)} ${-radius * Math.cos(radians)}`;
}

/** @type {(radius: number, from: number, to: number) => string} */
function arc(radius, from, to) {
  const [isLong, isClockwise] = [Math.abs(to - from) > 180, to > from].map(Number);
  return `M${point(radius, from)}A${radius} ${radius} 0 ${isLong} ${isClockwise} ${point(radius, to)}`;
}

/** @type {(radius: number, angle: number, way: number, length: number) => string} */
function arrowhead(radius, angle, way, length) {
  const half = (way * length * 90) / (Math.PI * radius);
  const [outer, inner] = [length, -length].map((side) => point(radius + side, angle - half));
  return `M${outer}L${point(radius, angle + half)}L${inner}`;
}

/** @type {(radius: number, from: number, to: number) => string} */
const arrow = (radius, from, to) =>
  arc(radius, from, to) + arrowhead(radius, to, Math.sign(to - from), 4);

/** @param {number} size */
export function createRingPicture(size) {
  const [slotAngle, spacing] = [360 / size, (2 * Math.PI * RADIUS) / size];
  const bead = Math.min(19, (size <= 12 ? 0.35 : 0.47) * spacing);
  // On a crowded ring the joins and the handle move inside, where there is room.
  const between = spacing - 2 * bead;
  const joinRadius = between >= 14 ? RADIUS : RADIUS - bead - 7;
  const inside = Math.min(RADIUS - bead, joinRadius - 5);
  const handleRadius = between >= 2 * HANDLE - 2 ? RADIUS : inside - HANDLE + 2;

  const beads = Array.from({ length: size }, (_, index) =>
    svg(
      'g',
      { class: 'bead' },
      svg('circle', { class: 'lip', r: bead, cy: bead / 9 }),
      svg('circle', { class: 'disc', r: bead, fill: tileColour(index + 1, size) }),
      svg('text', { y: '0.36em', 'font-size': Math.max(11, bead) }, `${index + 1}`),
    ),
  );
  const halo = svg('path', {
    class: 'halo',
    d: arc(RADIUS, -slotAngle / 2, slotAngle / 2),
    'stroke-width': 2 * bead + 10,
  });
  const reading = svg('path', { class: 'reading' });
  const handle = svg(
    'g',
    { class: 'handle', role: 'button', tabindex: 0, transform: `translate(0 ${-handleRadius})` },
    svg('circle', { class: 'reach', r: HANDLE + 5 }),
    svg('circle', { class: 'knob', r: HANDLE }),
    svg(
      'g',
      { class: 'sign', transform: 'scale(0.7) translate(-12 -12)' },
      ...ArrowLeftRight.map(([tag, attributes]) => svg(tag, attributes)),
    ),
  );
  const gapParts = [svg('g', { class: 'gap' }, halo, reading), svg('g', { class: 'gap' }, handle)];
  const joins = svg('g', { class: 'joins' });
  const route = svg('path', { class: 'route' });
  const count = svg('text', { class: 'count', y: '0.36em', 'aria-hidden': 'true' });
  const tiles = svg('g', { role: 'img' }, ...beads);
  const element = svg(
    'svg',
    {
      viewBox: `${-EXTENT} ${-EXTENT} ${2 * EXTENT} ${2 * EXTENT}`,
      role: 'group',
      translate: 'no',
    },
    svg('circle', { class: 'track', r: RADIUS }),
    gapParts[0],
    joins,
    route,
    tiles,
    count,
    gapParts[1],
  );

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

  /** @param {number} place in slots, and between two during a drag */
  function placeGap(place) {
    const angle = nearest(halo, place * slotAngle);
    for (const part of gapParts) part.style.transform = `rotate(${angle}deg)`;
  }

  let drawnSlots = '';

  /** @param {RingState} ring */
  function draw(ring) {
    placeGap(ring.gap);
    setAttribute(reading, 'd', arrow(RADIUS + bead + 10, 0, ring.forwards ? 16 : -16));
    if (drawnSlots === `${ring.slots}`) return;
    drawnSlots = `${ring.slots}`;
    ring.slots.forEach((tile, slot) => {
      const angle = nearest(beads[tile - 1], (slot + 0.5) * slotAngle);
      beads[tile - 1].style.transform =
        `rotate(${angle}deg) translateY(${-RADIUS}px) rotate(${-angle}deg)`;
    });
    fill(joins, ...[1, -1].flatMap((way) => drawJoins(ring, way)));
  }

  /** @type {(ring: RingState, way: number) => SVGElement[]} */
  function drawJoins(ring, way) {
    const middles = ring.joins.flatMap((join, slot) => (join === way ? [slot * slotAngle] : []));
    const lines = middles.map((at) => arc(joinRadius, at - slotAngle / 2, at + slotAngle / 2));
    const heads = middles.map((at) => arrowhead(joinRadius, at, way, 2.8));
    return [
      svg('path', { class: way > 0 ? 'clockwise' : 'anticlockwise', d: lines.join('') }),
      svg('path', { class: 'heads', d: heads.join('') }),
    ];
  }

  /** @type {(gap: number, steps: number, carried?: number, past?: number[]) => void} */
  function drawRoute(gap, steps, carried, past = []) {
    const sweep = Math.max(-340, Math.min(340, steps * slotAngle));
    const radius = Math.min(inside - 12, handleRadius - HANDLE - 9);
    setAttribute(route, 'd', steps ? arrow(radius, gap * slotAngle, gap * slotAngle + sweep) : '');
    beads.forEach((part, index) => {
      part.classList.toggle('carried', index + 1 === carried);
      part.classList.toggle('passed', past.includes(index + 1));
    });
  }

  return { element, handle, tiles, count, draw, drawRoute, placeGap };
}
