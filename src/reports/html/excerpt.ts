import type { ExcerptLine, Finding } from '../../engine/scan/report.js';
import { count } from '../../text/phrases.js';
import { type Content, html, type Markup, usersText } from './markup.js';

/** The file itself: numbered lines, with the lost text marked and a line where the cut starts. */
export function excerpt({ file, code, line, endLine, excerpt: lines = [] }: Finding): Content {
  if (lines.length === 0) return undefined;
  const rows = lines.map((one, index) => {
    const previous = lines[index - 1];
    const isFirstCut =
      code === 'cut' && one.lost && (previous ? !previous.lost : one.line === line);
    const skipped = previous && one.line === endLine ? one.line - previous.line - 1 : 0;
    return [
      skipped > 1 && html`<div class="gap">⋮ ${count(skipped, 'line')}</div>`,
      isFirstCut &&
        html`<div class="cut">✂ The cut starts ${one.lost?.start ? 'in the next line' : 'here'}</div>`,
      row(one),
    ];
  });
  return html`<figure class="excerpt"><figcaption>${usersText(file)}</figcaption>${rows}</figure>`;
}

function row({ line, text, lost }: ExcerptLine): Markup {
  const marked = lost
    ? [
        text.slice(0, lost.start),
        html`<mark>${text.slice(lost.start, lost.end)}</mark>`,
        text.slice(lost.end),
      ]
    : text;
  return html`<div class="line">
    <span>${line}</span><span class="bad">${lost && '✗'}</span><span dir="auto">${marked}</span>
  </div>`;
}
