import { quoting } from '../../../text/coded.js';
import { TAG } from '../../../text/elements.js';
import type { Passage } from '../../../text/passages.js';
import { codeSpansIn } from '../../../text/set-aside.js';
import { textOf } from '../../../text/source.js';
import { hasSameTerms, type Pairing } from '../../align/pairing.js';
import { MARKUP, wordsOf } from '../../find/words.js';
import type { Check } from '../check.js';
import { ofStatement } from '../check.js';
import { altered, became, type Difference, REWORDED, sureIf } from '../difference.js';

const isChanged = quoting('literal-changed', (text) => `${text} is changed or gone`);

const squeezed = (text: string): string => text.toLowerCase().replace(/[\s`\\'"‘’“”]/g, '');

/** A rule that shows `<answer>42</answer>` is about that tag. */
const elementNamesIn = (text: string): string[] =>
  text.includes('</') ? (text.replace(MARKUP, '').match(TAG) ?? []) : [];

/** Words leave out links and most symbols, but `.env*` is not `.env`, nor "30+" "30". */
export const literalChanged: Check = {
  id: 'literal-changed',
  message: 'a link, or a word or symbol in its code, is changed',
  valid: [['Never edit `*.lock`.', 'Do not edit *.lock']],
  invalid: [
    ['Never commit `.env*`.', 'Never commit `.env`.'],
    ['Follow the [guide](a.md).', 'Follow the [guide](b.md).'],
    ['Run `git remote remove`.', 'Run `git remote delete`.'],
    ['Use Node 20', 'Use Node 20+'],
  ],
  run: ofStatement((comparison) => {
    const { rule, site } = comparison;
    const pairing = comparison.role === 'rewording' ? comparison.pairing : undefined;
    const literals = [...codesIn(rule.instruction), ...rule.links];
    const [first, last] = [pairing?.needs[0] ?? site.passages[0], site.passages.at(-1)];
    const found = textOf({ ...(first as Passage), end: (last as Passage).end });
    const text = squeezed(found.replace(/^[ \t>]+/gm, ''));
    const gone = literals.find((literal) => !text.includes(squeezed(literal)));
    if (gone) return sureIf(!pairing || hasSameTerms(pairing), altered(isChanged({ text: gone })));
    if (pairing) return commandChanged(rule.instruction, found, pairing);
    const amounts = Array.from(found.matchAll(/([\d.]+)\+(?!\w)/g), ([, amount = '']) => amount);
    const before = amounts.find(
      (amount) =>
        rule.words.some((word) => word.text === amount) && !rule.instruction.includes(`${amount}+`),
    );
    return before ? altered(became({ before, after: `${before}+` })) : undefined;
  }),
};

const spelled = (text: string): string =>
  ` ${wordsOf(text)
    .map((word) => word.text)
    .join(' ')} `;

const commandsIn = (text: string): string[] =>
  codeSpansIn(text, { start: 0, end: text.length })
    .map(({ start, end }) => text.slice(start, end))
    .filter((code) => wordsOf(code).length > 0);

/** In code a word has no synonym and no other form, and the order of the words counts. */
function commandChanged(
  instruction: string,
  found: string,
  pairing: Pairing,
): Difference | undefined {
  const [wanted, stated] = [spelled(instruction), spelled(found)];
  const before = commandsIn(instruction).find((code) => !stated.includes(spelled(code)));
  const after = commandsIn(found).find((code) => !wanted.includes(spelled(code)));
  if (before && after) return sureIf(hasSameTerms(pairing), altered(became({ before, after })));
  return before ? REWORDED : undefined;
}

const codesIn = (instruction: string): string[] =>
  instruction
    .split('`')
    .flatMap((part, index) => (index % 2 === 1 ? part : elementNamesIn(part)))
    .filter((part) => /[*^~=<>|]/.test(part));
