import type { Rule } from './invariant.js';

interface RuleFault {
  key: keyof Rule;
  message: string;
}

/** What the schema cannot check: the key at fault, and why. */
export function faultIn(rule: Omit<Rule, 'id'>): RuleFault | undefined {
  if (rule.model !== undefined && rule.match !== 'embedding') {
    return { key: 'model', message: '`model` has no effect here. It goes under `judge`.' };
  }
  if (rule.match === 'regex') return faultInPattern(rule);
  const key = (['pattern', 'flags'] as const).find((one) => rule[one] !== undefined);
  if (key) return { key, message: `\`${key}\` has no effect without \`match: regex\`.` };
  const hasWords = /[\p{L}\p{N}]/u.test(rule.instruction);
  if (hasWords || rule.match === 'exact') return undefined;
  return {
    key: 'instruction',
    message: 'The instruction has no words. Use `match: exact` for symbols.',
  };
}

function faultInPattern(rule: Omit<Rule, 'id'>): RuleFault | undefined {
  if (rule.pattern === undefined) {
    return { key: 'match', message: '`match: regex` needs a `pattern`.' };
  }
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

export const regexOf = ({ pattern = '', flags = 'i' }: Omit<Rule, 'id'>): RegExp =>
  new RegExp(pattern, flags);
