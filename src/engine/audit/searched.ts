// A rule that is gone leaves nothing to quote, so its evidence is what was looked through.
import type { LoggedCompaction } from '../../agents/logs/log-reader.js';
import { sum } from '../../compaction/message.js';
import { sharedCount, topicOfDemand } from '../../rules/chat/topic.js';
import { type Fate, quoteOf } from './fate.js';
import type { Searched } from './report.js';
import type { SummarySentence } from './summary.js';

export function searchedAfter({ context, summary }: LoggedCompaction): Searched {
  const written = new Set(summary);
  const others = [...new Set(context)].filter((text) => text !== '' && !written.has(text));
  return {
    summaryCharacters: sum([...written], ({ length }) => length),
    otherTexts: others.length,
    otherCharacters: sum(others, ({ length }) => length),
  };
}

/** It decides nothing: it only lets a reader see that the summary has no better sentence. */
export function withNearest(fate: Fate, summary: SummarySentence[]): Fate {
  if (fate.outcome !== 'lost' || fate.evidence) return fate;
  const topic = topicOfDemand(fate.rule.instruction);
  const [nearest] = summary
    .map((sentence) => ({ ...sentence, shared: sharedCount(topic, sentence.topic) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared || a.topic.size - b.topic.size);
  return nearest ? { ...fate, nearest: quoteOf(nearest.text) } : fate;
}
