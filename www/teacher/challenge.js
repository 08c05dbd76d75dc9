// The lesson's row that cannot be sorted, for pupils' own devices.

import { byId, el, setShown } from '../dom/elements.js';
import '../pages/article.js';
import { chosenLanguage } from '../pages/language.js';
import { useLanguage } from '../text/catalogue.js';
import { fillMessages } from '../text/markup.js';
import { reasonFor } from '../text/reason.js';
import { createClassRow, UNSORTABLE } from './class-row.js';

async function start() {
  await useLanguage(chosenLanguage(), 'errors', 'challenge');
  fillMessages(document);
  const failed = (/** @type {unknown} */ thrown) => el('p', { role: 'alert' }, reasonFor(thrown));
  byId('page').append(await createClassRow(UNSORTABLE).catch(failed));
  setShown(byId('page'), true);
}

start();
