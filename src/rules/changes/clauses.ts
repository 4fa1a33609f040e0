// Parts what a sentence asks for from its reasons and examples, which people reword freely.
import type { Passage } from '../../text/passages.js';
import { textOf } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { commandOver, isTitleOfBans } from '../find/lead-ins.js';
import { ADVICE, isOrder, isStatement, MAX_SENTENCE_LENGTH } from '../find/order-force.js';
import { plainText } from '../plain-text.js';
import { BAN, EXCEPTION, GUARD, hasCue, LIMIT, PERMISSION, SOFTENER } from './cues.js';

export interface Clause {
  text: string;
  /** A `detail` is a title, an aside or a value: neither an order nor its explanation. */
  role: 'demand' | 'detail' | 'explanation';
}

const CODE = /`[^`]*`/g;
const LINK_TARGET = /\]\([^()\s]*\)/g;
const ASIDE = /\s\(([^()]*)\)/g;
const BREAK = wrappedPattern('i')`
  \s[—–→]\s|\s--?\s|—|[;:]\s|,?\s(?=(?:because|so that|since|e\.g\.,?|for example,?)\s)|
  ,\s(?=(?:so|which|unless|except)\s)|\s(?=to (?:avoid|prevent|ensure|keep|reduce)\s)`;
const OPENS_EXPLANATION = wrappedPattern('i')`
  ^(?:because|so|since|which|e\.g\.,?|i\.e\.,?|for example,?|see|
  to (?:avoid|prevent|ensure|keep|reduce))\s`;
const OPENS_QUALIFIER = new RegExp(
  `^\\W*(?:but |and )?(?:${LIMIT.source}|${GUARD.source}|${SOFTENER.source}|not\\b|never\\b)`,
  'i',
);
const IS_QUESTION = /[?？]\W{0,9}$/;
const HAS_TITLE = /^\*\*[^*]+\*\*\s*[:—–-]|^\*\*[^*]+:\*\*/;
/** "— prevents broken links" has the rule for its subject. */
const OPENS_WITH_EFFECT =
  /^(?:it |this |that |the \w+ )?[a-z]+[^su\W]s\s(?!(?:and|or|in|of|only)\b)/i;

const cache = new WeakMap<Passage, Clause[]>();

export function clausesOf(passage: Passage): Clause[] {
  const clauses = cache.get(passage) ?? readClauses(passage);
  cache.set(passage, clauses);
  return clauses;
}

/** The parts of a rule that ask for something. */
export function demandsOf(rule: Passage): string[] {
  const demands = clausesOf(rule).filter(({ role }) => role === 'demand');
  return demands.length > 0 ? demands.map(({ text }) => text) : [coreOf(rule).join(', ')];
}

/** A sentence without its explanations. */
export const coreOf = (passage: Passage): string[] =>
  clausesOf(passage).flatMap(({ text, role }) => (role === 'explanation' ? [] : text));

/** Each part of a sentence that could state a rule by itself. */
export function readingsOf(passage: Passage): string[] {
  if (IS_QUESTION.test(textOf(passage))) return [];
  const clauses = clausesOf(passage).map(({ text }) => text);
  return [...clauses, coreOf(passage).join(', '), ...clauses.flatMap(notesIn)];
}

/** "Imperative mood, no trailing period" is two notes, unless one word governs them all. */
function notesIn(clause: string): string[] {
  const [first = '', ...rest] = clause.split(', ');
  const isQualified = [LIMIT, GUARD, SOFTENER, PERMISSION].some((cue) => hasCue(clause, cue));
  if (rest.length === 0 || isQualified) return [];
  return [first, ...(hasCue(first, BAN) ? rest.filter((note) => hasCue(note, BAN)) : rest)];
}

function readClauses(passage: Passage): Clause[] {
  const text = plainText(passage).slice(0, MAX_SENTENCE_LENGTH);
  if (passage.block.kind === 'code') return [{ text: `\`${text}\``, role: 'demand' }];

  const parts = partsOf(text);
  // "Use todo tracking: Work through the items" has a title, which only names what follows.
  const hasTitle =
    HAS_TITLE.test(textOf(passage)) && parts.slice(1).some(({ part }) => isOrder(part));
  const clauses: Clause[] = [];
  for (const { part, isAside } of parts) {
    const isInExplanation = isAside && clauses.at(-1)?.role === 'explanation';
    const demand = clauses.findLast(({ role }) => role === 'demand');
    const [first] = clauses;
    if (!first) {
      const own = withCommand(part, passage);
      const isTitle = hasTitle && !hasCue(own, BAN);
      clauses.push({ text: own, role: isOrder(own) && !isTitle ? 'demand' : 'detail' });
    } else if (isInExplanation && !hasCue(part, EXCEPTION)) continue;
    else if (isQualifier(part)) (demand ?? first).text += `, ${part}`;
    else clauses.push({ text: part, role: roleOf(part, demand !== undefined) });
  }
  return clauses;
}

/** An item under "Prohibited" is read as if it opened with "never". */
function withCommand(clause: string, passage: Passage): string {
  const command = commandOver(passage);
  if (!command || (hasCue(command, BAN) && /^(?:never|no|do not|don['’]t)\b/i.test(clause))) {
    return clause;
  }
  return `${isTitleOfBans(command) ? 'Never' : command} ${clause}`;
}

/** A condition, an exception or a bare value belongs to the demand before it. */
function isQualifier(part: string): boolean {
  const isValue = part.startsWith('`') && !/\p{L}/u.test(part.replace(CODE, ''));
  return isValue || hasCue(part, PERMISSION) || (OPENS_QUALIFIER.test(part) && !isOrder(part));
}

function roleOf(part: string, followsDemand: boolean): Clause['role'] {
  if (!followsDemand && isOrder(part)) return 'demand';
  if (OPENS_EXPLANATION.test(part)) return 'explanation';
  // After an order, "users should see…" gives its reason.
  if (isOrder(part.replace(ADVICE, 'is'))) return 'demand';
  const explains = isStatement(part) || OPENS_WITH_EFFECT.test(part) || ADVICE.test(part);
  return followsDemand && explains ? 'explanation' : 'detail';
}

/** Each aside comes after the clause that it interrupts. */
function partsOf(sentence: string): { part: string; isAside: boolean }[] {
  // Punctuation in code or in an aside is no punctuation of the sentence.
  const codes: string[] = [];
  const asides: string[] = [];
  const masked = sentence
    .replace(CODE, (code) => `\`${codes.push(code) - 1}\``)
    .replace(LINK_TARGET, ']')
    .replace(ASIDE, (_, aside: string) => `\0${asides.push(aside) - 1}\0`);
  const withAsides = (part: string) => [
    part.replace(/\0\d+\0/g, ''),
    ...Array.from(part.matchAll(/\0(\d+)\0/g), ([, index]) => asides[Number(index)] ?? ''),
  ];
  const unmasked = (part: string) => part.replace(/`(\d+)`/g, (_, at) => codes[at] ?? '').trim();
  return masked
    .split(BREAK)
    .flatMap(splitOrders)
    .flatMap((host) =>
      withAsides(host).map((part, at) => ({ part: unmasked(part), isAside: at > 0 })),
    )
    .filter(({ part }) => part !== '');
}

/** "Cache the script, and prefer strict mode" is two orders, and "A, B, and C" is none. */
function splitOrders(clause: string): string[] {
  const [first = '', ...rest] = clause.split(', and ');
  const parts = [first];
  for (const part of rest) {
    const areOrders = isOrder(part) && isOrder(parts.at(-1) ?? '');
    parts.push(areOrders ? part : `${parts.pop()}, and ${part}`);
  }
  return parts;
}
