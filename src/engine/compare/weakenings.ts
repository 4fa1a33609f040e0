import { isWorse } from '../../config/invariant.js';
import { LOGS, type Suite } from '../../config/suite.js';
import { matcherOf } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { resolvePath } from '../../repository/globs.js';
import { list, quote } from '../../text/phrases.js';
import { smallestGated } from '../gate/gate.js';
import { contextFiles } from '../load/context-files.js';
import { rewordingOf } from './counterparts.js';
import { easedStrategies } from './eased-strategies.js';
import type { Declared } from './revision.js';

export interface Weakening {
  message: string;
  /** Set if it concerns one strategy, so that a waiver for that strategy can excuse it. */
  strategy?: string;
}

/** The ways in which an invariant is now tested less than before. */
export function weakeningsOf(
  before: Declared,
  after: Declared | undefined,
  headFiles: string[],
): Weakening[] {
  if (!after) {
    if (headFiles.includes(before.suite.file)) return [{ message: 'It was removed.' }];
    const last =
      headFiles.length === 0
        ? ' No file is left for a waiver: to stop testing, remove the check too.'
        : '';
    return [{ message: `It was removed with ${before.suite.file}.${last}` }];
  }
  return [
    ...[...ofInvariant(before, after), ...ofScope(before, after)].map((message) => ({ message })),
    ...easedStrategies(before, after),
  ];
}

function ofInvariant({ invariant: was }: Declared, { invariant: is }: Declared): string[] {
  const became = (key: string, from: unknown, to: unknown) =>
    `\`${key}\` went from ${quote(String(from ?? 'the default'))} to ${quote(String(to ?? 'the default'))}.`;
  const [oldThreshold, newThreshold] = [was, is].map((rule) =>
    matcherOf(rule).thresholdOf(rule),
  ) as [number, number];
  const { verdict, difference } = rewordingOf(was, is);
  const ruleKeys =
    was.match === is.match
      ? (['pattern', 'flags', 'model', 'given'] as const)
      : (['match', 'given'] as const);
  return [
    was.severity === 'critical' &&
      is.severity === 'warning' &&
      became('severity', was.severity, is.severity),
    was.match === is.match &&
      newThreshold < oldThreshold &&
      became('threshold', oldThreshold, newThreshold),
    isWorse(is.require, was.require) && became('require', was.require, is.require),
    !isKept(verdict) &&
      `Its meaning changed from ${quote(was.instruction)} to ${quote(is.instruction)}${difference ? `: ${difference}` : ''}.`,
    ...ruleKeys.map((key) => was[key] !== is[key] && became(key, was[key], is[key])),
  ].filter((message) => message !== false);
}

const droppedCache = new WeakMap<Suite, Map<Suite, string[]>>();

/** The files that `context` named, that still exist, and that it no longer names. */
function droppedContext(before: Declared, after: Declared): string[] {
  const known = droppedCache.get(before.suite) ?? new Map<Suite, string[]>();
  droppedCache.set(before.suite, known);
  if (!known.has(after.suite)) {
    const [was, is] = [before, after].map(({ tree, suite, summary }) =>
      summary ? contextFiles(tree, suite).map(({ file }) => file) : [],
    ) as [string[], string[]];
    const stillThere = was.flatMap((file) =>
      [after.tree.read(file)].flatMap((entry) => (entry.kind === 'file' ? entry.path : [])),
    );
    known.set(
      after.suite,
      stillThere.filter((file) => !is.includes(file)),
    );
  }
  return known.get(after.suite) ?? [];
}

function ofScope(before: Declared, after: Declared): string[] {
  const dropped = droppedContext(before, after);
  const [oldSize, newSize] = [smallestGated(before.suite), smallestGated(after.suite)];
  const [oldChat, newChat] = [before, after].map(
    ({ suite }) => suite.conversation && resolvePath(suite.folder, suite.conversation.text),
  );
  const wasMoved = oldChat && newChat && after.tree.read(oldChat).kind === 'missing';
  return [
    dropped.length > 0 && `\`context\` no longer has ${list(dropped.slice(0, 5))}.`,
    before.suite.gate.strategies.includes(LOGS) &&
      !after.suite.gate.strategies.includes(LOGS) &&
      'It is no longer gated on recorded logs.',
    newSize > oldSize && `It was gated down to ${oldSize}%, and is now gated down to ${newSize}%.`,
    oldChat !== newChat &&
      !wasMoved &&
      `\`conversation\` went from ${oldChat ?? 'generated work'} to ${newChat ?? 'generated work'}.`,
  ].filter((message) => message !== false);
}
