const QUIET_MILLISECONDS = 1000;

/** Waits until the player stops to think, so that background work does not slow a run of moves. */
export function pauseInPlay() {
  return new Promise((resolve) => {
    const listening = new AbortController();
    listening.signal.addEventListener('abort', resolve);
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const restart = () => {
      clearTimeout(timer);
      timer = setTimeout(() => listening.abort(), QUIET_MILLISECONDS);
    };
    for (const input of ['pointerdown', 'keydown']) {
      addEventListener(input, restart, { signal: listening.signal });
    }
    restart();
  });
}
