// What is said of each change to a game.

import { withLettersAsOnTiles } from '../board/capitals.js';
import { say, t } from '../text/catalogue.js';
import { reasonFor } from '../text/reason.js';
import { moveName, parText, sentences, spokenRing, spokenRow } from './wording.js';

/** @import { Preview } from '../engine/rules.js' */
/** @import { Change, Game, Moved } from '../game/game.js' */
/** @import { Message } from '../text/catalogue.js' */
/** @import { Announcement } from './status.js' */

/** @type {(game: Game, change: Change, showsRing: boolean) => Announcement | undefined} */
export function announcementOf(game, change, showsRing) {
  const { best, goal } = game.snapshot;
  switch (change.type) {
    case 'progress':
    case 'updated':
      return undefined;
    case 'refusal':
      return { shown: reasonFor(change.reason) };
    case 'searching':
      return { shown: t('searching') };
    case 'search-ended':
      return best && { spoken: `${parText(best)}.` };
    case 'reveal':
      return { shown: t('revealed', { word: goal ?? '' }) };
    case 'hint':
      return hintAnnouncement(game);
    default:
      return moveAnnouncement(game, change, showsRing);
  }
}

/** @type {(game: Game) => Announcement | undefined} */
export function hintAnnouncement({ hint, snapshot, playback, about }) {
  if (!hint) return undefined;
  const { nudge, move, aside, toGo, isWhole } = hint;
  const asOnTiles = (/** @type {Message} */ message) =>
    say(withLettersAsOnTiles(message, snapshot.tiles));
  // The row's buttons are away while a solution plays, so its caption does not ask for a tap.
  const isPlayedOnRow = playback.state && move && about.kind === 'numbers';
  const text = isPlayedOnRow ? t('solution-next', { name: move.text }) : asOnTiles(hint.text);
  // The count has a line to itself, or it would run on from a row of numbers.
  const lines = isWhole
    ? { title: sentences(text, aside && say(aside)), shown: toGo && say(toGo) }
    : { title: nudge ? asOnTiles(nudge) : text, shown: t('hint-can-you') };
  return { spoken: t('hint-label'), ...lines, tone: 'hint' };
}

/**
 * The sentence that previews a drag: what would happen if the player let go now.
 * @type {(preview: Preview) => { title: string, shown: string }}
 */
export function previewText({
  gesture: { tile },
  between: [behind, ahead],
  price,
  approach,
  wins,
}) {
  if (wins) return { title: t('preview-wins'), shown: t('preview-price', { price }) };
  if (!tile)
    return { title: t('preview-gap', { behind, ahead }), shown: t('preview-price', { price }) };
  return {
    title: t('preview-tile', { tile, behind, ahead }),
    shown: approach
      ? t('preview-price-parts', { approach, carry: price - approach })
      : t('preview-price', { price }),
  };
}

/** @type {(game: Game, change: Moved, showsRing: boolean) => Announcement} */
function moveAnnouncement({ snapshot, about }, change, showsRing) {
  const { ring, win } = snapshot;
  const wasOnRing = showsRing && !win && (change.gesture || change.moves.length !== 1);
  const board = ring && wasOnRing ? spokenRing(ring) : spokenRow(snapshot);
  const spoken = t('announcement', { what: whatHappened(change), board });
  if (win) return { spoken };
  if (about.replay) return { spoken, shown: snapshot.canRedo ? undefined : t('replay-ended') };
  if (change.type === 'restart') return { spoken, shown: t('restart-undo') };
  return {
    spoken,
    shown: showsRing && ring?.isWrongWay ? t('ring-wrong-way') : undefined,
    tone: 'warning',
  };
}

/** @param {Moved} change */
function whatHappened({ type, moves, gesture }) {
  const count = moves.length;
  if (type === 'undo') return t('did-undo');
  if (type === 'restart') return t('did-restart');
  if (type === 'catch-up') return t('did-catch-up');
  if (count === 0) return t('did-nothing');
  if (gesture?.tile) return t('did-carry', { tile: gesture.tile, count });
  if (gesture) return t('did-walk', { count });
  return count === 1 ? moveName(moves[0]) : t('did-moves', { count });
}
