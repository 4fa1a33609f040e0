import { countWhile, lengthOf, type Range, type Source, type Span, touchedBy } from './source.js';

/** Answers which parts of the original texts a set of spans still holds. */
export class Coverage {
  readonly #ranges = new Map<Source, Range[]>();

  constructor(spans: readonly Span[]) {
    for (const { source, start, end } of spans.toSorted((a, b) => a.start - b.start)) {
      const ranges = this.#ranges.get(source) ?? [];
      this.#ranges.set(source, ranges);
      const last = ranges.at(-1);
      if (last && !/\S/.test(source.text.slice(last.end, start)))
        last.end = Math.max(last.end, end);
      else ranges.push({ start, end });
    }
  }

  partsOf(span: Span): Span[] {
    return touchedBy(span, this.#ranges.get(span.source) ?? []).map((range) => ({
      source: span.source,
      start: Math.max(range.start, span.start),
      end: Math.min(range.end, span.end),
    }));
  }

  /** The parts of a span that are not held. */
  gapsIn(span: Span): Span[] {
    const parts = this.partsOf(span);
    const starts = [span.start, ...parts.map(({ end }) => end)];
    const gaps = starts.map((start, index) => ({
      source: span.source,
      start,
      end: parts[index]?.start ?? span.end,
    }));
    return gaps.filter((gap) => lengthOf(gap) > 0);
  }

  holds({ source, start, end }: Span): boolean {
    const ranges = this.#ranges.get(source);
    const range = ranges?.[countWhile(ranges, (one) => one.end <= start)];
    return range !== undefined && range.start <= start && range.end >= end;
  }

  isEmpty(): boolean {
    return this.#ranges.size === 0;
  }
}
