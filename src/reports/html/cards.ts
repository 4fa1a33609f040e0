import { number } from '../../text/phrases.js';
import { type Content, html, type Markup } from './markup.js';

export const card = (content: Content, blocks = false): Markup =>
  html`<li${blocks && html` class="blocks"`}>${content}</li>`;

export function cards<Item>(
  items: Item[],
  limit: number,
  draw: (item: Item) => Markup,
  whereTheRestAre = '',
): Content {
  if (items.length === 0) return undefined;
  const omitted = items.length - limit;
  return [
    html`<ul class="cards">${items.slice(0, limit).map(draw)}</ul>`,
    omitted > 0 && html`<p class="quiet">…and ${number(omitted)} more${whereTheRestAre}.</p>`,
  ];
}
