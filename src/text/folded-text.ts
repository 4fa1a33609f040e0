import { countWhile, type Range } from './source.js';

/** A text with some parts replaced, which can map a match back to the original. */
export interface FoldedText {
  text: string;
  original(match: Range): Range;
}

export function fold(
  text: string,
  pattern: RegExp,
  replace: (part: string, at: number) => string,
): FoldedText {
  const edits: { from: Range; to: Range }[] = [];
  let shift = 0;
  const folded = text.replace(pattern, (part: string, at: number) => {
    const replacement = replace(part, at);
    if (replacement.length !== part.length) {
      const to = { start: at + shift, end: at + shift + replacement.length };
      edits.push({ from: { start: at, end: at + part.length }, to });
      shift += replacement.length - part.length;
    }
    return replacement;
  });

  function originalOffset(offset: number, side: keyof Range): number {
    const edit =
      edits[
        countWhile(edits, ({ to }) => (side === 'start' ? to.start <= offset : to.start < offset)) -
          1
      ];
    if (!edit) return offset;
    return offset < edit.to.end ? edit.from[side] : edit.from.end + offset - edit.to.end;
  }

  return {
    text: folded,
    original: ({ start, end }) => ({
      start: originalOffset(start, 'start'),
      end: originalOffset(end, 'end'),
    }),
  };
}
