import type { Rule } from '../../config/invariant.js';
import { overlaps, type Span } from '../../text/source.js';
import { runSync } from '../../text/task.js';
import { type Assessment, assess } from '../assess.js';
import { searchIn } from '../registry.js';

/** Every strategy asks about the same passage, and reading its text again is slow. */
const known = new WeakMap<Span, Map<string, Assessment>>();

/**
 * How the rule would fare if its own words stood in place of a passage. That shows a heading or
 * a later remark that defeats it, which the matcher may not look for beside words that it doubts.
 */
export function assessInPlaceOf(passage: Span, { id, instruction }: Rule): Assessment {
  const byRule = known.get(passage) ?? new Map<string, Assessment>();
  const assessment = byRule.get(instruction) ?? assessCopy(passage, { id, instruction });
  known.set(passage, byRule.set(instruction, assessment));
  return assessment;
}

function assessCopy({ source, start, end }: Span, rule: Rule): Assessment {
  const text = source.text.slice(0, start) + rule.instruction + source.text.slice(end);
  const edited = { origin: source.origin, file: source.file, text };
  const copy = { source: edited, start, end: start + rule.instruction.length };
  const matches = runSync(searchIn([edited])(rule));
  return assess(
    rule,
    matches.filter(({ span, opposes }) => opposes || overlaps(span, copy)),
  );
}
