import { AGENTS } from '../../agents/registry.js';
import { initialContext, type Run } from '../../compaction/run.js';
import { warningsOnIgnored } from '../../repository/git.js';
import type { Project } from '../../repository/project.js';
import { count, quote } from '../../text/phrases.js';
import { textOf } from '../../text/source.js';
import { loadSuites } from '../load/suites.js';
import { otherPins } from './block.js';
import type { Rewrite } from './draft.js';
import type { Plan } from './plan.js';

/** What the matrix cannot show of a change, because no invariant speaks of it. */
export function cautionsOn(project: Project, plan: Plan): string[] {
  const ofGuards = plan.guarded.flatMap(({ name, guard }) =>
    [guard?.consent, guard?.limits].flatMap((text) => (text ? `${name}: ${text}` : [])),
  );
  const cautions = [
    settingsCaveats(plan),
    ofGuards,
    linesPushedOut(plan),
    stalePins(project, plan),
    warningsOnIgnored(project.root, plan.edits),
  ];
  return [...new Set(cautions.flat())];
}

/** An agent may apply the settings that the plan writes only under a condition. */
function settingsCaveats({ edits }: Plan): string[] {
  return AGENTS.flatMap(({ settingsCaveat, files }) => {
    const isOwn = ({ path }: Rewrite) =>
      files?.signs.some((sign) => `/${path}`.includes(`/${sign}/`));
    const written = settingsCaveat ? edits.filter(isOwn) : [];
    return written.map(({ path }) => `This relies on ${path}, ${settingsCaveat}.`);
  });
}

const linesAtStart = (run: Run): Set<string> =>
  new Set(initialContext(run).flatMap((span) => textOf(span).split('\n')));

function linesPushedOut({ runs, edits }: Plan): string[] {
  return runs.flatMap(({ name, before, after }) => {
    const kept = linesAtStart(after);
    // The line that the cap cut through may now be there whole.
    const keptLines = [...kept];
    const isKept = (line: string) =>
      kept.has(line) || keptLines.some((one) => one.startsWith(line));
    const wasRewritten = (line: string) =>
      edits.some((edit) => edit.before?.includes(line) && !edit.after.includes(line));
    const gone = [...linesAtStart(before)].filter(
      (line) => /\p{L}/u.test(line) && !isKept(line) && !wasRewritten(line),
    );
    if (gone[0] === undefined) return [];
    const lines = count(gone.length, 'other line');
    return `Under ${name}, this pushes ${lines} past the cap, from ${quote(gone[0])}.`;
  });
}

function stalePins(project: Project, { runs }: Plan): string[] {
  const withPins = runs
    .flatMap(({ after }) => after.sources)
    .filter(({ text }) => otherPins(text, []).length > 0);
  if (withPins.length === 0) return [];
  // Another folder's suite may have pinned its rules in the same file.
  const suites = [
    ...loadSuites(project, true),
    ...loadSuites({ ...project, folder: '.', named: [] }, true),
  ];
  const declared = suites.flatMap(({ invariants }) => invariants.map((one) => one.instruction));
  return withPins.flatMap(({ file, text }) =>
    otherPins(text, declared).map(
      (rule) =>
        `${file} pins ${quote(rule)}, which is no invariant. Remove it if it is out of date.`,
    ),
  );
}
