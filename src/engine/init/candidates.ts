import { forceOf, rulesIn, type StatedRule } from '../../rules/find/find.js';
import { foreignOrderIn } from '../../rules/find/foreign-force.js';
import { asksFirst, commandOver, isTitleOfBans, parentOf } from '../../rules/find/lead-ins.js';
import { FORCE, forbids } from '../../rules/find/order-force.js';
import { isQuotable } from '../../rules/find/standalone.js';
import type { Nameable } from '../../rules/ids.js';
import { plainText } from '../../rules/plain-text.js';
import type { Passage } from '../../text/passages.js';
import { type Source, textOf, whole } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { leansOnNeighbours } from './back-references.js';
import { foreignFormOf, formOf, isHedged, masked, opensWithRemark } from './forms.js';
import { isChore, stakesOf } from './stakes.js';

/** A sentence that could be an invariant. */
export interface Candidate extends Nameable {
  passage: Passage;
  /** What stands over it and makes it a rule. The instruction starts with it. */
  label?: Passage;
  forbids: boolean;
  /** How much its loss would hurt: its force, its stakes, and how its author stresses it. */
  score: number;
}

type Reading = Omit<Candidate, 'score' | 'passage'> & { force: number };

/** A duty about nothing costly is often a specification. */
const IDLE_DUTY = 0.5;
/** Under "Patterns to avoid" is advice, and "Wildcards are forbidden" heads an explanation. */
const NO_LIST_OF_BANS = /avoid|anti-?pattern|\b(?:is|are) (?:forbidden|prohibited|banned)/i;
const LONG_RULE_LENGTH = 160;
const STRESS = /\b(?:NEVER|ALWAYS|MUST|NOT|ONLY|CRITICAL|IMPORTANT|FORBIDDEN)\b|^\*\*[^*]*\*\*\W*$/;
const STRESSING_HEADING = wrappedPattern('i')`
  \b(?:critical|non-negotiable|mandatory|absolute?|guardrails|
  (?:hard|golden|important) (?:rules?|constraints?)|safety|boundaries|
  prohibit\w+|forbidden|verboten)\b|重要|禁止`;
/** What stands under these shows or reports a rule, and gives none. */
const QUOTING_HEADING = /^\W*(?:examples?|sample|beispiele?|例|示例)(?![\p{L}-])/iu;
/** "Incorrect: no authentication check" is the caption of a piece of code. */
const EXAMPLE_LABEL = wrappedPattern('i')`
  ^(?:(?:in)?correct|wrong|right|bad|good|better|before|after|example)
  (?: (?:example|pattern|usage|code|approach|way))?(?: \d+)?(?: ?[:(—–]| - )`;

export const candidatesIn = (source: Source): Candidate[] =>
  rulesIn(whole(source)).flatMap((rule) => asCandidate(rule) ?? []);

function asCandidate({ span: passage, text }: StatedRule): Candidate | undefined {
  const reading = isQuotable(passage) && (readItem(passage, text) ?? readSentence(passage));
  if (!reading) return undefined;

  const sentence = masked(plainText(passage));
  if (isQuoted(passage) || isHedged(sentence) || leansOnNeighbours(sentence)) return undefined;
  if (EXAMPLE_LABEL.test(sentence) || isChore(reading.instruction)) return undefined;

  const { force, ...rule } = reading;
  const isStressed =
    STRESS.test(textOf(passage)) ||
    passage.ancestors.some((one) => STRESSING_HEADING.test(textOf(one)));
  const isWordy = rule.instruction.length > LONG_RULE_LENGTH || opensWithRemark(sentence);
  const emphasis = (isStressed ? 1 : 0) + (rule.forbids ? 0.5 : 0) - (isWordy ? 1 : 0);
  const stakes = stakesOf(rule.instruction, passage.ancestors.map(textOf));
  return { ...rule, passage, score: force + stakes + emphasis };
}

/** It is part of a longer quotation, or of an example. */
function isQuoted(passage: Passage): boolean {
  const quotationMarks = plainText(passage).replace(/`[^`]*`|[^"“”]/g, '');
  const isInExample = passage.ancestors.some((one) => QUOTING_HEADING.test(textOf(one)));
  return isInExample || quotationMarks.length % 2 === 1;
}

function readSentence(passage: Passage): Reading | undefined {
  const instruction = plainText(passage);
  const isForeign = foreignOrderIn(instruction) !== null;
  const form = (isForeign ? foreignFormOf : formOf)(masked(instruction));
  if (form === undefined) return undefined;
  const reading = { instruction, forbids: forbids(instruction) };
  const isCostly = stakesOf(instruction) > 0;
  if (form === 'duty') return { ...reading, force: isCostly ? FORCE.firm : IDLE_DUTY };
  const force = forceOf(passage);
  if (form === 'order' && force < FORCE.firm && !isCostly && !isForeign) return undefined;
  return { ...reading, force: Math.max(force, isForeign ? FORCE.firm : FORCE.binding) };
}

/** Under "Always do these in order", an item is one step of a procedure. */
function readItem(passage: Passage, instruction: string): Reading | undefined {
  const command = commandOver(passage);
  if (!command || NO_LIST_OF_BANS.test(command)) return undefined;
  const isBanned = isTitleOfBans(command) || forbids(command);
  if (!isBanned && !asksFirst(command) && !/^(?:always|(?:you )?must)$/i.test(command))
    return undefined;
  const item = { text: plainText(passage), isBanned };
  return { instruction, item, label: parentOf(passage), forbids: isBanned, force: FORCE.absolute };
}
