// Dragging a letter to swap or insert it, and sweeping the rail to reverse.

import { trackDrags } from './drag.js';
import { isWithin } from './row.js';

/** @import { MoveInfo } from '../engine/rules.js' */
/** @import { createRow } from './row.js' */

/** Of a tile's width, either side of its middle: a drop there swaps, and one beyond inserts. */
const SWAP_ZONE = 0.28;
/** In tile heights. Letting go farther than this from every tile cancels. */
const REACH = 1.1;

/**
 * @param {object} options
 * @param {ReturnType<typeof createRow>} options.row
 * @param {() => boolean} options.onBegin says whether a move can be played
 * @param {(kind: string, i: number, j: number) => MoveInfo} options.describe
 * @param {(move?: MoveInfo) => void} options.onPreview
 * @param {(move: MoveInfo) => void} options.onDrop
 */
export function trackWordGestures({ row, onBegin, describe, onPreview, onDrop }) {
  return trackDrags(row.element, (press) => {
    const target = /** @type {Node} */ (press.target);
    const from = row.slots.findIndex((slot) => slot.contains(target));
    if (from < 0 || !onBegin()) return undefined;
    const isSweep = !row.buttons[from].contains(target);
    const boxes = row.measure();
    const zones = isSweep ? row.slots.map((slot) => slot.getBoundingClientRect()) : boxes;
    const rightwards = row.element.dir === 'rtl' ? -1 : 1;
    /** @type {MoveInfo | undefined} */
    let pending;

    /** @param {PointerEvent} event */
    function moveAt({ clientX: x, clientY: y }) {
      const distances = zones.map((zone) => distance(zone, x, y));
      const index = distances.indexOf(Math.min(...distances));
      const box = boxes[index];
      if (distances[index] > REACH * box.height) return undefined;
      const along = (rightwards * (x - box.x - box.width / 2)) / box.width;
      const boundary = along > 0 ? index + 1 : index;
      const isInsert = !isSweep && Math.abs(along) > SWAP_ZONE;
      const to = isInsert ? boundary - Number(boundary > from) : index;
      const kind = isSweep ? 'reverse' : isInsert ? 'insert' : 'swap';
      return to === from ? undefined : describe(kind, from, to);
    }

    /**
     * Slides the faces to where the move would leave them.
     * @param {MoveInfo} [move]
     */
    function show(move) {
      pending = move;
      boxes.forEach((box, index) => {
        const source = move?.sources[index] ?? index;
        if (source === from && !isSweep) return;
        const [x, y] = [box.x - boxes[source].x, box.y - boxes[source].y];
        row.faces[source].style.transform = source === index ? '' : `translate(${x}px, ${y}px)`;
      });
      if (isSweep) row.mark('swept', isWithin(move ?? { from, to: from }));
      else row.mark('vacant', (index) => index === (move?.to ?? from));
      onPreview(move);
    }

    row.animate();
    row.element.classList.add('dragging');
    row.slots[from].classList.toggle('lifted', !isSweep);
    show();
    return {
      move(event) {
        const move = moveAt(event);
        if (move?.text !== pending?.text) show(move);
        if (isSweep) return;
        // It rides above a finger, which would otherwise hide it.
        const rise = event.pointerType === 'touch' ? 0.7 * boxes[from].height : 0;
        const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY - rise];
        row.faces[from].style.transform = `translate(${x}px, ${y}px) rotate(5deg)`;
      },
      end(isDropped) {
        row.element.classList.remove('dragging');
        for (const name of ['lifted', 'swept', 'vacant']) row.mark(name, () => false);
        for (const face of row.faces) face.style.transform = '';
        onPreview();
        if (isDropped && pending) onDrop(pending);
      },
    };
  });
}

/** @type {(box: DOMRect, x: number, y: number) => number} */
const distance = (box, x, y) =>
  Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
