import { letterOf } from '../../engine/report/context-map.js';
import type { Result } from '../../engine/report/report.js';
import { inert, place } from '../../text/phrases.js';
import {
  invariantRemarks,
  lossLabel,
  notesOn,
  shownOutcome,
  statusOf,
  whyInOneLine,
} from '../wording/result.js';
import { SIGNS } from './page.js';
import type { PackedCell, PackedRule, PackedSuite, PageData, TextIndex } from './page-data.js';
import type { Sheet } from './sheet.js';

type StoreText = (text: string | null) => TextIndex;

/** What the page's script reads. */
export function evidenceOf(sheets: Sheet[]): PageData {
  const indexes = new Map<string, TextIndex>([['', 0]]);
  const store: StoreText = (text) => {
    const index = indexes.get(text ?? '') ?? indexes.size;
    indexes.set(text ?? '', index);
    return index;
  };
  const suites = sheets.map((sheet) => packSuite(sheet, store));
  const fates = Object.entries(SIGNS).map(([name, sign]) => [letterOf(name), { name, sign }]);
  return { suites, texts: [...indexes.keys()].map(inert), fates: Object.fromEntries(fates) };
}

function packSuite({ suite: { strategies, sizes }, rows }: Sheet, store: StoreText): PackedSuite {
  const rules = rows.map((row): PackedRule => {
    const [first] = row;
    const results = strategies.map(({ name }) => row.find(({ strategy }) => strategy === name));
    return [
      store(first.id),
      store(first.instruction),
      store(invariantRemarks(first).join(', ')),
      results.map((result) => (result ? packCell(result, store) : null)),
    ];
  });
  return {
    sizes,
    strategies: strategies.map(({ name, map }) => ({ name: inert(name), hasSizes: map !== null })),
    rules,
  };
}

function packCell(result: Result, store: StoreText): PackedCell {
  const steps = result.sizes.length > 0 ? result.sizes : [result];
  // `unsure` has the letter, and so the look, of `unknown`.
  const fateLetters = steps.map(({ outcome }) => letterOf(shownOutcome(result, outcome))).join('');
  const status = result.passed ? 'holds' : `${lossLabel(result)} · ${statusOf(result)}`;
  // Clauses recur more often than whole reasons do. The script joins them again.
  const whyClauses = whyInOneLine(result).split(/(?<=; )/);
  return [
    result.passed ? 1 : 0,
    result.position,
    store(fateLetters),
    store(status),
    store(result.evidence),
    store(result.fix),
    store(place(result.location)),
    store(notesOn(result).join(' ')),
    ...whyClauses.map(store),
  ];
}
