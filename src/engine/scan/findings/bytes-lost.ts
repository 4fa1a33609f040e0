import { savedOffsets } from '../../../repository/saved-text.js';
import type { FileSource } from '../../../repository/tree.js';
import { remembered } from '../../../text/remembered.js';
import type { Source, Span } from '../../../text/source.js';
import { bytesIn } from '../../deliver/known-text.js';
import type { Loss } from '../../deliver/losses/loss.js';

const MAX_CHARACTER_BYTES = 4;

const offsetsOf = remembered((source: Source) =>
  savedOffsets(source as FileSource, Buffer.byteLength),
);

function bytesAsSaved(span: Span): number {
  if (!('bytes' in span.source)) return bytesIn([span]);
  const savedAt = offsetsOf(span.source);
  return savedAt(span.end) - savedAt(span.start);
}

/** A cut is counted as its cap counts, so that its size is also the amount to shorten by. */
export function bytesLost({ code, delivery, why }: Loss, spans: Span[]): number {
  if (code !== 'cut') return bytesIn(spans);
  const bytes = spans.reduce((sum, span) => sum + bytesAsSaved(span), 0);
  const cap = delivery.loader.caps.find(({ whenExceeded }) => whenExceeded === why);
  const excess = cap?.unit === 'bytes' ? cap.used - cap.limit : bytes;
  // A span holds whole characters, and the cap can fall inside one.
  return excess < bytes && bytes - excess < MAX_CHARACTER_BYTES ? excess : bytes;
}
