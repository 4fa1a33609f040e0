import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT, scratch, write } from '../support/repository.js';

function check(files) {
  const folder = write(scratch(), files);
  const args = ['--import', 'tsx', 'scripts/check-layers.ts', folder];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  return { status, problems: stderr.replaceAll(`${folder}/`, '').split('\n').slice(0, -2) };
}

test('a folder may import from itself, from earlier ones and from packages', () => {
  const files = {
    'version.ts': '',
    'engine/match/a.ts': `import '../hosts/b.js'; import '../../text/c.js'; import 'hosts/d';`,
    'text/c.ts': `import '../version.js';\n// import '../hosts/e.js';`,
  };
  expect(check(files)).toEqual({ status: 0, problems: [] });
});

test('every kind of import from a later folder fails, and so does an unknown folder', () => {
  const files = {
    'matching/find/a.ts': [
      `import type { A } from '../../rules/a.js';`,
      `export { b } from '../../engine/b.js';`,
      `const c = await import('../../hosts/c.js');`,
    ].join('\n'),
    'utils/a.ts': '',
    'version.ts': `import './text/a.js';`,
  };
  expect(check(files)).toEqual({
    status: 1,
    problems: [
      'matching/find/a.ts:1: matching must not import rules/a.js.',
      'matching/find/a.ts:2: matching must not import engine/b.js.',
      'matching/find/a.ts:3: matching must not import hosts/c.js.',
      expect.stringContaining('utils is not a layer'),
      'version.ts:1: version.ts must not import text/a.js.',
    ],
  });
});
