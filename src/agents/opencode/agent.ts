import { posix } from 'node:path';
import * as v from 'valibot';
import type { Message } from '../../compaction/message.js';
import {
  byCharacters,
  nthNewest,
  pastToolResults,
  tailStart,
  toolOutputCutTo,
} from '../../compaction/session/history.js';
import { summaryMessage } from '../../compaction/session/session.js';
import { filesNamedBy } from '../../config/discover.js';
import { amount, cwd, fraction, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import { number, quote } from '../../text/phrases.js';
import type { Agent } from '../agent.js';
import { explainMentions } from '../loading/imports.js';
import type { Loader } from '../loading/loader.js';
import { deferNested, deferSkills } from '../loading/on-demand.js';

const FILE_NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];
const CONFIG_NAMES = [
  'opencode.json',
  'opencode.jsonc',
  '.opencode/opencode.json',
  '.opencode/opencode.jsonc',
];
const DEFAULT_RESERVE = 20_000;

const options = mapping({
  cwd,
  contextWindow: v.optional(windowTokens, 200_000),
  inputLimit: v.optional(windowTokens),
  maxOutputTokens: v.optional(amount, 32_000),
  instructions: v.optional(names),
  auto: v.optional(v.boolean()),
  reserved: v.optional(amount),
  preserve_recent_tokens: v.optional(amount),
  tail_turns: v.optional(amount),
  tailShare: v.optional(fraction, 0.25),
  minTailTokens: v.optional(amount, 2000),
  maxTailTokens: v.optional(amount, 15_000),
  toolResultMaxChars: v.optional(amount, 2000),
  prune: v.optional(v.boolean()),
  pruneProtect: v.optional(amount, 40_000),
  pruneMinimum: v.optional(amount, 20_000),
});

export const opencode: Agent<v.InferOutput<typeof options>> = {
  name: 'OpenCode',
  description: "OpenCode's loader and compactor",
  version: '1.19.5',
  options,
  home: 'AGENTS.md',
  start(loader, given) {
    const configs = loader.chain.flatMap((folder) =>
      CONFIG_NAMES.map((name) => posix.join(folder, name)),
    );
    const setting = (key: 'reserved' | 'preserve_recent_tokens' | 'tail_turns') =>
      given[key] ?? loader.settings.get(configs, `compaction.${key}`, amount);
    const flag = (key: 'auto' | 'prune') =>
      given[key] ?? loader.settings.get(configs, `compaction.${key}`, v.boolean());
    load(
      loader,
      given.instructions ??
        configs.flatMap((config) => loader.settings.get([config], 'instructions', names) ?? []),
    );

    const { contextWindow, inputLimit, maxOutputTokens, toolResultMaxChars } = given;
    const usable = inputLimit
      ? inputLimit - (setting('reserved') ?? Math.min(DEFAULT_RESERVE, maxOutputTokens))
      : contextWindow - maxOutputTokens;
    const trigger = flag('auto') === false ? contextWindow : usable;
    const tailTokens =
      setting('preserve_recent_tokens') ??
      Math.min(
        given.maxTailTokens,
        Math.max(given.minTailTokens, Math.floor(usable * given.tailShare)),
      );
    const tailTurns = setting('tail_turns');
    const prunes = flag('prune') ?? false;
    return {
      window: contextWindow,
      measure: byCharacters,
      beforeCall(session) {
        if (prunes && session.history.at(-1)?.role === 'user') {
          const limits = {
            until: nthNewest(session.history, 'user', 2),
            protect: given.pruneProtect,
            minimum: given.pruneMinimum,
          };
          const effect = `clears tool output beyond the newest ${number(given.pruneProtect)} tokens, unsummarized.`;
          session.clearOldToolOutput(limits, { trigger: 'prune', effect });
        }
        if (session.tokens < trigger) return;
        session.summarize({
          trigger: `${number(trigger)} tokens reached`,
          effect: `keeps the newest ${number(tailTokens)} tokens and leaves the rest to the summary.`,
          next: [summaryMessage('assistant'), ...tailOf(session.history, tailTokens, tailTurns)],
          shown: {
            cut: toolOutputCutTo(toolResultMaxChars),
            reason: `shows the summarizer only the first ${number(toolResultMaxChars)} characters of each tool result.`,
          },
        });
      },
    };
  },
};

function tailOf(history: Message[], tokens: number, turns: number | undefined): Message[] {
  if (turns === 0) return [];
  const start = Math.max(
    tailStart(history, tokens, byCharacters),
    turns ? nthNewest(history, 'user', turns) : 0,
  );
  // A tail that would be the whole history is summarized too.
  return start === 0 ? [] : history.slice(pastToolResults(history, start));
}

/** The first name that exists anywhere from `cwd` up wins, and every file of that name is read. */
function load(loader: Loader, instructions: string[]): void {
  const found = FILE_NAMES.map((name) =>
    loader.chain.flatMap((folder) => loader.file(folder, name) ?? []),
  );
  for (const source of found.find((files) => files.length > 0) ?? [])
    loader.pin(source, `OpenCode puts ${source.file} in its system prompt.`);
  for (const pattern of instructions.filter((one) => !/^(?:https?:|~|\/)/.test(one))) {
    const paths = loader.chain.flatMap((folder) =>
      filesNamedBy(loader.scenario.tree, folder, pattern),
    );
    for (const source of paths.flatMap((path) => loader.file(path) ?? [])) {
      if (!loader.has(source))
        loader.pin(
          source,
          `${quote(pattern)} under \`instructions\` puts ${source.file} in OpenCode's system prompt.`,
        );
    }
  }
  explainMentions(loader, 'OpenCode');
  const nested = loader.below(FILE_NAMES);
  const firstPerFolder = nested.filter(
    ({ file }) =>
      nested.find((other) => posix.dirname(other.file) === posix.dirname(file))?.file === file,
  );
  deferNested(loader, firstPerFolder, 'OpenCode', 'AGENTS.md');
  deferSkills(
    loader,
    ['.opencode/skills', '.opencode/skill', '.claude/skills', '.agents/skills'],
    'OpenCode',
    'AGENTS.md',
  );
}
