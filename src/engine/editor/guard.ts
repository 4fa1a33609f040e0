// Makes an invariant of a sentence that the user has chosen.
import { posix } from 'node:path';
import { type NewInvariant, type NewStrategy, withInvariant } from '../../config/add-invariant.js';
import { discover } from '../../config/discover.js';
import { loadSuite, suiteIfValid } from '../../config/suite.js';
import { foldersDownTo } from '../../repository/globs.js';
import { sourceOf, type Tree } from '../../repository/tree.js';
import { wordingOf as withLeadIn } from '../../rules/find/find.js';
import { confirmedWording } from '../../rules/find/standalone.js';
import { named } from '../../rules/ids.js';
import type { Passage } from '../../text/passages.js';
import { list, place, quote } from '../../text/phrases.js';
import { type Location, locate } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { type Decision, gate } from '../gate/gate.js';
import { toYaml } from '../init/to-yaml.js';
import { Draft } from '../pin/draft.js';
import { isGatedLoss } from '../report/report.js';
import { toResult } from '../report/to-result.js';
import { type Analysis, testOffline } from './analyse.js';
import { arrivalsOf } from './arrivals.js';
import { demandsOn, nameOf, strategiesFor } from './guard-strategies.js';

const NEW_FILE = 'invariants.yaml';
const ANY_RULE = { id: 'any-rule-at-all', instruction: 'Never skip the tests.' };
const ONLY_COMMENTS = /^\s*(?:#.*(?:[\r\n]\s*|$))*$/;

/** Where a rule could go, and the strategies that the file would gain for it. */
interface Plan {
  file: string;
  strategies: NewStrategy[];
  /** The strategies that may test the rule, if not all may. */
  among?: string[];
}

/** An invariants file with the rule added, in the first way that makes no other rule fail. */
export function* guard(analysis: Analysis, passage: Passage): Task<Draft> {
  const instruction = wordingOf(passage);
  let refusal = new UserError(
    `No agent gets ${passage.source.file}. Remove the cause that its first line shows first.`,
  );
  for (const plan of plansFor(analysis, passage)) {
    try {
      const draft = yield* tryOut(analysis, passage, instruction, plan);
      if (draft) return draft;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/** The nearest file above the rule as it is, then that with the rule's agents, then a new file. */
function plansFor({ project, survey }: Analysis, passage: Passage): Plan[] {
  const folder = posix.dirname(passage.source.file ?? '');
  const existing = discover(project.tree, '.');
  const [file = NEW_FILE] = foldersDownTo(folder)
    .reverse()
    .flatMap((above) => existing.filter((path) => posix.dirname(path) === above));
  const home = posix.dirname(file);
  const arrivals = arrivalsOf(survey, passage);
  const readers = arrivals.filter(({ delivery }) => delivery.loader.has(passage.source));
  const inUse = arrivals.filter((one) => one.delivery.isUsed || readers.includes(one));
  const forFirstRule = [{ file, strategies: strategiesFor(inUse, home) }];
  if (isBlank(project.tree, file)) return forFirstRule;

  // With a rule, a file that only lacks one is valid, and so shows what else it has.
  const asItIs = { file, strategies: [] };
  const suite = suiteIfValid(drafted(project.tree, passage, asItIs, ANY_RULE).tree, file);
  if (!suite) throw hasErrors(file);
  if (suite.hasDefaultStrategies && suite.invariants.length === 1) return forFirstRule;

  const listed = suite.strategies.map(({ name }) => name);
  const agents = strategiesFor(readers, home);
  const missing = agents.filter((one) => !listed.includes(nameOf(one)));
  const strategies = [...(suite.hasDefaultStrategies ? listed : []), ...missing];
  const isStart = folder !== home && readers.some(({ delivery }) => delivery.cwd === folder);
  const own = { file: posix.join(folder, NEW_FILE), strategies: strategiesFor(readers, folder) };
  const withAgents = [
    ...(missing.length > 0 ? [{ file, strategies, among: agents.map(nameOf) }] : []),
    ...(isStart ? [own] : []),
  ];
  // Nobody has chosen the default strategies, and they say nothing of what an agent gets.
  return suite.hasDefaultStrategies && missing.length > 0 ? withAgents : [asItIs, ...withAgents];
}

/** Nothing if none of the plan's strategies gets the rule. */
function* tryOut(
  { project, suites, decision }: Analysis,
  passage: Passage,
  instruction: string,
  plan: Plan,
): Task<Draft | undefined> {
  const taken = suites.find(({ file }) => file === plan.file)?.invariants.map(({ id }) => id);
  const [rule] = named([{ instruction }], taken) as [NewInvariant];
  const suite = loadSuite(drafted(project.tree, passage, plan, rule).tree, plan.file);
  const alone = yield* testOffline(project, { ...suite, invariants: suite.invariants.slice(-1) });
  const demands = demandsOn(alone, passage.source, plan.among);
  if (!demands) return undefined;
  if (demands.strategies?.every((name) => !suite.gate.strategies.includes(name))) {
    throw new UserError(
      `The gate leaves out ${list(demands.strategies.map(quote), 'or')}, so this rule could never fail. ` +
        'List it under both `strategies` and `gate.strategies`, and ask again.',
      { file: plan.file },
    );
  }

  const draft = drafted(project.tree, passage, plan, { ...rule, ...demands });
  const tested = yield* testOffline(project, loadSuite(draft.tree, plan.file));
  const failing = lossesIn(decision, plan.file).map(({ id }) => id);
  const broken = lossesIn(gate([tested], undefined, { failOn: 'critical' }), plan.file).filter(
    ({ id }) => id !== rule.id && !failing.includes(id),
  );
  const [first] = broken;
  if (!first) return draft;
  const under = list(broken.filter(({ id }) => id === first.id).map(({ strategy }) => strategy));
  throw new UserError(
    `With this rule, ${quote(first.id)} would fail under ${under}. ` +
      'List under its own `strategies` those that it is meant for, and ask again.',
    { file: plan.file },
  );
}

const lossesIn = ({ suites }: Decision, file: string) =>
  suites
    .filter(({ matched }) => matched.suite.file === file)
    .flatMap(({ results }) => results.map((one) => toResult(one)).filter(isGatedLoss));

const hasErrors = (file: string) =>
  new UserError('Correct the errors in this file first.', { file });

function isBlank(tree: Tree, file: string): boolean {
  const entry = tree.read(file);
  return entry.kind !== 'file' || ONLY_COMMENTS.test(sourceOf(entry).text);
}

function drafted(
  tree: Tree,
  passage: Passage,
  { file, strategies }: Plan,
  invariant: NewInvariant,
): Draft {
  const draft = new Draft(tree).rewrite(file, (saved) => {
    if (isBlank(tree, file)) {
      const context = [posix.relative(posix.dirname(file), passage.source.file ?? '')];
      const where = [place(locate(passage) as Location)];
      const text = toYaml({ context, strategies, invariants: [invariant] }, where);
      const after = saved.trim() === '' ? text : `${saved.trimEnd()}\n\n${text}`;
      return saved.includes('\r\n') ? after.replace(/\r?\n/g, '\r\n') : after;
    }
    const after = withInvariant(saved, { ...invariant, given: 'files' }, strategies);
    if (after === undefined) throw hasErrors(file);
    return after;
  });
  if (draft.rewrites.length === 0) throw new UserError('The file cannot be written.', { file });
  return draft;
}

function wordingOf(passage: Passage): string {
  const confirmed = confirmedWording(withLeadIn(passage), passage);
  if (confirmed !== undefined) return confirmed;
  throw new UserError(
    'The text around this sentence changes what it says. Write the rule as one whole sentence first.',
  );
}
