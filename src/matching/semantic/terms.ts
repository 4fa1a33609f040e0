/// <reference path="../natural.d.ts" />
import stemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';
import type { Word } from './words.js';

// natural's own stop words include "never", "must" and "before", which are the heart of a rule.
const ARTICLES = new Set(['a', 'an', 'the']);
const MAX_STEMMED_LENGTH = 40;

const stems = new Map<string, string>();
let segmenter: Intl.Segmenter | undefined;

export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    stem = word.length <= MAX_STEMMED_LENGTH && /^[a-z']+$/.test(word) ? stemmer.stem(word.replace(/'s$/, '')) : word;
    stems.set(word, stem);
  }
  return stem;
}

/** What similarity is measured on: stems, and dictionary words for scripts without spaces. */
export function termsOf(words: readonly Word[]): string[] {
  const terms: string[] = [];
  let glyphs = '';
  words.forEach((word, index) => {
    if (word.kind !== 'glyph') {
      if (!ARTICLES.has(word.text)) terms.push(stemOf(word.text));
      return;
    }
    glyphs += word.text;
    if (words[index + 1]?.kind === 'glyph' && glyphs.length < 1000) return;
    segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
    for (const { segment } of segmenter.segment(glyphs)) terms.push(segment);
    glyphs = '';
  });
  return terms;
}
