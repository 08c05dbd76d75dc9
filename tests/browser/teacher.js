// The teacher's page as a teacher meets it, and a class that does its homework.

import { readFileSync } from 'node:fs';
import { solve } from '../../package/node.js';
import { dealHomework } from '../../pkg/solver.js';
import { test as base } from './game.js';

export const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8');
export const names = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);

/** `plan` has a letter for each puzzle: `p` on par, `2` two over, `x` given up, `-` not opened. */
export function handIn(homework, seed, plan) {
  const tries = dealHomework(homework, seed).map((link, index) => {
    const { moves } = solve(link);
    const wasted = link.startsWith('numbers') ? 'ASD'.replace(moves[0], '')[0] : 'reverse 1 4';
    const played = { p: moves, 2: [wasted, wasted, ...moves], x: [wasted], '-': [] }[plan[index]];
    const [row, goal = ''] = link.split('=')[1].replaceAll(',', '-').split(':');
    return `${row}:${goal}:${played.join(' ').replaceAll(' ', '-')}`;
  });
  const [id] = /\d{8}(?=&|$)/.exec(homework);
  return `${homework.split('#')[0]}#handin=1:${tries.length}:${tries.join(':')}:${id}`;
}

class Teacher {
  constructor(page) {
    this.page = page;
    this.rows = page.locator('section:visible .pupils tbody tr');
    this.problem = page.getByRole('alert');
    this.link = page.getByLabel('One link for the whole class');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async unfold(id) {
    if ((await this.page.locator(id).getAttribute('open')) === null) {
      await this.page.locator(`${id} summary`).click();
    }
  }

  async list(pupils) {
    await this.unfold('#class-list');
    await this.page.getByLabel('Names, one a line').fill(pupils.join('\n'));
  }

  /** Deals one puzzle, with the fields that are given by their labels. */
  async dealOne(pupils, kind, fields) {
    await this.list(pupils);
    await this.unfold('#advanced');
    const puzzles = this.page.locator('.task');
    await puzzles.first().waitFor();
    while ((await puzzles.count()) > 1) await this.button('Remove puzzle 2').click();
    await puzzles.getByRole('combobox').selectOption({ label: kind });
    for (const [label, value] of Object.entries(fields)) {
      await this.page
        .locator('#advanced')
        .getByLabel(new RegExp(`^\\s*${label}`))
        .fill(`${value}`);
    }
    await this.button('Deal').click();
  }

  async paste(table) {
    await this.button('Mark').click();
    await this.page.getByRole('textbox', { name: 'Answers' }).fill(table);
    await this.button('Mark answers').click();
  }

  /** Opens files, given by their names. */
  async open(files) {
    await this.button('Mark').click();
    const file = ([name, text]) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
    await this.page
      .getByLabel('Open a CSV or Excel file')
      .setInputFiles(Object.entries(files).map(file));
  }

  async download(button) {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(button).click(),
    ]);
    return readFileSync(await file.path(), 'utf8').slice(1);
  }

  column(heading) {
    return this.rows.locator(`[data-label="${heading}"]`);
  }

  /** Presses a button that prints, and waits until it has. */
  async print(button) {
    await this.page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
    await this.page.evaluate(() => (window.hasPrinted = false));
    await (typeof button === 'string' ? this.button(button) : button).click();
    await this.page.waitForFunction(() => window.hasPrinted);
  }

  async pages(options) {
    const pdf = await this.page.pdf(options);
    return pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;
  }
}

export const test = base.extend({
  teacher: async ({ page, game }, use) => {
    await page.goto(`${game.url}teacher.html`);
    await use(new Teacher(page));
  },
});
