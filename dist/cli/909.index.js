export const id = 909;
export const ids = [909];
export const modules = {

/***/ 7909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pin: () => (/* binding */ pin)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/atomically/dist/index.js + 16 modules
var dist = __webpack_require__(5847);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
// EXTERNAL MODULE: ./.build/js/repository/git.js
var git = __webpack_require__(469);
// EXTERNAL MODULE: ./.build/js/results/opening.js
var opening = __webpack_require__(1385);
// EXTERNAL MODULE: ./.build/js/results/prepare.js
var prepare = __webpack_require__(7634);
// EXTERNAL MODULE: ./.build/js/results/run.js + 1 modules
var run = __webpack_require__(4927);
// EXTERNAL MODULE: ./.build/js/strategies/registry.js + 33 modules
var registry = __webpack_require__(7960);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/source.js
var source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/pin/block.js
const START = '<!-- compaction-guard: pinned rules -->';
const END = '<!-- /compaction-guard -->';
const OPENING = /^\ufeff?(?:---[ \t]*\r?\n(?:.*\r?\n)*?---[ \t]*\r?\n)?/;
const itemOf = (instruction) => `- ${instruction.replace(/\s+/g, ' ').trim()}`;
function blockIn(saved) {
    const start = saved.indexOf(START);
    const end = start < 0 ? -1 : saved.indexOf(END, start);
    return { end, present: end < 0 ? [] : saved.slice(start, end).split(/\r?\n/) };
}
/** The pinned rules that are none of these. */
function otherPins(saved, instructions) {
    const items = new Set(instructions.map(itemOf));
    return blockIn(saved).present.flatMap((line) => (line.startsWith('- ') && !items.has(line) ? line.slice(2) : []));
}
/** The text with these rules in a marked block at its top. All else stays byte for byte, line endings included. */
function withBlock(saved, instructions) {
    const newline = saved.includes('\r\n') ? '\r\n' : '\n';
    const { end, present } = blockIn(saved);
    const items = [...new Set(instructions.map(itemOf))].filter((item) => !present.includes(item));
    if (items.length === 0)
        return saved;
    if (end >= 0) {
        const last = saved.slice(0, end).trimEnd().length;
        return saved.slice(0, last) + items.map((item) => newline + item).join('') + saved.slice(last);
    }
    const opening = OPENING.exec(saved)?.[0] ?? '';
    const rest = saved.slice(opening.length);
    return opening + [START, '', ...items, '', END, '', ...(rest === '' ? [] : [rest])].join(newline);
}

// EXTERNAL MODULE: ./.build/js/context/message.js
var message = __webpack_require__(3043);
// EXTERNAL MODULE: ./.build/js/repository/globs.js
var globs = __webpack_require__(6282);
// EXTERNAL MODULE: ./.build/js/repository/overlay.js
var overlay = __webpack_require__(1045);
// EXTERNAL MODULE: ./.build/js/text/groups.js
var groups = __webpack_require__(4020);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(9370);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var valibot_dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./.build/js/config/validate.js
var validate = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
;// CONCATENATED MODULE: ./.build/js/pin/claude-hooks.js




const SETTINGS_FILE = '.claude/settings.json';
const RULES_FILE = '.claude/pinned-rules.md';
const HOOKS = {
    SessionStart: { matcher: 'compact', command: `cat "$CLAUDE_PROJECT_DIR/${RULES_FILE}"` },
    // The project's own copy, if it has one. npx could fetch a stranger's package of this name.
    PostCompact: {
        matcher: '',
        command: 'cd "$CLAUDE_PROJECT_DIR" && PATH="$PWD/node_modules/.bin:$PATH" && if command -v compaction-guard >/dev/null; then compaction-guard audit --hook || true; fi',
    },
};
const events = valibot_dist/* pipe */.FsL(valibot_dist/* custom */.IeY(validate/* isMapping */.pi), valibot_dist/* looseObject */._H3({ SessionStart: valibot_dist/* optional */.lqM(valibot_dist/* array */.YOg(valibot_dist/* unknown */.L5J())), PostCompact: valibot_dist/* optional */.lqM(valibot_dist/* array */.YOg(valibot_dist/* unknown */.L5J())) }));
const settingsSchema = valibot_dist/* pipe */.FsL(valibot_dist/* custom */.IeY(validate/* isMapping */.pi), valibot_dist/* looseObject */._H3({ hooks: valibot_dist/* optional */.lqM(events) }));
/** The settings with both hooks, edited in place so that the user's own layout stays. */
function withHooks(saved, file) {
    const mark = saved.startsWith('\ufeff') ? '\ufeff' : '';
    let text = saved.slice(mark.length).trim() === '' ? '{}\n' : saved.slice(mark.length);
    if (!valibot_dist.is(settingsSchema, (0,main/* parse */.qg)(text)))
        throw new user_error/* UserError */.yo('Expected an object whose `hooks` maps each event to a list.', { file });
    const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent[0] === ' ' ? indent.length : 1 };
    for (const [event, { matcher, command }] of Object.entries(HOOKS)) {
        if (JSON.stringify((0,main/* parse */.qg)(text)?.hooks?.[event] ?? []).includes(JSON.stringify(command)))
            continue;
        const group = { ...(matcher && { matcher }), hooks: [{ type: 'command', command }] };
        text = (0,main/* applyEdits */.ct)(text, (0,main/* modify */.JP)(text, ['hooks', event, -1], group, { formattingOptions, isArrayInsertion: true }));
    }
    return mark + text;
}

;// CONCATENATED MODULE: ./.build/js/pin/plan.js









/** Where an agent that has no instruction file yet would read one. */
const HOMES = {
    'claude-code': 'CLAUDE.md',
    codex: 'AGENTS.md',
    'gemini-cli': 'GEMINI.md',
    openclaw: 'AGENTS.md',
    opencode: 'AGENTS.md',
};
const withEdits = (tree, edits) => (0,overlay/* withFiles */.o)(tree, new Map(edits.map(({ path, after }) => [path, after])));
/** The files hold the rule, with another meaning. */
const isChanged = ({ stated, verdict }) => !stated && verdict !== 'missing';
/** The smallest change that keeps the lost rules, proven by running the matrix on it. */
function planPins(project, aids) {
    const before = matrixOf(project, project.tree, aids);
    const isLoss = ({ result }) => !result.passed && result.gated;
    const attempt = (pins) => {
        const edits = editsFor(project.tree, pins);
        const after = edits.length > 0 ? matrixOf(project, withEdits(project.tree, edits), aids) : before;
        return {
            edits,
            pairs: before.map((one, index) => ({
                one,
                hasHome: one.target !== undefined,
                before: one.result,
                after: after[index].result,
                loaded: after[index].loaded,
            })),
        };
    };
    // A pin that does not help, as under a front cut, is not made.
    const candidates = before.filter((one) => isLoss(one) && one.target);
    const fixedBy = (pins) => new Set(attempt(pins)
        .pairs.filter(({ after }) => after.passed)
        .map(({ one }) => one));
    // Claude Code needs no hook for a rule that another agent's block brings it anyway.
    const blocks = candidates.filter(({ target }) => target?.hookIn === undefined);
    const byBlocks = fixedBy(blocks);
    const byAll = blocks.length === candidates.length ? byBlocks : fixedBy(candidates);
    const { edits, pairs } = attempt(candidates.filter((one) => (blocks.includes(one) ? byBlocks.has(one) : byAll.has(one) && !byBlocks.has(one))));
    const growth = edits
        .filter(({ path }) => !path.endsWith('.json'))
        .map((edit) => edit.after.length - (edit.before?.length ?? 0));
    return {
        edits,
        tokens: (0,message/* tokensIn */.gF)(Math.max(0, ...growth)),
        displaced: (0,groups/* groupBy */.$)(pairs.flatMap(({ one, loaded }) => one.loaded.filter((file) => !loaded.includes(file)).map((file) => ({ strategy: one.result.strategy, file }))), (one) => JSON.stringify(one)).map(([first]) => first),
        losses: pairs.filter(({ one }) => isLoss(one)),
        pushedOut: pairs
            .filter((pair) => pair.before.passed && !pair.after.passed && (pair.after.gated || pair.before.headroom))
            .map(({ after }) => after),
    };
}
function matrixOf(project, tree, aids) {
    return (0,run/* loadSuites */._k)({ ...project, tree }).flatMap((suite) => {
        const strategies = suite.strategies.filter((entry) => !(0,registry/* strategyOf */.xS)(entry).runsUserCode);
        const { summary, results } = (0,run/* runSuite */.og)(tree, { ...suite, strategies, logs: [] }, aids);
        return results.map((result) => {
            const { use, options } = strategies.find(({ name }) => name === result.strategy);
            const agent = use.toLowerCase();
            const cwd = (0,globs/* resolvePath */.o1)(suite.folder, options.value.cwd ?? '.');
            const { files: loaded, settings } = summary.strategies.find(({ name }) => name === result.strategy);
            // A copy at the top would only hide that somebody changed the rule.
            if (isChanged(result))
                return { result, loaded };
            const hasHooks = agent === 'claude-code' && !settings.some(({ key, value }) => key === 'disableAllHooks' && value === 'true');
            if (hasHooks && result.lostAt !== 100)
                return { result, loaded, target: { file: external_node_path_.posix.join(cwd, RULES_FILE), hookIn: cwd } };
            const home = HOMES[agent] && external_node_path_.posix.join(agent === 'openclaw' ? cwd : '.', HOMES[agent]);
            const file = loaded.slice(0, 1).find((path) => !path.includes('.claude/rules/') && /\.(?:md|txt)$/i.test(path)) ?? home;
            return { result, loaded, target: file ? { file } : undefined };
        });
    });
}
function editsFor(tree, pins) {
    const edit = (file, change) => {
        const entry = tree.read(file);
        if (entry.kind !== 'file' && entry.kind !== 'missing')
            return [];
        const before = entry.kind === 'file' ? Buffer.from(entry.bytes).toString() : undefined;
        const after = change(before ?? '');
        return after === before ? [] : [{ path: entry.kind === 'file' ? entry.path : file, before, after }];
    };
    return (0,groups/* groupBy */.$)(pins, ({ target }) => target?.file ?? '').flatMap((group) => {
        const { file = '', hookIn } = group[0].target ?? {};
        const block = edit(file, (saved) => withBlock(saved, group.map(({ result }) => result.instruction)));
        if (hookIn === undefined)
            return block;
        const settings = external_node_path_.posix.join(hookIn, SETTINGS_FILE);
        return [...block, ...edit(settings, (saved) => withHooks(saved, settings))];
    });
}

;// CONCATENATED MODULE: ./.build/js/pin/cautions.js









/** What the matrix cannot show of a change, because no invariant speaks of it. */
function cautionsOn(project, edits) {
    const before = runsOn(project, project.tree);
    const after = edits.length > 0 ? runsOn(project, withEdits(project.tree, edits)) : before;
    const pushedOut = before.flatMap(({ name, lines }, index) => {
        const gone = [...lines].filter((line) => /\p{L}/u.test(line) && !after[index]?.lines.has(line));
        return gone[0] === undefined
            ? []
            : `Under ${name}, this pushes ${(0,phrases/* count */.U9)(gone.length, 'other line')} past the cap, from ${(0,phrases/* quote */.hD)(gone[0])}.`;
    });
    // Another folder's suite may have pinned its rules in the same file.
    const hasPins = after.some(({ sources }) => sources.some(({ text }) => otherPins(text, []).length > 0));
    const suites = hasPins ? [...(0,run/* loadSuites */._k)(project), ...(0,run/* loadSuites */._k)({ ...project, folder: '.', named: [] }, true)] : [];
    const declared = suites.flatMap(({ invariants }) => invariants.map(({ instruction }) => instruction));
    const stale = after
        .flatMap(({ sources }) => sources)
        .flatMap(({ file, text }) => otherPins(text, declared).map((rule) => `${file} pins ${(0,phrases/* quote */.hD)(rule)}, which is no invariant. Remove it if it is out of date.`));
    const ignored = edits
        .filter(({ path }) => (0,git/* gitLine */.JG)(project.root, ['check-ignore', '--', path]))
        .map(({ path }) => `Git ignores ${path}, so no other checkout will have it.`);
    return [...new Set([...pushedOut, ...stale, ...ignored])];
}
/** Each built-in strategy's files, and the lines of them that the model gets at the start. */
function runsOn(project, tree) {
    return (0,run/* loadSuites */._k)({ ...project, tree }).flatMap((suite) => {
        const start = (0,prepare/* prepare */.i)(tree, suite);
        return suite.strategies
            .filter((entry) => !(0,registry/* strategyOf */.xS)(entry).runsUserCode)
            .map((entry) => {
            const { run } = start(entry);
            const lines = (0,opening/* openingText */.U)(run).flatMap((span) => (0,source/* textOf */.b6)(span).split('\n'));
            return { name: entry.name, sources: run.sources, lines: new Set(lines) };
        });
    });
}

// EXTERNAL MODULE: ./.build/js/reports/wording.js
var wording = __webpack_require__(1132);
// EXTERNAL MODULE: ./.build/js/repository/project.js
var repository_project = __webpack_require__(8672);
// EXTERNAL MODULE: ./.build/js/results/aids.js + 6 modules
var aids = __webpack_require__(8168);
// EXTERNAL MODULE: ./.build/js/cli/terminal.js
var terminal = __webpack_require__(6481);
;// CONCATENATED MODULE: ./.build/js/cli/pin.js













async function pin({ file, write }) {
    const project = (0,repository_project/* openProject */.U)('.', file);
    const suites = (0,run/* loadSuites */._k)(project);
    const plan = await (0,aids/* withAids */.A)(project, suites.map((suite) => ({ ...suite, strategies: [] })), terminal/* HOST */.jg, (aids) => planPins(project, aids));
    const say = (...lines) => (0,terminal/* print */.yy)(`${lines.map(phrases/* inert */.tJ).join('\n')}\n`);
    if (plan.pushedOut.length > 0) {
        const victims = plan.pushedOut.map(({ id, strategy, reason }) => `  ${id} under ${strategy}: ${reason}`);
        say('Nothing was changed, because pinning would push other rules out:', ...victims, 'Shorten the file first.');
        return 1;
    }
    if (plan.displaced.length > 0) {
        const victims = plan.displaced.map(({ strategy, file: path }) => `  ${strategy} would no longer read ${path}`);
        say('Nothing was changed, because a new instruction file would hide another:', ...victims, 'Give all agents one file first, with a link or an import.');
        return 1;
    }
    const cautions = cautionsOn(project, plan.edits).map((caution) => `warning: ${caution}`);
    if (write)
        for (const edit of plan.edits)
            apply(project.root, edit);
    else
        for (const edit of plan.edits)
            (0,terminal/* print */.yy)(`${diffOf(edit)}\n`);
    const ownCode = suites.flatMap(({ strategies }) => strategies.filter((entry) => (0,registry/* strategyOf */.xS)(entry).runsUserCode).map(({ name }) => name));
    say(...outcomeOf(plan, write), ...cautions, ...(ownCode.length > 0 ? [`Not covered: ${(0,phrases/* list */.p_)(ownCode)}. Wrap your own code in withPinnedRules.`] : []));
    return plan.losses.every(({ after }) => after.passed) ? 0 : 1;
}
const diffOf = ({ path, before, after }) => (0,create/* createTwoFilesPatch */.ss)(before === undefined ? '/dev/null' : `a/${path}`, `b/${path}`, before ?? '', after, undefined, undefined, { context: 3, headerOptions: create/* FILE_HEADERS_ONLY */.jr });
function apply(root, { path, after }) {
    try {
        (0,dist/* writeFileSync */.zp)((0,external_node_path_.join)(root, path), after);
    }
    catch (error) {
        throw new user_error/* UserError */.yo(`The file cannot be written (${error.code}).`, { file: path });
    }
}
function outcomeOf({ edits, losses, tokens }, isWritten) {
    if (losses.length === 0)
        return ['Nothing to pin: the built-in strategies lose no rule within the gate.'];
    const rows = losses.flatMap(({ before, after, hasHome }) => {
        const why = isChanged(before)
            ? 'a pin would hide that the rule was changed'
            : hasHome
                ? 'pinning does not help'
                : 'no Markdown or text file is loaded to pin it in';
        const row = `${before.id} under ${before.strategy}: lost at ${(0,wording/* sizeOfLoss */.uB)(before)} → `;
        return after.passed
            ? [`✓ ${row}${after.outcome}${before.waiver ? '; its waiver can go' : ''}`]
            : [`✗ ${row}${why}`, `    ${after.reason}`, `    Fix: ${after.fix}`];
    });
    if (edits.length === 0)
        return rows;
    const next = isWritten
        ? `Wrote ${(0,phrases/* list */.p_)(edits.map(({ path }) => path))}.`
        : 'Apply it with: compaction-guard pin --write';
    return [...rows, '', `Cost: about ${(0,phrases/* count */.U9)(tokens, 'token')} in each request.`, next];
}


/***/ }),

/***/ 1045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ withFiles)
/* harmony export */ });
/** A tree as it would be with these files written, so that a change can be tested before it is made. */
function withFiles(tree, files) {
    const entries = new Map(Array.from(files, ([path, text]) => [path, { kind: 'file', path, bytes: Buffer.from(text) }]));
    return {
        list: () => [...new Set([...tree.list(), ...files.keys()])].sort(),
        folder: (path) => tree.folder(path),
        read(path) {
            const entry = entries.get(path) ?? tree.read(path);
            return (entry.kind === 'file' && entries.get(entry.path)) || entry;
        },
    };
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
