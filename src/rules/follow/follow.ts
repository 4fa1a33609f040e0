import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source } from '../../text/source.js';
import { Revision } from './revision.js';
import { type Trace, tracesOf } from './traces.js';

export type { Trace };

/** A file that has not changed is the same source in both. */
export function follow(before: Source[], after: Source[]) {
  let built: Revision | undefined;
  const revision = () => (built ??= new Revision(before, after));
  return {
    /** The places with the same words, wrapping and emphasis aside. Its own copy comes first. */
    copiesOf(sentence: Passage): Passage[] {
      const own = revision().ownCopyOf(sentence);
      return [...new Set([...(own ? [own] : []), ...revision().copiesOf(sentence)])];
    },
    ownCopyOf: (sentence: Passage) => revision().ownCopyOf(sentence),
    isAdded: (passage: Passage) => revision().isAdded(passage),
    /** Each rule of these texts, and each other passage that is no longer there. */
    traces: (sources: Source[]) => tracesOf(sources.flatMap(passagesOf), revision()),
  };
}
