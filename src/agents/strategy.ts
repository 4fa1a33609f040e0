import { givenText, messageIfAny, sourcesOf, spansOf, splitPrompt } from '../compaction/message.js';
import type { Run } from '../compaction/run.js';
import type { Scenario } from '../compaction/scenario.js';
import { timeline } from '../compaction/session/timeline.js';
import { unknownTimeline } from '../compaction/session/unknown-timeline.js';
import type { Setup, Strategy } from '../compaction/strategy.js';
import { withRealSummaries } from '../compaction/summarizer/in-agent.js';
import { openSummarizer } from '../compaction/summarizer/open.js';
import { PROVIDERS } from '../config/summarizer.js';
import { resolvePath } from '../repository/globs.js';
import { quote } from '../text/phrases.js';
import { checkpoint } from '../text/task.js';
import { UserError } from '../text/user-error.js';
import type { Agent } from './agent.js';
import { withGuard } from './guarding/in-matrix.js';
import { homeOf, loadAgent } from './load.js';
import type { Workspace } from './loading/loader.js';

/** An agent as a strategy: it loads the repository, and then works until its window is full. */
export function agentStrategy(agent: Agent): Strategy<object> {
  const { description, version, evidence, options } = agent;
  return {
    description,
    version,
    evidence,
    options,
    summarizers: agent.takesSummarizer ? PROVIDERS : undefined,
    *start(setup) {
      yield* checkpoint();
      const { tree, context, folder } = setup.scenario;
      const workspace = { tree, cwd: cwdOf(setup), context, suiteFolder: folder };
      const run = startRun(agent, setup.options, workspace, setup.scenario);
      const { summarizer } = setup.entry;
      return summarizer ? withRealSummaries(run, openSummarizer(summarizer, setup), setup) : run;
    },
  };
}

function cwdOf({ scenario, options, entry }: Setup<{ cwd?: string }>): string {
  const written = options.cwd ?? '.';
  const cwd = scenario.tree.folder(resolvePath(scenario.folder, written));
  if (cwd !== undefined) return cwd;
  throw new UserError(
    `${quote(written)} is not a folder of the repository. \`cwd\` is relative to this file.`,
    entry.options.at(['cwd']),
  );
}

function startRun(agent: Agent, options: object, workspace: Workspace, scenario: Scenario): Run {
  const { loader, compactor } = loadAgent(agent, workspace, options);
  const { onDemand, omissions, withoutConversation } = loader;
  const policy = compactor();

  if (withoutConversation) {
    for (const span of givenText(scenario.firstMessages)) loader.skip(span, withoutConversation);
  }
  const { prompt, turns } = splitPrompt(withoutConversation ? [] : scenario.firstMessages);
  const pinned = [...messageIfAny('system', loader.pinned), ...prompt];
  const firstTurns = [...loader.invoked.flatMap((span) => messageIfAny('user', [span])), ...turns];
  const home = { ...homeOf(agent), ...(loader.home && { home: loader.home }) };
  const start = { pinned, onDemand, omissions, home };
  const runTo = policy
    ? timeline({ ...start, policy }, firstTurns)
    : unknownTimeline(start, firstTurns);

  const settings = {
    used: loader.settings.used,
    caveat: agent.settingsCaveat,
    without: () => startRun(agent, options, { ...workspace, ignoresSettings: true }, scenario),
  };
  const omitted = omissions.map(({ span }) => span);
  const run: Run = {
    sources: sourcesOf([...spansOf([...pinned, ...firstTurns]), ...onDemand, ...omitted]),
    viewsAt: (size) => runTo(size).views,
    diagnosticsAt: (size) => [...loader.diagnostics, ...runTo(size).diagnostics],
    isMonotonic: false,
    trace: {
      compactionsAt: (size) => runTo(size).compactions,
      routeOf: (source) => loader.routes.get(source),
      headroomOf: (span) => loader.limits.get(span.source)?.(span),
      settings: settings.used.length > 0 ? settings : undefined,
      home: loader.home,
    },
  };
  const { tree, cwd } = workspace;
  const messages = scenario.firstMessages;
  return withGuard(run, { agent, tree, cwd, messages, makeBlock: policy?.guardBlock });
}
