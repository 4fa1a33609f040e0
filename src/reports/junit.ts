import type { Report, Result, TestChange } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { place } from '../text/phrases.js';
import { codeOfLoss, pointerTo } from './findings/codes.js';
import { type TestCase, toJunit } from './junit-xml.js';
import { scanSuite } from './scan/junit.js';
import { needsDecision } from './selection.js';
import { changeTitle, fixForChange } from './wording/change.js';
import { present } from './wording/joining.js';
import {
  capitalised,
  lossLabel,
  notesOn,
  plantedNote,
  statusOf,
  whyLost,
} from './wording/result.js';
import { PLEASE_CONFIRM, rewordingLines } from './wording/rewording.js';

const CHANGES_GROUP = 'changes to the test';

export function formatJunit(report: Report): string {
  const byStrategy = groupBy(report.results, ({ file, strategy }) => `${file}\0${strategy}`);
  const suites = byStrategy.map((results) => ({
    name: `${results[0].file}: ${results[0].strategy}`,
    cases: results.map(resultCase),
  }));
  const weakenings = report.changes.filter((one) => one.blocking || one.unsure).map(weakeningCase);
  if (weakenings.length > 0) suites.push({ name: CHANGES_GROUP, cases: weakenings });
  return toJunit(report.scan ? [...suites, scanSuite(report.scan)] : suites);
}

function weakeningCase(change: TestChange): TestCase {
  const { id, severity, rewording, blocking } = change;
  const message = change.unsure ? `${changeTitle(change)}. ${change.message}` : change.message;
  const lines = [...rewordingLines(rewording), fixForChange(change)];
  const kind = blocking ? 'failure' : 'skipped';
  return { name: id, group: CHANGES_GROUP, problem: { kind, type: severity, message, lines } };
}

function resultCase(result: Result): TestCase {
  const names = { name: result.id, group: result.strategy };
  if (result.passed) return names;

  // Viewers show every failure as a red build, so a waived or ungated loss is a skipped test.
  const isLetThrough = result.rewording?.letThrough && !result.blocking;
  const kind = needsDecision(result) && !isLetThrough ? 'failure' : 'skipped';
  const state = result.unsure ? `It is ${PLEASE_CONFIRM}` : capitalised(lossLabel(result));
  const message = `${state} (${statusOf(result)})`;
  const lines = present([
    `${place(result.location)}: ${result.instruction}`,
    plantedNote(result),
    whyLost(result),
    ...rewordingLines(result.rewording),
    ...notesOn(result),
    result.fix && `Fix: ${result.fix}`,
    `${result.unsure ? 'unsure' : result.verdict}, score ${result.score}, threshold ${result.threshold}`,
    pointerTo([codeOfLoss(result)]),
  ]);
  return { ...names, problem: { kind, type: result.severity, message, lines } };
}
