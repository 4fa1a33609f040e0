import { wrappedPattern } from '../text/wrapped-pattern.js';

const FOREIGN_ORDER = wrappedPattern('i')`
  \b(?:nie|niemals|jamais|toujours|nunca|siempre|sempre)\b|^(?:keine?|immer)\b|禁止|严禁|必须|不得|
  必ず|ないでください|ないこと|てはいけない`;
const FOREIGN_ADVICE = wrappedPattern('i')`
  \b(?:immer|muss|müssen|doit|debe)\b|ください|しない|しません|避け|すること|べき|应该|应当|避免|
  确保|不要使用|不能|^使用|遵循`;

/** How strongly a sentence that is not in English is worded as a rule, from 0 to 3. */
export function foreignForceOf(text: string): number {
  if (FOREIGN_ORDER.test(text)) return 3;
  return FOREIGN_ADVICE.test(text) ? 1 : 0;
}
