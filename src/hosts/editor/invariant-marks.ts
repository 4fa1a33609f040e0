// What the matrix shows: at each rule in its file, and at each invariant in invariants.yaml.

import type { Range } from 'vscode-languageserver';
import type { Invariant } from '../../config/invariant.js';
import type { Suite } from '../../config/suite.js';
import { type Analysis, leftOutOf } from '../../engine/editor/analyse.js';
import type { GatedEvaluation } from '../../engine/gate/gate.js';
import { isGatedLoss, type Result } from '../../engine/report/report.js';
import { toResult } from '../../engine/report/to-result.js';
import { inOneLine } from '../../reports/finding/finding.js';
import { findingOfLoss } from '../../reports/finding/from-test.js';
import { byCause } from '../../reports/selection.js';
import { lossLabel } from '../../reports/wording/result.js';
import { sentencesAt } from '../../rules/whole-sentences.js';
import { indexBy, uniqueBy } from '../../text/groups.js';
import { someOf } from '../../text/phrases.js';
import { type Span, spanOver } from '../../text/source.js';
import type { LastSeen } from './last-seen.js';
import { diagnostic, hint, type Mark } from './marks.js';
import { rangeOf, restOfLine } from './ranges.js';

/** One invariant, with its result under each strategy that ran. */
export interface Guarded {
  suite: Suite;
  invariant: Invariant;
  rows: (GatedEvaluation & { result: Result })[];
  /** Its sentences in the files, intact or not. Each agent may read a copy of its own. */
  spans: Span[];
}

export function guardedIn({ suites, decision }: Analysis): Guarded[] {
  const decided = decision.suites.flatMap(({ results }) => results);
  const byInvariant = indexBy(decided, ({ evaluation }) => evaluation.invariant);
  return suites.flatMap((suite) =>
    suite.invariants.map((invariant) => {
      const rows = (byInvariant.get(invariant) ?? []).map((one) => ({
        ...one,
        result: toResult(one),
      }));
      const spans = rows.flatMap(({ evaluation: { span } }) =>
        span?.source.file ? inSentences(span) : [],
      );
      return {
        suite,
        invariant,
        rows,
        spans: uniqueBy(spans, ({ source, start }) => `${source.file}:${start}`),
      };
    }),
  );
}

/** A match can be a few words, and ends before its full stop. */
const inSentences = (span: Span): Span => spanOver(sentencesAt(span)) ?? span;

export function invariantMarks(analysis: Analysis, guarded: Guarded[], lastSeen: LastSeen): Mark[] {
  const { tree } = analysis.project;
  const ofInvariants = guarded.flatMap((one): Mark[] => {
    const { suite, invariant, spans } = one;
    const declared = { file: suite.file, range: restOfLine(tree, invariant.at) };
    return [
      { file: suite.file, hint: hint(declared.range.end, verdictOf(one)) },
      ...spans.map((span) => ({
        file: span.source.file ?? '',
        hint: hint(rangeOf(span).end, labelOf(one)),
      })),
      ...lossMarks(one, declared, lastSeen),
    ];
  });
  const ofSuites = analysis.decision.suites.flatMap(({ matched, diagnostics }) =>
    diagnostics.map(({ at = { file: matched.suite.file }, level, code, toProse }) => ({
      file: at.file,
      diagnostic: diagnostic(restOfLine(tree, at), level, code, { reason: toProse() }),
    })),
  );
  const notRun = analysis.decision.suites.flatMap(({ matched }) =>
    notRunIn(analysis, matched.suite.file),
  );
  return [...ofInvariants, ...ofSuites, ...notRun];
}

/** A waiver excuses a loss, and does not undo it. */
function labelOf({ invariant: { id }, rows }: Guarded): string {
  const losses = rows.map(({ result }) => result).filter(({ passed }) => !passed);
  if (losses.some(isGatedLoss)) return `✗ guarded as ${id}`;
  const excused = losses.find(({ waiver, stated }) => waiver || !stated);
  if (!excused) return `✓ guarded as ${id}`;
  return `⚠ ${id}: ${lossLabel(excused)} (${excused.waiver ? 'waived' : 'does not block'})`;
}

function verdictOf({ rows }: Guarded): string {
  const results = rows.map(({ result }) => result);
  const names = (some: Result[]) => someOf(some.map(({ strategy }) => strategy));
  const [passes, losses] = [results.filter(({ passed }) => passed), results.filter(isGatedLoss)];
  const [loss] = losses;
  if (loss) return `✗ ${lossLabel(loss)} under ${names(losses)}`;
  const excused = results.filter(({ passed }) => !passed);
  if (excused.length > 0) return `waived or not gated: fails under ${names(excused)}`;
  return passes.length > 0 ? `✓ kept by ${names(passes)}` : 'not checked in the editor';
}

interface Spot {
  file: string;
  range: Range;
}

/** One cause gets one diagnostic, however many strategies it concerns. */
function lossMarks(guarded: Guarded, declared: Spot, lastSeen: LastSeen): Mark[] {
  const losses = guarded.rows.filter(({ result }) => isGatedLoss(result));
  return byCause(losses.map(({ result }) => result)).flatMap((group) => {
    const [result] = group;
    const { evaluation } = losses.find((one) => one.result === result) as Guarded['rows'][number];
    const { file, id, stated, fix } = result;
    const finding = findingOfLoss(group);
    const prose = { reason: inOneLine(finding), fix };
    const isInFiles = result.given === 'files';
    const remedies = {
      edit: evaluation.explanation?.edit,
      accept: !stated && isInFiles ? { file, id } : undefined,
    };

    const rival =
      evaluation.explanation?.code === 'damaged' ? evaluation.explanation.spans?.[0] : undefined;
    const own = rival ?? evaluation.span;
    const span = own?.source.file
      ? inSentences(own)
      : isInFiles && lastSeen.placeOf(guarded, evaluation);
    const inFile = span ? [{ file: span.source.file ?? '', range: rangeOf(span) }] : [];
    return [...inFile, declared].map(({ file: shownIn, range }) => ({
      file: shownIn,
      diagnostic: diagnostic(range, finding.level, finding.code, prose),
      remedies,
    }));
  });
}

function notRunIn({ suites, project }: Analysis, file: string): Mark[] {
  const { strategies, logs } = leftOutOf(suites.find((one) => one.file === file) as Suite);
  return [...strategies, ...logs].map(({ at = { file } }) => ({
    file,
    hint: hint(restOfLine(project.tree, at).end, 'not run in the editor'),
  }));
}
