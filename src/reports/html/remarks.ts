import type { Report, Result } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { list } from '../../text/phrases.js';
import { describeProblem } from '../../text/user-error.js';
import { notesOn } from '../wording/result.js';
import { type Card, note, section } from './cards.js';
import { filterWords, marksOf } from './marks.js';
import { type Content, html, prose, usersText } from './markup.js';

/** What does not block, and should be known. */
export function remarks(report: Report): Content {
  const { results, suites } = report;
  const notes = suites
    .flatMap((suite) => [suite, ...suite.strategies].flatMap(({ diagnostics }) => diagnostics))
    .filter(({ level }) => level === 'note')
    .map(describeProblem);
  return [
    section('Waivers', noteCards(results.filter(({ waiver }) => waiver))),
    section('Warnings', noteCards(results.filter(({ passed }) => passed))),
    section('Notes', [...new Set(notes)].map(note)),
  ];
}

/** Strategies that have the same note on a rule share a card. */
function noteCards(results: Result[]): Card[] {
  const notes = results.flatMap((result) => notesOn(result).map((text) => ({ ...result, text })));
  return groupBy(notes, ({ file, id, text }) => `${file}\0${id}\0${text}`).map((same) => {
    const [first] = same;
    const { id, text } = first;
    const strategies = usersText(list(same.map(({ strategy }) => strategy)));
    return {
      lines: [html`<b dir="auto">${id}</b> under ${strategies}: ${prose(text)}`],
      marks: filterWords(!first.passed, marksOf(first)),
      words: first.instruction,
    };
  });
}
