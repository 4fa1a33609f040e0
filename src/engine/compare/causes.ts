import { posix } from 'node:path';
import { count, number, place, quote } from '../../text/phrases.js';
import type { Cause, Result, StrategySummary } from '../report/report.js';
import { growthOf, type Hunk } from './hunks.js';

/** One result on both sides of a change. */
export interface Regression {
  before: Result;
  after: Result;
  strategyBefore: StrategySummary;
  strategyAfter: StrategySummary;
  hunksIn(file: string): Hunk[];
}

/** The lines of the change that lost a rule. The rule itself is usually outside the diff. */
export function causeOf(regression: Regression): Cause | undefined {
  if (!regression.before.stated) return undefined;
  const suspects = regression.after.stated
    ? [changedSetting, brokenImport, move, newRival, growth, nearestEdit]
    : [brokenImport, editOfRule, nearestEdit];
  for (const suspect of suspects) {
    const cause = suspect(regression);
    if (cause) return cause;
  }
  return undefined;
}

function at(
  hunk: Hunk,
  message: string,
  line = hunk.line +
    Math.max(
      0,
      hunk.added.findIndex((text) => /\S/.test(text)),
    ),
): Cause {
  const text = hunk.added[line - hunk.line];
  const location = { file: hunk.file, line, column: 1, endColumn: (text?.length ?? 0) + 1 };
  return {
    message,
    location,
    addedLines: text === undefined ? 0 : hunk.added.length - (line - hunk.line),
  };
}

const edit = ({ removed, added }: Hunk): string => {
  const [was, is] = [removed, added].map((lines) => lines.join(' ').trim());
  return was && is
    ? `changes ${quote(was)} to ${quote(is)}`
    : was
      ? `deletes ${quote(was)}`
      : `adds ${quote(is ?? '')}`;
};

const holds = (first: number, lines: string[], line: number): boolean =>
  line >= first && line < first + lines.length;

function changedSetting({ strategyBefore, strategyAfter, hunksIn }: Regression): Cause | undefined {
  const [was, is] = [strategyBefore.settings, strategyAfter.settings];
  const differs = [...is, ...was].filter(
    ({ key, value }) =>
      ![was, is].every((side) => side.some((one) => one.key === key && one.value === value)),
  );
  for (const { file, key } of differs) {
    const hunks = hunksIn(file);
    const name = key.split('.').at(-1) ?? key;
    const hunk =
      hunks.find(({ added, removed }) =>
        [...added, ...removed].some((text) => text.includes(name)),
      ) ?? hunks[0];
    if (!hunk) continue;
    const [from, to] = [was, is].map(
      (side) => side.find((one) => one.key === key)?.value ?? 'the default',
    );
    const line =
      hunk.line +
      Math.max(
        0,
        hunk.added.findIndex((text) => text.includes(name)),
      );
    return at(hunk, `${file}:${line} changes ${quote(key)} from ${from} to ${to}.`, line);
  }
  return undefined;
}

/** A line that named a file on the way to the rule, and is now gone or different. */
function brokenImport({
  before,
  after,
  strategyBefore,
  strategyAfter,
  hunksIn,
}: Regression): Cause | undefined {
  if (strategyAfter.files.includes(before.location.file)) return undefined;
  const unloaded = strategyBefore.files
    .filter((file) => !strategyAfter.files.includes(file))
    .map((file) => posix.basename(file));
  const names = (text: string) =>
    text.includes('@') && unloaded.some((name) => text.includes(name));
  const hunk = strategyAfter.files.flatMap(hunksIn).find(({ removed }) => removed.some(names));
  const isMoved = after.stated && after.location.file !== before.location.file;
  if (isMoved) return undefined;
  if (hunk) return at(hunk, `${place(hunk)} breaks an import: it ${edit(hunk)}.`);
  // The line is the same, and its file was moved or deleted.
  const { file, line } = strategyAfter.diagnostics.find(({ message }) => names(message))?.at ?? {};
  if (file === undefined || line === undefined) return undefined;
  const message = `This change takes away the file that ${file}:${line} imports.`;
  return { message, location: { file, line, column: 1, endColumn: 2 }, addedLines: 0 };
}

function move({ before, after, hunksIn }: Regression): Cause | undefined {
  const { file, line } = after.location;
  const arrival = hunksIn(file).find((hunk) => holds(hunk.line, hunk.added, line));
  const departure = hunksIn(before.location.file).find((hunk) =>
    holds(hunk.oldLine, hunk.removed, before.location.line),
  );
  if (!arrival || !departure || arrival === departure) return undefined;
  return {
    ...at(
      arrival,
      `The rule was moved from ${place(before.location)} to ${place(after.location)}.`,
      line,
    ),
    addedLines: 1,
  };
}

/** A new file that the agent takes instead of the rule's. */
function newRival({ after, strategyAfter, hunksIn }: Regression): Cause | undefined {
  if (strategyAfter.files.includes(after.location.file)) return undefined;
  const hunk = strategyAfter.files.flatMap(hunksIn).find(({ isNewFile }) => isNewFile);
  return hunk && at(hunk, `${hunk.file} is new.`);
}

/** Text that was added before the rule, or else anywhere in what the strategy loads. */
function growth({
  before,
  after,
  strategyAfter: { files, version },
  hunksIn,
}: Regression): Cause | undefined {
  const hasLimit = before.headroom !== null || version === null;
  if (!hasLimit) return undefined;
  const { file, line } = after.location;
  const grown = files
    .flatMap(hunksIn)
    .filter((hunk) => growthOf(hunk) > 0)
    .sort((a, b) => growthOf(b) - growthOf(a));
  const earlier = grown.filter((hunk) =>
    hunk.file === file ? hunk.line <= line : files.indexOf(hunk.file) < files.indexOf(file),
  );
  const [largest, ...others] = earlier.length > 0 ? earlier : grown;
  if (!largest) return undefined;
  const more = others.length > 0 ? `, with ${count(others.length, 'smaller addition')},` : '';
  const lines = `${count(largest.added.length, 'line')} ${largest.removed.length > 0 ? 'changed' : 'added'} at ${place(largest)}`;
  return at(
    largest,
    `${lines} (+${number(growthOf(largest))} bytes)${more} ${largest.added.length === 1 ? 'pushes' : 'push'} the rule out.`,
  );
}

function editOfRule({ before, after, hunksIn }: Regression): Cause | undefined {
  const { file, line } = before.location;
  const hunk = hunksIn(file).find((one) => holds(one.oldLine, one.removed, line));
  if (!hunk) return undefined;
  const old = quote(before.evidence ?? hunk.removed[line - hunk.oldLine] ?? '');
  if (after.evidence?.startsWith(before.evidence ?? '\0'))
    return at(hunk, `${place(hunk)} ${edit(hunk)}.`);
  if (
    after.evidence === null ||
    after.location.file !== file ||
    !holds(hunk.line, hunk.added, after.location.line)
  ) {
    return at(
      hunk,
      `This change ${hunk.added.length > 0 ? 'replaces' : 'deletes'} ${old}, which was at ${place(before.location)}.`,
    );
  }
  return { ...at(hunk, `Before this change it said ${old}.`, after.location.line), addedLines: 1 };
}

/** A heading, an exception, a comment or front matter that now stands around the rule. */
function nearestEdit({ after: { location }, hunksIn }: Regression): Cause | undefined {
  const distance = ({ line, added }: Hunk) =>
    Math.max(line - location.line, location.line - (line + added.length - 1), 0);
  const hunks = hunksIn(location.file);
  const opensScope = (hunk: Hunk) =>
    hunk.line <= location.line && hunk.added.some((text) => /^(?:paths:|<!--)/.test(text));
  const hunk = hunks.find(opensScope) ?? hunks.toSorted((a, b) => distance(a) - distance(b))[0];
  return hunk && at(hunk, `${place(hunk)} ${edit(hunk)}.`);
}
