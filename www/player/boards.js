// Sets up the boards for one game, and passes their moves on to it.

import { createNumbersBoard } from '../board/numbers-board.js';
import { createRingBoard } from '../board/ring-board.js';
import { createWordBoard } from '../board/word-board.js';

/** @import { Game } from '../game/game.js' */
/** @import { MoveInfo } from '../engine/rules.js' */
/** @import { Shortcuts } from './keys.js' */

/**
 * @param {Game} game
 * @param {(kind: string, picked?: string) => void} [onPrompt] asks for a word move's next tile
 */
export function createBoards(game, onPrompt = () => undefined) {
  const { session, snapshot, about } = game;
  /** @param {MoveInfo} move */
  const onMove = (move) => game.play(move.text);
  const mayMove = () => game.mayMove();

  if (about.kind === 'word') {
    const isFresh = snapshot.movesInAll === 0 && snapshot.canMove;
    const row = createWordBoard({
      tiles: snapshot.tiles,
      describe: (kind, i, j) => session.wordMove(kind, i, j),
      demonstration: isFresh ? about.lesson?.demonstration : undefined,
      mayMove,
      onMove,
      onPrompt,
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
  const center = tileMoves[1];
  const ring = createRingBoard({
    size: tileMoves.length,
    mayMove,
    onWalk: (steps) => game.walk(steps),
    onSwap: () => onMove(center),
    swapMove: center.text,
  });
  /** @type {Shortcuts} */
  const keys = { Q: () => game.walk(-1), E: () => game.walk(1) };
  for (const move of tileMoves) keys[move.text] = () => onMove(move);
  return { row: createNumbersBoard({ tileMoves, onMove }), ring, keys, putDown: undefined };
}
