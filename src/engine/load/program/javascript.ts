import { type Literal, type Piece, Scanner, Unclosed } from './scanner.js';

const QUOTED = /'(?:\\[\s\S]|[^'\\\n])*'|"(?:\\[\s\S]|[^"\\\n])*"/y;
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//y;
/** After these a slash starts a regular expression. After a value it divides. */
const BEFORE_VALUE = /^(?:[(,=:[!&|?{;+\-*%>~^]|return|typeof|case|of|in|yield|await|)$/;
const MAX_NESTING = 100;

/** The strings and templates of a JavaScript or TypeScript file. */
export function javaScriptLiterals(text: string): Literal[] {
  const scanner = new Scanner(text);
  readCode(scanner, 0);
  return scanner.literals;
}

/** To the end of the file or, within a template, to the brace that closes a substitution. */
function readCode(scanner: Scanner, nesting: number): void {
  let previous = '';
  while (!scanner.isDone && !(nesting > 0 && scanner.depth < 0)) {
    const start = scanner.at;
    if (scanner.take(/\/\/.*|\/\*[\s\S]*?\*\//y)) continue;
    if (scanner.take(/\/\*/y)) throw new Unclosed(start);
    const pieces = quotedAt(scanner) ?? templateAt(scanner, nesting);
    if (pieces) scanner.add(pieces);
    const isValue = pieces || (BEFORE_VALUE.test(previous) && scanner.take(REGEX));
    previous = isValue ? 'value' : scanner.takeCode().trim() || previous;
  }
}

function quotedAt(scanner: Scanner): Piece[] | undefined {
  const start = scanner.at;
  if (!scanner.take(QUOTED)) return undefined;
  const end = scanner.at;
  const pieces: Piece[] = [];
  for (scanner.at = start + 1; scanner.at < end - 1; ) pieces.push(scanner.takePiece(false));
  scanner.at = end;
  return pieces;
}

function templateAt(scanner: Scanner, nesting: number): Piece[] | undefined {
  const start = scanner.at;
  if (!scanner.take(/`/y)) return undefined;
  const isRaw = scanner.text.endsWith('String.raw', start);
  const pieces: Piece[] = [];
  while (!scanner.take(/`/y)) {
    if (scanner.isDone || nesting > MAX_NESTING) throw new Unclosed(start);
    const isSubstitution = scanner.text.startsWith('${', scanner.at);
    const next = isSubstitution ? substitutionAt(scanner, nesting) : [scanner.takePiece(isRaw)];
    for (const piece of next) pieces.push(piece);
  }
  return pieces;
}

/** Its value is unknown, so it stays as written. One that chooses between sentences gives each. */
function substitutionAt(scanner: Scanner, nesting: number): Piece[] {
  const from = scanner.at;
  const inner = new Scanner(scanner.text);
  inner.at = from + 2;
  readCode(inner, nesting + 1);
  scanner.at = inner.at;
  const sentences = inner.literals.filter(({ pieces }) =>
    pieces.some(({ text }) => /\w\s+\w/.test(text)),
  );
  if (sentences.length > 0) {
    return sentences.flatMap(({ pieces, end }) => [...pieces, { from: end, text: '\n' }]);
  }
  const code = inner.literals.map(({ codeBefore }) => `${codeBefore}…`).join('') + inner.code;
  return [{ from, text: `\${${code}` }];
}
