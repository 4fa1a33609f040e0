// What `evidenceOf` writes into the page, and what the page's script reads. The script is checked
// without Node's types, so this file imports nothing.

/** An index into `PageData.texts`. Most texts recur, so each is stored once. */
export type TextIndex = number;

/** Neighbouring sizes with one outcome, as a cell of the matrix draws them. */
export interface Stretch {
  /** Its classes. */
  look: string;
  sign: string;
  label: string;
  /** The same in whole words. */
  meaning: string;
  sizes: number;
}

/** A sentence in stretches, of which every second one differs from the other wording. */
export type Wording = string[];

/** One result. It is a tuple, since a page can hold tens of thousands. */
export type PackedCell = [
  passed: 0 | 1,
  /** An index into `PageData.strips`. */
  strip: number,
  /** An index into `PageData.wordings`. */
  wordings: number,
  caption: TextIndex,
  status: TextIndex,
  code: TextIndex,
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
  /** What the filter goes by, with a space between the words. */
  marks: TextIndex,
  cells: (PackedCell | null)[],
];

export interface PackedSuite {
  strategies: string[];
  rules: PackedRule[];
}

export interface PageData {
  suites: PackedSuite[];
  texts: string[];
  strips: Stretch[][];
  /** The old and the new one, or none. */
  wordings: Wording[][];
}
