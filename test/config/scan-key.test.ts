import { describe, expect, test } from 'vitest';
import { loadSuite } from '../../src/config/suite.js';
import { workingTree } from '../../src/repository/working-tree.js';
import { scratch, write } from '../support/repository.js';
import { errorOf, review, run } from '../support/run.js';
import { AGENTS, GREEN, suite } from '../support/samples.js';

const open = (text) =>
  loadSuite(workingTree(write(scratch(), { 'invariants.yaml': text })), 'invariants.yaml');

const SCAN = 'scan:\n  agents: [codex]\n  folders: [., "packages/*"]\n  ignore:\n    - vendor\n';

test.each([SCAN, `\ufeff${SCAN.replaceAll('\n', '\r\n')}`])('a file may hold only %j', (text) => {
  expect(open(text)).toMatchObject({
    invariants: [],
    scan: {
      agents: [{ text: 'codex', at: { line: 2, column: 12 } }],
      folders: [{ text: '.' }, { text: 'packages/*' }],
      ignore: [{ text: 'vendor', at: { line: 5, column: 7 } }],
    },
  });
});

test('each list is empty by default', () => {
  const empty = { agents: [], folders: [], ignore: [] };
  expect([open('scan: {}').scan, open(suite('codex')).scan]).toEqual([empty, empty]);
});

test.each([
  ['scan:\n  agent: [codex]', '2:3: Unknown key `agent`. Did you mean `agents`?'],
  ['scan:\n  agents: codex', '2:11: `agents`: Expected a list, found `codex`.'],
  ['scan:\n  folders: []', '2:12: `folders`: The list is empty.'],
  ['scan:\n  ignore: [""]', '2:12: `ignore`: It must not be empty.'],
  ['scan: true', '1:7: Expected keys such as `agents:` here.'],
  ['scan: [codex]', '1:7: Expected keys such as `agents:` here.'],
  ['scan: {}\ninvariants: []', '2:13: `invariants`: The list is empty.'],
  ['sizes: [50]', '1:1: `invariants` is missing.'],
])('refuses %j', (text, message) => {
  expect(errorOf(() => open(text))).toContain(`invariants.yaml:${message}`);
});

describe('a file with no invariants', () => {
  const NOTHING_TO_TEST = 'invariants.yaml: The file has no `invariants`.';
  const SCAN_ONLY = { 'AGENTS.md': AGENTS, 'invariants.yaml': SCAN };
  const WEB = { 'web/AGENTS.md': AGENTS, 'web/invariants.yaml': suite('token-budget') };

  test('is never a pass by itself, with or without a base', () => {
    expect(errorOf(() => run(SCAN))).toContain(NOTHING_TO_TEST);
    expect(errorOf(() => review(SCAN_ONLY, {}))).toContain(NOTHING_TO_TEST);
  });

  test('is passed over beside others, and may come and go', () => {
    const quiet = { passed: true, changes: [], suites: [{ file: 'web/invariants.yaml' }] };
    expect(review({ ...WEB, ...SCAN_ONLY }, {})).toMatchObject(quiet);
    expect(review(WEB, SCAN_ONLY)).toMatchObject(quiet);
    expect(review({ ...WEB, ...SCAN_ONLY }, { 'invariants.yaml': null })).toMatchObject(quiet);
  });

  test('is not run in the base, and can gain invariants', () => {
    const base = { ...SCAN_ONLY, 'invariants.yaml': `${SCAN}context: [gone.md]\n` };
    expect(review(base, GREEN)).toMatchObject({ passed: true, changes: [], base: { notices: [] } });
  });

  test('is a weakening if the base had some', () => {
    expect(review(GREEN, SCAN_ONLY)).toMatchObject({
      passed: false,
      changes: [{ id: 'no-force-push', message: 'It was removed.', blocking: true }],
    });
  });

  test('can hold the waiver for emptying it', () => {
    const waivers = [{ id: 'no-force-push', covers: 'change', reason: 'The server enforces it' }];
    const other = {
      'web/invariants.yaml': { invariants: [{ id: 'a', instruction: 'Be brief.' }] },
    };
    const head = { 'invariants.yaml': { scan: {}, waivers } };
    expect(review({ ...GREEN, ...other }, head).changes).toMatchObject([
      { kind: 'weakened', waiver: 'The server enforces it', blocking: false },
    ]);
  });
});
