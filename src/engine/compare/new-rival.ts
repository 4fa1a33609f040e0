import type { Match } from '../../matching/matcher.js';
import { textOf } from '../../text/source.js';
import type { Evaluation } from '../match/evaluate.js';

const wordingOf = ({ span }: Match): string =>
  textOf(span)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/**
 * A passage that the change sets against a rule. A mere variant of the rule counts only where the
 * model has no intact copy to read beside it.
 */
export function newRivalOf(now: Evaluation, old: Evaluation): Match | undefined {
  const known = new Set(old.rivals?.map(wordingOf));
  const lacksRule = now.sizes[0]?.outcome === 'lost';
  return now.rivals?.find((rival) => (rival.opposes || lacksRule) && !known.has(wordingOf(rival)));
}
