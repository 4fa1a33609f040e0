import { lineBreakOf } from '../../text/edit.js';
import { onOneLine } from '../../text/phrases.js';

const START = '<!-- compaction-guard: pinned rules -->';
const END = '<!-- /compaction-guard -->';
/** A byte order mark, front matter, and a title with the comments above it. */
const OPENING =
  /^\ufeff?(?:---[ \t]*\r?\n(?:.*\r?\n)*?---[ \t]*\r?\n)?(?:(?:\s*<!--(?:(?!-->)[\s\S])*-->)*\s*(?<title># .*|\S.*\r?\n=+[ \t]*)(?:\r?\n|$)+)?/;
/** A list item or a paragraph of one line, from which nothing hangs. */
const OWN_LINE =
  /^(?:[-*+] +|(?<=\n\r?\n))(.+)(?:\r?\n|(?![\s\S]))(?=[-*+#] |#|\s*$(?!\s+^[ \t]+\S))/gm;

const itemOf = (instruction: string): string => `- ${onOneLine(instruction)}`;

function blockIn(saved: string): { end: number; present: string[] } {
  const start = saved.indexOf(START);
  const end = start < 0 ? -1 : saved.indexOf(END, start);
  return { end, present: end < 0 ? [] : saved.slice(start, end).split(/\r?\n/) };
}

/** The pinned rules that are none of these. */
export function otherPins(saved: string, instructions: string[]): string[] {
  const items = new Set(instructions.map(itemOf));
  return blockIn(saved).present.flatMap((line) =>
    line.startsWith('- ') && !items.has(line) ? line.slice(2) : [],
  );
}

/**
 * The text with these rules in a marked block under its title. A rule that has a line of its own
 * further down is moved, and one that is a part of a paragraph is left there.
 */
export function withBlock(original: string, instructions: string[]): string {
  const newline = lineBreakOf(original);
  const { present } = blockIn(original);
  const wanted = [...new Set(instructions.map(itemOf))].filter((item) => !present.includes(item));
  const saved = original.replace(OWN_LINE, (line, text) =>
    wanted.includes(itemOf(text)) ? '' : line,
  );
  const visible = onOneLine(saved.replace(/<!--[\s\S]*?-->/g, ''));
  const items = wanted.filter((item) => !visible.includes(item.slice(2)));
  if (items.length === 0) return original;
  const { end } = blockIn(saved);
  if (end >= 0) {
    const last = saved.slice(0, end).trimEnd().length;
    return saved.slice(0, last) + items.map((item) => newline + item).join('') + saved.slice(last);
  }
  const { 0: opening = '', groups } = OPENING.exec(saved) ?? { groups: undefined };
  const rest = saved.slice(opening.length);
  const top = groups?.title ? opening.trimEnd() + newline + newline : opening;
  return top + [START, '', ...items, '', END, '', ...(rest === '' ? [] : [rest])].join(newline);
}
