// One puzzle of a homework on the play screen: its heading, its strip, and where a win leads.

import { ArrowRight, Send, Users } from 'lucide';
import { currentHistory } from '../../store/history.js';
import { onPlayElsewhere } from '../../store/journal.js';
import { t } from '../../text/catalogue.js';
import { createStrip } from './strip.js';
import { inOneLine, pupilOf, titleOf } from './wording.js';

/** @import { Workbook } from '../../engine/history.js' */
/** @import { Sitting } from '../../engine/rules.js' */
/** @import { Game } from '../../game/game.js' */
/** @import { Action } from '../../player/win-sheet.js' */
/** @import { Wish } from './opening.js' */
/** @typedef {ReturnType<typeof createPuzzle>} HomeworkPuzzle */

/**
 * @typedef {object} Stage what the play screen does for a homework
 * @property {(wish: Wish, isHere?: boolean) => unknown} open another try in the same workbook
 * @property {(name: 'handIn' | 'pupils') => unknown} openSheet
 * @property {() => void} refresh
 */

/** @type {(() => unknown) | undefined} reads again how the homework on screen stands */
let followHistory;
onPlayElsewhere(() => followHistory?.());

/** @param {{ sitting: Sitting, workbook: Workbook, place: number, address: string, mayBeAnother: boolean }} opened */
export function createPuzzle({ sitting, workbook, place, address, mayBeAnother }) {
  const { attempt } = sitting.about();
  const count = workbook.puzzles.length;
  const subtitle = inOneLine(
    t('homework-place-of', { number: place + 1, count }),
    pupilOf(workbook),
  );
  /** @type {Stage} */
  let stage;
  /** @type {ReturnType<typeof createStrip>} */
  let strip;

  const handIn = () => stage.openSheet('handIn');
  const changePupil = () => stage.openSheet('pupils');

  async function catchUp() {
    workbook = await (await currentHistory()).workbook(workbook.key);
    strip.draw(workbook);
    if (strip.element.isConnected) stage.refresh();
  }

  /** @returns {Action} */
  function stepAfterWin() {
    const { next } = workbook.puzzles[place];
    if (next === undefined) return { label: t('hand-in'), shape: Send, run: handIn };
    const label = t('homework-next', { number: next + 1 });
    return { label, shape: ArrowRight, run: () => stage.open({ place: next }) };
  }

  return {
    sitting,
    address,
    key: workbook.key,
    title: titleOf(workbook),
    subtitle,
    again: () => stage.open({ place, isAfresh: true }),

    /** What the win's sheet and More offer in a homework. */
    offers() {
      const pupils = { label: t('homework-change-pupil'), shape: Users, run: changePupil };
      const isShared = !workbook.listed;
      return {
        afterWin: [stepAfterWin(), ...(isShared && mayBeAnother ? [pupils] : [])],
        more: isShared ? pupils : undefined,
      };
    },

    /**
     * Returns the strip, for the play screen to place.
     * @type {(game: Game, host: Stage) => HTMLElement}
     */
    mount(game, host) {
      stage = host;
      const choose = (/** @type {number} */ chosen) => stage.open({ place: chosen });
      strip = createStrip(workbook, place, { choose, handIn });
      // The strip is only out of date if the history cannot be asked.
      const follow = () => void catchUp().catch(() => undefined);
      followHistory = follow;
      game.subscribe(({ type }) => {
        // An import or another tab may bring a game of the same board that is not this pupil's.
        if (game.about.attempt !== attempt) stage.open({ place }, true);
        else if (type === 'news' || (game.snapshot.win && type !== 'progress')) follow();
      });
      return strip.element;
    },

    unmount() {
      strip.element.remove();
      followHistory = undefined;
    },

    /**
     * On a shared device, the link opens the work of whoever came last.
     * @param {Game} game
     */
    askWhoseItIs({ snapshot }) {
      const isBegun = workbook.solved > 0 || snapshot.movesInAll > 0;
      if (!mayBeAnother || !isBegun || workbook.listed || snapshot.win) return undefined;
      const actions = [{ label: t('homework-not-you'), run: changePupil }];
      return { spoken: `${titleOf(workbook)}. ${subtitle}.`, shown: t('homework-begun'), actions };
    },
  };
}
