import type { Explanation } from '../../compaction/explanation.js';
import type { Project } from '../../repository/project.js';
import { type History, renamed, rewritten } from '../../repository/renames.js';
import { sourceOf } from '../../repository/tree.js';
import type { Edit } from '../../text/edit.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import type { Task } from '../../text/task.js';
import type { Base } from '../compare/base.js';
import type { ComparedLoss } from '../scan/compare/compare-losses.js';
import { PATH_GONE, type PathGone, rewrittenAs } from '../scan/dangling/dangling.js';
import { NoInstructions } from '../scan/notices.js';
import { type Scan, scan } from '../scan/scan.js';
import type { Draft } from './draft.js';
import { curedIn, isLoss, spoiledIn, type Trial, type TryOut } from './trial.js';

/** A draft's scan. Nothing if there is nothing to scan. */
export function* scanOf(project: Project, draft: Draft, base?: Base): Task<Scan | undefined> {
  try {
    return yield* scan({ ...project, tree: draft.tree }, { base });
  } catch (error) {
    if (error instanceof NoInstructions) return undefined;
    throw error;
  }
}

export const asBase = ({ tree }: Draft): Base => ({ commit: '', tree });

/** Why some text does not arrive, whether or not that is sure to be a fault. */
function causesIn(scanned: Scan | undefined): Explanation[] {
  const open = scanned?.losses.filter(
    ({ change, isAccepted }) => change !== 'fixed' && !isAccepted,
  );
  return [...(open ?? []), ...(scanned?.head.doubts ?? []), ...(scanned?.unshared ?? [])].map(
    ({ why }) => why,
  );
}

/**
 * Makes, one at a time, each edit that removes the cause of a loss: a raised cap, an import, a
 * rename. An edit stays only if the matrix or the scan shows a cure, and neither shows harm.
 * `cured` has the causes whose removal neither of them reports.
 */
export function* fixRootCauses(
  project: Project,
  start: { trial: Trial; base?: Base },
  tryOut: TryOut,
): Task<{ trial: Trial; cured: Explanation[] }> {
  let { trial, base } = start;
  let causes = causesIn(yield* scanOf(project, trial.draft, base));
  const tried = new Set<string>();
  const cured: Explanation[] = [];
  while (true) {
    const history = { ...project, tree: trial.draft.tree, base: base?.tree };
    const { why, edit } =
      [...causes, ...trial.cells.filter(isLoss).flatMap((cell) => cell.why ?? [])]
        .map((one) => ({
          why: one,
          edit: one.edit ?? followRename(one, history) ?? followPath(one, history),
        }))
        .find((one) => one.edit && !tried.has(JSON.stringify(one.edit))) ?? {};
    if (!why || !edit) return { trial, cured };
    tried.add(JSON.stringify(edit));

    const draft = trial.draft.apply(edit);
    const next = yield* tryOut(draft);
    const scanned = yield* scanOf(project, draft, asBase(trial.draft));
    if (spoiledIn(trial, next).length > 0 || (scanned && takesAway(scanned))) continue;
    const left = causesIn(yield* scanOf(project, draft, base));
    const isShown = curedIn(trial, next).length > 0 || scanned?.losses.some(isFixed);
    if (!isShown && (!causes.includes(why) || left.length >= causes.length)) continue;
    if (!isShown) cured.push(why);
    [trial, causes] = [next, left];
  }
}

/** For a file of rules whose globs match nothing, because their folder has another name now. */
function followRename({ data }: Explanation, history: History): Edit | undefined {
  const { file, folder, globs } = data as { file: string; folder?: string; globs?: string[] };
  if (!folder || !globs) return undefined;
  const entry = history.tree.read(file);
  if (entry.kind !== 'file') return undefined;
  const old = FRONT_MATTER.exec(sourceOf(entry).text)?.[0] ?? '';
  const text = old.replace(/(?:\{[^}]*\}|[^\s"',[\]])+/g, (word) =>
    globs.includes(word) ? (rewritten(history, folder, word) ?? word) : word,
  );
  return text === old ? undefined : { kind: 'replace', file, start: 0, end: old.length, text };
}

/** For a path that an instruction names. A namesake is only a guess, so it takes a rename. */
function followPath(
  { code, data, spans: [mention] = [] }: Explanation,
  history: History,
): Edit | undefined {
  if (code !== PATH_GONE || !mention?.source.file) return undefined;
  const gone = data as PathGone;
  const to = gone.isGuess ? renamed(history, gone.target) : undefined;
  const text = to ? rewrittenAs(gone, to) : !gone.isGuess && gone.repair;
  const { start, end } = mention;
  return text ? { kind: 'replace', file: mention.source.file, start, end, text } : undefined;
}

const isFixed = ({ change }: ComparedLoss): boolean => change === 'fixed';

/** A loss in text that never arrived before is uncovered by the edit, and not caused by it. */
const takesAway = ({ losses, demotions }: Scan): boolean =>
  losses.some(({ isPushed }) => isPushed) || demotions.length > 0;
