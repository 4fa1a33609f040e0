const WORD_REACH = 24;
const CLUSTER_REACH = 64;

let graphemes: Intl.Segmenter | undefined;

/** The nearest place to cut at or beyond `offset`, in `direction`: between words if one is close, else between characters. */
export function cutPoint(text: string, offset: number, direction: -1 | 1): number {
  for (let at = offset; Math.abs(at - offset) <= WORD_REACH; at += direction) {
    if (at <= 0 || at >= text.length) return Math.max(0, Math.min(at, text.length));
    if (/^\s[ -~]|[ -~\n][ \n]$/.test(text.slice(at - 1, at + 1))) return at;
  }
  // Making a segmenter takes longer than a small run, and ASCII needs none.
  if (/^[ -~]{2}$/.test(text.slice(offset - 1, offset + 1))) return offset;
  graphemes ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  // Starting at an ASCII character keeps pairs of flag letters in step.
  let from = offset;
  while (from > 0 && offset - from < CLUSTER_REACH * 16 && text.charCodeAt(from) > 0x7f) from--;
  const cluster = graphemes
    .segment(text.slice(from, offset + CLUSTER_REACH))
    .containing(offset - from);
  if (!cluster || from + cluster.index === offset) return offset;
  return from + cluster.index + (direction === 1 ? cluster.segment.length : 0);
}
