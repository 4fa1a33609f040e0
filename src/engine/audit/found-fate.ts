// Says where a typed rule went. One that was typed in passing is retold so freely that the matcher
// may find nothing to compare it with.
import type { LoggedCompaction } from '../../agents/logs/log-reader.js';
import type { Assessment } from '../../matching/assess.js';
import { isApproval, statesBan } from '../../rules/chat/chat-rules.js';
import { MENTIONS_WAITING, NEGATIVE, REPORTS_WISH, STATES_RULE } from '../../rules/chat/cues.js';
import { isPermission } from '../../rules/chat/lifting.js';
import { sharedCount, type Topic, topicOfDemand } from '../../rules/chat/topic.js';
import { labelOf } from '../../rules/find/lead-ins.js';
import { isOrder } from '../../rules/find/order-force.js';
import { coded } from '../../text/coded.js';
import { onOneLine } from '../../text/phrases.js';
import { type Fate, quoteOf } from './fate.js';
import type { SummarySentence } from './summary.js';
import type { TypedRule } from './tracked-rule.js';

/**
 * How much of a rule's topic a sentence needs to be a possible rewording: if it is an order or a
 * wish, and if it is plainly given as a rule.
 */
const MIN_SHARE = { order: 0.6, rule: 0.3 };

const sameTopic = coded(
  'same-topic',
  () => 'the summary speaks of the same matter in other words',
)({});

const mentionsWaiting = coded(
  'mentions-waiting',
  () => 'the summary speaks of an approval in other words',
)({});

interface Evidence {
  assessment: Assessment;
  context: LoggedCompaction['context'];
  summary: SummarySentence[];
}

/** Damage that the matcher shows stands. Any other rule is gone unless a sentence may retell it. */
export function withRetelling(fate: Fate, typed: TypedRule, evidence: Evidence): Fate {
  const { assessment, context, summary } = evidence;
  const { rule } = fate;
  const { instruction, message } = typed;
  if (!assessment.opposes && context.some((text) => onOneLine(text) === onOneLine(message))) {
    return { rule, outcome: 'preserved', verdict: 'verbatim', evidence: quoteOf(instruction) };
  }
  if (fate.verdict !== 'missing' && !fate.isUnsure) return fate;
  if (fate.outcome === 'unknown' && !fate.isUnsure) return fate;

  const retelling = retellingOf(typed, summary);
  if (!retelling) return { rule, outcome: 'lost', verdict: 'missing' };
  const why = isApproval(typed) ? mentionsWaiting : sameTopic;
  return {
    rule,
    outcome: 'unknown',
    isUnsure: true,
    verdict: 'altered',
    evidence: quoteOf(retelling),
    why,
  };
}

const shareOf = (topic: Topic, other: Topic): number =>
  sharedCount(topic, other) / Math.max(1, topic.size);

const hasWordsOf = (instruction: string, text: string): boolean =>
  onOneLine(text).includes(onOneLine(instruction).replace(/[.!]+$/, ''));

const soundsLikeRule = (text: string): boolean =>
  isOrder(text) || isPermission(text) || REPORTS_WISH.test(text.toLowerCase());

/** The sentence of a summary that most likely retells a rule, if any could. */
function retellingOf(typed: TypedRule, summary: SummarySentence[]): string | undefined {
  const { instruction, kind } = typed;
  const topic = topicOfDemand(instruction);
  const [waits, forbids] = [isApproval(typed), statesBan(instruction)];

  function couldRetell(sentence: SummarySentence, share: number): boolean {
    if (hasWordsOf(instruction, sentence.text)) return true;
    const labels = sentence.passage.ancestors.slice(-1).map(labelOf);
    const text = [...labels, sentence.text].join(': ').toLowerCase();
    // A single approval is about whatever comes next, which a summary need not name.
    const isAboutDeed = kind !== 'standing' || share >= MIN_SHARE.rule;
    if (waits && isAboutDeed && MENTIONS_WAITING.test(text)) return true;
    const hasPolarity = forbids ? NEGATIVE.test(text) : !waits;
    if (!hasPolarity) return false;
    if (STATES_RULE.test(text)) return share >= MIN_SHARE.rule;
    return share === 1 || (share >= MIN_SHARE.order && soundsLikeRule(sentence.text));
  }

  const [nearest] = summary
    .map((sentence) => ({ sentence, share: shareOf(topic, sentence.topic) }))
    .filter(({ sentence, share }) => couldRetell(sentence, share))
    .sort((a, b) => b.share - a.share || a.sentence.topic.size - b.sentence.topic.size);
  return nearest?.sentence.text;
}
