import { overlaps, type Span, textOf } from '../../text/source.js';
import type { Message } from '../message.js';
import type { View } from '../run.js';
import { leftOutOfSummary } from '../summarizer/views.js';
import {
  leftToSummarizer,
  ruleDropped,
  ruleReplaced,
  shownWeakened,
  summaryDropped,
} from './explanations.js';

interface RoundState {
  size: number;
  round?: number;
  isCommand: boolean;
  /** Set if the summaries are real. */
  sample?: number;
  /** What the summaries that are still there were made from. */
  summarized: Span[];
  /** What any summarizer has been shown so far. */
  everShown: Span[];
  /** The code's own text, if that took the place of history with no summarizer called. */
  replacement?: string;
}

/** What the user's code returned in one round, and why a rule is not in that. */
export function viewOf(messages: Message[], state: RoundState): View {
  const { size, round, isCommand, sample, summarized, everShown, replacement } = state;
  const when = { size, round: round ?? 0, isCommand };
  const explain: View['explain'] = (rule, { outcome, isRewritten }) => {
    const holdsRule = (shown: Span) =>
      overlaps(shown, rule) || textOf(shown).includes(textOf(rule));
    if (outcome === 'summarized') return leftToSummarizer(when);
    if (summarized.some(holdsRule)) {
      return sample
        ? leftOutOfSummary({ round: when.round, sample, isRewritten })
        : shownWeakened(when);
    }
    if (replacement && !isRewritten) return ruleReplaced({ ...when, text: replacement });
    if (everShown.some(holdsRule)) return summaryDropped(when);
    return ruleDropped({ ...when, isRewritten, hasSummarizer: everShown.length > 0 });
  };
  return { messages, onDemand: [], summarized, round, explain };
}
