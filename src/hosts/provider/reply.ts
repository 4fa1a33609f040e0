import * as v from 'valibot';
import type { Reply } from '../../recording/format.js';
import type { Call } from '../../recording/request.js';

const completionSchema = v.object({
  choices: v.looseTuple([
    v.object({
      message: v.object({ content: v.nullish(v.string()) }),
      finish_reason: v.nullish(v.string()),
    }),
  ]),
  usage: v.nullish(v.object({ prompt_tokens: v.nullish(v.number()) })),
});

const typedItems = v.array(v.looseObject({ type: v.optional(v.string()) }));
const inputCount = v.object({ input_tokens: v.nullish(v.number()) });

const compactedSchema = v.object({ output: typedItems, usage: v.nullish(inputCount) });
const encryptedItemSchema = v.object({ encrypted_content: v.string() });

const messageSchema = v.object({
  content: typedItems,
  stop_reason: v.nullish(v.string()),
  usage: v.nullish(v.object({ iterations: v.nullish(v.array(inputCount)) })),
});
const blockSchema = v.looseObject({
  type: v.literal('compaction'),
  content: v.nullish(v.string()),
});

// `v.is` leaves the items as they came, so that they can be sent back unchanged.

function replyInCompletion(answer: unknown): Reply | undefined {
  if (!v.is(completionSchema, answer)) return undefined;
  const [{ message, finish_reason: finish }] = answer.choices;
  return {
    text: message.content ?? null,
    finish: finish ?? undefined,
    inputTokens: answer.usage?.prompt_tokens ?? undefined,
  };
}

function replyInCompacted(answer: unknown): Reply | undefined {
  if (!v.is(compactedSchema, answer)) return undefined;
  // Without a summary nothing was compacted, and the messages that came back would all pass.
  const hasSummary = answer.output.some(
    (item) => item.type === 'compaction' && v.is(encryptedItemSchema, item),
  );
  if (!hasSummary) return undefined;
  return { text: null, inputTokens: answer.usage?.input_tokens ?? undefined, items: answer.output };
}

/** It has no `items` if the message has no compaction block. */
function replyInMessage(answer: unknown): Reply | undefined {
  if (!v.is(messageSchema, answer)) return undefined;
  const finish = answer.stop_reason ?? undefined;
  const block: unknown = answer.content.find(({ type }) => type === 'compaction');
  if (!block) return { text: null, finish };
  if (!v.is(blockSchema, block)) return undefined;
  // The usage's own `input_tokens` leaves a compaction out.
  const inputTokens = answer.usage?.iterations?.[0]?.input_tokens ?? undefined;
  return { text: block.content ?? null, finish, inputTokens, items: [block] };
}

/** Each gives nothing for an answer of the wrong shape. */
export const READERS: Record<Call['use'], (answer: unknown) => Reply | undefined> = {
  'openai-chat': replyInCompletion,
  'openai-compact': replyInCompacted,
  'anthropic-compact': replyInMessage,
};
