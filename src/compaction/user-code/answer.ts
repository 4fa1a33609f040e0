import * as v from 'valibot';
import type { ChatMessage } from '../../text/chat.js';
import { shorten } from '../../text/phrases.js';
import { textIn } from '../message.js';
import { asChatSchema, messageSchema } from '../shapes/read.js';
import { ChildFailure } from './child.js';

const shownSchema = v.pipe(
  v.array(v.lazy((one) => (typeof one === 'string' ? v.string() : messageSchema))),
  v.transform((shown) =>
    shown.flatMap<string | ChatMessage>((one) => (typeof one === 'string' ? one : one.chat)),
  ),
);

/** A command reports `summarized` and `summary`, and the stand-in summarizer `summaries`. */
const answerSchema = v.object(
  {
    messages: asChatSchema,
    summarized: v.nullish(shownSchema, []),
    summary: v.nullish(v.string()),
    summaries: v.optional(v.array(v.object({ text: v.string(), shown: shownSchema })), []),
  },
  'Expected an object with `messages`.',
);

export type Answer = v.InferOutput<typeof answerSchema>;

export const isError = (answer: unknown): answer is { error: string } =>
  v.is(v.object({ error: v.string() }), answer);

const waitingSchema = v.object({ waitsFor: v.union([v.string(), asChatSchema]) });

/** What the code wants summarized, if it has stopped for that. */
export function awaitedIn(answer: unknown): string | ChatMessage[] | undefined {
  if (!v.is(v.object({ waitsFor: v.nonOptional(v.unknown()) }), answer)) return undefined;
  const result = v.safeParse(waitingSchema, answer);
  if (result.success) return result.output.waitsFor;
  throw new ChildFailure('It must give `summarize` a text, a message or a list of messages.');
}

export const textsOf = (shown: Answer['summarized']): string[] =>
  shown.map((one) => (typeof one === 'string' ? one : textIn(one)));

export function checkAnswer(answer: unknown): Answer {
  if (isError(answer)) throw new ChildFailure(shorten(answer.error, 2000));
  const result = v.safeParse(answerSchema, answer);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = v.getDotPath(issue) ?? 'the top';
  throw new ChildFailure(`Its result is malformed at ${where}: ${shorten(issue.message, 300)}`);
}
