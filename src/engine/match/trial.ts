import { givenText } from '../../compaction/message.js';
import type { Run, View } from '../../compaction/run.js';
import { type Invariant, isWorse, type Outcome } from '../../config/invariant.js';
import { type Assessment, assess } from '../../matching/assess.js';
import type { Match, Search } from '../../matching/matcher.js';
import { isKept } from '../../matching/verdict.js';
import { Coverage } from '../../text/coverage.js';
import type { Source, Span } from '../../text/source.js';

/** One invariant at one size. */
export interface Cell {
  size: number;
  outcome: Outcome;
  judgement: Assessment;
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
  readonly #origins = new Map<Invariant, Assessment>();
  #plain: Trial | undefined;
  readonly #findings = new Map<Invariant, Match[]>();

  constructor(run: Run, searches: Searches) {
    this.run = run;
    this.#searches = searches;
    this.#search = searches.in(run.sources.filter(canHoldRule));
  }

  /** The rule as it stands where it is given. Of several copies, one that the model gets is the one that counts. */
  origin(invariant: Invariant): Assessment {
    let origin = this.#origins.get(invariant);
    if (!origin) {
      const isGiven = ({ span }: Match) =>
        span.source.origin === (invariant.given === 'files' ? 'file' : 'planted');
      const delivered = this.deliveredCopies(invariant).filter(isGiven);
      const findings = this.#findingsOf(invariant);
      const opposing = findings.filter(
        ({ opposes, span }) => opposes && this.#holdingsAt(100)[0]?.preserved.holds(span),
      );
      const given = findings.filter(isGiven).map((finding) => ({ ...finding, opposes: false }));
      origin = assess(invariant, delivered.length > 0 ? [...delivered, ...opposing] : given);
      this.#origins.set(invariant, origin);
    }
    return origin;
  }

  /** The intact copies that the model has at the start or, failing that, can ask for. */
  deliveredCopies(invariant: Invariant): Match[] {
    const [start] = this.#holdingsAt(100);
    const heldBy = (held?: Coverage) =>
      this.#findingsOf(invariant).filter((finding) =>
        isKept(assess(invariant, [finding], held).verdict),
      );
    const sent = heldBy(start?.preserved);
    return sent.length > 0 ? sent : heldBy(start?.['on-demand']);
  }

  withoutSettings(): Trial {
    const settings = this.run.trace?.settings;
    this.#plain ??= settings ? new Trial(settings.without(), this.#searches) : this;
    return this.#plain;
  }

  cell(invariant: Invariant, size: number): Cell {
    const findings = this.#findingsOf(invariant);
    const origin = this.origin(invariant);
    const cells = this.#holdingsAt(size).map((held): Cell => {
      const { view } = held;
      if (!isKept(origin.verdict)) return { size, view, outcome: 'lost', judgement: origin };
      const judgement = assess(invariant, findings, held.preserved);
      if (isKept(judgement.verdict)) return { size, view, outcome: 'preserved', judgement };
      if (judgement.opposes) return { size, view, outcome: 'lost', judgement };
      const deferred = assess(invariant, findings, held['on-demand']);
      if (isKept(deferred.verdict))
        return { size, view, outcome: 'on-demand', judgement: deferred };
      const wasSummarized = isKept(assess(invariant, findings, held.summarized).verdict);
      return { size, view, outcome: wasSummarized ? 'summarized' : 'lost', judgement };
    });
    return worstOf(cells);
  }

  #findingsOf(invariant: Invariant): Match[] {
    let findings = this.#findings.get(invariant);
    if (!findings) {
      const planted = this.#searches.planted.get(invariant);
      const elsewhere = this.#search(invariant).filter(
        ({ span }) => !this.#isOtherPlanted(span, invariant),
      );
      findings = [...(planted ? this.#searches.in([planted])(invariant) : []), ...elsewhere];
      this.#findings.set(invariant, findings);
    }
    return findings;
  }

  /** User code can copy a planted rule into a text of its own, and there too it stands for no other. */
  #isOtherPlanted({ source, start, end }: Span, { instruction }: Invariant): boolean {
    if (source.origin !== 'compacted') return false;
    return [...this.#searches.planted.values()].some(({ text }) => {
      const around = source.text.slice(Math.max(0, end - text.length), start + text.length);
      return !instruction.includes(text) && around.includes(text);
    });
  }

  #holdingsAt(size: number): Holdings[] {
    let holdings = this.#holdings.get(size);
    if (!holdings) {
      holdings = this.run.viewsAt(size).map((view) => ({
        view,
        preserved: new Coverage(givenText(view.messages)),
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
