import { explanation } from '../../compaction/explanation.js';
import { quote } from '../../text/phrases.js';
import { loadRule, type RuleFormat } from '../loading/activation.js';
import { globMatcher, withField, withoutActivation } from '../loading/editor-rules.js';
import type { Loader } from '../loading/loader.js';
import { deferMentioned } from '../loading/mentions.js';
import { inNestedFile } from '../loading/on-demand.js';
import { pinAtStart } from '../loading/routes.js';
import { ownersBelow, rulesOf } from '../loading/rule-folders.js';
import { deferSkills } from '../loading/skills.js';
import { standardSkills } from '../loading/standard-skills.js';

export const HOME = { agent: 'Cursor', home: 'AGENTS.md' };

const RULES = '.cursor/rules';
const ROOT_FILES = ['AGENTS.md', 'CLAUDE.md', '.cursorrules'];
const SKILL_FOLDERS = ['.cursor/skills', '.agents/skills', '.claude/skills', '.codex/skills'];

const ACTIVATION = { agent: HOME.agent, always: 'alwaysApply: true', manual: 'alwaysApply: false' };

const unclearSwitch = explanation(
  'unclear-always-apply',
  ({ file, written }: { file: string; written: string }) => ({
    reason: `${file} sets \`alwaysApply\` to ${quote(written)}, and it is not known whether Cursor takes that for \`true\`.`,
    fix: 'Write `alwaysApply: true` or `alwaysApply: false`, without quotes.',
  }),
);

const FORMAT: RuleFormat = {
  activation: ACTIVATION,
  globKeys: ['globs'],
  caution: 'A pattern such as `*.ts` is for the top folder only, and `**/*.ts` for all.',
  matcher(globs, owner) {
    const matches = globMatcher(globs);
    // It is not documented where the globs of a nested rule start.
    return (path) => matches(path) || matches(`${owner}/${path}`);
  },
  modeOf({ source, globs, fields: { alwaysApply, description } }) {
    const setting = alwaysApply?.written.toLowerCase();
    if (setting === 'true') return 'always';
    if (globs.length > 0) return 'globs';
    if (description?.text) return 'description';
    if (setting === 'false') return 'manual';
    if (!alwaysApply?.written) return withoutActivation(source, ACTIVATION);
    const meansTrue = /^(?:true|yes|on|1)$/i.test(alwaysApply.text);
    return {
      ...unclearSwitch({ file: source.file, written: alwaysApply.written }),
      edit: meansTrue ? withField(source, ACTIVATION.always) : undefined,
      isUpToUser: true,
    };
  },
};

export function load(loader: Loader): void {
  for (const source of ROOT_FILES.flatMap((name) => loader.file(loader.cwd, name) ?? [])) {
    pinAtStart(loader, HOME.agent, source);
  }
  const owners = [loader.cwd, ...ownersBelow(loader, RULES)];
  for (const rule of owners.flatMap((owner) => rulesOf(loader, owner, RULES, '**/*.mdc'))) {
    loadRule(loader, rule, FORMAT);
  }
  for (const source of loader.below([HOME.home])) {
    loader.defer(source, inNestedFile({ ...HOME, file: source.file }));
  }
  deferMentioned(loader, HOME);
  deferSkills(loader, standardSkills(HOME, SKILL_FOLDERS), [loader.cwd]);
}
