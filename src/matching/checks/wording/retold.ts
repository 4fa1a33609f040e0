import { textOf } from '../../../text/source.js';
import type { Pair } from '../../align/agreement.js';
import { ABOUT_RULES } from '../../lexicon/surroundings.js';
import { WORDS } from '../../lexicon/word-classes.js';
import { hasKind, isBareVerb, isTerm, type Token } from '../../parse/token.js';
import { type Check, ofRewording, type Site } from '../check.js';
import { REWORDED, retoldAsEvent, sureIf, weakened } from '../difference.js';

export const retold: Check = {
  id: 'retold',
  message: 'it is told as something that happened, or that is so',
  valid: [['Always ask before deleting files.', 'The user told me to ask before removing files.']],
  invalid: [['Always ask before deleting files.', 'I asked before deleting files.']],
  run: ofRewording(({ pairing: { pairs, gone }, site }) => {
    const isLabelled = isUnderRuleLabel(site);
    const event = pairs.find((pair) => isEvent(pair, isLabelled));
    if (event)
      return sureIf(gone.length === 0 && hasDoer(event.found), weakened(retoldAsEvent({})));
    const isDescribed = !isLabelled && pairs.some(isDescription);
    return isDescribed ? REWORDED : undefined;
  }),
};

function isUnderRuleLabel({ passages: [first], range }: Site): boolean {
  if (!first) return false;
  const before = first.source.text.slice(first.start, range.start);
  return [before, ...first.ancestors.slice(-2).map(textOf)].some((text) => ABOUT_RULES.test(text));
}

const isPastForm = ({ word, text }: Token): boolean =>
  /[^e]ed$/.test(text) || WORDS.irregularPast.has(word);

const tokensBefore = ({ clause, term }: Pair['found']): Token[] =>
  clause.tokens.slice(clause.frame.length).filter(({ start }) => start < term.token.start);

const hasDoer = (found: Pair['found']): boolean =>
  tokensBefore(found).some(({ word }) => WORDS.doers.has(word));

function isEvent({ wanted, found }: Pair, isLabelled: boolean): boolean {
  const { clause, term } = found;
  if (clause.isPast && !wanted.clause.isPast) return true;
  const isPast =
    isPastForm(term.token) ||
    (WORDS.sameInPast.has(term.token.word) && !clause.mood && !clause.isReported && hasDoer(found));
  if (!isBareVerb(wanted.term.token) || !isPast) return false;

  // "Nothing has been pushed", "backups not deleted" and "schema unchanged" report a state.
  const isStatus =
    term.stance === 'dont' &&
    clause.frame.length === 0 &&
    !isLabelled &&
    clause.mood?.kind === 'not' &&
    !hasKind(clause.tokens, 'must', 'should', 'may', 'always') &&
    !clause.tokens.some(({ word }) => WORDS.lastingVerbs.has(word));
  const isActive = !term.isPassive && !term.marker && !(clause.isJoined && term.stance === 'gated');
  const isBareReport = !clause.isOrder && !term.token.isNoun;
  const hasDuty = hasKind(clause.tokens, 'must', 'should');
  return isStatus || (isActive && !hasDuty && (hasDoer(found) || isBareReport));
}

/** A note has no verb to show that it is an order: "Uploads: 25 MB". A full sentence has. */
function isDescription({ wanted, found }: Pair): boolean {
  const { clause, term } = found;
  if (!wanted.clause.isOrder || clause.isOrder || clause.polarity !== 'do') return false;
  // "pnpm, not npm" is a choice.
  if (term.marker?.kind === 'insteadOf' || term.stance === 'dont') return false;
  const isInflected = isBareVerb(wanted.term.token) && /(?:[^s]s|ing)$/.test(term.token.word);
  const isSentence =
    hasDoer(found) ||
    clause.tokens.some(({ kind, text }) => kind === 'be' && text !== '=') ||
    (isInflected && tokensBefore(found).some(isTerm));
  const looksLikeNote =
    clause.isJoined ||
    clause.terms.some(({ token }) => token.isValue) ||
    clause.tokens.some(({ pause }) => pause === 'label');
  return isSentence || !looksLikeNote;
}
