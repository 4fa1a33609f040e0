import { type Invariant, isWorse } from '../../config/invariant.js';
import { gatedFor, LOGS, smallestGated } from '../../config/suite.js';
import { matcherOf } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { resolvePath } from '../../repository/globs.js';
import { type Coded, coded } from '../../text/coded.js';
import { list, quote } from '../../text/phrases.js';
import { contextFiles } from '../load/context-files.js';
import { rewordingOf } from './counterparts.js';
import { easedStrategyFinder } from './eased-strategies.js';
import { type Declared, type Revision, statedIn } from './revision.js';

const MAX_NAMED_FILES = 5;

export interface Weakening {
  message: Coded;
  strategy?: string;
  /** Set if the instruction may no longer mean the same. */
  rewording?: FromTo<string>;
  isUnsure?: boolean;
}

interface FromTo<Value> {
  from: Value;
  to: Value;
}

const removed = coded('invariant-removed', () => 'It was removed.')({});

const fileRemoved = coded(
  'file-removed',
  ({ file, wasLast }: { file: string; wasLast: boolean }) => {
    const advice = ' To stop testing altogether, remove the check too.';
    return `It was removed with ${file}.${wasLast ? advice : ''}`;
  },
);

const keyChanged = coded('key-changed', ({ key, from, to }: FromTo<unknown> & { key: string }) => {
  const show = (value: unknown) => quote(String(value ?? 'the default'));
  return `\`${key}\` went from ${show(from)} to ${show(to)}.`;
});

const meaningChanged = coded(
  'meaning-changed',
  ({ from, to, difference }: FromTo<string> & { difference?: Coded }) =>
    `Its meaning changed from ${quote(from)} to ${quote(to)}` +
    `${difference ? `: ${difference.toProse()}` : ''}.`,
);

const meaningUnsure = coded(
  'meaning-unsure',
  () => 'Its instruction has other words, and no check shows whether it means the same.',
)({});

const contextNarrowed = coded(
  'context-narrowed',
  ({ files }: { files: string[] }) => `\`context\` no longer has ${list(files)}.`,
);

const logsUngated = coded('logs-ungated', () => 'It is no longer gated on recorded logs.')({});

const leftConversation = coded(
  'left-conversation',
  () => 'The `conversation` no longer states it, so the test plants it.',
)({});

const sizesNarrowed = coded(
  'sizes-narrowed',
  ({ from, to }: FromTo<number>) =>
    `It was gated down to ${from}%, and is now gated down to ${to}%.`,
);

const conversationChanged = coded(
  'conversation-changed',
  ({ from, to }: FromTo<string | undefined>) =>
    `\`conversation\` went from ${from ?? 'generated work'} to ${to ?? 'generated work'}.`,
);

/** Returns a way to list how an invariant is now tested less. It serves one comparison. */
export function weakeningFinder(
  headFiles: string[],
): (before: Declared, after?: Declared) => Weakening[] {
  const easedStrategies = easedStrategyFinder();
  const byFiles = new Map<string, Coded[]>();
  return (before, after) => {
    const { file } = before.suite;
    if (!after) {
      const wasLast = headFiles.length === 0;
      return [{ message: headFiles.includes(file) ? removed : fileRemoved({ file, wasLast }) }];
    }
    const files = `${file}\0${after.suite.file}`;
    const ofBothFiles = byFiles.get(files) ?? ofSuite(before, after);
    byFiles.set(files, ofBothFiles);
    const messages = [...ofInvariant(before.invariant, after.invariant), ...ofBothFiles];
    if (isIn('conversation', before) && isIn('planted', after)) messages.push(leftConversation);
    if (gatesLogs(before) && !gatesLogs(after)) messages.push(logsUngated);
    return [
      ...ofMeaning(before.invariant.instruction, after.invariant.instruction),
      ...messages.map((message) => ({ message })),
      ...easedStrategies(before, after),
    ];
  };
}

const isIn = (origin: 'conversation' | 'planted', declared: Declared): boolean =>
  statedIn(declared)?.span?.source.origin === origin;

const gatesLogs = ({ suite, invariant }: Declared): boolean =>
  gatedFor(suite, invariant).includes(LOGS);

function ofMeaning(from: string, to: string): Weakening[] {
  const { verdict, difference, isUnsure } = rewordingOf(from, to);
  if (isKept(verdict)) return [];
  const message = isUnsure ? meaningUnsure : meaningChanged({ from, to, difference });
  return [{ message, rewording: { from, to }, isUnsure }];
}

function ofInvariant(old: Invariant, now: Invariant): Coded[] {
  const changed = (key: keyof Invariant) => keyChanged({ key, from: old[key], to: now[key] });
  const thresholdOf = (rule: Invariant) => matcherOf(rule).thresholdOf(rule);
  const isSameMatcher = old.match === now.match;
  const found: Coded[] = [];

  if (old.severity === 'critical' && now.severity === 'warning') found.push(changed('severity'));
  if (isSameMatcher && thresholdOf(now) < thresholdOf(old)) {
    found.push(keyChanged({ key: 'threshold', from: thresholdOf(old), to: thresholdOf(now) }));
  }
  if (isWorse(now.require, old.require)) found.push(changed('require'));
  const unrankedKeys: (keyof Invariant)[] = isSameMatcher
    ? ['pattern', 'flags', 'given', 'typedAt']
    : ['match', 'given', 'typedAt'];
  return [...found, ...unrankedKeys.filter((key) => old[key] !== now[key]).map(changed)];
}

function ofSuite(before: Revision, after: Revision): Coded[] {
  const found: Coded[] = [];
  const files = droppedContext(before, after).slice(0, MAX_NAMED_FILES);
  if (files.length > 0) found.push(contextNarrowed({ files }));

  if (before.suite.unsure === 'block' && after.suite.unsure === 'warn') {
    found.push(keyChanged({ key: 'unsure', from: 'block', to: 'warn' }));
  }

  const sizes = { from: smallestGated(before.suite), to: smallestGated(after.suite) };
  if (sizes.to > sizes.from) found.push(sizesNarrowed(sizes));

  const [from, to] = [conversationOf(before), conversationOf(after)];
  const wasMoved = from && to && after.tree.read(from).kind === 'missing';
  if (from !== to && !wasMoved) found.push(conversationChanged({ from, to }));
  return found;
}

const conversationOf = ({ suite }: Revision): string | undefined =>
  suite.conversation && resolvePath(suite.folder, suite.conversation.text);

/** The files that `context` named, that still exist, and that it no longer names. */
function droppedContext(before: Revision, after: Revision): string[] {
  const filesOf = ({ tree, suite, runs }: Revision) =>
    runs.length > 0 ? contextFiles(tree, suite).map(({ file }) => file) : [];
  const stillNamed = new Set(filesOf(after));
  return filesOf(before)
    .map((file) => after.tree.read(file))
    .flatMap((entry) => (entry.kind === 'file' && !stillNamed.has(entry.path) ? entry.path : []));
}
