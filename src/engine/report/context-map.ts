import { charactersIn, givenText, hasGivenText, sum, tokensIn } from '../../compaction/message.js';
import type { Run, View } from '../../compaction/run.js';
import { type Invariant, OUTCOMES, type Outcome } from '../../config/invariant.js';
import { Coverage } from '../../text/coverage.js';
import { count } from '../../text/phrases.js';
import { lengthOf, type Source, type Span } from '../../text/source.js';
import type { Trial } from '../match/trial.js';
import type { ContextMap } from './report.js';

/** Few enough for a terminal of 80 columns. */
const BUCKETS = 60;
/** Shared out evenly, so that a planted sentence shows beside a megabyte of text. */
const EVEN_BUCKETS = 28;
const MAX_EVEN_SHARE = 7;
const MAX_NAMED_FILES = 6;
const MORE_FILES = '\0';
const PLANTED_IN: Record<string, string> = { user: 'chat', tool: 'a tool result' };

/** The letter that stands for an outcome in a row of the map. */
export const letterOf = (outcome: string): string => outcome.charAt(0);

export const outcomeOf = (letter: string): Outcome =>
  OUTCOMES.find((one) => letterOf(one) === letter) ?? 'lost';

interface Segment {
  label: string;
  sources: Source[];
  length: number;
}

/** Lays one strategy's given text out in buckets. Generated work is only counted, since it can be millions of tokens. */
export class Mapper {
  readonly #trial: Trial;
  readonly #segments: ContextMap['segments'] = [];
  readonly #buckets: Span[][] = [];
  /** Where a source starts, in buckets, and how many characters a bucket holds there. */
  readonly #places = new Map<Source, { start: number; step: number }>();
  /** An agent's sizes share their early views. */
  readonly #fates = new WeakMap<View, number[]>();

  constructor(trial: Trial) {
    this.#trial = trial;
    const segments = segmentsOf(trial.run);
    const least = Math.min(MAX_EVEN_SHARE, Math.floor(EVEN_BUCKETS / segments.length));
    const spare = BUCKETS - least * segments.length;
    const total = sum(segments, ({ length }) => length);
    let passed = 0;
    for (const [index, segment] of segments.entries()) {
      passed += segment.length;
      const end = least * (index + 1) + Math.round((spare * passed) / total);
      this.#lay(segment, end - this.#buckets.length);
    }
  }

  map(sizes: readonly number[]): ContextMap {
    const rows = sizes.map((size) => {
      const views = this.#trial.run.viewsAt(size);
      const fates = views.map((view) => this.#fatesIn(view));
      const worst = this.#buckets.map((_, bucket) =>
        fates.reduce((most, one) => Math.max(most, one[bucket] ?? 0), 0),
      );
      const messages = views.at(-1)?.messages ?? [];
      return {
        size,
        fates: worst.map((rank) => letterOf(OUTCOMES[rank] as Outcome)).join(''),
        generatedTokens: tokensIn(sum(messages, charactersIn) - sum(givenText(messages), lengthOf)),
      };
    });
    return { segments: this.#segments, rows };
  }

  /** The bucket that holds the middle of the rule, if the rule is in the text at all. */
  positionOf(invariant: Invariant): number | null {
    const { span, verdict } = this.#trial.origin(invariant);
    const place = span && verdict !== 'missing' && this.#places.get(span.source);
    return place ? Math.floor(place.start + (span.start + span.end) / 2 / place.step) : null;
  }

  #lay({ label, sources, length }: Segment, width: number): void {
    const first = this.#buckets.length;
    const edge = (bucket: number) => (bucket * length) / width;
    const buckets = Array.from({ length: width }, (): Span[] => []);
    let offset = 0;
    for (const source of sources) {
      const end = offset + source.text.length;
      this.#places.set(source, { start: first + (offset * width) / length, step: length / width });
      for (let at = Math.floor((offset * width) / length); at < width && edge(at) < end; at++) {
        // Rounding outwards leaves no bucket empty, even when there are more buckets than characters.
        const [from, to] = [
          Math.max(offset, Math.floor(edge(at))),
          Math.min(end, Math.ceil(edge(at + 1))),
        ];
        buckets[at]?.push({ source, start: from - offset, end: to - offset });
      }
      offset = end;
    }
    this.#buckets.push(...buckets);
    this.#segments.push({ label, tokens: tokensIn(length), buckets: width });
  }

  /** For each bucket, the index in `OUTCOMES` of what happens to most of its text. */
  #fatesIn(view: View): number[] {
    let fates = this.#fates.get(view);
    if (!fates) {
      const holders = [givenText(view.messages), view.onDemand, view.summarized].map(
        (spans) => new Coverage(spans),
      );
      fates = this.#buckets.map((bucket) => fateOf(bucket, holders));
      this.#fates.set(view, fates);
    }
    return fates;
  }
}

/** `holders` are in the order of `OUTCOMES`, and what none of them holds is lost. */
function fateOf(bucket: Span[], holders: Coverage[]): number {
  // Most buckets are whole, and counting characters is the slow part.
  if (bucket.every((span) => holders[0]?.holds(span))) return 0;
  let rest = bucket;
  const shares = holders.map((held) => {
    const before = sum(rest, lengthOf);
    if (!held.isEmpty()) rest = rest.flatMap((span) => held.gapsIn(span));
    return before - sum(rest, lengthOf);
  });
  shares.push(sum(rest, lengthOf));
  return shares.indexOf(Math.max(...shares));
}

function segmentsOf(run: Run): Segment[] {
  const opening = (run.viewsAt(100)[0]?.messages ?? []).filter(hasGivenText);
  const roles = new Map(
    opening.flatMap(({ role, spans }) => spans.map(({ source }) => [source, role] as const)),
  );
  const segments: Segment[] = [];
  let files = 0;
  for (const source of run.sources) {
    const { origin, file, text } = source;
    if (origin === 'generated' || origin === 'compacted' || text === '') continue;
    let label = 'conversation';
    if (origin === 'planted')
      label = `planted in ${PLANTED_IN[roles.get(source) ?? ''] ?? 'the prompt'}`;
    if (origin === 'file') label = ++files > MAX_NAMED_FILES ? MORE_FILES : (file ?? 'file');
    if (segments.at(-1)?.label !== label) segments.push({ label, sources: [], length: 0 });
    const last = segments.at(-1) as Segment;
    last.sources.push(source);
    last.length += text.length;
  }
  return segments.map((segment) =>
    segment.label === MORE_FILES
      ? { ...segment, label: count(segment.sources.length, 'more file') }
      : segment,
  );
}
