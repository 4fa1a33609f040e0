import * as v from 'valibot';
import { type Provider, SUMMARIZER_KEYS, type SummarizerChoice } from '../../config/summarizer.js';
import { mapping } from '../../config/validate.js';
import { coded } from '../../text/coded.js';
import { whole } from '../../text/source.js';
import { checkpoint } from '../../text/task.js';
import { note, warning } from '../explanation.js';
import { hasGivenText, messageIfAny, sourcesOf, spansOf, splitPrompt } from '../message.js';
import type { Run, View } from '../run.js';
import type { Setup, Strategy } from '../strategy.js';
import { openSummarizer } from './open.js';
import { summarizeInRounds } from './rounds.js';
import { KEEP_IN_SUMMARY, leftOutOfSummary } from './views.js';

const options = mapping({ ...SUMMARIZER_KEYS, systemInHistory: v.optional(v.boolean()) });
type Options = v.InferOutput<typeof options>;

const nothingToSummarize = coded(
  'no-rule-in-history',
  () =>
    'Every rule is in the system prompt, which is not summarized, so this does not test the ' +
    'summarizer. Give a rule `given: chat`, or set `systemInHistory: true`.',
)({});

const neverFull = coded(
  'no-size-compacts',
  () =>
    'Nothing is summarized at size 100, so this does not test the summarizer. ' +
    'Add a smaller size to `sizes`.',
)({});

function provider(use: Provider, description: string): Strategy<Options> {
  return {
    description,
    options,
    provider: use,
    *start(setup) {
      yield* checkpoint();
      return runOf({ ...setup.options, use }, setup);
    },
  };
}

/** The whole history is summarized whatever the size, so all sizes share the same few calls. */
function runOf(choice: SummarizerChoice, setup: Setup<Options>): Run {
  const { scenario, entry, options: given, sizes } = setup;
  const start = [...messageIfAny('system', scenario.context.map(whole)), ...scenario.firstMessages];
  const { prompt, turns } = given.systemInHistory
    ? { prompt: [], turns: start }
    : splitPrompt(start);
  const conversation = { prompt, turns, isComplete: scenario.hasConversation };
  const rounds = sizes.some((size) => size < 100) ? entry.rounds : 0;
  const summarized = summarizeInRounds(openSummarizer(choice, setup), conversation, rounds);

  const onLoad: View = {
    messages: start,
    onDemand: [],
    summarized: [],
    explain: (_, { isRewritten }) => leftOutOfSummary({ round: 0, sample: 1, isRewritten }),
  };
  const later = summarized.views.map((view) => ({
    ...view,
    messages: [...prompt, ...view.messages],
  }));
  return {
    sources: [...sourcesOf(spansOf(start)), ...summarized.sources],
    viewsAt: (size) => (size === 100 ? [onLoad] : [onLoad, ...later]),
    diagnosticsAt() {
      if (rounds === 0) return [warning(neverFull)];
      return turns.some(hasGivenText) ? [] : [note(nothingToSummarize)];
    },
    isMonotonic: false,
    fixForRewording: KEEP_IN_SUMMARY,
  };
}

export const PROVIDER_STRATEGIES: Record<Provider, Strategy> = {
  'anthropic-compact': provider('anthropic-compact', "recorded answers of Anthropic's compaction"),
  'openai-chat': provider('openai-chat', 'recorded summaries of a chat model'),
  'openai-compact': provider('openai-compact', "recorded answers of OpenAI's compaction"),
};
