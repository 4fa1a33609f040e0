import { assess } from '../matching/assess.js';
import { wordsIn } from '../matching/find/corpus.js';
import { termsOf } from '../matching/find/terms.js';
import { FOREIGN_BAN } from '../matching/lexicon/surroundings.js';
import type { Search } from '../matching/matcher.js';
import { statementOf } from '../matching/parse/statement.js';
import { isEnglish } from '../matching/parse/tokens.js';
import { searchIn } from '../matching/registry.js';
import { isKept } from '../matching/verdict.js';
import { introduces, type Passage, passagesOf } from '../text/passages.js';
import { type Source, type Span, textOf } from '../text/source.js';
import { runSync } from '../text/task.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { namesDanger } from './find/danger.js';
import { forceOfSentence, isLabelledBan } from './force.js';
import { foreignForceOf } from './find/foreign-force.js';
import { plainText } from './plain-text.js';

export interface FoundRule {
  /** Stands on its own: an item under "Don't" has its "Don't". */
  instruction: string;
  span: Span;
  /** Higher matters more. From 2 up, it is worded as a standing rule. */
  weight: number;
  /** Breaking it could destroy or expose something. */
  isDangerous: boolean;
  forbids: boolean;
}

/** A rule as one sentence words it, before the matcher has been asked. */
export interface WordedRule extends FoundRule {
  passage: Passage;
  /** How strongly it is worded, from 1 to 3. */
  force: number;
  /** The heading, lead-in or column header that gives it its polarity. */
  label?: Passage;
  /** That label, if it says more than "Always" or "Never". */
  leadIn?: Passage;
  isEnglish: boolean;
}

export const STANDING_WEIGHT = 2;

const WORDS = { min: 3, max: 35 };
/** A rule about something dangerous is worth proposing at any length that can still be read. */
const MAX_DANGEROUS_WORDS = 70;
const LONG_RULE_WORDS = 22;
const GLYPHS = { min: 6, max: 120 };
const MAX_CANDIDATES = 200;
const SAME_RULE = 0.75;
/** The steps of one checklist must not crowd out all else. */
const MAX_PER_LEAD_IN = 3;

/** It leans on an example or a list that would not come with it. */
const POINTS_AWAY = wrappedPattern('i')`
  \b(?:the (?:above|following)|as follows|that again|like this|this way|such(?! as)|here|
    otherwise)\b|
  \b(?:below|above)\b(?! (?:[\x60$\d]|the ))|
  \b(?:these|those)(?=\s*(?:[.,;:)]|$|
    (?:is|are|to|in|for|and|or|when|before|must|should|steps?|rules?|commands?)\b))|
  , (?:or|and)$|
  ^\W*(?:it|this|that|they|so|but|and|then|instead|even|exception|in this case|allowed|purpose|
    aber)\b`;

/**
 * The rules that some texts state, most important first. Each is one that the matcher finds intact
 * there.
 */
export function findRules(sources: readonly Source[], minWeight = 0): FoundRule[] {
  const search = searchIn(sources);
  const ranked = sources
    .flatMap(passagesOf)
    .flatMap((passage) => ruleIn(passage) ?? [])
    .filter(({ weight }) => weight >= minWeight)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CANDIDATES);
  const chosen: { rule: FoundRule; terms: Set<string>; leadIn?: Passage }[] = [];
  for (const { passage, leadIn, instruction, weight, isDangerous, forbids } of ranked) {
    const terms = new Set(termsOf(wordsIn(passage)));
    const repeats = (other: Set<string>) =>
      [...terms].filter((term) => other.has(term)).length >=
      SAME_RULE * Math.max(terms.size, other.size);
    const isCrowded =
      leadIn !== undefined &&
      !forbids &&
      chosen.filter((other) => other.leadIn === leadIn).length >= MAX_PER_LEAD_IN;
    if (isCrowded || chosen.some((other) => repeats(other.terms))) continue;
    const whole = confirmedWording(instruction, passage, search);
    if (whole === undefined) continue;
    const rule = { instruction: whole, span: passage, weight, isDangerous, forbids };
    chosen.push({ rule, terms, leadIn });
  }
  return chosen.map(({ rule }) => rule);
}

/**
 * The wording in which the matcher finds a rule intact, if any. A rule that the next sentence makes
 * an exception to comes with that sentence.
 */
export function confirmedWording(
  instruction: string,
  passage: Passage,
  search: Search,
): string | undefined {
  const next = passagesOf(passage.source)[passage.index + 1];
  const longer =
    next && !introduces(next)
      ? [`${instruction.replace(/(?<![.!。])$/, '.')} ${plainText(next)}`]
      : [];
  return [instruction, ...longer].find((text) => {
    const candidate = { id: '', instruction: text };
    return isKept(assess(candidate, runSync(search(candidate))).verdict);
  });
}

/** Whether a passage is a statement that can be quoted without what is around it. */
export function isQuotable(passage: Passage): boolean {
  const text = plainText(passage);
  const isProse =
    !['code', 'heading', 'header-row'].includes(passage.block.kind) &&
    !introduces(passage) &&
    !/[?？]\W*$/.test(text);
  const hasOpenCode = text.split('`').length % 2 === 0;
  return isProse && !hasOpenCode && !POINTS_AWAY.test(text);
}

export function ruleIn(passage: Passage): WordedRule | undefined {
  if (!isQuotable(passage)) return undefined;
  const text = plainText(passage);

  const words = wordsIn(passage);
  const limits = words.some(({ kind }) => kind === 'glyph') ? GLYPHS : WORDS;
  const maxWords = Math.max(limits.max, namesDanger(text) ? MAX_DANGEROUS_WORDS : 0);
  if (words.length > maxWords) return undefined;

  const nearest = passage.ancestors.at(-1);
  const isUnderForeignBan = nearest !== undefined && FOREIGN_BAN.test(textOf(nearest));
  const { clauses, ancestor } = statementOf(passage);
  const inherits =
    ancestor !== undefined &&
    clauses[0]?.mood !== undefined &&
    clauses[0].mood === ancestor.clause.mood;
  const isRead = isEnglish(words) && !isUnderForeignBan;
  const force = isRead ? forceOfSentence(clauses, inherits) : foreignForceOf(text);
  if (force === 0 || words.length + (inherits || isLabelledBan(clauses) ? 2 : 0) < limits.min) {
    return undefined;
  }

  const lead = inherits
    ? `${plainText(ancestor.passage).replace(/^[^\p{L}]+|[.:\s]+$/gu, '') || 'Never'}: `
    : '';
  const forbids = clauses.some(({ polarity }) => polarity === 'dont');
  const isGuard =
    forbids ||
    !isRead ||
    clauses.some(({ terms }) => terms.some(({ stance }) => stance === 'gated'));
  const isDangerous = force >= STANDING_WEIGHT && isGuard && namesDanger(lead + text);
  const isStressed =
    /\b(?:NEVER|ALWAYS|MUST|NOT|ONLY|CRITICAL|IMPORTANT|FORBIDDEN)\b|^\*\*.*\*\*\W*$/.test(
      textOf(passage),
    );
  const isLong = words.length > LONG_RULE_WORDS && limits === WORDS;
  const bonus = (isDangerous ? 4 : 0) + (isStressed ? 1 : 0) - (isLong ? 0.5 : 0);
  return {
    instruction: lead + text,
    span: passage,
    passage,
    force,
    label: inherits ? ancestor.passage : undefined,
    isEnglish: isRead,
    leadIn: inherits && ancestor.clause.terms.length > 0 ? ancestor.passage : undefined,
    weight: force >= STANDING_WEIGHT ? force + bonus : force,
    isDangerous,
    forbids,
  };
}
