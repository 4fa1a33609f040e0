// A judge and its recording can turn a failure into a pass, so a reviewer is told of each change.
import { isDeepStrictEqual } from 'node:util';
import type { JudgeChoice } from '../../config/judge.js';
import { type Entry, recordingFileOf } from '../../recording/format.js';
import { openRecording } from '../../recording/recording.js';
import { type Coded, coded } from '../../text/coded.js';
import { count, quote } from '../../text/phrases.js';
import { type Location, startOfLine } from '../../text/source.js';
import { UserError } from '../../text/user-error.js';
import type { Counterparts } from './counterparts.js';
import type { Revision } from './revision.js';
import type { InvariantChange } from './test-changes.js';

const nameOf = ({ use, model }: JudgeChoice): string => `${quote(use)} with ${quote(model)}`;

const judgeAdded = coded(
  'judge-added',
  (judge: JudgeChoice) => `A judge was added, ${nameOf(judge)}. It can pass a reworded rule.`,
);

const judgeChanged = coded(
  'judge-changed',
  ({ from, to }: { from: JudgeChoice; to?: JudgeChoice }) =>
    `The judge went from ${nameOf(from)} to ${to ? nameOf(to) : 'none'}.`,
);

const recordingChanged = coded(
  'recording-changed',
  (data: { file: string; added: number; changed: number; dropped: number }) =>
    `${data.file} has ${count(data.added, 'new answer')}, ${data.changed} changed and ` +
    `${data.dropped} dropped. Nothing proves that a model gave them, so read them.`,
);

export function judgeChanges(pairs: Counterparts, head: Revision[]): InvariantChange[] {
  return head.flatMap((after) => {
    const { file, judge } = after.suite;
    const formers = [...pairs].flatMap(([old, now]) => (now?.suite === after.suite ? old : []));
    const before = formers.find(({ suite }) => suite.file === file) ?? formers[0];
    const change = (message: Coded | undefined, location: Location): InvariantChange[] => {
      const about = { file, id: 'judge', formerId: 'judge', severity: 'warning' } as const;
      return message ? [{ ...about, kind: 'judge', message, location }] : [];
    };
    return [
      ...change(choiceChange(before?.suite.judge, judge), judge?.at ?? startOfLine(file, 1)),
      ...change(recordingChange(before, after), startOfLine(recordingFileOf(file), 1)),
    ];
  });
}

function choiceChange(from?: JudgeChoice, to?: JudgeChoice): Coded | undefined {
  if (!from) return to && judgeAdded(to);
  const isSame = from.use === to?.use && from.model === to.model;
  return isSame ? undefined : judgeChanged({ from, to });
}

function recordingChange(before: Revision | undefined, after: Revision): Coded | undefined {
  if (after.suite.judge?.use !== 'openai-chat') return undefined;
  const [old, now] = [repliesIn(before), repliesIn(after)];
  const added = [...now.keys()].filter((key) => !old.has(key)).length;
  const dropped = [...old.keys()].filter((key) => !now.has(key)).length;
  const changed = [...now].filter(
    ([key, replies]) => old.has(key) && !isDeepStrictEqual(old.get(key), replies),
  ).length;
  if (added + changed + dropped === 0) return undefined;
  return recordingChanged({ file: recordingFileOf(after.suite.file), added, changed, dropped });
}

/** If the base's recording cannot be read, every answer counts as new. */
function repliesIn(revision: Revision | undefined): Map<string, Entry['replies']> {
  try {
    const entries = revision ? openRecording(revision.tree, revision.suite.file).entries : [];
    return new Map(entries.map(({ key, replies }) => [key, replies]));
  } catch (error) {
    if (error instanceof UserError) return new Map();
    throw error;
  }
}
