import type { Explanation } from '../../../compaction/explanation.js';
import type { Span } from '../../../text/source.js';
import type { Delivery } from '../deliveries.js';

/** Something in one file that is meant for an agent and does not reach its model. */
export interface Loss {
  code: 'cut' | 'unread' | 'dangling' | 'unshared';
  delivery: Delivery;
  file: string;
  /** The lost text, in order. Empty where a broken import or link leads to none. */
  spans: Span[];
  /** For a broken import, the import. */
  reference?: Span;
  why: Explanation;
  isAccepted?: boolean;
  /** The same for the losses that one fault brings about. Default: the file and the kind of `why`. */
  origin?: string;
}

export const originOf = ({ origin, file, reference, why }: Loss): string =>
  origin ?? [file, reference?.start, why.code].join('\0');
