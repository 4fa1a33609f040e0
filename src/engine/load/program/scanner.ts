/** Some text of a string, and where in the file it starts. */
export interface Piece {
  text: string;
  from: number;
}

export interface Literal {
  pieces: Piece[];
  /** The code since the literal before it, without comments. */
  codeBefore: string;
  /** How many brackets are open around it. */
  depth: number;
  /** The offset after its closing quote. */
  end: number;
}

/** A string or comment that never ends, after which nothing in the file can be told apart. */
export class Unclosed extends Error {
  constructor(readonly offset: number) {
    super('unclosed');
  }
}

const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,6})\}|U([\da-f]{8})|([\s\S]))/iy;
const CONTROLS: Record<string, string> = { n: '\n', t: '\t', r: '', '\n': '' };
const MAX_CODE_POINT = 0x10ffff;

/** A position in a program's text, with what Python and JavaScript share of reading one. */
export class Scanner {
  at = 0;
  readonly literals: Literal[] = [];
  /** Since the last literal. */
  code = '';
  depth = 0;

  constructor(readonly text: string) {}

  get isDone(): boolean {
    return this.at >= this.text.length;
  }

  /** Moves past a sticky pattern, if it is next. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at += match[0].length;
    return match;
  }

  /** Moves past one word or character of code. */
  takeCode(): string {
    const [code = ''] = this.take(/[\w$]+|[\s\S]/y) ?? [];
    if ('([{'.includes(code)) this.depth++;
    if (')]}'.includes(code)) this.depth--;
    this.code += code;
    return code;
  }

  /** Moves past one escape, or else a run of plain characters, of a string. */
  takePiece(isRaw: boolean): Piece {
    const from = this.at;
    const match = this.take(ESCAPE);
    if (!match) return { from, text: this.take(/[^\\'"`${}\n]+|[\s\S]/y)?.[0] ?? '' };
    if (isRaw) return { from, text: match[0] };
    const digits = match[1] ?? match[2] ?? match[3] ?? match[4];
    const point = Number.parseInt(digits ?? '', 16);
    if (point <= MAX_CODE_POINT) return { from, text: String.fromCodePoint(point) };
    const letter = match[5] ?? '';
    return { from, text: CONTROLS[letter] ?? (/[\\'"`$]/.test(letter) ? letter : match[0]) };
  }

  add(pieces: Piece[]): void {
    this.literals.push({ pieces, codeBefore: this.code, depth: this.depth, end: this.at });
    this.code = '';
  }
}
