// Finds a solution for the session's hints to follow, with the coach's reason for each move.

/** @import { Hint, Session } from '../engine/rules.js' */
/** @import { Advice, solver } from '../engine/solver.js' */
/** @import { Searches } from './searches.js' */
/** @typedef {Hint & { advice: Advice }} AdvisedHint */

export class Hints {
  /** @type {Advice[]} one for each move of the followed solution */
  #advice = [];
  /** @type {{ turn: AbortSignal, found: Promise<void> } | undefined} */
  #looking;
  #session;
  #solver;
  #searches;

  /**
   * @param {Session} session
   * @param {typeof solver} withSolver
   * @param {Searches} searches
   */
  constructor(session, withSolver, searches) {
    this.#session = session;
    this.#solver = withSolver;
    this.#searches = searches;
  }

  /**
   * The next move and its reason, unless the turn ends first. Throws why none can be had.
   * @param {AbortSignal} turn
   * @returns {Promise<AdvisedHint | undefined>}
   */
  async next(turn) {
    const known = this.#known();
    if (known) return known;
    if (this.#looking?.turn !== turn) this.#looking = { turn, found: this.#findSolution(turn) };
    await this.#looking.found.finally(() => {
      if (this.#looking?.turn === turn) this.#looking = undefined;
    });
    return turn.aborted ? undefined : this.#known();
  }

  #known() {
    const hint = this.#session.hint();
    return hint && { ...hint, advice: this.#advice[this.#advice.length - hint.toGo] };
  }

  /** @param {AbortSignal} turn */
  async #findSolution(turn) {
    const session = this.#session;
    await this.#searches.settlePar();
    if (turn.aborted) return;
    const { position, goal, ring } = session.snapshot();
    const found = session.statedSolution() ?? (await this.#searches.findWay(position, turn));
    if (turn.aborted) return;
    const { moves, lowerBound } = session.statedSolution() ?? found;
    const isHidden = !ring && goal === undefined;
    const advice = await this.#solver.advise(position, moves.join(' '), isHidden);
    if (turn.aborted) return;
    session.follow(moves.join(' '), lowerBound);
    // The way that the ring is to run is said once, as the solution begins.
    this.#advice = advice.map((each, index) =>
      index > 0 || each.direction === each.detail ? { ...each, direction: undefined } : each,
    );
  }
}
