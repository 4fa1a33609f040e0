import { journeysOf } from '../../engine/inspect/journey.js';
import { loadSuites } from '../../engine/load/suites.js';
import { formatJourneys } from '../../reports/journey.js';
import { openProject } from '../../repository/project.js';
import { quote } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';
import { suggest, UserError } from '../../text/user-error.js';
import { HOST, print, wantsColor } from './terminal.js';

export async function explain(id: string, flags: { file?: string[] }): Promise<number> {
  const project = openProject('.', flags.file);
  const all = loadSuites(project).flatMap((suite) =>
    suite.invariants.map((invariant) => ({ suite, invariant })),
  );
  const chosen = all.filter(({ invariant }) => invariant.id === id);
  if (chosen.length === 0) {
    const ids = all.map(({ invariant }) => invariant.id);
    throw new UserError(`There is no invariant ${quote(id)}. ${suggest(id, ids)}`);
  }
  for (const { suite, invariant } of chosen) {
    const journeys = await runAsync(journeysOf(project, suite, invariant, HOST));
    print(formatJourneys(journeys, wantsColor()));
  }
  return 0;
}
