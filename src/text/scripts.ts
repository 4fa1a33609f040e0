/** Character-class contents for scripts that put no spaces between words. */
export const UNSPACED =
  '\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005\\u3040-\\u30fa\\u30fc-\\u30ff' +
  '\\u3400-\\u9fff\\uf900-\\ufaff\\uff66-\\uff9f';

const UNSPACED_OR_ITS_PUNCTUATION = new RegExp(`[${UNSPACED}\\u3001\\u3002\\uff01-\\uff20]`);

/**
 * What the white space at `start` to `end` stands for: a line break inside Chinese or Japanese is
 * no space.
 */
export function spaceBetween(text: string, start: number, end: number): '' | ' ' {
  const isUnspaced = (at: number) => UNSPACED_OR_ITS_PUNCTUATION.test(text.charAt(at));
  return isUnspaced(start - 1) && isUnspaced(end) ? '' : ' ';
}
