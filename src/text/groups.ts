/** The items that share a key, in the order of first appearance. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** The first item for each key. */
export const uniqueBy = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] =>
  groupBy(items, keyOf).map(([first]) => first);

/** Neighbours that share a key, so that one element can draw them all. */
export function runsOf<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && keyOf(last[0]) === keyOf(item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}
