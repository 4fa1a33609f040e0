import { spansOf } from '../../src/context/message.js';
import { runTests } from '../../src/library/index.js';
import { openProject } from '../../src/repository/project.js';
import { loadSuites } from '../../src/results/run.js';
import { simulator } from '../../src/results/simulation.js';
import { textOf } from '../../src/text/source.js';
import { repository } from '../support/repository.js';
import { rule, rulesIn } from './rules.js';
import { markedRules } from './sightings.js';

const COMPACTED = 90;

/** Generated work is mostly tool output, and masking it would put off the summary that the real session reaches. */
const OPTIONS = { 'gemini-cli': { toolProtectionThreshold: 10_000_000 } };

function messagesOf({ user, calls = [], reply = 'Done.' }, files) {
  const exchanges = calls
    .filter(({ read }) => read)
    .flatMap(({ read }) => [
      { role: 'assistant', tool_calls: [{ id: read, function: { name: 'read', arguments: '{}' } }] },
      { role: 'tool', tool_call_id: read, content: files[read] },
    ]);
  return [{ role: 'user', content: user }, ...exchanges, { role: 'assistant', content: reply }];
}

/** What a user would write to test the layout. Its turns after the first become the `conversation`. */
function suiteFilesOf(agent, layout) {
  const { files, cwd = '.', options, turns } = layout;
  const typed = rulesIn(turns);
  const conversation = turns.slice(1).flatMap((turn) => messagesOf(turn, files));
  const read = conversation.flatMap((message) => message.tool_call_id ?? []);
  const suite = {
    strategies: [{ use: agent, with: { cwd, ...OPTIONS[agent], ...options } }],
    sizes: [COMPACTED],
    invariants: markedRules(layout).map((id) => ({
      id,
      instruction: rule(id),
      match: 'exact',
      given: typed.includes(id) ? 'chat' : 'files',
    })),
    context: read.length > 0 ? read : undefined,
    conversation: conversation.length > 0 ? 'conversation.json' : undefined,
  };
  return { 'invariants.yaml': suite, 'conversation.json': conversation };
}

/** For each rule, its outcome on load and through a compaction, and whether it is sent after that. */
export function predict(agent, layout) {
  const cwd = repository({ ...layout.files, ...suiteFilesOf(agent, layout) });
  // An outcome is the worst on the way, so it cannot show a rule that only a compaction brings in.
  const project = openProject(cwd);
  const { after } = simulator(project.tree, loadSuites(project)[0])(agent, COMPACTED);
  const sent = rulesIn(spansOf(after.messages).map(textOf));
  return Object.fromEntries(
    runTests({ cwd }).results.map(({ id, sizes: [load, compacted] }) => [
      id,
      { load: load.outcome, compacted: compacted.outcome, isSentAfter: sent.includes(id) },
    ]),
  );
}
