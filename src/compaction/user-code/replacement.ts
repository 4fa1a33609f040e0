import type { ChatMessage } from '../../text/chat.js';
import { textIn } from '../message.js';
import type { Provenance } from '../provenance.js';

/** How many messages the code replaced with a text of its own, and the first line of that. */
export function replacementIn(
  kept: ChatMessage[],
  given: ChatMessage[],
  provenance: Provenance,
): { messages: number; text: string } | undefined {
  const messages = droppedFrom(given, kept);
  // One message that is gone may only have been edited.
  const text = messages > 1 ? ownLineIn(kept, given, provenance) : undefined;
  return text === undefined ? undefined : { messages, text };
}

export function droppedFrom(given: ChatMessage[], kept: ChatMessage[]): number {
  const keptTexts = new Set(kept.map(textIn));
  return given
    .filter(({ role }) => role !== 'tool')
    .map(textIn)
    .filter((text) => text !== '' && !keptTexts.has(text)).length;
}

/** A line that is only cut, or that introduces the next, does not stand for any history. */
function ownLineIn(
  kept: ChatMessage[],
  given: ChatMessage[],
  provenance: Provenance,
): string | undefined {
  const givenTexts = given.map(textIn);
  const isOwn = (line: string) =>
    !line.endsWith(':') && !givenTexts.some((text) => text.includes(line));
  return kept
    .filter(({ role }) => role !== 'tool')
    .flatMap((message) => {
      const lines = provenance.newLinesIn(textIn(message)).map((line) => line.trim());
      return putsRulesBack(message, lines) ? [] : lines;
    })
    .find(isOwn);
}

/** Rules are put back as a list under a title, in a system message. `withPinnedRules` does so. */
function putsRulesBack({ role }: ChatMessage, newLines: string[]): boolean {
  const isItem = (line: string) => /^[-*] /.test(line);
  const isList = newLines.some(isItem) && newLines.slice(1).every(isItem);
  return isList && (role === 'system' || role === 'developer');
}
