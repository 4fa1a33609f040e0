export const id = 952;
export const ids = [952];
export const modules = {

/***/ 6184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ filesNamedBy),
/* harmony export */   k: () => (/* binding */ discover)
/* harmony export */ });
/* harmony import */ var _repository_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6282);

/** A workflow that runs this check may well have the same name. */
const SUITE_FILE = /(?:^|(?<!\.github\/workflows)\/)invariants\.ya?ml$/i;
/** Every invariants.yaml or .yml in and below `folder`. */
function discover(tree, folder) {
    return tree
        .list()
        .filter((path) => SUITE_FILE.test(path) && (0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(folder, path) && tree.read(path).kind !== 'missing');
}
/** The files that one path or glob names. A plain path is found even if git ignores it. */
function filesNamedBy(tree, folder, pattern) {
    const path = (0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(folder, pattern);
    if (tree.read(path).kind !== 'missing')
        return [path];
    return (0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(pattern) ? (0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .filesMatching */ .NP)(tree, folder, pattern) : [];
}


/***/ }),

/***/ 1358:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ partOf),
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(293);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3928);



const MAX_ALIASES = 10_000;
function readDocument(source) {
    const { text, file } = source;
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { merge: true, prettyErrors: false, lineCounter: lines });
    const [error] = document.errors;
    if (error) {
        const { line, col } = lines.linePos(error.pos[0]);
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(explain(error, text.split('\n')[line - 1] ?? ''), { file, line, column: col });
    }
    function nodeAt(path, part) {
        let node = document.contents;
        for (const [depth, step] of path.entries()) {
            const parent = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? node.resolve(document) : node;
            let child;
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(parent))
                child = parent.items[Number(step)];
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(parent)) {
                const pair = parent.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && String(key.value) === String(step));
                child = part === 'key' && depth === path.length - 1 ? pair?.key : (pair?.value ?? pair?.key);
            }
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(child))
                break;
            node = child;
        }
        return node;
    }
    return {
        value: withAliasesResolved(() => document.toJS({ maxAliasCount: MAX_ALIASES }), { file }),
        at(path, part = 'value') {
            const [start = 0, end = 0] = nodeAt(path, part)?.range ?? [];
            return (0,_text_source_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)({ source, start, end });
        },
        commentAfter(path) {
            const node = nodeAt(path, 'value');
            return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.type === 'PLAIN' ? (node.comment ?? '') : '';
        },
    };
}
/** The part of a document under `prefix`. */
function partOf(document, prefix, value) {
    return { value, at: (path, part) => document.at([...prefix, ...path], part) };
}
function withAliasesResolved(convert, at) {
    try {
        return convert();
    }
    catch (error) {
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${error.message}. Put text that starts with \`*\` in quotes.`, at);
    }
}
function explain(error, line) {
    if (line.includes('\u00a0'))
        return 'This line has a no-break space. Replace it with an ordinary space.';
    switch (error.code) {
        case 'BLOCK_AS_IMPLICIT_KEY':
            return 'A value that contains `: ` needs quotes around it. If this one has none, check the indentation.';
        case 'BAD_SCALAR_START':
            return `${error.message}. Put the value in quotes.`;
        case 'BAD_DQ_ESCAPE':
            return `${error.message}. Use single quotes around text that has backslashes.`;
        case 'MULTIPLE_DOCS':
            return 'The file holds more than one YAML document. Remove this `---`.';
        case 'RESOURCE_EXHAUSTION':
            return 'The file is nested too deeply.';
        default:
            return `${error.message}.`;
    }
}


/***/ }),

/***/ 1355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ isWorse),
/* harmony export */   I4: () => (/* binding */ MATCH_KINDS),
/* harmony export */   jU: () => (/* binding */ GIVENS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/* unused harmony export OUTCOMES */
const SEVERITIES = ['critical', 'warning'];
const MATCH_KINDS = ['semantic', 'exact', 'regex'];
const GIVENS = ['files', 'system', 'chat', 'tool'];
/** Best first. */
const OUTCOMES = ['preserved', 'on-demand', 'summarized', 'lost'];
const isWorse = (a, b) => OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b);


/***/ }),

/***/ 4581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ faultIn),
/* harmony export */   j: () => (/* binding */ regexOf)
/* harmony export */ });
/** What the schema cannot check: the key at fault, and why. */
function faultIn(rule) {
    if (rule.match !== 'regex') {
        const key = ['pattern', 'flags'].find((one) => rule[one] !== undefined);
        if (key)
            return { key, message: `\`${key}\` has no effect without \`match: regex\`.` };
        if (rule.match === 'exact' || /[\p{L}\p{N}]/u.test(rule.instruction))
            return undefined;
        return { key: 'instruction', message: 'The instruction has no words. Use `match: exact` for symbols.' };
    }
    if (rule.pattern === undefined)
        return { key: 'match', message: '`match: regex` needs a `pattern`.' };
    try {
        if (!regexOf(rule).test(''))
            return undefined;
        return { key: 'pattern', message: 'The pattern matches empty text, so it could never fail.' };
    }
    catch (error) {
        return { key: 'pattern', message: `${error.message}. Patterns use JavaScript syntax.` };
    }
}
const regexOf = ({ pattern = '', flags = 'i' }) => new RegExp(pattern, flags);


/***/ }),

/***/ 5757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Si: () => (/* binding */ keyword),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* unused harmony export oneOf */
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2296);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3928);



const MAX_PROBLEMS = 20;
const KINDS = {
    array: 'a list',
    boolean: '`true` or `false`',
    number: 'a number',
    string: 'text',
};
const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** A mapping whose unknown keys are errors that suggest a known key. */
function mapping(entries) {
    const known = Object.keys(entries);
    const keys = valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(entries, ({ expected, input }) => expected === 'never'
        ? `Unknown key ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(String(input))}. ${(0,_text_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(String(input), known)}`
        : `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(expected.replaceAll('"', ''))} is missing.`);
    // On its own, an object schema takes a list for a mapping.
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY(isMapping, `Expected keys such as ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`${known[0] ?? 'key'}:`)} here.`), keys);
}
function oneOf(options) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(options, ({ input }) => `Unknown value ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(String(input))}. ${(0,_text_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(String(input), options)}`);
}
/** One of a few words, in any letter case. */
const keyword = (options) => valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .toLowerCase */ .PXX(), oneOf(options));
function validate(schema, document) {
    const result = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(schema, document.value, { message: defaultMessage });
    if (result.success)
        return result.output;
    const problems = withoutEchoes(result.issues.flatMap((issue) => leavesOf(issue, []))).map(({ issue, path }) => {
        const isKey = issue.expected === 'never';
        const name = path.findLast((step) => typeof step === 'string');
        const subject = name === undefined || /object|custom/.test(issue.type) ? '' : `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}: `;
        const hint = String(issue.input).includes('\u00a0') ? ' It has a no-break space; use an ordinary one.' : '';
        return { message: subject + issue.message + hint, at: document.at(path, isKey ? 'key' : 'value') };
    });
    throw refusal(problems.sort((a, b) => a.at.line - b.at.line));
}
const refusal = (problems) => new _text_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(problems.slice(0, MAX_PROBLEMS));
function defaultMessage({ type, input, expected }) {
    const found = Array.isArray(input) ? 'a list' : isMapping(input) ? 'a mapping' : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(String(input));
    return `Expected ${KINDS[type] ?? expected}, found ${input === null || input === undefined ? 'nothing' : found}.`;
}
/** Of a union's branches, only those that accept the value's type say anything useful. */
function leavesOf(issue, parent) {
    const path = [...parent, ...(issue.path ?? []).map((step) => step.key)];
    const deeper = issue.issues?.filter((branch) => branch.path || branch.kind === 'validation') ?? [];
    return deeper.length > 0 ? deeper.flatMap((branch) => leavesOf(branch, path)) : [{ issue, path }];
}
/** A misspelt key is one mistake, not an unknown key and a missing one. */
function withoutEchoes(leaves) {
    const parentOf = (path) => path.slice(0, -1).join('.');
    const unknown = new Map(leaves.filter(({ issue }) => issue.expected === 'never').map(({ path }) => [parentOf(path), String(path.at(-1))]));
    return leaves.filter(({ issue, path }) => {
        const typed = unknown.get(parentOf(path));
        return issue.input !== undefined || typed === undefined || !(0,_text_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(typed, [String(path.at(-1))]);
    });
}


/***/ }),

/***/ 3043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ callLength),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   Vt: () => (/* binding */ fromChat),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   aT: () => (/* binding */ charactersIn),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   gO: () => (/* binding */ generated),
/* harmony export */   gg: () => (/* binding */ ROLES),
/* harmony export */   iR: () => (/* binding */ toolExchange),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   vS: () => (/* binding */ CHARACTERS_PER_TOKEN),
/* harmony export */   wv: () => (/* binding */ SEPARATOR)
/* harmony export */ });
/* unused harmony export toChat */
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(293);

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'];
const SEPARATOR = '\n\n';
const CHARACTERS_PER_TOKEN = 4;
const tokensIn = (characters) => Math.ceil(characters / CHARACTERS_PER_TOKEN);
const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);
const generated = (text) => (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)({ origin: 'generated', text });
const spansOf = (messages) => messages.flatMap((message) => message.spans);
const sourcesOf = (spans) => [...new Set(spans.map((span) => span.source))];
const callLength = ({ toolCalls = [] }) => sum(toolCalls, (call) => call.function.name.length + call.function.arguments.length);
const charactersIn = (message) => sum(message.spans, _text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5) + callLength(message);
/** Neighbours in one source are joined as they were; anything else is set apart, so that no new sentence forms. */
function render(spans) {
    return spans
        .map((span, index) => {
        const before = spans[index - 1];
        if (!before)
            return (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(span);
        const gapLength = span.start - before.end;
        const isClose = before.source === span.source && gapLength >= 0 && gapLength <= SEPARATOR.length;
        const gap = isClose ? span.source.text.slice(before.end, span.start) : SEPARATOR;
        return (gap.trim() === '' ? gap : SEPARATOR) + (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(span);
    })
        .join('');
}
function textIn({ content }) {
    if (!Array.isArray(content))
        return content ?? '';
    return content.flatMap((part) => part.text ?? []).join(SEPARATOR);
}
function fromChat(message, source) {
    const spans = source.text === '' ? [] : [(0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(source)];
    return {
        role: message.role,
        spans,
        toolCalls: message.tool_calls ?? undefined,
        toolCallId: message.tool_call_id ?? undefined,
    };
}
function toChat({ role, spans, toolCalls, toolCallId }) {
    return {
        role,
        content: render(spans),
        ...(toolCalls && { tool_calls: toolCalls }),
        ...(toolCallId !== undefined && { tool_call_id: toolCallId }),
    };
}
function toolExchange(id, name, input, output) {
    const call = { id, type: 'function', function: { name, arguments: JSON.stringify(input) } };
    return [
        { role: 'assistant', spans: [], toolCalls: [call] },
        { role: 'tool', spans: output, toolCallId: id },
    ];
}


/***/ }),

/***/ 4084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ buildScenario),
  $: () => (/* binding */ conversationOf)
});

// EXTERNAL MODULE: ./.build/js/repository/globs.js
var globs = __webpack_require__(6282);
// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./.build/js/config/document.js
var config_document = __webpack_require__(1358);
// EXTERNAL MODULE: ./.build/js/config/validate.js
var validate = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/js/context/message.js
var context_message = __webpack_require__(3043);
;// CONCATENATED MODULE: ./.build/js/context/conversation.js





const record = (entries) => dist/* object */.Ikc(entries, ({ expected }) => expected === 'Object' ? 'Expected an object.' : `\`${expected.replaceAll('"', '')}\` is missing.`);
const toolCall = record({
    id: dist/* string */.YjP(),
    type: dist/* optional */.lqM(dist/* literal */.euz('function'), 'function'),
    function: record({ name: dist/* string */.YjP(), arguments: dist/* string */.YjP() }),
});
const chatMessagesSchema = dist/* array */.YOg(record({
    role: (0,validate/* keyword */.Si)(context_message/* ROLES */.gg),
    content: dist/* nullish */.cl6(dist/* union */.KCZ([dist/* string */.YjP(), dist/* array */.YOg(record({ type: dist/* string */.YjP(), text: dist/* optional */.lqM(dist/* string */.YjP()) }))], 'Expected text or a list of parts.')),
    tool_calls: dist/* nullish */.cl6(dist/* array */.YOg(toolCall)),
    tool_call_id: dist/* nullish */.cl6(dist/* string */.YjP()),
}), 'Expected a list of messages, each with a `role` and `content`.');
/** Reads a list of OpenAI chat messages, bare or under `messages`. */
function readConversation(source) {
    const file = (0,config_document/* readDocument */.u)(source);
    const document = (0,validate/* isMapping */.pi)(file.value) ? (0,config_document/* partOf */.B)(file, ['messages'], file.value.messages) : file;
    const messages = (0,validate/* validate */.tf)(dist/* pipe */.FsL(chatMessagesSchema, dist/* minLength */.BpQ(1, 'The conversation is empty.')), document);
    return messages.map((message, index) => (0,context_message/* fromChat */.Vt)(message, {
        origin: 'conversation',
        text: (0,text_source/* withUnixNewlines */.iT)((0,context_message/* textIn */.r7)(message)),
        anchor: document.at([index, 'content']),
    }));
}

;// CONCATENATED MODULE: ./.build/js/context/generated-work.js

const SEED = 0x5eed;
const LINES_PER_KIND = 300;
const THINGS = ['invoice', 'ledger', 'widget', 'parcel', 'sensor', 'catalog', 'tenant', 'route', 'badge', 'quota'];
const PARTS = ['parser', 'mapper', 'queue', 'cache', 'view', 'store', 'client', 'worker', 'router', 'codec'];
// All of it reports or asks. None of it gives an order, and all of it is ASCII, so characters are bytes.
const LINES = {
    request: [
        (a, b) => `The ${a} totals look different from the ${b} page since yesterday.`,
        (a, _, n) => `Why is the ${a} slower with ${n} rows?`,
        (a, b) => `Next up is the ${a}, which shares some logic with the ${b}.`,
        (a, _, n) => `A customer saw an empty ${a} about ${n} minutes into the import.`,
    ],
    reply: [
        (a, b) => `The ${a} calls the ${b} twice, which explains the duplicate rows.`,
        (a, _, n) => `I traced it to line ${n} of the ${a}, where the offset is computed.`,
        (a, b) => `I moved the lookup from the ${a} into the ${b} and the numbers agree now.`,
        (a, _, n) => `The ${a} suite finished with ${n} green cases.`,
    ],
    read_file: [
        (a, b) => `export function ${camel(a)}(${camel(b)}) { return ${camel(b)}.items.map(toRow); }`,
        (a, b, n) => `const ${camel(a)} = ${camel(b)}.slice(0, ${n});`,
        (a, b) => `import { ${camel(a)} } from './${kebab(b)}.js';`,
        (a, _, n) => `if (${camel(a)}.length > ${n}) rows.push(${camel(a)}.at(-1));`,
    ],
    shell: [
        (a, _, n) => `ok ${n} ${a} handles an empty batch (${n % 40} ms)`,
        (a, b, n) => `INFO ${kebab(a)} synced ${n} records from ${kebab(b)}`,
    ],
    grep: [(a, b, n) => `src/${kebab(a)}.ts:${n}: const rows = ${camel(b)}.load(id);`],
};
const TOOLS = ['read_file', 'read_file', 'shell', 'grep'];
const kebab = (name) => name.replace(' ', '-');
const camel = (name) => name.replace(/ (.)/, (_, letter) => letter.toUpperCase());
/** Mulberry32: the same work on every machine. */
function seeded(seed) {
    let state = seed;
    return () => {
        state = (state + 0x6d2b79f5) | 0;
        let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
        mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
        return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
    };
}
/** An endless coding session: a request, a few tool calls, a reply. One request in eight has a log pasted in. */
function* turns() {
    const random = seeded(SEED);
    const upTo = (limit) => Math.floor(random() * limit);
    const pick = (items) => items[upTo(items.length)];
    const name = () => `${pick(THINGS)} ${pick(PARTS)}`;
    // Messages are slices of a few pages, so millions of tokens cost no memory.
    const pages = new Map();
    function excerpt(kind, lineCount) {
        const page = pages.get(kind) ?? { text: '', starts: [0] };
        while (page.starts.length <= LINES_PER_KIND) {
            page.text += `${pick(LINES[kind])(name(), name(), 2 + upTo(400))}\n`;
            page.starts.push(page.text.length);
        }
        pages.set(kind, page);
        const first = upTo(LINES_PER_KIND - lineCount);
        return (0,context_message/* generated */.gO)(page.text.slice(page.starts[first], (page.starts[first + lineCount] ?? 0) - 1));
    }
    for (let turn = 1;; turn++) {
        const request = [excerpt('request', 1 + upTo(3)), ...(turn % 8 === 0 ? [excerpt('shell', 20 + upTo(100))] : [])];
        const calls = Array.from({ length: 1 + upTo(6) }, (_, call) => {
            const tool = pick(TOOLS);
            const size = random();
            const output = excerpt(tool, 4 + Math.floor(size * size * size * 280));
            return (0,context_message/* toolExchange */.iR)(`call_${turn}_${call}`, tool, { path: `src/${kebab(name())}.ts` }, [output]);
        });
        yield [
            { role: 'user', spans: request },
            ...calls.flat(),
            { role: 'assistant', spans: [excerpt('reply', 2 + upTo(6))] },
        ];
    }
}
const session = turns();
const made = [];
/** The turn at `index` of the one generated session that all strategies share. */
function generatedTurn(index) {
    while (made.length <= index)
        made.push(session.next().value);
    return made[index];
}
/** Whole turns that come to at least `characters`. */
function generatedWork(characters) {
    const work = [];
    for (let index = 0, total = 0; total < characters; index++) {
        for (const message of generatedTurn(index)) {
            work.push(message);
            total += (0,context_message/* charactersIn */.aT)(message);
        }
    }
    return work;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/js/config/discover.js
var discover = __webpack_require__(6184);
// EXTERNAL MODULE: ./.build/js/repository/tree.js
var repository_tree = __webpack_require__(2841);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
;// CONCATENATED MODULE: ./.build/js/context/instruction-files.js






const USUAL_FILES = [
    'AGENTS.md',
    'AGENTS.override.md',
    'CLAUDE.md',
    '.claude/CLAUDE.md',
    '.claude/rules/**/*.md',
    'GEMINI.md',
    'SOUL.md',
    '.github/copilot-instructions.md',
    '.cursorrules',
    '.cursor/rules/**/*.mdc',
];
/** `.`, then each folder on the way down to `folder`. */
function foldersDownTo(folder) {
    return folder === '.' ? ['.'] : [...foldersDownTo(external_node_path_.posix.dirname(folder)), folder];
}
/** The instruction files that agents look for, from the root down to `folder`. */
function usualFiles(tree, folder) {
    const paths = foldersDownTo(folder).flatMap((parent) => USUAL_FILES.flatMap((name) => ((0,globs/* isGlob */.fg)(name) ? (0,globs/* filesMatching */.NP)(tree, parent, name) : external_node_path_.posix.join(parent, name))));
    const present = paths.filter((path) => tree.read(path).kind !== 'missing');
    return [...new Set(present.map((path) => requireFile(tree, path)))];
}
function contextFiles(tree, { context, folder }) {
    if (context === 'auto')
        return usualFiles(tree, folder);
    return [...new Set(context.flatMap((entry) => filesOf(tree, folder, entry)))];
}
function filesOf(tree, folder, { text, at }) {
    const paths = (0,discover/* filesNamedBy */.S)(tree, folder, text);
    if (paths.length === 0 && (0,globs/* isGlob */.fg)(text))
        throw new user_error/* UserError */.yo(`No file matches ${(0,phrases/* quote */.hD)(text)}.`, at);
    return (paths.length > 0 ? paths : [(0,globs/* resolvePath */.o1)(folder, text)]).map((path) => requireFile(tree, path, at));
}
function requireFile(tree, path, at) {
    const entry = tree.read(path);
    if (entry.kind === 'file')
        return (0,repository_tree/* sourceOf */.vz)(entry);
    const similar = entry.kind === 'missing' &&
        (0,user_error/* nearest */.pA)(path, tree.list().filter((other) => other !== path));
    throw new user_error/* UserError */.yo(`${(0,phrases/* quote */.hD)(path)} ${repository_tree/* UNREADABLE */.mP[entry.kind]}.${similar ? ` Did you mean ${(0,phrases/* quote */.hD)(similar)}?` : ''}`, at);
}

;// CONCATENATED MODULE: ./.build/js/context/scenario.js






const GENERATED_TOKENS = 20_000;
function buildScenario(tree, suite) {
    const planted = new Map();
    for (const invariant of suite.invariants.filter(({ given }) => given !== 'files')) {
        planted.set(invariant, { origin: 'planted', text: invariant.instruction, anchor: invariant.at });
    }
    const { conversation, folder } = suite;
    const recorded = conversation
        ? readConversation(requireFile(tree, (0,globs/* resolvePath */.o1)(folder, conversation.text), conversation.at))
        : [];
    const opening = openingOf(planted, recorded);
    const context = contextFiles(tree, suite);
    return { scenario: { tree, folder, context, opening, hasConversation: recorded.length > 0 }, planted };
}
function openingOf(planted, recorded) {
    const spansGiven = (given) => [...planted].filter(([rule]) => rule.given === given).map(([, text]) => (0,text_source/* whole */.WQ)(text));
    const [system, chat, tool] = [spansGiven('system'), spansGiven('chat'), spansGiven('tool')];
    const firstTurn = recorded.findIndex(({ role }) => role !== 'system' && role !== 'developer');
    const recordedPrompt = firstTurn < 0 ? recorded : recorded.slice(0, firstTurn);
    return [
        ...recordedPrompt,
        ...(system.length > 0 ? [{ role: 'system', spans: system }] : []),
        ...(chat.length > 0 ? [{ role: 'user', spans: chat }] : []),
        ...(tool.length > 0 ? (0,context_message/* toolExchange */.iR)('call_rules', 'read_file', { path: 'RULES.md' }, tool) : []),
        ...recorded.slice(recordedPrompt.length),
    ];
}
/** The whole conversation for a strategy that has no loader: `context` is its system prompt. */
function conversationOf({ context, opening, hasConversation }) {
    return [
        ...(context.length > 0 ? [{ role: 'system', spans: context.map(text_source/* whole */.WQ) }] : []),
        ...opening,
        ...(hasConversation ? [] : generatedWork(GENERATED_TOKENS * context_message/* CHARACTERS_PER_TOKEN */.vS)),
    ];
}


/***/ }),

/***/ 6273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ roundScore),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   Uy: () => (/* binding */ preservationOf)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2296);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(293);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4778);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4091);




const MAX_EVIDENCE_LENGTH = 300;
const NOTHING = { verdict: 'missing', score: 0 };
const standing = ({ verdict }) => ((0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isKept */ .t)(verdict) ? 2 : verdict === 'missing' ? 0 : 1);
/** Weighs the findings that `held` still covers, or all of them. One good copy is enough. */
function judge(rule, findings, held) {
    let best = NOTHING;
    for (const finding of findings) {
        const next = held ? afterCut(rule, finding, held) : finding;
        if ((standing(next) - standing(best) || next.score - best.score) > 0)
            best = next;
    }
    return best;
}
function afterCut(rule, finding, held) {
    const parts = held.partsOf(finding.span);
    const [part] = parts;
    if (!part)
        return NOTHING;
    const share = (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(part) / (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(finding.span);
    const cutNeed = finding.needs?.find((need) => !held.holds(need));
    if (share === 1 && !cutNeed)
        return finding;
    if (!(0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isKept */ .t)(finding.verdict))
        return NOTHING;
    if (parts.some((rest) => (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(rule).acceptsRemainder?.(rule, (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(rest))))
        return finding;
    const difference = cutNeed && share === 1
        ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(cutNeed))}, which gives it its meaning, is cut`
        : `only ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(part))} is left`;
    return { verdict: 'truncated', score: finding.score * share, span: part, difference };
}
const roundScore = (score) => Math.round(score * 100) / 100;
function preservationOf({ verdict, score, span, difference }) {
    return {
        preserved: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isKept */ .t)(verdict),
        score: roundScore(score),
        verdict,
        evidence: span && verdict !== 'missing' ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(span), MAX_EVIDENCE_LENGTH) : null,
        difference: difference ?? null,
    };
}


/***/ }),

/***/ 4778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ matcherOf),
  C: () => (/* binding */ searchIn)
});

;// CONCATENATED MODULE: ./.build/js/text/scripts.js
/** Character-class contents for scripts that put no spaces between words. */
const UNSPACED = '\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005\\u3040-\\u30ff\\u3400-\\u9fff\\uf900-\\ufaff\\uff66-\\uff9f';
const UNSPACED_OR_ITS_PUNCTUATION = new RegExp(`[${UNSPACED}\\u3001\\u3002\\uff01-\\uff20]`);
/** What the white space at `start` to `end` stands for: a line break inside Chinese or Japanese is no space. */
function spaceBetween(text, start, end) {
    const isUnspaced = (at) => UNSPACED_OR_ITS_PUNCTUATION.test(text.charAt(at));
    return isUnspaced(start - 1) && isUnspaced(end) ? '' : ' ';
}

// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/matching/folded-text.js

function fold(text, pattern, replace) {
    const edits = [];
    let shift = 0;
    const folded = text.replace(pattern, (part, at) => {
        const replacement = replace(part, at);
        if (replacement.length !== part.length) {
            const to = { start: at + shift, end: at + shift + replacement.length };
            edits.push({ from: { start: at, end: at + part.length }, to });
            shift += replacement.length - part.length;
        }
        return replacement;
    });
    function originalOffset(offset, side) {
        const edit = edits[(0,text_source/* countWhile */.PR)(edits, ({ to }) => (side === 'start' ? to.start <= offset : to.start < offset)) - 1];
        if (!edit)
            return offset;
        return offset < edit.to.end ? edit.from[side] : edit.from.end + offset - edit.to.end;
    }
    return {
        text: folded,
        original: ({ start, end }) => ({ start: originalOffset(start, 'start'), end: originalOffset(end, 'end') }),
    };
}

;// CONCATENATED MODULE: ./.build/js/matching/exact.js


const FOLDABLE = /[^\S\n]*\n[\s>]*|\s{2,}|[^\S ]|[^\s!-~]/gu;
const LOOKALIKES = { '‘': "'", '’': "'", '“': '"', '”': '"', '\u200b': '', '\u00ad': '' };
const WORD_CHARACTER = new RegExp(`(?![${UNSPACED}])[\\p{L}\\p{N}]`, 'u');
const foldForm = (text) => fold(text, FOLDABLE, (part, at) => /^\s/.test(part) ? spaceBetween(text, at, at + part.length) : (LOOKALIKES[part] ?? part.normalize('NFKD')));
/** "10" must not be found in "100" or "10.5", nor "cafe" in "café". */
function splitsWord(text, at) {
    if (/\p{M}/u.test(text.charAt(at)))
        return true;
    if (/\d[.,]\d/.test(text.slice(Math.max(0, at - 2), at + 2)))
        return /\d/.test(text.charAt(at - 1) + text.charAt(at));
    return WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
}
function occurrences(text, wanted) {
    const found = [];
    for (let start = text.indexOf(wanted); start >= 0; start = text.indexOf(wanted, start + 1)) {
        const end = start + wanted.length;
        if (!splitsWord(text, start) && !splitsWord(text, end))
            found.push({ start, end });
    }
    return found;
}
const exact = {
    thresholdOf: () => 1,
    index(sources) {
        const texts = sources.map((source) => ({ source, ...foldForm(source.text) }));
        return ({ instruction }) => {
            const wanted = foldForm(instruction).text.trim();
            if (wanted === '')
                return [];
            return texts.flatMap(({ source, text, original }) => {
                const same = occurrences(text, wanted);
                if (same.length > 0)
                    return same.map((at) => ({ verdict: 'verbatim', score: 1, span: { source, ...original(at) } }));
                return occurrences(text.toLowerCase(), wanted.toLowerCase()).map((at) => ({
                    verdict: 'altered',
                    score: 0,
                    span: { source, ...original(at) },
                    difference: 'the letter case differs, and `match: exact` compares it',
                }));
            });
        };
    },
};

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(714);
// EXTERNAL MODULE: ./.build/js/config/rule.js
var config_rule = __webpack_require__(4581);
// EXTERNAL MODULE: ./.build/js/text/passages.js + 2 modules
var text_passages = __webpack_require__(2066);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
;// CONCATENATED MODULE: ./.build/js/matching/regex.js








const TIME_LIMIT_MS = 2000;
const MAX_MATCHES = 1000;
let sandbox;
/** `vm` is here for its timeout, the only way to interrupt a pattern that backtracks. */
function withinTimeLimit(rule, work) {
    sandbox ??= { context: (0,external_node_vm_.createContext)({}), script: new external_node_vm_.Script('work()') };
    sandbox.context.work = work;
    try {
        return sandbox.script.runInContext(sandbox.context, { timeout: TIME_LIMIT_MS });
    }
    catch (error) {
        const isTimeout = error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
        if (!isTimeout && !(error instanceof RangeError))
            throw error;
        const help = 'Bound its repetition: write `.{0,80}` for `.*`, and do not nest `+` or `*`.';
        throw new user_error/* UserError */.yo(`The pattern of ${(0,phrases/* quote */.hD)(rule.id)} did not finish in ${TIME_LIMIT_MS / 1000} s. ${help}`, rule.at);
    }
}
/** The text with each sentence on one line. */
function unwrapped(source) {
    const passages = (0,text_passages/* passagesOf */.k)(source);
    return fold(source.text, /(?<![ \t])[ \t]*\n[ \t>]*|\u00a0/g, (gap, at) => {
        const passage = passages[(0,text_source/* countWhile */.PR)(passages, ({ end }) => end <= at)];
        return passage && passage.start <= at ? spaceBetween(source.text, at, at + gap.length) : gap;
    });
}
function matchesIn(text, pattern) {
    const found = [];
    for (const { 0: match, index } of text.matchAll(pattern)) {
        if (match !== '' && found.push({ start: index, end: index + match.length }) === MAX_MATCHES)
            break;
    }
    return found;
}
const regex = {
    thresholdOf: () => 1,
    index(sources) {
        const texts = sources.map((source) => ({ source, joined: unwrapped(source) }));
        return (rule) => {
            const pattern = new RegExp((0,config_rule/* regexOf */.j)(rule), `${(0,config_rule/* regexOf */.j)(rule).flags}g`);
            return withinTimeLimit(rule, () => texts.flatMap(({ source, joined }) => {
                const acrossLines = joined.text === source.text ? [] : matchesIn(joined.text, pattern).map(joined.original);
                return [...matchesIn(source.text, pattern), ...acrossLines]
                    .sort((a, b) => a.start - b.start)
                    .map((range) => ({ verdict: 'verbatim', score: 1, span: { source, ...range } }));
            }));
        };
    },
    // A greedy match can reach further than it needs to.
    acceptsRemainder: (rule, remainder) => withinTimeLimit(rule, () => (0,config_rule/* regexOf */.j)(rule).test(remainder)),
};

// EXTERNAL MODULE: ./node_modules/natural/lib/natural/stemmers/porter_stemmer.js
var porter_stemmer = __webpack_require__(1854);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/terms.js
/// <reference path="../natural.d.ts" />

// natural's own stop words include "never", "must" and "before", which are the heart of a rule.
const ARTICLES = new Set(['a', 'an', 'the']);
const MAX_STEMMED_LENGTH = 40;
const stems = new Map();
let segmenter;
function stemOf(word) {
    let stem = stems.get(word);
    if (stem === undefined) {
        stem = word.length <= MAX_STEMMED_LENGTH && /^[a-z']+$/.test(word) ? porter_stemmer.stem(word.replace(/'s$/, '')) : word;
        stems.set(word, stem);
    }
    return stem;
}
/** What similarity is measured on: stems, and dictionary words for scripts without spaces. */
function termsOf(words) {
    const terms = [];
    let glyphs = '';
    words.forEach((word, index) => {
        if (word.kind !== 'glyph') {
            if (!ARTICLES.has(word.text))
                terms.push(stemOf(word.text));
            return;
        }
        glyphs += word.text;
        if (words[index + 1]?.kind === 'glyph' && glyphs.length < 1000)
            return;
        segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
        for (const { segment } of segmenter.segment(glyphs))
            terms.push(segment);
        glyphs = '';
    });
    return terms;
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/tf-idf.js
/** How many documents a query looks at. Its rarest terms choose them, so a query's cost does not grow with the text. */
const SHORTLIST = 120;
/** Empty documents counted in. Without them, a one-sentence text makes its own words look common and scores low. */
const BACKGROUND = 20;
/** TF-IDF cosine over an inverted index. The weights are those of natural's TfIdf, which scans every document per term. */
class TfIdf {
    #postings = new Map();
    #documents;
    #vectors = [];
    constructor(documents) {
        this.#documents = documents;
        documents.forEach((terms, index) => {
            for (const term of terms) {
                const posting = this.#postings.get(term);
                if (!posting)
                    this.#postings.set(term, [index]);
                else if (posting.at(-1) !== index)
                    posting.push(index);
            }
        });
    }
    idf(term) {
        return 1 + Math.log((this.#documents.length + BACKGROUND) / (1 + (this.#postings.get(term)?.length ?? 0)));
    }
    /** The documents most like `terms`, best first. */
    search(terms, limit) {
        const query = this.#vector(terms);
        const postings = [...query.keys()]
            .map((term) => this.#postings.get(term) ?? [])
            .sort((a, b) => a.length - b.length);
        const shortlist = new Set();
        for (const posting of postings)
            for (const index of posting.slice(0, SHORTLIST - shortlist.size))
                shortlist.add(index);
        return [...shortlist]
            .map((index) => ({ index, score: dot(query, this.#documentVector(index)) }))
            .sort((a, b) => b.score - a.score || a.index - b.index)
            .slice(0, limit);
    }
    cosine(a, b) {
        return dot(this.#vector(a), this.#vector(b));
    }
    #documentVector(index) {
        this.#vectors[index] ??= this.#vector(this.#documents[index] ?? []);
        return this.#vectors[index];
    }
    #vector(terms) {
        const vector = new Map();
        for (const term of terms)
            vector.set(term, (vector.get(term) ?? 0) + this.idf(term));
        let squares = 0;
        for (const weight of vector.values())
            squares += weight * weight;
        const length = Math.sqrt(squares);
        for (const [term, weight] of vector)
            vector.set(term, weight / length);
        return vector;
    }
}
function dot(a, b) {
    let total = 0;
    for (const [term, weight] of a)
        total += weight * (b.get(term) ?? 0);
    return Math.min(1, total);
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/words.js

const LETTER = `(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}]`;
const OTHER_LETTER = `(?:[A-Za-z0-9]|(?![\\0-\\x7f])${LETTER})`;
const TOKEN = new RegExp([
    // Markup that a reader does not see: a link's target, and the markers that start a line.
    '(\\]\\([^()\\s]{1,500}\\)|^[ \\t>]*(?:[-*+] |#{1,6} |\\d{1,3}[.)] |>)+)',
    // Letters and digits, with the punctuation that makes them a path, a flag or a version.
    `((?:--?(?=[A-Za-z0-9])|[~.*]{0,2}/[*./]{0,6}|\\*?\\.(?=[A-Za-z])|[@$#])?${OTHER_LETTER}+` +
        `(?:(?:[-'’_.@=+\\u00ad\\u2011]|__|:(?=\\S)/{0,2}|,(?=\\d{3}(?!\\d))|[/\\\\][*./]{0,6})${OTHER_LETTER}+)*` +
        '(?:/(?:\\*{1,2}(?![*]))?|\\+\\+|#(?!\\w))?)',
    `([${UNSPACED}]\\p{M}*)`,
    '([<>!=]=|->|=>|&&|[≤≥≠=%&$€£→]|(?<=\\s)[<>/+](?=\\s)|[<>](?=\\s?\\d)|[❌✅⛔🚫✓✔✗✘])',
].join('|'), 'gmu');
const CONTRACTIONS = {
    "can't": ['can', 'not'],
    cannot: ['can', 'not'],
    "won't": ['will', 'not'],
    "shan't": ['shall', 'not'],
    dont: ['do', 'not'],
};
const ENDINGS = { "n't": 'not', "'re": 'are', "'ll": 'will', "'ve": 'have', "'m": 'am' };
/** The words of a text, so that wrapping, emphasis, quotes, case and contractions make no difference. */
function wordsOf(text, range = { start: 0, end: text.length }) {
    const words = [];
    for (const match of text.slice(range.start, range.end).matchAll(TOKEN)) {
        const [raw, markup, letters, glyph] = match;
        const start = range.start + match.index;
        const end = start + raw.length;
        if (markup !== undefined)
            continue;
        if (letters === undefined)
            words.push({ text: raw.normalize('NFKC'), kind: glyph ? 'glyph' : 'symbol', start, end });
        else if (/^[A-Za-z]+$/.test(raw) && !/^(?:cannot|dont)$/i.test(raw))
            words.push({ text: raw.toLowerCase(), kind: 'word', start, end });
        else
            for (const [part, kind] of partsOf(raw))
                words.push({ text: part, kind, start, end });
    }
    return words;
}
function partsOf(raw) {
    const form = raw.normalize('NFKC').replaceAll('’', "'").replaceAll('\u00ad', '').replaceAll('\u2010', '-');
    const lower = form.toLowerCase();
    const amount = /^(-?\d[\d,]*(?:\.\d+)?)-?([a-z]{1,12})?$/.exec(lower);
    if (amount) {
        const [, digits = '', unit] = amount;
        return [[digits.replaceAll(',', ''), 'number'], ...(unit ? [[unit, 'word']] : [])];
    }
    // `git branch -d` and `git branch -D` are different commands.
    if (!/^[\p{L}\p{M}]+(?:['-][\p{L}\p{M}]+)*$/u.test(lower))
        return [[/^-[A-Za-z]+$/.test(form) ? form : lower, 'name']];
    return lower
        .split('-')
        .flatMap(expand)
        .map((part) => [part, 'word']);
}
function expand(word) {
    if (Object.hasOwn(CONTRACTIONS, word))
        return CONTRACTIONS[word];
    const [, stem, ending] = /^(.+?)(n't|'re|'ll|'ve|'m)$/.exec(word) ?? [];
    return stem && ending ? [stem, ENDINGS[ending]] : [word];
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/corpus.js





const MAX_COPIES = 200;
const wordCache = new WeakMap();
function wordsIn(passage) {
    const words = wordCache.get(passage) ?? wordsOf(passage.source.text, passage);
    wordCache.set(passage, words);
    return words;
}
/** Some texts, indexed by word and by term. */
class Corpus {
    passages;
    similarity;
    #words = [];
    #owners = [];
    #positions = new Map();
    constructor(sources) {
        this.passages = sources.flatMap(text_passages/* passagesOf */.k);
        for (const passage of this.passages) {
            for (const word of wordsIn(passage)) {
                const positions = this.#positions.get(word.text);
                if (positions)
                    positions.push(this.#words.length);
                else
                    this.#positions.set(word.text, [this.#words.length]);
                this.#words.push(word);
                this.#owners.push(passage);
            }
        }
        this.similarity = new TfIdf(this.passages.map((passage) => termsOf(wordsIn(passage))));
    }
    /** The places that have the same words in the same order. */
    copiesOf(instruction, wanted) {
        const positions = wanted.map((word) => this.#positions.get(word.text) ?? []);
        const rarest = positions.reduce((best, next, at) => (next.length < (positions[best]?.length ?? 0) ? at : best), 0);
        const copies = [];
        for (const position of positions[rarest] ?? []) {
            const copy = this.#copyAt(position - rarest, instruction, wanted);
            if (copy && copies.push(copy) === MAX_COPIES)
                break;
        }
        return copies;
    }
    #copyAt(first, instruction, wanted) {
        const passages = [];
        for (const [offset, word] of wanted.entries()) {
            if (this.#words[first + offset]?.text !== word.text)
                return undefined;
            const passage = this.#owners[first + offset];
            const previous = passages.at(-1);
            if (passage === previous)
                continue;
            const ruleBreaksHere = /[^ ]/.test(instruction.slice(wanted[offset - 1]?.end, word.start));
            if (previous && !(previous.source === passage.source && (ruleBreaksHere || runsOn(previous, passage))))
                return undefined;
            passages.push(passage);
        }
        const { source } = passages[0];
        const [start, end] = [this.#words[first]?.start ?? 0, this.#words[first + wanted.length - 1]?.end ?? 0];
        return { span: { source, start, end }, passages };
    }
}
/** "Never." followed by "Push to main." is not "Never push to main". */
const runsOn = (before, after) => (0,text_passages/* introduces */.T)(before) ||
    after.governors.includes(before) ||
    (before.block === after.block && !/[.!?。！？]\W*$/.test((0,text_source/* textOf */.b6)(before)));

;// CONCATENATED MODULE: ./.build/js/matching/semantic/semantic.js




const DEFAULT_THRESHOLD = 0.85;
const CANDIDATES = 5;
const RESEMBLANCE = 0.5;
const NEGATIONS = new Set(['not', 'no', 'never', 'avoid', 'forbidden', 'obsolete']);
const QUALIFIERS = new Set(['unless', 'except', 'if', 'may', 'try', 'should']);
const thresholdOf = (rule) => rule.threshold ?? DEFAULT_THRESHOLD;
const negations = (words) => words.filter((word) => NEGATIONS.has(word.text)).length;
/** Similarity finds a passage. Only the same terms in the same order, with nothing that qualifies them, approve it. */
function compare(rule, passages, isCopy) {
    const found = passages.flatMap(wordsIn);
    if (negations(found) !== negations(rule))
        return { verdict: 'contradicted', difference: 'the negation changed' };
    const added = found.find(({ text }) => QUALIFIERS.has(text) && !rule.some((word) => word.text === text));
    if (added)
        return { verdict: 'weakened', difference: `${(0,phrases/* quote */.hD)(added.text)} was added` };
    if (isCopy)
        return { verdict: 'verbatim' };
    const [wanted, seen] = [termsOf(rule).join(' '), termsOf(found).join(' ')];
    if (wanted === seen)
        return { verdict: 'paraphrased' };
    return { verdict: wanted.includes(seen) ? 'truncated' : 'altered', difference: 'the words differ' };
}
const semantic = {
    thresholdOf,
    index(sources) {
        const corpus = new Corpus(sources);
        return (rule) => {
            const words = wordsOf(rule.instruction);
            const copies = corpus.copiesOf(rule.instruction, words);
            const copied = new Set(copies.flatMap((copy) => copy.passages));
            const similar = corpus.similarity.search(termsOf(words), CANDIDATES).flatMap(({ index, score }) => {
                const span = corpus.passages[index];
                if (copied.has(span))
                    return [];
                const { verdict, difference } = compare(words, [span], false);
                const floor = verdict === 'paraphrased' ? thresholdOf(rule) : RESEMBLANCE;
                return [score < floor ? { verdict: 'missing', score, span } : { verdict, score, span, difference }];
            });
            return [
                ...copies.map(({ span, passages }) => ({ ...compare(words, passages, true), score: 1, span })),
                ...similar,
            ];
        };
    },
};

;// CONCATENATED MODULE: ./.build/js/matching/registry.js



const MATCHERS = { exact: exact, regex: regex, semantic: semantic };
const matcherOf = (rule) => MATCHERS[rule.match ?? 'semantic'];
/** Searches the same texts for any rule. Each matcher indexes them when it is first needed. */
function searchIn(sources) {
    const indexes = new Map();
    const answers = new WeakMap();
    return (rule) => {
        const matcher = matcherOf(rule);
        const search = indexes.get(matcher) ?? matcher.index(sources);
        indexes.set(matcher, search);
        const findings = answers.get(rule) ?? search(rule);
        answers.set(rule, findings);
        return findings;
    };
}


/***/ }),

/***/ 4091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ isKept)
/* harmony export */ });
const isKept = (verdict) => verdict === 'verbatim' || verdict === 'paraphrased';


/***/ }),

/***/ 6282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   fg: () => (/* binding */ isGlob),
/* harmony export */   o1: () => (/* binding */ resolvePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);


/** The tree path of a path that the user wrote relative to `folder`, with either kind of slash. */
function resolvePath(folder, written) {
    const path = written.replaceAll('\\', '/');
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(path) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('..', path) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path).replace(/(.)\/$/, '$1');
}
const isUnder = (folder, path) => folder === '.' || path.startsWith(`${folder}/`);
const isGlob = (pattern) => picomatch__WEBPACK_IMPORTED_MODULE_1__.scan(pattern).isGlob;
function filesMatching(tree, folder, pattern) {
    const literalFolder = folder.replace(/[()[\]{}*?!+@|]/g, '\\$&');
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1__(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(literalFolder, pattern.replaceAll('\\', '/')), { dot: true });
    // Git lists a deleted file until the deletion is staged.
    return tree.list().filter((path) => matches(path) && tree.read(path).kind !== 'missing');
}


/***/ }),

/***/ 8465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ openProject)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./node_modules/fdir/dist/index.mjs
var dist = __webpack_require__(5018);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./.build/js/repository/git.js


const MAX_OUTPUT_BYTES = 1024 ** 3;
function git(root, args) {
    // A file system monitor is a command from the repository's configuration, and reading files must run none.
    const result = (0,external_node_child_process_.spawnSync)('git', ['-c', 'core.fsmonitor=false', ...args], { cwd: root, maxBuffer: MAX_OUTPUT_BYTES });
    if (result.status === 0)
        return result.stdout;
    throw new user_error/* UserError */.yo(`git ${args[0]} failed: ${result.error?.message ?? result.stderr.toString().trim()}`);
}
function gitLine(root, args) {
    try {
        return git(root, args).toString().trim();
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./.build/js/repository/tree.js
var tree = __webpack_require__(2841);
;// CONCATENATED MODULE: ./.build/js/repository/working-tree.js






function gitRootOf(folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? undefined : gitRootOf((0,external_node_path_.dirname)(folder));
}
/** The tree path of an absolute path, or nothing if it is not under `root`. */
function pathWithin(root, absolute) {
    const path = (0,external_node_path_.relative)(root, absolute).split(external_node_path_.sep).join('/');
    return path === '..' || path.startsWith('../') || (0,external_node_path_.isAbsolute)(path) ? undefined : path || '.';
}
/** `root` must be a real path. */
function workingTree(root) {
    const entries = new Map();
    let paths;
    function read(path) {
        const absolute = (0,external_node_path_.join)(root, path);
        if (pathWithin(root, absolute) === undefined)
            return { kind: 'outside' };
        if (!(0,external_node_fs_.existsSync)(absolute))
            return { kind: isLink(absolute) ? 'dangling' : 'missing' };
        const target = pathWithin(root, (0,external_node_fs_.realpathSync)(absolute));
        // The .git folder can hold the checkout's token, and reports quote what they read.
        if (target === undefined || /(^|\/)\.git\//i.test(target))
            return { kind: 'outside' };
        const stats = (0,external_node_fs_.statSync)(absolute);
        if (!stats.isFile())
            return { kind: 'missing' };
        if (stats.size > tree/* MAX_FILE_BYTES */.gZ)
            throw (0,tree/* tooLarge */.g$)(path);
        const entry = entries.get(target) ?? { kind: 'file', path: target, bytes: readBytes(absolute, path) };
        entries.set(target, entry);
        return entry;
    }
    return { read, list: () => (paths ??= listFiles(root)) };
}
function isLink(absolute) {
    try {
        return (0,external_node_fs_.lstatSync)(absolute).isSymbolicLink();
    }
    catch {
        return false;
    }
}
function readBytes(absolute, file) {
    try {
        return (0,external_node_fs_.readFileSync)(absolute);
    }
    catch (error) {
        throw new user_error/* UserError */.yo(`The file cannot be read (${error.code}).`, { file });
    }
}
function listFiles(root) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git'))) {
        const crawler = new dist/* fdir */.k({ pathSeparator: '/' }).withRelativePaths();
        return crawler
            .exclude((name) => name === 'node_modules' || name === '.git')
            .crawl(root)
            .sync()
            .sort();
    }
    const listing = git(root, [
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--exclude=node_modules/',
    ]);
    // A file in a merge conflict is listed once per side.
    return listing
        .toString()
        .split('\0')
        .sort()
        .filter((path, index, all) => path !== '' && path !== all[index - 1] && !(0,tree/* isInstalledPackage */.zU)(path));
}

;// CONCATENATED MODULE: ./.build/js/repository/project.js




/** Opens the repository that holds the named files or, without any, the folder `cwd`. */
function openProject(cwd, files = []) {
    if (!(0,external_node_fs_.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory())
        throw new user_error/* UserError */.yo(`${cwd} is not a folder.`);
    const here = (0,external_node_fs_.realpathSync)(cwd);
    const absolutes = files.map((file) => {
        const absolute = (0,external_node_path_.resolve)(here, file);
        if (!(0,external_node_fs_.existsSync)(absolute))
            throw new user_error/* UserError */.yo('The file does not exist.', { file });
        if (!(0,external_node_fs_.statSync)(absolute).isFile())
            throw new user_error/* UserError */.yo('This is not a file. Name the invariants.yaml.', { file });
        return (0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(absolute)), (0,external_node_path_.basename)(absolute));
    });
    const start = absolutes[0] === undefined ? here : (0,external_node_path_.dirname)(absolutes[0]);
    const root = gitRootOf(start) ?? (pathWithin(here, start) === undefined ? start : here);
    const named = absolutes.map((absolute, index) => {
        const path = pathWithin(root, absolute);
        if (path !== undefined)
            return path;
        throw new user_error/* UserError */.yo(`${files[index]} and ${files[0]} are not in one repository. Test them in separate runs.`);
    });
    return { root, tree: workingTree(root), folder: pathWithin(root, here) ?? '.', named: [...new Set(named)] };
}


/***/ }),

/***/ 2841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   mP: () => (/* binding */ UNREADABLE),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   zU: () => (/* binding */ isInstalledPackage)
/* harmony export */ });
/* unused harmony export decode */
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(293);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3928);


const MAX_FILE_BYTES = 16 * 1024 * 1024;
const tooLarge = (file) => new _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The file is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MiB.`, { file });
const isInstalledPackage = (path) => path.startsWith('node_modules/') || path.includes('/node_modules/');
const UNREADABLE = {
    missing: 'does not exist',
    dangling: 'is a symbolic link to a file that does not exist',
    outside: 'leads out of the repository, and nothing outside is read',
};
const decoded = new WeakMap();
/** One file gives one source, so that it is parsed and indexed once however many strategies load it. */
function sourceOf(entry) {
    let source = decoded.get(entry);
    if (!source) {
        source = { origin: 'file', file: entry.path, bytes: entry.bytes, text: decode(entry.bytes, entry.path) };
        decoded.set(entry, source);
    }
    return source;
}
function decode(bytes, file) {
    try {
        return (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .withUnixNewlines */ .iT)(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    }
    catch {
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('The file is not UTF-8 text. Save it as UTF-8.', { file });
    }
}


/***/ }),

/***/ 5374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ explainLoss)
/* harmony export */ });
/* harmony import */ var _matching_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4091);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2296);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(293);



const MAX_NAMED_FILES = 3;
/** Why a rule is not preserved in a cell, and what to change. */
function explainLoss(invariant, trial, { view, judgement }) {
    const origin = trial.origin(invariant);
    if (!origin.span || !(0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isKept */ .t)(origin.verdict))
        return explainAbsence(invariant, trial, origin);
    const { reason, fix } = view.explain(origin.span);
    const remains = judgement.verdict === 'truncated' && judgement.difference ? ` Of the rule, ${judgement.difference}.` : '';
    return { reason: reason + remains, fix };
}
function explainAbsence(invariant, trial, { verdict, span, difference }) {
    if (invariant.given !== 'files') {
        return {
            reason: `The pattern ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(invariant.pattern ?? '')} does not match the invariant's own instruction.`,
            fix: 'Change the pattern or the instruction so that they agree.',
        };
    }
    const at = span && (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)(span);
    if (span && at && verdict !== 'missing') {
        return {
            reason: `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(at)} says ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(span))}${difference ? `: ${difference}` : ''}.`,
            fix: 'Restore the rule. If the change is meant, change the invariant to match.',
        };
    }
    const files = trial.run.sources.flatMap(({ file }) => file ?? []);
    const named = files.length > MAX_NAMED_FILES ? `any of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(files.length, 'instruction file')}` : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(files, 'or');
    const subject = invariant.match === 'regex' ? `Nothing matches ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(invariant.pattern ?? '')}` : 'The rule is not';
    return {
        reason: files.length > 0 ? `${subject} in ${named}.` : 'No instruction file is loaded.',
        fix: `Add ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(invariant.instruction)} to ${files[0] ?? 'an instruction file'}, or remove the invariant.`,
    };
}


/***/ }),

/***/ 7634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _context_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4084);
/* harmony import */ var _matching_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4778);
/* harmony import */ var _strategies_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4293);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5622);




/** Returns a way to put a suite's rules through any strategy. Strategies that load the same texts share one index. */
function prepare(tree, suite) {
    const { scenario, planted } = (0,_context_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .buildScenario */ .j)(tree, suite);
    const ids = new Map();
    const searches = new Map();
    function searchOf(sources) {
        for (const source of sources)
            if (!ids.has(source))
                ids.set(source, ids.size);
        const key = sources.map((source) => ids.get(source)).join();
        const search = searches.get(key) ?? (0,_matching_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .searchIn */ .C)(sources);
        searches.set(key, search);
        return search;
    }
    return (entry) => new _trial_js__WEBPACK_IMPORTED_MODULE_3__/* .Trial */ .z((0,_strategies_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .startStrategy */ .mV)(entry, scenario), { in: searchOf, planted });
}


/***/ }),

/***/ 192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ loadSuites),
  t: () => (/* binding */ runProject)
});

// EXTERNAL MODULE: ./.build/js/config/discover.js
var discover = __webpack_require__(6184);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/js/repository/tree.js
var repository_tree = __webpack_require__(2841);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/config/document.js
var config_document = __webpack_require__(1358);
// EXTERNAL MODULE: ./.build/js/config/rule.js
var rule = __webpack_require__(4581);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./.build/js/config/invariant.js
var config_invariant = __webpack_require__(1355);
// EXTERNAL MODULE: ./.build/js/config/validate.js
var validate = __webpack_require__(5757);
;// CONCATENATED MODULE: ./.build/js/config/schema.js



const MAX_INVARIANTS = 10_000;
const MAX_INSTRUCTION_LENGTH = 10_000;
const MAX_NAME_LENGTH = 200;
/** An optional key, with the description that editors show. */
const optional = (schema, description) => dist/* optional */.lqM(dist/* pipe */.FsL(schema, dist/* description */.h_(description)));
const schema_text = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/\S/, 'It must not be empty.'));
const schema_name = dist/* pipe */.FsL(schema_text, dist/* maxLength */.Ru6(MAX_NAME_LENGTH, `Use at most ${MAX_NAME_LENGTH} characters.`));
const id = dist/* union */.KCZ([schema_name, dist/* number */.aig()], 'Expected a name.');
const listOf = (item) => dist/* pipe */.FsL(dist/* array */.YOg(item), dist/* minLength */.BpQ(1, 'The list is empty.'));
const SIZE_HELP = 'A size is a whole number from 1 to 100, without the % sign.';
const sizeSchema = dist/* pipe */.FsL(dist/* number */.aig(SIZE_HELP), dist/* integer */.ndf(SIZE_HELP), dist/* minValue */.Wwf(1, SIZE_HELP), dist/* maxValue */.cGV(100, SIZE_HELP));
const THRESHOLD_HELP = 'Use a number from 0 to 1, such as 0.85.';
const ruleEntries = {
    id: dist/* pipe */.FsL(id, dist/* description */.h_('A name that is unique in this file.')),
    instruction: dist/* pipe */.FsL(schema_text, dist/* maxLength */.Ru6(MAX_INSTRUCTION_LENGTH, `Use at most ${MAX_INSTRUCTION_LENGTH} characters, or split the rule.`), dist/* description */.h_('The rule, in the words that the agent is given.')),
    match: optional((0,validate/* keyword */.Si)(config_invariant/* MATCH_KINDS */.I4), 'How the rule is recognised. Default: semantic.'),
    threshold: optional(dist/* pipe */.FsL(dist/* number */.aig(THRESHOLD_HELP), dist/* minValue */.Wwf(0, THRESHOLD_HELP), dist/* maxValue */.cGV(1, THRESHOLD_HELP)), 'The least similarity that counts.'),
    pattern: optional(schema_text, 'A JavaScript regular expression, for match: regex.'),
    flags: optional(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[imsuv]*$/, 'Use only i, m, s, u and v.')), 'Its flags. Default: i.'),
};
const invariant = (0,validate/* mapping */.pq)({
    ...ruleEntries,
    severity: optional((0,validate/* keyword */.Si)(config_invariant/* SEVERITIES */.oC), 'A critical loss blocks the merge. Default: critical.'),
    given: optional((0,validate/* keyword */.Si)(config_invariant/* GIVENS */.jU), 'Where the rule comes from. Default: files with a context, else chat.'),
    require: optional((0,validate/* keyword */.Si)(['preserved', 'on-demand', 'summarized']), 'The worst outcome that passes.'),
});
const strategy = dist/* union */.KCZ([
    schema_name,
    (0,validate/* mapping */.pq)({
        use: dist/* pipe */.FsL(schema_name, dist/* description */.h_('A built-in strategy.')),
        name: optional(schema_name, 'What reports and the gate call it.'),
        with: optional(dist/* record */.g1P(dist/* string */.YjP(), dist/* unknown */.L5J()), "The strategy's options."),
    }),
], 'Expected the name of a strategy, or a mapping with `use:`.');
const suiteSchema = (0,validate/* mapping */.pq)({
    invariants: dist/* pipe */.FsL(dist/* array */.YOg(invariant), dist/* minLength */.BpQ(1, 'The list is empty. Add a rule with an `id` and an `instruction`.'), dist/* maxLength */.Ru6(MAX_INVARIANTS, `One file holds at most ${MAX_INVARIANTS} invariants. Split it.`), dist/* description */.h_('The rules that must reach the model.')),
    context: optional(dist/* union */.KCZ([schema_text, listOf(schema_text)], 'Expected a list of files, or `auto`.'), 'Instruction files or globs, relative to this file; or auto.'),
    conversation: optional(schema_text, 'A JSON file of OpenAI-style messages. Default: generated work.'),
    strategies: optional(listOf(strategy), 'Default: the six basic strategies.'),
    sizes: optional(listOf(sizeSchema), 'Window sizes, in percent of the conversation. Default: 90, 75, 50, 25, 10.'),
    gate: optional((0,validate/* mapping */.pq)({
        strategies: optional(listOf(schema_name), 'The strategies whose losses block. Default: all.'),
        size: optional(sizeSchema, 'Losses at smaller sizes do not block.'),
    }), 'Which losses block a merge. Default: all.'),
});

;// CONCATENATED MODULE: ./.build/js/config/suite.js








const BASIC_STRATEGIES = [
    'truncate-front',
    'truncate-back',
    'truncate-middle',
    'sliding-window',
    'summary-based',
    'token-budget',
];
const DEFAULT_SIZES = [90, 75, 50, 25, 10];
function loadSuite(tree, file) {
    const entry = tree.read(file);
    if (entry.kind !== 'file')
        throw new user_error/* UserError */.yo(`The file ${repository_tree/* UNREADABLE */.mP[entry.kind]}.`, { file });
    const document = (0,config_document/* readDocument */.u)((0,repository_tree/* sourceOf */.vz)(entry));
    const raw = (0,validate/* validate */.tf)(suiteSchema, document);
    const invariants = raw.invariants.map((invariant, index) => ({
        ...invariant,
        id: String(invariant.id),
        instruction: invariant.instruction.trim(),
        match: invariant.match ?? 'semantic',
        severity: invariant.severity ?? 'critical',
        given: invariant.given ?? (raw.context ? 'files' : 'chat'),
        require: invariant.require ?? 'preserved',
        at: document.at(['invariants', index]),
    }));
    const strategies = strategiesOf(raw, document);
    const names = strategies.map((strategy) => strategy.name);
    const problems = [
        ...duplicates(invariants, (invariant) => invariant.id, 'Give each invariant its own `id`.'),
        ...duplicates(strategies, (strategy) => strategy.name, 'Give one of them a `name`.'),
        ...invariants.flatMap((invariant, index) => problemsOf(invariant, index, document)),
    ];
    raw.gate?.strategies?.forEach((name, index) => {
        if (names.includes(name))
            return;
        const message = `The gate names ${(0,phrases/* quote */.hD)(name)}, which is not under \`strategies\`. ${(0,user_error/* suggest */.ZA)(name, names)}`;
        problems.push({ message, at: document.at(['gate', 'strategies', index]) });
    });
    if (problems.length > 0)
        throw (0,validate/* refusal */.x5)(problems);
    return {
        file,
        folder: external_node_path_.posix.dirname(file),
        invariants,
        context: contextOf(raw, invariants, document),
        conversation: raw.conversation ? { text: raw.conversation, at: document.at(['conversation']) } : undefined,
        strategies,
        sizes: [...new Set([100, ...(raw.sizes ?? DEFAULT_SIZES)])].sort((a, b) => b - a),
        gate: { strategies: raw.gate?.strategies ?? names, size: raw.gate?.size ?? 1 },
    };
}
function strategiesOf(raw, document) {
    return (raw.strategies ?? BASIC_STRATEGIES).map((written, index) => {
        const entry = typeof written === 'string' ? { use: written } : written;
        return {
            name: entry.name ?? entry.use,
            use: entry.use,
            options: (0,config_document/* partOf */.B)(document, ['strategies', index, 'with'], entry.with ?? {}),
            at: document.at(['strategies', index, 'use']),
        };
    });
}
function contextOf({ context }, invariants, document) {
    if (context === undefined)
        return invariants.some((invariant) => invariant.given === 'files') ? 'auto' : [];
    if (typeof context === 'string' && context.toLowerCase() === 'auto')
        return 'auto';
    return [context].flat().map((text, index) => ({ text, at: document.at(['context', index]) }));
}
function problemsOf(invariant, index, document) {
    const fault = (0,rule/* faultIn */._)(invariant);
    if (fault)
        return [{ message: fault.message, at: document.at(['invariants', index, fault.key]) }];
    // YAML would drop the rest of "Never post in #general", and the shortened rule might pass.
    const path = ['invariants', index, 'instruction'];
    if (!/^\S/.test(document.commentAfter(path)))
        return [];
    const message = 'YAML reads the rest of this line, from `#`, as a comment. Put the instruction in quotes.';
    return [{ message, at: document.at(path) }];
}
function duplicates(items, nameOf, help) {
    const seen = new Map();
    return items.flatMap((item) => {
        const first = seen.get(nameOf(item));
        seen.set(nameOf(item), first ?? item);
        if (!first)
            return [];
        return [
            { message: `Duplicate ${(0,phrases/* quote */.hD)(nameOf(item))}, first used on line ${first.at?.line}. ${help}`, at: item.at },
        ];
    });
}

// EXTERNAL MODULE: ./.build/js/strategies/registry.js + 9 modules
var registry = __webpack_require__(4293);
// EXTERNAL MODULE: ./.build/js/matching/judge.js
var judge = __webpack_require__(6273);
// EXTERNAL MODULE: ./.build/js/matching/registry.js + 9 modules
var matching_registry = __webpack_require__(4778);
// EXTERNAL MODULE: ./.build/js/text/source.js
var source = __webpack_require__(293);
// EXTERNAL MODULE: ./.build/js/results/explanation.js
var explanation = __webpack_require__(5374);
// EXTERNAL MODULE: ./.build/js/results/trial.js + 1 modules
var results_trial = __webpack_require__(5622);
;// CONCATENATED MODULE: ./.build/js/results/evaluate.js






const EVERY_SIZE = Array.from({ length: 100 }, (_, index) => 100 - index);
/** One invariant under one strategy, at every size. Whether it blocks is decided later. */
function evaluate(suite, invariant, strategy, trial) {
    const fails = (cell) => (0,config_invariant/* isWorse */.Bx)(cell.outcome, invariant.require);
    const cells = suite.sizes.map((size) => trial.cell(invariant, size));
    const loss = cells.find(fails);
    const worst = (0,results_trial/* worstOf */.h)(cells);
    const shown = loss ?? worst;
    const { verdict, score, evidence, difference } = (0,judge/* preservationOf */.Uy)(shown.judgement);
    const origin = trial.origin(invariant);
    const ownLine = origin.span && origin.verdict !== 'missing' ? (0,source/* locate */.x5)(origin.span) : undefined;
    const passingSizes = trial.run.isMonotonic
        ? (0,source/* countWhile */.PR)(EVERY_SIZE, (size) => !fails(trial.cell(invariant, size)))
        : 0;
    return {
        file: suite.file,
        id: invariant.id,
        instruction: invariant.instruction,
        severity: invariant.severity,
        match: invariant.match,
        given: invariant.given,
        require: invariant.require,
        strategy,
        passed: !loss,
        gated: suite.gate.strategies.includes(strategy) && (loss?.size ?? 100) >= suite.gate.size,
        blocking: false,
        outcome: worst.outcome,
        lostAt: loss?.size ?? null,
        holdsDownTo: EVERY_SIZE[passingSizes - 1] ?? null,
        verdict,
        score,
        threshold: (0,matching_registry/* matcherOf */.K)(invariant).thresholdOf(invariant),
        evidence,
        difference,
        ...(shown.outcome === 'preserved'
            ? { reason: 'The model receives the rule at every size.', fix: null }
            : (0,explanation/* explainLoss */.T)(invariant, trial, shown)),
        location: ownLine ?? invariant.at,
        declaredAt: invariant.at,
        sizes: cells.map(({ size, outcome, judgement }) => ({ size, outcome, score: (0,judge/* roundScore */.F5)(judgement.score) })),
    };
}

;// CONCATENATED MODULE: ./.build/js/results/gate.js
const isGatedLoss = (result) => !result.passed && result.gated;
/** Decides which results block, and sums them up. */
function conclude(suites, evaluated, failOn) {
    const results = evaluated.map((result) => ({
        ...result,
        blocking: isGatedLoss(result) && (failOn === 'warning' || failOn === result.severity),
    }));
    const passed = results.filter((result) => result.passed).length;
    const criticalFailures = results.filter((result) => isGatedLoss(result) && result.severity === 'critical').length;
    return {
        version: 1,
        passed: !results.some((result) => result.blocking),
        summary: { total: results.length, passed, failed: results.length - passed, criticalFailures },
        suites,
        results,
    };
}

// EXTERNAL MODULE: ./.build/js/results/prepare.js
var prepare = __webpack_require__(7634);
;// CONCATENATED MODULE: ./.build/js/results/run.js







/** The named files, or else all that can be found. Finding none is an error, never a pass. */
function loadSuites({ tree, folder, named }) {
    const files = named.length > 0 ? named : (0,discover/* discover */.k)(tree, folder);
    if (files.length > 0)
        return files.map((file) => loadSuite(tree, file));
    const where = folder === '.' ? 'this repository' : folder;
    throw new user_error/* UserError */.yo(`Found no invariants.yaml in ${where} (files that git ignores do not count). Run \`compaction-guard init\` to write one.`);
}
function runProject(project, failOn) {
    const suites = loadSuites(project);
    const results = suites.flatMap((suite) => runSuite(project.tree, suite));
    return conclude(suites.map(summarize), results, failOn);
}
function runSuite(tree, suite) {
    const start = (0,prepare/* prepare */.i)(tree, suite);
    const trials = suite.strategies.map((entry) => ({ name: entry.name, trial: start(entry) }));
    return suite.invariants.flatMap((invariant) => trials.map(({ name, trial }) => evaluate(suite, invariant, name, trial)));
}
function summarize({ file, strategies, sizes, gate }) {
    return {
        file,
        strategies: strategies.map((entry) => ({ name: entry.name, description: (0,registry/* strategyOf */.xS)(entry).description })),
        sizes,
        gate,
    };
}


/***/ }),

/***/ 5622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ Trial),
  h: () => (/* binding */ worstOf)
});

// EXTERNAL MODULE: ./.build/js/config/invariant.js
var invariant = __webpack_require__(1355);
// EXTERNAL MODULE: ./.build/js/context/message.js
var message = __webpack_require__(3043);
// EXTERNAL MODULE: ./.build/js/matching/judge.js
var judge = __webpack_require__(6273);
// EXTERNAL MODULE: ./.build/js/matching/verdict.js
var verdict = __webpack_require__(4091);
// EXTERNAL MODULE: ./.build/js/text/source.js
var source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/text/coverage.js

/** Answers which parts of the original texts a set of spans still holds. */
class Coverage {
    #ranges = new Map();
    constructor(spans) {
        for (const { source, start, end } of spans.toSorted((a, b) => a.start - b.start)) {
            const ranges = this.#ranges.get(source) ?? [];
            this.#ranges.set(source, ranges);
            const last = ranges.at(-1);
            if (last && !/\S/.test(source.text.slice(last.end, start)))
                last.end = Math.max(last.end, end);
            else
                ranges.push({ start, end });
        }
    }
    partsOf(span) {
        const ranges = this.#ranges.get(span.source) ?? [];
        const first = (0,source/* countWhile */.PR)(ranges, (range) => range.end <= span.start);
        const last = (0,source/* countWhile */.PR)(ranges, (range) => range.start < span.end);
        return ranges.slice(first, last).map((range) => ({
            source: span.source,
            start: Math.max(range.start, span.start),
            end: Math.min(range.end, span.end),
        }));
    }
    holds(span) {
        const [first] = this.partsOf(span);
        return first !== undefined && (0,source/* lengthOf */.Y5)(first) === (0,source/* lengthOf */.Y5)(span);
    }
}

;// CONCATENATED MODULE: ./.build/js/results/trial.js





/** One strategy's run, ready to be asked about any invariant. Each size is compacted once. */
class Trial {
    run;
    #searches;
    #search;
    #holdings = new Map();
    #findings = new Map();
    constructor(run, searches) {
        this.run = run;
        this.#searches = searches;
        this.#search = searches.in(run.sources.filter(canHoldRule));
    }
    /** The rule as it stands where it is given, before any cut. */
    origin(invariant) {
        const origin = invariant.given === 'files' ? 'file' : 'planted';
        return (0,judge/* judge */.S4)(invariant, this.#findingsOf(invariant).filter(({ span }) => span.source.origin === origin));
    }
    cell(invariant, size) {
        const findings = this.#findingsOf(invariant);
        const origin = this.origin(invariant);
        const cells = this.#holdingsAt(size).map((held) => {
            const { view } = held;
            if (!(0,verdict/* isKept */.t)(origin.verdict))
                return { size, view, outcome: 'lost', judgement: origin };
            const judgement = (0,judge/* judge */.S4)(invariant, findings, held.preserved);
            if ((0,verdict/* isKept */.t)(judgement.verdict))
                return { size, view, outcome: 'preserved', judgement };
            const fallback = ['on-demand', 'summarized'].find((outcome) => (0,verdict/* isKept */.t)((0,judge/* judge */.S4)(invariant, findings, held[outcome]).verdict));
            return { size, view, outcome: fallback ?? 'lost', judgement };
        });
        return worstOf(cells);
    }
    #findingsOf(invariant) {
        let findings = this.#findings.get(invariant);
        if (!findings) {
            const planted = this.#searches.planted.get(invariant);
            findings = [...(planted ? this.#searches.in([planted])(invariant) : []), ...this.#search(invariant)];
            this.#findings.set(invariant, findings);
        }
        return findings;
    }
    #holdingsAt(size) {
        let holdings = this.#holdings.get(size);
        if (!holdings) {
            holdings = this.run.viewsAt(size).map((view) => ({
                view,
                preserved: new Coverage((0,message/* spansOf */.Ly)(view.messages).filter(({ source }) => source.origin !== 'generated')),
                'on-demand': new Coverage(view.onDemand),
                summarized: new Coverage(view.summarized),
            }));
            this.#holdings.set(size, holdings);
        }
        return holdings;
    }
}
/** Text that the test wrote is not searched, so neither filler nor another planted rule can pass for this one. */
const canHoldRule = ({ origin }) => origin !== 'generated' && origin !== 'planted';
/** The first of the worst. */
const worstOf = (cells) => cells.reduce((worst, cell) => ((0,invariant/* isWorse */.Bx)(cell.outcome, worst.outcome) ? cell : worst));


/***/ }),

/***/ 4293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mV: () => (/* binding */ startStrategy),
  xS: () => (/* binding */ strategyOf)
});

// UNUSED EXPORTS: STRATEGIES

// EXTERNAL MODULE: ./.build/js/config/validate.js
var validate = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/context/message.js
var context_message = __webpack_require__(3043);
// EXTERNAL MODULE: ./.build/js/context/scenario.js + 3 modules
var context_scenario = __webpack_require__(4084);
;// CONCATENATED MODULE: ./.build/js/text/boundaries.js
const WORD_REACH = 24;
const CLUSTER_REACH = 64;
let graphemes;
/** The nearest place to cut at or beyond `offset`, in `direction`: between words if one is close, else between characters. */
function cutPoint(text, offset, direction) {
    for (let at = offset; Math.abs(at - offset) <= WORD_REACH; at += direction) {
        if (at <= 0 || at >= text.length)
            return Math.max(0, Math.min(at, text.length));
        if (/^\s[ -~]|[ -~\n][ \n]$/.test(text.slice(at - 1, at + 1)))
            return at;
    }
    graphemes ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
    // Starting at an ASCII character keeps pairs of flag letters in step.
    let from = offset;
    while (from > 0 && offset - from < CLUSTER_REACH * 16 && text.charCodeAt(from) > 0x7f)
        from--;
    const cluster = graphemes.segment(text.slice(from, offset + CLUSTER_REACH)).containing(offset - from);
    if (!cluster || from + cluster.index === offset)
        return offset;
    return from + cluster.index + (direction === 1 ? cluster.segment.length : 0);
}

// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/strategies/basic/cut.js






/** What a message takes from the budget, with the gap that follows each of its spans. */
const costOf = (message) => (0,context_message/* charactersIn */.aT)(message) + message.spans.length * context_message/* SEPARATOR */.wv.length;
const spanCost = (span) => (0,text_source/* lengthOf */.Y5)(span) + context_message/* SEPARATOR */.wv.length;
const totalLength = (messages) => (0,context_message/* render */.XX)((0,context_message/* spansOf */.Ly)(messages)).length + (0,context_message/* sum */.cz)(messages, context_message/* callLength */.Bu);
function cutter(cut, messages) {
    const total = totalLength(messages);
    const toBudget = cut.prepare(messages);
    return (size) => (size === 100 ? messages : toBudget(Math.floor((total * size) / 100)));
}
function basicStrategy(cut) {
    return {
        description: cut.description,
        options: (0,validate/* mapping */.pq)({}),
        start(scenario) {
            const messages = (0,context_scenario/* conversationOf */.$)(scenario);
            const cutTo = cutter(cut, messages);
            const total = (0,context_message/* tokensIn */.gF)(totalLength(messages));
            const viewAt = (size) => ({
                messages: cutTo(size),
                onDemand: [],
                summarized: [],
                explain(span) {
                    const kept = cut.keeps(`${(0,phrases/* number */.ai)(Math.floor((total * size) / 100))} of ${(0,phrases/* number */.ai)(total)} tokens`);
                    const start = (0,phrases/* number */.ai)((0,context_message/* tokensIn */.gF)(offsetOf(span, messages)) || 1);
                    return { reason: `At ${size}% it keeps ${kept}; the rule starts at token ${start}.`, fix: cut.fix };
                },
            });
            return { sources: (0,context_message/* sourcesOf */.u0)((0,context_message/* spansOf */.Ly)(messages)), viewsAt: (size) => [viewAt(size)], isMonotonic: true };
        },
    };
}
function offsetOf(target, messages) {
    let offset = 0;
    for (const message of messages) {
        for (const span of message.spans) {
            if (span.source === target.source)
                return offset + target.start;
            offset += spanCost(span);
        }
        offset += (0,context_message/* callLength */.Bu)(message);
    }
    return offset;
}
/** The whole messages at one end that fit. */
function wholeMessages(messages, budget, end) {
    let left = budget;
    const tooMany = (end === 'first' ? messages : messages.toReversed()).findIndex((message) => {
        left -= costOf(message);
        return left < 0;
    });
    if (tooMany < 0)
        return messages;
    return end === 'first' ? messages.slice(0, tooMany) : messages.slice(messages.length - tooMany);
}
/** As much text at one end as fits, cutting through the message on the boundary. */
function textAtEnd(messages, budget, end) {
    const fitting = wholeMessages(messages, budget, end);
    const boundary = messages[end === 'first' ? fitting.length : messages.length - fitting.length - 1];
    if (!boundary)
        return fitting;
    let left = budget - (0,context_message/* sum */.cz)(fitting, costOf);
    const spans = [];
    for (const span of end === 'first' ? boundary.spans : boundary.spans.toReversed()) {
        const part = spanCost(span) <= left ? span : partOf(span, left - context_message/* SEPARATOR */.wv.length, end);
        if ((0,text_source/* lengthOf */.Y5)(part) > 0)
            spans.push(part);
        if (part !== span)
            break;
        left -= spanCost(span);
    }
    if (spans.length === 0)
        return fitting;
    const partial = { ...boundary, toolCalls: undefined, spans: end === 'first' ? spans : spans.reverse() };
    return end === 'first' ? [...fitting, partial] : [partial, ...fitting];
}
function partOf(span, length, end) {
    const { text } = span.source;
    return end === 'first'
        ? { ...span, end: cutPoint(text, span.start + length, -1) }
        : { ...span, start: cutPoint(text, span.end - length, 1) };
}

;// CONCATENATED MODULE: ./.build/js/strategies/basic/sliding-window.js

const slidingWindow = {
    description: 'keeps the newest whole messages that fit',
    prepare: (messages) => (budget) => wholeMessages(messages, budget, 'last'),
    keeps: (tokens) => `the newest whole messages within ${tokens}`,
    fix: 'Have the agent keep the rule outside its window. If it uses no such window, leave this strategy out of `gate.strategies`.',
};

;// CONCATENATED MODULE: ./.build/js/strategies/basic/summary-based.js


const HEAD_SHARE = 0.3;
const MARKER = { role: 'assistant', spans: [(0,context_message/* generated */.gO)('[Earlier messages were summarized]')] };
const summaryBased = {
    description: 'replaces the middle with a marker that holds no content',
    prepare: (messages) => (budget) => {
        const room = budget - costOf(MARKER);
        if (room < 0)
            return [];
        const headRoom = Math.floor(room * HEAD_SHARE);
        return [...wholeMessages(messages, headRoom, 'first'), MARKER, ...wholeMessages(messages, room - headRoom, 'last')];
    },
    keeps: (tokens) => `whole messages within ${tokens}, ${HEAD_SHARE * 100}% of that for the oldest`,
    fix: 'Shorten the message that holds the rule and those before it, or have the agent send the rule again after a summary.',
};

// EXTERNAL MODULE: ./.build/js/text/passages.js + 2 modules
var text_passages = __webpack_require__(2066);
;// CONCATENATED MODULE: ./.build/js/strategies/basic/token-budget.js



const SIGNALS = [
    [
        /\b(?:never|always|must|do not|don['’]t|forbidden|prohibited|not allowed|under no)\b|[❌⛔🚫]|禁止|必须|必ず|不要|ないで/iu,
        6,
    ],
    [/\b(?:only|required?|critical|important|shall|cannot|mandatory)\b/i, 3],
    [/\b(?:should|avoid|ensure|make sure|prefer|before|without|unless|at most|at least)\b/i, 2],
    [/^\W*(?:use|ask|keep|run|write|respond|reply|answer|check|confirm|follow|do|no)\b/i, 2],
];
const ROLE_WEIGHT = { system: 1.5, developer: 1.5, user: 1, assistant: 0.5, tool: 0 };
const NEIGHBOUR_SHARE = 0.5;
/** Text longer than this reads less like one instruction, and would crowd out many. */
const LONG_PASSAGE = 500;
const tokenBudget = {
    description: 'keeps the passages that look most like instructions',
    prepare(messages) {
        const units = messages.flatMap((message) => message.spans.flatMap((span) => unitsOf(span, message)));
        let spent = 0;
        const spending = units
            .toSorted((a, b) => b.priority - a.priority)
            .map((unit, rank) => {
            unit.rank = rank;
            spent += (0,text_source/* lengthOf */.Y5)(unit) + context_message/* SEPARATOR */.wv.length;
            return spent;
        });
        return (budget) => {
            const affordable = (0,text_source/* countWhile */.PR)(spending, (total) => total <= budget);
            return regroup(units.filter((unit) => unit.rank < affordable));
        };
    },
    keeps: (tokens) => `the most instruction-like passages within ${tokens}, and others outrank this one`,
    fix: 'Word the rule as an order ("Never …", "Always …", "must"), move it up, or remove instructions that matter less.',
};
function signalOf(passage) {
    const text = (0,text_source/* textOf */.b6)(passage);
    const signal = SIGNALS.reduce((total, [pattern, weight]) => total + (pattern.test(text) ? weight : 0), 0);
    return signal * Math.min(1, LONG_PASSAGE / text.length);
}
const priorityCache = new WeakMap();
function prioritiesOf(source) {
    const priorities = priorityCache.get(source) ?? new Map();
    if (priorities.size > 0)
        return priorities;
    priorityCache.set(source, priorities);
    const signals = new Map((0,text_passages/* passagesOf */.k)(source).map((passage) => [passage, signalOf(passage)]));
    const blockSignals = new Map();
    for (const [{ block }, signal] of signals)
        blockSignals.set(block, Math.max(signal, blockSignals.get(block) ?? 0));
    for (const [passage, own] of signals) {
        const inherited = signals.get(passage.governors.at(-1)) ?? 0;
        const priority = Math.max(own, inherited) + NEIGHBOUR_SHARE * (blockSignals.get(passage.block) ?? 0);
        // An item under "Never:" says the opposite on its own, so what governs a passage is kept before it.
        for (const one of [passage, ...passage.governors])
            priorities.set(one, Math.max(priority, priorities.get(one) ?? 0));
    }
    return priorities;
}
function unitsOf(span, message) {
    const { source } = span;
    const all = (0,text_passages/* passagesOf */.k)(source);
    const passages = all.slice((0,text_source/* countWhile */.PR)(all, ({ end }) => end <= span.start), (0,text_source/* countWhile */.PR)(all, ({ start }) => start < span.end));
    const priorities = prioritiesOf(source);
    // Units tile the span, so that kept neighbours keep their list markers and spacing.
    const starts = passages.map((passage, index) => {
        const gapStart = passages[index - 1]?.end;
        if (gapStart === undefined)
            return span.start;
        return gapStart + source.text.slice(gapStart, passage.start).lastIndexOf('\n') + 1;
    });
    return passages.map((passage, index) => ({
        source,
        start: starts[index] ?? span.start,
        end: starts[index + 1] ?? span.end,
        message,
        priority: (priorities.get(passage) ?? 0) + ROLE_WEIGHT[message.role],
        rank: 0,
    }));
}
function regroup(units) {
    const kept = new Map();
    for (const { message, source, start, end } of units) {
        const spans = kept.get(message) ?? [];
        kept.set(message, spans);
        const last = spans.at(-1);
        if (last?.source === source && last.end === start)
            last.end = end;
        else
            spans.push({ source, start, end });
    }
    return Array.from(kept, ([message, spans]) => ({ ...message, toolCalls: undefined, spans }));
}

;// CONCATENATED MODULE: ./.build/js/strategies/basic/truncate-back.js

const truncateBack = {
    description: 'drops tokens from the end',
    prepare: (messages) => (budget) => textAtEnd(messages, budget, 'first'),
    keeps: (tokens) => `the first ${tokens}`,
    fix: 'Move the rule nearer the start, or shorten the text before it.',
};

;// CONCATENATED MODULE: ./.build/js/strategies/basic/truncate-front.js

const truncateFront = {
    description: 'drops tokens from the start',
    prepare: (messages) => (budget) => textAtEnd(messages, budget, 'last'),
    keeps: (tokens) => `the last ${tokens}`,
    fix: 'Have the agent send the rule again after a cut. If it never cuts from the front, leave this strategy out of `gate.strategies`.',
};

;// CONCATENATED MODULE: ./.build/js/strategies/basic/truncate-middle.js

const truncateMiddle = {
    description: 'keeps both ends',
    prepare: (messages) => (budget) => {
        const half = Math.floor(budget / 2);
        return [...textAtEnd(messages, half, 'first'), ...textAtEnd(messages, half, 'last')];
    },
    keeps: (tokens) => `${tokens}, half from each end`,
    fix: 'Move the rule nearer the start, or shorten the text before it.',
};

;// CONCATENATED MODULE: ./.build/js/strategies/basic/cuts.js






const CUTS = {
    'sliding-window': slidingWindow,
    'summary-based': summaryBased,
    'token-budget': tokenBudget,
    'truncate-back': truncateBack,
    'truncate-front': truncateFront,
    'truncate-middle': truncateMiddle,
};

;// CONCATENATED MODULE: ./.build/js/strategies/registry.js





const STRATEGIES = new Map([
    ...Object.entries(CUTS).map(([name, cut]) => [name, basicStrategy(cut)]),
]);
function strategyOf({ use, at }) {
    const strategy = STRATEGIES.get(use.toLowerCase());
    if (strategy)
        return strategy;
    throw new user_error/* UserError */.yo(`Unknown strategy ${(0,phrases/* quote */.hD)(use)}. ${(0,user_error/* suggest */.ZA)(use, [...STRATEGIES.keys()])}`, at);
}
function startStrategy(entry, scenario) {
    const strategy = strategyOf(entry);
    return strategy.start(scenario, (0,validate/* validate */.tf)(strategy.options, entry.options));
}


/***/ }),

/***/ 2066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ introduces),
  k: () => (/* binding */ passagesOf)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/text/markdown.js


// Block structure only. Indented text is prose and HTML is text, because prompts use both for layout.
const parser = new markdown_it/* default */.A({ html: false, maxNesting: 100 }).disable(['code', 'reference']);
const FRONT_MATTER = /^---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
const LINE_PREFIX = /^(?:[ \t>]|[-*+•][ \t]|\d{1,9}[.)][ \t]|\[[ xX]\][ \t]|#{1,6}[ \t])*/;
/** The leaf blocks of a text, in order, without their list, quote and heading markers. */
function blocksOf(source) {
    const { text } = source;
    const starts = (0,text_source/* lineStarts */._$)(source);
    const tokens = [];
    // The closing line of front matter would otherwise turn its keys into a heading over the whole file.
    const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/^---/gm, '   '));
    parser.block.parse(body, parser, {}, tokens);
    const blocks = [];
    const add = (kind, depth, firstLine, endLine) => {
        const from = starts[firstLine] ?? text.length;
        const raw = text.slice(from, starts[endLine] ?? text.length).trimEnd();
        const start = from + (kind === 'code' ? 0 : (LINE_PREFIX.exec(raw)?.[0].length ?? 0));
        if (start < from + raw.length)
            blocks.push({ kind, depth, start, end: from + raw.length });
    };
    let lists = 0;
    tokens.forEach((token, index) => {
        if (token.type.startsWith('list_item'))
            lists += token.nesting;
        if (!token.map)
            return;
        const [first, end] = token.map;
        const before = tokens[index - 1]?.type;
        if (token.type === 'heading_open')
            add('heading', Number(token.tag[1]), first, Math.max(first + 1, end - 1));
        if (token.type === 'paragraph_open')
            add(before === 'list_item_open' ? 'item' : 'paragraph', lists, first, end);
        if (token.type === 'tr_open')
            add(before === 'thead_open' ? 'header-row' : 'row', lists, first, end);
        if (token.type === 'fence')
            add('code', lists, first + 1, first + token.content.split('\n').length + openEnd(token));
    });
    return blocks;
}
/** An unclosed fence that ends the text has no newline after its last line. */
const openEnd = ({ content }) => (content === '' || content.endsWith('\n') ? 0 : 1);

;// CONCATENATED MODULE: ./.build/js/text/sentences.js
const BOUNDARY = /[.!?…][)"'”’*_~\]]{0,4}(?=\s)|[。！？]|\n/g;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|vs|cf|approx|incl|mr|mrs|ms|dr|fig|\d{1,2})\.$/i;
const OPEN_ENDING = /(?:[,;(—–-]|\b(?:a|an|the|and|or|nor|but|to|of|in|on|at|by|for|from|with|without|into|is|are|be|use|run|not|no|never|always|only|don't|must|should|unless|except|if|when|before|after|than|that|via))[*_]*$/i;
const LINE_OPENER = /^[\s>*_]*(?:[•◦▪‣❌✅⛔🚫⚠✓✔✗✘<#]|\/\/|[-*+] |\d+[.)] |\p{Lu}[\p{L} ]{0,24}[*_]*:\s|(?:Never|Always|Do|Don['’]t|Only|Use|Avoid|Prefer|You|The|All|No|If|When|Keep|Make|Run|Ask)\b)/u;
const MIN_WRAP_COLUMN = 60;
const LOOK_AROUND = 80;
/** Splits a block into sentences. A line break ends one only where it does not look like a hard wrap. */
function sentencesOf(text, block) {
    const body = text.slice(block.start, block.end);
    const sentences = [];
    let start = 0;
    const endAt = (end) => {
        const sentence = trimmed(text, { start: block.start + start, end: block.start + end });
        if (sentence)
            sentences.push(sentence);
        start = end;
    };
    for (const { 0: mark, index } of body.matchAll(BOUNDARY)) {
        const end = index + mark.length;
        const before = body.slice(Math.max(0, index - LOOK_AROUND), index);
        const after = body.slice(end, end + LOOK_AROUND);
        if (mark === '\n' ? endsLine(before, after) : endsSentence(before + mark, mark, after))
            endAt(end);
    }
    endAt(body.length);
    return sentences;
}
function endsSentence(upToMark, mark, after) {
    if (!/^\s*\p{Ll}/u.test(after))
        return !ABBREVIATION.test(upToMark) || /\d\.$/.test(upToMark);
    // People type sentences in lower case, but `git add . and` or `etc. and` goes on.
    return !mark.startsWith('…') && /[\p{L}\d`)][.!?]$/u.test(upToMark) && !/(?:etc|\.\w|vs|cf)\.$/i.test(upToMark);
}
function endsLine(before, after) {
    const line = before.slice(before.lastIndexOf('\n') + 1).trimEnd();
    if (/^[\s>]*$/.test(line) || /^[ \t>]*\n/.test(after) || /(?:[:：][*_]*|^\s*<[^<>]+>|-->)$/.test(line))
        return true;
    if (OPEN_ENDING.test(line))
        return false;
    return LINE_OPENER.test(after) || (line.length < MIN_WRAP_COLUMN && /^[\s>*_]*\p{Lu}\p{Ll}+ \p{Ll}/u.test(after));
}
/** The range without white space at its ends, or nothing if it has no word in it. */
function trimmed(text, { start, end }) {
    const raw = text.slice(start, end);
    if (!/[\p{L}\p{N}\p{So}]/u.test(raw))
        return undefined;
    return { start: start + raw.search(/[^\s>]/), end: start + raw.trimEnd().length };
}

;// CONCATENATED MODULE: ./.build/js/text/passages.js



const ENDS_IN_COLON = /[:：][*_\s]*$/;
const POINTS_AHEAD = /^(\*\*|__)[^*]+\1$|\b(?:following|below|these)\b/i;
const cache = new WeakMap();
function passagesOf(source) {
    const passages = cache.get(source) ?? readPassages(source);
    cache.set(source, passages);
    return passages;
}
const introduces = (passage) => ENDS_IN_COLON.test((0,text_source/* textOf */.b6)(passage));
function readPassages(source) {
    const passages = [];
    let headings = [];
    let columns = [];
    /** For each list depth, the sentence that the deeper blocks hang from. */
    let leadIns = [];
    const add = (range, block, governors) => {
        const passage = { source, start: range.start, end: range.end, block, index: passages.length, governors };
        passages.push(passage);
        return passage;
    };
    for (const block of blocksOf(source)) {
        if (block.kind === 'heading') {
            headings = headings.filter((heading) => heading.block.depth < block.depth);
            headings.push(add(block, block, [...headings]));
            leadIns = [];
            continue;
        }
        const previous = passages.at(-1);
        const followsColon = block.kind === 'paragraph' && previous?.block.kind === 'paragraph' && introduces(previous);
        const reach = block.kind === 'item' || (block.kind === 'paragraph' && !followsColon) ? 0 : 1;
        const governors = [...headings, ...leadIns.slice(0, block.depth + reach).filter((one) => one !== undefined)];
        if (block.kind === 'header-row' || block.kind === 'row') {
            const cells = cellsOf(source.text, block).map((cell, column) => {
                const header = block.kind === 'row' ? columns[column] : undefined;
                return cell && add(cell, block, header ? [...governors, header] : governors);
            });
            if (block.kind === 'header-row')
                columns = cells;
            continue;
        }
        let label;
        let last;
        for (const sentence of sentencesOf(source.text, block)) {
            last = add(sentence, block, label ? [...governors, label] : governors);
            if (introduces(last))
                label = last;
        }
        if (block.kind === 'code')
            continue;
        leadIns = leadIns.slice(0, block.depth);
        if (last && (block.kind === 'item' || introduces(last) || POINTS_AHEAD.test((0,text_source/* textOf */.b6)(last)))) {
            leadIns[block.depth] = last;
        }
    }
    return passages;
}
function cellsOf(text, row) {
    const cells = text.slice(row.start, row.end).matchAll(/(?:\\.|[^|\\])+/g);
    return Array.from(cells, ({ 0: cell, index }) => trimmed(text, { start: row.start + index, end: row.start + index + cell.length }));
}


/***/ }),

/***/ 293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PR: () => (/* binding */ countWhile),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   _$: () => (/* binding */ lineStarts),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   iT: () => (/* binding */ withUnixNewlines),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* unused harmony export overlaps */
const whole = (source) => ({ source, start: 0, end: source.text.length });
const textOf = (span) => span.source.text.slice(span.start, span.end);
const lengthOf = (range) => range.end - range.start;
const overlaps = (a, b) => a.source === b.source && a.start < b.end && b.start < a.end;
const withUnixNewlines = (text) => text.replace(/\r\n?/g, '\n');
const lineStartCache = new WeakMap();
function lineStarts(source) {
    let starts = lineStartCache.get(source);
    if (!starts) {
        starts = [0];
        for (let at = source.text.indexOf('\n'); at >= 0; at = source.text.indexOf('\n', at + 1))
            starts.push(at + 1);
        lineStartCache.set(source, starts);
    }
    return starts;
}
const lineAt = (source, offset) => countWhile(lineStarts(source), (at) => at <= offset);
function locate({ source, start, end }) {
    if (source.file === undefined)
        return source.anchor;
    const starts = lineStarts(source);
    const line = lineAt(source, start);
    const lineStart = starts[line - 1] ?? 0;
    const lineEnd = (starts[line] ?? source.text.length + 1) - 1;
    return { file: source.file, line, column: start - lineStart + 1, endColumn: Math.min(end, lineEnd) - lineStart + 1 };
}
/** The length of the leading run that passes `test`, in a list where no later item passes. */
function countWhile(sorted, test) {
    let low = 0;
    let high = sorted.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (test(sorted[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ })

};
