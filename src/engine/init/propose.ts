import { posix } from 'node:path';
import { isUnder } from '../../repository/globs.js';
import { withFiles } from '../../repository/overlay.js';
import type { Project } from '../../repository/project.js';
import { named } from '../../rules/ids.js';
import { groupBy, uniqueBy } from '../../text/groups.js';
import { place } from '../../text/phrases.js';
import { type Location, locate } from '../../text/source.js';
import { runSync } from '../../text/task.js';
import { check } from '../check.js';
import type { Scope } from '../deliver/scope.js';
import type { Result } from '../report/report.js';
import { chooseRules } from './choose.js';
import {
  type InstructionFile,
  instructionFiles,
  nestedReaders,
  type Reader,
  readersIn,
} from './readers.js';
import { toYaml } from './to-yaml.js';

export interface Proposal {
  text: string;
  strategies: string[];
  results: Result[];
  /** Where an agent's own files have only something like the rule, which is not tested there. */
  lookalikes: Result[];
}

/** An invariants.yaml for the instructions above and below `file`, if they state a rule. */
export function propose(
  { root, tree }: Project,
  file: string,
  scope?: Scope,
): Proposal | undefined {
  const folder = posix.dirname(file);
  const listed = scope?.agents.map(({ agent }) => agent) ?? [];
  const atTop = readersIn(tree, folder, listed);
  const files = instructionFiles(tree, folder, atTop).filter(
    ({ source }) => !scope?.isIgnored(source.file ?? ''),
  );
  const rules = named(chooseRules(files));
  if (rules.length === 0) return undefined;

  const used = files.filter(({ source }) => rules.some(({ passage }) => passage.source === source));
  const nested = used
    .filter(({ isScoped }) => isScoped)
    .flatMap(({ source }) => nestedReaders(tree, folder, source, atTop))
    .filter(({ agent }) => listed.length === 0 || listed.includes(agent));
  const readers = [...atTop, ...nested];
  const strategies = uniqueBy(readers, ({ name }) => name);
  const setting = {
    context: used.map(({ source }) => posix.relative(folder, source.file ?? '')),
    strategies: strategies.map(({ entry }) => entry),
  };

  function resultsOf(invariants: object[]): Result[] {
    const text = JSON.stringify({ ...setting, invariants });
    const project = { root, tree: withFiles(tree, new Map([[file, text]])), folder, named: [file] };
    return runSync(check(project, { failOn: 'never' }, { env: {} })).results;
  }

  const drafts = rules.map(({ id, instruction, pattern }) => ({
    id,
    instruction,
    severity: 'critical',
    ...(pattern !== undefined && { match: 'regex', pattern }),
  }));
  const first = resultsOf(drafts);
  const invariants = rules.map(({ id, passage }, index) => {
    const file = used.find(({ source }) => source === passage.source) as InstructionFile;
    const row = first.filter((result) => result.id === id);
    return { ...drafts[index], ...demandsOf(row, readers, file) };
  });
  const results = resultsOf(invariants);
  const waivers = waiversFor(results);
  const places = rules.map(({ passage }) => place(locate(passage) as Location));
  return {
    text: toYaml({ ...setting, invariants, ...(waivers.length > 0 && { waivers }) }, places),
    strategies: strategies.map(({ name }) => name),
    results,
    lookalikes: first.filter((one) => isLookalike(one, first)),
  };
}

/**
 * A rule is tested under every agent, so that one which lacks it shows as a loss. Only an agent's
 * starts in other folders are left out.
 */
function demandsOf(row: Result[], readers: Reader[], { source, isScoped }: InstructionFile) {
  const resultOf = ({ name }: Reader) => row.find(({ strategy }) => strategy === name);
  const isReached = (one: Reader) => one.files.includes(source) || resultOf(one)?.passed;
  const governs = ({ cwd }: Reader) => !isScoped || isUnder(cwd, source.file ?? '');
  const tested = groupBy(readers, ({ agent }) => agent.id).flatMap((starts) =>
    starts.some(isReached) ? starts.filter(isReached) : (starts.find(governs) ?? []),
  );
  const names = row
    .filter((one) => tested.some(({ name }) => name === one.strategy) && !isLookalike(one, row))
    .map(({ strategy }) => strategy);
  // An agent that lacks a nested file will get it on demand, once that is fixed.
  const isOnDemand = (one: Reader) => !isReached(one) || resultOf(one)?.outcome === 'on-demand';
  return {
    ...(isScoped && tested.some(isOnDemand) && { require: 'on-demand' }),
    ...(names.length < row.length && { strategies: names }),
  };
}

/** Only a waiver for all strategies covers such a loss, and that would let the rule be deleted. */
const isLookalike = ({ id, stated }: Result, all: Result[]): boolean =>
  !stated && all.some((other) => other.id === id && other.stated);

function waiversFor(results: Result[]) {
  const waivers = results
    .filter(({ passed }) => !passed)
    .map(({ id, strategy, stated, reason }) => ({
      id,
      ...(stated && { strategy }),
      reason: `Lost before this file was written. ${reason}`,
    }));
  return uniqueBy(waivers, (waiver) => JSON.stringify(waiver));
}
