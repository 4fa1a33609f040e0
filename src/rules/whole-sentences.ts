import { type Passage, passagesOf } from '../text/passages.js';
import { countWhile, type Span } from '../text/source.js';
import { plainText } from './plain-text.js';

/** The sentences that a span touches. */
export function sentencesAt({ source, start, end }: Span): Passage[] {
  const passages = passagesOf(source);
  const first = countWhile(passages, (passage) => passage.end <= start);
  const last = countWhile(passages, (passage) => passage.start < end);
  return passages.slice(first, last);
}

/** Some sentences on one line. A heading or a column's header leads in to what follows it. */
export function joined(sentences: readonly Passage[]): string {
  const texts = sentences.map((sentence, index) => {
    const text = plainText(sentence);
    const leadsIn = sentences[index + 1]?.ancestors.includes(sentence) ?? false;
    return leadsIn && !/[:：.。]$/.test(text) ? `${text}:` : text;
  });
  return texts.join(' ');
}

/** The whole sentences that some spans of one text touch, in the order of that text. */
export function wholeSentences(spans: readonly Span[]): string {
  const sentences = [...new Set(spans.flatMap(sentencesAt))];
  return joined(sentences.sort((a, b) => a.index - b.index));
}
