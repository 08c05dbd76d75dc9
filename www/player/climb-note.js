// What a climb says when it takes a life, and when it is over.

import { t } from '../text/catalogue.js';

/** @import { Snapshot } from '../engine/rules.js' */
/** @import { Commands } from './commands.js' */
/** @import { Announcement } from './status.js' */

/** @type {(snapshot: Snapshot, hasLostLife: boolean, commands: Commands) => Announcement | undefined} */
export function climbNote({ lives, climbed: count = 0 }, hasLostLife, commands) {
  if (lives === 0) {
    const actions = [
      { label: t('climb-share'), run: commands.shareResult },
      { label: t('climb-new'), run: commands.next },
    ];
    return { shown: t('climb-over', { count }), tone: 'warning', actions };
  }
  return lives && hasLostLife
    ? { shown: t('climb-life-lost', { lives }), tone: 'warning' }
    : undefined;
}
