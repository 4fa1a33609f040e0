import { posix } from 'node:path';
import { explanation } from '../../compaction/explanation.js';
import { CHARACTERS_PER_TOKEN } from '../../compaction/message.js';
import type { FileSource } from '../../repository/tree.js';
import { coded } from '../../text/coded.js';
import { number } from '../../text/phrases.js';
import { lengthOf, whole } from '../../text/source.js';
import { loadRule, modeByKey, type RuleFormat, TRIGGERS } from '../loading/activation.js';
import { inNestedRules, withField } from '../loading/editor-rules.js';
import { type FileCap, type FileExcess, withinCap } from '../loading/file-cap.js';
import { frontMatterOf } from '../loading/front-matter.js';
import { loadIncludes } from '../loading/includes.js';
import type { Loader } from '../loading/loader.js';
import { pinAtStart } from '../loading/routes.js';
import { filesInCwd, ownersBelow, rulesOf } from '../loading/rule-folders.js';

export const agent = 'Antigravity';
export const RULE_FOLDERS = ['.agents/rules', '.agent/rules'];
const NAMES = ['AGENTS.md', 'GEMINI.md'];
const ALWAYS = 'trigger: always_on';
const BUDGET_TOKENS = 20_000;
const README = /(?:^|\/)readme\.md$/i;

const overCap = explanation('over-file-cap', ({ file, used, limit, line }: FileExcess) => ({
  reason: `${agent} cuts a file at ${number(limit)} bytes. ${file} has ${number(used)}, and reaches that limit on line ${line}.`,
  fix: `Move the rest into another file in .agents/rules, with \`${ALWAYS}\` or its own globs.`,
}));

const noTrigger = explanation('no-trigger', ({ file }: { file: string }) => ({
  reason: `${file} does not start with front matter that has a \`trigger\`, so ${agent} discards it.`,
  fix: `Start the file with \`${ALWAYS}\` between two lines of \`---\`.`,
}));

const inSubfolder = explanation(
  'rule-in-subfolder',
  ({ file, folder }: { file: string; folder: string }) => ({
    reason: `${agent} does not look in the subfolders of ${folder}, and so not at ${file}.`,
    fix: `Move the file to ${folder}, or list it in .agents/rules.json.`,
  }),
);

const overBudget = coded(
  'over-rules-budget',
  () =>
    `${agent}'s always-on rules come to more than about ${number(BUDGET_TOKENS)} tokens, so it only lists the largest. ` +
    'Which ones is not modelled.',
)({});

const listedElsewhere = coded(
  'rules-list-not-modelled',
  () => `It is not modelled which rules this file adds for ${agent}.`,
)({});

const CAP: FileCap = {
  agent,
  limit: 24_000,
  unit: 'bytes',
  explain: (excess) => ({ ...overCap(excess), warns: 'unless-caused' }),
};

const FORMAT: RuleFormat = {
  activation: { agent, always: ALWAYS, manual: 'trigger: manual' },
  globKeys: ['globs', 'glob'],
  capOf: () => CAP,
  modeOf: modeByKey({
    key: 'trigger',
    values: TRIGGERS,
    describedBy: ['description'],
    otherwise(source) {
      if (README.test(source.file)) return 'manual';
      const isPlain = frontMatterOf(source) === undefined && !/^\s*---/.test(source.text);
      return {
        ...noTrigger({ file: source.file }),
        edit: isPlain ? withField(source, ALWAYS) : undefined,
      };
    },
  }),
};

export function load(loader: Loader): void {
  const sentOf = (source: FileSource) => withinCap(loader, source, whole(source), CAP);
  for (const source of new Set(
    filesInCwd(loader, ...NAMES, ...NAMES.map((name) => `.agents/${name}`)),
  )) {
    pinAtStart(loader, agent, source, sentOf(source));
  }
  for (const folder of RULE_FOLDERS) {
    for (const owner of [loader.cwd, ...ownersBelow(loader, folder)])
      loadFolder(loader, owner, folder);
  }
  for (const source of new Set(loader.below(NAMES))) {
    const { file } = source;
    loader.defer(source, inNestedRules({ agent, file, folder: posix.dirname(file) }), [
      sentOf(source),
    ]);
  }
  loadIncludes(loader, { agent, marker: /@\[[^\]\n]*\]\(([^)\n]+)\)/g, from: 'file' });
  const characters = loader.pinned.reduce((sum, span) => sum + lengthOf(span), 0);
  if (characters > BUDGET_TOKENS * CHARACTERS_PER_TOKEN) loader.note(overBudget);
}

function loadFolder(loader: Loader, owner: string, name: string): void {
  const direct = rulesOf(loader, owner, name, '*.md');
  for (const rule of direct) loadRule(loader, rule, FORMAT);

  const list = loader.fileIfText(posix.join(owner, '.agents/rules.json'));
  if (list) loader.note(listedElsewhere, { file: list.file });
  for (const { source } of rulesOf(loader, owner, name, '*/**/*.md')) {
    if (README.test(source.file) || direct.some((rule) => rule.source === source)) continue;
    const why = inSubfolder({ file: source.file, folder: posix.join(owner, name) });
    if (list) loader.skip(whole(source), { ...why, warns: 'always' });
    else loader.refuse(whole(source), why);
  }
}
