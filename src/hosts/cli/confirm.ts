import { createInterface } from 'node:readline';

/** Asks on a terminal. Anywhere else there is nobody to ask, and `unasked` is the answer. */
export async function confirm(question: string, unasked = true): Promise<boolean> {
  if (!process.stdin.isTTY) return unasked;
  process.stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(?:es)?$/i.test(value.trim());
}
