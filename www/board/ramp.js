// How a number looks, so that a sorted row is a staircase that runs from blue to red.

const STOPS = [
  [108, 160, 255],
  [56, 205, 214],
  [110, 214, 130],
  [250, 210, 80],
  [255, 150, 85],
  [255, 115, 130],
];

/** @type {(tile: number, size: number) => number} from 0 for the lowest to 1 for the highest */
export const rank = (tile, size) => (tile - 1) / (size - 1);

/** @type {(tile: number, size: number) => string} */
export function tileColour(tile, size) {
  const place = rank(tile, size) * (STOPS.length - 1);
  const [below, above] = [STOPS[Math.floor(place)], STOPS[Math.ceil(place)]];
  const mixed = below.map((low, channel) => low + (above[channel] - low) * (place % 1));
  return `rgb(${mixed.map(Math.round)})`;
}
