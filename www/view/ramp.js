// How a number looks, so that a sorted row shows as a smooth ramp. These are inline values, because
// working them out in the style sheet from a custom property is slow for thirty tiles a move.

/** @type {(tile: number, size: number) => number} from 0 for the lowest to 1 for the highest */
const rank = (tile, size) => (tile - 1) / (size - 1);

/** @type {(tile: number, size: number) => string} */
export const tileColour = (tile, size) => `oklch(var(--tile) ${262 - 222 * rank(tile, size)})`;

/** @type {(tile: number, size: number) => string} */
export const barHeight = (tile, size) => `${5 + 33 * rank(tile, size)}%`;
