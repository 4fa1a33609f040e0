import { explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { whole } from '../../text/source.js';
import {
  chosenByModel,
  globMatcher,
  inNestedRules,
  manualOnly,
  withField,
  withoutActivation,
} from '../loading/editor-rules.js';
import { bodyOf } from '../loading/front-matter.js';
import type { Loader } from '../loading/loader.js';
import { globsOf, looseFieldsOf } from '../loading/loose-fields.js';
import { deferMentioned } from '../loading/mentions.js';
import { inNestedFile } from '../loading/on-demand.js';
import { readAtStart } from '../loading/routes.js';
import { type FoundRule, ownersBelow, rulesOf } from '../loading/rule-folders.js';
import { deferUntilMatch } from '../loading/scoped-rules.js';
import { deferSkills } from '../loading/skills.js';
import { standardSkills } from '../loading/standard-skills.js';

export const HOME = { agent: 'Cursor', home: 'AGENTS.md' };

const RULES = '.cursor/rules';
const ROOT_FILES = ['AGENTS.md', 'CLAUDE.md', '.cursorrules'];
const SKILL_FOLDERS = ['.cursor/skills', '.agents/skills', '.claude/skills', '.codex/skills'];

const ACTIVATION = { agent: HOME.agent, always: 'alwaysApply: true', manual: 'alwaysApply: false' };
const SCOPING = {
  agent: HOME.agent,
  key: 'globs',
  trigger: 'it works on',
  toSendAlways: `set ${quote(ACTIVATION.always)}`,
  caution: 'A pattern such as `*.ts` is for the top folder only, and `**/*.ts` for all.',
};

const unclearSwitch = explanation(
  'unclear-always-apply',
  ({ file, written }: { file: string; written: string }) => ({
    reason: `${file} sets \`alwaysApply\` to ${quote(written)}, and it is not known whether Cursor takes that for \`true\`.`,
    fix: 'Write `alwaysApply: true` or `alwaysApply: false`, without quotes.',
  }),
);

export function load(loader: Loader): void {
  for (const source of ROOT_FILES.flatMap((name) => loader.file(loader.cwd, name) ?? [])) {
    if (!loader.has(source)) pin(loader, source);
  }
  const owners = [loader.cwd, ...ownersBelow(loader, RULES)];
  for (const rule of owners.flatMap((owner) => rulesOf(loader, owner, RULES, '**/*.mdc'))) {
    loadRule(loader, rule);
  }
  for (const source of loader.below([HOME.home])) {
    loader.defer(source, inNestedFile({ ...HOME, file: source.file }));
  }
  deferMentioned(loader, HOME);
  deferSkills(loader, standardSkills(HOME, SKILL_FOLDERS), [loader.cwd]);
}

function pin(loader: Loader, source: FileSource, span = whole(source)): void {
  loader.pin(source, readAtStart({ agent: HOME.agent, file: source.file }), [span]);
}

function loadRule(loader: Loader, { source, owner }: FoundRule): void {
  const { file } = source;
  const { alwaysApply, globs: globsField, description } = looseFieldsOf(source) ?? {};
  const setting = alwaysApply?.written.toLowerCase();
  const globs = globsOf(globsField);
  const body = bodyOf(source);

  if (setting === 'true' && owner === loader.cwd) {
    pin(loader, source, body);
  } else if (setting === 'true') {
    loader.defer(source, inNestedRules({ agent: HOME.agent, file, folder: owner }), [body]);
  } else if (globs.length > 0) {
    const matches = globMatcher(globs);
    // It is not documented where the globs of a nested rule start.
    const fromEither = (path: string) => matches(path) || matches(`${owner}/${path}`);
    deferUntilMatch(loader, source, { ...SCOPING, folder: owner, globs, matches: fromEither }, [
      body,
    ]);
  } else if (description?.text) {
    loader.defer(source, chosenByModel({ ...ACTIVATION, file }), [body]);
  } else if (setting === 'false') {
    loader.skip(whole(source), manualOnly({ ...ACTIVATION, file }));
  } else if (alwaysApply?.written) {
    const meansTrue = /^(?:true|yes|on|1)$/i.test(alwaysApply.text);
    loader.refuse(whole(source), {
      ...unclearSwitch({ file, written: alwaysApply.written }),
      edit: meansTrue ? withField(source, ACTIVATION.always) : undefined,
      isUpToUser: true,
    });
  } else {
    loader.refuse(whole(source), withoutActivation(source, ACTIVATION));
  }
}
