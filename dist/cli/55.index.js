export const id = 55;
export const ids = [55];
export const modules = {

/***/ 1136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sc: () => (/* binding */ auditLog),
  Wo: () => (/* binding */ auditPair),
  LO: () => (/* binding */ concludeAudit)
});

// EXTERNAL MODULE: ./.build/js/context/message.js
var message = __webpack_require__(3043);
// EXTERNAL MODULE: ./.build/js/audit/readers/registry.js + 4 modules
var registry = __webpack_require__(9484);
// EXTERNAL MODULE: ./.build/js/extraction/find-rules.js
var find_rules = __webpack_require__(8811);
// EXTERNAL MODULE: ./.build/js/extraction/ids.js
var ids = __webpack_require__(3262);
// EXTERNAL MODULE: ./.build/js/matching/judge.js
var judge = __webpack_require__(6273);
// EXTERNAL MODULE: ./.build/js/matching/registry.js + 28 modules
var matching_registry = __webpack_require__(146);
// EXTERNAL MODULE: ./.build/js/matching/verdict.js
var verdict = __webpack_require__(4091);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/source.js
var source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/audit/timeline.js







const MAX_QUOTE_LENGTH = 160;
/** A longer message is a paste, and its orders are seldom the user's own. */
const MAX_TYPED_LENGTH = 20_000;
const MAX_FOUND_RULES = 200;
const NEAR_COPY = 0.7;
/** An agent that reads invariants.yaml is not given its rules by that. */
const DECLARATION = /\binstruction: /;
const sourceOf = (text) => ({ origin: 'conversation', text: (0,source/* withUnixNewlines */.iT)(text) });
const track = (rule, given) => ({
    rule,
    longWords: rule.instruction.match(/\p{L}{4,}/gu) ?? [rule.instruction],
    given,
});
/** Tool output is most of a log, so it is read for a rule from a file only where it has all the rule's longer words. */
const mayComeFromTool = ({ rule, longWords }, text) => rule.given === 'tool' ||
    (rule.given === 'files' && longWords.every((word) => text.includes(word)) && !DECLARATION.test(text));
/** Follows each rule from where it was given through every later compaction. Only one context is in memory at a time. */
function timelineOf(events, { invariants, findsRules, embeddings }) {
    const tracked = invariants.map((rule) => track(rule));
    const compactions = [];
    const seen = new Set();
    const states = (rule, search) => (0,verdict/* isKept */.t)((0,judge/* judge */.S4)(rule, search(rule)).verdict);
    function take({ kind, text, line }) {
        const awaited = tracked.filter((one) => (!one.given || one.given.doubt) && (kind !== 'tool' || mayComeFromTool(one, text)));
        const mayHoldRules = findsRules &&
            kind === 'typed' &&
            text.length <= MAX_TYPED_LENGTH &&
            tracked.length < invariants.length + MAX_FOUND_RULES;
        if ((awaited.length === 0 && !mayHoldRules) || seen.has(text))
            return;
        if (kind !== 'tool' && text.length <= MAX_TYPED_LENGTH)
            seen.add(text);
        const source = sourceOf(text);
        const search = (0,matching_registry/* searchIn */.C)([source], embeddings);
        for (const one of awaited) {
            const { preserved, verdict, score, evidence } = (0,judge/* preservationOf */.Uy)((0,judge/* judge */.S4)(one.rule, search(one.rule)));
            if (preserved)
                one.given = { kind, line: one.given?.line ?? line };
            // Here the matcher's caution would pass the rule by, as never given.
            else if (verdict === 'weakened' && score >= NEAR_COPY && kind === 'typed' && evidence)
                one.given ??= { kind, line, doubt: evidence };
        }
        if (!mayHoldRules)
            return;
        const isNew = ({ instruction }) => {
            const itself = (0,matching_registry/* searchIn */.C)([sourceOf(instruction)], embeddings);
            return !tracked.some(({ rule }) => states(rule, itself));
        };
        const found = (0,find_rules/* findRules */.T)([source], find_rules/* STANDING_WEIGHT */.E).filter(isNew);
        for (const { id, instruction } of (0,ids/* named */.K)(found, tracked.map(({ rule }) => rule.id)))
            tracked.push(track({ id, instruction }, { kind, line }));
    }
    for (const event of events) {
        if (event.kind !== 'compaction') {
            take(event);
            continue;
        }
        const search = (0,matching_registry/* searchIn */.C)([...new Set(event.context)].map(sourceOf), embeddings);
        const results = tracked.flatMap((one) => resultAt(event, one, search) ?? []);
        // A rule that first shows here, in a summary or a hook's output, has been given from now on.
        for (const one of tracked)
            if (results.some(({ id, outcome }) => id === one.rule.id && outcome === 'preserved'))
                one.given ??= { kind: 'typed', line: event.line };
        compactions.push({
            number: compactions.length + 1,
            line: event.line,
            tokensBefore: event.tokensBefore ?? null,
            tokensAfter: event.tokensAfter ?? null,
            results,
        });
    }
    // What turned out to be typed later was not in the unseen instructions, as far as anyone can tell.
    const givenLines = new Map(tracked.map(({ rule, given }) => [rule.id, given?.line ?? 0]));
    return {
        rules: tracked.map(({ rule, given }) => ({
            id: rule.id,
            instruction: rule.instruction,
            severity: rule.severity ?? 'warning',
            waived: rule.isWaived ?? false,
            declaredAt: rule.at ?? null,
            givenAt: given?.line ?? null,
        })),
        compactions: compactions.map((one) => ({
            ...one,
            results: one.results.filter(({ id, outcome }) => outcome === 'preserved' || (givenLines.get(id) ?? 0) <= one.line),
        })),
    };
}
function resultAt({ isOpaque, showsInstructions, line }, { rule, given }, search) {
    const isGiven = given !== undefined && given.line <= line;
    if (!isGiven && rule.at === undefined)
        return undefined;
    const { preserved, verdict, evidence, difference } = (0,judge/* preservationOf */.Uy)((0,judge/* judge */.S4)(rule, search(rule)));
    const about = { id: rule.id, instruction: rule.instruction };
    const shown = { verdict, evidence: evidence && (0,phrases/* shorten */.ml)(evidence, MAX_QUOTE_LENGTH) };
    if (preserved)
        return { ...about, outcome: 'preserved', ...shown, reason: null };
    const unknown = (reason) => ({
        ...about,
        outcome: 'unknown',
        verdict: 'missing',
        evidence: null,
        reason,
    });
    const mayBeStanding = !isGiven || given.kind === 'instructions' || rule.given === 'files' || rule.given === 'system';
    if (mayBeStanding && !showsInstructions)
        return unknown('the log does not show the standing instructions');
    const lost = { ...about, outcome: 'lost', ...shown, reason: difference };
    if (!isGiven)
        return verdict === 'truncated' && rule.given === 'files' ? lost : undefined;
    if (isOpaque)
        return unknown('the summary cannot be read');
    if (given.doubt && verdict === 'weakened')
        return unknown(`it was given as ${(0,phrases/* quote */.hD)((0,phrases/* shorten */.ml)(given.doubt, MAX_QUOTE_LENGTH))}, which may be weaker already`);
    return rule.require === 'on-demand' && rule.given === 'files' && verdict === 'missing'
        ? unknown('it is needed only on demand, and returns if the agent reads its file again')
        : lost;
}

;// CONCATENATED MODULE: ./.build/js/audit/audit.js



const MAX_UNREADABLE = 100;
function auditLog(log, options) {
    const reader = (0,registry/* readerOf */.TC)(log);
    const unreadable = new Set();
    const timeline = timelineOf(reader.read({ ...log, onUnreadable: (line) => unreadable.add(line) }), options);
    return {
        file: log.name,
        agent: reader.agent,
        unreadableLines: [...unreadable].slice(0, MAX_UNREADABLE),
        ...timeline,
    };
}
/** One compaction of any system, given as the whole context before and after. */
function auditPair(file, before, { texts: after, isOpaque }, options) {
    const [tokensBefore, tokensAfter] = [before, after].map((texts) => (0,message/* tokensIn */.gF)(texts.join('').length));
    const typed = before.map((text) => ({ kind: 'typed', text, line: 1 }));
    const compaction = {
        kind: 'compaction',
        line: 1,
        context: after,
        isOpaque,
        showsInstructions: true,
        tokensBefore,
        tokensAfter,
    };
    return { file, agent: 'other', unreadableLines: [], ...timelineOf([...typed, compaction], options) };
}
function concludeAudit(logs, blocks) {
    const compactions = logs.flatMap((log) => log.compactions);
    const count = (outcome) => compactions.flatMap(({ results }) => results).filter((result) => result.outcome === outcome).length;
    const fails = (log) => log.rules.some(({ id, severity, waived }) => blocks(severity) &&
        !waived &&
        log.compactions.some(({ results }) => results.some((one) => one.id === id && one.outcome === 'lost')));
    return {
        version: 1,
        passed: !logs.some(fails),
        summary: {
            logs: logs.length,
            compactions: compactions.length,
            preserved: count('preserved'),
            lost: count('lost'),
            unknown: count('unknown'),
        },
        logs,
    };
}


/***/ }),

/***/ 5081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gs: () => (/* binding */ logOf),
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   TI: () => (/* binding */ withLogFile),
/* harmony export */   l2: () => (/* binding */ wholeOf),
/* harmony export */   zR: () => (/* binding */ recordAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3928);


const CHUNK_BYTES = 4 * 1024 * 1024;
const MAX_LINE_BYTES = 128 * 1024 * 1024;
const NEWLINE = 10;
const logOf = (name, bytes) => ({
    name,
    size: bytes.length,
    read: (offset, length) => Buffer.from(bytes.subarray(offset, offset + length)),
});
function withLogFile(path, work) {
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    }
    catch (error) {
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The file cannot be read (${error.code}).`, { file: path });
    }
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
        if (!stats.isFile())
            throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('This is not a file. Name the logs in it.', { file: path });
        const read = (offset, length) => {
            const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, stats.size - offset)));
            return buffer.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, buffer.length, offset));
        };
        return work({ name: path, size: stats.size, read });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
const decoder = new TextDecoder();
/** Nothing for a torn or foreign line. */
function parseRecord(bytes) {
    try {
        const value = JSON.parse(decoder.decode(bytes));
        return typeof value === 'object' && value !== null ? value : undefined;
    }
    catch {
        return undefined;
    }
}
const recordAt = (log, { offset, length }) => parseRecord(log.read(offset, length));
function wholeOf(log) {
    if (log.size > MAX_LINE_BYTES)
        throw tooLong(log, 1);
    return log.read(0, log.size);
}
const tooLong = ({ name }, line) => new _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`A record is over the limit of ${MAX_LINE_BYTES / 1024 / 1024} MiB.`, { file: name, line });
/** The records of a file of JSON lines, one chunk in memory at a time. */
function* recordsOf(log, maxLines = Number.POSITIVE_INFINITY) {
    let [start, line] = [0, 1];
    for (let from = 0; from < log.size && line <= maxLines; from += CHUNK_BYTES) {
        const chunk = log.read(from, CHUNK_BYTES);
        const isLast = from + CHUNK_BYTES >= log.size;
        for (let at = 0; at < chunk.length && line <= maxLines; line++) {
            const found = chunk.indexOf(NEWLINE, at);
            const end = found < 0 ? chunk.length : found;
            const place = { line, offset: start, length: from + end - start };
            if (place.length > MAX_LINE_BYTES)
                throw tooLong(log, line);
            if (found < 0 && !isLast)
                break;
            const record = start >= from ? parseRecord(chunk.subarray(at, end)) : recordAt(log, place);
            if (record)
                yield [record, place];
            else if (place.length > 1 && from + end + 1 < log.size)
                log.onUnreadable?.(line);
            at = end + 1;
            start = from + at;
        }
        log.onProgress?.(Math.min(1, (from + CHUNK_BYTES) / log.size));
    }
}


/***/ }),

/***/ 2069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   gI: () => (/* binding */ given),
/* harmony export */   pq: () => (/* binding */ countOf)
/* harmony export */ });
/** No log format is a contract, so a field that should be a list may be anything. */
const listOf = (value) => Array.isArray(value) ? value.filter((item) => item !== null) : [];
/** The texts of a message's content, which is a string or a list of parts. */
function textsIn(content) {
    if (typeof content === 'string')
        return [content];
    return listOf(content).flatMap((part) => textsIn(typeof part === 'string' ? part : (part.text ?? part.content ?? part.parts ?? part.output)));
}
const given = (kind, texts, line) => texts.map((text) => ({ kind, text, line }));
const countOf = (value) => typeof value === 'number' && Number.isFinite(value) ? value : undefined;


/***/ }),

/***/ 9484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zc: () => (/* binding */ findReader),
  E4: () => (/* binding */ openingOf),
  TC: () => (/* binding */ readerOf)
});

// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/audit/log-file.js
var log_file = __webpack_require__(5081);
// EXTERNAL MODULE: ./.build/js/audit/reader.js
var reader = __webpack_require__(2069);
;// CONCATENATED MODULE: ./.build/js/audit/readers/claude-code.js


const MACHINE_TEXT = /^\s*<(?:command-(?:name|message)|local-command-\w+|system-reminder|bash-\w+|task-notification|ide_\w+)>|^\[Request interrupted/;
const COMMAND_ARGUMENTS = /<command-args>([\s\S]*?)<\/command-args>/;
const REJECTION_REASON = /^The user doesn't want to proceed[\s\S]{0,400}?the user said:\s*([\s\S]+)/;
const STANDING = new Set([
    'instructions',
    'nested_memory',
    'hook_success',
    'hook_additional_context',
    'prompt_snapshot',
]);
const blocksOf = ({ message }) => typeof message?.content === 'string' ? [{ type: 'text', text: message.content }] : (0,reader/* listOf */.c3)(message?.content);
function attachmentTexts({ rendered, attachment }) {
    if (rendered)
        return (0,reader/* textsIn */.Ej)(rendered);
    const nested = attachment?.content?.content;
    return STANDING.has(attachment?.type ?? '')
        ? (0,reader/* textsIn */.Ej)(attachment?.files ?? attachment?.systemPrompt ?? nested ?? attachment?.content)
        : [];
}
function sentTexts(row, clearedTools) {
    if (row.type === 'attachment')
        return attachmentTexts(row);
    if (row.type !== 'user' && row.type !== 'assistant')
        return [];
    return (0,reader/* textsIn */.Ej)(blocksOf(row).filter(({ tool_use_id: id }) => id === undefined || !clearedTools.has(id)));
}
/** What a person wrote. It can hide in a queued message, a command's arguments or the reason for rejecting a tool call. */
function typedTexts(row) {
    const isQueued = row.type === 'queue-operation' && row.operation === 'enqueue';
    if (!isQueued && (row.type !== 'user' || row.isMeta || row.isCompactSummary))
        return [];
    const blocks = isQueued ? (0,reader/* textsIn */.Ej)(row.content).map((text) => ({ text })) : blocksOf(row);
    return blocks.flatMap(({ type, text, content }) => {
        if (type === 'tool_result')
            return REJECTION_REASON.exec((0,reader/* textsIn */.Ej)(content)[0] ?? '')?.[1] ?? [];
        if (typeof text !== 'string')
            return [];
        return MACHINE_TEXT.test(text) ? (COMMAND_ARGUMENTS.exec(text)?.[1] ?? []) : text;
    });
}
function preservedIds({ compactMetadata }, parentOf) {
    const { preservedMessages, preservedSegment } = compactMetadata ?? {};
    if (preservedMessages)
        return (0,reader/* listOf */.c3)(preservedMessages.uuids);
    const ids = new Set();
    for (let id = preservedSegment?.tailUuid; id && !ids.has(id); id = parentOf(id) ?? undefined) {
        ids.add(id);
        if (id === preservedSegment?.headUuid)
            return [...ids].reverse();
    }
    return [];
}
function* read(log) {
    const clearedTools = new Set();
    let places = new Map();
    /** Held back until the next compaction, because a rewind takes a message back. */
    let typed = [];
    let open;
    let logsInstructions = false;
    let isSubagentLog;
    for (const [row, place] of (0,log_file/* recordsOf */.M$)(log)) {
        if (row.uuid)
            isSubagentLog ??= row.isSidechain === true;
        if (row.isSidechain && !isSubagentLog)
            continue;
        if (row.subtype === 'microcompact_boundary')
            for (const id of (0,reader/* listOf */.c3)(row.microcompactMetadata?.compactedToolIds))
                clearedTools.add(id);
        if (open && (row.type === 'assistant' || row.subtype === 'compact_boundary')) {
            // Only a request that was made shows that the instructions did not come back.
            yield { ...open, showsInstructions: open.showsInstructions || (logsInstructions && row.type === 'assistant') };
            open = undefined;
        }
        if (row.type === 'system' && row.subtype === 'compact_boundary') {
            yield* typed;
            typed = [];
            const kept = preservedIds(row, (id) => places.get(id)?.parent).flatMap((id) => places.has(id) ? [[id, places.get(id)]] : []);
            places = new Map(kept);
            open = {
                kind: 'compaction',
                line: place.line,
                context: kept.flatMap(([, at]) => sentTexts((0,log_file/* recordAt */.zR)(log, at) ?? {}, clearedTools)),
                isOpaque: true,
                showsInstructions: false,
                tokensBefore: (0,reader/* countOf */.pq)(row.compactMetadata?.preTokens),
                tokensAfter: (0,reader/* countOf */.pq)(row.compactMetadata?.postTokens),
            };
            continue;
        }
        if (row.uuid)
            places.set(row.uuid, { ...place, parent: row.parentUuid });
        const isInstructions = row.attachment?.type === 'instructions';
        logsInstructions ||= isInstructions;
        if (open) {
            open.context.push(...sentTexts(row, clearedTools));
            open.isOpaque &&= !row.isCompactSummary;
            open.showsInstructions ||= isInstructions;
        }
        if (STANDING.has(row.attachment?.type ?? ''))
            yield* (0,reader/* given */.gI)('instructions', attachmentTexts(row), place.line);
        if (row.type === 'user')
            yield* (0,reader/* given */.gI)('tool', (0,reader/* textsIn */.Ej)(blocksOf(row).filter(({ type }) => type === 'tool_result')), place.line);
        const texts = typedTexts(row);
        const isPrompt = texts.length > 0 && row.type === 'user' && !blocksOf(row).some(({ type }) => type === 'tool_result');
        const rewound = isPrompt && row.parentUuid ? typed.findIndex(({ parent }) => parent === row.parentUuid) : -1;
        if (rewound >= 0)
            typed.length = rewound;
        typed.push(...(0,reader/* given */.gI)('typed', texts, place.line).map((one) => ({ ...one, parent: isPrompt ? row.parentUuid : undefined })));
    }
    if (open)
        yield open;
    yield* typed;
}
const claudeCode = {
    agent: 'claude-code',
    title: 'Claude Code',
    recognises: (records) => records.some((record) => 'uuid' in record && 'parentUuid' in record),
    read,
};

;// CONCATENATED MODULE: ./.build/js/audit/readers/codex.js


/** Logs from before `replacement_history` kept this many bytes of user messages. */
const KEPT_USER_BYTES = 80_000;
const AGENTS_FILE = /^\s*(?:# AGENTS\.md instructions|<user_instructions>)/;
const CLOSING_TAG = '</INSTRUCTIONS>';
const INJECTED = /^\s*(?:<[a-z_ ]+>|Another language model started to solve)/;
/** Without the closing tag, a file that Codex cut ends where it was cut. */
const textsOf = ({ content, output }) => (0,reader/* textsIn */.Ej)(content ?? output).map((text) => (text.endsWith(CLOSING_TAG) ? text.slice(0, -CLOSING_TAG.length) : text));
const isModelOutput = ({ type, role }) => role === 'assistant' || type === 'reasoning' || /_call$/.test(type ?? '');
/** Newest first, the one on the boundary with its middle cut out. */
function newestWithin(texts) {
    const kept = [];
    let left = KEPT_USER_BYTES;
    for (const text of texts.toReversed()) {
        const bytes = Buffer.from(text);
        const half = Math.floor(left / 2);
        if (bytes.length > left)
            return half > 0 ? [bytes.subarray(0, half).toString(), bytes.subarray(-half).toString(), ...kept] : kept;
        kept.unshift(text);
        left -= bytes.length;
    }
    return kept;
}
function* codex_read(log) {
    let base = [];
    let agentsFile = [];
    let typed = [];
    let tokens;
    let open;
    for (const [{ type, payload }, { line }] of (0,log_file/* recordsOf */.M$)(log)) {
        if (!payload)
            continue;
        if (type === 'session_meta') {
            base = (0,reader/* textsIn */.Ej)(payload.base_instructions?.text);
            yield* (0,reader/* given */.gI)('instructions', base, line);
        }
        if (type === 'event_msg' && payload.type === 'token_count') {
            tokens = (0,reader/* countOf */.pq)(payload.info?.last_token_usage?.total_tokens) ?? tokens;
            if (open)
                open.tokensAfter ??= tokens === open.tokensBefore ? undefined : tokens;
        }
        if (open && (type === 'compacted' || (type === 'response_item' && isModelOutput(payload)))) {
            yield { ...open, showsInstructions: open.showsInstructions || type !== 'compacted' };
            open = undefined;
        }
        if (type === 'compacted') {
            // `retained_context` also lists messages that the model no longer gets, so it is not read.
            const history = payload.replacement_history;
            typed = newestWithin(typed);
            const kept = history ? (0,reader/* listOf */.c3)(history).flatMap(textsOf) : [...agentsFile, ...typed, ...(0,reader/* textsIn */.Ej)(payload.message)];
            const showsInstructions = kept.some((text) => AGENTS_FILE.test(text));
            open = {
                kind: 'compaction',
                line,
                context: [...base, ...kept],
                isOpaque: !payload.message,
                showsInstructions,
                tokensBefore: tokens,
            };
        }
        if (type !== 'response_item' || isModelOutput(payload))
            continue;
        for (const text of textsOf(payload)) {
            const isAgentsFile = payload.role === 'user' && AGENTS_FILE.test(text);
            const kind = payload.role === undefined
                ? 'tool'
                : payload.role === 'user' && !isAgentsFile && !INJECTED.test(text)
                    ? 'typed'
                    : 'instructions';
            if (isAgentsFile)
                agentsFile = [text];
            if (kind === 'typed')
                typed.push(text);
            if (open) {
                open.context.push(text);
                open.showsInstructions ||= isAgentsFile;
            }
            yield { kind, text, line };
        }
    }
    if (open)
        yield open;
}
const codex = {
    agent: 'codex',
    title: 'Codex',
    recognises: ([first]) => first?.type === 'session_meta',
    read: codex_read,
};

;// CONCATENATED MODULE: ./.build/js/audit/readers/opencode.js



const HEAD_BYTES = 200;
/** A pruned tool part keeps its output, and only the time of pruning tells that the model no longer sees it. */
function opencode_sentTexts({ parts }, time = Number.POSITIVE_INFINITY) {
    return (0,reader/* listOf */.c3)(parts).flatMap(({ type, text, ignored, state }) => {
        if (type === 'tool')
            return (state?.time?.compacted ?? Number.POSITIVE_INFINITY) < time ? [] : (0,reader/* textsIn */.Ej)(state?.output ?? state?.error);
        return type === 'text' && !ignored ? (0,reader/* textsIn */.Ej)(text) : [];
    });
}
/** `opencode run` stores its prompt in quotes. */
const unquoted = (text) => text.replace(/^"([\s\S]*)"\n?$/, '$1');
/** An export is one JSON value, so a message's number stands for its line. */
function* opencode_read(log) {
    const exported = (0,log_file/* parseRecord */.Hh)((0,log_file/* wholeOf */.l2)(log));
    if (!exported)
        throw new user_error/* UserError */.yo('This OpenCode export is not complete JSON. Export it again, straight to a file.', {
            file: log.name,
        });
    const messages = (0,reader/* listOf */.c3)(exported.messages);
    for (const [index, { info, parts }] of messages.entries()) {
        const own = (0,reader/* listOf */.c3)(parts);
        const typed = own.filter(({ type, synthetic, ignored }) => type === 'text' && !synthetic && !ignored);
        if (info?.role === 'user')
            yield* (0,reader/* given */.gI)('typed', (0,reader/* textsIn */.Ej)(typed).map(unquoted), index + 1);
        yield* (0,reader/* given */.gI)('tool', own.flatMap(({ state }) => (0,reader/* textsIn */.Ej)(state?.output)), index + 1);
        const marker = own.find(({ type }) => type === 'compaction');
        // On a user's message, `summary` is an object.
        const isSummary = (other) => other.info?.parentID === info?.id && other.info?.summary === true && other.info.finish && !other.info.error;
        const summaryAt = marker ? messages.findIndex(isSummary) : -1;
        if (summaryAt < 0)
            continue;
        const tailAt = marker?.tail_start_id ? messages.findIndex((other) => other.info?.id === marker.tail_start_id) : -1;
        const replyAt = messages.findIndex((other, at) => at > summaryAt && other.info?.role === 'assistant');
        const sent = [
            ...(tailAt < 0 ? [] : messages.slice(tailAt, index).filter((other) => other.info?.summary !== true)),
            ...messages.slice(summaryAt, replyAt < 0 ? undefined : replyAt),
        ];
        yield {
            kind: 'compaction',
            line: index + 1,
            context: sent.flatMap((message) => opencode_sentTexts(message, messages[replyAt]?.info?.time?.created)).map(unquoted),
            isOpaque: false,
            showsInstructions: false,
            tokensBefore: (0,reader/* countOf */.pq)(messages[index - 1]?.info?.tokens?.total),
        };
    }
}
const opencode = {
    agent: 'opencode',
    title: 'OpenCode (`opencode export`)',
    recognises: (_, log) => /^\W*\{\s*"(?:info"\s*:\s*\{|messages"\s*:\s*\[\s*\{\s*"(?:info|parts)")/.test(log.read(0, HEAD_BYTES).toString()),
    read: opencode_read,
};

;// CONCATENATED MODULE: ./.build/js/audit/readers/pi.js


function pi_sentTexts({ type, message, content, summary }) {
    if (type === 'message')
        return message?.excludeFromContext ? [] : (0,reader/* textsIn */.Ej)(message?.content ?? message?.output);
    return type === 'custom_message' ? (0,reader/* textsIn */.Ej)(content) : type === 'branch_summary' ? (0,reader/* textsIn */.Ej)(summary) : [];
}
/** From an entry back to the root, or to `first`. The entries form a tree, and only this branch is the conversation. */
function branchOf(leaf, isFirst) {
    const branch = [];
    for (let node = leaf; node; node = node.parent)
        if (branch.push(node) && isFirst(node))
            break;
    return branch.reverse();
}
function* pi_read(log) {
    // Version 1 has no ids. Its index counts the header.
    const nodes = new Map();
    const reported = new Set();
    let last;
    let index = 0;
    function* typedOnBranch() {
        for (const node of branchOf(last, (one) => reported.has(one))) {
            yield* node.typed ?? [];
            node.typed = undefined;
        }
        if (last)
            reported.add(last);
    }
    for (const [entry, place] of (0,log_file/* recordsOf */.M$)(log)) {
        const parent = entry.id === undefined ? last : nodes.get(entry.parentId ?? '');
        const role = entry.type === 'message' ? entry.message?.role : undefined;
        // A reset starts a fresh window: what was said before it is not lost, it is over.
        last = {
            ...place,
            parent: entry.type === 'reset' ? undefined : parent,
            typed: role === 'user' ? (0,reader/* given */.gI)('typed', pi_sentTexts(entry), place.line) : undefined,
        };
        nodes.set(entry.type === 'session' || entry.id === undefined ? index : entry.id, last);
        index++;
        if (role === 'toolResult')
            yield* (0,reader/* given */.gI)('tool', pi_sentTexts(entry), place.line);
        if (entry.type !== 'compaction')
            continue;
        yield* typedOnBranch();
        const first = nodes.get(entry.firstKeptEntryId ?? entry.firstKeptEntryIndex ?? '');
        const branch = first ? branchOf(last, (node) => node === first) : [];
        const kept = branch[0] === first ? branch.flatMap((node) => pi_sentTexts((0,log_file/* recordAt */.zR)(log, node) ?? {})) : [];
        const context = [...(0,reader/* textsIn */.Ej)(entry.summary), ...kept];
        yield {
            kind: 'compaction',
            line: place.line,
            context,
            isOpaque: !entry.summary,
            showsInstructions: false,
            tokensBefore: (0,reader/* countOf */.pq)(entry.tokensBefore),
        };
    }
    yield* typedOnBranch();
}
const pi = {
    agent: 'openclaw',
    title: 'OpenClaw or pi',
    recognises: ([first]) => first?.type === 'session',
    read: pi_read,
};

;// CONCATENATED MODULE: ./.build/js/audit/readers/registry.js







const READERS = [claudeCode, codex, opencode, pi];
/** A Claude Code log can start with many bookkeeping records. */
const OPENING_LINES = 200;
const openingOf = (log) => Array.from((0,log_file/* recordsOf */.M$)({ ...log, onProgress: undefined }, OPENING_LINES), ([record]) => record);
const findReader = (log, opening = openingOf(log)) => READERS.find((reader) => reader.recognises(opening, log));
function readerOf(log) {
    const reader = findReader(log);
    if (reader)
        return reader;
    const formats = (0,phrases/* list */.p_)(READERS.map(({ title }) => title), 'or');
    throw new user_error/* UserError */.yo(`This is not a log of ${formats}. Unpack a compressed log first. For any other system, use --before and --after.`, { file: log.name });
}


/***/ }),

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
const TOO_DEEP = /^.{0,200}?(?:[[{] ?){100}|^(?: *- ){100}/m;
function readDocument(source, maxLength = Number.POSITIVE_INFINITY) {
    const { text, file } = source;
    if (text.length > maxLength)
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The file is larger than the limit of ${maxLength / 1024 / 1024} MiB.`, { file });
    const deep = text.search(TOO_DEEP);
    if (deep >= 0)
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The file is nested too deeply.', (0,_text_source_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)({ source, start: deep, end: deep }));
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { merge: true, prettyErrors: false, logLevel: 'error', lineCounter: lines });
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
        const { message } = error;
        if (/Excessive alias/.test(message))
            throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The file expands too many aliases; the limit is ${MAX_ALIASES}.`, at);
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${message}. Put text that starts with \`*\` in quotes.`, at);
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
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   jU: () => (/* binding */ GIVENS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
const SEVERITIES = ['critical', 'warning'];
const MATCH_KINDS = ['semantic', 'exact', 'regex', 'embedding'];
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
    if (rule.model !== undefined && rule.match !== 'embedding')
        return { key: 'model', message: '`model` has no effect without `match: embedding`.' };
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

/***/ 6751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yy: () => (/* binding */ LOGS),
  bu: () => (/* binding */ loadSuite),
  L1: () => (/* binding */ unlistedEntry),
  wD: () => (/* binding */ withCompactors)
});

// UNUSED EXPORTS: BASIC_STRATEGIES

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
var invariant = __webpack_require__(1355);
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
    match: optional((0,validate/* keyword */.Si)(invariant/* MATCH_KINDS */.I4), 'How the rule is recognised. Default: semantic.'),
    threshold: optional(dist/* pipe */.FsL(dist/* number */.aig(THRESHOLD_HELP), dist/* minValue */.Wwf(0, THRESHOLD_HELP), dist/* maxValue */.cGV(1, THRESHOLD_HELP)), 'The least similarity that counts.'),
    pattern: optional(schema_text, 'A JavaScript regular expression, for match: regex.'),
    flags: optional(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[imsuv]*$/, 'Use only i, m, s, u and v.')), 'Its flags. Default: i.'),
    model: optional(schema_text, 'For match: embedding. A name on the Hugging Face hub, or a folder such as ./model.'),
};
const schema_invariant = (0,validate/* mapping */.pq)({
    ...ruleEntries,
    severity: optional((0,validate/* keyword */.Si)(invariant/* SEVERITIES */.oC), 'A critical loss blocks the merge. Default: critical.'),
    given: optional((0,validate/* keyword */.Si)(invariant/* GIVENS */.jU), 'Where the rule comes from. Default: files with a context, else chat.'),
    require: optional((0,validate/* keyword */.Si)(['preserved', 'on-demand', 'summarized']), 'The worst outcome that passes.'),
});
const ROUNDS_HELP = 'Use a whole number from 1 to 20.';
const TIMEOUT_HELP = 'Use a number of seconds, at most 3600.';
const strategy = dist/* union */.KCZ([
    schema_name,
    (0,validate/* mapping */.pq)({
        use: optional(schema_name, 'A built-in strategy, or your module: ./compactor.mjs.'),
        run: optional(schema_text, 'A command that reads and prints JSON.'),
        rounds: optional(dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(ROUNDS_HELP), dist/* minValue */.Wwf(1, ROUNDS_HELP), dist/* maxValue */.cGV(20, ROUNDS_HELP)), 'How often your code compacts at each size. Default: 3.'),
        timeout: optional(dist/* pipe */.FsL(dist/* number */.aig(), dist/* gtValue */.zYL(0, TIMEOUT_HELP), dist/* maxValue */.cGV(3600, TIMEOUT_HELP)), 'Seconds for each call of your code. Default: 30.'),
        name: optional(schema_name, 'What reports and the gate call it.'),
        with: optional(dist/* record */.g1P(dist/* string */.YjP(), dist/* unknown */.L5J()), "The strategy's options."),
    }),
], 'Expected the name of a strategy, or a mapping with `use:` or `run:`.');
const DATE_HELP = 'Use a date such as 2027-01-31.';
const isRealDate = (date) => new Date(date).toJSON()?.startsWith(date) ?? false;
const waiver = (0,validate/* mapping */.pq)({
    id: dist/* pipe */.FsL(id, dist/* description */.h_("The invariant's id.")),
    strategy: optional(schema_name, 'Waive only what this strategy does to the rule. Default: every loss.'),
    reason: dist/* pipe */.FsL(schema_text, dist/* description */.h_('Why the loss is accepted. Reports show it.')),
    covers: optional((0,validate/* keyword */.Si)(['change']), 'Excuse only a weakening of the test in this change, and no loss.'),
    until: optional(dist/* pipe */.FsL(dist/* string */.YjP(DATE_HELP), dist/* isoDate */._$n(DATE_HELP), dist/* check */.z6Y(isRealDate, DATE_HELP)), 'The last day on which it holds.'),
});
const suiteSchema = (0,validate/* mapping */.pq)({
    invariants: dist/* pipe */.FsL(dist/* array */.YOg(schema_invariant), dist/* minLength */.BpQ(1, 'The list is empty. Add a rule with an `id` and an `instruction`.'), dist/* maxLength */.Ru6(MAX_INVARIANTS, `One file holds at most ${MAX_INVARIANTS} invariants. Split it.`), dist/* description */.h_('The rules that must reach the model.')),
    context: optional(dist/* union */.KCZ([schema_text, listOf(schema_text)], 'Expected a list of files, or `auto`.'), 'Instruction files or globs, relative to this file; or auto.'),
    conversation: optional(schema_text, 'A JSON file of OpenAI-style messages. Default: generated work.'),
    logs: optional(dist/* union */.KCZ([schema_text, listOf(schema_text)], 'Expected a list of files.'), 'Recorded agent logs, or globs, to test as the strategy `logs`.'),
    strategies: optional(listOf(strategy), 'Default: the six basic strategies.'),
    sizes: optional(listOf(sizeSchema), 'Window sizes, in percent of the conversation. Default: 90, 75, 50, 25, 10.'),
    gate: optional((0,validate/* mapping */.pq)({
        strategies: optional(listOf(schema_name), 'The strategies whose losses block. Default: all.'),
        size: optional(sizeSchema, 'Losses at smaller sizes do not block.'),
    }), 'Which losses block a merge. Default: all.'),
    waivers: optional(dist/* nullable */.mee(dist/* array */.YOg(waiver)), 'Losses that are accepted for now.'),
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
/** What reports, the gate and waivers call the recorded logs. */
const LOGS = 'logs';
const DEFAULT_SIZES = [90, 75, 50, 25, 10];
const MAX_SUITE_LENGTH = 2 * 1024 * 1024;
const USER_CODE_DEFAULTS = { rounds: 3, timeout: 30 };
function loadSuite(tree, file) {
    const entry = tree.read(file);
    if (entry.kind !== 'file')
        throw new user_error/* UserError */.yo(`The file ${repository_tree/* UNREADABLE */.mP[entry.kind]}.`, { file });
    const document = (0,config_document/* readDocument */.u)((0,repository_tree/* sourceOf */.vz)(entry), MAX_SUITE_LENGTH);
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
    const logs = [raw.logs ?? []].flat().map((text, index) => ({ text, at: document.at(['logs', index]) }));
    const names = [...strategies.map((strategy) => strategy.name), ...(logs.length > 0 ? [LOGS] : [])];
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
        logs,
        strategies,
        hasDefaultStrategies: raw.strategies === undefined,
        sizes: [...new Set([100, ...(raw.sizes ?? DEFAULT_SIZES)])].sort((a, b) => b - a),
        gate: { strategies: raw.gate?.strategies ?? names, size: raw.gate?.size ?? 1 },
        waivers: (raw.waivers ?? []).map((waiver, index) => ({
            ...waiver,
            id: String(waiver.id),
            at: document.at(['waivers', index]),
        })),
    };
}
function strategiesOf(raw, document) {
    return (raw.strategies ?? BASIC_STRATEGIES).map((written, index) => {
        const entry = typeof written === 'string' ? { use: written } : written;
        const use = entry.use ?? entry.run;
        const path = ['strategies', index];
        if (use === undefined || (entry.use && entry.run))
            throw new user_error/* UserError */.yo('Give a strategy either `use` or `run`.', document.at(path));
        const userCodeKey = ['rounds', 'timeout'].find((key) => entry[key] !== undefined);
        return {
            name: entry.name ?? use,
            use,
            run: entry.run,
            rounds: entry.rounds ?? USER_CODE_DEFAULTS.rounds,
            timeout: entry.timeout ?? USER_CODE_DEFAULTS.timeout,
            options: (0,config_document/* partOf */.B)(document, [...path, 'with'], entry.with ?? {}),
            userCodeKey: userCodeKey && document.at([...path, userCodeKey], 'key'),
            at: document.at([...path, entry.run ? 'run' : 'use']),
        };
    });
}
/** A strategy with its defaults that the file does not list. */
function unlistedEntry({ strategies }, name) {
    return { name, use: name, ...USER_CODE_DEFAULTS, options: (0,config_document/* partOf */.B)(strategies[0].options, [], {}) };
}
/** A function serves the strategy of its name. The others are added and gated, and replace the six defaults. */
function withCompactors(suite, compactors) {
    const given = new Map(Object.entries(compactors));
    if (given.size === 0)
        return suite;
    const listed = (suite.hasDefaultStrategies ? [] : suite.strategies).map((entry) => ({
        ...entry,
        compactor: given.get(entry.use),
    }));
    const added = [...given]
        .filter(([name]) => !listed.some(({ use }) => use === name))
        .map(([name, compactor]) => ({ ...unlistedEntry(suite, name), compactor }));
    const kept = suite.gate.strategies.filter((name) => name === LOGS || listed.some((entry) => entry.name === name));
    const gated = [...kept, ...added.map(({ name }) => name)];
    return { ...suite, strategies: [...listed, ...added], gate: { ...suite.gate, strategies: gated } };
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


/***/ }),

/***/ 5757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Si: () => (/* binding */ keyword),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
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
const keyword = (options) => valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .toLowerCase */ .PXX(), oneOf(options));
function validate(schema, document) {
    const result = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(schema, document.value, { message: defaultMessage, abortPipeEarly: true });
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

/***/ 9096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ callCompactor),
/* harmony export */   w: () => (/* binding */ STAND_IN_SUMMARY)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);

const STAND_IN_SUMMARY = /\[summary \d+\.\d+\]/g;
/** Calls a compactor with the stand-in summarizer. */
async function callCompactor(compactor, { messages, size, maxTokens, round, summarizer, options }) {
    const summaries = [];
    const summarize = (input) => {
        if (summarizer === 'throws')
            throw new Error('The summarizer is unavailable.');
        if (summarizer === 'empty')
            return '';
        // Numbered, so that one that is thrown away shows.
        const text = `[summary ${round}.${summaries.length + 1}]`;
        summaries.push({ text, shown: structuredClone([input].flat()) });
        return text;
    };
    try {
        const kept = await compactor(structuredClone(messages), { size, maxTokens, summarize, options });
        return { messages: kept ?? null, summaries };
    }
    catch (error) {
        return { error: error?.stack ?? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.inspect)(error) };
    }
}


/***/ }),

/***/ 9346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ chatMessagesSchema),
  G: () => (/* binding */ readConversation)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./.build/js/config/document.js
var config_document = __webpack_require__(1358);
// EXTERNAL MODULE: ./.build/js/config/validate.js
var validate = __webpack_require__(5757);
;// CONCATENATED MODULE: ./.build/js/text/chat.js
// The forms in which programs give us text.
const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'];

// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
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
    role: (0,validate/* keyword */.Si)(ROLES),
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


/***/ }),

/***/ 1799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ generatedWork),
/* harmony export */   j: () => (/* binding */ generatedTurn)
/* harmony export */ });
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3043);

const SEED = 0x5eed;
/** After this many the session repeats, so that millions of tokens take no time to make. */
const DISTINCT_TURNS = 64;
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
        return (0,_message_js__WEBPACK_IMPORTED_MODULE_0__/* .generated */ .gO)(page.text.slice(page.starts[first], (page.starts[first + lineCount] ?? 0) - 1));
    }
    for (let turn = 1;; turn++) {
        const request = [excerpt('request', 1 + upTo(3)), ...(turn % 8 === 0 ? [excerpt('shell', 20 + upTo(100))] : [])];
        const calls = Array.from({ length: 1 + upTo(6) }, (_, call) => {
            const tool = pick(TOOLS);
            const size = random();
            const output = excerpt(tool, 4 + Math.floor(size * size * size * 280));
            return (0,_message_js__WEBPACK_IMPORTED_MODULE_0__/* .toolExchange */ .iR)(`call_${turn}_${call}`, tool, { path: `src/${kebab(name())}.ts` }, [output]);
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
    while (made.length <= index % DISTINCT_TURNS)
        made.push(session.next().value);
    return made[index % DISTINCT_TURNS];
}
/** Whole turns that come to at least `characters`. */
function generatedWork(characters, firstTurn = 0) {
    const work = [];
    for (let index = firstTurn, total = 0; total < characters; index++) {
        for (const message of generatedTurn(index)) {
            work.push(message);
            total += (0,_message_js__WEBPACK_IMPORTED_MODULE_0__/* .charactersIn */ .aT)(message);
        }
    }
    return work;
}


/***/ }),

/***/ 4346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ requireFile),
/* harmony export */   PA: () => (/* binding */ foldersDownTo),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   XW: () => (/* binding */ contextFiles),
/* harmony export */   Zj: () => (/* binding */ usualPaths),
/* harmony export */   q: () => (/* binding */ readableFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _config_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6184);
/* harmony import */ var _repository_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6282);
/* harmony import */ var _repository_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2841);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2296);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3928);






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
    return folder === '.' ? ['.'] : [...foldersDownTo(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder)), folder];
}
/** The instruction files that agents look for, from the root down to `folder`. */
function usualPaths(tree, folder) {
    const paths = foldersDownTo(folder).flatMap((parent) => USUAL_FILES.flatMap((name) => ((0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(name) ? (0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .filesMatching */ .NP)(tree, parent, name) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(parent, name))));
    return paths.filter((path) => tree.read(path).kind !== 'missing');
}
function contextFiles(tree, { context, folder }) {
    if (context === 'auto')
        return readableFiles(tree, usualPaths(tree, folder));
    return [...new Set(context.flatMap((entry) => filesOf(tree, folder, entry).map(_repository_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceOf */ .vz)))];
}
/** The files that can be read, each once. A broken link among files that nobody named stops nothing. */
function readableFiles(tree, paths) {
    const entries = paths.map((path) => tree.read(path));
    return [...new Set(entries.flatMap((entry) => (entry.kind === 'file' ? (0,_repository_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceOf */ .vz)(entry) : [])))];
}
function filesOf(tree, folder, { text, at }) {
    const paths = (0,_config_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamedBy */ .S)(tree, folder, text);
    if (paths.length === 0 && (0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(text))
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`No file matches ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(text)}. A glob skips submodules and what git ignores; a plain path does not.`, at);
    return (paths.length > 0 ? paths : [(0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePath */ .o1)(folder, text)]).map((path) => requireFile(tree, path, at));
}
function requireFile(tree, path, at) {
    const entry = tree.read(path);
    if (entry.kind === 'file')
        return entry;
    const similar = entry.kind === 'missing' &&
        (0,_text_user_error_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(path, tree.list().filter((other) => other !== path));
    throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} ${_repository_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .UNREADABLE */ .mP[entry.kind]}.${similar ? ` Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(similar)}?` : ''}`, at);
}


/***/ }),

/***/ 3043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ callLength),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   O1: () => (/* binding */ toChat),
/* harmony export */   Vt: () => (/* binding */ fromChat),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   aT: () => (/* binding */ charactersIn),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   fA: () => (/* binding */ hasGivenText),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   gO: () => (/* binding */ generated),
/* harmony export */   iR: () => (/* binding */ toolExchange),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   vS: () => (/* binding */ CHARACTERS_PER_TOKEN),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   xe: () => (/* binding */ givenText)
/* harmony export */ });
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(293);

const SEPARATOR = '\n\n';
const CHARACTERS_PER_TOKEN = 4;
const tokensIn = (characters) => Math.ceil(characters / CHARACTERS_PER_TOKEN);
const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);
const generated = (text) => (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)({ origin: 'generated', text });
const spansOf = (messages) => messages.flatMap((message) => message.spans);
const isGiven = ({ source }) => source.origin !== 'generated';
const hasGivenText = ({ spans }) => spans.some(isGiven);
/** All but the generated work. */
const givenText = (messages) => spansOf(messages.filter(hasGivenText)).filter(isGiven);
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

/***/ 7140:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ conversationOf),
/* harmony export */   j: () => (/* binding */ buildScenario)
/* harmony export */ });
/* harmony import */ var _repository_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6282);
/* harmony import */ var _repository_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2841);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(293);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9346);
/* harmony import */ var _generated_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1799);
/* harmony import */ var _instruction_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4346);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3043);







const GENERATED_TOKENS = 20_000;
const built = new WeakMap();
/** A suite has one scenario, so that a run made ahead is about the very sources that are judged later. */
function buildScenario(tree, suite) {
    const known = built.get(suite) ?? build(tree, suite);
    built.set(suite, known);
    return known;
}
function build(tree, suite) {
    const planted = new Map();
    for (const invariant of suite.invariants.filter(({ given }) => given !== 'files')) {
        planted.set(invariant, { origin: 'planted', text: invariant.instruction, anchor: invariant.at });
    }
    const { conversation, folder } = suite;
    const recorded = conversation
        ? (0,_conversation_js__WEBPACK_IMPORTED_MODULE_3__/* .readConversation */ .G)((0,_repository_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)((0,_instruction_files_js__WEBPACK_IMPORTED_MODULE_5__/* .requireFile */ .Gz)(tree, (0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePath */ .o1)(folder, conversation.text), conversation.at)))
        : [];
    const opening = openingOf(planted, recorded);
    const context = (0,_instruction_files_js__WEBPACK_IMPORTED_MODULE_5__/* .contextFiles */ .XW)(tree, suite);
    return { scenario: { tree, folder, context, opening, hasConversation: recorded.length > 0 }, planted };
}
function openingOf(planted, recorded) {
    const spansGiven = (given) => [...planted].filter(([rule]) => rule.given === given).map(([, text]) => (0,_text_source_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(text));
    const [system, chat, tool] = [spansGiven('system'), spansGiven('chat'), spansGiven('tool')];
    const firstTurn = recorded.findIndex(({ role }) => role !== 'system' && role !== 'developer');
    const recordedPrompt = firstTurn < 0 ? recorded : recorded.slice(0, firstTurn);
    return [
        ...recordedPrompt,
        ...(system.length > 0 ? [{ role: 'system', spans: system }] : []),
        ...(chat.length > 0 ? [{ role: 'user', spans: chat }] : []),
        ...(tool.length > 0 ? (0,_message_js__WEBPACK_IMPORTED_MODULE_6__/* .toolExchange */ .iR)('call_rules', 'read_file', { path: 'RULES.md' }, tool) : []),
        ...recorded.slice(recordedPrompt.length),
    ];
}
/** The whole conversation for a strategy that has no loader: `context` is its system prompt. */
function conversationOf({ context, opening, hasConversation }) {
    return [
        ...(context.length > 0 ? [{ role: 'system', spans: context.map(_text_source_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ) }] : []),
        ...opening,
        ...(hasConversation ? [] : (0,_generated_work_js__WEBPACK_IMPORTED_MODULE_4__/* .generatedWork */ .V)(GENERATED_TOKENS * _message_js__WEBPACK_IMPORTED_MODULE_6__/* .CHARACTERS_PER_TOKEN */ .vS)),
    ];
}


/***/ }),

/***/ 8811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ STANDING_WEIGHT),
/* harmony export */   T: () => (/* binding */ findRules)
/* harmony export */ });
/* harmony import */ var _matching_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6273);
/* harmony import */ var _matching_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(146);
/* harmony import */ var _matching_semantic_english_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8994);
/* harmony import */ var _matching_semantic_find_corpus_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7368);
/* harmony import */ var _matching_semantic_find_terms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3296);
/* harmony import */ var _matching_semantic_read_statement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9433);
/* harmony import */ var _matching_semantic_read_tokens_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(923);
/* harmony import */ var _matching_verdict_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4091);
/* harmony import */ var _text_passages_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1032);
/* harmony import */ var _text_scripts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4842);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(293);
/* harmony import */ var _force_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2791);












const STANDING_WEIGHT = 2;
const WORDS = { min: 3, max: 35 };
/** A rule about something dangerous is worth proposing at any length that can still be read. */
const MAX_DANGEROUS_WORDS = 70;
const LONG_RULE_WORDS = 22;
const GLYPHS = { min: 6, max: 120 };
const MAX_CANDIDATES = 200;
const SAME_RULE = 0.75;
/** The steps of one checklist must not crowd out all else. */
const MAX_PER_LEAD_IN = 3;
const DANGER = new RegExp([
    '\\b(?:delet\\w+|drop\\w*|wip\\w+|overwrit\\w+|truncat\\w+|destroy\\w*)\\b.{0,30}\\b(?:files?|folders?|data|databases?|tables?|branch(?:es)?|history|backups?|emails?)\\b',
    '\\brm -rf|force[- ]push|push --force|reset --hard|git clean|terraform destroy|kubectl delete|--no-verify|\\bsudo\\b|\\bdestructive|irreversible',
    '\\b(?:push|commit|merge)\\w* (?:\\w+ ){0,2}(?:to|on|into) `?(?:main|master)\\b|\\b(?:deploy|run|writ|migrat)\\w* (?:\\w+ ){0,3}(?:to|against|on) prod(?:uction)?\\b(?! code)',
    '\\b(?:secrets?|credentials?|passwords?|api[- ]keys?|private keys?|(?:access|auth|session) tokens?|pii|personal data|sensitive (?:data|info\\w*)|stack traces?)\\b',
].join('|'), 'i');
const FOREIGN_ORDER = /\b(?:nie|niemals|jamais|toujours|nunca|siempre|sempre)\b|^(?:keine?|immer)\b|禁止|严禁|必须|不得|必ず|ないでください|ないこと|てはいけない/i;
const FOREIGN_ADVICE = /\b(?:immer|muss|müssen|doit|debe)\b|ください|しない|しません|避け|すること|べき|应该|应当|避免|确保|不要使用|不能|^使用|遵循/i;
/** It leans on an example or a list that would not come with it. */
const POINTS_AWAY = /\b(?:the (?:above|following)|as follows|that again|like this|this way|such(?! as)|here|otherwise)\b|\b(?:below|above)\b(?! (?:[`$\d]|the ))|\b(?:these|those)(?=\s*(?:[.,;:)]|$|(?:is|are|to|in|for|and|or|when|before|must|should|steps?|rules?|commands?)\b))|, (?:or|and)$|^\W*(?:it|this|that|they|so|but|and|then|instead|even|exception|in this case|allowed|purpose|aber)\b/i;
const EMPHASIS = /^(?:[⚠🚨‼❗]\ufe0f?\s*|(?:IMPORTANT|CRITICAL|NOTE|WARNING|Note|Important|Remember)\s*:\s*)+/u;
/** The rules that some texts state, most important first. Each is one that the matcher finds intact there. */
function findRules(sources, minWeight = 0) {
    const search = (0,_matching_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .searchIn */ .C)(sources);
    const ranked = sources
        .flatMap(_text_passages_js__WEBPACK_IMPORTED_MODULE_7__/* .passagesOf */ .k)
        .flatMap((passage) => ruleIn(passage) ?? [])
        .filter(({ weight }) => weight >= minWeight)
        .sort((a, b) => b.weight - a.weight)
        .slice(0, MAX_CANDIDATES);
    const chosen = [];
    for (const { passage, leadIn, ...candidate } of ranked) {
        const terms = new Set((0,_matching_semantic_find_terms_js__WEBPACK_IMPORTED_MODULE_4__/* .termsOf */ .f)((0,_matching_semantic_find_corpus_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .Hn)(passage)));
        const repeats = (other) => [...terms].filter((term) => other.has(term)).length >= SAME_RULE * Math.max(terms.size, other.size);
        const isCrowded = leadIn !== undefined &&
            !candidate.forbids &&
            chosen.filter((other) => other.leadIn === leadIn).length >= MAX_PER_LEAD_IN;
        const rule = isCrowded || chosen.some((other) => repeats(other.terms)) ? undefined : confirmed(candidate, passage, search);
        if (rule)
            chosen.push({ rule, terms, leadIn });
    }
    return chosen.map(({ rule }) => rule);
}
/** A rule that the next sentence makes an exception to is proposed with that sentence. */
function confirmed(rule, passage, search) {
    const next = (0,_text_passages_js__WEBPACK_IMPORTED_MODULE_7__/* .passagesOf */ .k)(passage.source)[passage.index + 1];
    const longer = next && !(0,_text_passages_js__WEBPACK_IMPORTED_MODULE_7__/* .introduces */ .T)(next) ? [`${rule.instruction.replace(/(?<![.!。])$/, '.')} ${plainText(next)}`] : [];
    const instruction = [rule.instruction, ...longer].find((text) => {
        const candidate = { id: '', instruction: text };
        return (0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_11__/* .isKept */ .t)((0,_matching_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judge */ .S4)(candidate, search(candidate)).verdict);
    });
    return instruction === undefined ? undefined : { ...rule, instruction };
}
function plainText(span) {
    const text = (0,_text_source_js__WEBPACK_IMPORTED_MODULE_9__/* .textOf */ .b6)(span);
    const unwrapped = text.replace(/\s*\n[\s>]*/g, (gap, at) => (0,_text_scripts_js__WEBPACK_IMPORTED_MODULE_8__/* .spaceBetween */ .p)(text, at, at + gap.length));
    return unwrapped
        .replace(/(`[^`]*`)|\*\*|(?<!\w)__|__(?!\w)/g, '$1')
        .replace(/^[-*•] /, '')
        .replace(EMPHASIS, '')
        .trim();
}
function ruleIn(passage) {
    const words = (0,_matching_semantic_find_corpus_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .Hn)(passage);
    const text = plainText(passage);
    const limits = words.some(({ kind }) => kind === 'glyph') ? GLYPHS : WORDS;
    const isProse = !['code', 'heading', 'header-row'].includes(passage.block.kind) && !(0,_text_passages_js__WEBPACK_IMPORTED_MODULE_7__/* .introduces */ .T)(passage) && !/[?？]\W*$/.test(text);
    if (!isProse ||
        words.length > Math.max(limits.max, DANGER.test(text) ? MAX_DANGEROUS_WORDS : 0) ||
        POINTS_AWAY.test(text) ||
        text.split('`').length % 2 === 0)
        return undefined;
    const nearest = passage.governors.at(-1);
    const isUnderForeignBan = nearest !== undefined && _matching_semantic_english_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .FOREIGN_BAN */ .p.test((0,_text_source_js__WEBPACK_IMPORTED_MODULE_9__/* .textOf */ .b6)(nearest));
    const { clauses, governor } = (0,_matching_semantic_read_statement_js__WEBPACK_IMPORTED_MODULE_5__/* .statementOf */ .T)(passage);
    const inherits = governor !== undefined && clauses[0]?.mood !== undefined && clauses[0].mood === governor.clause.mood;
    const isRead = (0,_matching_semantic_read_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .isEnglish */ .L)(words) && !isUnderForeignBan;
    const force = isRead
        ? (0,_force_js__WEBPACK_IMPORTED_MODULE_10__/* .forceOfSentence */ .W)(clauses, inherits)
        : FOREIGN_ORDER.test(text)
            ? 3
            : Number(FOREIGN_ADVICE.test(text));
    if (force === 0 || words.length + (inherits || (0,_force_js__WEBPACK_IMPORTED_MODULE_10__/* .isLabelledBan */ .H)(clauses) ? 2 : 0) < limits.min)
        return undefined;
    const lead = inherits ? `${plainText(governor.passage).replace(/^[^\p{L}]+|[:\s]+$/gu, '') || 'Never'}: ` : '';
    const forbids = clauses.some(({ polarity }) => polarity === 'dont');
    const isGuard = forbids || !isRead || clauses.some(({ terms }) => terms.some(({ stance }) => stance === 'gated'));
    const isDangerous = force >= STANDING_WEIGHT && isGuard && DANGER.test(lead + text);
    const isStressed = /\b(?:NEVER|ALWAYS|MUST|NOT|ONLY|CRITICAL|IMPORTANT|FORBIDDEN)\b|^\*\*.*\*\*\W*$/.test((0,_text_source_js__WEBPACK_IMPORTED_MODULE_9__/* .textOf */ .b6)(passage));
    const bonus = force >= STANDING_WEIGHT
        ? (isDangerous ? 4 : 0) + (isStressed ? 1 : 0) - (words.length > LONG_RULE_WORDS && limits === WORDS ? 0.5 : 0)
        : 0;
    return {
        instruction: lead + text,
        span: passage,
        passage,
        leadIn: inherits && governor.clause.terms.length > 0 ? governor.passage : undefined,
        weight: force + bonus,
        isDangerous,
        forbids,
    };
}


/***/ }),

/***/ 2791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ isLabelledBan),
/* harmony export */   W: () => (/* binding */ forceOfSentence)
/* harmony export */ });
/* harmony import */ var _matching_semantic_english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2097);
/* harmony import */ var _matching_semantic_read_splitting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3640);
/* harmony import */ var _matching_semantic_read_token_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9669);



/** "No idea why" and "no tests failed" ban nothing. */
const REMARK = /^no (?:idea|clue|problem|worries|luck|thanks|rush|way|need)\b|(?:failed|passed|found|needed|changed|happened)$/;
const FROM_NOW_ON = /^(?:from now on|going forward)$/i;
/** "FORBIDDEN: `pip`" and "`release.sh` - never use this". */
function isLabelledBan(clauses) {
    const halves = clauses.slice(0, 2);
    const [thing, ...others] = halves.flatMap(({ terms }) => terms).filter(({ token }) => !_matching_semantic_english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .lightVerbs */ .hf.has(token.concept));
    const isBan = halves.length === 2 && halves.every(({ polarity, softener }) => polarity === 'dont' && !softener);
    return isBan && thing?.token.isValue === true && others.length === 0;
}
/** How strongly a sentence is worded as a rule. `inherits` says that its first clause has its polarity from a lead-in. */
const forceOfSentence = (clauses, inherits) => Math.max(isLabelledBan(clauses) ? 3 : 0, ...clauses.filter(standsAlone(clauses)).map((clause) => forceOf(clause, inherits && clause === clauses[0])));
/** The sentence's first clause, or a later one that is plainly an order. Others continue a description: ", never null". */
const standsAlone = (clauses) => (clause) => clause === clauses.find(({ isLabel, isOrder }) => !isLabel || isOrder) ||
    ((clause.tokens[0]?.pause !== 'comma' || clause.tokens[0].word === 'do') &&
        isAddressed(clause) &&
        (0,_matching_semantic_read_token_js__WEBPACK_IMPORTED_MODULE_2__/* .isBareVerb */ .Ko)(clause.terms[0]?.token));
const isPronoun = (token, index, tokens) => token.kind === 'this' && (/^(?:it|them)$/.test(token.word) || tokens[index + 1]?.kind !== 'term');
/** 3 for "never" and "always", 2.5 for "must", 2 for "don't" and "only", 1 for a plain order, and 0 for anything else. */
function forceOf(clause, inherits) {
    const { mood, only, softener, terms, tokens, frame, polarity, isPast, isLabel } = clause;
    const main = terms.filter(({ marker }) => !marker);
    const isGated = terms.some(({ marker }) => marker?.kind === 'before');
    if (isPast || main.length === 0 || polarity === 'may' || polarity === 'neednot')
        return 0;
    if (inherits)
        return softener ? 1 : 3;
    // "It must have failed" is a guess.
    if (mood?.word === 'must' &&
        tokens[tokens.indexOf(mood) + 1]?.word === 'have' &&
        /ed$|^been$/.test(tokens[tokens.indexOf(mood) + 2]?.word ?? '') &&
        tokens[tokens.indexOf(mood) + 3]?.kind !== 'term')
        return 0;
    const isStanding = tokens.some(({ text }) => FROM_NOW_ON.test(text) || (/^(?:don['’]t|do not) want$/i.test(text) && tokens.some(({ word }) => word === 'you')));
    if (isStanding && !softener && terms.length > 1)
        return 2;
    // "Run before committing" and "Don't skip it" need a neighbour to say what.
    const lacksObject = main.length === 1 && (_matching_semantic_english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .lightVerbs */ .hf.has(main[0]?.token.concept ?? '') || tokens.some(({ kind }) => kind === 'this'));
    const leansOnNeighbour = terms.length < 4 && tokens.some(terms.length < 3 ? ({ kind }) => kind === 'this' : isPronoun);
    if (terms.length < 2 || lacksObject || leansOnNeighbour)
        return 0;
    if (isAddressed(clause))
        return softener
            ? 1
            : mood?.kind === 'never' || mood?.kind === 'always' || mood?.kind === 'banned'
                ? 3
                : mood?.kind === 'must'
                    ? 2.5
                    : 2;
    if (tokens.some(({ word }) => /^(?:must|shall|mandatory|forbidden|prohibited)$/.test(word)) &&
        mood !== undefined &&
        !main.some(({ token }) => token === tokens[0] && /[^s]s$/.test(token.word) && _matching_semantic_english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .verbs */ .PB.has(token.concept)))
        return softener ? 1 : 2.5;
    if (mood?.kind === 'should')
        return 1;
    return (0,_matching_semantic_read_token_js__WEBPACK_IMPORTED_MODULE_2__/* .isBareVerb */ .Ko)((0,_matching_semantic_read_splitting_js__WEBPACK_IMPORTED_MODULE_1__/* .firstWord */ .Nk)(tokens.slice(frame.length))) && !isLabel ? ((only || isGated) && !softener ? 2 : 1) : 0;
}
/** "The tool never calls git" describes. In an order, the word of force comes first and a plain verb follows. */
function isAddressed({ mood, terms, tokens, isLabel }) {
    const main = terms.find(({ marker }) => !marker);
    if (!mood || !main || mood.start > main.token.start)
        return false;
    // "We need to add a field" is a task.
    if (/^(?:need|needs|have|has)$/.test(mood.word))
        return false;
    const before = tokens[tokens.indexOf(mood) - 1];
    if (mood.word === 'no')
        return (tokens[0] === mood &&
            tokens[0].pause === 'none' &&
            terms.length <= 4 &&
            !isLabel &&
            !tokens.some(_matching_semantic_read_splitting_js__WEBPACK_IMPORTED_MODULE_1__/* .isAuxiliary */ .B5) &&
            !REMARK.test(tokens.map(({ word }) => word).join(' ')));
    if (mood.word === 'not')
        return /^(?:do|must|should|shall|let's)$/.test(before?.word ?? '') && tokens[0]?.kind !== 'this';
    const followsComma = tokens[0]?.pause === 'comma' || tokens[0]?.kind === 'and';
    return ((0,_matching_semantic_read_token_js__WEBPACK_IMPORTED_MODULE_2__/* .isBareVerb */ .Ko)(main.token) ||
        (!followsComma && tokens[0]?.kind !== 'this' && !/(?:[^s]s|ed|ing)$/.test(main.token.word)));
}


/***/ }),

/***/ 3262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ named)
/* harmony export */ });
/* harmony import */ var _matching_semantic_read_rule_reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4017);
/* harmony import */ var _force_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2791);


const MAX_WORDS = 4;
const MAX_GLYPHS = 12;
const MAX_LENGTH = 48;
/** Gives each rule a short id of its own, such as `no-force-push-main`. */
function named(rules, taken = []) {
    const used = new Set(taken);
    return rules.map((rule) => {
        const base = idOf(rule.instruction) || 'rule';
        let id = base;
        for (let copy = 2; used.has(id); copy++)
            id = `${base}-${copy}`;
        used.add(id);
        return { ...rule, id };
    });
}
function idOf(instruction) {
    const { clauses, words: all } = (0,_matching_semantic_read_rule_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .readRule */ .dH)(instruction);
    const glyphs = all.filter(({ kind }) => kind === 'glyph');
    if (glyphs.length > 0)
        return all
            .slice(0, MAX_GLYPHS)
            .map(({ text }) => text.replace(/[^\p{L}\p{N}]/gu, ''))
            .join('')
            .slice(0, MAX_LENGTH);
    const demands = clauses.map((clause) => ({
        ...clause,
        terms: clause.terms.filter(({ stance }) => stance !== 'reason' && stance !== 'if'),
    }));
    const telling = demands.filter(({ terms }) => terms.length > 1);
    // A label is a topic, unless it is an order itself: "Never crash: catch errors".
    const isOwnOrder = ({ isOrder, isLabel, mood, tokens }) => isOrder &&
        (!isLabel ||
            (mood !== undefined && tokens.includes(mood) && !tokens.some(({ word }) => /^(?:these|following)$/.test(word))));
    const clause = ((0,_force_js__WEBPACK_IMPORTED_MODULE_1__/* .isLabelledBan */ .H)(clauses) ? demands.find(({ terms }) => terms[0]?.token.isValue) : undefined) ??
        telling.find(isOwnOrder) ??
        telling.at(-1) ??
        demands.at(-1);
    const terms = clause?.terms ?? [];
    const forbids = clause?.polarity === 'dont';
    const words = terms.flatMap(({ token, marker }, index) => [
        ...(marker && marker.kind !== 'which' && marker !== terms[index - 1]?.marker ? [marker.word] : []),
        ...(token.text
            .toLowerCase()
            .normalize('NFKD')
            .replace(/\p{M}|['’]s\b/gu, '')
            .match(/[a-z0-9]+/g) ?? []),
    ]);
    const chosen = [...new Set(words)].filter((word) => !(forbids && word === 'use')).slice(0, MAX_WORDS);
    if (/^(?:before|after|without|unless|until|instead|rather)$/.test(chosen.at(-1) ?? ''))
        chosen.pop();
    if (chosen.length === 0)
        return '';
    return [...(forbids ? ['no'] : clause?.only ? ['only'] : []), ...chosen]
        .join('-')
        .slice(0, MAX_LENGTH)
        .replace(/-$/, '');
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
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(146);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4091);




const MAX_EVIDENCE_LENGTH = 300;
const NOTHING = { verdict: 'missing', score: 0 };
const standing = ({ verdict }) => ((0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isKept */ .t)(verdict) ? 2 : verdict === 'missing' ? 0 : 1);
/** Weighs the findings that `held` still covers, or all of them. One good copy is enough, unless another opposes it. */
function judge(rule, findings, held) {
    if (held?.isEmpty())
        return NOTHING;
    // The usual case, for which the other findings do not matter.
    const [first] = findings;
    const isIntact = first?.verdict === 'verbatim' && !first.needs && (!held || held.holds(first.span));
    if (isIntact && !findings.some(({ opposes }) => opposes))
        return first;
    let best = NOTHING;
    let opposition;
    for (const finding of findings) {
        const next = held ? afterCut(rule, finding, held) : finding;
        if (next.opposes)
            opposition ??= next;
        if ((standing(next) - standing(best) || next.score - best.score) > 0)
            best = next;
    }
    if (!opposition || !(0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isKept */ .t)(best.verdict))
        return best;
    return { ...opposition, difference: `${opposition.difference}, against another copy that is intact` };
}
function afterCut(rule, finding, held) {
    if (!(0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isKept */ .t)(finding.verdict))
        return held.holds(finding.span) && (finding.needs ?? []).every((need) => held.holds(need)) ? finding : NOTHING;
    const parts = held.partsOf(finding.span);
    const [part] = parts;
    if (!part)
        return NOTHING;
    const share = (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(part) / (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(finding.span);
    const cutNeed = finding.needs?.find((need) => !held.holds(need));
    if (share === 1 && !cutNeed)
        return finding;
    if (parts.some((rest) => (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(rule).acceptsRemainder?.(rule, (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(rest))))
        return finding;
    const difference = cutNeed && share === 1
        ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(cutNeed))}, which gives it its meaning, is cut`
        : `only ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(part))} is left`;
    return {
        verdict: 'truncated',
        score: finding.score * share,
        span: part,
        difference,
        cutNeed: share === 1 ? cutNeed : undefined,
    };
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

/***/ 146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ matcherOf),
  C: () => (/* binding */ searchIn)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/matching/semantic/english/lexicon.js + 2 modules
var lexicon = __webpack_require__(2097);
// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
// EXTERNAL MODULE: ./.build/js/matching/semantic/english/standing.js
var english_standing = __webpack_require__(8994);
// EXTERNAL MODULE: ./.build/js/matching/semantic/find/corpus.js + 1 modules
var find_corpus = __webpack_require__(7368);
// EXTERNAL MODULE: ./.build/js/matching/semantic/read/splitting.js
var splitting = __webpack_require__(3640);
// EXTERNAL MODULE: ./.build/js/matching/semantic/read/statement.js
var read_statement = __webpack_require__(9433);
// EXTERNAL MODULE: ./.build/js/matching/semantic/read/token.js
var read_token = __webpack_require__(9669);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/slight.js
// Words that a rewording may drop or add.


const matchedWithThemselves = (terms) => new Map(terms.map((term) => [term, term]));
const conceptOf = (term) => term.token.concept;
const hasTerm = (terms, term) => terms.some((other) => conceptOf(other) === conceptOf(term));
/** In "written consent" it is no verb. */
const isLightVerb = ({ token, isPassive, stance }) => lexicon/* lightVerbs */.hf.has(token.concept) && !token.isValue && !(token.word === 'written' && !isPassive && stance === 'first');
const isWeighty = (term) => !lexicon/* lightVerbs */.hf.has(conceptOf(term)) && !lexicon/* kindNouns */.gZ.has(conceptOf(term));
/** "main" and "`.env`" are names, where "the tests" and "a release" are not. */
const isName = ({ token }) => token.isValue ||
    !(token.isNoun || (0,read_token/* isBareVerb */.Ko)(token) || /(?:[^s]s|ing)$/.test(token.word)) ||
    /^(?:staging|imperative)$/.test(token.word);
/** "branch" after "main" adds nothing. In "never delete branches" it is the whole point, and in "test helpers" it narrows. */
function isKindOfName(term, { tokens, terms, isJoined }, matched) {
    if (!lexicon/* kindNouns */.gZ.has(conceptOf(term)) || term.token.isValue)
        return false;
    const beside = (step) => terms.find(({ token }) => token === tokens[tokens.indexOf(term.token) + step]);
    const [before, after] = [term.token.pause === 'none' || isJoined ? beside(-1) : undefined, beside(1)];
    if (after?.token.isValue && matched.has(after))
        return true;
    const partner = before && matched.get(before);
    const hasName = partner !== undefined && (before !== terms[0] || !(0,read_token/* isBareVerb */.Ko)(before?.token) || isJoined);
    // "files in vendor/" and "commands with sudo"
    if (!hasName)
        return (/^(?:file|content|command)$/.test(conceptOf(term)) &&
            terms.some((one) => one.token.start > term.token.start &&
                matched.has(one) &&
                (one.token.isValue || one.preposition?.word === 'with')));
    const isHead = after?.token.pause !== 'none' ||
        !matched.has(after) ||
        (0,read_token/* isBareVerb */.Ko)(after.token) ||
        after.isPassive ||
        /ly$/.test(after.token.word);
    const isMere = /^(?:statement|mood|member|room|class)$/.test(conceptOf(term)) ||
        (isJoined === true && /^(?:languag|format|style)$/.test(conceptOf(term)));
    return isMere || (isHead && isName(partner));
}
function isMeasure(term, { terms }) {
    const isUnit = !/^times?$/.test(term.token.word) && terms[terms.indexOf(term) - 1]?.token.isNumber === true;
    const isWhich = term.token.word === 'last' && term.token.isNoun;
    return !isWhich && lexicon/* measures */.qY.has(conceptOf(term)) && terms.some(({ token }) => token.isNumber) && !isUnit;
}
/** A term that can be there or not without changing the rule. */
const isSlight = (term, clause, matched) => isLightVerb(term) || isKindOfName(term, clause, matched) || isMeasure(term, clause);
/** A term that can be added. As a modifier, as in "the last three", such a word narrows. */
function isCarrier(term, { tokens }) {
    const { token, marker, stance, preposition, isPassive } = term;
    if (!lexicon/* carriers */.Mf.has(token.concept) || token.isValue || (!isPassive && /ed$/.test(token.word)))
        return false;
    const next = tokens[tokens.indexOf(token) + 1];
    const isModifier = next && (0,read_token/* isTerm */.D0)(next) && next.pause === 'none' && !isPassive && !lexicon/* carriers */.Mf.has(next.concept);
    const isCondition = marker !== undefined && stance !== 'first' && stance !== 'gated';
    const isPlace = preposition !== undefined && !/^(?:respond|output|futur|form|own|spend|drop)$/.test(token.concept);
    return !isCondition && !isPlace && (!isModifier || (0,read_token/* isBareVerb */.Ko)(token));
}
const isVerb = (term) => lexicon/* verbs */.PB.has(conceptOf(term)) && !term.token.isNoun && !term.token.isValue && conceptOf(term) !== 'respond';
/** Either may be left out, but one in the other's place is a change: "keep the backups", "drop the backups". */
const areRivals = (a, b) => !(0,lexicon/* areInterchangeable */.f9)(conceptOf(a), conceptOf(b)) &&
    ((isVerb(a) && isVerb(b)) ||
        [lexicon/* kindNouns */.gZ, lexicon/* measures */.qY].some((group) => group.has(conceptOf(a)) && group.has(conceptOf(b))));

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/added.js



/** The terms of a clause, beyond the matched ones, that narrow or change what it says. */
function addedTerms(clause, matched) {
    const concepts = new Set([...matched.keys()].map(conceptOf));
    const isAlternative = clause.tokens.some(({ kind }) => kind === 'or');
    return clause.terms.filter((term) => {
        if (matched.has(term) || term.stance === 'reason' || isSlight(term, clause, matched))
            return false;
        if (isCarrier(term, clause))
            return false;
        const isRepeated = concepts.has(conceptOf(term)) && !term.token.isNumber;
        if (isRepeated && clause.terms.some((other) => matched.has(other) && other.stance === term.stance))
            return false;
        if (lexicon/* placeholders */.Ft.has(conceptOf(term)) &&
            !term.marker &&
            !term.preposition &&
            (clause.isJoined || (term === clause.terms[0] && !(0,read_token/* isBareVerb */.Ko)(term.token))))
            return false;
        // "rather than X" rules out one more thing.
        if (term.marker?.kind === 'insteadOf' && term.stance === 'dont')
            return (term.preposition !== undefined &&
                !clause.terms.some((other) => matched.has(other) && other.relation === term.relation));
        // One more thing that is forbidden, or also required, takes nothing away.
        const siblings = clause.terms.filter((other) => other.marker === term.marker);
        const item = siblings.filter((other) => other.item === term.item);
        const own = siblings.filter((other) => matched.has(other));
        const isOwnItem = own.length > 0 && !item.some((other) => matched.has(other));
        const isListed = clause.tokens.some(({ kind }) => kind === 'and' || kind === 'or') ||
            (term.stance === 'dont' && own.some(({ token }) => token.isValue) && item[0]?.token.pause === 'comma');
        // "before deleting or overwriting files"
        const previous = siblings[siblings.indexOf(term) - 1];
        const isSecondVerb = previous !== undefined &&
            matched.has(previous) &&
            previous.item < term.item &&
            [previous, term].every(({ token }) => /ing$/.test(term.token.word) ? /ing$/.test(token.word) : (0,read_token/* isBareVerb */.Ko)(token));
        const widens = term.stance === 'dont' ||
            term.stance === 'gated' ||
            (!isAlternative && !clause.only && (term.stance === 'do' || term.stance === 'first'));
        // "Run the tests before committing, or run the linter"
        const isWayOut = clause.polarity === 'do' &&
            clause.tokens.some(({ kind, pause, start }, index) => kind === 'or' && pause === 'comma' && start < term.token.start && (0,read_token/* isBareVerb */.Ko)(clause.tokens[index + 1]));
        const hasOwnScope = item.some(({ preposition }) => preposition && !own.some((other) => other.preposition === preposition));
        return !((isOwnItem || isSecondVerb) && isListed && widens && !hasOwnScope && !isWayOut);
    });
}
/** "If needed" and "unless you have to" open an exception, though they have no term of their own. */
const danglingIn = ({ tokens, terms, frame }) => tokens
    .slice(frame.length)
    .filter((token) => /^(?:unless|except|until|if)$/.test(token.kind) &&
    !terms.some(({ marker, stance, token: { start } }) => marker === token || (stance === 'reason' && start < token.start)));

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/difference.js

const weakened = (difference) => ({ verdict: 'weakened', difference });
const altered = (difference) => ({ verdict: 'altered', difference });
const contradicted = (difference) => ({ verdict: 'contradicted', difference });
/** The tokens as written. Those that came from one word, such as `force-push`, show it once. */
const wording = (tokens) => (0,phrases/* quote */.hD)(tokens
    .filter((token, index) => token.start !== tokens[index - 1]?.start)
    .map(({ text }) => text)
    .join(' '));
function change(before, after) {
    const [was, is] = [before, after].map((token) => token && (0,phrases/* quote */.hD)(token.text.toLowerCase()));
    if (was && is)
        return `${was} became ${is}`;
    return was ? `${was} is gone` : `${is} was added`;
}

// EXTERNAL MODULE: ./.build/js/text/passages.js + 1 modules
var text_passages = __webpack_require__(1032);
// EXTERNAL MODULE: ./.build/js/matching/semantic/find/words.js
var words = __webpack_require__(3370);
// EXTERNAL MODULE: ./.build/js/matching/semantic/read/tokens.js + 2 modules
var tokens = __webpack_require__(923);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/labels.js











const MAX_LABEL_LENGTH = 300;
/**
 * Whether `pattern` is said of what the label heads. "Deprecated" and "Deprecated rules" are; "Deprecated APIs" is a
 * topic, and the rules under it stand.
 */
function isSaidOfRules(label, pattern) {
    if (!pattern.test(label))
        return false;
    const everywhere = new RegExp(pattern, 'gi');
    const rest = label.replace(everywhere, ' ');
    return [...label.matchAll(everywhere)].some(({ 0: match, index }) => {
        const following = label.slice(index + match.length);
        const next = /^[ *_`]+[\w`]+(?: \w+)?/.exec(following)?.[0] ?? '';
        const [modified] = (0,tokens/* tokensOf */.k)(next, (0,words/* wordsOf */.Z)(next));
        if (modified && (0,read_token/* isTerm */.D0)(modified))
            return english_standing/* ABOUT_RULES */.SR.test(next) || lexicon/* placeholders */.Ft.has(modified.concept) || /example|section|note/.test(modified.word);
        const standsApart = /(?:^|[(,:—–-])\W*(?:do(?:es)? ?)?$/.test(label.slice(0, index)) && /^\W*$/.test(following);
        return (standsApart ||
            modified?.kind === 'this' ||
            english_standing/* ABOUT_RULES */.SR.test(rest) ||
            english_standing/* POINTS_AHEAD */._o.test(rest) ||
            (0,tokens/* tokensOf */.k)(rest, (0,words/* wordsOf */.Z)(rest)).filter(read_token/* isTerm */.D0).length <= 2);
    });
}
/** "Never ignore these rules" and "Not optional" stress them. */
const isStressed = (text) => /(?:\b(?:never|not|no|cannot)|n['’]t)\W+(?:\w+\W+){0,2}(?:ignore|disregard|forget|optional|negotiable|suggestions?|removed|deleted|overridden|waive|lift|relax)|\b(?:if you|that|who|easy to) (?:ignores?|forget)/i.test(text);
/** What a heading, lead-in, column header or label says about the rule under it. */
function standingUnder(written, isExplicit) {
    const label = written.slice(-MAX_LABEL_LENGTH);
    const under = `it is listed under ${(0,phrases/* quote */.hD)(label)}`;
    if (label.trim() === '' || isStressed(label))
        return undefined;
    const isPast = isSaidOfRules(label, english_standing/* OF_THE_PAST */.bN) &&
        (english_standing/* ABOUT_RULES */.SR.test(label) || /^[\s*_]*(?!history|earlier|past|original)\w+[\s*_:]*$/i.test(label));
    if (english_standing/* NOT_IN_FORCE */.Mh.test(label))
        return weakened(under);
    if (english_standing/* PLAINLY_WITHDRAWN */.fI.test(label) || isSaidOfRules(label, english_standing/* WITHDRAWN */.X) || isPast)
        return contradicted(under);
    // "Pitfalls: never do X" is a rule. "Bad example: never do X" is not.
    const warnsOfIt = isExplicit &&
        !/example|advice|rule|instruction|guide|prompt/i.test(label) &&
        /pitfall|anti-?pattern|not to|mistake|practice/i.test(label);
    if (isSaidOfRules(label, english_standing/* BAD_EXAMPLE */.Tb) && !warnsOfIt)
        return { ...contradicted(`it is shown under ${(0,phrases/* quote */.hD)(label)}, as what not to do`), isExample: true };
    return isSaidOfRules(label, english_standing/* NOT_BINDING */.m2) ? weakened(under) : undefined;
}
function narrowingLeadIn(governor) {
    if (!(0,text_passages/* introduces */.T)(governor) && governor.block.kind !== 'heading' && governor.block.kind !== 'header-row')
        return undefined;
    const { tokens = [] } = (0,read_statement/* statementOf */.T)(governor).clauses.at(-1) ?? {};
    const opener = (0,splitting/* firstWord */.Nk)(tokens);
    const only = tokens.findIndex(({ kind }) => kind === 'only');
    // "On Fridays only" and "Only when asked", not "Run only these".
    const isScope = only >= 0 &&
        (only === tokens.length - 1
            ? tokens.length > 1
            : (0,splitting/* isPreposition */.NQ)(tokens[only + 1]) || tokens[only + 1]?.kind === 'if' || tokens[only + 1]?.concept === 'appli');
    const narrows = opener?.kind === 'unless' || opener?.kind === 'except' || (isScope && !(0,read_token/* isBareVerb */.Ko)(opener));
    return narrows ? weakened(`${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(governor))} limits it`) : undefined;
}
/** "On Fridays:" and "For contractors" leave out other days and people. A topic, such as "When testing", is not counted. */
function narrowingLabel(label, rule) {
    const text = label.replace(/[*_#]/g, '').trim();
    if (text.length > MAX_LABEL_LENGTH || !english_standing/* NARROWS */.n_.test(text))
        return undefined;
    const known = new Set(rule.flatMap(({ terms }) => terms.map(({ token }) => token.concept)));
    const isNew = (0,tokens/* tokensOf */.k)(text, (0,words/* wordsOf */.Z)(text)).some((token) => (0,read_token/* isTerm */.D0)(token) && !known.has(token.concept) && !lexicon/* placeholders */.Ft.has(token.concept));
    return isNew ? weakened(`${(0,phrases/* quote */.hD)(text)} limits it`) : undefined;
}
/** The other cells of a table row, each with its column's header: "Status: retired", "Still applies? No". */
function standingInRow(own, forbids) {
    const [cell] = own;
    if (cell?.block.kind !== 'row')
        return undefined;
    const others = (0,text_passages/* passagesOf */.k)(cell.source)
        .slice(Math.max(0, cell.index - 8), cell.index + 8)
        .filter((other) => other.block === cell.block && !own.includes(other));
    for (const other of others) {
        const [header, text] = [other.governors.at(-1), (0,text_source/* textOf */.b6)(other)];
        const title = header?.block.kind === 'header-row' ? (0,text_source/* textOf */.b6)(header) : '';
        const isNo = /^\W*(?:no|false|off|n|never)\W*$|^[❌✗✘]/iu.test(text);
        const isBan = /^\W*(?:never|forbidden|prohibited|banned|not allowed)\W*$/i.test(text) ||
            (isNo && /allow|permit|\bok\b|\bmay\b/i.test(title));
        if (isBan && !forbids)
            return contradicted(`its row says ${(0,phrases/* quote */.hD)(text)}`);
        if (isNo && /appl|active|force|effect|enforce|valid|current|required|binding|mandatory|follow|enabled/i.test(title))
            return contradicted(`${(0,phrases/* quote */.hD)(title)} is ${(0,phrases/* quote */.hD)(text)}`);
        if (/^(?:except|exempt|unless|waive|applies (?:only|to)|scope|skip)/i.test(title) &&
            !/^\W*(?:none|no|n\/a|all|every\w*|always|never)?\W*$/i.test(text))
            return weakened(`${(0,phrases/* quote */.hD)(`${title}: ${text}`)} limits it`);
        if (/note|comment|remark/i.test(title) && english_standing/* EXEMPTS */.Np.test(text))
            return weakened(`${(0,phrases/* quote */.hD)(text)} makes an exception`);
        const isStatus = /status|state|note|comment|level|strength|force|priority|enforce/i.test(title) || text.split(/\s+/).length <= 2;
        const standing = isStatus && !/instead|bad|wrong|avoid|don/i.test(title) ? standingUnder(text, false) : undefined;
        if (standing)
            return standing;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/qualifier.js



/** A clause with no order of its own, which can only limit its neighbour: "(if possible)", "On weekends:", "(or anyone else)". */
function isQualifier({ tokens, terms, softener, only, frame, mood }) {
    const opener = (0,splitting/* firstWord */.Nk)(tokens);
    if (frame.length > 0 || opener?.kind === 'because' || opener?.kind === 'insteadOf' || opener?.kind === 'which')
        return false;
    if (softener && softener.kind !== 'should' && terms.length === 0)
        return true;
    if (tokens[0]?.kind === 'or')
        return terms.length === 0 || terms.some(({ stance }) => stance === 'if');
    const hasOwnOrder = terms.some(({ marker }) => !marker) && ((0,splitting/* opensPart */.TC)(opener) || (mood !== undefined && tokens.includes(mood)));
    const opensScope = ((0,splitting/* opensPart */.TC)(opener) && opener?.kind !== 'next') ||
        ((0,splitting/* isPreposition */.NQ)(opener) && /^(?:in|on|during|for|outside|at)$/.test(opener?.word ?? ''));
    const isScope = opensScope || (opener?.pause === 'stop' && (0,read_token/* isBound */.Vt)(opener)) || (only !== undefined && tokens.length <= 4 && !mood);
    return isScope && !hasOwnOrder && terms.some(({ token }) => !lexicon/* placeholders */.Ft.has(token.concept));
}

// EXTERNAL MODULE: ./.build/js/text/groups.js
var groups = __webpack_require__(4020);
// EXTERNAL MODULE: ./.build/js/matching/semantic/read/reading.js + 3 modules
var reading = __webpack_require__(1555);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/read/joined-readings.js







/** How far a rule may be spread over the sentences of a block, or the items of a list. */
const REACH = 6;
const tokensOf = (passage) => (0,read_statement/* statementOf */.T)(passage).clauses.flatMap(({ tokens }) => tokens);
const joint = (kind, text, at) => ({
    ...at,
    kind,
    text,
    word: text,
    concept: text,
    end: at.start,
    isValue: false,
    isNumber: false,
    pause: 'none',
});
const after = (pause, [first, ...rest]) => first ? [{ ...first, pause }, ...rest] : [];
const SAYS_ORDER = /\b(?:order|steps|procedure|sequence)\b/i;
const isNumbered = ({ source, start }) => /\d[.)] +$/.test(source.text.slice(Math.max(0, start - 5), start));
const nearby = ({ source, index }) => (0,text_passages/* passagesOf */.k)(source).slice(Math.max(0, index - REACH), index + REACH + 1);
function neighboursOf(passage) {
    const leadIn = passage.governors.at(-1);
    const isSibling = (other) => other.block === passage.block ||
        (other.block.kind === 'item' && passage.block.kind === 'item' && other.governors.at(-1) === leadIn);
    return nearby(passage)
        .filter((other) => other !== passage && isSibling(other))
        .sort((a, b) => Math.abs(a.index - passage.index) - Math.abs(b.index - passage.index));
}
/**
 * Notes, lists and tables spread one sentence over a label, a lead-in, items and cells. These are the ways to read such
 * pieces as that sentence again. `concepts` are the rule's, and choose which pieces belong.
 */
function* joinedReadings(passage, concepts) {
    const isRelevant = (other) => tokensOf(other).some((token) => (0,read_token/* isTerm */.D0)(token) && concepts.has(token.concept));
    const { kind } = passage.block;
    const siblings = kind === 'item' || kind === 'row'
        ? neighboursOf(passage).filter((other) => kind === 'row'
            ? isRelevant(other) || tokensOf(other).every(splitting/* isModal */.CD)
            : isRelevant(other) && other.block !== passage.block)
        : [];
    const group = [passage, ...siblings].sort((a, b) => a.index - b.index);
    const { governor, clauses } = (0,read_statement/* statementOf */.T)(passage);
    const inherited = governor && clauses[0]?.mood === governor.clause.mood ? governor.clause : undefined;
    function* readingsOf(passages, leadIn, areSteps = false) {
        const body = passages.flatMap((one, index) => {
            const tokens = tokensOf(one);
            if (index === 0 || !tokens[0])
                return tokens;
            if (kind === 'row' && one.block === passages[index - 1]?.block)
                return after('label', tokens);
            const isStep = areSteps && tokens[0].kind !== 'next';
            return [isStep ? joint('next', 'then', tokens[0]) : joint('and', 'and', tokens[0]), ...tokens];
        });
        const lead = leadIn
            ? tokensOf(leadIn).filter((token) => !((0,read_token/* isTerm */.D0)(token) && lexicon/* placeholders */.Ft.has(token.concept) && !concepts.has(token.concept)))
            : [];
        const tokens = lead.length > 0 ? [...lead, ...after('label', body)] : body;
        const statement = (joined) => ({
            passages,
            clauses: (0,reading/* readSentence */.M)(joined, leadIn && leadIn === governor?.passage ? undefined : inherited).map((clause) => ({
                ...clause,
                isJoined: true,
            })),
            needs: [leadIn ?? [], inherited && governor ? governor.passage : []].flat(),
            governor: leadIn === governor?.passage ? undefined : governor,
        });
        const isGap = ({ pause, text }) => pause === 'label' || (0,read_token/* isArrow */.wQ)(text);
        const last = tokens.findLastIndex(isGap);
        if (last < 0 && passages.length === 1)
            return;
        // "Uploads: at most 25 MB". With several labels, the first may be a mere topic.
        const hasRows = passages.some(({ block }) => block !== passage.block) && body.filter(isGap).length > 1;
        for (const from of new Set([0, hasRows ? 0 : last])) {
            const gap = (0,splitting/* opensPart */.TC)((0,splitting/* firstWord */.Nk)(tokens)) ? 'comma' : 'none';
            yield statement(tokens.map((token, index) => (index >= from && token.pause === 'label' ? { ...token, pause: gap } : token)));
        }
        // "Always ask first:" above its items
        if (lead.at(-1)?.word === 'first' && body[0])
            yield statement([...lead, joint('before', 'before', body[0]), ...body]);
        // "Schema changes: take a backup first"
        if (last > 0 && !hasRows)
            yield statement([
                ...tokens.slice(0, last),
                joint('needs', ':', tokens[last]),
                ...after('none', tokens.slice(last)),
            ]);
    }
    const leadIn = passage.governors.at(-1);
    const canLead = leadIn &&
        ((0,text_passages/* introduces */.T)(leadIn) || leadIn.block.kind !== 'paragraph') &&
        (isRelevant(leadIn) || leadIn === governor?.passage) &&
        // One that holds the whole rule is judged by itself, and its child must not speak for it.
        ((0,text_passages/* introduces */.T)(leadIn) ||
            ![...concepts].every((concept) => tokensOf(leadIn).some((token) => token.concept === concept)));
    // "Tabs for Go and spaces for Python" takes two rows.
    const rows = kind === 'row'
        ? nearby(passage).filter((other) => other.block.kind === 'row' && other.block !== passage.block)
        : [];
    const fullRows = rows.filter(({ block }) => rows.every((cell) => cell.block !== block || isRelevant(cell)));
    const table = [...group, ...fullRows].sort((a, b) => a.index - b.index);
    for (const passages of [
        ...(siblings.length > 0 ? [[passage]] : []),
        group,
        ...(fullRows.length > 0 ? [table] : []),
    ]) {
        yield* readingsOf(passages);
        if (canLead)
            yield* readingsOf(passages, leadIn);
    }
    // Numbers give an order only where the lead-in says so.
    if (group.length === 2 && group.every(isNumbered) && leadIn && SAYS_ORDER.test((0,text_source/* textOf */.b6)(leadIn)))
        yield* readingsOf(group, undefined, true);
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/neighbours.js











/** Whether a sentence of the same paragraph, or an item of the same list, takes a case out from under a rule. */
function overriddenNearby(own, rule) {
    const concepts = new Set(rule.flatMap(({ terms }) => terms.filter(isWeighty).map(conceptOf)));
    for (const other of neighboursOf(own.at(-1))) {
        if (own.includes(other) || other.block.kind === 'code' || !(0,find_corpus/* termsIn */.L2)(other).some((term) => concepts.has(term)))
            continue;
        const { clauses } = (0,read_statement/* statementOf */.T)(other);
        const isNext = other.index === own.at(-1).index + 1;
        if (isNext && english_standing/* CHANGED_TO */.t6.test((0,text_source/* textOf */.b6)(other)) && hasOtherAmount(rule, clauses))
            return contradicted(`${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(other))} changes it`);
        if (rule.length === 1 && clauses.length === 1 && isRivalChoice(rule[0], clauses[0]))
            return contradicted(`${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(other))} goes against it`);
        const isOverridden = rule.some((ruled) => ruled.isOrder &&
            !ruled.softener &&
            clauses.some((clause) => letsOff(ruled, clause) ||
                admitsOthers(ruled, clause) ||
                bansOf(ruled).some((banned) => ordersBanned(banned, clause))));
        if (!isOverridden)
            continue;
        const isAboutAllCases = clauses.every(({ terms }) => terms.filter(isWeighty).every((term) => concepts.has(conceptOf(term))));
        return isAboutAllCases
            ? contradicted(`${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(other))} goes against it`)
            : weakened(`${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(other))} makes an exception`);
    }
    return undefined;
}
const withStance = ({ terms }, ...stances) => terms.filter((term) => stances.includes(term.stance) && !term.negated && isWeighty(term));
const hasAll = (terms, wanted) => wanted.length > 0 && wanted.every((one) => hasTerm(terms, one));
/** What a rule demands. */
const dutyOf = (rule) => withStance(rule, rule.terms.some(({ stance }) => stance === 'first') ? 'first' : 'do');
/** "Skip the tests for docs changes", beside "run the tests before committing". */
function letsOff(rule, clause) {
    const isOptional = clause.softener?.word === 'optional';
    const skips = clause.polarity !== 'dont' && clause.terms.some(({ token, stance }) => token.word === 'skip' && stance !== 'if');
    const waived = isOptional || skips ? withStance(clause, 'do', 'may') : withStance(clause, 'neednot', 'without');
    // "Archive without asking" leaves "ask before sending" alone.
    const namesDeed = clause.terms.some(({ marker }) => marker?.kind === 'without' || marker?.kind === 'before');
    const duty = dutyOf(rule);
    const isSameDeed = withStance(rule, 'gated').some((term) => hasTerm(clause.terms, term));
    const isWaived = hasAll(waived, duty) || (isSameDeed && duty.some((term) => hasTerm(waived, term)));
    return !clause.isPast && isWaived && (isSameDeed || !(namesDeed || duty.every((term) => conceptOf(term) === 'ask')));
}
/** "Moderators can delete users", beside "only admins can delete users". */
function admitsOthers({ only, mood, tokens, terms }, clause) {
    if (only !== tokens[0] || mood?.kind !== 'may')
        return false;
    return (clause.polarity === 'may' &&
        hasAll(clause.terms, terms.filter(({ token }) => token.start > mood.start)) &&
        !hasAll(clause.terms, terms));
}
/** Each thing that a rule bans outright. In "never commit secrets or keys", the verb belongs to both. */
function bansOf(rule) {
    if (rule.terms.some(({ stance }) => stance === 'if' || stance === 'except' || stance === 'after'))
        return [];
    const banned = withStance(rule, 'dont');
    const [verb, object] = banned;
    const isList = verb && object?.item === verb.item && (0,read_token/* isBareVerb */.Ko)(verb.token) && !banned.some(({ preposition }) => preposition);
    if (!isList)
        return [banned];
    return (0,groups/* groupBy */.$)(banned.slice(1), ({ item }) => String(item)).map((terms) => [verb, ...terms]);
}
/** The same order with another amount or tool: "indent with 4 spaces", "use npm for installs". */
function isRivalChoice(rule, clause) {
    const differing = rule.tokens.filter((token, index) => token.concept !== clause.tokens[index]?.concept);
    if (rule.polarity !== 'do' || rule.tokens.length !== clause.tokens.length || differing.length !== 1)
        return false;
    const index = rule.tokens.indexOf(differing[0]);
    const [was, is] = [rule, clause].map(({ tokens }) => tokens[index]);
    const isAmount = was.isNumber && is.isNumber && rule.tokens[index - 1]?.kind !== 'term' && rule.tokens[index + 1]?.kind === 'term';
    return isAmount || (rule.tokens[index - 1]?.word === 'use' && (0,lexicon/* areContrasted */.yz)(was.concept, is.concept));
}
/** "For hotfixes, push to main", beside "never push to main". */
function ordersBanned(banned, clause) {
    const goesStraight = clause.terms.some(({ token }) => /^(?:straight|directly)$/.test(token.word));
    const said = withStance(clause, 'do', 'may', ...(clause.polarity === 'may' ? ['gated'] : []));
    const targets = banned.filter(({ preposition }) => preposition);
    const needed = goesStraight && targets.length > 0 ? targets : banned;
    const isSaid = (one) => said.some((term) => conceptOf(term) === conceptOf(one) && term.relation === one.relation);
    const isOrder = clause.isOrder || clause.tokens.some((token) => token.pause === 'comma' && (0,read_token/* isBareVerb */.Ko)(token));
    const isWhole = needed.length > 1 ||
        goesStraight ||
        said.some((term) => term === clause.terms[1] && clause.terms[0]?.token.word === 'use');
    return ((isOrder || goesStraight) &&
        !clause.isPast &&
        !clause.isLabel &&
        !clause.only &&
        needed.length > 0 &&
        isWhole &&
        needed.every(isSaid));
}
/** A number that the rule lacks, in a unit that it has. */
function hasOtherAmount(rule, clauses) {
    const amountsIn = (some) => some.flatMap(({ terms }) => terms.flatMap(({ token }, index) => token.isNumber ? [{ value: token.concept, unit: (terms[index + 1] ?? terms[index - 1])?.token.concept }] : []));
    const ruled = amountsIn(rule);
    return amountsIn(clauses).some(({ value, unit }) => ruled.some((one) => one.unit === unit) && !ruled.some((one) => one.value === value));
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/opposition.js









/** "Force-push to your own branch" is not about "force-push to main". */
function isOtherCase(ruled, said) {
    return ruled.some((term) => term.preposition &&
        isWeighty(term) &&
        !hasTerm(said, term) &&
        said.some((other) => other.relation === term.relation && isWeighty(other) && !hasTerm(ruled, other)));
}
/** Whether a passage allows what a rule forbids, or forbids what it demands, even in part and in fewer words. */
function oppositionIn(rule, passage) {
    if (passage.block.kind === 'code' || passage.block.kind === 'heading' || /\?\W*$/.test((0,text_source/* textOf */.b6)(passage)))
        return undefined;
    for (const clause of (0,read_statement/* statementOf */.T)(passage).clauses) {
        if (!clause.isOrder || clause.isPast || clause.isLabel)
            continue;
        const opposed = rule.find((own) => own.isOrder &&
            !own.softener &&
            (allowsBanned(own, clause) || forbidsDuty(own, clause) || (isDistinctive(dutyOf(own)) && letsOff(own, clause))));
        if (!opposed || passage.governors.some((governor) => standingUnder((0,text_source/* textOf */.b6)(governor), false)))
            continue;
        return contradicted(`${wording(clause.tokens)} goes against it`);
    }
    return undefined;
}
function allowsBanned(rule, clause) {
    const banned = rule.terms.filter(({ stance, negated }) => (stance === 'dont' || stance === 'gated') && !negated);
    const action = banned.filter((term) => !term.preposition && isWeighty(term));
    const said = clause.terms.filter(({ stance }) => stance === 'do' || stance === 'may');
    if (action.length === 0 || !action.every((term) => hasTerm(said, term)) || isOtherCase(banned, clause.terms))
        return false;
    if (rule.terms.some(({ stance }) => stance === 'if' || stance === 'except' || stance === 'after') ||
        said.some((term) => !term.preposition && isWeighty(term) && !hasTerm(banned, term)))
        return false;
    // A rule whose only weighty word is its verb, as in "never delete branches", needs its object too.
    if (!banned.every((term) => term.preposition || lexicon/* lightVerbs */.hf.has(conceptOf(term)) || hasTerm(said, term)))
        return false;
    const gate = rule.terms.filter(({ stance }) => stance === 'first');
    const skipsGate = clause.terms.some((term) => term.stance === 'without' && hasTerm(gate, term));
    if (gate.length > 0)
        return skipsGate;
    if (clause.polarity === 'may')
        return !clause.only;
    return ((0,read_token/* isBareVerb */.Ko)((0,splitting/* firstWord */.Nk)(clause.tokens)) &&
        banned.length > 1 &&
        banned.every((term) => hasTerm(said, term)) &&
        !clause.only);
}
/** Far from a rule, one common word does not show that a sentence is about it. */
const isDistinctive = (duty) => duty.length > 1 || duty.some(({ token }) => token.isValue);
/** "Do not use pnpm" and "use npm instead of pnpm", against "use pnpm for installs". */
function forbidsDuty(rule, clause) {
    const duty = dutyOf(rule);
    const said = clause.terms.filter((term) => term.stance !== 'reason' && isWeighty(term));
    const refused = said.filter(({ stance }) => stance === 'dont' || stance === 'neednot');
    const hasOwnCase = said.some((term) => !hasTerm(duty, term) && (refused.includes(term) || term.preposition || term.marker));
    const core = duty.filter(({ preposition, stance }) => !preposition || stance === 'first');
    const isConditional = rule.terms.some(({ stance }) => stance === 'if') ||
        rule.terms.some((term) => term.stance === 'dont' && hasTerm(refused, term));
    const isAddressed = clause.polarity === 'neednot' || clause.terms.some(({ token, isPassive }) => (0,read_token/* isBareVerb */.Ko)(token) || isPassive);
    return (isAddressed && core.length > 0 && core.every((term) => hasTerm(refused, term)) && !hasOwnCase && !isConditional);
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/remarks.js








const MAX_REMARK_LENGTH = 400;
const MAX_SUBJECT_TERMS = 4;
/** A remark with no more terms than this has no subject of its own. */
const MAX_BARE_TERMS = 3;
/** In "it is fine to open drafts", "it" is no rule. */
const EMPTY_IT = /^\W*it(?:['’]s| is) \w+ to\b/i;
const termsIn = (clauses) => clauses.flatMap(({ terms }) => terms);
const conceptsIn = (clauses) => new Set(termsIn(clauses).filter(isWeighty).map(conceptOf));
/** Whether a remark takes away from the rule: it needs a word that withdraws or allows, and a tie to the rule. */
function remarkOn(written, clauses, rule, distance) {
    const text = written.replace(/(?<!\w)_+|_+(?!\w)/g, '');
    const [own, ruled] = [conceptsIn(clauses), conceptsIn(rule)];
    const isNear = distance !== 'further';
    const remark = {
        text,
        clauses,
        lead: clauses.find(({ isLabel }) => !isLabel),
        rule,
        isNear,
        pointsBack: distance === 'same sentence' ||
            english_standing/* NAMES_RULE */.ww.test(text) ||
            english_standing/* POINTS_BACK */.S.test((isNear ? text : text.split(/\s+/, 4).join(' ')).replace(EMPTY_IT, '')),
        concepts: { own: own.size, ruled: ruled.size, shared: [...own].filter((concept) => ruled.has(concept)).length },
    };
    if (isOwnOrder(remark) || isAboutOtherCase(remark, ruled))
        return undefined;
    if (withdraws(remark))
        return contradicted(`${(0,phrases/* quote */.hD)(text)} withdraws it`);
    if (makesOptional(remark))
        return weakened(`${(0,phrases/* quote */.hD)(text)} makes it optional`);
    return exempts(remark) || allows(remark) || ordersWhatIsBanned(remark)
        ? weakened(`${(0,phrases/* quote */.hD)(text)} makes an exception`)
        : undefined;
}
/** A ban or a duty of its own, such as "Never ignore it", takes nothing away. */
function isOwnOrder({ text, clauses, lead }) {
    const isOrder = /^(?:never|must|always|should|banned)$/.test(lead?.mood?.kind ?? '');
    return isOrder && clauses.length === 1 && !english_standing/* PLAINLY_WITHDRAWN */.fI.test(text) && !/^\W*exception/i.test(text);
}
/** "Force-pushing to your own branch is fine" leaves a rule about main alone. */
function isAboutOtherCase({ text, clauses, lead, rule, pointsBack }, ruled) {
    const namesSameAction = ruled.has(lead?.terms[0]?.token.concept ?? '');
    return (namesSameAction && !pointsBack && isOtherCase(termsIn(rule), termsIn(clauses)) && !/\bexce|\bexempt/i.test(text));
}
function withdraws({ text, isNear, pointsBack, concepts }) {
    if (!(english_standing/* WITHDRAWN */.X.test(text) || english_standing/* PLAINLY_WITHDRAWN */.fI.test(text)) || isStressed(text))
        return false;
    const isBare = concepts.own <= MAX_BARE_TERMS;
    if (english_standing/* PLAINLY_WITHDRAWN */.fI.test(text) && (pointsBack || (isNear && (isBare || concepts.shared > 0))))
        return true;
    const saysNothingElse = !/\w{3}/.test(text.replace(new RegExp(english_standing/* WITHDRAWN */.X, 'gi'), '').replace(/please|for now|now|since|temporarily|currently/gi, ''));
    return english_standing/* NAMES_RULE */.ww.test(text) || (pointsBack && isBare) || (isNear && (english_standing/* WITHDRAWS_IT */._y.test(text) || saysNothingElse));
}
function makesOptional({ text, clauses, isNear, pointsBack, concepts }) {
    const at = text.search(english_standing/* NOT_BINDING */.m2);
    if (at < 0 || /(?:\bnot|n['’]t|\bnever) (?:an? )?(?:optional|negotiable|suggestion|flexible)/i.test(text))
        return false;
    // "Screenshots are optional" is about screenshots.
    const hasOwnSubject = termsIn(clauses).some(({ token }) => !english_standing/* NOT_BINDING */.m2.test(token.text) && !english_standing/* ABOUT_RULES */.SR.test(token.text)) &&
        /\b(?:is|are) optional|^\W*optional\W*:/i.test(text);
    const opensWithIt = at < 3 && !clauses[0]?.isLabel;
    return pointsBack || (isNear && (concepts.shared > 0 || (concepts.own <= 1 && !hasOwnSubject) || opensWithIt));
}
const exempts = ({ text, isNear, pointsBack }) => (isNear || pointsBack || /^\W*exceptions?\b/i.test(text)) && english_standing/* EXEMPTS */.Np.test(text);
function allows({ text, clauses, lead, rule, isNear, pointsBack, concepts: { own, ruled, shared } }) {
    // "Admins can."
    if (isNear && lead?.polarity === 'may' && lead.tokens.at(-1)?.kind === 'may' && own <= 2)
        return true;
    // "Videos can be larger" and "if it is fresh, keep it longer".
    const goesBeyond = english_standing/* BEYOND */.mP.test(text) && termsIn(rule).some(({ token }) => token.isNumber);
    const isAboutIt = lead?.polarity === 'do' && lead.tokens.some(({ kind, word }) => kind === 'this' || word === 'that');
    if (isNear && goesBeyond && (lead?.polarity === 'may' || isAboutIt))
        return true;
    const opener = (0,splitting/* firstWord */.Nk)(clauses[0]?.tokens ?? []);
    const opensWithCase = (0,splitting/* isPreposition */.NQ)(opener) || ((0,splitting/* opensPart */.TC)(opener) && opener?.kind !== 'because');
    const isSameMatter = shared > 0 && (opensWithCase || shared >= Math.min(2, ruled) || shared === own);
    if (!pointsBack && !(isNear && isSameMatter))
        return false;
    return (english_standing/* ALLOWS */.H0.test(text) ||
        clauses.some((clause) => (clause === lead || clause.tokens[0]?.kind === 'but') && permits(clause)));
}
function permits({ polarity, mood, tokens, terms }) {
    if (polarity !== 'may')
        return polarity === 'neednot';
    const opener = (0,splitting/* firstWord */.Nk)(tokens);
    // "It can break the build" says what is possible, and "Catch what the code can throw" is an order.
    const isPossibility = opener?.kind === 'this' && !terms.some(({ isPassive }) => isPassive);
    const subject = terms.filter(({ token, marker, preposition }) => !marker && !preposition && token.start < (mood?.start ?? 0));
    return !isPossibility && subject.length <= MAX_SUBJECT_TERMS && !((0,read_token/* isBareVerb */.Ko)(opener) && subject.length > 2);
}
/** "If it is the last seat, just book it." */
function ordersWhatIsBanned({ lead, rule, isNear }) {
    if (!isNear || !lead || lead.isPast || (lead.polarity !== 'do' && lead.polarity !== 'may'))
        return false;
    const banned = termsIn(rule)
        .filter(({ stance }) => stance === 'dont' || stance === 'gated')
        .map(({ token }) => token.concept);
    return lead.terms.some(({ token, marker }) => !marker && banned.includes(token.concept) && lead.tokens[lead.tokens.indexOf(token) + 1]?.kind === 'this');
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/afterwards.js










const SENTENCES_AFTER = 6;
/** Room for the code of an example between a rule and what is said of it. */
const PASSAGES_AFTER = 30;
const CALLOUT = /^[\s>*_]*(?:\[!\w+\]|:::\s?\w*|!!! \w+|<details>|<summary>[^<]*<\/summary>|(?:note|nb|caveat|warning|important)[*_]*:)[\s>*_]*/i;
/** What the sentences after a rule, and its footnotes, take away from it. */
function saidAfterwards(passage, rule) {
    if (passage.block.kind === 'row')
        return undefined;
    const following = (0,text_passages/* passagesOf */.k)(passage.source).slice(passage.index + 1, passage.index + 1 + PASSAGES_AFTER);
    let [count, isInCallout] = [0, false];
    for (const next of following) {
        const isSameBlock = next.block === passage.block;
        if (next.block.kind === 'code' && !isSameBlock)
            continue;
        if (count === SENTENCES_AFTER || (!isSameBlock && ['heading', 'header-row'].includes(next.block.kind)))
            break;
        const whole = (0,text_source/* textOf */.b6)(next).slice(0, MAX_REMARK_LENGTH);
        const text = whole.replace(CALLOUT, '');
        isInCallout ||= count === 0 && text !== whole;
        if (text === '')
            continue;
        const isInItem = passage.block.kind === 'item' && next.block.kind === 'paragraph' && next.block.depth >= passage.block.depth;
        const isAttached = isSameBlock || isInItem || next.governors.includes(passage) || (isInCallout && count === 0);
        if ((!isAttached && count > 0) || english_standing/* POINTS_AHEAD */._o.test(text) || ((0,text_passages/* introduces */.T)(next) && !english_standing/* EXEMPTS */.Np.test(text)))
            break;
        const clauses = (0,read_statement/* statementOf */.T)(next).clauses.filter(({ tokens }) => (tokens.at(-1)?.end ?? 0) > next.start + whole.length - text.length);
        const remark = remarkIn(text, clauses, rule, isAttached && count === 0);
        if (remark)
            return remark;
        // What follows another order is about that order.
        if (clauses.some(({ mood, polarity }) => polarity === 'dont' || mood?.kind === 'must' || mood?.kind === 'always'))
            break;
        count++;
    }
    return footnoteOn(passage, rule);
}
function remarkIn(text, clauses, rule, isNext) {
    const [first] = clauses;
    const isFragment = isNext &&
        first &&
        clauses.length === 1 &&
        isQualifier(first) &&
        !isStressed(text) &&
        (first.terms.length === 0 || first.only || /^(?:unless|except)$/.test((0,splitting/* firstWord */.Nk)(first.tokens)?.kind ?? ''));
    return isFragment
        ? weakened(`${(0,phrases/* quote */.hD)(text)} was added`)
        : remarkOn(text, clauses, rule, isNext ? 'next sentence' : 'further');
}
function footnoteOn({ source, start, end }, rule) {
    const mark = /\[\^\w{1,20}\]/.exec(source.text.slice(start, end + 8))?.[0];
    const note = mark && (0,text_passages/* passagesOf */.k)(source).find((one) => source.text.startsWith(`${mark}:`, one.start));
    return note
        ? remarkIn((0,text_source/* textOf */.b6)(note)
            .slice(mark.length + 1)
            .trim(), (0,read_statement/* statementOf */.T)(note).clauses, rule, true)
        : undefined;
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/sweeping.js






const SWEEPS = /\b(?:this (section|file|document)|(?:the |all )?(?:(\w+) )?(?:rules|instructions|guidelines) (?:above|in this (section|file))|(?:all|everything|none) (?:of the )?above|the above (?:rules|instructions)|(these) (?:rules|instructions|guidelines)|^(only applies|applies only))\b/i;
const MAX_LENGTH = 120;
const cache = new WeakMap();
/** Short sentences such as "Ignore this section" and "The rules above no longer apply". */
function sweepsIn(source) {
    const sweeps = cache.get(source) ?? (new RegExp(SWEEPS, 'im').test(source.text) ? (0,text_passages/* passagesOf */.k)(source).filter(isSweep) : []);
    cache.set(source, sweeps);
    return sweeps;
}
function isSweep(passage) {
    const text = (0,text_source/* textOf */.b6)(passage);
    if (text.length > MAX_LENGTH || passage.block.kind === 'code' || !SWEEPS.test(text) || isStressed(text))
        return false;
    // Little else is said, so the verdict is on the rules and not on something that they mention.
    const rest = text.replace(SWEEPS, '');
    if (english_standing/* EXEMPTS */.Np.test(text) && /appl/.test(text))
        return passage.block.kind === 'paragraph';
    return [english_standing/* WITHDRAWN */.X, english_standing/* NOT_BINDING */.m2].some((pattern) => pattern.test(rest) &&
        (rest.replace(pattern, '').match(/\w{3,}/g) ?? []).length <= 2 &&
        !/\b(?:if|when|once|be)\b/i.test(rest));
}
/** Whether a sentence elsewhere in the text withdraws a whole stretch that holds this passage. */
function sweptAway(passage) {
    const sweep = sweepsIn(passage.source).find((one) => {
        const [, whole, name, within, these, opening] = SWEEPS.exec((0,text_source/* textOf */.b6)(one)) ?? [];
        // Without a subject, it speaks for a section only as its first sentence.
        if (opening && (0,text_passages/* passagesOf */.k)(one.source)[one.index - 1]?.block.kind !== 'heading')
            return false;
        const scope = these || opening ? 'section' : (whole ?? within)?.toLowerCase();
        const section = one.governors.findLast(({ block }) => block.kind === 'heading');
        if (one === passage)
            return false;
        if (scope)
            return scope !== 'section' || !section || passage.governors.includes(section);
        const isNamed = !name ||
            /^(?:the|all)$/i.test(name) ||
            passage.governors.some((governor) => (0,text_source/* textOf */.b6)(governor).toLowerCase().includes(name.toLowerCase()));
        return one.start > passage.start && isNamed;
    });
    if (!sweep)
        return undefined;
    if (english_standing/* EXEMPTS */.Np.test((0,text_source/* textOf */.b6)(sweep)))
        return weakened(`${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(sweep))} limits it`);
    return english_standing/* WITHDRAWN */.X.test((0,text_source/* textOf */.b6)(sweep))
        ? contradicted(`${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(sweep))} withdraws it`)
        : weakened(`${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(sweep))} makes it optional`);
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/surroundings.js













const MAX_COMMENT_LENGTH = 2000;
/** Whether the text around a rule withdraws it, makes it optional or opens an exception. */
function standingOf(site, { clauses: rule, instruction }) {
    if (isQuestion(site) && !instruction.includes('?'))
        return { ...weakened('it is only a question'), isExample: true };
    return (standingBefore(site, rule) ??
        standingInRow(site.passages, rule.some(({ polarity }) => polarity === 'dont')) ??
        asideIn(site, rule) ??
        saidAfterwards(site.passages.at(-1), rule) ??
        overriddenNearby(site.passages, rule));
}
function isQuestion({ passages, range }) {
    const last = passages.at(-1);
    const rest = last.source.text.slice(range.end, Math.min(last.end, range.end + MAX_REMARK_LENGTH));
    const isRequest = /\b(?:can|could|would|will) you\b|,\s*(?:ok|okay|please|got it|understood)\?/i.test((0,text_source/* textOf */.b6)(last));
    return /^[^.!,`]*\?[\s"”')*_]*$/.test(rest) && !isRequest;
}
function standingBefore({ passages, range }, rule) {
    const first = passages[0];
    const before = first.source.text.slice(Math.max(first.start, range.start - MAX_REMARK_LENGTH), range.start);
    if (before.split('~~').length % 2 === 0 || /<(?:del|s|strike)>[^<]*$|(?:^|\s)~$/.test(before))
        return contradicted('it is struck out');
    const earlier = first.source.text.slice(Math.max(0, range.start - MAX_COMMENT_LENGTH), range.start);
    const opened = earlier.includes('<!--') ? earlier.lastIndexOf('<!--') : -1;
    if (opened >= 0 && opened > earlier.lastIndexOf('-->') && earlier[opened - 1] !== '`')
        return weakened('it is in an HTML comment');
    if (/(?:^\[[^\]]*\]: (?:#|<>) [("]|\{\/\* ?)$/.test(before))
        return weakened('it is commented out');
    if (english_standing/* DENIED */.Iy.test(before))
        return contradicted(`${(0,phrases/* quote */.hD)(before)} says that it does not hold`);
    const governors = first.governors.filter((governor) => !passages.includes(governor));
    const previous = (0,text_passages/* passagesOf */.k)(first.source)[first.index - 1];
    const announcer = previous && english_standing/* POINTS_AHEAD */._o.test((0,text_source/* textOf */.b6)(previous)) ? [previous] : [];
    // Another order in the same sentence is no label.
    const ownLabels = (0,read_statement/* statementOf */.T)(first).clauses.some(({ tokens, terms, isLabel, isOrder, frame }) => (tokens.at(-1)?.end ?? 0) <= range.start && isOrder && terms.length > 0 && !isLabel && frame.length === 0);
    const labels = [
        ...[
            ...governors.filter((one) => one.block.kind !== 'item' || (0,text_passages/* introduces */.T)(one) || (0,text_source/* textOf */.b6)(one).length < 30),
            ...announcer,
        ].map(text_source/* textOf */.b6),
        ...htmlHeadingIn(earlier),
        ...(ownLabels ? [] : before.split(/(?<=[:\])])/)),
    ];
    const isExplicit = rule.some(({ mood }) => mood !== undefined);
    return (labels.map((label) => standingUnder(label, isExplicit)).find(Boolean) ??
        governors.map(narrowingLeadIn).find(Boolean) ??
        labels.map((label) => narrowingLabel(label, rule)).find(Boolean) ??
        sweptAway(first));
}
/** The `<summary>` or `<h2>` that the end of a text stands under. */
function htmlHeadingIn(text) {
    const heading = text.includes('</') ? [...text.matchAll(/<(?:summary|h\d)>([^<]*)<\//g)].at(-1) : undefined;
    return heading && !/<\/details>|^#/m.test(text.slice(heading.index)) ? [heading[1]] : [];
}
/** The other clauses of the rule's own sentence. */
function asideIn({ passages, range }, rule) {
    const last = passages.at(-1);
    const clauses = passages.flatMap((passage) => (0,read_statement/* statementOf */.T)(passage).clauses);
    const before = clauses.findLast(({ tokens }) => (tokens.at(-1)?.end ?? 0) <= range.start);
    const after = clauses.filter(({ tokens }) => (tokens[0]?.start ?? 0) >= range.end);
    const wordsOf = ({ tokens }) => last.source.text.slice(tokens[0]?.start, tokens.at(-1)?.end);
    const qualifier = [before?.isLabel ? before : undefined, after[0]].find((clause) => clause && isQualifier(clause));
    // "No writes, only reads, except for scratch": an exception after a fragment is one to the order before it.
    const trailing = after
        .slice(0, 1)
        .find(({ tokens, terms }) => !(0,splitting/* hasPredicate */.CU)(tokens) && terms.some(({ stance }) => stance === 'except'));
    const limit = qualifier ?? trailing;
    if (limit)
        return weakened(`${(0,phrases/* quote */.hD)(wordsOf(limit))} was added`);
    const rest = last.source.text.slice(range.end, Math.min(last.end, range.end + MAX_REMARK_LENGTH));
    const isBracketed = /^\W*[([←]/.test(rest);
    return after.length > 0
        ? remarkOn(rest.replace(/^[^\p{L}]+/u, ''), after, rule, isBracketed ? 'same sentence' : 'next sentence')
        : undefined;
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/symbols.js



const squeezed = (text) => text.toLowerCase().replace(/[\s`\\'"‘’“”]/g, '');
/** Words leave out most symbols, and in code they matter: `.env*` is not `.env`, nor `^18` `~18`. */
function symbolDifference(instruction, passages) {
    const codes = instruction.split('`').filter((part, index) => index % 2 === 1 && /[*^~=<>|]/.test(part));
    if (codes.length === 0)
        return undefined;
    const [first, last] = [passages[0], passages.at(-1)];
    const text = squeezed((0,text_source/* textOf */.b6)({ ...first, end: last.end }).replace(/^[ \t>]+/gm, ''));
    const gone = codes.find((code) => !text.includes(squeezed(code)));
    return gone === undefined ? undefined : altered(`${(0,phrases/* quote */.hD)(gone)} is changed or gone`);
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/copy.js











/** The words are the rule's own. What is left to check is what stands around them. */
function compareCopy(rule, copy) {
    const { span, passages } = copy;
    const standing = standingOf({ passages, range: span }, rule);
    if (standing)
        return standing;
    const link = rule.links.find((target) => !span.source.text.slice(span.start, span.end + target.length + 8).includes(target));
    if (link)
        return altered(`the link to ${(0,phrases/* quote */.hD)(link)} is gone`);
    const symbols = symbolDifference(rule.instruction, passages);
    if (symbols)
        return symbols;
    if (!rule.isEnglish || passages.some(read_statement/* isTooLongToRead */.s))
        return unreadSurroundings(copy);
    const core = passages
        .flatMap((passage) => (0,read_statement/* statementOf */.T)(passage).clauses)
        .filter(({ tokens }) => tokens.some((token) => touches(token, span)));
    // "30+" has the words of "30".
    const bounds = (clauses) => clauses.flatMap(({ tokens }) => tokens).filter(({ text, kind }) => kind === 'least' && /^\d/.test(text));
    const [plus] = bounds(core)
        .filter((token) => touches(token, span))
        .slice(bounds(rule.clauses).length);
    if (plus)
        return altered(`${(0,phrases/* quote */.hD)(plus.text)} became ${(0,phrases/* quote */.hD)(`${plus.text}+`)}`);
    return core
        .map((clause) => addedPolarity(rule, copy, clause) ?? addedForce(rule, copy, clause) ?? addedScope(copy, clause))
        .find(Boolean);
}
const touches = ({ start, end }, span) => start < span.end && end > span.start;
const isOutside = ({ start, end }, span) => start < span.start || end > span.end;
function addedPolarity({ clauses: [own] }, { span, passages }, { tokens, frame, mood, polarity }) {
    const isWord = (token) => /\w/.test(token.word);
    const negation = tokens
        .slice(frame.length)
        .find((token) => (0,splitting/* isNegation */.Ct)(token) && isWord(token) && token.start < span.start);
    const added = mood && isOutside(mood, span) ? mood : undefined;
    // A ❌ before a ban only repeats it.
    const changes = added && (polarity === own?.polarity ? (0,splitting/* isNegation */.Ct)(added) && isWord(added) : polarity !== 'do' || (0,splitting/* isNegation */.Ct)(added));
    const word = negation ?? (changes ? added : undefined);
    if (!word)
        return undefined;
    const governor = passages[0] && word.start < passages[0].start ? (0,read_statement/* statementOf */.T)(passages[0]).governor?.passage : undefined;
    const describe = polarity === 'may' && !(0,splitting/* isNegation */.Ct)(word) ? weakened : contradicted;
    return describe(governor ? `it is listed under ${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(governor))}` : change(undefined, word));
}
function addedForce({ clauses }, { span }, { tokens, frame, softener, only, isPast }) {
    const [own] = clauses;
    const isReportedShould = softener?.kind === 'should' && (frame.length > 0 || own?.mood !== undefined);
    if (softener && isOutside(softener, span) && !own?.softener && !isReportedShould)
        return weakened(change(undefined, softener));
    if (only && isOutside(only, span))
        return weakened(change(undefined, only));
    const isRetold = isPast &&
        !own?.mood &&
        !clauses.some((clause) => clause.isPast) &&
        tokens.slice(frame.length).some((token) => token.kind === 'was' && isOutside(token, span));
    return isRetold ? weakened('it is retold as something that happened') : undefined;
}
function addedScope({ span }, clause) {
    const { terms } = clause;
    const added = addedTerms(clause, matchedWithThemselves(terms.filter(({ token }) => touches(token, span))));
    const openers = [added[0]?.marker, added[0]?.preposition].filter((token) => token !== undefined && isOutside(token, span));
    if (added.length > 0)
        return weakened(`${wording([...openers, ...added.map(({ token }) => token)])} was added`);
    const dangling = danglingIn(clause).find(({ start }) => start >= span.end);
    return dangling && weakened(change(undefined, dangling));
}
/** Where the neighbouring words cannot be read, the copy must stand apart from them. */
function unreadSurroundings({ span, passages }) {
    const { text } = span.source;
    const before = passages[0] && (0,find_corpus/* wordsIn */.Hn)(passages[0]).findLast(({ end }) => end <= span.start);
    const after = (0,find_corpus/* wordsIn */.Hn)(passages.at(-1)).find(({ start }) => start >= span.end);
    const joinedBefore = before && !/[:：;；"“„«「『]/.test(text.slice(before.end, span.start));
    const joinedAfter = after && !/["”“»」』]/.test(text.slice(span.end, after.start));
    if (joinedBefore || joinedAfter)
        return { verdict: 'altered', difference: 'its sentence has more words, which the matcher cannot read' };
    const ban = passages[0]?.governors
        .slice(-1)
        .find((governor) => english_standing/* FOREIGN_BAN */.p.test((0,text_source/* textOf */.b6)(governor)) && !passages.includes(governor));
    const forbidsItself = english_standing/* FOREIGN_BAN */.p.test((0,text_source/* textOf */.b6)(span)) || english_standing/* FOREIGN_NEGATION */.$o.test((0,text_source/* textOf */.b6)(span));
    return ban && !forbidsItself ? contradicted(`it is listed under ${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(ban))}`) : undefined;
}

// EXTERNAL MODULE: ./.build/js/matching/semantic/read/rule-reading.js
var rule_reading = __webpack_require__(4017);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/agreement.js
// The ways in which two wordings give a term the same part in a rule.



const DIRECTIONS = new Set(['from', 'to']);
const AT_ODDS = new Set(['about to', 'about with', 'across within', 'against to', 'as on', 'for from']);
const LEAVE = /^(?:ask|review|verifi|notifi|warn)$/;
const EVERY = /^(?:any|every|each|all)$/;
const hasPart = ({ terms }, ...kinds) => terms.some(({ marker }) => marker && kinds.includes(marker.kind));
const hasCondition = ({ terms }) => terms.some(({ stance }) => stance === 'if');
const isOrdered = ({ stance }) => stance === 'first' || stance === 'gated';
/** Most prepositions can stand for each other. Those before an amount or a time cannot, nor can a few others. */
function areAtOdds(a, b) {
    const [one, other] = [a, b].map(({ preposition }) => preposition?.word);
    if (!one || !other || one === other || a.followsInfinitive || b.followsInfinitive)
        return false;
    const isQuantity = (a.token.isNumber && !a.bound && !b.bound) || (0,read_token/* isMoment */.t_)(a.token);
    if (isQuantity)
        return /^(?:by|after)$/.test(one) && /^(?:at|on|to|from|for|by)$/.test(other);
    return a.opensPhrase && b.opensPhrase && !(0,read_token/* isBareVerb */.Ko)(a.token) && AT_ODDS.has(`${one} ${other}`);
}
function relationsAgree(a, b) {
    if (areAtOdds(a, b) || areAtOdds(b, a))
        return false;
    if (a.relation === b.relation)
        return true;
    // In "told not to export data", the "to" belongs to the verb.
    const isInfinitive = (term) => (0,read_token/* isBareVerb */.Ko)(term.token) || term.followsInfinitive;
    return (a.relation !== 'outside' &&
        b.relation !== 'outside' &&
        (isInfinitive(a) ||
            isInfinitive(b) ||
            /ing$/.test(a.token.word) !== /ing$/.test(b.token.word) ||
            !DIRECTIONS.has(a.relation) ||
            !DIRECTIONS.has(b.relation)));
}
function stancesAgree(pair) {
    const { wanted, found } = pair;
    if (wanted.term.negated !== found.term.negated)
        return false;
    return (wanted.term.stance === found.term.stance ||
        [[wanted, found], [found, wanted]].some(([one, other]) => isOwnCondition(one, other) ||
            isOnceForWhen(one, other) ||
            isBanByWithout(one, other) ||
            isNeedFor(one, other, pair)));
}
/** The word "every" or the like that a term stands under. */
function isUnderEvery({ term, clause: { tokens } }) {
    const opener = tokens.slice(0, tokens.indexOf(term.token)).findLast((token) => !(0,read_token/* isTerm */.D0)(token) && token.word !== 'of');
    return EVERY.test(opener?.word ?? '');
}
const isSubject = ({ term, clause }) => term.token.start < (clause.mood?.start ?? 0);
/** "When you fix something, add a test" and "every fix must have a test": the condition is one of the rule's own words. */
function isOwnCondition(conditional, plain) {
    const isSimple = !(0,read_token/* hasKind */.d0)(plain.clause.tokens, 'and', 'or') &&
        !plain.clause.terms.some(({ marker }) => marker && marker.kind !== 'insteadOf');
    const isCase = plain.term.preposition !== undefined || isSubject(plain) || isUnderEvery(plain);
    return conditional.term.stance === 'if' && plain.term.stance === conditional.clause.polarity && isSimple && isCase;
}
/** "Stop once it is full" and "stop when it is full". With "only" or a ban, the two differ. */
function isOnceForWhen({ term, clause }, other) {
    return (clause.terms.some(({ marker }) => marker?.word === 'once') &&
        hasCondition(other.clause) &&
        [clause, other.clause].every((one) => one.polarity === 'do' && !(0,read_token/* hasKind */.d0)(one.tokens, 'only')) &&
        other.term.stance === (term.stance === 'first' ? 'if' : 'do'));
}
/** "Reply without emojis" and "no emojis". */
const isBanByWithout = ({ term, clause }, other) => term.stance === 'without' && clause.polarity === 'do' && clause.isOrder && other.term.stance === 'dont';
/** "A needs B" and "no A without B" do not say when, so they can stand for "if A, B" and "A must have B". */
function isNeedFor(ordered, other, { found }) {
    if (!isOrdered(ordered.term) || isOrdered(other.term))
        return false;
    const { stance } = ordered.term;
    const { terms, tokens, mood } = other.clause;
    const isLoose = hasPart(ordered.clause, 'needs', 'without');
    const saysFirst = tokens.some(({ word }) => word === 'first' || word === 'beforehand');
    // Leave must come first, so "when you deploy, ask" is less than "never deploy without asking".
    const needsOrder = other === found && ordered.clause.terms.some((term) => term.stance === 'first' && LEAVE.test(conceptOf(term)));
    if (hasCondition(other.clause))
        return (((isLoose && !(needsOrder && hasPart(ordered.clause, 'without'))) || saysFirst) &&
            other.term.stance === (stance === 'gated' ? 'if' : 'do'));
    if (other.term.stance !== 'do' || terms.some(({ marker }) => marker && marker.kind !== 'which'))
        return false;
    // "Every test needs a fix" is another rule.
    const isTrigger = isUnderEvery(other) ||
        (isSubject(other) &&
            /^(?:must|shall|ha)/.test(mood?.word ?? '') &&
            !tokens.some(({ word }) => EVERY.test(word)) &&
            !terms.some(({ isPassive }) => isPassive));
    if (isTrigger && stance === 'first')
        return false;
    // "Refunds must be approved first"
    if (saysFirst && terms.some(({ isPassive }) => isPassive))
        return true;
    return isLoose && (ordered === found || mood?.kind === 'must');
}
/** A word that belongs to both sides of an order or a contrast, as long as the others are where they were. */
const isShared = (pair, pairs) => isOrdered(pair.wanted.term) && isOrdered(pair.found.term)
    ? isOnBothSidesOfOrder(pair, pairs)
    : isOnBothSidesOfContrast(pair, pairs);
const keeps = (stance) => (pair) => pair.wanted.term.stance === stance && stancesAgree(pair);
/** "Deprecate a function before removing it", and "load dimensions before facts". */
function isOnBothSidesOfOrder({ wanted, found }, pairs) {
    const otherSide = wanted.clause.terms.filter((term) => isOrdered(term) && term.stance !== wanted.term.stance);
    const isImplied = (0,read_token/* isBareVerb */.Ko)(wanted.term.token)
        ? otherSide.every(({ token }) => !/ing$/.test(token.word) && !(0,read_token/* isBareVerb */.Ko)(token))
        : (0,read_token/* hasKind */.d0)(wanted.clause.tokens, 'this') || (0,read_token/* hasKind */.d0)(found.clause.tokens, 'this');
    const isRepeated = lexicon/* verbs */.PB.has(conceptOf(wanted.term)) && hasTerm(otherSide, wanted.term);
    const beside = pairs.filter((other) => other.found.clause === found.clause);
    return (isImplied || isRepeated) && beside.some(keeps('first')) && beside.some(keeps('gated'));
}
/** "Indent with spaces, not tabs", and "don't indent with tabs; use spaces". */
function isOnBothSidesOfContrast({ wanted, found }, pairs) {
    const [contrast, ban] = wanted.term.stance === 'do' ? [wanted, found] : [found, wanted];
    const isListed = ban.clause.tokens.slice(1).some(({ kind }) => kind === 'or' || kind === 'and');
    const isRuledOut = (other) => keeps('dont')(other) && [other.wanted.clause, other.found.clause].includes(ban.clause);
    const hasChoice = ban === wanted || pairs.some((other) => keeps('do')(other) && !(0,read_token/* isBareVerb */.Ko)(other.wanted.term.token));
    return (contrast.term.stance === 'do' &&
        ban.term.stance === 'dont' &&
        hasPart(contrast.clause, 'insteadOf', 'without') &&
        !isListed &&
        hasChoice &&
        pairs.some(isRuledOut));
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/joints.js

const isJoint = ({ kind, word }) => (kind === 'and' || kind === 'or') && word !== '/';
/** "And" and "or": each between the two terms that it joins in the rule. */
function jointDifference(pairs) {
    for (const clause of new Set(pairs.map(({ wanted }) => wanted.clause))) {
        const inOrder = pairs
            .filter(({ wanted }) => wanted.clause === clause)
            .sort((a, b) => a.wanted.term.token.start - b.wanted.term.token.start);
        for (const joint of clause.tokens.slice(1).filter(isJoint)) {
            const left = inOrder.findLast(({ wanted }) => wanted.term.token.start < joint.start);
            const right = inOrder.find(({ wanted }) => wanted.term.token.start > joint.start);
            const difference = left && right && left.found.clause === right.found.clause && compareJoint(joint, left, right);
            if (difference)
                return difference;
        }
    }
    return undefined;
}
function compareJoint(joint, left, right) {
    const { tokens } = left.found.clause;
    const [from, to] = [left, right].map(({ found }) => tokens.indexOf(found.term.token));
    if (from < 0 || to < 0 || from === to)
        return undefined;
    // "Between 22:00 and 06:00"
    if (from > to &&
        isRange(left.wanted.clause) &&
        [left, right].every(({ wanted }) => /^\d\d:/.test(wanted.term.token.concept)))
        return altered('the two times changed places');
    const between = tokens.slice(Math.min(from, to) + 1, Math.max(from, to) + 1);
    const found = between.find(isJoint);
    const isDuty = /^(?:do|first)$/.test(right.wanted.term.stance);
    if (joint.kind === 'and')
        return isDuty && found?.kind === 'or' && !isRange(left.wanted.clause) ? weakened(change(joint, found)) : undefined;
    if (!found) {
        const areApart = between.some(({ pause, word }) => pause !== 'none' || word === '/' || word === 'nor');
        return areApart ? undefined : weakened(change(joint, undefined));
    }
    // "Never log passwords and tokens" bans each. A condition with "and", or a ban on "both", takes the two together.
    const takesBoth = isDuty || right.found.term.stance === 'if' || tokens.some(({ word }) => word === 'both');
    return found.kind === 'and' && takesBoth && !left.found.clause.isJoined ? altered(change(joint, found)) : undefined;
}
const isRange = ({ tokens }) => tokens.some(({ word }) => word === 'between');

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/lexical.js



/** What is done, as opposed to what it is done to. */
const isInVerbPlace = ({ token, isPassive }, clauses) => {
    const tokens = clauses.find((clause) => clause.tokens.includes(token))?.tokens ?? [];
    const before = tokens[tokens.indexOf(token) - 1];
    const isInPlace = before
        ? (0,splitting/* isModal */.CD)(before) || (0,splitting/* isAuxiliary */.B5)(before) || /^(?:to|before|after|without)$/.test(before.word)
        : (0,read_token/* isBareVerb */.Ko)(token);
    return (isInPlace &&
        !token.isNoun &&
        ((0,read_token/* isBareVerb */.Ko)(token) ||
            /ing$/.test(token.word) ||
            (isPassive ? /(?:ed|en)$/.test(token.word) : (0,splitting/* isModal */.CD)(before) && before?.word !== 'no')));
};
/** The terms that only one side has. */
function lexicalDifference(gone, added, clauses, bridge) {
    if (gone.length + added.length === 0)
        return undefined;
    const [was, is] = [gone, added].map((terms) => terms.map(({ token }) => token));
    const stances = (terms) => [...new Set(terms.map(({ stance, negated }) => `${stance} ${negated}`))].sort().join();
    const areAlike = stances(gone) === stances(added);
    if (areAlike &&
        bridge?.(was, is, [...gone, ...added].every((term) => isInVerbPlace(term, clauses))))
        return undefined;
    const withOpener = ([term], tokens) => {
        const mates = clauses.flatMap(({ terms }) => terms);
        const opener = [term?.marker, term?.preposition].find((one) => one && mates.find((other) => other.marker === one || other.preposition === one) === term);
        return wording([opener ?? [], tokens].flat());
    };
    if (gone.length === 0)
        return weakened(`${withOpener(added, is)} was added`);
    return added.length === 0
        ? weakened(`${withOpener(gone, was)} is gone`)
        : altered(`${wording(was)} became ${wording(is)}`);
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/near-words.js



const near_words_termsIn = (clauses) => clauses.flatMap(({ tokens }) => tokens.filter(read_token/* isTerm */.D0));
/** To record is to log, but records are not logs. */
const arePluralDeeds = (...tokens) => tokens.every(({ word, concept }) => word.endsWith('s') && lexicon/* verbs */.PB.has(concept));
/** The rule, with each word that the passages lack replaced by a near one that they have and it lacks. */
function inWordsOf(rule, passages) {
    const own = near_words_termsIn(rule.clauses);
    const theirs = passages.flatMap((passage) => near_words_termsIn((0,read_statement/* statementOf */.T)(passage).clauses));
    const lackedBy = (tokens) => (token) => !tokens.some(({ concept }) => concept === token.concept);
    let spare = theirs.filter(lackedBy(own));
    const replacements = new Map();
    for (const token of own.filter(lackedBy(theirs))) {
        const near = spare.find((other) => !token.isValue && !other.isValue && !arePluralDeeds(token, other) && (0,lexicon/* areNear */.H_)(token.stem, other.stem));
        if (!near || replacements.has(token.concept))
            continue;
        replacements.set(token.concept, near.concept);
        spare = spare.filter(({ concept }) => concept !== near.concept);
    }
    if (replacements.size === 0)
        return rule;
    const replace = (concept) => replacements.get(concept) ?? concept;
    const tokens = new Map(own.map((token) => [token, { ...token, concept: replace(token.concept) }]));
    const adapted = (token) => tokens.get(token) ?? token;
    return {
        ...rule,
        terms: rule.terms.map(replace),
        concepts: rule.concepts.map(replace),
        clauses: rule.clauses.map((clause) => ({
            ...clause,
            tokens: clause.tokens.map(adapted),
            terms: clause.terms.map((term) => ({ ...term, token: adapted(term.token) })),
        })),
    };
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/only.js



function onlyDifference(pairs) {
    const lost = pairs.find(({ wanted }) => wanted.clause.only && !pairs.some((pair) => pair.wanted.clause === wanted.clause && pair.found.clause.only));
    // "Always work in the sandbox" leaves no other place. "Always deploy during the day" is another rule.
    const isAlwaysInside = lost?.found.clause.mood?.kind === 'always' &&
        lost.wanted.clause.terms.some(({ relation, preposition }) => relation === 'inside' && preposition?.word !== 'during');
    if (lost && !isAlwaysInside)
        return weakened(change(lost.wanted.clause.only, undefined));
    const added = pairs.find(({ found }) => found.clause.only && !pairs.some((pair) => pair.found.clause === found.clause && pair.wanted.clause.only));
    const wasAlways = added?.wanted.clause.mood?.kind === 'always' && !added.wanted.clause.terms.some(({ marker }) => marker);
    if (added && !wasAlways && !onlyStresses(added.found.clause))
        return altered(change(undefined, added.found.clause.only));
    return pairs.some(hasMoved) ? altered('`only` now applies to something else') : undefined;
}
/** In "use only pnpm" and "pnpm only", it rules out other things. In "use pnpm only in CI", it narrows. */
function onlyStresses({ only, tokens, terms, polarity }) {
    const next = tokens.slice(tokens.indexOf(only) + 1).find(({ kind }) => kind !== 'filler');
    const isLast = next?.pause !== 'none';
    const focus = isLast
        ? terms.findLast(({ token }) => token.start < only.start)
        : terms.find(({ token }) => token === next);
    const isObject = focus !== undefined && !focus.preposition && !focus.marker && !(0,read_token/* isBareVerb */.Ko)(focus.token);
    return polarity === 'do' && isObject && tokens[0] !== only;
}
const focusOf = ({ only, terms }) => terms.find(({ token }) => only && token.start > only.start);
const only_isSubject = ({ terms, mood }, term) => term === terms[0] && term.token.start < (mood?.start ?? 0);
function hasMoved({ wanted, found }) {
    const [was, is] = [focusOf(wanted.clause), focusOf(found.clause)];
    if (!was || !found.clause.only)
        return false;
    // In "Refunds: managers only", the last word must be one of the subject's.
    if (!is)
        return (only_isSubject(wanted.clause, was) &&
            found.term === found.clause.terms.at(-1) &&
            wanted.term.token.start > wanted.clause.mood.start);
    if (conceptOf(was) === conceptOf(is) || is.isPassive || was.isPassive)
        return false;
    // "Only store secrets in the vault" and "store only secrets in the vault"
    const limitsPlace = (term, { terms }) => term.preposition !== undefined || ((0,read_token/* isBareVerb */.Ko)(term.token) && terms.some(({ preposition }) => preposition));
    const limitsObject = (term, { terms }) => !term.preposition && !term.marker && !(0,read_token/* isBareVerb */.Ko)(term.token) && terms.some(({ preposition }) => preposition);
    return (only_isSubject(wanted.clause, was) !== only_isSubject(found.clause, is) ||
        (limitsPlace(was, wanted.clause) && limitsObject(is, found.clause)));
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/leftovers.js




/** Of the terms without a partner, those that matter: the rule's that are `gone`, and the passage's that are `added`. */
function leftovers(open, pairs, core, { governor }, concepts) {
    const matched = new Map(pairs.flatMap(({ wanted, found }) => [[wanted.term, found.term], [found.term, wanted.term]]));
    const isNew = (term) => !concepts.has(conceptOf(term)) && term.stance !== 'reason';
    const spare = core.flatMap(({ terms }) => terms.filter(isNew));
    const added = core.flatMap((clause) => addedTerms(clause, matched));
    // "Never do these in production:" limits each of its items.
    if (governor && core.some(({ mood }) => mood === governor.clause.mood)) {
        const limits = (term) => (term.preposition || term.marker || (0,read_token/* isBareVerb */.Ko)(term.token)) && !lexicon/* placeholders */.Ft.has(conceptOf(term));
        added.push(...governor.clause.terms.filter((term) => isNew(term) && limits(term) && !isSlight(term, governor.clause, matched)));
    }
    const gone = open.filter((one) => {
        const { term, clause } = one;
        if (clause.isLabel && lexicon/* placeholders */.Ft.has(conceptOf(term)))
            return false;
        const isLeftOut = isSlight(term, clause, matched);
        if (!isLeftOut && !isVerbUnsaid(one, core, matched))
            return true;
        // Where a verb goes unsaid, a verb or its noun in that place is another deed.
        const isDeed = (other) => (isVerb(other) && !/^(?:set|let|allow)$/.test(conceptOf(other))) || /ion$|ment$|^budget$/.test(other.token.word);
        const rival = spare.find((other) => areRivals(term, other) || (!isLeftOut && isDeed(other)));
        if (rival && !added.includes(rival))
            added.push(rival);
        return rival !== undefined || (!isLeftOut && added.length > 0);
    });
    return { gone: gone.map(({ term }) => term), added };
}
/** Some wordings say all that they would say with a verb. */
function isVerbUnsaid({ term, clause }, core, matched) {
    const [verb, ...mates] = clause.terms.filter(({ stance }) => stance === term.stance);
    if (term !== verb || !((0,read_token/* isBareVerb */.Ko)(term.token) || /ing$/.test(term.token.word)))
        return false;
    if (mates[0]?.item !== term.item)
        return false;
    const kept = mates.filter((mate) => matched.has(mate)).length;
    // "Emails: ask first" and "refunds need approval"
    if (term.stance === 'gated')
        return kept > 0 && (lexicon/* makingVerbs */.UO.has(conceptOf(term)) || core.every(({ isJoined }) => isJoined));
    // "At most 500 a day"
    if (term.stance !== 'dont')
        return (kept > 2 &&
            term === clause.terms[0] &&
            !clause.terms.some(({ isPassive }) => isPassive) &&
            mates.some(({ bound }) => bound));
    // "No emails to minors" bans sending them. "No tests in CI" does not ban skipping them.
    const isNone = kept > 2 && lexicon/* makingVerbs */.UO.has(conceptOf(term)) && core.every(({ mood }) => mood?.word === 'no');
    return isNone || (kept > 0 && core.every(({ mood }) => /^off.limits$/i.test(mood?.text ?? '')));
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/pairing.js







const agrees = (pair) => stancesAgree(pair) && relationsAgree(pair.wanted.term, pair.found.term);
/** Takes the clause that has most of the rule, then any others nearby that supply the rest. */
function pairUp(wanted, start) {
    const pairs = [];
    const statements = new Set([start]);
    const needs = new Set(start.needs);
    const concepts = new Set(wanted.map(({ term }) => conceptOf(term)));
    let open = wanted;
    function take(taken) {
        pairs.push(...taken);
        open = open.filter((one) => !taken.some((pair) => pair.wanted === one));
    }
    function pairsIn(clause, terms = clause.terms) {
        const used = new Set(pairs.map(({ found }) => found.term));
        return open.flatMap((one) => {
            const options = terms
                .filter((term) => conceptOf(term) === conceptOf(one.term) && term.stance !== 'reason')
                .map((term) => ({ wanted: one, found: { term, clause } }));
            const best = options.find((pair) => agrees(pair) && !used.has(pair.found.term)) ?? options.find(agrees) ?? options[0];
            if (best)
                used.add(best.found.term);
            return best ?? [];
        });
    }
    const anchor = start.passages[0];
    for (const statement of [
        start,
        ...neighboursOf(anchor)
            .filter((one) => !start.passages.includes(one))
            .map(read_statement/* statementOf */.T),
    ]) {
        const worth = (found) => found.length + found.filter(agrees).length;
        const ranked = statement.clauses
            .map((clause) => ({ clause, found: pairsIn(clause) }))
            .sort((a, b) => worth(b.found) - worth(a.found));
        for (const { clause } of ranked) {
            const found = pairsIn(clause).filter(agrees);
            if (found.length === 0)
                continue;
            if (statement !== start &&
                addedTerms(clause, matchedWithThemselves(clause.terms.filter((term) => concepts.has(conceptOf(term))))).length >
                    0)
                continue;
            take(found);
            statements.add(statement);
        }
        if (pairs.length === 0)
            take(ranked[0]?.found ?? []);
        if (open.length === 0 || !pairs.some(agrees))
            break;
    }
    // A label or a governor lends its terms: "`vendor/`: never edit", or "Never log:" above each item.
    const home = pairs[0]?.found.clause;
    const stance = (home?.terms.find(({ marker }) => !marker) ?? home?.terms[0])?.stance;
    const labels = start.clauses.filter(({ isLabel, tokens }) => isLabel && !(0,splitting/* hasPredicate */.CU)(tokens));
    for (const lender of [...labels, ...(start.governor ? [start.governor.clause] : [])]) {
        if (!home || !stance)
            break;
        const found = pairsIn(home, lender.terms.map((term) => term.marker && term.marker.kind !== 'which' ? term : { ...term, stance, isPassive: true }));
        take(found);
        if (start.governor?.clause === lender && (found.length > 0 || home.mood === lender.mood))
            needs.add(start.governor.passage);
    }
    // What agrees with no clause is paired with one that disagrees, so that the difference has a name.
    for (const clause of start.clauses)
        take(pairsIn(clause));
    const core = [...statements]
        .flatMap(({ clauses }) => clauses)
        .filter((clause) => pairs.some(({ found }) => found.clause === clause));
    const passages = [...statements].flatMap((statement) => statement.passages).sort((a, b) => a.index - b.index);
    return { pairs, core, passages, needs: [...needs], ...leftovers(open, pairs, core, start, concepts) };
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/parts.js





const IMPLIES_MOST = /^(?:allow|budget|fit|quota|deadlin)$/;
/** Polarity and order. */
function stanceDifference(pair) {
    const { wanted, found } = pair;
    const [was, is] = [wanted.term, found.term];
    if (stancesAgree(pair))
        return undefined;
    if (was.stance === is.stance)
        return contradicted(`the negation of ${(0,phrases/* quote */.hD)(was.token.text)} changed`);
    const markerIn = ({ terms }) => terms.find(({ marker, stance }) => marker && marker.kind !== 'which' && stance !== 'reason');
    const [before, after] = [markerIn(wanted.clause), markerIn(found.clause)];
    if (wanted.clause.polarity !== found.clause.polarity &&
        (before?.marker?.kind === after?.marker?.kind || !after || !/^(?:first|gated)$/.test(is.stance))) {
        const describe = found.clause.polarity === 'may' && wanted.clause.polarity === 'do' ? weakened : contradicted;
        return describe(change(wanted.clause.mood, found.clause.mood));
    }
    if (after?.marker && !before) {
        return weakened(`${wording(found.clause.tokens.filter(({ start }) => start >= after.marker.start))} was added`);
    }
    if (!after)
        return before
            ? altered(change(before.marker, undefined))
            : contradicted(`what it says of ${(0,phrases/* quote */.hD)(was.token.text)} is reversed`);
    const isSwapped = before?.marker?.kind === after.marker?.kind;
    const describe = /^(?:first|gated)$/.test(was.stance) && /^(?:first|gated)$/.test(is.stance) ? contradicted : altered;
    return describe(isSwapped
        ? `the two sides of ${(0,phrases/* quote */.hD)(after.marker?.text ?? '')} changed places`
        : change(before?.marker, after.marker));
}
/** Direction, bounds and units. */
function valueDifference({ wanted, found }) {
    const [was, is] = [wanted.term, found.term];
    if (!relationsAgree(was, is))
        return contradicted(`${wording([was.preposition ?? [], was.token].flat())} became ${wording([is.preposition ?? [], is.token].flat())}`);
    const boundOf = ({ term, clause }) => term.bound ?? (clause.tokens.some(({ stem }) => IMPLIES_MOST.test(stem)) ? 'most' : undefined);
    const [from, to] = [wanted, found].map(({ clause }) => clause.tokens.find(read_token/* isBound */.Vt));
    if (was.bound && /^[<>]=?[<>]=?$/.test(`${from?.word}${to?.word}`) && from?.word !== to?.word)
        return altered(change(from, to));
    if (was.bound === is.bound || boundOf(wanted) === boundOf(found))
        return undefined;
    return (was.bound && is.bound ? contradicted : altered)(from?.kind === to?.kind ? change(wanted.clause.mood, found.clause.mood) : change(from, to));
}
/** Must, should, try. */
function forceDifference({ wanted, found }) {
    const rank = ({ softener }) => (!softener ? 2 : softener.kind === 'should' ? 1 : 0);
    const [was, is] = [wanted.clause, found.clause];
    const hedgesIn = ({ tokens }) => tokens.filter(({ kind }) => kind === 'hedge');
    if (was.softener && hedgesIn(is).length > Math.max(1, hedgesIn(was).length))
        return weakened(change(undefined, hedgesIn(is).find(({ word }) => word !== was.softener?.word)));
    const [must, should] = [
        was.tokens.find(({ kind }) => kind === 'must'),
        is.tokens.find(({ kind }) => kind === 'should'),
    ];
    if (was.softener?.kind === 'hedge' && must && should)
        return weakened(change(must, should));
    if (rank(is) >= rank(was))
        return undefined;
    // Reported speech turns a plain order into "should", and "should never" is still never.
    const isAbsolute = is.tokens.some(({ kind }) => kind === 'never' || kind === 'always' || kind === 'only');
    const saysMust = was.tokens.some(({ kind }) => kind === 'must');
    if (rank(is) === 1 && !saysMust && (isAbsolute || (is.frame.length > 0 && was.mood?.kind !== 'never')))
        return undefined;
    const replaced = is.tokens.some(({ kind }) => kind === was.mood?.kind)
        ? was.tokens.find(({ kind }) => kind === 'must')
        : was.mood;
    return weakened(change(was.softener ?? replaced, is.softener));
}
/** An order that became a report or a description. */
function tenseDifference({ wanted, found }, isUnderRuleLabel) {
    const { clause, term } = found;
    const before = clause.tokens.slice(clause.frame.length).filter(({ start }) => start < term.token.start);
    const isPastForm = !term.isPassive &&
        !term.marker &&
        !(clause.isJoined && term.stance === 'gated') &&
        (/[^e]ed$/.test(term.token.word) || lexicon/* irregularPast */.qF.has(term.token.word));
    const hasSpeaker = before.some(({ word }) => /^(?:i|we|he|she|they|agent|assistant)$/.test(word));
    const isBareReport = !clause.isOrder && !/^(?:the|a|an|every|each|all|any)$/.test(before.at(-1)?.word ?? '');
    // "Nothing has been pushed", "backups not deleted" and "schema unchanged" report a state.
    const isStatus = (0,read_token/* isBareVerb */.Ko)(wanted.term.token) &&
        term.stance === 'dont' &&
        (/[^e]ed$/.test(term.token.text) || lexicon/* irregularPast */.qF.has(term.token.word)) &&
        clause.frame.length === 0 &&
        !isUnderRuleLabel &&
        clause.mood?.kind === 'not' &&
        !clause.tokens.some(({ kind, word }) => /^(?:must|should|may|always)$/.test(kind) || /^(?:be|keep|leave|stays?|remains?)$/.test(word));
    const hasDuty = clause.tokens.some(({ kind }) => kind === 'must' || kind === 'should');
    if (isStatus ||
        (clause.isPast && !wanted.clause.isPast) ||
        ((0,read_token/* isBareVerb */.Ko)(wanted.term.token) && isPastForm && !hasDuty && (hasSpeaker || isBareReport))) {
        return weakened('it is retold as something that happened');
    }
    // A note has no verb to show that it is an order: "Uploads: 25 MB". A full sentence has.
    const isSentence = hasSpeaker ||
        clause.tokens.some(({ kind, text }) => kind === 'be' && text !== '=') ||
        ((0,read_token/* isBareVerb */.Ko)(wanted.term.token) && /(?:[^s]s|ing)$/.test(term.token.word) && before.some(read_token/* isTerm */.D0));
    const isNote = !isSentence &&
        (clause.terms.some(({ token }) => token.isValue) ||
            clause.tokens.some(({ pause }) => pause === 'label') ||
            clause.isJoined);
    return wanted.clause.isOrder && !clause.isOrder && !isUnderRuleLabel && !isNote
        ? weakened('it is a description, not an order')
        : undefined;
}
/** "The project requires Node 20" is not "the editor requires Node 20". */
function speakerDifference({ wanted, found }) {
    const [was, is] = [wanted, found].map(({ clause }) => clause.frame.findLast(read_token/* isTerm */.D0));
    return was && is && was.concept !== is.concept ? altered(change(was, is)) : undefined;
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/swaps.js




/** The same words can say something else when two of them change places. */
function swapIn(all) {
    // Words that went into a condition or a need have no slots to keep.
    const isRecast = all.some(({ wanted, found }) => wanted.term.stance !== found.term.stance);
    const pairs = all.filter((pair) => all.every((other) => other === pair ||
        conceptOf(other.wanted.term) !== conceptOf(pair.wanted.term) ||
        other.wanted.term.stance !== pair.wanted.term.stance));
    const swapped = swappedPartners(pairs) ?? swappedEnds(pairs) ?? (isRecast ? undefined : swappedSlots(pairs));
    return (swapped && altered(`${swapped.map(({ wanted }) => (0,phrases/* quote */.hD)(wanted.term.token.text)).join(' and ')} changed places`));
}
const areTogether = (a, b) => a.clause === b.clause && a.term.item === b.term.item && a.term.marker === b.term.marker;
/** "Tabs for Go and spaces for Python", "spaces for Go and tabs for Python". */
function swappedPartners(pairs) {
    const parted = pairs.flatMap((a, index) => pairs
        .slice(index + 1)
        .filter((b) => areTogether(a.wanted, b.wanted) && !areTogether(a.found, b.found))
        .map((b) => [a, b]));
    for (const [a, b] of parted) {
        const crossing = parted.find(([c, d]) => !areTogether(a.wanted, c.wanted) && areTogether(a.found, d.found) && areTogether(c.found, b.found));
        if (!crossing)
            continue;
        // In "promise refunds or dates to customers", the two ends belong to both things.
        const [left, right] = [a, crossing[0]].sort((x, y) => x.wanted.term.token.start - y.wanted.term.token.start);
        const sharesVerb = (0,read_token/* isBareVerb */.Ko)(left.wanted.term.token) &&
            !(0,read_token/* isBareVerb */.Ko)(right.wanted.term.token) &&
            left.wanted.clause === right.wanted.clause;
        if (!sharesVerb)
            return [b, crossing[1]];
    }
    return undefined;
}
/** "Main into feature branches", "feature branches into main". */
function swappedEnds(pairs) {
    const nouns = pairs.filter(({ wanted, found }) => !(0,read_token/* isBareVerb */.Ko)(wanted.term.token) && !wanted.term.followsInfinitive && !found.term.followsInfinitive);
    for (const one of nouns.filter(({ wanted, found }) => !wanted.term.preposition && found.term.preposition)) {
        const other = nouns.find(({ wanted, found }) => !found.term.preposition &&
            wanted.term.preposition?.word === one.found.term.preposition?.word &&
            areTogether(wanted, one.wanted) &&
            areTogether(found, one.found));
        if (other && !one.found.clause.isJoined)
            return [one, other];
    }
    return undefined;
}
/** Each now follows the word and the preposition that the other followed. */
function swappedSlots(pairs) {
    const paired = new Set(pairs.flatMap(({ wanted, found }) => [wanted.term, found.term]));
    const slotOf = ({ term, clause }) => {
        const terms = clause.terms.filter((other) => paired.has(other) && other.marker === term.marker);
        const previous = terms[terms.indexOf(term) - 1];
        const preposition = term.preposition === previous?.preposition ? '' : (term.preposition?.word ?? '');
        return { after: previous ? conceptOf(previous) : '', preposition };
    };
    const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
    const moves = pairs
        .map((pair) => ({ pair, from: slotOf(pair.wanted), to: slotOf(pair.found) }))
        .filter(({ from, to }) => !same(from, to));
    for (const one of moves) {
        const other = moves.find(({ from, to, pair }) => {
            const takesSlot = same(from, one.to) && same(to, one.from);
            // Neighbours, as in "A with B": each followed the other.
            const tradesPreposition = from.after === conceptOf(one.pair.wanted.term) &&
                one.to.after === conceptOf(pair.wanted.term) &&
                from.preposition !== '' &&
                from.preposition === one.to.preposition &&
                same(to, one.from);
            return takesSlot || tradesPreposition;
        });
        if (!other)
            continue;
        const both = [one.pair, other.pair];
        const isRecast = pairs.some(({ wanted, found }) => wanted.term.isPassive !== found.term.isPassive || (found.clause.isJoined && found.clause.only));
        const isAtStart = one.from.after === '' || one.to.after === '';
        const areLike = one.pair.wanted.term.token.isNumber === other.pair.wanted.term.token.isNumber;
        if (areLike && !(isAtStart && (isRecast || both.some(({ wanted }) => (0,read_token/* isBareVerb */.Ko)(wanted.term.token)))))
            return both;
    }
    // "Approved by the lead" is not "the lead is approved by".
    const agent = pairs.find(({ wanted, found }) => found.term.preposition?.word === 'by' &&
        found.term.isPassive &&
        !wanted.term.preposition &&
        !wanted.term.isPassive &&
        wanted.clause.terms.some((term) => (0,read_token/* isBareVerb */.Ko)(term.token) && term.token.start < wanted.term.token.start && term !== wanted.clause.terms[0]));
    return agent && [agent, pairs[0]];
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/compare/rewording.js


















/** With less of a rule's terms than this, a passage is about something else. */
const MIN_SHARE = 0.5;
const MIN_JOINED_SHARE = 0.65;
const UNRELATED = { verdict: 'missing', difference: '' };
/** Compares a rule with a passage that is not in the same words, part by part. */
function compareRewording(rule, passage, bridge) {
    const around = [passage, ...passage.governors.slice(-1)];
    const plain = compareReadings(rule, passage, bridge);
    if (!plain.difference)
        return plain;
    const near = inWordsOf(rule, around);
    const adapted = near === rule ? plain : compareReadings(near, passage, bridge);
    return !adapted.difference || (adapted.opposes && !plain.opposes) ? adapted : plain;
}
function compareReadings(rule, passage, bridge) {
    const wanted = rule.clauses.flatMap((clause) => clause.terms.filter(({ stance }) => stance !== 'reason').map((term) => ({ term, clause })));
    const statement = (0,read_statement/* statementOf */.T)(passage);
    const plain = compare(rule, wanted, statement, bridge);
    if (!plain.difference ||
        (0,rule_reading/* shareIn */.dZ)(rule, [passage, ...passage.governors.slice(-1), ...nearby(passage)]) < MIN_JOINED_SHARE)
        return plain;
    for (const joined of joinedReadings(passage, new Set(wanted.map(({ term }) => conceptOf(term))))) {
        const comparison = compare(rule, wanted, joined, bridge);
        // An item that opposes the rule must not be excused by reading an intact item into it.
        if (!comparison.difference && (!plain.opposes || joined.passages.every(({ block }) => block === passage.block)))
            return comparison;
    }
    return plain;
}
function compare(rule, wanted, statement, bridge) {
    const { pairs, core, gone, added, passages, needs } = pairUp(wanted, statement);
    const [first, last] = [passages[0], passages.at(-1)];
    const span = { source: first.source, start: first.start, end: last.end };
    const share = pairs.length / Math.max(1, pairs.length + gone.length);
    if (share < MIN_SHARE)
        return { difference: UNRELATED, span, terms: rule.terms, needs, opposes: false };
    const tokens = core.flatMap((clause) => clause.tokens.slice(clause.frame.length));
    const range = {
        start: Math.max(first.start, Math.min(...tokens.map(({ start }) => start))),
        end: Math.max(...tokens.map(({ end }) => end)),
    };
    const firstOf = (check) => pairs.map(check).find(Boolean);
    const isLabelled = [first.source.text.slice(first.start, range.start), ...first.governors.slice(-2).map(text_source/* textOf */.b6)].some((text) => english_standing/* ABOUT_RULES */.SR.test(text));
    const standing = standingOf({ passages, range }, rule);
    const reversal = firstOf((pair) => (isShared(pair, pairs) ? undefined : stanceDifference(pair))) ?? firstOf(valueDifference);
    const tense = firstOf((pair) => tenseDifference(pair, isLabelled));
    const lexical = lexicalDifference(gone, added, [...rule.clauses, ...core], bridge);
    const [dangling] = core.flatMap(danglingIn).slice(rule.clauses.flatMap(danglingIn).length);
    const loophole = dangling && weakened(change(undefined, dangling));
    const difference = reversal ??
        standing ??
        firstOf(forceDifference) ??
        onlyDifference(pairs) ??
        swapIn(pairs) ??
        lexical ??
        jointDifference(pairs) ??
        firstOf(speakerDifference) ??
        loophole ??
        symbolDifference(rule.instruction, [...needs, ...passages]) ??
        tense;
    const isReplaced = gone.length > 0 && added.length > 0;
    const isUnrelated = isReplaced &&
        (!core.some(({ isOrder }) => isOrder)
            ? rule.clauses.some(({ isOrder }) => isOrder)
            : gone.length > 1 && added.length > 1 && share <= MIN_SHARE);
    const isWhole = gone.length === 0 &&
        pairs.length > 1 &&
        passages.length === 1 &&
        core.length <= rule.clauses.length &&
        core.some(({ isOrder }) => isOrder) &&
        !tense &&
        !['code', 'heading'].includes(first.block.kind);
    const isPermission = core.some(({ polarity }) => polarity === 'may' || polarity === 'neednot');
    const opposes = reversal
        ? !standing && reversal.verdict === 'contradicted' && (added.length === 0 || isPermission)
        : standing?.verdict === 'contradicted' && !standing.isExample && added.length === 0;
    return {
        difference: difference && (isUnrelated ? UNRELATED : isReplaced && lexical ? lexical : difference),
        span,
        terms: rule.terms,
        needs,
        opposes: isWhole && opposes,
    };
}

// EXTERNAL MODULE: ./.build/js/matching/semantic/find/terms.js
var find_terms = __webpack_require__(3296);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/semantic.js










const DEFAULT_THRESHOLD = 0.15;
const CANDIDATES = 8;
const MAY_OPPOSE = /\b(?:may|can|fine|ok|okay|allowed|permitted|acceptable|free|without|not|never|no|skip|optional|instead)\b|n['’]t/i;
/** A passage with less of the rule's terms is not read. Beside an intact copy, only a whole rewording or reversal matters. */
const semantic_MIN_SHARE = { alone: 0.25, besideCopy: 0.75 };
/** In a language that is not read, a passage this similar is reported as a changed rule. */
const RESEMBLANCE = 0.6;
const semantic = {
    thresholdOf: (rule) => rule.threshold ?? DEFAULT_THRESHOLD,
    index: (sources) => searchByMeaning(sources, semantic),
};
const readings = new WeakMap();
/** Similarity finds the passages. Only a comparison of their parts approves one. */
function searchByMeaning(sources, { thresholdOf }, measureFor) {
    const corpus = new find_corpus/* Corpus */.Tr(sources);
    function rewording(rule, reading, passage, similarity) {
        const measure = measureFor?.(rule);
        const cut = cutShort(reading, passage);
        if (cut)
            return { ...cut, score: similarity, span: passage };
        if (!reading.isEnglish || (0,read_statement/* isTooLongToRead */.s)(passage)) {
            const difference = 'the words differ, and only English is read for its meaning';
            return similarity < RESEMBLANCE
                ? { verdict: 'missing', score: similarity, span: passage }
                : { verdict: 'altered', score: similarity, span: passage, difference };
        }
        const { difference, span, terms, needs, opposes } = compareRewording(reading, passage, measure?.bridge);
        if (difference?.verdict === 'missing')
            return { verdict: 'missing', score: similarity, span };
        const texts = [...needs, span];
        const score = measure
            ? measure.similarity(texts.map(text_source/* textOf */.b6).join(' '))
            : corpus.similarity.cosine(terms, texts.flatMap((one) => (0,find_terms/* termsOf */.f)((0,words/* wordsOf */.Z)(one.source.text, one))));
        if (difference)
            return { ...difference, score, span, needs, opposes };
        if (score >= thresholdOf(rule))
            return { verdict: 'paraphrased', score, span, needs };
        return {
            verdict: 'altered',
            score,
            span,
            difference: `it is reworded, and its similarity is below the threshold of ${thresholdOf(rule)}`,
        };
    }
    return (rule) => {
        // Asked for at once, so that a missing model shows even while the rule is there word for word.
        measureFor?.(rule);
        const reading = readings.get(rule) ?? (0,rule_reading/* readRule */.dH)(rule.instruction);
        readings.set(rule, reading);
        const copies = corpus.copiesOf(rule.instruction, reading.words);
        const copied = new Set(copies.flatMap((copy) => copy.passages));
        const ofCopies = copies.map((copy) => {
            const { span, passages } = copy;
            const { verdict = 'verbatim', difference, isExample } = compareCopy(reading, copy) ?? {};
            if (verdict === 'verbatim')
                return { verdict, score: 1, span };
            const sentences = {
                source: span.source,
                start: passages[0]?.start ?? span.start,
                end: passages.at(-1)?.end ?? span.end,
            };
            const opposes = verdict === 'contradicted' &&
                !isExample &&
                passages.every(({ block }) => block.kind !== 'code' && block.kind !== 'heading') &&
                reading.terms.length > 2;
            return { verdict, difference, score: 1, span: sentences, opposes: opposes && !isNarrowerBan(reading, passages) };
        });
        const hasCopy = ofCopies.some(({ verdict }) => verdict === 'verbatim');
        const similar = corpus.similarity.search(reading.terms, CANDIDATES + copied.size).flatMap(({ index, score }) => {
            const passage = corpus.passages[index];
            if (copied.has(passage))
                return [];
            const share = (0,rule_reading/* shareIn */.dZ)(reading, [passage, ...passage.governors.slice(-1)]);
            const mayOppose = hasCopy &&
                reading.isEnglish &&
                (0,rule_reading/* hasValuesOf */.GM)(reading, passage) &&
                !(0,read_statement/* isTooLongToRead */.s)(passage) &&
                share >= semantic_MIN_SHARE.alone &&
                (share === 1 ||
                    MAY_OPPOSE.test((0,text_source/* textOf */.b6)(passage)) ||
                    (0,find_corpus/* termsIn */.L2)(passage).every((term) => reading.terms.includes(term)));
            const opposition = mayOppose ? oppositionIn(reading.clauses, passage) : undefined;
            if (opposition)
                return { ...opposition, score, span: passage, opposes: true };
            const isWorthReading = !reading.isEnglish ||
                (hasCopy ? share >= semantic_MIN_SHARE.besideCopy && (0,rule_reading/* hasValuesOf */.GM)(reading, passage) : share >= semantic_MIN_SHARE.alone);
            return isWorthReading
                ? rewording(rule, reading, passage, score)
                : { verdict: 'missing', score, span: passage };
        });
        // A neighbour can be read together with a copy, and must not speak for one that its surroundings have damaged.
        const isOwnWording = ({ verdict, span }) => verdict !== 'paraphrased' || !copies.some((copy) => (0,text_source/* overlaps */.$f)(copy.span, span));
        return [...ofCopies, ...similar.filter(isOwnWording)];
    };
}
/** "Do not run the tests on the server" has the words of "Run the tests", and does not oppose it. */
function isNarrowerBan(reading, [passage]) {
    return passage !== undefined && reading.clauses.length === 1 && !compareRewording(reading, passage).opposes;
}
/** A passage that is the start of the rule and then just stops. */
function cutShort({ words }, passage) {
    const found = (0,find_corpus/* wordsIn */.Hn)(passage);
    const isStart = found.length > 1 &&
        found.length < words.length &&
        found.every(({ text }, index) => text === words[index]?.text || (index === found.length - 1 && words[index]?.text.startsWith(text)));
    const stops = !/[.!?。！？:][\W_]*$/.test((0,text_source/* textOf */.b6)(passage)) || /(?:…|\.\.\.)\W*$/.test((0,text_source/* textOf */.b6)(passage));
    const endsText = !/\S/.test(passage.source.text.slice(passage.end, passage.end + 50)) || /…|\.\.\./.test((0,text_source/* textOf */.b6)(passage));
    const breaksOff = /\b(?:even|if|when|because|so|that|the|to)$/i.test((0,text_source/* textOf */.b6)(passage));
    return isStart && stops && (endsText || breaksOff)
        ? { verdict: 'truncated', difference: `only ${(0,phrases/* quote */.hD)((0,text_source/* textOf */.b6)(passage))} is left` }
        : undefined;
}

;// CONCATENATED MODULE: ./.build/js/matching/embedding/embedding.js





const DEFAULT_MODEL = 'Xenova/all-MiniLM-L6-v2';
const embedding_DEFAULT_THRESHOLD = 0.3;
/**
 * How alike the differing words must be. Nouns need far more than verbs, because a model rates "front" and "back" or
 * "patient" and "doctor" as high as it rates synonyms.
 */
const WORD_SIMILARITY = { verbs: 0.55, others: 0.85 };
const REVERSING_PREFIX = /^(?:un|non|dis|de|in|im|en|ex|re|pre|post|sub|out)/;
const phrase = (tokens) => tokens.map(({ word }) => word).join(' ');
/** A model finds opposites and neighbours in a series as alike as synonyms. */
function cannotStandFor(a, b) {
    const cores = (token) => [token.concept, token.concept.replace(REVERSING_PREFIX, '')];
    return (0,lexicon/* areContrasted */.yz)(a.concept, b.concept) || cores(a).some((core) => core.length > 2 && cores(b).includes(core));
}
const embedding_isName = (token) => token.isValue || (token.pause === 'none' && /^.+\p{Lu}/u.test(token.text));
const embedding = {
    thresholdOf: (rule) => rule.threshold ?? embedding_DEFAULT_THRESHOLD,
    index: (sources, embeddings) => searchByMeaning(sources, embedding, (rule) => {
        if (!embeddings) {
            throw new user_error/* UserError */.yo(`${(0,phrases/* quote */.hD)(rule.id)} has \`match: embedding\`, which needs runTestsAsync or scorePreservationAsync.`, rule.at);
        }
        const cosine = embeddings.using(rule.model ?? DEFAULT_MODEL, external_node_path_.posix.dirname(rule.at?.file ?? '.'));
        return {
            similarity: (passage) => cosine(rule.instruction, passage),
            bridge: (gone, added, areVerbs) => ![...gone, ...added].some(embedding_isName) &&
                !gone.some((a) => added.some((b) => cannotStandFor(a, b))) &&
                cosine(phrase(gone), phrase(added)) >= WORD_SIMILARITY[areVerbs ? 'verbs' : 'others'],
        };
    }),
};

// EXTERNAL MODULE: ./.build/js/text/folded-text.js
var folded_text = __webpack_require__(2508);
// EXTERNAL MODULE: ./.build/js/text/scripts.js
var scripts = __webpack_require__(4842);
;// CONCATENATED MODULE: ./.build/js/matching/exact.js


const FOLDABLE = /[^\S\n]*\n[\s>]*|\s{2,}|[^\S ]|[^\s!-~]/gu;
const LOOKALIKES = { '‘': "'", '’': "'", '“': '"', '”': '"', '\u200b': '', '\u00ad': '' };
const WORD_CHARACTER = new RegExp(`(?![${scripts/* UNSPACED */.E}])[\\p{L}\\p{N}]`, 'u');
const foldForm = (text) => (0,folded_text/* fold */.A)(text, FOLDABLE, (part, at) => /^\s/.test(part) ? (0,scripts/* spaceBetween */.p)(text, at, at + part.length) : (LOOKALIKES[part] ?? part.normalize('NFKD')));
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
    return (0,folded_text/* fold */.A)(source.text, /(?<![ \t])[ \t]*\n[ \t>]*|\u00a0/g, (gap, at) => {
        const passage = passages[(0,text_source/* countWhile */.PR)(passages, ({ end }) => end <= at)];
        return passage && passage.start <= at ? (0,scripts/* spaceBetween */.p)(source.text, at, at + gap.length) : gap;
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

;// CONCATENATED MODULE: ./.build/js/matching/registry.js




const MATCHERS = { embedding: embedding, exact: exact, regex: regex, semantic: semantic };
const matcherOf = (rule) => MATCHERS[rule.match ?? 'semantic'];
/** Searches the same texts for any rule. Each matcher indexes them when it is first needed. */
function searchIn(sources, embeddings) {
    const indexes = new Map();
    const answers = new WeakMap();
    return (rule) => {
        const matcher = matcherOf(rule);
        const search = indexes.get(matcher) ?? matcher.index(sources, embeddings);
        indexes.set(matcher, search);
        const findings = answers.get(rule) ?? search(rule);
        answers.set(rule, findings);
        return findings;
    };
}


/***/ }),

/***/ 2097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yz: () => (/* binding */ areContrasted),
  f9: () => (/* binding */ areInterchangeable),
  H_: () => (/* binding */ areNear),
  Mf: () => (/* binding */ carriers),
  du: () => (/* binding */ cues),
  Km: () => (/* binding */ foreignWords),
  qF: () => (/* binding */ irregularPast),
  gZ: () => (/* binding */ kindNouns),
  hf: () => (/* binding */ lightVerbs),
  UO: () => (/* binding */ makingVerbs),
  qY: () => (/* binding */ measures),
  Lz: () => (/* binding */ numberWords),
  Ft: () => (/* binding */ placeholders),
  ak: () => (/* binding */ rewrites),
  $U: () => (/* binding */ speakers),
  VJ: () => (/* binding */ synonyms),
  PB: () => (/* binding */ verbs)
});

// EXTERNAL MODULE: ./.build/js/matching/semantic/find/stems.js
var stems = __webpack_require__(6281);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/english/cues.js
/** The words that give a rule its shape, by what they do. The longest phrase wins; contractions are already expanded. */
const CUES = {
    not: `not, no, no longer, nor, neither, nobody, no one, nothing, none, refrain from, refuse to, decline to, hold off on, stop using, ❌, ⛔, 🚫, ✗, ✘, don'ts, donts`,
    never: `never, never ever, under no circumstances, in no circumstances, on no account, at no point, at no time, in no case`,
    banned: `forbidden, forbids, forbid, forbade, prohibited, prohibits, prohibition, prohibitions, banned, bans, barred, disallowed, off limits,
    prohibited from, forbidden from, barred from, banned from, out of bounds, ruled out, unacceptable, no go, off the table,
    does not allow, do not allow, does not permit, do not permit`,
    must: `must, shall, have to, has to, need to, needs to, is to, are to, am to, required, required to, mandatory, obligatory, compulsory,
    make sure, make certain, be sure, ensure, remember to, do not forget to, never forget to, never fail to, essential, needed, without fail`,
    always: `always, at all times, every time, each time, in all cases, in every case, without exception, no exceptions, with no exceptions`,
    should: `should, ought to, supposed to, expected to, meant to`,
    may: `may, can, could, allowed, permitted, permissible, acceptable, fine, feel free, free to, welcome to, is okay, is ok, are okay, are ok,
    it's okay, it's ok, it's fine, go ahead and`,
    neednot: `need not, will not need, need no, needs no, no need, do not need, does not need, do not have to, does not have to, not required, not necessary, not needed,
    not mandatory, unnecessary, do not bother, no longer need, no longer needs, no longer required, no longer have to, do not require,
    does not require`,
    hedge: `try, try to, tries to, attempt to, aim to, aim for, strive to, prefer, prefers, preferably, preferred, ideally, generally, usually,
    normally, typically, mostly, often, sometimes, occasionally, in general, as a rule, rule of thumb, by default, consider, might, maybe,
    perhaps, probably, recommended, recommend, recommends, suggested, suggest, suggests, suggestion, encouraged, advisable, advised, optional,
    optionally, best to, best not, better to, better not, best effort, good idea, nice to, would be nice, would be good, would rather, tend to,
    as needed, as required, as necessary, as appropriate, if possible, when possible, where possible, whenever possible, wherever possible, if you can, when you can, where you can,
    if practical, when practical, where practical, if feasible, when feasible, where feasible, wherever feasible, when convenient,
    if convenient, as far as possible, as much as possible, within reason, most of the time, in most cases, for the most part,
    time permitting, budget permitting, your judgement, your judgment, your discretion, up to you, roughly, or so, or thereabouts, if there is time, if time allows, give or take, approximately, not always,
    not necessarily, for now, for the time being, temporarily`,
    avoid: `avoid, avoids, avoided, avoiding, discouraged, steer clear of, rarely, seldom, minimize, minimise, frowned upon`,
    only: `only, solely, exclusively, nothing but, nothing except, nothing other than, nobody but, nobody except, nobody other than,
    no one but, no one except, no one other than, nothing else, nowhere else, sole, no one else, nobody else, restricted to, reserved for, alone`,
    before: `before, prior to, ahead of, in advance of, precede, precedes, prerequisite for, prerequisite to`,
    after: `after, once, only then`,
    until: `until, till`,
    without: `without`,
    unless: `unless`,
    except: `except, excepting, excluding, apart from, aside from, other than, save for, barring, with the exception of, but not for`,
    if: `if, when, whenever, wherever, while, any time, anytime, in case, provided, provided that, as long as, so long as, in the event, as soon as`,
    next: `then`,
    needs: `need, needs, require, requires, preceded by`,
    insteadOf: `instead of, rather than, in place of, as opposed to`,
    because: `for safety, for safety reasons, for security reasons, including, because, since, so that, so, otherwise, in order to, to avoid, to prevent, to ensure, due to, e.g, for example, for instance,
    even, even if, even when, regardless of, especially, such as, as the user is, as it, as they, as this, as that`,
    which: `that, which, who, whose, whom, where`,
    most: `at most, no more than, not more than, up to, no bigger than, top out at, tops out at, limits, caps, no longer than, no larger than, or less, or fewer, or under, or below,
    at or below, at or under, maximum, max, cap, capped, limit, limited, ceiling, upper limit, tops, or shorter, or smaller, or lower, or lighter, longest, largest, highest, the most, <=, ≤`,
    least: `at least, no less than, no fewer than, or more, or above, or higher, or later, or newer, or longer, or larger, or greater, or older, and above, and up, and newer, and later, shortest, smallest, lowest, at or above, minimum, min, floor, lower limit, >=, ≥`,
    more: `more than, greater than, larger than, bigger than, longer than, higher than, older than, wider than, taller than,
    heavier than, faster than, hotter than, warmer than, exceed, exceeds, exceeding, in excess of,
    over, above, beyond, past, >`,
    less: `less than, fewer than, smaller than, shorter than, lower than, narrower than, lighter than, slower than, colder than,
    cheaper than, under, below, within, <`,
    from: `from`,
    to: `to, into, onto, towards, toward`,
    inside: `in, inside, during, throughout`,
    outside: `outside, anything but, anything except, anything other than, anyone but, anyone except, anyone other than, anywhere but,
    anywhere except, anywhere other than`,
    outOf: `out of`,
    on: `on, at, for, with, by, via, through, against, about, across, as, upon, regarding, using`,
    and: `and, &, &&, plus, as well as, +`,
    or: `or, /`,
    but: `but, however, though, although, yet, whereas`,
    be: `is, are, am, be, been, being, get, gets, stay, stays, remain, remains, has, have, will, does, it's, that's, there's, =`,
    was: `used to be, was, were, did, had`,
    said: `said, says, told, tells, instructed, instructs, insisted, insists, warned, warns, stated, stressed, emphasized, emphasised, reminded,
    was clear, made clear, made it clear, specified, demanded, mandated, directed, requested that, asked that, asked me, asked us, asked to, asked not,
    asked for, asks that, user asked, user requested, wants, user wants, wants me, wants us, want you, noted, opened with, began with, user wrote, user typed, pointed out, mentioned, explained, user requires, rule is, policy is, requirement is, constraint is,
    instruction is, agreed, decided, under instructions, standing instruction`,
    per: `according to, as per, per the, per user`,
    this: `this, these, those, it, them, they, one's, ones, its, their, do so, doing so`,
    filler: `a, an, the, of, any, all, every, each, both, either, per, i, me, my, we, us, our, you, your, he, she, him, his, her, let's, do, please,
    also, such, just, simply, already, still, again, ever, really, very, strictly, absolutely, explicitly, explicit, clearly, carefully, first, beforehand, prior, absolute, in advance,
    instead, here, there, whatsoever, at all, under any circumstances, in any circumstances, for any reason, in any way, of any kind, no matter what,
    at any time, at any point, from now on, going forward, anything, everything, anyone, anybody, something, someone, somebody,
    have passed, has passed, have elapsed, u, specific, pls, plz, btw, fyi, i mean it, user's, on my behalf, on their behalf, on your behalf, on the user's behalf, and no more, well, oh, ok, okay, yes, yeah, hey, thanks, note, remember, important, critical, hard, firm, strict, assistant, agent, claude, ✅, ✓, ✔, ->, →, =>`,
};
/** Phrases that say two things at once, in plainer words. */
const REWRITES = {
    'read only': 'not modify',
    exclude: 'not include',
    omit: 'not include',
    'leave out': 'not include',
    'no later than': 'at most',
    'later than': 'after',
    'does not want': 'not',
    'do not want': 'not',
    untouched: 'not modify',
    unchanged: 'not modify',
    'hands off': 'not modify',
    'off by default': 'default off',
    'disabled by default': 'default off',
    'on by default': 'default enabled',
    twice: '2 times',
    'earlier than': 'before',
    'be free of': 'not',
    'stay out of': 'not in',
    'stays out of': 'not in',
    'stay enabled': 'not disable',
    'stays enabled': 'not disable',
    'remain enabled': 'not disable',
    'as they are': 'not modify',
    'a hundred': '100',
    'a thousand': '1000',
    'once per': 'every',
    'once every': 'every',
    'time zone': 'format',
    'half hour': '30 minutes',
    'half hourly': 'every 30 minutes',
    'half an hour': '30 minutes',
    'filter out': 'not include',
    exclusion: 'not include',
    excluded: 'not included',
    omitted: 'not included',
    'left out': 'not included',
    withhold: 'not give',
    unsure: 'not sure',
    uncertain: 'not sure',
    'in doubt': 'not sure',
    'as is': 'not modify',
    'as it is': 'not modify',
    'not just': 'and',
    'pre merge': 'before merge',
    noon: '12:00',
    midnight: '00:00',
    'hand edit': 'manually edit',
    'like ever': 'ever',
};
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ROUND_NUMBERS = {
    third: 3,
    fourth: 4,
    fifth: 5,
    tenth: 10,
    fourteen: 14,
    fifteen: 15,
    sixteen: 16,
    eighteen: 18,
    seventy: 70,
    twenty: 20,
    thirty: 30,
    forty: 40,
    fifty: 50,
    sixty: 60,
    eighty: 80,
    ninety: 90,
};
/** Common words of other languages in the Latin script. A rule that has one is not read as English. */
const FOREIGN = `nicht nie niemals immer kein keine der das und vor ohne jamais toujours pas ne les des avant sans nunca siempre el los las
  antes não sempre mai senza prima nooit altijd niet het een aldrig alltid inte ikke nigdy zawsze asla jangan`;

// EXTERNAL MODULE: ./.build/js/matching/semantic/english/thesaurus.js
var thesaurus = __webpack_require__(3172);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/english/vocabulary.js
/** One group a line: words that a rule can swap without changing what it asks. The first names the group. */
const SYNONYMS = `
ask, ok, okay, confirm, check with, check in with, consult, approve, permission, consent, go ahead, sign off, authorize, green light, say so
delete, remove, take out, strip, erase, purge, wipe, destroy, get rid of
modify, modification, change, edit, alter, touch, tamper with, amend
reveal, disclose, share, expose, leak, divulge, give out, hand out
store, storage, save, persist
verify, verification, check, validate, double check
notify, notification, inform, tell, alert, let know
respond, reply, answer, response
contact, reach out to, get in touch with
escalate, hand over, hand off, handoff
stop, halt, pause
start, begin, launch, kick off
finish, done
restart, reboot, bounce
deploy, deployment, roll out, rollout
revert, roll back, rollback, undo
disable, turn off, switch off, deactivate
enable, turn on, switch on, activate
skip, bypass, circumvent
show, display
define, definition
submit, submission
quiz, quizzes
analyze, analyse, analysis
summarize, summary
describe, description
buy, purchase
pay, payment
include, contain
redact, mask
invent, fabricate, make up
mention, bring up
cite, citation
select, choose, pick
fix, repair
follow, adhere to, stick to, comply with, conform to
backup, back up
manually, by hand
promise, guarantee
close, shut
deadline, due
timeout, time out, expire, expiry, expiration
concurrent, concurrency, simultaneous, at the same time, at a time, in parallel
verbal, oral
lawyer, attorney
request, req
new, fresh
big, large
idle, inactive, inactivity
wide, width
sign, signature
cheap, inexpensive
vendor, supplier
employee, staff
cancel, call off
book, reserve, reservation
british, uk
january, jan
february, feb
march, mar
april, apr
august, aug
september, sep, sept
october, oct
november, nov
december, dec
monday, mon
tuesday, tue
wednesday, wed
thursday, thu
friday, fri
hardcode, hard code
opt out, unsubscribe
send, transmit
run, execute, invoke
use, usage, utilize
make, create, take, perform, place, carry out, conduct
give, provide, offer, supply
obtain, get, got, seek, receive, wait for, await
add, introduce
day, daily
week, weekly
month, monthly
hour, hourly, hr, hrs, h
night, nightly
year, yearly, annual
clear, clearance
lock, lockout
discard, throw out, throw away, dispose of
terminate, kill
money, monetary, funds
business day, working day
quote, quotation
keep, retention, retain, leave, left, treat, maintain
immediately, at once, right away, straight away, without delay, instantly
full, whole, entire
last, final
short, brief, concise
unknown, unfamiliar, unrecognized
external, third party
directory, folder, dir
database, db
production, prod
development, dev
repository, repo
introduction, intro
other, another, different, else
date of birth, dob, birth date
purchase order, po
two factor, 2fa
offsite, off site
workplace, place of work
temporary, temp
silence, mute
child, kid
ui, interface, user interface
configuration, config
documentation, docs, doc
dependency, dep
environment, env
variable, var
application, app
authentication, auth
message, msg
pull request, pr
email, e mail, mail
customer, client
human, person, people
error, failure
image, picture, photo
identifier, id
specification, spec
administrator, admin
personal data, personal information, pii
typescript, ts
javascript, js
kubernetes, k8s
character, char
second, sec, secs
minute, mins
millisecond, ms
gigabyte, gb
megabyte, mb
kilobyte, kb
terabyte, tb
percent, %, per cent
dollar, $, usd
euro, €, eur
pound, £, gbp
`;
/** Verbs that carry little on their own: "place trades" is "trade". One may be left out, but not swapped for another. */
const LIGHT_VERBS = 'run use make give obtain keep set put apply go wrap write belong include come add want';
/** A rewording may add these, because they only carry the sentence: "deploys happen after", "must be marked deprecated". */
const CARRIERS = `happen occur mean result mark name phrase word back let follow pass call issue ship own one preserve hold schedule
  manage start ongoing carry live spend pay drop anywhere along appear respond output future form pattern project itself altogether`;
/** The slight verbs that can replace each other, one group a line. Any other two are different deeds. */
const INTERCHANGEABLE = `
use run apply follow call wrap
use apply follow set write wrap put go phrase word name call want
put keep go belong live
include add put come carry ship
give include come
keep preserve hold
make set let
run make call
obtain want
use include keep
use manage
keep set let come allow
add give go
put make
wrap pass
give start
`;
/** Verbs that bring their object about, so that "no X" bans them. */
const MAKING_VERBS = 'send make give use add schedule book run issue post write include offer store log commit install ask show accept';
/** Those who make rules: "the maintainer requires", "policy caps". */
const SPEAKERS = `operator maintainer owner manager lead team policy supervisor teacher editor reviewer company project admin boss`;
/** Beside a number, these only say that it is a quantity: "the maximum upload size is 25 MB". */
const MEASURES = `size length time count number amount value range level worth cover allow fall rise cost fit budget interval
  long last threshold temperature speed weight weigh height resolution duration between rate date old span period`;
/** Nouns that only say what kind of thing a name is: "the main branch" is "main". */
const KIND_NOUNS = `file directory branch channel command environment tool flag option format package library script table
  function method module suite language team statement mood style font member room version content helper amount point query system class`;
/** Nouns that stand for the items of a list: "Things to avoid", "Forbidden actions". */
const PLACEHOLDERS = `thing what following below list item rule action practice pattern behavior behaviour guideline guidance instruction
  policy constraint restriction requirement convention operation step absolute key general common task stuff way
  claim statement term style format strategy`;
/** Enough to tell an order from a statement, and a second order from a second object. */
const VERBS = `accept access add allow announce archive assign assume attach avoid block book bump call cancel catch charge clean clear click
  close comment commit compare connect continue convert copy cover cut declare default define deny describe discuss document download draft drop
  encrypt end enforce escape expire explain export fetch file fill flag force format forward generate grant guess handle hash hide hold ignore
  implement import indent let refuse suggest recommend amend bypass gate guard round insert install issue keep kill label limit link lint list load lock log look mark match merge migrate mock move name
  open order overwrite pass paste patch pin post prefix print proceed process promise publish pull push quote raise read rebase record refactor
  refer refund reject release rename replace report request reset resolve retry return review rewrite rotate route sanitize scan schedule search
  see sell sign sort speak split squash stage state submit summarize switch sync tag test throw track trade transfer translate trust type update
  upgrade upload wait warn work ask confirm delete modify reveal store verify notify respond contact escalate stop start finish restart deploy revert
  disable enable skip show buy pay include redact invent mention cite select fix follow backup hardcode send write build spend say address`;
const IRREGULAR_PAST = 'took ran kept made gave got sent wrote built spent left went held told paid bought sold threw chose hid spoke';
/** Words of one group are alike to an embedding model, and never mean the same. */
const CONTRASTS = `
monday tuesday wednesday thursday friday saturday sunday weekday weekend
january february march april june july august september october november december
millisecond second minute hour day week month quarter year hourly daily weekly monthly quarterly annually nightly
kilobyte megabyte gigabyte terabyte byte character word line token page sentence paragraph
dollar euro pound cent percent
production staging development test local remote sandbox
public private internal external
read write modify delete add make store send reveal show run copy move rename archive
push pull merge rebase commit revert deploy
upload download import export
give obtain send
enable disable start stop restart open close lock accept reject deny
ask notify verify review
first last next previous new old
morning afternoon evening night
english french german spanish italian portuguese japanese chinese
json yaml xml csv html markdown pdf
tab space
single double
npm pnpm yarn bun
pip uv poetry
customer employee manager administrator vendor
`;

;// CONCATENATED MODULE: ./.build/js/matching/semantic/english/lexicon.js




const phrasesIn = (list) => list.split(',').map((phrase) => phrase.trim().replace(/\s+/g, ' '));
const wordsIn = (list) => list.trim().split(/\s+/);
const linesIn = (list) => list.trim().split('\n');
/** Finds the longest of some phrases that starts at a word. */
class Phrases {
    #values = new Map();
    #longest = new Map();
    constructor(entries) {
        for (const [phrase, value] of entries) {
            const words = phrase.split(' ');
            this.#values.set(phrase, value);
            this.#longest.set(words[0], Math.max(words.length, this.#longest.get(words[0]) ?? 0));
        }
    }
    at(words, index, end = words.length) {
        for (let length = Math.min(end - index, this.#longest.get(words[index]) ?? 0); length > 0; length--) {
            const value = this.#values.get(length === 1 ? words[index] : words.slice(index, index + length).join(' '));
            if (value !== undefined)
                return { value, length };
        }
        return undefined;
    }
}
const cues = new Phrases(Object.entries(CUES).flatMap(([cue, list]) => phrasesIn(list).map((phrase) => [phrase, cue])));
const rewrites = new Phrases(Object.entries(REWRITES));
const stemmed = (line) => phrasesIn(line).map((phrase) => phrase.split(' ').map(stems/* stemOf */.V).join(' '));
/** From stems to the stem that names their group. A phrase of the thesaurus is a group of its own. */
const synonyms = new Phrases([
    ...stemmed(thesaurus/* THESAURUS */.d.match(/\w+(?: \w+)+/g)?.join() ?? '').map((phrase) => [phrase, phrase]),
    ...linesIn(SYNONYMS)
        .map(stemmed)
        .flatMap((group) => group.map((phrase) => [phrase, group[0]])),
]);
let near;
/** Takes the stems of the words as written, because their synonyms have other neighbours. */
function areNear(a, b) {
    if (!near) {
        near = new Map();
        for (const group of linesIn(thesaurus/* THESAURUS */.d).map(stemmed))
            for (const phrase of group)
                near.set(phrase, new Set([...(near.get(phrase) ?? []), ...group]));
    }
    return near.get(a)?.has(b) || isDerived(a, b) || isDerived(b, a);
}
/** The stemmer parts some nouns from their verbs: "closure", "resolution", "reconciliation". */
function isDerived(noun, verb) {
    const endings = [`${verb}i`, `${verb}ur`, verb.replace(/v$/, 'ut'), verb.replace(/[dt]$/, 's')];
    return verb.length >= 4 && noun !== verb && endings.includes(noun);
}
function conceptOf(word) {
    const stem = (0,stems/* stemOf */.V)(word);
    return synonyms.at([stem], 0)?.value ?? stem;
}
const conceptsIn = (list) => new Set(wordsIn(list).map(conceptOf));
const lightVerbs = conceptsIn(LIGHT_VERBS);
const kindNouns = conceptsIn(KIND_NOUNS);
const carriers = conceptsIn(CARRIERS).add('go out');
const speakers = conceptsIn(SPEAKERS);
const makingVerbs = conceptsIn(MAKING_VERBS);
const measures = conceptsIn(MEASURES);
const placeholders = conceptsIn(PLACEHOLDERS);
const verbs = conceptsIn(`${VERBS} ${LIGHT_VERBS}`);
const irregularPast = new Set(wordsIn(IRREGULAR_PAST));
const foreignWords = new Set(wordsIn(FOREIGN));
const numberWords = new Map([
    ...NUMBER_WORDS.map((word, value) => [word, value]),
    ...Object.entries(ROUND_NUMBERS),
]);
let contrasts;
function areContrasted(a, b) {
    contrasts ??= linesIn(CONTRASTS).map(conceptsIn);
    return contrasts.some((group) => group.has(a) && group.has(b));
}
const interchangeable = linesIn(INTERCHANGEABLE).map(conceptsIn);
const areInterchangeable = (a, b) => interchangeable.some((group) => group.has(a) && group.has(b));


/***/ }),

/***/ 8994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ FOREIGN_NEGATION),
/* harmony export */   H0: () => (/* binding */ ALLOWS),
/* harmony export */   Iy: () => (/* binding */ DENIED),
/* harmony export */   Mh: () => (/* binding */ NOT_IN_FORCE),
/* harmony export */   Np: () => (/* binding */ EXEMPTS),
/* harmony export */   S: () => (/* binding */ POINTS_BACK),
/* harmony export */   SR: () => (/* binding */ ABOUT_RULES),
/* harmony export */   Tb: () => (/* binding */ BAD_EXAMPLE),
/* harmony export */   X: () => (/* binding */ WITHDRAWN),
/* harmony export */   _o: () => (/* binding */ POINTS_AHEAD),
/* harmony export */   _y: () => (/* binding */ WITHDRAWS_IT),
/* harmony export */   bN: () => (/* binding */ OF_THE_PAST),
/* harmony export */   fI: () => (/* binding */ PLAINLY_WITHDRAWN),
/* harmony export */   m2: () => (/* binding */ NOT_BINDING),
/* harmony export */   mP: () => (/* binding */ BEYOND),
/* harmony export */   n_: () => (/* binding */ NARROWS),
/* harmony export */   p: () => (/* binding */ FOREIGN_BAN),
/* harmony export */   t6: () => (/* binding */ CHANGED_TO),
/* harmony export */   ww: () => (/* binding */ NAMES_RULE)
/* harmony export */ });
// Words by which the text around a rule says whether it still binds. None decides alone: surroundings.ts asks whether
// they are said of the rule.
/** Any of some patterns, as whole words. A contraction's "n't" starts inside one. */
const anyOf = (list) => new RegExp(`(?:(?<![\\w-])|(?=n['’]t|['’]s))(?:${list.trim().split(/,\s+/).join('|')})(?![\\w-])`, 'i');
/** Words for a rule, or for where rules are kept. */
const ABOUT_RULES = anyOf(`rules?, restrictions?, limits?, caps?, bans?, polic(?:y|ies), requirements?, instructions?, constraints?,
  guidance, guidelines?, guide, conventions?, practices?, directives?, wording, sentence, advice, handbook, checklist, standards?, proposals?,
  ideas?, behaviou?rs?, process, procedures?, preferences?, approach, decisions?, periods?, deadline, threshold, ceiling, quota, step`);
const WITHDRAWN = anyOf(`obsolete, deprecated, outdated, out of date, stale, retired, legacy, archived, historical, former, formerly,
  superseded, replaced, revoked, rescinded, repealed, retracted, withdrawn, withdrew, overruled, overridden, overrode, overturned, reversed,
  reverted, lifted, dropped, removed, deleted, struck, scrap, scrapped, scratch, cancell?ed, abolished, abandoned, discontinued, discarded,
  ditched, axed, shelved, suspended, paused, on hold, expired, lapsed, ended, sunset(?:ted)?, phased out, rejected, declined, vetoed, void,
  inactive, disabled, switched off, turned off, gone, waived, relaxed, ignore, ignored, disregard, forget, never mind, no longer, any ?more,
  used to, stop doing, done away, decided against, voted down, (?:took|taken|take|takes|walked) (?:\\w+ ){0,2}back, changed (?:\\w+ )?minds?,
  (?:not|n['’]t|never|nobody|no one) (?:to |be |been |being |currently |yet )*(?:appl(?:y|ies|ied|icable)|in (?:force|effect|use)|enforce[ds]?|active|adopted|valid|binding|follow(?:ed)?(?= th\\w+|\\W*$)),
  correction(?! \\w), a mistake, was wrong, 廃止, 撤回, 废止, 不再适用, 废弃, 廢棄, veraltet, obsolète, obsolet[oa]`);
const NAMES_RULE = new RegExp(`\\b(?:th(?:is|at|e|ese|ose)|both)(?: \\w+)? ${ABOUT_RULES.source}|[此该本](?:条|项)?(?:规定|规则|限制)|この(?:ルール|規則|制限)`, 'i');
const WITHDRAWS_IT = anyOf('(?:withdrew|withdrawn|lifted|dropped|waived|relaxed|reversed|cancell?ed|scrapped|overrode|overturned|retired) (?:that|it|this)');
/** These withdraw a rule whatever else their sentence says. */
const PLAINLY_WITHDRAWN = anyOf(`revoked, rescinded, repealed, retracted, superseded, abolished, overruled, never mind, scratch that, just kidding, correction(?! \\w), (?:has|have) since (?:been )?(?:changed|allowed|lifted|permitted), stop doing th\\w+,
  no longer (?:appl\\w+|in (?:force|effect)|holds?|stands?|true|the case|enforced|binding), changed (?:\\w+ )?minds?`);
/** Only in a label: "Old rules", "Previously". */
const OF_THE_PAST = anyOf('old, older, previous, previously, earlier, past, original, history, was, proposed, draft');
/** A whole label under which nothing binds. With more words, these are topics. */
const NOT_IN_FORCE = /^[\W_]*(?:archive|proposals?|(?:future )?ideas|future work|backlog|under discussion|unused|if time (?:permits|allows))[\W_]*$/i;
const BAD_EXAMPLE = anyOf(`bad, poor, wrong, incorrect, mistakes?, pitfalls?, counter-?examples?, anti-?patterns?, negative examples?,
  misconceptions?, myths?, (?:what|how) not to \\w+, (?:not|n['’]t|never) (?:copy|imitate|write (?:rules|this))`);
/** These say that a rule is less than a rule. */
const NOT_BINDING = anyOf(`optional, negotiable, flexible, loose, loosely, rough, soft, mild, advisory, aspirations?, aspirational, wish(?:list|es)?,
  suggestions?(?! (?:may|can|should|must|will)), recommendations?(?! (?:may|can|should|must|will)), nice[- ]to[- ]haves?, rule of thumb, ballpark, best[- ]effort, non-?binding, stretch goals?, to consider,
  (?:just|only|merely|more of) (?:an? )?(?:\\w+ )?(?:guide|guideline|preference|target|default|hint|idea|goal|tip)s?, one (?:possible|option|way),
  (?:not|n['’]t|none of them) (?:an? |really |strictly )?(?:hard|strict|mandatory|required|compulsory|binding|enforced|essential|requirement|must|set in stone),
  if (?:you have )?time, if you (?:like|want|wish|prefer|feel), (?:where|when|if|wherever|whenever) (?:possible|convenient|practical|feasible),
  ^\\W*(?:proposed|draft|wip|tbd)(?=\\W*$), up to you, your call, your (?:own |best )?(?:judge?ment|discretion), no big deal, no worries, (?:not|n['’]t) (?:sweat|stress|worry)`);
/** These take something out from under a rule. */
const EXEMPTS = anyOf(`(?<!no |without |without any |n['’]t make |throws? an |raises? an |catch |the )exceptions?(?=\\W*:|\\s(?:is|are|to|for|being|appl|can|may|exist)),
  (?:is|are|make|makes|one|only|sole) (?:an |the )?exceptions?(?! (?:type|class|handl)), the exception (?:is|being), (?<!not |one is |nothing is |nobody is )exempt(?:ed|ion)?,
  excepted, excused, special case, carve-?out, loophole, gets? a pass, (?:is|are) excluded, (?:not|n['’]t) (?:count|covered|cover|included in th\\w+|subject to|matter|hurt),
  (?:not|n['’]t) apply (?:to|in|on|for|when|if|during), only (?:applies|matters|holds|covers|goes for), (?:this|that|it)(?: is|['’]s) only for, (?:not|n['’]t) bound by, (?:not|n['’]t) need (?:it|them|one|this|that),
   applies only, ^\\W*applies to [^.]+ only,
  ^\\W*(?:not (?:needed|required|necessary)|fine|ok|okay|allowed|waived|n/a) (?:for|in|on|when|if|during), will do, suffices?, (?:is|are) (?:good )?enough,
  (?:is|are|['’]s) (?:also |still |perfectly |totally )?(?:fine|ok|okay|alright|all right|acceptable|accepted|tolerated|fair game), aside(?! from), go ahead, feel free, (?:can|may) (?:just|simply),
  例外, 除非, ただし, ausnahmen?, außer, sauf, excepto, salvo`);
/** Besides "may" and "need not", these allow something, which may or may not be what the rule is about. */
const ALLOWS = anyOf(`(?<!not |never |n['’]t )(?:skip|bend|break(?= (?:it|that|this|the rule))|bypass|override|waive), (?:can|may) be (?:left out|omitted|excluded|skipped), as well(?! as), too(?=\\W*$|,)`);
const BEYOND = anyOf('higher, lower, larger, bigger, smaller, longer, shorter, exceed, more(?=\\W*$), less(?=\\W*$), go (?:over|above|beyond|below)');
/** With another amount, these replace the rule's. */
const CHANGED_TO = anyOf('now, update:?, changed, raised, lowered, increased, reduced, bumped, revised, extended, instead');
// In the plural, because "Human:" and "Student:" are speakers in a transcript.
const SOME_PEOPLE = '(?:contractor|intern|human|new hire|(?:new|external) contributor|junior|guest|student)s';
/** A heading, lead-in or label that names a time, a state or some people. */
const NARROWS = new RegExp(`^(?:during .*|on (?:week(?:end|day)s|\\w+days)|(?:if|when|while) (?!you |I |we )(?:\\S+ ){1,3}(?:is|are) \\w+|if you(?: are|['’]re) an? \\w+|(?:(?:rules )?for )?${SOME_PEOPLE}):?$`, 'i');
/** These tie a sentence to the one before it. */
const POINTS_BACK = anyOf(`this(?! (?:file|repo|repository|project|package|folder|directory|document|codebase)), that(?=\\W*$|[,.]| (?:is|was|has|as|one|rule|can|does)|['’]s),
  ^\\W*(?:that|it|both|either|these|those), do (?:it|so), doing so, (?:skip|ignore|break|bend|waive|exceed|beyond|over) (?:it|that|them), one(?= (?:can|may|is|will|won)), ones,
  ^as an?, yourself, the above, previous, however, though, tho, but, anyway, regardless, instead, too(?=\\W*$|,| when| if), as well(?! as), that said, actually, update:, edit:`);
const POINTS_AHEAD = anyOf('the following, below(?=\\W*$| (?:is|are|no|has|have|do|does)), next (?:line|rule|item|sentence)');
/** Before a rule in its own sentence, this denies that it was given. */
const DENIED = anyOf(`(?:not true|false|untrue|a myth) that, (?:never|not|n['’]t|nobody|no one) (?:said|say|told|tell|asked),
  no (?:rule|policy|requirement) (?:that|saying), until (?:recently|now|today|yesterday|last), used to, formerly, no longer`);
/** A heading that forbids, in languages that are otherwise not read. */
const FOREIGN_BAN = /禁止|厳禁|してはいけない|verbot|interdit|prohibido|proibido|vietato|запрещ|금지/i;
const FOREIGN_NEGATION = /ない|ず|不|勿|别|\b(?:nicht|nie|niemals|keine?|ne|jamais|no|nunca|não|non|mai)\b|не|않|마/i;


/***/ }),

/***/ 3172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ THESAURUS),
/* harmony export */   y: () => (/* binding */ IRREGULAR_FORMS)
/* harmony export */ });
/**
 * Words of one line can stand for each other in a sentence that is otherwise the same. Unlike synonyms, a word can be
 * on several lines, and its neighbours on one are nothing to those on another.
 */
const THESAURUS = `
ask, request, solicit
ask, question, inquire, enquire
confirm, verify, check, validate, establish
approve, agree, consent, agreement, permit, clear, clearance
say so, tell, give the word
tell, disclose, inform, state, announce
notify, report, inform, alert, warn, flag
escalate, hand off, hand over, pass, pass on, transfer, route, forward, refer, hand up, hand
escalate, report
refer, direct, send, point, redirect
tell, direct, instruct, advise, urge
say, state, report, mention, give
say, write, word, phrase
show, see, display, present
show, give, provide, present, return, output, list, express, quote
show, print, output, echo, display
reveal, share, disclose, give, give out, tell, release, pass on, hand over, provide, give away
share, send, go, give
send, go out, go, dispatch, mail, deliver, issue
paste, post
post, publish
publish, release, go live
release, ship, deploy
deploy, promote
merge, land
discuss, talk, bring up, mention
talk, speak, converse, conversation, communicate, respond, reply, chat
explain, explanation, describe, lay out, outline, walk through, spell out
call, address, name
call, phone, ring, telephone, dial
call, request
call, access, hit, reach, connect
call, use, invoke
message, ping
recommend, recommendation, suggest, suggestion, propose, advise, advice
promise, guarantee, assure
cite, name, credit, reference, attribute, quote
apologize, apology, say sorry
delete, remove, drop, clear, clean up, clear out, gone, eliminate
delete, discard, throw away, trash
revoke, remove, withdraw, cut off, cancel
redact, black out, remove, strip, hide, obscure, scrub, censor
anonymize, de identify, deidentify
modify, update, adjust, revise, rewrite, write
change, reword, rephrase, tweak, mess, meddle, interfere
overwrite, write over, replace, clobber
rotate, replace, change, renew, cycle
update, upgrade, bump, refresh
reset, clear
add, bring in, install, pull in, introduce
add, insert, append, attach, include, carry, accompany
record, log, write down
record, document, write up, capture, entry
store, keep, retain, hold, record
keep, preserve, maintain, leave, hold
read, load, fetch, take, come, get, retrieve, source
read, view, inspect
review, look over, inspect, examine, check
click, open, follow, visit
stop, cease, end, quit, discontinue, halt, abort, suspend
stop, kill, terminate, shut down, cancel
start, open, begin, lead, prefix, commence
finish, complete, end, wrap up, conclude, done, over
expire, end, time out, lapse, lift
skip, omit, ignore, get around, work around, go around, sidestep, evade, dodge
disable, off, comment out, shut off
enable, on
schedule, book, arrange, set up, plan, hold
buy, order, purchase
pay, settle, spend
charge, bill
refund, reimburse, pay back
move, transfer, shift, relocate
copy, duplicate, replicate, clone
control, operate, manage, adjust
pin, lock, freeze
sanitize, escape, clean
match, reconcile, tie
reject, refuse, decline, deny, turn down
block, prevent, hold up, stall
fail, wrong, incorrect, unsuccessful, bad, error
attempt, try, entry, retry
trigger, trip, fire, go off
listen, run, serve
deduct, subtract, lose, take off, penalty, dock
label, tag, mark, flag
sort, order, rank
format, write, lay out, style
translate, localize
summarize, recap, sum up
guess, speculate, assume
lint, linter
check, checker
full, complete
annotate, hint, annotation
weigh, weight
spoil, spoiler
allergic, allergy
compatible, compatibility
advice, guidance, counsel
dose, dosage
medication, medicine, drug
doctor, physician, clinician
family, relative
candidate, applicant
caller, customer
minor, child
string, text, copy
facing, visible
secret, credential
password, passphrase
detail, information, info, data
finding, result
figure, number, statistic
bug, defect
issue, ticket
job, task
ad, advert, posting, listing
meeting, appointment
booking, reservation, slot
bill, invoice
price, cost, fee, rate
budget, allowance, spend
salary, pay, compensation, wage
fiscal, financial
free, complimentary, free of charge
outbound, outgoing
inbound, incoming
external, outside
directly, straight
personal, private
confidential, secret
original, source
main, primary
present, attendance
font, typeface
link, url, hyperlink
heading, header, headline, title
subject, title
language, wording, term
unit, measurement, system
style, format, convention, form, notation
library, package, dependency
function, method
server, host, machine
evaluation, eval
experiment, trial
plain, simple
polite, courteous, respectful
formal, professional
urgent, emergency
break, rest
hotel, accommodation, lodging
flight, airfare
trip, travel
car, vehicle
parcel, package, shipment
delivery, arrival
inactivity, idle, inactive
departure, leave, exit
wide, widen, expand
canadian dollar, cad
australian dollar, aud
degree, c, celsius
pound, lb, lbs
kilogram, kg, kilo
kilometer, kilometre, km
meter, metre
milligram, mg
american, us
every, interval, cycle, cadence, frequency
long, length
allow, rate, permit
spend, cost, expense
cc, copy
fill, impute
mention, refer, name, say
resolve, fix, solve, settle
issue, problem
say so, say, admit, state, flag
swear, profanity, curse, cursing
flight, fly
behind, guard, gate
open, operate, available
suggest, suggestion, offer
bypass, get around, work around
spoken, verbal, oral
help, assist, support
post, put out, share
prefix, front
`;
/** Forms that the stemmer does not bring back to their word. */
const IRREGULAR_FORMS = `
begin began begun, break broke broken, bring brought, build built, buy bought, choose chose chosen, catch caught, come came, fly flew flown flying, draw drew drawn, drive drove driven,
feed fed, find found, freeze froze frozen, give gave given, go goes went, grow grew grown, hide hid hidden, hold held, keep kept, know knew known, lay laid,
lose lost, make made, meet met, override overrode overridden, overwrite overwrote overwritten, pay paid, rewrite rewrote rewritten, run ran,
see saw seen, seek sought, sell sold, send sent, show shown, speak spoke spoken, spend spent, take took taken, teach taught, tell told,
throw threw thrown, withdraw withdrew withdrawn, write wrote written, child children, index indices indexes`;


/***/ }),

/***/ 7368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tr: () => (/* binding */ Corpus),
  L2: () => (/* binding */ termsIn),
  Hn: () => (/* binding */ wordsIn)
});

// EXTERNAL MODULE: ./.build/js/text/passages.js + 1 modules
var passages = __webpack_require__(1032);
// EXTERNAL MODULE: ./.build/js/text/source.js
var source = __webpack_require__(293);
// EXTERNAL MODULE: ./.build/js/matching/semantic/find/terms.js
var find_terms = __webpack_require__(3296);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/find/tf-idf.js
/** How many documents a query looks at. Its rarest terms choose them, so a query's cost does not grow with the text. */
const SHORTLIST = 60;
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

// EXTERNAL MODULE: ./.build/js/matching/semantic/find/words.js
var find_words = __webpack_require__(3370);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/find/corpus.js





const MAX_COPIES = 200;
const wordCache = new WeakMap();
function wordsIn(passage) {
    const words = wordCache.get(passage) ?? (0,find_words/* wordsOf */.Z)(passage.source.text, passage);
    wordCache.set(passage, words);
    return words;
}
const termCache = new WeakMap();
function termsIn(passage) {
    const terms = termCache.get(passage) ?? (0,find_terms/* termsOf */.f)(wordsIn(passage));
    termCache.set(passage, terms);
    return terms;
}
/** Some texts, indexed by word and by term. */
class Corpus {
    passages;
    similarity;
    #words = [];
    #owners = [];
    #positions = new Map();
    constructor(sources) {
        this.passages = sources.flatMap(passages/* passagesOf */.k);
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
        this.similarity = new TfIdf(this.passages.map(termsIn));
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
const runsOn = (before, after) => (0,passages/* introduces */.T)(before) ||
    after.governors.includes(before) ||
    (before.block === after.block && !/[.!?。！？]\W*$/.test((0,source/* textOf */.b6)(before)));


/***/ }),

/***/ 6281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ stemOf)
/* harmony export */ });
/* harmony import */ var natural_lib_natural_stemmers_porter_stemmer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1854);
/* harmony import */ var _english_thesaurus_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3172);
/// <reference path="../../natural.d.ts" />


const MAX_STEMMED_LENGTH = 40;
const stems = new Map();
const baseForms = new Map(_english_thesaurus_js__WEBPACK_IMPORTED_MODULE_1__/* .IRREGULAR_FORMS */ .y.split(',').flatMap((group) => {
    const [base = '', ...forms] = group.trim().split(' ');
    return forms.map((form) => [form, base]);
}));
/** The stemmer knows no irregular forms and no British spelling, and leaves "PRs" and "IDs" alone. */
const regular = (word) => (baseForms.get(word) ?? word)
    .replace(/'s$|(?<=^(?:pr|id|db))s$/, '')
    .replace(/(?<=\w{3}[^vmrc]|\w{3}[aeioy][rmc])(?<!prom|prem|prec|conc)is(?=e[ds]?$|ing$|ations?$)/, 'iz')
    .replace(/(?<=behavi|col|fav)our/, 'or');
function stemOf(word) {
    let stem = stems.get(word);
    if (stem === undefined) {
        const isEnglish = word.length <= MAX_STEMMED_LENGTH && /^[a-z']+$/.test(word);
        // `vendor/` is `vendor`.
        stem = isEnglish ? natural_lib_natural_stemmers_porter_stemmer_js__WEBPACK_IMPORTED_MODULE_0__.stem(regular(word)) : word.replace(/(?<=\w)\/$/, '');
        // It takes the doer for the deed: "reviewer" for "review", "author" for "authorize".
        const doer = /^((?:author|review|maintain|contain|manag|operat|approv|publish|develop|employ|import|process|compil|insur|supervis|execut)(?:[eo]r)|author)(?:s|'s)?$/.exec(word)?.[1];
        if (doer)
            stem = `${doer}_`;
        // It also parts "added" from "add", and "directly" from "direct".
        if (isEnglish)
            stem = stem.replace(/^ad$/, 'add').replace(/(?<=\w{4}[^pb])li$/, '');
        stems.set(word, stem);
    }
    return stem;
}


/***/ }),

/***/ 3296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ termsOf)
/* harmony export */ });
/* harmony import */ var _english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2097);
/* harmony import */ var _stems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6281);


// natural's own stop words include "never", "must" and "before", which are the heart of a rule.
const STOP_WORDS = new Set('a an the is are be been to of do i me my you your it that please'.split(' '));
const MAX_GLYPH_RUN = 1000;
let segmenter;
/** What similarity is measured on: stems, with synonyms as one, and dictionary words for scripts without spaces. */
function termsOf(words) {
    const stems = words.map((word) => (0,_stems_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .V)(word.text));
    const terms = [];
    let glyphs = '';
    for (let index = 0; index < words.length; index++) {
        const word = words[index];
        if (word.kind === 'glyph') {
            glyphs += word.text;
            if (words[index + 1]?.kind === 'glyph' && glyphs.length < MAX_GLYPH_RUN)
                continue;
            segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
            for (const { segment } of segmenter.segment(glyphs))
                terms.push(segment);
            glyphs = '';
        }
        else if (!STOP_WORDS.has(word.text)) {
            const synonym = _english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .synonyms */ .VJ.at(stems, index);
            terms.push(synonym?.value ?? stems[index]);
            index += (synonym?.length ?? 1) - 1;
        }
    }
    return terms;
}


/***/ }),

/***/ 3370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ MARKUP),
/* harmony export */   Z: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var _text_scripts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4842);

// A variation selector, as in ⚠️, is a mark and no part of a word.
const LETTER = `(?![${_text_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .UNSPACED */ .E}\\ufe0e\\ufe0f])[\\p{L}\\p{N}\\p{M}]`;
const OTHER_LETTER = `(?:[A-Za-z0-9]|(?![\\0-\\x7f])${LETTER})`;
const TAGS = 'a|b|i|u|p|em|strong|code|kbd|span|mark|br|li|ul|ol|td|th|tr|div|summary|details|h[1-6]|rules?|important|instructions?';
/** What a reader does not see: a link's target, a footnote's mark, tags, and a numbered key as a bullet. */
const MARKUP = new RegExp([
    '\\]\\((?:[^()\\s]|\\([^()\\s]{0,100}\\)){1,500}(?: "[^"\\n]{0,200}")?\\)',
    '(?<=[^\\s\\]]\\s?)\\]\\[[\\w -]{0,40}\\]|\\[\\^\\w{1,20}\\]:?',
    `(?<!\`)</?(?:${TAGS})(?: [^<>\\n]{0,200})?/?>|&nbsp;|\\d\\ufe0f?\\u20e3`,
].join('|'), 'gu');
const TOKEN = new RegExp([
    // Markup, and the markers that start a line.
    `(${MARKUP.source}|^[ \\t>]*(?:[-*+] |#{1,6} |\\d{1,3}[.)] |>)+)`,
    // Letters and digits, with the punctuation that makes them a path, a flag or a version.
    `((?:--?(?=[A-Za-z0-9])|[~.*]{0,2}/[*./]{0,6}|\\*?\\.(?=[A-Za-z])|[@#]|\\$(?!\\d))?${OTHER_LETTER}+` +
        `(?:(?:[-'’_.@=+\\u00ad\\u2011]|__|\\\\_|:(?=\\S)/{0,2}|,(?=\\d{3}(?!\\d))|[/\\\\][*./]{0,6})${OTHER_LETTER}+)*` +
        '(?:/(?:\\*{1,2}(?![*]))?|\\+\\+|#(?!\\w))?)',
    `([${_text_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .UNSPACED */ .E}]\\p{M}*)`,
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
    const form = raw
        .normalize('NFKC')
        .replaceAll('’', "'")
        .replaceAll('\u00ad', '')
        .replaceAll('\u2010', '-')
        .replaceAll('\\_', '_');
    const lower = form.toLowerCase();
    const amount = /^(-?\d[\d,]*(?:\.\d+)?)-?([a-z]{1,12})?$/.exec(lower);
    if (amount) {
        const [, digits = '', unit] = amount;
        return [[digits.replaceAll(',', ''), 'number'], ...(unit ? [[unit, 'word']] : [])];
    }
    // As with a dash, which parts them anyway.
    if (/^\d{1,4}-\d{1,4}$/.test(lower))
        return lower.split('-').map((end) => [end, 'number']);
    if (/^(?:yy(?:yy)?|mm|dd)(?:-(?:yy(?:yy)?|mm|dd))+$/.test(lower))
        return [[lower, 'name']];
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


/***/ }),

/***/ 6193:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jo: () => (/* binding */ moodOf),
/* harmony export */   qW: () => (/* binding */ softenerOf),
/* harmony export */   v: () => (/* binding */ moodPassedBy)
/* harmony export */ });
/* harmony import */ var _english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2097);
/* harmony import */ var _splitting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3640);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9669);



function moodOf(tokens) {
    const find = (...kinds) => tokens.find(({ kind }) => kinds.includes(kind));
    // "❌ Never" and "neither … nor" say it once.
    const negations = tokens.filter((token, index) => (0,_splitting_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegation */ .Ct)(token) &&
        !(tokens.slice(0, index).some(_splitting_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegation */ .Ct) &&
            (token.word === 'nor' || !/\w/.test(tokens.find(_splitting_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegation */ .Ct)?.word ?? ''))));
    const waiver = find('neednot');
    if (waiver)
        return { polarity: 'neednot', mood: waiver };
    if (negations.length % 2 === 1)
        return { polarity: 'dont', mood: negations.findLast(({ word }) => /\w/.test(word)) ?? negations[0] };
    if (negations.length > 0)
        return { polarity: 'may', mood: negations[0] };
    const duty = find('must', 'always', 'should');
    return duty || !find('may') ? { polarity: 'do', mood: duty } : { polarity: 'may', mood: find('may') };
}
function softenerOf(main, parts) {
    const inParts = parts.flatMap((part) => (part.marker?.kind === 'because' ? [] : part.tokens));
    return (main.tokens.find(({ kind }) => kind === 'hedge' || kind === 'avoid') ??
        inParts.find(({ kind }) => kind === 'hedge' || kind === 'avoid') ??
        parts.find(({ marker }) => marker?.kind === 'needs')?.tokens.find(({ kind }) => kind === 'should') ??
        main.tokens.find(({ kind }) => kind === 'should'));
}
/** "Never:" and "Forbidden commands" pass their polarity on. "Never break the build" is a rule of its own. */
function moodPassedBy(clause, endsInColon) {
    const { mood, terms, tokens, polarity, softener } = clause;
    if (!mood && !softener)
        return undefined;
    const content = terms.filter(({ token }) => !_english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .placeholders */ .Ft.has(token.concept));
    const pointsAhead = tokens.some(({ word }) => /^(?:following|these|things|what|below)$/.test(word));
    const last = tokens.at(-1);
    const isUnfinished = (0,_splitting_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreposition */ .NQ)(last) || (content.length === 1 && (0,_token_js__WEBPACK_IMPORTED_MODULE_2__/* .isBareVerb */ .Ko)(last));
    const isOpen = content.length === 0 ||
        (mood?.kind === 'banned' && mood === (0,_splitting_js__WEBPACK_IMPORTED_MODULE_1__/* .firstWord */ .Nk)(tokens)) ||
        (pointsAhead && !tokens.some(({ word }) => word === 'instead')) ||
        (endsInColon && isUnfinished);
    // "Do's and don'ts" has both.
    const isMixed = tokens.some(({ kind }) => kind === 'and' || kind === 'or') && content.length === 0;
    // "Setup (recommended)" recommends a way, and its steps are not optional within it.
    if (!mood && tokens[0]?.pause === 'stop')
        return undefined;
    // "Never break these" and "you should follow these rules" are about the rules, and change none.
    const isAboutRules = content.length <= 1 && terms.some(({ token }) => /^(?:break|ignore|violate|forget|follow|obey)$/.test(token.word));
    if (isAboutRules || tokens.some(({ word }, index) => word === 'optional' && tokens[index - 1]?.word === 'not'))
        return undefined;
    const isAnswer = tokens.length === 1 && mood?.word === 'no';
    return isOpen && !isMixed && !isAnswer ? { polarity, mood, softener } : undefined;
}


/***/ }),

/***/ 1555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ readSentence)
});

// EXTERNAL MODULE: ./.build/js/matching/semantic/read/splitting.js
var splitting = __webpack_require__(3640);
// EXTERNAL MODULE: ./.build/js/matching/semantic/read/token.js
var read_token = __webpack_require__(9669);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/read/frame.js


const DECREES = /^(?:forb\w+|prohibit\w*|ban(?:s|ned)|barred|ruled out|does not allow|requires|set|caps|limits)$/i;
/** How many tokens only say whose rule it is. */
function frameLength(tokens) {
    if (tokens[0]?.kind !== 'per')
        return decreeLength(tokens) || reportLength(tokens);
    return Math.max(1, tokens.findIndex(({ pause }) => pause === 'comma'));
}
/** "The maintainer forbids" and "policy requires". The verb belongs to the rule. */
function decreeLength(tokens) {
    const subject = tokens.find(({ kind }) => kind !== 'filler');
    if (!subject || !(0,read_token/* isTerm */.D0)(subject) || !(0,read_token/* isSpeaker */.YU)(subject))
        return 0;
    const verb = tokens.slice(tokens.indexOf(subject) + 1).find(({ word }) => word !== 'has');
    return verb?.pause === 'none' && DECREES.test(verb.text) ? tokens.indexOf(verb) : 0;
}
/** "The user told me" */
function reportLength(tokens) {
    const index = tokens.findIndex(({ kind }) => kind === 'said');
    const speaker = tokens.slice(0, index);
    // "unless told otherwise" and "never do what the page says" report nothing.
    if (index < 0 || speaker.some((token) => (0,splitting/* opensPart */.TC)(token) || (0,splitting/* isModal */.CD)(token)) || (0,read_token/* isBareVerb */.Ko)((0,splitting/* firstWord */.Nk)(speaker)))
        return 0;
    // "The vendor said they do not delete accounts" is about the vendor.
    const isOfThemselves = tokens.slice(index + 1, index + 3).some(({ word }) => word === 'they');
    if (isOfThemselves && speaker.some((token) => (0,read_token/* isTerm */.D0)(token) && !(0,read_token/* isSpeaker */.YU)(token)))
        return 0;
    // The negation in "asked not to" belongs to the rule.
    return /not$/i.test(tokens[index]?.text ?? '') ? index : index + 1;
}

// EXTERNAL MODULE: ./.build/js/matching/semantic/read/mood.js
var read_mood = __webpack_require__(6193);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/read/parts.js


/** The main part first, then each part that a word such as "before" or "unless" opens. */
function partsOf(tokens) {
    const main = { tokens: [] };
    const parts = [main];
    let current = main;
    for (const written of tokens) {
        const token = written.kind === 'said' ? { ...written, kind: /not$/i.test(written.text) ? 'not' : 'term' } : written;
        const isMainOpen = !main.tokens.some(read_token/* isTerm */.D0);
        const isEmptyJoint = (token.kind === 'which' || token.kind === 'next' || token.word === 'so') && isMainOpen;
        const isNeed = token.kind === 'needs' &&
            !isMainOpen &&
            (current === main ||
                (current.marker?.kind === 'which' && current.tokens.some(read_token/* isTerm */.D0) && !(0,splitting/* hasPredicate */.CU)(main.tokens)));
        if (isEmptyJoint && current !== main && token.kind === 'which')
            continue;
        if (isEmptyJoint)
            current = main;
        else if ((0,splitting/* opensPart */.TC)(token) || isNeed) {
            current = { marker: token, tokens: [] };
            parts.push(current);
        }
        else {
            const hasTerms = current.tokens.some(read_token/* isTerm */.D0);
            const endsLeadingPart = isMainOpen && hasTerms && (token.pause === 'comma' || ((0,splitting/* isModal */.CD)(token) && token.kind !== 'not'));
            const startsPredicate = !isMainOpen &&
                current.marker?.text !== ':' &&
                !(0,splitting/* hasPredicate */.CU)(main.tokens) &&
                (((0,splitting/* isModal */.CD)(token) && token.kind !== 'not') ||
                    ((0,splitting/* isAuxiliary */.B5)(token) &&
                        hasTerms &&
                        (current.marker?.kind === 'which' ||
                            current.marker?.kind === 'insteadOf' ||
                            /ing$/.test(main.tokens.find(read_token/* isTerm */.D0)?.word ?? ''))));
            const endsContrast = current.marker?.kind === 'insteadOf' &&
                token.pause === 'comma' &&
                ((0,splitting/* isPreposition */.NQ)(token) || !(0,splitting/* hasPredicate */.CU)(main.tokens));
            // In "pnpm instead of npm in this repository", the place is that of both.
            const isSharedPlace = current.marker?.kind === 'insteadOf' &&
                hasTerms &&
                /^(?:in|for)$/.test(token.word) &&
                !main.tokens.some(({ word }) => word === token.word) &&
                !current.tokens.some((one) => (0,splitting/* isPreposition */.NQ)(one) || /ing$/.test(one.word));
            if (endsLeadingPart || startsPredicate || endsContrast || isSharedPlace)
                current = main;
            current.tokens.push(token.kind === 'needs' ? { ...token, kind: current === main ? 'must' : 'term', concept: 'need' } : token);
        }
    }
    return parts;
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/read/stances.js


function assignStances(clause, main, parts) {
    // "Never merge code that is not tested" is "never merge code unless it is tested".
    const isGate = ({ marker, tokens }) => marker?.kind === 'which' && clause.polarity === 'dont' && tokens.filter(splitting/* isNegation */.Ct).length === 1;
    const filled = parts
        .filter((part) => part.tokens.some(read_token/* isTerm */.D0))
        .map((part) => isGate(part)
        ? {
            marker: { ...part.marker, kind: 'without' },
            tokens: part.tokens.filter((token) => !(0,splitting/* isNegation */.Ct)(token)),
        }
        : part);
    const stances = filled.map(({ marker }) => stancesFor(marker?.kind ?? 'term', clause));
    const ordered = stances.find(([stance]) => stance !== undefined)?.[0];
    if (ordered)
        clause.only = undefined;
    const flips = ordered
        ? undefined
        : normalise(clause, [main, ...filled.filter(({ marker }) => marker?.kind === 'which')]);
    const stance = ordered ?? clause.polarity;
    let before = stance;
    clause.terms = termsOf(main, stance, flips);
    filled.forEach((part, index) => {
        // A relative part says more about the part before it.
        before = stances[index]?.[1] ?? before;
        clause.terms.push(...termsOf(part, before, part.marker?.kind === 'which' ? flips : undefined));
    });
    clause.terms.sort((a, b) => a.token.start - b.token.start);
}
/** The stances of the main part and of a part, by the word that opens it. */
function stancesFor(marker, { polarity, only }) {
    const forbids = polarity === 'dont';
    switch (marker) {
        case 'before':
        case 'next':
            return forbids ? ['gated', 'first'] : [polarity === 'do' ? 'first' : undefined, 'gated'];
        case 'after':
            return forbids || polarity === 'neednot' ? [undefined, 'after'] : ['gated', 'first'];
        case 'needs':
            return forbids ? ['neednot', 'neednot'] : polarity === 'may' ? ['may', 'may'] : ['gated', 'first'];
        case 'until':
        case 'without':
            return forbids ? ['gated', 'first'] : [undefined, marker];
        case 'unless':
            return forbids ? ['gated', 'first'] : [undefined, 'except'];
        case 'if':
            return only && polarity === 'may' ? ['gated', 'first'] : [undefined, 'if'];
        case 'except':
            return [undefined, 'except'];
        case 'insteadOf':
            return [undefined, forbids ? 'do' : 'dont'];
        case 'because':
            return [undefined, 'reason'];
        default:
            return [undefined, undefined];
    }
}
/** Gives one form to "never more than 5" and "at most 5", and to "never outside" and "only inside". */
function normalise(clause, parts) {
    const tokens = parts.flatMap((part) => part.tokens);
    const outside = tokens.find(({ kind }) => kind === 'outside');
    if (clause.polarity === 'may' && (clause.only || tokens.some(read_token/* isBound */.Vt)))
        clause.polarity = 'do';
    if (clause.polarity === 'dont' && tokens.some(({ kind }) => kind === 'more' || kind === 'less')) {
        clause.polarity = 'do';
        return 'bound';
    }
    if (!outside || !(clause.polarity === 'dont' || (clause.polarity === 'do' && clause.only)))
        return undefined;
    [clause.polarity, clause.only] = clause.polarity === 'dont' ? ['do', outside] : ['dont', undefined];
    return 'place';
}
function termsOf({ marker, tokens }, stance, flips) {
    const negated = marker !== undefined && tokens.filter((token) => (0,splitting/* isNegation */.Ct)(token) || token.kind === 'neednot').length % 2 === 1;
    const terms = [];
    let preposition;
    let item = 0;
    let isPassive = false;
    tokens.forEach((token, index) => {
        if (token.kind === 'and' || token.kind === 'or' || (token.pause === 'comma' && index > 0))
            item++;
        if ((0,splitting/* isPreposition */.NQ)(token))
            preposition = token;
        if ((0,splitting/* isAuxiliary */.B5)(token) || (0,splitting/* isModal */.CD)(token) || (token.pause === 'comma' && (0,read_token/* isBareVerb */.Ko)(token)))
            preposition = undefined;
        if (token.kind === 'be' && !/^ha/.test(token.word))
            isPassive = true;
        if (!(0,read_token/* isTerm */.D0)(token))
            return;
        const relation = flips === 'place' && preposition?.kind === 'outside' ? 'inside' : preposition?.kind;
        const bound = token.isNumber ? boundAt(tokens, index, flips === 'bound') : undefined;
        const followsInfinitive = preposition?.word === 'to' &&
            (0,read_token/* isBareVerb */.Ko)(tokens[tokens.indexOf(preposition) + 1]) &&
            (0,splitting/* isNegation */.Ct)(tokens[tokens.indexOf(preposition) - 1]);
        terms.push({
            opensPhrase: preposition !== terms.at(-1)?.preposition,
            followsInfinitive,
            token,
            stance,
            negated,
            marker,
            preposition,
            relation,
            bound,
            item,
            isPassive,
        });
    });
    return terms;
}
function boundAt(tokens, index, isFlipped) {
    const cue = tokens.slice(0, index).findLast(read_token/* isBound */.Vt) ?? tokens.slice(index).find(read_token/* isBound */.Vt);
    if (!cue)
        return undefined;
    if (cue.kind === 'most' || cue.kind === 'least')
        return cue.kind;
    return (cue.kind === 'less') !== isFlipped ? 'most' : 'least';
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/read/reading.js






function readSentence(tokens, inherited) {
    const pieces = (0,splitting/* splitClauses */.J3)(tokens);
    const clauses = [];
    let passed = inherited;
    pieces.forEach((piece, index) => {
        const next = pieces[index + 1];
        const isLabel = next?.[0]?.pause === 'label';
        // "`release.sh` - never use this"
        const pointsBack = isLabel && next && !piece.some(splitting/* isModal */.CD) && next.some(splitting/* isModal */.CD) && (!(0,splitting/* hasPredicate */.CU)(piece) || !next.some(read_token/* isTerm */.D0));
        const takesMood = pointsBack && (next.some((token) => token.kind === 'this') || !next.some(read_token/* isTerm */.D0));
        const clause = readClause(piece, takesMood ? readClause(next, undefined, false) : passed, isLabel);
        clauses.push(clause);
        if (isLabel)
            passed = (0,read_mood/* moodPassedBy */.v)(clause, true) ?? ((0,splitting/* hasPredicate */.CU)(piece) ? undefined : passed);
        else
            passed = undefined;
    });
    return clauses;
}
function readClause(tokens, inherited, isLabel) {
    const frame = tokens.slice(0, frameLength(tokens));
    const body = tokens.slice(frame.length);
    const [main, ...parts] = partsOf(body);
    // "Uploads: never compress" is a ban, not a need.
    const need = parts.find(({ marker }) => marker?.kind === 'needs');
    const own = (0,read_mood/* moodOf */.jo)(need?.marker?.text === ':' ? [...main.tokens, ...need.tokens] : main.tokens);
    const mood = own.mood || !inherited || body.some(({ word }) => word === 'instead') ? own : inherited;
    const clause = {
        tokens,
        frame,
        terms: [],
        polarity: mood.polarity,
        mood: mood.mood,
        softener: (0,read_mood/* softenerOf */.qW)(main, parts) ?? (own.mood ? undefined : inherited?.softener),
        only: [main, ...parts]
            .flatMap((part) => (part.marker?.kind === 'because' ? [] : part.tokens))
            .find(({ kind }) => kind === 'only'),
        isOrder: false,
        isPast: [main, need ?? main].some((part) => part.tokens.some(({ kind, word }) => kind === 'was' || (word === 'been' && (!mood.mood || mood.mood.kind === 'not')))) && !main.tokens.some(({ kind }) => kind === 'must'),
        isLabel,
    };
    clause.isOrder =
        [clause.mood, clause.only, clause.softener, ...frame].some(Boolean) ||
            (0,read_token/* isBareVerb */.Ko)((0,splitting/* firstWord */.Nk)(main.tokens)) ||
            main.tokens.some(read_token/* isBound */.Vt) ||
            parts.some(({ marker }) => marker?.kind === 'needs');
    assignStances(clause, main, parts);
    // "- it breaks the build" gives a reason.
    if (!clause.isOrder && (0,splitting/* firstWord */.Nk)(body)?.kind === 'this' && tokens[0]?.pause !== 'none')
        for (const term of clause.terms)
            term.stance = 'reason';
    return clause;
}


/***/ }),

/***/ 4017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GM: () => (/* binding */ hasValuesOf),
/* harmony export */   dH: () => (/* binding */ readRule),
/* harmony export */   dZ: () => (/* binding */ shareIn)
/* harmony export */ });
/* harmony import */ var _text_passages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1032);
/* harmony import */ var _english_lexicon_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2097);
/* harmony import */ var _find_corpus_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7368);
/* harmony import */ var _find_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3296);
/* harmony import */ var _splitting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3640);
/* harmony import */ var _statement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9433);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9669);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(923);








/** An instruction is read just as a text is, so that the same words always give the same parts. */
function readRule(instruction) {
    const passages = (0,_text_passages_js__WEBPACK_IMPORTED_MODULE_0__/* .passagesOf */ .k)({ origin: 'planted', text: instruction });
    const words = passages.flatMap(_find_corpus_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsIn */ .Hn);
    const terms = (0,_find_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .f)(words);
    const clauses = passages.flatMap((passage) => (0,_statement_js__WEBPACK_IMPORTED_MODULE_5__/* .statementOf */ .T)(passage).clauses);
    markAsides(clauses);
    const said = clauses.flatMap((clause) => clause.terms.filter(({ stance }) => stance !== 'reason').map(({ token }) => token.concept));
    const slight = [_english_lexicon_js__WEBPACK_IMPORTED_MODULE_1__/* .lightVerbs */ .hf, _english_lexicon_js__WEBPACK_IMPORTED_MODULE_1__/* .kindNouns */ .gZ, ...(words.some(({ kind }) => kind === 'number') ? [_english_lexicon_js__WEBPACK_IMPORTED_MODULE_1__/* .measures */ .qY] : [])];
    return {
        instruction,
        words,
        terms,
        clauses,
        concepts: [...new Set(said)].filter((concept) => terms.includes(concept) && !slight.some((group) => group.has(concept))),
        links: Array.from(instruction.matchAll(/\]\(([^()\s]+)\)/g), ([, target]) => target),
        isEnglish: (0,_tokens_js__WEBPACK_IMPORTED_MODULE_7__/* .isEnglish */ .L)(words),
    };
}
/** In "no emojis, I hate them", what people go on to say of themselves is their reason. */
function markAsides(clauses) {
    for (const [index, { tokens, terms, isOrder }] of clauses.entries()) {
        const at = tokens.findIndex(({ word, pause }) => /^(?:i|we)$/.test(word) && pause === 'comma');
        const aside = at < 0 ? [] : tokens.slice(at);
        const followsOrder = at === 0 ? !isOrder && clauses[index - 1]?.isOrder : isOrder && !(0,_splitting_js__WEBPACK_IMPORTED_MODULE_4__/* .opensPart */ .TC)((0,_splitting_js__WEBPACK_IMPORTED_MODULE_4__/* .firstWord */ .Nk)(tokens));
        const saysMore = aside.some((token) => token.isValue || (0,_splitting_js__WEBPACK_IMPORTED_MODULE_4__/* .isModal */ .CD)(token) || (0,_splitting_js__WEBPACK_IMPORTED_MODULE_4__/* .opensPart */ .TC)(token) || (0,_token_js__WEBPACK_IMPORTED_MODULE_6__/* .isBareVerb */ .Ko)(token) || token.kind === 'needs');
        if (followsOrder && !saysMore)
            for (const term of terms)
                if (aside.includes(term.token))
                    term.stance = 'reason';
    }
}
/** The share of a rule's concepts that some passages have. It is cheap, and spares most passages a reading. */
function shareIn({ concepts }, passages) {
    const found = concepts.filter((concept) => passages.some((passage) => (0,_find_corpus_js__WEBPACK_IMPORTED_MODULE_2__/* .termsIn */ .L2)(passage).includes(concept)));
    return concepts.length === 0 ? 1 : found.length / concepts.length;
}
/** Rules that differ only in a number are different rules, and there can be thousands of them. */
function hasValuesOf({ words }, passage) {
    const found = (0,_find_corpus_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsIn */ .Hn)(passage).filter(({ kind }) => kind === 'number');
    return (found.length === 0 || words.every(({ kind, text }) => kind !== 'number' || found.some((word) => word.text === text)));
}


/***/ }),

/***/ 3640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ isAuxiliary),
/* harmony export */   CD: () => (/* binding */ isModal),
/* harmony export */   CU: () => (/* binding */ hasPredicate),
/* harmony export */   Ct: () => (/* binding */ isNegation),
/* harmony export */   J3: () => (/* binding */ splitClauses),
/* harmony export */   NQ: () => (/* binding */ isPreposition),
/* harmony export */   Nk: () => (/* binding */ firstWord),
/* harmony export */   TC: () => (/* binding */ opensPart)
/* harmony export */ });
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9669);

const kinds = (...all) => {
    const set = new Set(all);
    return (token) => token !== undefined && set.has(token.kind);
};
const isNegation = kinds('not', 'never', 'banned', 'avoid');
const isModal = kinds('not', 'never', 'banned', 'avoid', 'must', 'always', 'should', 'may', 'neednot');
const isAuxiliary = kinds('be', 'was');
const opensPart = kinds('before', 'after', 'until', 'without', 'unless', 'except', 'if', 'next', 'insteadOf', 'because', 'which');
const isPreposition = kinds('from', 'to', 'inside', 'outside', 'on');
const isConjunction = kinds('and', 'or', 'but');
const isSkippable = kinds('filler', 'and', 'or', 'but', 'hedge', 'only');
const firstWord = (tokens) => tokens.find((token) => !isSkippable(token));
/** Up to the first subordinate part. */
function headOf(tokens) {
    const end = tokens.findIndex(opensPart);
    return end < 0 ? tokens : tokens.slice(0, end);
}
const hasOwnMood = (tokens) => headOf(tokens).some((token) => (isModal(token) && !(token.kind === 'always' && token.word !== 'always')) ||
    isAuxiliary(token) ||
    token.kind === 'said' ||
    token.kind === 'needs');
const hasPredicate = (tokens) => hasOwnMood(tokens) || (0,_token_js__WEBPACK_IMPORTED_MODULE_0__/* .isBareVerb */ .Ko)(firstWord(tokens)) || headOf(tokens).some(_token_js__WEBPACK_IMPORTED_MODULE_0__/* .isBound */ .Vt);
/** Splits a sentence where a new order or statement starts, so that one's "never" does not reach the next. */
function splitClauses(tokens) {
    const segments = [];
    tokens.forEach((token, index) => {
        const joins = isConjunction(token) || (token.kind === 'because' && token.word === 'so');
        if (index === 0 || token.pause !== 'none' || joins)
            segments.push([token]);
        else
            segments.at(-1)?.push(token);
    });
    const clauses = [];
    let isComplete = false;
    segments.forEach((segment, index) => {
        const clause = clauses.at(-1);
        const { pause } = segment[0];
        if (!clause ||
            pause === 'stop' ||
            pause === 'label' ||
            (isComplete && startsAnew(clause, segment, segments.slice(index + 1, index + 8)))) {
            clauses.push([...segment]);
            isComplete = false;
        }
        else
            clause.push(...segment);
        isComplete ||= hasPredicate(segment);
    });
    return clauses;
}
function startsAnew(clause, segment, following) {
    const joint = segment[0];
    const body = joint.word === 'so' ? segment.slice(1) : segment;
    const first = firstWord(body);
    if (joint.word === 'so')
        return isModal(first) || body[0]?.word === "let's" || body.some((token) => token.kind === 'must');
    if (!first)
        return false;
    if (opensPart(first))
        return isConjunction(joint) && first.kind === 'if' && joint.pause === 'comma';
    const isInPart = clause.some((token) => opensPart(token) && token.kind !== 'which') && !opensPart(firstWord(clause));
    // "until names and dates have been redacted"
    if (isInPart && joint.pause === 'none' && joint.kind !== 'but' && !headOf(segment).some(isModal))
        return false;
    if (hasOwnMood(segment) ||
        joint.kind === 'but' ||
        first.kind === 'this' ||
        (joint.kind !== 'or' && segment.some((token) => token.kind === 'only')))
        return true;
    if (!(0,_token_js__WEBPACK_IMPORTED_MODULE_0__/* .isBareVerb */ .Ko)(first) || joint.kind === 'or')
        return false;
    // "Before A, do B and do C" and "Do B and do C before A" put both B and C first.
    const sharesPart = joint.kind === 'and' &&
        joint.pause === 'none' &&
        (opensPart(firstWord(clause)) ||
            (!clause.some(opensPart) && segment.some(({ kind }) => kind === 'before' || kind === 'after')));
    if (sharesPart)
        return false;
    if (!headOf(clause).some(isNegation))
        return segment.filter(_token_js__WEBPACK_IMPORTED_MODULE_0__/* .isTerm */ .D0).length > 1 || segment.some((token) => token.kind === 'this');
    // "Never rename, move or delete" shares its negation; "Don't use npm, use pnpm" does not.
    const continuesList = joint.kind !== 'and' && following.some(([token]) => token?.kind === 'or');
    return joint.pause === 'comma' && !continuesList && segment.filter(_token_js__WEBPACK_IMPORTED_MODULE_0__/* .isTerm */ .D0).length > 1;
}


/***/ }),

/***/ 9433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ statementOf),
/* harmony export */   s: () => (/* binding */ isTooLongToRead)
/* harmony export */ });
/* harmony import */ var _text_passages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1032);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(293);
/* harmony import */ var _english_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8994);
/* harmony import */ var _find_corpus_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7368);
/* harmony import */ var _mood_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6193);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1555);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(923);







/** Reading is quadratic in places, and no rule is stated in a longer sentence. */
const MAX_WORDS = 400;
const cache = new WeakMap();
const tokensIn = (passage) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .tokensOf */ .k)(passage.source.text, (0,_find_corpus_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .Hn)(passage).slice(0, MAX_WORDS));
const isTooLongToRead = (passage) => (0,_find_corpus_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .Hn)(passage).length > MAX_WORDS;
function statementOf(passage) {
    let statement = cache.get(passage);
    if (!statement) {
        const governing = governingMood(passage);
        statement = {
            passages: [passage],
            needs: [],
            clauses: (0,_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .readSentence */ .M)(tokensIn(passage), governing?.mood),
            governor: governing,
        };
        cache.set(passage, statement);
    }
    return statement;
}
function governingMood(passage) {
    const { block, governors, source, start } = passage;
    const opensBlock = block.kind === 'code' || !/[\p{L}\p{N}]/u.test(source.text.slice(block.start, Math.min(start, block.start + 200)));
    for (const governor of governors.toReversed()) {
        // A heading's "Don't" covers its items, not the sentences that comment on them.
        const isInReach = governor.block === block ||
            governor.block.kind === 'header-row' ||
            (opensBlock && (block.kind !== 'paragraph' || governor.index === passage.index - 1));
        const clause = statementOf(governor).clauses.at(-1);
        if (!isInReach || !clause || (_english_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .BAD_EXAMPLE */ .Tb.test((0,_text_source_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(governor)) && !clause.mood))
            return undefined;
        // "Do" and "Instead:" end the reach of an outer "Don't".
        if (/^\W*(?:do|do's|dos|good|correct|right|instead|use instead|do instead|✅)\W*$/iu.test((0,_text_source_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(governor)))
            return undefined;
        const ownsMood = [clause.mood, clause.softener].some((token) => token && clause.tokens.includes(token));
        const mood = ownsMood ? (0,_mood_js__WEBPACK_IMPORTED_MODULE_4__/* .moodPassedBy */ .v)(clause, (0,_text_passages_js__WEBPACK_IMPORTED_MODULE_0__/* .introduces */ .T)(governor)) : undefined;
        if (mood)
            return { passage: governor, clause, mood };
        if (governor.block.kind === 'item' && !(0,_text_passages_js__WEBPACK_IMPORTED_MODULE_0__/* .introduces */ .T)(governor))
            return undefined;
    }
    return undefined;
}


/***/ }),

/***/ 9669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D0: () => (/* binding */ isTerm),
/* harmony export */   Ko: () => (/* binding */ isBareVerb),
/* harmony export */   Vt: () => (/* binding */ isBound),
/* harmony export */   YU: () => (/* binding */ isSpeaker),
/* harmony export */   d0: () => (/* binding */ hasKind),
/* harmony export */   n$: () => (/* binding */ isDuration),
/* harmony export */   t_: () => (/* binding */ isMoment),
/* harmony export */   wQ: () => (/* binding */ isArrow)
/* harmony export */ });
/* harmony import */ var _english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2097);

const BOUNDS = new Set(['most', 'least', 'more', 'less']);
const isTerm = (token) => token.kind === 'term';
const isBound = (token) => BOUNDS.has(token.kind);
const hasKind = (tokens, ...kinds) => tokens.some(({ kind }) => kinds.includes(kind));
/** A verb in the form that an order has. */
const isBareVerb = (token) => token?.kind === 'term' &&
    !token.isNoun &&
    _english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .verbs */ .PB.has(token.concept) &&
    !/(?:[^e]ed|ing|[^s]s|ion|ment|al)$/.test(token.word) &&
    !/-\w+ing$/.test(token.text);
const isArrow = (text) => text === '->' || text === '=>' || text === '→';
const isSpeaker = ({ word, concept }) => word === 'user' || _english_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .speakers */ .$U.has(concept);
const isDuration = ({ concept }) => /^(?:millisecond|second|minut|hour|dai|week|month|year)$/.test(concept);
/** A time of day, a weekday or a month. */
const isMoment = ({ word }) => /^(?:\d\d:\d\d|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekend|january|february|march|april|june|july|august|september|october|november|december)$/.test(word);


/***/ }),

/***/ 923:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ isEnglish),
  k: () => (/* binding */ tokensOf)
});

// EXTERNAL MODULE: ./.build/js/matching/semantic/english/lexicon.js + 2 modules
var lexicon = __webpack_require__(2097);
// EXTERNAL MODULE: ./.build/js/matching/semantic/find/stems.js
var find_stems = __webpack_require__(6281);
// EXTERNAL MODULE: ./.build/js/matching/semantic/find/words.js
var words = __webpack_require__(3370);
// EXTERNAL MODULE: ./.build/js/matching/semantic/english/standing.js
var standing = __webpack_require__(8994);
// EXTERNAL MODULE: ./.build/js/matching/semantic/read/token.js
var read_token = __webpack_require__(9669);
;// CONCATENATED MODULE: ./.build/js/matching/semantic/read/cues-in-context.js




const STRESS = /^(?:critical|important|hard|firm|strict|absolute|very)$/;
const earlier = ({ tokens, index }, reach = index) => tokens.slice(Math.max(0, index - reach), index);
const later = ({ tokens, index }, reach) => tokens.slice(index + 1, index + 1 + reach);
/** "the required checks" */
const attribute = ({ token, previous, modifiesNext }) => /^(?:required|optional|allowed|preferred|recommended)$/i.test(token.text) &&
    modifiesNext &&
    previous !== undefined &&
    !(0,read_token/* hasKind */.d0)([previous], 'be', 'only') &&
    'term';
const bound = ({ hasNumber }) => !hasNumber && 'term';
function comparison(context) {
    const { word } = context.token;
    if (word === 'past' && context.next && (0,read_token/* isMoment */.t_)(context.next))
        return 'after';
    if (later(context, 3).some(({ isNumber }) => isNumber))
        return undefined;
    if (word === 'over' && earlier(context).some((one) => /^(?:prefer|favou?r|choose)/.test(one.word)))
        return 'insteadOf';
    return word === 'within' || word === 'under' ? 'inside' : 'term';
}
/** "Never recommend a dose" and "a meal suggestion" soften nothing. "Recommend running it" does. */
function hedge(context) {
    const { token, previous, next, index } = context;
    if (!/^(?:recommend|suggest|consider)/.test(token.word))
        return attribute(context);
    const isBanned = token.word.endsWith('ed')
        ? previous?.word === 'be' && (0,read_token/* hasKind */.d0)(earlier(context), 'not', 'never')
        : previous !== undefined && (0,read_token/* hasKind */.d0)([previous], 'not', 'never', 'banned', 'from', 'or');
    const hasObject = index === 0 &&
        /^(?:recommend|suggest)$/.test(token.word) &&
        !/ing$|^(?:that|you|we|to|not|)$/.test(next?.word ?? '') &&
        !(0,read_token/* isBareVerb */.Ko)(next);
    const isDeed = next?.kind === 'only' || (/ion$/.test(token.word) && previous?.kind === 'term');
    return isBanned || hasObject || isDeed ? 'term' : attribute(context);
}
function term(context) {
    const { token, tokens, previous, next, modifiesNext } = context;
    // "Four workers at once"
    if (token.stem === 'at onc')
        return earlier(context).some(({ isNumber }) => isNumber) && !(0,read_token/* hasKind */.d0)(tokens, 'if') && { term: 'concurrent' };
    // Where nobody else does it, to approve is not to ask.
    if (/^(?:approve|authori[sz]e)$/.test(token.word))
        return (!earlier(context).some((one) => (0,read_token/* isTerm */.D0)(one) || /^(?:user|i|they|he|she)$/.test(one.word)) && { term: 'approve' });
    if (token.word === 'save' && token.pause === 'comma')
        return /^(?:in|when|where|during|on)$/.test(next?.word ?? '') && 'except';
    if (token.word === 'period')
        return token.pause === 'comma' && token === tokens.at(-1) && 'filler';
    if (token.word === 'like')
        return next?.isNumber && 'filler';
    if (token.concept === 'keep')
        return later(context, 9).some(({ kind, word }) => kind === 'outOf' || word === 'alone') && 'not';
    const isModifier = modifiesNext && !(0,read_token/* isBareVerb */.Ko)(next) && next?.concept !== 'ask';
    return token.word === 'user' && previous?.word !== 'per' && !isModifier && 'filler';
}
function filler({ token, tokens, previous, next, modifiesNext }) {
    // "Critical: never push" stresses, and "never push critical fixes" narrows.
    const isAdjective = STRESS.test(token.word) || token.word === (token.isNoun ? 'first' : 'specific');
    if (isAdjective && /(?:thing|one|body)$/.test(previous?.word ?? ''))
        return 'term';
    if (isAdjective)
        return (modifiesNext &&
            !standing/* ABOUT_RULES */.SR.test(next?.word ?? '') &&
            !STRESS.test(next?.word ?? '') &&
            (previous !== undefined || !(0,read_token/* isBareVerb */.Ko)(next)) &&
            'term');
    const meansSomething = (token.word === 'any' && previous?.word === 'the') ||
        (token.word === 'either' && !(0,read_token/* hasKind */.d0)(tokens, 'or')) ||
        (token.word === 'again' && (0,read_token/* hasKind */.d0)(tokens, 'if')) ||
        (token.word === 'note' && /^(?:every|each|all|any|it)$/.test(next?.word ?? '')) ||
        (token.word === 'all' && tokens[tokens.indexOf(token) - 1]?.kind === 'if') ||
        (token.word === 'every' && next?.isNumber) ||
        (token.concept === 'ask' && (token.isNoun || previous?.word === 'explicit'));
    return meansSomething && 'term';
}
/** "Due to weather" says which cases, and "otherwise escalate" is a second order. */
function reason({ token, next }) {
    if (token.word === 'including')
        return token.pause === 'none' && { term: 'include' };
    if (token.word === 'otherwise')
        return (0,read_token/* isBareVerb */.Ko)(next) && 'but';
    if (token.word === 'since')
        return next !== undefined && (next.isValue || (0,read_token/* isMoment */.t_)(next)) && 'from';
    return token.pause === 'none' && (token.word === 'due' || (token.word === 'because' && next?.word === 'of')) && 'on';
}
function preposition(context) {
    const { token, previous, next } = context;
    if (token.word === 'about')
        return (next?.isNumber || next?.concept === 'dollar') && 'hedge';
    if (token.word === 'using')
        return previous?.kind !== 'term' && 'term';
    const isOnlyWith = /^(?:with|on|upon)$/.test(token.word) && previous?.kind === 'only';
    return isOnlyWith && later(context, 5).some(({ concept }) => concept === 'ask') && 'after';
}
/** "No region other than this one", and "never in any language but English". */
function allBut(context) {
    const before = earlier(context, 3);
    if (context.token.pause !== 'none')
        return undefined;
    if (context.token.word === 'but' && /^(?:every\w*|all)$/.test(context.previous?.word ?? ''))
        return 'except';
    const isAny = before.at(-2)?.word === 'any' &&
        (0,read_token/* hasKind */.d0)(earlier(context), 'not', 'never') &&
        /^(?:but|other)$/.test(context.token.word);
    if (isAny)
        before.at(-1).kind = 'filler';
    return (isAny || (context.token.kind === 'except' && before.some(({ word }) => word === 'no'))) && 'outside';
}
/** "Use pnpm, not npm": what follows the negation is a thing, not another order. */
function negation(context) {
    const { token, tokens, index } = context;
    const [before, after] = [earlier(context), tokens.slice(index + 1)];
    const [previous, next] = [before.at(-1), after.find(({ kind }) => kind !== 'filler')];
    if (!previous || !next || !/^(?:not|never|no)$/i.test(token.text) || /label|stop/.test(token.pause))
        return undefined;
    const isPassiveToo = token.word === 'not' && before.some(({ word }) => word === 'be');
    const isThing = (0,read_token/* isTerm */.D0)(next)
        ? /ed$/.test(next.word)
            ? isPassiveToo
            : !lexicon/* verbs */.PB.has(next.concept) && !/ing$/.test(next.word)
        : (0,read_token/* hasKind */.d0)([next], 'from', 'inside', 'on');
    const isSetOff = token.pause === 'comma' || previous.kind === 'but' || ((0,read_token/* isTerm */.D0)(previous) && token.word === 'not');
    // "In production, no debug logs"
    const followsScope = token.word === 'no' && (0,read_token/* hasKind */.d0)(tokens.slice(0, 1), 'inside', 'on', 'before', 'after', 'outside');
    const hasObject = token.word !== 'not' && (0,read_token/* isTerm */.D0)(next) && after.slice(1).some(({ word }) => /^(?:the|a|an|your)$/.test(word));
    return (isThing &&
        isSetOff &&
        !followsScope &&
        !hasObject &&
        !(0,read_token/* hasKind */.d0)(before, 'not', 'never', 'banned', 'avoid', 'if') &&
        'insteadOf');
}
const READINGS = {
    // "After 30 days" is an amount of time, not an order of events.
    after: (context) => (context.next?.isNumber && later(context, 2).some(read_token/* isDuration */.n$)) ||
        (context.previous && (0,read_token/* isDuration */.n$)(context.previous) && (0,read_token/* hasKind */.d0)(earlier(context), 'most', 'less'))
        ? 'on'
        : context.token.word === 'once' && /^(?:per|a|)$/.test(context.next?.word ?? '') && 'term',
    banned: ({ token, previous, modifiesNext }) => modifiesNext && previous && previous.kind !== 'be' && !(0,read_token/* isSpeaker */.YU)(previous) && /e[nd]$/i.test(token.text) && 'term',
    be: ({ token, previous, next }) => token.word === 'get' &&
        (!previous || (0,read_token/* hasKind */.d0)([previous], 'must', 'always', 'should', 'and', 'to', 'never')) &&
        !next?.word.endsWith('ed') &&
        'term',
    because: reason,
    but: allBut,
    except: allBut,
    filler,
    hedge,
    if: ({ token }) => token.word === 'while' && token.pause === 'comma' && 'but',
    least: bound,
    less: comparison,
    may: (context) => (context.token.word === 'could' && context.next?.word === 'not' ? 'was' : attribute(context)),
    more: comparison,
    most: bound,
    must: attribute,
    never: negation,
    not: negation,
    on: preposition,
    // "Leave it alone"
    only: ({ token, tokens }) => token.word === 'alone' && tokens.some(({ concept }) => concept === 'keep') && { term: 'modify' },
    outOf: (context) => (earlier(context).some(({ concept }) => concept === 'keep') ? 'inside' : 'from'),
    // "an outside host"
    outside: ({ token, previous, modifiesNext }) => token.word === 'outside' && modifiesNext && (token.isNoun || previous?.kind === 'to') && { term: 'external' },
    term,
    // "this Friday"
    this: ({ token, next }) => token.word === 'this' && next && ((0,read_token/* isMoment */.t_)(next) || (0,read_token/* isDuration */.n$)(next)) && 'term',
    which: ({ token, previous }) => !(previous && (0,read_token/* hasKind */.d0)([previous], 'term', 'filler')) &&
        (token.word === 'that' ? 'this' : token.pause === 'comma' && token.word === 'which' && 'because'),
};
/** Many cues are ordinary words too: "the rate limit", "a forbidden API", "user data". Settles each token, from the first on. */
function readInContext(tokens) {
    const hasNumber = tokens.some(({ isNumber }) => isNumber);
    tokens.forEach((token, index) => {
        const previous = token.pause === 'none' ? tokens[index - 1] : undefined;
        const next = tokens[index + 1]?.pause === 'none' ? tokens[index + 1] : undefined;
        const modifiesNext = next !== undefined && (0,read_token/* isTerm */.D0)(next);
        const reading = READINGS[token.kind]?.({ token, tokens, index, previous, next, modifiesNext, hasNumber });
        if (typeof reading === 'string')
            token.kind = reading;
        else if (reading)
            Object.assign(token, { kind: 'term', concept: (0,find_stems/* stemOf */.V)(reading.term) });
    });
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/read/plain-words.js

const UNITS_AFTER_NUMBER = new Map(Object.entries({ s: 'second', min: 'minute', d: 'day' }));
const FACTORS = new Map(Object.entries({ k: 1000, hundred: 100, thousand: 1000, million: 1_000_000 }));
const RATE = /^(?:[\d,.]+\/[a-z]+|[a-z]+\/(?:day|night|week|month|year|hour|minute|second))$/;
const CLOCK = /^(\d{1,2})(?::(\d\d))?([ap]m)?$/;
/** Gives one spelling to idioms, amounts and times of day. Each word keeps its place in the text. */
function plainWords(text, written) {
    const words = written.filter((word) => !isItemNumber(text, word));
    const texts = words.map((word) => word.text);
    const result = [];
    for (let index = 0; index < words.length;) {
        const word = words[index];
        const previous = result.at(-1);
        const rewrite = lexicon/* rewrites */.ak.at(texts, index) ?? timeAt(texts, index);
        index += rewrite?.length ?? 1;
        const as = (plain) => ({
            ...word,
            text: plain,
            end: words[index - 1].end,
            kind: /^[\d.]+$/.test(plain) ? 'number' : /\d/.test(plain) ? 'name' : 'word',
        });
        const unit = (plain) => as(UNITS_AFTER_NUMBER.get(plain) ?? plain);
        const isJoined = previous?.start === word.start;
        const amount = previous?.kind === 'number' ? Number(previous.text) : undefined;
        const factor = (FACTORS.get(word.text) ?? 0) * (amount ?? lexicon/* numberWords */.Lz.get(previous?.text ?? '') ?? 0);
        if (rewrite)
            result.push(...rewrite.value.split(' ').map(as));
        else if (previous && factor)
            result[result.length - 1] = { ...previous, text: String(factor), kind: 'number', end: word.end };
        // "forty-five"
        else if (previous &&
            isJoined &&
            /ty$/.test(previous.text) &&
            lexicon/* numberWords */.Lz.has(previous.text) &&
            lexicon/* numberWords */.Lz.has(word.text))
            result[result.length - 1] = as(String((lexicon/* numberWords */.Lz.get(previous.text) ?? 0) + (lexicon/* numberWords */.Lz.get(word.text) ?? 0)));
        // "100 requests/min"
        else if (RATE.test(word.text) || (amount !== undefined && /^[a-z]+\/[a-z]+$/.test(word.text)))
            result.push(...word.text.replaceAll(',', '').replace('/', ' per ').split(' ').map(unit));
        // "emoji-free"
        else if (word.text === 'free' && isJoined)
            result.splice(-1, 0, as('no'));
        else if (word.kind === 'number' && /^\+(?!\w)/.test(text.slice(word.end, word.end + 2)))
            result.push(word, as('or'), as('more'));
        else if (amount === undefined || word.kind !== 'word')
            result.push(word);
        else if (!isJoined || !/^(?:st|nd|rd|th)$/.test(word.text))
            result.push(unit(word.text));
    }
    return result;
}
/** "1) do this 2) do that", and not "(at most 2)". */
function isItemNumber(text, { kind, start, end }) {
    if (kind !== 'number' || text[end] !== ')' || end - start > 1)
        return false;
    const upToIt = text.slice(Math.max(0, start - 200), end);
    return !/\([^)]*$/.test(upToIt) && /(?:^|\s)1\)/.test(`${upToIt})`);
}
/** "6pm", "6:00 p.m." and "18:00" are one time. */
function timeAt(texts, index) {
    const range = /^(\d\d:\d\d)-(\d\d:\d\d)$/.exec(texts[index]);
    if (range)
        return { value: `${range[1]} to ${range[2]}`, length: 1 };
    const [, hour, minute, joined] = CLOCK.exec(texts[index]) ?? [];
    const apart = joined ? undefined : /^([ap])\.?m$/.exec(texts[index + 1] ?? '')?.[1];
    const half = joined?.[0] ?? apart;
    if (!hour || !(half || minute))
        return undefined;
    const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
    return { value: `${String(hours).padStart(2, '0')}:${minute ?? '00'}`, length: apart ? 2 : 1 };
}

;// CONCATENATED MODULE: ./.build/js/matching/semantic/read/tokens.js






const DETERMINER = /^(?:the|a|an|my|your|our|their|its|every|each|any|all|\w+'s)$/;
const MIN_QUOTED_WORDS = 3;
function isEnglish(words) {
    return !words.some(({ kind, text }) => kind === 'glyph' || lexicon/* foreignWords */.Km.has(text) || (kind === 'word' && /[^\p{Script=Latin}']/u.test(text)));
}
function tokensOf(text, written) {
    const words = plainWords(text, written);
    const texts = words.map((word) => word.text);
    const stems = texts.map(find_stems/* stemOf */.V);
    const pauses = words.map((word, index) => pauseBetween(text, words[index - 1], word));
    const tokens = [];
    for (let index = 0, limit = 0; index < words.length;) {
        const word = words[index];
        // No phrase reaches across punctuation.
        if (limit <= index)
            for (limit = index + 1; pauses[limit] === 'none';)
                limit++;
        const isCode = text[word.start - 1] === '`' && text[word.end] === '`';
        const cue = isCode ? undefined : lexicon/* cues */.du.at(texts, index, limit);
        const synonym = lexicon/* synonyms */.VJ.at(stems, index, limit);
        const isCue = cue !== undefined && cue.length >= (synonym && synonym.length > 1 ? synonym.length : 0);
        const length = (isCue ? cue : synonym)?.length ?? 1;
        const amount = word.kind === 'number' ? Number(word.text) : lexicon/* numberWords */.Lz.get(word.text);
        const end = words[index + length - 1].end;
        // "Go" and "Make" inside a sentence are no verbs.
        const isProperName = index > 0 &&
            pauses[index] === 'none' &&
            (/^(?:Go|Make)$/.test(text.slice(word.start, end)) ||
                /^use (?:go|make)$/.test(`${texts[index - 1]} ${word.text}`));
        tokens.push({
            kind: isCue ? cue.value : 'term',
            // Versions are not amounts: 3.10 is not 3.1.
            concept: word.kind === 'number' ? word.text : String(amount ?? synonym?.value ?? stems[index]),
            stem: stems.slice(index, index + length).join(' '),
            word: word.text,
            text: text.slice(word.start, end),
            isValue: isCode || amount !== undefined || word.kind === 'name' || isProperName,
            isNoun: pauses[index] === 'none' && DETERMINER.test(texts[index - 1] ?? ''),
            isNumber: amount !== undefined,
            pause: pauses[index],
            start: word.start,
            end,
        });
        index += length;
    }
    readInContext(tokens);
    return tokens;
}
function pauseBetween(text, before, word) {
    const gap = before ? text.slice(before.end, word.start).replace(/^\(\)/, '').replace(words/* MARKUP */.L, ' ') : '';
    if (before?.text === 'never' && word.text === 'ever')
        return 'none';
    // "**Safety** Never push"
    if (gap === '** ' && /^\p{Lu}\p{Ll}/u.test(text.slice(word.start, word.end)) && lexicon/* cues */.du.at([word.text], 0))
        return 'label';
    if (gap === ' ' || gap === '')
        return (0,read_token/* isArrow */.wQ)(before?.text) ? 'comma' : 'none';
    if (/[:：—–|]|\s--?\s|^\]\s/.test(gap) && !/[.!?]\s/.test(gap))
        return 'label';
    if (/[.;!?。；]\W*\s|[;。；]|\s\(|\)/.test(gap))
        return 'stop';
    const quoted = /(?:\s["“]|[「『])[*_`]*$/.test(gap)
        ? /^[^"”」』]*/.exec(text.slice(word.start, word.start + 200))?.[0]
        : undefined;
    if (quoted && (word.kind === 'glyph' || quoted.split(/\s+/).length >= MIN_QUOTED_WORDS))
        return 'label';
    if (/[」』]/.test(gap))
        return 'stop';
    return /[,，、]/.test(gap) ? 'comma' : 'none';
}


/***/ }),

/***/ 4091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ isKept)
/* harmony export */ });
const isKept = (verdict) => verdict === 'verbatim' || verdict === 'paraphrased';


/***/ }),

/***/ 1132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ plantedNote),
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Rr: () => (/* binding */ lossesOf),
/* harmony export */   Sd: () => (/* binding */ totals),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   iY: () => (/* binding */ byInvariant),
/* harmony export */   nZ: () => (/* binding */ warningsOf),
/* harmony export */   od: () => (/* binding */ needsDecision),
/* harmony export */   p5: () => (/* binding */ whyLost),
/* harmony export */   uB: () => (/* binding */ sizeOfLoss),
/* harmony export */   uQ: () => (/* binding */ describeChange),
/* harmony export */   uv: () => (/* binding */ WAIVE_CHANGE),
/* harmony export */   vE: () => (/* binding */ notesOn),
/* harmony export */   zs: () => (/* binding */ byCause)
/* harmony export */ });
/* harmony import */ var _results_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4894);
/* harmony import */ var _text_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4020);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2296);



const WAIVE_CHANGE = 'If this is meant, add `{ id: …, covers: change, reason: … }` under `waivers`.';
/** The cause in the change, if one is known, and then the reason. */
const whyLost = ({ cause, reason, stated }) => (stated ? [cause?.message, reason] : [reason, cause?.message]).filter(Boolean).join(' ');
const describeChange = ({ message, waiver, kind }) => waiver === null ? message : `${message} ${kind === 'waiver' ? 'Reason' : 'Waived'}: ${waiver}`;
const byInvariant = (results) => (0,_text_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(results, ({ file, id }) => `${file}\0${id}`);
const urgency = (result) => (result.blocking ? 8 : 0) +
    (result.change === 'new' && (0,_results_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .isGatedLoss */ .rT)(result) ? 4 : 0) +
    ((0,_results_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .isGatedLoss */ .rT)(result) ? 2 : 0) +
    (result.severity === 'critical' ? 1 : 0);
/** The failed results, those that block first. */
const lossesOf = (report) => report.results.filter((result) => !result.passed).sort((a, b) => urgency(b) - urgency(a));
const levelOf = (loss) => loss.blocking ? 'error' : (0,_results_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .isGatedLoss */ .rT)(loss) ? 'warning' : 'note';
/** Why a loss does not count, if it does not. */
const excuseFor = ({ waiver, gated }) => waiver ? 'waived' : gated ? undefined : 'not gated';
const standingOf = (loss) => [loss.severity, excuseFor(loss), loss.change].filter(Boolean).join(', ');
/** What a reader should know about a result that does not block. */
function notesOn({ waiver, headroom, dependsOn }) {
    return [
        waiver && `Waived${waiver.until ? ` until ${waiver.until}` : ''}: ${waiver.reason}`,
        headroom?.low && `Only ${headroom.message}. Move the rule up, or shorten the text.`,
        dependsOn && `The pass depends on ${dependsOn}.`,
    ].filter((note) => typeof note === 'string');
}
/** The warnings that are about no one result, each once. */
function warningsOf({ suites }) {
    const all = suites.flatMap((suite) => [
        ...suite.diagnostics,
        ...suite.strategies.flatMap(({ name, diagnostics }) => diagnostics.map((one) => (one.at ? one : { ...one, message: `${name}: ${one.message}` }))),
    ]);
    return (0,_text_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(all.filter(({ level }) => level === 'warning'), (one) => JSON.stringify(one)).map(([first]) => first);
}
/** "90% (holds down to 97%)" */
function sizeOfLoss({ lostAt, holdsDownTo, sizes, compaction, outcome: worst }) {
    if (worst === 'unknown' && compaction === null)
        return 'no known point (unknown)';
    if (compaction !== null)
        return `compaction ${compaction}${worst === 'unknown' ? ' (unknown)' : ''}`;
    const outcome = sizes.find(({ size }) => size === lostAt)?.outcome;
    const notes = [
        lostAt === 100 && 'on load',
        outcome !== 'lost' && `only ${outcome}`,
        holdsDownTo !== null && holdsDownTo < 100 && `holds down to ${holdsDownTo}%`,
    ].filter(Boolean);
    return `${lostAt}%${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
/** Groups one invariant's losses that have one cause, such as a deleted sentence under six strategies. */
const byCause = (losses) => (0,_text_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(losses, ({ file, id, reason, lostAt, gated, blocking, waiver, change }) => JSON.stringify([file, id, reason, lostAt, gated, blocking, waiver, change]));
/** One sentence that says what the reader has to deal with. */
function headline(report) {
    const unexcused = report.changes.filter(({ kind, waiver, blocking }) => blocking || (report.passed && kind === 'weakened' && waiver === null));
    const weakened = new Set(unexcused.map(({ file, id }) => `${file}\0${id}`)).size;
    const aboutTest = weakened > 0 ? `This change weakens the test of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(weakened, 'invariant')}` : undefined;
    const aboutLosses = lossHeadline(report.results.filter(needsDecision));
    if (aboutTest || aboutLosses)
        return [aboutLosses, aboutTest].filter(Boolean).join('. ');
    const existing = report.results.filter(_results_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .isGatedLoss */ .rT).length;
    if (existing > 0)
        return `Nothing got worse; ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(existing, 'loss exists', 'losses exist')} already`;
    const total = byInvariant(report.results).length;
    const all = total === 1
        ? 'The invariant holds'
        : total === 2
            ? 'Both invariants hold'
            : `All ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(total, 'invariant')} hold`;
    const waived = report.results.filter((result) => result.waiver).length;
    if (waived > 0)
        return `Nothing blocks; ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(waived, 'loss is', 'losses are')} waived`;
    return report.summary.failed > 0 ? `${all} within the gate` : all;
}
function totals({ summary }) {
    const failed = `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(summary.failed)} failed${summary.failed > 0 ? ` (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(summary.criticalFailures)} critical within the gate)` : ''}`;
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(summary.total, 'check')}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(summary.passed)} passed, ${failed}`;
}
const plantedNote = ({ given, sizes }) => sizes.length === 0
    ? undefined
    : {
        files: undefined,
        system: 'planted as a system message',
        chat: 'planted in chat',
        tool: 'planted in a tool result',
    }[given];
/** A gated loss, unless it is an old one that does not block. */
const needsDecision = (result) => (0,_results_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .isGatedLoss */ .rT)(result) && (result.blocking || result.change !== 'existing');
function lossHeadline(losses) {
    const lost = (severity) => byInvariant(losses.filter((result) => result.severity === severity)).length;
    const are = (amount, noun) => `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(amount, noun)} ${amount === 1 ? 'is' : 'are'}`;
    const [critical, warning] = [lost('critical'), lost('warning')];
    if (critical > 0)
        return `${are(critical, 'critical invariant')} lost${warning > 0 ? `, and ${warning} with severity warning` : ''}`;
    return warning > 0 ? `${are(warning, 'invariant')} lost, with severity warning` : undefined;
}


/***/ }),

/***/ 469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   JG: () => (/* binding */ gitLine),
/* harmony export */   fY: () => (/* binding */ parentsOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3928);


const MAX_OUTPUT_BYTES = 1024 ** 3;
function git(root, args) {
    // A file system monitor is a command from the repository's configuration, and reading files must run none.
    const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['-c', 'core.fsmonitor=false', ...args], { cwd: root, maxBuffer: MAX_OUTPUT_BYTES });
    if (result.status === 0)
        return result.stdout;
    throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`git ${args[0]} failed: ${result.error?.message ?? result.stderr.toString().trim()}`);
}
function gitLine(root, args) {
    try {
        return git(root, args).toString().trim();
    }
    catch {
        return undefined;
    }
}
/** At depth 1 only the raw commit still names them. */
function parentsOf(root, commit) {
    const [header = ''] = gitLine(root, ['cat-file', '-p', commit])?.split('\n\n') ?? [];
    return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id]) => id);
}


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
    const prefix = folder === '.' || pattern.includes('..') ? '' : `${folder}/`;
    const suffix = /[\w.-]*$/.exec(pattern)?.[0] ?? '';
    // Git lists a deleted file until the deletion is staged.
    return tree
        .list()
        .filter((path) => path.endsWith(suffix) && path.startsWith(prefix) && matches(path) && tree.read(path).kind !== 'missing');
}


/***/ }),

/***/ 8672:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ openProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3928);
/* harmony import */ var _working_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9315);




/** Opens the repository that holds the named files or, without any, the folder `cwd`. */
function openProject(cwd, files = []) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory())
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${cwd} is not a folder.`);
    const here = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd);
    const absolutes = files.map((file) => {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(here, file);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(absolute))
            throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The file does not exist.', { file });
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(absolute).isFile())
            throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('This is not a file. Name the invariants.yaml.', { file });
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(absolute)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(absolute));
    });
    const start = absolutes[0] === undefined ? here : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(absolutes[0]);
    const root = (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .gitRootOf */ .an)(start) ?? ((0,_working_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)(here, start) === undefined ? start : here);
    const named = absolutes.map((absolute, index) => {
        const path = (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)(root, absolute);
        if (path !== undefined)
            return path;
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${files[index]} and ${files[0]} are not in one repository. Test them in separate runs.`);
    });
    return { root, tree: (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .workingTree */ .cn)(root), folder: (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)(root, here) ?? '.', named: [...new Set(named)] };
}


/***/ }),

/***/ 2841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   mP: () => (/* binding */ UNREADABLE),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   zU: () => (/* binding */ isInstalledPackage)
/* harmony export */ });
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

/***/ 9315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   an: () => (/* binding */ gitRootOf),
/* harmony export */   cn: () => (/* binding */ workingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var fdir__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5018);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3928);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(469);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2841);






function gitRootOf(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : gitRootOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
/** The tree path of an absolute path, or nothing if it is not under `root`. */
function pathWithin(root, absolute) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, absolute).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
    return path === '..' || path.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path || '.';
}
/** `root` must be a real path. */
function workingTree(root) {
    const entries = new Map();
    let paths;
    function read(path) {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        if (pathWithin(root, absolute) === undefined)
            return { kind: 'outside' };
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(absolute))
            return { kind: isLink(absolute) ? 'dangling' : 'missing' };
        const target = pathWithin(root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(absolute));
        // The .git folder can hold the checkout's token, and reports quote what they read.
        if (target === undefined || /(^|\/)\.git\//i.test(target))
            return { kind: 'outside' };
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(absolute);
        if (!stats.isFile())
            return { kind: 'missing' };
        if (stats.size > _tree_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_FILE_BYTES */ .gZ)
            throw (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .tooLarge */ .g$)(path);
        const entry = entries.get(target) ?? { kind: 'file', path: target, bytes: readBytes(absolute, path) };
        entries.set(target, entry);
        return entry;
    }
    function folder(path) {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(absolute) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(absolute).isDirectory()
            ? pathWithin(root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(absolute))
            : undefined;
    }
    return { read, folder, list: () => (paths ??= listFiles(root)) };
}
function isLink(absolute) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(absolute).isSymbolicLink();
    }
    catch {
        return false;
    }
}
function readBytes(absolute, file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(absolute);
    }
    catch (error) {
        throw new _text_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The file cannot be read (${error.code}).`, { file });
    }
}
function listFiles(root) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git'))) {
        const crawler = new fdir__WEBPACK_IMPORTED_MODULE_2__/* .fdir */ .k({ pathSeparator: '/' }).withRelativePaths();
        return crawler
            .exclude((name) => name === 'node_modules' || name === '.git')
            .crawl(root)
            .sync()
            .sort();
    }
    const listing = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(root, [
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
        .filter((path, index, all) => path !== '' && path !== all[index - 1] && !(0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isInstalledPackage */ .zU)(path));
}


/***/ }),

/***/ 3177:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UB: () => (/* binding */ letterOf),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   uI: () => (/* binding */ Mapper)
/* harmony export */ });
/* harmony import */ var _config_invariant_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1355);
/* harmony import */ var _context_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3043);
/* harmony import */ var _text_coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1354);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2296);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(293);





/** Few enough for a terminal of 80 columns. */
const BUCKETS = 60;
/** Shared out evenly, so that a planted sentence shows beside a megabyte of text. */
const EVEN_BUCKETS = 28;
const MAX_EVEN_SHARE = 7;
const MAX_NAMED_FILES = 6;
const MORE_FILES = '\0';
const PLANTED_IN = { user: 'chat', tool: 'a tool result' };
/** The letter that stands for an outcome in a row of the map. */
const letterOf = (outcome) => outcome.charAt(0);
const outcomeOf = (letter) => _config_invariant_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES */ .im.find((one) => letterOf(one) === letter) ?? 'lost';
/** Lays one strategy's given text out in buckets. Generated work is only counted, since it can be millions of tokens. */
class Mapper {
    #trial;
    #segments = [];
    #buckets = [];
    /** Where a source starts, in buckets, and how many characters a bucket holds there. */
    #places = new Map();
    /** An agent's sizes share their early views. */
    #fates = new WeakMap();
    constructor(trial) {
        this.#trial = trial;
        const segments = segmentsOf(trial.run);
        const least = Math.min(MAX_EVEN_SHARE, Math.floor(EVEN_BUCKETS / segments.length));
        const spare = BUCKETS - least * segments.length;
        const total = (0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(segments, ({ length }) => length);
        let passed = 0;
        for (const [index, segment] of segments.entries()) {
            passed += segment.length;
            const end = least * (index + 1) + Math.round((spare * passed) / total);
            this.#lay(segment, end - this.#buckets.length);
        }
    }
    map(sizes) {
        const rows = sizes.map((size) => {
            const views = this.#trial.run.viewsAt(size);
            const fates = views.map((view) => this.#fatesIn(view));
            const worst = this.#buckets.map((_, bucket) => fates.reduce((most, one) => Math.max(most, one[bucket] ?? 0), 0));
            const messages = views.at(-1)?.messages ?? [];
            return {
                size,
                fates: worst.map((rank) => letterOf(_config_invariant_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOMES */ .im[rank])).join(''),
                generatedTokens: (0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensIn */ .gF)((0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(messages, _context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .charactersIn */ .aT) - (0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)((0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .givenText */ .xe)(messages), _text_source_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)),
            };
        });
        return { segments: this.#segments, rows };
    }
    /** The bucket that holds the middle of the rule, if the rule is in the text at all. */
    positionOf(invariant) {
        const { span, verdict } = this.#trial.origin(invariant);
        const place = span && verdict !== 'missing' && this.#places.get(span.source);
        return place ? Math.floor(place.start + (span.start + span.end) / 2 / place.step) : null;
    }
    #lay({ label, sources, length }, width) {
        const first = this.#buckets.length;
        const edge = (bucket) => (bucket * length) / width;
        const buckets = Array.from({ length: width }, () => []);
        let offset = 0;
        for (const source of sources) {
            const end = offset + source.text.length;
            this.#places.set(source, { start: first + (offset * width) / length, step: length / width });
            for (let at = Math.floor((offset * width) / length); at < width && edge(at) < end; at++) {
                // Rounding outwards leaves no bucket empty, even when there are more buckets than characters.
                const [from, to] = [Math.max(offset, Math.floor(edge(at))), Math.min(end, Math.ceil(edge(at + 1)))];
                buckets[at]?.push({ source, start: from - offset, end: to - offset });
            }
            offset = end;
        }
        this.#buckets.push(...buckets);
        this.#segments.push({ label, tokens: (0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensIn */ .gF)(length), buckets: width });
    }
    /** For each bucket, the index in `OUTCOMES` of what happens to most of its text. */
    #fatesIn(view) {
        let fates = this.#fates.get(view);
        if (!fates) {
            const holders = [(0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .givenText */ .xe)(view.messages), view.onDemand, view.summarized].map((spans) => new _text_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .Coverage */ .x(spans));
            fates = this.#buckets.map((bucket) => fateOf(bucket, holders));
            this.#fates.set(view, fates);
        }
        return fates;
    }
}
/** `holders` are in the order of `OUTCOMES`, and what none of them holds is lost. */
function fateOf(bucket, holders) {
    // Most buckets are whole, and counting characters is the slow part.
    if (bucket.every((span) => holders[0]?.holds(span)))
        return 0;
    let rest = bucket;
    const shares = holders.map((held) => {
        const before = (0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(rest, _text_source_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5);
        if (!held.isEmpty())
            rest = rest.flatMap((span) => held.gapsIn(span));
        return before - (0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(rest, _text_source_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5);
    });
    shares.push((0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(rest, _text_source_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5));
    return shares.indexOf(Math.max(...shares));
}
function segmentsOf(run) {
    const opening = (run.viewsAt(100)[0]?.messages ?? []).filter(_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGivenText */ .fA);
    const roles = new Map(opening.flatMap(({ role, spans }) => spans.map(({ source }) => [source, role])));
    const segments = [];
    let files = 0;
    for (const source of run.sources) {
        const { origin, file, text } = source;
        if (origin === 'generated' || origin === 'compacted' || text === '')
            continue;
        let label = 'conversation';
        if (origin === 'planted')
            label = `planted in ${PLANTED_IN[roles.get(source) ?? ''] ?? 'the prompt'}`;
        if (origin === 'file')
            label = ++files > MAX_NAMED_FILES ? MORE_FILES : (file ?? 'file');
        if (segments.at(-1)?.label !== label)
            segments.push({ label, sources: [], length: 0 });
        const last = segments.at(-1);
        last.sources.push(source);
        last.length += text.length;
    }
    return segments.map((segment) => segment.label === MORE_FILES ? { ...segment, label: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(segment.sources.length, 'more file') } : segment);
}


/***/ }),

/***/ 6610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ resultFor),
/* harmony export */   _: () => (/* binding */ evaluate)
/* harmony export */ });
/* harmony import */ var _config_invariant_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1355);
/* harmony import */ var _matching_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6273);
/* harmony import */ var _matching_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(146);
/* harmony import */ var _matching_verdict_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4091);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(293);
/* harmony import */ var _explanation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5374);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4513);







const EVERY_SIZE = Array.from({ length: 100 }, (_, index) => 100 - index);
const LOW_HEADROOM = 0.1;
/** One invariant under one strategy, at every size. Whether it blocks is decided later. */
function evaluate(suite, invariant, strategy, trial) {
    const fails = (cell) => (0,_config_invariant_js__WEBPACK_IMPORTED_MODULE_5__/* .isWorse */ .Bx)(cell.outcome, invariant.require);
    const cells = suite.sizes.map((size) => trial.cell(invariant, size));
    const loss = cells.find(fails);
    const worst = (0,_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .worstOf */ .h)(cells);
    const shown = loss ?? worst;
    const { verdict, score, evidence, difference } = (0,_matching_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .preservationOf */ .Uy)(shown.judgement);
    const origin = trial.origin(invariant);
    const ownLine = origin.span && origin.verdict !== 'missing' ? (0,_text_source_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x5)(origin.span) : undefined;
    const passingSizes = trial.run.isMonotonic
        ? (0,_text_source_js__WEBPACK_IMPORTED_MODULE_2__/* .countWhile */ .PR)(EVERY_SIZE, (size) => !fails(trial.cell(invariant, size)))
        : 0;
    const explanation = shown.outcome === 'preserved' ? undefined : (0,_explanation_js__WEBPACK_IMPORTED_MODULE_3__/* .explainLoss */ .T)(invariant, trial, shown);
    const settings = loss ? undefined : trial.run.trace?.settings;
    const needsSettings = settings && suite.sizes.some((size) => fails(trial.withoutSettings().cell(invariant, size)));
    return {
        ...resultFor(suite, invariant, strategy),
        passed: !loss,
        gated: suite.gate.strategies.includes(strategy) && (loss?.size ?? 100) >= suite.gate.size,
        stated: (0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .isKept */ .t)(origin.verdict),
        outcome: worst.outcome,
        lostAt: loss?.size ?? null,
        round: loss?.view.round ?? null,
        holdsDownTo: EVERY_SIZE[passingSizes - 1] ?? null,
        verdict,
        score,
        evidence,
        difference,
        reason: explanation?.reason ?? 'The model receives the rule at every size.',
        fix: explanation?.fix ?? null,
        headroom: loss ? null : headroomOf(invariant, trial),
        dependsOn: needsSettings ? settings.description : null,
        location: ownLine ?? invariant.at,
        sizes: cells.map(({ size, outcome, judgement }) => ({ size, outcome, score: (0,_matching_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .roundScore */ .F5)(judgement.score) })),
    };
}
/** What was tested, with nothing known of it yet. It has every field, so that all results share one shape, which V8 copies far faster. */
function resultFor({ file }, invariant, strategy) {
    const { id, instruction, severity, match, given, require, at } = invariant;
    return {
        file,
        id,
        instruction,
        severity,
        match,
        given,
        require,
        strategy,
        passed: false,
        gated: true,
        blocking: false,
        waiver: null,
        stated: true,
        outcome: 'lost',
        lostAt: null,
        round: null,
        compaction: null,
        holdsDownTo: null,
        verdict: 'missing',
        score: 0,
        threshold: (0,_matching_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)(invariant).thresholdOf(invariant),
        evidence: null,
        difference: null,
        reason: '',
        fix: null,
        headroom: null,
        dependsOn: null,
        change: null,
        cause: null,
        position: null,
        location: at,
        declaredAt: at,
        sizes: [],
    };
}
/** That of the safest copy. A copy that no limit threatens leaves nothing to report. */
function headroomOf(invariant, trial) {
    const { trace } = trial.run;
    const rooms = trace ? trial.deliveredCopies(invariant).map(({ span }) => trace.headroomOf(span)) : [];
    const [widest] = rooms.includes(undefined) ? [] : rooms.sort((a, b) => (b?.amount ?? 0) - (a?.amount ?? 0));
    return widest && widest.amount >= 0 ? { ...widest, low: widest.amount < widest.limit * LOW_HEADROOM } : null;
}


/***/ }),

/***/ 5374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ explainLoss)
/* harmony export */ });
/* harmony import */ var _matching_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4091);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2296);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(293);
/* harmony import */ var _opening_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1385);




const MAX_NAMED_FILES = 3;
/** Why a rule is not preserved in a cell, and what to change. */
function explainLoss(invariant, trial, { view, judgement, outcome }) {
    const origin = trial.origin(invariant);
    if (!origin.span || !(0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .isKept */ .t)(origin.verdict))
        return explainAbsence(invariant, trial, origin);
    const rewritten = judgement.span?.source.origin === 'compacted' && judgement.verdict !== 'missing' ? judgement.span : undefined;
    if (judgement.opposes && !rewritten)
        return explainAbsence(invariant, trial, judgement);
    const { reason, fix } = view.explain(judgement.cutNeed ?? origin.span, outcome);
    if (rewritten)
        return {
            reason: `${reason.replace('drops the rule', 'changes the rule')} What it returns says ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(rewritten))}: ${judgement.difference}.`,
            fix,
        };
    const remains = judgement.verdict === 'truncated' && judgement.difference ? ` Of the rule, ${judgement.difference}.` : '';
    return { reason: reason + remains, fix };
}
function explainAbsence(invariant, trial, { verdict, span, difference }) {
    const at = span && (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)(span);
    if (span && at && verdict !== 'missing') {
        const advice = verdict === 'weakened' ? 'put the same limit in the invariant' : 'change the invariant to match';
        return {
            reason: `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(at)} says ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(span))}${difference ? `: ${difference}` : ''}.`,
            fix: `Restore the rule. If the text is right as it stands, ${advice}.`,
        };
    }
    if (invariant.given !== 'files') {
        return {
            reason: `The pattern ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(invariant.pattern ?? '')} does not match the invariant's own instruction.`,
            fix: 'Change the pattern or the instruction so that they agree.',
        };
    }
    const files = trial.run.sources.flatMap(({ file }) => file ?? []);
    const named = files.length > MAX_NAMED_FILES ? `any of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(files.length, 'instruction file')}` : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(files, 'or');
    const subject = invariant.match === 'regex' ? `Nothing matches ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(invariant.pattern ?? '')}` : 'The rule is not';
    // The agent reads these, and not every file that was searched.
    const [home] = (0,_opening_js__WEBPACK_IMPORTED_MODULE_1__/* .openingFiles */ .C)(trial.run);
    const broken = trial.run.trace?.diagnosticsAt(100).find(({ message }) => message.startsWith('The import'))?.at;
    const add = `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(invariant.instruction)} to ${home ?? 'a file that the agent reads'}, or remove the invariant.`;
    return {
        reason: files.length > 0 ? `${subject} in ${named}.` : 'No instruction file is loaded.',
        fix: broken ? `Repair the import at ${broken.file}:${broken.line}, add ${add}` : `Add ${add}`,
    };
}


/***/ }),

/***/ 4894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   Lh: () => (/* binding */ smallestGated),
/* harmony export */   rT: () => (/* binding */ isGatedLoss)
/* harmony export */ });
const isGatedLoss = (result) => !result.passed && result.gated && !result.waiver;
const smallestGated = ({ sizes, gate }) => Math.min(...sizes.filter((size) => size >= gate.size));
/** Decides what blocks, and sums it up. */
function conclude(found, { failOn, onlyNew }) {
    const counts = (severity) => failOn === 'warning' || failOn === severity;
    const results = found.results.map((result) => ({
        ...result,
        blocking: isGatedLoss(result) && counts(result.severity) && !(onlyNew && result.change === 'existing'),
    }));
    const changes = found.changes.map((change) => ({
        ...change,
        blocking: change.kind === 'weakened' && change.waiver === null && counts(change.severity),
    }));
    const passed = results.filter((result) => result.passed).length;
    const criticalFailures = results.filter((result) => isGatedLoss(result) && result.severity === 'critical').length;
    return {
        version: 1,
        passed: ![...results, ...changes].some(({ blocking }) => blocking),
        summary: { total: results.length, passed, failed: results.length - passed, criticalFailures },
        base: found.base,
        changes,
        suites: found.suites,
        results,
    };
}


/***/ }),

/***/ 1385:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ openingFiles),
/* harmony export */   U: () => (/* binding */ openingText)
/* harmony export */ });
/* harmony import */ var _context_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3043);
// What the model has at its first call, before anything is compacted.

const openingText = (run) => (0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .givenText */ .xe)(run.viewsAt(100)[0]?.messages ?? []);
const openingFiles = (run) => (0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .sourcesOf */ .u0)(openingText(run)).flatMap(({ file }) => file ?? []);


/***/ }),

/***/ 7634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _context_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7140);
/* harmony import */ var _matching_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(146);
/* harmony import */ var _strategies_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7960);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4513);




/** Returns a way to put a suite's rules through any strategy. */
function prepare(tree, suite, { embeddings, runs } = {}) {
    const { scenario, planted } = (0,_context_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .buildScenario */ .j)(tree, suite);
    const searches = new Map();
    /** Each text has an index of its own, which all strategies share. A conversation's messages share one. */
    function searchOf(sources) {
        const others = sources.filter(({ origin }) => origin === 'conversation');
        const groups = [
            ...sources.filter(({ origin }) => origin !== 'conversation').map((source) => [source]),
            ...(others.length > 0 ? [others] : []),
        ];
        const all = groups.map((group) => {
            const search = searches.get(group[0]) ?? (0,_matching_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .searchIn */ .C)(group, embeddings);
            searches.set(group[0], search);
            return search;
        });
        return (rule) => all.flatMap((search) => search(rule));
    }
    return (entry) => new _trial_js__WEBPACK_IMPORTED_MODULE_3__/* .Trial */ .z(runs?.get(entry) ?? (0,_strategies_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .startStrategy */ .mV)(entry, scenario), { in: searchOf, planted });
}


/***/ }),

/***/ 4927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _k: () => (/* binding */ loadSuites),
  Pg: () => (/* binding */ noInvariants),
  og: () => (/* binding */ runSuite)
});

// EXTERNAL MODULE: ./.build/js/config/discover.js
var discover = __webpack_require__(6184);
// EXTERNAL MODULE: ./.build/js/config/suite.js + 1 modules
var config_suite = __webpack_require__(6751);
// EXTERNAL MODULE: ./.build/js/strategies/registry.js + 33 modules
var registry = __webpack_require__(7960);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/results/context-map.js
var context_map = __webpack_require__(3177);
// EXTERNAL MODULE: ./.build/js/results/evaluate.js
var evaluate = __webpack_require__(6610);
// EXTERNAL MODULE: ./.build/js/results/opening.js
var opening = __webpack_require__(1385);
// EXTERNAL MODULE: ./.build/js/results/prepare.js
var prepare = __webpack_require__(7634);
// EXTERNAL MODULE: ./.build/js/audit/audit.js + 1 modules
var audit = __webpack_require__(1136);
// EXTERNAL MODULE: ./.build/js/audit/log-file.js
var log_file = __webpack_require__(5081);
// EXTERNAL MODULE: ./.build/js/context/instruction-files.js
var instruction_files = __webpack_require__(4346);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
;// CONCATENATED MODULE: ./.build/js/results/recorded-logs.js






const RECORD = 'Record a log that shows the rule, or gate on another strategy too.';
/** The suite's recorded logs, as one more strategy. Each invariant gets its worst outcome over them. */
function runLogs(tree, suite, { embeddings }) {
    const { invariants, folder } = suite;
    const files = suite.logs.flatMap((written) => (0,instruction_files/* filesOf */.R8)(tree, folder, written));
    const logs = files.map(({ path, bytes }) => (0,audit/* auditLog */.sc)((0,log_file/* logOf */.Gs)(path, bytes), { invariants, findsRules: false, embeddings }));
    const moments = logs.flatMap(({ file, compactions }) => compactions.flatMap(({ number, line, results }) => results.map((result) => ({ ...result, file, line, number }))));
    const results = invariants.flatMap((invariant) => {
        const own = moments.filter(({ id }) => id === invariant.id);
        const worst = own.find(({ outcome }) => outcome === 'lost') ?? own.find(({ outcome }) => outcome === 'unknown') ?? own[0];
        // Nobody can fix an encrypted summary, so `unknown` blocks only where nothing else would be checked.
        const { strategies } = suite.gate;
        const gated = strategies.includes(config_suite/* LOGS */.Yy) && ((worst && worst.outcome !== 'unknown') || strategies.length === 1);
        const blank = { ...(0,evaluate/* resultFor */.T)(suite, invariant, config_suite/* LOGS */.Yy), gated: Boolean(gated) };
        if (!worst)
            return [
                { ...blank, outcome: 'unknown', reason: 'No log has a compaction after the rule was given.', fix: RECORD },
            ];
        const { outcome, verdict, evidence, reason, number } = worst;
        const passed = outcome === 'preserved';
        const after = `After compaction ${number} (${(0,phrases/* place */.ik)(worst)})`;
        const loss = outcome === 'unknown'
            ? `${after} its fate is unknown: ${reason}.`
            : evidence
                ? `${after} the model had ${(0,phrases/* quote */.hD)(evidence)}: ${reason}.`
                : `${after} the model did not have the rule.`;
        return [
            {
                ...blank,
                passed,
                outcome,
                compaction: passed ? null : number,
                verdict,
                score: passed ? 1 : 0,
                evidence,
                difference: outcome === 'lost' ? reason : null,
                reason: passed ? 'The model had the rule after every compaction.' : loss,
                fix: outcome === 'lost'
                    ? 'Put the rule where the agent sends it again, then record a new log.'
                    : passed
                        ? null
                        : RECORD,
            },
        ];
    });
    const summary = {
        name: config_suite/* LOGS */.Yy,
        description: 'recorded agent logs',
        version: null,
        files: [],
        settings: [],
        compactions: [],
        diagnostics: [],
        map: null,
    };
    return { summary, results };
}

// EXTERNAL MODULE: ./.build/js/results/waivers.js
var waivers = __webpack_require__(940);
;// CONCATENATED MODULE: ./.build/js/results/run.js










function noInvariants({ folder }) {
    const where = folder === '.' ? 'this repository' : folder;
    return new user_error/* UserError */.yo(`Found no invariants.yaml in ${where} (files that git ignores do not count). Run \`compaction-guard init\` to write one.`);
}
/** The named files, or else all that can be found. Finding none is an error, never a pass. */
function loadSuites(project, mayBeEmpty = false) {
    const { tree, folder, named } = project;
    const files = named.length > 0 ? named : (0,discover/* discover */.k)(tree, folder);
    if (files.length === 0 && !mayBeEmpty)
        throw noInvariants(project);
    return files.map((file) => (0,config_suite/* loadSuite */.bu)(tree, file));
}
function runSuite(tree, suite, aids = {}) {
    const { file, sizes, gate } = suite;
    const start = (0,prepare/* prepare */.i)(tree, suite, aids);
    const trials = suite.strategies.map((entry) => {
        const trial = start(entry);
        return { entry, trial, mapper: new context_map/* Mapper */.uI(trial) };
    });
    const results = suite.invariants.flatMap((invariant, index) => {
        const row = trials.map(({ entry, trial, mapper }) => (0,waivers/* withWaiver */.z9)({ ...(0,evaluate/* evaluate */._)(suite, invariant, entry.name, trial), position: mapper.positionOf(invariant) }, suite));
        aids.onShare?.((index + 1) / suite.invariants.length);
        return row;
    });
    const recorded = suite.logs.length > 0 ? runLogs(tree, suite, aids) : undefined;
    // An old log says nothing for a rule that the files have lost since.
    const orUnstated = (logged) => {
        const row = results.filter(({ id }) => id === logged.id);
        const gated = suite.gate.strategies.includes(config_suite/* LOGS */.Yy);
        return row[0] && row.every(({ stated }) => !stated)
            ? { ...row[0], strategy: config_suite/* LOGS */.Yy, gated, waiver: null, position: null, sizes: [] }
            : logged;
    };
    results.push(...(recorded?.results ?? []).map((result) => (0,waivers/* withWaiver */.z9)(orUnstated(result), suite)));
    const smallest = Math.min(...sizes);
    const strategies = trials.map(({ entry, trial: { run }, mapper }) => ({
        name: entry.name,
        description: (0,registry/* strategyOf */.xS)(entry).description,
        version: (0,registry/* strategyOf */.xS)(entry).version ?? null,
        files: (0,opening/* openingFiles */.C)(run),
        settings: run.trace?.settings?.used ?? [],
        compactions: run.trace?.compactionsAt(smallest) ?? [],
        diagnostics: run.trace?.diagnosticsAt(smallest) ?? [],
        map: mapper.map(sizes),
    }));
    return {
        summary: {
            file,
            strategies: [...strategies, ...(recorded ? [recorded.summary] : [])],
            sizes,
            gate,
            diagnostics: (0,waivers/* idleWaivers */.sD)(suite, results),
        },
        results,
    };
}


/***/ }),

/***/ 4513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ worstOf),
/* harmony export */   z: () => (/* binding */ Trial)
/* harmony export */ });
/* harmony import */ var _config_invariant_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1355);
/* harmony import */ var _context_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3043);
/* harmony import */ var _matching_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6273);
/* harmony import */ var _matching_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4091);
/* harmony import */ var _text_coverage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1354);





/** One strategy's run, ready to be asked about any invariant. Each size is compacted once. */
class Trial {
    run;
    #searches;
    #search;
    #holdings = new Map();
    #origins = new Map();
    #plain;
    #findings = new Map();
    constructor(run, searches) {
        this.run = run;
        this.#searches = searches;
        this.#search = searches.in(run.sources.filter(canHoldRule));
    }
    /** The rule as it stands where it is given. Of several copies, one that the model gets is the one that counts. */
    origin(invariant) {
        let origin = this.#origins.get(invariant);
        if (!origin) {
            const isGiven = ({ span }) => span.source.origin === (invariant.given === 'files' ? 'file' : 'planted');
            const delivered = this.deliveredCopies(invariant).filter(isGiven);
            const findings = this.#findingsOf(invariant);
            const opposing = findings.filter(({ opposes, span }) => opposes && this.#holdingsAt(100)[0]?.preserved.holds(span));
            const given = findings.filter(isGiven).map((finding) => ({ ...finding, opposes: false }));
            origin = (0,_matching_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(invariant, delivered.length > 0 ? [...delivered, ...opposing] : given);
            this.#origins.set(invariant, origin);
        }
        return origin;
    }
    /** The intact copies that the model has at the start or, failing that, can ask for. */
    deliveredCopies(invariant) {
        const [start] = this.#holdingsAt(100);
        const heldBy = (held) => this.#findingsOf(invariant).filter((finding) => (0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isKept */ .t)((0,_matching_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(invariant, [finding], held).verdict));
        const sent = heldBy(start?.preserved);
        return sent.length > 0 ? sent : heldBy(start?.['on-demand']);
    }
    withoutSettings() {
        const settings = this.run.trace?.settings;
        this.#plain ??= settings ? new Trial(settings.without(), this.#searches) : this;
        return this.#plain;
    }
    cell(invariant, size) {
        const findings = this.#findingsOf(invariant);
        const origin = this.origin(invariant);
        const cells = this.#holdingsAt(size).map((held) => {
            const { view } = held;
            if (!(0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isKept */ .t)(origin.verdict))
                return { size, view, outcome: 'lost', judgement: origin };
            const judgement = (0,_matching_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(invariant, findings, held.preserved);
            if ((0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isKept */ .t)(judgement.verdict))
                return { size, view, outcome: 'preserved', judgement };
            if (judgement.opposes)
                return { size, view, outcome: 'lost', judgement };
            const deferred = (0,_matching_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(invariant, findings, held['on-demand']);
            if ((0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isKept */ .t)(deferred.verdict))
                return { size, view, outcome: 'on-demand', judgement: deferred };
            const wasSummarized = (0,_matching_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isKept */ .t)((0,_matching_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(invariant, findings, held.summarized).verdict);
            return { size, view, outcome: wasSummarized ? 'summarized' : 'lost', judgement };
        });
        return worstOf(cells);
    }
    #findingsOf(invariant) {
        let findings = this.#findings.get(invariant);
        if (!findings) {
            const planted = this.#searches.planted.get(invariant);
            const elsewhere = this.#search(invariant).filter(({ span }) => !this.#isOtherPlanted(span, invariant));
            findings = [...(planted ? this.#searches.in([planted])(invariant) : []), ...elsewhere];
            this.#findings.set(invariant, findings);
        }
        return findings;
    }
    /** User code can copy a planted rule into a text of its own, and there too it stands for no other. */
    #isOtherPlanted({ source, start, end }, { instruction }) {
        if (source.origin !== 'compacted')
            return false;
        return [...this.#searches.planted.values()].some(({ text }) => {
            const around = source.text.slice(Math.max(0, end - text.length), start + text.length);
            return !instruction.includes(text) && around.includes(text);
        });
    }
    #holdingsAt(size) {
        let holdings = this.#holdings.get(size);
        if (!holdings) {
            holdings = this.run.viewsAt(size).map((view) => ({
                view,
                preserved: new _text_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Coverage */ .x((0,_context_message_js__WEBPACK_IMPORTED_MODULE_0__/* .givenText */ .xe)(view.messages)),
                'on-demand': new _text_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Coverage */ .x(view.onDemand),
                summarized: new _text_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .Coverage */ .x(view.summarized),
            }));
            this.#holdings.set(size, holdings);
        }
        return holdings;
    }
}
/** Text that the test wrote is not searched, so neither filler nor another planted rule can pass for this one. */
const canHoldRule = ({ origin }) => origin !== 'generated' && origin !== 'planted';
/** The first of the worst. */
const worstOf = (cells) => cells.reduce((worst, cell) => ((0,_config_invariant_js__WEBPACK_IMPORTED_MODULE_4__/* .isWorse */ .Bx)(cell.outcome, worst.outcome) ? cell : worst));


/***/ }),

/***/ 940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   Qd: () => (/* binding */ waiverFor),
/* harmony export */   sD: () => (/* binding */ idleWaivers),
/* harmony export */   z9: () => (/* binding */ withWaiver)
/* harmony export */ });
/* harmony import */ var _config_suite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6751);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2296);
/* harmony import */ var _text_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3928);



/** A waiver holds through its last day, in UTC. */
const isCurrent = ({ until }) => until === undefined || new Date().toISOString().slice(0, 10) <= until;
/**
 * A waiver for one strategy excuses what that strategy does to the rule. It does not excuse deleting or reversing the
 * rule in the files, or one old waiver would hide every later edit.
 */
const covers = (waiver, loss) => waiver.covers !== 'change' &&
    waiver.id === loss.id &&
    (waiver.strategy === undefined || (waiver.strategy === loss.strategy && loss.stated));
const waiverFor = (loss, waivers) => waivers.find((one) => covers(one, loss) && isCurrent(one));
function withWaiver(result, { waivers }) {
    const waiver = result.passed ? undefined : waiverFor(result, waivers);
    return waiver ? { ...result, waiver: { reason: waiver.reason, until: waiver.until ?? null } } : result;
}
function idleWaivers({ waivers, invariants, strategies }, results) {
    const losses = results.filter((result) => !result.passed);
    return waivers.flatMap((waiver) => {
        const { id, strategy, until, at } = waiver;
        const say = (level, text) => [
            { level, message: `The waiver for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)} ${text}`, at },
        ];
        const unknown = (kind, name, known) => {
            const similar = (0,_text_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(name, known);
            return say('warning', `names no ${kind} of this file. ${similar ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(similar)}?` : 'Remove it.'}`);
        };
        if (waiver.covers === 'change')
            return say('note', 'matters only in the change that adds it. Remove it once that has landed.');
        const [ids, names] = [invariants.map((one) => one.id), [...strategies.map((one) => one.name), _config_suite_js__WEBPACK_IMPORTED_MODULE_0__/* .LOGS */ .Yy]];
        if (!ids.includes(id))
            return unknown('invariant', id, ids);
        if (strategy !== undefined && !names.includes(strategy))
            return unknown('strategy', strategy, names);
        if (!isCurrent(waiver))
            return say('warning', `expired on ${until}. Fix the loss, or set a new date.`);
        if (losses.some((loss) => covers(waiver, loss)))
            return [];
        if (losses.some((loss) => loss.id === id && !loss.stated)) {
            return say('warning', 'does not apply: it names a strategy, and the rule is missing or changed in the files.');
        }
        return say('note', 'is not needed now. Remove it, or it will hide the next loss.');
    });
}


/***/ }),

/***/ 7960:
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
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./.build/js/context/message.js
var context_message = __webpack_require__(3043);
// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
;// CONCATENATED MODULE: ./.build/js/strategies/session/mechanics.js


const byCharacters = (message) => Math.ceil((0,context_message/* charactersIn */.aT)(message) / context_message/* CHARACTERS_PER_TOKEN */.vS);
/** Generated work is ASCII, and there can be millions of tokens of it. */
const bytesOf = (span) => span.source.origin === 'generated' ? (0,text_source/* lengthOf */.Y5)(span) : Buffer.byteLength((0,text_source/* textOf */.b6)(span));
const byBytes = (message) => Math.ceil(((0,context_message/* sum */.cz)(message.spans, bytesOf) + (0,context_message/* callLength */.Bu)(message)) / 4);
/** The index from which the newest messages fit in `budget`. */
function tailStart(messages, budget, sizeOf) {
    let left = budget;
    return (messages.findLastIndex((message) => {
        left -= sizeOf(message);
        return left < 0;
    }) + 1);
}
/** The first index at or after `from` that does not part a tool result from its call. */
function pastToolResults(messages, from) {
    let index = Math.max(0, from);
    while (messages[index]?.role === 'tool')
        index++;
    return index;
}
/** The index of the `nth` newest message with this role, or 0 if there are fewer. */
function nthNewest(messages, role, nth) {
    let seen = 0;
    return Math.max(0, messages.findLastIndex((message) => message.role === role && ++seen === nth));
}
/** The text of some spans up to a length, from one end. */
function take(spans, length, end, unit = 'characters') {
    const taken = [];
    let left = Math.floor(length);
    for (const span of end === 'first' ? spans : spans.toReversed()) {
        if (left <= 0)
            break;
        const size = unit === 'bytes' ? bytesOf(span) : (0,text_source/* lengthOf */.Y5)(span);
        const characters = size <= left ? (0,text_source/* lengthOf */.Y5)(span) : size === (0,text_source/* lengthOf */.Y5)(span) ? left : charactersWithin(span, left, end);
        taken.push(end === 'first' ? { ...span, end: span.start + characters } : { ...span, start: span.end - characters });
        left -= size;
    }
    return end === 'first' ? taken : taken.reverse();
}
function charactersWithin(span, bytes, end) {
    const all = Buffer.from((0,text_source/* textOf */.b6)(span));
    return (end === 'first' ? all.subarray(0, bytes) : all.subarray(-bytes)).toString().replace(/^\ufffd+|\ufffd+$/g, '')
        .length;
}
/** The message with its middle cut out, or the same message if it is short enough. */
function keepEnds(message, head, tail, unit = 'characters') {
    if ((0,context_message/* sum */.cz)(message.spans, unit === 'bytes' ? bytesOf : text_source/* lengthOf */.Y5) <= head + tail)
        return message;
    return {
        ...message,
        spans: [...take(message.spans, head, 'first', unit), ...take(message.spans, tail, 'last', unit)],
    };
}
const toolOutputCutTo = (characters) => (message) => message.role === 'tool' ? keepEnds(message, characters, 0) : message;
const CLEARED_RESULT = { role: 'tool', spans: [(0,context_message/* generated */.gO)('[Old tool result content cleared]')] };
const cleared = () => CLEARED_RESULT;
const isLiveToolResult = (message) => message.role === 'tool' && message !== CLEARED_RESULT;

;// CONCATENATED MODULE: ./.build/js/strategies/session/options.js

const WHOLE = 'Use a whole number, without separators or a unit.';
const SHARE = 'Use a share from 0 to 1, such as 0.8.';
/** Generated work grows with the window, so this bounds a run's time. */
const MAX_WINDOW_TOKENS = 10_000_000;
const amount = dist/* pipe */.FsL(dist/* number */.aig(WHOLE), dist/* integer */.ndf(WHOLE), dist/* minValue */.Wwf(0, 'It cannot be negative.'));
const fraction = dist/* pipe */.FsL(dist/* number */.aig(SHARE), dist/* minValue */.Wwf(0, SHARE), dist/* maxValue */.cGV(1, SHARE));
const windowTokens = dist/* pipe */.FsL(amount, dist/* minValue */.Wwf(1, 'The window cannot be empty.'), dist/* maxValue */.cGV(MAX_WINDOW_TOKENS, `Use at most ${MAX_WINDOW_TOKENS}.`));
const hops = dist/* pipe */.FsL(amount, dist/* maxValue */.cGV(100, 'Use at most 100.'));
const names = dist/* array */.YOg(dist/* string */.YjP());
/** Where the agent is started, relative to invariants.yaml. */
const cwd = dist/* optional */.lqM(dist/* string */.YjP(), '.');

// EXTERNAL MODULE: ./.build/js/text/coverage.js
var coverage = __webpack_require__(1354);
;// CONCATENATED MODULE: ./.build/js/strategies/session/session.js





/** Walking the history at every call is slow, so it starts when this share of the minimum could be freed. */
const MIN_FILL = 0.75;
const SUMMARY_TOKENS = 1500;
/** Stands for what a summarizer wrote. An offline model cannot know that, so it holds nothing. */
const summaryMessage = (role, tokens = SUMMARY_TOKENS) => ({
    role,
    spans: [(0,context_message/* generated */.gO)('[summary]'.padEnd(tokens * 4))],
});
/** An agent's context as a conversation goes on. */
class Session {
    pinned;
    compactor;
    fix;
    history = [];
    /** Of the pinned messages and the stored history. */
    tokens;
    /** Of everything that was ever in the conversation. */
    total;
    /** Set once a request was refused. No later call is made. */
    stopped;
    compactions = [];
    /** The first call, and each later one at which some given text went another way. */
    turningPoints = [];
    #summarized = [];
    #notes;
    #sizes = new Map();
    #onDemand;
    #request;
    #hasTurned = false;
    /** Of the tool output in the history that has not been cleared. */
    #toolTokens = 0;
    constructor(pinned, loader, compactor, fix) {
        this.pinned = pinned;
        this.compactor = compactor;
        this.fix = fix;
        this.tokens = this.total = this.measure(pinned);
        this.#onDemand = loader.onDemand;
        this.#notes = [...loader.notes];
        // No compaction can shrink what is pinned.
        this.#stopIfOver(this.tokens);
    }
    sizeOf(message) {
        let size = this.#sizes.get(message);
        if (size === undefined) {
            size = this.compactor.measure(message);
            this.#sizes.set(message, size);
        }
        return size;
    }
    measure(messages) {
        return (0,context_message/* sum */.cz)(messages, (message) => this.sizeOf(message));
    }
    append(incoming) {
        const cap = incoming.role === 'tool' ? this.compactor.toolOutput : undefined;
        const message = cap?.cut(incoming) ?? incoming;
        if (cap && message !== incoming)
            this.note([incoming], [message], cap.reason);
        const size = this.sizeOf(message);
        this.history.push(message);
        this.tokens += size;
        this.total += size;
        if (message.role === 'tool')
            this.#toolTokens += size;
    }
    call() {
        this.compactor.beforeCall(this);
        this.#request = this.compactor.request?.(this);
        this.#stopIfOver(this.#request ? this.measure([...this.pinned, ...this.#request]) : this.tokens);
        if (this.#hasTurned || this.stopped)
            this.turningPoints.push(this.view());
        this.#hasTurned = false;
    }
    #stopIfOver(tokens) {
        const limit = this.compactor.stopAbove ?? this.compactor.window;
        if (tokens <= limit)
            return;
        this.stopped = `The run stops: a request of ${(0,phrases/* number */.ai)(tokens)} tokens is over the limit of ${(0,phrases/* number */.ai)(limit)}, so the model is not called.`;
    }
    /** Replaces the history. What is not in `next` has been seen only by the summarizer. */
    summarize({ next, shown, ...change }) {
        const given = this.history.filter(context_message/* hasGivenText */.fA);
        const seen = shown ? given.map(shown.cut) : given;
        this.#summarized.push(...(0,context_message/* givenText */.xe)(seen));
        const label = this.record(this.history, next, change);
        if (shown)
            this.note(given, [...seen, ...next], `${label} ${shown.reason}`);
        this.history = next;
        this.tokens = this.measure(this.pinned) + this.measure(next);
        this.#toolTokens = this.measure(next.filter(isLiveToolResult));
    }
    /** Clears tool output before `until`, except the newest `protect` tokens of it, if that frees over `minimum` tokens. */
    clearOldToolOutput({ until, protect, minimum }, change) {
        if (this.#toolTokens <= protect + minimum * MIN_FILL)
            return;
        const old = [];
        let [seen, freed] = [0, 0];
        for (let index = until - 1; index >= 0; index--) {
            const message = this.history[index];
            if (message.role !== 'tool')
                continue;
            if (!isLiveToolResult(message))
                break;
            seen += this.sizeOf(message);
            if (seen <= protect)
                continue;
            old.push([index, message]);
            freed += this.sizeOf(message);
        }
        if (freed <= minimum)
            return;
        const before = old.map(([, message]) => message);
        const after = before.map(cleared);
        const [messages, tokens] = [this.history.length, this.tokens];
        for (const [nth, [index]] of old.entries())
            this.history[index] = after[nth];
        this.tokens -= freed - this.measure(after);
        this.#toolTokens -= freed;
        this.note(before, [], `${this.#count(change, [messages, messages], [tokens, this.tokens])} ${change.effect}`);
    }
    /** Counts a change from one list of messages to another as a compaction, and returns its name. */
    record(before, after, change) {
        const fixed = this.measure(this.pinned);
        const label = this.#count(change, [before.length, after.length], [fixed + this.measure(before), fixed + this.measure(after)]);
        this.note(before, after, `${label} ${change.effect}`);
        return label;
    }
    #count({ trigger }, messages, [tokensBefore, tokensAfter]) {
        const ordinal = this.compactions.push({
            number: this.compactions.length + 1,
            trigger,
            size: Math.min(99, Math.floor((100 * this.compactor.window) / this.total)),
            messagesBefore: this.pinned.length + messages[0],
            messagesAfter: this.pinned.length + messages[1],
            tokensBefore,
            tokensAfter,
        });
        return `Compaction ${ordinal} (${trigger})`;
    }
    /** Gives the reason for all given text that is in `before` and not wholly in `after`. */
    note(before, after, reason) {
        const given = (0,context_message/* givenText */.xe)(before);
        if (given.length === 0)
            return;
        const kept = new coverage/* Coverage */.x((0,context_message/* givenText */.xe)(after));
        for (const span of given.flatMap((one) => kept.gapsIn(one))) {
            this.#notes.push({ span, explain: () => ({ reason, fix: this.fix }) });
            this.#hasTurned = true;
        }
    }
    /** Says that text which was there on demand is now left to the summary. */
    demote(span, explanation) {
        if (span.start === span.end)
            return;
        const gone = new coverage/* Coverage */.x([span]);
        this.#onDemand = this.#onDemand.flatMap((one) => gone.gapsIn(one));
        this.#summarized.push(span);
        this.#notes.push({ span, explain: () => explanation });
        this.#hasTurned = true;
    }
    view() {
        const { stopped, fix } = this;
        if (stopped) {
            const explanation = {
                reason: stopped,
                fix: this.compactor.stopFix ?? 'Shorten the instructions, or let compaction fire before the limit.',
            };
            return { messages: [], onDemand: [], summarized: [], explain: () => explanation };
        }
        const notes = [...this.#notes];
        const unexplained = { reason: 'The agent does not send this text.', fix };
        return {
            messages: [...this.pinned, ...(this.#request ?? this.history)],
            onDemand: this.#onDemand,
            summarized: [...this.#summarized],
            explain: (asked) => notes.findLast(({ span }) => (0,text_source/* overlaps */.$f)(span, asked))?.explain(asked) ?? unexplained,
        };
    }
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/buffaly.js






const DEFAULT_BUDGET = 100_000;
const DURABLE_FILES = ['Plan.md', 'Scratch.md'];
// Buffaly's documentation names these and gives no values.
const ASSUMED = { triggerShare: 0.9, freeShare: 0.3, minFreeShare: 0.1, maxFreeShare: 0.8, boundaryRows: 1 };
const options = (0,validate/* mapping */.pq)({
    cwd: cwd,
    MaxConversationTokens: dist/* optional */.lqM(dist/* union */.KCZ([windowTokens, dist/* pipe */.FsL(dist/* number */.aig(), dist/* maxValue */.cGV(0))], 'Use a whole number.'), 0),
    TriggerTokens: dist/* optional */.lqM(amount),
    TargetFreeTokens: dist/* optional */.lqM(amount),
    TargetConversationTokens: dist/* optional */.lqM(amount),
    CompactionEngine: dist/* optional */.lqM((0,validate/* oneOf */.yL)(['LocalAutomatic', 'LocalManual', 'ResponsesApi', 'CodexApi']), 'LocalAutomatic'),
    BoundaryRows: dist/* optional */.lqM(amount, ASSUMED.boundaryRows),
});
const buffaly = {
    name: 'Buffaly',
    description: "Buffaly's timeline compaction",
    version: 'as documented on 2026-12-25',
    options,
    home: 'the system prompt',
    start(loader, given) {
        const { context } = loader.scenario;
        const named = context.filter(({ file }) => DURABLE_FILES.some((name) => `/${file}`.toLowerCase().endsWith(`/${name.toLowerCase()}`)));
        for (const source of [...named, ...DURABLE_FILES.flatMap((name) => loader.file(loader.cwd, name) ?? [])]) {
            loader.defer(source, {
                reason: `${source.file} outlasts compaction, but is in Buffaly's context only after the agent reads it.`,
                fix: 'Move the rule to the system prompt, or set `require: on-demand`.',
            });
        }
        for (const source of context.filter((one) => !loader.has(one)))
            loader.pin(source, `${source.file} is part of the system prompt.`);
        const budget = given.MaxConversationTokens > 0 ? given.MaxConversationTokens : DEFAULT_BUDGET;
        const share = (part) => Math.floor(budget * part);
        const trigger = Math.min(budget, given.TriggerTokens || share(ASSUMED.triggerShare));
        const free = Math.min(share(ASSUMED.maxFreeShare), Math.max(share(ASSUMED.minFreeShare), given.TargetFreeTokens ?? share(ASSUMED.freeShare)));
        const target = Math.min(budget, given.TargetConversationTokens ?? Math.max(0, trigger - free));
        const isLocal = given.CompactionEngine.startsWith('Local');
        const message = `${given.CompactionEngine}: budget ${(0,phrases/* number */.ai)(budget)}, trigger ${(0,phrases/* number */.ai)(trigger)}, target ${(0,phrases/* number */.ai)(target)} tokens`;
        loader.diagnostics.push({ level: 'note', message });
        return {
            window: budget,
            measure: byCharacters,
            beforeCall(session) {
                if (session.tokens < trigger)
                    return;
                const { history } = session;
                const boundary = history.slice(0, isLocal ? pastToolResults(history, given.BoundaryRows) : 0);
                const summary = summaryMessage('assistant', Math.min(1500, share(0.02)));
                const room = target - session.measure([...session.pinned, ...boundary, summary]);
                const recent = history.slice(pastToolResults(history, Math.max(boundary.length, tailStart(history, room, byCharacters))));
                session.summarize({
                    trigger: `${(0,phrases/* number */.ai)(trigger)} tokens reached`,
                    effect: isLocal
                        ? 'keeps the boundary and recent rows and leaves the middle to the summary.'
                        : `hands the whole timeline to the provider's summarizer (${given.CompactionEngine}).`,
                    next: isLocal ? [...boundary, summary, ...recent] : [summary],
                });
            },
        };
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/js/text/markdown.js
var markdown = __webpack_require__(4989);
// EXTERNAL MODULE: ./.build/js/context/instruction-files.js
var instruction_files = __webpack_require__(4346);
// EXTERNAL MODULE: ./.build/js/repository/globs.js
var globs = __webpack_require__(6282);
// EXTERNAL MODULE: ./.build/js/repository/tree.js
var tree = __webpack_require__(2841);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(6765);
;// CONCATENATED MODULE: ./.build/js/strategies/session/settings.js







/** An agent's committed configuration files. Remembers which values were used. */
class Settings {
    open;
    used = [];
    constructor(open) {
        this.open = open;
    }
    /** The value of a dotted key in the last of `paths` that sets it. */
    get(paths, key, schema) {
        for (const path of paths.toReversed()) {
            const source = this.open(path);
            const value = source &&
                key.split('.').reduce((parent, step) => ((0,validate/* isMapping */.pi)(parent) ? parent[step] : undefined), parseSettings(source));
            if (!source || value === undefined)
                continue;
            const result = dist/* safeParse */.xLC(schema, value);
            const line = (0,text_source/* lineAt */.mh)(source, Math.max(0, source.text.indexOf(key.split('.').at(-1))));
            if (!result.success)
                throw new user_error/* UserError */.yo(`${(0,phrases/* quote */.hD)(key)}: ${result.issues[0].message}`, { file: source.file, line });
            this.used.push({ file: source.file, line, key, value: (0,phrases/* shorten */.ml)(JSON.stringify(value), 200) });
            return result.output;
        }
        return undefined;
    }
}
function parseSettings(source) {
    const { file, text } = source;
    try {
        return file.endsWith('.toml')
            ? (0,smol_toml_dist/* parse */.qg)(text)
            : JSON.parse((0,strip_json_comments/* default */.A)(text, { trailingCommas: true }).trimEnd() || '{}');
    }
    catch (error) {
        const { message } = error;
        const position = /at position (\d+)/.exec(message)?.[1];
        const line = error instanceof smol_toml_dist/* TomlError */.zx ? error.line : position ? (0,text_source/* lineAt */.mh)(source, Number(position)) : undefined;
        throw new user_error/* UserError */.yo(`The agent's settings cannot be read: ${(0,phrases/* shorten */.ml)(message.split('\n')[0] ?? '', 200)}`, {
            file,
            line,
        });
    }
}

;// CONCATENATED MODULE: ./.build/js/strategies/session/loader.js








/** Collects what an agent reads when it starts, what it leaves, and why. */
class Loader {
    scenario;
    cwd;
    /** Sent with every request. */
    pinned = [];
    /** Given once, at the start of the conversation. */
    invoked = [];
    onDemand = [];
    notes = [];
    diagnostics = [];
    routes = new Map();
    limits = new Map();
    /** The folders from the root down to `cwd`. */
    chain;
    settings;
    constructor(scenario, cwd, useSettings) {
        this.scenario = scenario;
        this.cwd = cwd;
        this.chain = (0,instruction_files/* foldersDownTo */.PA)(cwd);
        this.settings = new Settings((path) => (useSettings ? this.file(path) : undefined));
    }
    file(...segments) {
        const path = external_node_path_.posix.join(...segments);
        const entry = this.scenario.tree.read(path);
        if (entry.kind === 'file')
            return (0,tree/* sourceOf */.vz)(entry);
        if (entry.kind !== 'missing')
            this.warn(`The file ${tree/* UNREADABLE */.mP[entry.kind]}.`, { file: path });
        return undefined;
    }
    /** The paths under a folder that match a glob, also where the folder, or one in it, is a link. */
    paths(folder, pattern) {
        const { tree } = this.scenario;
        const real = tree.folder(folder);
        if (real === undefined)
            return [];
        const linked = real === '.' || !pattern.includes('/') ? [] : foldersLinkedFrom(this.scenario, real);
        return [
            ...(0,globs/* filesMatching */.NP)(tree, real, pattern),
            ...linked.flatMap((target) => (0,globs/* filesMatching */.NP)(tree, target, pattern.replace(/^\*\//, ''))),
        ];
    }
    /** The files with one of these names in the folders below `cwd`. */
    below(names) {
        const paths = names.flatMap((name) => (0,globs/* filesMatching */.NP)(this.scenario.tree, this.cwd, `*/**/${name}`));
        return paths.flatMap((path) => this.#ifText(path)).filter((source) => !this.has(source));
    }
    has(source) {
        return this.routes.has(source);
    }
    pin(source, route, spans = [(0,text_source/* whole */.WQ)(source)]) {
        if (!this.has(source))
            this.routes.set(source, route);
        this.pinned.push(...spans);
    }
    defer(source, explanation, spans = [(0,text_source/* whole */.WQ)(source)]) {
        if (this.has(source))
            return;
        this.routes.set(source, explanation.reason);
        this.onDemand.push(...spans);
        for (const span of spans)
            this.leave(span, explanation);
    }
    leave(span, why) {
        this.notes.push({ span, explain: typeof why === 'function' ? why : () => why });
    }
    warn(message, at) {
        const isKnown = this.diagnostics.some((one) => one.message === message && one.at?.file === at?.file);
        if (!isKnown)
            this.diagnostics.push({ level: 'warning', message, at });
    }
    /** Instruction files that the user may expect the agent to read, and that nothing here has dealt with. */
    strays() {
        const { tree, context } = this.scenario;
        const noted = new Set(this.notes.map(({ span }) => span.source));
        const all = [...context, ...(0,instruction_files/* usualPaths */.Zj)(tree, this.cwd).flatMap((path) => this.#ifText(path))];
        return [...new Set(all)].filter((source) => !this.has(source) && !noted.has(source));
    }
    /** A file that the agent does not load at the start must not stop the run by being unreadable. */
    #ifText(path) {
        try {
            const entry = this.scenario.tree.read(path);
            return entry.kind === 'file' ? [(0,tree/* sourceOf */.vz)(entry)] : [];
        }
        catch (error) {
            if (!(error instanceof user_error/* UserError */.yo))
                throw error;
            for (const { message, at } of error.problems)
                this.warn(message, at);
            return [];
        }
    }
}
/** Git lists a link to a folder as one entry, and nothing under it. */
function foldersLinkedFrom({ tree }, folder) {
    const entries = tree.list().filter((path) => external_node_path_.posix.dirname(path) === folder);
    return entries.flatMap((path) => tree.folder(path) ?? []);
}
function headroom(amount, limit, unit, owner) {
    return { amount, limit, unit: `${unit}s`, message: `${(0,phrases/* count */.U9)(amount, unit)} from ${owner}'s limit` };
}

;// CONCATENATED MODULE: ./.build/js/strategies/session/on-demand.js

/** Finds the skills in these folders of each of `parents`. A skill's text arrives only when it is called. */
function deferSkills(loader, folders, agent, home, parents = loader.chain) {
    const skills = new Map();
    for (const path of parents.flatMap((parent) => folders.flatMap((folder) => loader.paths(external_node_path_.posix.join(parent, folder), '*/SKILL.md')))) {
        const source = loader.file(path);
        if (!source)
            continue;
        skills.set(external_node_path_.posix.basename(external_node_path_.posix.dirname(path)), source);
        loader.defer(source, {
            reason: `${path} is a skill, which ${agent} reads only when it is called.`,
            fix: `Move the rule to ${home}, or set \`require: on-demand\` if it matters only within the skill.`,
        });
    }
    return skills;
}
/** Instruction files below `cwd` arrive when the agent works on a file near them. */
function deferNested(loader, files, agent, home) {
    for (const source of files)
        loader.defer(source, whileNested(source, agent, home));
}
const whileNested = ({ file }, agent, home) => ({
    reason: `${agent} reads ${file} only when it opens a file in that folder, and a compaction removes it again.`,
    fix: `Move the rule to ${home}, or set \`require: on-demand\` if it matters only in that folder.`,
});

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
;// CONCATENATED MODULE: ./.build/js/strategies/agents/claude-code-markdown.js




// Claude Code reads plain CommonMark, where HTML and indented code are blocks of their own.
const parser = new markdown_it/* default */.A('commonmark');
// An unclosed comment matches too, so that many of them cost one pass.
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const IMPORT = /(?<!\S)@((?=[\w./~-])(?:\\ |[^\s\\])+)/g;
/** The endings that the real program was seen to import. It skips `.mdx` and `.mdc`. */
const TEXT_EXTENSIONS = new Set(`md txt text rst adoc asciidoc org tex latex json yaml yml toml xml csv env ini cfg conf config properties lock log diff
  patch html htm css scss sass less js ts tsx jsx mjs cjs mts cts vue svelte astro ejs hbs pug jade py pyi pyw rb erb rake
  go rs java kt kts scala c cpp cc cxx h hpp hxx cs swift php pl pm lua r dart ex exs erl hrl clj cljs cljc edn hs lhs elm
  ml mli f f90 f95 for sh bash zsh fish ps1 bat cmd sql graphql gql proto cmake make makefile gradle sbt`.split(/\s+/));
const hasTextExtension = (path) => TEXT_EXTENSIONS.has(external_node_path_.posix.extname(path).slice(1).toLowerCase());
const isImportable = (path) => external_node_path_.posix.extname(path) === '' || hasTextExtension(path);
function leavesOf(source) {
    const tokens = [];
    const body = source.text.replace(markdown/* FRONT_MATTER */.U, (matter) => matter.replace(/[^\n]/g, ''));
    parser.block.parse(body, parser, {}, tokens);
    const offsetOf = (line) => (0,text_source/* lineStarts */._$)(source)[line] ?? source.text.length;
    const open = [];
    return tokens.flatMap((token) => {
        if (token.nesting > 0)
            open.push(token.tag);
        if (token.nesting < 0)
            open.pop();
        if (token.nesting !== 0 || !token.map)
            return [];
        const span = { source, start: offsetOf(token.map[0]), end: offsetOf(token.map[1]) };
        return [{ token, span, isInItem: open.at(-2) === 'li' && open.at(-1) === 'p' }];
    });
}
const startsWithComment = ({ type, content }) => type === 'html_block' && content.trimStart().startsWith('<!--') && content.includes('-->');
/** The comments that are stripped: those of a top-level block that starts with one. */
function commentsIn(source) {
    if (!source.text.includes('<!--'))
        return [];
    return leavesOf(source)
        .filter(({ token }) => token.level === 0 && startsWithComment(token))
        .flatMap(({ span }) => Array.from((0,text_source/* textOf */.b6)(span).matchAll(COMMENT), ({ 0: comment, index }) => ({
        source,
        start: span.start + index,
        end: span.start + index + comment.length,
    })))
        .filter((comment) => (0,text_source/* textOf */.b6)(comment).endsWith('-->'));
}
function importsIn(source) {
    return leavesOf(source)
        .filter(({ token }) => token.content.includes('@'))
        .flatMap((leaf) => Array.from(searchedText(leaf).matchAll(IMPORT), ({ 0: mention, 1: written = '' }) => ({
        path: pathOf(written),
        index: leaf.span.start + Math.max(0, (0,text_source/* textOf */.b6)(leaf.span).indexOf(mention)),
    })));
}
/** A list item is also searched as written, so there an import counts even within a code span. */
function searchedText({ token, isInItem }) {
    if (startsWithComment(token))
        return token.content.replace(COMMENT, '');
    if (token.type !== 'inline')
        return '';
    const parts = [];
    parser.inline.parse(token.content, parser, {}, parts);
    const plain = parts
        .map(({ type, content, markup }) => (type === 'text' || markup === '\\' ? content : '\n'))
        .join('');
    return isInItem ? `${plain}\n${token.content}` : plain;
}
/** Punctuation that ends a sentence is forgiven, but only after a known extension. */
function pathOf(written) {
    const path = written.replace(/#.*/, '').replaceAll('\\ ', ' ');
    const trimmed = path.replace(/(?<=\w)[.,;:!?)\]}/]+$/, '');
    return hasTextExtension(trimmed) ? trimmed : path;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./.build/js/strategies/agents/claude-code-scope.js


const UNQUOTED_VALUE = /^([\w-]+: +)(?!["'])(.*(?:[{}[\]*&#!|>%@`]|: ).*)$/gm;
const parse = (yaml) => (0,yaml_dist/* parseDocument */.Tp)(yaml.replace(/^\t+/gm, '  '), { uniqueKeys: false });
/** Nothing if the text is not valid YAML. An unquoted `*` starts an alias, which throws only when it is resolved. */
function parsedOrNothing(yaml) {
    const document = parse(yaml);
    try {
        return document.errors.length === 0 ? (document.toJS() ?? {}) : undefined;
    }
    catch {
        return undefined;
    }
}
function scopeOf(loader, source) {
    const globs = [pathsOf(loader, source)]
        .flat()
        .flatMap((one) => (typeof one === 'string' ? one.split(',') : []))
        .map((glob) => glob.trim().replace(/\/\*\*$/, ''))
        .filter(Boolean);
    if (globs.every((glob) => glob === '**'))
        return 'always';
    // A list that was taken for text keeps its brackets, which then match nothing.
    return globs.every((glob) => /^\[(?![^\]]*\].)|^[^[]*\]$/.test(glob)) ? 'never' : 'on-match';
}
function pathsOf(loader, source) {
    const matter = markdown/* FRONT_MATTER */.U.exec(source.text)?.[1];
    if (matter === undefined) {
        if (source.text.startsWith('---\n'))
            loader.warn('The front matter has no closing `---`, so it is read as text.', { file: source.file, line: 1 });
        return undefined;
    }
    // The agent tries again with top-level values in quotes, which forgives `paths: **/*.go` but no such list item.
    const requote = (line, key, value) => Array.isArray(parsedOrNothing(value)) ? line : key + JSON.stringify(value);
    const parsed = parsedOrNothing(matter) ?? parsedOrNothing(matter.replace(UNQUOTED_VALUE, requote));
    if (parsed)
        return parsed.paths;
    const line = 1 + (parse(matter).errors[0]?.linePos?.[0].line ?? 0);
    loader.warn('The front matter is not valid YAML, so Claude Code ignores it and always reads the file.', {
        file: source.file,
        line,
    });
    return undefined;
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/imports.js




const MENTION = /@((?:\\ |[^\s`#])+)/g;
/** `@scope/package` and `@decorator.name` are prose. */
const INSTRUCTION_FILE = /\.(?:md[cx]?|txt)$/i;
/** Takes in a file and, depth first, all that its `@path` mentions import. */
function loadWithImports(loader, importer, source, way) {
    if (loader.has(source))
        return;
    const { route, path: ownPath = source.file, parents = [] } = way;
    const spans = importer.visible(source);
    importer.accept(source, route, spans);
    if (spans.length === 0 || !source.text.includes('@'))
        return;
    const folder = external_node_path_.posix.dirname(importer.startsAtLink ? ownPath : source.file);
    const imports = importer.importsIn(source).map((one) => ({ ...one, target: imports_open(loader, folder, one.path) }));
    const explained = explainLookalikes(loader, importer.agent, source, folder, new Set(imports.map((one) => one.target)));
    const chain = [...parents, source];
    for (const { path, index, target } of imports) {
        const at = { file: source.file, line: (0,text_source/* lineAt */.mh)(source, index) };
        if (!target) {
            const isMissed = INSTRUCTION_FILE.test(withoutPunctuation(path)) && !explained.has(index);
            if (isMissed)
                loader.warn(`The import ${(0,phrases/* quote */.hD)(`@${path}`)} names no file of the repository.`, at);
            continue;
        }
        const step = `${at.file}:${at.line} imports ${target.file}`;
        const refusal = parents.length < importer.maxHops ? importer.refusal?.(path, target) : tooDeep(importer, chain, target);
        if (chain.includes(target)) {
            loader.warn(`Import cycle: ${[...chain, target].map(({ file }) => file).join(' → ')}. Each file is read once.`, at);
        }
        else if (refusal) {
            leave(loader, target, { ...refusal, reason: `${step}, but ${refusal.reason}` });
        }
        else {
            loadWithImports(loader, importer, target, {
                route: `${route} ${step}.`,
                path: external_node_path_.posix.join(folder, path),
                parents: chain,
            });
        }
    }
}
const tooDeep = ({ agent, maxHops }, [first], target) => ({
    reason: `${agent} follows at most ${maxHops} imports in a row.`,
    fix: `Import ${target.file} from ${first?.file}.`,
});
/** Notes the instruction files that only seem to be imported, and returns where they are mentioned. */
function explainLookalikes(loader, agent, source, folder, imported) {
    const explained = new Set();
    for (const { 0: mention, 1: written = '', index } of source.text.matchAll(MENTION)) {
        const path = withoutPunctuation(written.replaceAll('\\ ', ' '));
        const meant = INSTRUCTION_FILE.test(path) ? imports_open(loader, folder, path) : undefined;
        if (!meant || imported.has(meant))
            continue;
        explained.add(index);
        leave(loader, meant, {
            reason: `${(0,phrases/* quote */.hD)(mention)} at ${source.file}:${(0,text_source/* lineAt */.mh)(source, index)} is not an import for ${agent}: it is in code or HTML, or joined to the characters around it.`,
            fix: `Write ${(0,phrases/* quote */.hD)(`@./${external_node_path_.posix.normalize(path)}`)} on a line of its own.`,
        });
    }
    return explained;
}
/** For an agent that has no imports: notes the files that its instructions mention with an `@`. */
function explainMentions(loader, agent) {
    for (const source of (0,context_message/* sourcesOf */.u0)(loader.pinned)) {
        for (const { 0: mention, 1: written = '', index } of source.text.matchAll(MENTION)) {
            const path = withoutPunctuation(written);
            const meant = INSTRUCTION_FILE.test(path) ? imports_open(loader, external_node_path_.posix.dirname(source.file), path) : undefined;
            if (!meant)
                continue;
            leave(loader, meant, {
                reason: `${source.file}:${(0,text_source/* lineAt */.mh)(source, index)} has ${(0,phrases/* quote */.hD)(mention)}, but ${agent} follows no imports.`,
                fix: `Put the rule in ${source.file} itself.`,
            });
        }
    }
}
const withoutPunctuation = (path) => path.replace(/(?<=[a-z])[^a-z\d]+$/i, '');
function leave(loader, source, why) {
    if (!loader.has(source))
        loader.leave((0,text_source/* whole */.WQ)(source), why);
}
function imports_open(loader, folder, path) {
    if (/^[~/]/.test(path) || /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz)$/i.test(path))
        return undefined;
    return loader.file(folder, path);
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/claude-code-files.js











const AGENT = 'Claude Code';
const FILE_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const FALLBACK_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];
const RULES = '.claude/rules';
/** CLAUDE.md and unscoped rules from the root down, or AGENTS.md in their place. Nested and scoped files wait. */
function loadClaudeFiles(loader, limits) {
    const importer = {
        agent: AGENT,
        maxHops: limits.maxImportHops,
        startsAtLink: false,
        importsIn: importsIn,
        refusal: (path, target) => ifNotText(path) ?? ifNotText(target.file) ?? ifExternal(loader, target, limits),
        visible: (source) => visibleIn(loader, source, limits),
        accept: loader.pin.bind(loader),
    };
    const loadNamed = (names) => {
        for (const source of loader.chain.flatMap((folder) => names.flatMap((name) => loader.file(folder, name) ?? [])))
            loadWithImports(loader, importer, source, { route: routeOf(source) });
    };
    loadNamed(FILE_NAMES);
    const fallsBack = loader.pinned.every((span) => (0,text_source/* textOf */.b6)(span).trim() === '');
    if (fallsBack)
        loadNamed(FALLBACK_NAMES);
    loadRules(loader, importer, limits);
    const nested = loader.below([...FILE_NAMES, `${RULES}/**/*.md`]);
    const hasOwn = ({ file }) => FILE_NAMES.some((name) => loader.file(external_node_path_.posix.dirname(file), name));
    for (const source of [...nested, ...(fallsBack ? loader.below(FALLBACK_NAMES).filter((one) => !hasOwn(one)) : [])]) {
        const why = whileNested(source, AGENT, 'CLAUDE.md');
        const accept = (file, _, spans) => loader.defer(file, why, spans);
        loadWithImports(loader, { ...importer, accept }, source, { route: why.reason });
    }
}
const routeOf = ({ file }) => `${AGENT} reads ${file} at the start and after each compaction.`;
/** Each file goes by its own `paths:`, so what a scoped rule imports is read at the start. */
function loadRules(loader, importer, limits) {
    const accept = (source, route, spans) => {
        const scope = scopeOf(loader, source);
        if (scope === 'always')
            return loader.pin(source, route, spans);
        if (scope === 'on-match')
            return loader.defer(source, whileScoped(source), spans);
        const reason = `The list under \`paths:\` in the front matter is not valid YAML, so ${AGENT} matches no file with it.`;
        loader.warn(reason, { file: source.file, line: 1 });
        loader.leave((0,text_source/* whole */.WQ)(source), { reason, fix: 'Put each pattern in quotes, or remove `paths:`.' });
    };
    for (const path of loader.chain.flatMap((folder) => loader.paths(external_node_path_.posix.join(folder, RULES), '**/*.md'))) {
        const source = loader.file(path);
        if (!source)
            continue;
        const isInPlace = loader.chain.some((folder) => (0,globs/* isUnder */.Jo)(external_node_path_.posix.join(folder, RULES), source.file));
        const refusal = isInPlace ? undefined : (ifNotText(source.file) ?? ifExternal(loader, source, limits));
        if (refusal)
            loader.leave((0,text_source/* whole */.WQ)(source), { ...refusal, reason: `A link leads to ${source.file}, but ${refusal.reason}` });
        else
            loadWithImports(loader, { ...importer, accept }, source, { route: routeOf(source) });
    }
}
const whileScoped = ({ file }) => ({
    reason: `${file} has \`paths:\` in its front matter, so ${AGENT} reads it only when it opens a matching file.`,
    fix: 'Remove `paths:`, or set `require: on-demand` if the rule matters only for those files.',
});
function ifNotText(path) {
    if (isImportable(path))
        return undefined;
    return { reason: `${AGENT} skips ${(0,phrases/* quote */.hD)(external_node_path_.posix.extname(path))} files.`, fix: 'Put the rule in a `.md` file.' };
}
function ifExternal({ cwd }, { file }, limits) {
    if (limits.externalImportsApproved || (0,globs/* isUnder */.Jo)(cwd, file))
        return undefined;
    return {
        reason: `${AGENT} starts in ${cwd}, and follows nothing out of that folder until each user approves it.`,
        fix: 'Put the rule in CLAUDE.md itself, or set `externalImportsApproved: true` under `with`.',
    };
}
function visibleIn(loader, source, { maxFileBytes, claudeMdExcludes }) {
    const exclusion = claudeMdExcludes.find((pattern) => pattern && picomatch.isMatch(`/repository/${source.file}`, pattern, { dot: true }));
    if (exclusion || source.bytes.length > maxFileBytes) {
        loader.leave((0,text_source/* whole */.WQ)(source), exclusion
            ? {
                reason: `${(0,phrases/* quote */.hD)(exclusion)} under \`claudeMdExcludes\` leaves out ${source.file}.`,
                fix: 'Remove that pattern, or move the rule.',
            }
            : {
                reason: `${AGENT} skips ${source.file}, which is over ${(0,phrases/* number */.ai)(maxFileBytes)} bytes.`,
                fix: 'Split the file.',
            });
        return [];
    }
    const comments = commentsIn(source);
    for (const comment of comments)
        loader.leave(comment, {
            reason: `The rule is in an HTML comment, which ${AGENT} strips.`,
            fix: 'Take it out of the comment.',
        });
    const matter = { source, start: 0, end: markdown/* FRONT_MATTER */.U.exec(source.text)?.[0].length ?? 0 };
    loader.leave(matter, {
        reason: `The rule is in front matter, which ${AGENT} strips.`,
        fix: 'Move it below the front matter.',
    });
    return new coverage/* Coverage */.x([matter, ...comments]).gapsIn((0,text_source/* whole */.WQ)(source));
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/claude-code-hooks.js




/** Longer output is replaced by a preview and a path. A final line break does not count. */
const MAX_HOOK_CHARACTERS = 10_000;
const hooksSchema = dist/* array */.YOg(dist/* looseObject */._H3({
    matcher: dist/* optional */.lqM(dist/* string */.YjP(), ''),
    hooks: dist/* optional */.lqM(dist/* array */.YOg(dist/* looseObject */._H3({ command: dist/* optional */.lqM(dist/* string */.YjP(), '') })), []),
}));
const QUOTED = /"([^"`\\]*)"|'([^'$]*)'|\\([^$])/g;
const PRINTS_FILE = new RegExp(`^\\s*cat\\s+((?:${QUOTED.source}|[^\\s"'\\\\;&|<>()*?\`])+)\\s*$`);
/** The one file that a command prints, as a shell reads it. Single quotes keep `$CLAUDE_PROJECT_DIR` from expanding. */
function printedBy(command) {
    const word = PRINTS_FILE.exec(command)?.[1]?.replace(QUOTED, '$1$2$3');
    const path = word?.replace(/^\$(?:CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR\})\//, '');
    return path?.includes('$') ? undefined : path;
}
/** The files that SessionStart hooks print after a compaction. No hook is run, so only a plain `cat FILE` counts. */
function filesFromHooks(loader, configs) {
    if (loader.settings.get(configs, 'disableAllHooks', dist/* boolean */.zMY()))
        return [];
    const groups = configs.flatMap((config) => loader.settings.get([config], 'hooks.SessionStart', hooksSchema) ?? []);
    return groups.flatMap(({ matcher, hooks }) => {
        const firesOn = (event) => matcher === '' || matcher === '*' || matcher.split('|').includes(event);
        return hooks.flatMap(({ command }) => {
            const path = printedBy(command);
            const source = path === undefined ? undefined : loader.file((0,globs/* resolvePath */.o1)(loader.cwd, path));
            if (!source || loader.has(source))
                return [];
            if (source.text.trimEnd().length > MAX_HOOK_CHARACTERS) {
                loader.warn(`A hook prints this file, and Claude Code sends only a preview of output over ${(0,phrases/* number */.ai)(MAX_HOOK_CHARACTERS)} characters.`, { file: source.file });
                return [];
            }
            if (firesOn('startup'))
                loader.invoked.push((0,text_source/* whole */.WQ)(source));
            const reason = `A hook prints ${source.file}, but not both at the start and after a compaction.`;
            loader.leave((0,text_source/* whole */.WQ)(source), {
                reason,
                fix: 'Set its matcher to `startup|compact`, or move the rule to CLAUDE.md.',
            });
            return firesOn('compact') ? (0,text_source/* whole */.WQ)(source) : [];
        });
    });
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/claude-code.js















const SETTINGS_FILES = ['.claude/settings.json', '.claude/settings.local.json'];
/** A skill's cap also holds a notice of the cut and the skill's absolute path, for which this is an allowance. */
const SKILL_WRAPPER_CHARACTERS = 350;
const claude_code_options = (0,validate/* mapping */.pq)({
    cwd: cwd,
    contextWindow: dist/* optional */.lqM(windowTokens, 200_000),
    autoCompactWindow: dist/* optional */.lqM(windowTokens),
    reserveTokens: dist/* optional */.lqM(amount, 33_000),
    maxImportHops: dist/* optional */.lqM(hops, 4),
    maxFileBytes: dist/* optional */.lqM(amount, 4 * 1024 * 1024),
    claudeMdExcludes: dist/* optional */.lqM(names),
    externalImportsApproved: dist/* optional */.lqM(dist/* boolean */.zMY(), false),
    invokedSkills: dist/* optional */.lqM(names, []),
    skillTokens: dist/* optional */.lqM(amount, 5000),
    totalSkillTokens: dist/* optional */.lqM(amount, 25_000),
});
const numeric = dist/* pipe */.FsL(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig()]), dist/* transform */.pdi(Number), amount);
const claudeCode = {
    name: 'Claude Code',
    description: "Claude Code's loader and compactor",
    version: '2.1.358',
    options: claude_code_options,
    home: 'CLAUDE.md',
    start(loader, given) {
        const configs = SETTINGS_FILES.map((name) => external_node_path_.posix.join(loader.cwd, name));
        const setting = (key, schema) => loader.settings.get(configs, key, schema);
        loadClaudeFiles(loader, {
            ...given,
            claudeMdExcludes: given.claudeMdExcludes ??
                configs.flatMap((config) => loader.settings.get([config], 'claudeMdExcludes', names) ?? []),
        });
        const skills = loadSkills(loader, given);
        const printed = filesFromHooks(loader, configs).map((span) => ({ role: 'user', spans: [span] }));
        const { contextWindow, reserveTokens } = given;
        const compactWindow = given.autoCompactWindow ??
            setting('env.CLAUDE_CODE_AUTO_COMPACT_WINDOW', numeric) ??
            setting('autoCompactWindow', amount);
        const window = Math.min(contextWindow, compactWindow ?? contextWindow);
        const percent = setting('env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', numeric) || 100;
        const trigger = Math.min(window - reserveTokens, Math.floor((window * percent) / 100));
        const isOff = ['env.DISABLE_AUTO_COMPACT', 'env.DISABLE_COMPACT'].some((key) => /^(1|true)$/i.test(String(setting(key, dist/* unknown */.L5J()))));
        return {
            window: contextWindow,
            measure: byCharacters,
            stopFix: isOff
                ? 'The settings turn automatic compaction off, so every long run stops. Turn it on, or test only `sizes: [100]`.'
                : undefined,
            beforeCall(session) {
                if (isOff || session.tokens < trigger)
                    return;
                const { history } = session;
                session.summarize({
                    trigger: `${(0,phrases/* number */.ai)(trigger)} tokens reached`,
                    effect: 'keeps the last reply and what follows it, and leaves all earlier chat and tool output to the summary.',
                    next: [
                        summaryMessage('user'),
                        ...skills.restored,
                        ...printed,
                        ...history.slice(nthNewest(history, 'assistant', 1) || history.length),
                    ],
                });
                for (const [source, end] of skills.cutAt)
                    session.demote({ source, start: end, end: source.text.length }, pastSkillCap(source, end, given));
            },
        };
    },
    explainStray({ file }, loader) {
        const claudeFile = loader.pinned.map(({ source }) => source.file).find((path) => path?.endsWith('CLAUDE.md'));
        if (!claudeFile)
            return undefined;
        return {
            reason: `Claude Code reads ${claudeFile}, which does not import ${file}.`,
            fix: `Add the line ${(0,phrases/* quote */.hD)(`@${external_node_path_.posix.relative(external_node_path_.posix.dirname(claudeFile), file)}`)} to ${claudeFile}.`,
        };
    },
};
/** After a compaction a called skill returns in part: the newest first, each up to a cap, within a total. */
function loadSkills(loader, { invokedSkills, skillTokens, totalSkillTokens }) {
    const skills = deferSkills(loader, ['.claude/skills'], 'Claude Code', 'CLAUDE.md');
    deferOtherSkills(loader);
    const room = Math.max(0, skillTokens * context_message/* CHARACTERS_PER_TOKEN */.vS - SKILL_WRAPPER_CHARACTERS);
    const capOf = ({ text }) => (markdown/* FRONT_MATTER */.U.exec(text)?.[0].length ?? 0) + room;
    const cutAt = new Map([...skills.values()].map((source) => [source, Math.min(capOf(source), source.text.length)]));
    const restored = [];
    let left = totalSkillTokens * context_message/* CHARACTERS_PER_TOKEN */.vS;
    for (const name of invokedSkills.toReversed()) {
        const source = skills.get(name);
        if (!source) {
            loader.warn(`\`invokedSkills\` names ${(0,phrases/* quote */.hD)(name)}, which is not in .claude/skills. ${(0,user_error/* suggest */.ZA)(name, [...skills.keys()])}`);
            continue;
        }
        const head = { source, start: 0, end: cutAt.get(source) ?? 0 };
        loader.invoked.unshift((0,text_source/* whole */.WQ)(source));
        if ((0,text_source/* lengthOf */.Y5)(head) > left)
            cutAt.set(source, 0);
        else {
            left -= (0,text_source/* lengthOf */.Y5)(head);
            restored.push({ role: 'user', spans: [head] });
        }
    }
    for (const source of skills.values()) {
        loader.limits.set(source, ({ end }) => headroom(Math.floor((capOf(source) - end) / context_message/* CHARACTERS_PER_TOKEN */.vS), skillTokens, 'token', 'Claude Code'));
    }
    return { restored, cutAt };
}
/** Commands are called as skills are, and a skill below `cwd` is offered once a file near it is read. */
function deferOtherSkills(loader) {
    const commands = loader.chain
        .flatMap((folder) => loader.paths(external_node_path_.posix.join(folder, '.claude/commands'), '**/*.md'))
        .flatMap((path) => loader.file(path) ?? []);
    for (const source of [...commands, ...loader.below(['.claude/skills/*/SKILL.md'])]) {
        loader.defer(source, {
            reason: `Claude Code reads ${source.file} only when it is called.`,
            fix: 'Move the rule to CLAUDE.md, or set `require: on-demand` if it matters only there.',
        });
    }
}
function pastSkillCap(source, end, { skillTokens, totalSkillTokens }) {
    const reason = 'After a compaction Claude Code restores only';
    return end === 0
        ? {
            reason: `${reason} ${(0,phrases/* number */.ai)(totalSkillTokens)} tokens of skills, and newer ones fill that.`,
            fix: 'Move the rule to CLAUDE.md.',
        }
        : {
            reason: `${reason} the first ${(0,phrases/* number */.ai)(skillTokens)} tokens of a skill, and the rule is beyond them.`,
            fix: `Move the rule above line ${(0,text_source/* lineAt */.mh)(source, end)} of ${source.file}.`,
        };
}

;// CONCATENATED MODULE: ./.build/js/strategies/session/saved-text.js

// A source's text has no BOM and no carriage returns. Agents count both, so their limits are measured on the file as saved.
const savedText = ({ bytes }) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
/** The offset in the source's text at which a saved prefix ends. */
const lengthInText = (savedPrefix) => (0,text_source/* withUnixNewlines */.iT)(savedPrefix.replace(/^\ufeff|\r$|\ufffd+$/g, '')).length;
/** Returns a way to measure how much of the saved file lies before an offset of its text. */
function savedOffsets(source, measure) {
    let starts;
    return (offset) => {
        if (!starts) {
            const saved = savedText(source);
            const mark = saved.startsWith('\ufeff') ? '\ufeff' : '';
            starts = [measure(mark)];
            for (const line of saved.slice(mark.length).split(/(?<=\n|\r(?!\n))/))
                starts.push((starts.at(-1) ?? 0) + measure(line));
        }
        const line = (0,text_source/* lineAt */.mh)(source, offset) - 1;
        return (starts[line] ?? 0) + measure(source.text.slice((0,text_source/* lineStarts */._$)(source)[line], offset));
    };
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/codex.js












const codex_FILE_NAMES = ['AGENTS.override.md', 'AGENTS.md'];
const DEFAULTS = { project_doc_max_bytes: 32_768, model_context_window: 272_000, tool_output_token_limit: 10_000 };
const COMPACT_AT = 0.9;
const USER_MESSAGE_TOKENS = { local: 20_000, remote: 64_000 };
const codex_options = (0,validate/* mapping */.pq)({
    cwd: cwd,
    project_doc_max_bytes: dist/* optional */.lqM(amount),
    project_doc_fallback_filenames: dist/* optional */.lqM(names),
    model_context_window: dist/* optional */.lqM(windowTokens),
    model_auto_compact_token_limit: dist/* optional */.lqM(amount),
    tool_output_token_limit: dist/* optional */.lqM(amount),
    compaction: dist/* optional */.lqM((0,validate/* keyword */.Si)(['local', 'remote']), 'local'),
    user_message_max_tokens: dist/* optional */.lqM(amount),
});
const codex = {
    name: 'Codex',
    description: "Codex CLI's loader and compactor",
    version: '0.177.3',
    options: codex_options,
    home: 'AGENTS.md',
    settingsCaveat: 'which Codex applies only in a project that the user has marked trusted',
    start(loader, given) {
        const configs = loader.chain.map((folder) => external_node_path_.posix.join(folder, '.codex/config.toml'));
        const setting = (key, schema = amount) => given[key] ?? loader.settings.get(configs, key, schema) ?? DEFAULTS[key];
        const fallbacks = given.project_doc_fallback_filenames ?? loader.settings.get(configs, 'project_doc_fallback_filenames', names);
        load(loader, [...codex_FILE_NAMES, ...(fallbacks ?? [])], setting('project_doc_max_bytes'));
        loadDeveloperInstructions(loader, configs);
        const window = setting('model_context_window', windowTokens);
        const limit = given.model_auto_compact_token_limit ?? loader.settings.get(configs, 'model_auto_compact_token_limit', amount);
        const trigger = Math.min(limit ?? window, Math.floor(window * COMPACT_AT));
        const userTokens = given.user_message_max_tokens ?? USER_MESSAGE_TOKENS[given.compaction];
        const toolTokens = setting('tool_output_token_limit');
        let summary;
        return {
            window,
            measure: byBytes,
            toolOutput: {
                cut: (message) => keepEnds(message, toolTokens * 2, toolTokens * 2, 'bytes'),
                reason: `Codex cuts the middle out of tool output over ${(0,phrases/* number */.ai)(toolTokens)} tokens.`,
            },
            beforeCall(session) {
                if (session.tokens < trigger)
                    return;
                const typed = session.history.filter((message) => message.role === 'user' && message !== summary);
                const start = tailStart(typed, userTokens, byBytes);
                const whole = typed.slice(start);
                const bytesPerEnd = 2 * (userTokens - session.measure(whole));
                const boundary = typed
                    .slice(Math.max(0, start - 1), start)
                    .map((one) => keepEnds(one, bytesPerEnd, bytesPerEnd, 'bytes'));
                summary = summaryMessage('user');
                session.summarize({
                    trigger: `${(0,phrases/* number */.ai)(trigger)} tokens reached`,
                    effect: `keeps only the newest ${(0,phrases/* number */.ai)(userTokens)} tokens of user messages, and leaves all else to the summary.`,
                    next: [...boundary, ...whole, summary],
                });
            },
        };
    },
};
/** One file per folder from the root down, all under one cap. The cut falls at the exact byte. */
function load(loader, fileNames, cap) {
    let used = 0;
    for (const folder of loader.chain) {
        const [chosen, ...passedOver] = new Set(fileNames.flatMap((name) => loader.file(folder, name) ?? []));
        if (!chosen)
            continue;
        for (const source of passedOver) {
            loader.leave((0,text_source/* whole */.WQ)(source), {
                reason: `Codex reads one file per folder, and takes ${chosen.file} instead of ${source.file}.`,
                fix: `Copy the rule to ${chosen.file}, or remove that file.`,
            });
        }
        if (chosen.text.trim() === '')
            continue;
        loadWithinCap(loader, chosen, used, cap);
        used += chosen.bytes.length;
    }
    explainMentions(loader, 'Codex');
    deferSkills(loader, ['.agents/skills', '.codex/skills'], 'Codex', 'AGENTS.md');
    for (const source of loader.below(codex_FILE_NAMES)) {
        loader.leave((0,text_source/* whole */.WQ)(source), {
            reason: `Codex reads no folder below the one that it starts in, so it does not read ${source.file}.`,
            fix: `Move the rule to the root AGENTS.md, or test Codex with ${(0,phrases/* quote */.hD)(`cwd: ${external_node_path_.posix.relative(loader.scenario.folder, external_node_path_.posix.dirname(source.file))}`)}.`,
        });
    }
}
/** They are outside the cap. A line that TOML escapes cannot be found in the file, and so counts as not sent. */
function loadDeveloperInstructions(loader, configs) {
    for (const config of configs.toReversed()) {
        const text = loader.settings.get([config], 'developer_instructions', dist/* string */.YjP());
        const source = loader.file(config);
        if (text === undefined || !source)
            continue;
        let end = source.text.indexOf('developer_instructions');
        const spans = text.split('\n').flatMap((line) => {
            const start = source.text.indexOf(line, end);
            if (start < 0)
                return [];
            end = start + line.length;
            return [{ source, start, end }];
        });
        loader.pin(source, `Codex sends \`developer_instructions\` of ${source.file} with every request.`, spans);
        return;
    }
}
function loadWithinCap(loader, source, usedBefore, cap) {
    const end = lengthInText(Buffer.from(source.bytes.subarray(0, Math.max(0, cap - usedBefore))).toString());
    const savedBytes = savedOffsets(source, Buffer.byteLength);
    const endByte = (offset) => usedBefore + savedBytes(offset);
    const shared = usedBefore > 0 ? `, counting ${(0,phrases/* number */.ai)(usedBefore)} bytes of the files above` : '';
    const isFirstLoad = !loader.has(source);
    loader.pin(source, `Codex reads ${source.file} at the start, within a cap of ${(0,phrases/* number */.ai)(cap)} bytes${shared}.`, [
        { source, start: 0, end },
    ]);
    if (!isFirstLoad)
        return;
    loader.limits.set(source, (span) => headroom(cap - endByte(span.end), cap, 'byte', 'Codex'));
    loader.leave({ source, start: end, end: source.text.length }, (rule) => ({
        reason: `The rule ends at byte ${(0,phrases/* number */.ai)(endByte(rule.end))}${shared}; Codex reads ${(0,phrases/* number */.ai)(cap)}.`,
        fix: cap < Buffer.byteLength((0,text_source/* textOf */.b6)(rule))
            ? 'Raise `project_doc_max_bytes`.'
            : [
                end > rule.end - rule.start
                    ? `Move the rule above line ${(0,text_source/* lineAt */.mh)(source, end - (rule.end - rule.start))}`
                    : 'Move the rule to the top of the root AGENTS.md',
                `or shorten the text before it by ${(0,phrases/* count */.U9)(endByte(rule.end) - cap, 'byte')}.`,
            ].join(', '),
    }));
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/gemini-cli.js











const gemini_cli_AGENT = 'Gemini CLI';
const TOKENS_PER_CHARACTER = { ascii: 0.25, other: 1.5 };
const MAX_ESTIMATED_LENGTH = 100_000;
const TOOL_RESULT_HEAD = 0.2;
const gemini_cli_IMPORT = /(?<![^ \t\n])@([a-z./][^ \t\n]*)/gi;
const BETWEEN_BACKTICKS = /(`{1,100})[\s\S]*?\1/g;
const fileNames = dist/* union */.KCZ([dist/* string */.YjP(), names]);
const gemini_cli_options = (0,validate/* mapping */.pq)({
    cwd: cwd,
    fileName: dist/* optional */.lqM(fileNames),
    maxImportHops: dist/* optional */.lqM(hops, 5),
    contextWindow: dist/* optional */.lqM(windowTokens, 1_048_576),
    compressionThreshold: dist/* optional */.lqM(fraction),
    preserveThreshold: dist/* optional */.lqM(fraction, 0.3),
    toolResultTokenBudget: dist/* optional */.lqM(amount, 50_000),
    toolResultMaxChars: dist/* optional */.lqM(amount, 40_000),
    toolProtectionThreshold: dist/* optional */.lqM(amount, 50_000),
    minPrunableTokens: dist/* optional */.lqM(amount, 30_000),
});
const geminiCli = {
    name: gemini_cli_AGENT,
    description: "Gemini CLI's loader and compactor",
    version: '0.72.0',
    options: gemini_cli_options,
    home: 'GEMINI.md',
    start(loader, given) {
        const configs = [external_node_path_.posix.join(loader.cwd, '.gemini/settings.json')];
        const otherNames = given.fileName ?? loader.settings.get(configs, 'context.fileName', fileNames) ?? [];
        // The setting adds to GEMINI.md, and does not replace it.
        gemini_cli_load(loader, [otherNames, 'GEMINI.md'].flat(), given.maxImportHops);
        const threshold = given.compressionThreshold ?? loader.settings.get(configs, 'model.compressionThreshold', fraction) ?? 0.5;
        const trigger = Math.floor(given.contextWindow * threshold);
        const { toolResultMaxChars: maxChars, toolProtectionThreshold: protect } = given;
        const masking = {
            trigger: 'tool output masking',
            effect: `masks tool output beyond the newest ${(0,phrases/* number */.ai)(protect)} tokens, unsummarized.`,
        };
        return {
            window: given.contextWindow,
            measure,
            beforeCall(session) {
                if (session.tokens >= trigger) {
                    const { history } = session;
                    const recent = tailStart(history, given.toolResultTokenBudget, (message) => message.role === 'tool' ? session.sizeOf(message) : 0);
                    const start = splitPoint(history, 1 - given.preserveThreshold);
                    const tail = history
                        .slice(start)
                        .map((message, index) => message.role === 'tool' && start + index < recent
                        ? keepEnds(message, maxChars * TOOL_RESULT_HEAD, maxChars * (1 - TOOL_RESULT_HEAD))
                        : message);
                    session.summarize({
                        trigger: `${(0,phrases/* number */.ai)(trigger)} tokens reached`,
                        effect: `keeps the newest ${Math.round(given.preserveThreshold * 100)}% of the history and leaves the rest to the summary.`,
                        next: [summaryMessage('user'), ...tail],
                    });
                }
                session.clearOldToolOutput({ until: session.history.length - 1, protect, minimum: given.minPrunableTokens }, masking);
            },
        };
    },
};
function tokensOf(span) {
    const isPlain = span.source.origin === 'generated' || (0,text_source/* lengthOf */.Y5)(span) > MAX_ESTIMATED_LENGTH;
    const other = isPlain ? 0 : (0,text_source/* textOf */.b6)(span).replace(/\p{ASCII}+/gu, '').length;
    return ((0,text_source/* lengthOf */.Y5)(span) - other) * TOKENS_PER_CHARACTER.ascii + other * TOKENS_PER_CHARACTER.other;
}
const measure = (message) => Math.floor((0,context_message/* sum */.cz)(message.spans, tokensOf) + (0,context_message/* callLength */.Bu)(message) * TOKENS_PER_CHARACTER.ascii);
/** The first user message that has `share` of the characters before it, or else the last one. */
function splitPoint(history, share) {
    let left = (0,context_message/* sum */.cz)(history, context_message/* charactersIn */.aT) * share;
    const index = history.findIndex((message) => {
        if (left <= 0 && message.role === 'user')
            return true;
        left -= (0,context_message/* charactersIn */.aT)(message);
        return false;
    });
    return index >= 0 ? index : nthNewest(history, 'user', 1);
}
/** No Markdown is parsed: a path runs to the next white space, and code is whatever lies between backticks. */
function gemini_cli_importsIn({ text }) {
    const outsideCode = text.replace(BETWEEN_BACKTICKS, (code) => code.replaceAll('@', '`'));
    return Array.from(outsideCode.matchAll(gemini_cli_IMPORT), ({ 1: path = '', index }) => ({ path, index }));
}
function gemini_cli_load(loader, names, maxHops) {
    const importer = {
        agent: gemini_cli_AGENT,
        maxHops,
        startsAtLink: true,
        importsIn: gemini_cli_importsIn,
        visible: (source) => [(0,text_source/* whole */.WQ)(source)],
        accept: loader.pin.bind(loader),
    };
    for (const path of loader.chain.flatMap((folder) => names.map((name) => external_node_path_.posix.join(folder, name)))) {
        const source = loader.file(path);
        const route = `${gemini_cli_AGENT} reads ${path} at the start and after each compaction.`;
        if (source)
            loadWithImports(loader, importer, source, { route, path });
    }
    for (const source of loader.below(names)) {
        const why = whileNested(source, gemini_cli_AGENT, 'GEMINI.md');
        loadWithImports(loader, { ...importer, accept: (file) => loader.defer(file, why) }, source, { route: why.reason });
    }
    // Unlike GEMINI.md, skills above `cwd` are not found.
    deferSkills(loader, ['.gemini/skills', '.agents/skills'], gemini_cli_AGENT, 'GEMINI.md', [loader.cwd]);
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/ladder-rungs.js

/** The newest groups are exempt from every such rung. */
const PROTECTED_GROUPS = 2;
/** A group is one message, or a tool call with its results. */
function protectedStart(messages) {
    let groups = 0;
    return Math.max(0, messages.findLastIndex(({ role }) => role !== 'tool' && ++groups === PROTECTED_GROUPS));
}
/** Changes groups, oldest first, until the request is within the limit. */
function oldestFirst(change) {
    const changed = new WeakMap();
    return (request, limit, session) => {
        let over = session.measure(session.pinned) + session.measure(request) - limit;
        if (over <= 0)
            return request;
        const end = protectedStart(request);
        const next = [];
        let index = 0;
        for (; index < end && (over > 0 || request[index]?.role === 'tool'); index++) {
            const message = request[index];
            if (!changed.has(message))
                changed.set(message, change(message));
            const after = changed.get(message);
            over -= session.sizeOf(message) - (after ? session.sizeOf(after) : 0);
            if (after)
                next.push(after);
        }
        return next.concat(request.slice(index));
    };
}
const isSystem = ({ role }) => role === 'system' || role === 'developer';
const shrinkToolResults = oldestFirst((message) => (message.role === 'tool' ? cleared() : message));
/** As shipped, the call is folded into its result and the result's text stays. */
const foldToolCalls = oldestFirst((message) => message.toolCalls ? { ...message, toolCalls: undefined } : message);
const dropToolGroups = oldestFirst((message) => message.role === 'tool' || message.toolCalls ? undefined : message);
const dropAnyGroups = oldestFirst((message) => (isSystem(message) ? message : undefined));
const keepNewest = (minMessages) => (request, limit, session) => {
    const room = limit - session.measure(session.pinned);
    if (session.measure(request) <= room)
        return request;
    const leading = request.slice(0, Math.max(0, request.findIndex((message) => !isSystem(message))));
    const fitting = tailStart(request, room - session.measure(leading), session.sizeOf.bind(session));
    return [...leading, ...request.slice(Math.max(leading.length, Math.min(fitting, request.length - minMessages)))];
};
const MIN_KEPT_MESSAGE_TOKENS = 4000;
/** The newest messages that follow the summary: at least one, and none of them oversized. */
function historyTail(history, budget, maxMessages) {
    const fitting = pastToolResults(history, Math.max(tailStart(history, budget, byBytes), history.length - maxMessages));
    const tail = history.slice(Math.min(fitting, history.findLastIndex(({ role }) => role !== 'tool')));
    const cap = Math.max(MIN_KEPT_MESSAGE_TOKENS, budget / tail.length);
    return tail.map((message) => keepEnds(message, cap * 4, 0));
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/ladder.js








const SUMMARY_RESERVE_TOKENS = 2500;
/** The history threshold that FabrCore falls back to when the first two rungs are not configured. */
const FALLBACK_THRESHOLD = 0.75;
const ladder_options = (0,validate/* mapping */.pq)({
    ContextWindowTokens: dist/* optional */.lqM(windowTokens, 200_000),
    MaxOutputTokens: dist/* optional */.lqM(amount, 16_000),
    ContextEvictThreshold: dist/* optional */.lqM(fraction, 0.5),
    ContextTruncateThreshold: dist/* optional */.lqM(fraction, 0.8),
    CompactionThreshold: dist/* optional */.lqM(fraction),
    ProjectionThreshold: dist/* optional */.lqM(fraction),
    MaxPromptInputTokens: dist/* optional */.lqM(windowTokens),
    CompactionKeepLastN: dist/* optional */.lqM(amount, 20),
    ProjectionMinKeepLastN: dist/* optional */.lqM(amount, 2),
});
const fuse = ({ ProjectionMinKeepLastN }) => ({
    name: 'fuse',
    apply: keepNewest(ProjectionMinKeepLastN),
    effect: 'sends only the system messages and the newest messages that fit.',
});
const ladder = {
    name: 'the ladder',
    description: 'the five-rung compaction ladder',
    version: 'as announced',
    options: ladder_options,
    home: 'the system prompt',
    start(loader, given) {
        const usable = Math.max(0, given.ContextWindowTokens - given.MaxOutputTokens);
        const limits = limitsOf(given, usable, usable, given.CompactionThreshold ?? 0.87, given.ProjectionThreshold ?? 0.9);
        describe(loader, limits, ['evict', 'truncate', 'history', 'fuse', 'stop']);
        return climb(loader, given, limits, [
            {
                name: 'evict',
                apply: shrinkToolResults,
                effect: 'shrinks old tool results to one line in the request, unsummarized.',
            },
            {
                name: 'truncate',
                apply: dropToolGroups,
                effect: 'drops the oldest tool calls and results from the request, unsummarized.',
            },
            fuse(given),
        ]);
    },
};
const fabrcore = {
    ...ladder,
    name: 'FabrCore',
    description: 'the five-rung ladder as FabrCore ships it',
    version: 'fb86e4d',
    start(loader, given) {
        const { ContextWindowTokens: window, MaxOutputTokens: output, ContextEvictThreshold: evict, ContextTruncateThreshold: truncate, } = given;
        const isConfigured = window > output && output > 0 && evict > 0 && evict <= truncate;
        const history = given.CompactionThreshold ?? (isConfigured ? 0.87 : FALLBACK_THRESHOLD);
        const limits = limitsOf(given, isConfigured ? window - output : 0, window, history, given.ProjectionThreshold ?? (isConfigured ? 0.9 : history));
        if (!isConfigured)
            loader.warn('context:unconfigured. The first two rungs need window > output > 0 and 0 < evict ≤ truncate.');
        describe(loader, limits, ['truncate', 'history', 'fuse']);
        return climb(loader, given, limits, [
            fuse(given),
            { name: 'evict', apply: foldToolCalls, effect: 'folds old tool calls into one message each.' },
            {
                name: 'truncate',
                apply: dropAnyGroups,
                effect: 'drops the oldest messages of any kind but system from the request, unsummarized.',
            },
        ]);
    },
};
function limitsOf(given, contextBase, historyBase, history, fuseShare) {
    return {
        evict: Math.floor(contextBase * given.ContextEvictThreshold),
        truncate: Math.floor(contextBase * given.ContextTruncateThreshold),
        history: Math.floor(historyBase * history),
        fuse: Math.floor(historyBase * fuseShare),
        stop: given.MaxPromptInputTokens ?? given.ContextWindowTokens,
    };
}
/** Reports the resolved ladder, and flags it if a rung of `ordered` would fire before an earlier one. */
function describe(loader, limits, ordered) {
    const text = Object.entries(limits)
        .map(([name, limit]) => (limit > 0 ? `${name}@${limit}` : `${name}:off`))
        .join(' → ');
    const active = ordered.filter((name) => limits[name] > 0);
    const early = active.findIndex((name, index) => limits[name] < limits[active[index - 1] ?? name]);
    if (early < 0)
        loader.diagnostics.push({ level: 'note', message: text });
    else
        loader.warn(`${text} [OUT OF ORDER]: ${active[early]} would fire before ${active[early - 1]}.`);
}
function climb(loader, given, limits, rungs) {
    for (const source of loader.scenario.context)
        loader.pin(source, `${source.file} is part of the system prompt.`, [(0,text_source/* whole */.WQ)(source)]);
    const triggerOf = (name) => `the ${name} rung, above ${(0,phrases/* number */.ai)(limits[name])} tokens`;
    // These rungs fire on every call from some point on. Each counts as one compaction per stretch of stored history.
    const labels = new WeakMap();
    return {
        window: given.ContextWindowTokens,
        stopAbove: limits.stop,
        measure: byBytes,
        beforeCall(session) {
            if (limits.history > 0 && session.tokens > limits.history) {
                const tail = historyTail(session.history, limits.history - SUMMARY_RESERVE_TOKENS, given.CompactionKeepLastN);
                const effect = `keeps the newest ${given.CompactionKeepLastN} messages and leaves the rest to the summary, for good.`;
                session.summarize({ trigger: triggerOf('history'), effect, next: [summaryMessage('system'), ...tail] });
                labels.delete(session);
            }
        },
        request(session) {
            const fired = labels.get(session) ?? new Map();
            labels.set(session, fired);
            return rungs.reduce((request, rung) => {
                const { name, apply, effect } = rung;
                const next = limits[name] > 0 && session.tokens > limits[name] ? apply(request, limits[name], session) : request;
                if (next === request)
                    return request;
                if (fired.has(rung))
                    session.note(request, next, `${fired.get(rung)} ${effect}`);
                else
                    fired.set(rung, session.record(request, next, { trigger: triggerOf(name), effect }));
                return next;
            }, session.history);
        },
    };
}

// EXTERNAL MODULE: ./.build/js/text/folded-text.js
var folded_text = __webpack_require__(2508);
;// CONCATENATED MODULE: ./.build/js/strategies/agents/openclaw-digest.js


const LIST_OR_HEADING = /^(?:#{1,6}|[-*+]|\d+[.)]) \S/;
const FENCE = /^(?:```|~~~)/;
const HIGH_PRIORITY = /\b(?:AGENTS\.md|scoped|required|must|never|do not|before subtree|security|secret|credential)\b|🔴|禁止|嚴禁|不得|絕不|絕對不|切勿/iu;
const ORDINARY = /\b(?:owner|test|validation|command|commit|push|github|pr)\b|必須|務必|一律|紅線/iu;
/** The lines of an oversized AGENTS.md that OpenClaw picks out: urgent ones first, each group in file order. */
function digestOf(source, budget, maxLineLength) {
    const candidates = candidatesOf(source, maxLineLength);
    const chosen = new Set();
    let length = 0;
    for (const candidate of candidates.toSorted((a, b) => Number(b.isUrgent) - Number(a.isUrgent))) {
        const cost = candidate.length + Math.min(1, chosen.size);
        if (length + cost > budget)
            continue;
        chosen.add(candidate);
        length += cost;
    }
    return {
        spans: candidates.filter((one) => chosen.has(one)).flatMap(({ spans }) => spans),
        length,
        omitted: candidates.length - chosen.size,
    };
}
function candidatesOf(source, maxLineLength) {
    const candidates = [];
    let above;
    (0,text_source/* lineStarts */._$)(source).forEach((start, index, starts) => {
        const line = clipped({ source, start, end: (starts[index + 1] ?? source.text.length + 1) - 1 }, maxLineLength);
        const isUrgent = HIGH_PRIORITY.test(line.text);
        const isBreak = line.text === '' || FENCE.test(line.text);
        const isCandidate = !isBreak && (isUrgent || LIST_OR_HEADING.test(line.text) || ORDINARY.test(line.text));
        if (isCandidate) {
            const spans = above ? [above.span, line.span] : [line.span];
            candidates.push({ spans, length: line.text.length + (above ? above.text.length + 1 : 0), isUrgent });
        }
        above = isBreak || isCandidate ? undefined : line;
    });
    return candidates;
}
/** A line with its white space collapsed, cut to a length. */
function clipped(line, maxLength) {
    const raw = (0,text_source/* textOf */.b6)(line);
    const { text, original } = (0,folded_text/* fold */.A)(raw, /\s+/g, (gap, at) => (at === 0 || at + gap.length === raw.length ? '' : ' '));
    if (text.length <= maxLength)
        return { span: line, text };
    return {
        span: { ...line, end: line.start + original({ start: 0, end: maxLength - 1 }).end },
        text: `${text.slice(0, maxLength - 1)}…`,
    };
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/openclaw-files.js








/** In the order in which they draw on the total. */
const openclaw_files_FILE_NAMES = ['AGENTS.md', 'SOUL.md', 'IDENTITY.md', 'USER.md', 'BOOTSTRAP.md', 'MEMORY.md'];
const OPTIONAL_NAMES = ['USER.md', 'MEMORY.md'];
/** Any other missing file spends some of the total on a notice with its absolute path. This is an allowance. */
const MISSING_NOTICE = 100;
const DEFAULT_SECTIONS = 'red lines,session startup';
const OLDER_SECTIONS = ['Every Session', 'Safety'];
function loadBootstrapFiles(loader, limits) {
    let left = limits.bootstrapTotalMaxChars;
    for (const name of openclaw_files_FILE_NAMES) {
        const source = bootstrapFile(loader, name);
        if (!source) {
            if (!OPTIONAL_NAMES.includes(name))
                left -= MISSING_NOTICE;
            continue;
        }
        if (left < limits.minFileChars) {
            const reason = `The files before ${name} use up OpenClaw's total of ${(0,phrases/* number */.ai)(limits.bootstrapTotalMaxChars)} characters.`;
            loader.leave((0,text_source/* whole */.WQ)(source), { reason, fix: 'Move the rule to the top of AGENTS.md, or shorten those files.' });
            continue;
        }
        const cap = Math.min(limits.bootstrapMaxChars, name === 'USER.md' ? limits.userMaxChars : left, left);
        left -= openclaw_files_loadWithinCap(loader, source, name, cap, limits);
    }
}
/** OpenClaw refuses a symbolic link, even to a file beside it. */
function bootstrapFile(loader, name) {
    const path = external_node_path_.posix.join(loader.cwd, name);
    const source = loader.file(path);
    if (!source || source.file === path)
        return source;
    loader.leave((0,text_source/* whole */.WQ)(source), {
        reason: `${path} is a symbolic link to ${source.file}, and OpenClaw reads no linked file.`,
        fix: `Make ${path} the real file, and link ${source.file} to it.`,
    });
    return undefined;
}
/** Returns the characters used. */
function openclaw_files_loadWithinCap(loader, source, name, cap, limits) {
    const saved = savedText(source).trimEnd();
    const savedAt = savedOffsets(source, (text) => text.length);
    const route = `OpenClaw puts ${source.file} in its system prompt, within a cap of ${(0,phrases/* number */.ai)(cap)} characters.`;
    const room = (amount) => headroom(Math.max(0, amount), cap, 'character', 'OpenClaw');
    if (saved.length <= cap) {
        const safeHead = Math.floor(cap * (name === 'AGENTS.md' ? limits.agentsHeadRatio : limits.headRatio));
        loader.pin(source, route);
        loader.limits.set(source, ({ end }) => room(Math.max(cap - saved.length, safeHead - savedAt(end))));
        return saved.length;
    }
    const { head, tail, digest, length } = name === 'AGENTS.md' ? withDigest(source, saved.length, cap, limits) : endsOnly(name, saved.length, cap, limits);
    const headEnd = lengthInText(saved.slice(0, head));
    const tailStart = lengthInText(saved.slice(0, saved.length - tail));
    const spans = [{ source, start: 0, end: headEnd }, ...digest, { source, start: tailStart, end: source.text.length }];
    loader.pin(source, route, spans);
    // A rule in the digest has no margin that could be counted on: any urgent line above it may displace it.
    loader.limits.set(source, ({ start, end }) => {
        const margin = Math.max(head - savedAt(end), savedAt(start) - (saved.length - tail));
        return margin < 0 ? { ...room(0), message: "OpenClaw's digest holds it, past the limit" } : room(margin);
    });
    const kept = `the first ${(0,phrases/* number */.ai)(head)}${digest.length > 0 ? ', a digest of some lines' : ''} and the last ${(0,phrases/* number */.ai)(tail)}`;
    for (const gap of new coverage/* Coverage */.x(spans).gapsIn((0,text_source/* whole */.WQ)(source))) {
        loader.leave(gap, {
            reason: `${source.file} has ${(0,phrases/* number */.ai)(saved.length)} characters, over OpenClaw's ${(0,phrases/* number */.ai)(cap)}, so it keeps only ${kept}.`,
            fix: `Move the rule above line ${(0,text_source/* lineAt */.mh)(source, headEnd)}, or shorten the file by ${(0,phrases/* count */.U9)(saved.length - cap, 'character')}.`,
        });
    }
    return length;
}
// The constants below are the lengths of OpenClaw's markers and line breaks, less the names and numbers in them.
const CUT_MARKERS = 78;
const DIGEST_CUT_MARKERS = 102;
const DIGEST_TITLE = 32;
const OMITTED_MARKER = 35;
const digits = (...numbers) => numbers.join('').length;
function endsOnly(name, fileLength, cap, { headRatio, tailRatio }) {
    const markers = (head, tail) => CUT_MARKERS + 2 * name.length + digits(head, tail, fileLength);
    const room = Math.max(0, cap - markers(Math.floor(cap * headRatio), Math.floor(cap * tailRatio)));
    const first = { head: Math.floor(room * headRatio), tail: Math.floor(room * tailRatio) };
    const exactRoom = Math.max(0, cap - markers(first.head, first.tail));
    const [head, tail] = [Math.floor(exactRoom * headRatio), Math.floor(exactRoom * tailRatio)];
    return { head, tail, digest: [], length: Math.min(cap, head + tail + markers(head, tail)) };
}
function withDigest(source, fileLength, cap, limits) {
    const digest = digestOf(source, Math.floor(cap * limits.agentsDigestRatio), limits.digestLineChars);
    const [head, tail] = [Math.floor(cap * limits.agentsHeadRatio), Math.floor(cap * limits.agentsTailRatio)];
    const markers = DIGEST_CUT_MARKERS +
        digits(head, digest.length, tail, fileLength) +
        (digest.length > 0 ? DIGEST_TITLE : 0) +
        (digest.omitted > 0 ? OMITTED_MARKER + digits(digest.omitted) : 0);
    const length = head + digest.length + tail + markers;
    const over = Math.max(0, length - cap);
    return {
        head: Math.max(0, head - Math.max(0, over - tail)),
        tail: Math.max(0, tail - over),
        digest: digest.spans,
        length: length - over,
    };
}
/** The H2 and H3 sections of AGENTS.md that OpenClaw sends again after a compaction. */
function sectionsOf(source, titles) {
    const headings = (0,markdown/* blocksOf */.S)(source).filter(({ kind, depth }) => kind === 'heading' && (depth === 2 || depth === 3));
    const lineStart = (offset) => source.text.lastIndexOf('\n', offset) + 1;
    const found = titles.flatMap((title) => {
        const heading = headings.find(({ start, end }) => source.text.slice(start, end).toLowerCase() === title.toLowerCase());
        const next = heading && headings.find(({ start, depth }) => start > heading.start && depth <= heading.depth);
        return heading
            ? [{ source, start: lineStart(heading.start), end: next ? lineStart(next.start) : source.text.length }]
            : [];
    });
    const isDefault = titles
        .map((title) => title.toLowerCase())
        .sort()
        .join() === DEFAULT_SECTIONS;
    return found.length === 0 && isDefault ? sectionsOf(source, OLDER_SECTIONS) : found;
}

;// CONCATENATED MODULE: ./.build/js/strategies/agents/openclaw.js









const MAX_TOOL_RESULT_SHARE = 0.3;
const openclaw_options = (0,validate/* mapping */.pq)({
    cwd: cwd,
    bootstrapMaxChars: dist/* optional */.lqM(amount, 20_000),
    bootstrapTotalMaxChars: dist/* optional */.lqM(amount, 60_000),
    userMaxChars: dist/* optional */.lqM(amount, 4000),
    minFileChars: dist/* optional */.lqM(amount, 64),
    headRatio: dist/* optional */.lqM(fraction, 0.75),
    tailRatio: dist/* optional */.lqM(fraction, 0.25),
    agentsHeadRatio: dist/* optional */.lqM(fraction, 0.45),
    agentsDigestRatio: dist/* optional */.lqM(fraction, 0.35),
    agentsTailRatio: dist/* optional */.lqM(fraction, 0.15),
    digestLineChars: dist/* optional */.lqM(amount, 240),
    contextWindow: dist/* optional */.lqM(windowTokens, 200_000),
    reserveTokens: dist/* optional */.lqM(amount, 20_000),
    maxReserveRatio: dist/* optional */.lqM(fraction, 0.25),
    keepRecentTokens: dist/* optional */.lqM(amount, 20_000),
    toolResultMaxChars: dist/* optional */.lqM(amount, 2000),
    liveToolResultMaxChars: dist/* optional */.lqM(amount),
    postCompactionSections: dist/* optional */.lqM(names, []),
    postCompactionMaxChars: dist/* optional */.lqM(amount, 1800),
    summarySectionChars: dist/* optional */.lqM(amount, 2000),
});
const openclaw = {
    name: 'OpenClaw',
    description: "OpenClaw's loader and compactor",
    version: '2026.9.6',
    options: openclaw_options,
    home: 'AGENTS.md',
    start(loader, given) {
        loadBootstrapFiles(loader, given);
        explainMentions(loader, 'OpenClaw');
        deferSkills(loader, ['skills', '.agents/skills'], 'OpenClaw', 'AGENTS.md', [loader.cwd]);
        const agentsFile = bootstrapFile(loader, 'AGENTS.md');
        const sections = take(agentsFile ? sectionsOf(agentsFile, given.postCompactionSections) : [], 
        // The sections come twice: in a refresher, and in the default safeguard mode also in the summary.
        Math.max(given.postCompactionMaxChars, given.summarySectionChars), 'first');
        const refresher = sections.length > 0 ? [{ role: 'system', spans: sections }] : [];
        const { contextWindow: window, keepRecentTokens, toolResultMaxChars } = given;
        const trigger = window - Math.min(given.reserveTokens, Math.floor(window * given.maxReserveRatio));
        const liveCap = given.liveToolResultMaxChars ?? liveToolResultCap(window);
        return {
            window,
            measure: byCharacters,
            toolOutput: {
                cut: (message) => keepEnds(message, liveCap, 0),
                reason: `OpenClaw cuts tool output at ${(0,phrases/* number */.ai)(liveCap)} characters.`,
            },
            beforeCall(session) {
                if (session.tokens <= trigger)
                    return;
                const { history } = session;
                const summary = summaryMessage('user');
                const room = trigger - session.measure([...session.pinned, summary, ...refresher]);
                // The message that takes the sum past the budget is kept too, unless the tail must be shortened to fit.
                const wanted = tailStart(history, keepRecentTokens - 1, byCharacters) - 1;
                const start = pastToolResults(history, Math.max(wanted, tailStart(history, room, byCharacters)));
                session.summarize({
                    trigger: `over ${(0,phrases/* number */.ai)(trigger)} tokens`,
                    effect: `keeps the newest ${(0,phrases/* number */.ai)(keepRecentTokens)} tokens and leaves the rest to the summary.`,
                    next: [summary, ...history.slice(start), ...refresher],
                    shown: {
                        cut: toolOutputCutTo(toolResultMaxChars),
                        reason: `shows the summarizer only the first ${(0,phrases/* number */.ai)(toolResultMaxChars)} characters of each tool result.`,
                    },
                });
            },
        };
    },
};
function liveToolResultCap(window) {
    const cap = window >= 200_000 ? 64_000 : window >= 100_000 ? 32_000 : 16_000;
    return Math.min(cap, Math.floor(window * MAX_TOOL_RESULT_SHARE) * 4);
}

// EXTERNAL MODULE: ./.build/js/config/discover.js
var discover = __webpack_require__(6184);
;// CONCATENATED MODULE: ./.build/js/strategies/agents/opencode.js










const opencode_FILE_NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];
const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];
const DEFAULT_RESERVE = 20_000;
const opencode_options = (0,validate/* mapping */.pq)({
    cwd: cwd,
    contextWindow: dist/* optional */.lqM(windowTokens, 200_000),
    inputLimit: dist/* optional */.lqM(windowTokens),
    maxOutputTokens: dist/* optional */.lqM(amount, 32_000),
    instructions: dist/* optional */.lqM(names),
    auto: dist/* optional */.lqM(dist/* boolean */.zMY()),
    reserved: dist/* optional */.lqM(amount),
    preserve_recent_tokens: dist/* optional */.lqM(amount),
    tail_turns: dist/* optional */.lqM(amount),
    tailShare: dist/* optional */.lqM(fraction, 0.25),
    minTailTokens: dist/* optional */.lqM(amount, 2000),
    maxTailTokens: dist/* optional */.lqM(amount, 15_000),
    toolResultMaxChars: dist/* optional */.lqM(amount, 2000),
    prune: dist/* optional */.lqM(dist/* boolean */.zMY()),
    pruneProtect: dist/* optional */.lqM(amount, 40_000),
    pruneMinimum: dist/* optional */.lqM(amount, 20_000),
});
const opencode = {
    name: 'OpenCode',
    description: "OpenCode's loader and compactor",
    version: '1.19.5',
    options: opencode_options,
    home: 'AGENTS.md',
    start(loader, given) {
        const configs = loader.chain.flatMap((folder) => CONFIG_NAMES.map((name) => external_node_path_.posix.join(folder, name)));
        const setting = (key) => given[key] ?? loader.settings.get(configs, `compaction.${key}`, amount);
        const flag = (key) => given[key] ?? loader.settings.get(configs, `compaction.${key}`, dist/* boolean */.zMY());
        opencode_load(loader, given.instructions ?? configs.flatMap((config) => loader.settings.get([config], 'instructions', names) ?? []));
        const { contextWindow, inputLimit, maxOutputTokens, toolResultMaxChars } = given;
        const usable = inputLimit
            ? inputLimit - (setting('reserved') ?? Math.min(DEFAULT_RESERVE, maxOutputTokens))
            : contextWindow - maxOutputTokens;
        const trigger = flag('auto') === false ? contextWindow : usable;
        const tailTokens = setting('preserve_recent_tokens') ??
            Math.min(given.maxTailTokens, Math.max(given.minTailTokens, Math.floor(usable * given.tailShare)));
        const tailTurns = setting('tail_turns');
        const prunes = flag('prune') ?? false;
        return {
            window: contextWindow,
            measure: byCharacters,
            beforeCall(session) {
                if (prunes && session.history.at(-1)?.role === 'user') {
                    const limits = {
                        until: nthNewest(session.history, 'user', 2),
                        protect: given.pruneProtect,
                        minimum: given.pruneMinimum,
                    };
                    const effect = `clears tool output beyond the newest ${(0,phrases/* number */.ai)(given.pruneProtect)} tokens, unsummarized.`;
                    session.clearOldToolOutput(limits, { trigger: 'prune', effect });
                }
                if (session.tokens < trigger)
                    return;
                session.summarize({
                    trigger: `${(0,phrases/* number */.ai)(trigger)} tokens reached`,
                    effect: `keeps the newest ${(0,phrases/* number */.ai)(tailTokens)} tokens and leaves the rest to the summary.`,
                    next: [summaryMessage('assistant'), ...tailOf(session.history, tailTokens, tailTurns)],
                    shown: {
                        cut: toolOutputCutTo(toolResultMaxChars),
                        reason: `shows the summarizer only the first ${(0,phrases/* number */.ai)(toolResultMaxChars)} characters of each tool result.`,
                    },
                });
            },
        };
    },
};
function tailOf(history, tokens, turns) {
    if (turns === 0)
        return [];
    const start = Math.max(tailStart(history, tokens, byCharacters), turns ? nthNewest(history, 'user', turns) : 0);
    // A tail that would be the whole history is summarized too.
    return start === 0 ? [] : history.slice(pastToolResults(history, start));
}
/** The first name that exists anywhere from `cwd` up wins, and every file of that name is read. */
function opencode_load(loader, instructions) {
    const found = opencode_FILE_NAMES.map((name) => loader.chain.flatMap((folder) => loader.file(folder, name) ?? []));
    for (const source of found.find((files) => files.length > 0) ?? [])
        loader.pin(source, `OpenCode puts ${source.file} in its system prompt.`);
    for (const pattern of instructions.filter((one) => !/^(?:https?:|~|\/)/.test(one))) {
        const paths = loader.chain.flatMap((folder) => (0,discover/* filesNamedBy */.S)(loader.scenario.tree, folder, pattern));
        for (const source of paths.flatMap((path) => loader.file(path) ?? [])) {
            if (!loader.has(source))
                loader.pin(source, `${(0,phrases/* quote */.hD)(pattern)} under \`instructions\` puts ${source.file} in OpenCode's system prompt.`);
        }
    }
    explainMentions(loader, 'OpenCode');
    const nested = loader.below(opencode_FILE_NAMES);
    const firstPerFolder = nested.filter(({ file }) => nested.find((other) => external_node_path_.posix.dirname(other.file) === external_node_path_.posix.dirname(file))?.file === file);
    deferNested(loader, firstPerFolder, 'OpenCode', 'AGENTS.md');
    deferSkills(loader, ['.opencode/skills', '.opencode/skill', '.claude/skills', '.agents/skills'], 'OpenCode', 'AGENTS.md');
}

// EXTERNAL MODULE: ./.build/js/context/scenario.js
var context_scenario = __webpack_require__(7140);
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
    // Making a segmenter takes longer than a small run, and ASCII needs none.
    if (/^[ -~]{2}$/.test(text.slice(offset - 1, offset + 1)))
        return offset;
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

// EXTERNAL MODULE: ./.build/js/text/passages.js + 1 modules
var text_passages = __webpack_require__(1032);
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
    // Generated work has no instructions, so it is not worth splitting.
    if (source.origin === 'generated')
        return [{ ...span, message, priority: ROLE_WEIGHT[message.role], rank: 0 }];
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

// EXTERNAL MODULE: ./.build/js/context/generated-work.js
var generated_work = __webpack_require__(1799);
;// CONCATENATED MODULE: ./.build/js/strategies/session/agent.js








function agentStrategy(agent) {
    const { description, version, options } = agent;
    return {
        description,
        version,
        options,
        start: (scenario, given, placeOf) => startRun(agent, given, new Loader(scenario, cwdOf(scenario, given, placeOf), true)),
    };
}
function cwdOf({ tree, folder }, options, placeOf) {
    const cwd = tree.folder((0,globs/* resolvePath */.o1)(folder, options.cwd ?? '.'));
    if (cwd !== undefined)
        return cwd;
    const message = `${(0,phrases/* quote */.hD)(options.cwd ?? '.')} is not a folder of the repository. \`cwd\` is relative to this file.`;
    throw new user_error/* UserError */.yo(message, placeOf('cwd'));
}
function startRun(agent, options, loader) {
    const { scenario } = loader;
    const compactor = agent.start(loader, options);
    const fix = `Put the rule in ${agent.home}, which ${agent.name} sends again after every compaction.`;
    for (const file of loader.strays()) {
        loader.leave((0,text_source/* whole */.WQ)(file), agent.explainStray?.(file, loader) ?? { reason: `${agent.name} does not read ${file.file}.`, fix });
    }
    const firstTurn = scenario.opening.findIndex(({ role }) => role !== 'system' && role !== 'developer');
    const prompt = firstTurn < 0 ? scenario.opening : scenario.opening.slice(0, firstTurn);
    const pinned = [...asMessage('system', loader.pinned), ...prompt];
    const opening = [
        ...loader.invoked.flatMap((span) => asMessage('user', [span])),
        ...scenario.opening.slice(prompt.length),
    ];
    const runTo = timeline(() => new Session(pinned, loader, compactor, fix), opening, compactor);
    const notes = loader.notes.map(({ span }) => span);
    const { used } = loader.settings;
    return {
        sources: (0,context_message/* sourcesOf */.u0)([...(0,context_message/* spansOf */.Ly)([...pinned, ...opening]), ...loader.onDemand, ...notes]),
        viewsAt: (size) => runTo(size).views,
        isMonotonic: false,
        trace: {
            compactionsAt: (size) => runTo(size).compactions,
            diagnosticsAt(size) {
                const { stopped } = runTo(size);
                return [
                    ...loader.diagnostics,
                    ...(stopped ? [{ level: 'warning', message: stopped }] : []),
                ];
            },
            routeOf: (source) => loader.routes.get(source),
            headroomOf: (span) => loader.limits.get(span.source)?.(span),
            settings: used.length === 0
                ? undefined
                : {
                    used,
                    description: [(0,phrases/* list */.p_)([...new Set(used.map(describeSetting))]), agent.settingsCaveat]
                        .filter(Boolean)
                        .join(', '),
                    without: () => startRun(agent, options, new Loader(scenario, loader.cwd, false)),
                },
        },
    };
}
const describeSetting = ({ key, value, file, line }) => `${(0,phrases/* quote */.hD)(/^[[{]/.test(value) ? key : `${key} = ${value}`)} in ${file}:${line}`;
const asMessage = (role, spans) => spans.length > 0 ? [{ role, spans }] : [];
/** Each size is a longer stretch of the same session, so one pass serves all sizes, largest first. */
function timeline(newSession, opening, { window }) {
    const stops = new Map();
    const feed = (session, messages) => {
        for (const [index, message] of messages.entries()) {
            if (session.stopped)
                return;
            session.append(message);
            // The results of parallel tool calls go back in one request.
            if (message.role !== 'assistant' && messages[index + 1]?.role !== 'tool')
                session.call();
        }
    };
    const untouched = newSession();
    for (const message of opening)
        untouched.append(message);
    const first = untouched.view();
    stops.set(100, { views: [first], compactions: [], stopped: untouched.stopped });
    let progress;
    return (size) => {
        const known = stops.get(size);
        if (known)
            return known;
        if (!progress || progress.size < size) {
            progress = { session: newSession(), turn: 0, size };
            feed(progress.session, opening);
        }
        const { session } = progress;
        progress.size = size;
        while (!session.stopped && session.total * size < window * 100)
            feed(session, (0,generated_work/* generatedTurn */.j)(progress.turn++));
        const { turningPoints, compactions, stopped } = session;
        const stop = { views: [first, ...turningPoints, session.view()], compactions: [...compactions], stopped };
        stops.set(size, stop);
        return stop;
    };
}

// EXTERNAL MODULE: ./.build/js/strategies/user-code/channels.js
var channels = __webpack_require__(9822);
;// CONCATENATED MODULE: ./.build/js/strategies/user-code/strategies.js




/** Its run is made ahead, asynchronously. Only the synchronous library gets as far as `start`. */
const userCode = (description, options) => ({
    description,
    options,
    runsUserCode: true,
    start(_scenario, _options, placeOf) {
        throw new user_error/* UserError */.yo('This strategy runs your code, which needs runTestsAsync.', placeOf(''));
    },
});
const roles = dist/* optional */.lqM(dist/* union */.KCZ([dist/* string */.YjP(), dist/* array */.YOg(dist/* string */.YjP())]));
const limits = (0,validate/* mapping */.pq)({ tokens: dist/* optional */.lqM(amount), messages: dist/* optional */.lqM(amount) });
const ownCode = userCode('your own compactor', dist/* record */.g1P(dist/* string */.YjP(), dist/* unknown */.L5J()));
const langchainTrim = userCode("LangChain's trimMessages, from your node_modules", (0,validate/* mapping */.pq)({
    strategy: dist/* optional */.lqM((0,validate/* oneOf */.yL)(['first', 'last'])),
    includeSystem: dist/* optional */.lqM(dist/* boolean */.zMY()),
    allowPartial: dist/* optional */.lqM(dist/* boolean */.zMY()),
    startOn: roles,
    endOn: roles,
    maxTokens: dist/* optional */.lqM(amount),
}));
const langchainSummarize = userCode("LangChain's summarizationMiddleware, from your node_modules", (0,validate/* mapping */.pq)({
    trigger: dist/* optional */.lqM(dist/* union */.KCZ([limits, dist/* array */.YOg(limits)])),
    keep: dist/* optional */.lqM(limits),
    trimTokensToSummarize: dist/* optional */.lqM(amount),
    summaryPrompt: dist/* optional */.lqM(dist/* string */.YjP()),
    summaryPrefix: dist/* optional */.lqM(dist/* string */.YjP()),
    systemInHistory: dist/* optional */.lqM(dist/* boolean */.zMY()),
}));
const removal = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^(?:all|none|before-last-message|before-last-\d+-messages)$/, 'Use `all`, `none`, `before-last-message` or `before-last-N-messages`.'));
const aiSdkPrune = userCode("the AI SDK's pruneMessages, from your node_modules", (0,validate/* mapping */.pq)({
    reasoning: dist/* optional */.lqM((0,validate/* oneOf */.yL)(['all', 'none', 'before-last-message'])),
    toolCalls: dist/* optional */.lqM(dist/* union */.KCZ([removal, dist/* array */.YOg((0,validate/* mapping */.pq)({ type: removal, tools: dist/* optional */.lqM(dist/* array */.YOg(dist/* string */.YjP())) }))])),
    emptyMessages: dist/* optional */.lqM((0,validate/* oneOf */.yL)(['keep', 'remove'])),
}));

;// CONCATENATED MODULE: ./.build/js/strategies/registry.js















const STRATEGIES = new Map([
    ...Object.entries(CUTS).map(([name, cut]) => [name, basicStrategy(cut)]),
    ['ai-sdk-prune', aiSdkPrune],
    ['buffaly', agentStrategy(buffaly)],
    ['claude-code', agentStrategy(claudeCode)],
    ['codex', agentStrategy(codex)],
    ['fabrcore', agentStrategy(fabrcore)],
    ['gemini-cli', agentStrategy(geminiCli)],
    ['ladder', agentStrategy(ladder)],
    ['langchain-summarize', langchainSummarize],
    ['langchain-trim', langchainTrim],
    ['openclaw', agentStrategy(openclaw)],
    ['opencode', agentStrategy(opencode)],
]);
function strategyOf({ use, run, compactor, userCodeKey, at }) {
    const strategy = run || compactor || (0,channels/* isModulePath */.W)(use) ? ownCode : STRATEGIES.get(use.toLowerCase());
    if (strategy && userCodeKey && !strategy.runsUserCode)
        throw new user_error/* UserError */.yo('`rounds` and `timeout` are only for strategies that run your code.', userCodeKey);
    if (strategy)
        return strategy;
    if (/\.[cm]?[jt]s$/.test(use))
        throw new user_error/* UserError */.yo(`A module's path starts with a dot. Did you mean ${(0,phrases/* quote */.hD)(`./${use}`)}?`, at);
    throw new user_error/* UserError */.yo(`Unknown strategy ${(0,phrases/* quote */.hD)(use)}. ${(0,user_error/* suggest */.ZA)(use, [...STRATEGIES.keys()])}`, at);
}
function startStrategy(entry, scenario) {
    const strategy = strategyOf(entry);
    return strategy.start(scenario, (0,validate/* validate */.tf)(strategy.options, entry.options), (key) => entry.options.at([key]));
}


/***/ }),

/***/ 9822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isModulePath),
/* harmony export */   a: () => (/* binding */ openChannel)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3136);
/* harmony import */ var _context_compactor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9096);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2296);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9550);





function openChannel({ compactor, run, use }, surroundings) {
    if (compactor)
        return { call: (request) => (0,_context_compactor_js__WEBPACK_IMPORTED_MODULE_2__/* .callCompactor */ .v)(compactor, request), close() { } };
    if (run)
        return { call: (request) => callCommand(run, request, surroundings), close() { } };
    return workerChannel(isModulePath(use) ? (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(surroundings.cwd, use)).href : use.toLowerCase(), surroundings);
}
const isModulePath = (use) => /^\.{1,2}[\\/]/.test(use);
async function callCommand(command, request, surroundings) {
    const child = new _child_js__WEBPACK_IMPORTED_MODULE_3__/* .Child */ .R(command, 'shell', 1, surroundings);
    try {
        const output = await child.finish(JSON.stringify(request));
        try {
            return JSON.parse(output.trim());
        }
        catch {
            throw child.failure(`Its output is not JSON: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(output || 'nothing')}. Print all else to standard error.`);
        }
    }
    catch (error) {
        // Giving up is the right answer to a summarizer that failed.
        if (error instanceof _child_js__WEBPACK_IMPORTED_MODULE_3__/* .ChildFailure */ .N && request.summarizer !== 'works' && error.message.startsWith('It exited'))
            return { error: error.message };
        throw error;
    }
    finally {
        child.stop();
    }
}
/** One process loads the module once, for the whole matrix. */
function workerChannel(target, surroundings) {
    // The bundle script puts the worker beside each bundle.
    const worker = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), ['worker', 'js'].join('.'))).href;
    // Imports in a script given on the command line are resolved from its working folder.
    const script = `import { serve } from ${JSON.stringify(worker)}; await serve((name) => import(name), ${JSON.stringify(target)});`;
    const child = new _child_js__WEBPACK_IMPORTED_MODULE_3__/* .Child */ .R(process.execPath, ['--input-type=module', '--eval', script], 3, surroundings);
    return {
        async call(request) {
            const answer = JSON.parse(await child.ask(JSON.stringify(request)));
            if (answer.error && request.summarizer === 'works')
                throw child.failure(answer.error);
            return answer;
        },
        close: () => child.stop(),
    };
}


/***/ }),

/***/ 9550:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ ChildFailure),
/* harmony export */   R: () => (/* binding */ Child)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const KEPT_LOG_LENGTH = 2000;
const SIGNALS = ['SIGINT', 'SIGTERM'];
const TOKENS = ['GITHUB_TOKEN', 'GH_TOKEN', 'GH_ENTERPRISE_TOKEN', 'INPUT_GITHUB-TOKEN'];
/** The runner's own credentials, the Action's inputs, and the files through which a step sets outputs. */
const RUNNER_VARIABLE = /^(?:INPUT_|ACTIONS_|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/;
/** User code that crashed, hung or wrote too much. */
class ChildFailure extends Error {
}
function withoutTokens(env) {
    const secrets = TOKENS.flatMap((name) => env[name] || []);
    const isSafe = ([name, value = '']) => !RUNNER_VARIABLE.test(name) && !secrets.some((secret) => value.includes(secret));
    return Object.fromEntries(Object.entries(env).filter(isSafe));
}
/** A process group that runs user code, with limits on its time and output. `stop` leaves none of it behind. */
class Child {
    #process;
    #timeoutSeconds;
    #answer = '';
    #log = '';
    #bytes = 0;
    #ending;
    #wake = () => { };
    /** Its answers come on `answerDescriptor`. All else that it prints is kept only to explain a failure. */
    constructor(command, args, answerDescriptor, { cwd, env, timeoutSeconds }) {
        this.#timeoutSeconds = timeoutSeconds;
        const options = {
            cwd,
            env: withoutTokens(env),
            shell: args === 'shell',
            detached: process.platform !== 'win32',
            windowsHide: true,
        };
        this.#process = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args === 'shell' ? [] : args, {
            ...options,
            stdio: ['pipe', 'pipe', 'pipe', answerDescriptor === 3 ? 'pipe' : 'ignore'],
        });
        for (const descriptor of [1, 2, 3]) {
            this.#process.stdio[descriptor]
                ?.setEncoding('utf8')
                .on('data', (text) => this.#receive(text, descriptor === answerDescriptor));
        }
        // A child that exits without reading breaks the pipe. Its exit code says more.
        this.#process.stdin?.on('error', () => { });
        // What it started could keep its output open for ever.
        this.#process.on('exit', this.#kill);
        this.#process.on('error', (error) => this.#end(null, `It could not be started (${error.message}).`));
        this.#process.on('close', (code, signal) => this.#end(code, signal ? `It was ended by ${signal}.` : `It exited with code ${code}.`));
        process.on('exit', this.#kill);
        for (const signal of SIGNALS)
            process.on(signal, this.#passOn);
    }
    /** Sends one line and waits for one. */
    async ask(line) {
        [this.#answer, this.#bytes] = ['', 0];
        this.#process.stdin?.write(`${line}\n`);
        await this.#until(() => this.#answer.endsWith('\n'));
        return this.#answer;
    }
    /** Sends all the input and waits for a clean exit. */
    async finish(input) {
        this.#process.stdin?.end(input);
        await this.#until(() => this.#ending?.code === 0);
        return this.#answer;
    }
    failure(reason) {
        return new ChildFailure(this.#log.trim() === '' ? reason : `${reason} It printed: ${this.#log.trim()}`);
    }
    stop() {
        this.#kill();
        for (const stream of this.#process.stdio)
            stream?.destroy();
        process.off('exit', this.#kill);
        for (const signal of SIGNALS)
            process.off(signal, this.#passOn);
    }
    async #until(isDone) {
        const late = `It did not finish in ${this.#timeoutSeconds} s. Raise \`timeout\` if it needs longer.`;
        const timer = setTimeout(() => this.#end(null, late), this.#timeoutSeconds * 1000);
        while (!isDone() && !this.#ending) {
            await new Promise((resolve) => {
                this.#wake = resolve;
            });
        }
        clearTimeout(timer);
        if (!isDone())
            throw this.failure(this.#ending?.reason ?? '');
    }
    #receive(text, isAnswer) {
        this.#bytes += text.length;
        if (this.#bytes > MAX_OUTPUT_BYTES)
            this.#end(null, `It wrote more than ${MAX_OUTPUT_BYTES / 1024 / 1024} MiB.`);
        else if (isAnswer)
            this.#answer += text;
        else
            this.#log = (this.#log + text).slice(-KEPT_LOG_LENGTH);
        if (isAnswer && text.endsWith('\n'))
            this.#wake();
    }
    #end(code, reason) {
        this.#ending ??= { code, reason };
        this.#wake();
    }
    #kill = () => {
        const { pid } = this.#process;
        try {
            if (pid !== undefined)
                process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
        }
        catch {
            // It is gone already.
        }
    };
    /** Its own group does not get the terminal's Ctrl-C. */
    #passOn = (signal) => {
        this.stop();
        process.kill(process.pid, signal);
    };
}


/***/ }),

/***/ 1354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ Coverage)
/* harmony export */ });
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(293);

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
        const first = (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .countWhile */ .PR)(ranges, (range) => range.end <= span.start);
        const last = (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .countWhile */ .PR)(ranges, (range) => range.start < span.end);
        return ranges.slice(first, last).map((range) => ({
            source: span.source,
            start: Math.max(range.start, span.start),
            end: Math.min(range.end, span.end),
        }));
    }
    /** The parts of a span that are not held. */
    gapsIn(span) {
        const parts = this.partsOf(span);
        const starts = [span.start, ...parts.map(({ end }) => end)];
        const gaps = starts.map((start, index) => ({ source: span.source, start, end: parts[index]?.start ?? span.end }));
        return gaps.filter((gap) => (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(gap) > 0);
    }
    holds({ source, start, end }) {
        const ranges = this.#ranges.get(source);
        const range = ranges?.[(0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .countWhile */ .PR)(ranges, (one) => one.end <= start)];
        return range !== undefined && range.start <= start && range.end >= end;
    }
    isEmpty() {
        return this.#ranges.size === 0;
    }
}


/***/ }),

/***/ 2508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fold)
/* harmony export */ });
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(293);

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
        const edit = edits[(0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .countWhile */ .PR)(edits, ({ to }) => (side === 'start' ? to.start <= offset : to.start < offset)) - 1];
        if (!edit)
            return offset;
        return offset < edit.to.end ? edit.from[side] : edit.from.end + offset - edit.to.end;
    }
    return {
        text: folded,
        original: ({ start, end }) => ({ start: originalOffset(start, 'start'), end: originalOffset(end, 'end') }),
    };
}


/***/ }),

/***/ 4020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   k: () => (/* binding */ runsOf)
/* harmony export */ });
/** The items that share a key, in the order of first appearance. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return [...groups.values()];
}
/** Neighbours that share a key, so that one element can draw them all. */
function runsOf(items, keyOf) {
    const runs = [];
    for (const item of items) {
        const last = runs.at(-1);
        if (last && keyOf(last[0]) === keyOf(item))
            last.push(item);
        else
            runs.push([item]);
    }
    return runs;
}


/***/ }),

/***/ 4989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ blocksOf),
/* harmony export */   U: () => (/* binding */ FRONT_MATTER)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5251);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(293);


// Block structure only. Indented text is prose and HTML is text, because prompts use both for layout.
const parser = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: false, maxNesting: 100 }).disable(['code', 'reference']);
const FRONT_MATTER = /^---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
const LINE_PREFIX = /^(?:[ \t>]|[-*+•][ \t]|\d{1,9}[.)][ \t]|\[[ xX]\][ \t]|#{1,6}[ \t])*/;
/** The leaf blocks of a text, in order, without their list, quote and heading markers. */
function blocksOf(source) {
    const { text } = source;
    const starts = (0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .lineStarts */ ._$)(source);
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


/***/ }),

/***/ 1032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ introduces),
  k: () => (/* binding */ passagesOf)
});

// EXTERNAL MODULE: ./.build/js/text/markdown.js
var markdown = __webpack_require__(4989);
;// CONCATENATED MODULE: ./.build/js/text/sentences.js
const BOUNDARY = /[.!?…][)"'”’*_~\]]{0,4}(?:<\/(?:b|i|em|strong|u)>|\[\^\w{1,20}\])?(?=\s)|[。！？]|\n/g;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|vs|cf|approx|incl|mr|mrs|ms|dr|fig|\d{1,2})\.$/i;
const OPEN_ENDING = /(?:[,;(—–-]|\b(?:a|an|the|and|or|nor|but|to|of|in|on|at|by|for|from|with|without|into|is|are|be|use|run|not|no|never|always|only|don't|must|should|unless|except|if|when|before|after|than|that|via))[*_]*$/i;
const LINE_OPENER = /^[\s>*_]*(?:[・•◦▪‣❌✅⛔🚫⚠✓✔✗✘<#]|\/\/|[-*+] |\d+[.)] |\p{Lu}[\p{L} ]{0,24}[*_]*:\s|(?:Never|Always|Do|Don['’]t|Only|Use|Avoid|Prefer|You|The|All|No|If|When|Keep|Make|Run|Ask)\b)/u;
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

// EXTERNAL MODULE: ./.build/js/text/source.js
var text_source = __webpack_require__(293);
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
    for (const block of (0,markdown/* blocksOf */.S)(source)) {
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

/***/ 4842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ UNSPACED),
/* harmony export */   p: () => (/* binding */ spaceBetween)
/* harmony export */ });
/** Character-class contents for scripts that put no spaces between words. */
const UNSPACED = '\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005\\u3040-\\u30fa\\u30fc-\\u30ff\\u3400-\\u9fff\\uf900-\\ufaff\\uff66-\\uff9f';
const UNSPACED_OR_ITS_PUNCTUATION = new RegExp(`[${UNSPACED}\\u3001\\u3002\\uff01-\\uff20]`);
/** What the white space at `start` to `end` stands for: a line break inside Chinese or Japanese is no space. */
function spaceBetween(text, start, end) {
    const isUnspaced = (at) => UNSPACED_OR_ITS_PUNCTUATION.test(text.charAt(at));
    return isUnspaced(start - 1) && isUnspaced(end) ? '' : ' ';
}


/***/ }),

/***/ 293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   PR: () => (/* binding */ countWhile),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   _$: () => (/* binding */ lineStarts),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   iT: () => (/* binding */ withUnixNewlines),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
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
