// The language server, timed from an edit to its diagnostics over the real protocol.
import { once } from 'node:events';
import { join } from 'node:path';
import { startEditor } from '../support/editor.js';
import { scratch, write } from '../support/repository.js';
import { FIVE_AGENTS, project } from './inputs.js';
import { medians, node, ratio } from './measure.js';
import { releasedCli } from './release.js';

/** Enough for the caches to fill and be dropped, which takes about 1,600 edits. */
const EDITS = 5000;
const TIMED_EDITS = 50;
const AT = { line: 3, character: 2 };

const HEAP = `process.on('SIGUSR2', () => {
  gc();
  console.error(Math.round(process.memoryUsage().heapUsed / 1e5) / 10);
});`;

export async function editor() {
  const folder = project(20, 45_000, { strategies: FIVE_AGENTS });
  write(folder, { 'opencode.json': {}, 'SOUL.md': 'Be brief.\n', '.codex/config.toml': '' });
  const preload = join(write(scratch(), { 'heap.cjs': HEAP }), 'heap.cjs');
  const session = await startEditor([folder], { node: ['--expose-gc', '-r', preload] });
  await session.open('AGENTS.md');
  await session.diagnostics('AGENTS.md');

  const [times, heaps] = [[], []];
  for (let edit = 1; edit <= EDITS; edit++) {
    const started = performance.now();
    await session.change(
      'AGENTS.md',
      { start: AT, end: AT },
      edit % 6 === 0 ? ' ' : 'abcde'[edit % 5],
    );
    await session.diagnostics('AGENTS.md');
    times.push(performance.now() - started);
    if (edit % 200 > 0) continue;
    session.child.kill('SIGUSR2');
    heaps.push(String(await once(session.child.stderr, 'data')).trim());
  }
  await session.stop();

  const [released] = medians(11, node(folder, releasedCli(), 'ci'));
  const median = (some) => some.toSorted((a, b) => a - b)[Math.floor(some.length / 2)];
  const first = ratio(median(times.slice(0, TIMED_EDITS)), released);
  console.log(
    `The first ${TIMED_EDITS} edits to 45 KB, 20 rules, 5 agents: ${first} the release's \`ci\``,
  );
  console.log(
    `  all ${EDITS}: ${ratio(median(times), released)}; the very first: ${ratio(times[0], released)}`,
  );
  console.log(`  the heap after every 200 edits: ${heaps.join(', ')} MB`);
}
