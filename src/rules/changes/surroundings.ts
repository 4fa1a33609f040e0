// A rule's words can stay while a heading, a neighbour or a strike-through takes it back.
import { listedUnder, makesException } from '../../matching/checks/difference.js';
import { coded } from '../../text/coded.js';
import { Coverage } from '../../text/coverage.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import { lengthOf, type Source, type Span, textOf } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { isRule } from '../find/find.js';
import { isCommand, isTitleOfBans, labelOf, parentOf } from '../find/lead-ins.js';
import type { Revision } from '../follow/revision.js';
import { keyOf, shareOf } from '../follow/wording.js';
import { plainText } from '../plain-text.js';
import { BAN, cueOnlyIn, EXCEPTION, GUARD, hasCue, LIMIT, PERMISSION } from './cues.js';
import { type Difference, loosened } from './difference.js';
import { compare } from './rewording.js';
import { bans, limitedBy, noLongerForbids, nowForbids } from './signs.js';

const STRUCK =
  /`[^`\n]*`|~~[^~]{1,5000}~~|<(del|s|strike)>[^<]{1,5000}<\/\1>|<!--[^<]{1,50000}?-->/g;
const WITHDRAWS = wrappedPattern('i')`
  ^(?:deprecated|obsolete|outdated|old|former|suggestions?|recommend\w+|allowed|nice to have|
  veraltet|erlaubt)(?: rules)?$|\((?:optional|deprecated|obsolete|outdated)\)|^optional\b|
  \bno longer\b|\b(?:may|can|should)$|任意|廃止`;
const MAY = /\b(?:can|may)\b(?! ?not|['’]t)/i;
const REFERS_BACK = wrappedPattern('i')`
  ^\W*(?:but|however|except\w*|unless|the (?:only |one )?exception|this|that|aber|ausnahme)\b|
  \b(?:this|that) rule\b|\b(?:skip|ignore) (?:it|this|that)\b|\bdoing so\b|^ただし|^例外`;
/** How much of a rule a permission must name, right after the rule and anywhere else. */
const MIN_SHARE = { next: 0.3, elsewhere: 0.75 };
/** A longer neighbour is a rule of its own, with exceptions of its own. */
const MAX_REMARK_LENGTH = 200;

const struckOut = coded('struck-out', () => 'it is struck out or commented out')({});

type Check = (rule: Passage, now: Passage, revision: Revision) => Difference | undefined;

export const differenceAround: Check = (rule, now, revision) => {
  if (now === rule) return undefined;
  for (const check of [struck, commandTurned, leadInEdited, newLeadIn, newException]) {
    const difference = check(rule, now, revision);
    if (difference) return difference;
  }
  return undefined;
};

const struckParts = new WeakMap<Source, Coverage>();

function isStruck(passage: Passage): boolean {
  const { source } = passage;
  const parts = struckParts.get(source) ?? readStruck(source);
  struckParts.set(source, parts);
  // A comment after a sentence hides nothing of it.
  const hides = (part: Span) =>
    part.start === passage.start || !source.text.startsWith('<!--', part.start);
  return parts.partsOf(passage).some(hides);
}

function readStruck(source: Source): Coverage {
  const found = [...source.text.matchAll(STRUCK)].filter(([text]) => !text.startsWith('`'));
  return new Coverage(
    found.map(({ 0: text, index }) => ({ source, start: index, end: index + text.length })),
  );
}

const struck: Check = (rule, now) =>
  isStruck(now) && !isStruck(rule) ? loosened(struckOut) : undefined;

function isUnderBan(passage: Passage): boolean {
  const parent = parentOf(passage);
  if (!parent || !isCommand(parent)) return false;
  const label = labelOf(parent);
  return isTitleOfBans(label) || hasCue(label, BAN);
}

const commandTurned: Check = (rule, now) => {
  const forbids = (passage: Passage) => isUnderBan(passage) || bans(plainText(passage));
  if (isUnderBan(rule) === isUnderBan(now) || forbids(rule) === forbids(now)) return undefined;
  return loosened(forbids(now) ? nowForbids : noLongerForbids);
};

/** "Before you push:" is part of each rule under it, and "Testing" is not. */
const leadInEdited: Check = (rule, now, revision) => {
  const [was, is] = [parentOf(rule), parentOf(now)];
  if (!was || !is || !revision.placeOf(was).passages.includes(is)) return undefined;
  const [before, after] = [labelOf(was), labelOf(is)];
  const isPartOfRule = isCommand(was) || hasCue(before, LIMIT) || hasCue(before, GUARD);
  // A lead-in that is a rule itself is listed once, and not again for each item.
  if (!isPartOfRule || isRule(was)) return undefined;
  const rewording = { before, after, aroundBefore: '', aroundAfter: '' };
  return compare(rewording, 'condensed').difference;
};

const newLeadIn: Check = (rule, now) => {
  const known = new Set(rule.ancestors.map(keyOf));
  const labels = now.ancestors.filter((one) => !known.has(keyOf(one))).map(labelOf);
  if (labels.length === 0) return undefined;
  const old = rule.ancestors.map(labelOf);
  const withdraws = (label: string) => WITHDRAWS.test(label) || hasCue(label, PERMISSION);
  const withdrawal = old.some(withdraws) ? undefined : labels.find(withdraws);
  if (withdrawal) return loosened(listedUnder({ text: withdrawal }));
  // A file that is sorted anew gets headings such as "When you test", which limit nothing.
  const context = [...old, plainText(rule)].join('\n');
  const isNewCondition = (label: string) =>
    /^(?:only )?if\b/i.test(label) && !hasCue(context, LIMIT);
  const limit = labels.find(
    (label) => cueOnlyIn(label, context, EXCEPTION) || isNewCondition(label),
  );
  return limit ? loosened(limitedBy({ text: limit })) : undefined;
};

/** "When she is away, anyone can do it" allows, and "It can break the build" gives a reason. */
const allows = (text: string): boolean =>
  hasCue(text, PERMISSION) || (hasCue(text, LIMIT) && hasCue(text, MAY));

const newException: Check = (rule, now, revision) => {
  const text = plainText(rule);
  const isRemark = (one: Passage) =>
    one !== now &&
    revision.isWritten(one) &&
    one.block.kind !== 'code' &&
    lengthOf(one) <= MAX_REMARK_LENGTH &&
    allows(plainText(one));
  const isAttached = (one: Passage) =>
    one.block === now.block ||
    one.ancestors.at(-1) === now ||
    (one.index === now.index + 1 && REFERS_BACK.test(plainText(one))) ||
    (one.index === now.index + 1 && shareOf(text, textOf(one)) >= MIN_SHARE.next);
  const [next, further] = passagesOf(now.source).slice(now.index + 1, now.index + 3);
  // A reason can stand between a rule and its exception, and another rule cannot.
  const following =
    next && further && isRemark(further) && !isRule(next) ? [next, further] : [next];
  const opposes = (one: Passage) =>
    one.source === now.source && shareOf(text, textOf(one)) >= MIN_SHARE.elsewhere;
  const remark =
    following.find((one) => one && isRemark(one) && isAttached(one)) ??
    revision.permissionsAbout(text).filter(isRemark).find(opposes);
  return remark && loosened(makesException({ text: plainText(remark) }));
};
