import type { Passage } from '../../text/passages.js';
import { areNear, verbs } from '../lexicon/lexicon.js';
import type { Clause } from '../parse/clause.js';
import type { RuleReading } from '../parse/rule-reading.js';
import { statementOf } from '../parse/statement.js';
import { isTerm, type Token } from '../parse/token.js';

const termsIn = (clauses: Clause[]): Token[] =>
  clauses.flatMap(({ tokens }) => tokens.filter(isTerm));

/** To record is to log, but records are not logs. */
const arePluralDeeds = (...tokens: Token[]): boolean =>
  tokens.every(({ word, concept }) => word.endsWith('s') && verbs.has(concept));

/**
 * The rule, with each word that the passages lack replaced by a near one that they have and it
 * lacks.
 */
export function inWordsOf(rule: RuleReading, passages: Passage[]): RuleReading {
  const own = termsIn(rule.clauses);
  const theirs = passages.flatMap((passage) => termsIn(statementOf(passage).clauses));
  const lackedBy = (tokens: Token[]) => (token: Token) =>
    !tokens.some(({ concept }) => concept === token.concept);
  let spare = theirs.filter(lackedBy(own));
  const replacements = new Map<string, string>();
  for (const token of own.filter(lackedBy(theirs))) {
    const near = spare.find(
      (other) =>
        !token.isValue &&
        !other.isValue &&
        !arePluralDeeds(token, other) &&
        areNear(token.stem, other.stem),
    );
    if (!near || replacements.has(token.concept)) continue;
    replacements.set(token.concept, near.concept);
    spare = spare.filter(({ concept }) => concept !== near.concept);
  }
  if (replacements.size === 0) return rule;

  const replace = (concept: string) => replacements.get(concept) ?? concept;
  const tokens = new Map(
    own.map((token) => [token, { ...token, concept: replace(token.concept) }]),
  );
  const adapted = (token: Token) => tokens.get(token) ?? token;
  return {
    ...rule,
    terms: rule.terms.map(replace),
    concepts: rule.concepts.map(replace),
    clauses: rule.clauses.map((clause) => ({
      ...clause,
      tokens: clause.tokens.map(adapted),
      terms: clause.terms.map((term) => ({ ...term, token: adapted(term.token) })),
    })),
  };
}
