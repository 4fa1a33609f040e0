import { quoting } from '../../../text/coded.js';
import { groupBy } from '../../../text/groups.js';
import type { Passage } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { conceptOf, hasTerm, isWeighty } from '../../align/omissible.js';
import { termsIn } from '../../find/corpus.js';
import { areContrasted } from '../../lexicon/lexicon.js';
import { CHANGED_TO } from '../../lexicon/surroundings.js';
import { WORDS } from '../../lexicon/word-classes.js';
import type { Clause, Term } from '../../parse/clause.js';
import { neighboursOf } from '../../parse/joined-readings.js';
import { statementOf } from '../../parse/statement.js';
import { isBareVerb, type Token } from '../../parse/token.js';
import type { Check } from '../check.js';
import { ofStatement } from '../check.js';
import {
  contradicted,
  type Difference,
  goesAgainstIt,
  makesException,
  weakened,
} from '../difference.js';

const amountChanged = quoting('amount-changed', (text) => `${text} changes it`);

export const overriddenNearby: Check = {
  id: 'overridden-nearby',
  message: 'another order of its paragraph or list takes a case out from under it',
  valid: [['Never push to main.', '- Never push to main.\n- Push to your own branch.']],
  invalid: [
    ['Never push to main.', '- Never push to main.\n- Be brief.\n- For hotfixes, push to main.'],
    ['Indent with 2 spaces.', '- Indent with 2 spaces.\n- Indent with 4 spaces.'],
  ],
  run: ofStatement(({ rule, site }) => overrideAmongNeighbours(site.passages, rule.clauses)),
};

function overrideAmongNeighbours(own: Passage[], rule: Clause[]): Difference | undefined {
  const concepts = new Set(rule.flatMap(({ terms }) => terms.filter(isWeighty).map(conceptOf)));
  for (const other of neighboursOf(own.at(-1) as Passage)) {
    if (
      own.includes(other) ||
      other.block.kind === 'code' ||
      !termsIn(other).some((term) => concepts.has(term))
    ) {
      continue;
    }
    const { clauses } = statementOf(other);
    const isNext = other.index === (own.at(-1) as Passage).index + 1;
    if (isNext && CHANGED_TO.test(textOf(other)) && hasOtherAmount(rule, clauses)) {
      return contradicted(amountChanged({ text: textOf(other) }));
    }
    if (
      rule.length === 1 &&
      clauses.length === 1 &&
      isRivalChoice(rule[0] as Clause, clauses[0] as Clause)
    ) {
      return contradicted(goesAgainstIt({ text: textOf(other) }));
    }
    const isOverridden = rule.some(
      (ruled) =>
        ruled.isOrder &&
        !ruled.softener &&
        clauses.some(
          (clause) =>
            letsOff(ruled, clause) ||
            admitsOthers(ruled, clause) ||
            bansOf(ruled).some((banned) => ordersBanned(banned, clause)),
        ),
    );
    if (!isOverridden) continue;
    const isAboutAllCases = clauses.every(({ terms }) =>
      terms.filter(isWeighty).every((term) => concepts.has(conceptOf(term))),
    );
    return isAboutAllCases
      ? contradicted(goesAgainstIt({ text: textOf(other) }))
      : weakened(makesException({ text: textOf(other) }));
  }
  return undefined;
}

const withStance = ({ terms }: Clause, ...stances: Term['stance'][]): Term[] =>
  terms.filter((term) => stances.includes(term.stance) && !term.negated && isWeighty(term));

const hasAll = (terms: Term[], wanted: Term[]): boolean =>
  wanted.length > 0 && wanted.every((one) => hasTerm(terms, one));

export const isConditional = ({ terms }: Clause): boolean =>
  terms.some(({ stance }) => stance === 'if' || stance === 'except' || stance === 'after');

/** What a rule demands. */
export const dutyOf = (rule: Clause): Term[] =>
  withStance(rule, rule.terms.some(({ stance }) => stance === 'first') ? 'first' : 'do');

/** "Skip the tests for docs changes", beside "run the tests before committing". */
export function letsOff(rule: Clause, clause: Clause): boolean {
  const isOptional = clause.softener?.word === 'optional';
  const skips =
    clause.polarity !== 'dont' &&
    clause.terms.some(({ token, stance }) => token.word === 'skip' && stance !== 'if');
  const waived =
    isOptional || skips
      ? withStance(clause, 'do', 'may')
      : withStance(clause, 'neednot', 'without');
  // "Archive without asking" leaves "ask before sending" alone.
  const namesDeed = clause.terms.some(
    ({ marker }) => marker?.kind === 'without' || marker?.kind === 'before',
  );
  const duty = dutyOf(rule);
  const isSameDeed = withStance(rule, 'gated').some((term) => hasTerm(clause.terms, term));
  const isWaived =
    hasAll(waived, duty) || (isSameDeed && duty.some((term) => hasTerm(waived, term)));
  return (
    !clause.isPast &&
    isWaived &&
    (isSameDeed || !(namesDeed || duty.every((term) => conceptOf(term) === 'ask')))
  );
}

/** "Moderators can delete users", beside "only admins can delete users". */
function admitsOthers({ only, mood, tokens, terms }: Clause, clause: Clause): boolean {
  if (only !== tokens[0] || mood?.kind !== 'may') return false;
  return (
    clause.polarity === 'may' &&
    hasAll(
      clause.terms,
      terms.filter(({ token }) => token.start > mood.start),
    ) &&
    !hasAll(clause.terms, terms)
  );
}

/**
 * Each thing that a rule bans outright. In "never commit secrets or keys", the verb belongs to
 * both.
 */
function bansOf(rule: Clause): Term[][] {
  if (isConditional(rule)) return [];
  const banned = withStance(rule, 'dont');
  const [verb, object] = banned;
  const isList =
    verb &&
    object?.item === verb.item &&
    isBareVerb(verb.token) &&
    !banned.some(({ preposition }) => preposition);
  if (!isList) return [banned];
  return groupBy(banned.slice(1), ({ item }) => String(item)).map((terms) => [verb, ...terms]);
}

/** The same order with another amount or tool: "indent with 4 spaces", "use npm for installs". */
function isRivalChoice(rule: Clause, clause: Clause): boolean {
  const differing = rule.tokens.filter(
    (token, index) => token.concept !== clause.tokens[index]?.concept,
  );
  if (
    rule.polarity !== 'do' ||
    rule.tokens.length !== clause.tokens.length ||
    differing.length !== 1
  ) {
    return false;
  }
  const index = rule.tokens.indexOf(differing[0] as Token);
  const [was, is] = [rule, clause].map(({ tokens }) => tokens[index]) as [Token, Token];
  const isAmount =
    was.isNumber &&
    is.isNumber &&
    rule.tokens[index - 1]?.kind !== 'term' &&
    rule.tokens[index + 1]?.kind === 'term';
  return (
    isAmount || (rule.tokens[index - 1]?.word === 'use' && areContrasted(was.concept, is.concept))
  );
}

/** "For hotfixes, push to main", beside "never push to main". */
function ordersBanned(banned: Term[], clause: Clause): boolean {
  const goesStraight = clause.terms.some(({ token }) => WORDS.directly.has(token.word));
  const said = withStance(
    clause,
    'do',
    'may',
    ...(clause.polarity === 'may' ? (['gated'] as const) : []),
  );
  const targets = banned.filter(({ preposition }) => preposition);
  const needed = goesStraight && targets.length > 0 ? targets : banned;
  const isSaid = (one: Term) =>
    said.some((term) => conceptOf(term) === conceptOf(one) && term.relation === one.relation);
  const isOrder =
    clause.isOrder || clause.tokens.some((token) => token.pause === 'comma' && isBareVerb(token));
  const isWhole =
    needed.length > 1 ||
    goesStraight ||
    said.some((term) => term === clause.terms[1] && clause.terms[0]?.token.word === 'use');
  return (
    (isOrder || goesStraight) &&
    !clause.isPast &&
    !clause.isLabel &&
    !clause.only &&
    needed.length > 0 &&
    isWhole &&
    needed.every(isSaid)
  );
}

/** A number that the rule lacks, in a unit that it has. */
function hasOtherAmount(rule: Clause[], clauses: Clause[]): boolean {
  const amountsIn = (some: Clause[]) =>
    some.flatMap(({ terms }) =>
      terms.flatMap(({ token }, index) =>
        token.isNumber
          ? [{ value: token.concept, unit: (terms[index + 1] ?? terms[index - 1])?.token.concept }]
          : [],
      ),
    );
  const ruled = amountsIn(rule);
  return amountsIn(clauses).some(
    ({ value, unit }) =>
      ruled.some((one) => one.unit === unit) && !ruled.some((one) => one.value === value),
  );
}
