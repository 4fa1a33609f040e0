const MIN_LENGTH = 5;

/**
 * Whether one word is a slip of the other. Most words that differ in one letter are both meant
 * (`sync` and `async`, `lock` and `look`), so only the usual slips count.
 */
export function isTypo(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (!/^\p{L}+$/u.test(a + b) || long.length - short.length > 1) return false;
  const at = [...long].findIndex((letter, index) => letter !== short[index]);
  if (at <= 0) return false;

  if (short.length < long.length) {
    const lacksLetter = short.slice(at) === long.slice(at + 1);
    return lacksLetter && long.length >= MIN_LENGTH && long.slice(at) !== 's';
  }
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  const isOtherVowel =
    /^[aeiou]{2}$/.test(`${a[at]}${b[at]}`) && a.slice(at + 1) === b.slice(at + 1);
  return isSwap || (isOtherVowel && a.length > MIN_LENGTH);
}
