// Prints the page benchmark's table, and fails the run on a required figure that is missed.

/** @typedef {{ required?: number }} Limits the most that a figure may be */

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/** @type {(name: string, value: number, limits?: Limits, times?: number[]) => void} */
export function report(name, value, limits = {}, times) {
  const targets = Object.entries(limits).map(
    ([kind, most]) => `${kind}: at most ${most}${value <= most ? '' : ', MISSED'}`,
  );
  const from = times ? ` (${times.map(rounded).join(' ÷ ')} ms)` : '';
  console.log(`| ${name} | ${rounded(value)}${from} | ${targets.join('; ')} |`);
  if (limits.required !== undefined && !(value <= limits.required)) process.exitCode = 1;
}

/** @type {(name: string, own: number, other: number, limits?: Limits) => void} */
export const reportRatio = (name, own, other, limits) =>
  report(name, own / other, limits, [own, other]);
