import * as v from 'valibot';
import { SHAPES } from '../text/chat.js';
import { WORDING_PATTERN } from './acceptance.js';
import { GIVENS, MATCH_KINDS, SEVERITIES } from './invariant.js';
import { judgeSchema } from './judge.js';
import { summarizerSchema } from './summarizer.js';
import { keyword, mapping } from './validate.js';

const MAX_INVARIANTS = 10_000;
const MAX_INSTRUCTION_LENGTH = 10_000;
const MAX_NAME_LENGTH = 200;

/** An optional key, with the description that editors show. */
const optional = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));

const text = v.pipe(v.string(), v.regex(/\S/, 'It must not be empty.'));
const name = v.pipe(
  text,
  v.maxLength(MAX_NAME_LENGTH, `Use at most ${MAX_NAME_LENGTH} characters.`),
);
const id = v.union([name, v.number()], 'Expected a name.');
const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.minLength(1, 'The list is empty.'));

const SIZE_HELP = 'A size is a whole number from 1 to 100, without the % sign.';
export const sizeSchema = v.pipe(
  v.number(SIZE_HELP),
  v.integer(SIZE_HELP),
  v.minValue(1, SIZE_HELP),
  v.maxValue(100, SIZE_HELP),
);

const THRESHOLD_HELP = 'Use a number from 0 to 1, such as 0.85.';

export const ruleEntries = {
  id: v.pipe(id, v.description('A name that is unique in this file.')),
  instruction: v.pipe(
    text,
    v.maxLength(
      MAX_INSTRUCTION_LENGTH,
      `Use at most ${MAX_INSTRUCTION_LENGTH} characters, or split the rule.`,
    ),
    v.description('The rule, in the words that the agent is given.'),
  ),
  match: optional(
    keyword(MATCH_KINDS),
    'How the rule is recognised. Default: semantic, as which embedding is read too.',
  ),
  threshold: optional(
    v.pipe(v.number(THRESHOLD_HELP), v.minValue(0, THRESHOLD_HELP), v.maxValue(1, THRESHOLD_HELP)),
    'The least similarity that counts.',
  ),
  pattern: optional(text, 'A JavaScript regular expression, for match: regex.'),
  flags: optional(
    v.pipe(v.string(), v.regex(/^[imsuv]*$/, 'Use only i, m, s, u and v.')),
    'Its flags. Default: i.',
  ),
  model: optional(text, 'Goes with match: embedding, and has no effect.'),
};

const TYPED_AT_HELP = 'Use a number from 0 to 100, without the % sign.';

const invariant = mapping({
  ...ruleEntries,
  severity: optional(keyword(SEVERITIES), 'A critical loss blocks the merge. Default: critical.'),
  given: optional(
    keyword(GIVENS),
    'Where the rule comes from. Default: files with a context, else chat.',
  ),
  typedAt: optional(
    v.pipe(v.number(TYPED_AT_HELP), v.minValue(0, TYPED_AT_HELP), v.maxValue(100, TYPED_AT_HELP)),
    'For given: chat. How much of the generated work comes first, in percent. Default: 0.',
  ),
  require: optional(
    keyword(['preserved', 'on-demand', 'summarized']),
    'The worst outcome that passes.',
  ),
  strategies: optional(
    listOf(name),
    "Test the rule only under these of the file's strategies. Default: all.",
  ),
});

const ROUNDS_HELP = 'Use a whole number from 1 to 20.';
const TIMEOUT_HELP = 'Use a number of seconds, at most 3600.';

const strategy = v.union(
  [
    name,
    mapping({
      use: optional(name, 'A built-in strategy, or your module: ./compactor.mjs.'),
      run: optional(text, 'A command that reads and prints JSON.'),
      rounds: optional(
        v.pipe(
          v.number(),
          v.integer(ROUNDS_HELP),
          v.minValue(1, ROUNDS_HELP),
          v.maxValue(20, ROUNDS_HELP),
        ),
        'How often your code, or a summarizer, compacts at each size. Default: 3.',
      ),
      summarizer: optional(summarizerSchema, 'A real model, in place of the stand-in summarizer.'),
      shape: optional(
        keyword(SHAPES),
        'The messages that your code is given. Default: openai-chat.',
      ),
      persistent: optional(
        v.boolean(),
        'The command stays alive, and prints one line of JSON for each line that it reads.',
      ),
      timeout: optional(
        v.pipe(v.number(), v.gtValue(0, TIMEOUT_HELP), v.maxValue(3600, TIMEOUT_HELP)),
        'Seconds for each call of your code. Default: 30.',
      ),
      name: optional(name, 'What reports and the gate call it.'),
      with: optional(v.record(v.string(), v.unknown()), "The strategy's options."),
    }),
  ],
  'Expected the name of a strategy, or a mapping with `use:` or `run:`.',
);

const DATE_HELP = 'Use a date such as 2027-01-31.';
const isRealDate = (date: string) => new Date(date).toJSON()?.startsWith(date) ?? false;

const waiver = mapping({
  id: v.pipe(id, v.description("The invariant's id.")),
  strategy: optional(name, 'Waive only what this strategy does to the rule. Default: every loss.'),
  reason: v.pipe(text, v.description('Why the loss is accepted. Reports show it.')),
  covers: optional(
    keyword(['change']),
    'Excuse only a weakening of the test in this change, and no loss.',
  ),
  until: optional(
    v.pipe(v.string(DATE_HELP), v.isoDate(DATE_HELP), v.check(isRealDate, DATE_HELP)),
    'The last day on which it holds.',
  ),
});

const acceptance = mapping({
  id: v.pipe(id, v.description("The invariant's id.")),
  wording: v.pipe(
    v.string(),
    v.regex(WORDING_PATTERN, 'Delete this entry, and run `compaction-guard accept`.'),
    v.description('The fingerprint of the accepted wording, or: removed.'),
  ),
});

const scan = mapping({
  agents: optional(
    listOf(name),
    'The agents that the team uses. Default: those that are detected.',
  ),
  folders: optional(
    listOf(text),
    'The folders that agents are started in, or globs, relative to this file. Default: the root.',
  ),
  ignore: optional(listOf(text), 'Files, folders or globs to leave out, relative to this file.'),
});

export const suiteSchema = mapping({
  invariants: optional(
    v.pipe(
      v.array(invariant),
      v.minLength(1, 'The list is empty. Add a rule with an `id` and an `instruction`.'),
      v.maxLength(MAX_INVARIANTS, `One file holds at most ${MAX_INVARIANTS} invariants. Split it.`),
    ),
    'The rules that must reach the model. Only a file with `scan` can do without.',
  ),
  context: optional(
    v.union([text, listOf(text)], 'Expected a list of files, or `auto`.'),
    'Instruction files or globs, relative to this file; or auto.',
  ),
  conversation: optional(text, 'A JSON file of messages. Default: generated work.'),
  logs: optional(
    v.union([text, listOf(text)], 'Expected a list of files.'),
    'Recorded agent logs, or globs, to test as the strategy `logs`.',
  ),
  strategies: optional(listOf(strategy), 'Default: the six basic strategies.'),
  sizes: optional(
    listOf(sizeSchema),
    'Window sizes, in percent of the conversation. Default: 90, 75, 50, 25, 10.',
  ),
  gate: optional(
    mapping({
      strategies: optional(listOf(name), 'The strategies whose losses block. Default: all.'),
      size: optional(sizeSchema, 'Losses at smaller sizes do not block.'),
    }),
    'Which losses block a merge. Default: all.',
  ),
  waivers: optional(v.nullable(v.array(waiver)), 'Losses that are accepted for now.'),
  unsure: optional(
    keyword(['block', 'warn']),
    'What a rewording does if no check shows whether it means the same. Default: block.',
  ),
  accepted: optional(
    v.nullable(v.array(acceptance)),
    'Deliberate rewordings and removals. `compaction-guard accept` writes and clears this list.',
  ),
  scan: optional(scan, 'What `scan` covers.'),
  judge: optional(judgeSchema, 'Who is asked about a rewording that the matcher is unsure of.'),
});
