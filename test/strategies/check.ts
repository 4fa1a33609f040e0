import { run } from '../support/run.js';
import { RULE } from '../support/samples.js';

/** Tests one rule under one agent, and returns its result together with the strategy's facts. */
export function check(use, files, options = {}, invariant = {}, extra = {}) {
  const invariants = [{ id: 'rule', instruction: RULE, given: 'files', ...invariant }];
  const report = run({ strategies: [{ use, with: options }], invariants, ...extra }, files);
  return { ...report.results[0], ...report.suites[0].strategies[0] };
}

export const messages = ({ diagnostics }) => diagnostics.map(({ message }) => message).join('\n');
