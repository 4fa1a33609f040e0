import { loadAgent } from '../../agents/load.js';
import { filesOfOtherTools, notModelled } from '../../agents/other-tools.js';
import type { Diagnostic } from '../../compaction/explanation.js';
import type { Project } from '../../repository/project.js';
import { Coverage } from '../../text/coverage.js';
import { list, place, shorten } from '../../text/phrases.js';
import { lengthOf, locate } from '../../text/source.js';
import { describeProblem, UserError } from '../../text/user-error.js';
import { notInGit } from '../compare/base.js';
import { type Delivery, type Failure, spansDelivered } from '../deliver/deliveries.js';
import type { Loss } from '../deliver/losses/loss.js';
import type { Unshared } from '../deliver/losses/unshared.js';
import type { Scope } from '../deliver/scope.js';
import type { Survey } from '../deliver/survey.js';
import { guardNotices } from '../protect/installed.js';
import type { ComparedLoss } from './compare/compare-losses.js';
import { costNotice } from './cost.js';

export class NoInstructions extends UserError {}

export function noticesOn(
  project: Project,
  head: Survey,
  scope: Scope,
  unshared: Unshared[],
  others: { delivery: Delivery; file: string }[] = [],
): string[] {
  const found = [...others, ...unshared.filter(({ kind }) => kind !== 'own')];
  const doubts = [...head.doubts, ...unshared.filter(({ kind }) => kind === 'own')];
  const isFound = ({ delivery, file }: Loss) =>
    found.some((one) => one.delivery === delivery && one.file === file);
  const unmodelled = filesOfOtherTools(head.tree, project.folder).filter(
    ({ file }) => !scope.isIgnored(file),
  );
  const notices = [
    ...head.deliveries.filter(({ isUsed }) => isUsed).flatMap(settingsCaveat),
    ...head.deliveries
      .filter((one) => getsNothingUnexplained(one, [...head.losses, ...head.doubts, ...found]))
      .map(describeEmptyStart),
    ...doubts.filter((one) => one.delivery.isUsed && !isFound(one)).map(describeDoubt),
    ...head.deliveries.filter(({ isUsed }) => isUsed).flatMap(costNotice),
    ...head.warnings.map(describeWarning),
    ...guardNotices(head.tree, (file) => scope.isIgnored(file)),
    ...head.failures.map((failure) => `Not checked: ${describeFailure(failure)}`),
    ...(unmodelled.length > 0
      ? [`Not checked: ${notModelled({ files: unmodelled }).toProse()}`]
      : []),
  ];
  return [...new Set(notices)];
}

/** What the base does not show. */
export function noticesOnBase(
  base: Survey,
  losses: ComparedLoss[],
  borrowed: Set<string>,
): string[] {
  const unknown = losses.filter(({ change, file }) => change === 'new' && borrowed.has(file));
  return [
    ...base.failures.map(
      (one) => `At the base, every loss counts as new for ${describeFailure(one)}`,
    ),
    ...(unknown.length > 0
      ? [notInGit({ files: [...new Set(unknown.map(({ file }) => file))] }).toProse()]
      : []),
  ];
}

export function noInstructions({ folder }: Project, head: Survey): UserError {
  const where = folder === '.' ? 'this repository' : folder;
  const agents = [...new Set(head.deliveries.map(({ agent }) => agent.name))];
  const unmodelled = filesOfOtherTools(head.tree, folder);
  const claim =
    agents.length > 0
      ? `Found no instruction file that ${list(agents, 'or')} reads in ${where}.`
      : `Found no instruction file, such as AGENTS.md or CLAUDE.md, in ${where}.`;
  return new NoInstructions(
    unmodelled.length > 0 ? `${claim} ${notModelled({ files: unmodelled }).toProse()}` : claim,
  );
}

function getsNothingUnexplained(delivery: Delivery, losses: { delivery: Delivery }[]): boolean {
  const isExplained = delivery.isFormer || losses.some((loss) => loss.delivery === delivery);
  return delivery.isUsed && !isExplained && spansDelivered(delivery).length === 0;
}

export const describeWarning = ({ toProse, at }: Diagnostic): string =>
  describeProblem({ message: toProse(), at });

const describeEmptyStart = ({ agent, cwd, why }: Delivery): string =>
  `${agent.name} gets no instructions in ${cwd === '.' ? 'the root' : cwd}, although ${why}. ` +
  `It would read ${agent.files?.home}.`;

const describeFailure = ({ start, error }: Failure): string =>
  `${start.agent.name} in ${start.cwd === '.' ? 'the root' : start.cwd}. ` +
  shorten(error.message, 300);

function describeDoubt({ why, reference, delivery, file }: Loss): string {
  const { reason } = why.toProse();
  const location = reference && locate(reference);
  if (location) return `Not checked: ${place(location)}: ${reason} Other checkouts may have it.`;
  return why.isUpToUser ? reason : `${delivery.agent.name} does not get ${file}. ${reason}`;
}

/** Says so if text arrives only because of settings that a user may not have in force. */
function settingsCaveat({ agent, cwd, loader }: Delivery): string[] {
  const { used } = loader.settings;
  if (!agent.settingsCaveat || used.length === 0) return [];
  const plain = loadAgent(agent, { tree: loader.tree, cwd, ignoresSettings: true }).loader;
  const without = new Coverage(plain.pinned);
  if (loader.pinned.every((span) => lengthOf(span) === 0 || without.holds(span))) return [];
  const files = [...new Set(used.map(({ file }) => file))];
  return [`What ${agent.name} gets depends on ${list(files)}, ${agent.settingsCaveat}.`];
}
