import { inert } from '../../text/phrases.js';

/** Text that is already HTML. Any other text is escaped on its way into a page. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === null || content === undefined) return '';
  return inert(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Line breaks and their indentation are dropped, since a page repeats some templates often. */
export const html = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(
    parts.map((part, index) => part.replace(/\n\s*/g, '') + render(contents[index])).join(''),
  );

/** One of our sentences, in which backticks mark code. */
export const prose = (sentence: string): Content =>
  sentence
    .split(/`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? html`<code dir="auto">${part}</code>` : part));

/** A user's text runs in its own direction, and leaves ours alone. */
export const usersText = (text: string): Markup => html`<bdi dir="auto">${text}</bdi>`;

export const quoted = (text: Content): Markup => html`<q dir="auto">${text}</q>`;

/** The parts that are there, with a dot between them. */
export const dotted = (parts: Content[]): Content =>
  parts.filter(Boolean).map((part, index) => [index > 0 && ' · ', part]);

/** Without a `<`, no text can end the element. */
export function jsonScript(id: string, value: unknown): Markup {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return html`<script type="application/json" id="${id}">${new Markup(json)}</script>`;
}
