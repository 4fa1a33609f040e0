import { BOM, rules } from './parts.js';

const between = (...lines) => `---\n${lines.join('\n')}\n---\n`;

/** How a SKILL.md may start. `%` is the name of its folder. */
const OPENINGS = {
  plain: between('name: %', 'description: For releases'),
  'no-front-matter': '# Releases\n',
  'no-name': between('description: For releases'),
  'no-summary': between('name: %'),
  'empty-summary': between('name: %', 'description: ""'),
  'listed-summary': between('name: %', 'description: [one, two]'),
  folded: between('name: %', 'description: >', '  For', '  releases'),
  colon: between('name: %', 'description: Use when: releasing'),
  brackets: between('name: %', 'description: For releases', 'argument-hint: [from] [to]'),
  'open-quote': between('name: %', 'description: For releases', 'note: "open'),
  unclosed: '---\nname: %\ndescription: For releases\n',
  late: `\n${between('name: %', 'description: For releases')}`,
  bom: BOM + between('name: %', 'description: For releases'),
  crlf: between('name: %', 'description: For releases').replaceAll('\n', '\r\n'),
};

/** A skill in each format, and one that is saved as Latin-1 and holds no rule. */
export function skillFormats(folder, callFor = (name) => ({ skill: name })) {
  // Claude Code lists a skill without a description by its first line, so that holds no rule.
  const skills = Object.entries(OPENINGS).map(([name, opening]) => [
    `${folder}/${name}/SKILL.md`,
    `${opening.replace('%', name)}\n# Steps\n\n${rules(name)}`,
  ]);
  const latin = Buffer.from(`${between('name: latin', 'description: Größe')}Größe\n`, 'latin1');
  return {
    files: { ...Object.fromEntries(skills), [`${folder}/latin/SKILL.md`]: latin },
    demands: Object.keys(OPENINGS).map(callFor),
  };
}

/** For an agent whose model opens a skill as a file, which it knows of only from the listing. */
export const readIfListed = (folder) => (name) => ({
  read: `${folder}/${name}/SKILL.md`,
  ifListed: `/${name}/SKILL.md`,
});
