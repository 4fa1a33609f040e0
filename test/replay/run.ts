// Replays real histories through the check; see docs/measurements.md. `--details` prints each disagreement.
import { DATA } from '../support/external-data.js';
import { replayHistories } from './histories.js';
import { compareWithLabels } from './labels.js';
import { blockingIn, compareWithPushedOut } from './pushed-out.js';

if (!DATA) {
  console.error('Set TEST_DATA to the folder that holds corpus/histories.tar.gz.');
  process.exit(2);
}

const { commits, pushedOut } = replayHistories();
const rows = compareWithPushedOut(commits, pushedOut);
const missedRows = rows.filter(({ missed }) => missed.length > 0);
const labelled = compareWithLabels(commits);

const changes = commits.filter(({ isFirst }) => !isFirst);
const others = changes.filter(
  (it) => blockingIn(it).length > 0 && !rows.some((row) => row.commit === it.commit),
);

printBlocking();
printComments();
printListed();
if (process.argv.includes('--details')) printDisagreements();
process.exitCode = missedRows.length > 0 ? 1 : 0;

function printBlocking() {
  const outside = rows.flatMap((row) => row.outside);
  const blockedBy = (code) =>
    others.filter((it) => blockingIn(it).some((one) => one.code === code));
  console.log(`Commits checked against their parent: ${changes.length}`);
  console.log(
    `Pushed-out commits that block: ${rows.length - missedRows.length} of ${rows.length}`,
  );
  console.log(`  blocking lines with text outside their rows: ${outside.length}`);
  for (const { history, commit, missed } of missedRows) {
    console.log(`  missed: ${history} ${commit}, lines ${missed.join(', ')}`);
  }
  console.log(`Other commits that block: ${others.length}`);
  for (const code of ['cut', 'unread']) console.log(`  as ${code}: ${blockedBy(code).length}`);
}

/** The labels are about rules, and say nothing of text past a cap. */
function losesNothing(it) {
  return it.labels.length === 0 && !blockingIn(it).some(({ code }) => code === 'cut');
}

function printComments() {
  const commented = (some) => share(some.filter(({ comment }) => comment).length, some.length);
  const losing = labelled.filter(({ labels }) => labels.some(({ kind }) => kind !== 'changed'));
  const harmless = labelled.filter(losesNothing);
  const lengths = changes.flatMap(({ comment }) => comment?.length ?? []).sort((a, b) => a - b);
  console.log(`Commits that get a comment: ${commented(changes)}`);
  console.log(`  of those that lose nothing: ${commented(harmless)}`);
  console.log(`    and that block: ${harmless.filter((it) => blockingIn(it).length > 0).length}`);
  console.log(`  of those that delete, loosen or demote a rule: ${commented(losing)}`);
  console.log(`  characters: median ${lengths[lengths.length >> 1]}, longest ${lengths.at(-1)}`);
}

function printListed() {
  const all = (key) => labelled.flatMap((commit) => commit[key]);
  const recall = (...kinds) => {
    const count = (key) => all(key).filter(({ kind }) => kinds.includes(kind)).length;
    return share(count('labels') - count('missed'), count('labels'));
  };
  console.log(`Model-labelled commits: ${labelled.length}`);
  console.log(`  deleted or loosened rules listed: ${recall('deleted', 'loosened')}`);
  console.log(`  changed rules listed: ${recall('changed')}`);
  console.log(`  demoted rules listed: ${recall('demoted')}`);
  console.log(`  noise among the news: ${share(all('noise').length, all('listed').length)}`);
}

function printDisagreements() {
  for (const it of others) {
    for (const { reason } of blockingIn(it))
      console.log(`${it.history} ${it.commit.slice(0, 7)} blocks: ${reason}`);
  }
  for (const it of labelled.filter((one) => losesNothing(one) && one.comment)) {
    console.log(
      `\n${it.history} ${it.commit.slice(0, 7)} loses nothing, and is told:\n${it.comment}`,
    );
  }
  for (const { history, commit, outside } of rows.filter((row) => row.outside.length > 0)) {
    console.log(`${history} ${commit.slice(0, 7)} also blocks on lines ${outside.join(', ')}`);
  }
  for (const { history, commit, missed, noise } of labelled) {
    if (missed.length + noise.length > 0) console.log(`\n${history} ${commit.slice(0, 7)}`);
    for (const { kind, words } of missed) console.log(`  missed, ${kind}: ${words}`);
    for (const { code, file, line, text, now } of noise) {
      console.log(`  noise, ${code}: ${file}:${line} ${text}${now ? `\n    now: ${now}` : ''}`);
    }
  }
}

function share(part, whole) {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}
