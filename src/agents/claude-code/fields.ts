import type { Source } from '../../text/source.js';
import { type Fields, fieldsIn, frontMatterOf, parseYaml } from '../loading/front-matter.js';

// This forgives `paths: **/*.go`, but no such list item.
const needsQuotes = (value: string): boolean =>
  /[{}[\]*&#!|>%@`]|: /.test(value) && !Array.isArray(parseYaml(value));

/** A file's front matter as Claude Code reads it. Nothing if it has none that is valid. */
export function fieldsOf(source: Source): Fields | undefined {
  const yaml = frontMatterOf(source);
  return yaml === undefined ? undefined : fieldsIn(yaml, needsQuotes);
}
