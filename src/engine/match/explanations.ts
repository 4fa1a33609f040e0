import { type Explanation, explanation } from '../../compaction/explanation.js';
import { acceptCommand } from '../../config/acceptance.js';
import type { Coded } from '../../text/coded.js';
import { count, list, place, quote } from '../../text/phrases.js';

const MAX_NAMED_FILES = 3;

interface Place {
  file: string;
  line: number;
}

export const rewritten = explanation(
  'rewritten',
  ({ cause, text, difference }: { cause: Explanation; text: string; difference?: Coded }) => {
    const { reason, fix } = cause.toProse();
    const says = `What is left says ${quote(text)}: ${difference?.toProse()}.`;
    return { reason: `${reason} ${says}`, fix };
  },
);

/** The same explanation, which also says what is left of the rule. */
export const withRemainder = (cause: Explanation, remainder: Coded): Explanation => ({
  ...cause,
  data: { ...cause.data, remainder },
  toProse() {
    const { reason, fix } = cause.toProse();
    return { reason: `${reason} Of the rule, ${remainder.toProse()}.`, fix };
  },
});

/** `accept` takes a new wording, but neither a contradiction nor a rule that is out of force. */
const WAYS_OUT = {
  reworded: (accept: string) =>
    `Restore the rule. If the text is right as it stands, run \`${accept}\`.`,
  withdrawn: (accept: string) => `Restore the rule. If it is to go, run \`${accept} --removed\`.`,
  copy: () =>
    "Restore the rule, as another file still has it, or name the agents that it is for under the invariant's `strategies`.",
  opposed: () =>
    'Delete the passage that goes against the rule. If the rule is to change, edit the rule itself.',
};

export const damaged = explanation(
  'damaged',
  (data: Place & { id: string; text: string; difference?: Coded; how: keyof typeof WAYS_OUT }) => {
    const difference = data.difference ? `: ${data.difference.toProse()}` : '';
    return {
      reason: `${place(data)} says ${quote(data.text)}${difference}.`,
      fix: WAYS_OUT[data.how](acceptCommand(data.id)),
    };
  },
);

export const patternMissesInstruction = explanation(
  'pattern-misses-instruction',
  ({ pattern }: { pattern: string }) => ({
    reason: `The pattern ${quote(pattern)} does not match the invariant's own instruction.`,
    fix: 'Change the pattern or the instruction so that they agree.',
  }),
);

interface Absence {
  instruction: string;
  pattern?: string;
  /** How many files were searched, and the first few. */
  fileCount: number;
  files: string[];
  /** A file that the agent reads at the start. */
  home?: string;
  brokenImport?: Place;
}

export const firstFiles = (files: string[]): Pick<Absence, 'fileCount' | 'files'> => ({
  fileCount: files.length,
  files: files.slice(0, MAX_NAMED_FILES),
});

const anyOf = ({ fileCount, files }: Pick<Absence, 'fileCount' | 'files'>): string =>
  fileCount > files.length ? `any of ${count(fileCount, 'instruction file')}` : list(files, 'or');

/** The same explanation, which first says where the rule is missing. */
export const onlyInOtherFile = (
  cause: Explanation,
  absence: Absence & { home: string },
): Explanation => ({
  ...cause,
  data: { ...cause.data, absence },
  toProse: () => ({
    reason: `The rule is not in ${anyOf(absence)}. ${cause.toProse().reason}`,
    fix:
      `Add ${quote(absence.instruction)} to ${absence.home}, ` +
      "or name the agents that it is for under the invariant's `strategies`.",
  }),
});

export type Missing = Absence & { id: string; copy?: Place };

/** With a broken import, the rule may well be written down, in a file that cannot be found. */
export const notInFiles = (absence: Missing): Explanation =>
  explanation(
    absence.brokenImport ? 'behind-broken-import' : 'not-in-files',
    describeAbsence,
  )(absence);

function describeAbsence(absence: Missing) {
  const { id, instruction, pattern, fileCount, files, home, brokenImport, copy } = absence;
  const subject = pattern === undefined ? 'The rule is not' : `Nothing matches ${quote(pattern)}`;
  const searched = anyOf({ fileCount, files });
  const add = brokenImport ? `Repair the import at ${place(brokenImport)}, add` : 'Add';
  const target = home ?? 'a file that the agent reads';
  const elsewhere = copy ? ` It is at ${place(copy)}, which the agent does not load.` : '';
  // Where the rule may be lost by mistake, `accept` has to be told that it is not.
  const accept =
    brokenImport || fileCount === 0 || pattern !== undefined
      ? `\`${acceptCommand(id)} --removed\` if it was removed`
      : `\`${acceptCommand(id)}\` if it was reworded or removed`;
  return {
    reason: `${fileCount > 0 ? `${subject} in ${searched}.` : 'No instruction file is loaded.'}${elsewhere}`,
    fix: `${add} ${quote(instruction)} to ${target}, or ${copy ? `delete it in ${copy.file} and ` : ''}run ${accept} on purpose.`,
  };
}
