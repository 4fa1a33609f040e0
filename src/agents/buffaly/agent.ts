import * as v from 'valibot';
import { explanation, note } from '../../compaction/explanation.js';
import { byCharacters, pastToolResults, tailStart } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import { amount, cwd, windowTokens } from '../../config/options.js';
import { mapping, oneOf } from '../../config/validate.js';
import { coded } from '../../text/coded.js';
import { number } from '../../text/phrases.js';
import type { Agent } from '../agent.js';
import type { Loader } from '../loading/loader.js';
import { pinContext } from '../loading/routes.js';

const DEFAULT_BUDGET = 100_000;
const DURABLE_FILES = ['Plan.md', 'Scratch.md'];
const ENGINES = ['LocalAutomatic', 'LocalManual', 'ResponsesApi', 'CodexApi'] as const;

// Buffaly's documentation names these and gives no values.
const ASSUMED = {
  triggerShare: 0.9,
  freeShare: 0.3,
  minFreeShare: 0.1,
  maxFreeShare: 0.8,
  summaryShare: 0.02,
  maxSummaryTokens: 1500,
  boundaryRows: 1,
};

const options = mapping({
  cwd,
  MaxConversationTokens: v.optional(
    v.union([windowTokens, v.pipe(v.number(), v.maxValue(0))], 'Use a whole number.'),
    0,
  ),
  TriggerTokens: v.optional(amount),
  TargetFreeTokens: v.optional(amount),
  TargetConversationTokens: v.optional(amount),
  CompactionEngine: v.optional(oneOf(ENGINES), 'LocalAutomatic'),
  BoundaryRows: v.optional(amount, ASSUMED.boundaryRows),
});
type Options = v.InferOutput<typeof options>;

const inDurableFile = explanation('in-durable-file', ({ file }: { file: string }) => ({
  reason: `${file} outlasts compaction, but is in Buffaly's context only after the agent reads it.`,
  fix: 'Move the rule to the system prompt, or set `require: on-demand`.',
}));

const resolvedBudget = coded(
  'resolved-budget',
  (data: { engine: string; budget: number; trigger: number; target: number }) =>
    `${data.engine}: budget ${number(data.budget)}, trigger ${number(data.trigger)}, ` +
    `target ${number(data.target)} tokens`,
);

export const buffaly: Agent<Options> = {
  id: 'buffaly',
  name: 'Buffaly',
  description: "Buffaly's timeline compaction",
  version: 'as documented on 2026-12-25',
  evidence: 'docs',
  options,
  takesSummarizer: true,
  load,
  compactor,
};

function load(loader: Loader): void {
  const isDurable = ({ file }: { file: string }) =>
    DURABLE_FILES.some((name) => `/${file}`.toLowerCase().endsWith(`/${name.toLowerCase()}`));
  const inCwd = DURABLE_FILES.flatMap((name) => loader.file(loader.cwd, name) ?? []);
  for (const source of [...loader.context.filter(isDurable), ...inCwd]) {
    loader.defer(source, inDurableFile({ file: source.file }));
  }
  pinContext(loader);
}

function compactor(loader: Loader, given: Options): CompactionPolicy {
  const budget = given.MaxConversationTokens > 0 ? given.MaxConversationTokens : DEFAULT_BUDGET;
  const share = (part: number) => Math.floor(budget * part);
  const trigger = Math.min(budget, given.TriggerTokens || share(ASSUMED.triggerShare));
  const wantedFree = given.TargetFreeTokens ?? share(ASSUMED.freeShare);
  const free = Math.min(
    share(ASSUMED.maxFreeShare),
    Math.max(share(ASSUMED.minFreeShare), wantedFree),
  );
  const target = Math.min(budget, given.TargetConversationTokens ?? Math.max(0, trigger - free));
  const summaryTokens = Math.min(ASSUMED.maxSummaryTokens, share(ASSUMED.summaryShare));
  const engine = given.CompactionEngine;
  loader.diagnostics.push(note(resolvedBudget({ engine, budget, trigger, target })));

  return {
    window: budget,
    measure: byCharacters,
    beforeCall(session) {
      if (session.tokens < trigger) return;
      const reached = `${number(trigger)} tokens reached`;
      const summary = summaryMessage('assistant', summaryTokens);
      if (!engine.startsWith('Local')) {
        const effect = `hands the whole timeline to the provider's summarizer (${engine}).`;
        return session.summarize({ trigger: reached, effect, next: [summary] });
      }
      const { history } = session;
      const boundary = history.slice(0, pastToolResults(history, given.BoundaryRows));
      const room = target - session.measure([...session.pinned, ...boundary, summary]);
      const start = Math.max(boundary.length, tailStart(history, room, byCharacters));
      session.summarize({
        trigger: reached,
        effect: 'keeps the boundary and recent rows and leaves the middle to the summary.',
        next: [...boundary, summary, ...history.slice(pastToolResults(history, start))],
      });
    },
  };
}
