import { inert } from '../text/phrases.js';

const ZERO_WIDTH_SPACE = '\u200b';

/** Text in a code span, safe inside a table cell. */
export function code(text: string): string {
  const body = inert(text)
    .replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`)
    .replaceAll('\\|', `\\${ZERO_WIDTH_SPACE}|`)
    .replaceAll('|', '\\|');
  const longestRun = Math.max(0, ...Array.from(body.matchAll(/`+/g), ([run]) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 || body === '' ? `${fence} ${body} ${fence}` : fence + body + fence;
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

export const encodePath = (path: string): string =>
  path
    .split('/')
    .map((segment) =>
      encodeURIComponent(inert(segment)).replace(
        /[()]/g,
        (mark) => `%${mark.charCodeAt(0).toString(16)}`,
      ),
    )
    .join('/');
