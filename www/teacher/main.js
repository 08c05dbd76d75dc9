// The teacher's page: four tasks, one of which shows at a time.

import { byId, setAttribute, setShown } from '../dom/elements.js';
import '../pages/article.js';
import { teachersLanguage } from '../pages/language.js';
import { useLanguage } from '../text/catalogue.js';
import { fillMessages } from '../text/markup.js';
import { keepForTeachers } from './offline.js';
import { startEmbedding } from './embed.js';
import { isAllKept, keep, kept } from './kept.js';
import { startLesson } from './lesson.js';
import { startMarking } from './mark/form.js';
import { languageParameter } from './page.js';
import { startSetting } from './set/form.js';

/** @param {string} id */
function showTask(id) {
  for (const task of byId('tasks').querySelectorAll('button')) {
    const own = `${task.getAttribute('aria-controls')}`;
    setAttribute(task, 'aria-pressed', `${own === id}`);
    setShown(byId(own), own === id);
  }
  keep('task', id);
}

async function start() {
  await useLanguage(
    teachersLanguage(),
    'errors',
    'homework-errors',
    'table-errors',
    'teacher',
    'marks',
    'rubric',
    'gradebook',
    'lesson',
    'challenge',
  );
  fillMessages(document);
  byId('programs')
    .querySelector('a')
    ?.setAttribute('href', `check.html#game${languageParameter()}`);
  for (const task of byId('tasks').querySelectorAll('button')) {
    task.addEventListener('click', () => showTask(`${task.getAttribute('aria-controls')}`));
  }
  showTask(kept('task', 'set'));
  const setting = startSetting(byId('set'));
  startMarking(byId('mark'));
  startLesson(byId('lesson'), setting, () => showTask('set'));
  startEmbedding(byId('embed'));
  setShown(byId('page'), true);
  keepForTeachers(isAllKept);
}

start();
