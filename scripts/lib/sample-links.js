// Puzzles that both the browser tests and the page benchmark open.

/** Too long to prove, so it keeps the solver running. */
export const LONG_WORD = '#word=badcfehgjilknmporqtsvuxw:abcdefghijklmnopqrstuvwx';

/**
 * A link to a solvable board with its first three tiles out of order.
 * @param {number} size
 */
export const boardOf = (size) =>
  `#numbers=${[2, 3, 1, ...Array.from({ length: size - 3 }, (_, index) => index + 4)]}`;
