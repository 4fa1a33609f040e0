import { groupBy } from '../../../text/groups.js';
import { blocksOf } from '../../../text/markdown.js';
import { type Source, type Span, textOf } from '../../../text/source.js';
import type { Delivery } from '../deliveries.js';
import type { Loss } from './loss.js';

export const ACCEPT_MARKER = 'compaction-guard: accept cut';
const MARKER_LINE = /^[ \t]*<!--\s*compaction-guard:\s*accept\s+(\w+)/gim;

const hasWords = (span: Span): boolean => /[\p{L}\p{N}]/u.test(textOf(span));

/** Where the text starts whose loss is accepted. A marker in a code block is an example. */
export function markerIn(source: Source, loss: Loss['code'] = 'cut'): number | undefined {
  const isQuoted = (at: number) =>
    blocksOf(source).some(({ kind, start, end }) => kind === 'code' && start <= at && at < end);
  return [...source.text.matchAll(MARKER_LINE)].find(
    ({ 1: word, index }) => word?.toLowerCase() === loss && !isQuoted(index),
  )?.index;
}

/** What an agent's caps take from each file. The part below an accepting marker stands apart. */
export function cutsIn(delivery: Delivery): Loss[] {
  const cuts = delivery.loader.omissions.filter(({ kind }) => kind === 'cut');
  return groupBy(cuts, ({ span }) => span.source.file ?? '').flatMap((ofFile) => {
    const [{ span: first, cap }] = ofFile;
    const { file, text } = first.source;
    if (!cap || file === undefined) return [];
    const marker = markerIn(first.source) ?? text.length;
    const spans = ofFile.map(({ span }) => span);
    const above = spans.map((span) => ({ ...span, end: Math.min(span.end, marker) }));
    const below = spans.map((span) => ({ ...span, start: Math.max(span.start, marker) }));
    // A root file that is over the cap takes the files below it along.
    const firstCut = cuts.find((cut) => cut.cap === cap && hasWords(cut.span))?.span.source.file;
    const origin = `${firstCut}\0${cap.whenExceeded.code}`;
    const loss = { code: 'cut', delivery, file, why: cap.whenExceeded, origin } as const;
    return [
      { ...loss, spans: above.filter(hasWords) },
      { ...loss, spans: below.filter(hasWords), isAccepted: true },
    ].filter((part) => part.spans.length > 0);
  });
}
