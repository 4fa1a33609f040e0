import { remembered } from '../../text/remembered.js';
import { lineAt, type Source, type Span, touchedBy } from '../../text/source.js';

/** The part of a sentence that is on one line: small enough to tell which lines a change lost. */
export interface Fragment extends Span {
  line: number;
  /** The same for two fragments that differ only in their formatting. */
  key: string;
  /** False for a fence, a rule line or a list number. */
  hasWords: boolean;
}

const FRAGMENT = /\S(?:[^\n]{0,300}?(?:[.!?](?=\s)|[。！？]|$)|[^\n]{300})/gm;
const WORD = /[\p{L}\p{N}]+/gu;

const fragmentsIn = remembered((source: Source): Fragment[] =>
  Array.from(source.text.matchAll(FRAGMENT), ({ 0: text, index: start }) => ({
    source,
    start,
    end: start + text.trimEnd().length,
    line: lineAt(source, start),
    key: text.toLowerCase().match(WORD)?.join(' ') ?? text,
    hasWords: /\p{L}/u.test(text),
  })),
);

/** The fragments that these spans touch, each once and in order. */
export function fragmentsOf(spans: Span[]): Fragment[] {
  const touched = spans.flatMap((span) => touchedBy(span, fragmentsIn(span.source)));
  return [...new Set(touched)];
}
