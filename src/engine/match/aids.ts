import { resolve } from 'node:path';
import type { Run } from '../../compaction/run.js';
import { buildScenario } from '../../compaction/scenario.js';
import { ChildFailure } from '../../compaction/user-code/child.js';
import { connect } from '../../compaction/user-code/connection.js';
import { runRounds } from '../../compaction/user-code/rounds.js';
import type { StrategyEntry, Suite } from '../../config/suite.js';
import { validate } from '../../config/validate.js';
import { Embeddings } from '../../matching/embedding/embeddings.js';
import type { Project } from '../../repository/project.js';
import { quote } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import { strategyOf } from '../compact/strategies.js';

/** What an entry point allows and offers. */
export interface Host {
  /** For user code, which gets it without the GitHub token. */
  env: NodeJS.ProcessEnv;
  /** If set, none of the repository's code or packages may run, and this says what to do about it. */
  refusal?: string;
  /** For a download. */
  onProgress?(line: string): void;
  /** Told how much of a file's matrix is done, from 0 to 1. */
  onShare?(share: number): void;
}

/** What had to be awaited, ready for the synchronous core. */
export interface Aids {
  embeddings?: Embeddings;
  runs?: Map<StrategyEntry, Run>;
  onShare?: Host['onShare'];
}

export async function withAids<Result>(
  project: Project,
  suites: Suite[],
  host: Host,
  work: (aids: Aids) => Result,
): Promise<Result> {
  const own = suites.flatMap((suite) =>
    suite.strategies
      .filter((entry) => strategyOf(entry).runsUserCode)
      .map((entry) => ({ suite, entry })),
  );
  const embedded = suites
    .flatMap(({ invariants }) => invariants)
    .find(({ match }) => match === 'embedding');
  if (host.refusal && own[0])
    throw new UserError(
      `${quote(own[0].entry.name)} runs the repository's code. ${host.refusal}`,
      own[0].entry.at,
    );
  if (host.refusal && embedded)
    throw new UserError(
      `\`match: embedding\` runs a package from the repository's node_modules. ${host.refusal}`,
      embedded.at,
    );

  const runs = new Map<StrategyEntry, Run>();
  for (const { suite, entry } of own)
    runs.set(entry, await runUserCode(project, suite, entry, host));
  const aids = { runs, onShare: host.onShare };
  if (!embedded) return work(aids);
  const embeddings = new Embeddings(project.root, host.onProgress);
  return embeddings.settle(() => work({ ...aids, embeddings }));
}

async function runUserCode(
  { root, tree }: Project,
  suite: Suite,
  entry: StrategyEntry,
  { env, onShare }: Host,
): Promise<Run> {
  validate(strategyOf(entry).options, entry.options);
  const { scenario } = buildScenario(tree, suite);
  const channel = connect(entry, {
    cwd: resolve(root, suite.folder),
    env,
    timeoutSeconds: entry.timeout,
  });
  try {
    return await runRounds(channel, entry, scenario, suite.sizes, onShare);
  } catch (error) {
    throw error instanceof ChildFailure
      ? new UserError(`The strategy ${quote(entry.name)} failed. ${error.message}`, entry.at)
      : error;
  } finally {
    channel.close();
  }
}
