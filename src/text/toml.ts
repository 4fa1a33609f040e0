import type { Block } from './markdown.js';
import { countWhile, type Range } from './source.js';

/** A comment, or a string of one of TOML's four kinds. */
const TOKEN = /#.*|("""|''')[\s\S]*?\1|"(?:\\.|[^"\\\n])*"|'[^'\n]*'/g;

/**
 * An agent sends the value of a setting without its key and quotes. So a block ends where a string
 * of prose starts or stops, and at each `\n` in it.
 */
export function splitAtStrings(text: string, blocks: Block[]): Block[] {
  const gaps = Array.from(text.matchAll(TOKEN)).flatMap(gapsIn);
  return blocks.flatMap((block) => {
    const first = countWhile(gaps, ({ end }) => end <= block.start);
    const last = countWhile(gaps, ({ start }) => start < block.end);
    const inside = gaps.slice(first, last);
    return [block.start, ...inside.map(({ end }) => end)]
      .map((start, index) => ({ ...block, start, end: inside[index]?.start ?? block.end }))
      .filter(({ start, end }) => start < end);
  });
}

function gapsIn({ 0: token, 1: triple, index }: RegExpExecArray): Range[] {
  const isProse = !token.startsWith('#') && /[^!-~]|\\n/.test(token);
  if (!isProse) return [];
  const gap = (at: number, length: number) => ({ start: index + at, end: index + at + length });
  const escapes = token.startsWith('"') ? [...token.matchAll(/\\./g)] : [];
  const quote = triple?.length ?? 1;
  return [
    gap(0, quote),
    ...escapes.filter(([written]) => written === '\\n').map((one) => gap(one.index, 2)),
    gap(token.length - quote, quote),
  ];
}
