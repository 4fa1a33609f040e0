import { passagesOf } from '../../text/passages.js';
import { wordsIn } from './corpus.js';
import type { Clause } from './reading.js';
import { statementOf } from './statement.js';
import { termsOf } from './terms.js';
import { isEnglish } from './tokens.js';
import type { Word } from './words.js';

export interface RuleReading {
  instruction: string;
  words: Word[];
  /** For similarity. */
  terms: string[];
  clauses: Clause[];
  /** The targets of its Markdown links. */
  links: string[];
  isEnglish: boolean;
}

/** An instruction is read just as a text is, so that the same words always give the same parts. */
export function readRule(instruction: string): RuleReading {
  const passages = passagesOf({ origin: 'planted', text: instruction });
  const words = passages.flatMap(wordsIn);
  return {
    instruction,
    words,
    terms: termsOf(words),
    clauses: passages.flatMap((passage) => statementOf(passage).clauses),
    links: Array.from(instruction.matchAll(/\]\(([^()\s]+)\)/g), ([, target]) => target as string),
    isEnglish: isEnglish(words),
  };
}
