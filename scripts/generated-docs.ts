// The parts of docs/ that are made from the source. `npm run bundle` writes them, and a test keeps them current.
import { readFileSync, writeFileSync } from 'node:fs';
import { AGENTS } from '../src/agents/registry.js';
import { ENTRIES } from '../src/reports/finding/entries.js';
import { entryInFull } from '../src/reports/finding/manual.js';
import { EVIDENCE_WORDS } from '../src/reports/wording/evidence.js';

const BETWEEN_MARKERS = /(?<=<!-- generated -->\n)[\s\S]*?(?=<!-- end -->)/;

const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');

function rowsOfAgent({ id, version, evidence, files }) {
  const title = `\`${id}\`<br>${version}, ${EVIDENCE_WORDS[evidence]}`;
  return (files?.reads ?? []).map(({ files: names, when, howMuch }, index) => [
    index === 0 ? title : '',
    names,
    when,
    howMuch ?? (when.startsWith('Never') ? '' : 'All'),
  ]);
}

function findings() {
  const rows = Object.entries(ENTRIES).map(([code, { title, from }]) => [
    `[\`${code}\`](#${code})`,
    title,
    from,
  ]);
  return [
    table(['Code', 'Finding', 'Reported by'], rows),
    ...Object.keys(ENTRIES).map(entryInFull),
  ].join('\n');
}

export const GENERATED_DOCS = {
  'docs/agents.md': () =>
    table(['Agent', 'Which file', 'When', 'How much'], AGENTS.flatMap(rowsOfAgent)),
  'docs/findings.md': findings,
};

export function writeGeneratedDocs() {
  for (const [page, generate] of Object.entries(GENERATED_DOCS)) {
    writeFileSync(
      page,
      readFileSync(page, 'utf8').replace(BETWEEN_MARKERS, () => generate()),
    );
  }
}
