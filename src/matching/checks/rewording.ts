import { coded } from '../../text/coded.js';
import type { Passage } from '../../text/passages.js';
import { type Span, textOf } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { ABOUT_RULES } from '../lexicon/surroundings.js';
import { joinedReadings, nearby } from '../parse/joined-readings.js';
import { type RuleReading, shareIn } from '../parse/rule-reading.js';
import { statementOf } from '../parse/statement.js';
import { danglingIn } from './added.js';
import { isShared, type Pair } from './agreement.js';
import { conjunctionDifference } from './conjunctions.js';
import { change, type Difference, weakened } from './difference.js';
import { type Bridge, lexicalDifference } from './lexical.js';
import { inWordsOf } from './near-words.js';
import { conceptOf } from './omissible.js';
import { onlyDifference } from './only.js';
import { type Pairing, pairUp } from './pairing.js';
import {
  forceDifference,
  speakerDifference,
  stanceDifference,
  tenseDifference,
  valueDifference,
} from './parts.js';
import { contextDifference } from './surroundings.js';
import { swapIn } from './swaps.js';
import { symbolDifference } from './symbols.js';

/** With less of a rule's terms than this, a passage is about something else. */
const MIN_SHARE = 0.5;
const MIN_JOINED_SHARE = 0.65;

const unrelated = coded('unrelated', () => 'it is about something else');
const UNRELATED: Difference = { verdict: 'missing', difference: unrelated({}) };

export interface Rewording {
  /** Nothing if the passage states the rule. */
  difference?: Difference;
  span: Span;
  /** The rule's terms, in the passage's words where those are near. */
  terms: string[];
  /** The ancestors that the reading rests on. */
  needs: Passage[];
  /** It says the opposite of the whole rule, or permits what the rule forbids. */
  opposes: boolean;
}

/** Compares a rule with a passage that is not in the same words, part by part. */
export function* compareRewording(
  rule: RuleReading,
  passage: Passage,
  bridge?: Bridge,
): Task<Rewording> {
  const around = [passage, ...passage.ancestors.slice(-1)];
  const plain = yield* compareReadings(rule, passage, bridge);
  if (!plain.difference) return plain;
  const near = inWordsOf(rule, around);
  const adapted = near === rule ? plain : yield* compareReadings(near, passage, bridge);
  return !adapted.difference || (adapted.opposes && !plain.opposes) ? adapted : plain;
}

function* compareReadings(rule: RuleReading, passage: Passage, bridge?: Bridge): Task<Rewording> {
  const wanted = rule.clauses.flatMap((clause) =>
    clause.terms.filter(({ stance }) => stance !== 'reason').map((term) => ({ term, clause })),
  );
  const plain = yield* compare(rule, pairUp(wanted, statementOf(passage)), bridge);
  if (!plain.difference) return plain;
  const around = [passage, ...passage.ancestors.slice(-1), ...nearby(passage)];
  if (shareIn(rule, around) < MIN_JOINED_SHARE) return plain;

  const concepts = new Set(wanted.map(({ term }) => conceptOf(term)));
  for (const joined of joinedReadings(passage, concepts)) {
    // An item that opposes the rule must not be excused by reading an intact item into it.
    const isExcuse = plain.opposes && joined.passages.some(({ block }) => block !== passage.block);
    if (isExcuse) continue;
    const pairing = pairUp(wanted, joined);
    // Only a reading without any difference is of use here, and only a model can excuse a term.
    if (!bridge && pairing.gone.length + pairing.added.length > 0) continue;
    const rewording = yield* compare(rule, pairing, bridge);
    if (!rewording.difference) return rewording;
  }
  return plain;
}

function* compare(rule: RuleReading, pairing: Pairing, bridge?: Bridge): Task<Rewording> {
  const { pairs, core, gone, added, passages, needs } = pairing;
  const [first, last] = [passages[0], passages.at(-1)] as [Passage, Passage];
  const span = { source: first.source, start: first.start, end: last.end };
  const share = pairs.length / Math.max(1, pairs.length + gone.length);
  if (share < MIN_SHARE) {
    return { difference: UNRELATED, span, terms: rule.terms, needs, opposes: false };
  }

  const tokens = core.flatMap((clause) => clause.tokens.slice(clause.frame.length));
  const range = {
    start: Math.max(first.start, Math.min(...tokens.map(({ start }) => start))),
    end: Math.max(...tokens.map(({ end }) => end)),
  };
  const firstOf = (check: (pair: Pair) => Difference | undefined) => pairs.map(check).find(Boolean);
  const isLabelled = [
    first.source.text.slice(first.start, range.start),
    ...first.ancestors.slice(-2).map(textOf),
  ].some((text) => ABOUT_RULES.test(text));
  const inContext = contextDifference({ passages, range }, rule);
  const reversal =
    firstOf((pair) => (isShared(pair, pairs) ? undefined : stanceDifference(pair))) ??
    firstOf(valueDifference);
  const tense = firstOf((pair) => tenseDifference(pair, isLabelled));
  const words = yield* lexicalDifference(gone, added, [...rule.clauses, ...core], bridge);
  const lexical = words && { ...words, isUnsure: true };
  const [dangling] = core.flatMap(danglingIn).slice(rule.clauses.flatMap(danglingIn).length);
  const loophole = dangling && weakened(change(undefined, dangling));
  const difference =
    reversal ??
    inContext ??
    firstOf(forceDifference) ??
    onlyDifference(pairs) ??
    swapIn(pairs) ??
    lexical ??
    conjunctionDifference(pairs) ??
    firstOf(speakerDifference) ??
    loophole ??
    symbolDifference(rule.instruction, [...needs, ...passages]) ??
    tense;

  const isReplaced = gone.length > 0 && added.length > 0;
  const isUnrelated = core.some(({ isOrder }) => isOrder)
    ? gone.length > 1 && added.length > 1 && share <= MIN_SHARE
    : rule.clauses.some(({ isOrder }) => isOrder);
  const replacement = isUnrelated ? UNRELATED : lexical;
  const isWhole =
    gone.length === 0 &&
    pairs.length > 1 &&
    passages.length === 1 &&
    core.length <= rule.clauses.length &&
    core.some(({ isOrder }) => isOrder) &&
    !tense &&
    !['code', 'heading'].includes(first.block.kind);
  const isPermission = core.some(({ polarity }) => polarity === 'may' || polarity === 'neednot');
  const opposes = reversal
    ? !inContext && reversal.verdict === 'contradicted' && (added.length === 0 || isPermission)
    : inContext?.verdict === 'contradicted' && !inContext.isExample && added.length === 0;
  return {
    difference: difference && isReplaced ? (replacement ?? difference) : difference,
    span,
    terms: rule.terms,
    needs,
    opposes: isWhole && opposes,
  };
}
