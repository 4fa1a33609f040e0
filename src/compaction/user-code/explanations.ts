import { coded } from '../../text/coded.js';
import { count, number, quote } from '../../text/phrases.js';
import { explanation } from '../explanation.js';

interface Round {
  size: number;
  round: number;
  /** A command may be in any language, so our library is of no use to it. */
  isCommand: boolean;
}

export const keepItOut = ({ isCommand }: Pick<Round, 'isCommand'>): string =>
  isCommand
    ? 'Keep the rule out of what is compacted, or put it back word for word afterwards. `compaction-guard restore` does that for what was typed.'
    : 'Keep the rule out of what is compacted, or wrap the compactor in `withPinnedRules`. `restoreInstructions` puts back all that was typed.';

const inRound = ({ size, round }: Round): string => `At ${size}%, round ${round}`;

export const leftToSummarizer = explanation('left-to-summarizer', (data: Round) => ({
  reason: `${inRound(data)} leaves the rule to the summarizer.`,
  fix: keepItOut(data),
}));

export const shownWeakened = explanation('shown-weakened', (data: Round) => ({
  reason: `${inRound(data)} shows the summarizer the rule among words that weaken it.`,
  fix: keepItOut(data),
}));

export const summaryDropped = explanation('summary-dropped', (data: Round) => ({
  reason: `${inRound(data)} drops the summary that was made of the rule.`,
  fix: 'Keep each summary among the messages, or show it to the next summarizer.',
}));

export const ruleDropped = explanation(
  'rule-dropped',
  (data: Round & { isRewritten: boolean; hasSummarizer: boolean }) => {
    const verb = data.isRewritten ? 'changes' : 'drops';
    const unseen = data.hasSummarizer ? ' without showing it to the summarizer' : '';
    return { reason: `${inRound(data)} ${verb} the rule${unseen}.`, fix: keepItOut(data) };
  },
);

export const ruleReplaced = explanation('rule-replaced', (data: Round & { text: string }) => ({
  reason: `${inRound(data)} replaces the history with ${quote(data.text)}, and no summarizer was called.`,
  fix: keepItOut(data),
}));

export const overBudget = coded(
  'over-budget',
  ({ size, tokens, budget }: { size: number; tokens: number; budget: number }) =>
    `At ${size}% it returns ${number(tokens)} tokens for a budget of ${number(budget)}, ` +
    'so a pass there says little.',
);

export const discardsHistory = coded(
  'discards-history',
  ({ summarizer, messages }: { summarizer: 'throws' | 'empty'; messages: number }) =>
    `When the summarizer ${summarizer === 'throws' ? 'throws' : 'returns nothing'}, it discards ` +
    `history anyway (${number(messages)} messages). Keep the history, or throw.`,
);

export const replacedUnseen = coded(
  'replaced-without-summarizer',
  (data: Round & { messages: number; text: string }) =>
    `${inRound(data)} replaces ${count(data.messages, 'message')} with ${quote(data.text)}, and ` +
    'no summarizer was called. If a model writes that text, ' +
    (data.isCommand ? 'report `summarized` and `summary`.' : 'call `summarize` for it.'),
);

export const summarizerUnused = coded(
  'summarizer-unused',
  () => 'It never asks for a summary, so its `summarizer` is not tested.',
)({});
