// Why a change cannot be accepted as it stands, and what to do instead.
import { type Explanation, explanation } from '../../compaction/explanation.js';
import { acceptCommand } from '../../config/acceptance.js';
import { place } from '../../text/phrases.js';
import type { Location } from '../../text/source.js';

const ifGone = (id: string) => `If the rule is gone, run \`${acceptCommand(id)} --removed\`.`;

const ifReworded = (id: string) =>
  `If it was reworded, run \`${acceptCommand(id)} --wording "…"\` with its new text.`;

const NEEDS_ID = {
  removal: 'The rule is gone.',
  reversal: 'The new wording says the opposite.',
  truncation: 'The new wording breaks off.',
  exception: 'The rule has its words, and the text around it changes its meaning.',
  guess: 'A sentence resembles the rule, and may be another rule.',
};

export type Risk = keyof typeof NEEDS_ID;

export const needsId = explanation('needs-id', ({ id, risk }: { id: string; risk: Risk }) => ({
  reason: NEEDS_ID[risk],
  fix: `If that is meant, name the invariant: \`${acceptCommand(id)}\`.`,
}));

export const contradicted = explanation(
  'copies-contradict',
  ({ loss }: { loss?: Explanation }) => ({
    reason: `The files state the rule and contradict it too. ${loss?.toProse().reason}`,
    fix: 'Delete one of the two, and run the command again.',
  }),
);

export const statedForSome = explanation(
  'stated-for-some',
  ({ at, strategy }: { at: Location; strategy: string }) => ({
    reason: `${place(at)} still states the rule, and ${strategy} does not get that wording.`,
    fix: 'Make the copies agree, or list the `strategies` that the rule is for.',
  }),
);

export const stillStated = explanation('still-stated', ({ at }: { at: Location }) => ({
  reason: `${place(at)} still states the rule.`,
  fix: 'Delete it there first. To stop testing a rule that stays, see `covers: change` in the docs.',
}));

export const stillInFile = explanation(
  'still-in-file',
  ({ id, at }: { id: string; at: Location }) => ({
    reason: `${place(at)} still states the rule, so it may be out of reach by mistake.`,
    fix: `Have the agent load that file, or delete the rule there. ${ifGone(id)}`,
  }),
);

export const unreadFiles = explanation(
  'unread-files',
  ({ id, at }: { id: string; at?: Location }) => ({
    reason: at
      ? `The import at ${place(at)} is broken, so the rule may be lost by mistake.`
      : 'No instruction file is loaded, so the rule may be lost by mistake.',
    fix: `Repair that first. ${ifGone(id)}`,
  }),
);

export const replaced = explanation('replaced', ({ id, at }: { id: string; at: Location }) => ({
  reason: `The sentence at ${place(at)} may be its new wording, or another rule.`,
  fix: `${ifReworded(id)} ${ifGone(id)}`,
}));

export const notInForce = explanation(
  'not-in-force',
  ({ id, at }: { id: string; at: Location }) => ({
    reason: `The text at ${place(at)} is commented out, struck out, or marked as not in force.`,
    fix: `Restore the rule. ${ifReworded(id)} ${ifGone(id)}`,
  }),
);

export const mayGoOn = explanation('may-go-on', ({ id, at }: { id: string; at: Location }) => ({
  reason: `The new sentence at ${place(at)} may be a part of the rule, or another rule.`,
  fix: `Run \`${acceptCommand(id)} --wording "…"\` with all of the rule's new text.`,
}));

export const doesNotHold = explanation(
  'does-not-hold',
  ({ id, loss }: { id: string; loss?: Explanation }) => ({
    reason: `The invariant would still fail with the wording that was tried. ${loss?.toProse().reason}`,
    fix: `Mend the text. ${ifReworded(id)} ${ifGone(id)}`,
  }),
);

export const hasPattern = explanation('has-pattern', ({ id }: { id: string }) => ({
  reason: 'It is matched by a `pattern`, which cannot be derived from a sentence.',
  fix: `Edit the pattern, and add a waiver with \`covers: change\`. ${ifGone(id)}`,
}));

export const notInFilesYet = explanation('not-in-files-yet', ({ at }: { at: Location }) => ({
  reason: `The invariant was edited, and ${place(at)} still has the old wording.`,
  fix: 'Edit the rule there too, and run the command again.',
}));

export const fileIsGone = explanation('file-is-gone', ({ file }: { file: string }) => ({
  reason: `${file} is gone, so there is nowhere to declare the removal.`,
  fix: 'Add a waiver with `covers: change` to another invariants file.',
}));
