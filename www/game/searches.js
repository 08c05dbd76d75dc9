// The searches that a player can watch and stop: for par, and for a hint. One runs at a time.

/** @import { Solution, solver } from '../engine/solver.js' */

const FIRST_PAR_MILLISECONDS = 8000;
const LONGER_PAR_MILLISECONDS = 60000;
const HINT_MILLISECONDS = 3000;

export class Searches {
  /** @type {{ stop: () => void, progress: number } | undefined} set once an answer is slow */
  shown;
  canSearchLonger = false;
  /** @type {{ stopper: AbortController, done: Promise<void>, began: number } | undefined} */
  #forPar;
  #hasSearched = false;
  #solver;
  #start;
  #onChange;

  /**
   * @param {typeof solver} withSolver
   * @param {string} start the puzzle as dealt
   * @param {(found?: Solution) => void} onChange hears of progress, and what is found of `start`
   */
  constructor(withSolver, start, onChange) {
    this.#solver = withSolver;
    this.#start = start;
    this.#onChange = onChange;
  }

  /** Searches for par, for longer if it has before. Resolves when that search ends. */
  findPar() {
    if (this.#forPar) return this.#forPar.done;
    const stopper = new AbortController();
    const milliseconds = this.#hasSearched ? LONGER_PAR_MILLISECONDS : FIRST_PAR_MILLISECONDS;
    this.#hasSearched = true;
    const done = this.#run(this.#start, milliseconds, stopper)
      // Without the solver the game plays on with no par, and the button tries again.
      .catch(() => undefined)
      .then((result) => {
        this.#forPar = undefined;
        this.canSearchLonger = !result?.finished;
        this.#onChange(result);
      });
    this.#forPar = { stopper, done, began: performance.now() };
    return done;
  }

  /** Stops the search that is shown, or else searches longer for par. */
  async stopOrSearchLonger() {
    if (this.shown) this.shown.stop();
    else this.findPar();
    await this.#forPar?.done;
  }

  /**
   * Waits a limited time for the search for par and ends it, so that hints agree with the score.
   */
  async finishParSearch() {
    if (!this.#forPar) return;
    const { stopper, done, began } = this.#forPar;
    const timer = setTimeout(() => stopper.abort(), began + HINT_MILLISECONDS - performance.now());
    await done;
    clearTimeout(timer);
  }

  /**
   * Solves a position for a hint.
   * @param {string} position
   * @param {AbortSignal} signal ends when the answer is no longer wanted
   */
  async findPath(position, signal) {
    const stopper = new AbortController();
    signal.addEventListener('abort', () => stopper.abort());
    const found = await this.#run(position, HINT_MILLISECONDS, stopper);
    this.#onChange(position === this.#start ? found : undefined);
    return found;
  }

  destroy() {
    this.#onChange = () => undefined;
    this.#forPar?.stopper.abort();
  }

  /**
   * @param {string} position
   * @param {number} milliseconds
   * @param {AbortController} stopper
   */
  async #run(position, milliseconds, stopper) {
    const shown = { stop: () => stopper.abort(), progress: 0 };
    let isOver = false;
    /** @type {(share: number, soFar?: Solution) => void} */
    const onProgress = (share, soFar) => {
      // Reports come by a channel of their own, so one can arrive after the answer.
      if (isOver || stopper.signal.aborted) return;
      this.shown = Object.assign(shown, { progress: share });
      this.#onChange(position === this.#start ? soFar : undefined);
    };
    try {
      return await this.#solver.solve(position, { milliseconds, stop: stopper.signal, onProgress });
    } finally {
      isOver = true;
      if (this.shown === shown) this.shown = undefined;
    }
  }
}
