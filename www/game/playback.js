// Plays out a solution or a replay, with pause and step.

export class Playback {
  /** @type {'playing' | 'paused' | undefined} */
  state;
  /** Goes up at each change of state, so that an earlier run of `play` knows to stop. */
  #run = 0;
  #advance;
  #onChange;

  /**
   * @param {(isWanted: () => boolean) => Promise<number | undefined>} advance plays one move, and
   *   gives the milliseconds to wait if there are more
   * @param {() => void} onChange
   */
  constructor(advance, onChange) {
    this.#advance = advance;
    this.#onChange = onChange;
  }

  async play() {
    const isWanted = this.#set('playing');
    while (isWanted()) {
      const wait = await this.#advance(isWanted);
      if (wait === undefined) break;
      await new Promise((resume) => setTimeout(resume, wait));
    }
    if (isWanted()) this.pause();
  }

  pause() {
    if (this.state === 'playing') this.#set('paused');
  }

  step() {
    return this.#advance(this.#set('paused'));
  }

  end() {
    if (this.state) this.#set(undefined);
  }

  /** @param {Playback['state']} state */
  #set(state) {
    const own = ++this.#run;
    this.state = state;
    this.#onChange();
    return () => own === this.#run;
  }
}
