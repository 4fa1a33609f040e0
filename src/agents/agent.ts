import type * as v from 'valibot';
import { generatedTurn } from '../compaction/generated-work.js';
import { type Message, sourcesOf, spansOf } from '../compaction/message.js';
import type { Diagnostic, Explanation, Run, Setting, Strategy, View } from '../compaction/run.js';
import type { Scenario } from '../compaction/scenario.js';
import { type CompactionPolicy, Session } from '../compaction/session/session.js';
import { resolvePath } from '../repository/globs.js';
import type { FileSource } from '../repository/tree.js';
import { list, quote } from '../text/phrases.js';
import { type Location, whole } from '../text/source.js';
import { UserError } from '../text/user-error.js';
import { Loader } from './loading/loader.js';

/** A model of one agent: what it loads, and how it compacts. */
export interface Agent<Options> {
  name: string;
  description: string;
  version: string;
  options: v.GenericSchema<unknown, Options>;
  /** Where a rule is safe from compaction. Completes "Put the rule in …". */
  home: string;
  /** Says when committed settings apply, if not always. */
  settingsCaveat?: string;
  start(loader: Loader, options: Options): CompactionPolicy;
  /** Why the agent does not read an instruction file, if there is more to say than that. */
  explainStray?(file: FileSource, loader: Loader): Explanation | undefined;
}

export function agentStrategy<Options extends object>(agent: Agent<Options>): Strategy<Options> {
  const { description, version, options } = agent;
  return {
    description,
    version,
    options,
    start: (scenario, given, placeOf) =>
      startRun(agent, given, new Loader(scenario, cwdOf(scenario, given, placeOf), true)),
  };
}

function cwdOf(
  { tree, folder }: Scenario,
  options: { cwd?: string },
  placeOf: (key: string) => Location,
): string {
  const cwd = tree.folder(resolvePath(folder, options.cwd ?? '.'));
  if (cwd !== undefined) return cwd;
  const message = `${quote(options.cwd ?? '.')} is not a folder of the repository. \`cwd\` is relative to this file.`;
  throw new UserError(message, placeOf('cwd'));
}

function startRun<Options>(agent: Agent<Options>, options: Options, loader: Loader): Run {
  const { scenario } = loader;
  const compactor = agent.start(loader, options);
  const fix = `Put the rule in ${agent.home}, which ${agent.name} sends again after every compaction.`;
  for (const file of loader.strays()) {
    loader.leave(
      whole(file),
      agent.explainStray?.(file, loader) ?? {
        reason: `${agent.name} does not read ${file.file}.`,
        fix,
      },
    );
  }

  const firstTurn = scenario.opening.findIndex(
    ({ role }) => role !== 'system' && role !== 'developer',
  );
  const prompt = firstTurn < 0 ? scenario.opening : scenario.opening.slice(0, firstTurn);
  const pinned = [...asMessage('system', loader.pinned), ...prompt];
  const opening = [
    ...loader.invoked.flatMap((span) => asMessage('user', [span])),
    ...scenario.opening.slice(prompt.length),
  ];
  const runTo = timeline(() => new Session(pinned, loader, compactor, fix), opening, compactor);
  const notes = loader.notes.map(({ span }) => span);
  const { used } = loader.settings;

  return {
    sources: sourcesOf([...spansOf([...pinned, ...opening]), ...loader.onDemand, ...notes]),
    viewsAt: (size) => runTo(size).views,
    isMonotonic: false,
    trace: {
      compactionsAt: (size) => runTo(size).compactions,
      diagnosticsAt(size) {
        const { stopped } = runTo(size);
        return [
          ...loader.diagnostics,
          ...(stopped ? [{ level: 'warning', message: stopped } satisfies Diagnostic] : []),
        ];
      },
      routeOf: (source) => loader.routes.get(source),
      headroomOf: (span) => loader.limits.get(span.source)?.(span),
      settings:
        used.length === 0
          ? undefined
          : {
              used,
              description: [list([...new Set(used.map(describeSetting))]), agent.settingsCaveat]
                .filter(Boolean)
                .join(', '),
              without: () => startRun(agent, options, new Loader(scenario, loader.cwd, false)),
            },
    },
  };
}

const describeSetting = ({ key, value, file, line }: Setting): string =>
  `${quote(/^[[{]/.test(value) ? key : `${key} = ${value}`)} in ${file}:${line}`;

const asMessage = (role: Message['role'], spans: Message['spans']): Message[] =>
  spans.length > 0 ? [{ role, spans }] : [];

/** Each size is a longer stretch of the same session, so one pass serves all sizes, largest first. */
function timeline(newSession: () => Session, opening: Message[], { window }: CompactionPolicy) {
  const stops = new Map<
    number,
    { views: View[]; compactions: Session['compactions']; stopped?: string }
  >();
  const feed = (session: Session, messages: Message[]) => {
    for (const [index, message] of messages.entries()) {
      if (session.stopped) return;
      session.append(message);
      // The results of parallel tool calls go back in one request.
      if (message.role !== 'assistant' && messages[index + 1]?.role !== 'tool') session.call();
    }
  };

  const untouched = newSession();
  for (const message of opening) untouched.append(message);
  const first = untouched.view();
  stops.set(100, { views: [first], compactions: [], stopped: untouched.stopped });

  let progress: { session: Session; turn: number; size: number } | undefined;
  return (size: number) => {
    const known = stops.get(size);
    if (known) return known;
    if (!progress || progress.size < size) {
      progress = { session: newSession(), turn: 0, size };
      feed(progress.session, opening);
    }
    const { session } = progress;
    progress.size = size;
    while (!session.stopped && session.total * size < window * 100)
      feed(session, generatedTurn(progress.turn++));
    const { turningPoints, compactions, stopped } = session;
    const stop = {
      views: [first, ...turningPoints, session.view()],
      compactions: [...compactions],
      stopped,
    };
    stops.set(size, stop);
    return stop;
  };
}
