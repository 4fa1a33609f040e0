import { posix } from 'node:path';
import { Document, isMap, isSeq } from 'yaml';
import type { Agent } from '../../agents/agent.js';
import { detectAgents } from '../../agents/detect.js';
import { usualPaths } from '../../agents/instruction-files.js';
import { loadAgent } from '../../agents/load.js';
import { sourcesOf } from '../../compaction/message.js';
import { withFiles } from '../../repository/overlay.js';
import type { Project } from '../../repository/project.js';
import type { Tree } from '../../repository/tree.js';
import { findRules, STANDING_WEIGHT } from '../../rules/find-rules.js';
import { named } from '../../rules/ids.js';
import { inert, place } from '../../text/phrases.js';
import { type Location, locate, type Source } from '../../text/source.js';
import { runSync } from '../../text/task.js';
import { check } from '../check.js';
import { readableFiles } from '../load/context-files.js';
import type { Result } from '../report/report.js';

const RULES = { min: 5, max: 20 };
const WITHOUT_AN_AGENT = 'token-budget';

const HEADER = ` Rules that must reach your agent's model for the whole of a run, proposed from your instruction files.
 Remove those that do not matter, and add what is missing. Check them with: compaction-guard test
 A critical loss blocks the merge; a warning is only reported.`;

export interface Proposal {
  text: string;
  strategies: string[];
  results: Result[];
}

/** An invariants.yaml for the instructions from the root down to `file`, if they state a rule. */
export function propose({ root, tree }: Project, file: string): Proposal | undefined {
  const folder = posix.dirname(file);
  const agents = detectAgents(tree, folder).map(({ agent }) => agent);
  const strategies = agents.length > 0 ? agents.map(({ id }) => id) : [WITHOUT_AN_AGENT];

  function resultsOf(content: object): Result[] {
    const proposed = withFiles(tree, new Map([[file, JSON.stringify(content)]]));
    const project = { root, tree: proposed, folder, named: [file] };
    return runSync(check(project, { failOn: 'never' }, { env: {} })).results;
  }

  const found = findRules(filesReadBy(agents, tree, folder));
  const standing = found.filter(({ weight }) => weight >= STANDING_WEIGHT).length;
  const rules = named(found.slice(0, Math.min(RULES.max, Math.max(RULES.min, standing))));
  if (rules.length === 0) return undefined;

  const context = [
    ...new Set(rules.map(({ span }) => posix.relative(folder, span.source.file ?? ''))),
  ];
  const drafts = rules.map(({ id, instruction, isDangerous }) => ({
    id,
    instruction,
    severity: isDangerous ? 'critical' : 'warning',
  }));
  const first = resultsOf({ context, strategies, invariants: drafts });
  // A rule in a scoped file was meant to arrive on demand.
  const invariants = drafts.map((draft) => {
    const outcomes = first.filter(({ id }) => id === draft.id).map(({ outcome }) => outcome);
    return outcomes.includes('on-demand') && !outcomes.includes('preserved')
      ? { ...draft, require: 'on-demand' }
      : draft;
  });
  const results = resultsOf({ context, strategies, invariants });
  const waivers = results
    .filter(({ passed }) => !passed)
    .map(({ id, strategy, stated, reason }) => ({
      id,
      ...(stated && { strategy }),
      reason: `Lost before this file was written. ${reason}`,
    }));
  const places = rules.map(({ span }) => place(locate(span) as Location));
  return {
    text: toYaml(
      { context, strategies, invariants, ...(waivers.length > 0 && { waivers }) },
      places,
    ),
    strategies,
    results,
  };
}

/** What these agents load at the start, imports included, and their usual on-demand files. */
function filesReadBy(agents: Agent[], tree: Tree, folder: string): Source[] {
  const usual: Source[] = readableFiles(tree, usualPaths(tree, folder));
  const spans = agents.flatMap((agent) => {
    const { pinned, invoked, onDemand } = loadAgent(agent, { tree, cwd: folder }).loader;
    return [...pinned, ...invoked, ...onDemand.filter(({ source }) => usual.includes(source))];
  });
  const files = agents.length > 0 ? sourcesOf(spans) : usual;
  // A file that git ignores is private, and CI will not have it. If all are, they are generated.
  const shared = files.filter(({ file }) => file !== undefined && tree.list().includes(file));
  return shared.length > 0 ? shared : files;
}

function toYaml(content: object, places: string[]): string {
  const document = new Document(content);
  document.commentBefore = HEADER;
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    const name = String(key);
    if (!isSeq(value)) continue;
    value.flow = name === 'context' || name === 'strategies';
    if (name === 'invariants') {
      for (const [index, item] of value.items.entries())
        Object.assign(item as object, {
          commentBefore: ` ${inert(places[index] ?? '')}`,
          spaceBefore: index > 0,
        });
    }
    if (name === 'waivers')
      Object.assign(key as object, {
        commentBefore: ' These losses exist already. Fix each one, then remove its waiver.',
      });
    if (!value.flow) Object.assign(key as object, { spaceBefore: true });
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
