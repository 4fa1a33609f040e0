// Rules and skills have one format: optional front matter, which must be strictly valid, and a body.
import * as v from 'valibot';
import type { Explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import type { Span } from '../../text/source.js';
import { strictFields } from '../loading/strict-yaml.js';
import { invalidField, invalidFrontMatter } from './messages.js';

const FRONT_MATTER = /^---\n([\s\S]*?)\n---\n?/;

const TEXT = { schema: v.nullish(v.string()), expected: 'text' };
const FLAG = { schema: v.nullish(v.boolean()), expected: '`true` or `false`' };
const FIELDS = {
  rule: { name: TEXT, disabled: FLAG, enabled: FLAG },
  skill: { name: TEXT, description: TEXT, disabled: FLAG, enabled: FLAG },
};

export interface Document {
  /** From the front matter. */
  name?: string;
  isDisabled: boolean;
  body: Span;
  /** Why Cline passes over the whole file. */
  fault?: Explanation;
}

export function documentOf(source: FileSource, kind: keyof typeof FIELDS): Document {
  const { file, text } = source;
  const [header = '', yaml] = FRONT_MATTER.exec(text) ?? [];
  const plain = { isDisabled: false, body: { source, start: header.length, end: text.length } };
  if (yaml === undefined) return plain;

  const fields = strictFields(yaml);
  if (!fields) {
    return { ...plain, fault: { ...invalidFrontMatter({ file }), edit: quoting(source, yaml) } };
  }
  for (const [key, { schema, expected }] of Object.entries(FIELDS[kind])) {
    if (!v.is(schema, fields[key]))
      return { ...plain, fault: invalidField({ file, key, expected }) };
  }
  return {
    ...plain,
    name: (fields.name as string | null | undefined)?.trim() || undefined,
    isDisabled: Boolean(fields.disabled ?? fields.enabled === false),
  };
}

/** A value or list item that starts with `*` or holds a colon, as globs and descriptions do. */
const NEEDS_QUOTES = /^([\w-]+: +| *- +)(\*.*|[^"'[{|>\n].*: .*)$/gm;

/** The edit that puts such values in quotes, if that is all that the front matter lacks. */
function quoting({ file }: FileSource, yaml: string): Explanation['edit'] {
  const text = yaml.replace(NEEDS_QUOTES, (_, key, value) => key + JSON.stringify(value.trim()));
  const start = '---\n'.length;
  return strictFields(text) && { kind: 'replace', file, start, end: start + yaml.length, text };
}
