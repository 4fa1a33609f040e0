import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type YAMLError,
} from 'yaml';
import { type Location, locate, type Source } from '../text/source.js';
import { type Problem, UserError } from '../text/user-error.js';

export type Path = readonly (string | number)[];

/** A value from a YAML or JSON file that knows where each of its parts was written. */
export interface Located {
  value: unknown;
  /** The place of the value at `path`, or of its nearest parent that exists. */
  at(path: Path, part?: 'key' | 'value'): Location;
}

const MAX_ALIASES = 10_000;
const TOO_DEEP = /^.{0,200}?(?:[[{] ?){100}|^(?: *- ){100}/m;

export function readDocument(
  source: Source & { file: string },
  maxLength = Number.POSITIVE_INFINITY,
): Located & { commentAfter(path: Path): string } {
  const { text, file } = source;
  if (text.length > maxLength) {
    throw new UserError(`The file is larger than the limit of ${maxLength / 1024 / 1024} MiB.`, {
      file,
    });
  }
  const deep = text.search(TOO_DEEP);
  if (deep >= 0) {
    throw new UserError(
      'The file is nested too deeply.',
      locate({ source, start: deep, end: deep }),
    );
  }
  const lines = new LineCounter();
  const document = parseDocument(text, {
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter: lines,
  });
  const [error] = document.errors;
  if (error) {
    const { line, col } = lines.linePos(error.pos[0]);
    throw new UserError(explain(error, text.split('\n')[line - 1] ?? ''), {
      file,
      line,
      column: col,
    });
  }

  function nodeAt(path: Path, part: 'key' | 'value'): Node | null {
    let node: Node | null = document.contents;
    for (const [depth, step] of path.entries()) {
      const parent: unknown = isAlias(node) ? node.resolve(document) : node;
      let child: unknown;
      if (isSeq(parent)) child = parent.items[Number(step)];
      if (isMap(parent)) {
        const pair = parent.items.find(
          ({ key }) => isScalar(key) && String(key.value) === String(step),
        );
        const wantsKey = part === 'key' && depth === path.length - 1;
        child = wantsKey ? pair?.key : (pair?.value ?? pair?.key);
      }
      if (!isNode(child)) break;
      node = child;
    }
    return node;
  }

  return {
    value: withAliasesResolved(() => document.toJS({ maxAliasCount: MAX_ALIASES }), { file }),
    at(path, part = 'value') {
      const [start = 0, end = 0] = nodeAt(path, part)?.range ?? [];
      return locate({ source, start, end }) as Location;
    },
    commentAfter(path) {
      const node = nodeAt(path, 'value');
      return isScalar(node) && node.type === 'PLAIN' ? (node.comment ?? '') : '';
    },
  };
}

/** The part of a document under `prefix`. */
export function partOf(document: Located, prefix: Path, value: unknown): Located {
  return { value, at: (path, part) => document.at([...prefix, ...path], part) };
}

function withAliasesResolved(convert: () => unknown, at: Problem['at']): unknown {
  try {
    return convert();
  } catch (error) {
    const { message } = error as Error;
    if (/Excessive alias/.test(message)) {
      throw new UserError(`The file expands too many aliases; the limit is ${MAX_ALIASES}.`, at);
    }
    throw new UserError(`${message}. Put text that starts with \`*\` in quotes.`, at);
  }
}

function explain(error: YAMLError, line: string): string {
  if (line.includes('\u00a0')) {
    return 'This line has a no-break space. Replace it with an ordinary space.';
  }
  switch (error.code) {
    case 'BLOCK_AS_IMPLICIT_KEY':
      return (
        'A value that contains `: ` needs quotes around it. If this one has none, ' +
        'check the indentation.'
      );
    case 'BAD_SCALAR_START':
      return `${error.message}. Put the value in quotes.`;
    case 'BAD_DQ_ESCAPE':
      return `${error.message}. Use single quotes around text that has backslashes.`;
    case 'MULTIPLE_DOCS':
      return 'The file holds more than one YAML document. Remove this `---`.';
    case 'RESOURCE_EXHAUSTION':
      return 'The file is nested too deeply.';
    default:
      return `${error.message}.`;
  }
}
