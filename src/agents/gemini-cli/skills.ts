import { isMapping } from '../../config/validate.js';
import { type Fields, frontMatterOf, parseYaml } from '../loading/front-matter.js';
import { formatFault, type Skills, TEXT_FIELD } from '../loading/skills.js';
import { configsOf, HOME } from './options.js';

const FIELD_LINE = /^\s*(name|description):(.*)$/gm;

/** Where YAML does not give both fields as text, Gemini CLI looks for their lines. */
function parse(yaml: string): Fields {
  const parsed = parseYaml(yaml);
  const { name, description } = isMapping(parsed) ? parsed : ({} as Fields);
  const lines = Array.from(yaml.matchAll(FIELD_LINE), ([, key, value]) => [key, value]);
  return { name, description, ...Object.fromEntries(lines) };
}

const FORMAT = { agent: HOME.agent, parse, fields: { name: TEXT_FIELD, description: TEXT_FIELD } };

export const SKILLS: Skills = {
  ...HOME,
  folders: ['.gemini/skills', '.agents/skills'],
  refusal: (source) => formatFault(source, FORMAT),
  switchedOffBy(loader, source) {
    const name = String(parse(frontMatterOf(source) ?? '').name)
      .replace(/["']/g, '')
      .trim()
      .toLowerCase();
    const config = configsOf(loader).find((path) =>
      [loader.settings.peek(path, 'skills.disabled')]
        .flat()
        .some((one) => String(one).toLowerCase() === name),
    );
    return config ? { key: 'skills.disabled', config } : undefined;
  },
};
