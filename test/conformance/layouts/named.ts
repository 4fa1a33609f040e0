import { freshLayout } from './fresh.js';
import { withSkillsAndSettings } from './fresh-settings.js';
import { LAYOUTS } from './registry.js';

const SEEDED = /^seed-(\d+)$/;
/** The answers up to this seed were recorded without skills and settings. */
const LAST_PLAIN_SEED = 110;

/** A layout that was written for the agent, or `seed-N`, which is the same for all agents. */
export function layoutNamed(agent, name) {
  const [, seed] = SEEDED.exec(name) ?? [];
  if (!seed) return LAYOUTS[agent][name];
  const plain = freshLayout(Number(seed));
  return seed > LAST_PLAIN_SEED ? withSkillsAndSettings(plain, Number(seed), agent) : plain;
}

/** `101-110` names ten seeded layouts. */
export function namesOfSeeds(range) {
  const [, from, to = from] = /^([1-9]\d*)(?:-(\d+))?$/.exec(range) ?? [];
  if (!from || Number(to) < Number(from)) throw new Error('Give --seeds a range, such as 101-110.');
  return Array.from({ length: to - from + 1 }, (_, index) => `seed-${Number(from) + index}`);
}
