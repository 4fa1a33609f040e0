import { fieldsIn, frontMatterOf, hasColon } from '../loading/front-matter.js';
import { formatFault, type Skills, TEXT_FIELD } from '../loading/skills.js';
import { fileThatDenies, mayAllowSkills } from '../opencode-2/permissions.js';
import { HOME } from './options.js';

const FORMAT = {
  agent: HOME.agent,
  parse: (yaml: string) => fieldsIn(yaml, hasColon),
  fields: { name: TEXT_FIELD, description: TEXT_FIELD },
};

export const SKILLS: Skills = {
  ...HOME,
  folders: ['.opencode/skills', '.opencode/skill', '.claude/skills', '.agents/skills'],
  hasGroups: true,
  refusal: (source) => formatFault(source, FORMAT),
  switchedOffBy(loader, source) {
    const config = fileThatDenies(loader, String(FORMAT.parse(frontMatterOf(source) ?? '')?.name));
    return config && !mayAllowSkills(loader) ? { key: 'permission', config } : undefined;
  },
};
