// The dealer's wasm module for “Why it works”. Nothing there needs a search, and so no worker.

export { dealLink, default as loadDealer, nextInOrder, parity } from '../wasm/dealer.js';

/** @typedef {import('../wasm/dealer.js').Parity} Parity */
