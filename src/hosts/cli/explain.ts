import { journeysOf } from '../../engine/inspect/journey.js';
import { withAids } from '../../engine/match/aids.js';
import { loadSuites } from '../../engine/match/run.js';
import { formatJourneys } from '../../reports/journey.js';
import { openProject } from '../../repository/project.js';
import { quote } from '../../text/phrases.js';
import { suggest, UserError } from '../../text/user-error.js';
import { HOST, print, wantsColor } from './terminal.js';

export async function explain(id: string, flags: { file?: string[] }): Promise<number> {
  const project = openProject('.', flags.file);
  const all = loadSuites(project).flatMap((suite) =>
    suite.invariants.map((invariant) => ({ suite, invariant })),
  );
  const chosen = all.filter(({ invariant }) => invariant.id === id);
  if (chosen.length === 0)
    throw new UserError(
      `There is no invariant ${quote(id)}. ${suggest(
        id,
        all.map(({ invariant }) => invariant.id),
      )}`,
    );
  for (const { suite, invariant } of chosen) {
    const journeys = await withAids(project, [suite], HOST, (aids) =>
      journeysOf(project.tree, suite, invariant, aids),
    );
    print(formatJourneys(journeys, wantsColor()));
  }
  return 0;
}
