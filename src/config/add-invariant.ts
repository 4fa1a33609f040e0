import { isMap, isScalar, isSeq, parseDocument, stringify, type YAMLMap } from 'yaml';
import { addItems, addList, applied, fillList } from './yaml-splices.js';

export interface NewInvariant {
  id: string;
  instruction: string;
  given?: 'files';
  require?: 'on-demand';
  strategies?: string[];
}

export type NewStrategy = string | { use: string; name: string; with: { cwd: string } };

const BOM = /^\ufeff?/;

const written = (item: unknown, isInFlow: boolean): string =>
  stringify(item, { lineWidth: 0, collectionStyle: isInFlow ? 'flow' : 'any' }).trimEnd();

/**
 * An invariants file, as it is saved, with one more invariant and any strategies that it needs. All
 * else stays as it is. Nothing if the file is too broken to add to.
 */
export function withInvariant(
  saved: string,
  { id, instruction, ...rest }: NewInvariant,
  strategies: NewStrategy[] = [],
): string | undefined {
  const [bom = ''] = BOM.exec(saved) ?? [];
  const yaml = saved.slice(bom.length);
  const prepared = strategies.length > 0 ? appended(yaml, 'strategies', () => strategies) : yaml;
  if (prepared === undefined) return undefined;
  // With a `context`, a rule is looked for in the files anyway.
  const result = appended(prepared, 'invariants', (root) => [
    { id, instruction, ...rest, ...(root.has('context') && { given: undefined }) },
  ]);
  return result === undefined ? undefined : bom + result;
}

function appended(yaml: string, key: string, itemsFor: (root: YAMLMap) => unknown[]) {
  const { contents: root, errors } = parseDocument(yaml, { keepSourceTokens: true });
  if (errors.length > 0 || !isMap(root)) return undefined;
  const pair = root.items.find((one) => String(one.key) === key);
  const list = pair?.value;
  const items = (isInFlow = false) => itemsFor(root).map((item) => written(item, isInFlow));

  if (!pair) return applied(yaml, [addList(yaml, root, { key, items: items(root.flow) })]);
  if (isSeq(list) && list.items.length > 0) {
    const last = list.items.at(-1);
    return applied(yaml, addItems(yaml, list, items(list.flow || (isMap(last) && last.flow))));
  }
  const isEmpty = isSeq(list) || (isScalar(list) && list.value === null);
  return isEmpty ? applied(yaml, fillList(yaml, root, pair, items(root.flow))) : undefined;
}
