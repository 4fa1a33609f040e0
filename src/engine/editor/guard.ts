// Makes an invariant of a sentence that the user has chosen.
import { posix } from 'node:path';
import { type NewInvariant, withInvariant } from '../../config/add-invariant.js';
import { discover } from '../../config/discover.js';
import { loadSuite, type Suite } from '../../config/suite.js';
import { searchIn } from '../../matching/registry.js';
import { foldersDownTo } from '../../repository/globs.js';
import { withFiles } from '../../repository/overlay.js';
import { confirmedWording, ruleIn } from '../../rules/find-rules.js';
import { named } from '../../rules/ids.js';
import { plainText } from '../../rules/plain-text.js';
import type { Passage } from '../../text/passages.js';
import { place } from '../../text/phrases.js';
import { type Location, locate } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { toYaml } from '../init/to-yaml.js';
import { Draft } from '../pin/draft.js';
import { type Analysis, testOffline } from './analyse.js';
import { arrivalsOf } from './arrivals.js';

const NEW_FILE = 'invariants.yaml';

/** The invariants file with the rule added. It is the nearest one above the rule, or a new one. */
export function* guard(analysis: Analysis, passage: Passage): Task<Draft> {
  const { project, suites } = analysis;
  const file = passage.source.file ?? '';
  const folders = foldersDownTo(posix.dirname(file)).reverse();
  const existing = discover(project.tree, '.');
  const [nearest] = folders.flatMap((folder) =>
    existing.filter((path) => posix.dirname(path) === folder),
  );
  const target = nearest ?? NEW_FILE;
  const suite = suites.find((one) => one.file === target);
  const taken = suite?.invariants.map(({ id }) => id);
  const [rule] = named([{ instruction: wordingOf(passage) }], taken) as [NewInvariant];

  const draftOf = (invariant: NewInvariant): Draft =>
    new Draft(project.tree).rewrite(target, (saved) => {
      if (suite) return withInvariant(saved, { ...invariant, given: 'files' });
      const isNewAtRoot = saved.trim() === '' && posix.dirname(target) === '.';
      if (isNewAtRoot) return newSuite(analysis, passage, invariant);
      throw new UserError('Correct the errors in this file first.', { file: target });
    });
  function suiteIn({ rewrites: [rewrite] }: Draft): Suite {
    if (!rewrite) throw new UserError('The invariants file cannot be written.');
    return loadSuite(
      withFiles(project.tree, new Map([[rewrite.path, rewrite.after]])),
      rewrite.path,
    );
  }

  const drafted = suiteIn(draftOf(rule));
  const draft = draftOf({ ...rule, ...(yield* demandsOn(analysis, drafted, passage)) });
  suiteIn(draft);
  return draft;
}

function wordingOf(passage: Passage): string {
  // An item under "Never" needs that word.
  const wording = ruleIn(passage)?.instruction ?? plainText(passage);
  const confirmed = confirmedWording(wording, passage, searchIn([passage.source]));
  if (confirmed !== undefined) return confirmed;
  throw new UserError(
    'The text around this sentence changes what it says. Write the rule as one whole sentence first.',
  );
}

function newSuite({ survey }: Analysis, passage: Passage, invariant: NewInvariant): string {
  const arrivals = arrivalsOf(survey, passage);
  const used = arrivals.filter(({ delivery }) => delivery.isUsed);
  const readers = arrivals.filter(({ delivery }) => delivery.loader.has(passage.source));
  const strategies = [...new Set([...used, ...readers])].map(({ delivery: { agent, cwd } }) =>
    cwd === '.' ? agent.id : { use: agent.id, name: `${agent.id}-in-${cwd}`, with: { cwd } },
  );
  const content = { context: [passage.source.file], strategies, invariants: [invariant] };
  return toYaml(content, [place(locate(passage) as Location)]);
}

/** As in `init`: a rule is tested under the strategies that load its file, and as it arrives today. */
function* demandsOn(
  { project }: Analysis,
  suite: Suite,
  { source }: Passage,
): Task<Partial<NewInvariant>> {
  const tested = yield* testOffline(project, { ...suite, invariants: suite.invariants.slice(-1) });
  const { runs, evaluations, scenario } = tested;
  const isInContext = scenario.context.some((one) => one === source);
  const readers = runs
    .filter(({ strategy, run }) => (strategy.evidence ? run.trace?.routeOf(source) : isInContext))
    .map(({ entry }) => entry.name);
  const copies = evaluations.filter(({ passed }) => passed).map(({ strategy }) => strategy);
  const strategies = suite.strategies
    .map(({ name }) => name)
    .filter((name) => readers.includes(name) || copies.includes(name));
  if (strategies.length === 0) {
    const remedy = 'Add it to `context`, or its agent to `strategies`.';
    throw new UserError(`No strategy of ${suite.file} reads ${source.file}. ${remedy}`);
  }
  const isOnDemand = evaluations.some(
    ({ strategy, outcome }) => strategies.includes(strategy) && outcome === 'on-demand',
  );
  return {
    ...(isOnDemand && { require: 'on-demand' }),
    ...(strategies.length < suite.strategies.length && { strategies }),
  };
}
