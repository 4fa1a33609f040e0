import { logOf } from '../../agents/logs/log-file.js';
import { explanation } from '../../compaction/explanation.js';
import type { Invariant } from '../../config/invariant.js';
import { LOGS, type Suite } from '../../config/suite.js';
import { UNRECORDED_CODE } from '../../matching/judge/unrecorded.js';
import type { Coded } from '../../text/coded.js';
import { place, quote } from '../../text/phrases.js';
import { whole } from '../../text/source.js';
import { each, type Task } from '../../text/task.js';
import { auditLog } from '../audit/audit.js';
import type { Fate } from '../audit/fate.js';
import type { Dependencies } from '../dependencies.js';
import { filesOf } from '../load/context-files.js';
import type { LoadedSuite } from '../load/load.js';
import type { Evaluation } from './evaluate.js';
import { judgeOf, withRecordAdvice } from './judging.js';

const RECORD = 'Record a log that shows the rule, or gate on another strategy too.';

interface Moment {
  file: string;
  line: number;
  number: number;
}

const after = (moment: Moment): string => `After compaction ${moment.number} (${place(moment)})`;

const notInLogs = explanation('not-in-logs', () => ({
  reason: 'No log has a compaction after the rule was given.',
  fix: RECORD,
}))({});

const unknownInLog = explanation('unknown-in-log', (data: Moment & { why?: Coded }) => ({
  reason: `${after(data)} its fate is unknown: ${data.why?.toProse()}.`,
  fix: RECORD,
}));

const unsureInLog = explanation('unsure-in-log', (data: Moment & { had: string }) => ({
  reason: `${after(data)} the model had ${quote(data.had)}, which may or may not say the same.`,
  fix: 'Put the rule where the agent sends it again, then record a new log.',
}));

const lostInLog = explanation('lost-in-log', (data: Moment & { why?: Coded; had?: string }) => ({
  reason: data.had
    ? `${after(data)} the model had ${quote(data.had)}: ${data.why?.toProse()}.`
    : `${after(data)} the model did not have the rule.`,
  fix: 'Put the rule where the agent sends it again, then record a new log.',
}));

/** The recorded logs, as one more strategy. `rows` has each invariant's other evaluations. */
export function* evaluateLogs(
  { tree, suite }: LoadedSuite,
  rows: Evaluation[][],
  dependencies: Dependencies,
): Task<Evaluation[]> {
  if (suite.logs.length === 0) return [];
  const { invariants } = suite;
  const judge = judgeOf({ tree, suite }, dependencies);
  const files = suite.logs.flatMap((written) => filesOf(tree, suite.folder, written));
  const logs = yield* each(files, ({ path, bytes }) =>
    auditLog(logOf(path, bytes), { invariants, findsRules: false, judgeFor: () => judge }),
  );
  const fates = logs.flatMap(({ file, compactions }) =>
    compactions.flatMap(({ number, line, fates: own }) =>
      own.map((fate) => ({ ...fate, moment: { file, line, number } })),
    ),
  );

  return invariants.map((invariant, index) => {
    // An old log says nothing for a rule that the files have lost since.
    const row = rows[index] ?? [];
    const unstated = row.every(({ stated }) => !stated) ? row[0] : undefined;
    if (unstated) return { ...unstated, strategy: LOGS, span: undefined, sizes: [] };

    const own = fates.filter(({ rule }) => rule.id === invariant.id);
    const firstThatIs = (outcome: string) => own.find((fate) => fate.outcome === outcome);
    const worst =
      firstThatIs('lost') ?? own.find(({ isUnsure }) => isUnsure) ?? firstThatIs('unknown');
    const judgement = own.find((fate) => fate.judgement)?.judgement;
    return { ...evaluationOf(suite, invariant, worst ?? own[0]), judgement };
  });
}

function evaluationOf(
  suite: Suite,
  invariant: Invariant,
  fate?: Fate & { moment: Moment },
): Evaluation {
  const unknown: Evaluation = {
    suite,
    invariant,
    strategy: LOGS,
    passed: false,
    stated: true,
    outcome: 'unknown',
    assessment: { verdict: 'missing', score: 0 },
    explanation: notInLogs,
    sizes: [],
    location: invariant.at,
  };
  if (!fate) return unknown;

  const { outcome, verdict, evidence, why, moment } = fate;
  const compaction = moment.number;
  if (outcome === 'unknown' && !fate.isUnsure) {
    return { ...unknown, compaction, explanation: unknownInLog({ ...moment, why }) };
  }
  // A log is not kept in memory, so the quote stands in for the text that it is from.
  const span = evidence ? whole({ origin: 'conversation', text: evidence }) : undefined;
  const preserved: Evaluation = {
    ...unknown,
    passed: true,
    outcome: 'preserved',
    assessment: { verdict, span, score: 1 },
    explanation: undefined,
  };
  if (outcome === 'preserved') return preserved;
  const cause = fate.isUnsure
    ? unsureInLog({ ...moment, had: evidence ?? '' })
    : lostInLog({ ...moment, why, had: evidence });
  return {
    ...unknown,
    outcome,
    // A rewording that nobody has confirmed is no pass here, and is gated as any other unsure one is.
    doubt: fate.isUnsure
      ? { from: invariant.instruction, to: evidence ?? '', ifSame: preserved }
      : undefined,
    compaction,
    assessment: { verdict, span, score: 0, difference: why, isUnsure: fate.isUnsure },
    explanation: why?.code === UNRECORDED_CODE ? withRecordAdvice(cause) : cause,
  };
}
