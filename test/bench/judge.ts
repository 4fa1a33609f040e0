// An answer of the built-in judge, once it is loaded. It needs @huggingface/transformers here.
import { scorePreservationAsync } from '../../src/hosts/library/index.js';
import { findPackage } from '../../src/repository/packages.js';
import { isKept, writtenAs } from '../accuracy/rows.js';
import { repository } from '../support/repository.js';
import { medians, node, ratio } from './measure.js';
import { initialised, releasedCli } from './release.js';

export async function judge() {
  if (!findPackage(process.cwd(), '@huggingface/transformers')) {
    return console.log('The judge: skipped, because @huggingface/transformers is not installed');
  }
  const times = [];
  let slowest = 0;
  const rows = writtenAs('threshold-').filter((row) => isKept(row.verdict));
  for (const { instruction, text } of rows) {
    const started = performance.now();
    const result = await scorePreservationAsync({ id: 'row', instruction }, text, {
      judge: { use: 'nli' },
    });
    const ms = performance.now() - started;
    slowest = Math.max(slowest, ms);
    if (result.judge) times.push(ms);
  }
  const warm = times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
  const [released] = medians(11, node(initialised(repository()), releasedCli(), 'ci'));
  console.log(`A warm answer of the judge: ${ratio(warm, released)} the release's \`ci\``);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`  the first: ${Math.round(slowest)} ms, and ${megabytes} MB at the peak`);
}
