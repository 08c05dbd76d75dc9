import { changeSettings, settings } from '../store/settings.js';
import { inputById } from './dialog.js';

export function showHelp() {
  const box = inputById('shortcuts');
  box.checked = settings().shortcuts;
  box.onchange = () => changeSettings({ shortcuts: box.checked });
}
