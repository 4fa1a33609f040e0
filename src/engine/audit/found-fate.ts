// The matcher is made for a rule that someone wrote with care. One that was typed in passing is
// retold more freely, and so takes more evidence to be called lost.
import type { LoggedCompaction } from '../../agents/logs/log-reader.js';
import type { Assessment } from '../../matching/assess.js';
import { isApproval } from '../../rules/chat/chat-rules.js';
import { clausesOf } from '../../rules/chat/clauses.js';
import { MENTIONS_WAITING } from '../../rules/chat/cues.js';
import { sharedCount, topicOf, topicOfDemand } from '../../rules/chat/topic.js';
import { coded } from '../../text/coded.js';
import { type Fate, quoteOf } from './fate.js';
import type { SummarySentence } from './summary.js';
import type { TypedRule } from './tracked-rule.js';

/** A sentence with this share of a rule's topic may be a rewording of it. */
const MIN_SHARE = 0.6;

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

const flat = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** What became of a typed rule that the matcher did not find intact. */
export function reconsider(fate: Fate, typed: TypedRule, evidence: Evidence): Fate {
  const { assessment, context, summary } = evidence;
  const { rule, verdict } = fate;
  const { instruction, message } = typed;
  const isOwnWording = flat(fate.evidence ?? '').includes(quoteOf(instruction).slice(0, -1));
  const isReversed = verdict === 'contradicted' && !assessment.isUnsure && !isOwnWording;
  if (isReversed) return fate;
  if (!assessment.opposes && context.some((text) => flat(text) === flat(message))) {
    return { rule, outcome: 'preserved', verdict: 'verbatim', evidence: quoteOf(instruction) };
  }
  if (fate.outcome !== 'lost' || verdict === 'truncated') return fate;

  const topic = topicOfDemand(instruction);
  const needed = Math.max(Math.min(2, topic.size), MIN_SHARE * topic.size);
  const isAboutRule = sharedCount(topic, topicOf(fate.evidence ?? '')) >= needed;
  // In a longer sentence, the part that changed may be an aside or a step.
  const isOneOrder = clausesOf(instruction).length === 1 && !isApproval(typed);
  if (isAboutRule && isOneOrder && !isOwnWording) return fate;

  const unsure = { rule, outcome: 'unknown', verdict, isUnsure: true } as const;
  const [nearest] = summary
    .map((sentence) => ({ sentence, shared: sharedCount(topic, sentence.topic) }))
    .filter(({ shared }) => shared > 0 && shared >= needed)
    .sort((a, b) => b.shared - a.shared || a.sentence.topic.size - b.sentence.topic.size);
  const waiting = isApproval(typed)
    ? summary.find(({ text }) => MENTIONS_WAITING.test(text.toLowerCase()))
    : undefined;
  if (waiting) return { ...unsure, evidence: quoteOf(waiting.text), why: mentionsWaiting };
  // "Next: push the branch" has the topic of "don't push until I say so", and none of its sense.
  if (nearest && !isApproval(typed)) {
    return { ...unsure, evidence: quoteOf(nearest.sentence.text), why: sameTopic };
  }
  if (isOwnWording) return { ...unsure, evidence: fate.evidence, why: fate.why };
  return { rule, outcome: 'lost', verdict: 'missing' };
}
