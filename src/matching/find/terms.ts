import { synonyms } from '../lexicon/lexicon.js';
import { stemOf } from './stems.js';
import type { Word } from './words.js';

// natural's own stop words include "never", "must" and "before", which are the heart of a rule.
const STOP_WORDS = new Set(
  'a an the is are be been to of do i me my you your it that please'.split(' '),
);
const MAX_GLYPH_RUN = 1000;

let segmenter: Intl.Segmenter | undefined;

/**
 * What similarity is measured on: stems, with synonyms as one, and dictionary words for scripts
 * without spaces.
 */
export function termsOf(words: readonly Word[]): string[] {
  const stems = words.map((word) => stemOf(word.text));
  const terms: string[] = [];
  let glyphs = '';
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    if (word.kind === 'glyph') {
      glyphs += word.text;
      if (words[index + 1]?.kind === 'glyph' && glyphs.length < MAX_GLYPH_RUN) continue;
      segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
      for (const { segment } of segmenter.segment(glyphs)) terms.push(segment);
      glyphs = '';
    } else if (!STOP_WORDS.has(word.text)) {
      const synonym = synonyms.at(stems, index);
      terms.push(synonym?.value ?? (stems[index] as string));
      index += (synonym?.length ?? 1) - 1;
    }
  }
  return terms;
}
