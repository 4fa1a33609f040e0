import type { Explanation } from '../../compaction/explanation.js';
import { amended } from '../../config/amend.js';
import { hasInvariants, type Suite } from '../../config/suite.js';
import { withFiles } from '../../repository/overlay.js';
import type { Project } from '../../repository/project.js';
import type { FileEntry } from '../../repository/tree.js';
import type { Coded } from '../../text/coded.js';
import { groupBy } from '../../text/groups.js';
import { list, quote } from '../../text/phrases.js';
import type { Location } from '../../text/source.js';
import { each, type Task } from '../../text/task.js';
import { suggest, UserError } from '../../text/user-error.js';
import { check } from '../check.js';
import { strategyOf } from '../compact/strategies.js';
import { changesAround, shownDifference } from '../compare/accepted.js';
import { type Base, readingBase } from '../compare/base.js';
import { testBase, withStandIns } from '../compare/base-suites.js';
import { counterparts } from '../compare/counterparts.js';
import { type Declared, declaredIn } from '../compare/revision.js';
import { type Dependencies, dependenciesFor, type Host } from '../dependencies.js';
import { noInvariants, readSuites } from '../load/suites.js';
import type { Report, Rewording } from '../report/report.js';
import { testSuite } from '../test-suite.js';
import { decide, decideDeleted, type Request, type Setting } from './decide.js';
import { amendmentOf, isPending, type Outcome } from './entries.js';
import { fileIsGone } from './refusals.js';

export interface AcceptOptions extends Request {
  base?: Base;
  /** False if the base is only the last commit, which may be part of this change. */
  hasLanded: boolean;
}

interface About {
  id: string;
  file: string;
}

export interface AcceptedRule extends About {
  kind: 'reworded' | 'removed' | 'surroundings';
  rewording: Rewording;
  /** Where the rule is now. */
  at?: Location;
  /** Set if a check shows that the meaning has changed. */
  difference?: Coded;
}

export interface AcceptPlan {
  files: { path: string; text: string }[];
  accepted: AcceptedRule[];
  refused: (About & { why: Explanation; rewording?: Rewording })[];
  /** The check, with the files as they will be. */
  report: Report;
}

/** One invariant that the request is about. A deleted one has only its past. */
type Subject = About &
  ({ current: Declared; before?: Declared } | { current?: undefined; before: Declared });

/** The edits that declare rewordings and removals as deliberate, proven by a check of the result. */
export function* planAccept(
  project: Project,
  options: AcceptOptions,
  host: Host,
): Task<AcceptPlan> {
  const dependencies = {
    ...dependenciesFor(project, readSuites(project), host),
    onShare: undefined,
  };
  const edits = yield* acceptEdits(project, options, dependencies);
  const tree = withFiles(project.tree, new Map(edits.files.map(({ path, text }) => [path, text])));
  const report = yield* check(
    { ...project, tree },
    { failOn: 'critical', base: options.base },
    host,
  );
  return { ...edits, report };
}

/** Those edits alone. Finding them runs none of the user's compactors. */
export function* acceptEdits(
  project: Project,
  options: AcceptOptions,
  dependencies: Dependencies,
): Task<Omit<AcceptPlan, 'report'>> {
  const { tree } = project;
  const { base, hasLanded } = options;
  const suites = readSuites(project);
  if (suites.length === 0) throw noInvariants(project);
  const onLoad = (suite: Suite) => testOnLoad(project, suite, dependencies);

  const head = yield* each(suites.filter(hasInvariants), onLoad);
  const past =
    base &&
    (yield* readingBase(testBase({ project, base: base.tree, head, options: {}, dependencies })));
  const revisions = past?.revisions ?? [];
  const setting: Setting = {
    tree,
    request: options,
    statedRules: head.flatMap(({ evaluations }) =>
      evaluations.flatMap(({ stated, span }) => (stated && span) || []),
    ),
    *tryOut({ suite, invariant }, instruction) {
      const tested = yield* onLoad({ ...suite, invariants: [{ ...invariant, instruction }] });
      return declaredIn([tested])[0] as Declared;
    },
  };

  const refused: AcceptPlan['refused'] = [];
  const pending: (Outcome & { suite: Suite; file: string })[] = [];
  for (const subject of subjectsOf(declaredIn(revisions), declaredIn(head), options)) {
    const { id, file, current, before } = subject;
    const suite = suites.find((one) => one.file === file);
    const decision = current
      ? yield* decide(current, before, setting)
      : decideDeleted(before, setting);
    const outcome = { ...subject, next: decision.kind === 'keep' ? decision.now : undefined };
    const isDeclaredGone = suite && !current && !isPending(outcome, suite);
    if (isDeclaredGone) continue;
    if (!suite) refused.push({ id, file, why: fileIsGone({ file }) });
    else if (decision.kind === 'refuse') refused.push(describeRefusal(subject, decision));
    else if (isPending(outcome, suite)) pending.push({ ...outcome, suite });
  }

  const files = groupBy(pending, ({ file }) => file).map((outcomes) => {
    const [{ suite, before }] = outcomes;
    const former = revisions.find((one) => one.suite.file === suite.file) ?? before;
    const amendment = amendmentOf(suite, outcomes, {
      inBase: former?.suite.accepted ?? [],
      hasLanded,
    });
    const { path, bytes } = tree.read(suite.file) as FileEntry;
    return { path, text: amended(Buffer.from(bytes).toString(), suite, amendment) };
  });
  return { files, accepted: pending.flatMap(describe), refused };
}

/** Whether the files state each rule. That takes no compaction, no log and none of the user's code. */
function testOnLoad({ tree }: Project, suite: Suite, dependencies: Dependencies) {
  const userCode = suite.strategies.filter((entry) => strategyOf(entry).runsUserCode);
  const plain = withStandIns(
    suite,
    userCode.map(({ name }) => name),
  );
  return testSuite(tree, { ...plain, sizes: [100], logs: [] }, dependencies);
}

function subjectsOf(base: Declared[], head: Declared[], { ids, wording }: Request): Subject[] {
  const about = ({ suite, invariant }: Declared) => ({ id: invariant.id, file: suite.file });
  const pairs = [...counterparts(base, head)];
  const formerSelves = new Map(pairs.map(([before, after]) => [after, before]));
  const all: Subject[] = [
    ...head.map((current) => ({ ...about(current), current, before: formerSelves.get(current) })),
    ...pairs.filter(([, after]) => !after).map(([before]) => ({ ...about(before), before })),
  ];
  const known = all.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) {
    const help = known.length > 0 ? ` ${suggest(unknown, known)}` : '';
    throw new UserError(`There is no invariant ${quote(unknown)}.${help}`);
  }
  const chosen = all.filter(({ id }) => ids.length === 0 || ids.includes(id));
  if (wording !== undefined && chosen.length > 1) {
    const files = list(chosen.map(({ file }) => file));
    throw new UserError(`${files} each have this invariant. Choose one with --file.`);
  }
  return chosen;
}

function describeRefusal(subject: Subject, { why, seen }: { why: Explanation; seen?: string }) {
  const { id, file, before, current } = subject;
  const from = (before ?? current)?.invariant.instruction ?? '';
  return { id, file, why, rewording: seen === undefined ? undefined : { from, to: seen } };
}

function describe({ id, file, before, current, next }: Outcome & About): AcceptedRule[] {
  const old = (before ?? current)?.invariant.instruction ?? '';
  if (!next) return [{ id, file, kind: 'removed', rewording: { from: old, to: '' } }];

  const to = next.invariant.instruction;
  // A rule may be back at the base's wording.
  const from = old === to ? (current?.invariant.instruction ?? old) : old;
  const about = { id, file, at: next.evaluations.find(({ stated }) => stated)?.location };
  const around = (before ? changesAround(before, next) : []).map(
    (change): AcceptedRule => ({ ...about, kind: 'surroundings', rewording: change }),
  );
  if (from === to) return around;
  const difference = shownDifference(from, to);
  return [{ ...about, kind: 'reworded', rewording: { from, to }, difference }, ...around];
}
