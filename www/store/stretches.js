const STRETCH_MILLISECONDS = 4;

/**
 * Visits stored keys in short stretches, so that a move can be played while years of them are read.
 * @param {Iterable<string>} keys
 * @param {(key: string) => void} visit
 */
export async function visitInStretches(keys, visit) {
  let began = performance.now();
  for (const key of keys) {
    visit(key);
    if (performance.now() - began > STRETCH_MILLISECONDS) {
      await new Promise((resume) => setTimeout(resume));
      began = performance.now();
    }
  }
}
