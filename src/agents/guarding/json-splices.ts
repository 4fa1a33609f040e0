// jsonc-parser's own edits reformat the lines around them. These only insert, and take out the same.

import { createScanner, type Node } from 'jsonc-parser/lib/esm/main.js';
import { lineBreakOf } from '../../text/edit.js';

/** Left before the first entry of a container that was empty, so that a removal spares the container. */
const BLANK_LINE = /\n[ \t\r]*\n[ \t]*$/;

const endOf = ({ offset, length }: Node): number => offset + length;

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';

const spaceBefore = (text: string, offset: number): string =>
  text.slice(text.slice(0, offset).trimEnd().length, offset);

/** Adds a value at the end of a list or, with a key, of an object, in the layout of its neighbours. */
export function withEntry(text: string, container: Node, value: unknown, key?: string): string {
  const lineBreak = lineBreakOf(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const onLines = (indent: string) =>
    `\n${label}${JSON.stringify(value, null, step)}`.replaceAll('\n', lineBreak + indent);
  const insert = (at: number, added: string) => text.slice(0, at) + added + text.slice(at);

  const last = container.children?.at(-1);
  if (!last) {
    const indent = indentAt(text, container.offset);
    return insert(container.offset + 1, lineBreak + onLines(indent + step) + lineBreak + indent);
  }
  const end = endOf(last);
  if (!text.slice(container.offset, last.offset).includes('\n'))
    return insert(end, `, ${label}${JSON.stringify(value)}`);
  const comment = /^[ \t]*\/\/[^\r\n]*/.exec(text.slice(end))?.[0] ?? '';
  const entry = onLines(indentAt(text, last.offset));
  return `${text.slice(0, end)},${comment}${entry}${text.slice(end + comment.length)}`;
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** Takes an entry out, and each container that was made for it. Nothing is left if the root was. */
export function withoutEntry(text: string, entry: Node): string | undefined {
  const { parent } = entry;
  if (!parent) return text.trim() === text.slice(entry.offset, endOf(entry)) ? undefined : text;
  if (parent.type === 'property') return withoutEntry(text, parent);
  const siblings = parent.children ?? [];
  const space = spaceBefore(text, entry.offset);
  const [head, tail] = [text.slice(0, entry.offset - space.length), text.slice(endOf(entry))];

  if (siblings.length === 1 && BLANK_LINE.test(space) && /^\r?\n/.test(tail)) {
    const indent = indentAt(text, parent.offset);
    return head + tail.replace(new RegExp(`^\\r?\\n(?:${indent})?`), '');
  }
  const isAlone = head.length === parent.offset + 1 && /^\s*[\]}]/.test(tail);
  const pruned = isAlone ? withoutEntry(text, parent) : text;
  if (pruned !== text) return pruned;

  const previous = siblings[siblings.indexOf(entry) - 1];
  const comma = commaAfter(text, previous ?? entry);
  // The line break stays where it ends a comment, and what follows would join that.
  const kept = /\/\/[^\n"]*$/.test(head) && !/^,?[ \t]*\r?\n/.test(tail) ? space : '';
  if (comma === undefined) return head + kept + tail;
  return previous
    ? head.slice(0, comma) + head.slice(comma + 1) + kept + tail
    : head + kept + text.slice(endOf(entry), comma) + text.slice(comma + 1);
}
