// Handing a homework in, and taking it to another device.

import { MonitorSmartphone, Send, Users } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { qrCode } from '../../dom/qr-code.js';
import { starRow } from '../../player/win-sheet.js';
import { sentences, yesOrNo } from '../../player/wording.js';
import { readHomework } from '../../store/homework.js';
import { t } from '../../text/catalogue.js';
import { urlOf } from '../address.js';
import { pupilOf } from '../homework/wording.js';
import { fromHomework } from '../openings.js';
import { keyOnScreen, teachersTitle } from './homework.js';
import { thumbnail, twoLines } from './parts.js';
import { sendButtons } from './send-buttons.js';

/** @import { BestTry, SendLink } from '../../engine/history.js' */
/** @import { Screen, ScreenContext } from './sheet.js' */

/** @type {Screen} */
export const handIn = {
  title: () => t('hand-in'),
  async draw(body, context) {
    const homework = await readHomework(keyOnScreen(context));
    const [progress, { link, send, tries }] = [homework.progress, homework.handIn(urlOf(''))];
    const { solved, listed } = progress;
    const summary = sentences(
      t('hand-in-solved', { solved, count: tries.length }),
      solved < tries.length && t('hand-in-unfinished'),
    );
    const rows = tries.map((best, index) =>
      tryRow(best, index, () => context.play(fromHomework({ key: progress.key, index }))),
    );
    body.append(
      el('p', {}, twoLines(teachersTitle(progress), pupilOf(progress))),
      el('p', {}, summary),
      ...(send ? sendLink(send) : []),
      ...linkToCopy(
        link,
        { label: t('hand-in-link'), copied: t('hand-in-copied'), isMain: !send },
        context,
      ),
      el('p', { class: 'small' }, t('hand-in-how')),
      el('h3', {}, t('hand-in-tries')),
      el('ol', { class: 'stack tries' }, ...rows),
      el('button', context.leadsTo('transfer'), icon(MonitorSmartphone), t('transfer')),
    );
    if (listed) return;
    body.append(el('button', context.leadsTo('pupils'), icon(Users), t('homework-change-pupil')));
  },
};

/** @type {(best: BestTry, index: number, onclick: () => unknown) => HTMLElement} */
function tryRow({ kind, tiles, par, moves: count, helped, stars }, index, onclick) {
  const help = yesOrNo(helped);
  const outcome = stars
    ? t('hand-in-won', { count, par, help })
    : t('hand-in-not-won', { count, help });
  const earned =
    stars !== undefined &&
    el(
      'span',
      { class: 'stars', role: 'img', 'aria-label': t('stars-of-three', { stars }) },
      ...starRow(stars),
    );
  const lines = twoLines(t('homework-place', { number: index + 1, solved: 'no' }), outcome);
  const button = el('button', { class: 'plain', onclick }, thumbnail(kind, tiles), lines, earned);
  return el('li', { class: 'card past' }, button);
}

/** @type {Screen} */
export const transfer = {
  title: () => t('transfer'),
  async draw(body, context) {
    const link = (await readHomework(keyOnScreen(context))).handIn(urlOf('')).transfer;
    const words = { label: t('transfer-link'), copied: t('transfer-copied'), isMain: true };
    body.append(
      el('p', {}, t('transfer-how')),
      ...linkToCopy(link, words, context),
      qrCode(link, t('transfer-qr-code')) ?? '',
    );
  },
};

/** @param {SendLink} send */
function sendLink({ address, label, isEmail }) {
  const attributes = {
    class: 'main-link',
    href: address,
    target: !isEmail && '_blank',
    rel: 'noreferrer',
    'aria-describedby': 'send-to',
  };
  return [
    el('a', attributes, icon(Send), t('hand-in-send')),
    el(
      'p',
      { id: 'send-to' },
      isEmail ? t('hand-in-opens-mail') : t('hand-in-opens-form'),
      ' ',
      el('b', { translate: 'no', dir: 'ltr' }, label),
    ),
  ];
}

/**
 * @param {string} url
 * @param {{ label: string, copied: string, isMain: boolean }} options
 * @param {ScreenContext} context
 */
function linkToCopy(url, { label, copied, isMain }, context) {
  /** @type {HTMLInputElement} */
  const box = el('input', {
    'aria-label': label,
    readonly: true,
    translate: 'no',
    dir: 'ltr',
    value: url,
    onfocus: () => box.select(),
  });
  return [sendButtons(box, { copy: t('hand-in-copy'), copied, isMain }, context), box];
}
