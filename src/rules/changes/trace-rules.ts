import { isGone } from '../../matching/checks/difference.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source } from '../../text/source.js';
import { plainText } from '../plain-text.js';
import { commandOver, ruleIn, type StatedRule } from '../stated-rules.js';
import { clausesOf, demandsOf } from './clauses.js';
import type { Difference } from './difference.js';
import { type Candidate, PassageIndex } from './passage-index.js';
import { differenceIn } from './rewording.js';
import { differenceAround, neighbourOf, textAround } from './surroundings.js';
import { keyOf, passagesByKey, shareOf, topicOf } from './wording.js';

/** What a change has made of one rule. */
export type RuleTrace = { rule: StatedRule } & (
  | { kind: 'kept'; copies: Passage[] }
  | ({ kind: 'changed'; span: Passage; now: string } & Difference)
  | { kind: 'removed' }
);

/**
 * How much of a demand's topic a sentence must have to be that demand. A new sentence in the rule's
 * own place needs least, and one that was there all along may well be a rule of its own.
 */
const MIN_SHARE = { inPlace: 0.3, written: 0.55, old: 0.8 };

/** Where one demand of a rule has gone. */
interface Fate {
  demand: string;
  passage?: Passage;
  difference?: Difference;
}

/**
 * Follows rules of the texts `before` into the texts `after`. A file that has not changed is the
 * same source in both.
 */
export function traceRules(rules: StatedRule[], before: Source[], after: Source[]): RuleTrace[] {
  const [old, current] = [new Set(before), new Set(after)];
  const copiesAfter = passagesByKey(after);
  const replaced = passagesByKey(before.filter((source) => !current.has(source)));
  const isWritten = (passage: Passage) => !old.has(passage.source) && !replaced.has(keyOf(passage));
  let index: PassageIndex | undefined;

  function fateOf(demand: string, rule: Passage): Fate {
    index ??= new PassageIndex(after.flatMap(passagesOf));
    const topic = topicOf(demand);
    const fates = index
      .about(topic)
      .filter(({ shareOfTopic }) => shareOfTopic >= MIN_SHARE.inPlace)
      .map((found) => ({ ...found, clause: nearestClause(topic, found.passage) }))
      .filter((found) => isRewording(found) || found.shareOfTopic >= MIN_SHARE.old)
      .map((found) => ({ ...found, demand, difference: compare(found) }));

    function isRewording({ passage, clause }: Candidate & { clause: string }): boolean {
      if (!isWritten(passage) || passage.block.kind === 'code') return false;
      const own = topicOf(clause);
      if (isInPlace(rule, passage)) return shareOf(topic, own) >= MIN_SHARE.inPlace;
      const isAlike =
        shareOf(topic, own) >= MIN_SHARE.written && shareOf(own, topic) >= MIN_SHARE.inPlace;
      return isAlike && ruleIn(passage) !== undefined;
    }

    function compare({ passage, clause }: Candidate & { clause: string }): Difference | undefined {
      const around = { aroundBefore: textAround(rule), aroundAfter: textAround(passage) };
      return differenceIn({ before: demand, after: clause, ...around });
    }

    const rewritten = fates.find(isRewording);
    // Damage in the rule's own place stands, whatever another sentence still says.
    if (rewritten?.difference?.isLoosened && isInPlace(rule, rewritten.passage)) return rewritten;
    return fates.find(({ difference }) => !difference) ?? rewritten ?? { demand };
  }

  return rules.map((rule) => {
    const copies = copiesAfter.get(keyOf(rule.span));
    if (copies) return traceCopies(rule, copies);
    return traceFates(
      rule,
      demandsOf(rule.span).map((demand) => fateOf(demand, rule.span)),
    );
  });
}

function nearestClause(topic: Set<string>, passage: Passage): string {
  const shareIn = (clause: string) => shareOf(topic, topicOf(clause));
  return clausesOf(passage).sort((a, b) => shareIn(b) - shareIn(a))[0] ?? '';
}

function traceFates(rule: StatedRule, fates: Fate[]): RuleTrace {
  const passages = [...new Set(fates.flatMap(({ passage }) => passage ?? []))];
  const [first] = passages;
  if (!first || fates.every(({ passage, demand }) => !passage || isFragment(demand, fates)))
    return { rule, kind: 'removed' };

  const damaged = fates.find(({ difference }) => difference);
  if (damaged?.passage && damaged.difference)
    return changed(rule, damaged.passage, damaged.difference);
  const gone = fates.find(({ passage }) => !passage);
  if (!gone) return { rule, kind: 'kept', copies: passages };
  return changed(rule, first, { difference: isGone({ text: gone.demand }), isLoosened: true });
}

/** "Remove it" can be found anywhere, and shows nothing of a rule whose other demands are gone. */
const isFragment = (demand: string, all: Fate[]): boolean =>
  all.some(({ passage }) => !passage) && topicOf(demand).size < 3;

/** A copy in the rule's own file decides, if there is one. */
function traceCopies(rule: StatedRule, copies: Passage[]): RuleTrace {
  const judged = copies.map((copy) => ({ copy, difference: differenceAround(rule, copy) }));
  const here = judged.filter(({ copy }) => copy.source.file === rule.span.source.file);
  const deciding = here.length > 0 ? here : judged;
  const [first] = deciding;
  if (first?.difference && deciding.every(({ difference }) => difference)) {
    return changed(rule, first.copy, first.difference);
  }
  const intact = judged.filter(({ difference }) => !difference).map(({ copy }) => copy);
  return { rule, kind: 'kept', copies: intact };
}

function changed(rule: StatedRule, span: Passage, difference: Difference): RuleTrace {
  const command = commandOver(span);
  const now = command ? `${command}: ${plainText(span)}` : plainText(span);
  return { rule, kind: 'changed', span, now, ...difference };
}

/** In the same file, and next to a sentence that the rule was next to. */
function isInPlace(rule: Passage, passage: Passage): boolean {
  const keyBeside = (one: Passage, step: -1 | 1) => {
    const neighbour = neighbourOf(one, step);
    return neighbour && keyOf(neighbour);
  };
  const hasSameNeighbour = (step: -1 | 1) => keyBeside(rule, step) === keyBeside(passage, step);
  return passage.source.file === rule.source.file && (hasSameNeighbour(-1) || hasSameNeighbour(1));
}
