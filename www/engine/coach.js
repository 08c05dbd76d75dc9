// The solver's wasm module for “Why it works”. Nothing there needs a search, and so no worker.

export { dealLink, default as loadCoach, nextInOrder, parity } from '../wasm/solver.js';

/** @typedef {import('../wasm/solver.js').Parity} Parity */
