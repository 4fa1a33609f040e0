// The limits on every judge: which matches it is asked about, and what its answer can change.
import type { Rule } from '../../config/invariant.js';
import { indexBy } from '../../text/groups.js';
import { shorten } from '../../text/phrases.js';
import { overlaps, type Span, textOf } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { type Assessment, assess } from '../assess.js';
import type { Match } from '../matcher.js';
import { isKept } from '../verdict.js';
import { assessInPlaceOf } from './in-place.js';
import type { Judge, Judgement } from './judge.js';
import { unrecorded } from './unrecorded.js';

const MAX_QUOTE_LENGTH = 300;
const LOOKALIKES = 2;

export interface Ruling {
  /** Set if the judge took a passage for the rule. */
  judgement?: Judgement;
  /** The judge has not been asked a question yet, so `record` may help. */
  isUnrecorded?: boolean;
}

interface Hearing extends Ruling {
  /** As before, except that those which the judge confirmed are kept. */
  matches: Match[];
}

/**
 * Asks the judge about each assessment that is unsure. `assessAll` gives those that the result
 * rests on, and is called again after each answer, which can bring another to light.
 */
export function* hear(
  rule: Rule,
  matches: Match[],
  judge: Judge | undefined,
  assessAll: (matches: Match[]) => Assessment[],
): Task<Hearing> {
  const hearing: Hearing = { matches };
  if (!judge || matches.some(({ opposes }) => opposes)) return hearing;

  const lookalikes = judge.readsLookalikes ? lookalikesIn(matches) : [];
  const doubtful = [...matches.filter(({ isUnsure }) => isUnsure), ...lookalikes];
  const open = new Set(doubtful.filter((match) => mayBeJudged(rule, match, matches)));
  while (open.size > 0) {
    const assessments = assessAll(hearing.matches);
    const match = [...open].find((one) => assessments.some((result) => restsOn(result, one)));
    if (!match) break;
    open.delete(match);
    const inPlace = assessInPlaceOf(match.span, rule.instruction);
    if (showsDamage(inPlace) || (inPlace.isUnsure && !judge.readsSurroundings)) continue;

    const answer = yield* judge.ask(rule, match);
    if (answer === 'unrecorded') hearing.isUnrecorded = true;
    if (typeof answer === 'string' || isAccused(answer.quote, matches)) continue;
    const { use, model } = judge.choice;
    hearing.judgement ??= { use, model, quote: shorten(textOf(answer.quote), MAX_QUOTE_LENGTH) };
    hearing.matches = hearing.matches.with(matches.indexOf(match), confirmed(match, answer.quote));
  }
  return hearing;
}

/** For a text that is assessed once, as a whole. */
export function* assessWithJudge(
  rule: Rule,
  matches: Match[],
  judge: Judge | undefined,
): Task<{ assessment: Assessment; judgement?: Judgement }> {
  const hearing = yield* hear(rule, matches, judge, (all) => [assess(rule, all)]);
  const assessment = assess(rule, hearing.matches);
  if (!hearing.isUnrecorded) return { assessment, judgement: hearing.judgement };
  const { difference } = assessment;
  return { assessment: { ...assessment, difference: unrecorded({ difference }) } };
}

/** A summary can keep a rule in hardly any of its words. In a file, that is usually the next rule. */
function lookalikesIn(matches: Match[]): Match[] {
  const inSummaries = matches.filter(({ span }) => span.source.origin === 'compacted');
  return [...indexBy(inSummaries, ({ span }) => span.source).values()]
    .filter((group) => group.every(({ verdict }) => verdict === 'missing'))
    .flatMap((group) => group.slice(0, LOOKALIKES));
}

const restsOn = ({ verdict, isUnsure, span }: Assessment, match: Match): boolean =>
  verdict === 'missing' ? span?.source === match.span.source : !!isUnsure && span === match.span;

const showsDamage = ({ verdict, isUnsure }: Assessment): boolean =>
  !isUnsure && !isKept(verdict) && verdict !== 'missing';

const mayBeJudged = ({ threshold = 0 }: Rule, match: Match, all: Match[]): boolean =>
  match.score >= threshold && !isAccused(match.span, all);

/** Another reading of the same words may have found the damage. */
const isAccused = (span: Span, all: Match[]): boolean =>
  all.some((other) => showsDamage(other) && overlaps(other.span, span));

/** It needs the quote too, so that a cut through what the judge relied on is a loss. */
function confirmed({ score, span, needs = [] }: Match, quote: Span): Match {
  const isInside = quote.start >= span.start && quote.end <= span.end;
  return { verdict: 'paraphrased', score, span, needs: isInside ? needs : [...needs, quote] };
}
