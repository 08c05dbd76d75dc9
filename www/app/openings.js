// Every way of finding a game's link. They all lead to `Sitting.open`, which decides the rest.

import { dailyBoard, Sitting } from '../engine/rules.js';
import { connectSolver } from '../engine/solver.js';
import { settings } from '../store/settings.js';
import { pageLanguage } from '../text/catalogue.js';
import { today } from './days.js';
import { checkClaim } from './games.js';
import { homeworkOpening } from './homework-link.js';

/** @import { Entrance, Exercise, Kind } from '../engine/rules.js' */
/** @import { Difficulty } from '../engine/solver.js' */
/** @import { Opening } from './games.js' */

/** @type {(link: string, entrance?: Entrance, attempt?: string) => Opening} */
export const fromLink =
  (link, entrance = 'link', attempt = '') =>
  () =>
    Sitting.open(link, entrance, attempt, today());

/**
 * With the solver at hand, the link's claims are checked before its board is shown.
 * @param {(solver: Awaited<ReturnType<typeof connectSolver>>) => Promise<string>} findLink
 * @param {Entrance} entrance
 * @returns {Opening}
 */
const fromSolver = (findLink, entrance) => async (signal) => {
  const sitting = Sitting.open(await findLink(await connectSolver(signal)), entrance, '', today());
  const checked = await checkClaim(sitting);
  if (checked) sitting.settle(checked);
  return sitting;
};

/**
 * A fresh deal, as the player last asked for one unless `size` says otherwise.
 * @type {(kind: Kind, size?: number) => Opening}
 */
export const deal = (kind, size) =>
  fromSolver((solver) => {
    const { difficulty, hidden, ...sizes } = settings();
    const tiles = size ?? (kind === 'word' ? sizes.length : sizes.size);
    return solver.dealLink(
      kind,
      tiles,
      /** @type {Difficulty} */ (difficulty),
      hidden,
      pageLanguage(),
    );
  }, 'play');

/** @type {(kind: Kind, day: number) => Promise<string>} */
export const dailyLink = async (kind, day) =>
  kind === 'word' ? (await connectSolver()).dailyWord(day, pageLanguage()) : dailyBoard(day);

/** @type {(kind: Kind, day: number) => Opening} */
export const daily = (kind, day) =>
  kind === 'word'
    ? fromSolver(() => dailyLink(kind, day), 'link')
    : (signal) => fromLink(dailyBoard(day))(signal);

/** @type {(text: string) => Opening} */
export const typed = (text) =>
  homeworkOpening(text) ?? fromSolver((solver) => solver.typedLink(text), 'play');

/** @type {(name: Exercise) => Opening} */
export const exercise = (name) => fromSolver((solver) => solver.exerciseLink(name), 'link');

/** @type {(size: number) => Opening} */
export const race = (size) => fromSolver((solver) => solver.raceLink(size), 'race');
