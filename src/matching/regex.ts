import { createContext, Script } from 'node:vm';
import type { Invariant, Rule } from '../config/invariant.js';
import { regexOf } from '../config/rule.js';
import { type FoldedText, fold } from '../text/folded-text.js';
import { passagesOf } from '../text/passages.js';
import { quote } from '../text/phrases.js';
import { remembered } from '../text/remembered.js';
import { spaceBetween } from '../text/scripts.js';
import { countWhile, type Range, type Source } from '../text/source.js';
import { UserError } from '../text/user-error.js';
import type { Match, Matcher } from './matcher.js';

const TIME_LIMIT_MS = 2000;
const MAX_MATCHES = 1000;

let sandbox: { context: { work?: () => unknown }; script: Script } | undefined;

/** `vm` is here for its timeout, the only way to interrupt a pattern that backtracks. */
function withinTimeLimit<Result>(
  rule: Rule & { at?: Invariant['at'] },
  work: () => Result,
): Result {
  sandbox ??= { context: createContext({}), script: new Script('work()') };
  sandbox.context.work = work;
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: TIME_LIMIT_MS });
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    if (!isTimeout && !(error instanceof RangeError)) throw error;
    const help = 'Bound its repetition: write `.{0,80}` for `.*`, and do not nest `+` or `*`.';
    throw new UserError(
      `The pattern of ${quote(rule.id)} did not finish in ${TIME_LIMIT_MS / 1000} s. ${help}`,
      rule.at,
    );
  }
}

/** The text with each sentence on one line. */
const unwrapped = remembered((source: Source) => {
  const passages = passagesOf(source);
  return fold(source.text, /(?<![ \t])[ \t]*\n[ \t>]*|\u00a0/g, (gap, at) => {
    const passage = passages[countWhile(passages, ({ end }) => end <= at)];
    return passage && passage.start <= at ? spaceBetween(source.text, at, at + gap.length) : gap;
  });
});

function rangesIn(text: string, pattern: RegExp): Range[] {
  const found: Range[] = [];
  for (const { 0: match, index } of text.matchAll(pattern)) {
    if (match !== '') found.push({ start: index, end: index + match.length });
    if (found.length === MAX_MATCHES) break;
  }
  return found;
}

function matchesIn(source: Source, joined: FoldedText, pattern: RegExp): Match[] {
  const isWrapped = joined.text !== source.text;
  const acrossLines = isWrapped ? rangesIn(joined.text, pattern).map(joined.original) : [];
  return [...rangesIn(source.text, pattern), ...acrossLines]
    .sort((a, b) => a.start - b.start)
    .map((range) => ({ verdict: 'verbatim', score: 1, span: { source, ...range } }));
}

export const regex: Matcher = {
  thresholdOf: () => 1,
  index(sources) {
    // Unwrapped here, so that it does not count against a pattern's time limit.
    const texts = sources.map((source) => ({ source, joined: unwrapped(source) }));
    return (rule) => {
      const pattern = new RegExp(regexOf(rule), `${regexOf(rule).flags}g`);
      return withinTimeLimit(rule, () =>
        texts.flatMap(({ source, joined }) => matchesIn(source, joined, pattern)),
      );
    };
  },
  // A greedy match can reach further than it needs to.
  acceptsRemainder: (rule, remainder) => withinTimeLimit(rule, () => regexOf(rule).test(remainder)),
};
