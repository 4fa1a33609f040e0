import { parseDocument } from 'yaml';
import { isMapping } from '../../config/validate.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { Recent } from '../../text/recent.js';
import type { Source, Span } from '../../text/source.js';

export type Fields = Record<string, unknown>;

/** A top-level key, and a value that is not in quotes. */
const UNQUOTED_VALUE = /^([\w-]+: +)(?!["'])(.+)$/gm;

const parse = (yaml: string) => parseDocument(yaml.replace(/^\t+/gm, '  '), { uniqueKeys: false });

/** The YAML between the opening lines of `---`. */
export const frontMatterOf = ({ text }: Source): string | undefined => FRONT_MATTER.exec(text)?.[1];

export function bodyOf(source: Source): Span {
  const start = FRONT_MATTER.exec(source.text)?.[0].length ?? 0;
  return { source, start, end: source.text.length };
}

/** Several agents read the same skills and rules. */
const parsedTexts = new Recent<string, { value: unknown }>(500);

/** Nothing if the text is not valid YAML. The result is shared, and must not be changed. */
export const parseYaml = (yaml: string): unknown =>
  (parsedTexts.get(yaml) ?? parsedTexts.set(yaml, { value: valueIn(yaml) })).value;

function valueIn(yaml: string): unknown {
  const document = parse(yaml);
  try {
    return document.errors.length === 0 ? (document.toJS() ?? {}) : undefined;
  } catch {
    // An unquoted `*` starts an alias, which throws only when it is resolved.
    return undefined;
  }
}

/** Agents give invalid YAML a second try, with some of its top-level values in quotes. */
export function fieldsIn(
  yaml: string,
  needsQuotes: (value: string) => boolean,
): Fields | undefined {
  const requote = (line: string, key: string, value: string) =>
    needsQuotes(value) ? key + JSON.stringify(value) : line;
  const parsed = parseYaml(yaml) ?? parseYaml(yaml.replace(UNQUOTED_VALUE, requote));
  if (parsed === undefined) return undefined;
  return isMapping(parsed) ? parsed : {};
}

export const hasColon = (value: string): boolean => /:(?:\s|$)/.test(value);

/** The line of the file on which its front matter stops being valid YAML. */
export const lineOfFault = (yaml: string): number =>
  1 + (parse(yaml).errors[0]?.linePos?.[0].line ?? 0);
