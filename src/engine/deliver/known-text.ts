import { type Span, textOf } from '../../text/source.js';
import { type Fragment, fragmentsOf } from './fragments.js';

/** A script that is written without spaces has a word in each character. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
const RUN_LENGTH = 3;
/** The share of a sentence's runs of words that a near-copy has too. */
const NEAR = 0.6;

const wordsIn = ({ key }: Fragment): string[] =>
  /[^ -~]/.test(key) ? key.replace(UNSPACED, ' $& ').trim().split(/ +/) : key.split(' ');

const runAt = (words: string[], at: number): string =>
  `${words[at]} ${words[at + 1]} ${words[at + 2]}`;

export const bytesIn = (spans: Span[]): number =>
  spans.reduce((sum, span) => sum + Buffer.byteLength(textOf(span)), 0);

/** Tells whether some text has a sentence or a near-copy of it, in any language and however it is wrapped. */
export class KnownText {
  readonly #keys = new Set<string>();
  readonly #runs = new Set<string>();
  /** Most questions are answered by the keys, so the runs are made late. */
  #waiting: Fragment[] = [];

  constructor(spans: Span[] = []) {
    this.add(spans);
  }

  add(spans: Span[]): void {
    const fragments = fragmentsOf(spans);
    for (const { key } of fragments) this.#keys.add(key);
    this.#waiting = this.#waiting.concat(fragments);
  }

  has(fragment: Fragment): boolean {
    if (this.#keys.has(fragment.key)) return true;
    const waiting = this.#waiting.splice(0).flatMap(wordsIn);
    for (let at = 0; at + RUN_LENGTH <= waiting.length; at++) this.#runs.add(runAt(waiting, at));
    if (this.#runs.size === 0) return false;
    const words = wordsIn(fragment);
    const total = words.length - RUN_LENGTH + 1;
    let missing = 0;
    for (let at = 0; at < total; at++) {
      if (!this.#runs.has(runAt(words, at)) && ++missing >= (1 - NEAR) * total) return false;
    }
    return total > 0;
  }
}

/** The fragments that are long enough to be told from a chance likeness. */
export const sentencesIn = (spans: Span[]): Fragment[] =>
  fragmentsOf(spans).filter((one) => one.hasWords && wordsIn(one).length >= RUN_LENGTH);
