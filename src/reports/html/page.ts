import { letterOf } from '../../engine/report/context-map.js';
import { type Content, html, Markup } from './markup.js';
import { SCRIPT } from './script.generated.js';
import { STYLE } from './style/style.js';

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/** Every outcome has a sign and a pattern as well as a colour. */
export const SIGNS = { preserved: '✓', 'on-demand': '↻', summarized: '≈', lost: '✗', unknown: '?' };
export type Fate = keyof typeof SIGNS;

const swatch = (fate: Fate): Markup =>
  html`<i class="${letterOf(fate)}" aria-hidden="true">${SIGNS[fate]}</i>`;

/** `others` are list items of the caller's own. */
export function legend(meanings: [Fate, string][], others?: Content): Markup {
  const items = meanings.map(([fate, meaning]) => html`<li>${swatch(fate)} ${meaning}</li>`);
  return html`<ul class="legend">${items}${others}</ul>`;
}

const VERDICTS = {
  passed: { look: 'passed', sign: '✓', word: 'Passed' },
  failed: { look: 'failed', sign: '✗', word: 'Failed' },
  warning: { look: 'unchecked', sign: '!', word: 'Warning' },
  unchecked: { look: 'unchecked', sign: '?', word: 'Not checked' },
};

interface Banner {
  verdict: keyof typeof VERDICTS;
  headline: string;
  detail?: string;
}

/** A whole document, which opens with the verdict and asks for nothing else. */
export function page(banner: Banner, body: Content): string {
  const { headline, detail } = banner;
  const { look, sign, word } = VERDICTS[banner.verdict];
  const document = html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>${word}: ${headline} · CompactionGuard</title>
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      <header class="${look}">
        <h1><span class="verdict">${sign} ${word}</span> ${headline}</h1>
        <p class="quiet">CompactionGuard${detail && ` · ${detail}`}</p>
      </header>
      <main>${body}</main>
      <script type="module">${new Markup(SCRIPT)}</script>
    </body>
    </html>`;
  return `${document.text}\n`;
}
