import * as v from 'valibot';
import type { Reply } from '../../recording/format.js';

const completionSchema = v.object({
  choices: v.looseTuple([
    v.object({
      message: v.object({ content: v.nullish(v.string()) }),
      finish_reason: v.nullish(v.string()),
    }),
  ]),
  usage: v.nullish(v.object({ prompt_tokens: v.nullish(v.number()) })),
});

/** The client passes on whatever comes with status 200, even a web page. */
export function replyIn(completion: unknown): Reply | undefined {
  if (!v.is(completionSchema, completion)) return undefined;
  const [{ message, finish_reason: finish }] = completion.choices;
  return {
    text: message.content ?? null,
    finish: finish ?? undefined,
    inputTokens: completion.usage?.prompt_tokens ?? undefined,
  };
}
