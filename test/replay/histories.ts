import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scan } from '../../src/hosts/library/index.js';
import { unpack } from '../support/external-data.js';
import { git, scratch } from '../support/repository.js';

/** Scans each commit of each history against its parent, with no configuration. */
export function replayHistories() {
  const folder = unpack('histories');
  const bundles = readdirSync(folder).filter((name) => name.endsWith('.bundle'));
  const commits = bundles.flatMap((bundle) => replay(join(folder, bundle), bundle.slice(0, -7)));
  return { commits, pushedOut: pushedOutIn(join(folder, 'pushed-out.tsv')) };
}

function replay(bundle, history) {
  const cwd = scratch();
  git(cwd, 'clone', '-q', '-b', 'main', bundle, '.');
  const ids = git(cwd, 'rev-list', '--reverse', 'HEAD').split('\n');
  return ids.map((commit, index) => {
    git(cwd, 'checkout', '-q', commit);
    const result = scanOrError(cwd, ids[index - 1]);
    return { history, commit, isFirst: index === 0, rootLines: rootLinesIn(cwd), ...result };
  });
}

function rootLinesIn(cwd) {
  const file = join(cwd, 'AGENTS.md');
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
}

function scanOrError(cwd, base) {
  try {
    return { report: scan({ cwd, base }) };
  } catch (error) {
    if (error.name === 'UserError') return { error: error.message };
    throw error;
  }
}

function pushedOutIn(file) {
  const [, ...rows] = readFileSync(file, 'utf8').trim().split('\n');
  return rows.map((row) => {
    const [history, commit, lines] = row.split('\t');
    return { history, commit, lines: lines.split(',').map(Number) };
  });
}
