// What the app offers after a win: the next step, a daily's streak, and ways to send the result.

import { currentHistory } from '../store/history.js';
import { isEmbed, urlOf } from './address.js';
import { challengeText } from './challenge.js';
import { minutesToMidnight, onNewDay, today } from './days.js';
import { nextStep } from './next-step.js';
import { askToKeepStorage } from './storage-notices.js';

/** @import { DayResults } from '../engine/history.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Games, Opening } from './games.js' */
/** @import { Menu } from './menu-loader.js' */

const MINUTE = 60_000;

/**
 * @param {Games} games
 * @param {{ menu: Menu, go: (opening: Opening) => unknown, refresh: () => void }} screen
 */
export function createAfterWin(games, { menu, go, refresh }) {
  const game = games.current;
  /** @type {{ of: Game, streak: number, todays: DayResults } | undefined} known a moment after a daily's win */
  let known;
  const results = () => (known?.of === game() ? known : undefined);

  async function readResults() {
    const current = game();
    if (!current.snapshot.win || current.about.daily === undefined) return;
    const history = await currentHistory();
    const [{ streak }, [todays]] = await Promise.all([
      history.summary(today()),
      history.days(today(), today()),
    ]);
    if (game() !== current) return;
    known = { of: current, streak, todays };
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

  /** @type {(text: () => string, choice: string) => Promise<boolean>} says whether it could */
  async function copy(text, choice) {
    try {
      await navigator.clipboard.writeText(text());
      return true;
    } catch {
      menu.open('share', choice);
      return false;
    }
  }

  if (game()) follow(game());
  // The player may have won before this module finished downloading.
  if (game()?.snapshot.win) keepWin(game());
  games.onOpen(follow);
  onNewDay(() => readResults().catch(() => undefined));
  setInterval(() => game()?.snapshot.win && refresh(), MINUTE);

  return {
    offers() {
      const { about, snapshot } = game();
      if (!snapshot.win) return {};
      const daily = { streak: results()?.streak ?? 0, minutesToNext: minutesToMidnight() };
      return {
        nextStep: nextStep(game(), results()?.todays)?.label,
        daily: about.daily === undefined ? undefined : daily,
      };
    },

    takeNextStep() {
      const { opening, sheet } = nextStep(game(), results()?.todays) ?? {};
      if (opening) go(opening);
      else if (sheet) menu.open(sheet);
    },

    /** Shares the result, and returns whether it was copied to the clipboard instead. */
    async sendChallenge() {
      const text = challengeText(game()) ?? '';
      try {
        await navigator.share({ text });
      } catch (error) {
        // An AbortError means that the player closed the share sheet. Any other error means that
        // sharing is unavailable, so the text is copied.
        if (Object(error).name !== 'AbortError') return copy(() => text, 'result');
      }
      return false;
    },

    copyReplay: () =>
      copy(() => urlOf(game().session.link(game().about.helpAllowed, true)), 'replay'),
  };
}
