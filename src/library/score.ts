import * as v from 'valibot';
import type { Rule } from '../config/invariant.js';
import { judge, preservationOf } from '../matching/judge.js';
import { searchIn } from '../matching/registry.js';
import type { Preservation } from '../matching/verdict.js';
import { withUnixNewlines } from '../text/source.js';
import { checkArgument, checkRule } from './arguments.js';

/** Says whether a text still states a rule. */
export function scorePreservation(invariant: Rule, text: string): Preservation {
  const rule = checkRule(invariant);
  const search = searchIn([
    { origin: 'conversation', text: withUnixNewlines(checkArgument('text', v.string(), text)) },
  ]);
  return preservationOf(judge(rule, search(rule)));
}
