// Runs in the page: it filters, draws the matrix and fills the evidence dialog. A user's text only
// ever becomes a text node. `npm run bundle` compiles this file alone, so it may import only types.
import type {
  PackedCell,
  PackedRule,
  PageData,
  Stretch,
  TextIndex,
  Wording,
} from '../page-data.js';

/** Rules are drawn a page at a time, so that a thousand cost no more than fifty. */
const PAGE_SIZE = 50;
/** With less room than this, a rule's cells go under its name, and none is out of sight. */
const NAME_WIDTH_PX = 320;
const COLUMN_WIDTH_PX = 150;

type PageCell = ReturnType<typeof unpackCell>;
type PageRule = ReturnType<typeof unpackRule>;
type PageResult = { rule: PageRule; cell: PageCell; strategy: string };
type Child = Node | string;
/** Whether the filter lets through a text that has these marks. */
type Wanted = (text: string, marks: string[]) => boolean;

let isWanted: Wanted = () => true;

/** The page of a scan or an audit has no matrix. */
const data: PageData = JSON.parse(
  document.getElementById('evidence')?.textContent ?? '{"suites":[]}',
);
const suites = data.suites.map((suite) => ({ ...suite, rules: suite.rules.map(unpackRule) }));
const matrixFilters = [...document.querySelectorAll<HTMLElement>('.sheet')].map(setUpMatrix);
const filterBar = document.getElementById('filter');

if (filterBar) setUpFilter(filterBar);
document.addEventListener('click', openEvidence);
document.addEventListener('focusin', moveTabStop);
document.addEventListener('keydown', moveFocus);
document.querySelector('dialog .close')?.addEventListener('click', () => dialog().close());

/** For what the report's writer always puts in the page. */
function required<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('The report is incomplete.');
  return value;
}

function textAt(index: TextIndex): string {
  return required(data.texts[index]);
}

function unpackCell(cell: PackedCell) {
  const [passed, strip, wordings, caption, status, code, quote, fix, place, notes, ...why] = cell;
  return {
    passed: passed === 1,
    strip: required(data.strips[strip]),
    wordings: required(data.wordings[wordings]),
    caption: textAt(caption),
    status: textAt(status),
    code: textAt(code),
    quote: textAt(quote),
    fix: textAt(fix),
    place: textAt(place),
    notes: textAt(notes),
    why: why.map(textAt).join(''),
  };
}

function unpackRule([id, instruction, remarks, marks, cells]: PackedRule, index: number) {
  return {
    index,
    id: textAt(id),
    instruction: textAt(instruction),
    remarks: textAt(remarks),
    marks: textAt(marks).split(' ').filter(Boolean),
    cells: cells.map((cell) => cell && unpackCell(cell)),
  };
}

function suiteAround(element: Element) {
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
  return parts.map((part, index) => (index % 2 === 1 ? make('code', { dir: 'auto' }, part) : part));
}

function usersText(text: string): HTMLElement {
  return make('bdi', { dir: 'auto' }, text);
}

function dialog(): HTMLDialogElement {
  return required(document.querySelector('dialog'));
}

/** The results that a button opens. */
function resultsOf(button: HTMLElement): PageResult[] {
  const { rules, strategies } = suiteAround(button);
  const column = Number(button.dataset.column);
  const strategy = required(strategies[column]);
  return required(button.dataset.rules)
    .split(' ')
    .map((index) => required(rules[Number(index)]))
    .map((rule) => ({ rule, cell: required(rule.cells[column]), strategy }));
}

function searchedIn({ rule, cell, strategy }: PageResult): string {
  return [rule.id, rule.instruction, strategy, cell.place, cell.notes].join('|');
}

function matches(result: PageResult): boolean {
  const marks = result.rule.marks.filter((mark) => mark !== 'loss' || !result.cell.passed);
  return isWanted(searchedIn(result), marks);
}

function openEvidence({ target }: MouseEvent): void {
  const button = target instanceof Element && target.closest<HTMLElement>('[data-rules]');
  if (!button) return;
  const all = resultsOf(button);
  const articles = (all.some(matches) ? all.filter(matches) : all).map(article);
  required(dialog().lastElementChild).replaceChildren(...articles);
  dialog().showModal();
  dialog().scrollTop = 0;
}

function article({ rule, cell, strategy }: PageResult): HTMLElement {
  const title = make('h2', {}, usersText(rule.id), ' under ', usersText(strategy));
  const status = cell.passed
    ? make('p', { class: 'good' }, `✓ ${cell.status}`)
    : make('p', { class: 'bad' }, `✗ ${cell.status}`);
  const sizes = cell.strip.map(({ look, sign, meaning }) =>
    make('li', {}, make('i', { class: look, 'aria-hidden': 'true' }, sign), ` ${meaning}`),
  );
  const legend = make('ul', { class: 'legend' }, sizes);
  return make('article', {}, title, status, legend, facts(rule, cell), entryOf(cell.code));
}

function withMarks(wording: Wording | undefined, tag: string): Child {
  if (!wording?.length) return '';
  const parts = wording.map((text, index) =>
    text && index % 2 === 1 ? make(tag, {}, text) : text,
  );
  return make('q', { dir: 'auto' }, parts);
}

function facts(rule: PageRule, cell: PageCell): HTMLElement {
  const fact = (term: string, value: Child | Child[]) =>
    value ? [make('dt', {}, term), make('dd', {}, value)] : [];
  const entries = [
    fact('Rule', usersText(rule.instruction)),
    fact('Where', [usersText(cell.place), rule.remarks && ` (${rule.remarks})`]),
    fact('Why', prose(cell.why)),
    fact('Was', withMarks(cell.wordings[0], 'del')),
    fact('Now', withMarks(cell.wordings[1], 'ins')),
    fact('Quote', cell.quote && make('q', { dir: 'auto' }, cell.quote)),
    fact('Fix', cell.fix && prose(cell.fix)),
    fact('Note', cell.notes && prose(cell.notes)),
  ];
  return make('dl', {}, ...entries);
}

/** An open dialog makes the page's own entry unreachable, so it gets a copy when asked. */
function entryOf(code: string): Child {
  const entry = document.querySelector(`#entry-${code} dl`);
  if (!entry) return '';
  const details = make(
    'details',
    { class: 'contents' },
    make('summary', {}, `What “${code}” means`),
  );
  details.addEventListener('toggle', () => details.append(entry.cloneNode(true)), { once: true });
  return details;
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
  const row = [...(tableRow ?? grid).querySelectorAll<HTMLElement>('button:not([hidden])')];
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

function stretchOf({ look, sign, label, sizes }: Stretch): HTMLElement {
  return make('span', { class: look, style: `flex-grow:${sizes}` }, `${sign} ${label}`);
}

function tagsOf(marks: string[]): Child[] {
  const shown = marks.filter((mark) => mark && mark !== 'loss');
  return shown.flatMap((mark) => [' ', make('span', { class: `tag ${mark}` }, mark)]);
}

function matrixRow(rule: PageRule, strategies: string[]): HTMLElement {
  const remarks = rule.remarks && make('small', {}, ` ${rule.remarks}`);
  const name = [usersText(rule.id), ...tagsOf(rule.marks), remarks];
  const header = make('th', { scope: 'row', title: rule.instruction }, name);
  const cells = strategies.map((strategy, column) => {
    const cell = rule.cells[column];
    const inCell = (...children: Child[]) => make('td', { 'data-strategy': strategy }, children);
    if (!cell) return inCell(make('small', {}, 'not tested'));
    const attributes = {
      class: 'strip',
      tabindex: -1,
      'data-rules': rule.index,
      'data-column': column,
      'aria-label': `${rule.id} under ${strategy}: ${cell.status}`,
    };
    return inCell(
      make('button', attributes, cell.strip.map(stretchOf)),
      ...tagsOf(cell.caption.split(' ')),
    );
  });
  return make('tr', {}, header, cells);
}

/** Returns a way to draw the wanted rows, which says how many there are. */
function setUpMatrix(sheet: HTMLElement): () => number {
  const { rules, strategies } = suiteAround(sheet);
  const body = required(sheet.querySelector('tbody'));
  const more = required(sheet.querySelector<HTMLElement>('.more'));
  let wanted: PageRule[] = [];

  /** Returns the first button that it adds. */
  function addPage() {
    const next = wanted.slice(body.rows.length, body.rows.length + PAGE_SIZE);
    const rows = next.map((rule) => matrixRow(rule, strategies));
    body.append(...rows);
    more.hidden = body.rows.length === wanted.length;
    more.textContent = `Show more (${body.rows.length} of ${wanted.length} shown)`;
    return rows[0]?.querySelector('button');
  }

  function fit() {
    const needed = NAME_WIDTH_PX + strategies.length * COLUMN_WIDTH_PX;
    sheet.classList.toggle('stacked', required(sheet.parentElement).clientWidth < needed);
  }

  more.addEventListener('click', () => addPage()?.focus());
  addEventListener('resize', fit);
  fit();
  return () => {
    wanted = rules.filter((rule) =>
      strategies.some((strategy, column) => {
        const cell = rule.cells[column];
        return cell && matches({ rule, cell, strategy });
      }),
    );
    sheet.hidden = wanted.length === 0;
    body.replaceChildren();
    addPage()?.setAttribute('tabindex', '0');
    return wanted.length;
  };
}

function buttonsIn(element: Element): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>('[data-rules]')];
}

/** A map keeps the pins and names of the wanted rules, and goes if it has none. */
function filterMap(map: HTMLElement, isFiltered: boolean): void {
  for (const button of buttonsIn(map))
    button.hidden = isFiltered && !resultsOf(button).some(matches);
  for (const pins of map.querySelectorAll('.pins')) {
    const first = buttonsIn(pins).find(({ hidden }) => !hidden);
    for (const pin of buttonsIn(pins)) pin.tabIndex = pin === first ? 0 : -1;
  }
  map.hidden = isFiltered && buttonsIn(map).every(({ hidden }) => hidden);
}

/** "Force push", "force-push" and "force_push" are one and the same. */
function squeezed(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}_`]+/gu, '');
}

function setUpFilter(bar: HTMLElement): void {
  const search = required(bar.querySelector<HTMLInputElement>('[type=search]'));
  const onlyLosses = required(bar.querySelector<HTMLInputElement>('[type=checkbox]'));
  const status = required(bar.querySelector('[role=status]'));
  const items = [...document.querySelectorAll<HTMLElement>('[data-marks]')];
  const ruleCount = suites.flatMap(({ rules }) => rules).length;

  function filter() {
    const words = search.value.split(/\s+/).map(squeezed).filter(Boolean);
    const asked = [onlyLosses.checked && 'loss', bar.querySelector('select')?.value];
    const isFiltered = words.length > 0 || asked.some(Boolean);
    isWanted = (text, marks) => {
      if (!asked.every((mark) => !mark || marks.includes(mark))) return false;
      const searched = words.length > 0 ? squeezed(text) : '';
      return words.every((word) => searched.includes(word));
    };

    for (const map of document.querySelectorAll<HTMLElement>('.map')) filterMap(map, isFiltered);
    for (const item of items) {
      const rules = buttonsIn(item).flatMap(resultsOf).map(searchedIn);
      const text = [item.textContent, item.dataset.words, ...rules].join('|');
      item.hidden = !isWanted(text, required(item.dataset.marks).split(' '));
      if (isFiltered && !item.hidden) item.closest('.fold')?.setAttribute('open', '');
    }
    const itemCount = items.filter(({ hidden }) => !hidden).length;
    const rowCount = matrixFilters.reduce((sum, draw) => sum + draw(), 0);
    const counts = [
      ruleCount > 0 && `${rowCount} of ${ruleCount} rules`,
      items.length > 0 && `${itemCount} of ${items.length} items`,
    ];
    status.textContent = isFiltered ? `Showing ${counts.filter(Boolean).join(' and ')}` : '';
    document.body.classList.toggle('filtered', isFiltered);
    // The headers of a table stick below the bar.
    document.body.style.setProperty('--bar', `${bar.offsetHeight}px`);
  }

  bar.hidden = false;
  bar.addEventListener('input', () => {
    filter();
    // What matches starts under the bar, wherever the reader had scrolled to.
    scrollTo(0, Math.min(scrollY, required(bar.parentElement).offsetTop));
  });
  // After Back, a browser fills in the controls without an event, and later than this script runs.
  addEventListener('pageshow', () => setTimeout(filter));
  filter();
}
