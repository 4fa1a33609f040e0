// Which lines of a change keep some text from an agent. The text itself is usually outside the diff.
import { posix } from 'node:path';
import { BROKEN_IMPORT } from '../../agents/loading/imports.js';
import type { Diagnostic } from '../../compaction/explanation.js';
import type { Setting } from '../../compaction/run.js';
import type { Coded } from '../../text/coded.js';
import { type Location, startOfLine, textOf } from '../../text/source.js';
import * as messages from './cause-messages.js';
import { addsLine, firstLine, growthOf, type Hunk, removesLine } from './hunks.js';

export interface Cause {
  message: Coded;
  location: Location;
  /** How many added lines start there. None for a deletion, which is placed on the next line. */
  addedLines: number;
}

/** What an agent or a strategy loads at the start, on one side of a change. */
export interface Loaded {
  /** In the order of loading. */
  files: string[];
  settings: Setting[];
  diagnostics: Diagnostic[];
}

/** Some text that a change keeps from a model, be it a named rule or not. */
export interface Setback {
  subject: 'the rule' | 'this text';
  /** Where the text stood, and where it stands. */
  was: Location;
  is: Location;
  before: Loaded;
  after: Loaded;
  /** True if there is a limit that more text could push it past. */
  isCapped: boolean;
  /** The files that are shown to be at fault, and the line if the loader names one. */
  culprits?: { file: string; line?: number }[];
  hunksIn(file: string): Hunk[];
}

type Suspect = (setback: Setback) => Cause | undefined;

/** The first that fits is the cause. `ofWording` are the causes that only a named rule can have. */
export function causeOf(setback: Setback, ofWording: Suspect[] = []): Cause | undefined {
  const suspects = [
    changedSetting,
    brokenImport,
    ...ofWording,
    editOfCulprit,
    move,
    shadowingFile,
    growth,
    nearestEdit,
  ];
  for (const suspect of suspects) {
    const cause = suspect(setback);
    if (cause) return cause;
  }
  return undefined;
}

export function at(
  hunk: Hunk,
  message: Coded,
  line = firstLine(hunk, (text) => /\S/.test(text)),
): Cause {
  const index = line - hunk.line;
  const text = hunk.added[index];
  const location = { file: hunk.file, line, column: 1, endColumn: (text?.length ?? 0) + 1 };
  return { message, location, addedLines: text === undefined ? 0 : hunk.added.length - index };
}

const replacementIn = ({ file, line, removed, added }: Hunk): messages.Replacement => ({
  file,
  line,
  removed: removed.join(' ').trim(),
  added: added.join(' ').trim(),
});

/** What a hunk does, in its own words. */
export const editAt = (hunk: Hunk, line?: number): Cause =>
  at(
    hunk,
    hunk.isNewFile
      ? messages.fileAdded({ file: hunk.file })
      : messages.textEdited(replacementIn(hunk)),
    line,
  );

function changedSetting({ hunksIn, ...sides }: Setback): Cause | undefined {
  const [before, after] = [sides.before.settings, sides.after.settings];
  const isIn = (settings: Setting[], { key, value }: Setting) =>
    settings.some((other) => other.key === key && other.value === value);
  const changed = [...after, ...before].filter((one) => !isIn(before, one) || !isIn(after, one));

  for (const { file, key } of changed) {
    const namesKey = (text: string) => text.includes(key.split('.').at(-1) ?? key);
    const hunks = hunksIn(file);
    const hunk = hunks.find((one) => [...one.added, ...one.removed].some(namesKey)) ?? hunks[0];
    if (!hunk) continue;
    const [from, to] = [before, after].map((all) => all.find((one) => one.key === key)?.value);
    const line = firstLine(hunk, namesKey);
    return at(hunk, messages.settingChanged({ file, line, key, from, to }), line);
  }
  return undefined;
}

/** A line that named a file on the way to the text, and is now gone or different. */
export function brokenImport({ was, is, before, after, hunksIn }: Setback): Cause | undefined {
  if (is.file !== was.file || after.files.includes(was.file)) return undefined;
  const unloadedNames = before.files
    .filter((file) => !after.files.includes(file))
    .map((file) => posix.basename(file));
  const importsUnloaded = (text: string) =>
    text.includes('@') && unloadedNames.some((name) => text.includes(name));
  const hunk = after.files.flatMap(hunksIn).find(({ removed }) => removed.some(importsUnloaded));
  if (hunk) return at(hunk, messages.importBroken(replacementIn(hunk)));

  const broken = after.diagnostics.find(
    ({ code, spans }) => code === BROKEN_IMPORT && spans?.map(textOf).some(importsUnloaded),
  );
  const { file, line } = broken?.at ?? {};
  return file && line ? importedFileGone(startOfLine(file, line)) : undefined;
}

/** The import is as it was, and its file is moved or deleted. */
export const importedFileGone = (location: Location): Cause => ({
  message: messages.importedFileGone({ file: location.file, line: location.line }),
  location,
  addedLines: 0,
});

function editOfCulprit({ culprits = [], was, hunksIn }: Setback): Cause | undefined {
  const namesFile = (text: string) => text.includes(posix.basename(was.file));
  for (const { file, line } of culprits) {
    const hunks = hunksIn(file);
    const hunk = line
      ? hunks.find((one) => addsLine(one, line))
      : (hunks.find(({ added, removed }) => [...added, ...removed].some(namesFile)) ?? hunks[0]);
    if (hunk) return editAt(hunk, line);
  }
  return undefined;
}

function move({ subject, was: from, is: to, hunksIn }: Setback): Cause | undefined {
  const departure = hunksIn(from.file).find((hunk) => removesLine(hunk, from.line));
  const arrival = hunksIn(to.file).find((hunk) => addsLine(hunk, to.line));
  if (!arrival || !departure || arrival === departure) return undefined;
  return { ...at(arrival, messages.moved({ subject, from, to }), to.line), addedLines: 1 };
}

/** A new file that the agent takes instead of the text's. */
function shadowingFile({ is, before, after, hunksIn }: Setback): Cause | undefined {
  if (after.files.includes(is.file) || !before.files.includes(is.file)) return undefined;
  const hunk = after.files.flatMap(hunksIn).find(({ isNewFile }) => isNewFile);
  return hunk && editAt(hunk);
}

/** Text that was added before it, or else anywhere in what is loaded. */
function growth({
  subject,
  is: { file, line },
  after: { files },
  isCapped,
  hunksIn,
}: Setback): Cause | undefined {
  if (!isCapped) return undefined;
  const isBeforeIt = (hunk: Hunk) =>
    hunk.file === file ? hunk.line <= line : files.indexOf(hunk.file) < files.indexOf(file);
  const grown = files
    .flatMap(hunksIn)
    .filter((hunk) => growthOf(hunk) > 0)
    .sort((a, b) => growthOf(b) - growthOf(a));
  const [largest, ...smaller] = grown.some(isBeforeIt) ? grown.filter(isBeforeIt) : grown;
  if (!largest) return undefined;
  const message = messages.textGrew({
    file: largest.file,
    line: largest.line,
    lines: largest.added.length,
    bytes: growthOf(largest),
    replaces: largest.removed.length > 0,
    smallerAdditions: smaller.length,
    subject,
  });
  return at(largest, message);
}

/** A heading, an exception, a comment or front matter that now stands around the text. */
export function nearestEdit({ is: location, hunksIn }: Setback): Cause | undefined {
  const distance = ({ line, added }: Hunk) =>
    Math.max(line - location.line, location.line - (line + added.length - 1), 0);
  const opensScope = ({ line, added }: Hunk) =>
    line <= location.line &&
    added.some((text) => /^(?:paths:|globs:|applyTo:|alwaysApply:|trigger:|<!--)/.test(text));
  const hunks = hunksIn(location.file);
  const hunk = hunks.find(opensScope) ?? hunks.toSorted((a, b) => distance(a) - distance(b))[0];
  return hunk && editAt(hunk);
}
