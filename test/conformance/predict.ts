import { spansOf } from '../../src/compaction/message.js';
import { simulator } from '../../src/engine/inspect/simulation.js';
import { loadSuites } from '../../src/engine/load/suites.js';
import { runTests } from '../../src/hosts/library/index.js';
import { openProject } from '../../src/repository/project.js';
import { textOf } from '../../src/text/source.js';
import { runSync } from '../../src/text/task.js';
import { repository } from '../support/repository.js';
import { rulesIn } from './rules.js';
import { COMPACTED, suiteFilesOf } from './suite-files.js';

/** For each rule, its outcome on load and through a compaction, and whether it is sent after that. */
export function predict(agent, layout) {
  const cwd = repository({ ...layout.files, ...suiteFilesOf(agent, layout) });
  // An outcome is the worst on the way, so it cannot show a rule that only a compaction brings in.
  const project = openProject(cwd);
  const { after } = runSync(simulator(project, loadSuites(project)[0], { env: {} }))(
    agent,
    COMPACTED,
  );
  const sent = rulesIn(spansOf(after.messages).map(textOf));
  return Object.fromEntries(
    runTests({ cwd }).results.map(({ id, sizes: [load, compacted] }) => [
      id,
      { load: load.outcome, compacted: compacted.outcome, isSentAfter: sent.includes(id) },
    ]),
  );
}
