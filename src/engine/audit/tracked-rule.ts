import type { ChatRule } from '../../rules/chat/chat-rules.js';
import type { Delivery, FollowedRule } from './fate.js';

/** A rule that was found in a person's message. */
export interface TypedRule extends ChatRule {
  message: string;
  /** How many messages the person has sent since. */
  replies: number;
  /** The line of the message that ended it. */
  liftedAt?: number;
}

/** A rule, with what the log has shown of it so far. */
export interface TrackedRule {
  rule: FollowedRule;
  longWords: string[];
  delivery?: Delivery;
  typed?: TypedRule;
}

export const track = (rule: FollowedRule, delivery?: Delivery): TrackedRule => ({
  rule,
  longWords: rule.instruction.match(/\p{L}{4,}/gu) ?? [rule.instruction],
  delivery,
});
