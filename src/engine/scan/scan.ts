import { posix } from 'node:path';
import { discover } from '../../config/discover.js';
import { loadSuite, type Suite } from '../../config/suite.js';
import { asCheckedOut } from '../../repository/checkout.js';
import { foldersDownTo } from '../../repository/globs.js';
import { withFiles } from '../../repository/overlay.js';
import type { Project } from '../../repository/project.js';
import { leftOutOf } from '../../repository/sparse.js';
import type { Tree } from '../../repository/tree.js';
import { uniqueBy } from '../../text/groups.js';
import type { Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import type { Base } from '../compare/base.js';
import { readingBase } from '../compare/base.js';
import { sourcesDelivered } from '../deliver/deliveries.js';
import { type Scope, scopeOf } from '../deliver/scope.js';
import type { Start } from '../deliver/starts.js';
import { keyOfStart, startsIn } from '../deliver/starts.js';
import { type Survey, survey } from '../deliver/survey.js';
import { type ComparedLoss, compareLosses } from './compare/compare-losses.js';
import { type RuleChange, ruleChanges } from './compare/rule-changes.js';
import { withStrandedFiles } from './compare/stranded-files.js';
import { noInstructions, noticesOn, noticesOnBase } from './notices.js';

export interface ScanOptions {
  base?: Base;
  /** The ids of the agents in use. By default, those under `scan`, or else those detected. */
  agents?: string[];
}

/** What a scan found, before the gate and the wording. */
export interface Scan {
  commit?: string;
  head: Survey;
  losses: ComparedLoss[];
  rules: RuleChange[];
  notices: string[];
}

/** The whole scan, stage by stage. It needs no invariants.yaml. */
export const scan = (project: Project, options: ScanOptions): Task<Scan> =>
  readingBase(stages(project, options));

function* stages(project: Project, { base, agents }: ScanOptions): Task<Scan> {
  const { tree, folder } = project;

  const scope = scopeOf(tree, suitesAbove(tree, folder), agents);
  const starts = startsIn(tree, folder, scope);

  if (!base) {
    const head = yield* surveyHead(project, starts, scope);
    if (isEmpty(head)) throw noInstructions(project, head);
    return { head, losses: head.losses, rules: [], notices: noticesOn(project, head, scope) };
  }

  // What a sparse checkout leaves out is not this change's deletion.
  const leftOut = new Map([...leftOutOf(project)].map((path) => [path, null]));
  const baseTree = withFiles(asCheckedOut(base.tree, project), leftOut);
  // An agent whose last sign the change removes may still be in use, so what it loses is listed.
  const former = startsIn(baseTree, folder, scope).map((start) => ({ ...start, isUsed: false }));
  const all = uniqueBy([...starts, ...former], keyOfStart);
  const surveyed = yield* surveyHead(project, all, scope);
  const before = yield* survey({ ...project, tree: baseTree }, all, scope);
  const head = withStrandedFiles(before, surveyed);
  if (isEmpty(head) && isEmpty(before)) throw noInstructions(project, head);

  const formerScope = scopeIfValid(baseTree, folder, agents);
  return {
    commit: base.commit,
    head,
    losses: compareLosses(before, head),
    rules: ruleChanges(before, head, scope),
    notices: [
      ...(base.notice ? [base.notice] : []),
      ...noticesOnBase(before, { before: formerScope, after: scope }),
      ...noticesOn(project, head, scope),
    ],
  };
}

/** A file further down may be a fixture or an example, and says nothing about this folder. */
function suitesAbove(tree: Tree, folder: string): Suite[] {
  const folders = foldersDownTo(folder);
  return discover(tree, '.')
    .filter((file) => folders.includes(posix.dirname(file)))
    .map((file) => loadSuite(tree, file));
}

function scopeIfValid(tree: Tree, folder: string, agents?: string[]): Scope | undefined {
  try {
    return scopeOf(tree, suitesAbove(tree, folder), agents);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** An agent in use that cannot be loaded must not pass for one that loses nothing. */
function* surveyHead(project: Project, starts: Start[], scope: Scope): Task<Survey> {
  const head = yield* survey(project, starts, scope);
  const failure = head.failures.find(({ start }) => start.isUsed);
  if (failure) throw failure.error;
  return head;
}

const isEmpty = ({ deliveries, losses }: Survey): boolean =>
  losses.length === 0 && sourcesDelivered(deliveries).size === 0;
