import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { compare } from './compare.js';
import { DRIVERS } from './drivers/registry.js';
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

  test.each(Object.keys(LAYOUTS[agent]))('predicts what the real program sent for %s', (name) => {
    expect(compare(agent, LAYOUTS[agent][name], observed.layouts[name]).wrong).toEqual([]);
  });
});
