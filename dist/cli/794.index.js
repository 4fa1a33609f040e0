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
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/reports/simulation.js




const PREVIEW_LENGTH = 70;
const MAX_NAMED_SPANS = 6;
const MAX_MESSAGES = 12;
const tokensOf = (messages) => (0,message/* tokensIn */.gF)((0,message/* sum */.cz)(messages, message/* charactersIn */.aT));
function formatSimulation({ strategy, size, before, after, rules }, color) {
    const colors = picocolors.createColors(color);
    const sizeOf = (messages) => `${(0,phrases/* count */.U9)(messages.length, 'message')}, about ${(0,phrases/* count */.U9)(tokensOf(messages), 'token')}`;
    const lines = [
        colors.bold((0,phrases/* inert */.tJ)(`${strategy} at ${size}%`)),
        `Before: ${sizeOf(before.messages)}`,
        `After:  ${sizeOf(after.messages)}`,
        '',
        colors.bold('Rules'),
        ...rules.flatMap(({ invariant, cell, reason }) => [
            `  ${reason ? colors.red('✗') : colors.green('✓')} ${(0,phrases/* inert */.tJ)(invariant.id)}  ${cell.outcome}`,
            ...(reason ? [colors.dim(`      ${(0,phrases/* inert */.tJ)(reason)}`)] : []),
        ]),
        '',
        colors.bold('What the model receives'),
        ...messageLines(after.messages, colors),
    ];
    return `${lines.join('\n')}\n`;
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
        return `calls ${toolCalls?.map((call) => call.function.name).join(', ') ?? 'nothing'}`;
    return (0,phrases/* shorten */.ml)((0,message/* render */.XX)(spans), PREVIEW_LENGTH);
}
function linesOf({ source, start, end }) {
    const [first, last] = [(0,text_source/* lineAt */.mh)(source, start), (0,text_source/* lineAt */.mh)(source, Math.max(start, end - 1))];
    return `${source.file}:${first}${last > first ? `-${last}` : ''}`;
}

// EXTERNAL MODULE: ./.build/js/repository/project.js + 2 modules
var repository_project = __webpack_require__(8465);
// EXTERNAL MODULE: ./.build/js/results/run.js + 4 modules
var run = __webpack_require__(192);
// EXTERNAL MODULE: ./.build/js/config/document.js
var config_document = __webpack_require__(1358);
// EXTERNAL MODULE: ./.build/js/results/explanation.js
var explanation = __webpack_require__(5374);
// EXTERNAL MODULE: ./.build/js/results/prepare.js
var prepare = __webpack_require__(7634);
;// CONCATENATED MODULE: ./.build/js/results/simulation.js



/** Simulates the suite's own strategies by their names, and any other built-in one with its defaults. */
function simulator(tree, suite) {
    const start = (0,prepare/* prepare */.i)(tree, suite);
    const trials = new Map();
    return (strategy, size) => {
        const trial = trials.get(strategy) ?? start(entryNamed(suite, strategy));
        trials.set(strategy, trial);
        return {
            strategy,
            size,
            before: trial.run.viewsAt(100)[0],
            after: trial.run.viewsAt(size).at(-1),
            rules: suite.invariants.map((invariant) => {
                const cell = trial.cell(invariant, size);
                return {
                    invariant,
                    cell,
                    reason: cell.outcome === 'preserved' ? undefined : (0,explanation/* explainLoss */.T)(invariant, trial, cell).reason,
                };
            }),
        };
    };
}
function entryNamed({ strategies }, name) {
    const { options } = strategies[0];
    return strategies.find((entry) => entry.name === name) ?? { name, use: name, options: (0,config_document/* partOf */.B)(options, [], {}) };
}

// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/cli/terminal.js
var terminal = __webpack_require__(6481);
;// CONCATENATED MODULE: ./.build/js/cli/simulate.js








const DEFAULT_SIZE = 50;
const SIZE_STEP = 5;
const KEYS = '↑↓ strategy · ←→ size · q quit';
/** The alternate screen, without a cursor or line wrapping. */
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE_SCREEN = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR_SCREEN = '\x1b[H\x1b[2J';
async function simulate(flags) {
    const project = (0,repository_project/* openProject */.U)('.', flags.file);
    const suites = (0,run/* loadSuites */._)(project);
    if (suites.length > 1)
        throw new user_error/* UserError */.yo(`Choose one file with --file: ${(0,phrases/* list */.p_)(suites.map(({ file }) => file), 'or')}.`);
    const suite = suites[0];
    const names = suite.strategies.map(({ name }) => name);
    const simulation = simulator(project.tree, suite);
    const draw = (strategy, size) => formatSimulation(simulation(strategy, size), (0,terminal/* wantsColor */.zK)());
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
    const redraw = () => {
        const lines = draw(strategies[index], size).split('\n');
        (0,terminal/* print */.yy)(`${CLEAR_SCREEN}${lines.slice(0, Math.max(1, stdout.rows - 1)).join('\n')}\n${KEYS}`);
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
                    size = Math.max(SIZE_STEP, size - SIZE_STEP);
                if (name === 'right')
                    size = Math.min(100, size + SIZE_STEP);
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
