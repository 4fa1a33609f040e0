import { expect, test } from 'vitest';
import { cli, repository } from '../support/repository.js';
import { AGENTS, RULE, suite } from '../support/samples.js';

const ci = (extra) =>
  cli(
    repository({
      'AGENTS.md': AGENTS,
      'invariants.yaml': suite(['truncate-front', 'token-budget'], extra),
    }),
    ['ci'],
  );

test.each([
  ['waived', { waivers: [{ id: 'no-force-push', reason: 'Moving it' }] }],
  ['outside the gate', { gate: { strategies: ['token-budget'] } }],
])('prints nothing for a loss that is %s', (_, extra) => {
  expect(ci(extra)).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('prints a loss that only warns, and one whose waiver has expired', () => {
  const invariants = [{ id: 'no-force-push', instruction: RULE, severity: 'warning' }];
  const waivers = [{ id: 'no-force-push', reason: 'Moving it', until: '2020-01-31' }];
  expect(ci({ invariants }).stdout).toMatch(/^AGENTS.md:6: warning: no-force-push .*\n$/);
  expect(ci({ waivers }).stdout).toMatch(/^AGENTS.md:6: error: no-force-push .*\n$/);
});
