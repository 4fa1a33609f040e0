import { type Coded, coded } from '../text/coded.js';
import type { Edit } from '../text/edit.js';
import type { Span } from '../text/source.js';
import type { Problem } from '../text/user-error.js';

export interface Advice {
  reason: string;
  fix: string;
}

/** Why some text does not reach the model, and what to change. */
export interface Explanation extends Coded<Advice> {
  /** The text that brings it about, such as an import. */
  spans?: Span[];
  /** The change that removes the cause, if there is a sure one. */
  edit?: Edit;
  /** True if each user can lift the cause, in a way that the repository does not show. */
  isUpToUser?: boolean;
  /** True if the text waits for a file, which may just not be written yet. */
  awaitsFile?: boolean;
  /** True if the agent gets the text when a user asks for it, which may be just what is meant. */
  isManual?: boolean;
  /**
   * Set if a loss for this reason does not block: `always` where it rests only on reports or unclear
   * docs, and `unless-caused` where only the change that causes it is to be stopped.
   */
  warns?: 'always' | 'unless-caused';
  /** True if the agent may not open the file by itself either. */
  forbidsReading?: boolean;
}

/** Declares one kind of explanation. */
export const explanation = <Data extends object>(
  code: string,
  toProse: (data: Data) => Advice,
): ((data: Data) => Explanation) => coded(code, toProse);

/** Some text that does not reach the model. `explain` is given the part that is asked about. */
export interface Omission {
  span: Span;
  explain(asked: Span): Explanation;
}

/** Something to know about a run, apart from the fate of any one rule. */
export interface Diagnostic extends Coded {
  level: 'warning' | 'note';
  at?: Problem['at'];
  spans?: Span[];
  edit?: Edit;
}

export const warning = (message: Coded, at?: Problem['at']): Diagnostic => ({
  ...message,
  level: 'warning',
  at,
});

export const note = (message: Coded, at?: Problem['at']): Diagnostic => ({
  ...message,
  level: 'note',
  at,
});
