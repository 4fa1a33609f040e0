/**
 * Runs in the page. It draws the matrix a page at a time, so that a thousand rules cost no more than fifty, and fills
 * the evidence dialog. It reads what `evidenceOf` writes, and makes only text nodes of it.
 */
export const SCRIPT = String.raw`
const PAGE = 50;
const { suites, texts, fates } = JSON.parse(document.getElementById('evidence').textContent);
const dialog = document.querySelector('dialog');

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}
const prose = (text) => text.split(/\x60([^\x60]+)\x60(?!\x60)/).map((part, i) => (i % 2 ? make('code', {}, part) : part));
const swatch = (letter) => make('i', { class: letter, 'aria-hidden': true }, fates[letter].sign);

function readCell([passed, position, ...indexes]) {
  const [letters, standing, quote, fix, place, notes, ...why] = indexes.map((index) => texts[index]);
  return { passed, position, letters: [...letters], standing, quote, fix, place, notes, why: why.join('') };
}
for (const suite of suites) {
  suite.rules = suite.rules.map(([id, instruction, note, cells], index) => (
    { index, id: texts[id], instruction: texts[instruction], note: texts[note], cells: cells.map((one) => one && readCell(one)) }
  ));
}

function article(suite, rule, column) {
  const cell = rule.cells[column];
  const { name, hasSizes } = suite.strategies[column];
  const sizes = hasSizes && make('ul', { class: 'legend' }, cell.letters.map((letter, index) =>
    make('li', {}, swatch(letter), ' ' + suite.sizes[index] + '% ' + fates[letter].name)));
  const facts = [
    ['Rule', rule.instruction], ['Where', cell.place + (rule.note && ' (' + rule.note + ')')], ['Why', prose(cell.why)],
    ['Quote', cell.quote && make('q', {}, cell.quote)], ['Fix', cell.fix && prose(cell.fix)],
    ['Note', cell.notes && prose(cell.notes)],
  ];
  return make('article', {},
    make('h2', {}, rule.id + ' under ' + name),
    make('p', { class: cell.passed ? '' : 'bad' }, (cell.passed ? '✓ ' : '✗ ') + cell.standing),
    sizes || '',
    make('dl', {}, facts.flatMap(([term, value]) => (value ? [make('dt', {}, term), make('dd', {}, value)] : []))));
}

document.addEventListener('click', ({ target }) => {
  const data = target.closest('[data-column]')?.dataset;
  if (!data) return;
  const suite = suites[target.closest('[data-suite]').dataset.suite];
  const cellOf = (rule) => rule.cells[data.column];
  const rules = data.rule ? [suite.rules[data.rule]]
    : suite.rules.filter((rule) => cellOf(rule)?.position === Number(data.bucket))
      .sort((a, b) => cellOf(a).passed - cellOf(b).passed);
  dialog.lastChild.replaceChildren(
    ...rules.slice(0, PAGE).map((rule) => article(suite, rule, data.column)),
    rules.length > PAGE ? 'The other ' + (rules.length - PAGE) + ' are in the matrix.' : '');
  dialog.showModal();
  dialog.scrollTop = 0;
});

// A grid is one stop for Tab, and the arrow keys move within it.
document.addEventListener('focusin', ({ target }) => {
  const grid = target.matches('button') && target.closest('[data-arrows]');
  if (grid) for (const button of grid.querySelectorAll('button')) button.tabIndex = button === target ? 0 : -1;
});
document.addEventListener('keydown', (event) => {
  const { target, key } = event;
  const grid = target.closest('[data-arrows]');
  if (!grid || event.altKey || event.metaKey) return;
  const within = (selector) => [...grid.querySelectorAll(selector)];
  const row = [...(target.closest('tr') ?? grid).querySelectorAll('button')];
  const column = target.closest('tr') ? within('[data-column="' + target.dataset.column + '"]') : [];
  const step = (list, by) => list[list.indexOf(target) + by];
  const next = { ArrowLeft: step(row, -1), ArrowRight: step(row, 1), ArrowUp: step(column, -1),
    ArrowDown: step(column, 1), Home: row[0], End: row.at(-1) }[key];
  if (!next) return;
  event.preventDefault();
  next.focus();
});

function matrixRow(suite, rule) {
  const cells = rule.cells.map((cell, column) => make('td', {}, !cell ? '' : make('button', {
    class: 'strip', tabindex: -1, 'data-rule': rule.index, 'data-column': column,
    'aria-label': rule.id + ' under ' + suite.strategies[column].name + ': ' + cell.standing,
  }, cell.letters.map(swatch))));
  return make('tr', {}, make('th', { scope: 'row', title: rule.instruction }, rule.id, ' ', make('small', {}, rule.note)), cells);
}

for (const matrix of document.querySelectorAll('.matrix')) {
  const suite = suites[matrix.closest('[data-suite]').dataset.suite];
  const [search, onlyLosses, body, status, more] =
    ['[type=search]', '[type=checkbox]', 'tbody', '[role=status]', '.more'].map((selector) => matrix.querySelector(selector));
  let matches = [];
  const addPage = () => {
    const rows = matches.slice(body.rows.length, body.rows.length + PAGE).map((rule) => matrixRow(suite, rule));
    body.append(...rows);
    more.hidden = body.rows.length === matches.length;
    status.textContent = body.rows.length === suite.rules.length ? '' : 'Showing ' + body.rows.length + ' of ' + matches.length;
    return rows[0]?.querySelector('button');
  };
  const filter = () => {
    const words = search.value.toLowerCase();
    matches = suite.rules.filter((rule) => (rule.id + ' ' + rule.instruction).toLowerCase().includes(words) &&
      (!onlyLosses.checked || rule.cells.some((cell) => cell && !cell.passed)));
    body.replaceChildren();
    addPage()?.setAttribute('tabindex', 0);
  };
  matrix.addEventListener('input', filter);
  more.addEventListener('click', () => addPage()?.focus());
  filter();
}
`;
