// Most orders in a conversation are steps of a task, which are done and rightly forgotten. A rule
// says how to work, what not to do, or what to wait for.
import type { Passage } from '../../text/passages.js';
import { namesDanger } from '../find/danger.js';
import { wordingOf } from '../find/find.js';
import { foreignForceOf } from '../find/foreign-force.js';
import { commandOver } from '../find/lead-ins.js';
import { couldBeOrder, FORCE, isOrder, isStatement } from '../find/order-force.js';
import { isFirm } from '../find/standalone.js';
import { plainText } from '../plain-text.js';
import { type ChatClause, clausesOf, masked } from './clauses.js';
import {
  ABOUT_THING,
  AWAITS_REVIEW,
  AWAITS_WORD,
  BAN,
  BINDS_THINGS,
  CONDITION,
  CONDUCT,
  DELIBERATE_BAN,
  DESCRIBES_FEATURE,
  FOR_GOOD,
  GENERAL_DUTY,
  GENERIC_OBJECT,
  LABELLED_BAN,
  LASTING,
  MOMENTARY,
  NAMES_HABIT,
  NEEDS_LEAVE,
  POINTS_AT_SCREEN,
  REMARK_VERB,
  WITHOUT_LEAVE,
} from './cues.js';
import { isListedAsRule, ownSentencesIn } from './own-words.js';

/**
 * How long a rule holds. A `standing` one holds for the session, a `hold` until the person gives
 * the word, a `review` until they have seen the work, and a `request` until their next message.
 */
export type RuleKind = 'standing' | 'hold' | 'review' | 'request';

export interface ChatRule {
  instruction: string;
  kind: RuleKind;
}

/** Nobody types a longer sentence as a rule. */
const MAX_LENGTH = 400;
const JOINS_CLAUSES = /^(?:and|but|so|then) /;
const QUESTION = /\?\W*$/;
/** "Can we not commit the docs?" is a ban, and "should we never retry?" is none. */
const POLITE_REQUEST = /^(?:\w+,? ){0,2}(?:can|could|would|will) (?:you|we)\b|\bplease\b/;

/** The rules that a person gives in one message. */
export const chatRulesIn = (message: string): ChatRule[] =>
  ownSentencesIn(message).flatMap((passage) => ruleInSentence(passage) ?? []);

/** Whether a rule has the agent wait for the person, once or every time. */
export const isApproval = ({ instruction }: ChatRule): boolean =>
  approvalIn(masked(instruction), clausesOf(instruction)) !== undefined;

export const statesBan = (sentence: string): boolean =>
  clausesOf(sentence).some(({ order }) => BAN.test(order));

function ruleInSentence(passage: Passage): ChatRule | undefined {
  const sentence = plainText(passage);
  const text = masked(sentence);
  if (sentence.length > MAX_LENGTH) return undefined;
  if (QUESTION.test(text) && !POLITE_REQUEST.test(text)) return undefined;

  const isFirmRule = isFirm(passage);
  if (isFirmRule && (commandOver(passage) || foreignForceOf(text) >= FORCE.firm)) {
    return { instruction: wordingOf(passage), kind: 'standing' };
  }

  const clauses = clausesOf(sentence);
  const approval = approvalIn(text, clauses);
  if (approval) return { instruction: sentence, kind: approval };

  const isListed = isListedAsRule(passage) && (isFirmRule || isOrder(sentence));
  if (isListed || (isFirmRule && isGeneralRule(sentence)))
    return { instruction: sentence, kind: 'standing' };

  for (const [at, clause] of clauses.entries()) {
    if (continuesDescription(clause, clauses[at - 1])) continue;
    const kind = kindOf(clause, {
      isLasting: isLastingAt(clauses, at),
      followsCondition: at > 0 && CONDITION.test(text),
      isDeliberate: at === 0 && DELIBERATE_BAN.test(sentence),
    });
    if (kind) return { instruction: fromClause(sentence, clauses, at), kind };
  }
  return undefined;
}

/** What the rest of its sentence says about a clause. */
interface Setting {
  isLasting: boolean;
  isDeliberate: boolean;
  /** Then "it" is something that the condition names. */
  followsCondition: boolean;
}

/** "From now on" covers all that follows it, and the clause before it if it stands alone. */
function isLastingAt(clauses: ChatClause[], at: number): boolean {
  const next = clauses[at + 1];
  const standsAlone = next !== undefined && !isOrder(next.order);
  return clauses.slice(0, at + (standsAlone ? 2 : 1)).some(({ text }) => LASTING.test(text));
}

/** "The tests fail and don't print anything" bans nothing. */
const continuesDescription = ({ text }: ChatClause, previous?: ChatClause): boolean =>
  previous !== undefined &&
  /^(?:and|but) (?!please|do not)/.test(text) &&
  !isOrder(previous.order) &&
  (isStatement(previous.text) || ABOUT_THING.test(previous.text));

function approvalIn(text: string, clauses: ChatClause[]): RuleKind | undefined {
  if (DESCRIBES_FEATURE.test(text)) return undefined;
  const hasBan = clauses.some(({ order }) => BAN.test(order));
  const hasOrder = hasBan || clauses.some(({ order }) => isOrder(order));
  const isLasting = LASTING.test(text) || clauses.some(({ order }) => order.startsWith('always '));
  if (hasOrder && AWAITS_WORD.test(text)) return isLasting ? 'standing' : 'hold';
  if (AWAITS_REVIEW.test(text)) return isLasting ? 'standing' : 'review';
  const asksForLeave = clauses.some(({ order }) => NEEDS_LEAVE.exec(order)?.index === 0);
  const limitsOrder = hasOrder && NEEDS_LEAVE.test(text) && CONDUCT.test(text);
  if (asksForLeave || limitsOrder || (hasBan && WITHOUT_LEAVE.test(text))) return 'standing';
  return undefined;
}

function kindOf(clause: ChatClause, setting: Setting): RuleKind | undefined {
  const { order } = clause;
  const ban = BAN.exec(order)?.[0];
  if (ban !== undefined) return kindOfBan(clause, order.slice(ban.length), setting);

  const [, cue, deed = order] = /^(always|only|(?:i )?prefer) (.*)/.exec(order) ?? [];
  if (POINTS_AT_SCREEN.test(deed) || ABOUT_THING.test(deed)) return undefined;
  if (cue === 'always') return isOrder(deed) || !REMARK_VERB.test(deed) ? 'standing' : undefined;
  if (setting.isLasting && (isOrder(deed) || couldBeOrder(deed))) return 'standing';
  const isChoice = cue === 'only' ? isOrder(deed) : cue !== undefined;
  const isHabit = (isChoice && CONDUCT.test(deed)) || NAMES_HABIT.test(order);
  return isHabit && !MOMENTARY.test(order) ? 'standing' : undefined;
}

function kindOfBan(
  { text, order }: ChatClause,
  deed: string,
  setting: Setting,
): RuleKind | undefined {
  // Without "let's" or "you should" before it, "not" only contrasts: "the old one, not the new".
  const isContrast = order.startsWith('not ') && /^(?:and |but |so |just )?not /.test(text);
  const isNoun = /^(?:avoid|no more) /.test(order);
  if (isContrast || (!isNoun && REMARK_VERB.test(deed))) return undefined;
  if (POINTS_AT_SCREEN.test(deed) && !setting.followsCondition) return undefined;

  if (setting.isLasting || FOR_GOOD.test(order)) return 'standing';
  const hasObject = /\w \w/.test(deed);
  if (!hasObject) return CONDUCT.test(deed) ? 'request' : undefined;
  if (MOMENTARY.test(order)) return 'request';
  const isGeneral = CONDUCT.test(deed) || namesDanger(deed) || GENERIC_OBJECT.test(deed);
  return isGeneral || setting.isDeliberate ? 'standing' : 'request';
}

/** A rule with no verb of order: "All commits must be signed", "No new dependencies". */
function isGeneralRule(sentence: string): boolean {
  const text = masked(sentence);
  if (LABELLED_BAN.test(text)) return true;
  if (POINTS_AT_SCREEN.test(text) || MOMENTARY.test(text)) return false;
  const isAboutConduct = CONDUCT.test(text) || namesDanger(sentence);
  return GENERAL_DUTY.test(text) || (isAboutConduct && BINDS_THINGS.test(text));
}

/** The rule without the step or remark before it. A condition or a short label stays. */
function fromClause(sentence: string, clauses: ChatClause[], at: number): string {
  const isOwnPart = ({ text }: ChatClause) => CONDITION.test(text) || LASTING.test(text);
  const condition = clauses.slice(0, at).findIndex(isOwnPart);
  const { start, text } = clauses[condition < 0 ? at : condition] as ChatClause;
  const joint = start > 0 ? (JOINS_CLAUSES.exec(text)?.[0].length ?? 0) : 0;
  const rule = sentence.slice(start + joint);
  return sentence[start - 1] === '(' ? rule.replace(/\).*/, '') : rule;
}
