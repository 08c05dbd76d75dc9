// Move animations. The faces already stand in their new places, and fly in from their old ones.

/** @import { MoveInfo } from '../wasm/page.js' */

const MILLISECONDS = 260;
const FRAMES = 9;

/**
 * @param {HTMLElement[]} faces
 * @param {MoveInfo} move
 */
export function animateMove(faces, { kind, from, to, sources }) {
  for (const face of faces) face.getAnimations().forEach((animation) => animation.cancel());
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;

  const boxes = faces.map((face) => face.getBoundingClientRect());
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  for (let index = low; index <= high; index++) {
    const source = sources[index];
    if (source === index && kind !== 'reverse') continue;
    const [here, before] = [boxes[index], boxes[source]];
    const side = (index - source) / (high - low || 1);

    const frames = Array.from({ length: FRAMES }, (_, frame) => {
      const angle = (Math.PI * frame) / (FRAMES - 1);
      const [left, arc] = [(1 + Math.cos(angle)) / 2, Math.sin(angle)];
      const lift = { reverse: side * 0.22, swap: side * 0.6, insert: source === from ? 0.9 : 0 };
      const rise = arc * here.height * lift[/** @type {keyof typeof lift} */ (kind)];
      // A range that turns over is seen edge on halfway, with its near end larger.
      const scale = kind === 'reverse' ? `${1 - 0.75 * arc} ${1 + 0.15 * arc * side}` : '1';
      const translate = `${(before.x - here.x) * left}px ${(before.y - here.y) * left - rise}px`;
      return { translate, scale, zIndex: Math.round(40 + 30 * side) };
    });
    faces[index].animate(frames, MILLISECONDS);
  }
}
