// The same game as a ring with a gap. Tap beside the gap or drag to walk; tap the gap to swap.

import { RotateCcw, RotateCw } from 'lucide';
import { el, icon, setAttribute, setText } from '../dom/elements.js';
import { trackDrags } from './drag.js';
import { createRingPicture, EXTENT, RADIUS } from './ring-picture.js';

/** @import { View } from './numbers-board.js' */

/** In radii from the middle. Nearer than this an angle means little, and farther is off the ring. */
const [NEAREST, FARTHEST] = [0.3, 1.9];

/**
 * @param {object} options
 * @param {number} options.size
 * @param {() => boolean} options.mayMove
 * @param {(steps: number) => void} options.onWalk clockwise or, if negative, anticlockwise
 * @param {() => void} options.onSwap
 * @param {string} options.swapMove the text of the move that `onSwap` plays
 */
export function createRingBoard({ size, mayMove, onWalk, onSwap, swapMove }) {
  const picture = createRingPicture(size);
  const walkers = [
    { steps: -1, name: 'Walk anticlockwise', key: 'Q', shape: RotateCcw },
    { steps: 1, name: 'Walk clockwise', key: 'E', shape: RotateCw },
  ].map(({ steps, name, key, shape }) =>
    el(
      'button',
      {
        class: 'round',
        'aria-label': name,
        title: name,
        'data-shortcut': key,
        onclick: () => onWalk(steps),
      },
      icon(shape),
    ),
  );
  const element = el(
    'div',
    { id: 'ring', role: 'group', 'aria-label': 'The ring', onkeydown },
    walkers[0],
    picture.element,
    walkers[1],
  );
  /** @type {View | undefined} */
  let drawn;
  const gap = () => drawn?.snapshot.ring?.gap ?? 0;

  /**
   * Where a pointer is: how many slots round from the top, and how many radii from the middle.
   * @type {(event: MouseEvent, box: DOMRect) => { place: number, distance: number }}
   */
  function locate({ clientX, clientY }, box) {
    const [x, y] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
    const radius = (Math.min(box.width, box.height) * RADIUS) / (2 * EXTENT);
    return {
      place: (size * Math.atan2(x, -y)) / (2 * Math.PI),
      distance: Math.hypot(x, y) / radius,
    };
  }

  /** @param {number} slots */
  const shortWay = (slots) => slots - size * Math.round(slots / size);

  picture.element.addEventListener('click', (event) => {
    if (picture.handle.contains(/** @type {Node} */ (event.target))) return onSwap();
    const { place, distance } = locate(event, picture.element.getBoundingClientRect());
    if (Math.abs(distance - 1) < 0.4) onWalk(shortWay(place - gap()) > 0 ? 1 : -1);
  });

  const drags = trackDrags(picture.element, (press) => {
    const box = picture.element.getBoundingClientRect();
    let last = locate(press, box);
    if (last.distance > EXTENT / RADIUS || !mayMove()) return undefined;
    let [turned, steps] = [0, 0];
    element.classList.add('dragging');
    return {
      move(event) {
        const here = locate(event, box);
        if (Math.min(here.distance, last.distance) > NEAREST)
          turned += shortWay(here.place - last.place);
        last = here;
        const isOff = here.distance > FARTHEST;
        picture.placeGap(gap() + (isOff ? 0 : turned));
        const rounded = isOff ? 0 : Math.round(turned);
        if (rounded === steps) return;
        steps = rounded;
        picture.drawRoute(gap(), steps);
        setText(
          picture.count,
          steps ? `${Math.abs(steps)} step${Math.abs(steps) === 1 ? '' : 's'}` : '',
        );
      },
      end(isDropped) {
        element.classList.remove('dragging');
        setText(picture.count, '');
        if (isDropped && steps) onWalk(steps);
        picture.placeGap(gap());
        drawHint();
      },
    };
  });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isSwap = event.target === picture.handle && ['Enter', ' '].includes(event.key);
    if ((!steps && !isSwap) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (steps) onWalk(steps);
    else onSwap();
  }

  function drawHint() {
    const [ring, hint] = [drawn?.snapshot.ring, drawn?.hint];
    const travel = (hint?.advice.travel ?? 0) * (ring?.forwards ? 1 : -1);
    picture.drawRoute(gap(), travel, hint?.advice.tile, hint?.advice.past);
    const text = hint?.move.text;
    const hinted =
      text === swapMove ? picture.handle : walkers[Number(text === ring?.clockwiseMove)];
    for (const part of [picture.handle, ...walkers]) {
      part.classList.toggle('hinted', text !== undefined && part === hinted);
    }
  }

  /** @param {View} view */
  function draw(view) {
    const [{ ring, tiles, moves }, before] = [view.snapshot, drawn];
    if (!ring) return;
    drawn = view;
    if (moves !== before?.snapshot.moves || view.snapshot.position !== before.snapshot.position) {
      drags.cancel();
      picture.draw(ring);
      const way = ring.forwards ? 'clockwise' : 'anticlockwise';
      const ends = `${tiles.at(-1)} and ${tiles[0]}`;
      const text = `The ring, clockwise from the top: ${ring.slots.join(', ')}. The gap is between ${ends}, and the row reads ${way} from it.`;
      setAttribute(picture.tiles, 'aria-label', text);
      setAttribute(picture.handle, 'aria-label', `Exchange ${ends} at the gap`);
    }
    if (view.hint !== before?.hint) drawHint();
  }

  return { element, draw, destroy: drags.destroy };
}
