// The workers that deal, mark and check programs, as their pages see them.

import { wrap } from 'comlink';
import { message } from './message.js';
import { track } from './pending.js';

/** @import { Remote } from 'comlink' */
/** @import { api } from './class-worker.js' */
/** @typedef {import('./class-worker.js').ColumnChoice} ColumnChoice */
/** @typedef {import('../../pkg/solver.js').Assignment} Assignment */
/** @typedef {import('../../pkg/solver.js').AssignmentPlan} AssignmentPlan */
/** @typedef {import('../../pkg/solver.js').DealtPuzzle} DealtPuzzle */
/** @typedef {import('../../pkg/solver.js').FilledGradebook} FilledGradebook */
/** @typedef {import('../../pkg/solver.js').GradebookColumn} GradebookColumn */
/** @typedef {import('./class-worker.js').Reviewed} Reviewed */
/** @typedef {import('../../pkg/solver.js').HomeworkTask} HomeworkTask */
/** @typedef {import('../../pkg/solver.js').MarksReport} MarksReport */
/** @typedef {(done: number, total: number) => unknown} OnProgress */
/** @typedef {import('../../pkg/solver.js').Preview} Preview */
/** @typedef {import('../../pkg/solver.js').ProgramReport} ProgramReport */
/** @typedef {import('../../pkg/solver.js').PupilDetail} PupilDetail */
/** @typedef {import('../../pkg/solver.js').PupilWork} PupilWork */
/** @typedef {import('../../pkg/solver.js').Role} Role */
/** @typedef {import('../../pkg/solver.js').ShownAnswer} ShownAnswer */
/** @typedef {import('../../pkg/solver.js').ShownCheck} ShownCheck */
/** @typedef {import('../../pkg/solver.js').ShownProgram} ShownProgram */
/** @typedef {import('../../pkg/solver.js').ShownEntry} ShownEntry */
/** @typedef {import('../../pkg/solver.js').ShownMark} ShownMark */
/** @typedef {import('../../pkg/solver.js').ShownPupil} ShownPupil */
/** @typedef {import('../../pkg/solver.js').ShownWork} ShownWork */
/** @typedef {import('../../pkg/solver.js').WorkRequest} WorkRequest */
/** @typedef {Remote<typeof api>} ClassWorker */

/**
 * Starts a worker, which lives until `end` is signalled. A wasm call cannot be interrupted, so
 * ending the worker is also how a call is stopped. That call's promise then never settles.
 * @param {AbortSignal} [end]
 * @returns {Promise<ClassWorker>}
 */
export function startWorker(end) {
  const worker = new Worker(new URL('./class-worker.js', import.meta.url), { type: 'module' });
  end?.addEventListener('abort', () => worker.terminate());
  return new Promise((resolve, reject) => {
    const fail = () => {
      worker.terminate();
      reject(message('error-solver-missing'));
    };
    const remote = /** @type {ClassWorker} */ (wrap(worker));
    worker.addEventListener('error', fail);
    remote.load().then(() => resolve(remote), fail);
  });
}

/** @type {Promise<ClassWorker> | undefined} */
let shared;

/** The one worker for questions that are answered at once. */
export function quickWorker() {
  shared ??= track(startWorker()).catch((reason) => {
    shared = undefined;
    throw reason;
  });
  return shared;
}
