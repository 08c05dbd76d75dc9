// Shows the tries at the puzzle on screen: all that count after a win, and the last during play.

import { el, fill, setShown, setText } from '../dom/elements.js';
import { squaresOf } from '../engine/solver.js';
import { triesList, wasteSentence } from '../review/tries.js';

/** @import { Game } from '../game/game.js' */
/** @import { ShownTry } from '../review/tries.js' */

/**
 * Tries with their squares, once the solver has found them.
 * @type {<Try extends { replay?: string }>(tries: Try[]) => Promise<(Try & Pick<ShownTry, 'squares'>)[]>}
 */
export const withSquares = (tries) =>
  Promise.all(tries.map(async (one) => ({ ...one, squares: await squaresOf(one.replay) })));

/**
 * A replay that has been watched to its win counts as one try.
 * @param {Game} game
 */
function triesOf({ about, snapshot, session }) {
  if (!about.replay) return session.tries();
  const watched = {
    number: 1,
    moves: snapshot.moves,
    hadHelp: about.replay.helped === true,
    replay: about.address,
  };
  return snapshot.solved ? [watched] : [];
}

export function createTriesPanel() {
  const list = el('div');
  // The squares come just after the win has been announced, so their sentence is spoken by itself.
  const sentence = el('p', { id: 'waste', 'aria-live': 'polite' });
  const element = el('div', { class: 'tries-panel', hidden: true }, list, sentence);
  let drawn = '';

  return {
    element,

    /** @param {Game} game */
    async draw(game) {
      const tries = triesOf(game);
      const { win, best } = game.snapshot;
      const wanted = JSON.stringify([tries, best?.proved]);
      // Where there are no squares to look at, the last try would only take room from the board.
      setShown(element, tries.length > 0 && (win || best?.proved));
      if (drawn === wanted) return;
      drawn = wanted;
      fill(list, triesList(tries));
      setText(sentence, '');
      if (!best?.proved) return;
      const found = await withSquares(tries);
      if (drawn !== wanted) return;
      fill(list, triesList(found));
      setText(
        sentence,
        wasteSentence(
          (found.find((one) => 'isOnScreen' in one && one.isOnScreen) ?? found.at(-1))?.squares,
        ),
      );
    },
  };
}
