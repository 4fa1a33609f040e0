import type { Rewording } from '../../engine/report/report.js';
import { number } from '../../text/phrases.js';
import type { Code } from '../finding/codes.js';
import { marked } from '../wording/rewording.js';
import { entryButton } from './entries.js';
import { type Content, html, type Markup, prose, quoted } from './markup.js';

const MAX_UNFOLDED = 10;
const MAX_UNFOLDED_BLOCKING = 50;
const MAX_CARDS = 1000;

/** One thing that a report has to say: what and where, why, and what to do. */
export interface Card {
  /** A paragraph each. */
  lines: Content[];
  fix?: string | null;
  /** The evidence, which stands beside the lines where there is room. */
  exhibit?: Content;
  code?: Code;
  blocks?: boolean;
  /** From `filterWords`. A card without them is not filtered. */
  marks?: string;
  /** What else a search finds it by. The rules that its buttons open count already. */
  words?: string;
}

export const note = (sentence: string): Card => ({ lines: [prose(sentence)] });

/** As the terminal has them. */
export const signOf = (blocks: boolean): Markup =>
  blocks
    ? html`<b class="bad" role="img" aria-label="Blocks:">✗</b> `
    : html`<b role="img" aria-label="Does not block:">!</b> `;

export function wordings(rewording: Rewording | null | undefined): Content[] {
  if (!rewording) return [];
  const [from, to] = marked<Content>(rewording, {
    same: (text) => text,
    removed: (text) => html`<del>${text}</del>`,
    added: (text) => html`<ins>${text}</ins>`,
  });
  return [html`<b>Was:</b> ${quoted(from)}`, to.length > 0 && html`<b>Now:</b> ${quoted(to)}`];
}

function draw({ lines, fix, exhibit, code, blocks, marks, words }: Card): Markup {
  const advice = fix && html`<b>Fix:</b> ${prose(fix)}`;
  const paragraphs = [...lines, advice].filter(Boolean).map((line) => html`<p>${line}</p>`);
  const filtered = marks !== undefined && html` data-marks="${marks}"`;
  return html`<li${blocks && html` class="blocks"`}${filtered}${words && html` data-words="${words}"`}>
    <div>${paragraphs}${code && entryButton(code)}</div>${exhibit}
  </li>`;
}

const cardList = (cards: Card[]): Content =>
  cards.length > 0 && html`<ul class="cards">${cards.map(draw)}</ul>`;

export function section(title: string, cards: Card[], unfolded = MAX_UNFOLDED): Content {
  if (cards.length === 0) return undefined;
  const rest = cards.slice(unfolded);
  const more = rest.length > 0 && folded(`and ${number(rest.length)} more`, rest);
  return html`<section><h2>${title}</h2>${cardList(cards.slice(0, unfolded))}${more}</section>`;
}

export function folded(summary: string, cards: Card[]): Content {
  if (cards.length === 0) return undefined;
  const omitted = cards.length - MAX_CARDS;
  const rest = omitted > 0 && html`<p>The other ${number(omitted)} are in the JSON report.</p>`;
  return html`<details class="fold">
    <summary>${summary}</summary>${cardList(cards.slice(0, MAX_CARDS))}${rest}
  </details>`;
}

/** What the reader has to deal with. Nothing that only warns comes before what blocks. */
export function decisions(cards: Card[]): Content {
  const blocking = cards.filter(({ blocks }) => blocks);
  const others = cards.filter(({ blocks }) => !blocks);
  return [
    section('What blocks', blocking, MAX_UNFOLDED_BLOCKING),
    section('To review, though it does not block', others),
  ];
}
