import { currentHistory } from '../store/history.js';
import { pauseInPlay } from './pause.js';

let isDue = false;

/** Moves the journal into the history when the player next stops to think. */
export async function fileAtNextPause() {
  if (isDue) return;
  isDue = true;
  await pauseInPlay();
  isDue = false;
  // If the worker cannot load, the journal keeps everything until it can.
  await currentHistory().catch(() => undefined);
}
