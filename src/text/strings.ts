import type { Block } from './markdown.js';
import { type Range, type Source, touchedBy } from './source.js';

/** A comment, or a string of one of TOML's four kinds. */
const TOML_TOKEN = /#.*|("""|''')[\s\S]*?\1|"(?:\\.|[^"\\\n])*"|'[^'\n]*'/g;
/** The text of a message in a list that JSON or Python has printed. */
const MESSAGE_KEY = /[({,] ?(?:content=|["'](?:content|text)["']: ?)/;
const MESSAGE_TEXT = new RegExp(
  `(?<=${MESSAGE_KEY.source})(?:"(?:\\\\.|[^"\\\\\\n])*"|'(?:\\\\.|[^'\\\\\\n])*')`,
  'g',
);

/**
 * A setting's value, or a printed message, is a text of its own. So a block ends where such a
 * string starts or stops, and at each `\n` in it.
 */
export function splitAtStrings({ text, file }: Source, blocks: Block[]): Block[] {
  const isToml = file?.endsWith('.toml');
  if (!isToml && !MESSAGE_KEY.test(text)) return blocks;
  const gaps = Array.from(text.matchAll(isToml ? TOML_TOKEN : MESSAGE_TEXT)).flatMap(gapsIn);
  return blocks.flatMap((block) => {
    const inside = touchedBy(block, gaps);
    return [block.start, ...inside.map(({ end }) => end)]
      .map((start, index) => ({ ...block, start, end: inside[index]?.start ?? block.end }))
      .filter(({ start, end }) => start < end);
  });
}

function gapsIn({ 0: token, 1: triple, index }: RegExpExecArray): Range[] {
  const isProse = !token.startsWith('#') && /[^!-~]|\\n/.test(token);
  if (!isProse) return [];
  const gap = (at: number, length: number) => ({ start: index + at, end: index + at + length });
  const escapes = [...token.matchAll(/\\./g)];
  const quote = triple?.length ?? 1;
  return [
    gap(0, quote),
    ...escapes.filter(([written]) => written === '\\n').map((one) => gap(one.index, 2)),
    gap(token.length - quote, quote),
  ];
}
