import assert from 'node:assert/strict';
import test from 'node:test';
import { catalogueFaults } from '../../scripts/catalogue/faults.js';

const EN = 'www/locales/en/play.ftl';
const ES = 'www/locales/es/play.ftl';
const CLEAN = {
  [EN]: `name = Game
won = <b>Won</b> { name } in { $moves }.
lesson-a = A
lesson-b = B
tile = { $tile } of { $size }
close = Close
`,
  [ES]: `name = Juego
won = <b>Ganaste</b> { name } en { $moves }.
lesson-a = A
lesson-b = B
tile = { $tile } de { $size }
close = Cerrar
`,
  'www/a.js': "rich('won', { moves }); sheet.t(`lesson-${id}`); // t('only-a-comment')",
  'src/a.rs': `/// message!("only-a-comment")
    message!("tile", tile = format!("{a}, b = )", a = 1), size = n); f(x, y = 2)`,
  'index.html': '<button data-t-aria-label="close"></button>',
};

test('a sound catalogue has no faults', () => {
  assert.deepEqual(catalogueFaults(Object.entries(CLEAN)), []);
});

for (const [file, from, to, fault] of [
  [EN, 'close =', 'broken = {\nclose =', /en\/play.ftl:6: syntax error/],
  [ES, 'close =', '?\nclose =', /es\/play.ftl:6: syntax error/],
  [EN, 'close =', 'close = Shut\nclose =', /play.ftl:7: close is defined twice/],
  [EN, '{ name }', '{ nome }', /play.ftl:2: unknown key nome/],
  ['www/a.js', "rich('won'", "t('lost'", /a.js:1: unknown key lost/],
  ['www/a.js', "rich('won'", "message(a ? 'won' : 'lost'", /unknown key lost/],
  ['www/a.js', 'lesson-', 'level-', /unknown key level-/],
  ['www/a.js', 'sheet.t', 'sheet.other', /play.ftl:4: unused key lesson-b/],
  ['www/a.js', ', { moves }', '', /won needs the argument moves/],
  ['www/a.js', '{ moves }', '{ moves, par: 3 }', /won takes no argument par/],
  ['src/a.rs', '"tile"', '"tyle"', /a.rs:2: unknown key tyle/],
  ['src/a.rs', ', size = n', '', /tile needs the argument size/],
  ['src/a.rs', 'size = n', 'size = n, par = 3', /tile takes no argument par/],
  ['index.html', 'close', 'shut', /index.html:1: unknown key shut/],
  ['index.html', 'close', 'won', /won needs the argument moves/],
  [ES, 'close = Cerrar', '', /es\/play.ftl: missing message close/],
  [ES, 'close =', 'shut = Cierra\nclose =', /unknown key shut/],
  [ES, '$moves', '$jugadas', /won changes its variables: loses moves, adds jugadas/],
  [ES, '</b>', '', /won changes its tags: loses <\/b>/],
]) {
  test(`the lint reports ${fault}`, () => {
    const files = { ...CLEAN, [file]: CLEAN[file].replace(from, () => to) };
    assert.match(catalogueFaults(Object.entries(files)).join('\n'), fault);
  });
}
