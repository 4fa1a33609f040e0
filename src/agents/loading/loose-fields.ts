// Editors write front matter that is not YAML, such as `globs: *.ts`, and read it line by line.
import type { Source } from '../../text/source.js';
import { frontMatterOf } from './front-matter.js';
import { globsIn } from './scoped-rules.js';

export interface LooseField {
  /** As it is written, without a comment. */
  written: string;
  /** Without quotes. Empty for `null`, `[]` and the like. */
  text: string;
  /** Where `written` starts in the source. */
  start: number;
}

export type LooseFields = Partial<Record<string, LooseField>>;

/** A top-level key, and its value with the indented lines and list items that follow. */
const FIELD = /^([\w-]+)[ \t]*:[ \t]*(.*(?:\n+(?:[ \t]|- ).*)*)/gm;
const COMMENT = /(?:^|[ \t])#.*/gm;
const NO_VALUE = /^(?:null|~|\[\s*\]|[>|][+-]?)$/;
const BRACKETED_LIST = /^\[([\s\S]*)\]$/;

const unquoted = (text: string): string => text.replace(/^["']|["']$/g, '').trim();

/** Nothing if the text does not start with front matter. */
export function looseFieldsOf(source: Source): LooseFields | undefined {
  const yaml = frontMatterOf(source);
  if (yaml === undefined) return undefined;
  const offset = source.text.indexOf('\n') + 1;
  return Object.fromEntries(looseEntries(yaml, offset));
}

export function looseEntries(yaml: string, offset = 0): [key: string, field: LooseField][] {
  return Array.from(yaml.matchAll(FIELD), ({ 0: entry, 1: key = '', 2: value = '', index }) => {
    const written = value.replace(COMMENT, '').trim();
    const text = NO_VALUE.test(written) ? '' : unquoted(written);
    const start = offset + index + entry.length - value.trimStart().length;
    return [key, { written, text, start }];
  });
}

export const isList = ({ written }: LooseField): boolean =>
  BRACKETED_LIST.test(written) || written.startsWith('- ');

/** The globs of a field, whether commas, brackets or dashes list them. */
export function globsOf(field: LooseField | undefined): string[] {
  if (!field?.text) return [];
  const lines = field.written.replace(BRACKETED_LIST, '$1').split('\n');
  const items = lines.map((line) => line.replace(/^\s*- /, ''));
  return globsIn(items).map(unquoted).filter(Boolean);
}
