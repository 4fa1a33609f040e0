import type * as v from 'valibot';
import type { Outcome } from '../config/invariant.js';
import type { Location, Source, Span } from '../text/source.js';
import type { Problem } from '../text/user-error.js';
import type { Message } from './message.js';
import type { Scenario } from './scenario.js';

export interface Explanation {
  reason: string;
  fix: string;
}

/** The state at one model call. */
export interface View {
  /** What the model receives. */
  messages: Message[];
  /** Text that returns only if the agent reads a file or calls a skill. */
  onDemand: Span[];
  /** Text that only a summarizer saw. */
  summarized: Span[];
  /** For user code, which compacts in rounds. */
  round?: number;
  /** Why this text is not in `messages`. */
  explain(span: Span, outcome?: Outcome): Explanation;
}

/** One change that an agent made to its context. */
export interface Compaction {
  number: number;
  /** What fired it, in the agent's terms. */
  trigger: string;
  /** The largest size that reaches it. */
  size: number;
  messagesBefore: number;
  messagesAfter: number;
  tokensBefore: number;
  tokensAfter: number;
}

/** How far a text is from a limit that would cut it. */
export interface Headroom {
  amount: number;
  limit: number;
  unit: string;
  message: string;
}

export interface Setting {
  file: string;
  line: number;
  key: string;
  value: string;
}

export interface Diagnostic extends Problem {
  level: 'warning' | 'note';
}

/** What only a model of an agent can tell. */
export interface Trace {
  compactionsAt(size: number): Compaction[];
  diagnosticsAt(size: number): Diagnostic[];
  /** How the agent comes to have this text. */
  routeOf(source: Source): string | undefined;
  headroomOf(span: Span): Headroom | undefined;
  /** The committed settings that apply, and the same run without them. */
  settings?: { used: Setting[]; description: string; without(): Run };
}

/** A strategy at work on one scenario. */
export interface Run {
  /** Every text that could hold a rule, whether or not the model receives it. */
  sources: Source[];
  /** The calls on the way to `size` that differ in what they hold of `sources`, in order. */
  viewsAt(size: number): View[];
  /** True for one cut that keeps less as the size falls, which gives each rule an exact breaking point. */
  isMonotonic: boolean;
  trace?: Trace;
}

export interface Strategy<Options = unknown> {
  description: string;
  /** The release of the program that it models. */
  version?: string;
  /** True if it runs the repository's code or packages. */
  runsUserCode?: boolean;
  /** The keys allowed under `with`. */
  options: v.GenericSchema<unknown, Options>;
  /** `placeOf` gives the place of an option, for errors. */
  start(scenario: Scenario, options: Options, placeOf: (key: string) => Location): Run;
}
