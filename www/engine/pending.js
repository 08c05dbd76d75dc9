// Counts the work that the page has begun and not finished. While there is any, the page's root
// has `data-busy`, which is what browser tests wait on.

let count = 0;

/** @param {number} change */
function add(change) {
  count += change;
  globalThis.document?.documentElement.toggleAttribute('data-busy', count > 0);
}

/**
 * @template T
 * @param {Promise<T>} work
 */
export function track(work) {
  add(1);
  return work.finally(() => add(-1));
}
