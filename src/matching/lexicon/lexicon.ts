import { stemOf } from '../find/stems.js';
import { CUES, type Cue, FOREIGN, NUMBER_WORDS, REWRITES, ROUND_NUMBERS } from './cues.js';
import { THESAURUS } from './thesaurus.js';
import {
  CARRIERS,
  CONTRASTS,
  INTERCHANGEABLE,
  IRREGULAR_PAST,
  KIND_NOUNS,
  LIGHT_VERBS,
  MAKING_VERBS,
  MEASURES,
  PLACEHOLDERS,
  SPEAKERS,
  SYNONYMS,
  VERBS,
} from './vocabulary.js';

const phrasesIn = (list: string): string[] =>
  list.split(',').map((phrase) => phrase.trim().replace(/\s+/g, ' '));
const wordsIn = (list: string): string[] => list.trim().split(/\s+/);
const linesIn = (list: string): string[] => list.trim().split('\n');

/** Finds the longest of some phrases that starts at a word. */
class Phrases<Value> {
  readonly #values = new Map<string, Value>();
  readonly #longest = new Map<string, number>();

  constructor(entries: Iterable<readonly [string, Value]>) {
    for (const [phrase, value] of entries) {
      const words = phrase.split(' ');
      this.#values.set(phrase, value);
      this.#longest.set(
        words[0] as string,
        Math.max(words.length, this.#longest.get(words[0] as string) ?? 0),
      );
    }
  }

  at(
    words: readonly string[],
    index: number,
    end = words.length,
  ): { value: Value; length: number } | undefined {
    for (
      let length = Math.min(end - index, this.#longest.get(words[index] as string) ?? 0);
      length > 0;
      length--
    ) {
      const value = this.#values.get(
        length === 1 ? (words[index] as string) : words.slice(index, index + length).join(' '),
      );
      if (value !== undefined) return { value, length };
    }
    return undefined;
  }
}

export const cues = new Phrases(
  Object.entries(CUES).flatMap(([cue, list]) =>
    phrasesIn(list).map((phrase) => [phrase, cue as Cue] as const),
  ),
);

export const rewrites = new Phrases(Object.entries(REWRITES));

const stemmed = (line: string): string[] =>
  phrasesIn(line).map((phrase) => phrase.split(' ').map(stemOf).join(' '));

/**
 * From stems to the stem that names their group. A phrase of the thesaurus is a group of its own.
 */
export const synonyms = new Phrases([
  ...stemmed(THESAURUS.match(/\w+(?: \w+)+/g)?.join() ?? '').map(
    (phrase) => [phrase, phrase] as const,
  ),
  ...linesIn(SYNONYMS)
    .map(stemmed)
    .flatMap((group) => group.map((phrase) => [phrase, group[0] as string] as const)),
]);

let near: Map<string, Set<string>> | undefined;

/** Takes the stems of the words as written, because their synonyms have other neighbours. */
export function areNear(a: string, b: string): boolean {
  if (!near) {
    near = new Map();
    for (const group of linesIn(THESAURUS).map(stemmed)) {
      for (const phrase of group) {
        near.set(phrase, new Set([...(near.get(phrase) ?? []), ...group]));
      }
    }
  }
  return near.get(a)?.has(b) || isDerived(a, b) || isDerived(b, a);
}

/** The stemmer parts some nouns from their verbs: "closure", "resolution", "reconciliation". */
function isDerived(noun: string, verb: string): boolean {
  const endings = [`${verb}i`, `${verb}ur`, verb.replace(/v$/, 'ut'), verb.replace(/[dt]$/, 's')];
  return verb.length >= 4 && noun !== verb && endings.includes(noun);
}

function conceptOf(word: string): string {
  const stem = stemOf(word);
  return synonyms.at([stem], 0)?.value ?? stem;
}

const conceptsIn = (list: string): Set<string> => new Set(wordsIn(list).map(conceptOf));

export const lightVerbs = conceptsIn(LIGHT_VERBS);
export const kindNouns = conceptsIn(KIND_NOUNS);
export const carriers = conceptsIn(CARRIERS).add('go out');
export const speakers = conceptsIn(SPEAKERS);
export const makingVerbs = conceptsIn(MAKING_VERBS);
export const measures = conceptsIn(MEASURES);
export const placeholders = conceptsIn(PLACEHOLDERS);
export const verbs = conceptsIn(`${VERBS} ${LIGHT_VERBS}`);
export const irregularPast = new Set(wordsIn(IRREGULAR_PAST));
export const foreignWords = new Set(wordsIn(FOREIGN));

export const numberWords = new Map<string, number>([
  ...NUMBER_WORDS.map((word, value) => [word, value] as const),
  ...Object.entries(ROUND_NUMBERS),
]);

let contrasts: Set<string>[] | undefined;

export function areContrasted(a: string, b: string): boolean {
  contrasts ??= linesIn(CONTRASTS).map(conceptsIn);
  return contrasts.some((group) => group.has(a) && group.has(b));
}

const interchangeable = linesIn(INTERCHANGEABLE).map(conceptsIn);

export const areInterchangeable = (a: string, b: string): boolean =>
  interchangeable.some((group) => group.has(a) && group.has(b));
