import { type Diagnostic, note, warning } from '../../compaction/explanation.js';
import { coded } from '../../text/coded.js';
import type { Agent } from '../agent.js';
import { pinContext } from '../loading/routes.js';
import { climb, type Rung } from './compactor.js';
import { type Limits, type Options, options } from './options.js';
import {
  dropAnyGroups,
  dropToolGroups,
  foldToolCalls,
  keepNewest,
  shrinkToolResults,
} from './rungs.js';

const DEFAULT_SHARES = { history: 0.87, fuse: 0.9 };
/** The history threshold that FabrCore falls back to when the first two rungs are not set up. */
const FALLBACK_SHARE = 0.75;

const describe = (limits: Limits): string =>
  Object.entries(limits)
    .map(([name, limit]) => (limit > 0 ? `${name}@${limit}` : `${name}:off`))
    .join(' → ');

const resolvedLadder = coded('resolved-ladder', describe);

const outOfOrder = coded(
  'ladder-out-of-order',
  ({ limits, early, late }: { limits: Limits; early?: string; late?: string }) =>
    `${describe(limits)} [OUT OF ORDER]: ${early} would fire before ${late}.`,
);

const unconfigured = coded(
  'ladder-unconfigured',
  () =>
    'context:unconfigured. The first two rungs need window > output > 0 and 0 < evict ≤ truncate.',
)({});

const fuse = ({ ProjectionMinKeepLastN }: Options): Rung => ({
  name: 'fuse',
  apply: keepNewest(ProjectionMinKeepLastN),
  effect: 'sends only the system messages and the newest messages that fit.',
});

export const ladder: Agent<Options> = {
  id: 'ladder',
  name: 'the ladder',
  description: 'the five-rung compaction ladder',
  version: 'as announced',
  evidence: 'docs',
  options,
  load: pinContext,
  compactor(loader, given) {
    const usable = Math.max(0, given.ContextWindowTokens - given.MaxOutputTokens);
    const limits = limitsOf(given, {
      context: usable,
      history: usable * (given.CompactionThreshold ?? DEFAULT_SHARES.history),
      fuse: usable * (given.ProjectionThreshold ?? DEFAULT_SHARES.fuse),
    });
    loader.diagnostics.push(checkOrder(limits, ['evict', 'truncate', 'history', 'fuse', 'stop']));
    return climb(given, limits, [
      {
        name: 'evict',
        apply: shrinkToolResults,
        effect: 'shrinks old tool results to one line in the request, unsummarized.',
      },
      {
        name: 'truncate',
        apply: dropToolGroups,
        effect: 'drops the oldest tool calls and results from the request, unsummarized.',
      },
      fuse(given),
    ]);
  },
};

export const fabrcore: Agent<Options> = {
  ...ladder,
  id: 'fabrcore',
  name: 'FabrCore',
  description: 'the five-rung ladder as FabrCore ships it',
  version: 'fb86e4d',
  evidence: 'source',
  compactor(loader, given) {
    const { ContextWindowTokens: window, MaxOutputTokens: output } = given;
    const { ContextEvictThreshold: evict, ContextTruncateThreshold: truncate } = given;
    const isConfigured = window > output && output > 0 && evict > 0 && evict <= truncate;
    const historyShare =
      given.CompactionThreshold ?? (isConfigured ? DEFAULT_SHARES.history : FALLBACK_SHARE);
    const fuseShare =
      given.ProjectionThreshold ?? (isConfigured ? DEFAULT_SHARES.fuse : historyShare);
    const limits = limitsOf(given, {
      context: isConfigured ? window - output : 0,
      history: window * historyShare,
      fuse: window * fuseShare,
    });
    if (!isConfigured) loader.warn(unconfigured);
    loader.diagnostics.push(checkOrder(limits, ['truncate', 'history', 'fuse']));
    return climb(given, limits, [
      fuse(given),
      {
        name: 'evict',
        apply: foldToolCalls,
        effect: 'folds old tool calls into one message each.',
      },
      {
        name: 'truncate',
        apply: dropAnyGroups,
        effect: 'drops the oldest messages of any kind but system from the request, unsummarized.',
      },
    ]);
  },
};

function limitsOf(given: Options, tokens: Record<'context' | 'history' | 'fuse', number>): Limits {
  return {
    evict: Math.floor(tokens.context * given.ContextEvictThreshold),
    truncate: Math.floor(tokens.context * given.ContextTruncateThreshold),
    history: Math.floor(tokens.history),
    fuse: Math.floor(tokens.fuse),
    stop: given.MaxPromptInputTokens ?? given.ContextWindowTokens,
  };
}

/** Reports the resolved ladder, and flags a rung that would fire before an earlier one. */
function checkOrder(limits: Limits, order: (keyof Limits)[]): Diagnostic {
  const active = order.filter((name) => limits[name] > 0);
  const early = active.findIndex((name, index) => limits[name] < limits[active[index - 1] ?? name]);
  if (early < 0) return note(resolvedLadder(limits));
  return warning(outOfOrder({ limits, early: active[early], late: active[early - 1] }));
}
