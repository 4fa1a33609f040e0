import { posix } from 'node:path';
import { withFiles } from '../../repository/overlay.js';
import type { Project } from '../../repository/project.js';
import { named } from '../../rules/ids.js';
import { groupBy, uniqueBy } from '../../text/groups.js';
import { place } from '../../text/phrases.js';
import { type Location, locate } from '../../text/source.js';
import { runSync } from '../../text/task.js';
import { check } from '../check.js';
import type { Result } from '../report/report.js';
import { chooseRules } from './choose.js';
import { instructionFiles, nestedReaders, type Reader, readersIn } from './readers.js';
import { toYaml } from './to-yaml.js';

export interface Proposal {
  text: string;
  strategies: string[];
  results: Result[];
}

/** An invariants.yaml for the instructions above and below `file`, if they state a rule. */
export function propose({ root, tree }: Project, file: string): Proposal | undefined {
  const folder = posix.dirname(file);
  const atTop = readersIn(tree, folder);
  const files = instructionFiles(tree, folder, atTop);
  const rules = named(chooseRules(files));
  if (rules.length === 0) return undefined;

  const used = files.filter(({ source }) => rules.some(({ passage }) => passage.source === source));
  const nested = used
    .filter(({ isScoped }) => isScoped)
    .flatMap(({ source }) => nestedReaders(tree, folder, source, atTop));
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
    const meantFor = readers.filter((reader) => reader.files.includes(passage.source));
    const isScoped = used.some((one) => one.source === passage.source && one.isScoped);
    const row = first.filter((result) => result.id === id);
    return {
      ...drafts[index],
      ...demandsOf(row, testedUnder(row, strategies, meantFor, isScoped), isScoped),
    };
  });
  const results = resultsOf(invariants);
  const waivers = waiversFor(results);
  const places = rules.map(({ passage }) => place(locate(passage) as Location));
  return {
    text: toYaml({ ...setting, invariants, ...(waivers.length > 0 && { waivers }) }, places),
    strategies: strategies.map(({ name }) => name),
    results,
  };
}

/**
 * A rule is tested under every agent, so that one which lacks it shows as a loss. Only starts in
 * folders that the rule is not for are left out.
 */
function testedUnder(row: Result[], all: Reader[], meantFor: Reader[], isScoped: boolean) {
  const isReached = ({ name }: Reader) =>
    meantFor.some((one) => one.name === name) ||
    row.some(({ strategy, passed }) => passed && strategy === name);
  return groupBy(all, ({ agent }) => agent.id).flatMap((starts) => {
    if (starts.some(isReached)) return starts.filter(isReached);
    const [first] = starts;
    return isScoped && first.name !== first.agent.id ? [] : [first];
  });
}

function demandsOf(row: Result[], readers: Reader[], isScoped: boolean) {
  const own = row.filter(({ strategy }) => readers.some(({ name }) => name === strategy));
  const isMeantOnDemand = isScoped && own.some(({ outcome }) => outcome === 'on-demand');
  return {
    ...(isMeantOnDemand && { require: 'on-demand' }),
    ...(own.length < row.length && { strategies: own.map(({ strategy }) => strategy) }),
  };
}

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
