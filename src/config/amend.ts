// Writes what `accept` has decided into the text of an invariants file, and touches nothing else.
import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isSeq, parse, parseDocument, type YAMLMap } from 'yaml';
import { UserError } from '../text/user-error.js';
import type { Acceptance } from './acceptance.js';
import type { Suite } from './suite.js';
import {
  addItems,
  addList,
  applied,
  removeItem,
  removeList,
  replaceText,
  type Splice,
  scalar,
} from './yaml-splices.js';

export interface Amendment {
  /** The new instruction for each id. */
  instructions: Map<string, string>;
  /** These invariants go, with their waivers. */
  removed: Set<string>;
  /** The entries of `suite.accepted` that go. */
  dropped: Set<Acceptance>;
  added: Acceptance[];
}

type Entry = Record<string, unknown>;
type Lists = Partial<Record<'invariants' | 'waivers' | 'accepted', Entry[] | null>>;

const BOM = '\ufeff';
const YAML_OPTIONS = { merge: true, logLevel: 'error', maxAliasCount: -1 } as const;
const COMMENT =
  'Written by `compaction-guard accept`. An entry counts only in the change that adds it.';

/** `saved` is the file as it is on disk, with any byte order mark and carriage returns. */
export function amended(saved: string, suite: Suite, amendment: Amendment): string {
  const bom = saved.startsWith(BOM) ? BOM : '';
  // The parser does not take a carriage return alone for the end of a line.
  const yaml = saved.slice(bom.length).replace(/\r(?!\n)/g, '\n');
  const { instructions, removed, dropped, added } = amendment;
  const isRemoved = ({ id }: { id: string }) => removed.has(id);
  const isDropped = suite.accepted.map((one) => dropped.has(one));
  // Adding comes before removing, so that neither the list nor the file is ever left empty.
  const steps = [
    adding(added),
    removing('accepted', [...isDropped, ...added.map(() => false)]),
    droppingComment,
    rewording(suite, instructions),
    removing('invariants', suite.invariants.map(isRemoved)),
    removing('waivers', suite.waivers.map(isRemoved)),
  ];

  const result = steps.reduce((text, step) => {
    const { contents } = parseDocument(text, { ...YAML_OPTIONS, keepSourceTokens: true });
    return isMap(contents) ? applied(text, step(text, contents)) : text;
  }, yaml);
  if (isAsIntended(yaml, result, suite, amendment)) return bom + result;

  const first = suite.invariants.find(({ id }) => instructions.has(id) || removed.has(id));
  throw new UserError(
    'This cannot be edited without changing something else, as when an anchor shares it. ' +
      'Edit the invariant by hand, and run the command again. Nothing was changed.',
    first?.at ?? { file: suite.file },
  );
}

type Step = (yaml: string, root: YAMLMap) => Splice[];

const pairOf = (root: YAMLMap, name: string) => root.items.find(({ key }) => String(key) === name);

const rewording =
  ({ invariants }: Suite, instructions: Map<string, string>): Step =>
  (yaml, root) =>
    invariants.flatMap(({ id }, index) => {
      const text = instructions.get(id);
      const item = root.getIn(['invariants', index], true);
      if (text === undefined || !isMap(item)) return [];
      const node = item.get('instruction', true);
      return isNode(node) ? replaceText(yaml, node, text, item.flow ?? false) : [];
    });

const removing =
  (key: string, goes: boolean[]): Step =>
  (yaml, root) => {
    const pair = pairOf(root, key);
    const list = pair?.value;
    if (!pair || !isSeq(list) || !goes.includes(true)) return [];
    if (goes.every(Boolean)) return removeList(yaml, root, pair);
    return goes.flatMap((isGone, index) => (isGone ? removeItem(yaml, list, index) : []));
  };

/** Our own comment goes with its list. */
const droppingComment: Step = (yaml, root) => {
  const found = new RegExp(`(?:(?<=\\n)\\r?\\n)? *# ${COMMENT}(?:\\r?\\n)?`).exec(yaml);
  if (!found || pairOf(root, 'accepted')) return [];
  return [{ start: found.index, end: found.index + found[0].length, text: '' }];
};

const adding =
  (entries: Acceptance[]): Step =>
  (yaml, root) => {
    if (entries.length === 0) return [];
    const items = entries.map(
      ({ id, wording }) => `{ id: ${scalar(id, true)}, wording: ${wording} }`,
    );
    const pair = pairOf(root, 'accepted');
    if (isSeq(pair?.value) && pair.value.items.length > 0) return addItems(yaml, pair.value, items);
    const withoutEmptyList = pair ? removeList(yaml, root, pair) : [];
    const comment = yaml.includes(COMMENT) ? undefined : COMMENT;
    return [...withoutEmptyList, addList(yaml, root, { key: 'accepted', comment, items })];
  };

/** Anchors and odd layouts can give an edit effects elsewhere, so the result is read back. */
function isAsIntended(before: string, after: string, suite: Suite, amendment: Amendment): boolean {
  const { instructions, removed, dropped, added } = amendment;
  const old: Lists = parse(before, YAML_OPTIONS);
  const stays = ({ id }: Entry) => !removed.has(String(id));
  const intended = {
    ...old,
    invariants: old.invariants?.filter(stays).map((one) => ({
      ...one,
      instruction: instructions.get(String(one.id)) ?? one.instruction,
    })),
    waivers: old.waivers?.filter(stays),
    accepted: [...suite.accepted.filter((one) => !dropped.has(one)), ...added].map((one) => ({
      ...one,
    })),
  };
  const { errors } = parseDocument(after, YAML_OPTIONS);
  try {
    return (
      errors.length === 0 && isDeepStrictEqual(normal(parse(after, YAML_OPTIONS)), normal(intended))
    );
  } catch {
    // An alias has lost its anchor.
    return false;
  }
}

/** Without the differences that loading the file ignores. */
const normal = ({ invariants, waivers, accepted, ...others }: Lists) => ({
  ...others,
  invariants: (invariants ?? []).map((one) => ({
    ...one,
    instruction: String(one.instruction).trim(),
  })),
  waivers: waivers ?? [],
  accepted: (accepted ?? []).map(({ id, wording }) => `${id} ${wording}`).sort(),
});
