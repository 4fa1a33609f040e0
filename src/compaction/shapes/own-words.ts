// Tells a person's own words from all else that comes in the user's role.
import { isMapping } from '../../config/validate.js';
import { GAP, isPlace, placeOf, readBlock, withoutBlock } from '../../restore/format.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { textIn } from '../message.js';
import { unwrapLangChain } from './langchain.js';
import type { Reading } from './read.js';

/** How frameworks and agents introduce a summary. */
const SUMMARY = wrappedPattern('i')`
  ^[\s#*]*(?:[[<(](?:[\w-]+[ _-]){0,2}summary\b|summary\**:|
  (?:(?:here|this|below|the following)(?: is|'s) )?(?:an? |the )?
    (?:(?:(?:previous|earlier|prior) )?(?:conversation|context|history) summary|
    summary (?:\d+ )?of (?:\w+ ){0,3}(?:conversation|turns|messages|history))\b|
  this session is being continued|another language model started|\[context compaction)`;

/** A tool's result is never among it, although Anthropic sends those in the user's role. */
export const userTextOf = ({ chat }: Reading): string =>
  chat
    .flatMap((message) => (message.role === 'user' ? textIn(message) : []))
    .join('')
    .trim();

export function isSummary(message: Reading): boolean {
  const fields = isMapping(message.item) ? unwrapLangChain(message.item)?.fields : undefined;
  const marks = fields?.additional_kwargs;
  const isMarked = isMapping(marks) && marks.lc_source === 'summarization';
  return isMarked || SUMMARY.test(userTextOf(message));
}

/** Empty for a message that has none of the person's words. */
export const typedTextOf = (message: Reading): string =>
  isSummary(message) ? '' : withoutBlock(userTextOf(message));

export interface OwnWords {
  /** In order, with those that an earlier block brought back. */
  typed: string[];
  /** The text of that block. */
  block?: string;
}

export function ownWordsIn(messages: Reading[]): OwnWords {
  const texts = messages.map(typedTextOf);
  for (const [at, message] of messages.entries()) {
    const block = userTextOf(message);
    const restored = texts[at] === '' && !isSummary(message) ? readBlock(block) : undefined;
    if (!restored) continue;
    // We put a block right after the summary, and it has a place for any other message before it.
    // One that stands anywhere else was pasted.
    const earlier = new Map(
      texts
        .slice(0, at)
        .filter(Boolean)
        .map((text) => [placeOf(text), text]),
    );
    const strangers = [...earlier].filter(([place]) => !restored.includes(place));
    if (strangers.some(([, text]) => text !== texts[at - 1])) break;
    const inOrder = restored.map((text) => (isPlace(text) ? (earlier.get(text) ?? GAP) : text));
    return { typed: [...inOrder, ...texts.slice(at + 1).filter(Boolean)], block };
  }
  return { typed: texts.filter(Boolean) };
}
