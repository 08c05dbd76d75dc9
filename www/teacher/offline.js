// Keeps the pages that mark and check working offline. Players never download their module.

import { quickWorker } from '../engine/class.js';
import { askToKeep, moveToNewRelease } from '../text/offline.js';

/** @param {() => boolean} isAllKept whether the page would come back from a reload with its work */
export function keepForTeachers(isAllKept) {
  const { serviceWorker } = navigator;
  // An update takes away the files that this page has yet to load, so it starts afresh with its work.
  if (serviceWorker?.controller) {
    serviceWorker.addEventListener('controllerchange', () => isAllKept() && location.reload());
  }
  quickWorker().catch(moveToNewRelease);
  // A teacher may come straight here, and never open the game that would make the offline copy.
  // Where a browser refuses one, the page simply needs the network.
  askToKeep('teacher')
    .then(() => serviceWorker?.register('sw.js'))
    .catch(() => undefined);
}
