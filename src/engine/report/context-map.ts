import { charactersIn, givenText, hasGivenText, sum, tokensIn } from '../../compaction/message.js';
import type { Run, View } from '../../compaction/run.js';
import { OUTCOMES, type Outcome } from '../../config/invariant.js';
import { Coverage } from '../../text/coverage.js';
import { runsOf } from '../../text/groups.js';
import { count } from '../../text/phrases.js';
import { lengthOf, type Source, type Span } from '../../text/source.js';
import type { ContextMap } from './report.js';

/** Few enough for a terminal of 80 columns. */
const BUCKETS = 60;
/** Shared out evenly, so that a planted sentence shows beside a megabyte of text. */
const EVEN_BUCKETS = 28;
const MAX_EVEN_SHARE = 7;
const MAX_NAMED_FILES = 6;
const PLANTED_IN: Record<string, string> = { user: 'chat', tool: 'a tool result' };

/** The letter that stands for an outcome in a row of the map. */
export const letterOf = (outcome: string): string => outcome.charAt(0);

export const outcomeOf = (letter: string): Outcome =>
  OUTCOMES.find((one) => letterOf(one) === letter) ?? 'lost';

/** Neighbouring sources that the map shows under one label. */
interface Segment {
  label: string;
  sources: Source[];
  length: number;
}

/** An index into `OUTCOMES`: the higher, the worse. */
type OutcomeRank = number;

/**
 * Lays one strategy's given text out in buckets. Generated work is only counted, since it can be
 * millions of tokens.
 */
export class Mapper {
  readonly #run: Run;
  readonly #segments: ContextMap['segments'] = [];
  readonly #buckets: Span[][] = [];
  readonly #places = new Map<Source, { startInBuckets: number; charactersPerBucket: number }>();
  /** An agent's sizes share their early views. */
  readonly #fates = new WeakMap<View, OutcomeRank[]>();

  constructor(run: Run) {
    this.#run = run;
    const segments = segmentsOf(run);
    const evenShare = Math.min(MAX_EVEN_SHARE, Math.floor(EVEN_BUCKETS / segments.length));
    const sharedByLength = BUCKETS - evenShare * segments.length;
    const totalLength = sum(segments, ({ length }) => length);
    let lengthSoFar = 0;
    for (const [index, segment] of segments.entries()) {
      // Rounding the running total, and not each width, makes the widths add up.
      lengthSoFar += segment.length;
      const end =
        evenShare * (index + 1) + Math.round((sharedByLength * lengthSoFar) / totalLength);
      this.#layOut(segment, end - this.#buckets.length);
    }
  }

  map(sizes: readonly number[]): ContextMap {
    return { segments: this.#segments, rows: sizes.map((size) => this.#rowAt(size)) };
  }

  /** The bucket that holds the middle of the span, if the map shows its source. */
  positionOf(span: Span | undefined): number | null {
    const place = span && this.#places.get(span.source);
    if (!place) return null;
    const middle = (span.start + span.end) / 2;
    return Math.floor(place.startInBuckets + middle / place.charactersPerBucket);
  }

  #layOut({ label, sources, length }: Segment, width: number): void {
    const edgeOf = (bucket: number) => (bucket * length) / width;
    const buckets = Array.from({ length: width }, (): Span[] => []);
    let sourceStart = 0;
    for (const source of sources) {
      const sourceEnd = sourceStart + source.text.length;
      const bucketsBefore = (sourceStart * width) / length;
      this.#places.set(source, {
        startInBuckets: this.#buckets.length + bucketsBefore,
        charactersPerBucket: length / width,
      });
      for (let at = Math.floor(bucketsBefore); at < width && edgeOf(at) < sourceEnd; at++) {
        // Rounding outwards leaves no bucket empty, even with more buckets than characters.
        const start = Math.max(sourceStart, Math.floor(edgeOf(at))) - sourceStart;
        const end = Math.min(sourceEnd, Math.ceil(edgeOf(at + 1))) - sourceStart;
        buckets[at]?.push({ source, start, end });
      }
      sourceStart = sourceEnd;
    }
    this.#buckets.push(...buckets);
    this.#segments.push({ label, tokens: tokensIn(length), buckets: width });
  }

  /** A bucket shows the worst that happens to it at any call on the way to this size. */
  #rowAt(size: number): ContextMap['rows'][number] {
    const views = this.#run.viewsAt(size);
    const fatesByView = views.map((view) => this.#fatesIn(view));
    const letters = this.#buckets.map((_, bucket) => {
      const worst = fatesByView.reduce((rank, fates) => Math.max(rank, fates[bucket] ?? 0), 0);
      return letterOf(OUTCOMES[worst] as Outcome);
    });
    const messages = views.at(-1)?.messages ?? [];
    const generatedLength = sum(messages, charactersIn) - sum(givenText(messages), lengthOf);
    return { size, fates: letters.join(''), generatedTokens: tokensIn(generatedLength) };
  }

  #fatesIn(view: View): OutcomeRank[] {
    const known = this.#fates.get(view);
    if (known) return known;
    const unharmed = [...givenText(view.messages), ...(view.upcoming ?? [])];
    const spansByOutcome = [unharmed, view.onDemand, view.summarized];
    const coverages = spansByOutcome.map((spans) => new Coverage(spans));
    const fates = this.#buckets.map((bucket) => fateOf(bucket, coverages));
    this.#fates.set(view, fates);
    return fates;
  }
}

/**
 * What happens to most of a bucket's text. `coverages` are in the order of `OUTCOMES`, and what
 * none of them holds is lost.
 */
function fateOf(bucket: Span[], coverages: Coverage[]): OutcomeRank {
  // Most buckets are whole, and counting characters is the slow part.
  const [preserved] = coverages;
  if (bucket.every((span) => preserved?.holds(span))) return 0;

  let uncovered = bucket;
  const shares: number[] = [];
  for (const coverage of coverages) {
    const lengthBefore = sum(uncovered, lengthOf);
    if (!coverage.isEmpty()) uncovered = uncovered.flatMap((span) => coverage.gapsIn(span));
    shares.push(lengthBefore - sum(uncovered, lengthOf));
  }
  shares.push(sum(uncovered, lengthOf));
  return shares.indexOf(Math.max(...shares));
}

const isGivenText = ({ origin, text }: Source): boolean =>
  origin !== 'generated' && origin !== 'compacted' && text !== '';

function segmentsOf(run: Run): Segment[] {
  const roles = initialRoles(run);
  let filesSeen = 0;
  const labelled = run.sources.filter(isGivenText).map((source) => {
    const isFile = source.origin === 'file';
    if (isFile) filesSeen++;
    const isUnnamed = isFile && filesSeen > MAX_NAMED_FILES;
    return { source, label: isUnnamed ? undefined : labelOf(source, roles.get(source)) };
  });
  return runsOf(labelled, ({ label }) => label ?? '').map((neighbours) => {
    const sources = neighbours.map(({ source }) => source);
    return {
      label: neighbours[0].label ?? count(sources.length, 'more file'),
      sources,
      length: sum(sources, ({ text }) => text.length),
    };
  });
}

/** The role of the message that holds each source in the initial context. */
function initialRoles(run: Run): Map<Source, string> {
  const initialContext = (run.viewsAt(100)[0]?.messages ?? []).filter(hasGivenText);
  return new Map(
    initialContext.flatMap(({ role, spans }) => spans.map(({ source }) => [source, role] as const)),
  );
}

function labelOf({ origin, file }: Source, role = ''): string {
  if (origin === 'file') return file ?? 'file';
  if (origin === 'planted') return `planted in ${PLANTED_IN[role] ?? 'the prompt'}`;
  return 'conversation';
}
