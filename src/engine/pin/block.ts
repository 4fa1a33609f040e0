const START = '<!-- compaction-guard: pinned rules -->';
const END = '<!-- /compaction-guard -->';
const OPENING = /^\ufeff?(?:---[ \t]*\r?\n(?:.*\r?\n)*?---[ \t]*\r?\n)?/;

const itemOf = (instruction: string): string => `- ${instruction.replace(/\s+/g, ' ').trim()}`;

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

/** The text with these rules in a marked block at its top. All else stays byte for byte, line endings included. */
export function withBlock(saved: string, instructions: string[]): string {
  const newline = saved.includes('\r\n') ? '\r\n' : '\n';
  const { end, present } = blockIn(saved);
  const items = [...new Set(instructions.map(itemOf))].filter((item) => !present.includes(item));
  if (items.length === 0) return saved;
  if (end >= 0) {
    const last = saved.slice(0, end).trimEnd().length;
    return saved.slice(0, last) + items.map((item) => newline + item).join('') + saved.slice(last);
  }
  const opening = OPENING.exec(saved)?.[0] ?? '';
  const rest = saved.slice(opening.length);
  return opening + [START, '', ...items, '', END, '', ...(rest === '' ? [] : [rest])].join(newline);
}
