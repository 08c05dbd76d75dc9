// One puzzle of a homework on the play screen: opening it, its heading, and where a win leads.

import { ArrowRight, Send, Users } from 'lucide';
import { connectDealer } from '../../engine/dealer.js';
import { track } from '../../engine/pending.js';
import { Session } from '../../engine/rules.js';
import { hasHomework, openHomework, readHomework } from '../../store/homework.js';
import { followHomeworkLanguage } from '../../pages/language.js';
import { t } from '../../text/catalogue.js';
import { today } from '../days.js';
import { offerOwnTab } from './own-tab.js';
import { createStrip } from './strip.js';
import { inOneLine, pupilOf, titleOf } from './wording.js';

/** @import { OpenedHomework } from '../../engine/history.js' */
/** @import { Game } from '../../game/game.js' */
/** @import { Action } from '../../player/win-sheet.js' */
/** @import { HomeworkRequest } from '../../store/homework.js' */
/** @import { Opened, Opening } from '../games.js' */
/**
 * @typedef {HomeworkRequest & { save?: string }} PuzzleRequest History gives the save to open
 * @typedef {ReturnType<typeof createPuzzle>} HomeworkPuzzle
 *
 * @typedef {object} Host what the play screen does for a homework
 * @property {HTMLElement} parent where the strip goes
 * @property {(opening: Opening) => unknown} openGame
 * @property {(name: 'handIn' | 'pupils') => unknown} openSheet
 * @property {() => void} refresh
 */

/** @type {(request: PuzzleRequest, signal: AbortSignal) => Promise<Opened>} */
export async function openPuzzle(request, signal) {
  if (request.link && window.top !== window && !(await hasHomework(request.link))) {
    return offerOwnTab(request.link);
  }
  const opened = await openHomework(request, today(), async (link, seed) => {
    const puzzles = await (await connectDealer(signal)).dealHomework(link, seed);
    signal.throwIfAborted();
    return puzzles;
  });
  const { link, bookmark, save, isNewPupil } = request;
  if (link) followHomeworkLanguage();
  const mode = save ? 'save' : bookmark ? 'bookmark' : 'continue';
  return {
    session: new Session(opened.link, today(), mode, save ?? bookmark ?? '', opened.idPrefix),
    homework: createPuzzle(opened, Boolean(link) && !bookmark && !isNewPupil),
  };
}

/**
 * @param {OpenedHomework} opened
 * @param {boolean} isFromLink on a shared device, the link opens the work of whoever came last
 */
function createPuzzle({ progress, index, address }, isFromLink) {
  const { key, puzzles, listed } = progress;
  const subtitle = inOneLine(
    t('homework-place-of', { number: index + 1, count: puzzles.length }),
    pupilOf(progress),
  );
  let mayBeAnothers = isFromLink && !listed;
  let hasAsked = false;
  /** @type {Host} */
  let host;

  const handIn = () => host.openSheet('handIn');
  const changePupil = () => host.openSheet('pupils');
  /** @param {number} chosen */
  const choose = (chosen) => host.openGame((signal) => openPuzzle({ key, index: chosen }, signal));

  /** @returns {Action} */
  function stepAfterWin() {
    const { next } = progress.puzzles[index];
    if (next === undefined) return { label: t('hand-in'), shape: Send, run: handIn };
    const label = t('homework-next', { number: next + 1 });
    return { label, shape: ArrowRight, run: () => choose(next) };
  }

  return {
    key,
    address,
    title: titleOf(progress),
    subtitle,

    /** What the win's sheet and More offer in a homework. */
    offers() {
      const pupils = { label: t('homework-change-pupil'), shape: Users, run: changePupil };
      return {
        afterWin: [stepAfterWin(), ...(mayBeAnothers ? [pupils] : [])],
        more: listed ? undefined : pupils,
      };
    },

    /**
     * Shows the strip and keeps it up to date. Returns the function that removes it.
     * @type {(game: Game, screen: Host) => () => void}
     */
    addStrip(game, screen) {
      host = screen;
      const strip = createStrip(progress, index, { choose, handIn });
      host.parent.append(strip.element);
      async function update() {
        ({ progress } = await readHomework(key));
        strip.draw(progress);
        if (strip.element.isConnected) host.refresh();
      }
      game.subscribe(({ type }) => {
        if (type === 'updated' || (game.snapshot.win && type !== 'progress')) track(update());
      });
      return () => strip.element.remove();
    },

    /** @param {Game} game which has just been put on screen */
    askWhoseItIs({ snapshot }) {
      // Nobody else's work can be on screen if none has been done.
      mayBeAnothers &&= progress.solved > 0 || snapshot.movesInAll > 0;
      if (!mayBeAnothers || snapshot.win || hasAsked) return undefined;
      hasAsked = true;
      const actions = [{ label: t('homework-not-you'), run: changePupil }];
      return { spoken: `${titleOf(progress)}. ${subtitle}.`, shown: t('homework-begun'), actions };
    },
  };
}
