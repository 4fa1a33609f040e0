export const id = 794;
export const ids = [794];
export const modules = {

/***/ 2794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  simulate: () => (/* binding */ simulate)
});

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
// EXTERNAL MODULE: ./.build/js/context/message.js
var message = __webpack_require__(3043);
// EXTERNAL MODULE: ./.build/js/results/context-map.js
var context_map = __webpack_require__(3177);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
// EXTERNAL MODULE: ./.build/js/reports/text.js
var reports_text = __webpack_require__(8541);
;// CONCATENATED MODULE: ./.build/js/reports/simulation.js






const PREVIEW_LENGTH = 70;
const MAX_NAMED_SPANS = 6;
const MAX_MESSAGES = 12;
/** Shapes, so that the map reads without colour. */
const SHAPES = { preserved: '█', 'on-demand': '▄', summarized: '░', lost: '·' };
const MAP_INDENT = 8;
const REASON_INDENT = '      ';
const tokensOf = (messages) => (0,message/* tokensIn */.gF)((0,message/* sum */.cz)(messages, message/* charactersIn */.aT));
/** With `columns`, reasons are wrapped, for a screen that would cut them. */
function formatSimulation(simulation, color, columns) {
    const { strategy, size, before, after, rules, compactions, diagnostics } = simulation;
    const colors = picocolors.createColors(color);
    const sizeOf = (messages) => `${(0,phrases/* count */.U9)(messages.length, 'message')}, about ${(0,phrases/* count */.U9)(tokensOf(messages), 'token')}`;
    const lossesFirst = [...rules.filter(({ reason }) => reason), ...rules.filter(({ reason }) => !reason)];
    const lines = [
        colors.bold((0,phrases/* inert */.tJ)(`${strategy} at ${size}%`)),
        `Start: ${sizeOf(before.messages)}`,
        `End:   ${sizeOf(after.messages)}`,
        ...diagnostics.map((diagnostic) => (0,reports_text/* diagnosticLine */.C)(diagnostic, colors)),
        '',
        ...mapLines(simulation, colors),
        colors.bold('Rules'),
        ...lossesFirst.flatMap(({ invariant, cell, reason }) => [
            `  ${reason ? colors.red('✗') : colors.green('✓')} ${(0,phrases/* inert */.tJ)(invariant.id)}  ${cell.outcome}`,
            ...(reason ? wrap((0,phrases/* inert */.tJ)(reason), columns).map((part) => colors.dim(REASON_INDENT + part)) : []),
        ]),
        '',
        ...(compactions.length > 0 ? [colors.bold('Compactions'), ...compactions.map(compactionLine), ''] : []),
        colors.bold('What the model receives'),
        ...messageLines(after.messages, colors),
    ];
    return `${lines.join('\n')}\n`;
}
function wrap(text, columns) {
    if (!columns)
        return [text];
    const width = Math.max(1, columns - REASON_INDENT.length - 1);
    return text.match(new RegExp(`\\S.{0,${width}}(?= |$)|\\S+`, 'gu')) ?? [];
}
function mapLines({ map: { segments, rows }, rules }, colors) {
    if (segments.length === 0)
        return [];
    const line = (label, body) => `${label.padStart(MAP_INDENT - 1)} ${body}`.trimEnd();
    const paints = { preserved: colors.green, 'on-demand': colors.cyan, summarized: colors.yellow, lost: colors.red };
    const draw = (fates) => fates.replace(/(.)\1*/g, (run, letter) => paints[(0,context_map/* outcomeOf */.sG)(letter)](SHAPES[(0,context_map/* outcomeOf */.sG)(letter)].repeat(run.length)));
    const marks = Array.from(rows[0]?.fates ?? '', () => ' ');
    const cross = colors.red('✗');
    for (const { position, reason } of rules) {
        if (position !== null && marks[position] !== cross)
            marks[position] = reason ? cross : colors.green('✓');
    }
    const hasWork = rows.some(({ generatedTokens }) => generatedTokens > 0);
    const ruler = segments.map(({ buckets }, index) => `┌${index + 1}`.padEnd(buckets, '─')).join('');
    const key = Object.entries(SHAPES).map(([outcome, shape]) => `${shape} ${outcome}`);
    return [
        colors.bold('Context'),
        line('', `${ruler}${hasWork ? ' ┌work─────' : ''}`),
        ...rows.map(({ size, fates, generatedTokens }) => line(`${size}%`, `${draw(fates)}${hasWork ? ` ${(0,phrases/* number */.ai)(generatedTokens).padStart(10)}` : ''}`)),
        line('rules', marks.join('')),
        colors.dim(line('', `${key.join('  ')}${hasWork ? '  (work in tokens)' : ''}`)),
        ...segments.map(({ label, tokens }, index) => line(String(index + 1), `${(0,phrases/* inert */.tJ)(label)}, ${(0,phrases/* count */.U9)(tokens, 'token')}`)),
        '',
    ];
}
function compactionLine(one) {
    const change = (before, after, unit) => `${(0,phrases/* number */.ai)(before)} → ${(0,phrases/* number */.ai)(after)} ${unit}`;
    const sizes = [
        change(one.messagesBefore, one.messagesAfter, 'messages'),
        change(one.tokensBefore, one.tokensAfter, 'tokens'),
    ];
    return `${String(one.number).padStart(4)}. ${one.trigger}: ${sizes.join(', ')}`;
}
function messageLines(messages, colors) {
    const lineOf = (message) => `  ${message.role.padEnd(9)} ${(0,phrases/* number */.ai)(tokensOf([message])).padStart(7)}  ${(0,phrases/* inert */.tJ)(describe(message))}`;
    if (messages.length <= MAX_MESSAGES)
        return messages.length > 0 ? messages.map(lineOf) : ['  nothing'];
    const half = MAX_MESSAGES / 2;
    const skipped = colors.dim(`  … ${(0,phrases/* count */.U9)(messages.length - MAX_MESSAGES, 'more message')}`);
    return [...messages.slice(0, half).map(lineOf), skipped, ...messages.slice(-half).map(lineOf)];
}
function describe({ spans, toolCalls }) {
    const fromFiles = spans.filter(({ source }) => source.file !== undefined);
    if (fromFiles.length > MAX_NAMED_SPANS)
        return `${fromFiles.slice(0, MAX_NAMED_SPANS).map(linesOf).join(', ')} and ${fromFiles.length - MAX_NAMED_SPANS} more`;
    if (fromFiles.length > 0)
        return fromFiles.map(linesOf).join(', ');
    if (spans.length === 0)
        return toolCalls?.length ? `calls ${toolCalls.map((call) => call.function.name).join(', ')}` : 'no text';
    return (0,phrases/* shorten */.ml)((0,message/* render */.XX)(spans), PREVIEW_LENGTH);
}
function linesOf({ source, start, end }) {
    const [first, last] = [(0,text_source/* lineAt */.mh)(source, start), (0,text_source/* lineAt */.mh)(source, Math.max(start, end - 1))];
    return `${source.file}:${first}${last > first ? `-${last}` : ''}`;
}

// EXTERNAL MODULE: ./.build/js/repository/project.js
var repository_project = __webpack_require__(8672);
// EXTERNAL MODULE: ./.build/js/results/aids.js + 6 modules
var aids = __webpack_require__(8168);
// EXTERNAL MODULE: ./.build/js/results/run.js + 1 modules
var run = __webpack_require__(4927);
// EXTERNAL MODULE: ./.build/js/config/suite.js + 1 modules
var config_suite = __webpack_require__(6751);
// EXTERNAL MODULE: ./.build/js/results/explanation.js
var explanation = __webpack_require__(5374);
// EXTERNAL MODULE: ./.build/js/results/prepare.js
var prepare = __webpack_require__(7634);
;// CONCATENATED MODULE: ./.build/js/results/simulation.js




/** Simulates the suite's own strategies by their names, and any other built-in one with its defaults. */
function simulator(tree, suite, aids) {
    const start = (0,prepare/* prepare */.i)(tree, suite, aids);
    const trials = new Map();
    return (strategy, size) => {
        const trial = trials.get(strategy) ?? start(entryNamed(suite, strategy));
        trials.set(strategy, trial);
        const mapper = new context_map/* Mapper */.uI(trial);
        return {
            strategy,
            size,
            before: trial.run.viewsAt(100)[0],
            after: trial.run.viewsAt(size).at(-1),
            compactions: trial.run.trace?.compactionsAt(size) ?? [],
            diagnostics: trial.run.trace?.diagnosticsAt(size) ?? [],
            map: mapper.map([...new Set([100, size])]),
            rules: suite.invariants.map((invariant) => {
                const cell = trial.cell(invariant, size);
                return {
                    invariant,
                    cell,
                    position: mapper.positionOf(invariant),
                    reason: cell.outcome === 'preserved' ? undefined : (0,explanation/* explainLoss */.T)(invariant, trial, cell).reason,
                };
            }),
        };
    };
}
const entryNamed = (suite, name) => suite.strategies.find((entry) => entry.name === name) ?? (0,config_suite/* unlistedEntry */.L1)(suite, name);

// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/cli/terminal.js
var terminal = __webpack_require__(6481);
;// CONCATENATED MODULE: ./.build/js/cli/simulate.js









const DEFAULT_SIZE = 50;
const SIZE_STEP = 5;
const KEYS = '↑↓ strategy · ←→ size · PgUp PgDn scroll · q quit';
/** The alternate screen, without a cursor or line wrapping. */
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE_SCREEN = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR_SCREEN = '\x1b[H\x1b[2J';
async function simulate(flags) {
    const project = (0,repository_project/* openProject */.U)('.', flags.file);
    const suites = (0,run/* loadSuites */._k)(project);
    if (suites.length > 1)
        throw new user_error/* UserError */.yo(`Choose one file with --file: ${(0,phrases/* list */.p_)(suites.map(({ file }) => file), 'or')}.`);
    const listed = suites[0];
    // User code runs ahead, so it is run at each size that can be asked for.
    const sizes = flags.strategy ? [] : Array.from({ length: 100 / SIZE_STEP }, (_, index) => (index + 1) * SIZE_STEP);
    const strategies = flags.strategy ? [entryNamed(listed, flags.strategy)] : listed.strategies;
    const suite = { ...listed, strategies, sizes: [...new Set([flags.size ?? DEFAULT_SIZE, ...sizes])] };
    const names = suite.strategies.map(({ name }) => name);
    const simulation = await (0,aids/* withAids */.A)(project, [suite], terminal/* HOST */.jg, (aids) => {
        const simulate = simulator(project.tree, suite, aids);
        // Asks for every embedding now, because a key press cannot wait for one.
        if (aids.embeddings)
            for (const name of names)
                simulate(name, 100);
        return simulate;
    });
    const draw = (strategy, size, columns) => formatSimulation(simulation(strategy, size), (0,terminal/* wantsColor */.zK)(), columns);
    if (flags.strategy)
        (0,terminal/* print */.yy)(draw(flags.strategy, flags.size ?? DEFAULT_SIZE));
    else if (process.stdin.isTTY && process.stdout.isTTY)
        await browse(names, flags.size ?? DEFAULT_SIZE, draw);
    else
        throw new user_error/* UserError */.yo(`Without a terminal, pass --strategy (${(0,phrases/* list */.p_)(names, 'or')}) and --size.`);
    return 0;
}
async function browse(strategies, firstSize, draw) {
    const { stdin, stdout } = process;
    let index = 0;
    let size = firstSize;
    let top = 0;
    const height = () => Math.max(1, stdout.rows - 1);
    const redraw = () => {
        const lines = draw(strategies[index], size, stdout.columns).split('\n');
        top = Math.max(0, Math.min(top, lines.length - height()));
        const shown = lines.slice(top, top + height());
        (0,terminal/* print */.yy)(`${CLEAR_SCREEN}${shown.join('\n')}\n${KEYS} · strategy ${index + 1} of ${strategies.length}`);
    };
    (0,external_node_readline_.emitKeypressEvents)(stdin);
    stdin.setRawMode(true);
    (0,terminal/* print */.yy)(ENTER_SCREEN);
    try {
        await new Promise((resolve, reject) => {
            const onKey = (_, { name, ctrl } = {}) => {
                if (name === 'q' || name === 'escape' || (ctrl && (name === 'c' || name === 'd')))
                    return resolve();
                if (name === 'down')
                    index = (index + 1) % strategies.length;
                if (name === 'up')
                    index = (index + strategies.length - 1) % strategies.length;
                if (name === 'left')
                    size = Math.max(1, Math.ceil(size / SIZE_STEP) - 1) * SIZE_STEP;
                if (name === 'right')
                    size = Math.min(100, (Math.floor(size / SIZE_STEP) + 1) * SIZE_STEP);
                if (name === 'pagedown')
                    top += height();
                if (name === 'pageup')
                    top -= height();
                try {
                    redraw();
                }
                catch (error) {
                    reject(error);
                }
            };
            stdin.on('keypress', onKey);
            stdout.on('resize', onKey);
            onKey(undefined);
        });
    }
    finally {
        stdin.setRawMode(false).pause();
        (0,terminal/* print */.yy)(LEAVE_SCREEN);
    }
}


/***/ })

};
