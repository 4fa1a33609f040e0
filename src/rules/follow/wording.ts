import { termsOf } from '../../matching/find/terms.js';
import { type Word, wordsOf } from '../../matching/find/words.js';
import type { Passage } from '../../text/passages.js';
import { Recent } from '../../text/recent.js';
import { remembered } from '../../text/remembered.js';
import { textOf } from '../../text/source.js';

/** These say how firm a rule is or join its words, and not what it is about. */
const NO_TOPIC = new Set(
  termsOf(
    wordsOf(`always must should shall never not no only and or for in on at by with from as into
      this these those them they their its any all each every also just then when if use make sure
      ensure need will can / + →`),
  ),
);
const CODE = /`[^`]+`/g;
const REMEMBERED_TEXTS = 20_000;

/** The base and the head have most of their sentences in common. */
const keysOfProse = new Recent<string, string>(REMEMBERED_TEXTS);

/** The same for two sentences that differ only in wrapping, emphasis, case or a link's target. */
export const keyOf = remembered((one: Passage) =>
  keyOfText(textOf(one), one.block.kind === 'code'),
);

export function keyOfText(text: string, isCode = false): string {
  // In code every character counts: `==` is not `===`.
  if (isCode) return `\0${text.replace(/\s/g, '')}`;
  const known = keysOfProse.get(text);
  if (known) return known;
  const words = wordsOf(text).map((word) => word.text);
  return keysOfProse.set(text, `${words.join(' ')}\0${codeIn(text).join('').replace(/\s/g, '')}`);
}

export const codeIn = (text: string): string[] => text.match(CODE) ?? [];

/** Outside code, "objects/arrays" is two words. */
function proseWordsOf(text: string): Word[] {
  const parted = text.replace(/`[^`]*`|(?<=^|\s)[a-z-]+(?:\/[a-z-]+)+(?![\w/]|\.\w)/gi, (found) =>
    found.startsWith('`') ? found : found.replaceAll('/', ' '),
  );
  return wordsOf(parted);
}

const topics = new Recent<string, Set<string>>(REMEMBERED_TEXTS);

/** What a text is about: its stems, with synonyms as one. Whatever is in code counts. */
export function topicOf(text: string): Set<string> {
  const known = topics.get(text);
  if (known) return known;
  const inProse = termsOf(proseWordsOf(text)).filter((term) => !NO_TOPIC.has(term));
  const inCode = termsOf(wordsOf(codeIn(text).join(' ')));
  return topics.set(text, new Set([...inProse, ...inCode]));
}

/** How much of one text's topic another has, from 0 to 1. */
export function shareOf(wanted: string, found: string): number {
  const [terms, present] = [[...topicOf(wanted)], topicOf(found)];
  return terms.length === 0 ? 1 : terms.filter((term) => present.has(term)).length / terms.length;
}
