// What a word needs beyond the first download.

export { createWordBoard } from '../board/word-board.js';
export { loadClue } from '../engine/clues.js';
