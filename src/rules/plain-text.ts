import { spaceBetween } from '../text/scripts.js';
import { type Span, textOf } from '../text/source.js';

const EMPHASIS =
  /^(?:[⚠🚨‼❗]\ufe0f?\s*|(?:IMPORTANT|CRITICAL|NOTE|WARNING|Note|Important|Remember)\s*:\s*)+/u;

/** A sentence on one line, without its list marker and emphasis. */
export function plainText(span: Span): string {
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
