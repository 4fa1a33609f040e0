import { posix } from 'node:path';
import { Document, isMap, isSeq } from 'yaml';
import { spansOf } from '../../compaction/message.js';
import { loadSuite, type Suite } from '../../config/suite.js';
import { withFiles } from '../../repository/overlay.js';
import type { Tree } from '../../repository/tree.js';
import { findRules, STANDING_WEIGHT } from '../../rules/find-rules.js';
import { named } from '../../rules/ids.js';
import { inert, place } from '../../text/phrases.js';
import { type Location, locate, type Source } from '../../text/source.js';
import { foldersDownTo, readableFiles, usualPaths } from '../load/context-files.js';
import { prepare } from '../match/prepare.js';
import { runSuite } from '../match/run.js';
import type { Result } from '../report/report.js';

const RULES = { min: 5, max: 20 };
const WITHOUT_AN_AGENT = 'token-budget';

/** What shows that an agent is in use. */
const SIGNS: Record<string, string[]> = {
  'claude-code': ['CLAUDE.md', '.claude/CLAUDE.md', '.claude/rules'],
  codex: ['AGENTS.md', 'AGENTS.override.md'],
  'gemini-cli': ['GEMINI.md', '.gemini/settings.json'],
  opencode: ['opencode.json', 'opencode.jsonc', '.opencode'],
  openclaw: ['SOUL.md', 'IDENTITY.md', '.openclaw'],
};

const HEADER = ` Rules that must reach your agent's model for the whole of a run, proposed from your instruction files.
 Remove those that do not matter, and add what is missing. Check them with: compaction-guard test
 A critical loss blocks the merge; a warning is only reported.`;

export interface Proposal {
  text: string;
  strategies: string[];
  results: Result[];
}

/** An invariants.yaml for the instruction files from the root down to `file`, or nothing if they state no rule. */
export function propose(tree: Tree, file: string): Proposal | undefined {
  const folder = posix.dirname(file);
  const strategies = agentsInUse(tree, folder);
  const open = (content: object) => {
    const proposed = withFiles(tree, new Map([[file, JSON.stringify(content)]]));
    return [proposed, loadSuite(proposed, file)] as const;
  };

  const found = findRules(filesReadBy(strategies, tree, folder, open));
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
  const first = runSuite(...open({ context, strategies, invariants: drafts })).results;
  // A rule in a scoped file was meant to arrive on demand.
  const invariants = drafts.map((draft) => {
    const outcomes = first.filter(({ id }) => id === draft.id).map(({ outcome }) => outcome);
    return outcomes.includes('on-demand') && !outcomes.includes('preserved')
      ? { ...draft, require: 'on-demand' }
      : draft;
  });
  const { results } = runSuite(...open({ context, strategies, invariants }));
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

function agentsInUse(tree: Tree, folder: string): string[] {
  const exists = (path: string) =>
    tree.read(path).kind === 'file' || tree.folder(path) !== undefined;
  const found = Object.keys(SIGNS).filter((agent) =>
    foldersDownTo(folder).some((parent) =>
      SIGNS[agent]?.some((sign) => exists(posix.join(parent, sign))),
    ),
  );
  // AGENTS.md is the file of these two as well, and then no sign of Codex.
  const hasOtherReader =
    (found.includes('openclaw') || found.includes('opencode')) && !exists('.codex');
  const agents = found.filter((agent) => agent !== 'codex' || !hasOtherReader);
  return agents.length > 0 ? agents : [WITHOUT_AN_AGENT];
}

/** The files that these strategies load at the start, imports included, and the usual files that they load on demand. */
function filesReadBy(
  strategies: string[],
  tree: Tree,
  folder: string,
  open: (content: object) => readonly [Tree, Suite],
): Source[] {
  const [proposed, suite] = open({
    context: 'auto',
    strategies,
    invariants: [{ id: 'none', instruction: 'None.' }],
  });
  const start = prepare(proposed, suite);
  const usual = new Set<Source>(readableFiles(tree, usualPaths(tree, folder)));
  const spans = suite.strategies.flatMap((entry) =>
    start(entry)
      .run.viewsAt(100)
      .flatMap(({ messages, onDemand }) => [
        ...spansOf(messages),
        ...onDemand.filter(({ source }) => usual.has(source)),
      ]),
  );
  const files = [...new Set(spans.map(({ source }) => source))].filter(
    ({ origin }) => origin === 'file',
  );
  // A file that git ignores is private, and CI will not have it. If all are ignored, they are generated.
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
