import { passagesOf } from '../../text/passages.js';
import { overlaps, type Span } from '../../text/source.js';
import type { Match } from '../matcher.js';

/** How many sentences on each side are shown. More would let more edits outdate a recording. */
const NEIGHBOURS = { before: 1, after: 2 };

/** A passage with what can limit or withdraw it. */
export interface Excerpt {
  /** Headings and lead-ins that `around` does not have, outermost first. */
  above: Span[];
  /** The passage and its neighbours. */
  around: Span;
}

export const hullOf = (spans: [Span, ...Span[]]): Span => ({
  source: spans[0].source,
  start: Math.min(...spans.map(({ start }) => start)),
  end: Math.max(...spans.map(({ end }) => end)),
});

export function excerptOf({ span, needs = [] }: Match): Excerpt {
  const passages = passagesOf(span.source);
  const own = passages.filter((passage) => overlaps(passage, span));
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return { above: needs, around: span };

  const from = Math.max(0, first.index - NEIGHBOURS.before);
  const around = hullOf([span, ...passages.slice(from, last.index + 1 + NEIGHBOURS.after)]);
  const above = [...new Set([...first.ancestors, ...needs])];
  return { above: above.filter((one) => !overlaps(one, around)), around };
}
