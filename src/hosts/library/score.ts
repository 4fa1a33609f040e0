import * as v from 'valibot';
import type { Rule } from '../../config/invariant.js';
import { assess, preservationOf } from '../../matching/assess.js';
import { Embeddings } from '../../matching/embedding/embeddings.js';
import { searchIn } from '../../matching/registry.js';
import type { Preservation } from '../../matching/verdict.js';
import { withUnixNewlines } from '../../text/source.js';
import { runAsync, runSync, type Task } from '../../text/task.js';
import { checkArgument, checkRule } from './arguments.js';

/** Says whether a text still states a rule. */
export const scorePreservation = (invariant: Rule, text: string): Preservation =>
  runSync(score(invariant, text));

let shared: Embeddings | undefined;

/** The same, and it also serves `match: embedding`. A model stays loaded for later calls. */
export async function scorePreservationAsync(invariant: Rule, text: string): Promise<Preservation> {
  shared ??= new Embeddings('.');
  return runAsync(score(invariant, text, shared));
}

function* score(invariant: Rule, text: string, embeddings?: Embeddings): Task<Preservation> {
  const rule = checkRule(invariant);
  const source = {
    origin: 'conversation',
    // `readFileSync` leaves a byte order mark in, which would hide a heading on the first line.
    text: withUnixNewlines(checkArgument('text', v.string(), text).replace(/^\ufeff/, '')),
  } as const;
  const matches = yield* searchIn([source], embeddings)(rule);
  return preservationOf(assess(rule, matches));
}
