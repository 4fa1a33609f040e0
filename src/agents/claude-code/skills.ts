import type { Explanation } from '../../compaction/explanation.js';
import { CHARACTERS_PER_TOKEN } from '../../compaction/message.js';
import type { FileSource } from '../../repository/tree.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { lineAt, type Span, whole } from '../../text/source.js';
import { headroom } from '../loading/headroom.js';
import type { Loader } from '../loading/loader.js';
import { findSkills } from './find-skills.js';
import { pastSkillCap, pastSkillTotal, unknownSkill } from './messages.js';
import { HOME, type Options } from './options.js';
import { checkListing } from './skill-listing.js';

/** A skill's cap also holds a notice of the cut and the skill's absolute path. */
const WRAPPER_ALLOWANCE_CHARACTERS = 350;

export interface SkillsAfterCompaction {
  restored: Span[];
  notRestored: { span: Span; why: Explanation }[];
}

/** After a compaction, called skills return newest first, each up to a cap, within a total. */
export function loadSkills(
  loader: Loader,
  configs: string[],
  given: Options,
): SkillsAfterCompaction {
  const { invokedSkills, skillTokens, totalSkillTokens } = given;
  const skills = findSkills(loader, configs);
  checkListing(loader, configs, { skills: [...skills.values()], given });

  const room = Math.max(0, skillTokens * CHARACTERS_PER_TOKEN - WRAPPER_ALLOWANCE_CHARACTERS);
  const capOf = ({ text }: FileSource) => (FRONT_MATTER.exec(text)?.[0].length ?? 0) + room;
  const cutAt = new Map<FileSource, number>();
  for (const source of skills.values()) {
    cutAt.set(source, Math.min(capOf(source), source.text.length));
    loader.limits.set(source, ({ end }) => {
      const tokensLeft = Math.floor((capOf(source) - end) / CHARACTERS_PER_TOKEN);
      return headroom(tokensLeft, skillTokens, 'token', HOME.agent);
    });
  }

  const restored: Span[] = [];
  let charactersLeft = totalSkillTokens * CHARACTERS_PER_TOKEN;
  for (const name of invokedSkills.toReversed()) {
    // A plug-in's skill may be called as `plug-in:skill`.
    const source = skills.get(name) ?? skills.get(name.replace(/^[^:]*:/, ''));
    if (!source) {
      loader.warn(unknownSkill({ name, known: [...skills.keys()] }));
      continue;
    }
    loader.invoked.unshift(whole(source));
    const end = cutAt.get(source) ?? 0;
    if (end > charactersLeft) {
      cutAt.set(source, 0);
      continue;
    }
    charactersLeft -= end;
    restored.push({ source, start: 0, end });
  }

  const notRestored = Array.from(cutAt, ([source, start]) => ({
    span: { source, start, end: source.text.length },
    why:
      start === 0
        ? pastSkillTotal({ tokens: totalSkillTokens })
        : pastSkillCap({ tokens: skillTokens, file: source.file, line: lineAt(source, start) }),
  }));
  return { restored, notRestored };
}
