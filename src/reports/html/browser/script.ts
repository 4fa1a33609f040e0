// Runs in the page: it draws the matrix and fills the evidence dialog. A user's text only ever
// becomes a text node. `npm run bundle` compiles this file alone, so it may import only types.
import type { PackedCell, PackedRule, PackedSuite, PageData, TextIndex } from '../page-data.js';

/** Rules are drawn a page at a time, so that a thousand cost no more than fifty. */
const PAGE_SIZE = 50;

type PageCell = ReturnType<typeof unpackCell>;
type PageRule = ReturnType<typeof unpackRule>;
type PageSuite = ReturnType<typeof unpackSuite>;
type Child = Node | string;

const data: PageData = JSON.parse(required(document.getElementById('evidence')).textContent);
const suites = data.suites.map(unpackSuite);

document.addEventListener('click', openEvidence);
document.addEventListener('focusin', moveTabStop);
document.addEventListener('keydown', moveFocus);
for (const matrix of document.querySelectorAll('.matrix')) setUpMatrix(matrix);

/** For what the report's writer always puts in the page. */
function required<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('The report is incomplete.');
  return value;
}

function textAt(index: TextIndex): string {
  return required(data.texts[index]);
}

function unpackCell(cell: PackedCell) {
  const [passed, bucket, fateLetters, status, quote, fix, place, notes, ...whyClauses] = cell;
  return {
    passed: passed === 1,
    bucket,
    fateLetters: [...textAt(fateLetters)],
    status: textAt(status),
    quote: textAt(quote),
    fix: textAt(fix),
    place: textAt(place),
    notes: textAt(notes),
    why: whyClauses.map(textAt).join(''),
  };
}

function unpackRule([id, instruction, remarks, cells]: PackedRule, index: number) {
  return {
    index,
    id: textAt(id),
    instruction: textAt(instruction),
    remarks: textAt(remarks),
    cells: cells.map((cell) => cell && unpackCell(cell)),
  };
}

function unpackSuite(suite: PackedSuite) {
  return { ...suite, rules: suite.rules.map(unpackRule) };
}

function suiteAround(element: Element): PageSuite {
  const section = required(element.closest<HTMLElement>('[data-suite]'));
  return required(suites[Number(section.dataset.suite)]);
}

function make(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Child | Child[])[]
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children.flat());
  return element;
}

/** One of our sentences, in which backticks mark code. */
function prose(sentence: string): Child[] {
  const parts = sentence.split(/`([^`]+)`(?!`)/);
  return parts.map((part, index) => (index % 2 === 1 ? make('code', {}, part) : part));
}

function swatch(letter: string): HTMLElement {
  return make('i', { class: letter, 'aria-hidden': 'true' }, required(data.fates[letter]).sign);
}

function openEvidence({ target }: MouseEvent): void {
  const button = target instanceof Element && target.closest<HTMLElement>('[data-column]');
  if (!button) return;
  const suite = suiteAround(button);
  const column = Number(button.dataset.column);
  const rules = button.dataset.rule
    ? [required(suite.rules[Number(button.dataset.rule)])]
    : rulesInBucket(suite, column, Number(button.dataset.bucket));

  const articles = rules.slice(0, PAGE_SIZE).map((rule) => article(suite, rule, column));
  const omitted = rules.length - articles.length;
  const pointer = omitted > 0 ? `The other ${omitted} are in the matrix.` : '';
  const dialog = required(document.querySelector('dialog'));
  required(dialog.lastElementChild).replaceChildren(...articles, pointer);
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** The rules under one pin of the map, losses first. */
function rulesInBucket(suite: PageSuite, column: number, bucket: number): PageRule[] {
  return suite.rules
    .filter(({ cells }) => cells[column]?.bucket === bucket)
    .sort((a, b) => Number(a.cells[column]?.passed) - Number(b.cells[column]?.passed));
}

function article(suite: PageSuite, rule: PageRule, column: number): HTMLElement {
  const cell = required(rule.cells[column]);
  const { name, hasSizes } = required(suite.strategies[column]);
  const status = cell.passed
    ? make('p', { class: '' }, `✓ ${cell.status}`)
    : make('p', { class: 'bad' }, `✗ ${cell.status}`);
  const title = make('h2', {}, `${rule.id} under ${name}`);
  const sizes = hasSizes ? sizeList(suite, cell) : '';
  return make('article', {}, title, status, sizes, facts(rule, cell));
}

function sizeList({ sizes }: PageSuite, { fateLetters }: PageCell): HTMLElement {
  const items = fateLetters.map((letter, index) => {
    const { name } = required(data.fates[letter]);
    return make('li', {}, swatch(letter), ` ${sizes[index]}% ${name}`);
  });
  return make('ul', { class: 'legend' }, items);
}

function facts(rule: PageRule, cell: PageCell): HTMLElement {
  const fact = (term: string, value: Child | Child[]) =>
    value ? [make('dt', {}, term), make('dd', {}, value)] : [];
  const entries = [
    fact('Rule', rule.instruction),
    fact('Where', rule.remarks ? `${cell.place} (${rule.remarks})` : cell.place),
    fact('Why', prose(cell.why)),
    fact('Quote', cell.quote && make('q', {}, cell.quote)),
    fact('Fix', cell.fix && prose(cell.fix)),
    fact('Note', cell.notes && prose(cell.notes)),
  ];
  return make('dl', {}, ...entries);
}

/** A grid is one stop for Tab, and the arrow keys move within it. */
function moveTabStop({ target }: FocusEvent): void {
  const grid = target instanceof HTMLButtonElement && target.closest('[data-arrows]');
  if (!grid) return;
  for (const button of grid.querySelectorAll('button')) {
    button.tabIndex = button === target ? 0 : -1;
  }
}

function moveFocus(event: KeyboardEvent): void {
  const { target, key, altKey, metaKey } = event;
  if (!(target instanceof HTMLElement) || altKey || metaKey) return;
  const grid = target.closest('[data-arrows]');
  const next = grid && neighbourOf(target, grid, key);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function neighbourOf(button: HTMLElement, grid: Element, key: string): HTMLElement | undefined {
  const tableRow = button.closest('tr');
  const row = [...(tableRow ?? grid).querySelectorAll('button')];
  const sameColumn = `[data-column="${button.dataset.column}"]`;
  const column = tableRow ? [...grid.querySelectorAll<HTMLElement>(sameColumn)] : [];
  const step = (line: HTMLElement[], by: number) => line[line.indexOf(button) + by];
  const neighbours: Record<string, HTMLElement | undefined> = {
    ArrowLeft: step(row, -1),
    ArrowRight: step(row, 1),
    ArrowUp: step(column, -1),
    ArrowDown: step(column, 1),
    Home: row[0],
    End: row.at(-1),
  };
  return neighbours[key];
}

function matrixRow(suite: PageSuite, rule: PageRule): HTMLElement {
  const remarks = make('small', {}, rule.remarks);
  const header = make('th', { scope: 'row', title: rule.instruction }, rule.id, ' ', remarks);
  const cells = suite.strategies.map(({ name }, column) => {
    const cell = rule.cells[column];
    if (!cell) return make('td', {}, make('small', {}, 'not tested'));
    const attributes = {
      class: 'strip',
      tabindex: -1,
      'data-rule': rule.index,
      'data-column': column,
      'aria-label': `${rule.id} under ${name}: ${cell.status}`,
    };
    return make('td', {}, make('button', attributes, cell.fateLetters.map(swatch)));
  });
  return make('tr', {}, header, cells);
}

function setUpMatrix(matrix: Element): void {
  const suite = suiteAround(matrix);
  const search = required(matrix.querySelector<HTMLInputElement>('[type=search]'));
  const onlyLosses = required(matrix.querySelector<HTMLInputElement>('[type=checkbox]'));
  const body = required(matrix.querySelector('tbody'));
  const status = required(matrix.querySelector('[role=status]'));
  const more = required(matrix.querySelector<HTMLElement>('.more'));
  let matches: PageRule[] = [];

  /** Returns the first button that it adds. */
  function addPage() {
    const rules = matches.slice(body.rows.length, body.rows.length + PAGE_SIZE);
    const rows = rules.map((rule) => matrixRow(suite, rule));
    body.append(...rows);
    const shown = body.rows.length;
    more.hidden = shown === matches.length;
    status.textContent =
      shown === suite.rules.length ? '' : `Showing ${shown} of ${matches.length}`;
    return rows[0]?.querySelector('button');
  }

  function isWanted({ id, instruction, cells }: PageRule): boolean {
    const hasLoss = cells.some((cell) => cell && !cell.passed);
    if (onlyLosses.checked && !hasLoss) return false;
    return `${id} ${instruction}`.toLowerCase().includes(search.value.toLowerCase());
  }

  function filter() {
    matches = suite.rules.filter(isWanted);
    body.replaceChildren();
    addPage()?.setAttribute('tabindex', '0');
  }

  matrix.addEventListener('input', filter);
  more.addEventListener('click', () => addPage()?.focus());
  filter();
}
