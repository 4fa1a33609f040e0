import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '../../src/engine/check.js';
import { baseFromGit } from '../../src/engine/compare/base.js';
import { commentOn } from '../../src/reports/formats/markdown.js';
import { openProject } from '../../src/repository/project.js';
import { runSync } from '../../src/text/task.js';
import { unpack } from '../support/external-data.js';
import { git, scratch } from '../support/repository.js';

/** Checks each commit of each history against its parent, as the Action does with `scan: block`. */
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
    const isFirst = index === 0;
    return {
      history,
      commit,
      isFirst,
      rootLines: rootLinesIn(cwd),
      ...review(cwd, history, ids[index - 1], commit),
    };
  });
}

function rootLinesIn(cwd) {
  const file = join(cwd, 'AGENTS.md');
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
}

function review(cwd, history, parent, commit) {
  const project = openProject(cwd);
  const base = parent && baseFromGit(project.root, parent, project.tree);
  const options = { scan: 'block', failOn: 'critical', mayBeEmpty: true, base };
  const report = runSync(check(project, options, { env: {} }));
  // The links count towards a comment's length.
  const url = `https://github.com/${history.replace('__', '/')}`;
  const comment = commentOn(report, {
    blobUrl: `${url}/blob/${commit}`,
    baseUrl: `${url}/blob/${parent}`,
    fullReportUrl: `${url}/actions/runs/12345678901`,
  });
  return { report: report.scan, comment: comment.isNews ? comment.text : undefined };
}

function pushedOutIn(file) {
  const [, ...rows] = readFileSync(file, 'utf8').trim().split('\n');
  return rows.map((row) => {
    const [history, commit, lines] = row.split('\t');
    return { history, commit, lines: lines.split(',').map(Number) };
  });
}
