import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  check,
  dealSet,
  explain,
  Game,
  mark,
  markByPupil,
  scramble,
  solve,
  Solver,
} from '../../package/node.js';

const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8');

test('a board may be an array', () => {
  assert.equal(new Game([3, 1, 2, 4]).position, '3 1 2 4');
  assert.deepEqual(solve([3, 1, 2, 4]).moves, ['S', 'A']);
  for (const wrong of [
    [],
    [1, 1, 2],
    [1.5, 2, 3],
    ['3', '1', '2'],
    [65539, 1, 2],
    new Array(1e9),
  ]) {
    assert.throws(() => new Game(wrong), Error);
  }
});

test('a set is the one that the terminal deals', () => {
  for (const block of data('class-sets.txt').split('$ ').slice(1)) {
    const [command, ...puzzles] = block.trim().split('\n');
    const flags = [...command.matchAll(/--(\w+) (\d+)/g)].map(([, name, value]) => [name, +value]);
    assert.deepEqual(dealSet(Object.fromEntries(flags)), puzzles);
  }
  assert.deepEqual(dealSet({ words: ['array', 'цикл'], par: 2, count: 3, seed: '2027' }), [
    'лцки:цикл',
    'ryraa:array',
    'клиц:цикл',
  ]);
  assert.throws(() => dealSet({ size: 5, par: 9 }), /Par 7 can be dealt/);
  assert.throws(() => dealSet({ size: 5, length: 5 }), /one of size, length and words/);
  assert.throws(() => dealSet(null), /must be an object/);
});

test('a given word is scrambled, at a par if asked', () => {
  assert.match(scramble('"Planet".'), /^\w{6}:planet$/);
  assert.equal(solve(scramble('αλγόριθμοι', { par: 3, seed: 1 })).moves.length, 3);
  assert.throws(() => scramble('loop,array'), /is not a letter/);
});

test('answers are marked one by one, or as a table', () => {
  const marks = mark(data('answers.csv'));
  assert.deepEqual(
    marks.map(({ moves }) => moves),
    [2, 4, 3, 1, 1, 2, null, null, null, 2],
  );
  assert.deepEqual({ ...check([3, 1, 2, 4], 'S, A.'), name: 'Pupil 1' }, marks[0]);
  assert.equal(mark(data('answers.csv'), { fromZero: true })[4].verdict, 'solved');
  assert.throws(() => mark('no table'), /header/);
});

test('a table is marked by pupil, and its columns can be named', () => {
  const [ana] = markByPupil(data('exports/german.csv'), { name: ['Vorname', 'Nachname'] });
  assert.deepEqual(ana, {
    name: 'Ana Ruiz',
    'puzzle 1': 'par',
    solved: 1,
    stars: 3,
    note: '',
    Vorname: 'Ana',
    Nachname: 'Ruiz',
    'E-Mail-Adresse': 'a@example.org',
  });
  const unsure = 'Kuka,Lauta,Eka,Toka\nAna,3 1 2 4,SD,SA';
  assert.throws(() => mark(unsure), /"Eka", "Toka"/);
  const [{ verdict, Eka }] = mark(unsure, { answer: 'Toka', keep: 'Eka' });
  assert.deepEqual([verdict, Eka], ['solved', 'SD']);
  assert.throws(() => mark(unsure, { answer: [7] }), /must be a string/);
  assert.throws(() => mark(data('answers.csv'), { homework: '#homework=1:n5' }), /cut short/);
  assert.equal(check('3 1 2 4', data('transcripts/size-4.txt')).moves, 4);
});

test('a solution is explained in steps', () => {
  const steps = explain('4 1 2 5 3');
  assert.deepEqual(explain([4, 1, 2, 5, 3], solve('4 1 2 5 3').moves), steps);
  assert.deepEqual(
    steps.flatMap(({ moves }) => moves),
    solve('4 1 2 5 3').moves,
  );
});

test('calls on a freed object throw, and leave the module whole', () => {
  const [game, solver] = [new Game('3 1 2 4'), new Solver('3 1 2 4')];
  game.free();
  solver.free();
  const calls = [() => game.play('S'), () => game.tiles, () => game.free(), () => solver.step(1)];
  for (let round = 0; round < 20_000; round++) {
    for (const call of calls) assert.throws(call, /has been freed/);
  }
  assert.deepEqual(solve('3 1 2 4').moves, ['S', 'A']);
});
