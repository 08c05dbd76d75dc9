// The three short levels that a newcomer may take before their own puzzle.

import { warmUp } from '../engine/rules.js';
import { settings } from '../store/settings.js';
import { pageLanguage } from '../text/catalogue.js';

/** @import { About } from '../engine/rules.js' */

/** @param {About['kind']} kind */
export const warmUpLinks = (kind) => warmUp(kind, pageLanguage());

/**
 * Which of the three a game is, from 0, or else -1.
 * @param {About} about
 */
export const warmUpStep = ({ kind, address }) =>
  settings().returnTo ? warmUpLinks(kind).indexOf(address) : -1;
