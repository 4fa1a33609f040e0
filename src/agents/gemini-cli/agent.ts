import { posix } from 'node:path';
import * as v from 'valibot';
import { callLength, charactersIn, type Message, sum } from '../../compaction/message.js';
import { keepEnds, nthNewest, tailStart } from '../../compaction/session/history.js';
import { summaryMessage } from '../../compaction/session/session.js';
import { amount, cwd, fraction, hops, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { FileSource } from '../../repository/tree.js';
import { number } from '../../text/phrases.js';
import { lengthOf, type Span, textOf, whole } from '../../text/source.js';
import type { Agent } from '../agent.js';
import { type Import, type Importer, loadWithImports } from '../loading/imports.js';
import type { Loader } from '../loading/loader.js';
import { deferSkills, whileNested } from '../loading/on-demand.js';

const AGENT = 'Gemini CLI';
const TOKENS_PER_CHARACTER = { ascii: 0.25, other: 1.5 };
const MAX_ESTIMATED_LENGTH = 100_000;
const TOOL_RESULT_HEAD = 0.2;
const IMPORT = /(?<![^ \t\n])@([a-z./][^ \t\n]*)/gi;
const BETWEEN_BACKTICKS = /(`{1,100})[\s\S]*?\1/g;

const fileNames = v.union([v.string(), names]);
const options = mapping({
  cwd,
  fileName: v.optional(fileNames),
  maxImportHops: v.optional(hops, 5),
  contextWindow: v.optional(windowTokens, 1_048_576),
  compressionThreshold: v.optional(fraction),
  preserveThreshold: v.optional(fraction, 0.3),
  toolResultTokenBudget: v.optional(amount, 50_000),
  toolResultMaxChars: v.optional(amount, 40_000),
  toolProtectionThreshold: v.optional(amount, 50_000),
  minPrunableTokens: v.optional(amount, 30_000),
});

export const geminiCli: Agent<v.InferOutput<typeof options>> = {
  name: AGENT,
  description: "Gemini CLI's loader and compactor",
  version: '0.72.0',
  options,
  home: 'GEMINI.md',
  start(loader, given) {
    const configs = [posix.join(loader.cwd, '.gemini/settings.json')];
    const otherNames =
      given.fileName ?? loader.settings.get(configs, 'context.fileName', fileNames) ?? [];
    // The setting adds to GEMINI.md, and does not replace it.
    load(loader, [otherNames, 'GEMINI.md'].flat(), given.maxImportHops);

    const threshold =
      given.compressionThreshold ??
      loader.settings.get(configs, 'model.compressionThreshold', fraction) ??
      0.5;
    const trigger = Math.floor(given.contextWindow * threshold);
    const { toolResultMaxChars: maxChars, toolProtectionThreshold: protect } = given;
    const masking = {
      trigger: 'tool output masking',
      effect: `masks tool output beyond the newest ${number(protect)} tokens, unsummarized.`,
    };
    return {
      window: given.contextWindow,
      measure,
      beforeCall(session) {
        if (session.tokens >= trigger) {
          const { history } = session;
          const recent = tailStart(history, given.toolResultTokenBudget, (message) =>
            message.role === 'tool' ? session.sizeOf(message) : 0,
          );
          const start = splitPoint(history, 1 - given.preserveThreshold);
          const tail = history
            .slice(start)
            .map((message, index) =>
              message.role === 'tool' && start + index < recent
                ? keepEnds(message, maxChars * TOOL_RESULT_HEAD, maxChars * (1 - TOOL_RESULT_HEAD))
                : message,
            );
          session.summarize({
            trigger: `${number(trigger)} tokens reached`,
            effect: `keeps the newest ${Math.round(given.preserveThreshold * 100)}% of the history and leaves the rest to the summary.`,
            next: [summaryMessage('user'), ...tail],
          });
        }
        session.clearOldToolOutput(
          { until: session.history.length - 1, protect, minimum: given.minPrunableTokens },
          masking,
        );
      },
    };
  },
};

function tokensOf(span: Span): number {
  const isPlain = span.source.origin === 'generated' || lengthOf(span) > MAX_ESTIMATED_LENGTH;
  const other = isPlain ? 0 : textOf(span).replace(/\p{ASCII}+/gu, '').length;
  return (lengthOf(span) - other) * TOKENS_PER_CHARACTER.ascii + other * TOKENS_PER_CHARACTER.other;
}

const measure = (message: Message): number =>
  Math.floor(sum(message.spans, tokensOf) + callLength(message) * TOKENS_PER_CHARACTER.ascii);

/** The first user message that has `share` of the characters before it, or else the last one. */
function splitPoint(history: Message[], share: number): number {
  let left = sum(history, charactersIn) * share;
  const index = history.findIndex((message) => {
    if (left <= 0 && message.role === 'user') return true;
    left -= charactersIn(message);
    return false;
  });
  return index >= 0 ? index : nthNewest(history, 'user', 1);
}

/** No Markdown is parsed: a path runs to the next white space, and code is whatever lies between backticks. */
function importsIn({ text }: FileSource): Import[] {
  const outsideCode = text.replace(BETWEEN_BACKTICKS, (code) => code.replaceAll('@', '`'));
  return Array.from(outsideCode.matchAll(IMPORT), ({ 1: path = '', index }) => ({ path, index }));
}

function load(loader: Loader, names: string[], maxHops: number): void {
  const importer: Importer = {
    agent: AGENT,
    maxHops,
    startsAtLink: true,
    importsIn,
    visible: (source) => [whole(source)],
    accept: loader.pin.bind(loader),
  };
  for (const path of loader.chain.flatMap((folder) =>
    names.map((name) => posix.join(folder, name)),
  )) {
    const source = loader.file(path);
    const route = `${AGENT} reads ${path} at the start and after each compaction.`;
    if (source) loadWithImports(loader, importer, source, { route, path });
  }
  for (const source of loader.below(names)) {
    const why = whileNested(source, AGENT, 'GEMINI.md');
    loadWithImports(loader, { ...importer, accept: (file) => loader.defer(file, why) }, source, {
      route: why.reason,
    });
  }
  // Unlike GEMINI.md, skills above `cwd` are not found.
  deferSkills(loader, ['.gemini/skills', '.agents/skills'], AGENT, 'GEMINI.md', [loader.cwd]);
}
