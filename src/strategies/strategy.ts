import type * as v from 'valibot';
import type { Message } from '../context/message.js';
import type { Scenario } from '../context/scenario.js';
import type { Source, Span } from '../text/source.js';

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
  /** Why this text is not in `messages`. */
  explain(span: Span): Explanation;
}

/** A strategy at work on one scenario. */
export interface Run {
  /** Every text that could hold a rule. */
  sources: Source[];
  /** The calls on the way to `size` that differ in what they hold of `sources`, in order. */
  viewsAt(size: number): View[];
  /** Whether a smaller size never keeps more, which gives each rule one breaking point. */
  isMonotonic: boolean;
}

export interface Strategy<Options = unknown> {
  description: string;
  /** The keys allowed under `with`. */
  options: v.GenericSchema<unknown, Options>;
  start(scenario: Scenario, options: Options): Run;
}
