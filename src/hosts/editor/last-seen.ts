import { initialContext } from '../../compaction/run.js';
import type { Analysis } from '../../engine/editor/analyse.js';
import type { Evaluation } from '../../engine/match/evaluate.js';
import { textFileIn } from '../../repository/checkout.js';
import { lineAround, type Source, type Span } from '../../text/source.js';
import { changedPart } from './edits.js';
import type { Guarded } from './invariant-marks.js';

const keyOf = ({ suite, invariant }: Guarded): string => `${suite.file}\0${invariant.id}`;

/** Where each rule last stood, so that its deletion is shown where it happened. */
export class LastSeen {
  #places = new Map<string, { source: Source; offset: number }>();
  #analysis?: Analysis;

  update(analysis: Analysis, guarded: Guarded[]): void {
    const before = this.#places;
    this.#places = new Map();
    this.#analysis = analysis;
    for (const one of guarded) {
      const [span] = one.spans;
      const old = before.get(keyOf(one));
      const source =
        span?.source ?? (old && textFileIn(analysis.project.tree, old.source.file ?? ''));
      if (!source) continue;
      const offset = span?.start ?? (old ? followed(old.offset, old.source.text, source.text) : 0);
      this.#places.set(keyOf(one), { source, offset });
    }
  }

  /** The line of a rule that is gone. If it never was seen, the first line that the strategy loads. */
  placeOf(guarded: Guarded, { strategy }: Evaluation): Span | undefined {
    const runs = this.#analysis?.decision.suites.find(
      ({ matched }) => matched.suite.file === guarded.suite.file,
    )?.matched.runs;
    const run = runs?.find(({ entry }) => entry.name === strategy)?.run;
    const first =
      run && initialContext(run).find(({ source }) => source.file && !source.extractedFrom);
    const place =
      this.#places.get(keyOf(guarded)) ?? (first && { source: first.source, offset: 0 });
    if (!place || place.source.extractedFrom) return undefined;
    return lineAround(place.source, place.offset);
  }
}

/** Where an offset has moved to. One within the changed part goes to the start of that. */
function followed(offset: number, before: string, after: string): number {
  const { start, end } = changedPart(before, after);
  if (offset <= start) return offset;
  return offset >= end ? offset + after.length - before.length : start;
}
