import { rules } from './parts.js';

/** A file for each front matter, named after its id and holding that rule. */
export const withFrontMatters = (pathOf, frontMatters) =>
  Object.fromEntries(
    Object.entries(frontMatters).map(([id, yaml]) => [
      pathOf(id),
      `---\n${yaml}\n---\n${rules(id)}`,
    ]),
  );

/** A file for each opening, which is written as it is. */
export const withOpenings = (pathOf, openings) =>
  Object.fromEntries(Object.entries(openings).map(([id, text]) => [pathOf(id), text + rules(id)]));
