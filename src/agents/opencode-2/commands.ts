// OpenCode 2 passes on a custom command as if it were typed, so only its template can give it away.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Account } from '../logs/log-reader.js';

const GAP = /(!`[^`]+`|\$ARGUMENTS|\$[1-9]\d*|\{(?:env|file):[^}]+\})/;
const FRONT_MATTER = /^\uFEFF?---[\s\S]*?\n---.*/;
const TEMPLATE_KEY = /"template"\s*:\s*("(?:[^"\\]|\\.)*")/g;
/** A person may well type a shorter template, and without a shell command it gives nothing away. */
const MIN_FIXED_CHARACTERS = 20;

/** One broken link or file must not hide the other templates. */
function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const textOf = (path: string): string[] =>
  orNone(() => (statSync(path).isFile() ? [readFileSync(path, 'utf8')] : []));

const inFolder = (folder: string): string[] =>
  orNone(() => readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    .filter((name) => name.endsWith('.md'))
    .flatMap((name) => textOf(join(folder, name)))
    .map((text) => text.replace(FRONT_MATTER, ''));

function inConfig(text: string, folder: string, home: string): string[] {
  const included = (gap: string, path: string) =>
    textOf(resolve(folder, path.replace(/^~(?=\/)/, home)))[0]?.trim() ?? gap;
  return [...text.matchAll(TEMPLATE_KEY)]
    .flatMap(([, json = '']) => orNone((): string[] => [JSON.parse(json)]))
    .map((template) => template.replace(/\{file:([^}]+)\}/g, included));
}

const upFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];

/** The templates of the user's commands, and of those from `directory` up. */
export function templatesFor({ home, env }: Account, directory: string): string[] {
  const parents = upFrom(directory);
  const own = [
    ...parents.map((parent) => join(parent, '.opencode')),
    join(home, '.opencode'),
    join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode'),
    ...(env.OPENCODE_CONFIG_DIR ? [env.OPENCODE_CONFIG_DIR] : []),
  ].filter((folder) => existsSync(folder));
  const configs = [...parents, ...own]
    .flatMap((folder) => [join(folder, 'opencode.json'), join(folder, 'opencode.jsonc')])
    .concat(env.OPENCODE_CONFIG ?? []);
  return [
    ...own.flatMap((folder) =>
      ['command', 'commands'].flatMap((one) => inFolder(join(folder, one))),
    ),
    ...configs.flatMap((path) =>
      textOf(path).flatMap((text) => inConfig(text, dirname(path), home)),
    ),
    ...inConfig(env.OPENCODE_CONFIG_CONTENT ?? '', directory, home),
  ];
}

const plain = (text: string): string => text.replaceAll('\r\n', '\n').trim();

/** If the prompt is this template filled in, the arguments that can be told from the rest. */
function argumentsIn(prompt: string, template: string): string | undefined {
  const parts = plain(template).split(GAP);
  const pieces = parts.filter((_, index) => index % 2 === 0).map((piece) => piece.trim());
  const gaps = parts.filter((_, index) => index % 2 === 1);
  const needed = template.includes('!`') ? 1 : MIN_FIXED_CHARACTERS;
  if (pieces.join('').length < needed || !prompt.startsWith(pieces[0] ?? '')) return undefined;

  const fillings: string[] = [];
  let end = pieces[0]?.length ?? 0;
  for (const [index, piece] of pieces.slice(1).entries()) {
    const isAtEnd = index === gaps.length - 1 && prompt.endsWith(piece);
    const start = isAtEnd ? prompt.length - piece.length : prompt.indexOf(piece, end);
    if (start < end) return undefined;
    fillings.push(prompt.slice(end, start));
    end = start + piece.length;
  }
  // A template with no place for the arguments has them appended, as a paragraph.
  const rest = prompt.slice(end);
  if (gaps.length === 0) return rest === '' || rest.startsWith('\n\n') ? rest.trim() : undefined;
  // After a shell command, nothing shows for sure where its output ends.
  const at = gaps.findIndex((gap) => !/^\$\d/.test(gap));
  return gaps[at] === '$ARGUMENTS' ? (fillings[at] ?? '').trim() : '';
}

/** What the person typed of a prompt. Where several templates fit, the least is safe. */
export function typedPartOf(prompt: string, templates: string[]): string {
  const found = templates.flatMap((template) => argumentsIn(plain(prompt), template) ?? []);
  return found.sort((a, b) => a.length - b.length)[0] ?? prompt;
}
