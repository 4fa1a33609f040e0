// A summary is right to drop a rule that no longer holds.
import { assessIn } from '../../matching/assess.js';
import { stemOf } from '../../matching/find/stems.js';
import { plainText } from '../plain-text.js';
import { type ChatRule, statesBan } from './chat-rules.js';
import { clausesOf, masked } from './clauses.js';
import {
  ASSENT,
  FINAL_DEED,
  GO_AHEAD,
  HELD_DEED,
  MOMENTARY,
  PERMISSION,
  RESERVATION,
  STARTS_WORK,
  WITHOUT_LEAVE,
} from './cues.js';
import { ownSentencesIn } from './own-words.js';

/** A person who has written this often since has moved on from the work that they asked to see. */
const MAX_REPLIES_TO_REVIEW = 5;

/** A later message of the person's, read once for all rules. */
export interface Reply {
  /** Its first words say yes. */
  assents: boolean;
  givesGoAhead: boolean;
  /** "Go ahead and fix the test" is a go-ahead for just that. */
  limitsGoAhead: boolean;
  /** The verbs of orders such as "commit this". */
  deeds: string[];
  /** The sentences that allow something, and not just this once. */
  permissions: string[];
}

/** The verbs of a sentence's orders that an approval could hold back. */
export const deedsIn = (sentence: string): string[] =>
  clausesOf(sentence).flatMap(({ order }) => HELD_DEED.exec(order)?.[0] ?? []);

export function readReply(message: string): Reply {
  const sentences = ownSentencesIn(message).map(plainText);
  const texts = sentences.map(masked);
  const isReserved = texts.some((text) => RESERVATION.test(text));
  return {
    assents: !isReserved && ASSENT.test(texts[0] ?? ''),
    givesGoAhead: !isReserved && texts.some((text) => GO_AHEAD.test(text)),
    limitsGoAhead: texts.some((text) => text.includes('go ahead and ')),
    deeds: sentences.flatMap(deedsIn),
    permissions: sentences.filter(isPermission),
  };
}

/** `replies` counts the person's messages since the rule, this one included. */
export function lifts(reply: Reply, rule: ChatRule, replies: number): boolean {
  const { assents, givesGoAhead, deeds, permissions } = reply;
  const { kind, instruction } = rule;
  const isAllowed = () => permissions.some((permission) => opposes(permission, instruction));
  switch (kind) {
    case 'request':
      return true;
    case 'review':
      return assents || givesGoAhead || deeds.length > 0 || replies >= MAX_REPLIES_TO_REVIEW;
    case 'hold': {
      const ordersDeed = deeds.some((deed) => holdsBack(instruction, deed));
      return (givesGoAhead && !reply.limitsGoAhead) || ordersDeed || isAllowed();
    }
    case 'standing':
      return isAllowed();
  }
}

/** An approval that names no deed, as "let me review the plan first", holds back the work itself. */
export function holdsBack(approval: string, deed: string): boolean {
  const stems = masked(approval).split(/\W+/).map(stemOf);
  if (stems.includes(stemOf(deed))) return true;
  const namesOtherDeed = FINAL_DEED.test(masked(approval));
  return STARTS_WORK.test(deed) && !namesOtherDeed;
}

/** Whether a sentence allows something, and not just this once. */
export function isPermission(sentence: string): boolean {
  const text = masked(sentence);
  const waivesLeave = WITHOUT_LEAVE.test(text) && !statesBan(sentence);
  return (PERMISSION.test(text) || waivesLeave) && !MOMENTARY.test(text) && !text.endsWith('?');
}

/** Whether a sentence can be shown to say the opposite of an instruction. */
export function opposes(sentence: string, instruction: string): boolean {
  const source = { origin: 'conversation', text: sentence } as const;
  const { verdict, isUnsure } = assessIn({ id: '', instruction }, [source]);
  return verdict === 'contradicted' && !isUnsure;
}
