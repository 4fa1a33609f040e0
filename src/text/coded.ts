import { quote } from './phrases.js';

/**
 * Something to tell the user, as a code and plain data. Code decides by `code` and `data`. Only the
 * step that writes a report calls `toProse`, and nothing reads what that returns.
 */
export interface Coded<Prose = string> {
  code: string;
  data: object;
  toProse(): Prose;
}

/** Declares one kind of message, and returns the function that makes one from its data. */
export function coded<Data extends object = Record<string, never>, Prose = string>(
  code: string,
  toProse: (data: Data) => Prose,
): (data: Data) => Coded<Prose> {
  return (data) => ({ code, data, toProse: () => toProse(data) });
}

/** A message about some words of the user's, which `toProse` gets quoted. */
export const quoting = (code: string, toProse: (quoted: string) => string) =>
  coded<{ text: string }>(code, ({ text }) => toProse(quote(text)));

/** Equal for two messages that say the same. */
export const identityOf = ({ code, data }: Coded<unknown>): string => JSON.stringify([code, data]);
