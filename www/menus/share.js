import { par, state } from '../state.js';
import { byId } from '../view/dom.js';
import { count, reason, title } from '../view/wording.js';
import { formById, inputById, tell } from './dialog.js';
import { currentRecord } from './record.js';

/** @import { Record } from '../../pkg/solver.js' */

export async function showShare() {
  const [form, box, record] = [formById('share'), inputById('share-text'), await currentRecord()];
  const won = resultText(record);
  const [result, , replay] = form.what;
  result.disabled = !won;
  replay.disabled = state.game.moves === 0;
  form.what.value = won ? 'result' : 'puzzle';
  form.noHelp.checked = !state.game.helpAllowed;

  const fill = () => {
    try {
      const link = state.session.link(!form.noHelp.checked, replay.checked);
      const address = `${location.origin}${location.pathname}#${link}`;
      box.value = result.checked ? `${won}\n${address}` : address;
      tell('share', '');
    } catch (error) {
      box.value = '';
      tell('share', `This game has too many moves to replay. ${reason(error)}`);
    }
  };
  fill();
  form.onchange = fill;

  /** @type {(send: () => Promise<void>, success: string) => () => Promise<void>} */
  const sender = (send, success) => async () => {
    if (!box.value) return;
    try {
      await send();
      tell('share', success);
    } catch {
      box.focus();
      box.select();
      tell('share', 'That did not go through. The text is selected for you to copy.');
    }
  };
  byId('share-copy').onclick = sender(() => navigator.clipboard.writeText(box.value), 'Copied.');
  byId('share-send').onclick = sender(() => navigator.share({ text: box.value }), '');
  byId('share-send').hidden = !navigator.share;
}

/**
 * Plain words that give nothing away, if there is a result. A daily gives the result that was recorded.
 * @param {Record} record
 */
function resultText(record) {
  const { game } = state;
  const recorded = game.daily === undefined ? undefined : record.daily(game.kind, game.daily);
  if (!recorded?.moves && (!game.solved || state.isReplay)) return undefined;
  const { moves = game.moves, helped } = recorded?.moves ? recorded : game;
  const against = par() === undefined ? '' : ` Par is ${par()}.`;
  const how = `${count(moves, 'move')}, ${helped ? 'with' : 'without'} help`;
  return `Reverse Puzzle, ${title(game).toLowerCase()}: solved in ${how}.${against}`;
}
