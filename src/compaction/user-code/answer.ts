import * as v from 'valibot';
import { shorten } from '../../text/phrases.js';
import { chatMessagesSchema } from '../conversation.js';
import { textIn } from '../message.js';
import { ChildFailure } from './child.js';

const shownSchema = v.pipe(
  v.array(v.union([v.string(), chatMessagesSchema.item])),
  v.mapItems((one) => (typeof one === 'string' ? one : textIn(one))),
);

/** A command reports `summarized` and `summary`, and the stand-in summarizer `summaries`. */
const answerSchema = v.object(
  {
    messages: chatMessagesSchema,
    summarized: v.optional(shownSchema, []),
    summary: v.nullish(v.string()),
    summaries: v.optional(v.array(v.object({ text: v.string(), shown: shownSchema })), []),
  },
  'Expected an object with `messages`.',
);

export type Answer = v.InferOutput<typeof answerSchema>;

export const isError = (answer: unknown): answer is { error: string } =>
  v.is(v.object({ error: v.string() }), answer);

export function checkAnswer(answer: unknown): Answer {
  if (isError(answer)) throw new ChildFailure(shorten(answer.error, 2000));
  const result = v.safeParse(answerSchema, answer);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = v.getDotPath(issue) ?? 'the top';
  throw new ChildFailure(`Its result is malformed at ${where}: ${shorten(issue.message, 200)}`);
}
