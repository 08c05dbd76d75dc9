import { today } from '../today.js';
import { byId, make, setVariables } from '../view/dom.js';
import { reason } from '../view/wording.js';
import { exportBackup, importBackup } from './backup.js';
import { inputById, tell } from './dialog.js';
import { currentRecord } from './record.js';

export async function showStats() {
  await drawStats();
  const picker = inputById('import-file');
  byId('export').onclick = () => exportBackup();
  byId('import').onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = await importBackup(file).catch(
      (error) => `${reason(error)} Nothing was changed.`,
    );
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
    await drawStats();
    tell('stats', outcome);
  };
}

/**
 * @param {string} name
 * @param {string | number} value
 */
const pair = (name, value) => make('div', {}, make('dt', {}, name), make('dd', {}, `${value}`));

async function drawStats() {
  const record = await currentRecord();
  const { wins, helped, streak, bestStreak, bands, overPar } = record.stats(today());
  const levels = [...record.levels('numbers'), ...record.levels('word')];
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  byId('stats-figures').replaceChildren(
    pair('Wins', wins),
    pair('Streak', streak),
    pair('Best streak', bestStreak),
    pair('Stars', `${stars} of ${3 * levels.length}`),
  );

  const names = bands.map((least, index) => {
    if (least === 0) return 'On par';
    return index + 1 < bands.length
      ? `${least} to ${bands[index + 1] - 1} over`
      : `${least} or more`;
  });
  const counts = [...overPar, helped];
  const bars = [...names, 'With help'].map((name, index) => {
    const bar = pair(name, counts[index]);
    setVariables(bar, { share: counts[index] / Math.max(1, ...counts) });
    return bar;
  });
  byId('stats-chart').replaceChildren(...bars);
}
