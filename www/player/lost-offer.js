// What is offered to a player who has just become lost.

import { t } from '../text/catalogue.js';

/** @import { Offer } from '../engine/rules.js' */
/** @import { Commands, Host } from './commands.js' */
/** @import { Announcement } from './status.js' */

/** @type {(offer: Offer, commands: Commands, host: Host) => Announcement} */
export function lostOffer({ ring, hint, easier }, commands, host) {
  const canLeave = easier !== undefined && !host.offers().isEmbedded;
  const actions = [
    ring && { label: t('offer-ring'), run: commands.ring },
    hint && !ring && { label: t('offer-hint'), run: commands.hint },
    canLeave && { label: t('offer-easier'), run: () => host.playDaily(easier) },
  ].filter((action) => action !== false);
  return { shown: ring ? t('offer-ring-text') : t('offer-text'), tone: 'hint', actions };
}
