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

/** Through JSON, because a framework's objects may not survive `structuredClone`. */
const copyOf = (input) => JSON.parse(JSON.stringify([input].flat()));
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
            waitsFor ??= typeof input === 'string' ? input : copyOf(input);
            // A stand-in, and no error, which the code might answer by waiting and trying again.
            return `[summary ${round}.0]`;
        }
        // Numbered, so that one that is thrown away shows.
        const text = replies?.[summaries.length] ?? `[summary ${round}.${summaries.length + 1}]`;
        summaries.push({ text, shown: copyOf(input) });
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

async function aiSdkPrune(load) {
    const { pruneMessages } = await loadPackage(load, 'ai', 'ai');
    return (messages, { options }) => pruneMessages({ ...options, messages });
}

;// CONCATENATED MODULE: ./.build/js/hosts/worker/langchain.js

const loadCore = (load) => loadPackage(load, '@langchain/core/messages', '@langchain/core');
/** Messages cross to this process as JSON, and LangChain code needs objects of its classes. */
async function withLangChainObjects(load, compactor) {
    const { coerceMessageLikeToMessage } = await loadCore(load);
    return (messages, context) => compactor(messages.map(coerceMessageLikeToMessage), context);
}
const tokenCounter = (messages) => Math.ceil(messages.reduce((total, { content, tool_calls: calls = [] }) => total + (content?.length ?? 0) + (calls.length > 0 ? JSON.stringify(calls).length : 0), 0) / 4);
async function langchainTrim(load) {
    const { trimMessages } = await loadCore(load);
    return (messages, { maxTokens, options }) => trimMessages(messages, { maxTokens, tokenCounter, ...options });
}
async function langchainSummarize(load) {
    const { summarizationMiddleware } = await loadPackage(load, 'langchain', 'langchain');
    return async (messages, { maxTokens, summarize, options: { systemInHistory, ...options } }) => {
        // createAgent's `systemPrompt` is outside the history.
        const isTurn = ({ type }) => type !== 'system';
        const firstTurn = systemInHistory ? 0 : Math.max(0, messages.findIndex(isTurn));
        const history = messages.slice(firstTurn);
        const model = { invoke: async (prompt) => ({ content: summarize(prompt) }) };
        const middleware = summarizationMiddleware({
            model,
            trigger: { tokens: maxTokens },
            ...options,
        });
        const update = await middleware.beforeModel({ messages: history }, { context: {} });
        if (!update)
            return messages;
        const kept = update.messages.filter(({ type }) => type !== 'remove');
        return [...messages.slice(0, firstTurn), ...kept];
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
    async function open({ shape }) {
        const loaded = await (LIBRARIES[target]?.(load) ?? loadModule(load, target));
        return shape === 'langchain' ? withLangChainObjects(load, loaded) : loaded;
    }
    let compactor;
    for await (const line of (0,external_node_readline_namespaceObject.createInterface)({ input: process.stdin })) {
        const request = JSON.parse(line);
        compactor ??= await open(request).catch((error) => ({ error: whyNotLoaded(error) }));
        const answer = 'error' in compactor ? compactor : await callCompactor(compactor, request);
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
