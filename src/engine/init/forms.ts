// What `init` proposes will block merges, so of the rules that are found it takes only the forms
// that cannot be descriptions.
import { wrappedPattern } from '../../text/wrapped-pattern.js';

/**
 * An `order` speaks to the agent, a `choice` says "use X, not Y", and a `duty` says what must hold
 * of something else, as a specification also does.
 */
export type Form = 'order' | 'choice' | 'duty';

/** Where a new statement can start: after a label, a condition or an earlier statement. */
const STATEMENT_START = /[:;,—–] *| --? |\. /;
const ORDER = wrappedPattern('i')`
  ^(?:please |and |but |so )?(?:
    (?:never|always|do not|don['’]t|under no circumstances|avoid)
      (?:$| (?!be\b|hesitate|worry))|
    (?:only|must(?: not| never)?) (?!be |have |the |an? |one |if |when |for |in |on )|
    (?:you|claude|(?:the |all |ai )?(?:agent|assistant)s?) 
      (?:must(?! be| have)|shall|may not|should n|are n|is n)|
    we (?:only|never) use |no X|keep .* out of |(?:stop and )?ask (?:the user )?(?:if|when) |forbidden\b|prohibited\b|banned\b|use only |use \S+ only |
    \w+(?: \w+){0,3} only (?:when|if|after|with) |
    (?:ask|confirm|check with|get|obtain|wait for|run|make sure|ensure)\b.* (?:before|first)\b)`;
const CHOICE = wrappedPattern('i')`
  (?:^|[:;,—–] |\bshould |\bwe )(?:use|run|import|call)\b[^;:—–]+
  (?:(?:,| —| -|;) (?:not|never)|\(not|instead of|rather than) `;
const DUTY = wrappedPattern('i')`
  ^no (?!.*\b(?:is|are|needed|required)\b)|\w (?:must|shall)\b|
  \b(?:is|are) (?:strictly )?(?:forbidden|prohibited|(?:not|never) (?:allowed|permitted))`;
/** "Der Cache wird nie geleert" has a subject of its own, and may only describe. */
const FOREIGN_SUBJECT = /^(?:der|die|das|le|la|les|el|los|las) /i;
const HEDGE = wrappedPattern('i')`
  \b(?:(?:if|when|where|whenever|wherever) (?:possible|appropriate|practical|feasible)|usually|
  generally|ideally|try to)\b|尽量|尽可能|可能な限り|なるべく|できるだけ|möglichst`;

/** A sentence with its code spans and quotations masked, since their words are not its own. */
export const masked = (sentence: string): string =>
  sentence
    .replace(/`[^`]*`|"[^"]*"|“[^”]*”/g, 'X')
    .replace(/\]\([^)]*\)|[*[\]]/g, '')
    .replace(/^[^\p{L}\p{N}]+/u, '');

export const foreignFormOf = (sentence: string): Form =>
  FOREIGN_SUBJECT.test(sentence) ? 'duty' : 'order';

export const isHedged = (sentence: string): boolean => HEDGE.test(sentence);

/** "The cache is shared; never clear the cache": such an order is a footnote to an explanation. */
export function opensWithRemark(sentence: string): boolean {
  const [first = '', ...rest] = sentence.split(/; | — /);
  return formOf(first) === undefined && rest.some(formOf);
}

/** The form of a masked English sentence, if it has one of them. */
export function formOf(sentence: string): Form | undefined {
  const statements = sentence.replace(/\([^)]*\)/g, '').split(STATEMENT_START);
  if (CHOICE.test(sentence)) return 'choice';
  if (statements.some((statement) => ORDER.test(statement.trim()))) return 'order';
  return statements.some((statement) => DUTY.test(statement.trim())) ? 'duty' : undefined;
}
