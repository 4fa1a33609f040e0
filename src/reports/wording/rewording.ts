// Two wordings of one rule, each whole, with the words that differ marked.
import { diffArrays } from 'diff';
import type { Rewording } from '../../engine/report/report.js';
import { UNSPACED } from '../../text/scripts.js';

export const PLEASE_CONFIRM = 'reworded; please confirm';

/** How one format writes a stretch of a sentence. */
export interface Marks<Text> {
  same(text: string): Text;
  removed(text: string): Text;
  added(text: string): Text;
}

interface Stretch {
  text: string;
  differs: boolean;
}

const TOKEN = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}'’])+|.`, 'gu');
/** Beyond this, two texts are marked whole, since a diff takes quadratic time. */
const MAX_EDITS = 500;

const tokensOf = (text: string): string[] => text.replace(/\s+/g, ' ').match(TOKEN) ?? [];

export function marked<Text>({ from, to }: Rewording, marks: Marks<Text>): [Text[], Text[]] {
  const [old, now] = [tokensOf(from), tokensOf(to)];
  const parts = diffArrays(old, now, { maxEditLength: MAX_EDITS }) ?? [
    { value: old, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  const side = (own: 'removed' | 'added', other: 'removed' | 'added') => {
    const stretches = parts
      .filter((part) => !part[other])
      .map((part) => ({ text: part.value.join(''), differs: part[own] }));
    return tidied(stretches).map(({ text, differs }) => marks[differs ? own : 'same'](text));
  };
  return [side('removed', 'added'), side('added', 'removed')];
}

/** Words that differ side by side share one mark, and no mark begins or ends with a space. */
function tidied(stretches: Stretch[]): Stretch[] {
  const merged: Stretch[] = [];
  for (const { text, differs } of stretches) {
    const last = merged.at(-1);
    if (last && (last.differs === differs || text === ' ')) last.text += text;
    else merged.push({ text, differs });
  }
  return merged
    .flatMap((stretch) => (stretch.differs ? withSpacesOutside(stretch.text) : stretch))
    .filter(({ text }) => text !== '');
}

function withSpacesOutside(text: string): Stretch[] {
  const words = text.trim();
  const start = text.indexOf(words);
  return [
    { text: text.slice(0, start), differs: false },
    { text: words, differs: true },
    { text: text.slice(start + words.length), differs: false },
  ];
}

const CONTEXT = 40;

/** Of a long stretch that both wordings share, only the words next to a difference. */
export const nearDifferences = (text: string): string => {
  const letters = [...text];
  if (letters.length <= 3 * CONTEXT) return text;
  const [start, end] = [letters.slice(0, CONTEXT).join(''), letters.slice(-CONTEXT).join('')];
  return `${start.replace(/ \S*$/, '')} … ${end.replace(/^\S* /, '')}`;
};

/** As `git diff --word-diff` has them. */
const PLAIN_MARKS: Marks<string> = {
  same: (text) => text,
  removed: (text) => `[-${text}-]`,
  added: (text) => `{+${text}+}`,
};

/** For the formats that have only plain text. */
export function rewordingLines(rewording: Rewording | null | undefined): string[] {
  if (!rewording) return [];
  const [from, to] = marked(rewording, PLAIN_MARKS);
  if (rewording.to === '') return [`Was: ${rewording.from}`];
  return [`Was: ${from.join('')}`, `Now: ${to.join('')}`];
}
