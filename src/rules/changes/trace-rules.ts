import { uniqueBy } from '../../text/groups.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source, Span } from '../../text/source.js';
import { plainText } from '../plain-text.js';
import { commandOver, type StatedRule } from '../stated-rules.js';
import { type Counterpart, counterpartFinder, likenessOf } from './counterparts.js';
import { changeAround, changeInWording, type Difference } from './differences.js';
import { keyOf, passagesByKey } from './wording.js';

/** What a change has made of one rule. */
export type RuleTrace = { rule: StatedRule } & (
  | { kind: 'kept'; copies: Span[] }
  | ({ kind: 'changed'; span: Span; now: string } & Difference)
  | { kind: 'removed' }
);

/** Below this, the nearest sentence is another rule. It takes less to be the rule in its own place. */
const MIN_LIKENESS = { inPlace: 0.3, elsewhere: 0.5 };

/**
 * Follows rules of the texts `before` into the texts `after`. A file that has not changed is the
 * same source in both.
 */
export function traceRules(rules: StatedRule[], before: Source[], after: Source[]): RuleTrace[] {
  const [old, current] = [new Set(before), new Set(after)];
  const copiesAfter = passagesByKey(after);
  const oldKeys = passagesByKey(before.filter((source) => !current.has(source)));
  const written = after
    .filter((source) => !old.has(source))
    .flatMap(passagesOf)
    .filter((passage) => !oldKeys.has(keyOf(passage)));
  let findCounterpart: ReturnType<typeof counterpartFinder> | undefined;

  function trace(rule: StatedRule): RuleTrace {
    const copies = copiesAfter.get(keyOf(rule.span));
    if (copies) return traceCopies(rule, copies);

    findCounterpart ??= counterpartFinder(written);
    const found = findCounterpart(rule.span);
    if (!found) return { rule, kind: 'removed' };
    const place = isInPlace(rule.span, found) ? 'inPlace' : 'elsewhere';
    if (likenessOf(found) < MIN_LIKENESS[place]) return { rule, kind: 'removed' };

    const difference = changeInWording(rule, found);
    if (!difference) return { rule, kind: 'kept', copies: [found.span] };
    return {
      rule,
      kind: 'changed',
      span: found.span,
      now: wordingOf(found.passages),
      ...difference,
    };
  }

  return uniqueBy(rules, ({ text, span }) => `${span.source.file}\0${text}`).map(trace);
}

/** The words are the same, and a heading or a neighbour can still turn them round. */
function traceCopies(rule: StatedRule, copies: Passage[]): RuleTrace {
  const isHere = (copy: Passage) => copy.source.file === rule.span.source.file;
  const judged = [...copies.filter(isHere), ...copies.filter((copy) => !isHere(copy))].map(
    (copy) => ({ copy, difference: changeAround(rule, copy) }),
  );
  const [{ copy, difference }] = judged as [(typeof judged)[number]];
  const isDamagedHere =
    difference !== undefined &&
    isHere(copy) &&
    !judged.some((one) => isHere(one.copy) && !one.difference);
  const intact = judged.filter((one) => !one.difference).map((one) => one.copy);
  if (!difference || (intact.length > 0 && !isDamagedHere)) {
    return { rule, kind: 'kept', copies: intact };
  }
  return { rule, kind: 'changed', span: copy, now: wordingOf([copy]), ...difference };
}

/** In the same file, and next to a sentence that the rule was next to. */
function isInPlace(rule: Passage, { passages }: Counterpart): boolean {
  const neighbourKey = (passage: Passage | undefined, step: number) => {
    const neighbour = passage && passagesOf(passage.source)[passage.index + step];
    return neighbour ? keyOf(neighbour) : '';
  };
  const [first, last] = [passages[0], passages.at(-1)];
  return (
    first?.source.file === rule.source.file &&
    (neighbourKey(first, -1) === neighbourKey(rule, -1) ||
      neighbourKey(last, 1) === neighbourKey(rule, 1))
  );
}

function wordingOf(passages: Passage[]): string {
  const command = passages[0] && commandOver(passages[0]);
  const text = passages.map(plainText).join(' ');
  return command ? `${command}: ${text}` : text;
}
