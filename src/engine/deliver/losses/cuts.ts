import { groupBy } from '../../../text/groups.js';
import { type Span, textOf } from '../../../text/source.js';
import type { Delivery } from '../deliveries.js';
import type { Loss } from './loss.js';

export const ACCEPT_MARKER = 'compaction-guard: accept cut';
const MARKER_LINE = /^[ \t]*<!--\s*compaction-guard:\s*accept\s+cut\b/im;

const hasWords = (span: Span): boolean => /[\p{L}\p{N}]/u.test(textOf(span));

/** What an agent's caps take from each file. The part below an accepting marker stands apart. */
export function cutsIn(delivery: Delivery): Loss[] {
  const cuts = delivery.loader.omissions.filter(({ kind }) => kind === 'cut');
  return groupBy(cuts, ({ span }) => span.source.file ?? '').flatMap((ofFile) => {
    const [{ span: first, cap }] = ofFile;
    const { file, text } = first.source;
    if (!cap || file === undefined) return [];
    const marker = MARKER_LINE.exec(text)?.index ?? text.length;
    const spans = ofFile.map(({ span }) => span);
    const above = spans.map((span) => ({ ...span, end: Math.min(span.end, marker) }));
    const below = spans.map((span) => ({ ...span, start: Math.max(span.start, marker) }));
    const loss = { code: 'cut', delivery, file, why: cap.whenExceeded } as const;
    return [
      { ...loss, spans: above.filter(hasWords) },
      { ...loss, spans: below.filter(hasWords), isAccepted: true },
    ].filter((part) => part.spans.length > 0);
  });
}
