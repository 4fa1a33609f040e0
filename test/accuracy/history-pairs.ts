// Rule sentences that maintainers rewrote, each beside the sentence that replaced it. The text is
// not ours to commit, so history-pairs.tsv only says where it is: offsets in UTF-16 code units, the
// old ones in the commit's parent. The labels are model-labelled.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpack } from '../support/external-data.js';
import { git } from '../support/repository.js';

export function historyPairs() {
  const [, ...rows] = readFileSync(join(import.meta.dirname, 'history-pairs.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const folder = unpack('histories');
  for (const history of new Set(rows.map(([name]) => name))) {
    git(folder, 'clone', '-q', '--bare', `${history}.bundle`, `${history}.git`);
  }

  const sentence = (history, revision, [file, start, end]) =>
    execFileSync('git', ['--git-dir', `${history}.git`, 'show', `${revision}:${file}`], {
      cwd: folder,
      encoding: 'utf8',
    })
      .slice(Number(start), Number(end))
      .replace(/\s+/g, ' ');

  return rows.map(([history, commit, ...columns]) => ({
    instruction: sentence(history, `${commit}^`, columns.slice(0, 3)),
    text: sentence(history, commit, columns.slice(3, 6)),
    verdict: columns[6],
  }));
}
