import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { compare } from './compare.js';
import { DRIVERS } from './drivers/registry.js';
import { layoutNamed } from './layouts/named.js';
import { LAYOUTS } from './layouts/registry.js';

describe.each(Object.keys(LAYOUTS))('the model of %s', (agent) => {
  const observed = JSON.parse(
    readFileSync(new URL(`observed/${agent}.json`, import.meta.url), 'utf8'),
  );

  test('names the version that was observed', () => {
    const { suites } = run({
      strategies: [agent],
      sizes: [90],
      invariants: [{ id: 'rule', instruction: RULE }],
    });
    expect([suites[0].strategies[0].version, DRIVERS[agent].version]).toEqual([
      observed.version,
      observed.version,
    ]);
  });

  const names = new Set([...Object.keys(LAYOUTS[agent]), ...Object.keys(observed.layouts)]);
  test.each([...names])('predicts what the real program sent for %s', (name) => {
    expect(compare(agent, layoutNamed(agent, name), observed.layouts[name]).wrong).toEqual([]);
  });
});
