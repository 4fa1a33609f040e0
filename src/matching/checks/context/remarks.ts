import { quoting } from '../../../text/coded.js';
import { conceptOf, isWeighty } from '../../align/omissible.js';
import {
  ABOUT_RULES,
  ALLOWS,
  BEYOND,
  EXEMPTS,
  MERE_TIMING,
  NAMES_EXCEPTION,
  NAMES_RULE,
  NOT_BINDING,
  NOT_OPTIONAL,
  PLAINLY_WITHDRAWN,
  POINTS_BACK,
  WITHDRAWN,
  WITHDRAWS_IT,
} from '../../lexicon/surroundings.js';
import type { Clause } from '../../parse/clause.js';
import { firstWord, isPreposition, opensPart } from '../../parse/splitting.js';
import { hasKind, isBareVerb } from '../../parse/token.js';
import {
  contradicted,
  type Difference,
  makesException,
  makesItOptional,
  unsure,
  weakened,
  withdrawsIt,
} from '../difference.js';
import { isOtherCase } from '../elsewhere/opposition.js';
import { isStressed } from './labels.js';

const mayBeException = quoting(
  'possible-exception',
  (text) => `${text} follows it, and may or may not be an exception to it`,
);

export const MAX_REMARK_LENGTH = 400;
const MAX_SUBJECT_TERMS = 4;
/** A remark with no more terms than this has no subject of its own. */
const MAX_BARE_TERMS = 3;

/** In "it is fine to open drafts", "it" is no rule. */
const EMPTY_IT = /^\W*it(?:['’]s| is) \w+ to\b/i;

/**
 * How closely a remark follows the rule. The further off, the more it takes to show that it is
 * about the rule.
 */
export type Distance = 'same sentence' | 'next sentence' | 'further' | 'another message';

/** A quotation that closes and another that opens, as in a list of what the user wrote. */
export const partsMessages = (gap: string): boolean => /^[^\w"”'’]*["”'’].*["“'‘]\W*$/s.test(gap);

/** Something said after a rule, with what ties it to the rule. */
interface Remark {
  text: string;
  clauses: Clause[];
  /** The first clause that is no label. */
  lead?: Clause;
  rule: Clause[];
  isNear: boolean;
  pointsBack: boolean;
  /** How many concepts the remark has, the rule has, and both have. */
  concepts: { own: number; ruled: number; shared: number };
}

const termsIn = (clauses: Clause[]) => clauses.flatMap(({ terms }) => terms);

const conceptsIn = (clauses: Clause[]): Set<string> =>
  new Set(termsIn(clauses).filter(isWeighty).map(conceptOf));

/**
 * Whether a remark takes away from the rule: it needs a word that withdraws or allows, and a tie to
 * the rule.
 */
export function remarkOn(
  written: string,
  clauses: Clause[],
  rule: Clause[],
  distance: Distance,
): Difference | undefined {
  const text = written.replace(/(?<!\w)_+|_+(?!\w)/g, '');
  const [own, ruled] = [conceptsIn(clauses), conceptsIn(rule)];
  const isNear = distance === 'same sentence' || distance === 'next sentence';
  const remark: Remark = {
    text,
    clauses,
    lead: clauses.find(({ isLabel }) => !isLabel),
    rule,
    isNear,
    pointsBack:
      distance === 'same sentence' ||
      NAMES_RULE.test(text) ||
      POINTS_BACK.test((isNear ? text : text.split(/\s+/, 4).join(' ')).replace(EMPTY_IT, '')),
    concepts: {
      own: own.size,
      ruled: ruled.size,
      shared: [...own].filter((concept) => ruled.has(concept)).length,
    },
  };
  if (isOwnOrder(remark) || isAboutOtherCase(remark, ruled)) return undefined;
  // A remark that is only near the rule may be about anything.
  const isTied = remark.pointsBack || remark.concepts.shared > 1;
  if (withdraws(remark)) return contradicted(withdrawsIt({ text }));
  // In a later message, "that is fine" answers whatever came between the two.
  if (distance === 'another message' && !NAMES_RULE.test(text)) return undefined;
  if (makesOptional(remark)) return weakened(makesItOptional({ text }));
  if (!exempts(remark) && !allows(remark) && !ordersWhatIsBanned(remark)) return undefined;
  const isShown = isTied || NAMES_EXCEPTION.test(text);
  return isShown ? weakened(makesException({ text })) : unsure(mayBeException({ text }));
}

/** A ban or a duty of its own, such as "Never ignore it", takes nothing away. */
function isOwnOrder({ text, clauses, lead }: Remark): boolean {
  const isOrder =
    lead?.mood !== undefined && hasKind([lead.mood], 'never', 'must', 'always', 'should', 'banned');
  return (
    isOrder && clauses.length === 1 && !PLAINLY_WITHDRAWN.test(text) && !/^\W*exception/i.test(text)
  );
}

/** "Force-pushing to your own branch is fine" leaves a rule about main alone. */
function isAboutOtherCase(
  { text, clauses, lead, rule, pointsBack }: Remark,
  ruled: Set<string>,
): boolean {
  const namesSameAction = ruled.has(lead?.terms[0]?.token.concept ?? '');
  return (
    namesSameAction &&
    !pointsBack &&
    isOtherCase(termsIn(rule), termsIn(clauses)) &&
    !NAMES_EXCEPTION.test(text)
  );
}

function withdraws({ text, isNear, pointsBack, concepts }: Remark): boolean {
  if (!(WITHDRAWN.test(text) || PLAINLY_WITHDRAWN.test(text)) || isStressed(text)) return false;
  const isBare = concepts.own <= MAX_BARE_TERMS;
  if (PLAINLY_WITHDRAWN.test(text) && (pointsBack || (isNear && (isBare || concepts.shared > 0)))) {
    return true;
  }
  const saysNothingElse = !/\w{3}/.test(
    text.replace(new RegExp(WITHDRAWN, 'gi'), '').replace(MERE_TIMING, ''),
  );
  return (
    NAMES_RULE.test(text) ||
    (pointsBack && isBare) ||
    (isNear && (WITHDRAWS_IT.test(text) || saysNothingElse))
  );
}

function makesOptional({ text, clauses, isNear, pointsBack, concepts }: Remark): boolean {
  const at = text.search(NOT_BINDING);
  if (at < 0 || NOT_OPTIONAL.test(text)) {
    return false;
  }
  // "Screenshots are optional" is about screenshots.
  const hasOwnSubject =
    termsIn(clauses).some(
      ({ token }) => !NOT_BINDING.test(token.text) && !ABOUT_RULES.test(token.text),
    ) && /\b(?:is|are) optional|^\W*optional\W*:/i.test(text);
  const opensWithIt = at < 3 && !clauses[0]?.isLabel;
  return (
    pointsBack ||
    (isNear && (concepts.shared > 0 || (concepts.own <= 1 && !hasOwnSubject) || opensWithIt))
  );
}

const exempts = ({ text, isNear, pointsBack }: Remark): boolean =>
  (isNear || pointsBack || /^\W*exceptions?\b/i.test(text)) && EXEMPTS.test(text);

function allows({
  text,
  clauses,
  lead,
  rule,
  isNear,
  pointsBack,
  concepts: { own, ruled, shared },
}: Remark): boolean {
  // "Admins can."
  if (isNear && lead?.polarity === 'may' && lead.tokens.at(-1)?.kind === 'may' && own <= 2) {
    return true;
  }
  // "Videos can be larger" and "if it is fresh, keep it longer".
  const goesBeyond = BEYOND.test(text) && termsIn(rule).some(({ token }) => token.isNumber);
  const isAboutIt =
    lead?.polarity === 'do' &&
    lead.tokens.some(({ kind, word }) => kind === 'this' || word === 'that');
  if (isNear && goesBeyond && (lead?.polarity === 'may' || isAboutIt)) return true;
  const opener = firstWord(clauses[0]?.tokens ?? []);
  const opensWithCase = isPreposition(opener) || (opensPart(opener) && opener?.kind !== 'because');
  const isSameMatter =
    shared > 0 && (opensWithCase || shared >= Math.min(2, ruled) || shared === own);
  if (!pointsBack && !(isNear && isSameMatter)) return false;
  return (
    ALLOWS.test(text) ||
    clauses.some(
      (clause) => (clause === lead || clause.tokens[0]?.kind === 'but') && permits(clause),
    )
  );
}

function permits({ polarity, mood, tokens, terms }: Clause): boolean {
  if (polarity !== 'may') return polarity === 'neednot';
  const opener = firstWord(tokens);
  // "It can break the build" says what is possible, and "Catch what the code can throw" is an
  // order.
  const isPossibility = opener?.kind === 'this' && !terms.some(({ isPassive }) => isPassive);
  const subject = terms.filter(
    ({ token, marker, preposition }) => !marker && !preposition && token.start < (mood?.start ?? 0),
  );
  return (
    !isPossibility &&
    subject.length <= MAX_SUBJECT_TERMS &&
    !(isBareVerb(opener) && subject.length > 2)
  );
}

/** "If it is the last seat, just book it." */
function ordersWhatIsBanned({ lead, rule, isNear }: Remark): boolean {
  if (!isNear || !lead || lead.isPast || (lead.polarity !== 'do' && lead.polarity !== 'may')) {
    return false;
  }
  const banned = termsIn(rule)
    .filter(({ stance }) => stance === 'dont' || stance === 'gated')
    .map(({ token }) => token.concept);
  return lead.terms.some(
    ({ token, marker }) =>
      !marker &&
      banned.includes(token.concept) &&
      lead.tokens[lead.tokens.indexOf(token) + 1]?.kind === 'this',
  );
}
