import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { remembered } from '../../text/remembered.js';
import { countWhile, type Span, textOf } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { plainText } from '../plain-text.js';
import { sentencesAt } from '../whole-sentences.js';
import { namesDanger } from './danger.js';
import {
  commandOver,
  isCommand,
  isFrontMatter,
  labelOf,
  listUnder,
  opensItem,
  parentOf,
} from './lead-ins.js';
import { couldBeOrder, FORCE, isOrder, MAX_SENTENCE_LENGTH, orderForceOf } from './order-force.js';

/** A sentence that tells an agent what to do or not to do. */
export interface StatedRule {
  span: Passage;
  /**
   * On one line, and with what it needs: an item under "Don't" has its "Don't", and "Run these:"
   * has its list.
   */
  text: string;
  /** Higher matters more. */
  weight: number;
  /** Breaking it could destroy or expose something. */
  isDangerous: boolean;
  /** It is not worded as an order, and may be meant as one all the same. */
  isDoubtful: boolean;
}

/** A question, a comment, a pointer to another page, or a rule that is struck out. */
const NO_RULE = /^[^:]*[?？]\W{0,9}$|^<!--|^(?:[^:.]{0,40}: )?(?:See|Refer to)\s|^~~.*~~\W{0,9}$/;
/** "Run tests: `make test`" says what a command is for, and not that it is to be run. */
const CAPTION = /^(?:[\w-]+ ){0,3}[\w-]+(?::| [-–—]) `[^`]+`(?: \(| or | to |\.?$)/;
/** "`lint`: Check the style" says what a thing does. */
const DEFINITION = /^`[^`]+`(?::| [-–—]) (?!Use|Prefer|Keep)\p{Lu}/u;
/** "MUST = required" and "✅ means allowed" say how the rules are to be read. */
const LEGEND_LINE = /^(?:[^\s`]+ ){1,3}(?:=|means|indicates|denotes) (?!that)/;
/** What stands under one of these says how things are, in whatever words. */
const OPENS_FACTS = /^(?:(?:known |current )?limitations|legend|glossary|key)$/i;
const NAMES_OCCASION = /^(?:when|whenever|before|after|if)\b/i;
/** "If your change touches the docs:" over a command asks for that command. */
const NAMES_CHANGE = /^(?:if|when|before|after)\b.{0,20}\b(?:your?|changes?|commit\w*|push\w*)\b/i;
const ONLY_CODE = /^`[^`]+`$/;
const FLAGGED = /^\W{0,9}(?:IMPORTANT|CRITICAL|WICHTIG|重要)\**[:：]/;
const BAN_MARK = /^[❌⛔🚫]/u;
/** Under one of these, an item is a rule even with no verb: "Two spaces for indentation". */
const NAMES_RULES = wrappedPattern('i')`
  (?:\b(?:rules|conventions|style|policy|constraints)|regeln|richtlinien|konventionen|規約|規則|
  ルール)$`;
/** The items under one of these are cases or examples, though they may open with a verb. */
const OPENS_CASES = wrappedPattern('i')`
  \b(?:if|when|whenever)(?: you)?$|\b(?:that|which|for|covers|includes)$|^(?:for )?examples?\b`;
const ASKS_TO_RUN = /\b(?:run|execute)\b|ausführen|実行/i;
const IMPLIES_RULE = wrappedPattern('i')`
  \b(?:never|always|only|required|max(?:imum)?|min(?:imum)?|limit|at (?:most|least)|nur|nicht|
  maximal|höchstens|mindestens)\b|以内|以下|以上|のみ`;
const STRESSED = /\b(?:NEVER|ALWAYS|MUST|NOT|ONLY|CRITICAL|IMPORTANT|FORBIDDEN)\b|^\*\*/;
const BONUS = { dangerous: 4, stressed: 1, long: -0.5 };
const LONG_RULE_LENGTH = 200;
const MAX_COMMAND_WORDS = 3;
const MAX_TITLE_WORDS = 5;
/** How many items on each side show what kind of list an item is in. */
const NEAR_ITEMS = 3;

/** Every rule that overlaps a span, in the order of the text. */
export const rulesIn = (span: Span): StatedRule[] => sentencesAt(span).filter(isRule).map(asRule);

/** Any passage, read as the rule that it would be. */
export function asRule(passage: Passage): StatedRule {
  const force = forceOf(passage);
  const text = statementOf(passage);
  const isDangerous = force >= FORCE.firm && namesDanger(text.slice(0, MAX_SENTENCE_LENGTH));
  const bonus =
    (isDangerous ? BONUS.dangerous : 0) +
    (STRESSED.test(textOf(passage)) ? BONUS.stressed : 0) +
    (text.length > LONG_RULE_LENGTH ? BONUS.long : 0);
  return {
    span: passage,
    text,
    weight: force + bonus,
    isDangerous,
    isDoubtful: force === FORCE.none,
  };
}

/** A description that sets a limit: "Secrets never go in logs". */
export const impliesRule = (passage: Passage): boolean =>
  passage.block.kind !== 'code' && IMPLIES_RULE.test(textOf(passage)) && !isCommand(passage);

export const isRule = (passage: Passage): boolean => forceOf(passage) !== FORCE.none;

/** The lead-in that commands a sentence, that says when it holds, or that it completes. */
export function leadInOf(passage: Passage): string | undefined {
  const parent = parentOf(passage);
  const isPart = parent && (isStep(passage) || isCompletion(passage));
  return commandOver(passage) ?? (isPart ? labelOf(parent) : undefined);
}

export function wordingOf(passage: Passage): string {
  const leadIn = leadInOf(passage);
  return leadIn ? `${leadIn}: ${plainText(passage)}` : plainText(passage);
}

/** That wording, with the list that completes it. */
export const statementOf = (passage: Passage): string =>
  `${wordingOf(passage)} ${completionsOf(passage).map(plainText).join('; ')}`.trim();

function isStep(passage: Passage): boolean {
  const parent = parentOf(passage);
  const isListed = opensItem(passage) || passage.block.kind === 'code';
  return isListed && !!parent && introduces(parent) && NAMES_OCCASION.test(labelOf(parent));
}

/** Whether a passage finishes the rule that its lead-in starts. */
export function isCompletion(passage: Passage): boolean {
  const leadIn = passage.ancestors.at(-1);
  return !!leadIn && introduces(leadIn) && completes(passage, leadIn) && isRule(leadIn);
}

/** Code that nobody is asked to run is an example. */
function completes(item: Passage, leadIn: Passage): boolean {
  if (item.block.kind !== 'code') return opensItem(item) && !isRule(item);
  const isCommands = ASKS_TO_RUN.test(textOf(leadIn)) || NAMES_CHANGE.test(labelOf(leadIn));
  return isCommands && !/^\s*(?:#|\/\/)/.test(textOf(item));
}

/** The items or commands that finish a lead-in, and that are no rules by themselves. */
export function completionsOf(leadIn: Passage): Passage[] {
  if (!introduces(leadIn)) return [];
  return listUnder(leadIn.source, leadIn).filter((item) => completes(item, leadIn));
}

export const forceOf = remembered(readForce);

function readForce(passage: Passage): number {
  const { kind } = passage.block;
  if (kind === 'code' || kind === 'header-row' || isFrontMatter(passage)) return FORCE.none;
  const text = plainText(passage).slice(0, MAX_SENTENCE_LENGTH);
  if (NO_RULE.test(text)) return FORCE.none;
  if (kind === 'heading') return forceOfHeading(passage, text);
  if (introduces(passage)) return forceOfLeadIn(passage, text);
  if (LEGEND_LINE.test(text) || isListedAsFact(passage, text)) return FORCE.none;
  if (commandOver(passage)) return FORCE.absolute;
  if (BAN_MARK.test(text)) return FORCE.firm;

  const force = orderForceOf(text);
  if (force >= FORCE.firm) return force;
  if (isCaption(passage, text) || isCase(passage)) return FORCE.none;
  const isMarkedAsRule = FLAGGED.test(textOf(passage)) || isListedAsRule(passage, text);
  return isMarkedAsRule ? Math.max(force, FORCE.plain) : force;
}

const wordCountOf = (text: string): number => text.split(' ').length;

/** "Run the tests" over a section only says what is there, and "Never" is part of its items. */
function forceOfHeading(heading: Passage, text: string): number {
  const force = orderForceOf(text);
  const isPartOfItems = isCommand(heading) && wordCountOf(text) <= MAX_COMMAND_WORDS;
  const isFirm = force > FORCE.firm || /^(?:do not|don['’]t)\b/i.test(text);
  return isFirm && !isPartOfItems ? force : FORCE.none;
}

function forceOfLeadIn(leadIn: Passage, text: string): number {
  const hasItems = listUnder(leadIn.source, leadIn).some(opensItem);
  if (hasItems && isCommand(leadIn)) return FORCE.none;
  if (!hasItems && NAMES_CHANGE.test(text) && completionsOf(leadIn).length > 0) {
    return Math.max(orderForceOf(text), FORCE.plain);
  }
  // In "Before you push, run:" the verb has its object in what follows.
  const force = orderForceOf(text.replace(/[:：]$/, ' `…`'));
  const isTitle = /^\*\*[^*]+\*\*:?$/.test(textOf(leadIn)) && wordCountOf(text) <= MAX_TITLE_WORDS;
  const isShort = /^\w+(?: \w+)?:$/.test(text);
  return force < FORCE.firm && (isTitle || isShort) ? FORCE.none : force;
}

function isCaption(passage: Passage, text: string): boolean {
  if (isStep(passage) || NAMES_OCCASION.test(text)) return false;
  const isBareCaption = CAPTION.test(text) && !isOrder(text.replace(/^.*`/, ''));
  if (passage.block.kind !== 'row') return isBareCaption || DEFINITION.test(text);
  const passages = passagesOf(passage.source);
  const beside = [passages[passage.index - 1], passages[passage.index + 1]];
  return beside.some((cell) => cell?.block === passage.block && ONLY_CODE.test(textOf(cell)));
}

function isListedAsFact(passage: Passage, text: string): boolean {
  const parent = parentOf(passage);
  const isListed = parent !== undefined && opensItem(passage) && OPENS_FACTS.test(labelOf(parent));
  return isListed && !/^(?:never|always|do not|don['’]t) /i.test(text);
}

function isCase(passage: Passage): boolean {
  const parent = parentOf(passage);
  if (!parent || !opensItem(passage) || !introduces(parent)) return false;
  return OPENS_CASES.test(labelOf(parent));
}

function isListedAsRule(item: Passage, text: string): boolean {
  if (!opensItem(item)) {
    const previous = passagesOf(item.source)[item.index - 1];
    const goesOn = item.block.kind === 'item' && previous?.block === item.block;
    return goesOn && couldBeOrder(text.replace(': `', ' `')) && isOrder(plainText(previous));
  }
  const parent = parentOf(item);
  const isUnderRules = parent !== undefined && NAMES_RULES.test(labelOf(parent));
  if (isUnderRules && item.block.kind === 'item') return true;
  return couldBeOrder(text) && isAmongOrders(item);
}

function isAmongOrders(item: Passage): boolean {
  const list = listUnder(item.source, item.ancestors.at(-1));
  const at = countWhile(list, ({ index }) => index < item.index);
  const near = list.slice(Math.max(0, at - NEAR_ITEMS), at + NEAR_ITEMS + 1);
  const others = near.filter((other) => other !== item).map(plainText);
  const possible = others.filter((text) => isOrder(text) || couldBeOrder(text));
  return others.some(isOrder) && possible.length >= others.length / 2;
}
