import { readFileSync, rmdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, posix, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Agent } from '../../agents/agent.js';
import { attempt } from '../../agents/guarding/store.js';
import type { Account } from '../../agents/logs/log-reader.js';
import { AGENTS, agentNamed } from '../../agents/registry.js';
import type { Installation } from '../../engine/protect/installed.js';
import { type Edit, type Plan, planInstall, planRemoval } from '../../engine/protect/plan.js';
import { projectScope, type Scope, userScope } from '../../engine/protect/scope.js';
import { type Status, statusOf } from '../../engine/protect/status.js';
import { warningsOnIgnored } from '../../repository/git.js';
import { openProject } from '../../repository/project.js';
import { writeFiles } from '../../repository/safe-write.js';
import { count, inert, list } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import { print } from './terminal.js';

interface ProtectFlags {
  agent?: string[];
  user?: boolean;
  write?: boolean;
  remove?: boolean;
  status?: boolean;
}

const say = (lines: string[]) => print(lines.map((line) => `${inert(line)}\n`).join(''));

const CHOICES = AGENTS.filter(({ guard }) => guard?.project ?? guard?.user).map(({ id }) => id);

function agentOf(id: string): Agent {
  const agent = agentNamed(id);
  if (agent) return agent;
  throw new UserError(`There is no agent "${id}". Use ${list(CHOICES, 'or')}.`);
}

const commandOf = ({ agent = [], user, remove }: ProtectFlags): string =>
  [
    'compaction-guard protect',
    remove && '--remove',
    ...agent.map((id) => `--agent ${id}`),
    user && '--user',
    '--write',
  ]
    .filter(Boolean)
    .join(' ');

/** The name is in parts so that the bundler does not look for the file while building. */
export const guardScript = (): string =>
  readFileSync(join(dirname(fileURLToPath(import.meta.url)), ['guard', 'mjs'].join('.')), 'utf8');

export function protect(flags: ProtectFlags): number {
  const account = { home: homedir(), env: process.env };
  const named = flags.agent && [...new Set(flags.agent.map(agentOf))];
  const scope = flags.user ? userScope(account) : projectScope(openProject('.'));
  const scopes = flags.status && !flags.user ? [scope, userScope(account)] : [scope];
  const known = [
    ...scope.inUse,
    ...scopes.flatMap(({ installed }) => installed.map(({ agent }) => agent)),
  ];
  const agents = named ?? AGENTS.filter((agent) => known.includes(agent));

  if (flags.status) return status(agents, scopes, account, named !== undefined);
  if (flags.remove) {
    carryOut(planRemoval(scope, agents), scope, flags, []);
    return 0;
  }
  if (agents.length === 0)
    throw new UserError(`Found no agent in use. Name one with --agent: ${list(CHOICES, 'or')}.`);
  const plan = planInstall(scope, agents, guardScript());
  const outcomes = plan.installations.map((one) => ({
    one,
    ...statusOf(one, scope, account, plan.read),
  }));
  const unserved = agents.filter((agent) => scope.wanted(agent).length === 0);
  carryOut(plan, scope, flags, [
    ...outcomes.flatMap(({ one, state, refusal }) => {
      const { consent, limits } = one.agent.guard ?? {};
      const head =
        'reason' in state
          ? `✗ ${titleOf(one)}: does not run. ${state.reason}`
          : `${refusal ? '!' : '✓'} ${titleOf(one)}`;
      return [head, ...indented(consent ?? refusal, limits)];
    }),
    ...unserved.map((agent) => withoutGuard(agent, scope)),
    ...(scope.isUser ? [] : warningsOnIgnored(scope.root, plan.edits)).map(
      (one) => `warning: ${one}`,
    ),
  ]);
  const isBroken = outcomes.some(({ state }) => state.kind === 'broken');
  return isBroken || outcomes.length === 0 || (named && unserved.length > 0) ? 1 : 0;
}

const titleOf = ({ agent, parts }: Installation): string => `${agent.name}, in ${parts[0]?.path}`;

const indented = (...lines: (string | undefined)[]): string[] =>
  lines.flatMap((line) => (line ? `    ${line}` : []));

function withoutGuard({ id, name, guard }: Agent, scope: Scope): string {
  if (!guard?.project && !guard?.user)
    return `✗ ${name} cannot be served. ${guard?.limits ?? 'We know no way to add text after it compacts.'}`;
  const user = guard.project === undefined || (scope.isUser && guard.user !== undefined);
  return `✗ ${name}: not installed. Run: ${commandOf({ agent: [id], user })}`;
}

function carryOut({ edits }: Plan, scope: Scope, flags: ProtectFlags, rows: string[]): void {
  if (edits.length === 0) {
    say([...rows, flags.remove ? 'Nothing to remove.' : 'Nothing to change.']);
  } else if (flags.write) {
    writeFiles(scope.root, edits);
    const removed = edits.filter(({ after }) => after === undefined).map(({ path }) => path);
    const written = edits.map(({ path }) => path).filter((path) => !removed.includes(path));
    for (const path of removed) removeEmptyFolders(dirname(resolve(scope.root, path)), scope.root);
    say([
      ...rows,
      ...(written.length > 0 ? [`Wrote ${list(written)}.`] : []),
      ...(removed.length > 0 ? [`Removed ${list(removed)}.`] : []),
      ...(flags.remove
        ? []
        : [`${scope.isUser ? 'Start' : 'Commit that, and start'} a new session.`]),
    ]);
  } else {
    for (const edit of edits) print(`${diffOf(edit)}\n`);
    say([
      ...rows,
      `This changes ${count(edits.length, 'file')}. Apply it with: ${commandOf(flags)}`,
    ]);
  }
}

/** An empty `.codex` would still count as a sign of that agent. */
function removeEmptyFolders(folder: string, root: string): void {
  const isGone = folder.startsWith(root + sep) && attempt(() => rmdirSync(folder) ?? true);
  if (isGone) removeEmptyFolders(dirname(folder), root);
}

function diffOf({ path, before, after }: Edit): string {
  const nameOf = (side: string, text?: string) =>
    text === undefined ? '/dev/null' : posix.join(side, path);
  const [from, to] = [nameOf('a', before), nameOf('b', after)];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(from, to, before ?? '', after ?? '', undefined, undefined, options);
}

function status(agents: Agent[], scopes: Scope[], account: Account, isNamed: boolean): number {
  const reports = agents.map((agent) => {
    const found = scopes.flatMap((scope) =>
      scope.installed
        .filter((one) => one.agent === agent)
        .map((one) => describe(one, statusOf(one, scope, account), scope)),
    );
    const rows =
      found.length > 0
        ? found.flatMap((one) => one.rows)
        : [withoutGuard(agent, scopes[0] as Scope)];
    const counts = isNamed || found.length > 0;
    return { rows, counts, isWell: found.some((one) => one.isWell) };
  });
  say(reports.length > 0 ? reports.flatMap(({ rows }) => rows) : ['The guard is not installed.']);
  const counted = reports.filter(({ counts }) => counts);
  return counted.length > 0 && counted.every(({ isWell }) => isWell) ? 0 : 1;
}

function describe(one: Installation, { state, refusal, run }: Status, { isUser }: Scope) {
  const isWell = state.kind === 'current' && !refusal && !run?.error;
  const repair = `Run: ${commandOf({ agent: [one.agent.id], user: isUser })}`;
  const condition =
    'reason' in state
      ? `${state.reason}${state.isUpToSettings ? '' : ` ${repair}`}`
      : `installed and current${refusal ? ', but it does not run' : ''}.`;
  const outcome = run?.error ? `failed: ${run.error}` : 'went well.';
  const rows = [
    `${isWell ? '✓' : '✗'} ${titleOf(one)}: ${condition}`,
    ...indented(
      refusal ?? (one.agent.guard?.refusal ? undefined : one.agent.guard?.consent),
      run ? `Its last run, at ${run.time}, ${outcome}` : 'It has not run on this machine lately.',
      one.agent.guard?.limits,
    ),
  ];
  return { rows, isWell };
}
