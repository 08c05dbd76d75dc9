import { encode } from 'uqr';
import { setVariables, svg } from './elements.js';

/** The most that any QR code holds. */
const MOST_BYTES = 2900;
/** An escaped letter of another script takes three times the room, which only a long link minds. */
const LONGEST_ESCAPED = 400;

/**
 * The style sheets use `--modules`, the number of squares across, to keep the squares large enough.
 * @type {(link: string, label: string) => SVGElement | undefined} nothing if the link is too long
 */
export function qrCode(link, label) {
  const text =
    link.length > LONGEST_ESCAPED ? link.replace(/(%[89A-F][\dA-F])+/g, decodeURIComponent) : link;
  if (new TextEncoder().encode(text).length > MOST_BYTES) return undefined;
  const { size, data } = encode(text, { border: 4, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const attributes = {
    class: 'qr-code',
    viewBox: `0 0 ${size} ${size}`,
    role: 'img',
    'aria-label': label,
    'shape-rendering': 'crispEdges',
  };
  return setVariables(svg('svg', attributes, svg('path', { d: squares.join('') })), {
    modules: size,
  });
}
