// One game, as an object that emits changes. It has no DOM and no storage, and Rust has its rules.

import { Hints } from './hints.js';
import { Playback } from './playback.js';
import { Searches } from './searches.js';

/** @import { MoveInfo, Session } from '../engine/rules.js' */
/** @import { Advice, solver, Stage } from '../engine/solver.js' */
/** @import { AdvisedHint } from './hints.js' */

/**
 * @typedef {object} Moved the position changed
 * @property {'play' | 'undo' | 'redo' | 'restart' | 'catch-up'} type
 * @property {MoveInfo} [move] the one move that led here
 * @property {number} count by how much the number of moves changed
 * @property {Advice} [caption] the reason for a move of a shown solution
 *
 * @typedef {Moved
 *   | { type: 'refusal', reason: string }
 *   | { type: 'nothing-to', action: 'undo' | 'redo' | 'restart' }
 *   | { type: 'hint' | 'searching' | 'reveal' | 'search-ended' | 'judged' | 'progress' }} Change
 */

const MOVE_MILLISECONDS = 800;
/** Long enough to read a new caption. */
const CAPTION_MILLISECONDS = 2200;
const SLOW_MILLISECONDS = 400;
const GLANCE_MILLISECONDS = 2000;

/** The time of day, which cannot be set back while the page is open. */
export const now = () => Math.round(Math.max(Date.now(), pageOpened + performance.now()));
const pageOpened = Date.now() - performance.now();

/** @param {unknown} error */
export const reasonFor = (error) => (error instanceof Error ? error.message : `${error}`);

/**
 * A caption stays up while its tile is being carried, so it keeps only the step's aim. The rest of
 * the advice is true of one position alone.
 * @type {(advice: Advice, last?: Advice) => Advice}
 */
function stepCaption(advice, last) {
  if (last && last.tile === advice.tile) return last;
  return { ...advice, detail: '', spoken: advice.title, direction: undefined };
}

export class Game {
  /** @type {AdvisedHint | undefined} */
  hint;
  /** @type {Stage[] | undefined} a quick review, once the game is won */
  stages;
  /** @type {{ gained: boolean, text: string } | undefined} on the move of a one-move exercise */
  verdict;
  /** Ends when the position changes, and with it every search that was for that position. */
  #turn = new AbortController();
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();
  /** @type {Advice | undefined} */
  #caption;
  #solver;
  #hints;

  /**
   * @param {Session} session
   * @param {typeof solver} withSolver
   */
  constructor(session, withSolver) {
    this.session = session;
    this.#solver = withSolver;
    this.about = session.about();
    /** The text to store, if there is anything to keep. */
    this.save = session.save(this.#now());
    this.snapshot = session.snapshot();
    this.searches = new Searches(withSolver, this.about.start, (found) => {
      if (found) session.learn(found.moves.join(' '), found.lowerBound);
      this.#emit({ type: 'progress' });
    });
    this.#hints = new Hints(session, withSolver, this.searches);
    this.playback = new Playback(
      (isWanted) => (this.about.replay ? this.#replayOne() : this.#solveOne(isWanted)),
      () => this.#emit({ type: 'progress' }),
    );
    if (this.about.replay) this.playback.state = 'paused';
  }

  /** Begins the work that needs the solver. Call it once the board is on screen. */
  start() {
    if (!this.snapshot.best?.proved) this.searches.findPar();
    this.#assess();
  }

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Stops all its work. No listener hears of it again. */
  destroy() {
    this.#listeners.clear();
    this.#turn.abort();
    this.searches.destroy();
    this.playback.end();
  }

  /**
   * Plays clicked or typed moves, and says whether they were accepted.
   * @param {string} text
   */
  play(text) {
    return this.#act('play', () => this.session.play(text));
  }

  /** @param {number} steps of the ring's gap, clockwise or, if negative, anticlockwise */
  walk(steps) {
    return this.#act('play', () => this.session.walk(steps));
  }

  undo() {
    return this.snapshot.canUndo ? this.#act('undo', () => this.session.undo()) : this.#no('undo');
  }

  redo() {
    return this.snapshot.canRedo ? this.#act('redo', () => this.session.redo()) : this.#no('redo');
  }

  restart() {
    if (!this.snapshot.canRestart) return this.#no('restart');
    return this.#act('restart', () => void this.session.restart());
  }

  /** @param {string} save from another tab, which is taken over if it is this game played on */
  catchUp(save) {
    if (!this.session.catchUp(save)) return;
    this.about = this.session.about();
    this.#act('catch-up', () => undefined);
  }

  /** Says whether a move can be played, and emits the reason if not. */
  mayMove() {
    return this.#attempt(() => this.session.checkMove());
  }

  async askForHint() {
    this.playback.pause();
    const hint = await this.#nextHint();
    if (!hint) return;
    this.hint = hint;
    this.#emit({ type: 'hint' });
  }

  reveal() {
    if (!this.#attempt(() => this.session.checkHelp())) return;
    this.session.reveal();
    this.#emit({ type: 'reveal' });
  }

  /** Plays on the replay or the solution, and says whether it may. */
  playOn() {
    if (!this.about.replay && !this.#attempt(() => this.session.checkHelp())) return false;
    if (this.about.replay && !this.snapshot.canRedo) this.restart();
    this.playback.play();
    return true;
  }

  async stopOrSearchLonger() {
    await this.searches.stopOrSearchLonger();
    this.#emit({ type: 'search-ended' });
  }

  /** Only a race needs a time that the device's clock cannot wind back. */
  #now() {
    return this.about.timed ? now() : Date.now();
  }

  /**
   * The one route from a change to those who store it, draw it and speak it.
   * @param {Change} change
   */
  #emit(change) {
    this.save = this.session.save(this.#now());
    this.snapshot = this.session.snapshot();
    this.#tell(change);
  }

  /** @param {Change} change */
  #tell(change) {
    for (const listener of this.#listeners) listener(change);
  }

  /** @param {() => void} call to the session, which throws its refusals */
  #attempt(call) {
    try {
      call();
      return true;
    } catch (error) {
      this.#tell({ type: 'refusal', reason: reasonFor(error) });
      return false;
    }
  }

  /** @param {'undo' | 'redo' | 'restart'} action */
  #no(action) {
    if (!this.snapshot.win || this.mayMove()) this.#tell({ type: 'nothing-to', action });
    return false;
  }

  /**
   * @param {Moved['type']} type
   * @param {() => MoveInfo | undefined} call
   * @param {{ caption?: Advice }} [playing] given when playback acts, which anything else pauses
   */
  #act(type, call, playing) {
    /** @type {MoveInfo | undefined} */
    let move;
    if (!this.#attempt(() => (move = call()))) return false;
    this.#turn.abort();
    this.#turn = new AbortController();
    this.hint = this.verdict = undefined;
    this.#caption = playing?.caption;

    const before = this.snapshot.moves;
    this.save = this.session.save(this.#now());
    this.snapshot = this.session.snapshot();
    this.#tell({ type, move, count: this.snapshot.moves - before, caption: this.#caption });

    if (!this.about.replay && !this.snapshot.canMove) this.playback.end();
    else if (!playing) this.playback.pause();
    this.#assess();
    return true;
  }

  /** Reviews a win, or judges the move of an exercise. */
  async #assess() {
    const { about, snapshot } = this;
    const turn = this.#turn.signal;
    try {
      if (snapshot.win) {
        const pace = { milliseconds: GLANCE_MILLISECONDS, stop: turn };
        this.stages = await this.#solver.review(about.start, this.session.played(), pace);
        if (!turn.aborted) this.#tell({ type: 'progress' });
      } else if (about.practice?.isOneMove && !snapshot.canMove) {
        const verdict = await this.#solver.judge(about.start, this.session.played(), false);
        if (turn.aborted) return;
        this.verdict = verdict;
        this.#tell({ type: 'judged' });
      }
    } catch (error) {
      // A win stands without its review.
      if (!turn.aborted && !snapshot.win) this.#tell({ type: 'refusal', reason: reasonFor(error) });
    }
  }

  async #nextHint() {
    const turn = this.#turn.signal;
    const tellOfWait = () => turn.aborted || this.#tell({ type: 'searching' });
    const slow = setTimeout(tellOfWait, SLOW_MILLISECONDS);
    try {
      const hint = await this.#hints.next(turn);
      return turn.aborted ? undefined : hint;
    } catch (error) {
      if (!turn.aborted) this.#tell({ type: 'refusal', reason: reasonFor(error) });
      return undefined;
    } finally {
      clearTimeout(slow);
    }
  }

  async #replayOne() {
    if (this.snapshot.canRedo) this.#act('redo', () => this.session.redo(), {});
    else this.#no('redo');
    return this.snapshot.canRedo ? MOVE_MILLISECONDS : undefined;
  }

  /** @param {() => boolean} isWanted */
  async #solveOne(isWanted) {
    const hint = await this.#nextHint();
    // The hint counts as help even if playback was paused meanwhile.
    if (hint && !isWanted()) this.#emit({ type: 'progress' });
    if (!hint || !isWanted()) return undefined;
    const last = this.#caption;
    const caption = this.about.kind === 'numbers' ? stepCaption(hint.advice, last) : hint.advice;
    this.#act('play', () => this.session.play(hint.move.text), { caption });
    if (!this.snapshot.canMove) return undefined;
    return caption === last ? MOVE_MILLISECONDS : CAPTION_MILLISECONDS;
  }
}
