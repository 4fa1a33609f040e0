import * as v from 'valibot';
import type { StrategyEntry } from '../../config/suite.js';
import type { ChatMessage } from '../../text/chat.js';
import { number, shorten } from '../../text/phrases.js';
import { overlaps, type Span, textOf } from '../../text/source.js';
import { chatMessagesSchema } from '../conversation.js';
import { generatedWork } from '../generated-work.js';
import {
  charactersIn,
  fromChat,
  type Message,
  sourcesOf,
  spansOf,
  sum,
  textIn,
  toChat,
  tokensIn,
} from '../message.js';
import type { Diagnostic, Run, View } from '../run.js';
import { conversationOf, type Scenario } from '../scenario.js';
import type { CompactRequest } from './call-compactor.js';
import { ChildFailure } from './child.js';
import type { Connection } from './connection.js';
import { Provenance } from './provenance.js';
import { type Summary, summariesIn } from './summaries.js';

/** Later rounds take their work from further on in the generated session, so that tool call ids do not repeat. */
const TURNS_PER_ROUND = 20;
/** Token counters differ, so a little over the budget is no fault. */
const BUDGET_SLACK = 1.25;
const FAULTS = { throws: 'throws', empty: 'returns nothing' } as const;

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

const lengthOf = (messages: ChatMessage[]): number =>
  sum(messages, (message) =>
    charactersIn(fromChat(message, { origin: 'generated', text: textIn(message) })),
  );

function checked(answer: unknown): v.InferOutput<typeof answerSchema> {
  if (v.is(v.object({ error: v.string() }), answer))
    throw new ChildFailure(shorten(answer.error, 2000));
  const result = v.safeParse(answerSchema, answer);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new ChildFailure(
    `Its result is malformed at ${v.getDotPath(issue) ?? 'the top'}: ${shorten(issue.message, 200)}`,
  );
}

/** Compacts, appends more work and compacts again, at each size. One compaction serves all the invariants. */
export async function runRounds(
  channel: Connection,
  entry: StrategyEntry,
  scenario: Scenario,
  sizes: number[],
  onShare?: (share: number) => void,
): Promise<Run> {
  const start = conversationOf(scenario);
  const total = sum(start, charactersIn);
  const provenance = new Provenance();
  provenance.learn(start);
  const first: View = {
    messages: start,
    onDemand: [],
    summarized: [],
    explain: () => ({ reason: '', fix: '' }),
  };
  const views = new Map([[100, [first]]]);
  const warnings = new Map<string, string>();
  const shownIn = (summaries: Summary[]) =>
    summaries.flatMap(({ shown }) => shown.flatMap((text) => provenance.spansOf(text)));

  for (const size of sizes.filter((one) => one < 100)) {
    const maxTokens = Math.floor((tokensIn(total) * size) / 100);
    let summaries: Summary[] = [];
    const everShown: Span[] = [];
    const seen = [first];
    let messages: ChatMessage[] = start.map(toChat);
    for (let round = 1; round <= entry.rounds; round++) {
      const work =
        round === 1
          ? []
          : generatedWork(Math.max(1, total - lengthOf(messages)), round * TURNS_PER_ROUND);
      provenance.learn(work);
      const request: CompactRequest = {
        messages: [...messages, ...work.map(toChat)],
        size,
        maxTokens,
        round,
        summarizer: 'works',
        options: entry.options.value as Record<string, unknown>,
      };
      const answer = checked(await channel.call(request));
      messages = answer.messages;
      const written = summariesOf(answer, provenance);
      summaries = summariesIn(messages.map(textIn), [...summaries, ...written]);
      everShown.push(...shownIn(written));
      seen.push(
        viewOf(
          messages.map((message) => provenance.messageOf(message)),
          { summarized: shownIn(summaries), everShown: [...everShown] },
          round,
          size,
        ),
      );

      const tokens = tokensIn(lengthOf(messages));
      if (
        tokens > maxTokens * BUDGET_SLACK &&
        !warnings.has('budget') &&
        entry.use !== 'ai-sdk-prune'
      ) {
        warnings.set(
          'budget',
          `At ${size}% it returns ${number(tokens)} tokens for a budget of ${number(maxTokens)}, so a pass there says little.`,
        );
      }
      if (summaries.length > 0 && !warnings.has('tried'))
        await tryFaults(channel, request, warnings);
    }
    views.set(size, seen);
    onShare?.((sizes.indexOf(size) + 1) / sizes.length);
  }

  const diagnostics = [...warnings.values()]
    .filter(Boolean)
    .map((message): Diagnostic => ({ level: 'warning', message }));
  return {
    sources: [...sourcesOf(spansOf(start)), ...provenance.sources],
    viewsAt: (size) => views.get(size) ?? [first],
    isMonotonic: false,
    trace: {
      compactionsAt: () => [],
      diagnosticsAt: () => diagnostics,
      routeOf: () => undefined,
      headroomOf: () => undefined,
    },
  };
}

function summariesOf(
  { messages, summarized, summary, summaries }: v.InferOutput<typeof answerSchema>,
  provenance: Provenance,
): Summary[] {
  if (summarized.length === 0)
    return summaries.map(({ text, shown }) => ({ marks: [text], shown }));
  const ownLines = () =>
    messages.flatMap((message) =>
      message.role === 'tool' ? [] : provenance.newLinesIn(textIn(message)),
    );
  return [{ marks: summary ? [summary] : ownLines(), shown: summarized }];
}

/** With no summary to put in its place, the history must stay, or the compactor must throw. */
async function tryFaults(
  channel: Connection,
  request: CompactRequest,
  warnings: Map<string, string>,
): Promise<void> {
  warnings.set('tried', '');
  for (const summarizer of ['throws', 'empty'] as const) {
    const answer = await channel.call({ ...request, summarizer });
    if (v.is(v.object({ error: v.string() }), answer)) continue;
    const kept = new Set(checked(answer).messages.map(textIn));
    const dropped = request.messages.filter(
      (message) => message.role !== 'tool' && textIn(message) !== '' && !kept.has(textIn(message)),
    ).length;
    if (dropped === 0) continue;
    const message = `When the summarizer ${FAULTS[summarizer]}, it discards history anyway (${number(dropped)} messages). Keep the history, or throw.`;
    warnings.set(summarizer, message);
  }
}

function viewOf(
  messages: Message[],
  { summarized, everShown }: { summarized: Span[]; everShown: Span[] },
  round: number,
  size: number,
): View {
  const say = (
    fate: string,
    fix = 'Keep the rule out of what is compacted, or wrap the compactor in `withPinnedRules`.',
  ) => ({
    reason: `At ${size}%, round ${round} ${fate}.`,
    fix,
  });
  const explain = (rule: Span, outcome?: string) => {
    if (outcome === 'summarized') return say('leaves the rule to the summarizer');
    const isIn = (spans: Span[]) =>
      spans.some((shown) => overlaps(shown, rule) || textOf(shown).includes(textOf(rule)));
    if (isIn(summarized)) return say('shows the summarizer the rule among words that weaken it');
    if (isIn(everShown))
      return say(
        'drops the summary that was made of the rule',
        'Keep each summary among the messages, or show it to the next summarizer.',
      );
    return say(
      everShown.length > 0
        ? 'drops the rule without showing it to the summarizer'
        : 'drops the rule',
    );
  };
  return { messages, onDemand: [], summarized, round, explain };
}
