// The top of the play screen: the game's name, and the buttons for the menu and for help.

import { CircleQuestionMark, Heart, Menu } from 'lucide';
import { el, fill, icon, setAttribute, setShown, setText } from '../dom/elements.js';
import { heading, yesOrNo } from '../player/wording.js';
import { t } from '../text/catalogue.js';
import { isEmbed } from './address.js';
import { longDay } from './days.js';
import { warmUpStep } from './warm-up.js';

/** @import { About } from '../engine/rules.js' */
/** @import { Game } from '../game/game.js' */
/** @import { HomeworkPuzzle } from './homework/puzzle.js' */

/** @param {(name: 'menu' | 'help') => unknown} openSheet */
export function createHeading(openSheet) {
  /** @type {(name: string, sheet: 'menu' | 'help', shape: typeof Menu) => HTMLElement} */
  const corner = (name, sheet, shape) =>
    el(
      'button',
      { class: `round ${sheet}`, 'aria-label': name, onclick: () => openSheet(sheet) },
      icon(shape),
    );
  const [menu, help] = [
    corner(t('menu'), 'menu', Menu),
    corner(t('help'), 'help', CircleQuestionMark),
  ];
  const [title, subtitle] = [el('h2', { id: 'title', tabindex: -1 }), el('p')];

  return {
    element: el('div', { class: 'top' }, menu, el('div', {}, title, subtitle), help),

    /** @type {(game: Game, homework?: HomeworkPuzzle) => string} returns the game's name */
    draw({ about, snapshot: { lives } }, homework) {
      const name = homework?.title ?? heading(about);
      document.title = t('page-title', { title: name });
      setText(title, name);
      setAttribute(title, 'translate', homework && 'no');
      setAttribute(title, 'dir', homework && 'auto');
      if (lives === undefined) setText(subtitle, homework?.subtitle ?? subtitleOf(about));
      else
        fill(
          subtitle,
          ...Array.from({ length: lives }, () => icon(Heart)),
          ' ',
          t('lives', { lives }),
        );
      subtitle.classList.toggle('lives', lives !== undefined);
      setShown(menu, !isEmbed());
      return name;
    },
  };
}

/** @param {About} about */
function subtitleOf(about) {
  const step = warmUpStep(about);
  if (step >= 0) return t('subtitle-warm-up', { number: step + 1 });
  if (about.lesson) return t(`chapter-${about.lesson.chapter}`);
  if (about.daily !== undefined) {
    const date = t('subtitle-daily', {
      date: longDay(about.daily),
      hard: yesOrNo(about.isHardDay),
    });
    if (about.replay) return date;
    return `${date} · ${about.dailyTry ? t('subtitle-try', { number: about.dailyTry }) : t('subtitle-extra-try')}`;
  }
  if (about.replay) return t('game-name');
  // Until the link has been verified, this may yet turn out to be a daily.
  return about.isUnverified ? '\u00a0' : t('free-play');
}
