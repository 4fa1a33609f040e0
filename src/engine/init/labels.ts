// Lists whose items are rules only through what stands over them: "Prohibited", "Ask first".
import { plainText } from '../../rules/plain-text.js';
import type { Passage } from '../../text/passages.js';
import { textOf } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';

/** Such a label names no subject of its own. "Wildcards are forbidden" heads an explanation. */
const ANNOUNCES_BANS = wrappedPattern('iu')`
  ^(?:[\p{L}-]+ ){0,2}(?<!is |are |and |or |vs )(?:prohibited|forbidden|banned|disallowed)\b
    (?!.*\b(?:and|or|vs) (?:allowed|required|permitted))|
  ^(?:never|never do|do not|don['’]t)(?: do)?(?: \(.*\))?$|
  ^(?:(?:streng|absolut) )?(?:verbot(?:e|ene?)?|niemals|untersagt|tabu)\b|^was .*\bnie(?:mals)?\b|
  ^(?:interdi(?:ts?|ctions?)|prohibi(?:dos?|ciones)|proibid[oa]s?|vietato|запрещено|금지)(?: |$)|
  ^(?:絶対に?|严格|绝对)?(?:禁止|厳禁|严禁)(?:事項|事项|行為|行为|操作|パターン|ルール)?(?:$|[ (（])|
  てはいけないこと`;
const ANNOUNCES_APPROVAL = wrappedPattern('i')`
  ^(?:always )?ask(?: the user| me)? (?:first|before(?: doing)?)$|
  ^(?:requires?|needs?) (?:\w+ )?(?:approval|confirmation|permission)$`;

export interface Label {
  passage: Passage;
  /** Without its number, sign and colon. */
  text: string;
  forbids: boolean;
}

/** The label that makes a list item or a table cell a ban, or something to ask about first. */
export function labelOver({ block, ancestors, source, start }: Passage): Label | undefined {
  const passage = ancestors.at(-1);
  const opensItem = block.kind === 'item' && !/\p{L}/u.test(source.text.slice(block.start, start));
  if (!passage || !(opensItem || block.kind === 'row')) return undefined;
  // "403 Forbidden" is a status.
  if (/\b403\b/.test(textOf(passage))) return undefined;

  const text = plainText(passage).replace(/^[^\p{L}]+|[:：\s]+$/gu, '');
  const forbids = ANNOUNCES_BANS.test(text);
  return forbids || ANNOUNCES_APPROVAL.test(text) ? { passage, text, forbids } : undefined;
}

const literal = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s*\n[\s>]*/g, '\\s*');

/** Finds an item only while it is under its label, with no heading between them. */
export function patternFor(label: Passage, item: Passage): string {
  const words = textOf(label).replace(/^[^\p{L}]+|[*_:：\s]+$/gu, '');
  return `${literal(words)}(?:(?!\\n#)[^])*?${literal(textOf(item))}`;
}
