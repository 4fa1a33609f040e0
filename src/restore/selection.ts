import { GAP, SEPARATOR_LENGTH, type Typed } from './format.js';
import type { Piece } from './pieces.js';

const GAP_IN_MESSAGE = `${GAP} `;
const GAP_OF_MESSAGES = GAP.length + SEPARATOR_LENGTH;

/** The pieces that are kept so far, and the room that they take with the marks of their gaps. */
export class Selection {
  #length = GAP_OF_MESSAGES;
  readonly #messages: Piece[][];
  readonly #indexes = new Map<Piece, number>();
  readonly #kept = new Set<Piece | undefined>();
  readonly #counts: number[];

  constructor(messages: Piece[][]) {
    this.#messages = messages;
    this.#counts = messages.map(() => 0);
    for (const pieces of messages) {
      for (const [index, piece] of pieces.entries()) this.#indexes.set(piece, index);
    }
  }

  has(piece: Piece): boolean {
    return this.#kept.has(piece);
  }

  /** Keeps all of these if they fit in `room`, and otherwise none. */
  keep(pieces: Iterable<Piece>, room: number): void {
    const before = this.#length;
    const added: Piece[] = [];
    for (const piece of pieces) {
      if (this.has(piece)) continue;
      this.#length += this.#costOf(piece);
      this.#kept.add(piece);
      this.#count(piece, 1);
      added.push(piece);
      if (this.#length > room) break;
    }
    if (this.#length <= room) return;
    this.#length = before;
    for (const piece of added) {
      this.#kept.delete(piece);
      this.#count(piece, -1);
    }
  }

  /** Nothing, if nothing is kept. */
  toMessages(): Typed[] {
    if (this.#kept.size === 0) return [];
    return this.#messages.flatMap((pieces, message) => {
      if (this.#counts[message] === 0) return this.#counts[message - 1] === 0 ? [] : [GAP];
      const textOf = (piece: Piece, index: number) => {
        if (this.has(piece)) return piece.text;
        return index === 0 || this.#kept.has(pieces[index - 1]) ? GAP_IN_MESSAGE : '';
      };
      return [pieces.map(textOf).join('').trim()];
    });
  }

  #count({ message }: Piece, change: number): void {
    this.#counts[message] = (this.#counts[message] ?? 0) + change;
  }

  /** A piece in the midst of a gap makes two of it, and one that fills a gap ends it. */
  #costOf(piece: Piece): number {
    const { message, text } = piece;
    const index = this.#indexes.get(piece) ?? 0;
    const pieces = this.#messages[message] ?? [];
    const open = [pieces[index - 1], pieces[index + 1]].filter((one) => one && !this.has(one));
    const cost = text.length + (open.length - 1) * GAP_IN_MESSAGE.length;
    if (this.#counts[message] !== 0) return cost;
    const dropped = [message - 1, message + 1].filter((one) => this.#counts[one] === 0);
    return cost + GAP_IN_MESSAGE.length + SEPARATOR_LENGTH + (dropped.length - 1) * GAP_OF_MESSAGES;
  }
}
