import * as v from 'valibot';
import type { Rule } from '../../config/invariant.js';
import { preservationOf } from '../../matching/assess.js';
import { assessWithJudge } from '../../matching/judge/hearing.js';
import type { Judge, Judgement } from '../../matching/judge/judge.js';
import { searchIn } from '../../matching/registry.js';
import type { Preservation } from '../../matching/verdict.js';
import { withUnixNewlines } from '../../text/source.js';
import { runAsync, runSync, type Task } from '../../text/task.js';
import { checkArgument, checkRule } from './arguments.js';
import { judgeFor, type ScoreOptions } from './judge.js';

export interface JudgedPreservation extends Preservation {
  /** Set if the matcher was unsure, and the judge decided. */
  judge?: Judgement;
}

/** Says whether a text still states a rule. */
export const scorePreservation = (invariant: Rule, text: string): Preservation =>
  runSync(score(invariant, text));

/** The same, and it can ask a judge. A model stays loaded for later calls. */
export async function scorePreservationAsync(
  invariant: Rule,
  text: string,
  options: ScoreOptions = {},
): Promise<JudgedPreservation> {
  return runAsync(score(invariant, text, judgeFor(options)));
}

function* score(invariant: Rule, text: string, judge?: Judge): Task<JudgedPreservation> {
  const rule = checkRule(invariant);
  const source = {
    origin: 'compacted',
    // `readFileSync` leaves a byte order mark in, which would hide a heading on the first line.
    text: withUnixNewlines(checkArgument('text', v.string(), text).replace(/^\ufeff/, '')),
  } as const;
  const matches = searchIn([source])(rule);
  const { assessment, judgement } = yield* assessWithJudge(rule, matches, judge);
  return { ...preservationOf(assessment), ...(judgement && { judge: judgement }) };
}
