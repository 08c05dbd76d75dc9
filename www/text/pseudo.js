// The pseudo-language: English with no ASCII letter left, so that any other text stands out.

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKED = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';

/** Greek has English's plurals, and no ASCII letter in its dates and lists. */
export const locale = 'el';

/** @param {string} text */
export const transform = (text) =>
  text.replace(/<[^>]*>|[a-z]/gi, (part) => (part[1] ? part : MARKED[PLAIN.indexOf(part)]));
