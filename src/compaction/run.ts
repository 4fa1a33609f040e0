import type { Outcome } from '../config/invariant.js';
import type { Coded } from '../text/coded.js';
import type { Source, Span } from '../text/source.js';
import type { Diagnostic, Explanation } from './explanation.js';
import { givenText, type Message, sourcesOf } from './message.js';

/** The state at one model call. */
export interface View {
  /** What the model receives. */
  messages: Message[];
  /** Text that returns only if the agent reads a file or calls a skill. */
  onDemand: Span[];
  /** Text that only a summarizer saw. */
  summarized: Span[];
  /** Text of the conversation that has not been said yet, and so cannot have been lost. */
  upcoming?: Span[];
  /** For user code and real summarizers, which compact in rounds. */
  round?: number;
  /** For a real summarizer: which of its ways through the rounds this is on, from 1. */
  sample?: number;
  /** What cannot be seen of this call. A rule that may be in that part is neither kept nor lost. */
  unknown?: 'summary' | 'everything';
  /** Why this text is not in `messages`. `isRewritten` says that another wording of it is. */
  explain(span: Span, fate: { outcome: Outcome; isRewritten: boolean }): Explanation;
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
  message: Coded;
}

/** A value in one of an agent's committed configuration files. */
export interface Setting {
  file: string;
  line: number;
  key: string;
  value: string;
}

export interface AppliedSettings {
  used: Setting[];
  /** Says when they apply, if not always. */
  caveat?: string;
  /** The same run without them. */
  without(): Run;
}

/** What only a model of an agent can tell. */
export interface Trace {
  compactionsAt(size: number): Compaction[];
  /** How the agent comes to have this text. */
  routeOf(source: Source): Coded | undefined;
  headroomOf(span: Span): Headroom | undefined;
  settings?: AppliedSettings;
  /** The file in which a rule is safe in this repository, if that is not the agent's usual one. */
  home?: string;
  /** Whether a committed guard puts back what was typed, and the files that this depends on. */
  guard?: { works: boolean; files: string[] };
}

/** A strategy at work on one scenario. */
export interface Run {
  /** Every text that could hold a rule, whether or not the model receives it. */
  sources: Source[];
  /** The calls on the way to `size` that differ in what they hold of `sources`, in order. */
  viewsAt(size: number): View[];
  diagnosticsAt(size: number): Diagnostic[];
  /** True for one cut that keeps less as the size falls, so that a rule has one breaking point. */
  isMonotonic: boolean;
  /** The tokens that it may keep, for a strategy that cuts to a budget. */
  budgetAt?(size: number): number;
  trace?: Trace;
  /** What to do about a rule that comes back in other words. */
  fixForRewording?: string;
}

/** What the model has at its first call, before anything is compacted. */
export const initialContext = (run: Run): Span[] => givenText(run.viewsAt(100)[0]?.messages ?? []);

export const initialFiles = (run: Run): string[] =>
  sourcesOf(initialContext(run)).flatMap(({ file }) => file ?? []);
