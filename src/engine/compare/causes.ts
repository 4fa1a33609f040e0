import { posix } from 'node:path';
import { BROKEN_IMPORT } from '../../agents/loading/imports.js';
import { initialFiles, type Setting } from '../../compaction/run.js';
import type { StrategyEntry } from '../../config/suite.js';
import { evidenceOf } from '../../matching/assess.js';
import type { Coded } from '../../text/coded.js';
import { type Location, locate, startOfLine, textOf } from '../../text/source.js';
import type { StrategyRun } from '../compact/compact.js';
import type { Evaluation } from '../match/evaluate.js';
import * as messages from './cause-messages.js';
import { addsLine, firstLine, growthOf, type Hunk, removesLine } from './hunks.js';
import { newRivalOf } from './new-rival.js';
import { optionsOf } from './twins.js';

export interface Cause {
  message: Coded;
  location: Location;
  /** How many added lines start there. None for a deletion, which is placed on the next line. */
  addedLines: number;
}

/** One result on both sides of a change. */
interface Regression {
  before: Evaluation;
  after: Evaluation;
  runBefore: StrategyRun;
  runAfter: StrategyRun;
  hunksIn(file: string): Hunk[];
}

/** The lines of the change that lost a rule. The rule itself is usually outside the diff. */
export function causeOf(regression: Regression): Cause | undefined {
  if (!regression.before.stated) return addedRival(regression);
  const suspects = regression.after.stated
    ? [changedSetting, brokenImport, deletion, addedRival, move, shadowingFile, growth, nearestEdit]
    : [brokenImport, editOfRule, nearestEdit];
  for (const suspect of suspects) {
    const cause = suspect(regression);
    if (cause) return cause;
  }
  return undefined;
}

export function changedOptions(entry: StrategyEntry, former: StrategyEntry): Cause {
  const [now, before] = [optionsOf(entry), optionsOf(former)];
  const key = Object.keys(now).find((name) => now[name] !== before[name]);
  return {
    message: messages.optionsChanged({ strategy: entry.name }),
    location: entry.options.at(key ? [key] : []),
    addedLines: key ? 1 : 0,
  };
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

export const replacementIn = ({ file, line, removed, added }: Hunk): messages.Replacement => ({
  file,
  line,
  removed: removed.join(' ').trim(),
  added: added.join(' ').trim(),
});

const settingsOf = ({ run }: StrategyRun): Setting[] => run.trace?.settings?.used ?? [];

function changedSetting({ runBefore, runAfter, hunksIn }: Regression): Cause | undefined {
  return settingAsCause(settingsOf(runBefore), settingsOf(runAfter), hunksIn);
}

export function settingAsCause(
  before: Setting[],
  after: Setting[],
  hunksIn: (file: string) => Hunk[],
): Cause | undefined {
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

/** A line that named a file on the way to the rule, and is now gone or different. */
function brokenImport(regression: Regression): Cause | undefined {
  const { before, after, runBefore, runAfter, hunksIn } = regression;
  const loaded = initialFiles(runAfter.run);
  const wasMoved = after.stated && after.location.file !== before.location.file;
  if (wasMoved || loaded.includes(before.location.file)) return undefined;

  const unloadedNames = initialFiles(runBefore.run)
    .filter((file) => !loaded.includes(file))
    .map((file) => posix.basename(file));
  const importsUnloaded = (text: string) =>
    text.includes('@') && unloadedNames.some((name) => text.includes(name));
  const hunk = loaded.flatMap(hunksIn).find(({ removed }) => removed.some(importsUnloaded));
  if (hunk) return at(hunk, messages.importBroken(replacementIn(hunk)));

  // The line is the same, and its file was moved or deleted.
  const broken = runAfter.run
    .diagnosticsAt(100)
    .find(({ code, spans }) => code === BROKEN_IMPORT && spans?.map(textOf).some(importsUnloaded));
  const { file, line } = broken?.at ?? {};
  if (file === undefined || line === undefined) return undefined;
  const location = startOfLine(file, line);
  return { message: messages.importedFileGone({ file, line }), location, addedLines: 0 };
}

/** The copy that the agent had is edited away, and only one in another file is left. */
export function deletion(
  regression: Pick<Regression, 'before' | 'after' | 'hunksIn'>,
): Cause | undefined {
  const { before, after, hunksIn } = regression;
  const { file, line } = after.location;
  const isOnlyElsewhere = before.stated && after.stated && file !== before.location.file;
  const wasDelivered = before.sizes[0]?.outcome !== 'lost';
  const isWorseAtStart =
    after.lostAt === 100 && after.sizes[0]?.outcome !== before.sizes[0]?.outcome;
  if (!isOnlyElsewhere || !wasDelivered || !isWorseAtStart) return undefined;
  const wasMoved = hunksIn(file).some((hunk) => addsLine(hunk, line));
  return wasMoved ? undefined : editOfRule(regression);
}

function addedRival({ before, after, hunksIn }: Regression): Cause | undefined {
  const rival = newRivalOf(after, before);
  const place = rival && locate(rival.span);
  const hunk = place && hunksIn(place.file).find((one) => addsLine(one, place.line));
  if (!hunk) return undefined;
  const message = messages.rivalAdded({ ...place, text: textOf(rival.span) });
  return { ...at(hunk, message, place.line), addedLines: 1 };
}

function move({ before, after, hunksIn }: Regression): Cause | undefined {
  const [from, to] = [before.location, after.location];
  const departure = hunksIn(from.file).find((hunk) => removesLine(hunk, from.line));
  const arrival = hunksIn(to.file).find((hunk) => addsLine(hunk, to.line));
  if (!arrival || !departure || arrival === departure) return undefined;
  return { ...at(arrival, messages.ruleMoved({ from, to }), to.line), addedLines: 1 };
}

/** A new file that the agent takes instead of the rule's. */
function shadowingFile({ after, runAfter, hunksIn }: Regression): Cause | undefined {
  const loaded = initialFiles(runAfter.run);
  if (loaded.includes(after.location.file)) return undefined;
  const hunk = loaded.flatMap(hunksIn).find(({ isNewFile }) => isNewFile);
  return hunk && at(hunk, messages.fileAdded({ file: hunk.file }));
}

/** Text that was added before the rule, or else anywhere in what the strategy loads. */
function growth({ before, after, runAfter, hunksIn }: Regression): Cause | undefined {
  const isAgent = runAfter.strategy.version !== undefined;
  if (isAgent && !before.headroom) return undefined;

  return growthAsCause(initialFiles(runAfter.run), after.location, 'the rule', hunksIn);
}

/** `files` are in the order of loading, and `subject` names the text that is lost at `line`. */
export function growthAsCause(
  files: string[],
  { file, line }: Pick<Location, 'file' | 'line'>,
  subject: string,
  hunksIn: (file: string) => Hunk[],
): Cause | undefined {
  const isBeforeRule = (hunk: Hunk) =>
    hunk.file === file ? hunk.line <= line : files.indexOf(hunk.file) < files.indexOf(file);
  const grown = files
    .flatMap(hunksIn)
    .filter((hunk) => growthOf(hunk) > 0)
    .sort((a, b) => growthOf(b) - growthOf(a));
  const [largest, ...smaller] = grown.some(isBeforeRule) ? grown.filter(isBeforeRule) : grown;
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

function editOfRule({
  before,
  after,
  hunksIn,
}: Pick<Regression, 'before' | 'after' | 'hunksIn'>): Cause | undefined {
  const { file, line } = before.location;
  const hunk = hunksIn(file).find((one) => removesLine(one, line));
  if (!hunk) return undefined;
  const [oldText, newText] = [evidenceOf(before.assessment), evidenceOf(after.assessment)];
  const wasExtended = oldText !== null && newText?.startsWith(oldText);
  if (wasExtended) return at(hunk, messages.textEdited(replacementIn(hunk)));

  const text = oldText ?? hunk.removed[line - hunk.oldLine] ?? '';
  const isStillThere =
    newText !== null && after.location.file === file && addsLine(hunk, after.location.line);
  if (isStillThere) {
    return { ...at(hunk, messages.ruleEdited({ text }), after.location.line), addedLines: 1 };
  }
  return at(hunk, messages.ruleRemoved({ file, line, text, isReplaced: hunk.added.length > 0 }));
}

/** A heading, an exception, a comment or front matter that now stands around the rule. */
function nearestEdit({ after: { location }, hunksIn }: Regression): Cause | undefined {
  const distance = ({ line, added }: Hunk) =>
    Math.max(line - location.line, location.line - (line + added.length - 1), 0);
  const opensScope = ({ line, added }: Hunk) =>
    line <= location.line && added.some((text) => /^(?:paths:|<!--)/.test(text));
  const hunks = hunksIn(location.file);
  const hunk = hunks.find(opensScope) ?? hunks.toSorted((a, b) => distance(a) - distance(b))[0];
  return hunk && at(hunk, messages.textEdited(replacementIn(hunk)));
}
