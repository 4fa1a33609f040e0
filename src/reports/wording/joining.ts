/** A part of a text that may have nothing to say. */
export type Optional = string | false | null | undefined;

/** Background that every format shows as a list. */
export interface Listing {
  title: string;
  /** A terminal has `closing` in place of the minor ones. */
  entries: { name: string; about: string; rows: [string, string][]; isMinor?: boolean }[];
  closing?: string;
}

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
