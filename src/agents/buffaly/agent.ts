import * as v from 'valibot';
import { byCharacters, pastToolResults, tailStart } from '../../compaction/session/history.js';
import { summaryMessage } from '../../compaction/session/session.js';
import { amount, cwd, windowTokens } from '../../config/options.js';
import { mapping, oneOf } from '../../config/validate.js';
import { number } from '../../text/phrases.js';
import type { Agent } from '../agent.js';

const DEFAULT_BUDGET = 100_000;
const DURABLE_FILES = ['Plan.md', 'Scratch.md'];

// Buffaly's documentation names these and gives no values.
const ASSUMED = {
  triggerShare: 0.9,
  freeShare: 0.3,
  minFreeShare: 0.1,
  maxFreeShare: 0.8,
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
  CompactionEngine: v.optional(
    oneOf(['LocalAutomatic', 'LocalManual', 'ResponsesApi', 'CodexApi']),
    'LocalAutomatic',
  ),
  BoundaryRows: v.optional(amount, ASSUMED.boundaryRows),
});

export const buffaly: Agent<v.InferOutput<typeof options>> = {
  name: 'Buffaly',
  description: "Buffaly's timeline compaction",
  version: 'as documented on 2026-12-25',
  options,
  home: 'the system prompt',
  start(loader, given) {
    const { context } = loader.scenario;
    const named = context.filter(({ file }) =>
      DURABLE_FILES.some((name) => `/${file}`.toLowerCase().endsWith(`/${name.toLowerCase()}`)),
    );
    for (const source of [
      ...named,
      ...DURABLE_FILES.flatMap((name) => loader.file(loader.cwd, name) ?? []),
    ]) {
      loader.defer(source, {
        reason: `${source.file} outlasts compaction, but is in Buffaly's context only after the agent reads it.`,
        fix: 'Move the rule to the system prompt, or set `require: on-demand`.',
      });
    }
    for (const source of context.filter((one) => !loader.has(one)))
      loader.pin(source, `${source.file} is part of the system prompt.`);

    const budget = given.MaxConversationTokens > 0 ? given.MaxConversationTokens : DEFAULT_BUDGET;
    const share = (part: number) => Math.floor(budget * part);
    const trigger = Math.min(budget, given.TriggerTokens || share(ASSUMED.triggerShare));
    const free = Math.min(
      share(ASSUMED.maxFreeShare),
      Math.max(share(ASSUMED.minFreeShare), given.TargetFreeTokens ?? share(ASSUMED.freeShare)),
    );
    const target = Math.min(budget, given.TargetConversationTokens ?? Math.max(0, trigger - free));
    const isLocal = given.CompactionEngine.startsWith('Local');
    const message = `${given.CompactionEngine}: budget ${number(budget)}, trigger ${number(trigger)}, target ${number(target)} tokens`;
    loader.diagnostics.push({ level: 'note', message });

    return {
      window: budget,
      measure: byCharacters,
      beforeCall(session) {
        if (session.tokens < trigger) return;
        const { history } = session;
        const boundary = history.slice(
          0,
          isLocal ? pastToolResults(history, given.BoundaryRows) : 0,
        );
        const summary = summaryMessage('assistant', Math.min(1500, share(0.02)));
        const room = target - session.measure([...session.pinned, ...boundary, summary]);
        const recent = history.slice(
          pastToolResults(
            history,
            Math.max(boundary.length, tailStart(history, room, byCharacters)),
          ),
        );
        session.summarize({
          trigger: `${number(trigger)} tokens reached`,
          effect: isLocal
            ? 'keeps the boundary and recent rows and leaves the middle to the summary.'
            : `hands the whole timeline to the provider's summarizer (${given.CompactionEngine}).`,
          next: isLocal ? [...boundary, summary, ...recent] : [summary],
        });
      },
    };
  },
};
