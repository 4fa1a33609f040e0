import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SAMPLE } from '../../src/engine/init/sample.js';
import { runTests } from '../../src/hosts/library/index.js';
import { commit, ROOT, repository, scratch, write } from '../support/repository.js';
import { errorOf, run } from '../support/run.js';
import { AGENTS, GREEN, suite } from '../support/samples.js';

const ONE = 'invariants:\n  - id: a\n    instruction: Never push.\n';

test.each([
  ['', '1:1: Expected keys such as `invariants:` here.'],
  ['invariants: []', '1:13: `invariants`: The list is empty. Add a rule'],
  [`${ONE}    severty: warning`, '4:5: Unknown key `severty`. Did you mean `severity`?'],
  [
    `${ONE}    severity: blocker`,
    '4:15: `severity`: Unknown value `blocker`. Use `critical` or `warning`.',
  ],
  [`${ONE}    threshold: 85`, '4:16: `threshold`: Use a number from 0 to 1'],
  [`${ONE}  - id: a\n    instruction: Other.`, '4:5: Duplicate `a`, first used on line 2.'],
  [`${ONE}  - id: b`, '4:5: `instruction` is missing.'],
  [
    `${ONE}  - id: b\n    instructions: Other.`,
    '5:5: Unknown key `instructions`. Did you mean `instruction`?',
  ],
  [`${ONE}    match: regex`, '4:12: `match: regex` needs a `pattern`.'],
  [`${ONE}    pattern: push`, '4:14: `pattern` has no effect without `match: regex`.'],
  [`${ONE}    match: regex\n    pattern: "(a"`, '5:14: Invalid regular expression'],
  [`${ONE}    match: regex\n    pattern: "push|"`, '5:14: The pattern matches empty text'],
  [
    `${ONE}    match: regex\n    pattern: "a\\sb"`,
    '5:16: Invalid escape sequence \\s. Use single quotes',
  ],
  [`${ONE}sizes: [50%]`, '4:9: `sizes`: A size is a whole number from 1 to 100'],
  [
    `${ONE}strategies: [token-budgt]`,
    '4:14: Unknown strategy `token-budgt`. Did you mean `token-budget`?',
  ],
  [
    `${ONE}strategies: [{ use: token-budget, nam: x }]`,
    '4:35: Unknown key `nam`. Did you mean `name`?',
  ],
  [
    `${ONE}strategies: [{ use: token-budget, with: { x: 1 } }]`,
    '4:43: Unknown key `x`. Remove it.',
  ],
  [`${ONE}strategies: [token-budget, token-budget]`, '4:28: Duplicate `token-budget`'],
  [`${ONE}gate: { strategies: [] }`, '4:21: `strategies`: The list is empty.'],
  [`${ONE}gate: [token-budget]`, '4:7: Expected keys such as `strategies:` here.'],
  [
    `${ONE}gate: { strategies: [codex] }`,
    '4:22: The gate names `codex`, which is not under `strategies`.',
  ],
  [`${ONE}context: [agents.md]`, '4:11: `agents.md` does not exist. Did you mean `AGENTS.md`?'],
  [`${ONE}context: ["p/*.txt"]`, '4:11: No file matches `p/*.txt`.'],
  [`${ONE}context: [../secret.md]`, '4:11: `../secret.md` leads out of the repository'],
  [`${ONE}context: [.git/config]`, '4:11: `.git/config` leads out of the repository'],
  [`${ONE}---\n${ONE}`, '4:1: The file holds more than one YAML document.'],
  [
    'invariants:\n  - id: a\n    instruction: Never post in #general',
    '3:18: YAML reads the rest of this line',
  ],
  [
    'invariants:\n  - id: a\n    instruction: Rule: never push',
    '3:18: A value that contains `: ` needs quotes',
  ],
])('names the place and the cause in %j', (text, message) => {
  const error = errorOf(() => run(text, { 'AGENTS.md': AGENTS }));
  expect(error).toContain(`invariants.yaml:${message}`);
  expect(error).not.toContain('\n');
});

test('reads a file saved on Windows, with keywords in any case, as it reads a clean one', () => {
  const text = `context: [AGENTS.md]\ninvariants:\n  - id: a\n    instruction: Never force-push to main.\n    severity: warning\n`;
  const windows = (content) => `\ufeff${content.replaceAll('\n', '\r\n')}`;
  expect(
    run(windows(text.replace('warning', 'Warning')), { 'AGENTS.md': windows(AGENTS) }),
  ).toEqual(run(text, { 'AGENTS.md': AGENTS }));
});

test('refuses a file that is not UTF-8', () => {
  const files = { 'AGENTS.md': Buffer.from(`\ufeff${AGENTS}`, 'utf16le') };
  expect(errorOf(() => run(suite('token-budget'), files))).toBe(
    'AGENTS.md: The file is not UTF-8 text. Save it as UTF-8.',
  );
});

test('follows no link out of the repository', () => {
  const outside = join(write(scratch(), { 'AGENTS.md': AGENTS }), 'AGENTS.md');
  expect(errorOf(() => run(suite('token-budget'), { 'AGENTS.md': { link: outside } }))).toContain(
    'leads out of the repository',
  );
  expect(errorOf(() => run(suite('token-budget'), { 'AGENTS.md': { link: 'gone.md' } }))).toContain(
    'is a symbolic link to a file that',
  );
});

test('finds every file that git does not ignore, tracked or not', () => {
  const paths = [
    'invariants.yaml',
    'a/invariants.yml',
    'ignored/invariants.yaml',
    'a/node_modules/p/invariants.yaml',
    'gone/invariants.yaml',
    'my-invariants.yaml',
    '.github/workflows/invariants.yml',
  ];
  const cwd = repository({
    ...Object.fromEntries(paths.map((path) => [path, ONE])),
    '.gitignore': 'ignored/\n',
  });
  commit(cwd);
  write(cwd, { 'gone/invariants.yaml': null, 'né [x]/Invariants.YAML': ONE });
  const found = (folder) => runTests({ cwd: folder }).suites.map(({ file }) => file);
  expect(found(cwd)).toEqual(['a/invariants.yml', 'invariants.yaml', 'né [x]/Invariants.YAML']);
  expect(found(join(cwd, 'a'))).toEqual(['a/invariants.yml']);
});

test('works outside git, and treats finding nothing as an error', () => {
  expect(
    runTests({ cwd: write(scratch(), { ...GREEN, 'node_modules/p/invariants.yaml': 'broken' }) })
      .passed,
  ).toBe(true);
  expect(errorOf(() => runTests({ cwd: repository() }))).toContain('Found no invariants.yaml');
});

test.each(['.', 'project'])('an empty .git folder in %s is no repository', (place) => {
  const parent = scratch();
  const cwd = write(join(parent, 'project'), GREEN);
  mkdirSync(join(parent, place, '.git'));
  expect(runTests({ cwd }).suites).toMatchObject([{ file: 'invariants.yaml' }]);
});

test('the JSON Schema accepts the sample and refuses a misspelt key', () => {
  const isValid = new Ajv({ strict: false, validateFormats: false }).compile(
    JSON.parse(readFileSync(join(ROOT, 'dist/invariants.schema.json'), 'utf8')),
  );
  expect(isValid(parse(SAMPLE))).toBe(true);
  expect(isValid(parse(`${ONE}    severty: warning`))).toBe(false);
  expect(isValid(parse(`${ONE}    severity: blocker`))).toBe(false);
});
