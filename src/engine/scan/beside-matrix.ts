// A scan as part of the check, as the Action runs it.

import type { Rule } from '../../config/invariant.js';
import { assessIn } from '../../matching/assess.js';
import { isKept } from '../../matching/verdict.js';
import type { Project } from '../../repository/project.js';
import { Coverage } from '../../text/coverage.js';
import type { Span } from '../../text/source.js';
import { textOf } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { REWORDING_ACCEPTED } from '../compare/accepted.js';
import type { Base } from '../compare/base.js';
import { runNamed } from '../compare/revision.js';
import type { Decision, GatedEvaluation } from '../gate/gate.js';
import type { FailOn } from '../report/report.js';
import type { ComparedLoss } from './compare/compare-losses.js';
import type { RuleChange } from './compare/rule-changes.js';
import { NoInstructions } from './notices.js';
import type { ScanReport } from './report.js';
import { scan } from './scan.js';
import { toScanReport, wouldBlock } from './to-report.js';

type ScanMode = 'report' | 'block' | 'off';

interface Options {
  scan?: ScanMode;
  base?: Base;
  failOn: FailOn;
}

/** An invariant that is lost before any compaction, and the agent that loses it. */
interface LossOnLoad extends GatedEvaluation {
  agent?: string;
}

/** Leaves out what the matrix reports. In `report` mode nothing that goes wrong here fails the run. */
export function* scanBesideMatrix(
  project: Project,
  decision: Decision,
  { scan: mode = 'off', base, failOn }: Options,
): Task<ScanReport | undefined> {
  if (mode === 'off') return undefined;
  const mayBlock = mode === 'block' && failOn !== 'never';
  try {
    const scanned = yield* scan(project, { base });
    const known = lossesOnLoad(decision);
    const losses = scanned.losses.flatMap((loss) => withoutKnownText(loss, known, mayBlock));
    const reported = reportedWordings(decision, known);
    const rules = scanned.rules.filter((change) => !isKnownChange(change, reported));
    return toScanReport({ ...scanned, losses, rules }, mayBlock);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The invariants may be about prompts, and not about any agent's files.
    const isNothingToScan = error instanceof NoInstructions && decision.suites.length > 0;
    if (mode === 'block' && !isNothingToScan) throw error;
    if (mode === 'report' && isNothingToScan) return undefined;
    const notices = [`Nothing was scanned. ${error.message}`];
    return { version: 1, passed: true, base: null, agents: [], findings: [], notices };
  }
}

function lossesOnLoad({ suites }: Decision): LossOnLoad[] {
  return suites.flatMap(({ matched, results }) =>
    results
      .filter(({ gated, evaluation }) => gated && evaluation.lostAt === 100)
      .map((result) => {
        const agent = runNamed(matched, result.evaluation.strategy)?.entry.use.toLowerCase();
        return { ...result, agent };
      }),
  );
}

/** An invariant that only warns must not take the place of a finding that blocks. */
function withoutKnownText(loss: ComparedLoss, known: LossOnLoad[], mayBlock: boolean) {
  if (loss.spans.length === 0 || loss.change === 'fixed') return [loss];
  const blocks = mayBlock && wouldBlock(loss);
  const reported = new Coverage(
    known
      .filter(({ agent }) => agent === loss.delivery.agent.id)
      .filter(({ blocking, waiver }) => !blocks || blocking || waiver)
      .flatMap(({ evaluation }) => evaluation.span ?? []),
  );
  if (reported.isEmpty()) return [loss];
  const spans = loss.spans
    .flatMap((span) => reported.gapsIn(span))
    .map(withoutLeadingPunctuation)
    .filter((span) => /\p{L}/u.test(textOf(span)));
  return spans.length > 0 ? [{ ...loss, spans }] : [];
}

/** A match ends before its sentence's full stop. */
const withoutLeadingPunctuation = (span: Span): Span => ({
  ...span,
  start: span.start + (/^[^\s\p{L}\p{N}]*(?=\s)/u.exec(textOf(span))?.[0].length ?? 0),
});

/**
 * The rules whose change the matrix shows. An accepted removal is not among them: only the scan
 * tells whether the sentence went with its invariant, or was turned into something else.
 */
function reportedWordings({ changes }: Decision, losses: LossOnLoad[]): Rule[] {
  const lost = losses.filter(({ change }) => change?.kind === 'new');
  const accepted = changes.flatMap(({ id, message, rewording }) =>
    rewording && message.code === REWORDING_ACCEPTED ? { id, instruction: rewording.from } : [],
  );
  return [...lost.map(({ evaluation }) => evaluation.invariant), ...accepted];
}

function isKnownChange({ rule }: RuleChange, reported: Rule[]): boolean {
  const source = { origin: 'planted', text: rule.text } as const;
  return reported.some(({ id, instruction }) =>
    isKept(assessIn({ id, instruction }, [source]).verdict),
  );
}
