import { withoutBlock, wordsInBlock } from '../restore/format.js';
import type { ChatMessage } from '../text/chat.js';
import { type Source, type Span, textOf, whole, withUnixNewlines } from '../text/source.js';
import { fromChat, generated, type Message, render, textIn } from './message.js';

const STAND_IN_SUMMARY = /\[summary \d+\.\d+\]/g;

/** User code and providers return plain text. This gives an unchanged message its sources back, and makes anything else a source of its own. */
export class Provenance {
  /** The new texts, for the matcher to judge. */
  readonly sources: Source[] = [];
  readonly #known = new Map<string, Span[]>();
  readonly #fillerLines = new Set<string>();
  readonly #givenLines = new Set<string>();

  learn(messages: readonly Message[]): void {
    for (const { spans } of messages) {
      this.#known.set(render(spans), spans);
      for (const span of spans) {
        const lines = span.source.origin === 'generated' ? this.#fillerLines : this.#givenLines;
        for (const line of textOf(span).split('\n')) lines.add(line);
      }
    }
  }

  /** The lines that the code wrote itself. */
  newLinesIn(text: string): string[] {
    const lines = withUnixNewlines(withoutBlock(text)).split('\n');
    return lines.filter(
      (line) => /\S/.test(line) && !this.#fillerLines.has(line) && !this.#givenLines.has(line),
    );
  }

  messageOf(chat: ChatMessage): Message {
    return {
      ...fromChat(chat, { origin: 'generated', text: '' }),
      spans: this.spansOf(textIn(chat)),
    };
  }

  spansOf(text: string): Span[] {
    const restored = this.#known.has(text) ? undefined : wordsInBlock(text);
    if (restored) {
      return [withoutBlock(text), ...restored].filter(Boolean).flatMap((one) => this.spansOf(one));
    }
    let spans = this.#known.get(text);
    if (!spans) {
      // Generated work must not satisfy a pattern, even when it is quoted in a summary.
      const lines = withUnixNewlines(text).replace(STAND_IN_SUMMARY, '').split('\n');
      const own = lines
        .map((line) => (this.#fillerLines.has(line.replace(/^\w+: /, '')) ? '' : line))
        .join('\n');
      const source: Source = { origin: 'compacted', text: own };
      spans = own.trim() === '' ? [generated(text)] : [whole(source)];
      if (own.trim() !== '') this.sources.push(source);
      this.#known.set(text, spans);
    }
    return spans;
  }
}
