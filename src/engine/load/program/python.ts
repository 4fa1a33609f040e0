import { type Literal, type Piece, Scanner, Unclosed } from './scanner.js';

const OPENER = /([rbuft]{0,2})("""|'''|"|')/iy;
/** A replacement field of an f-string, which since Python 3.12 can hold any quotes. */
const FIELD = /\{(?:[^{}'"\n]|'[^'\n]*'|"[^"\n]*"|\{[^{}\n]*\})*\}/y;
const MAX_HEADER_LENGTH = 2000;

/** The strings of a Python file, without the docstrings that only document it. */
export function pythonLiterals(text: string): Literal[] {
  const scanner = new Scanner(text);
  while (!scanner.isDone) {
    if (scanner.take(/#.*/y)) continue;
    const pieces = stringAt(scanner);
    if (pieces) scanner.add(pieces);
    else scanner.takeCode();
  }
  const { literals } = scanner;
  if (/__doc__|\bgetdoc\b/.test(text)) return literals;

  let code = '';
  return literals.map((literal, index) => {
    code = `${code}${literal.codeBefore}`.slice(-MAX_HEADER_LENGTH);
    const isComment = isStatement(text, literal, index) && !isSent(code);
    code += '""';
    return isComment ? { ...literal, pieces: [] } : literal;
  });
}

function isStatement(text: string, { depth, codeBefore, end }: Literal, index: number): boolean {
  const before = (index === 0 ? `\n${codeBefore}` : codeBefore).slice(-200);
  const startsLine = /(?<!\\)\n[ \t]*$/.test(before);
  return depth === 0 && startsLine && /^[ \t]*(?:#|\n|$)/.test(text.slice(end, end + 200));
}

/** Frameworks send the docstring of a decorated function, or of a subclass, to the model. */
function isSent(code: string): boolean {
  const header = [...code.matchAll(/^[ \t]*(?:async +)?(def|class) +\w+(\(\w)?/gm)].at(-1);
  if (!header || !code.trimEnd().endsWith(':')) return false;
  if (header[1] === 'class') return header[2] !== undefined;
  const above =
    code
      .slice(0, header.index)
      .split(/\n\s*\n/)
      .at(-1) ?? '';
  return /^[ \t]*@(?!staticmethod|classmethod|property)/m.test(above);
}

/** Nothing if no string starts here, or if a quote is not closed on its line. */
function stringAt(scanner: Scanner): Piece[] | undefined {
  const start = scanner.at;
  const [, prefix = '', quote] = scanner.take(OPENER) ?? [];
  if (!quote) return undefined;
  const [isRaw, hasFields] = [/r/i.test(prefix), /[ft]/i.test(prefix)];
  const pieces: Piece[] = [];
  while (!scanner.text.startsWith(quote, scanner.at)) {
    const from = scanner.at;
    if (quote.length > 1 && scanner.isDone) throw new Unclosed(start);
    if (quote.length === 1 && (scanner.isDone || scanner.text[from] === '\n')) {
      scanner.at = start;
      return undefined;
    }
    const field = hasFields && (scanner.take(/\{\{|\}\}/y)?.[0][0] ?? scanner.take(FIELD)?.[0]);
    pieces.push(field ? { from, text: field } : scanner.takePiece(isRaw));
  }
  scanner.at += quote.length;
  return pieces;
}
