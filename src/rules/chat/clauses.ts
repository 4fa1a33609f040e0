import { CLAUSE_BREAK, COURTESY } from './cues.js';

/** A part of a typed sentence, as the patterns in `cues.ts` read it. */
export interface ChatClause {
  /** Its offset in the sentence. */
  start: number;
  text: string;
  /** The text from its verb on: without "ok", "please" or "you should". */
  order: string;
}

const QUOTATION = /`[^`]*`|"[^"]*"|“[^”]*”|(?<!\w)'[^']*'(?!\w)/g;
/** A few letters have a longer lower case, which would move the offsets. */
const CAPITAL = /[A-Z]/g;

/** In lower case and as long as before. A quotation's own words order nothing, and are crossed out. */
export const masked = (sentence: string): string =>
  sentence
    .replaceAll('’', "'")
    .replace(QUOTATION, (quotation) => 'x'.repeat(quotation.length))
    .replace(CAPITAL, (letter) => letter.toLowerCase());

export function clausesOf(sentence: string): ChatClause[] {
  const text = masked(sentence);
  const breaks = [...text.matchAll(CLAUSE_BREAK)];
  const starts = [0, ...breaks.map(({ 0: mark, index }) => index + mark.length)];
  return starts.map((start, at) => {
    const own = text.slice(start, breaks[at]?.index);
    return { start, text: own, order: own.replace(COURTESY, '').replace(/^[^\p{L}]+/u, '') };
  });
}
