import type { Run, View } from '../../compaction/run.js';
import { type Invariant, isWorse, type Outcome } from '../../config/invariant.js';
import { type Assessment, assess } from '../../matching/assess.js';
import type { Ruling } from '../../matching/judge/hearing.js';
import type { Match } from '../../matching/matcher.js';
import { isKept } from '../../matching/verdict.js';
import type { Coverage } from '../../text/coverage.js';
import type { Source, Span } from '../../text/source.js';
import type { Holding } from './holdings.js';
import { isMetWith } from './rivals.js';

/** One invariant at one size. */
export interface Cell {
  size: number;
  outcome: Outcome;
  assessment: Assessment;
  view: View;
  /** It is `lost` only in that we cannot see the part of the call that may hold it. */
  isUnknown?: boolean;
  /** A real summary has other words for it, which may mean the same. */
  isUnsureSummary?: boolean;
}

interface Parts {
  invariant: Invariant;
  strategy: string;
  /** The text that gives the rule, unless the files do. */
  givenIn?: Source;
  run: Run;
  holdingsAt(size: number): Holding[];
  /** Every place in the run's texts that states the rule, or resembles it. */
  matches: Match[];
  /** For an agent with committed settings, the same trial as if there were none. */
  withoutSettings?: Trial;
  /** What a judge did to those matches. */
  ruling?: Ruling;
}

/** One invariant under one strategy, ready to be asked about any size. */
export class Trial {
  readonly invariant: Invariant;
  readonly strategy: string;
  readonly run: Run;
  readonly ruling?: Ruling;
  readonly withoutSettings?: Trial;
  /** The intact copies that the model has at the start or, failing that, can ask for. */
  readonly deliveredCopies: Match[];
  /** What the agent loads that speaks of the rule and says something else. */
  readonly rivals: Match[];
  /** Whether the agent loads a text for work to which the rule applies. */
  readonly meets: (span: Span) => boolean;
  /** The rule where it is given. Of several copies, one that the model gets counts. */
  readonly origin: Assessment;
  readonly #givenIn?: Source;
  readonly #matches: Match[];
  readonly #holdingsAt: Parts['holdingsAt'];

  constructor(parts: Parts) {
    const { invariant, strategy, givenIn, run, holdingsAt, matches, withoutSettings, ruling } =
      parts;
    this.#givenIn = givenIn;
    this.ruling = ruling;
    this.invariant = invariant;
    this.strategy = strategy;
    this.run = run;
    this.withoutSettings = withoutSettings;
    this.#holdingsAt = holdingsAt;

    const [start] = holdingsAt(100);
    const copiesIn = (held: Coverage | undefined) =>
      matches.filter((match) => isKept(assess(invariant, [match], held).verdict));
    const sent = copiesIn(start?.preserved);
    this.deliveredCopies = sent.length > 0 ? sent : copiesIn(start?.onDemand);
    const copies = this.deliveredCopies.map(({ span }) => span);
    this.meets = (span) => start !== undefined && isMetWith(copies, start, span);
    const differs = (one: Match) => one.opposes || (one.hasAllTerms && !isKept(one.verdict));
    this.rivals = matches.filter((match) => differs(match) && this.meets(match.span));
    const isForOtherFolder = (match: Match) =>
      match.opposes && start?.onDemand.holds(match.span) && !this.rivals.includes(match);
    this.#matches = matches.filter((match) => !isForOtherFolder(match));
    this.origin = this.#assessOrigin();
  }

  /** The rule's own text, or the nearest thing to it. */
  get span(): Span | undefined {
    return this.origin.verdict === 'missing' ? undefined : this.origin.span;
  }

  /** The worst of the model calls on the way to `size`. */
  cell(size: number): Cell {
    return worstOf(this.cellsAt(size));
  }

  cellsAt(size: number): Cell[] {
    const isAfterRule = ({ view }: Holding) =>
      !view.upcoming?.some(({ source }) => source === this.#givenIn);
    return this.#holdingsAt(size)
      .filter(isAfterRule)
      .map((holding) => this.#cellIn(holding, size));
  }

  failsAt(size: number): boolean {
    return isWorse(this.cell(size).outcome, this.invariant.require);
  }

  /** The same trial, with another opinion on some matches. */
  withMatches(revise: (match: Match) => Match): Trial {
    const { invariant, strategy, run } = this;
    const matches = this.#matches.map(revise);
    return new Trial({
      invariant,
      strategy,
      givenIn: this.#givenIn,
      run,
      holdingsAt: this.#holdingsAt,
      matches,
    });
  }

  #cellIn({ view, preserved, onDemand, summarized }: Holding, size: number): Cell {
    const cell = (outcome: Outcome, assessment: Assessment) => ({
      size,
      view,
      outcome,
      assessment,
    });
    const assessIn = (held: Coverage) => assess(this.invariant, this.#matches, held);
    if (!isKept(this.origin.verdict)) return cell('lost', this.origin);

    const sent = assessIn(preserved);
    if (view.unknown === 'everything') return { ...cell('lost', sent), isUnknown: true };
    if (isKept(sent.verdict)) return cell('preserved', sent);
    if (sent.opposes) return cell('lost', sent);
    const deferred = assessIn(onDemand);
    if (isKept(deferred.verdict)) return cell('on-demand', deferred);
    if (view.unknown) return { ...cell('lost', sent), isUnknown: true };
    if (view.sample) {
      const isUnsureSummary = sent.isUnsure && sent.span?.source.origin === 'compacted';
      return { ...cell('lost', sent), isUnsureSummary };
    }
    return cell(isKept(assessIn(summarized).verdict) ? 'summarized' : 'lost', sent);
  }

  #assessOrigin(): Assessment {
    const isWhereGiven = ({ span: { source } }: Match) =>
      this.#givenIn ? source === this.#givenIn : source.origin === 'file';
    const delivered = this.deliveredCopies.filter(isWhereGiven);
    // Only what the agent loads can oppose the rule, whether or not the rule itself arrives.
    const given =
      delivered.length > 0
        ? delivered
        : this.#matches.filter(isWhereGiven).map((one) => ({ ...one, opposes: false }));
    return assess(this.invariant, [...given, ...this.rivals.filter(({ opposes }) => opposes)]);
  }
}

/** Of two losses, one that is shown outranks one that may be none. */
const certaintyOf = ({ isUnknown, isUnsureSummary }: Cell): number =>
  isUnknown ? 1 : isUnsureSummary ? 0 : 2;

const isWorseCell = (cell: Cell, other: Cell): boolean =>
  isWorse(cell.outcome, other.outcome) ||
  (cell.outcome === other.outcome && certaintyOf(cell) > certaintyOf(other));

/** The first of the worst. */
export const worstOf = (cells: Cell[]): Cell =>
  cells.reduce((worst, cell) => (isWorseCell(cell, worst) ? cell : worst));
