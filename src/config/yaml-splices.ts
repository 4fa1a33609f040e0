// Edits to the text of a YAML file. Printing a parsed document again would change its layout.

import {
  type CST,
  isNode,
  isScalar,
  type Node,
  type Pair,
  type Range,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { lineBreakOf } from '../text/edit.js';

export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** What `init` writes above an invariant: where it found the rule. */
const PLACE_COMMENT = /(?<=^|\n) *# \S+:\d+\r?\n$/;
const BLANK_LINE = /(?<=\n)\r?\n$/;
const MAX_COMMENT_LENGTH = 1000;

export function applied(yaml: string, splices: readonly Splice[]): string {
  const newline = lineBreakOf(yaml);
  let [result, done] = ['', 0];
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start)) {
    result += yaml.slice(done, start) + text.replaceAll('\n', newline);
    done = Math.max(done, end);
  }
  return result + yaml.slice(done);
}

const rangeOf = (node: unknown) => (node as Node).range as Range;

const lineStart = (yaml: string, at: number): number =>
  at === 0 ? 0 : yaml.lastIndexOf('\n', at - 1) + 1;

/** The start of the line after the one that ends or holds `end`. */
const nextLine = (yaml: string, end: number): number =>
  yaml.indexOf('\n', end - 1) + 1 || yaml.length;

const indentAt = (yaml: string, at: number): string => ' '.repeat(at - lineStart(yaml, at));

/** A block's own range takes in the comments below it, which belong to what follows. */
function endOf(node: unknown): number {
  const { items, flow } = node as YAMLSeq | YAMLMap;
  const last = flow ? undefined : items?.at(-1);
  if (last === undefined) return rangeOf(node)[1];
  return endOf(isNode(last) ? last : ((last as Pair).value ?? (last as Pair).key));
}

/** On one line, and in quotes if it needs them. */
export function scalar(text: string, isInFlow: boolean): string {
  const written = stringify(text, { lineWidth: 0, blockQuote: false }).trimEnd();
  const needsQuotes = written.includes('\n') || (isInFlow && /[,[\]{}]/.test(text));
  return needsQuotes ? JSON.stringify(text) : written;
}

/** Keeps the quotes, or the `>` or `|`, that the old value had. */
export function replaceText(yaml: string, node: Node, text: string, isInFlow: boolean): Splice {
  const [start, end] = rangeOf(node);
  const type = isScalar(node) ? node.type : undefined;
  if (type === 'BLOCK_FOLDED' || type === 'BLOCK_LITERAL') {
    const bodyStart = nextLine(yaml, start + 1);
    const body = yaml.slice(bodyStart, end);
    return { start: bodyStart + body.search(/\S/), end: bodyStart + body.trimEnd().length, text };
  }
  if (type === 'QUOTE_DOUBLE') return { start, end, text: JSON.stringify(text) };
  if (type === 'QUOTE_SINGLE') return { start, end, text: `'${text.replaceAll("'", "''")}'` };
  return { start, end, text: scalar(text, isInFlow) };
}

/** Within brackets, an entry takes its comma along, and its line if it had one to itself. */
function removeInFlow(yaml: string, start: number, valueEnd: number): Splice {
  const end = valueEnd + (/^\s*, */.exec(yaml.slice(valueEnd))?.[0].length ?? 0);
  const lines = { start: lineStart(yaml, start), end: nextLine(yaml, end) };
  const isAlone = !/\S/.test(yaml.slice(lines.start, start) + yaml.slice(end, lines.end));
  return { ...(isAlone ? lines : { start, end }), text: '' };
}

/** Comments above the item stay, since they may be about the items after it too. */
export function removeItem(yaml: string, list: YAMLSeq, index: number): Splice {
  const item = list.items[index];
  if (list.flow) return removeInFlow(yaml, rangeOf(item)[0], endOf(item));

  const tokens = (list.srcToken as CST.BlockSequence | undefined)?.items[index]?.start;
  const dash = tokens?.find(({ type }) => type === 'seq-item-ind');
  let start = lineStart(yaml, dash?.offset ?? rangeOf(item)[0]);
  for (const own of [PLACE_COMMENT, BLANK_LINE]) {
    const above = yaml.slice(Math.max(0, start - MAX_COMMENT_LENGTH), start);
    start -= own.exec(above)?.[0].length ?? 0;
  }
  const end = nextLine(yaml, endOf(item));
  const gapBelow = index === 0 && list.items.length > 1 && /^\r?\n/.exec(yaml.slice(end, end + 2));
  return { start, end: end + (gapBelow ? gapBelow[0].length : 0), text: '' };
}

/** Removes a key with the list that is its value. */
export function removeList(yaml: string, root: YAMLMap, { key, value }: Pair): Splice[] {
  const list = value as YAMLSeq;
  const [start, keyEnd] = rangeOf(key);
  if (root.flow) return [removeInFlow(yaml, start, endOf(list))];
  const isBlock = list.items !== undefined && !list.flow;
  const end = nextLine(yaml, isBlock ? keyEnd : endOf(list));
  const items = isBlock ? list.items.map((_, index) => removeItem(yaml, list, index)) : [];
  return [{ start: lineStart(yaml, start), end, text: '' }, ...items];
}

function insertLines(yaml: string, at: number, indent: string, lines: string[]): Splice {
  const lineBreak = at > 0 && yaml[at - 1] !== '\n' ? '\n' : '';
  const text = lines.map((line) => `${line && indent}${line}\n`).join('');
  return { start: at, end: at, text: lineBreak + text };
}

const linesOfItem = (item: string): string[] =>
  item.split('\n').map((line, index) => `${index === 0 ? '-' : ' '} ${line}`);

/** Adds to the end of a list that is not empty. Only a list of dashes takes an item of several lines. */
export function addItems(yaml: string, list: YAMLSeq, items: string[]): Splice[] {
  if (list.flow) return addInFlow(yaml, list.items.at(-1), items);
  const indent = indentAt(yaml, rangeOf(list)[0]);
  const end = nextLine(yaml, endOf(list));
  // A comment that is indented within the last item is about that item.
  const ownComments = new RegExp(`^(?:(?: *\\r?\\n)*${indent} +#.*(?:\\r?\\n|$))*`);
  const [comments = ''] = ownComments.exec(yaml.slice(end)) ?? [];
  return [insertLines(yaml, end + comments.length, indent, items.flatMap(linesOfItem))];
}

/** A comment on the line of the last item stays beside that item. */
function addInFlow(yaml: string, last: unknown, items: string[]): Splice[] {
  const end = endOf(last);
  const [comment, comma] = /^[ \t]*(,)?[ \t]*#/.exec(yaml.slice(end)) ?? [];
  if (!comment) return [{ start: end, end, text: `, ${items.join(', ')}` }];
  const lines = items.map((item) => `${item},`);
  return [
    { start: end, end, text: comma ? '' : ',' },
    insertLines(yaml, nextLine(yaml, end), indentAt(yaml, rangeOf(last)[0]), lines),
  ];
}

/** Gives items to a key that has `[]` or no value, where it stands and with its comments. */
export function fillList(yaml: string, root: YAMLMap, pair: Pair, items: string[]): Splice[] {
  const [start, end] = rangeOf(pair.value);
  if (root.flow) return [{ start, end, text: `[${items.join(', ')}]` }];
  const [keyStart, keyEnd] = rangeOf(pair.key);
  const indent = `${indentAt(yaml, keyStart)}  `;
  const below = nextLine(yaml, start === end ? keyEnd : end);
  const added = insertLines(yaml, below, indent, items.flatMap(linesOfItem));
  if (start === end) return [added];
  const commentsWithin = yaml.slice(start, end).replace(/^\[|\]$|^[^[].*/g, '');
  const text = commentsWithin.trim() && ` ${commentsWithin.replaceAll('\r', '')}`;
  return [{ start: yaml.slice(0, start).replace(/ +$/, '').length, end, text }, added];
}

export function addList(
  yaml: string,
  root: YAMLMap,
  { key, comment, items }: { key: string; comment?: string; items: string[] },
): Splice {
  const [start] = rangeOf(root);
  if (root.flow)
    return { start: start + 1, end: start + 1, text: `${key}: [${items.join(', ')}], ` };
  const endMarker = yaml.search(/^\.\.\.(?=\s|$)/m);
  const lines = [
    ...(comment ? ['', `# ${comment}`] : []),
    `${key}:`,
    ...items.flatMap(linesOfItem).map((line) => `  ${line}`),
  ];
  return insertLines(yaml, endMarker < 0 ? yaml.length : endMarker, indentAt(yaml, start), lines);
}
