// The strategy for any limit that no agent models: `context`, cut on load at an absolute size.
import * as v from 'valibot';
import { amount } from '../../config/options.js';
import { mapping, oneOf } from '../../config/validate.js';
import { coded } from '../../text/coded.js';
import { count } from '../../text/phrases.js';
import type { Span } from '../../text/source.js';
import { checkpoint } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { explanation, note, warning } from '../explanation.js';
import { givenText, messageIfAny, sourcesOf } from '../message.js';
import type { Headroom, Run, View } from '../run.js';
import type { Scenario } from '../scenario.js';
import type { Strategy } from '../strategy.js';
import { type Ruler, rulerOf, UNITS, type Unit } from './ruler.js';

const size = v.optional(v.pipe(amount, v.minValue(1, 'The limit must be at least 1.')));

const options = mapping({
  characters: size,
  bytes: size,
  lines: size,
  tokens: size,
  keep: v.optional(oneOf(['start', 'end', 'both']), 'start'),
});

type Options = v.InferOutput<typeof options>;
type Keep = Options['keep'];

/** One limit, as the amounts that it keeps at each end. */
interface Window {
  unit: Unit;
  limit: number;
  ruler: Ruler;
  head: number;
  tail: number;
}

const KEPT = { start: 'the first', end: 'the last', both: 'both ends, in all' };
const NEARER = { start: 'the start', end: 'the end', both: 'either end' };

const pastLimit = explanation(
  'past-limit',
  (data: { keep: Keep; unit: string; limit: number; total: number; missing: number }) => ({
    reason:
      `The limit keeps ${KEPT[data.keep]} ${count(data.limit, data.unit)}, ` +
      `and the text has ${count(data.total, data.unit)}.`,
    fix:
      `Move the rule at least ${count(data.missing, data.unit)} nearer ${NEARER[data.keep]}, ` +
      'or shorten the text.',
  }),
);

const distance = coded(
  'headroom',
  ({ amount, unit }: { amount: number; unit: string }) => `${count(amount, unit)} from the limit`,
);

const conversationUncut = coded(
  'limit-skips-conversation',
  () => 'Only `context` is cut. A rule that is not `given: files` passes here without a test.',
)({});

const orderUnknown = coded(
  'limit-on-program',
  () =>
    'The strings of this program are over the limit together. They are cut in the order of the ' +
    'file, which may not be that of the prompt. Write the finished prompt to a file, and test that.',
)({});

export const limit: Strategy<Options> = {
  description: 'cuts `context` at a fixed limit',
  options,
  *start({ scenario, options: given, entry }) {
    yield* checkpoint();
    const windows = UNITS.flatMap((unit) => windowOf(scenario, unit, given) ?? []);
    if (windows.length === 0) {
      const message = '`limit` needs `characters`, `bytes`, `lines` or `tokens` under `with`.';
      throw new UserError(message, entry.at);
    }
    if (scenario.context.length === 0) {
      throw new UserError('`limit` cuts the files under `context`, and there are none.', entry.at);
    }
    return runOf(scenario, windows, given.keep);
  },
};

function windowOf({ context }: Scenario, unit: Unit, given: Options): Window | undefined {
  const limit = given[`${unit}s`];
  if (limit === undefined) return undefined;
  const head = { start: limit, end: 0, both: Math.ceil(limit / 2) }[given.keep];
  return { unit, limit, ruler: rulerOf(context, unit), head, tail: limit - head };
}

/** How far a text could move before it is cut. It is negative if the text is cut already. */
function marginOf(span: Span, { ruler, limit, head, tail }: Window): number {
  const { before, after } = ruler.around(span);
  const inHead = head > 0 ? head - (ruler.total - after) : Number.NEGATIVE_INFINITY;
  const inTail = tail > 0 ? tail - (ruler.total - before) : Number.NEGATIVE_INFINITY;
  const unused = ruler.total <= limit ? limit - ruler.total : Number.NEGATIVE_INFINITY;
  return Math.max(inHead, inTail, unused);
}

function runOf({ context, firstMessages }: Scenario, windows: Window[], keep: Keep): Run {
  const tightestFor = (span: Span) =>
    windows.reduce((tightest, one) =>
      marginOf(span, one) / one.limit < marginOf(span, tightest) / tightest.limit ? one : tightest,
    );
  const exceeded = windows.filter(({ ruler, limit }) => ruler.total > limit);
  const kept = context.flatMap((source): Span[] => {
    const { length } = source.text;
    const headEnd = Math.min(length, ...exceeded.map((one) => one.ruler.headEnd(source, one.head)));
    const tailStart = Math.max(0, ...exceeded.map((one) => one.ruler.tailStart(source, one.tail)));
    if (headEnd >= tailStart) return [{ source, start: 0, end: length }];
    const ends = [
      { source, start: 0, end: headEnd },
      { source, start: tailStart, end: length },
    ];
    return ends.filter(({ start, end }) => start < end);
  });

  const view: View = {
    messages: [...messageIfAny('system', kept), ...firstMessages],
    onDemand: [],
    summarized: [],
    explain(span) {
      const window = tightestFor(span);
      const { unit, limit, ruler } = window;
      const missing = Math.max(1, -marginOf(span, window));
      return pastLimit({ keep, unit, limit, total: ruler.total, missing });
    },
  };
  function headroomOf(span: Span): Headroom | undefined {
    if (!context.some((source) => source === span.source)) return undefined;
    const window = tightestFor(span);
    const [amount, { unit, limit }] = [marginOf(span, window), window];
    return { amount, limit, unit: `${unit}s`, message: distance({ amount, unit }) };
  }
  const conversation = givenText(firstMessages);
  const cutPrograms = exceeded.length > 0 ? context.filter((one) => one.extractedFrom) : [];
  const diagnostics = [
    ...(conversation.length > 0 ? [note(conversationUncut)] : []),
    ...cutPrograms.map(({ file }) => warning(orderUnknown, { file })),
  ];
  return {
    sources: [...context, ...sourcesOf(conversation)],
    viewsAt: () => [view],
    diagnosticsAt: () => diagnostics,
    isMonotonic: false,
    trace: { compactionsAt: () => [], routeOf: () => undefined, headroomOf },
  };
}
