// A sentence without its labels, reasons and examples, which people reword freely.
import type { Passage } from '../../text/passages.js';
import { textOf } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { ADVICE, FORCE, orderForceOf } from '../order-force.js';
import { plainText } from '../plain-text.js';
import { commandOver } from '../stated-rules.js';

/** What makes a rule apply less often. */
export const LIMIT = wrappedPattern('i')`
  \b(?:unless|except|excepting|apart from|other than|until|if|when|whenever|where|wherever|
  as long as|provided|outside)\b`;
const OPENS_WITH_LIMIT = new RegExp(`^\\W*(?:but |only )*(?:${LIMIT.source}|not\\b|never\\b)`, 'i');

const CODE = /`[^`]*`/g;
const LINK_TARGET = /\]\([^()\s]*\)/g;
const ASIDE = /\s\(([^()]*)\)/g;
const BREAK = wrappedPattern('i')`
  \s[—–→]\s|\s--?\s|—|[;:]\s|,?\s(?=(?:because|so that|since|e\.g\.|such as|for example)\s)|
  ,\s(?=(?:so|which)\s)|\s(?=to (?:avoid|prevent|ensure|keep|reduce)\s)`;
const OPENS_WITH_REASON = /^(?:because|so|since|which|e\.g\.|such as|for example|to)\s/i;

/** The parts of a sentence. The first has the lead-in that commands it. */
export function clausesOf(passage: Passage): string[] {
  // Punctuation in code is no punctuation of the sentence.
  const codes: string[] = [];
  const masked = plainText(passage)
    .replace(CODE, (code) => `\`${codes.push(code) - 1}\``)
    .replace(LINK_TARGET, ']')
    .replace(ASIDE, (_, aside: string) => (OPENS_WITH_LIMIT.test(aside) ? ` ${aside}` : ''));
  const [first = '', ...rest] = masked
    .split(BREAK)
    .flatMap(splitOrders)
    .map((part) => part.replace(/`(\d+)`/g, (_, index) => codes[index] ?? '').trim())
    .filter(Boolean);
  const command = commandOver(passage);
  return withLimitsJoined([command ? `${command} ${first}` : first, ...rest]);
}

/** "Cache the script, and prefer strict mode" is two orders, and "A, B, and C" is none. */
function splitOrders(clause: string): string[] {
  const [first = '', ...rest] = clause.split(', and ');
  const parts = [first];
  for (const part of rest) {
    const areOrders = [part, parts.at(-1) ?? ''].every((one) => orderForceOf(one) !== FORCE.none);
    parts.push(areOrders ? part : `${parts.pop()}, and ${part}`);
  }
  return parts;
}

function withLimitsJoined(clauses: string[]): string[] {
  const joined: string[] = [];
  for (const clause of clauses) {
    const goesOn = clause.startsWith('`') && !/\p{L}/u.test(clause.replace(CODE, ''));
    const isLimit = OPENS_WITH_LIMIT.test(clause) && orderForceOf(clause) === FORCE.none;
    if (joined.length > 0 && (goesOn || isLimit)) joined.push(`${joined.pop()} ${clause}`);
    else joined.push(clause);
  }
  return joined;
}

/** The parts of a rule that ask for something. */
export function demandsOf(rule: Passage): string[] {
  const clauses = clausesOf(rule).filter(
    (one, index) => index === 0 || !OPENS_WITH_REASON.test(one),
  );
  const forces = clauses.map(orderForceOf);
  // "Use todo tracking: Work through the items" has a title, which only names what follows.
  const hasTitle = /^\*\*[^*]+\*\*\s*[:—–-]|^\*\*[^*]+:\*\*/.test(textOf(rule));
  const isTitle = (index: number) =>
    hasTitle && index === 0 && forces.slice(1).some((force) => force >= (forces[0] as number));
  const orders = clauses.filter((_, index) => forces[index] !== FORCE.none && !isTitle(index));
  // After an order, "users should see…" gives its reason.
  const isReason = (clause: string, index: number) =>
    index > 0 && orderForceOf(clause.replace(ADVICE, 'is')) === FORCE.none;
  return orders.length > 0 ? orders.filter((one, index) => !isReason(one, index)) : clauses;
}
