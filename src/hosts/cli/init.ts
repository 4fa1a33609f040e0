import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { detectAgents } from '../../agents/detect.js';
import { filesOfOtherTools, notModelled } from '../../agents/other-tools.js';
import { type Proposal, propose } from '../../engine/init/propose.js';
import { SAMPLE } from '../../engine/init/sample.js';
import { scanSettingsIn } from '../../engine/init/scan-settings.js';
import type { Result } from '../../engine/report/report.js';
import { byCause, byInvariant, type ResultGroup, sharingCause } from '../../reports/selection.js';
import { present } from '../../reports/wording/joining.js';
import { ANYTHING } from '../../repository/expectation.js';
import { pathWithin } from '../../repository/paths.js';
import { openProject, type Project } from '../../repository/project.js';
import { writeFiles } from '../../repository/safe-write.js';
import { count, inert, list, place, shorten } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import { print } from './terminal.js';

const PREVIEW_LENGTH = 96;
const NEXT_STEPS = [
  'Read and edit it, then run: compaction-guard test',
  'Keep the list short: `compaction-guard scan` guards every other line.',
];

export function init({ file, force }: { file?: string; force?: boolean }): number {
  const names = file ? [file] : ['invariants.yaml', 'invariants.yml'];
  const existing = names.find((name) => lstatSync(name, { throwIfNoEntry: false }));
  const target = existing ?? file ?? 'invariants.yaml';
  const project = openProject('.');
  const { root, folder } = project;
  const path = pathWithin(root, resolve(root, folder, target));
  const kept =
    existing && !force && path !== undefined ? scanSettingsIn(project.tree, path) : undefined;
  const mayWrite = !existing || force || kept;
  const proposal = mayWrite && path !== undefined ? propose(project, path, kept?.scope) : undefined;
  if (existing && !force && !proposal)
    throw new UserError('The file exists already. Pass --force to replace it.', { file: existing });
  const text = proposal?.text ?? SAMPLE;
  const before = force ? ANYTHING : kept?.text;
  writeFiles('.', [{ path: target, before, after: kept ? kept.followedBy(text) : text }]);
  const lines = proposal ? describe(target, proposal) : describeSamples(target, project);
  const files = filesOfOtherTools(project.tree, folder);
  if (files.length > 0) lines.push('', `Not checked: ${notModelled({ files }).toProse()}`);
  print(`${[...lines, '', ...NEXT_STEPS].map(inert).join('\n')}\n`);
  return 0;
}

function describeSamples(target: string, { tree, folder }: Project): string[] {
  const agents = detectAgents(tree, folder).map(({ agent }) => agent.name);
  const caveat = `They are not from your files, so a pass says nothing about ${list(agents)}.`;
  return [
    `Found no rules in the usual instruction files, so ${target} has two samples.`,
    ...(agents.length > 0 ? [caveat] : []),
  ];
}

function describeRule(row: ResultGroup, { strategies, lookalikes }: Proposal): string[] {
  const [{ id, instruction }] = row;
  const namesOf = (results: Result[]) => results.map(({ strategy }) => strategy);
  const lacking = namesOf(row.filter(({ passed }) => !passed));
  const differing = lookalikes.filter((one) => one.id === id);
  const untested = strategies.filter((name) => !namesOf([...row, ...differing]).includes(name));
  const notes = [
    lacking.length > 0 && `Does not reach ${list(lacking)}. See below.`,
    untested.length > 0 && `Not tested under ${list(untested)}, started in another folder.`,
    ...differing.map(
      ({ strategy, location }) =>
        `Does not reach ${strategy}, and is not tested there: ${place(location)} has other words. ` +
        `Fix: Copy the rule to ${location.file}, and add ${strategy} to its \`strategies\`.`,
    ),
  ];
  return [
    `  ${shorten(instruction, PREVIEW_LENGTH)}`,
    ...present(notes).map((note) => `      ${note}`),
  ];
}

function describe(target: string, proposal: Proposal): string[] {
  const { strategies, results } = proposal;
  const rules = byInvariant(results);
  const losses = results.filter(({ passed }) => !passed);
  return [
    `Wrote ${target}: ${count(rules.length, 'critical rule')}, tested against ${list(strategies)}.`,
    ...rules.flatMap((row) => describeRule(row, proposal)),
    ...(losses.length > 0
      ? [
          '',
          `${count(losses.length, 'loss exists already, and has', 'losses exist already, and each has')} a waiver:`,
        ]
      : []),
    ...sharingCause(byCause(losses)).flatMap((rules) => [
      ...rules.map((group) => {
        const [{ id, location }] = group;
        return `  ${id} under ${list(group.map(({ strategy }) => strategy))}, ${place(location)}`;
      }),
      `      ${rules[0][0].reason}`,
      `      Fix: ${rules[0][0].fix}`,
    ]),
  ];
}
