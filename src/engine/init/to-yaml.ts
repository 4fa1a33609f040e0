import { Document, isMap, isSeq, visit } from 'yaml';
import { inert } from '../../text/phrases.js';

const HEADER = [
  'The few rules whose loss would hurt most, proposed from your instruction files.',
  'Losing or changing one blocks the merge. Check them with: compaction-guard test',
  'Remove those that do not matter, and add what is missing. You need not list more:',
  '`compaction-guard scan` guards every other line.',
];

const comment = (lines: string[]): string => lines.map((line) => ` ${inert(line)}`).join('\n');

/** `places` say where each invariant was found. */
export function toYaml(content: object, places: string[]): string {
  const document = new Document(content, { aliasDuplicateObjects: false });
  document.commentBefore = comment(HEADER);
  visit(document, {
    Pair(_, { key, value }) {
      if (!isSeq(value) || !['context', 'strategies'].includes(String(key))) return;
      value.flow = !value.items.some(isMap);
      for (const item of value.items.filter(isMap)) item.flow = true;
    },
  });
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (!isSeq(value) || value.flow) continue;
    Object.assign(key as object, { spaceBefore: true });
    if (String(key) === 'waivers') {
      const advice = 'These losses exist already. Fix each one, then remove its waiver.';
      Object.assign(key as object, { commentBefore: comment([advice]) });
    }
    if (String(key) !== 'invariants') continue;
    for (const [index, item] of value.items.entries()) {
      const commentBefore = comment([places[index] ?? '']);
      Object.assign(item as object, { commentBefore, spaceBefore: index > 0 });
    }
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
