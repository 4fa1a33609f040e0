import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source } from '../../text/source.js';
import { Revision } from './revision.js';
import { type Trace, tracesOf } from './traces.js';

export type { Trace };

export interface Followed {
  /** The places with the same words, wrapping and emphasis aside. Its own copy comes first. */
  copiesOf(sentence: Passage): Passage[];
  /** The same sentence in the same file. */
  ownCopyOf(sentence: Passage): Passage | undefined;
  /** Its file did not have it. */
  isAdded(passage: Passage): boolean;
  /** Each rule of these texts, and each other passage that is no longer there. */
  traces(sources: Source[]): Trace[];
}

/** A file that has not changed is the same source in both. */
export function follow(before: Source[], after: Source[]): Followed {
  let built: Revision | undefined;
  const revision = () => (built ??= new Revision(before, after));
  return {
    copiesOf(sentence) {
      const own = revision().ownCopyOf(sentence);
      return [...new Set([...(own ? [own] : []), ...revision().copiesOf(sentence)])];
    },
    ownCopyOf: (sentence) => revision().ownCopyOf(sentence),
    isAdded: (passage) => revision().isAdded(passage),
    traces: (sources) => tracesOf(sources.flatMap(passagesOf), revision()),
  };
}
