import { type Passage, passagesOf } from '../../text/passages.js';
import { Recent } from '../../text/recent.js';
import { termsIn, wordsIn } from '../find/corpus.js';
import { termsOf } from '../find/terms.js';
import type { Word } from '../find/words.js';
import { lightVerbs } from '../lexicon/lexicon.js';
import { CONCEPTS } from '../lexicon/word-classes.js';
import { markAsides } from './asides.js';
import type { Clause } from './clause.js';
import { statementOf } from './statement.js';
import { isEnglish } from './tokens.js';

export interface RuleReading {
  instruction: string;
  words: Word[];
  /** For similarity. */
  terms: string[];
  clauses: Clause[];
  sentences: number;
  /** What it is about, without the words that a rewording is free to drop. */
  concepts: string[];
  /** The targets of its Markdown links. */
  links: string[];
  isEnglish: boolean;
}

const REMEMBERED_RULES = 4096;

const readings = new Recent<string, RuleReading>(REMEMBERED_RULES);

export const readRule = (instruction: string): RuleReading =>
  readings.get(instruction) ?? readings.set(instruction, read(instruction));

/** An instruction is read just as a text is, so that the same words always give the same parts. */
function read(instruction: string): RuleReading {
  const passages = passagesOf({ origin: 'planted', text: instruction });
  const words = passages.flatMap(wordsIn);
  const terms = termsOf(words);
  const clauses = passages.flatMap((passage) => statementOf(passage).clauses);
  markAsides(clauses);
  const said = clauses.flatMap((clause) =>
    clause.terms.filter(({ stance }) => stance !== 'reason').map(({ token }) => token.concept),
  );
  const omissible = [
    lightVerbs,
    CONCEPTS.kindNouns,
    ...(words.some(({ kind }) => kind === 'number') ? [CONCEPTS.measures] : []),
  ];
  return {
    instruction,
    words,
    terms,
    clauses,
    sentences: passages.length,
    concepts: [...new Set(said)].filter(
      (concept) => terms.includes(concept) && !omissible.some((group) => group.has(concept)),
    ),
    links: Array.from(instruction.matchAll(/\]\(([^()\s]+)\)/g), ([, target]) => target as string),
    isEnglish: isEnglish(words),
  };
}

/**
 * The share of a rule's concepts that some passages have. It is cheap, and spares most passages a
 * reading.
 */
export function shareIn({ concepts }: RuleReading, passages: Passage[]): number {
  const found = concepts.filter((concept) =>
    passages.some((passage) => termsIn(passage).includes(concept)),
  );
  return concepts.length === 0 ? 1 : found.length / concepts.length;
}

/** Rules that differ only in a number are different rules, and there can be thousands of them. */
export function hasValuesOf({ words }: RuleReading, passage: Passage): boolean {
  const found = wordsIn(passage).filter(({ kind }) => kind === 'number');
  return (
    found.length === 0 ||
    words.every(({ kind, text }) => kind !== 'number' || found.some((word) => word.text === text))
  );
}
