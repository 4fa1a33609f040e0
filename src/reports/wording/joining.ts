/** A part of a text that may have nothing to say. */
export type Optional = string | false | null | undefined;

export const present = (parts: readonly Optional[]): string[] =>
  parts.filter((part): part is string => Boolean(part));

export const joinPresent = (parts: readonly Optional[], separator: string): string =>
  present(parts).join(separator);

/** "90% (on load, only summarized)", or just "90%". */
export function withRemarks(text: string, remarks: readonly Optional[]): string {
  const joined = joinPresent(remarks, ', ');
  return joined ? `${text} (${joined})` : text;
}

/** A whole text, with an empty line between its paragraphs. */
export const paragraphs = (parts: readonly Optional[]): string => `${joinPresent(parts, '\n\n')}\n`;
