import { posix } from 'node:path';
import { explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { list, quote } from '../../text/phrases.js';
import { type Span, whole } from '../../text/source.js';
import {
  chosenByModel,
  globMatcher,
  inNestedRules,
  manualOnly,
  withoutActivation,
} from '../loading/editor-rules.js';
import { bodyOf } from '../loading/front-matter.js';
import type { Loader } from '../loading/loader.js';
import { globsOf, looseFieldsOf } from '../loading/loose-fields.js';
import { inNestedFile } from '../loading/on-demand.js';
import { readAtStart } from '../loading/routes.js';
import { type FoundRule, inAnyCase, ownersBelow, rulesOf } from '../loading/rule-folders.js';
import { deferUntilMatch } from '../loading/scoped-rules.js';
import { deferSkills } from '../loading/skills.js';
import { standardSkills } from '../loading/standard-skills.js';
import { withinCap } from './cap.js';
import { HOME, type Options } from './options.js';

const RULES = '.devin/rules';
const FORMER_RULES = '.windsurf/rules';
const SKILL_FOLDERS = ['.devin/skills', '.windsurf/skills', '.agents/skills'];
const TRIGGERS = ['always_on', 'glob', 'model_decision', 'manual'];

const ACTIVATION = { agent: HOME.agent, always: 'trigger: always_on', manual: 'trigger: manual' };
const SCOPING = {
  agent: HOME.agent,
  key: 'globs',
  trigger: 'it works on',
  toSendAlways: `set ${quote(ACTIVATION.always)}`,
};

const unknownTrigger = explanation(
  'unknown-trigger',
  (rule: { file: string; trigger: string }) => ({
    reason: `${rule.file} has the trigger ${quote(rule.trigger)}, which Windsurf does not know.`,
    fix: `Set \`trigger\` to ${list(TRIGGERS.map(quote), 'or')}.`,
  }),
);

const noGlobs = explanation('trigger-without-globs', ({ file }: { file: string }) => ({
  reason: `${file} has \`trigger: glob\` and no \`globs\`, so no file brings it to Windsurf.`,
  fix: `Add \`globs\`, or set ${quote(ACTIVATION.always)}.`,
}));

const outranked = explanation('outranked-rule', (rule: { file: string; chosen: string }) => ({
  reason: `Windsurf prefers ${rule.chosen} to ${rule.file}.`,
  fix: `Move the text into ${rule.chosen}, and delete ${rule.file}.`,
}));

export function load(loader: Loader, { maxRuleChars }: Options): void {
  for (const source of inAnyCase(loader, loader.cwd, HOME.home)) pin(loader, source, whole(source));
  const legacy = loader.file(loader.cwd, '.windsurfrules');
  if (legacy && !loader.has(legacy)) {
    pin(loader, legacy, withinCap(loader, legacy, whole(legacy), maxRuleChars));
  }

  const below = [RULES, FORMER_RULES].flatMap((folder) => ownersBelow(loader, folder));
  for (const owner of new Set([...loader.chain, ...below])) {
    for (const rule of rulesIn(loader, owner)) loadRule(loader, rule, maxRuleChars);
  }
  for (const source of loader.below([HOME.home])) {
    loader.defer(source, inNestedFile({ ...HOME, file: source.file }));
  }
  deferSkills(loader, standardSkills(HOME, SKILL_FOLDERS), [loader.cwd]);
}

function pin(loader: Loader, source: FileSource, span: Span): void {
  loader.pin(source, readAtStart({ agent: HOME.agent, file: source.file }), [span]);
}

/** A file in the newer folder takes the place of its namesake in the former one. */
function rulesIn(loader: Loader, owner: string): FoundRule[] {
  const preferred = rulesOf(loader, owner, RULES, '**/*.md');
  const former = rulesOf(loader, owner, FORMER_RULES, '**/*.md').filter(({ source }) => {
    const name = posix.relative(posix.join(owner, FORMER_RULES), source.file);
    const chosen = loader.fileIfText(posix.join(owner, RULES, name));
    if (!chosen || chosen === source) return true;
    const why = outranked({ file: source.file, chosen: chosen.file });
    loader.refuse(whole(source), { ...why, spans: [whole(chosen)] });
    return false;
  });
  return [...preferred, ...former];
}

function loadRule(loader: Loader, { source, owner }: FoundRule, limit: number): void {
  if (loader.has(source)) return;
  const { file } = source;
  const fields = looseFieldsOf(source) ?? {};
  const trigger = fields.trigger?.text ?? '';
  const globs = globsOf(fields.globs);
  const body = () => withinCap(loader, source, bodyOf(source), limit);

  switch (trigger.toLowerCase()) {
    case 'always_on':
      if (loader.chain.includes(owner)) pin(loader, source, body());
      else loader.defer(source, inNestedRules({ ...HOME, file, folder: owner }), [body()]);
      return;
    case 'glob': {
      // The documented example, `*.js`, is for every folder.
      const matches = globMatcher(globs.flatMap((glob) => [glob, `**/${glob}`]));
      const scope = { ...SCOPING, folder: owner, globs, matches };
      if (globs.length > 0) deferUntilMatch(loader, source, scope, [body()]);
      else loader.refuse(whole(source), noGlobs({ file }));
      return;
    }
    case 'model_decision':
      loader.defer(source, chosenByModel({ ...ACTIVATION, file }), [body()]);
      return;
    case 'manual':
      loader.skip(whole(source), manualOnly({ ...ACTIVATION, file }));
      return;
    case '':
      loader.refuse(whole(source), withoutActivation(source, ACTIVATION));
      return;
    default:
      loader.refuse(whole(source), unknownTrigger({ file, trigger }));
  }
}
