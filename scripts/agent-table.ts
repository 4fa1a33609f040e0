// Writes the table of docs/agents.md from what each agent declares. A test keeps it current.
import { readFileSync, writeFileSync } from 'node:fs';
import { AGENTS } from '../src/agents/registry.js';
import { EVIDENCE_WORDS } from '../src/reports/wording/evidence.js';

const PAGE = new URL('../docs/agents.md', import.meta.url);
const TABLE = /(?<=<!-- generated: agent-table -->\n)[\s\S]*?(?=<!-- end -->)/;

function rowsOf({ id, version, evidence, files }) {
  const title = `\`${id}\`<br>${version}, ${EVIDENCE_WORDS[evidence]}`;
  return (files?.reads ?? []).map(({ files: names, when, howMuch }, index) => [
    index === 0 ? title : '',
    names,
    when,
    howMuch ?? (when.startsWith('Never') ? '' : 'All'),
  ]);
}

export function agentTable() {
  const rows = [['Agent', 'Which file', 'When', 'How much'], Array(4).fill('---')];
  return [...rows, ...AGENTS.flatMap(rowsOf)].map((row) => `| ${row.join(' | ')} |\n`).join('');
}

export const writeAgentTable = () =>
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(TABLE, agentTable));
