// One game, as an object that emits changes. It has no DOM and no storage, and Rust has its rules.

import { track } from '../engine/pending.js';
import { Playback } from './playback.js';
import { Searches } from './searches.js';

/** @import { GestureInfo, Hint, MoveInfo, Played, SaveSource, Session } from '../engine/rules.js' */
/** @import { solver } from '../engine/solver.js' */

/**
 * @typedef {object} Moved the position changed
 * @property {'play' | 'undo' | 'redo' | 'restart' | 'catch-up'} type
 * @property {MoveInfo[]} moves those that the row went through
 * @property {GestureInfo} [gesture] the one that played them
 *
 * @typedef {Moved
 *   | { type: 'refusal', reason: unknown }
 *   | { type: 'hint' | 'searching' | 'reveal' | 'search-ended' | 'updated' | 'progress' }} Change
 */

const MOVE_MILLISECONDS = 800;
/** Long enough to read what comes next. */
const CAPTION_MILLISECONDS = 2400;
const SLOW_MILLISECONDS = 400;

export class Game {
  /** @type {(Partial<Hint> & Pick<Hint, 'text'> & { isWhole: boolean }) | undefined} not whole while it says only what to move */
  hint;
  /** Whether the ring is on screen, which is where hints are then given. */
  #showsRing = false;
  /** Aborted when the position changes, which stops every search that was for that position. */
  #position = new AbortController();
  /** @type {{ signal: AbortSignal, found: Promise<void> } | undefined} */
  #pathSearch;
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();
  #solver;

  /**
   * @param {Session} session
   * @param {typeof solver} withSolver
   */
  constructor(session, withSolver) {
    this.session = session;
    this.#solver = withSolver;
    this.about = session.about();
    /** What there is to store. */
    this.saves = session.savesToStore(Date.now());
    this.snapshot = session.snapshot();
    this.searches = new Searches(withSolver, this.about.start, (found) => {
      if (found) session.addSolution(found.moves.join(' '), found.lowerBound);
      this.#emit({ type: 'progress' });
    });
    this.playback = new Playback(
      (isWanted) => (this.about.replay ? this.#replayOne() : this.#solveOne(isWanted)),
      () => this.#emit({ type: 'progress' }),
    );
    if (this.about.replay) this.playback.state = 'paused';
  }

  /** Begins the work that needs the solver. Call it once the board is on screen. */
  start() {
    if (!this.snapshot.best?.proved) this.searches.findPar();
  }

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
  }

  /** Stops all its work, and returns what is left to store. No listener hears of it again. */
  leave() {
    this.#listeners.clear();
    this.#position.abort();
    this.searches.destroy();
    this.playback.end();
    return this.session.savesToStore(Date.now());
  }

  /**
   * Plays tapped or typed moves, or a typed gesture, and says whether that was accepted.
   * @param {string} text
   */
  play(text) {
    return this.#act('play', () => this.session.play(text));
  }

  /**
   * @param {number | undefined} tile or else the gap
   * @param {number} places clockwise or, if negative, anticlockwise
   */
  drag(tile, places) {
    return this.#act('play', () => this.session.drag(tile, places));
  }

  walkHome() {
    return this.#act('play', () => this.session.walkHome());
  }

  undo() {
    return this.#act('undo', () => this.session.undo());
  }

  redo() {
    return this.#act('redo', () => this.session.redo());
  }

  restart() {
    return this.#act('restart', () => this.session.restart());
  }

  /** @type {(saves: string[], source: SaveSource) => void} */
  mergeSaves(saves, source) {
    this.applyUpdate(() => this.session.mergeSaves(saves.join('\n'), source));
  }

  /** @param {() => void} update changes the session, and may put another attempt on screen */
  applyUpdate(update) {
    const before = this.snapshot;
    update();
    this.about = this.session.about();
    const { position, moves } = this.session.snapshot();
    if (position === before.position && moves === before.moves) this.#emit({ type: 'updated' });
    else this.#act('catch-up', () => ({ moves: [] }));
  }

  /** Says whether a move can be played, and emits the reason if not. */
  mayMove() {
    return this.#tryCall(() => this.session.checkMove());
  }

  /** @param {boolean} isShown */
  showRing(isShown) {
    this.#showsRing = isShown;
    if (this.hint?.move || this.hint?.gesture) this.#showHint(this.hint.isWhole);
  }

  /** Gives a hint, or the rest of the one that is showing. */
  async askForHint() {
    this.playback.pause();
    await this.#showHint(this.hint?.nudge !== undefined);
  }

  /** @param {boolean} onRing whether the review gave this advice on the ring */
  showAdvice(onRing) {
    return this.#showHint(true, onRing && this.#showsRing);
  }

  dropHint() {
    this.hint = undefined;
    this.#notify({ type: 'progress' });
  }

  reveal() {
    if (this.#tryCall(() => this.session.reveal())) this.#emit({ type: 'reveal' });
  }

  /** The replay to review. Seeing its review is help for any later attempt. */
  review() {
    const replay = this.session.review();
    this.#emit({ type: 'progress' });
    return replay;
  }

  /** Plays on the replay or the solution, and says whether it may. */
  playOn() {
    if (this.about.replay) {
      if (!this.snapshot.canRedo) this.restart();
    } else if (!this.#tryCall(() => this.session.hintPath())) return false;
    this.playback.play();
    return true;
  }

  async stopOrSearchLonger() {
    await this.searches.stopOrSearchLonger();
    this.#emit({ type: 'search-ended' });
  }

  /**
   * Every change goes through here to the listeners that store it, draw it and speak it.
   * @param {Change} change
   */
  #emit(change) {
    this.saves = this.session.savesToStore(Date.now());
    this.snapshot = this.session.snapshot();
    this.#notify(change);
  }

  /** @param {Change} change */
  #notify(change) {
    for (const listener of this.#listeners) listener(change);
  }

  /** @param {() => unknown} call to the session, which throws its refusals */
  #tryCall(call) {
    try {
      call();
      return true;
    } catch (reason) {
      this.#notify({ type: 'refusal', reason });
      return false;
    }
  }

  /**
   * @param {Moved['type']} type
   * @param {() => Played} call
   * @param {boolean} [isPlayback] anything else pauses playback
   */
  #act(type, call, isPlayback) {
    /** @type {Played} */
    let played = { moves: [] };
    if (!this.#tryCall(() => (played = call()))) return false;
    this.#position.abort();
    this.#position = new AbortController();
    this.hint = undefined;
    this.#emit({ type, ...played });

    if (!isPlayback) this.playback.pause();
    if (this.about.replay) return true;
    if (!this.snapshot.canMove) this.playback.end();
    // A shown solution always says what comes next on the board that is showing.
    else if (this.playback.state && !isPlayback) this.#showHint(true);
    return true;
  }

  /** @param {boolean} isWhole */
  async #showHint(isWhole, onRing = this.#showsRing) {
    const signal = this.#position.signal;
    const showWait = () => signal.aborted || this.#notify({ type: 'searching' });
    const slow = setTimeout(showWait, SLOW_MILLISECONDS);
    try {
      const letter = !isWhole && this.session.giveFirstLetter();
      /** @type {(Partial<Hint> & Pick<Hint, 'text'>) | undefined} */
      const hint = letter
        ? { text: { code: 'hint-first-letter', args: { letter } } }
        : await track(this.#makeHint(signal, onRing));
      if (!hint) return;
      this.hint = { ...hint, isWhole: isWhole || !hint.nudge };
      this.#emit({ type: 'hint' });
    } catch (reason) {
      if (!signal.aborted) this.#notify({ type: 'refusal', reason });
    } finally {
      clearTimeout(slow);
    }
  }

  /** @type {(signal: AbortSignal, onRing: boolean) => Promise<Hint | undefined>} */
  async #makeHint(signal, onRing) {
    if (!this.session.hintPath()) await this.#findPath(signal);
    const path = !signal.aborted && this.session.hintPath();
    const hint = path && (await this.#solver.hint(path, onRing));
    if (!hint || signal.aborted) return undefined;
    this.session.giveHint();
    return hint;
  }

  /**
   * Has the solver find a solution for hints to follow. Asking twice at one position starts one search.
   * @param {AbortSignal} signal
   */
  #findPath(signal) {
    const search = async () => {
      await this.searches.finishParSearch();
      const found =
        !signal.aborted && (await this.searches.findPath(this.snapshot.position, signal));
      if (found && !signal.aborted) this.session.follow(found.moves.join(' '), found.lowerBound);
    };
    const forget = () => this.#pathSearch?.signal === signal && (this.#pathSearch = undefined);
    if (this.#pathSearch?.signal !== signal)
      this.#pathSearch = { signal, found: search().finally(forget) };
    return this.#pathSearch.found;
  }

  async #replayOne() {
    this.#act('redo', () => this.session.redo(), true);
    return this.snapshot.canRedo ? MOVE_MILLISECONDS : undefined;
  }

  /**
   * Does what the caption on screen says, if there is one, and then shows the next.
   * @param {() => boolean} isWanted
   */
  async #solveOne(isWanted) {
    const { move, gesture, isWhole } = this.hint ?? {};
    if (isWhole && move) this.#act('play', () => this.session.play(move.text), true);
    if (isWhole && gesture) {
      const { tile, places, isHome } = gesture;
      const make = () => (isHome ? this.session.walkHome() : this.session.drag(tile, places));
      this.#act('play', make, true);
    }
    if (this.snapshot.canMove) await this.#showHint(true);
    return this.hint && isWanted() ? CAPTION_MILLISECONDS : undefined;
  }
}
