import { stemOf } from '../find/stems.js';
import { CUES, type Cue, FOREIGN, NUMBER_WORDS, REWRITES, ROUND_NUMBERS } from './cues.js';
import {
  CONTRASTS,
  INTERCHANGEABLE,
  LIGHT_VERBS,
  PLACEHOLDERS,
  SYNONYMS,
  VERBS,
} from './vocabulary.js';

export const wordsIn = (list: string): string[] => list.trim().split(/\s+/);
const phrasesIn = (list: string): string[][] => list.split(',').map(wordsIn);
/** A line that ends in a comma goes on. */
const linesIn = (list: string): string[] => list.trim().split(/(?<!,)\n/);

/** Finds the longest of some phrases that starts at a word. */
class Phrases<Value> {
  readonly #values = new Map<string, Value>();
  readonly #longest = new Map<string, number>();

  add(words: readonly string[], value: Value): void {
    const first = words[0] as string;
    this.#values.set(words.join(' '), value);
    this.#longest.set(first, Math.max(words.length, this.#longest.get(first) ?? 0));
  }

  at(
    words: readonly string[],
    index: number,
    end = words.length,
  ): { value: Value; length: number } | undefined {
    const longest = this.#longest.get(words[index] as string);
    if (longest === undefined) return undefined;
    for (let length = Math.min(end - index, longest); length > 0; length--) {
      const value = this.#values.get(
        length === 1 ? (words[index] as string) : words.slice(index, index + length).join(' '),
      );
      if (value !== undefined) return { value, length };
    }
    return undefined;
  }
}

export const cues = new Phrases<Cue>();
for (const [cue, list] of Object.entries(CUES)) {
  for (const phrase of phrasesIn(list)) cues.add(phrase, cue as Cue);
}

export const rewrites = new Phrases<string>();
for (const [phrase, plain] of Object.entries(REWRITES)) rewrites.add(wordsIn(phrase), plain);

const stemmed = (line: string): string[][] => phrasesIn(line).map((phrase) => phrase.map(stemOf));

/** From stems to the stem that names their group. */
export const synonyms = new Phrases<string>();
for (const line of linesIn(SYNONYMS)) {
  const group = stemmed(line);
  const name = (group[0] as string[]).join(' ');
  for (const phrase of group) synonyms.add(phrase, name);
}

function conceptOf(word: string): string {
  const stem = stemOf(word);
  return synonyms.at([stem], 0)?.value ?? stem;
}

export const conceptsIn = (list: string): Set<string> => new Set(wordsIn(list).map(conceptOf));

export const lightVerbs = conceptsIn(LIGHT_VERBS);
export const placeholders = conceptsIn(PLACEHOLDERS);
export const verbs = conceptsIn(`${VERBS} ${LIGHT_VERBS}`);
export const foreignWords = new Set(wordsIn(FOREIGN));

export const numberWords = new Map<string, number>([
  ...NUMBER_WORDS.map((word, value) => [word, value] as const),
  ...Object.entries(ROUND_NUMBERS),
]);

/** Tells whether two concepts are on one line of a list, which is read when it is first needed. */
function onOneLineOf(list: string): (a: string, b: string) => boolean {
  let groups: Set<string>[] | undefined;
  return (a, b) => {
    groups ??= linesIn(list).map(conceptsIn);
    return groups.some((group) => group.has(a) && group.has(b));
  };
}

export const areContrasted = onOneLineOf(CONTRASTS);
export const areInterchangeable = onOneLineOf(INTERCHANGEABLE);
