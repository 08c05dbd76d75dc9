// What starts a pupil's program, and the one command that makes every run of it.

/** @import { AssignmentPlan } from '../../engine/class.js' */

/** A program that never stops printing is cut off after so many lines of each run. */
const MOST_LINES = 400;

/** @type {(choices: { isGame: boolean, language: string, shell: string }) => string} */
export function usualStart({ isGame, language, shell }) {
  if (language === 'python') {
    return `${shell === 'posix' ? 'python3' : 'python'} ${isGame ? 'game' : 'driver'}.py`;
  }
  return isGame ? 'java Game.java' : 'java Driver';
}

/**
 * Each run's input is written with commas for its line breaks, which also makes its heading.
 * @param {AssignmentPlan} plan
 * @param {{ start: string, shell: string, prepare: string }} options `prepare` is run once first
 */
export function commandFor({ runs, runHeading }, { start, shell, prepare }) {
  const inputs = runs.map((lines) => `'${lines.join(',')}'`);
  const loop =
    shell === 'posix'
      ? `for run in ${inputs.join(' ')}; do echo "${runHeading}$run"; echo "$run" | tr , '\\n' | (${start}) 2>&1 | head -n ${MOST_LINES}; echo; done`
      : `foreach ($run in ${inputs.join(', ')}) { "${runHeading}$run"; $run -split ',' | ${start.startsWith('"') ? '& ' : ''}${start} 2>&1 | ForEach-Object { "$_" } | Select-Object -First ${MOST_LINES} }`;
  return prepare ? `${prepare}; ${loop}` : loop;
}
