// Turns the sounds on or off.

import { playTune } from '../player/sounds.js';
import { changeSettings } from '../store/settings.js';

/** @param {boolean} sound a short tune shows that it is on */
export function setSound(sound) {
  changeSettings({ sound });
  if (sound) playTune([1, 3, 5]);
}
