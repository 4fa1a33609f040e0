import { explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import type { Skills } from './skills.js';

const skillShadowed = explanation(
  'skill-name-taken',
  (data: { agent: string; file: string; name: string; winner: string }) => ({
    reason: `${data.winner} is also named ${quote(data.name)}, so ${data.agent} does not offer ${data.file}.`,
    fix: 'Give one of the skills another `name`.',
  }),
);

/** The same skills, of which only the first that is found under each name is offered. */
export function onePerName(
  skills: Skills,
  nameOf: (source: FileSource, folderName: string) => string,
): Skills {
  const winners = new Map<string, FileSource>();
  return {
    ...skills,
    refusal(source, folderName) {
      const fault = skills.refusal(source, folderName);
      if (fault) return fault;
      const name = nameOf(source, folderName);
      const winner = winners.get(name) ?? source;
      winners.set(name, winner);
      if (winner === source) return undefined;
      return skillShadowed({ agent: skills.agent, file: source.file, name, winner: winner.file });
    },
  };
}
