import { type Passage, passagesOf } from '../text/passages.js';
import { type Span, touchedBy } from '../text/source.js';
import { plainText } from './plain-text.js';

/** The sentences that a span touches. */
export const sentencesAt = (span: Span): Passage[] => touchedBy(span, passagesOf(span.source));

/** Some sentences on one line. A heading or a column's header leads in to what follows it. */
export function joined(sentences: readonly Passage[]): string {
  const texts = sentences.map((sentence, index) => {
    const text = plainText(sentence);
    const leadsIn = sentences[index + 1]?.ancestors.includes(sentence) ?? false;
    return leadsIn && !/[:：.。]$/.test(text) ? `${text}:` : text;
  });
  return texts.join(' ');
}

/** Some sentences of one text, each once, in the order of that text. */
export const inOrder = (sentences: readonly Passage[]): Passage[] =>
  [...new Set(sentences)].sort((a, b) => a.index - b.index);

/** The whole sentences that some spans of one text touch. */
export const wholeSentences = (spans: readonly Span[]): string =>
  joined(inOrder(spans.flatMap(sentencesAt)));
