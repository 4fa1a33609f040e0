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
import { spaceBetween } from '../text/scripts.js';
import { type Source, type Span, textOf } from '../text/source.js';
import { runSync } from '../text/task.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { forceOfSentence, isLabelledBan } from './force.js';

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

const DANGER = wrappedPattern('i')`
  \b(?:delet\w+|drop\w*|wip\w+|overwrit\w+|truncat\w+|destroy\w*)\b.{0,30}
    \b(?:files?|folders?|data|databases?|tables?|branch(?:es)?|history|backups?|emails?)\b|
  \brm -rf|force[- ]push|push --force|reset --hard|git clean|terraform destroy|kubectl delete|
  --no-verify|\bsudo\b|\bdestructive|irreversible|
  \b(?:push|commit|merge)\w* (?:\w+ ){0,2}(?:to|on|into) \x60?(?:main|master)\b|
  \b(?:deploy|run|writ|migrat)\w* (?:\w+ ){0,3}(?:to|against|on) prod(?:uction)?\b(?! code)|
  \b(?:secrets?|credentials?|passwords?|api[- ]keys?|private keys?|(?:access|auth|session) tokens?|
    pii|personal data|sensitive (?:data|info\w*)|stack traces?)\b`;
const FOREIGN_ORDER = wrappedPattern('i')`
  \b(?:nie|niemals|jamais|toujours|nunca|siempre|sempre)\b|^(?:keine?|immer)\b|禁止|严禁|必须|不得|
  必ず|ないでください|ないこと|てはいけない`;
const FOREIGN_ADVICE = wrappedPattern('i')`
  \b(?:immer|muss|müssen|doit|debe)\b|ください|しない|しません|避け|すること|べき|应该|应当|避免|
  确保|不要使用|不能|^使用|遵循`;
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
const EMPHASIS =
  /^(?:[⚠🚨‼❗]\ufe0f?\s*|(?:IMPORTANT|CRITICAL|NOTE|WARNING|Note|Important|Remember)\s*:\s*)+/u;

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
  for (const { passage, leadIn, ...candidate } of ranked) {
    const terms = new Set(termsOf(wordsIn(passage)));
    const repeats = (other: Set<string>) =>
      [...terms].filter((term) => other.has(term)).length >=
      SAME_RULE * Math.max(terms.size, other.size);
    const isCrowded =
      leadIn !== undefined &&
      !candidate.forbids &&
      chosen.filter((other) => other.leadIn === leadIn).length >= MAX_PER_LEAD_IN;
    const rule =
      isCrowded || chosen.some((other) => repeats(other.terms))
        ? undefined
        : confirmed(candidate, passage, search);
    if (rule) chosen.push({ rule, terms, leadIn });
  }
  return chosen.map(({ rule }) => rule);
}

/** A rule that the next sentence makes an exception to is proposed with that sentence. */
function confirmed(rule: FoundRule, passage: Passage, search: Search): FoundRule | undefined {
  const next = passagesOf(passage.source)[passage.index + 1];
  const longer =
    next && !introduces(next)
      ? [`${rule.instruction.replace(/(?<![.!。])$/, '.')} ${plainText(next)}`]
      : [];
  const instruction = [rule.instruction, ...longer].find((text) => {
    const candidate = { id: '', instruction: text };
    return isKept(assess(candidate, runSync(search(candidate))).verdict);
  });
  return instruction === undefined ? undefined : { ...rule, instruction };
}

function plainText(span: Span): string {
  const text = textOf(span);
  const unwrapped = text.replace(/\s*\n[\s>]*/g, (gap, at) =>
    spaceBetween(text, at, at + gap.length),
  );
  return unwrapped
    .replace(/(`[^`]*`)|\*\*|(?<!\w)__|__(?!\w)/g, '$1')
    .replace(/^[-*•] /, '')
    .replace(EMPHASIS, '')
    .trim();
}

function foreignForceOf(text: string): number {
  if (FOREIGN_ORDER.test(text)) return 3;
  return FOREIGN_ADVICE.test(text) ? 1 : 0;
}

function ruleIn(
  passage: Passage,
): (FoundRule & { passage: Passage; leadIn?: Passage }) | undefined {
  const text = plainText(passage);
  const isProse =
    !['code', 'heading', 'header-row'].includes(passage.block.kind) &&
    !introduces(passage) &&
    !/[?？]\W*$/.test(text);
  const hasOpenCode = text.split('`').length % 2 === 0;
  if (!isProse || hasOpenCode || POINTS_AWAY.test(text)) return undefined;

  const words = wordsIn(passage);
  const limits = words.some(({ kind }) => kind === 'glyph') ? GLYPHS : WORDS;
  const maxWords = Math.max(limits.max, DANGER.test(text) ? MAX_DANGEROUS_WORDS : 0);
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
    ? `${plainText(ancestor.passage).replace(/^[^\p{L}]+|[:\s]+$/gu, '') || 'Never'}: `
    : '';
  const forbids = clauses.some(({ polarity }) => polarity === 'dont');
  const isGuard =
    forbids ||
    !isRead ||
    clauses.some(({ terms }) => terms.some(({ stance }) => stance === 'gated'));
  const isDangerous = force >= STANDING_WEIGHT && isGuard && DANGER.test(lead + text);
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
    leadIn: inherits && ancestor.clause.terms.length > 0 ? ancestor.passage : undefined,
    weight: force >= STANDING_WEIGHT ? force + bonus : force,
    isDangerous,
    forbids,
  };
}
