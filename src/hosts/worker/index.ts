// Runs in a process of its own. It loads one compactor, then answers each line of standard input on
// descriptor 3.
import { createWriteStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { type CompactRequest, callCompactor } from '../../compaction/user-code/call-compactor.js';
import type { Compactor } from '../../text/chat.js';
import { aiSdkPrune } from './ai-sdk.js';
import {
  type LangChainMessage,
  langchainSummarize,
  langchainTrim,
  withLangChainObjects,
} from './langchain.js';
import type { Load } from './load.js';

/** Only a request for LangChain's shape needs more of a message than its JSON. */
type AnyCompactor = Compactor<LangChainMessage>;

const LIBRARIES: Record<string, (load: Load) => Promise<AnyCompactor>> = {
  'ai-sdk-prune': aiSdkPrune,
  'langchain-summarize': langchainSummarize,
  'langchain-trim': langchainTrim,
};

async function loadModule(load: Load, url: string): Promise<AnyCompactor> {
  const loaded = await load<{ default?: AnyCompactor | { default?: AnyCompactor } }>(url);
  // CommonJS that was compiled from `export default` has it one level down.
  const compactor = typeof loaded.default === 'function' ? loaded.default : loaded.default?.default;
  if (typeof compactor !== 'function') throw new Error('Its default export is not a function.');
  return compactor;
}

/**
 * `load` imports from the folder of invariants.yaml, so packages are the user's own. `target` is a
 * library strategy or a file URL.
 */
export async function serve(load: Load, target: string): Promise<void> {
  const answers = createWriteStream('', { fd: 3 });
  async function open({ shape }: CompactRequest): Promise<AnyCompactor> {
    const loaded = await (LIBRARIES[target]?.(load) ?? loadModule(load, target));
    return shape === 'langchain' ? withLangChainObjects(load, loaded) : loaded;
  }
  let compactor: AnyCompactor | { error: string } | undefined;
  for await (const line of createInterface({ input: process.stdin })) {
    const request: CompactRequest = JSON.parse(line);
    compactor ??= await open(request).catch((error) => ({ error: whyNotLoaded(error) }));
    const answer = 'error' in compactor ? compactor : await callCompactor(compactor, request);
    answers.write(`${JSON.stringify(answer)}\n`);
  }
}

function whyNotLoaded(error: NodeJS.ErrnoException): string {
  // Only the stack says where a syntax error is.
  const isInSource = !error.code && error instanceof SyntaxError;
  const reason = `It cannot be loaded. ${isInSource ? error.stack : error.message}`;
  if (error.code !== 'ERR_UNKNOWN_FILE_EXTENSION') return reason;
  return `${reason} This Node does not run TypeScript: use Node 24, or compile the file.`;
}
