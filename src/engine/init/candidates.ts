import { wordsIn } from '../../matching/find/corpus.js';
import { DIRECTION_FORCE, foreignOrderIn } from '../../rules/find/foreign-force.js';
import { isQuotable, ruleIn, STANDING_WEIGHT, type WordedRule } from '../../rules/find-rules.js';
import type { Nameable } from '../../rules/ids.js';
import { plainText } from '../../rules/plain-text.js';
import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { type Source, textOf } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { leansOnNeighbours } from './back-references.js';
import { labelOver } from './labels.js';
import {
  foreignFormOf,
  formOf,
  isHedged,
  isPlainOrder,
  masked,
  opensWithRemark,
} from './orders.js';
import { isChore, isDangerous, stakesOf } from './stakes.js';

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

/** On the scale of `forceOfSentence`. A duty about nothing costly is often a specification. */
const FORCE = { labelled: 3, order: 2.5, idleDuty: 0.5 };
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
  passagesOf(source).flatMap((passage) => candidateIn(passage) ?? []);

function candidateIn(passage: Passage): Candidate | undefined {
  const reading = readParsed(passage) ?? readUnderLabel(passage) ?? readCostlyOrder(passage);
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

function readParsed(passage: Passage): Reading | undefined {
  const rule = ruleIn(passage);
  const force = rule ? forceAsInvariant(rule) : 0;
  if (!rule || force === 0) return undefined;
  const { instruction, label, forbids } = rule;
  const item = label && forbids ? { text: plainText(passage), isBanned: true } : undefined;
  return { instruction, item, label, forbids, force };
}

function forceAsInvariant(rule: WordedRule): number {
  const { instruction, force, label, leadIn, forbids, isEnglish } = rule;
  // Under "Always do these in order", an item is one step of a procedure.
  if (label) return force >= STANDING_WEIGHT && (forbids || !leadIn) ? force : 0;
  if (!isEnglish && force < DIRECTION_FORCE) return 0;

  const form = (isEnglish ? formOf : foreignFormOf)(masked(instruction));
  if (form === undefined) return 0;
  if (form === 'choice') return Math.max(force, FORCE.order);
  if (form === 'duty') return stakesOf(instruction) > 0 ? STANDING_WEIGHT : FORCE.idleDuty;
  if (!isEnglish) return Math.max(force, STANDING_WEIGHT);
  if (force >= STANDING_WEIGHT) return Math.max(force, FORCE.order);
  return isDangerous(instruction) ? force : 0;
}

/** The parser passes over some plain orders, as in "`dist` is generated; do not edit it". */
function readCostlyOrder(passage: Passage): Reading | undefined {
  const instruction = plainText(passage);
  const isOrder = isPlainOrder(masked(instruction)) || foreignOrderIn(instruction) !== null;
  const isShort = instruction.length <= LONG_RULE_LENGTH;
  if (!isOrder || !isShort || !isQuotable(passage) || stakesOf(instruction) <= 0) return undefined;
  return { instruction, forbids: false, force: STANDING_WEIGHT };
}

function readUnderLabel(passage: Passage): Reading | undefined {
  const label = labelOver(passage);
  const text = plainText(passage);
  const isItem = !introduces(passage) && wordsIn(passage).length > 0;
  if (!label || !isItem || text.length > LONG_RULE_LENGTH) return undefined;
  const instruction = `${label.text}: ${text}`;
  const item = { text, isBanned: label.forbids };
  return { instruction, item, label: label.passage, forbids: label.forbids, force: FORCE.labelled };
}
