import type { Compaction } from '../../compaction/run.js';
import type { Invariant } from '../../config/invariant.js';
import type { Suite } from '../../config/suite.js';
import type { Tree } from '../../repository/tree.js';
import type { Span } from '../../text/source.js';
import { strategyOf } from '../compact/strategies.js';
import { withWaiver } from '../gate/waivers.js';
import type { Aids } from '../match/aids.js';
import { evaluate } from '../match/evaluate.js';
import { prepare } from '../match/prepare.js';
import type { Result } from '../report/report.js';

/** One rule's way from its file to the model, under one strategy. */
export interface Journey {
  result: Result;
  version?: string;
  /** The rule's text, or the nearest thing to it. */
  span?: Span;
  route?: string;
  /** Those up to the size of the loss. */
  compactions: Compaction[];
}

export function journeysOf(tree: Tree, suite: Suite, invariant: Invariant, aids: Aids): Journey[] {
  const start = prepare(tree, suite, aids);
  return suite.strategies.map((entry) => {
    const trial = start(entry);
    const result = withWaiver(evaluate(suite, invariant, entry.name, trial), suite);
    const origin = trial.origin(invariant);
    const span = origin.verdict === 'missing' ? undefined : origin.span;
    const { trace } = trial.run;
    return {
      result,
      version: strategyOf(entry).version,
      span,
      route: span && trace?.routeOf(span.source),
      compactions: trace?.compactionsAt(result.lostAt ?? Math.min(...suite.sizes)) ?? [],
    };
  });
}
