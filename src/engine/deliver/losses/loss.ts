import type { Explanation } from '../../../compaction/explanation.js';
import type { Span } from '../../../text/source.js';
import type { Delivery } from '../deliveries.js';

/** Something in one file that is meant for an agent and does not reach its model. */
export interface Loss {
  code: 'cut' | 'unread';
  delivery: Delivery;
  file: string;
  /** The lost text, in order. Empty where a broken import or link leads to none. */
  spans: Span[];
  /** For a broken import, the import. */
  reference?: Span;
  why: Explanation;
  isAccepted?: boolean;
}
