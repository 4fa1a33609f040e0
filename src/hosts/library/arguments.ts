import * as v from 'valibot';
import { messagesSchema, type Reading } from '../../compaction/shapes/read.js';
import type { Rule } from '../../config/invariant.js';
import { faultIn } from '../../config/rule.js';
import { ruleEntries } from '../../config/schema.js';
import { UserError } from '../../text/user-error.js';

/** Callers in JavaScript have no type checker, and a misspelt argument must not become a pass. */
export function checkArgument<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  value: unknown,
) {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UserError(`${[name, v.getDotPath(issue)].filter(Boolean).join('.')}: ${issue.message}`);
}

export const checkMessages = <Item>(name: string, messages: readonly Item[]): Reading<Item>[] =>
  checkArgument(name, messagesSchema, messages) as Reading<Item>[];

export function checkRule(input: Rule): Rule {
  const checked = checkArgument(
    'invariant',
    v.object({ ...ruleEntries, id: v.optional(ruleEntries.id, 'rule') }),
    input,
  );
  const rule = { ...checked, id: String(checked.id) };
  const fault = faultIn(rule);
  if (fault) throw new UserError(fault.message);
  return rule;
}
