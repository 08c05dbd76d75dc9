// What a climb says when it takes a life, and when it is over.

import { t } from '../text/catalogue.js';

/** @import { Snapshot } from '../engine/rules.js' */
/** @import { Commands, Host } from './commands.js' */
/** @import { Announcement } from './status.js' */

/** @type {(snapshot: Snapshot, hasLostLife: boolean, commands: Commands, host: Host) => Announcement | undefined} */
export function climbNote({ lives, climbed: count = 0 }, hasLostLife, commands, host) {
  if (lives === 0) {
    const best = host.offers().bestClimb;
    return {
      title: t('climb-over', { count }),
      shown: best ? t('climb-best', { best }) : undefined,
      actions: [
        { label: t('climb-share'), run: commands.shareResult },
        { label: t('climb-new'), run: commands.next },
      ],
    };
  }
  return lives && hasLostLife
    ? { shown: t('climb-life-lost', { lives }), tone: 'warning' }
    : undefined;
}
