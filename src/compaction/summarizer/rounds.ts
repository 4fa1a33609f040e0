import type { Reply } from '../../recording/format.js';
import type { Source } from '../../text/source.js';
import { generatedTurn, TURNS_PER_ROUND } from '../generated-work.js';
import {
  CHARACTERS_PER_TOKEN,
  charactersIn,
  type Message,
  render,
  spansOf,
  sum,
  toChat,
} from '../message.js';
import { Provenance } from '../provenance.js';
import type { View } from '../run.js';
import { keepEnds } from '../session/history.js';
import { type Summarizer, samplesOf } from './summarizer.js';
import { asSampled, inOrderOfRounds, leftOutOfSummary } from './views.js';

/** Every token is paid for, and many short turns make a better test than one long tool result. */
const MAX_WORK_MESSAGE_LENGTH = 600;

interface Conversation {
  /** Sent again after each compaction. */
  prompt: Message[];
  turns: Message[];
  /** True if the turns are the user's own, and so need no generated work in the first round. */
  isComplete: boolean;
}

/** What takes the place of the turns after each round of each sample. */
export interface Summarized {
  views: View[];
  /** The texts that the summarizer wrote. */
  sources: Source[];
}

/** Has all the turns summarized, adds more work and has that summarized again, `rounds` times. */
export function summarizeInRounds(
  summarizer: Summarizer,
  { prompt, turns, isComplete }: Conversation,
  rounds: number,
): Summarized {
  const system = render(spansOf(prompt)) || undefined;
  const provenance = new Provenance();
  const added = Array.from({ length: rounds }, (_, index) => {
    const work = index === 0 && isComplete ? [] : workOf(summarizer.workTokens, index);
    return index === 0 ? [...turns, ...work] : work;
  });
  provenance.learn(added.flat());

  const views = samplesOf(summarizer).flatMap((sample) => {
    let previous: Reply | undefined;
    return added.map((messages, index) => {
      const round = index + 1;
      previous = sample.summarize({ system, previous, messages: messages.map(toChat) }, round);
      const texts = [...plainMessagesIn(previous), previous.text ?? ''].filter(Boolean);
      const view: View = {
        messages: texts.map((content) => provenance.messageOf({ role: 'user', content })),
        onDemand: [],
        summarized: [],
        round,
        explain: (_, { isRewritten }) =>
          leftOutOfSummary({ round, sample: sample.number, isRewritten }),
      };
      return asSampled(view, sample);
    });
  });
  return { views: inOrderOfRounds(views), sources: provenance.sources };
}

/** OpenAI's endpoint returns some messages as they were, beside its encrypted summary. */
const plainMessagesIn = ({ items = [] }: Reply): string[] =>
  items.filter(({ role }) => role !== undefined).map(({ content }) => textOfContent(content));

const textOfContent = (content: unknown): string =>
  Array.isArray(content)
    ? content.flatMap((part) => (typeof part?.text === 'string' ? part.text : [])).join('\n\n')
    : String(content ?? '');

function workOf(tokens: number, roundIndex: number): Message[] {
  const work: Message[] = [];
  let left = tokens * CHARACTERS_PER_TOKEN;
  for (let turn = roundIndex * TURNS_PER_ROUND; left > 0; turn++) {
    const messages = generatedTurn(turn).map((one) => keepEnds(one, MAX_WORK_MESSAGE_LENGTH, 0));
    // Generated turns repeat in the end, and a provider refuses an id that it has seen.
    work.push(...messages.map((message) => withIdSuffix(message, `_${roundIndex}_${turn}`)));
    left -= sum(messages, charactersIn);
  }
  return work;
}

const withIdSuffix = (message: Message, suffix: string): Message => ({
  ...message,
  toolCalls: message.toolCalls?.map((call) => ({ ...call, id: call.id + suffix })),
  toolCallId: message.toolCallId && message.toolCallId + suffix,
});
