import type { Passage } from '../../text/passages.js';
import type { Clause, Term } from '../parse/clause.js';
import { neighboursOf } from '../parse/joined-readings.js';
import { type Statement, statementOf } from '../parse/statement.js';
import { addedTerms } from './added.js';
import { type Pair, type Placed, relationsAgree, stancesAgree } from './agreement.js';
import { conceptOf, isWeighty, matchedWithThemselves } from './omissible.js';
import { unmatchedTerms } from './unmatched-terms.js';

/** A rule's terms, set against a passage's. */
export interface Pairing {
  pairs: Pair[];
  /** The passage's clauses that hold any of them. */
  core: Clause[];
  /** Terms of the rule that the passage lacks. */
  gone: Term[];
  /** Terms of the passage that narrow or change the rule. */
  added: Term[];
  /** All terms of those clauses that the rule lacks. */
  spare: Term[];
  /** The terms come in another order, or were put together from a list or a table. */
  isRecast: boolean;
  passages: Passage[];
  needs: Passage[];
}

export const hasSameTerms = ({ gone, added }: Pairing): boolean => gone.length + added.length === 0;

export const keepsStances = ({ pairs }: Pairing): boolean => pairs.every(stancesAgree);

const agrees = (pair: Pair): boolean =>
  stancesAgree(pair) && relationsAgree(pair.wanted.term, pair.found.term);

/** Takes the clause that has most of the rule, then any others nearby that supply the rest. */
export function pairUp(wanted: Placed[], start: Statement): Pairing {
  const pairs: Pair[] = [];
  const statements = new Set([start]);
  const needs = new Set(start.needs);
  const concepts = new Set(wanted.map(({ term }) => conceptOf(term)));
  let open = wanted;
  let openConcepts = concepts;

  function take(taken: Pair[]): void {
    if (taken.length === 0) return;
    pairs.push(...taken);
    open = open.filter((one) => !taken.some((pair) => pair.wanted === one));
    openConcepts = new Set(open.map(({ term }) => conceptOf(term)));
  }
  function pairsIn(clause: Clause): Pair[] {
    const said = clause.terms.filter(
      (one) => openConcepts.has(conceptOf(one)) && one.stance !== 'reason',
    );
    if (said.length === 0) return [];
    const used = new Set(pairs.map(({ found }) => found.term));
    return open.flatMap((one) => {
      const concept = conceptOf(one.term);
      const options = said
        .filter((term) => conceptOf(term) === concept)
        .map((term) => ({ wanted: one, found: { term, clause } }));
      const best =
        options.find((pair) => agrees(pair) && !used.has(pair.found.term)) ??
        options.find(agrees) ??
        options[0];
      if (best) used.add(best.found.term);
      return best ?? [];
    });
  }

  function saysMore(clause: Clause): boolean {
    const shared = clause.terms.filter((term) => concepts.has(conceptOf(term)));
    return addedTerms(clause, matchedWithThemselves(shared)).length > 0;
  }

  const neighbours = neighboursOf(start.passages[0] as Passage).filter(
    (one) => !start.passages.includes(one),
  );
  for (const neighbour of [undefined, ...neighbours]) {
    // Most pairings end with their own statement, so a neighbour is read only when it is reached.
    const statement = neighbour ? statementOf(neighbour) : start;
    const worth = (found: Pair[]) => found.length + found.filter(agrees).length;
    const ranked = statement.clauses
      .map((clause) => ({ clause, found: pairsIn(clause) }))
      .filter(({ found }) => found.length > 0)
      .sort((a, b) => worth(b.found) - worth(a.found));
    for (const { clause } of ranked) {
      const found = pairsIn(clause).filter(agrees);
      if (found.length === 0) continue;
      if (neighbour && saysMore(clause)) continue;
      take(found);
      statements.add(statement);
    }
    if (pairs.length === 0) take(ranked[0]?.found ?? []);
    if (open.length === 0 || !pairs.some(agrees)) break;
  }

  // An item rests on the "Never:" above it.
  if (start.ancestor && pairs[0]?.found.clause.mood === start.ancestor.clause.mood) {
    needs.add(start.ancestor.passage);
  }
  // What agrees with no clause is paired with one that disagrees, so that the difference has a
  // name.
  for (const clause of start.clauses) take(pairsIn(clause));

  const core = [...statements]
    .flatMap(({ clauses }) => clauses)
    .filter((clause) => pairs.some(({ found }) => found.clause === clause));
  const passages = [...statements]
    .flatMap((statement) => statement.passages)
    .sort((a, b) => a.index - b.index);
  const places = pairs
    .filter(({ wanted }) => isWeighty(wanted.term))
    .sort((a, b) => wanted.indexOf(a.wanted) - wanted.indexOf(b.wanted))
    .map(({ found }) => found.term.token.start);
  const isReordered = places.some((place, index) => place < (places[index - 1] ?? 0));
  return {
    pairs,
    core,
    isRecast: isReordered || core.some(({ isJoined }) => isJoined),
    passages,
    needs: [...needs],
    ...unmatchedTerms(open, pairs, core, start, concepts),
  };
}
