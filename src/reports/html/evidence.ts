import type { Result } from '../../engine/report/report.js';
import { inert, place } from '../../text/phrases.js';
import { codeOfLoss } from '../finding/codes.js';
import {
  invariantRemarks,
  lossLabel,
  notesOn,
  sampleLines,
  statusOf,
  whyInOneLine,
} from '../wording/result.js';
import { filterWords, markOf, marksOfRule } from './marks.js';
import type { PackedCell, PackedRule, PackedSuite, PageData } from './page-data.js';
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
}

/** What the page's script reads. */
export function evidenceOf(sheets: Sheet[]): PageData {
  const stores = { texts: new Store(), strips: new Store() };
  const suites = sheets.map((sheet) => packSuite(sheet, stores));
  return {
    suites,
    texts: stores.texts.all().map(inert),
    strips: stores.strips.all().map((strip) => JSON.parse(strip)),
  };
}

function packSuite({ suite: { strategies }, rows }: Sheet, stores: Stores): PackedSuite {
  const { texts } = stores;
  const rules = rows.map((row): PackedRule => {
    const [first] = row;
    const results = strategies.map(({ name }) => row.find(({ strategy }) => strategy === name));
    const marks = marksOfRule(row);
    const hasLoss = row.some(({ passed }) => !passed);
    // The first mark stands beside the rule's name, and a cell shows only another.
    const captionOf = (result: Result) => marks.slice(1).find((mark) => mark === markOf(result));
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

function packCell(
  result: Result,
  caption: string | undefined,
  { texts, strips }: Stores,
): PackedCell {
  const { passed } = result;
  const notes = [...notesOn(result), ...(passed ? sampleLines(result) : [])];
  // Clauses recur more often than whole reasons do. The script joins them again.
  const whyClauses = whyInOneLine(result).split(/(?<=; )/);
  return [
    passed ? 1 : 0,
    strips.add(JSON.stringify(stripOf(result))),
    texts.add(caption),
    texts.add(standingOf(result)),
    texts.add(passed ? null : codeOfLoss(result)),
    texts.add(result.evidence),
    texts.add(result.fix),
    texts.add(place(result.location)),
    texts.add(notes.join(' ')),
    ...whyClauses.map((clause) => texts.add(clause)),
  ];
}
