import { type Invariant, isWorse, type Outcome } from '../config/invariant.js';
import { spansOf } from '../context/message.js';
import { type Judgement, judge } from '../matching/judge.js';
import type { Finding, Search } from '../matching/matcher.js';
import { isKept } from '../matching/verdict.js';
import type { Run, View } from '../strategies/strategy.js';
import { Coverage } from '../text/coverage.js';
import type { Source } from '../text/source.js';

/** One invariant at one size. */
export interface Cell {
  size: number;
  outcome: Outcome;
  judgement: Judgement;
  view: View;
}

export interface Searches {
  in(sources: readonly Source[]): Search;
  planted: Map<Invariant, Source>;
}

interface Holdings {
  view: View;
  preserved: Coverage;
  'on-demand': Coverage;
  summarized: Coverage;
}

/** One strategy's run, ready to be asked about any invariant. Each size is compacted once. */
export class Trial {
  readonly run: Run;
  readonly #searches: Searches;
  readonly #search: Search;
  readonly #holdings = new Map<number, Holdings[]>();
  readonly #findings = new Map<Invariant, Finding[]>();

  constructor(run: Run, searches: Searches) {
    this.run = run;
    this.#searches = searches;
    this.#search = searches.in(run.sources.filter(canHoldRule));
  }

  /** The rule as it stands where it is given, before any cut. */
  origin(invariant: Invariant): Judgement {
    const origin = invariant.given === 'files' ? 'file' : 'planted';
    return judge(
      invariant,
      this.#findingsOf(invariant).filter(({ span }) => span.source.origin === origin),
    );
  }

  cell(invariant: Invariant, size: number): Cell {
    const findings = this.#findingsOf(invariant);
    const origin = this.origin(invariant);
    const cells = this.#holdingsAt(size).map((held): Cell => {
      const { view } = held;
      if (!isKept(origin.verdict)) return { size, view, outcome: 'lost', judgement: origin };
      const judgement = judge(invariant, findings, held.preserved);
      if (isKept(judgement.verdict)) return { size, view, outcome: 'preserved', judgement };
      const fallback = (['on-demand', 'summarized'] as const).find((outcome) =>
        isKept(judge(invariant, findings, held[outcome]).verdict),
      );
      return { size, view, outcome: fallback ?? 'lost', judgement };
    });
    return worstOf(cells);
  }

  #findingsOf(invariant: Invariant): Finding[] {
    let findings = this.#findings.get(invariant);
    if (!findings) {
      const planted = this.#searches.planted.get(invariant);
      findings = [...(planted ? this.#searches.in([planted])(invariant) : []), ...this.#search(invariant)];
      this.#findings.set(invariant, findings);
    }
    return findings;
  }

  #holdingsAt(size: number): Holdings[] {
    let holdings = this.#holdings.get(size);
    if (!holdings) {
      holdings = this.run.viewsAt(size).map((view) => ({
        view,
        preserved: new Coverage(spansOf(view.messages).filter(({ source }) => source.origin !== 'generated')),
        'on-demand': new Coverage(view.onDemand),
        summarized: new Coverage(view.summarized),
      }));
      this.#holdings.set(size, holdings);
    }
    return holdings;
  }
}

/** Text that the test wrote is not searched, so neither filler nor another planted rule can pass for this one. */
const canHoldRule = ({ origin }: Source): boolean => origin !== 'generated' && origin !== 'planted';

/** The first of the worst. */
export const worstOf = (cells: Cell[]): Cell =>
  cells.reduce((worst, cell) => (isWorse(cell.outcome, worst.outcome) ? cell : worst));
