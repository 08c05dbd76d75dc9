import { encode } from 'uqr';
import { svg } from '../../dom/elements.js';

/** Beyond this, the squares get too small for a phone to read from a page. */
const LONGEST_LINK = 1000;

/** @type {(link: string, label: string) => SVGElement | undefined} */
export function qrCode(link, label) {
  if (link.length > LONGEST_LINK) return undefined;
  const { size, data } = encode(link, { border: 4, boostEcc: true });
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
  return svg('svg', attributes, svg('path', { d: squares.join('') }));
}
