import type { Coded } from '../../text/coded.js';
import type { Passage } from '../../text/passages.js';
import { type Source, whole } from '../../text/source.js';
import { traceRules } from '../changes/trace-rules.js';
import { impliedRulesIn, rulesIn, type StatedRule } from '../find/find.js';
import { Revision } from './revision.js';

/** What a change has made of one sentence. */
export type Trace = { rule: StatedRule } & (
  | { kind: 'kept'; copies: Passage[] }
  | {
      kind: 'changed';
      span: Passage;
      now: string;
      verdict: 'damaged' | 'unsure' | 'stricter';
      difference?: Coded;
    }
  | { kind: 'removed' }
);

export interface Followed {
  /** The places with the same words, wrapping and emphasis aside. Its own copy comes first. */
  copiesOf(sentence: Passage): Passage[];
  /** The same sentence in the same file. */
  ownCopyOf(sentence: Passage): Passage | undefined;
  /** Its file did not have it. */
  isAdded(passage: Passage): boolean;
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
    traces(sources) {
      const rules = sources.flatMap((one) => [...rulesIn(whole(one)), ...impliedRulesIn(one)]);
      return traceRules(rules, before, after).map((trace) =>
        trace.kind === 'changed'
          ? { ...trace, verdict: trace.isLoosened ? 'damaged' : 'unsure' }
          : trace,
      );
    },
  };
}
