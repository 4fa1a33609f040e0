import { inert } from '../../text/phrases.js';

const ZERO_WIDTH_SPACE = '\u200b';

/** Text in a code span, safe inside a table cell. */
export function code(text: string): string {
  const body = inert(text)
    .replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`)
    .replaceAll('\\|', `\\${ZERO_WIDTH_SPACE}|`)
    .replaceAll('|', '\\|');
  const longestRun = Math.max(0, ...Array.from(body.matchAll(/`+/g), ([run]) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const needsPadding = longestRun > 0 || body === '';
  return needsPadding ? `${fence} ${body} ${fence}` : fence + body + fence;
}

/** Text that GitHub shows as it is: no markup, link, mention or issue reference. */
export function plain(text: string): string {
  return inert(text)
    .replace(/[\\`*_[\]<>|~&$]/g, '\\$&')
    .replace(/@|#(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

/** One of our sentences, in which backticks mark code. */
export const prose = (sentence: string): string =>
  sentence
    .split(/`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? code(part) : plain(part)))
    .join('');

export function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Nothing, if the body is empty. */
export const folded = (summary: string, body: string): string =>
  body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

/** Parentheses are encoded too, since they would end a link. */
const encodeSegment = (segment: string): string =>
  encodeURIComponent(inert(segment)).replaceAll('(', '%28').replaceAll(')', '%29');

export const encodePath = (path: string): string => path.split('/').map(encodeSegment).join('/');
