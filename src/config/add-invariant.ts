import { isMap, isSeq, parseDocument, stringify } from 'yaml';
import { addItems, addList, applied, removeList } from './yaml-splices.js';

export interface NewInvariant {
  id: string;
  instruction: string;
  given?: 'files';
  require?: 'on-demand';
  strategies?: string[];
}

const BOM = /^\ufeff?/;

/** A valid invariants file, as it is saved, with one more invariant. All else stays as it is. */
export function withInvariant(saved: string, { id, instruction, ...rest }: NewInvariant): string {
  const [bom = ''] = BOM.exec(saved) ?? [];
  const yaml = saved.slice(bom.length);
  const { contents: root } = parseDocument(yaml, { keepSourceTokens: true });
  if (!isMap(root)) return saved;

  const pair = root.items.find(({ key }) => String(key) === 'invariants');
  const list = isSeq(pair?.value) && pair.value.items.length > 0 ? pair.value : undefined;
  // With a `context`, a rule is looked for in the files anyway.
  const entry = { id, instruction, ...rest, ...(root.has('context') && { given: undefined }) };
  const last = list?.items.at(-1);
  const isInFlow = list ? list.flow || (isMap(last) && last.flow) : root.flow;
  const options = { lineWidth: 0, collectionStyle: isInFlow ? 'flow' : 'any' } as const;
  const item = stringify(entry, options).trimEnd();

  const splices = list
    ? [addItems(yaml, list, [item])]
    : [
        ...(pair ? removeList(yaml, root, pair) : []),
        addList(yaml, root, { key: 'invariants', items: [item] }),
      ];
  return bom + applied(yaml, splices);
}
