// A user's program. It is type-checked against the installed package, and run in Node and a page.

import init, { check, deal, dealSet, Game, solve } from 'reverse-puzzle';

await init();

const results = [
  [3, 1, 2, 4],
  dealSet({ words: ['planet'], par: 2 })[0],
  deal('numbers', 20),
  deal('word', 7, 'hard', 1),
].map((puzzle) => {
  const game = new Game(puzzle);
  const { moves, optimal } = solve(puzzle);
  moves.forEach((move) => game.play(move));
  return game.solved && optimal && check(puzzle, moves.join(' ')).verdict === 'solved';
});

try {
  // @ts-expect-error: an index is a number.
  new Game('tac:cat').swap('1', 2);
} catch (error) {
  results.push(error instanceof Error);
}
console.log(results.join());
