// What `evidenceOf` writes into the page, and what the page's script reads. The script is checked
// without Node's types, so this file imports nothing.

/** An index into `PageData.texts`. Most texts recur, so each is stored once. */
export type TextIndex = number;

/** One result. It is a tuple, since a page can hold tens of thousands. */
export type PackedCell = [
  passed: 0 | 1,
  bucket: number | null,
  fateLetters: TextIndex,
  status: TextIndex,
  quote: TextIndex,
  fix: TextIndex,
  place: TextIndex,
  notes: TextIndex,
  ...whyClauses: TextIndex[],
];

/** One invariant, with a cell for each strategy that tests it. */
export type PackedRule = [
  id: TextIndex,
  instruction: TextIndex,
  remarks: TextIndex,
  cells: (PackedCell | null)[],
];

export interface PackedSuite {
  sizes: number[];
  strategies: { name: string; hasSizes: boolean }[];
  rules: PackedRule[];
}

export interface PageData {
  suites: PackedSuite[];
  texts: string[];
  /** By the letter that stands for each. */
  fates: Record<string, { name: string; sign: string }>;
}
