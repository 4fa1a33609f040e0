import type { Task } from '../../text/task.js';
import { textIn } from '../message.js';
import type { Sample } from '../summarizer/summarizer.js';
import { type Answer, awaitedIn, checkAnswer } from './answer.js';
import { ChildFailure } from './child.js';
import type { ChatRequest } from './shape.js';

const MAX_SUMMARIES_PER_CALL = 50;

/**
 * `summarize` returns at once, and the code may run in another process. So the code is stopped at
 * the first summary that it lacks, and called again with that one added.
 */
export function* answerWithSummaries(
  call: (request: ChatRequest) => Task<unknown>,
  request: ChatRequest,
  sample: Sample,
): Task<Answer> {
  const replies: string[] = [];
  while (replies.length <= MAX_SUMMARIES_PER_CALL) {
    const answer = yield* call({ ...request, replies });
    const messages = awaitedIn(answer);
    if (messages === undefined)
      return withCommandsSummary(checkAnswer(answer), request.round, sample);
    replies.push(sample.summarize({ messages }, request.round).text ?? '');
  }
  throw new ChildFailure(`It asks for more than ${MAX_SUMMARIES_PER_CALL} summaries in one call.`);
}

/** A command has no `summarize`. It says what it would send, and which text stands for the reply. */
function withCommandsSummary(answer: Answer, round: number, sample: Sample): Answer {
  const { messages, summarized, summary: standIn } = answer;
  if (summarized.length === 0) return answer;
  if (!standIn) {
    throw new ChildFailure(
      'With a `summarizer`, it must report `summary`, the text that the real one replaces.',
    );
  }
  const [only] = summarized;
  const input =
    summarized.length === 1 && typeof only === 'string' ? only : summarized.map(asMessage);
  const summary = sample.summarize({ messages: input }, round).text ?? '';
  return {
    messages: messages.map((one) => ({
      ...one,
      content: textIn(one).split(standIn).join(summary),
    })),
    summarized: [],
    summary: undefined,
    summaries: [{ text: summary, shown: summarized }],
  };
}

const asMessage = (shown: Answer['summarized'][number]) =>
  typeof shown === 'string' ? { role: 'user' as const, content: shown } : shown;
