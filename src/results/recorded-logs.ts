import { auditLog } from '../audit/audit.js';
import { logOf } from '../audit/log-file.js';
import { LOGS, type Suite } from '../config/suite.js';
import { filesOf } from '../context/instruction-files.js';
import type { Tree } from '../repository/tree.js';
import type { Diagnostic } from '../strategies/strategy.js';
import { place, quote } from '../text/phrases.js';
import type { Aids } from './aids.js';
import { resultFor } from './evaluate.js';
import type { Result, StrategySummary } from './report.js';

/** The suite's recorded logs, as one more strategy. Each invariant gets its worst outcome over them. */
export function runLogs(
  tree: Tree,
  suite: Suite,
  { embeddings }: Aids,
): { summary: StrategySummary; results: Result[] } {
  const { invariants, folder } = suite;
  const files = suite.logs.flatMap((written) => filesOf(tree, folder, written));
  const logs = files.map(({ path, bytes }) =>
    auditLog(logOf(path, bytes), { invariants, findsRules: false, embeddings }),
  );
  const moments = logs.flatMap(({ file, compactions }) =>
    compactions.flatMap(({ number, line, results }) => results.map((result) => ({ ...result, file, line, number }))),
  );
  const diagnostics: Diagnostic[] = [];

  const results = invariants.flatMap((invariant): Result[] => {
    const own = moments.filter(({ id }) => id === invariant.id);
    const worst =
      own.find(({ outcome }) => outcome === 'lost') ?? own.find(({ outcome }) => outcome === 'unknown') ?? own[0];
    if (!worst) {
      diagnostics.push({
        level: 'warning',
        message: `No log has a compaction after ${quote(invariant.id)} was given, so the logs say nothing of it.`,
      });
      return [];
    }
    const { outcome, verdict, evidence, reason, number } = worst;
    const passed = outcome === 'preserved';
    const after = `After compaction ${number} (${place(worst)})`;
    const loss =
      outcome === 'unknown'
        ? `${after} its fate is unknown: ${reason}.`
        : evidence
          ? `${after} the model had ${quote(evidence)}: ${reason}.`
          : `${after} the model did not have the rule.`;
    return [
      {
        ...resultFor(suite, invariant, LOGS),
        passed,
        // Nobody can fix an encrypted summary, so `unknown` is reported and does not block.
        gated: suite.gate.strategies.includes(LOGS) && outcome !== 'unknown',
        outcome,
        compaction: passed ? null : number,
        verdict,
        score: passed ? 1 : 0,
        evidence,
        difference: outcome === 'lost' ? reason : null,
        reason: passed ? 'The model had the rule after every compaction.' : loss,
        fix: outcome === 'lost' ? 'Put the rule where the agent sends it again, then record a new log.' : null,
      },
    ];
  });
  const summary = {
    name: LOGS,
    description: 'recorded agent logs',
    version: null,
    files: [],
    settings: [],
    compactions: [],
    diagnostics,
    map: null,
  };
  return { summary, results };
}
