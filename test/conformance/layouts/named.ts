import { freshLayout } from './fresh.js';
import { LAYOUTS } from './registry.js';

const SEEDED = /^seed-(\d+)$/;

/** A layout that was written for the agent, or `seed-N`, which is the same for all agents. */
export function layoutNamed(agent, name) {
  const [, seed] = SEEDED.exec(name) ?? [];
  return seed ? freshLayout(Number(seed)) : LAYOUTS[agent][name];
}

/** `101-110` names ten seeded layouts. */
export function namesOfSeeds(range) {
  const [, from, to = from] = /^([1-9]\d*)(?:-(\d+))?$/.exec(range) ?? [];
  if (!from || Number(to) < Number(from)) throw new Error('Give --seeds a range, such as 101-110.');
  return Array.from({ length: to - from + 1 }, (_, index) => `seed-${Number(from) + index}`);
}
