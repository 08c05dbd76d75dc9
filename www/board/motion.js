// Move animations. A tile's face is put in its new place at once, and animated from its old one.

/** @import { MoveInfo } from '../engine/rules.js' */

export const MOTION_MILLISECONDS = 260;
/** The two halves of a sine wave, which is how a turning range looks from the front. */
const SPEED_UP = 'cubic-bezier(.12,0,.39,0)';
const SLOW_DOWN = 'cubic-bezier(.61,1,.88,1)';
/** Across wrapped rows, only a range's ends fly. More would be a blur, and slow on a phone. */
const FLYING_FROM_EACH_END = 1;
/** A gesture's moves run through at this pace, and a long one shows only its last. */
const RUN_MILLISECONDS = 90;
const MOST_MOVES_RUN = 8;
/** How many moves keep their animations for reuse: enough for the three reversals. */
const MOVES_KEPT = 3;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
export const mayAnimate = () => !reducedMotion.matches;

/** @param {(moves: MoveInfo[]) => Animation[]} animationsOf */
export function createMotion(animationsOf) {
  /** @type {Map<string, Animation[]>} by move, since replaying one costs less than making it */
  const kept = new Map();
  /** @type {Animation[]} */
  let running = [];

  return {
    /** Call when the tiles are resized. */
    forget: () => kept.clear(),

    /**
     * Call before the page changes, when measuring costs no extra layout. Input never waits for
     * an animation: the next change cuts it short.
     * @param {MoveInfo[]} [moves]
     */
    play(moves = []) {
      for (const animation of running) animation.cancel();
      running = [];
      if (moves.length === 0 || !mayAnimate()) return;
      const key = moves.map(({ text }) => text).join();
      running = kept.get(key) ?? animationsOf(moves);
      kept.set(key, running);
      if (kept.size > MOVES_KEPT) kept.delete([...kept.keys()][0]);
      for (const animation of running) animation.play();
    },
  };
}

/**
 * @param {MoveInfo} move
 * @param {HTMLElement[]} faces
 * @param {DOMRect[]} boxes
 */
export function flights(move, faces, boxes) {
  const [low, high] = [Math.min(move.from, move.to), Math.max(move.from, move.to)];
  const isWrapped = boxes[high].y > boxes[low].y;

  const animations = [];
  for (let index = low; index <= high; index++) {
    const source = move.sources[index];
    if (source === index && move.kind !== 'reverse') continue;
    if (isWrapped && Math.min(index - low, high - index) >= FLYING_FROM_EACH_END) continue;
    const [x, y] = [boxes[source].x - boxes[index].x, boxes[source].y - boxes[index].y];
    const { lift, scale } = halfway(move, source, (index - source) / (high - low || 1));
    const rise = lift * boxes[index].width;
    const frames = [
      { transform: `translate(${x}px, ${y}px) scale(1)`, easing: SPEED_UP },
      { transform: `translate(${x / 2}px, ${y / 2 - rise}px) scale(${scale})`, easing: SLOW_DOWN },
      { transform: 'translate(0) scale(1)' },
    ];
    animations.push(new Animation(new KeyframeEffect(faces[index], frames, MOTION_MILLISECONDS)));
  }
  return animations;
}

/**
 * A gesture's moves, one after another: each face passes through the places that it stood in.
 * @param {MoveInfo[]} moves
 * @param {HTMLElement[]} faces
 * @param {DOMRect[]} boxes
 */
export function runThrough(moves, faces, boxes) {
  const shown = moves.slice(-MOST_MOVES_RUN);
  return faces.map((face, index) => {
    const places = shown.reduceRight((later, move) => [move.sources[later[0]], ...later], [index]);
    const frames = places.map((place) => ({
      transform: `translate(${boxes[place].x - boxes[index].x}px, ${boxes[place].y - boxes[index].y}px)`,
      easing: 'ease-in-out',
    }));
    return new Animation(new KeyframeEffect(face, frames, RUN_MILLISECONDS * shown.length));
  });
}

/**
 * How a face looks halfway: its height above the row, in tile widths, and its scale.
 * @param {MoveInfo} move
 * @param {number} source the index that it comes from
 * @param {number} share of the range that it crosses, from -1 to 1
 */
function halfway({ kind, from }, source, share) {
  if (kind === 'swap') return { lift: 0.7 * share, scale: '1' };
  if (kind === 'insert') return { lift: source === from ? 1.1 : 0, scale: '1' };
  // A range that turns over is seen edge on, with its near end larger.
  return { lift: 0.2 * share, scale: `0.25, ${1 + 0.1 * share}` };
}
