// The teacher's page: three tasks, one of which shows at a time.

import { byId, setAttribute, setShown } from '../dom/elements.js';
import '../pages/article.js';
import { startEmbedding } from './embed.js';
import { startMarking } from './mark.js';
import { startSetting } from './set.js';

const tasks = [...byId('tasks').querySelectorAll('button')];
for (const chosen of tasks) {
  chosen.addEventListener('click', () => {
    for (const task of tasks) {
      setAttribute(task, 'aria-pressed', `${task === chosen}`);
      setShown(byId(`${task.getAttribute('aria-controls')}`), task === chosen);
    }
  });
}

startSetting(byId('set'));
startMarking(byId('mark'));
startEmbedding(byId('embed'));

// A teacher may come straight here, and never open the game that would make the offline copy.
// Where a browser refuses one, the page simply needs the network.
navigator.serviceWorker?.register('sw.js').catch(() => undefined);
