// A judge, or a recorded answer, can turn a failure into a pass, so a reviewer is told of each change.

import { isDeepStrictEqual } from 'node:util';
import type { NamedJudge } from '../../config/judge.js';
import { type Entry, recordingFileOf } from '../../recording/format.js';
import { openRecording } from '../../recording/recording.js';
import type { Request } from '../../recording/request.js';
import { type Coded, coded } from '../../text/coded.js';
import { count, quote } from '../../text/phrases.js';
import { type Location, startOfLine } from '../../text/source.js';
import { unlessUserError } from '../../text/user-error.js';
import { usesRecording } from '../compact/strategies.js';
import type { Counterparts } from './counterparts.js';
import type { Revision } from './revision.js';
import type { InvariantChange } from './test-changes.js';

const nameOf = ({ use, model }: NamedJudge): string => `${quote(use)} with ${quote(model)}`;

const judgeAdded = coded(
  'judge-added',
  (judge: NamedJudge) => `A judge was added, ${nameOf(judge)}. It can pass a reworded rule.`,
);

const judgeChanged = coded(
  'judge-changed',
  ({ from, to }: { from: NamedJudge; to?: NamedJudge }) =>
    `The judge went from ${nameOf(from)} to ${to ? nameOf(to) : 'none'}.`,
);

const recordingChanged = coded(
  'recording-changed',
  (data: { file: string; added: number; changed: number; dropped: number }) =>
    `The recording changed: ${data.file} has ${count(data.added, 'new answer')}, ${data.changed} changed and ` +
    `${data.dropped} dropped. Nothing proves that a model gave them, so read them.`,
);

export function modelChanges(pairs: Counterparts, head: Revision[]): InvariantChange[] {
  return head.flatMap((after) => {
    const { file, judge } = after.suite;
    const formers = [...pairs].flatMap(([old, now]) => (now?.suite === after.suite ? old : []));
    const before = formers.find(({ suite }) => suite.file === file) ?? formers[0];
    const change = (
      kind: 'judge' | 'recording',
      message: Coded | undefined,
      location: Location,
    ) => {
      const about = { file, id: kind, formerId: kind, severity: 'warning' } as const;
      return message ? [{ ...about, kind, message, location }] : [];
    };
    const inRecording = startOfLine(recordingFileOf(file), 1);
    return [
      ...change(
        'judge',
        choiceChange(before?.suite.judge, judge),
        judge?.at ?? startOfLine(file, 1),
      ),
      ...change('judge', recordingChange(before, after, 'judgement'), inRecording),
      ...change('recording', recordingChange(before, after, 'summary'), inRecording),
    ];
  });
}

function choiceChange(from?: NamedJudge, to?: NamedJudge): Coded | undefined {
  if (!from) return to && judgeAdded(to);
  const isSame = from.use === to?.use && from.model === to.model;
  return isSame ? undefined : judgeChanged({ from, to });
}

function recordingChange(
  before: Revision | undefined,
  after: Revision,
  kind: Request['kind'],
): Coded | undefined {
  if (!usesRecording(after.suite)) return undefined;
  const [old, now] = [repliesIn(before, kind), repliesIn(after, kind)];
  const added = [...now.keys()].filter((key) => !old.has(key)).length;
  const dropped = [...old.keys()].filter((key) => !now.has(key)).length;
  const changed = [...now].filter(
    ([key, replies]) => old.has(key) && !isDeepStrictEqual(old.get(key), replies),
  ).length;
  if (added + changed + dropped === 0) return undefined;
  return recordingChanged({ file: recordingFileOf(after.suite.file), added, changed, dropped });
}

/** If the base's recording cannot be read, every answer counts as new. */
function repliesIn(
  revision: Revision | undefined,
  kind: Request['kind'],
): Map<string, Entry['replies']> {
  const recording =
    revision && unlessUserError(() => openRecording(revision.tree, revision.suite.file));
  const entries = recording?.entries ?? [];
  // A replay goes by the key alone, so an entry must not escape this by calling itself otherwise.
  const ofKind = entries.filter((entry) => (entry.kind === 'judgement') === (kind === 'judgement'));
  return new Map(ofKind.map(({ key, replies }) => [key, replies]));
}
