// The tools that a user would pick instead, on the same repositories and in one run.
// BENCH_PEERS names a folder to keep them in. They check other things, so only the time compares.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { DATA, unpack } from '../support/external-data.js';
import { cli, commit, ROOT, repository, scratch, write } from '../support/repository.js';
import { medians, node } from './measure.js';

const REPOSITORIES = [
  'google-gemini__gemini-cli',
  'DataDog__dd-trace-js',
  'pydantic__pydantic-ai',
  'ruvnet__claude-flow',
];
const FROM_PYPI = ['agnix==0.59.3', 'skillsaw==0.22.0', 'compaction-guard==0.1.0'];
const FROM_NPM = '@yawlabs/ctxlint@0.14.1';

/** The Python library of our name has no command. This checks each rule once, against one file. */
const NAMESAKE = `import json, sys, compaction_guard
compaction_guard.check(json.load(open(sys.argv[2])), open(sys.argv[1], encoding="utf8").read())`;

function install() {
  const folder = process.env.BENCH_PEERS ?? scratch();
  if (existsSync(join(folder, 'node_modules'))) return folder;
  execFileSync('python3', ['-m', 'venv', join(folder, 'v')]);
  execFileSync(join(folder, 'v/bin/pip'), ['install', '--quiet', ...FROM_PYPI]);
  execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--prefix', folder, FROM_NPM]);
  return folder;
}

export function peers() {
  if (!DATA) return console.log('Peers: skipped, because TEST_DATA is not set');
  const [tools, corpus] = [install(), unpack('instruction-files')];
  const rows = REPOSITORIES.map((name) => {
    const cwd = repository({}, join(corpus, name));
    cli(cwd, ['init']);
    commit(cwd);
    const { context, invariants } = parse(readFileSync(join(cwd, 'invariants.yaml'), 'utf8'));
    const rules = write(scratch(), { 'rules.json': invariants.map((one) => one.instruction) });
    const file = ['AGENTS.md', 'CLAUDE.md', ...context].find((one) => existsSync(join(cwd, one)));
    const ours = (command) => node(cwd, join(ROOT, 'dist/cli/index.js'), command);
    const commands = {
      scan: ours('scan'),
      agnix: [cwd, join(tools, 'v/bin/agnix'), '.'],
      skillsaw: [cwd, join(tools, 'v/bin/skillsaw'), 'lint'],
      ctxlint: node(cwd, join(tools, 'node_modules/.bin/ctxlint')),
      ci: ours('ci'),
      'Python namesake': [
        cwd,
        join(tools, 'v/bin/python'),
        '-c',
        NAMESAKE,
        file,
        join(rules, 'rules.json'),
      ],
    };
    const times = medians(7, ...Object.values(commands)).map(Math.round);
    return [name, Object.fromEntries(Object.keys(commands).map((key, at) => [key, times[at]]))];
  });
  console.table(Object.fromEntries(rows));
}
