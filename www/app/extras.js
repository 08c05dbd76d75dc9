// The second download: all of the play screen that a first move does not need.

export { createExtraControls } from '../player/extra-controls.js';
export { createAfterWin } from './after-win.js';
export { installOffline } from './offline.js';
export { setSound } from './sound-setting.js';
export { showStorageProblems } from './storage-notices.js';
