/** Every wasm module asks `Intl.Segmenter` for a word's letters, and Firefox before 125 has none. */
export async function ensureSegmenter() {
  if (!('Segmenter' in Intl)) await import('unicode-segmenter/intl-polyfill');
}
