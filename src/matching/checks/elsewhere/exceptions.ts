// An exception that stands away from its rule, and so has to say which rule it is about.

import { introduces, type Passage, passagesOf } from '../../../text/passages.js';
import { remembered } from '../../../text/remembered.js';
import { countWhile, type Source, textOf } from '../../../text/source.js';
import { termsIn } from '../../find/corpus.js';
import { wordsOf } from '../../find/words.js';
import {
  EXCEPTION_CUE,
  EXCEPTIONS_TITLE,
  INVOKES,
  LIFTS,
  UPHOLDS,
} from '../../lexicon/references.js';
import { EXEMPTS, PLAINLY_WITHDRAWN } from '../../lexicon/surroundings.js';
import { type RuleReading, shareIn } from '../../parse/rule-reading.js';
import { isNegation } from '../../parse/splitting.js';
import { statementOf } from '../../parse/statement.js';
import { tokensOf } from '../../parse/tokens.js';
import type { Check } from '../check.js';
import { ofBystander } from '../check.js';
import { isStressed } from '../context/labels.js';
import { contradicted, makesException, weakened, withdrawsIt } from '../difference.js';
import { isInForce, isOtherCase } from './opposition.js';
import { type Reference, referenceIn, refersTo } from './references.js';

const MAX_LENGTH = 300;
/** In a text with more, the rest are not read. */
const MAX_CANDIDATES = 200;

interface Candidate {
  passage: Passage;
  /** Set if it refers to a rule, and lifts it. Any other is under a title such as "Exceptions". */
  reference?: Reference;
}

export const exceptedElsewhere: Check = {
  id: 'excepted-elsewhere',
  message: 'a passage further off names it, or "the rules above", and lifts it',
  valid: [['Sign tags.', 'Sign tags.\n\n# Notes\n\nThere are no exceptions to the rules above.']],
  invalid: [['Sign tags.', 'Sign tags.\n\n# Notes\n\nThe tag rule does not apply to bots.']],
  run: ofBystander(({ rule, passage, statements }) => {
    const candidate = candidatesIn(passage.source).find((one) => one.passage === passage);
    // An invariant can hold its own exception.
    if (!candidate || isPartOf(rule, passage)) return undefined;
    const passages = passagesOf(passage.source);
    const homes = statements
      .filter(({ source }) => source === passage.source)
      .flatMap(({ start }) => passages[countWhile(passages, ({ end }) => end <= start)] ?? []);
    const isAboutRule = candidate.reference
      ? refersTo(candidate.reference, passage, rule, homes)
      : !homes.includes(passage) && allowsItsDeed(passage, rule);
    if (!isAboutRule) return undefined;
    const text = textOf(passage);
    return PLAINLY_WITHDRAWN.test(text)
      ? contradicted(withdrawsIt({ text }))
      : weakened(makesException({ text }));
  }),
};

/** An exception can share no word with its rule, so similarity does not find these. */
export const possibleExceptionsIn = (source: Source): Passage[] =>
  candidatesIn(source).map(({ passage }) => passage);

const candidatesIn = remembered((source: Source): Candidate[] => {
  if (!EXCEPTION_CUE.test(source.text)) return [];
  const passages = passagesOf(source);
  const titles = new Set(passages.filter(isTitle));
  const candidates: Candidate[] = [];
  for (const passage of passages) {
    const isListed = titles.size > 0 && passage.ancestors.some((one) => titles.has(one));
    if (!isListed && !EXCEPTION_CUE.test(textOf(passage))) continue;
    const candidate = candidateOf(passage, isListed);
    if (candidate && isInForce(passage)) candidates.push(candidate);
    if (candidates.length === MAX_CANDIDATES) break;
  }
  return candidates;
});

function isTitle(passage: Passage): boolean {
  const text = textOf(passage);
  if (text.length > MAX_LENGTH || !EXCEPTION_CUE.test(text)) return false;
  const { kind } = passage.block;
  const heads = kind === 'heading' || introduces(passage) || /^\*\*[^*]+\*\*$/.test(text);
  return heads && EXCEPTIONS_TITLE.test(text.replace(/[^\p{L}&]+/gu, ' ').trim());
}

function candidateOf(passage: Passage, isListed: boolean): Candidate | undefined {
  const text = textOf(passage)
    .replace(/\s*\n[\s>]*/g, ' ')
    .replace(/\*+|\b_+|_+\b/g, '');
  if (text.length > MAX_LENGTH || passage.block.kind === 'code' || /\?\W*$/.test(text)) {
    return undefined;
  }
  const reference = referenceIn(text);
  const claim = reference?.claim ?? text;
  if (!reference && !isListed) return undefined;
  if (UPHOLDS.test(claim) || isStressed(claim)) return undefined;
  if (!reference) return { passage };

  const isLabelled = isListed || /^\W*(?:exceptions?|exemptions?)\W*:/i.test(claim);
  const isWithdrawn = PLAINLY_WITHDRAWN.test(claim.split('RULE')[1]?.slice(0, 30) ?? '');
  const listsCase = isLabelled && (EXEMPTS.test(claim) || !INVOKES.test(claim));
  // The "no" in "the no-force-push rule" is part of its name.
  const claimBans = tokensOf(claim, wordsOf(claim)).some(isNegation);
  const lifts = LIFTS.test(claim) || isWithdrawn || (listsCase && !claimBans);
  return lifts ? { passage, reference } : undefined;
}

const bans = (passage: Passage): boolean =>
  statementOf(passage).clauses.some(({ polarity }) => polarity === 'dont');

/** Under "Exceptions", "Hotfixes: force-push to main" needs no word of permission. */
function allowsItsDeed(passage: Passage, rule: RuleReading): boolean {
  // For a rule on error handling, "Exceptions" is a topic.
  if (/exception|error|throw|raise|catch|overrid/i.test(rule.instruction)) return false;
  const said = statementOf(passage).clauses;
  const ruled = rule.clauses.flatMap(({ terms }) => terms);
  const banned = ruled.filter(({ stance }) => stance === 'dont');
  if (banned.length === 0) {
    const letsOff =
      said.some(({ polarity }) => polarity === 'neednot') || EXEMPTS.test(textOf(passage));
    return letsOff && rule.concepts.length > 1 && shareIn(rule, [passage]) === 1;
  }
  const deed = banned.filter(({ preposition }) => !preposition).map(({ token }) => token.concept);
  const hasDeed = deed.length > 1 && deed.every((one) => termsIn(passage).includes(one));
  const hasAll = rule.concepts.length > 1 && shareIn(rule, [passage]) === 1;
  const isSameCase = !isOtherCase(
    ruled,
    said.flatMap(({ terms }) => terms),
  );
  const isOnlyTold = said.every(({ isPast }) => isPast);
  return (hasAll || (hasDeed && isSameCase)) && !bans(passage) && !isOnlyTold;
}

const isPartOf = ({ terms }: RuleReading, passage: Passage): boolean =>
  termsIn(passage).every((term) => terms.includes(term));
