import { textIn } from '../message.js';
import type { Provenance } from '../provenance.js';
import { type Answer, textsOf } from './answer.js';

/** What a summarizer was shown, and the texts that its summary consists of. */
export interface Summary {
  marks: string[];
  shown: string[];
}

/** The summaries that the code wrote or was given in one call. */
export function summariesOf(answer: Answer, provenance: Provenance): Summary[] {
  const { messages, summarized, summary, summaries } = answer;
  if (summarized.length === 0) {
    return summaries.map(({ text, shown }) => ({ marks: [text], shown: textsOf(shown) }));
  }
  const ownLines = () =>
    messages
      .filter(({ role }) => role !== 'tool')
      .flatMap((message) => provenance.newLinesIn(textIn(message)));
  return [{ marks: summary ? [summary] : ownLines(), shown: textsOf(summarized) }];
}

/** Those that reach the model: in a message, or through a later summary that does. */
export function summariesIn(texts: string[], summaries: Summary[]): Summary[] {
  const isHeld = (mark: string) => texts.some((text) => text.includes(mark));
  const held = summaries.filter(({ marks }) => marks.length > 0 && marks.every(isHeld));
  if (held.length === 0) return [];
  const others = summaries.filter((summary) => !held.includes(summary));
  return [...held, ...summariesIn([...texts, ...held.flatMap(({ shown }) => shown)], others)];
}
