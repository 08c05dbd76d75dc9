// The other things to share: the puzzle alone and the replay, and the result where one tap failed.

import { el } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { urlOf } from '../address.js';
import { challengeText } from '../challenge.js';
import { checkbox, choices } from './parts.js';
import { sendButtons } from './send-buttons.js';

/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const share = {
  title: () => t('share'),
  async draw(body, context) {
    const { games, choice, showMessage } = context;
    const { about, snapshot, session } = games.current();
    const result = await challengeText(games.current());
    const box = el('textarea', {
      'aria-label': t('share-text'),
      readonly: true,
      translate: 'no',
      dir: 'auto',
    });
    const explanation = el('p', { class: 'small' });
    const what = choices(
      t('share-what'),
      { result: t('share-result'), puzzle: t('share-puzzle'), replay: t('share-replay') },
      choice ?? (result ? 'result' : about.replay ? 'replay' : 'puzzle'),
      fillBox,
    );
    const noHelp = checkbox(t('share-no-help'), !about.helpAllowed, fillBox);
    what.inputs[0].disabled = !result;
    what.inputs[2].disabled = snapshot.moves === 0 && !about.replay;

    function fillBox() {
      const chosen = what.value();
      explanation.textContent = t(`share-about-${chosen}`);
      noHelp.element.hidden = chosen === 'result';
      try {
        const link = () => urlOf(session.link(!noHelp.input.checked, chosen === 'replay'));
        box.value = result && chosen === 'result' ? result : link();
        showMessage('');
      } catch (error) {
        box.value = '';
        showMessage(reasonFor(error));
      }
    }

    const words = { copy: t('copy'), copied: t('copied'), isMain: true };
    const buttons = sendButtons(box, words, context);
    body.append(what.element, box, buttons, explanation, noHelp.element);
    fillBox();
  },
};
