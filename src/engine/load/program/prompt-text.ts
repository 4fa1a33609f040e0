import { posix } from 'node:path';
import type { FileSource } from '../../../repository/tree.js';
import { remembered } from '../../../text/remembered.js';
import { countWhile, lineAt } from '../../../text/source.js';
import { UserError } from '../../../text/user-error.js';
import { javaScriptLiterals } from './javascript.js';
import { pythonLiterals } from './python.js';
import { type Literal, type Piece, Unclosed } from './scanner.js';

interface Language {
  extensions: RegExp;
  literalsOf(text: string): Literal[];
  comments: RegExp;
}

const LANGUAGES: Language[] = [
  { extensions: /^\.py$/i, literalsOf: pythonLiterals, comments: /#.*/g },
  {
    extensions: /^\.[cm]?[jt]s$/i,
    literalsOf: javaScriptLiterals,
    comments: /\/\/.*|\/\*[\s\S]*?\*\//g,
  },
];

/** What a file gives to a model: of a program, its strings, and of any other file, all of it. */
export const promptTextOf = remembered((file: FileSource): FileSource => {
  const language = LANGUAGES.find(({ extensions }) => extensions.test(posix.extname(file.file)));
  return language ? stringsOf(file, language) : file;
});

function stringsOf(file: FileSource, language: Language): FileSource {
  const literals = literalsIn(file, language);
  if (literals.length === 0) {
    // With no strings, it is a prompt that the program reads as text, or it holds none.
    const blank = (comment: string) => comment.replace(/[^\n]/g, ' ');
    return { ...file, text: file.text.replace(language.comments, blank) };
  }

  let length = 0;
  const pieces = literals
    .flatMap((literal, index) => [...jointBetween(literals[index - 1], literal), ...literal.pieces])
    .map((piece) => {
      length += piece.text.length;
      return { ...piece, at: length - piece.text.length };
    });
  function offsetOf(offset: number): number {
    const piece = pieces[countWhile(pieces, ({ at }) => at <= offset) - 1];
    return piece ? Math.min(file.text.length, piece.from + offset - piece.at) : 0;
  }
  return { ...file, text: textIn(pieces), extractedFrom: { source: file, offsetOf } };
}

function literalsIn(file: FileSource, { literalsOf }: Language): Literal[] {
  try {
    return literalsOf(file.text);
  } catch (error) {
    if (!(error instanceof Unclosed)) throw error;
    throw new UserError(
      'A string or comment starts here and does not end, so the prompt cannot be told from the ' +
        'code. Write the prompt to a .md or .txt file, and name that file under `context`.',
      { file: file.file, line: lineAt(file, error.offset) },
    );
  }
}

const textIn = (pieces: Piece[]): string => pieces.map(({ text }) => text).join('');

function jointBetween(before: Literal | undefined, literal: Literal): Piece[] {
  return before ? [{ text: separator(before, literal), from: before.end - 1 }] : [];
}

/** What stands between two strings in the prompt, as far as the code between them shows. */
function separator(before: Literal, { codeBefore, depth, pieces }: Literal): string {
  const code = codeBefore.replaceAll('\\\n', ' ');
  const previous = textIn(before.pieces);
  const isAdjacent = code.trim() === '' && (depth > 0 || !code.includes('\n'));
  const isAppended = /^[\s)]*\+[\s(]*$|^[\s);]*[\w.]+ *\+=[\s(]*$/.test(code);
  if (isAdjacent || isAppended) {
    // A space that was forgotten between two sentences does not make one word of them.
    const startsSentence = /[.!?]/.test(previous.slice(-1)) && /^\p{Lu}/u.test(textIn(pieces));
    return startsSentence ? ' ' : '';
  }
  const [, value] = /^\s*\+([^;,\n=]{1,80})\n?\s*\+\s*$/.exec(code) ?? [];
  if (value) return `{${value.trim()}}`;
  // The items of a list are usually joined, by spaces or as lines. A key or a role is no prose.
  const isNextItem = code.trim() === ',' && /[^!-~]|:$/.test(previous);
  return isNextItem ? '\n' : '\n\n';
}
