import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { FakeGitHub, TOKEN } from './fake-github.js';
import { git, ROOT, scratch, write } from './repository.js';

export const MANIFEST = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

// A copy, so that no node_modules is in reach.
const installed = scratch();
cpSync(join(ROOT, 'dist/action'), join(installed, 'dist/action'), { recursive: true });

export async function startGitHub({ onTestFinished }, prefix = '') {
  const github = await FakeGitHub.start(prefix);
  onTestFinished(() => github.stop());
  return github;
}

export const pullRequest = (fields = {}) => ({
  repository: { id: 1 },
  pull_request: { number: 7, head: { sha: 'a'.repeat(40), repo: { id: 1 } }, ...fields },
});

/** Runs the committed bundle as the runner would: by default for pull request 7, with its merge commit checked out. */
export async function runAction(
  github,
  workspace,
  { inputs = {}, payload = pullRequest(), env = {} } = {},
) {
  const temp = write(scratch(), { 'event.json': payload, output: '', summary: '' });
  const defaults = Object.entries(MANIFEST.inputs).map(([name, input]) => [
    name,
    input.default ?? '',
  ]);
  const values = { ...Object.fromEntries(defaults), 'github-token': TOKEN, ...inputs };
  const child = spawn(process.execPath, [join(installed, MANIFEST.runs.main)], {
    cwd: workspace,
    env: {
      PATH: process.env.PATH,
      ...Object.fromEntries(
        Object.entries(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
      ),
      GITHUB_API_URL: github.origin + github.prefix,
      GITHUB_SERVER_URL: 'https://github.example',
      GITHUB_REPOSITORY: 'o/r',
      GITHUB_RUN_ID: '1',
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_REF: 'refs/pull/7/merge',
      GITHUB_SHA: env.GITHUB_SHA ?? git(workspace, 'rev-parse', 'HEAD'),
      GITHUB_WORKSPACE: workspace,
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      RUNNER_TEMP: temp,
      ...env,
    },
  });
  const [log, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const outputs = readFileSync(join(temp, 'output'), 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const commands = (name) => log.split('\n').filter((line) => line.startsWith(`::${name}`));
  return {
    status,
    log,
    stderr,
    errors: commands('error'),
    warnings: commands('warning'),
    outputs: Object.fromEntries(Array.from(outputs, ([, name, , value]) => [name, value])),
    summary: readFileSync(join(temp, 'summary'), 'utf8'),
  };
}

export const alertsOf = (github) => github.uploads.at(-1).sarif.runs[0].results;
export const lineOf = (alert) => alert.locations[0].physicalLocation.region.startLine;
export const fileOf = (alert) => alert.locations[0].physicalLocation.artifactLocation.uri;
