import { resolve } from 'node:path';
import * as v from 'valibot';
import { amount } from '../../config/options.js';
import { mapping, oneOf } from '../../config/validate.js';
import type { Shape } from '../../text/chat.js';
import { quote } from '../../text/phrases.js';
import { type Task, waitFor } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import type { Run } from '../run.js';
import type { Setup, Strategy } from '../strategy.js';
import type { CompactRequest } from './call-compactor.js';
import { ChildFailure } from './child.js';
import { connect } from './connection.js';
import { runRounds } from './rounds.js';
import { type ChatRequest, callInShape } from './shape.js';

/** What a library's own function takes. */
interface Takes {
  shape?: Shape;
  hasBudget?: boolean;
}

function userCode(description: string, options: v.GenericSchema, takes: Takes = {}): Strategy {
  return { description, options, runsUserCode: true, start: (setup) => start(setup, takes) };
}

function* start(
  setup: Setup<unknown>,
  { shape = setup.entry.shape, hasBudget = true }: Takes,
): Task<Run> {
  const { entry, scenario, root, env } = setup;
  const childOptions = { cwd: resolve(root, scenario.folder), env, timeoutSeconds: entry.timeout };
  const refusal = () =>
    new UserError(
      'This strategy runs your code, which needs runTestsAsync.',
      entry.options.at(['']),
    );

  if (entry.compactor && shape === 'langchain') {
    throw new UserError(
      'A function cannot be given LangChain objects. Test it as a module, or leave out `shape` and begin it with `messages.map(coerceMessageLikeToMessage)`.',
      entry.keysAt.shape,
    );
  }
  const connection = yield* waitFor(async () => connect(entry, childOptions), refusal);
  const send = (request: CompactRequest) => waitFor(() => connection.call(request), refusal);
  const call = (request: ChatRequest) => callInShape(send, request, shape);
  const callAsIs = shape || entry.run ? undefined : send;
  try {
    return yield* runRounds({ call, hasBudget, callAsIs }, setup);
  } catch (error) {
    if (!(error instanceof ChildFailure)) throw error;
    throw new UserError(`The strategy ${quote(entry.name)} failed. ${error.message}`, entry.at);
  } finally {
    connection.close();
  }
}

const roles = v.optional(v.union([v.string(), v.array(v.string())]));
const limits = mapping({ tokens: v.optional(amount), messages: v.optional(amount) });

/** Code cannot put an encrypted summary among its messages. */
const withSummarizer = (strategy: Strategy): Strategy => ({
  ...strategy,
  summarizers: ['openai-chat', 'anthropic-compact'],
});

export const ownCode = withSummarizer(
  userCode('your own compactor', v.record(v.string(), v.unknown())),
);

const langchainTrim = userCode(
  "LangChain's trimMessages, from your node_modules",
  mapping({
    strategy: v.optional(oneOf(['first', 'last'])),
    includeSystem: v.optional(v.boolean()),
    allowPartial: v.optional(v.boolean()),
    startOn: roles,
    endOn: roles,
    maxTokens: v.optional(amount),
  }),
  { shape: 'langchain' },
);

const langchainSummarize = userCode(
  "LangChain's summarizationMiddleware, from your node_modules",
  mapping({
    trigger: v.optional(v.union([limits, v.array(limits)])),
    keep: v.optional(limits),
    trimTokensToSummarize: v.optional(amount),
    summaryPrompt: v.optional(v.string()),
    summaryPrefix: v.optional(v.string()),
    systemInHistory: v.optional(v.boolean()),
  }),
  { shape: 'langchain' },
);

const removal = v.pipe(
  v.string(),
  v.regex(
    /^(?:all|none|before-last-message|before-last-\d+-messages)$/,
    'Use `all`, `none`, `before-last-message` or `before-last-N-messages`.',
  ),
);

const aiSdkPrune = userCode(
  "the AI SDK's pruneMessages, from your node_modules",
  mapping({
    reasoning: v.optional(oneOf(['all', 'none', 'before-last-message'])),
    toolCalls: v.optional(
      v.union([
        removal,
        v.array(mapping({ type: removal, tools: v.optional(v.array(v.string())) })),
      ]),
    ),
    emptyMessages: v.optional(oneOf(['keep', 'remove'])),
  }),
  { shape: 'ai-sdk', hasBudget: false },
);

export const LIBRARIES: Record<string, Strategy> = {
  'ai-sdk-prune': aiSdkPrune,
  'langchain-summarize': withSummarizer(langchainSummarize),
  'langchain-trim': langchainTrim,
};
