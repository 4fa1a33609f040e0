import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GENERATED_DOCS } from '../scripts/generated-docs.js';
import { loadSuite } from '../src/config/suite.js';
import { validate } from '../src/config/validate.js';
import { STRATEGIES, strategyOf } from '../src/engine/compact/strategies.js';
import { formatReport } from '../src/hosts/library/index.js';
import { workingTree } from '../src/repository/working-tree.js';
import { MANIFEST } from './support/action.js';
import { cli, filler, ROOT, repository, scratch, write } from './support/repository.js';
import { GREEN } from './support/samples.js';
import { scannedChange } from './support/scan.js';

const PAGES = [
  'README.md',
  '.github/CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocks = (page, language) =>
  Array.from(
    read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')),
    ([, body]) => body,
  );
const rowsUnder = (page, heading) =>
  Array.from(
    read(page)
      .split(`## ${heading}\n`)[1]
      .split('\n## ')[0]
      .matchAll(/^\| `(.+?)` \|(.*?)\|/gm),
    ([, name, next]) => [name, next.trim().replaceAll('`', '')],
  );

test.each(
  PAGES.flatMap((page) =>
    blocks(page, 'yaml')
      .filter((text) => /^(?:invariants|scan):/m.test(text))
      .map((text) => [page, text]),
  ),
)('the example in %s is valid', (_, text) => {
  const suite = loadSuite(
    workingTree(write(scratch(), { 'invariants.yaml': text })),
    'invariants.yaml',
  );
  for (const entry of suite.strategies)
    expect(validate(strategyOf(entry).options, entry.options)).toBeTypeOf('object');
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const targets = Array.from(
    read(page).matchAll(/\]\((?!https?:)([^)#]+)[)#]/g),
    ([, target]) => target,
  );
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

test('the tables of inputs and outputs are those of action.yml', () => {
  expect(rowsUnder('docs/action.md', 'Inputs')).toEqual(
    Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default ?? '']),
  );
  expect(rowsUnder('docs/action.md', 'Outputs').map(([name]) => name)).toEqual(
    Object.keys(MANIFEST.outputs),
  );
  expect(parse(blocks('README.md', 'yaml')[0]).permissions).toEqual(
    parse(read('.github/workflows/invariants.yml')).permissions,
  );
});

test('every strategy and command is documented', () => {
  const manual = PAGES.map(read).join();
  const commands = Array.from(
    cli(ROOT, ['--help']).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm),
    ([, name]) => name,
  );
  expect(
    [...STRATEGIES.keys(), ...commands].filter((name) => !manual.includes(`\`${name}`)),
  ).toEqual([]);
});

test.each(Object.entries(GENERATED_DOCS))('%s has what the source declares', (page, generate) => {
  expect(read(page)).toContain(generate());
});

test('the library example runs', () => {
  const cwd = repository({
    ...GREEN,
    'a.mjs': blocks('docs/cli-and-library.md', 'js')[0],
    'node_modules/compaction-guard': { link: ROOT },
  });
  expect(execFileSync(process.execPath, ['a.mjs'], { cwd, encoding: 'utf8' })).toMatch(
    /PASSED.*true verbatim/s,
  );
});

test("the README's comment is what the product writes", () => {
  const rule = 'Never show stack traces to users.';
  const text = (added) =>
    `${filler(390)}${filler(added, 'plug-in')}${filler(65, 'service')}- ${rule}\n`;
  const report = scannedChange({ 'AGENTS.md': text(0) }, { 'AGENTS.md': text(14) });
  const [comment] = formatReport(report, 'markdown').split('\n\n<details>');
  expect(read('README.md')).toContain(comment.replace(/^/gm, '> ').replaceAll('> \n', '>\n'));
});

test('this repository keeps its own rules', () => {
  expect(cli(ROOT, ['ci']).status).toBe(0);
});
