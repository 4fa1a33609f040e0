export const id = 124;
export const ids = [124];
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
    const scope = `sizes ${sizes.join(', ')} · gate: ${gated}${gate.size > 1 ? `, down to ${(0,_results_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .smallestGated */ .Lh)({ sizes, gate })}%` : ''}`;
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
        const isLastWithFix = results[index + 1]?.fix !== result.fix || !(0,_results_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .isGatedLoss */ .rT)(results[index + 1]);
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
    if (!(0,_results_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .isGatedLoss */ .rT)(result))
        return result.outcome === 'unknown' ? [result.reason] : (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .notesOn */ .vE)(result);
    return [(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .whyLost */ .p5)(result), ...(withFix && result.fix ? [`Fix: ${result.fix}`] : [])];
}
function diagnosticLine(diagnostic, colors) {
    const paint = diagnostic.level === 'warning' ? colors.yellow : colors.dim;
    return `  ${paint(`${diagnostic.level}:`)} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)((0,_text_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)(diagnostic))}`;
}


/***/ }),

/***/ 8168:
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
// EXTERNAL MODULE: ./.build/js/strategies/user-code/channels.js
var channels = __webpack_require__(9822);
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
// EXTERNAL MODULE: ./.build/js/context/compactor.js
var compactor = __webpack_require__(9096);
;// CONCATENATED MODULE: ./.build/js/strategies/user-code/provenance.js



/** User code returns plain text. This gives an unchanged message its sources back, and makes anything else a source of its own. */
class Provenance {
    /** The new texts, for the matcher to judge. */
    sources = [];
    #known = new Map();
    #fillerLines = new Set();
    #givenLines = new Set();
    learn(messages) {
        for (const { spans } of messages) {
            this.#known.set((0,context_message/* render */.XX)(spans), spans);
            for (const span of spans) {
                const lines = span.source.origin === 'generated' ? this.#fillerLines : this.#givenLines;
                for (const line of (0,text_source/* textOf */.b6)(span).split('\n'))
                    lines.add(line);
            }
        }
    }
    /** The lines that the code wrote itself. */
    newLinesIn(text) {
        const lines = (0,text_source/* withUnixNewlines */.iT)(text).split('\n');
        return lines.filter((line) => /\S/.test(line) && !this.#fillerLines.has(line) && !this.#givenLines.has(line));
    }
    messageOf(chat) {
        return { ...(0,context_message/* fromChat */.Vt)(chat, { origin: 'generated', text: '' }), spans: this.spansOf((0,context_message/* textIn */.r7)(chat)) };
    }
    spansOf(text) {
        let spans = this.#known.get(text);
        if (!spans) {
            // Generated work must not satisfy a pattern, even when it is quoted in a summary.
            const lines = (0,text_source/* withUnixNewlines */.iT)(text).replace(compactor/* STAND_IN_SUMMARY */.w, '').split('\n');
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

;// CONCATENATED MODULE: ./.build/js/strategies/user-code/summaries.js
/** Those that reach the model: in a message, or through a later summary that does. */
function summariesIn(texts, summaries) {
    const isHeld = (mark) => texts.some((text) => text.includes(mark));
    const held = summaries.filter(({ marks }) => marks.length > 0 && marks.every(isHeld));
    if (held.length === 0)
        return [];
    const others = summaries.filter((summary) => !held.includes(summary));
    return [...held, ...summariesIn([...texts, ...held.flatMap(({ shown }) => shown)], others)];
}

;// CONCATENATED MODULE: ./.build/js/strategies/user-code/rounds.js










/** Later rounds take their work from further on in the generated session, so that tool call ids do not repeat. */
const TURNS_PER_ROUND = 20;
/** Token counters differ, so a little over the budget is no fault. */
const BUDGET_SLACK = 1.25;
const FAULTS = { throws: 'throws', empty: 'returns nothing' };
const shownSchema = dist/* pipe */.FsL(dist/* array */.YOg(dist/* union */.KCZ([dist/* string */.YjP(), conversation/* chatMessagesSchema */.A.item])), dist/* mapItems */.Z9h((one) => (typeof one === 'string' ? one : (0,context_message/* textIn */.r7)(one))));
/** A command reports `summarized` and `summary`, and the stand-in summarizer `summaries`. */
const answerSchema = dist/* object */.Ikc({
    messages: conversation/* chatMessagesSchema */.A,
    summarized: dist/* optional */.lqM(shownSchema, []),
    summary: dist/* nullish */.cl6(dist/* string */.YjP()),
    summaries: dist/* optional */.lqM(dist/* array */.YOg(dist/* object */.Ikc({ text: dist/* string */.YjP(), shown: shownSchema })), []),
}, 'Expected an object with `messages`.');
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
    const shownIn = (summaries) => summaries.flatMap(({ shown }) => shown.flatMap((text) => provenance.spansOf(text)));
    for (const size of sizes.filter((one) => one < 100)) {
        const maxTokens = Math.floor(((0,context_message/* tokensIn */.gF)(total) * size) / 100);
        let summaries = [];
        const everShown = [];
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
            const written = summariesOf(answer, provenance);
            summaries = summariesIn(messages.map(context_message/* textIn */.r7), [...summaries, ...written]);
            everShown.push(...shownIn(written));
            seen.push(viewOf(messages.map((message) => provenance.messageOf(message)), { summarized: shownIn(summaries), everShown: [...everShown] }, round, size));
            const tokens = (0,context_message/* tokensIn */.gF)(lengthOf(messages));
            if (tokens > maxTokens * BUDGET_SLACK && !warnings.has('budget') && entry.use !== 'ai-sdk-prune') {
                warnings.set('budget', `At ${size}% it returns ${(0,phrases/* number */.ai)(tokens)} tokens for a budget of ${(0,phrases/* number */.ai)(maxTokens)}, so a pass there says little.`);
            }
            if (summaries.length > 0 && !warnings.has('tried'))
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
function summariesOf({ messages, summarized, summary, summaries }, provenance) {
    if (summarized.length === 0)
        return summaries.map(({ text, shown }) => ({ marks: [text], shown }));
    const ownLines = () => messages.flatMap((message) => (message.role === 'tool' ? [] : provenance.newLinesIn((0,context_message/* textIn */.r7)(message))));
    return [{ marks: summary ? [summary] : ownLines(), shown: summarized }];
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
function viewOf(messages, { summarized, everShown }, round, size) {
    const say = (fate, fix = 'Keep the rule out of what is compacted, or wrap the compactor in `withPinnedRules`.') => ({
        reason: `At ${size}%, round ${round} ${fate}.`,
        fix,
    });
    const explain = (rule, outcome) => {
        if (outcome === 'summarized')
            return say('leaves the rule to the summarizer');
        const isIn = (spans) => spans.some((shown) => (0,text_source/* overlaps */.$f)(shown, rule) || (0,text_source/* textOf */.b6)(shown).includes((0,text_source/* textOf */.b6)(rule)));
        if (isIn(summarized))
            return say('shows the summarizer the rule among words that weaken it');
        if (isIn(everShown))
            return say('drops the summary that was made of the rule', 'Keep each summary among the messages, or show it to the next summarizer.');
        return say(everShown.length > 0 ? 'drops the rule without showing it to the summarizer' : 'drops the rule');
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
