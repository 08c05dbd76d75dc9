// Setting work: one puzzle for each name, and the ways to hand them out.

import { Printer } from 'lucide';
import { byId, el, icon, setShown } from '../dom/elements.js';
import { counted } from '../pages/wording.js';
import { copyButton, downloadButton } from './exports.js';
import { outcomeIn } from './outcome.js';
import { field, formOf, SITE } from './page.js';
import { newTabLink, pupilTable, puzzleText } from './table.js';
import { worksheets } from './worksheets.js';

/** @import { Work } from './worksheets.js' */

/** @param {HTMLElement} section */
export function startSetting(section) {
  const [form, outcome] = [formOf(section), outcomeIn(section, 'Dealing')];
  const par = field(form, 'par');
  /** @type {Record<string, string>} the par that each kind of puzzle last had */
  const pars = { size: par.value, length: '3', words: '2' };
  let stock = 'size';
  /** @type {Work | undefined} */
  let work;

  function showChosenStock() {
    pars[stock] = par.value;
    stock = field(form, 'stock').value;
    par.value = pars[stock];
    for (const label of form.querySelectorAll('label')) {
      const isUsed = label.dataset.for?.split(' ').includes(stock) ?? true;
      setShown(label, isUsed);
      label.control?.toggleAttribute('disabled', !isUsed);
    }
  }

  function readOptions() {
    const fromZero = stock !== 'size' && field(form, 'fromZero').checked;
    const common = { par: par.valueAsNumber, seed: field(form, 'seed').value.trim(), fromZero };
    if (stock === 'size') return { ...common, size: field(form, 'size').valueAsNumber };
    if (stock === 'length') return { ...common, length: field(form, 'letters').valueAsNumber };
    return { ...common, words: field(form, 'words').value };
  }

  async function deal() {
    const [names, options] = [field(form, 'names').value, readOptions()];
    work = undefined;
    const set = await outcome.run(
      async (worker, report) => await worker.deal(names, options, SITE, report),
    );
    if (!set) return;
    if ('refusal' in set) return outcome.refuse(set.refusal, offerPar(set.otherPar));
    work = { ...set, seed: options.seed, firstPosition: options.fromZero ? 0 : 1 };
    showHandouts(work, set.csv, set.unused);
  }

  /** @param {number} [other] */
  function offerPar(other) {
    const onclick = () => {
      par.value = `${other}`;
      deal();
    };
    return other !== undefined && el('button', { onclick }, `Deal at par ${other}`);
  }

  /** @type {(work: Work, csv: string, unused: string[]) => void} */
  function showHandouts({ handouts, par, seed }, csv, unused) {
    const allLinks = () => handouts.map(({ name, link }) => `${name}\t${link}`).join('\n');
    const print = () => {
      layOutPaper();
      window.print();
    };
    outcome.show(
      `${counted(handouts.length, 'puzzle')} at par ${par}`,
      el(
        'p',
        { class: 'small' },
        `Seed ${seed}. Each link has help off and carries no name. The key prints last, on its own pages.`,
      ),
      unused.length > 0 &&
        el(
          'p',
          { class: 'small' },
          'Not used: ',
          puzzleText(unused.join(', ')),
          '. A word is left out if it has no scramble at this par, or if the pupils run out first.',
        ),
      el(
        'div',
        { class: 'row' },
        el('button', { class: 'primary', onclick: print }, icon(Printer), 'Print worksheets'),
        copyButton('Copy all links', allLinks),
        downloadButton(`puzzles-${seed}.csv`, csv),
      ),
      pupilTable('Puzzles', handouts, {
        Puzzle: ({ puzzle }) => puzzleText(puzzle),
        Link: ({ link }, name) =>
          el(
            'span',
            { class: 'actions' },
            newTabLink(link, 'Open', `the puzzle for ${name}`),
            copyButton('Copy', () => link, ` the link for ${name}`),
          ),
      }),
    );
  }

  /** While a set is on show, printing the page prints its worksheets. */
  function layOutPaper() {
    const sheets = work && !section.hidden ? worksheets(work) : [];
    byId('paper').replaceChildren(...sheets);
    document.body.classList.toggle('has-paper', sheets.length > 0);
  }

  field(form, 'seed').value ||= `${1000 + Math.floor(Math.random() * 9000)}`;
  showChosenStock();
  // A browser restores the form's last choice only after the scripts have run.
  addEventListener('pageshow', () => {
    stock = field(form, 'stock').value;
    showChosenStock();
  });
  form.querySelector('fieldset')?.addEventListener('change', showChosenStock);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    deal();
  });
  addEventListener('beforeprint', layOutPaper);
}
