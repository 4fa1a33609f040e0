import * as v from 'valibot';
import { fieldsIn, hasColon } from '../loading/front-matter.js';
import { formatFault, type Skills } from '../loading/skills.js';
import { HOME } from './options.js';

const FORMAT = {
  agent: HOME.agent,
  parse: (yaml: string) => fieldsIn(yaml, hasColon),
  fields: { description: { schema: v.custom(Boolean), expected: 'text' } },
};

export const SKILLS: Skills = {
  ...HOME,
  folders: ['skills', '.agents/skills'],
  hasGroups: true,
  refusal: (source) => formatFault(source, FORMAT),
};
