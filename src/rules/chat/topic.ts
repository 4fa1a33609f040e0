// What a sentence is about, whatever it says of it.
import { stemOf } from '../../matching/find/stems.js';
import { termsOf } from '../../matching/find/terms.js';
import { wordsOf } from '../../matching/find/words.js';
import { FUNCTION_WORDS } from '../find/order-words.js';
import { NO_TOPIC, REASON } from './cues.js';

export type Topic = Set<string>;

/** Synonyms stay apart: in a long summary, "change" for "amend" would be found by chance. */
export function topicOf(sentence: string): Topic {
  const words = wordsOf(sentence).filter(
    ({ text, kind }) => kind !== 'symbol' && !FUNCTION_WORDS.has(text) && !NO_TOPIC.test(text),
  );
  const glyphs = words.filter(({ kind }) => kind === 'glyph');
  const spelled = words.filter((word) => word.kind !== 'glyph' && termsOf([word]).length > 0);
  return new Set([...spelled.map(({ text }) => stemOf(text)), ...termsOf(glyphs)]);
}

/** A summary may well keep a rule and drop the reason for it. */
export const topicOfDemand = (rule: string): Topic => topicOf(rule.replace(REASON, ''));

export const sharedCount = (topic: Topic, other: Topic): number =>
  [...topic].filter((term) => other.has(term)).length;
