/** A marked rule. It ends in a letter, so a cut of one byte breaks it. */
export const rule = (id) => `Keep the ${id} ledger sealed`;

const MARKED = /Keep the ([a-z0-9-]+) ledger sealed/g;

export function stringsIn(value) {
  if (typeof value === 'string' || Buffer.isBuffer(value)) return [value.toString()];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

/** All the text in a request or a layout, however deeply it is nested. */
export const textIn = (value) => stringsIn(value).join('\n');

/** The ids of the marked rules that stand whole somewhere in `value`. */
export const rulesIn = (value) => [
  ...new Set(Array.from(textIn(value).matchAll(MARKED), ([, id]) => id)),
];
