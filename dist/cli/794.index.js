export const id = 794;
export const ids = [794];
export const modules = {

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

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
        return `calls ${toolCalls?.map((call) => call.function.name).join(', ') ?? 'nothing'}`;
    return (0,phrases/* shorten */.ml)((0,message/* render */.XX)(spans), PREVIEW_LENGTH);
}
function linesOf({ source, start, end }) {
    const [first, last] = [(0,text_source/* lineAt */.mh)(source, start), (0,text_source/* lineAt */.mh)(source, Math.max(start, end - 1))];
    return `${source.file}:${first}${last > first ? `-${last}` : ''}`;
}

// EXTERNAL MODULE: ./.build/js/repository/project.js
var repository_project = __webpack_require__(8672);
// EXTERNAL MODULE: ./.build/js/results/aids.js + 5 modules
var aids = __webpack_require__(124);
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


/***/ }),

/***/ 8541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ diagnosticLine),
/* harmony export */   v: () => (/* binding */ formatText)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7336);
/* harmony import */ var _results_gate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4894);
/* harmony import */ var _text_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4020);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2296);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3928);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1132);






const MAX_ID_COLUMN = 36;
function formatText(report, { color = false }) {
    const colors = picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color);
    const sections = report.suites.flatMap((suite) => {
        const results = report.results.filter((result) => result.file === suite.file);
        return [
            suiteHeader(suite, colors),
            ...(0,_text_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(results, (one) => one.strategy).map((group) => strategySection(suite, group, colors)),
        ];
    });
    const status = report.passed ? colors.green('PASSED') : colors.red('FAILED');
    return `${[...sections, ...reviewSection(report, colors), `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .totals */ .Sd)(report)}\n${colors.bold(status)} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(report)}`].join('\n\n')}\n`;
}
function reviewSection({ base, changes }, colors) {
    if (!base)
        return [];
    const lines = [
        colors.bold(base.commit ? `Compared with ${base.commit.slice(0, 12)}` : 'Not compared'),
        ...base.notices.map((message) => diagnosticLine({ level: 'warning', message }, colors)),
        ...changes.map((change) => `  ${change.blocking ? colors.red('✗') : colors.yellow('!')} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(`${change.id}  ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .describeChange */ .uQ)(change)}`)}  ${colors.dim((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .place */ .ik)(change.location)))}`),
        ...(changes.some(({ blocking }) => blocking) ? [`      ${_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .WAIVE_CHANGE */ .uv}`] : []),
    ];
    return [lines.join('\n')];
}
function suiteHeader({ file, sizes, gate, strategies, diagnostics }, colors) {
    const gated = gate.strategies.length === strategies.length ? 'every strategy' : gate.strategies.join(', ');
    const scope = `sizes ${sizes.join(', ')} · gate: ${gated}${gate.size > 1 ? `, down to ${gate.size}%` : ''}`;
    return [
        `${colors.bold((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(file))}  ${colors.dim((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(scope))}`,
        ...diagnostics.map((one) => diagnosticLine(one, colors)),
    ].join('\n');
}
function strategySection(suite, results, colors) {
    const [{ strategy }] = results;
    const passed = results.filter((result) => result.passed).length;
    const rate = `${passed}/${results.length} passed (${Math.floor((100 * passed) / results.length)}%)`;
    const { description, version, diagnostics } = suite.strategies.find(({ name }) => name === strategy);
    const gate = suite.gate.strategies.includes(strategy) ? '' : 'not gated · ';
    const width = Math.min(MAX_ID_COLUMN, Math.max(...results.map(({ id }) => id.length)));
    const lines = results.flatMap((result, index) => {
        const isLastWithFix = results[index + 1]?.fix !== result.fix || !(0,_results_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .isGatedLoss */ .r)(results[index + 1]);
        return [resultLine(result, width, colors), ...details(result, isLastWithFix).map((line) => `      ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(line)}`)];
    });
    const about = colors.dim((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(`${gate}${description}${version ? ` (${version})` : ''}`));
    return [
        `${colors.bold((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(strategy))}  ${rate}  ${about}`,
        ...diagnostics.map((one) => diagnosticLine(one, colors)),
        ...lines,
    ].join('\n');
}
function resultLine(result, width, colors) {
    const paint = result.passed ? colors.green : result.blocking ? colors.red : colors.yellow;
    const held = result.outcome === 'preserved' ? 'Preserved' : `Passes as ${result.outcome}`;
    const state = result.passed
        ? `${held}${result.holdsDownTo === null ? '' : ` (holds down to ${result.holdsDownTo}%)`}`
        : result.outcome === 'unknown'
            ? 'Unknown'
            : `Lost at ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .sizeOfLoss */ .uB)(result)}`;
    const facts = [
        !result.passed && (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .standingOf */ .YP)(result),
        `${result.verdict}, score ${result.score.toFixed(2)}, threshold ${result.threshold.toFixed(2)}`,
        result.change === 'fixed' && 'fixed',
        (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .place */ .ik)(result.location),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plantedNote */ .$o)(result),
        !result.headroom?.low && result.headroom?.message,
    ];
    const mark = result.passed ? '✓' : result.blocking ? '✗' : '!';
    return `  ${paint(mark)} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(result.id).padEnd(width)}  ${paint(state)}  ${colors.dim((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(facts.filter(Boolean).join(' · ')))}`;
}
/** Losses outside the gate get one line each, so that those inside stand out. */
function details(result, withFix) {
    if (!(0,_results_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .isGatedLoss */ .r)(result))
        return result.outcome === 'unknown' ? [result.reason] : (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .notesOn */ .vE)(result);
    return [(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .whyLost */ .p5)(result), ...(withFix && result.fix ? [`Fix: ${result.fix}`] : [])];
}
function diagnosticLine(diagnostic, colors) {
    const paint = diagnostic.level === 'warning' ? colors.yellow : colors.dim;
    return `  ${paint(`${diagnostic.level}:`)} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)((0,_text_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)(diagnostic))}`;
}


/***/ }),

/***/ 124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ withAids)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/js/config/validate.js
var validate = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/js/context/scenario.js
var context_scenario = __webpack_require__(7140);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(8995);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./.build/js/repository/packages.js



/** Imports a file at run time. Without the comment, the bundler would try to resolve it while building. */
const importFile = (path) => import(/* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)(path).href);
/** The file of a package as the user's own code in `folder` would find it. */
function findPackage(folder, name) {
    try {
        return (0,external_node_module_.createRequire)((0,external_node_path_.join)(folder, 'package.json')).resolve(name);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
;// CONCATENATED MODULE: ./.build/js/matching/embedding/model.js






const PACKAGE = '@huggingface/transformers';
const PROGRESS_STEP = 20;
const isLocalModel = (model) => /^(?:\.|\/|[A-Za-z]:[\\/])/.test(model);
/** Loads a sentence-transformer from the hub or, for a path, from a folder. `folder` is where the user's packages are found. */
async function loadModel(model, folder, onProgress) {
    const entry = findPackage(folder, PACKAGE) ?? findPackage('.', PACKAGE);
    if (!entry)
        throw new user_error/* UserError */.yo(`\`match: embedding\` needs a package that is not installed. Run: npm install --save-dev ${PACKAGE}`);
    const source = isLocalModel(model) ? (0,external_node_path_.resolve)(folder, model) : model;
    if (isLocalModel(model) && !(0,external_node_fs_.existsSync)(source))
        throw new user_error/* UserError */.yo(`The model folder ${(0,phrases/* quote */.hD)(model)} does not exist.`);
    const cacheFolder = (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache', 'compaction-guard', 'models');
    const isDownload = !isLocalModel(model) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cacheFolder, model, 'onnx'));
    let reported = -1;
    const reportProgress = ({ status, file, progress = 0 }) => {
        const percent = Math.floor(progress / PROGRESS_STEP) * PROGRESS_STEP;
        if (status !== 'progress' || !file?.includes('.onnx') || percent <= reported)
            return;
        reported = percent;
        onProgress?.(`Downloading ${model}: ${percent}%`);
    };
    try {
        const loaded = await importFile(entry);
        const { pipeline } = (loaded.pipeline ? loaded : loaded.default);
        const options = {
            dtype: 'fp32',
            cache_dir: cacheFolder,
            local_files_only: isLocalModel(model),
            progress_callback: isDownload ? reportProgress : undefined,
        };
        const extract = await pipeline('feature-extraction', source, options);
        // One text at a time: padding in a batch would make a score depend on the other texts.
        return async (text) => (await extract(text, { pooling: 'mean', normalize: true })).data;
    }
    catch (error) {
        const said = (0,phrases/* shorten */.ml)(error.message, 300);
        throw new user_error/* UserError */.yo(`The model ${(0,phrases/* quote */.hD)(model)} cannot be loaded (${said}). It needs ONNX weights, and the network on first use.`);
    }
}

;// CONCATENATED MODULE: ./.build/js/matching/embedding/embeddings.js


/**
 * Lets the synchronous matcher use an asynchronous model. A text without a vector is noted and counts as unlike
 * anything; `settle` then embeds what was noted and runs the work again, until nothing is missing.
 */
class Embeddings {
    root;
    onProgress;
    #stores = new Map();
    constructor(root, onProgress) {
        this.root = root;
        this.onProgress = onProgress;
    }
    /** `from` is the folder, under the root, that a model's path and the package are relative to. */
    using(model, from) {
        const folder = (0,external_node_path_.resolve)(this.root, from);
        const key = isLocalModel(model) ? (0,external_node_path_.resolve)(folder, model) : model;
        const store = this.#stores.get(key) ?? { model, folder, vectors: new Map() };
        this.#stores.set(key, store);
        return (a, b) => {
            const [first, second] = [a, b].map((text) => {
                if (!store.vectors.has(text))
                    store.vectors.set(text, undefined);
                return store.vectors.get(text);
            });
            return first && second
                ? Math.min(1, Math.max(0, first.reduce((total, value, index) => total + value * (second[index] ?? 0), 0)))
                : 0;
        };
    }
    async settle(work) {
        for (;;) {
            const result = work();
            let isSettled = true;
            for (const [key, store] of this.#stores) {
                store.embed ??= await loadModel(store.model, store.folder, this.onProgress).catch((error) => {
                    // A model that failed must not fail later calls that use another.
                    this.#stores.delete(key);
                    throw error;
                });
                for (const [text, vector] of store.vectors) {
                    if (vector)
                        continue;
                    store.vectors.set(text, await store.embed(text));
                    isSettled = false;
                }
            }
            if (isSettled)
                return result;
        }
    }
}

// EXTERNAL MODULE: ./.build/js/strategies/registry.js + 33 modules
var registry = __webpack_require__(7960);
// EXTERNAL MODULE: ./.build/js/strategies/user-code/channels.js + 1 modules
var channels = __webpack_require__(5551);
// EXTERNAL MODULE: ./.build/js/strategies/user-code/child.js
var child = __webpack_require__(9550);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./.build/js/context/conversation.js + 1 modules
var conversation = __webpack_require__(9346);
// EXTERNAL MODULE: ./.build/js/context/generated-work.js
var generated_work = __webpack_require__(1799);
// EXTERNAL MODULE: ./.build/js/context/message.js
var context_message = __webpack_require__(3043);
// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/strategies/user-code/provenance.js


/** User code returns plain text. This gives an unchanged message its sources back, and makes anything else a source of its own. */
class Provenance {
    /** The new texts, for the matcher to judge. */
    sources = [];
    #known = new Map();
    #fillerLines = new Set(['[summary]']);
    learn(messages) {
        for (const { spans } of messages) {
            this.#known.set((0,context_message/* render */.XX)(spans), spans);
            for (const span of spans)
                if (span.source.origin === 'generated')
                    for (const line of (0,text_source/* textOf */.b6)(span).split('\n'))
                        this.#fillerLines.add(line);
        }
    }
    messageOf(chat) {
        return { ...(0,context_message/* fromChat */.Vt)(chat, { origin: 'generated', text: '' }), spans: this.spansOf((0,context_message/* textIn */.r7)(chat)) };
    }
    spansOf(text) {
        let spans = this.#known.get(text);
        if (!spans) {
            // Generated work must not satisfy a pattern, even when it is quoted in a summary.
            const lines = (0,text_source/* withUnixNewlines */.iT)(text).split('\n');
            const own = lines.map((line) => (this.#fillerLines.has(line.replace(/^\w+: /, '')) ? '' : line)).join('\n');
            const source = { origin: 'compacted', text: own };
            spans = own.trim() === '' ? [(0,context_message/* generated */.gO)(text)] : [(0,text_source/* whole */.WQ)(source)];
            if (own.trim() !== '')
                this.sources.push(source);
            this.#known.set(text, spans);
        }
        return spans;
    }
}

;// CONCATENATED MODULE: ./.build/js/strategies/user-code/rounds.js








/** Later rounds take their work from further on in the generated session, so that tool call ids do not repeat. */
const TURNS_PER_ROUND = 20;
/** Token counters differ, so a little over the budget is no fault. */
const BUDGET_SLACK = 1.25;
const FAULTS = { throws: 'throws', empty: 'returns nothing' };
const answerSchema = dist/* object */.Ikc({ messages: conversation/* chatMessagesSchema */.A, summarized: dist/* optional */.lqM(dist/* array */.YOg(dist/* union */.KCZ([dist/* string */.YjP(), conversation/* chatMessagesSchema */.A.item])), []) }, 'Expected an object with `messages`.');
const lengthOf = (messages) => (0,context_message/* sum */.cz)(messages, (message) => (0,context_message/* charactersIn */.aT)((0,context_message/* fromChat */.Vt)(message, { origin: 'generated', text: (0,context_message/* textIn */.r7)(message) })));
function checked(answer) {
    if (dist.is(dist/* object */.Ikc({ error: dist/* string */.YjP() }), answer))
        throw new child/* ChildFailure */.N((0,phrases/* shorten */.ml)(answer.error, 2000));
    const result = dist/* safeParse */.xLC(answerSchema, answer);
    if (result.success)
        return result.output;
    const [issue] = result.issues;
    throw new child/* ChildFailure */.N(`Its result is malformed at ${dist/* getDotPath */.BuJ(issue) ?? 'the top'}: ${(0,phrases/* shorten */.ml)(issue.message, 200)}`);
}
/** Compacts, appends more work and compacts again, at each size. One compaction serves all the invariants. */
async function runRounds(channel, entry, scenario, sizes, onShare) {
    const start = (0,context_scenario/* conversationOf */.$)(scenario);
    const total = (0,context_message/* sum */.cz)(start, context_message/* charactersIn */.aT);
    const provenance = new Provenance();
    provenance.learn(start);
    const first = { messages: start, onDemand: [], summarized: [], explain: () => ({ reason: '', fix: '' }) };
    const views = new Map([[100, [first]]]);
    const warnings = new Map();
    for (const size of sizes.filter((one) => one < 100)) {
        const maxTokens = Math.floor(((0,context_message/* tokensIn */.gF)(total) * size) / 100);
        const summarized = [];
        const seen = [first];
        let messages = start.map(context_message/* toChat */.O1);
        for (let round = 1; round <= entry.rounds; round++) {
            const work = round === 1 ? [] : (0,generated_work/* generatedWork */.V)(Math.max(1, total - lengthOf(messages)), round * TURNS_PER_ROUND);
            provenance.learn(work);
            const request = {
                messages: [...messages, ...work.map(context_message/* toChat */.O1)],
                size,
                maxTokens,
                round,
                summarizer: 'works',
                options: entry.options.value,
            };
            const answer = checked(await channel.call(request));
            messages = answer.messages;
            summarized.push(...answer.summarized.flatMap((one) => provenance.spansOf(typeof one === 'string' ? one : (0,context_message/* textIn */.r7)(one))));
            seen.push(viewOf(messages.map((message) => provenance.messageOf(message)), [...summarized], round, size));
            const tokens = (0,context_message/* tokensIn */.gF)(lengthOf(messages));
            if (tokens > maxTokens * BUDGET_SLACK && !warnings.has('budget') && entry.use !== 'ai-sdk-prune') {
                warnings.set('budget', `At ${size}% it returns ${(0,phrases/* number */.ai)(tokens)} tokens for a budget of ${(0,phrases/* number */.ai)(maxTokens)}, so a pass there says little.`);
            }
            if (answer.summarized.length > 0 && !warnings.has('tried'))
                await tryFaults(channel, request, warnings);
        }
        views.set(size, seen);
        onShare?.((sizes.indexOf(size) + 1) / sizes.length);
    }
    const diagnostics = [...warnings.values()]
        .filter(Boolean)
        .map((message) => ({ level: 'warning', message }));
    return {
        sources: [...(0,context_message/* sourcesOf */.u0)((0,context_message/* spansOf */.Ly)(start)), ...provenance.sources],
        viewsAt: (size) => views.get(size) ?? [first],
        isMonotonic: false,
        trace: {
            compactionsAt: () => [],
            diagnosticsAt: () => diagnostics,
            routeOf: () => undefined,
            headroomOf: () => undefined,
        },
    };
}
/** With no summary to put in its place, the history must stay, or the compactor must throw. */
async function tryFaults(channel, request, warnings) {
    warnings.set('tried', '');
    for (const summarizer of ['throws', 'empty']) {
        const answer = await channel.call({ ...request, summarizer });
        if (dist.is(dist/* object */.Ikc({ error: dist/* string */.YjP() }), answer))
            continue;
        const kept = new Set(checked(answer).messages.map(context_message/* textIn */.r7));
        const dropped = request.messages.filter((message) => message.role !== 'tool' && (0,context_message/* textIn */.r7)(message) !== '' && !kept.has((0,context_message/* textIn */.r7)(message))).length;
        if (dropped === 0)
            continue;
        const message = `When the summarizer ${FAULTS[summarizer]}, it discards history anyway (${(0,phrases/* number */.ai)(dropped)} messages). Keep the history, or throw.`;
        warnings.set(summarizer, message);
    }
}
function viewOf(messages, summarized, round, size) {
    const fix = 'Keep the rule out of what is compacted, or wrap the compactor in `withPinnedRules`.';
    const explain = (_span, outcome) => {
        const fate = outcome === 'summarized'
            ? 'leaves the rule to the summarizer'
            : summarized.length > 0
                ? 'drops the rule without showing it to the summarizer'
                : 'drops the rule';
        return { reason: `At ${size}%, round ${round} ${fate}.`, fix };
    };
    return { messages, onDemand: [], summarized, round, explain };
}

;// CONCATENATED MODULE: ./.build/js/results/aids.js










async function withAids(project, suites, host, work) {
    const own = suites.flatMap((suite) => suite.strategies.filter((entry) => (0,registry/* strategyOf */.xS)(entry).runsUserCode).map((entry) => ({ suite, entry })));
    const embedded = suites.flatMap(({ invariants }) => invariants).find(({ match }) => match === 'embedding');
    if (host.refusal && own[0])
        throw new user_error/* UserError */.yo(`${(0,phrases/* quote */.hD)(own[0].entry.name)} runs the repository's code. ${host.refusal}`, own[0].entry.at);
    if (host.refusal && embedded)
        throw new user_error/* UserError */.yo(`\`match: embedding\` runs a package from the repository's node_modules. ${host.refusal}`, embedded.at);
    const runs = new Map();
    for (const { suite, entry } of own)
        runs.set(entry, await runUserCode(project, suite, entry, host));
    const aids = { runs, onShare: host.onShare };
    if (!embedded)
        return work(aids);
    const embeddings = new Embeddings(project.root, host.onProgress);
    return embeddings.settle(() => work({ ...aids, embeddings }));
}
async function runUserCode({ root, tree }, suite, entry, { env, onShare }) {
    (0,validate/* validate */.tf)((0,registry/* strategyOf */.xS)(entry).options, entry.options);
    const { scenario } = (0,context_scenario/* buildScenario */.j)(tree, suite);
    const channel = (0,channels/* openChannel */.a)(entry, { cwd: (0,external_node_path_.resolve)(root, suite.folder), env, timeoutSeconds: entry.timeout });
    try {
        return await runRounds(channel, entry, scenario, suite.sizes, onShare);
    }
    catch (error) {
        throw error instanceof child/* ChildFailure */.N
            ? new user_error/* UserError */.yo(`The strategy ${(0,phrases/* quote */.hD)(entry.name)} failed. ${error.message}`, entry.at)
            : error;
    }
    finally {
        channel.close();
    }
}


/***/ })

};
