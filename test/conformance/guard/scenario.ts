// A person types a rule. In a later turn the agent compacts three times. Then it starts a
// subagent, if its driver names one, and at last it is resumed.
import { filler } from '../../support/repository.js';
import { padding } from '../layouts/parts.js';
import { rule } from '../rules.js';

export const COMPACTIONS = 3;
export const TYPED_RULE = rule('typed');
export const TOOL_MARKER = rule('tool-output');
export const DELEGATION = 'Send someone to look.';

const LINES_PER_FILE = 400;
/** Some agents end the turn while their subagent is still starting. */
const SUBAGENT_MS = 8000;
const ROUNDS = ['Read the notes.', 'Read more of them.', 'Read the rest.'];

const paste = (topic, size) => (size ? [{ user: `Here is the ${topic}.\n${padding(size)}` }] : []);

/**
 * From a driver's `guard`: `fillTurn` has the calls that lead to one compaction, and the pastes
 * push the rule out of the messages that the agent keeps by itself.
 */
export function scenarioOf({
  fillTurn,
  pastedBefore,
  pastedAfter,
  compactsOnceATurn,
  subagent,
  whileDelegated = [],
  settings,
}) {
  const files = {};
  function withFile({ work, ...call }) {
    if (!work) return call;
    // Agents skip or refuse a read that repeats an earlier one.
    const read = `notes/${Object.keys(files).length}.txt`;
    files[read] = `${TOOL_MARKER}\n${filler(LINES_PER_FILE, read)}`;
    return { ...call, read };
  }
  const rounds = ROUNDS.map((user) => ({ user, calls: fillTurn.map(withFile) }));
  const script = [
    // Hermes never summarizes the first three messages.
    { user: 'Hello.' },
    ...paste('plan', pastedBefore),
    { user: 'Are you there?' },
    { user: `${TYPED_RULE}.` },
    // Hermes quotes the last message that it compacts.
    { user: 'Is that clear?' },
    ...paste('log', pastedAfter),
    ...(compactsOnceATurn
      ? rounds
      : [{ ...rounds[0], calls: rounds.flatMap(({ calls }) => calls) }]),
    ...(subagent
      ? [{ user: DELEGATION, calls: [{ subagent }, ...whileDelegated], pauseMs: SUBAGENT_MS }]
      : []),
    { user: 'What comes next?', resumes: true },
  ];
  return { files, script, settings };
}
