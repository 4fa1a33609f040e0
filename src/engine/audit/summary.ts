import { type Topic, topicOf } from '../../rules/chat/topic.js';
import { plainText } from '../../rules/plain-text.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source } from '../../text/source.js';

export interface SummarySentence {
  passage: Passage;
  text: string;
  topic: Topic;
}

/** The prose of a summary. Code that it quotes says nothing about a rule. */
export const sentencesOfSummary = (sources: Source[]): SummarySentence[] =>
  sources
    .flatMap(passagesOf)
    .filter(({ block }) => block.kind !== 'code')
    .map((passage) => {
      const text = plainText(passage);
      return { passage, text, topic: topicOf(text) };
    });
