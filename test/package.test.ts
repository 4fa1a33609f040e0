import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commit, ROOT, repository, scratch, write } from './support/repository.js';
import { GREEN } from './support/samples.js';

const PROGRAM = `import { compact, formatReport, type Report, runTests, scorePreservation } from 'compaction-guard';
const report: Report = runTests({ file: 'invariants.yaml' });
const { compactedText } = compact('Some filler that says nothing at all. Never push.', 'token-budget', 50);
const { preserved } = scorePreservation({ id: 'a', instruction: 'Never push.' }, compactedText);
console.log(JSON.parse(formatReport(report, 'json')).passed, preserved);
`;

const exec = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

function tarball() {
  const folder = scratch();
  return join(folder, exec(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder));
}

function gitUrl() {
  const folder = repository();
  for (const name of ['package.json', 'dist', 'models'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  commit(folder);
  return `git+file://${folder}`;
}

test.each([tarball, gitUrl])('installs offline as one package, with types, from %o', (source) => {
  const app = write(scratch(), {
    ...GREEN,
    'package.json': { type: 'module' },
    'main.ts': PROGRAM,
  });
  exec(app, 'npm', 'install', '--offline', '--cache', scratch(), source());
  expect(readdirSync(join(app, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'compaction-guard',
  ]);
  expect(readdirSync(join(app, 'node_modules/compaction-guard/models'))).toContain('judge.onnx');
  expect(exec(app, join(app, 'node_modules/.bin/compaction-guard'), 'test')).toContain('PASSED');
  exec(
    app,
    process.execPath,
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'main.ts',
  );
  expect(exec(app, process.execPath, 'main.js')).toBe('true true');
});
