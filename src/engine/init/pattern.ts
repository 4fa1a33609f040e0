import type { Passage } from '../../text/passages.js';
import { textOf } from '../../text/source.js';

const literal = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s*\n[\s>]*/g, '\\s*');

/** Finds an item only while it is under its label, with no heading between them. */
export function patternFor(label: Passage, item: Passage): string {
  const words = textOf(label).replace(/^[^\p{L}]+|[*_:：\s]+$/gu, '');
  return `${literal(words)}(?:(?!\\n#)[^])*?${literal(textOf(item))}`;
}
