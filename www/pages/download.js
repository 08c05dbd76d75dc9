import { el } from '../dom/elements.js';

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @type {(contents: Blob, name: string) => void} */
export function download(contents, name) {
  const href = URL.createObjectURL(contents);
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
