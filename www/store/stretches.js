const STRETCH_MILLISECONDS = 4;

/**
 * Visits stored items in short stretches, so that a move can be played while years of them are read.
 * @template Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => void} visit
 */
export async function visitInStretches(items, visit) {
  let began = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - began > STRETCH_MILLISECONDS) {
      await new Promise((resume) => setTimeout(resume));
      began = performance.now();
    }
  }
}
