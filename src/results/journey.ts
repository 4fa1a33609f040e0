import type { Invariant } from '../config/invariant.js';
import type { Suite } from '../config/suite.js';
import type { Tree } from '../repository/tree.js';
import { strategyOf } from '../strategies/registry.js';
import type { Compaction } from '../strategies/strategy.js';
import type { Span } from '../text/source.js';
import type { Aids } from './aids.js';
import { evaluate } from './evaluate.js';
import { prepare } from './prepare.js';
import type { Result } from './report.js';
import { withWaiver } from './waivers.js';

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
