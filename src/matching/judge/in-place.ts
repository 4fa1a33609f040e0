import { memoizeIn } from '../../repository/memoize.js';
import { overlaps, type Span } from '../../text/source.js';
import { assess } from '../assess.js';
import { searchIn } from '../registry.js';

const STOP = /[.!?]\W{0,3}$/;

/**
 * How the rule would fare if its own words stood in place of a passage. That shows a heading or
 * a later remark that defeats it, which the matcher may not look for beside words that it doubts.
 * It is remembered: every strategy asks about the same passage, and reading its text again is slow.
 */
export const assessInPlaceOf = memoizeIn(({ source, start, end }: Span, instruction) => {
  const rule = { id: '', instruction };
  // A typed rule often has no full stop, and must not run into the next sentence.
  const stop = STOP.test(source.text.slice(start, end)) && !STOP.test(instruction) ? '.' : '';
  const text = source.text.slice(0, start) + instruction + stop + source.text.slice(end);
  const edited = { origin: source.origin, file: source.file, text };
  const copy = { source: edited, start, end: start + rule.instruction.length };
  const matches = searchIn([edited])(rule);
  return assess(
    rule,
    matches.filter(({ span, opposes }) => opposes || overlaps(span, copy)),
  );
});
