// What pieces are about, told by the words that they share, and so in any language.
import { FUNCTION_WORDS } from '../rules/find/order-words.js';
import { UNSPACED } from '../text/scripts.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import type { Piece } from './pieces.js';

/** Scripts in which two characters make a word. */
const DENSE = `${UNSPACED}\\uac00-\\ud7a3`;
const TERM = new RegExp(`(?=([${DENSE}]{2}))|(?:(?![${DENSE}])[\\p{L}\\p{M}]){3,}`, 'gu');
/** Without its ending, "push" is also "pushing" and "pushen", and "borres" is "borrar". */
const ENDING = /(?<=...)(?:ing|ed|[aeiou]+[nrs]?|s)$/;
const STEM_LENGTH = 5;
const EMPTY_WORD = wrappedPattern()`
  ^(?:the[ym]?|this|these|those|their|its|your?|our|she|his|her|ha[sd]|been|being|does|don|doesn|
  didn|isn|could|should|must|need|want|make|get|let|all|any|some|more|other|very|really|actually|
  please|okay|yes|thanks|never|always|(?:some|any)?things?|know|think)$`;
/** A word in no more pieces than this names a subject by itself. */
const RARE = 4;
/** Commoner words do so when they are this share of what the shorter piece says. */
const MIN_OVERLAP = 0.3;
/** A word in more pieces than this names no subject. */
const EVERYWHERE = 40;

function termsIn(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [word, pair] of text.toLowerCase().matchAll(TERM)) {
    if (FUNCTION_WORDS.has(word) || EMPTY_WORD.test(word)) continue;
    terms.add(pair ?? word.replace(ENDING, '').slice(0, STEM_LENGTH));
  }
  return terms;
}

interface Sequel {
  sequel: Piece;
  isClose: boolean;
}

export class Subjects {
  readonly #sequels = new Map<Piece, Sequel[]>();
  readonly #terms = new Map<Piece, Set<string>>();
  readonly #users = new Map<string, Piece[]>();

  constructor(pieces: Piece[]) {
    for (const piece of pieces) {
      const terms = termsIn(piece.text);
      this.#terms.set(piece, terms);
      for (const term of terms) {
        const users = this.#users.get(term) ?? [];
        users.push(piece);
        this.#users.set(term, users);
      }
    }
  }

  /** From 0 to 1: how little it has to do with all the rest. A side remark stands out so. */
  noveltyOf(piece: Piece): number {
    const terms = this.#termsOf(piece);
    const own = terms.reduce((sum, term) => sum + 1 / this.#usersOf(term).length, 0);
    return own / (terms.length + 0.5);
  }

  /**
   * The person's later words on the same subject. They share a rare word with the piece, or much of
   * what the shorter one says. They are `close` if they share that much, in several words.
   */
  sequelsOf(piece: Piece): Sequel[] {
    const sequels = this.#sequels.get(piece) ?? [...this.#findSequels(piece)];
    this.#sequels.set(piece, sequels);
    return sequels;
  }

  *#findSequels(piece: Piece): Generator<Sequel> {
    const shared = new Map<Piece, string[]>();
    for (const term of this.#termsOf(piece)) {
      const users = this.#usersOf(term);
      if (users.length > EVERYWHERE) continue;
      for (const later of users.slice(users.indexOf(piece) + 1)) {
        if (later.kind !== 'pasted') shared.set(later, [...(shared.get(later) ?? []), term]);
      }
    }
    const whole = this.#weightOf(this.#termsOf(piece));
    for (const [sequel, terms] of shared) {
      const shorter = Math.min(whole, this.#weightOf(this.#termsOf(sequel)));
      const sharesMuch = this.#weightOf(terms) >= MIN_OVERLAP * shorter;
      const isClose = sharesMuch && terms.length > 1;
      const isRelated = sharesMuch || terms.some((term) => this.#usersOf(term).length <= RARE);
      if (sequel.kind === 'amid' ? isClose : isRelated) yield { sequel, isClose };
    }
  }

  #termsOf = (piece: Piece): string[] => [...(this.#terms.get(piece) ?? [])];
  #usersOf = (term: string): Piece[] => this.#users.get(term) ?? [];
  #weightOf = (terms: string[]): number =>
    terms.reduce((sum, term) => sum + 1 / Math.sqrt(this.#usersOf(term).length), 0);
}
