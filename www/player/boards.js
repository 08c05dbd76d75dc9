// Sets up the boards for one game, and passes their moves on to it.

import { createNumbersBoard } from '../board/numbers-board.js';
import { createRingBoard } from '../board/ring-board.js';
import { t } from '../text/catalogue.js';
import { previewText } from './messages.js';
import { sentences } from './wording.js';

/** @import { Game } from '../game/game.js' */
/** @import { MoveInfo } from '../engine/rules.js' */
/** @import { Shortcuts } from './keys.js' */
/** @import { Announcement } from './status.js' */

/** @type {typeof import('./word-parts.js')} */
let wordParts;

/** Call before a word is shown. A board of numbers does not wait for this download. */
export const loadWordParts = async () => (wordParts = await import('./word-parts.js'));

/**
 * @param {Game} game
 * @param {object} guide what leads a player through a move that takes two taps or a drag
 * @param {(step: Announcement) => void} guide.prompt
 * @param {(result?: Announcement) => void} guide.showPreview
 * @param {boolean} isNewcomer whether to act out a gesture even outside a lesson
 */
export function createBoards(game, { prompt, showPreview }, isNewcomer) {
  const { session, snapshot, about } = game;
  /** @param {MoveInfo} move */
  const onMove = (move) => game.play(move.text);
  const mayMove = () => game.mayMove();
  const isFresh = snapshot.movesInAll === 0 && snapshot.canMove;
  // A ring that is dealt in order needs only Walk home, so a drag would mislead.
  const showsHowToDrag = isNewcomer && !about.lesson && !snapshot.ring?.homePrice;
  const isWanted = about.demonstration !== undefined || showsHowToDrag;
  const demonstrates = isFresh && isWanted;

  if (about.kind === 'word') {
    const row = wordParts.createWordBoard({
      tiles: snapshot.tiles,
      language: about.wordLanguage,
      describe: (kind, i, j) => session.wordMove(kind, i, j),
      taught: about.demonstration?.move,
      demonstrates,
      mayMove,
      onMove,
      onPutBack: () => prompt({ spoken: t('put-back') }),
      onPrompt: (kind, letter) =>
        prompt(
          letter === undefined
            ? { shown: t('prompt-first-letter', { kind }) }
            : {
                spoken: t('picked-letter', { letter }),
                shown: t('prompt-second-letter', { kind }),
              },
        ),
    });
    /** @type {Shortcuts} */
    const keys = {
      S: () => row.chooseKind('swap'),
      I: () => row.chooseKind('insert'),
      R: () => row.chooseKind('reverse'),
    };
    return { row, ring: undefined, keys, putDown: row.putDown };
  }

  const tileMoves = snapshot.tiles.map((_, index) => session.tileMove(index));
  const row = createNumbersBoard({ tileMoves, onMove });
  /** @type {Shortcuts} */
  const keys = {};
  for (const move of tileMoves) keys[move.text] = () => onMove(move);
  if (!snapshot.ring) return { row, ring: undefined, keys, putDown() {} };
  const ring = createRingBoard({
    size: tileMoves.length,
    preview: (tile, places) => session.preview(tile, places),
    placesTo: (tile, target) => session.placesTo(tile, target),
    taught: about.demonstration?.gesture,
    demonstrates,
    mayMove,
    onDrag: (tile, places) => game.drag(tile, places),
    onHome: () => game.walkHome(),
    onPick(held) {
      if (!held) return prompt({ spoken: t('put-back') });
      const title = held.tile ? t('picked-tile', { tile: held.tile }) : t('picked-gap');
      prompt({ title, shown: t('prompt-place') });
    },
    onPreview(preview, way) {
      row.showPreview(preview?.tiles);
      const text = preview && previewText(preview);
      if (way === 'key')
        prompt({ spoken: text ? sentences(text.title, text.shown) : t('at-its-place') });
      showPreview(text);
    },
  });
  return { row, ring, keys, putDown: ring.putDown };
}
