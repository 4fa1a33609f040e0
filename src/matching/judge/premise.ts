import { textOf } from '../../text/source.js';
import type { Excerpt } from './excerpt.js';

/** Markdown as one line of prose. The built-in model was trained on texts in this form. */
export const plain = (text: string): string =>
  text
    .replace(/^#+ +(.*?):? *$/gm, '$1:')
    .replace(/\*\*|`/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export const premiseOf = ({ above, around }: Excerpt): string =>
  plain([...above.map((one) => textOf(one).replace(/[:.]?$/, ':')), textOf(around)].join('\n'));
