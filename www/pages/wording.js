/** @type {(number: number, noun: string) => string} such as "1 move" or "40,320 boards" */
export const counted = (number, noun) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
