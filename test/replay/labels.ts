import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const LISTED = ['removed', 'changed', 'demoted'];

/** A label quotes a rule without its markup, so only letters and digits are compared. */
const lettersOf = (text) =>
  text
    .replace(/\]\([^)]*\)/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

const isAbout = (label, { text, rules = [] }) =>
  [text, ...rules.map((rule) => rule.text)].some((one) =>
    lettersOf(one).includes(lettersOf(label.words)),
  );

/** Sets the rules that each labelled commit lists against its labels. */
export function compareWithLabels(commits) {
  const rows = readLabels();
  return commits.flatMap(({ history, commit, report, comment }) => {
    const own = rows.filter((row) => row.history === history && commit.startsWith(row.commit));
    if (own.length === 0) return [];
    const labels = own.filter(({ kind }) => kind !== 'none');
    const found = report.findings.filter(({ change }) => change === 'new');
    const listed = found.filter(({ code, quiet }) => LISTED.includes(code) && !quiet);
    const missed = labels.filter((label) => !found.some((item) => isAbout(label, item)));
    const noise = listed.filter((item) => !labels.some((label) => isAbout(label, item)));
    return [{ history, commit, report, comment, labels, listed, missed, noise }];
  });
}

function readLabels() {
  const text = readFileSync(join(import.meta.dirname, 'labels.tsv'), 'utf8');
  const [, ...rows] = text.trim().split('\n');
  return rows.map((row) => {
    const [history, commit, kind, words] = row.split('\t');
    return { history, commit, kind, words };
  });
}
