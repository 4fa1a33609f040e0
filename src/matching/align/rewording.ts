import { coded } from '../../text/coded.js';
import { isProse, type Passage } from '../../text/passages.js';
import { type Span, spanOver } from '../../text/source.js';
import { type Finding, firstDifference } from '../checks/checks.js';
import { struckOutOrCommented } from '../checks/context/markup.js';
import { joinedReadings, nearby } from '../parse/joined-readings.js';
import { type RuleReading, shareIn } from '../parse/rule-reading.js';
import { statementOf } from '../parse/statement.js';
import { conceptOf } from './omissible.js';
import { hasSameTerms, type Pairing, pairUp } from './pairing.js';

/** With less of a rule's terms than this, a passage is about something else. */
const MIN_SHARE = 0.5;
const MIN_JOINED_SHARE = 0.65;

const UNRELATED: Finding = {
  check: 'unrelated',
  verdict: 'missing',
  difference: coded('unrelated', () => 'it is about something else')({}),
};

export interface Rewording {
  /** Nothing if the passage states the rule. */
  difference?: Finding;
  span: Span;
  /** The ancestors that the reading rests on. */
  needs: Passage[];
  /** It says the opposite of the whole rule, or permits what the rule forbids. */
  opposes: boolean;
}

/** Compares a rule with a passage that is not in the same words, part by part. */
export function compareRewording(rule: RuleReading, passage: Passage): Rewording {
  const wanted = rule.clauses.flatMap((clause) =>
    clause.terms.filter(({ stance }) => stance !== 'reason').map((term) => ({ term, clause })),
  );
  const plain = compare(rule, pairUp(wanted, statementOf(passage)));
  if (!plain.difference) return plain;
  const around = [passage, ...passage.ancestors.slice(-1), ...nearby(passage)];
  if (shareIn(rule, around) < MIN_JOINED_SHARE) return plain;

  const concepts = new Set(wanted.map(({ term }) => conceptOf(term)));
  for (const joined of joinedReadings(passage, concepts)) {
    // An item that opposes the rule must not be excused by reading an intact item into it.
    const isExcuse = plain.opposes && joined.passages.some(({ block }) => block !== passage.block);
    if (isExcuse) continue;
    const pairing = pairUp(wanted, joined);
    // Only a reading without any difference is of use here.
    if (!hasSameTerms(pairing)) continue;
    const rewording = compare(rule, pairing);
    if (!rewording.difference) return rewording;
  }
  return plain;
}

function compare(rule: RuleReading, pairing: Pairing): Rewording {
  const { pairs, core, gone, added, passages, needs } = pairing;
  const span = spanOver(passages) as Span;
  const share = pairs.length / Math.max(1, pairs.length + gone.length);
  const isReplaced = gone.length > 0 && added.length > 0;
  const isUnrelated = core.some(({ isOrder }) => isOrder)
    ? gone.length > 1 && added.length > 1 && share <= MIN_SHARE
    : rule.clauses.some(({ isOrder }) => isOrder);
  if (share < MIN_SHARE || (isReplaced && isUnrelated)) {
    return { difference: UNRELATED, span, needs, opposes: false };
  }

  const tokens = core.flatMap((clause) => clause.tokens.slice(clause.frame.length));
  const range = {
    start: Math.max(span.start, Math.min(...tokens.map(({ start }) => start))),
    end: Math.max(...tokens.map(({ end }) => end)),
  };
  const difference = firstDifference({
    role: 'rewording',
    rule,
    site: { passages, range },
    pairing,
  });
  const opposes = difference !== undefined && opposesRule(difference, pairing, rule);
  return { difference, span, needs, opposes };
}

/** Only an order about the whole of a rule, and nothing else, speaks against another copy of it. */
function opposesRule(difference: Finding, pairing: Pairing, rule: RuleReading): boolean {
  const { pairs, core, gone, added, passages } = pairing;
  const isWhole =
    gone.length === 0 &&
    pairs.length > 1 &&
    passages.length === 1 &&
    core.length <= rule.clauses.length &&
    core.some(({ isOrder, isPast }) => isOrder && !isPast) &&
    passages.every(isProse);
  const isPermission = core.some(({ polarity }) => polarity === 'may' || polarity === 'neednot');
  const isInForce = !difference.isExample && difference.check !== struckOutOrCommented.id;
  const isShown = difference.verdict === 'contradicted' && !difference.isUnsure && isInForce;
  return isWhole && isShown && (added.length === 0 || isPermission);
}
