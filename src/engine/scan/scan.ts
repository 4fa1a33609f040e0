import { discoverAbove } from '../../config/discover.js';
import { hasInvariants, loadSuite, type Suite } from '../../config/suite.js';
import { asCheckedOut } from '../../repository/checkout.js';
import { editedSince } from '../../repository/git.js';
import { withFiles } from '../../repository/overlay.js';
import type { Project } from '../../repository/project.js';
import { leftOutOf } from '../../repository/sparse.js';
import type { Tree } from '../../repository/tree.js';
import { uniqueBy } from '../../text/groups.js';
import type { Task } from '../../text/task.js';
import { unlessUserError } from '../../text/user-error.js';
import { type Base, readingBase } from '../compare/base.js';
import { sourcesDelivered } from '../deliver/deliveries.js';
import { unsharedIn } from '../deliver/losses/unshared.js';
import { type Scope, scopeOf } from '../deliver/scope.js';
import { keyOfStart, type Start, startsIn } from '../deliver/starts.js';
import { type Survey, survey } from '../deliver/survey.js';
import { withWaivers } from '../gate/losses.js';
import { followingRenames } from '../load/renamed-paths.js';
import { changeBetween, type Pair } from './compare/change.js';
import { type Effects, effectsOf } from './compare/compare.js';
import { type ComparedUnshared, compareUnshared } from './compare/compare-unshared.js';
import { narrowingsOf, withScopeExcuses } from './compare/excuses.js';
import { danglingIn } from './dangling/dangling.js';
import { describeWarning, noInstructions, noticesOn, noticesOnBase } from './notices.js';

export interface ScanOptions {
  base?: Base;
  /** The ids of the agents in use. By default, those under `scan`, or else those detected. */
  agents?: string[];
}

/** What a scan found, before the wording. */
export interface Scan extends Effects {
  commit?: string;
  head: Survey;
  unshared: ComparedUnshared[];
  /** Each start on both sides, if there is a base. */
  pairs?: Pair[];
  notices: string[];
}

/** The whole scan, stage by stage. It needs no invariants.yaml. */
export function* scan(project: Project, { base, agents }: ScanOptions): Task<Scan> {
  const { tree, folder } = project;
  const history = { ...project, base: base?.tree };
  const suites = suitesAbove(tree, folder).map((suite) => followingRenames(suite, history));
  const scope = scopeOf(tree, suites, agents);
  const scanned = yield* base
    ? readingBase(scanChange(project, base, scope, agents))
    : scanTree(project, scope);
  // Where there are invariants, their report has these.
  const renames = suites
    .filter((one) => !hasInvariants(one))
    .flatMap(({ warnings = [] }) => warnings);
  const notices = [...scanned.notices, ...renames.map(describeWarning)];
  return { ...scanned, losses: withWaivers(tree, scanned.losses), notices };
}

function* scanTree(project: Project, scope: Scope): Task<Scan> {
  const head = checked(
    yield* survey(project, startsIn(project.tree, project.folder, scope), scope),
  );
  if (isEmpty(head)) throw noInstructions(project, head);
  const unshared = unsharedIn(head, scope);
  const notices = noticesOn(project, head, scope, unshared);
  const losses = [...head.losses, ...danglingIn(project, head, scope)];
  return { head, unshared, losses, demotions: [], rules: [], notices };
}

function* scanChange(project: Project, base: Base, scope: Scope, agents?: string[]): Task<Scan> {
  const { root, tree, folder } = project;
  // What a sparse checkout leaves out is not this change's deletion.
  const leftOut = new Map([...leftOutOf(project)].map((path) => [path, null]));
  const checkout = asCheckedOut(base.tree, project);
  const baseTree = withFiles(checkout, leftOut);
  const formerScope = scopeIfValid(baseTree, folder, agents);

  function* under(one: Scope) {
    const former = startsIn(baseTree, folder, { ...one, folders: formerFolders(one) });
    const starts = uniqueBy([...startsIn(tree, folder, one), ...former.map(asFormer)], keyOfStart);
    const head = yield* survey(project, starts, one);
    const before = yield* survey({ ...project, tree: baseTree }, starts, one);
    const change = changeBetween(before, head, one, () => editedSince(root, base.commit));
    const effects = effectsOf(change, checkout.borrowed);
    effects.losses.push(...danglingIn(project, head, one, baseTree));
    return { change, ...effects };
  }
  /** A start folder that is renamed is named by its old path. */
  const formerFolders = ({ folders }: Scope) => [
    ...folders,
    ...formerScope.folders.filter((one) => tree.folder(one) === undefined),
  ];

  const { change, ...effects } = yield* under(scope);
  const head = checked(change.head);
  const steps = narrowingsOf(
    { ...formerScope, folders: formerScope.folders.filter((one) => tree.folder(one)) },
    scope,
  );
  if (steps.length > 0) {
    const unnarrowed = yield* under({
      ...formerScope,
      folders: [...formerScope.folders, ...scope.folders],
    });
    const files = [tree, baseTree].flatMap((one) => discoverAbove(one, folder));
    effects.losses = withScopeExcuses(
      effects.losses,
      unnarrowed.losses,
      steps,
      files.flatMap(change.hunksIn),
    );
    effects.demotions.push(...unnarrowed.demotions);
    effects.rules.push(...unnarrowed.rules);
  } else if (isEmpty(head) && isEmpty(change.base)) throw noInstructions(project, head);

  const unshared = compareUnshared(change);
  const notices = [
    ...(base.notice ? [base.notice] : []),
    ...noticesOnBase(change.base, effects.losses, checkout.borrowed),
    ...steps,
    ...noticesOn(project, head, scope, unshared, [...effects.losses, ...effects.demotions]),
  ];
  return { commit: base.commit, head, ...effects, unshared, pairs: change.pairs, notices };
}

/** An agent whose last sign the change removes may still be in use. */
const asFormer = (start: Start): Start => ({
  ...start,
  isFormer: true,
  why: start.why.replace(/ exists$/, ' existed at the base'),
});

/** A file further down may be a fixture or an example, and says nothing about this folder. */
const suitesAbove = (tree: Tree, folder: string): Suite[] =>
  discoverAbove(tree, folder).map((file) => loadSuite(tree, file));

function scopeIfValid(tree: Tree, folder: string, agents?: string[]): Scope {
  const valid = unlessUserError(() => {
    const scope = scopeOf(tree, suitesAbove(tree, folder), agents);
    for (const agent of scope.stated.keys()) scope.optionsFor(agent);
    return scope;
  });
  return valid ?? scopeOf(tree, [], agents);
}

/** An agent in use that cannot be loaded must not pass for one that loses nothing. */
function checked(head: Survey): Survey {
  const failure = head.failures.find(({ start }) => start.isUsed);
  if (failure) throw failure.error;
  return head;
}

const isEmpty = ({ deliveries, losses }: Survey): boolean =>
  losses.length === 0 && sourcesDelivered(deliveries).size === 0;
