// MDX components and XML tags, such as `<Callout>` and `<safety_rules>`, around prose.

import { Recent } from './recent.js';
import { countWhile, type Range } from './source.js';

/** A pair of tags that wraps text, unlike one that a sentence names or a placeholder. */
export interface Element {
  name: string;
  opener: Range;
  closer: Range;
  /** The element that it is in. */
  parent?: Element;
}

export const TAG = /<(\/?)([A-Za-z][\w.:-]{0,60})(?:\s[^<>]{0,300})?>/g;

/** At the start of a line, an item, a cell or a sentence, or after another tag. */
const WRAPPING_PLACE = /(?:^|[\n|>.!?:])[\s>]*(?:(?:[-*+]|#+|\d+\))\s+)?[*_]*$/;
const REMEMBERED_TEXTS = 64;

interface Markup {
  /** In the order of their openers. */
  elements: Element[];
  /** The end of each of their tags, by its start. */
  tags: Map<number, number>;
}

const cache = new Recent<string, Markup>(REMEMBERED_TEXTS);
const NONE: Markup = { elements: [], tags: new Map() };

function markupOf(text: string): Markup {
  const known = cache.get(text);
  if (known) return known;
  if (!text.includes('</')) return text.length > 1000 ? cache.set(text, NONE) : NONE;
  const elements = nested(pairsIn(text).filter((pair) => wrapsText(text, pair)));
  const tags = elements.flatMap(({ opener, closer }) => [opener, closer]);
  return cache.set(text, { elements, tags: new Map(tags.map(({ start, end }) => [start, end])) });
}

function pairsIn(text: string): Element[] {
  const open = new Map<string, Range[]>();
  const pairs: Element[] = [];
  for (const { 0: tag, 1: slash, 2: name = '', index: start } of text.matchAll(TAG)) {
    if (text[start - 1] === '`' || tag.endsWith('/>')) continue;
    const range = { start, end: start + tag.length };
    const openers = open.get(name) ?? [];
    open.set(name, openers);
    const opener = slash ? openers.pop() : undefined;
    if (opener) pairs.push({ name, opener, closer: range });
    if (!slash) openers.push(range);
  }
  return pairs.sort((a, b) => a.opener.start - b.opener.start);
}

function wrapsText(text: string, { name, opener, closer }: Element): boolean {
  const start = text.slice(opener.end, Math.min(closer.start, opener.end + 200));
  // "Answer in <result></result> tags", and "<thinking> tags come first".
  if (!/[\p{L}\p{N}]/u.test(start) || /^ \p{Ll}/u.test(start)) return false;
  const isComponent = /^[A-Z][a-z]/.test(name);
  const before = text.slice(Math.max(0, opener.start - 20), opener.start);
  return isComponent || WRAPPING_PLACE.test(opener.start > 20 ? `x${before}` : before);
}

function nested(elements: Element[]): Element[] {
  let previous: Element | undefined;
  for (const element of elements) {
    element.parent = innermostFrom(previous, element.opener.start);
    previous = element;
  }
  return elements;
}

function innermostFrom(element: Element | undefined, offset: number): Element | undefined {
  let around = element;
  while (around && around.closer.start <= offset) around = around.parent;
  return around;
}

/** Where the tag that starts here ends, if it belongs to an element. */
export const endOfTagAt = (text: string, start: number): number | undefined =>
  markupOf(text).tags.get(start);

/** The elements around a place, innermost first. */
export function elementsAround(text: string, offset: number, limit: number): Element[] {
  const { elements } = markupOf(text);
  const last = elements[countWhile(elements, ({ opener }) => opener.end <= offset) - 1];
  const around: Element[] = [];
  for (let one = innermostFrom(last, offset); one && around.length < limit; one = one.parent) {
    if (one.closer.start > offset) around.push(one);
  }
  return around;
}
