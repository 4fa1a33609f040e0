import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ // The require scope
/******/ var __nccwpck_require__ = {};
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  w: () => (/* binding */ serve)
});

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: external "node:readline"
const external_node_readline_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./.build/js/compaction/user-code/call-compactor.js

/** Calls a compactor with the stand-in summarizer, or with the recorded replies of a real one. */
async function callCompactor(compactor, { messages, size, maxTokens, round, summarizer, options, replies }) {
    const summaries = [];
    let waitsFor;
    const summarize = (input) => {
        if (summarizer === 'throws')
            throw new Error('The summarizer is unavailable.');
        if (summarizer === 'empty')
            return '';
        if (replies && summaries.length >= replies.length) {
            waitsFor ??= typeof input === 'string' ? input : structuredClone([input].flat());
            // A stand-in, and no error, which the code might answer by waiting and trying again.
            return `[summary ${round}.0]`;
        }
        // Numbered, so that one that is thrown away shows.
        const text = replies?.[summaries.length] ?? `[summary ${round}.${summaries.length + 1}]`;
        summaries.push({ text, shown: structuredClone([input].flat()) });
        return text;
    };
    try {
        const kept = await compactor(structuredClone(messages), {
            size,
            maxTokens,
            summarize,
            options,
        });
        return waitsFor === undefined ? { messages: kept ?? null, summaries } : { waitsFor };
    }
    catch (error) {
        if (waitsFor !== undefined)
            return { waitsFor };
        return { error: error?.stack ?? (0,external_node_util_namespaceObject.inspect)(error) };
    }
}

;// CONCATENATED MODULE: ./.build/js/hosts/worker/load.js
function loadPackage(load, specifier, install) {
    return load(specifier).catch((error) => {
        throw error.code === 'ERR_MODULE_NOT_FOUND'
            ? new Error(`It uses your own copy of the library. Run: npm install ${install}`)
            : error;
    });
}

;// CONCATENATED MODULE: ./.build/js/hosts/worker/ai-sdk.js

function toModel(messages) {
    const toolNames = new Map(messages
        .flatMap(({ tool_calls }) => tool_calls ?? [])
        .map((call) => [call.id, call.function.name]));
    return messages.map(({ role, content, tool_calls: calls, tool_call_id }) => {
        const text = String(content ?? '');
        const toolCallId = tool_call_id ?? '';
        if (role === 'tool') {
            return {
                role,
                content: [
                    {
                        type: 'tool-result',
                        toolCallId,
                        toolName: toolNames.get(toolCallId) ?? '',
                        output: { type: 'text', value: text },
                    },
                ],
            };
        }
        if (!calls)
            return { role: role === 'developer' ? 'system' : role, content: text };
        const parts = calls.map(({ id, function: call }) => ({
            type: 'tool-call',
            toolCallId: id,
            toolName: call.name,
            input: call.arguments,
        }));
        return { role, content: text === '' ? parts : [{ type: 'text', text }, ...parts] };
    });
}
function textIn(part) {
    if (part.type === 'text')
        return part.text;
    return part.type === 'tool-result' ? part.output.value : '';
}
function toChat({ role, content }) {
    if (typeof content === 'string')
        return { role, content };
    const calls = content.filter((part) => part.type === 'tool-call');
    return {
        role,
        content: content.map(textIn).join(''),
        tool_call_id: content.find((part) => part.type === 'tool-result')?.toolCallId,
        tool_calls: calls.length > 0
            ? calls.map((call) => ({
                id: call.toolCallId,
                type: 'function',
                function: { name: call.toolName, arguments: call.input },
            }))
            : undefined,
    };
}
async function aiSdkPrune(load) {
    const { pruneMessages } = await loadPackage(load, 'ai', 'ai');
    return (messages, { options }) => pruneMessages({ ...options, messages: toModel(messages) }).map(toChat);
}

;// CONCATENATED MODULE: ./.build/js/hosts/worker/langchain.js

const ROLES = {
    system: 'system',
    human: 'user',
    ai: 'assistant',
    tool: 'tool',
};
const loadCore = (load) => loadPackage(load, '@langchain/core/messages', '@langchain/core');
function langchain_toChat(messages) {
    return messages.flatMap(({ type, content, tool_calls: calls = [], tool_call_id }) => {
        const role = ROLES[type];
        const toolCalls = calls.map(({ id, name, args }) => ({
            id,
            type: 'function',
            function: { name, arguments: JSON.stringify(args) },
        }));
        return role
            ? { role, content, tool_call_id, ...(calls.length > 0 && { tool_calls: toolCalls }) }
            : [];
    });
}
const tokenCounter = (messages) => Math.ceil(messages.reduce((total, { content, tool_calls: calls = [] }) => total + (content?.length ?? 0) + (calls.length > 0 ? JSON.stringify(calls).length : 0), 0) / 4);
async function langchainTrim(load) {
    const core = await loadCore(load);
    return async (messages, { maxTokens, options }) => langchain_toChat(await core.trimMessages(messages.map(core.coerceMessageLikeToMessage), {
        maxTokens,
        tokenCounter,
        ...options,
    }));
}
async function langchainSummarize(load) {
    const core = await loadCore(load);
    const { summarizationMiddleware } = await loadPackage(load, 'langchain', 'langchain');
    return async (messages, { maxTokens, summarize, options: { systemInHistory, ...options } }) => {
        // createAgent's `systemPrompt` is outside the history.
        const isTurn = ({ role }) => role !== 'system' && role !== 'developer';
        const firstTurn = systemInHistory ? 0 : Math.max(0, messages.findIndex(isTurn));
        const history = messages.slice(firstTurn).map(core.coerceMessageLikeToMessage);
        const model = { invoke: async (prompt) => ({ content: summarize(prompt) }) };
        const middleware = summarizationMiddleware({
            model,
            trigger: { tokens: maxTokens },
            ...options,
        });
        const update = await middleware.beforeModel({ messages: history }, { context: {} });
        return update ? [...messages.slice(0, firstTurn), ...langchain_toChat(update.messages)] : messages;
    };
}

;// CONCATENATED MODULE: ./.build/js/hosts/worker/index.js
// Runs in a process of its own. It loads one compactor, then answers each line of standard input on
// descriptor 3.





const LIBRARIES = {
    'ai-sdk-prune': aiSdkPrune,
    'langchain-summarize': langchainSummarize,
    'langchain-trim': langchainTrim,
};
async function loadModule(load, url) {
    const loaded = await load(url);
    // CommonJS that was compiled from `export default` has it one level down.
    const compactor = typeof loaded.default === 'function' ? loaded.default : loaded.default?.default;
    if (typeof compactor !== 'function')
        throw new Error('Its default export is not a function.');
    return compactor;
}
/**
 * `load` imports from the folder of invariants.yaml, so packages are the user's own. `target` is a
 * library strategy or a file URL.
 */
async function serve(load, target) {
    const answers = (0,external_node_fs_namespaceObject.createWriteStream)('', { fd: 3 });
    const loading = LIBRARIES[target]?.(load) ?? loadModule(load, target);
    const compactor = await loading.catch((error) => ({ error: whyNotLoaded(error) }));
    for await (const line of (0,external_node_readline_namespaceObject.createInterface)({ input: process.stdin })) {
        const answer = 'error' in compactor ? compactor : await callCompactor(compactor, JSON.parse(line));
        answers.write(`${JSON.stringify(answer)}\n`);
    }
}
function whyNotLoaded(error) {
    // Only the stack says where a syntax error is.
    const isInSource = !error.code && error instanceof SyntaxError;
    const reason = `It cannot be loaded. ${isInSource ? error.stack : error.message}`;
    if (error.code !== 'ERR_UNKNOWN_FILE_EXTENSION')
        return reason;
    return `${reason} This Node does not run TypeScript: use Node 24, or compile the file.`;
}

var __webpack_exports__serve = __webpack_exports__.w;
export { __webpack_exports__serve as serve };
