import { explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import type { Edit } from '../../text/edit.js';
import { uniqueBy } from '../../text/groups.js';
import { count, list, number, quote } from '../../text/phrases.js';
import { lineStarts, type Span, whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { codeOf, type Hit, hitsIn } from './scanner.js';

const MAX_NAMED_HITS = 3;
/** The other invisible characters join emoji, shape letters or set the direction of writing. */
const NEEDLESS = /[\u200b\u2060\ufeff]/g;

const describe = ({ line, text, rewording }: Hit): string =>
  `${rewording ? quote(text) : `the invisible character ${codeOf(text)}`} on line ${number(line)}`;

function cureFor({ line, text, rewording }: Hit): string {
  const removal = `remove ${codeOf(text)}${text === '\u200d' ? ', or the emoji that it joins' : ''}`;
  return `On line ${number(line)}, ${rewording ?? removal}.`;
}

const blocked = explanation(
  'blocked-as-injection',
  ({ file, hits, others }: { file: string; hits: Hit[]; others: number }) => {
    const rest = others > 0 ? [count(others, 'more place')] : [];
    return {
      reason:
        `Hermes Agent takes ${list([...hits.map(describe), ...rest])} for a prompt injection, ` +
        `and so sends none of ${file}.`,
      fix: hits.map(cureFor).join(' '),
    };
  },
);

/** Refuses a file if its `content` trips the scanner, and returns the names of what it trips. */
export function refuseIfBlocked(loader: Loader, source: FileSource, content: Span): string[] {
  const found = hitsIn(content);
  if (found.length === 0) return [];
  const hits = uniqueBy(found, ({ name, line }) => `${name} ${line}`).sort(
    (a, b) => a.line - b.line,
  );
  const named = hits.slice(0, MAX_NAMED_HITS);
  const isRemovable = found.every(({ text }) => text.replace(NEEDLESS, '') === '');
  loader.refuse(whole(source), {
    ...blocked({ file: source.file, hits: named, others: hits.length - named.length }),
    spans: named.map(({ line }) => spanOfLine(source, line)),
    edit: isRemovable ? withoutNeedless(source) : undefined,
  });
  return [...new Set(found.map(({ name }) => name))];
}

function spanOfLine(source: FileSource, line: number): Span {
  const [start = 0, end = source.text.length] = lineStarts(source).slice(line - 1, line + 1);
  return { source, start, end };
}

function withoutNeedless({ file, text }: FileSource): Edit {
  const offsets = Array.from(text.matchAll(NEEDLESS), ({ index }) => index);
  const [start, end] = [offsets[0] ?? 0, (offsets.at(-1) ?? 0) + 1];
  return { kind: 'replace', file, start, end, text: text.slice(start, end).replace(NEEDLESS, '') };
}
