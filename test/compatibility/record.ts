// Writes fixtures/COMMIT/ by running the build that a commit holds.
// Usage: npx tsx test/compatibility/record.ts [COMMIT]
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { distOf, RELEASE } from '../release/build.js';
import { git, ROOT, scratch, write } from '../support/repository.js';
import { checkOut, exitCodeOf, outputOf, runCli, SURFACES } from './observe.js';
import { EMBEDDING_SUITE, EXIT_CODE_PROJECTS, EXIT_CODE_RUNS, PROJECTS } from './projects.js';

const release = process.argv[2] ?? RELEASE;
const root = write(dirname(distOf(release)), {
  'action.yml': git(ROOT, 'show', `${release}:action.yml`),
});

const save = (name, value) =>
  write(join(import.meta.dirname, 'fixtures', release), {
    [name]: `${JSON.stringify(value, null, 1)}\n`,
  });

/** Files as the bytes that the build read, whatever a later YAML writer would make of them. */
function asText(files) {
  const folder = write(scratch(), files);
  const texts = Object.keys(files).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  return Object.fromEntries(texts);
}

function withProposal(files) {
  const cwd = checkOut({ files });
  runCli(root, cwd, ['init']);
  return { ...files, 'invariants.yaml': readFileSync(join(cwd, 'invariants.yaml'), 'utf8') };
}

for (const [name, { base, files, init, args }] of Object.entries(PROJECTS)) {
  const project = {
    args,
    base: base && asText(base),
    files: asText(init ? withProposal(files) : files),
  };
  save(`runs/${name}.json`, { project, ...outputOf(root, project) });
}

const surfaces = Object.entries(SURFACES).map(([name, of]) => [name, [...new Set(of(root))]]);
save('surfaces.json', Object.fromEntries(surfaces));

const projects = Object.fromEntries(
  Object.entries(EXIT_CODE_PROJECTS).map(([name, files]) => [name, asText(files)]),
);
const statuses = EXIT_CODE_RUNS.map((run) => [run, exitCodeOf(root, projects, run)]);
save('exit-codes.json', { projects, statuses: Object.fromEntries(statuses) });

save('embedding.json', asText({ 'invariants.yaml': EMBEDDING_SUITE }));
