import { type Passage, passagesOf } from '../../text/passages.js';
import type { Span } from '../../text/source.js';
import { termsIn } from './wording.js';

/** A rule may be split into this many sentences or cells. */
const MAX_SENTENCES = 3;
const CANDIDATES = 4;
/** A further sentence is taken only for this much more of the rule. */
const MIN_GAIN = 0.15;

/** The sentences that a rule has most likely become. */
export interface Counterpart {
  span: Span;
  passages: Passage[];
  /** How much of the rule it has, and how much of it is from the rule. Rare words count more. */
  shareOfRule: number;
  shareOfItself: number;
}

/** Finds the passage that is most like a rule, among some that are indexed once. */
export function counterpartFinder(passages: Passage[]): (rule: Passage) => Counterpart | undefined {
  const terms = new Map(passages.map((passage) => [passage, termsIn(passage)]));
  const holders = new Map<string, Passage[]>();
  for (const [passage, own] of terms) {
    for (const term of own) {
      const known = holders.get(term);
      if (known) known.push(passage);
      else holders.set(term, [passage]);
    }
  }
  const weightOf = (term: string) =>
    Math.log(2 + Math.max(passages.length, 20) / (holders.get(term)?.length ?? 1));
  const sum = (some: Iterable<string>) => [...some].reduce((all, one) => all + weightOf(one), 0);

  function measure(wanted: Set<string>, run: Passage[]): Counterpart {
    const own = new Set(run.flatMap((passage) => [...(terms.get(passage) ?? termsIn(passage))]));
    const shared = sum([...wanted].filter((term) => own.has(term)));
    const [first, last] = [run[0] as Passage, run.at(-1) as Passage];
    return {
      span: { source: first.source, start: first.start, end: last.end },
      passages: run,
      shareOfRule: shared / sum(wanted),
      shareOfItself: shared / sum(own),
    };
  }

  function extended(wanted: Set<string>, found: Counterpart): Counterpart {
    const run = found.passages;
    if (run.length === MAX_SENTENCES) return found;
    const all = passagesOf(found.span.source);
    const [before, after] = [
      all[(run[0] as Passage).index - 1],
      all[(run.at(-1) as Passage).index + 1],
    ];
    const longer = [
      ...(before && terms.has(before) ? [[before, ...run]] : []),
      ...(after && terms.has(after) ? [[...run, after]] : []),
    ].map((one) => measure(wanted, one));
    const [best] = longer.sort((a, b) => b.shareOfRule - a.shareOfRule);
    return best && best.shareOfRule - found.shareOfRule >= MIN_GAIN
      ? extended(wanted, best)
      : found;
  }

  return (rule) => {
    const wanted = termsIn(rule);
    const scores = new Map<Passage, number>();
    for (const term of wanted) {
      const weight = weightOf(term);
      for (const one of holders.get(term) ?? []) scores.set(one, (scores.get(one) ?? 0) + weight);
    }
    const nearest = [...scores].sort((a, b) => b[1] - a[1]).slice(0, CANDIDATES * 2);
    const found = nearest.map(([passage]) => extended(wanted, measure(wanted, [passage])));
    return found.sort((a, b) => likenessOf(b) - likenessOf(a))[0];
  };
}

/** A rewording often says more than the rule did, so having the rule counts most. */
export const likenessOf = ({ shareOfRule, shareOfItself }: Counterpart): number =>
  0.7 * shareOfRule + 0.3 * shareOfItself;
