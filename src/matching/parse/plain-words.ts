import type { Word } from '../find/words.js';
import { numberWords, rewrites } from '../lexicon/lexicon.js';

const UNITS_AFTER_NUMBER = new Map(Object.entries({ s: 'second', min: 'minute', d: 'day' }));
const FACTORS = new Map(
  Object.entries({ k: 1000, hundred: 100, thousand: 1000, million: 1_000_000 }),
);
const CLOCK = /^(\d{1,2})(?::(\d\d))?([ap]m)?$/;

/**
 * Gives one spelling to idioms, amounts and times of day. Each word keeps its place in the text.
 */
export function plainWords(text: string, written: readonly Word[]): Word[] {
  const words = written.filter((word) => !isItemNumber(text, word));
  const texts = words.map((word) => word.text);
  const result: Word[] = [];
  for (let index = 0; index < words.length; ) {
    const word = words[index] as Word;
    const previous = result.at(-1);
    const rewrite = rewrites.at(texts, index) ?? timeAt(texts, index);
    index += rewrite?.length ?? 1;
    const as = (plain: string): Word => ({
      ...word,
      text: plain,
      end: (words[index - 1] as Word).end,
      kind: kindOf(plain),
    });
    const unit = (plain: string) => as(UNITS_AFTER_NUMBER.get(plain) ?? plain);
    const isJoined = previous?.start === word.start;
    const amount = previous?.kind === 'number' ? Number(previous.text) : undefined;
    const factor =
      (FACTORS.get(word.text) ?? 0) * (amount ?? numberWords.get(previous?.text ?? '') ?? 0);

    if (rewrite) {
      result.push(...rewrite.value.split(' ').map(as));
    } else if (previous && factor) {
      result[result.length - 1] = {
        ...previous,
        text: String(factor),
        kind: 'number',
        end: word.end,
      };
    } else if (
      isJoined &&
      /ty$/.test(previous.text) &&
      numberWords.has(previous.text) &&
      numberWords.has(word.text)
    ) {
      // "forty-five"
      const tens = numberWords.get(previous.text) ?? 0;
      result[result.length - 1] = as(String(tens + (numberWords.get(word.text) ?? 0)));
    } else if (word.text === 'free' && isJoined) {
      // "emoji-free"
      result.splice(-1, 0, as('no'));
    } else if (word.kind === 'number' && /^\+(?!\w)/.test(text.slice(word.end, word.end + 2))) {
      result.push(word, as('or'), as('more'));
    } else if (amount === undefined || word.kind !== 'word') {
      result.push(word);
    } else if (!isJoined || !/^(?:st|nd|rd|th)$/.test(word.text)) {
      result.push(unit(word.text));
    }
  }
  return result;
}

function kindOf(plain: string): Word['kind'] {
  if (/^[\d.]+$/.test(plain)) return 'number';
  return /\d/.test(plain) ? 'name' : 'word';
}

/** "1) do this 2) do that", and not "(at most 2)". */
function isItemNumber(text: string, { kind, start, end }: Word): boolean {
  if (kind !== 'number' || text[end] !== ')' || end - start > 1) return false;
  const upToIt = text.slice(Math.max(0, start - 200), end);
  return !/\([^)]*$/.test(upToIt) && /(?:^|\s)1\)/.test(`${upToIt})`);
}

/** "6pm", "6:00 p.m." and "18:00" are one time. */
function timeAt(texts: string[], index: number): { value: string; length: number } | undefined {
  const [, hour, minute, joined] = CLOCK.exec(texts[index] as string) ?? [];
  const apart = joined ? undefined : /^([ap])\.?m$/.exec(texts[index + 1] ?? '')?.[1];
  const half = joined?.[0] ?? apart;
  if (!hour || !(half || minute)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  return { value: `${String(hours).padStart(2, '0')}:${minute ?? '00'}`, length: apart ? 2 : 1 };
}
