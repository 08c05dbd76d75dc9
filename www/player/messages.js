// What is said of each change to a game.

import { count, impasseText, parText, spokenRow, toGo, verdict } from './wording.js';

/** @import { Change, Game, Moved } from '../game/game.js' */
/** @import { Message } from './status.js' */

const NOTHING_TO = {
  undo: 'Nothing to undo.',
  redo: 'Nothing to redo.',
  restart: 'You are at the start.',
};
const END_OF_REPLAY = 'End of the replay.';

/** @type {(game: Game, change: Change) => Message | undefined} */
export function messageFor(game, change) {
  const { snapshot, about } = game;
  switch (change.type) {
    case 'progress':
      return undefined;
    case 'refusal':
      return { shown: change.reason };
    case 'nothing-to':
      return {
        shown: about.replay && change.action === 'redo' ? END_OF_REPLAY : NOTHING_TO[change.action],
      };
    case 'searching':
      return { shown: 'Searching…' };
    case 'search-ended':
      return snapshot.best && { spoken: `${parText(snapshot.best)}.` };
    case 'reveal':
      return {
        shown: snapshot.goal ? `The word is ${snapshot.goal}.` : 'There is no word to reveal.',
      };
    case 'judged':
      return { shown: game.verdict?.text, tone: game.verdict?.gained ? 'right' : 'warning' };
    case 'hint':
      return hintMessage(game);
    default:
      return moveMessage(game, change);
  }
}

/**
 * A hint, which stays up while a word move is chosen.
 * @type {(game: Game) => Message | undefined}
 */
export function hintMessage({ hint }) {
  if (!hint) return undefined;
  const { move, advice } = hint;
  return {
    spoken: `Hint: ${move.name}. ${toGo(hint)}. ${advice.spoken} ${advice.direction ?? ''}`,
    advice: { ...advice, footnote: `${move.name} · ${toGo(hint)}` },
  };
}

/** @type {(game: Game, change: Moved) => Message} */
function moveMessage({ snapshot, about }, { type, move, count: played, caption }) {
  const what = {
    play: move?.name ?? (played ? count(played, 'move') : 'No change'),
    redo: move?.name,
    undo: 'Undone',
    restart: 'Restarted',
    'catch-up': 'Game updated',
  }[type];
  const spoken = `${what}: ${spokenRow(snapshot)}`;
  if (snapshot.win) {
    const stars = about.level && snapshot.win.stars ? `${count(snapshot.win.stars, 'star')}.` : '';
    return { spoken: `${spoken} ${verdict(snapshot)} ${stars}` };
  }
  if (about.replay) return { spoken, shown: snapshot.canRedo ? undefined : END_OF_REPLAY };
  if (caption) return { spoken: `${spoken} ${caption.spoken}`, advice: caption };
  if (type === 'restart') return { spoken, shown: 'Undo brings your game back.' };
  return { spoken, shown: impasseText(snapshot.ring), tone: 'warning' };
}
