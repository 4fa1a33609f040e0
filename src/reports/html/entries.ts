// The manual has no public address, so a page carries the entries of the findings that it shows.
import type { Code } from '../finding/codes.js';
import { ENTRIES } from '../finding/entries.js';
import { type Content, html, type Markup, prose } from './markup.js';

export const entryButton = (code: Code): Markup =>
  html`<button class="link about" popovertarget="entry-${code}">What “${code}” means</button>`;

export const entries = (codes: readonly Code[]): Content => [...new Set(codes)].map(entry);

const example = (text: string): Markup =>
  html`<pre>${text.split('\n').map((line, index) => [index > 0 && html`<br>`, line])}</pre>`;

function entry(code: Code): Markup {
  const { title, meaning, matters, fix, before, after } = ENTRIES[code];
  return html`<aside popover id="entry-${code}" aria-label="${title}">
    <button class="plain close" popovertarget="entry-${code}" popovertargetaction="hide">Close</button>
    <h2>${title} <code>${code}</code></h2>
    <dl>
      <dt>Meaning</dt><dd>${prose(meaning)}</dd>
      <dt>Why it matters</dt><dd>${prose(matters)}</dd>
      <dt>What to do</dt><dd>${prose(fix)}</dd>
      <dt>Before</dt><dd>${example(before)}</dd>
      <dt>After</dt><dd>${example(after)}</dd>
    </dl>
  </aside>`;
}
