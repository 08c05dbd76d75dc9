// The other things to share: the puzzle alone and the replay, and the result where one tap failed.

import { Copy, Share2 } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { urlOf } from '../address.js';
import { challengeText } from '../challenge.js';
import { checkbox, choices } from './parts.js';

/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const share = {
  title: () => t('share'),
  async draw(body, { games, choice, tell }) {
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
        tell('');
      } catch (error) {
        box.value = '';
        tell(reasonFor(error));
      }
    }

    /** @type {(send: () => Promise<void>, success: string) => () => Promise<void>} */
    const sender = (send, success) => async () => {
      if (!box.value) return;
      try {
        await send();
        tell(success);
      } catch (error) {
        // The player closed the system's share sheet.
        if (error instanceof DOMException && error.name === 'AbortError') return tell('');
        box.focus();
        box.select();
        tell(t('share-failed'));
      }
    };
    const copy = sender(() => navigator.clipboard.writeText(box.value), t('copied'));
    const send = sender(() => navigator.share({ text: box.value }), '');
    const buttons = el(
      'div',
      { class: 'row' },
      el('button', { class: 'primary', onclick: copy }, icon(Copy), t('copy')),
      Boolean(navigator.share) && el('button', { onclick: send }, icon(Share2), t('send')),
    );
    body.append(what.element, box, buttons, explanation, noHelp.element);
    fillBox();
  },
};
