import {
  getNodeValue,
  type Node,
  type ParseError,
  type ParseOptions,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser/lib/esm/main.js';
import { parse as parseToml, TomlError } from 'smol-toml';
import { isMapping } from '../../config/validate.js';
import type { FileSource } from '../../repository/tree.js';
import { shorten } from '../../text/phrases.js';
import { remembered } from '../../text/remembered.js';
import { lineAt, type Source } from '../../text/source.js';
import { UserError } from '../../text/user-error.js';

interface SettingsFile {
  /** The value at a path of keys, and the line of its key. */
  find(path: string[]): { value: unknown; line: number } | undefined;
}

export const settingsFile = remembered(parse);

function parse(source: FileSource): SettingsFile {
  try {
    return source.file.endsWith('.toml') ? tomlFile(source) : jsonFile(source);
  } catch (error) {
    if (error instanceof RangeError) throw unreadable(source, 'They are nested too deeply.');
    if (!(error instanceof TomlError)) throw error;
    throw unreadable(source, shorten(error.message.split('\n')[0] ?? '', 200), error.line);
  }
}

const unreadable = ({ file }: FileSource, reason: string, line?: number): UserError =>
  new UserError(`The agent's settings cannot be read: ${reason}`, { file, line });

export const LENIENT_JSON = { allowTrailingComma: true, allowEmptyContent: true };

/** The first place where a text departs from the JSON that an agent takes. */
export function jsonFault(
  source: Source,
  dialect: ParseOptions,
): { problem: string; line: number } | undefined {
  const errors: ParseError[] = [];
  try {
    parseTree(source.text, errors, dialect);
  } catch (error) {
    if (error instanceof RangeError) return { problem: 'nested too deeply', line: 1 };
    throw error;
  }
  const [first] = errors;
  if (!first) return undefined;
  const before = source.text.slice(0, first.offset).trimEnd();
  if (before.endsWith(',') && /[\]}]/.test(source.text.charAt(first.offset))) {
    return { problem: 'a trailing comma', line: lineAt(source, before.length - 1) };
  }
  const name = printParseErrorCode(first.error);
  const problem =
    name === 'InvalidCommentToken' ? 'a comment' : name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  return { problem, line: lineAt(source, first.offset) };
}

function jsonFile(source: FileSource): SettingsFile {
  const root = parseTree(source.text, [], LENIENT_JSON);
  const fault = jsonFault(source, LENIENT_JSON);
  if (fault) throw unreadable(source, `this is not valid JSON (${fault.problem}).`, fault.line);
  return {
    find(path) {
      const node = path.reduce(memberOf, root);
      if (!node?.parent) return undefined;
      return { value: getNodeValue(node), line: lineAt(source, node.parent.offset) };
    },
  };
}

/** As in `JSON.parse`, the last of two equal keys counts. */
export function memberOf(node: Node | undefined, key: string): Node | undefined {
  if (node?.type !== 'object') return undefined;
  return node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

function tomlFile(source: FileSource): SettingsFile {
  const root: unknown = parseToml(source.text);
  return {
    find(path) {
      const value = path.reduce((table, key) => (isMapping(table) ? table[key] : undefined), root);
      if (value === undefined) return undefined;
      // The parser keeps no positions. Top-level keys come before any table that could repeat one.
      const assignment = new RegExp(`^[ \\t]*["']?${path.at(-1)}["']?[ \\t]*=`, 'm');
      return { value, line: lineAt(source, Math.max(0, source.text.search(assignment))) };
    },
  };
}
