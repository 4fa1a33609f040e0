// Most edits of one word in the other rows are damage. A model that sees only those rejects every synonym.
import { readFileSync } from 'node:fs';

const TABLE = new URL('../../test/accuracy/training-swaps.txt', import.meta.url);
const BEFORE_ORDER = "(?<=^|[.:;] |\\b(?:never|always|not|don't|must|should|please) )";
const MAX_LENGTH = 130;
const RULES_PER_WORD = 8;

const entries = () =>
  Array.from(
    readFileSync(TABLE, 'utf8').matchAll(/^(to )?(\w+): (.+) \| (.+)$/gm),
    ([, isVerb, word, same, other]) => ({
      pattern: new RegExp(`${isVerb ? BEFORE_ORDER : '(?<= )'}${word}(?=[ ,]|\\.?$)`, 'i'),
      same: same.split(', '),
      other: other.split(', '),
    }),
  );

const inCaseOf = (word, old) => (/^[A-Z]/.test(old) ? word[0].toUpperCase() + word.slice(1) : word);

/** Each rule with a word that keeps it, and every second one also with a word that changes it. */
export function swapsIn(instructions) {
  const rules = [...new Set(instructions)].filter(({ length }) => length < MAX_LENGTH);
  return entries().flatMap(({ pattern, same, other }) => {
    const found = rules.filter((rule) => pattern.test(rule));
    const count = Math.min(RULES_PER_WORD, found.length * same.length);
    return Array.from({ length: count }).flatMap((_, turn) => {
      const instruction = found[Math.floor((turn * found.length) / count)];
      const rowWith = (word, verdict) => {
        const text = instruction.replace(pattern, (old) => inCaseOf(word, old));
        return turn % 3 === 2
          ? { instruction: text, text: instruction, verdict }
          : { instruction, text, verdict };
      };
      const kept = rowWith(same[turn % same.length], 'paraphrased');
      return turn % 2 ? kept : [kept, rowWith(other[(turn / 2) % other.length], 'altered')];
    });
  });
}
