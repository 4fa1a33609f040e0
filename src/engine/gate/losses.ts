// The gate for text that nobody has named. Naming a rule adds to it, and a waiver takes from it.
import { discover } from '../../config/discover.js';
import { suiteIfValid } from '../../config/suite.js';
import { assessIn } from '../../matching/assess.js';
import { isKept } from '../../matching/verdict.js';
import type { Tree } from '../../repository/tree.js';
import { sentencesAt } from '../../rules/whole-sentences.js';
import { overlaps, type Source, textOf } from '../../text/source.js';
import type { ComparedLoss } from '../scan/compare/compare-losses.js';
import { waiverFor } from './waivers.js';

/**
 * With a base, only what the change made worse blocks. A start that nobody is known to use, and a
 * rule that may be meant to be manual, only warn.
 */
export function wouldBlock({ code, change, isAccepted, delivery, why }: ComparedLoss): boolean {
  const { warns = delivery.loader.warns } = why;
  if (isAccepted || why.isManual || warns === 'always') return false;
  if (change === undefined) return delivery.isUsed && !warns;
  return (
    change === 'new' && (delivery.isUsed || delivery.isOutermost === true || code === 'dangling')
  );
}

/** Accepts each loss that holds nothing but rules whose loss is waived for that agent. */
export function withWaivers(tree: Tree, losses: ComparedLoss[]): ComparedLoss[] {
  if (!losses.some(wouldBlock)) return losses;
  const suites = discover(tree, '.').flatMap((file) => suiteIfValid(tree, file) ?? []);

  function waivedIn(source: Source, agent: string) {
    return suites.flatMap(({ invariants, strategies, waivers }) => {
      const names = strategies
        .filter(({ use }) => use.toLowerCase() === agent)
        .map(({ name }) => name);
      return invariants
        .filter(({ id }) =>
          names.some((strategy) => waiverFor({ id, strategy, stated: true }, waivers)),
        )
        .map((invariant) => assessIn(invariant, [source]))
        .flatMap(({ verdict, span }) => (isKept(verdict) && span) || []);
    });
  }
  return losses.map((loss) => {
    const [first] = loss.spans;
    const waived = first && wouldBlock(loss) ? waivedIn(first.source, loss.delivery.agent.id) : [];
    if (waived.length === 0) return loss;
    const isAccepted = loss.spans
      .flatMap(sentencesAt)
      .filter((one) => one.block.kind !== 'heading' && /\p{L}/u.test(textOf(one)))
      .every((sentence) => waived.some((span) => overlaps(span, sentence)));
    return { ...loss, isAccepted };
  });
}
