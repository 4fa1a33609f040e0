// Rule sentences that maintainers rewrote, each beside the sentence that replaced it. The text is
// not ours to commit, so a table only says where it is: offsets in UTF-16 code units, the
// old ones in the commit's parent. The labels are model-labelled.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpack } from '../support/external-data.js';
import { git } from '../support/repository.js';

let folder = '';

const texts = new Map();
function textAt(clone, blob) {
  const show = ['--git-dir', clone, 'show', blob];
  if (!texts.has(blob)) texts.set(blob, execFileSync('git', show, { cwd: folder }).toString());
  return texts.get(blob);
}

export function historyPairs(table) {
  const [, ...rows] = readFileSync(join(import.meta.dirname, table), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  folder ||= unpack('histories');
  for (const history of new Set(rows.map(([name]) => name))) {
    if (existsSync(join(folder, `${history}.git`))) continue;
    git(folder, 'clone', '-q', '--bare', `${history}.bundle`, `${history}.git`);
  }

  const sentence = (history, revision, [file, start, end]) =>
    textAt(`${history}.git`, `${revision}:${file}`)
      .slice(Number(start), Number(end))
      .replace(/\s+/g, ' ');

  return rows.map(([history, commit, ...columns]) => ({
    instruction: sentence(history, `${commit}^`, columns.slice(0, 3)),
    text: sentence(history, commit, columns.slice(3, 6)),
    verdict: columns[6],
  }));
}
