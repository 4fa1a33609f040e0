import { list, quote } from '../../text/phrases.js';
import { paragraphs } from '../wording/joining.js';
import { type Code, MANUAL_PAGE, SYNONYMS } from './codes.js';
import { ENTRIES } from './entries.js';

const fenced = (text: string): string => `\`\`\`text\n${text}\n\`\`\``;

/** One entry in Markdown, which also reads well in a terminal. */
export function entryInFull(code: Code): string {
  const { title, from, meaning, matters, fix, before, after } = ENTRIES[code];
  const synonyms = Object.entries(SYNONYMS).flatMap(([old, now]) =>
    now === code ? quote(old) : [],
  );
  const also = synonyms.length > 0 ? ` Machine formats also call it ${list(synonyms, 'or')}.` : '';
  return paragraphs([
    `## ${code}`,
    `**${title}.** Reported by ${from}.${also}`,
    `**What it means.** ${meaning}`,
    `**Why it matters.** ${matters}`,
    `**What to do.** ${fix}`,
    'Before:',
    fenced(before),
    'After:',
    fenced(after),
  ]);
}

/** For a SARIF rule, whose reader may have neither the program nor its manual at hand. */
export function entryInShort(code: Code): string {
  const { meaning, matters } = ENTRIES[code];
  return `${meaning} ${matters} See ${MANUAL_PAGE}#${code}, or run \`compaction-guard explain ${code}\`.`;
}
