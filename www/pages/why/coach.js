// The solver's wasm module, without a worker: nothing that this page asks of it needs a search.

// eslint-disable-next-line no-restricted-imports -- no module of engine/ offers these calls
export { dealLink, default as loadCoach, nextByMethod, parity } from '../../../pkg/solver.js';

/** @typedef {import('../../../pkg/solver.js').Parity} Parity */
