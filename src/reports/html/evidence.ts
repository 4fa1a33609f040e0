import type { Result } from '../../engine/report/report.js';
import { isKept } from '../../matching/verdict.js';
import { inert, place } from '../../text/phrases.js';
import { codeOfLoss } from '../finding/codes.js';
import {
  invariantRemarks,
  lossLabel,
  notesOn,
  sampleLines,
  statusOf,
  whyLost,
} from '../wording/result.js';
import { marked } from '../wording/rewording.js';
import { filterWords, marksOf } from './marks.js';
import type { PackedCell, PackedRule, PackedSuite, PageData, Wording } from './page-data.js';
import type { Sheet } from './sheet.js';
import { stripOf } from './strip.js';

/** Keeps each text once, and gives its index. */
class Store {
  readonly #indexes = new Map<string, number>();

  add(text: string | null | undefined): number {
    const index = this.#indexes.get(text ?? '') ?? this.#indexes.size;
    this.#indexes.set(text ?? '', index);
    return index;
  }

  all(): string[] {
    return [...this.#indexes.keys()];
  }
}

interface Stores {
  texts: Store;
  strips: Store;
  wordings: Store;
}

/** What the page's script reads. */
export function evidenceOf(sheets: Sheet[]): PageData {
  const stores = { texts: new Store(), strips: new Store(), wordings: new Store() };
  const suites = sheets.map((sheet) => packSuite(sheet, stores));
  return {
    suites,
    texts: stores.texts.all().map(inert),
    strips: stores.strips.all().map((strip) => JSON.parse(strip)),
    wordings: stores.wordings.all().map((pair) => JSON.parse(pair)),
  };
}

function packSuite(
  { suite: { strategies }, rows, marks: all }: Sheet,
  stores: Stores,
): PackedSuite {
  const { texts } = stores;
  const rules = rows.map((row, index): PackedRule => {
    const [first] = row;
    const results = strategies.map(({ name }) => row.find(({ strategy }) => strategy === name));
    const marks = all[index] ?? [];
    const hasLoss = row.some(({ passed }) => !passed);
    // The marks stand beside the rule's name. A cell has its own only where the strategies differ.
    const own = (result: Result) =>
      marksOf(result)
        .filter((mark) => mark !== 'unchanged')
        .join(' ');
    const differ = new Set(row.map(own).filter(Boolean)).size > 1;
    const captionOf = (result: Result) => (differ ? own(result) : undefined);
    return [
      texts.add(first.id),
      texts.add(first.instruction),
      texts.add(invariantRemarks(first).join(', ')),
      texts.add(filterWords(hasLoss, marks)),
      results.map((result) => (result ? packCell(result, captionOf(result), stores) : null)),
    ];
  });
  return { strategies: strategies.map(({ name }) => inert(name)), rules };
}

function standingOf(result: Result): string {
  if (!result.passed) return `${lossLabel(result)} · ${statusOf(result)}`;
  return result.change === 'fixed' ? 'holds · fixed' : 'holds';
}

/** Once a strategy has taken a rule away, the nearest text that is left is some other rule. */
function quoteOf(result: Result): string | null {
  const { evidence, verdict, rewording, round, compaction } = result;
  const isRetold = round !== null || compaction !== null;
  const isOwn = isKept(verdict) || verdict === 'truncated' || codeOfLoss(result) === 'damaged';
  return (isOwn || isRetold) && !rewording ? evidence : null;
}

function wordingsOf({ rewording }: Result): Wording[] {
  if (!rewording) return [];
  const differing = (text: string) => ['', inert(text)];
  const same = (text: string) => [inert(text), ''];
  return marked(rewording, { same, removed: differing, added: differing }).map((one) => one.flat());
}

function packCell(
  result: Result,
  caption: string | undefined,
  { texts, strips, wordings }: Stores,
): PackedCell {
  const { passed } = result;
  const notes = [...notesOn(result), ...(passed ? sampleLines(result) : [])];
  // Clauses recur more often than whole reasons do. The script joins them again.
  const whyClauses = whyLost(result).split(/(?<=; )/);
  return [
    passed ? 1 : 0,
    strips.add(JSON.stringify(stripOf(result))),
    wordings.add(JSON.stringify(wordingsOf(result))),
    texts.add(caption),
    texts.add(standingOf(result)),
    texts.add(passed ? null : codeOfLoss(result)),
    texts.add(quoteOf(result)),
    texts.add(result.fix),
    texts.add(place(result.location)),
    texts.add(notes.join(' ')),
    ...whyClauses.map((clause) => texts.add(clause)),
  ];
}
