import type { Rule } from '../../config/invariant.js';
import type { NamedJudge } from '../../config/judge.js';
import type { Span } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import type { Match } from '../matcher.js';

/** A judge's decision that a rewording keeps a rule. */
export interface Judgement {
  use: NamedJudge['use'];
  model: string;
  /** The words that it relied on. */
  quote: string;
}

/** A judge cannot accuse: what it does not confirm stays `unsure`. */
export type Answer = { quote: Span } | 'unsure' | 'unrecorded';

export interface Judge {
  choice: NamedJudge;
  /** Whether it is shown the sentences around a passage, and so can settle a doubt about them. */
  readsSurroundings: boolean;
  /** Whether it was trained to tell a free rewording from another sentence on the same subject. */
  readsLookalikes?: boolean;
  /** Whether the passage of an unsure match states the rule. */
  ask(rule: Rule, match: Match): Task<Answer>;
}
