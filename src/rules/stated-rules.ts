import { FOREIGN_BAN } from '../matching/lexicon/surroundings.js';
import { FRONT_MATTER } from '../text/markdown.js';
import { introduces, type Passage, passagesOf } from '../text/passages.js';
import { countWhile, type Span, textOf } from '../text/source.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { namesDanger } from './danger.js';
import { FORCE, hasFiniteVerb, orderForceOf } from './order-force.js';
import { plainText } from './plain-text.js';

/** A sentence that tells an agent what to do or not to do. */
export interface StatedRule {
  span: Passage;
  /** On one line, and with the lead-in that it needs: an item under "Don't" has its "Don't". */
  text: string;
  /** Higher matters more. */
  weight: number;
  /** Breaking it could destroy or expose something. */
  isDangerous: boolean;
}

/** A heading or lead-in that makes an order of each item under it. */
const COMMANDS_ITEMS = wrappedPattern('i')`
  ^\W*(?:do|dos|don['’]?ts?|do not|never|always|avoid)\b[^.;—]{0,40}$|
  \b(?:never|always|not|must|avoid|don['’]t)\W*$|
  \b(?:prohibit\w+|forbidden|banned|not allowed|not to do|to avoid|anti-?patterns?)\b`;
/** Under one of these, an item is a rule even with no verb: "Two spaces for indentation". */
const NAMES_RULES = /\b(?:rules|conventions|style|policy)\W*$/i;
/** A question, a comment or a pointer to another page. */
const NO_RULE = /[?？]\W*$|^<!--|^(?:[^:.]{0,40}: )?See\s/;
const STRESSED = /\b(?:NEVER|ALWAYS|MUST|NOT|ONLY|CRITICAL|IMPORTANT|FORBIDDEN)\b|^\*\*/;
const BONUS = { dangerous: 4, stressed: 1, long: -0.5 };
const LONG_RULE_LENGTH = 200;
const MIN_LEAD_IN_WORDS = 5;

/** Every rule that overlaps a span, in the order of the text. */
export function rulesIn({ source, start, end }: Span): StatedRule[] {
  const passages = passagesOf(source);
  const from = Math.max(start, FRONT_MATTER.exec(source.text)?.[0].length ?? 0);
  const first = countWhile(passages, (passage) => passage.end <= from);
  const last = countWhile(passages, (passage) => passage.start < end);
  return passages.slice(first, last).flatMap((passage) => ruleIn(passage) ?? []);
}

/** The lead-in that says whether an item is to be done or not, if it has one. */
export function commandOver(passage: Passage): string | undefined {
  const parent = passage.ancestors.at(-1);
  if (!parent || !opensItem(passage)) return undefined;
  const isLabel = parent.block.kind !== 'item' || introduces(parent);
  const text = plainText(parent).replace(/^[^\p{L}`]+|[:：\s]+$/gu, '');
  return isLabel && (COMMANDS_ITEMS.test(text) || FOREIGN_BAN.test(text)) ? text : undefined;
}

const opensItem = ({ block, start }: Passage): boolean =>
  block.kind === 'row' || (block.kind === 'item' && block.start === start);

export function ruleIn(passage: Passage): StatedRule | undefined {
  const { kind } = passage.block;
  const own = plainText(passage);
  if (kind === 'code' || kind === 'header-row' || NO_RULE.test(own)) return undefined;

  const command = commandOver(passage);
  const force = Math.max(command ? FORCE.absolute : FORCE.none, forceOf(passage, own));
  if (force === FORCE.none) return undefined;

  const text = command ? `${command}: ${own}` : own;
  const isDangerous = force >= FORCE.firm && namesDanger(text);
  const bonus =
    (isDangerous ? BONUS.dangerous : 0) +
    (STRESSED.test(textOf(passage)) ? BONUS.stressed : 0) +
    (text.length > LONG_RULE_LENGTH ? BONUS.long : 0);
  return { span: passage, text, weight: force + bonus, isDangerous };
}

function forceOf(passage: Passage, text: string): number {
  const force = orderForceOf(text);
  const { kind } = passage.block;
  // "Run the tests" over a section, or in a table of commands, only says what is there.
  const isCaption = kind === 'heading' || kind === 'row';
  if (isCaption) return force >= FORCE.firm ? force : FORCE.none;
  // "Enable via:" only opens what follows.
  const words = text.toLowerCase().split(' ');
  if (introduces(passage)) return words.length < MIN_LEAD_IN_WORDS ? FORCE.none : force;
  const parent = passage.ancestors.at(-1);
  const isListedAsRule = opensItem(passage) && parent && NAMES_RULES.test(textOf(parent));
  return isListedAsRule && !hasFiniteVerb(words, words.length)
    ? Math.max(force, FORCE.plain)
    : force;
}
