import type { Rule } from './invariant.js';

/** What the schema cannot check: the key at fault, and why. */
export function faultIn(rule: Rule): { key: keyof Rule; message: string } | undefined {
  if (rule.model !== undefined && rule.match !== 'embedding')
    return { key: 'model', message: '`model` has no effect without `match: embedding`.' };
  if (rule.match !== 'regex') {
    const key = (['pattern', 'flags'] as const).find((one) => rule[one] !== undefined);
    if (key) return { key, message: `\`${key}\` has no effect without \`match: regex\`.` };
    if (rule.match === 'exact' || /[\p{L}\p{N}]/u.test(rule.instruction)) return undefined;
    return {
      key: 'instruction',
      message: 'The instruction has no words. Use `match: exact` for symbols.',
    };
  }
  if (rule.pattern === undefined)
    return { key: 'match', message: '`match: regex` needs a `pattern`.' };
  try {
    if (!regexOf(rule).test('')) return undefined;
    return { key: 'pattern', message: 'The pattern matches empty text, so it could never fail.' };
  } catch (error) {
    return {
      key: 'pattern',
      message: `${(error as Error).message}. Patterns use JavaScript syntax.`,
    };
  }
}

export const regexOf = ({ pattern = '', flags = 'i' }: Rule): RegExp => new RegExp(pattern, flags);
