import { formatJourneys } from '../reports/journey.js';
import { openProject } from '../repository/project.js';
import { journeysOf } from '../results/journey.js';
import { loadSuites } from '../results/run.js';
import { quote } from '../text/phrases.js';
import { suggest, UserError } from '../text/user-error.js';
import { print, wantsColor } from './terminal.js';

export function explain(id: string, flags: { file?: string[] }): number {
  const project = openProject('.', flags.file);
  const all = loadSuites(project).flatMap((suite) => suite.invariants.map((invariant) => ({ suite, invariant })));
  const chosen = all.filter(({ invariant }) => invariant.id === id);
  if (chosen.length === 0)
    throw new UserError(
      `There is no invariant ${quote(id)}. ${suggest(
        id,
        all.map(({ invariant }) => invariant.id),
      )}`,
    );
  print(
    chosen
      .map(({ suite, invariant }) => formatJourneys(journeysOf(project.tree, suite, invariant), wantsColor()))
      .join('\n'),
  );
  return 0;
}
