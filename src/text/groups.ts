/** The items that share a key, in the order of first appearance. */
export function indexBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const groupBy = <Item>(items: readonly Item[], keyOf: (item: Item) => string) => [
  ...indexBy(items, keyOf).values(),
];

/** The first item for each key. */
export const uniqueBy = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] =>
  groupBy(items, keyOf).map(([first]) => first);

/** Neighbours that share a key, so that one element can draw them all. */
export function runsOf<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item, at: number) => string | number,
): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  let lastKey: unknown;
  for (const [at, item] of [...items].entries()) {
    const key = keyOf(item, at);
    if (key === lastKey) runs.at(-1)?.push(item);
    else runs.push([item]);
    lastKey = key;
  }
  return runs;
}
