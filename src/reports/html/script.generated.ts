// Generated from browser/script.ts by `npm run bundle`. Do not edit.
export const SCRIPT: string = `
const PAGE_SIZE = 50;
const NAME_WIDTH_PX = 320;
const COLUMN_WIDTH_PX = 150;
let isWanted = () => true;
const data = JSON.parse(document.getElementById('evidence')?.textContent ?? '{"suites":[]}');
const suites = data.suites.map((suite) => ({ ...suite, rules: suite.rules.map(unpackRule) }));
const matrixFilters = [...document.querySelectorAll('.sheet')].map(setUpMatrix);
const filterBar = document.getElementById('filter');
if (filterBar)
    setUpFilter(filterBar);
document.addEventListener('click', openEvidence);
document.addEventListener('focusin', moveTabStop);
document.addEventListener('keydown', moveFocus);
document.querySelector('dialog .close')?.addEventListener('click', () => dialog().close());
function required(value) {
    if (value === null || value === undefined)
        throw new Error('The report is incomplete.');
    return value;
}
function textAt(index) {
    return required(data.texts[index]);
}
function unpackCell(cell) {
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
function unpackRule([id, instruction, remarks, marks, cells], index) {
    return {
        index,
        id: textAt(id),
        instruction: textAt(instruction),
        remarks: textAt(remarks),
        marks: textAt(marks).split(' ').filter(Boolean),
        cells: cells.map((cell) => cell && unpackCell(cell)),
    };
}
function suiteAround(element) {
    const section = required(element.closest('[data-suite]'));
    return required(suites[Number(section.dataset.suite)]);
}
function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, \`\${value}\`);
    element.append(...children.flat());
    return element;
}
function prose(sentence) {
    const parts = sentence.split(/\`([^\`]+)\`(?!\`)/);
    return parts.map((part, index) => (index % 2 === 1 ? make('code', { dir: 'auto' }, part) : part));
}
function usersText(text) {
    return make('bdi', { dir: 'auto' }, text);
}
function dialog() {
    return required(document.querySelector('dialog'));
}
function resultsOf(button) {
    const { rules, strategies } = suiteAround(button);
    const column = Number(button.dataset.column);
    const strategy = required(strategies[column]);
    return required(button.dataset.rules)
        .split(' ')
        .map((index) => required(rules[Number(index)]))
        .map((rule) => ({ rule, cell: required(rule.cells[column]), strategy }));
}
function searchedIn({ rule, cell, strategy }) {
    return [rule.id, rule.instruction, strategy, cell.place, cell.notes].join('|');
}
function matches(result) {
    const marks = result.rule.marks.filter((mark) => mark !== 'loss' || !result.cell.passed);
    return isWanted(searchedIn(result), marks);
}
function openEvidence({ target }) {
    const button = target instanceof Element && target.closest('[data-rules]');
    if (!button)
        return;
    const all = resultsOf(button);
    const articles = (all.some(matches) ? all.filter(matches) : all).map(article);
    required(dialog().lastElementChild).replaceChildren(...articles);
    dialog().showModal();
    dialog().scrollTop = 0;
}
function article({ rule, cell, strategy }) {
    const title = make('h2', {}, usersText(rule.id), ' under ', usersText(strategy));
    const status = cell.passed
        ? make('p', { class: 'good' }, \`✓ \${cell.status}\`)
        : make('p', { class: 'bad' }, \`✗ \${cell.status}\`);
    const sizes = cell.strip.map(({ look, sign, meaning }) => make('li', {}, make('i', { class: look, 'aria-hidden': 'true' }, sign), \` \${meaning}\`));
    const legend = make('ul', { class: 'legend' }, sizes);
    return make('article', {}, title, status, legend, facts(rule, cell), entryOf(cell.code));
}
function withMarks(wording, tag) {
    if (!wording?.length)
        return '';
    const parts = wording.map((text, index) => text && index % 2 === 1 ? make(tag, {}, text) : text);
    return make('q', { dir: 'auto' }, parts);
}
function facts(rule, cell) {
    const fact = (term, value) => value ? [make('dt', {}, term), make('dd', {}, value)] : [];
    const entries = [
        fact('Rule', usersText(rule.instruction)),
        fact('Where', [usersText(cell.place), rule.remarks && \` (\${rule.remarks})\`]),
        fact('Why', prose(cell.why)),
        fact('Was', withMarks(cell.wordings[0], 'del')),
        fact('Now', withMarks(cell.wordings[1], 'ins')),
        fact('Quote', cell.quote && make('q', { dir: 'auto' }, cell.quote)),
        fact('Fix', cell.fix && prose(cell.fix)),
        fact('Note', cell.notes && prose(cell.notes)),
    ];
    return make('dl', {}, ...entries);
}
function entryOf(code) {
    const entry = document.querySelector(\`#entry-\${code} dl\`);
    if (!entry)
        return '';
    const details = make('details', { class: 'contents' }, make('summary', {}, \`What “\${code}” means\`));
    details.addEventListener('toggle', () => details.append(entry.cloneNode(true)), { once: true });
    return details;
}
function moveTabStop({ target }) {
    const grid = target instanceof HTMLButtonElement && target.closest('[data-arrows]');
    if (!grid)
        return;
    for (const button of grid.querySelectorAll('button')) {
        button.tabIndex = button === target ? 0 : -1;
    }
}
function moveFocus(event) {
    const { target, key, altKey, metaKey } = event;
    if (!(target instanceof HTMLElement) || altKey || metaKey)
        return;
    const grid = target.closest('[data-arrows]');
    const next = grid && neighbourOf(target, grid, key);
    if (!next)
        return;
    event.preventDefault();
    next.focus();
}
function neighbourOf(button, grid, key) {
    const tableRow = button.closest('tr');
    const row = [...(tableRow ?? grid).querySelectorAll('button:not([hidden])')];
    const sameColumn = \`[data-column="\${button.dataset.column}"]\`;
    const column = tableRow ? [...grid.querySelectorAll(sameColumn)] : [];
    const step = (line, by) => line[line.indexOf(button) + by];
    const neighbours = {
        ArrowLeft: step(row, -1),
        ArrowRight: step(row, 1),
        ArrowUp: step(column, -1),
        ArrowDown: step(column, 1),
        Home: row[0],
        End: row.at(-1),
    };
    return neighbours[key];
}
function stretchOf({ look, sign, label, sizes }) {
    return make('span', { class: look, style: \`flex-grow:\${sizes}\` }, \`\${sign} \${label}\`);
}
function tagsOf(marks) {
    const shown = marks.filter((mark) => mark && mark !== 'loss');
    return shown.flatMap((mark) => [' ', make('span', { class: \`tag \${mark}\` }, mark)]);
}
function matrixRow(rule, strategies) {
    const remarks = rule.remarks && make('small', {}, \` \${rule.remarks}\`);
    const name = [usersText(rule.id), ...tagsOf(rule.marks), remarks];
    const header = make('th', { scope: 'row', title: rule.instruction }, name);
    const cells = strategies.map((strategy, column) => {
        const cell = rule.cells[column];
        const inCell = (...children) => make('td', { 'data-strategy': strategy }, children);
        if (!cell)
            return inCell(make('small', {}, 'not tested'));
        const attributes = {
            class: 'strip',
            tabindex: -1,
            'data-rules': rule.index,
            'data-column': column,
            'aria-label': \`\${rule.id} under \${strategy}: \${cell.status}\`,
        };
        return inCell(make('button', attributes, cell.strip.map(stretchOf)), ...tagsOf(cell.caption.split(' ')));
    });
    return make('tr', {}, header, cells);
}
function setUpMatrix(sheet) {
    const { rules, strategies } = suiteAround(sheet);
    const body = required(sheet.querySelector('tbody'));
    const more = required(sheet.querySelector('.more'));
    let wanted = [];
    function addPage() {
        const next = wanted.slice(body.rows.length, body.rows.length + PAGE_SIZE);
        const rows = next.map((rule) => matrixRow(rule, strategies));
        body.append(...rows);
        more.hidden = body.rows.length === wanted.length;
        more.textContent = \`Show more (\${body.rows.length} of \${wanted.length} shown)\`;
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
        wanted = rules.filter((rule) => strategies.some((strategy, column) => {
            const cell = rule.cells[column];
            return cell && matches({ rule, cell, strategy });
        }));
        sheet.hidden = wanted.length === 0;
        body.replaceChildren();
        addPage()?.setAttribute('tabindex', '0');
        return wanted.length;
    };
}
function buttonsIn(element) {
    return [...element.querySelectorAll('[data-rules]')];
}
function filterMap(map, isFiltered) {
    for (const button of buttonsIn(map))
        button.hidden = isFiltered && !resultsOf(button).some(matches);
    for (const pins of map.querySelectorAll('.pins')) {
        const first = buttonsIn(pins).find(({ hidden }) => !hidden);
        for (const pin of buttonsIn(pins))
            pin.tabIndex = pin === first ? 0 : -1;
    }
    map.hidden = isFiltered && buttonsIn(map).every(({ hidden }) => hidden);
}
function squeezed(text) {
    return text
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\\s\\p{Pd}_\`]+/gu, '');
}
function setUpFilter(bar) {
    const search = required(bar.querySelector('[type=search]'));
    const onlyLosses = required(bar.querySelector('[type=checkbox]'));
    const status = required(bar.querySelector('[role=status]'));
    const items = [...document.querySelectorAll('[data-marks]')];
    const ruleCount = suites.flatMap(({ rules }) => rules).length;
    function filter() {
        const words = search.value.split(/\\s+/).map(squeezed).filter(Boolean);
        const asked = [onlyLosses.checked && 'loss', bar.querySelector('select')?.value];
        const isFiltered = words.length > 0 || asked.some(Boolean);
        isWanted = (text, marks) => {
            if (!asked.every((mark) => !mark || marks.includes(mark)))
                return false;
            const searched = words.length > 0 ? squeezed(text) : '';
            return words.every((word) => searched.includes(word));
        };
        for (const map of document.querySelectorAll('.map'))
            filterMap(map, isFiltered);
        for (const item of items) {
            const rules = buttonsIn(item).flatMap(resultsOf).map(searchedIn);
            const text = [item.textContent, item.dataset.words, ...rules].join('|');
            item.hidden = !isWanted(text, required(item.dataset.marks).split(' '));
            if (isFiltered && !item.hidden)
                item.closest('.fold')?.setAttribute('open', '');
        }
        const itemCount = items.filter(({ hidden }) => !hidden).length;
        const rowCount = matrixFilters.reduce((sum, draw) => sum + draw(), 0);
        const counts = [
            ruleCount > 0 && \`\${rowCount} of \${ruleCount} rules\`,
            items.length > 0 && \`\${itemCount} of \${items.length} items\`,
        ];
        status.textContent = isFiltered ? \`Showing \${counts.filter(Boolean).join(' and ')}\` : '';
        document.body.classList.toggle('filtered', isFiltered);
        document.body.style.setProperty('--bar', \`\${bar.offsetHeight}px\`);
    }
    bar.hidden = false;
    bar.addEventListener('input', () => {
        filter();
        scrollTo(0, Math.min(scrollY, required(bar.parentElement).offsetTop));
    });
    addEventListener('pageshow', () => setTimeout(filter));
    filter();
}
`;
