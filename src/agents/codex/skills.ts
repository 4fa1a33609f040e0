import * as v from 'valibot';
import { savedText } from '../../repository/saved-text.js';
import { fieldsIn, hasColon, parseYaml } from '../loading/front-matter.js';
import { formatFault, type Skills } from '../loading/skills.js';
import { skillStartsWithMark } from './messages.js';
import { HOME } from './options.js';

const MAX_NAME_CHARACTERS = 64;

const scalar = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform(String),
  v.trim(),
);

const needsQuotes = (value: string): boolean =>
  hasColon(value) || (/^[[{@`]/.test(value) && parseYaml(value) === undefined);

const FORMAT = {
  agent: HOME.agent,
  parse: (yaml: string) => fieldsIn(yaml, needsQuotes),
  fields: {
    name: {
      schema: v.nullish(v.pipe(scalar, v.maxLength(MAX_NAME_CHARACTERS))),
      expected: `text of at most ${MAX_NAME_CHARACTERS} characters`,
    },
    description: { schema: v.pipe(scalar, v.nonEmpty()), expected: 'text' },
  },
};

export const SKILLS: Skills = {
  ...HOME,
  folders: ['.agents/skills', '.codex/skills'],
  hasGroups: true,
  refusal: (source) =>
    savedText(source).startsWith('\ufeff')
      ? skillStartsWithMark({ file: source.file })
      : formatFault(source, FORMAT),
};
