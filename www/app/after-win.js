// What the app offers after a win: the next step, and ways to send the result.

import { currentHistory } from '../store/history.js';
import { isEmbed, urlOf } from './address.js';
import { challengeText, send } from './challenge.js';
import { today } from './days.js';
import { nextStep } from './next-step.js';
import { askToKeepStorage } from './storage-notices.js';

/** @import { DayResults } from '../engine/history.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Games, Opening } from './games.js' */
/** @import { Menu } from './menu-loader.js' */

/**
 * @param {Games} games
 * @param {{ menu: Menu, openGame: (opening: Opening) => unknown, refresh: () => void }} screen
 */
export function createAfterWin(games, { menu, openGame, refresh }) {
  const game = games.current;
  /** @type {{ of: Game, day?: DayResults, bestClimb: number } | undefined} known a moment after a win, or after a climb opens */
  let known;
  const results = () => (known?.of === game() ? known : undefined);

  async function readResults() {
    const current = game();
    const { daily, climb } = current.about;
    if (!climb && !(daily && current.snapshot.win)) return;
    const history = await currentHistory();
    const [{ bestClimb }, [day]] = await Promise.all([
      history.summary(today()),
      daily ? history.days(daily, daily) : [],
    ]);
    if (game() !== current) return;
    known = { of: current, day, bestClimb };
    refresh();
  }

  /** @param {Game} next */
  function follow(next) {
    readResults().catch(() => undefined);
    next.subscribe(({ type }) => {
      if (!next.snapshot.win || !['play', 'updated', 'catch-up'].includes(type)) return;
      readResults().catch(() => undefined);
      if (type === 'play') keepWin(next);
    });
  }

  /** @param {Game} won */
  function keepWin(won) {
    if (won.saves.length && !isEmbed()) askToKeepStorage(won, menu);
  }

  /** @type {(pass: () => Promise<boolean>, choice: string) => Promise<boolean>} */
  async function orShowText(pass, choice) {
    try {
      return await pass();
    } catch {
      menu.open('share', choice);
      return false;
    }
  }

  if (game()) follow(game());
  // The player may have won before this module finished downloading.
  if (game()?.snapshot.win) keepWin(game());
  games.onOpen(follow);

  return {
    offers() {
      const { day, bestClimb } = results() ?? {};
      return { nextStep: game().snapshot.win && nextStep(game(), day)?.label, bestClimb };
    },

    takeNextStep() {
      const { opening, day } = nextStep(game(), results()?.day) ?? {};
      if (opening) openGame(opening);
      else if (day) menu.open('day', `${day}`);
    },

    /** Shares the result, and returns whether it was copied to the clipboard instead. */
    shareResult: () => orShowText(async () => send((await challengeText(game())) ?? ''), 'result'),

    copyReplay: () =>
      orShowText(async () => {
        await navigator.clipboard.writeText(
          urlOf(game().session.link(game().about.helpAllowed, true)),
        );
        return true;
      }, 'replay'),
  };
}
