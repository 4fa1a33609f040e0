import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { blockFor } from '../../../src/restore/block.js';
import { DRIVERS } from '../drivers/registry.js';
import { faultsIn } from './faults.js';
import { scenarioOf, TOOL_MARKER, TYPED_RULE } from './scenario.js';
import { sightingsIn } from './sightings.js';

test.each(Object.keys(DRIVERS))('the guard was seen to work in the real %s', (agent) => {
  const { version, guard } = DRIVERS[agent];
  const path = new URL(`observed/${agent}.json`, import.meta.url);
  const observed = JSON.parse(readFileSync(path, 'utf8'));
  expect([observed.version, faultsIn(observed, guard)]).toEqual([version, []]);
});

describe('the proof', () => {
  const guard = { fillTurn: [] };
  const scenario = scenarioOf(guard);
  const resumed = scenario.script.length - 1;
  const RULE = `${TYPED_RULE}.`;
  const GOOD = blockFor([RULE], []);

  /** Three compactions in one turn. `third` is what the request after the last one holds. */
  function run(usual, third = usual) {
    const call = (kind, body, turn = resumed - 1) => ({ kind, body, turn });
    const compactions = [usual, usual, third].flatMap((body) => [
      call('summary', ''),
      call('turn', body),
    ]);
    return sightingsIn([call('turn', ''), ...compactions, call('turn', usual, resumed)], scenario);
  }

  test.each([
    ['holds the rule 0 times', ''],
    ['holds the rule 2 times', [GOOD, RULE]],
    ['holds 2 blocks', [GOOD, blockFor(['Hello.'], [])]],
    ['did not type', blockFor([RULE, TOOL_MARKER], [])],
    ['did not type', blockFor([RULE, 'Continue if you have next steps.'], [])],
    ['restores a message twice', blockFor(['Hello.', RULE, 'Hello.'], [])],
    ['a block that grew', blockFor([`${RULE}\nAnd more.`], [])],
  ])('fails with "%s"', (fault, third) => {
    expect(faultsIn({ control: run(''), guarded: run(GOOD, third) }, guard).join()).toContain(
      fault,
    );
  });

  test('passes only if the control loses the rule', () => {
    const guarded = run(GOOD);
    expect([run(''), run(RULE)].map((control) => faultsIn({ control, guarded }, guard))).toEqual([
      [],
      ['the agent keeps the rule without the guard'],
    ]);
  });
});
