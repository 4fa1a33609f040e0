// The scenarios that show how the time grows with the input.
import { join } from 'node:path';
import { ROOT, scratch, write } from '../support/repository.js';
import { baselineMs } from './baseline.js';
import { everyAgent, FIVE_AGENTS, packages, project, withManyFiles, writeLog } from './inputs.js';
import { medians, megabytes, node, ratio } from './measure.js';

const CLI = join(ROOT, 'dist/cli/index.js');
const helpers = write(scratch(), {
  'empty.js': '',
  'parse.mjs': `import { createReadStream } from 'node:fs';
    import { createInterface } from 'node:readline';
    const input = createReadStream(process.argv[2]);
    for await (const line of createInterface({ input })) JSON.parse(line);`,
});

const bare = node(helpers, 'empty.js');
const test = (folder) => node(folder, CLI, 'test');

function againstBare(label, folder, runs) {
  const [ours, start] = medians(runs, test(folder), bare);
  console.log(`${label}: ${ratio(ours, start)} a bare start, ${megabytes(test(folder))} MB`);
  return ours;
}

export const SCALING = {
  small: () => againstBare('5 rules, 6 strategies, 5 sizes', project(5, 4000), 11),
  agents: () =>
    againstBare(
      '20 rules, 5 agents, 5 sizes',
      project(20, 16_000, { strategies: FIVE_AGENTS }),
      11,
    ),
  large() {
    const [large, tenth] = [project(1000, 1_000_000), project(100, 100_000)];
    const ours = againstBare('1,000 rules over 1 MB', large, 3);
    console.log(`  the plain baseline, sampled: ${ratio(baselineMs(large), ours)} slower`);
    const time = ratio(ours, medians(3, test(tenth))[0]);
    const memory = (megabytes(test(large)) / megabytes(test(tenth))).toFixed(1);
    console.log(`  against a tenth of the rules and text: ${time}, ${memory}× the memory`);
  },
  shapes() {
    againstBare('100 rules in one line of 1 MB', project(100, 1_000_000, { joiner: ' ' }), 3);
  },
  packages() {
    const scan = (count) => node(packages(count), CLI, 'scan', '--base', 'HEAD');
    const time = ratio(...medians(3, scan(200), scan(20)));
    console.log(`A scan of 200 packages, each with a rule removed: ${time} that of 20`);
  },
  'every-agent'() {
    const scan = node(everyAgent(), CLI, 'scan');
    const two = [...scan, '--agent', 'codex', '--agent', 'claude-code'];
    console.log(
      `A scan with every agent detected: ${ratio(...medians(21, scan, two))} that with two`,
    );
  },
  discovery() {
    const folder = withManyFiles(project(5, 4000), 100_000);
    const [large, small, tracked, all] = medians(
      11,
      test(folder),
      test(project(5, 4000)),
      [folder, 'git', 'ls-files'],
      [folder, 'git', 'ls-files', '-co', '--exclude-standard'],
    );
    console.log(
      `Discovery in 100,000 files: ${ratio(large - small, all)} git ls-files ` +
        `with untracked files, ${ratio(large - small, tracked)} without`,
    );
  },
  audit() {
    const folder = project(5, 4000);
    const log = writeLog(folder, 500e6);
    const audit = node(folder, CLI, 'audit', log);
    const time = ratio(...medians(3, audit, node(helpers, 'parse.mjs', log)));
    console.log(`Audit of a 500 MB log: ${time} parsing its lines, ${megabytes(audit)} MB`);
  },
};
