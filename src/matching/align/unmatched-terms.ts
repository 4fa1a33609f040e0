import { areContrasted, placeholders } from '../lexicon/lexicon.js';
import type { Clause, Term } from '../parse/clause.js';
import type { Statement } from '../parse/statement.js';
import { isBareVerb } from '../parse/token.js';
import { addedTerms } from './added.js';
import type { Pair, Placed } from './agreement.js';
import { areRivals, conceptOf, isOmissible, isVerb, type Matched } from './omissible.js';

/**
 * Of the terms without a partner, those that matter: the rule's that are `gone`, and the passage's
 * that are `added`.
 */
export function unmatchedTerms(
  open: Placed[],
  pairs: Pair[],
  core: Clause[],
  { ancestor }: Statement,
  concepts: Set<string>,
): { gone: Term[]; added: Term[]; spare: Term[] } {
  const matched: Matched = new Map(
    pairs.flatMap(({ wanted, found }) => [
      [wanted.term, found.term] as const,
      [found.term, wanted.term] as const,
    ]),
  );
  const isNew = (term: Term) => !concepts.has(conceptOf(term)) && term.stance !== 'reason';
  const spare = core.flatMap(({ terms }) => terms.filter(isNew));
  const added = core.flatMap((clause) => addedTerms(clause, matched));
  // "Never do these in production:" limits each of its items.
  if (ancestor && core.some(({ mood }) => mood === ancestor.clause.mood)) {
    const limits = (term: Term) =>
      (term.preposition || term.marker || isBareVerb(term.token)) &&
      !placeholders.has(conceptOf(term));
    added.push(
      ...ancestor.clause.terms.filter(
        (term) => isNew(term) && limits(term) && !isOmissible(term, ancestor.clause, matched),
      ),
    );
  }

  const gone = open.filter((one) => {
    const { term, clause } = one;
    if (clause.isLabel && placeholders.has(conceptOf(term))) return false;
    if (isRuledOutByOnly(one, pairs)) return false;
    // In "read it, but never write to it", the light verb is all of the ban.
    const isWholeBan = term.stance === 'dont' && clause.terms.length === 1 && !clause.isLabel;
    if (isWholeBan) return true;
    if (!isOmissible(term, clause, matched)) return true;
    const rival = spare.find((other) => areRivals(term, other));
    if (rival && !added.includes(rival)) added.push(rival);
    return rival !== undefined;
  });
  return { gone: gone.map(({ term }) => term), added, spare };
}

/** "Use only pnpm" says all of "use pnpm, not npm" and of "use pnpm; never use npm". */
function isRuledOutByOnly({ term, clause }: Placed, pairs: Pair[]): boolean {
  if (term.stance !== 'dont' || term.preposition) return false;
  const isRival = ({ wanted }: Pair) =>
    term.marker?.kind === 'insteadOf'
      ? wanted.clause === clause
      : !isVerb(term) && areContrasted(conceptOf(term), conceptOf(wanted.term));
  return pairs.filter(isRival).some(({ found }) => onlyStresses(found.clause));
}

/** In "use only pnpm" and "pnpm only", it rules out other things. In "pnpm only in CI", it narrows. */
export function onlyStresses({ only, tokens, terms, polarity }: Clause): boolean {
  if (!only || only === tokens[0] || polarity !== 'do') return false;
  const next = tokens.slice(tokens.indexOf(only) + 1).find(({ kind }) => kind !== 'filler');
  const focus =
    next?.pause === 'none'
      ? terms.find(({ token }) => token === next)
      : terms.findLast(({ token }) => token.start < only.start);
  return focus !== undefined && !focus.preposition && !focus.marker && !isBareVerb(focus.token);
}
