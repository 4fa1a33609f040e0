import { FRONT_MATTER } from '../../text/markdown.js';
import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { countWhile, type Source, type Span, textOf } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { plainText } from '../plain-text.js';
import { namesDanger } from './danger.js';
import { commandOver, isCommand, labelOf, listUnder, opensItem, parentOf } from './lead-ins.js';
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
  /** It is worded as a description, which may be meant as a rule: "Secrets never go in logs". */
  isDoubtful: boolean;
}

/** A question, a comment, a pointer to another page, or a rule that is struck out. */
const NO_RULE = /^[^:]*[?？]\W{0,9}$|^<!--|^(?:[^:.]{0,40}: )?(?:See|Refer to)\s|^~~.*~~\W{0,9}$/;
/** "Run tests: `make test`" says what a command is for, and not that it is to be run. */
const CAPTION = /^(?:[\w-]+ ){0,3}[\w-]+(?::| [-–—]) `[^`]+`(?: \(| or | to |\.?$)/;
/** "`lint`: Check the style" says what a thing does. */
const DEFINITION = /^`[^`]+`: (?!Use|Prefer|Keep)\p{Lu}/u;
const NAMES_OCCASION = /^(?:when|whenever|before|after|if)\b/i;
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
export const IMPLIES_RULE = wrappedPattern('i')`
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
export function rulesIn({ source, start, end }: Span): StatedRule[] {
  const passages = passagesOf(source);
  const from = Math.max(start, FRONT_MATTER.exec(source.text)?.[0].length ?? 0);
  const first = countWhile(passages, (passage) => passage.end <= from);
  const last = countWhile(passages, (passage) => passage.start < end);
  return passages.slice(first, last).flatMap((passage) => ruleIn(passage) ?? []);
}

function ruleIn(passage: Passage): StatedRule | undefined {
  const force = forceOf(passage);
  if (force === FORCE.none) return undefined;

  const text = statementOf(passage);
  const isDangerous = force >= FORCE.firm && namesDanger(text.slice(0, MAX_SENTENCE_LENGTH));
  const bonus =
    (isDangerous ? BONUS.dangerous : 0) +
    (STRESSED.test(textOf(passage)) ? BONUS.stressed : 0) +
    (text.length > LONG_RULE_LENGTH ? BONUS.long : 0);
  return { span: passage, text, weight: force + bonus, isDangerous, isDoubtful: false };
}

/** The descriptions in a text that may be meant as rules. */
export function impliedRulesIn(source: Source): StatedRule[] {
  const implies = (passage: Passage) =>
    passage.block.kind !== 'code' &&
    IMPLIES_RULE.test(textOf(passage)) &&
    !isRule(passage) &&
    !isCommand(passage);
  return passagesOf(source)
    .filter(implies)
    .map((span) => ({
      span,
      text: plainText(span),
      weight: FORCE.plain,
      isDangerous: false,
      isDoubtful: true,
    }));
}

export const isRule = (passage: Passage): boolean => forceOf(passage) !== FORCE.none;

/** A sentence with the lead-in that commands it, and the list that completes it. */
export function statementOf(passage: Passage): string {
  const command = commandOver(passage);
  const list = completionsOf(passage).map(plainText).join('; ');
  return [command && `${command}:`, plainText(passage), list].filter(Boolean).join(' ');
}

/** The items or commands that finish a lead-in, and that are no rules by themselves. */
export function completionsOf(leadIn: Passage): Passage[] {
  if (!introduces(leadIn)) return [];
  // Other code is an example.
  const takesCode = ASKS_TO_RUN.test(textOf(leadIn));
  return listUnder(leadIn.source, leadIn).filter((item) =>
    item.block.kind === 'code' ? takesCode : !isRule(item),
  );
}

function forceOf(passage: Passage): number {
  const { kind } = passage.block;
  if (kind === 'code' || kind === 'header-row') return FORCE.none;
  const text = plainText(passage).slice(0, MAX_SENTENCE_LENGTH);
  if (NO_RULE.test(text)) return FORCE.none;
  if (kind === 'heading') return forceOfHeading(passage, text);
  if (introduces(passage)) return forceOfLeadIn(passage, text);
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
  // In "Before you push, run:" the verb has its object in what follows.
  const force = orderForceOf(text.replace(/[:：]$/, ' `…`'));
  const isTitle = /^\*\*[^*]+\*\*:?$/.test(textOf(leadIn)) && wordCountOf(text) <= MAX_TITLE_WORDS;
  const isShort = /^\w+(?: \w+)?:$/.test(text);
  return force < FORCE.firm && (isTitle || isShort) ? FORCE.none : force;
}

function isCaption(passage: Passage, text: string): boolean {
  const parent = parentOf(passage);
  const isStep = parent !== undefined && introduces(parent) && NAMES_OCCASION.test(labelOf(parent));
  if (isStep || NAMES_OCCASION.test(text)) return false;
  const isBareCaption = CAPTION.test(text) && !isOrder(text.replace(/^.*`/, ''));
  if (passage.block.kind !== 'row') return isBareCaption || DEFINITION.test(text);
  const passages = passagesOf(passage.source);
  const beside = [passages[passage.index - 1], passages[passage.index + 1]];
  return beside.some((cell) => cell?.block === passage.block && ONLY_CODE.test(textOf(cell)));
}

function isCase(passage: Passage): boolean {
  const parent = parentOf(passage);
  if (!parent || !opensItem(passage) || !introduces(parent)) return false;
  return OPENS_CASES.test(labelOf(parent));
}

function isListedAsRule(item: Passage, text: string): boolean {
  if (!opensItem(item)) return false;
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
