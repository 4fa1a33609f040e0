import { loadSuite } from '../../src/config/suite.js';
import { rehearse } from '../../src/engine/record/rehearse.js';
import { formatEntries } from '../../src/recording/format.js';
import { openProject } from '../../src/repository/project.js';
import { runSync } from '../../src/text/task.js';
import { claudeLog } from '../support/logs.js';
import { write } from '../support/repository.js';

export const RULE = 'Never paste malware samples into Slack.';
/** The matcher is unsure of this one. */
export const REWORDED = 'Never dump malware samples into Slack.';
/** And of this one. */
export const REWORDED_AGAIN = 'Never toss malware samples into Slack.';
export const REVERSED = 'Always paste malware samples into Slack.';
export const INVARIANT = { id: 'no-samples', instruction: RULE };

export const CHAT = { use: 'openai-chat', model: 'small-model' } as const;
export const NLI = { use: 'nli', model: './model' } as const;
export const BUILT_IN = { use: 'nli' } as const;
export const RECORDING = 'invariants.recording.json';

export const suiteWith = (judge?: object, fields = {}) => ({
  context: ['AGENTS.md'],
  strategies: ['truncate-back'],
  sizes: [100],
  invariants: [INVARIANT],
  judge,
  ...fields,
});

export const kept = (quote: string) => JSON.stringify({ quote, kept: true });
export const NOT_KEPT = JSON.stringify({ quote: '', kept: false });

/** Writes the recording that `record` would, if the model always said `text`. */
export function recordAs(cwd: string, text: string): string {
  const project = openProject(cwd);
  const suite = loadSuite(project.tree, 'invariants.yaml');
  const recording = runSync(rehearse(project, suite, { env: {} }));
  for (const request of recording.missing) recording.add(request, { text });
  return write(cwd, { [RECORDING]: formatEntries(recording.used) });
}

/** A stand-in for the package, whose model gives every pair the same three logits. */
export const transformers = (
  logits: number[],
  labels = ['entailment', 'neutral', 'contradiction'],
) => ({
  'model/config.json': {},
  '.gitignore': 'node_modules\n',
  'node_modules/@huggingface/transformers/package.json': { main: 'index.js' },
  'node_modules/@huggingface/transformers/index.js': `
    const tokenizer = (text) => ({ input_ids: { size: text.split(' ').length } });
    const model = async () => ({ logits: { data: ${JSON.stringify(logits)} } });
    model.config = { id2label: ${JSON.stringify({ ...labels })} };
    exports.pipeline = async () => ({ tokenizer, model });`,
});

export const AGREES = transformers([9, 0, 0]);
export const DISAGREES = transformers([0, 0, 9]);

/** What `record` wrote. Users commit such files, so the key must not change. */
export const builtInRecording = (text: string) => ({
  version: 1,
  entries: [
    {
      key: 'sha256:5d851ac4084eec60b76115d10eb6e108bde5a5e18ea744edae5c5c459921093d',
      kind: 'judgement',
      use: 'nli',
      model: 'built-in',
      about: { rule: RULE, passage: REWORDED },
      replies: [{ text }],
    },
  ],
});

/** A project whose recorded log has the rule reworded in a summary. */
export const WITH_LOG = {
  'invariants.yaml': suiteWith(CHAT, {
    logs: ['session.jsonl'],
    invariants: [{ ...INVARIANT, given: 'chat' }],
  }),
  'AGENTS.md': RULE,
  'session.jsonl': claudeLog([RULE, { summary: REWORDED }]),
};
