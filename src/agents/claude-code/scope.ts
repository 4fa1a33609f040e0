import { parseDocument } from 'yaml';
import type { FileSource } from '../../repository/tree.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import type { Loader } from '../loading/loader.js';
import { invalidFrontMatter, unclosedFrontMatter } from './messages.js';

/** When a file of `.claude/rules` is read. */
export type Scope = 'always' | 'on-match' | 'never';

const UNQUOTED_VALUE = /^([\w-]+: +)(?!["'])(.*(?:[{}[\]*&#!|>%@`]|: ).*)$/gm;

const parse = (yaml: string) => parseDocument(yaml.replace(/^\t+/gm, '  '), { uniqueKeys: false });

/** Nothing if the text is not valid YAML. An unquoted `*` starts an alias, which throws only when it is resolved. */
function parsedOrNothing(yaml: string): { paths?: unknown } | undefined {
  const document = parse(yaml);
  try {
    return document.errors.length === 0 ? (document.toJS() ?? {}) : undefined;
  } catch {
    return undefined;
  }
}

export function scopeOf(loader: Loader, source: FileSource): Scope {
  const globs = [pathsOf(loader, source)]
    .flat()
    .flatMap((one) => (typeof one === 'string' ? one.split(',') : []))
    .map((glob) => glob.trim().replace(/\/\*\*$/, ''))
    .filter(Boolean);
  if (globs.every((glob) => glob === '**')) return 'always';
  // A list that was taken for text keeps its brackets, which then match nothing.
  return globs.every((glob) => /^\[(?![^\]]*\].)|^[^[]*\]$/.test(glob)) ? 'never' : 'on-match';
}

function pathsOf(loader: Loader, source: FileSource): unknown {
  const matter = FRONT_MATTER.exec(source.text)?.[1];
  if (matter === undefined) {
    if (source.text.startsWith('---\n'))
      loader.warn(unclosedFrontMatter, { file: source.file, line: 1 });
    return undefined;
  }
  // The agent tries again with top-level values in quotes, which forgives `paths: **/*.go` but no such list item.
  const requote = (line: string, key: string, value: string) =>
    Array.isArray(parsedOrNothing(value)) ? line : key + JSON.stringify(value);
  const parsed =
    parsedOrNothing(matter) ?? parsedOrNothing(matter.replace(UNQUOTED_VALUE, requote));
  if (parsed) return parsed.paths;
  const line = 1 + (parse(matter).errors[0]?.linePos?.[0].line ?? 0);
  loader.warn(invalidFrontMatter, { file: source.file, line });
  return undefined;
}
