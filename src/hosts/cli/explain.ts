import type { Suite } from '../../config/suite.js';
import { journeysOf } from '../../engine/inspect/journey.js';
import { loadSuites } from '../../engine/load/suites.js';
import { currentCode } from '../../reports/finding/codes.js';
import { ENTRIES, isCode } from '../../reports/finding/entries.js';
import { entryInFull } from '../../reports/finding/manual.js';
import { formatJourneys } from '../../reports/journey.js';
import { openProject, type Project } from '../../repository/project.js';
import { quote } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';
import { nearest, suggest, UserError, unlessUserError } from '../../text/user-error.js';
import { HOST, print, wantsColor } from './terminal.js';

/** An invariant keeps its name, even if a finding has the same. */
export async function explain(id: string, flags: { file?: string[] }): Promise<number> {
  const project = openProject('.', flags.file);
  const all = suitesFor(project, id).flatMap((suite) =>
    suite.invariants.map((invariant) => ({ suite, invariant })),
  );
  const chosen = all.filter(({ invariant }) => invariant.id === id);
  if (chosen.length === 0 && isCode(id)) {
    print(entryInFull(currentCode(id)));
    return 0;
  }
  if (chosen.length === 0) {
    const ids = all.map(({ invariant }) => invariant.id);
    throw new UserError(
      `There is no invariant ${quote(id)}. ${suggest(id, nearest(id, Object.keys(ENTRIES)) ? [...ids, ...Object.keys(ENTRIES)] : ids)}`,
    );
  }
  for (const { suite, invariant } of chosen) {
    const journeys = await runAsync(journeysOf(project, suite, invariant, HOST));
    print(formatJourneys(journeys, wantsColor()));
  }
  return 0;
}

/** A broken invariants file must not keep a reader from the manual. */
const suitesFor = (project: Project, id: string): Suite[] =>
  isCode(id) ? (unlessUserError(() => loadSuites(project)) ?? []) : loadSuites(project);
