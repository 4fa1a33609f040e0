import { posix } from 'node:path';
import { explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import { loadRule, modeByKey, type RuleFormat, TRIGGERS } from '../loading/activation.js';
import { withoutActivation } from '../loading/editor-rules.js';
import { withinCap } from '../loading/file-cap.js';
import type { Loader } from '../loading/loader.js';
import { inNestedFile } from '../loading/on-demand.js';
import { pinAtStart } from '../loading/routes.js';
import { type FoundRule, inAnyCase, ownersBelow, rulesOf } from '../loading/rule-folders.js';
import { deferSkills } from '../loading/skills.js';
import { standardSkills } from '../loading/standard-skills.js';
import { reportedCap, ruleCap } from './caps.js';
import { HOME, type Options } from './options.js';

const RULES = '.devin/rules';
const FORMER_RULES = '.windsurf/rules';
const SKILL_FOLDERS = ['.devin/skills', '.windsurf/skills', '.agents/skills'];

const ACTIVATION = { agent: HOME.agent, always: 'trigger: always_on', manual: 'trigger: manual' };
const FORMAT: RuleFormat = {
  activation: ACTIVATION,
  globKeys: ['globs'],
  modeOf: modeByKey({
    key: 'trigger',
    values: TRIGGERS,
    otherwise: (source) => withoutActivation(source, ACTIVATION),
  }),
};

const outranked = explanation('outranked-rule', (rule: { file: string; chosen: string }) => ({
  reason: `Windsurf prefers ${rule.chosen} to ${rule.file}.`,
  fix: `Move the text into ${rule.chosen}, and delete ${rule.file}.`,
}));

export function load(loader: Loader, given: Options): void {
  // Settings or skills of Devin alone may be for its other products.
  const hasOwn = (name: string) =>
    loader.chain.some((folder) => loader.tree.folder(posix.join(folder, name)) !== undefined);
  if (
    hasOwn('.devin') &&
    ![RULES, '.windsurf'].some(hasOwn) &&
    !loader.file(loader.cwd, '.windsurfrules')
  )
    loader.warns = 'unless-caused';
  const capOf = (source: FileSource) => ruleCap(source, given);
  const sentOf = (source: FileSource, cap = reportedCap(given)) =>
    withinCap(loader, source, whole(source), cap);

  const legacy = loader.file(loader.cwd, '.windsurfrules');
  const [home] = inAnyCase(loader, loader.cwd, HOME.home);
  if (home) pinAtStart(loader, HOME.agent, home, sentOf(home));
  if (legacy && !loader.has(legacy))
    pinAtStart(loader, HOME.agent, legacy, sentOf(legacy, capOf(legacy)));

  const below = [RULES, FORMER_RULES].flatMap((folder) => ownersBelow(loader, folder));
  for (const owner of new Set([...loader.chain, ...below])) {
    for (const rule of rulesIn(loader, owner)) loadRule(loader, rule, { ...FORMAT, capOf });
  }
  for (const source of new Set(loader.below([HOME.home]))) {
    loader.defer(source, inNestedFile({ ...HOME, file: source.file }), [sentOf(source)]);
  }
  deferSkills(loader, standardSkills(HOME, SKILL_FOLDERS), [loader.cwd]);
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
