import * as v from 'valibot';
import { amount } from '../../config/options.js';
import { mapping, oneOf } from '../../config/validate.js';
import { UserError } from '../../text/user-error.js';
import type { Strategy } from '../run.js';

/** Its run is made ahead, asynchronously. Only the synchronous library gets as far as `start`. */
const userCode = (description: string, options: v.GenericSchema): Strategy => ({
  description,
  options,
  runsUserCode: true,
  start(_scenario, _options, placeOf) {
    throw new UserError('This strategy runs your code, which needs runTestsAsync.', placeOf(''));
  },
});

const roles = v.optional(v.union([v.string(), v.array(v.string())]));
const limits = mapping({ tokens: v.optional(amount), messages: v.optional(amount) });

export const ownCode = userCode('your own compactor', v.record(v.string(), v.unknown()));

export const langchainTrim = userCode(
  "LangChain's trimMessages, from your node_modules",
  mapping({
    strategy: v.optional(oneOf(['first', 'last'])),
    includeSystem: v.optional(v.boolean()),
    allowPartial: v.optional(v.boolean()),
    startOn: roles,
    endOn: roles,
    maxTokens: v.optional(amount),
  }),
);

export const langchainSummarize = userCode(
  "LangChain's summarizationMiddleware, from your node_modules",
  mapping({
    trigger: v.optional(v.union([limits, v.array(limits)])),
    keep: v.optional(limits),
    trimTokensToSummarize: v.optional(amount),
    summaryPrompt: v.optional(v.string()),
    summaryPrefix: v.optional(v.string()),
    systemInHistory: v.optional(v.boolean()),
  }),
);

const removal = v.pipe(
  v.string(),
  v.regex(
    /^(?:all|none|before-last-message|before-last-\d+-messages)$/,
    'Use `all`, `none`, `before-last-message` or `before-last-N-messages`.',
  ),
);

export const aiSdkPrune = userCode(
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
);
