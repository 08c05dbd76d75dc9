import { Game, Solver } from '../pkg/solver.js';

/**
 * Refuses calls on a freed object before they reach wasm. There the error would be thrown past
 * Rust's frames, and each one would keep a piece of the module's stack until none was left.
 * @param {{ name: string, prototype: object }} wrapped
 */
function guardAgainstUseAfterFree({ name, prototype }) {
  const freed = new WeakSet();
  const free = Reflect.get(prototype, 'free');
  /** @param {Function} member */
  const guarded = (member) =>
    /** @type {(this: object, ...args: unknown[]) => any} */
    function (...args) {
      if (!Object.prototype.isPrototypeOf.call(prototype, this)) {
        throw new TypeError(`This is not a ${name}.`);
      }
      if (freed.has(this)) throw new Error(`This ${name} has been freed.`);
      const result = member.apply(this, args);
      if (member === free) freed.add(this);
      return result;
    };
  for (const key of Reflect.ownKeys(prototype).filter((key) => key !== 'constructor')) {
    const { get, value } = Object.getOwnPropertyDescriptor(prototype, key) ?? {};
    Object.defineProperty(prototype, key, get ? { get: guarded(get) } : { value: guarded(value) });
  }
}

[Game, Solver].forEach(guardAgainstUseAfterFree);

export {
  default,
  check,
  deal,
  dealSet,
  explain,
  Game,
  mark,
  markByPupil,
  scramble,
  solve,
  Solver,
} from '../pkg/solver.js';
