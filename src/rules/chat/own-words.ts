// A person's message often holds more than their own words: a log, a review, a file. The orders in
// those are not theirs.
import { type Passage, passagesOf } from '../../text/passages.js';
import { labelOf } from '../find/lead-ins.js';
import { ANNOUNCES_PASTE, MACHINE_LINE, NAMES_RULES } from './cues.js';

/** Programs wrap what they attach in an element, such as `<system-reminder>` or `<file name=…>`. */
const ATTACHMENT = /<(\w+[-_][\w-]+|file|skill|logs?|output|document)(?: [^<>]*)?>[\s\S]*?<\/\1>/g;
const BLOCK_QUOTE = /^ *>.*/gm;
const FENCE = /^ *(```|~~~)[\s\S]*?(?:^ *\1|(?![\s\S]))/gm;
const STARTS_PARAGRAPH = /^[\p{L}]/u;
/** In a longer message, the person's own words cannot be told from all that they pasted. */
const MAX_MESSAGE_LENGTH = 20_000;
const MAX_LINE_READ = 300;
/** With headings, a longer message is a document that was written elsewhere. */
const MAX_NOTE_LENGTH = 1500;

/** The sentences of a message that the person wrote, in order. */
export function ownSentencesIn(message: string): Passage[] {
  if (message.length > MAX_MESSAGE_LENGTH) return [];
  // A mark stays in place of each, so that what announced it does not take in the next lines.
  const lines = [FENCE, ATTACHMENT, BLOCK_QUOTE]
    .reduce((text, pasted) => text.replace(pasted, '\n[…]\n'), message)
    .split('\n');
  const text = withoutAnnounced(withoutOutput(lines)).join('\n');
  const passages = passagesOf({ origin: 'conversation', text });
  const prose = passages.filter(({ block }) => block.kind === 'paragraph' || block.kind === 'item');
  if (text.length <= MAX_NOTE_LENGTH) return prose;
  const isInDocument = ({ ancestors }: Passage) => ancestors[0]?.block.kind === 'heading';
  return prose.filter((passage) => !isInDocument(passage) || isListedAsRule(passage));
}

export const isListedAsRule = ({ ancestors }: Passage): boolean =>
  ancestors.some((ancestor) => NAMES_RULES.test(labelOf(ancestor)));

const isBlank = (line: string): boolean => line.trim() === '';

/** Output has lines of plain prose too, so all from its first line to its last paragraph goes. */
function withoutOutput(lines: string[]): string[] {
  const isOutput = (line: string) => MACHINE_LINE.test(line.slice(0, MAX_LINE_READ));
  const first = lines.findIndex(isOutput);
  if (first < 0) return lines;
  const last = lines.findLastIndex(isOutput);
  const end = lines.findIndex((line, at) => at > last && isBlank(line));
  return [...lines.slice(0, first), '', '[…]', ...(end < 0 ? [] : lines.slice(end))];
}

/** Nothing marks where such a paste ends. A last paragraph of prose is taken as the person's again. */
function withoutAnnounced(lines: string[]): string[] {
  const announces = (line: string, at: number) => {
    const end = line.slice(-MAX_LINE_READ);
    const next = ANNOUNCES_PASTE.test(end) && lines.slice(at + 1).find((one) => !isBlank(one));
    return Boolean(next) && next !== '[…]' && !NAMES_RULES.test(end);
  };
  const leadIn = lines.findIndex(announces);
  if (leadIn < 0) return lines;
  const paragraphs = lines
    .slice(leadIn + 1)
    .join('\n')
    .trim()
    .split(/\n\s*\n/);
  const closing = paragraphs.slice(1).at(-1) ?? '';
  return [
    ...lines.slice(0, leadIn + 1),
    '',
    '[…]',
    '',
    STARTS_PARAGRAPH.test(closing) ? closing : '',
  ];
}
