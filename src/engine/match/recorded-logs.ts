import { logOf } from '../../agents/logs/log-file.js';
import { LOGS, type Suite } from '../../config/suite.js';
import type { Tree } from '../../repository/tree.js';
import { place, quote } from '../../text/phrases.js';
import { auditLog } from '../audit/audit.js';
import { filesOf } from '../load/context-files.js';
import type { Result, StrategySummary } from '../report/report.js';
import type { Aids } from './aids.js';
import { resultFor } from './evaluate.js';

const RECORD = 'Record a log that shows the rule, or gate on another strategy too.';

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
    compactions.flatMap(({ number, line, results }) =>
      results.map((result) => ({ ...result, file, line, number })),
    ),
  );

  const results = invariants.flatMap((invariant): Result[] => {
    const own = moments.filter(({ id }) => id === invariant.id);
    const worst =
      own.find(({ outcome }) => outcome === 'lost') ??
      own.find(({ outcome }) => outcome === 'unknown') ??
      own[0];
    // Nobody can fix an encrypted summary, so `unknown` blocks only where nothing else would be checked.
    const { strategies } = suite.gate;
    const gated =
      strategies.includes(LOGS) &&
      ((worst && worst.outcome !== 'unknown') || strategies.length === 1);
    const blank = { ...resultFor(suite, invariant, LOGS), gated: Boolean(gated) };
    if (!worst)
      return [
        {
          ...blank,
          outcome: 'unknown',
          reason: 'No log has a compaction after the rule was given.',
          fix: RECORD,
        },
      ];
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
        ...blank,
        passed,
        outcome,
        compaction: passed ? null : number,
        verdict,
        score: passed ? 1 : 0,
        evidence,
        difference: outcome === 'lost' ? reason : null,
        reason: passed ? 'The model had the rule after every compaction.' : loss,
        fix:
          outcome === 'lost'
            ? 'Put the rule where the agent sends it again, then record a new log.'
            : passed
              ? null
              : RECORD,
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
    diagnostics: [],
    map: null,
  };
  return { summary, results };
}
