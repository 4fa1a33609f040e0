import { gitLine } from '../../repository/git.js';
import type { Project } from '../../repository/project.js';
import type { Tree } from '../../repository/tree.js';
import { count, quote } from '../../text/phrases.js';
import { textOf } from '../../text/source.js';
import { strategyOf } from '../compact/strategies.js';
import { openingText } from '../match/opening.js';
import { prepare } from '../match/prepare.js';
import { loadSuites } from '../match/run.js';
import { otherPins } from './block.js';
import { type Edit, withEdits } from './plan.js';

/** What the matrix cannot show of a change, because no invariant speaks of it. */
export function cautionsOn(project: Project, edits: Edit[]): string[] {
  const before = runsOn(project, project.tree);
  const after = edits.length > 0 ? runsOn(project, withEdits(project.tree, edits)) : before;
  const pushedOut = before.flatMap(({ name, lines }, index) => {
    const gone = [...lines].filter((line) => /\p{L}/u.test(line) && !after[index]?.lines.has(line));
    return gone[0] === undefined
      ? []
      : `Under ${name}, this pushes ${count(gone.length, 'other line')} past the cap, from ${quote(gone[0])}.`;
  });
  // Another folder's suite may have pinned its rules in the same file.
  const hasPins = after.some(({ sources }) =>
    sources.some(({ text }) => otherPins(text, []).length > 0),
  );
  const suites = hasPins
    ? [...loadSuites(project), ...loadSuites({ ...project, folder: '.', named: [] }, true)]
    : [];
  const declared = suites.flatMap(({ invariants }) =>
    invariants.map(({ instruction }) => instruction),
  );
  const stale = after
    .flatMap(({ sources }) => sources)
    .flatMap(({ file, text }) =>
      otherPins(text, declared).map(
        (rule) =>
          `${file} pins ${quote(rule)}, which is no invariant. Remove it if it is out of date.`,
      ),
    );
  const ignored = edits
    .filter(({ path }) => gitLine(project.root, ['check-ignore', '--', path]))
    .map(({ path }) => `Git ignores ${path}, so no other checkout will have it.`);
  return [...new Set([...pushedOut, ...stale, ...ignored])];
}

/** Each built-in strategy's files, and the lines of them that the model gets at the start. */
function runsOn(project: Project, tree: Tree) {
  return loadSuites({ ...project, tree }).flatMap((suite) => {
    const start = prepare(tree, suite);
    return suite.strategies
      .filter((entry) => !strategyOf(entry).runsUserCode)
      .map((entry) => {
        const { run } = start(entry);
        const lines = openingText(run).flatMap((span) => textOf(span).split('\n'));
        return { name: entry.name, sources: run.sources, lines: new Set(lines) };
      });
  });
}
