import { loadAgent } from '../../agents/load.js';
import { filesOfOtherTools, notModelled } from '../../agents/other-tools.js';
import type { Project } from '../../repository/project.js';
import { Coverage } from '../../text/coverage.js';
import { list, place, quote, shorten, someOf } from '../../text/phrases.js';
import { lengthOf, locate } from '../../text/source.js';
import { describeProblem, UserError } from '../../text/user-error.js';
import { type Delivery, type Failure, spansDelivered } from '../deliver/deliveries.js';
import type { Loss } from '../deliver/losses/loss.js';
import type { Scope } from '../deliver/scope.js';
import type { Survey } from '../deliver/survey.js';

export class NoInstructions extends UserError {}

export function noticesOn(project: Project, head: Survey, scope: Scope): string[] {
  const unmodelled = filesOfOtherTools(head.tree, project.folder).filter(
    ({ file }) => !scope.isIgnored(file),
  );
  const notices = [
    ...head.deliveries.filter(({ isUsed }) => isUsed).flatMap(settingsCaveat),
    ...head.deliveries.filter((one) => getsNothingUnexplained(one, head)).map(describeEmptyStart),
    ...head.doubts.filter(({ delivery }) => delivery.isUsed).map(describeDoubt),
    ...head.warnings.map((one) => describeProblem({ message: one.toProse(), at: one.at })),
    ...head.failures.map((failure) => `Not checked: ${describeFailure(failure)}`),
    ...(unmodelled.length > 0
      ? [`Not checked: ${notModelled({ files: unmodelled }).toProse()}`]
      : []),
  ];
  return [...new Set(notices)];
}

/** A narrower scope is a decision that reviewers must see. */
export function noticesOnBase(base: Survey, scopes: { before?: Scope; after: Scope }): string[] {
  const { before, after } = scopes;
  const idsIn = ({ agents }: Scope) => agents.map(({ agent }) => agent.id);
  const ignored = after.ignored.filter((glob) => !before?.ignored.includes(glob));
  const folders = before?.folders.filter((one) => !after.folders.includes(one)) ?? [];
  const namesOthers = before && idsIn(before).join() !== idsIn(after).join();
  return [
    ...base.failures.map(
      (one) => `At the base, every loss counts as new for ${describeFailure(one)}`,
    ),
    ...(ignored.length > 0
      ? [`This change takes ${someOf(ignored.map(quote))} out of the scan.`]
      : []),
    ...(folders.length > 0
      ? [`With this change, a loss in ${someOf(folders)} no longer blocks.`]
      : []),
    ...(namesOthers && after.agents.length > 0
      ? [`This change limits the scan to ${list(idsIn(after))}.`]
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

function getsNothingUnexplained(delivery: Delivery, { losses, doubts }: Survey): boolean {
  const isExplained = [...losses, ...doubts].some((loss) => loss.delivery === delivery);
  return delivery.isUsed && !isExplained && spansDelivered(delivery).length === 0;
}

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
