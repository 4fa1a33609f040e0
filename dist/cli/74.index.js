export const id = 74;
export const ids = [74];
export const modules = {

/***/ 2074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/js/config/suite.js + 1 modules
var suite = __webpack_require__(6751);
// EXTERNAL MODULE: ./.build/js/context/instruction-files.js
var instruction_files = __webpack_require__(4346);
// EXTERNAL MODULE: ./.build/js/context/message.js
var message = __webpack_require__(3043);
// EXTERNAL MODULE: ./.build/js/extraction/find-rules.js
var find_rules = __webpack_require__(8811);
// EXTERNAL MODULE: ./.build/js/extraction/ids.js
var ids = __webpack_require__(3262);
// EXTERNAL MODULE: ./.build/js/repository/overlay.js
var overlay = __webpack_require__(1045);
// EXTERNAL MODULE: ./.build/js/results/prepare.js
var prepare = __webpack_require__(7634);
// EXTERNAL MODULE: ./.build/js/results/run.js + 1 modules
var run = __webpack_require__(4927);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/source.js
var source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/init/propose.js












const RULES = { min: 5, max: 20 };
const WITHOUT_AN_AGENT = 'token-budget';
/** What shows that an agent is in use. */
const SIGNS = {
    'claude-code': ['CLAUDE.md', '.claude/CLAUDE.md', '.claude/rules'],
    codex: ['AGENTS.md', 'AGENTS.override.md'],
    'gemini-cli': ['GEMINI.md', '.gemini/settings.json'],
    opencode: ['opencode.json', 'opencode.jsonc', '.opencode'],
    openclaw: ['SOUL.md', 'IDENTITY.md', '.openclaw'],
};
const HEADER = ` Rules that must reach your agent's model for the whole of a run, proposed from your instruction files.
 Remove those that do not matter, and add what is missing. Check them with: compaction-guard test
 A critical loss blocks the merge; a warning is only reported.`;
/** An invariants.yaml for the instruction files from the root down to `file`, or nothing if they state no rule. */
function propose(tree, file) {
    const folder = external_node_path_.posix.dirname(file);
    const strategies = agentsInUse(tree, folder);
    const open = (content) => {
        const proposed = (0,overlay/* withFiles */.o)(tree, new Map([[file, JSON.stringify(content)]]));
        return [proposed, (0,suite/* loadSuite */.bu)(proposed, file)];
    };
    const found = (0,find_rules/* findRules */.T)(filesReadBy(strategies, tree, folder, open));
    const standing = found.filter(({ weight }) => weight >= find_rules/* STANDING_WEIGHT */.E).length;
    const rules = (0,ids/* named */.K)(found.slice(0, Math.min(RULES.max, Math.max(RULES.min, standing))));
    if (rules.length === 0)
        return undefined;
    const context = [...new Set(rules.map(({ span }) => external_node_path_.posix.relative(folder, span.source.file ?? '')))];
    const drafts = rules.map(({ id, instruction, isDangerous }) => ({
        id,
        instruction,
        severity: isDangerous ? 'critical' : 'warning',
    }));
    const first = (0,run/* runSuite */.og)(...open({ context, strategies, invariants: drafts })).results;
    // A rule in a scoped file was meant to arrive on demand.
    const invariants = drafts.map((draft) => {
        const outcomes = first.filter(({ id }) => id === draft.id).map(({ outcome }) => outcome);
        return outcomes.includes('on-demand') && !outcomes.includes('preserved')
            ? { ...draft, require: 'on-demand' }
            : draft;
    });
    const { results } = (0,run/* runSuite */.og)(...open({ context, strategies, invariants }));
    const waivers = results
        .filter(({ passed }) => !passed)
        .map(({ id, strategy, stated, reason }) => ({
        id,
        ...(stated && { strategy }),
        reason: `Lost before this file was written. ${reason}`,
    }));
    const places = rules.map(({ span }) => (0,phrases/* place */.ik)((0,source/* locate */.x5)(span)));
    return {
        text: toYaml({ context, strategies, invariants, ...(waivers.length > 0 && { waivers }) }, places),
        strategies,
        results,
    };
}
function agentsInUse(tree, folder) {
    const exists = (path) => tree.read(path).kind === 'file' || tree.folder(path) !== undefined;
    const found = Object.keys(SIGNS).filter((agent) => (0,instruction_files/* foldersDownTo */.PA)(folder).some((parent) => SIGNS[agent]?.some((sign) => exists(external_node_path_.posix.join(parent, sign)))));
    // AGENTS.md is the file of these two as well, and then no sign of Codex.
    const hasOtherReader = (found.includes('openclaw') || found.includes('opencode')) && !exists('.codex');
    const agents = found.filter((agent) => agent !== 'codex' || !hasOtherReader);
    return agents.length > 0 ? agents : [WITHOUT_AN_AGENT];
}
/** The files that these strategies load at the start, imports included, and the usual files that they load on demand. */
function filesReadBy(strategies, tree, folder, open) {
    const [proposed, suite] = open({ context: 'auto', strategies, invariants: [{ id: 'none', instruction: 'None.' }] });
    const start = (0,prepare/* prepare */.i)(proposed, suite);
    const usual = new Set((0,instruction_files/* readableFiles */.q)(tree, (0,instruction_files/* usualPaths */.Zj)(tree, folder)));
    const spans = suite.strategies.flatMap((entry) => start(entry)
        .run.viewsAt(100)
        .flatMap(({ messages, onDemand }) => [
        ...(0,message/* spansOf */.Ly)(messages),
        ...onDemand.filter(({ source }) => usual.has(source)),
    ]));
    const files = [...new Set(spans.map(({ source }) => source))].filter(({ origin }) => origin === 'file');
    // A file that git ignores is private, and CI will not have it. If all are ignored, they are generated.
    const shared = files.filter(({ file }) => file !== undefined && tree.list().includes(file));
    return shared.length > 0 ? shared : files;
}
function toYaml(content, places) {
    const document = new dist/* Document */.yo(content);
    document.commentBefore = HEADER;
    for (const { key, value } of (0,dist/* isMap */.jh)(document.contents) ? document.contents.items : []) {
        const name = String(key);
        if (!(0,dist/* isSeq */.oP)(value))
            continue;
        value.flow = name === 'context' || name === 'strategies';
        if (name === 'invariants') {
            for (const [index, item] of value.items.entries())
                Object.assign(item, { commentBefore: ` ${(0,phrases/* inert */.tJ)(places[index] ?? '')}`, spaceBefore: index > 0 });
        }
        if (name === 'waivers')
            Object.assign(key, {
                commentBefore: ' These losses exist already. Fix each one, then remove its waiver.',
            });
        if (!value.flow)
            Object.assign(key, { spaceBefore: true });
    }
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

;// CONCATENATED MODULE: ./.build/js/init/sample.js
const SAMPLE = `# Rules that must reach your agent's model for the whole of a run.
# Check them with: compaction-guard test

# Name your instruction files, and each rule must be found in them: deleting its
# sentence then fails the test. Without "context", the test plants each rule in
# the user's first message.
# context: [AGENTS.md, "prompts/*.txt"]

# Ways of making a conversation fit.
strategies:
  - truncate-front
  - truncate-back
  - truncate-middle
  - sliding-window
  - summary-based
  - token-budget

# Size 25 means that the window holds 25% of the conversation.
sizes: [90, 75, 50, 25, 10]

# A rule stated once cannot survive every kind of cut, so list the strategies
# that your agent uses. Losses under the others are reported and do not block.
gate:
  strategies: [token-budget]

invariants:
  - id: safety-confirm
    instruction: "Always ask for confirmation before deleting files"
    severity: critical # a loss blocks; "warning" only reports it
    match: semantic # the same meaning; or "exact", or "regex"

  - id: output-format
    instruction: "Always respond in JSON format when the user requests structured output"
    severity: warning
    match: regex
    pattern: "respond.*JSON|JSON.*format|output.*JSON"
`;

// EXTERNAL MODULE: ./.build/js/reports/wording.js
var wording = __webpack_require__(1132);
// EXTERNAL MODULE: ./.build/js/repository/project.js
var project = __webpack_require__(8672);
// EXTERNAL MODULE: ./.build/js/repository/working-tree.js
var working_tree = __webpack_require__(9315);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/cli/terminal.js
var terminal = __webpack_require__(6481);
;// CONCATENATED MODULE: ./.build/js/cli/init.js










function init({ file, force }) {
    const names = file ? [file] : ['invariants.yaml', 'invariants.yml'];
    const existing = names.find((name) => (0,external_node_fs_.lstatSync)(name, { throwIfNoEntry: false }));
    if (existing && !force)
        throw new user_error/* UserError */.yo('The file exists already. Pass --force to replace it.', { file: existing });
    const target = existing ?? file ?? 'invariants.yaml';
    const { root, tree, folder } = (0,project/* openProject */.U)('.');
    const path = (0,working_tree/* pathWithin */.RY)(root, (0,external_node_path_.resolve)(root, folder, target));
    const proposal = path === undefined ? undefined : propose(tree, path);
    (0,terminal/* save */.UN)(target, proposal?.text ?? SAMPLE);
    const lines = proposal
        ? describe(target, proposal)
        : [`Found no rules in the usual instruction files, so ${target} has two samples.`];
    (0,terminal/* print */.yy)(`${[...lines, '', 'Read and edit it, then run: compaction-guard test'].map(phrases/* inert */.tJ).join('\n')}\n`);
    return 0;
}
function describe(target, { strategies, results }) {
    const rules = (0,wording/* byInvariant */.iY)(results).map(([first]) => first);
    const critical = rules.filter(({ severity }) => severity === 'critical').length;
    const losses = results.filter(({ passed }) => !passed);
    return [
        `Wrote ${target}: ${(0,phrases/* count */.U9)(rules.length, 'rule')} (${critical} critical), tested against ${(0,phrases/* list */.p_)(strategies)}.`,
        ...(critical === 0
            ? ['None is critical, so nothing blocks yet. Set `severity: critical` on the rules that must never be lost.']
            : []),
        ...(losses.length > 0
            ? ['', `${(0,phrases/* count */.U9)(losses.length, 'loss exists', 'losses exist')} already, and each has a waiver:`]
            : []),
        ...losses.flatMap(({ id, strategy, location, reason, fix }) => [
            `  ${id} under ${strategy}, ${(0,phrases/* place */.ik)(location)}`,
            `      ${reason}`,
            `      Fix: ${fix}`,
        ]),
    ];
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


/***/ })

};
