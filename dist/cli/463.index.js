export const id = 463;
export const ids = [463];
export const modules = {

/***/ 2463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  audit: () => (/* binding */ audit_audit)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/js/audit/audit.js + 1 modules
var audit = __webpack_require__(1136);
// EXTERNAL MODULE: ./.build/js/repository/tree.js
var tree = __webpack_require__(2841);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/audit/log-file.js
var log_file = __webpack_require__(5081);
// EXTERNAL MODULE: ./.build/js/audit/reader.js
var reader = __webpack_require__(2069);
;// CONCATENATED MODULE: ./.build/js/audit/context-file.js





/** Where requests and responses of OpenAI, Anthropic and Gemini keep what the model reads. */
const KEYS = [
    'system',
    'instructions',
    'systemInstruction',
    'system_instruction',
    'messages',
    'input',
    'output',
    'contents',
];
const isMessage = (value) => 'role' in value;
/** Plain text, or chat messages in JSON: a list, one a line, or a whole request. */
function contextIn(log) {
    const bytes = (0,log_file/* wholeOf */.l2)(log);
    const text = (0,tree/* decode */.D4)(bytes, log.name);
    const json = (0,log_file/* parseRecord */.Hh)(bytes) ?? messageLines(log, text);
    if (!json)
        return { texts: [text], isOpaque: false };
    const isBare = Array.isArray(json) || isMessage(json);
    // Gemini's SDKs keep the system prompt under `config`.
    const fields = isBare ? {} : { ...json.config, ...json };
    const items = (isBare ? [json] : KEYS.flatMap((key) => fields[key] ?? [])).flat();
    const texts = (0,reader/* textsIn */.Ej)(items);
    const isOpaque = items.some((item) => item?.type === 'compaction' && 'encrypted_content' in item);
    const isEmptyList = items.length === 0 && (isBare || KEYS.some((key) => key in json));
    // Searching JSON as text would find a rule in any field, whether or not the model reads it.
    if (texts.length > 0 || isOpaque || isEmptyList)
        return { texts, isOpaque };
    throw new user_error/* UserError */.yo(`This JSON holds no messages. Give plain text, a list of messages, or an object with ${(0,phrases/* list */.p_)(KEYS.map(phrases/* quote */.hD), 'or')}.`, { file: log.name });
}
function messageLines(log, text) {
    const records = Array.from((0,log_file/* recordsOf */.M$)(log), ([record]) => record);
    return records.length > 0 && records.length === text.match(/^.*\S/gm)?.length ? records : undefined;
}

// EXTERNAL MODULE: ./node_modules/fdir/dist/index.mjs
var dist = __webpack_require__(5018);
// EXTERNAL MODULE: ./.build/js/repository/working-tree.js
var working_tree = __webpack_require__(9315);
// EXTERNAL MODULE: ./.build/js/audit/readers/registry.js + 4 modules
var registry = __webpack_require__(9484);
;// CONCATENATED MODULE: ./.build/js/audit/find-logs.js





/** Enough for the record that names the working folder. */
const PEEK_BYTES = 512 * 1024;
const MAX_FOLDER_NAME = 200;
const usualFolders = ({ home, claude, codex }) => [
    (0,external_node_path_.join)(claude ?? (0,external_node_path_.join)(home, '.claude'), 'projects'),
    (0,external_node_path_.join)(codex ?? (0,external_node_path_.join)(home, '.codex'), 'sessions'),
    (0,external_node_path_.join)(home, '.pi', 'agent', 'sessions'),
    (0,external_node_path_.join)(home, '.openclaw', 'agents'),
];
/** The logs of sessions that ran in `root` or below it. */
function findLogs(root, homes) {
    const [claudeProjects, ...others] = usualFolders(homes);
    const prefix = (0,external_node_path_.join)(claudeProjects, root.replace(/[^A-Za-z0-9]/g, '-').slice(0, MAX_FOLDER_NAME));
    const crawler = () => new dist/* fdir */.k().withFullPaths().filter((path) => path.endsWith('.jsonl'));
    const candidates = [
        ...crawler()
            .exclude((name, path) => name === 'subagents' || !path.startsWith(prefix))
            .crawl(claudeProjects)
            .sync(),
        ...others.flatMap((folder) => crawler().crawl(folder).sync()),
    ];
    return candidates.sort().filter((path) => (0,log_file/* withLogFile */.TI)(path, (log) => ranIn(root, log)));
}
/** Folder names do not tell: `/app` and `/app-old` start alike. */
function ranIn(root, log) {
    const size = Math.min(log.size, PEEK_BYTES);
    const opening = (0,registry/* openingOf */.E4)({
        ...log,
        size,
        read: (offset, length) => log.read(offset, Math.min(length, size - offset)),
    });
    const cwd = opening
        .map((record) => record.cwd ?? record.payload?.cwd)
        .find((one) => typeof one === 'string');
    return cwd !== undefined && (0,working_tree/* pathWithin */.RY)(root, cwd) !== undefined && (0,registry/* findReader */.Zc)(log, opening) !== undefined;
}

// EXTERNAL MODULE: ./.build/js/config/suite.js + 1 modules
var suite = __webpack_require__(6751);
// EXTERNAL MODULE: ./.build/js/reports/audit.js
var reports_audit = __webpack_require__(9323);
// EXTERNAL MODULE: ./.build/js/reports/registry.js + 11 modules
var reports_registry = __webpack_require__(6278);
// EXTERNAL MODULE: ./.build/js/repository/project.js
var repository_project = __webpack_require__(8672);
// EXTERNAL MODULE: ./.build/js/results/aids.js + 6 modules
var aids = __webpack_require__(8168);
// EXTERNAL MODULE: ./.build/js/results/run.js + 1 modules
var run = __webpack_require__(4927);
// EXTERNAL MODULE: ./.build/js/results/waivers.js
var results_waivers = __webpack_require__(940);
// EXTERNAL MODULE: ./.build/js/cli/progress.js
var cli_progress = __webpack_require__(6114);
// EXTERNAL MODULE: ./.build/js/cli/terminal.js
var terminal = __webpack_require__(6481);
;// CONCATENATED MODULE: ./.build/js/cli/audit.js


















async function audit_audit(paths, flags) {
    const { before, after, failOn } = flags;
    if (!before !== !after || (before && paths.length > 0))
        throw new user_error/* UserError */.yo('Give either logs, or both --before and --after.');
    const project = (0,repository_project/* openProject */.U)('.', flags.file);
    const suites = (0,run/* loadSuites */._k)(project, true);
    const invariants = invariantsOf(suites);
    const withoutStrategies = suites.map((suite) => ({ ...suite, strategies: [] }));
    const hookInput = flags.hook ? (0,external_node_fs_.readFileSync)(0) : undefined;
    const logs = await (0,aids/* withAids */.A)(project, withoutStrategies, terminal/* HOST */.jg, ({ embeddings }) => {
        const options = { invariants, findsRules: true, embeddings };
        if (hookInput)
            return [auditSummary(hookInput, options)];
        if (before && after)
            return [auditFiles(before, after, options)];
        const files = paths.length > 0 ? paths : logsOf(project.root);
        const progress = (0,cli_progress/* progressBar */.h)('Reading logs');
        return files.map((path, index) => (0,log_file/* withLogFile */.TI)(path, (log) => (0,audit/* auditLog */.sc)({ ...log, onProgress: (share) => progress((index + share) / files.length) }, options)));
    });
    if (flags.hook)
        return reportToHook(logs);
    const report = (0,audit/* concludeAudit */.LO)(logs, (severity) => failOn === 'warning' || failOn === severity);
    const inputs = [
        ...logs.map(({ file }) => file),
        before ?? [],
        ...suites.map(({ file }) => (0,external_node_path_.join)(project.root, file)),
    ].flat();
    (0,terminal/* deliver */.cK)(flags, inputs, (options) => (0,reports_registry.formatAudit)(report, flags.format, options));
    return report.passed ? 0 : 1;
}
/** Ids are unique only within a file. */
function invariantsOf(suites) {
    const seen = new Set();
    return suites.flatMap(({ file, invariants, waivers }) => invariants.map((invariant) => {
        const id = seen.has(invariant.id) ? `${file}#${invariant.id}` : invariant.id;
        seen.add(id);
        const isWaived = (0,results_waivers/* waiverFor */.Qd)({ id: invariant.id, strategy: suite/* LOGS */.Yy, stated: true }, waivers) !== undefined;
        return { ...invariant, id, isWaived };
    }));
}
function logsOf(root) {
    const homes = { home: (0,external_node_os_.homedir)(), claude: process.env.CLAUDE_CONFIG_DIR, codex: process.env.CODEX_HOME };
    const found = findLogs(root, homes);
    if (found.length > 0)
        return found;
    throw new user_error/* UserError */.yo(`Found no logs of this project in ${(0,phrases/* list */.p_)(usualFolders(homes), 'or')}. Name a log. For OpenCode, run \`opencode export\` first.`);
}
function auditFiles(before, after, options) {
    const { texts } = (0,log_file/* withLogFile */.TI)(before, contextIn);
    if (texts.join('').trim() === '')
        throw new user_error/* UserError */.yo('The file is empty.', { file: before });
    return (0,audit/* auditPair */.Wo)(after, texts, (0,log_file/* withLogFile */.TI)(after, contextIn), options);
}
/** Claude Code's PostCompact hook gets the summary before the log has it. */
function auditSummary(input, options) {
    const summary = (0,log_file/* parseRecord */.Hh)(input)?.compact_summary;
    if (typeof summary !== 'string')
        throw new user_error/* UserError */.yo("--hook reads Claude Code's PostCompact JSON, with `compact_summary`, from standard input.");
    const invariants = options.invariants.filter(({ given }) => given === 'chat' || given === 'tool');
    // The model's notes to itself are not part of the summary.
    const sent = summary.replace(/<analysis>[\s\S]*?<\/analysis>/, '');
    return (0,audit/* auditPair */.Wo)('summary', invariants.map(({ instruction }) => instruction), { texts: [sent], isOpaque: false }, { ...options, invariants, findsRules: false });
}
/** The hook cannot change anything, so it never fails. */
function reportToHook(logs) {
    const results = logs.flatMap(({ compactions }) => compactions.flatMap((one) => one.results));
    const lost = results.filter(({ outcome }) => outcome === 'lost');
    const lines = [
        `CompactionGuard: the summary kept ${results.length - lost.length} of ${(0,phrases/* count */.U9)(results.length, 'rule')}.`,
        ...lost.map((one) => `  ${one.id} in the summary: ${(0,reports_audit/* fateOf */._L)(one)}`),
    ];
    (0,terminal/* print */.yy)(`${lines.map(phrases/* inert */.tJ).join('\n')}\n`);
    return 0;
}


/***/ })

};
