import { coded } from '../../text/coded.js';
import { count, number, place, quote } from '../../text/phrases.js';

interface Place {
  file: string;
  line: number;
}

/** A hunk, with its lines joined. */
export interface Replacement extends Place {
  removed: string;
  added: string;
}

function describeEdit({ removed, added }: Replacement): string {
  if (/^\s*`{3,}\s*$/.test(removed + added)) return `${removed ? 'deletes' : 'adds'} a code fence`;
  if (quote(removed) === quote(added))
    return added ? `edits ${quote(added)}` : 'changes an empty line';
  if (removed && added) return `changes ${quote(removed)} to ${quote(added)}`;
  return removed ? `deletes ${quote(removed)}` : `adds ${quote(added)}`;
}

export const optionsChanged = coded(
  'options-changed',
  ({ strategy }: { strategy: string }) => `This change sets other options for ${strategy}.`,
);

export const settingChanged = coded(
  'setting-changed',
  (data: Place & { key: string; from?: string; to?: string }) =>
    `${place(data)} changes ${quote(data.key)} ` +
    `from ${data.from ?? 'the default'} to ${data.to ?? 'the default'}.`,
);

export const importBroken = coded(
  'import-broken',
  (edit: Replacement) => `${place(edit)} breaks an import: it ${describeEdit(edit)}.`,
);

export const importedFileGone = coded(
  'imported-file-gone',
  (at: Place) => `This change takes away the file that ${place(at)} imports.`,
);

export const moved = coded(
  'rule-moved',
  ({ subject, from, to }: { subject: string; from: Place; to: Place }) =>
    `T${subject.slice(1)} was moved from ${place(from)} to ${place(to)}.`,
);

export const rivalAdded = coded(
  'rival-added',
  (data: Place & { text: string }) =>
    `${place(data)} adds ${quote(data.text)}, which the agent reads in place of the rule.`,
);

export const linkDeleted = coded(
  'link-deleted',
  ({ link }: { link: string }) => `This change deletes the link ${link}.`,
);

export const fileAdded = coded('file-added', ({ file }: { file: string }) => `${file} is new.`);

interface Growth extends Place {
  lines: number;
  bytes: number;
  replaces: boolean;
  smallerAdditions: number;
  subject: string;
}

export const textGrew = coded('text-grew', (data: Growth) => {
  const amount = `${count(data.lines, 'line')} ${data.replaces ? 'changed' : 'added'}`;
  const others =
    data.smallerAdditions > 0 ? `, with ${count(data.smallerAdditions, 'smaller addition')},` : '';
  const verb = data.lines === 1 ? 'pushes' : 'push';
  const growth = `${amount} at ${place(data)} (+${number(data.bytes)} bytes)`;
  return `${growth}${others} ${verb} ${data.subject} out.`;
});

export const textEdited = coded(
  'text-edited',
  (edit: Replacement) => `${place(edit)} ${describeEdit(edit)}.`,
);

export const ruleRemoved = coded(
  'rule-removed',
  (data: Place & { text: string; isReplaced: boolean }) =>
    `This change ${data.isReplaced ? 'deletes or rewrites' : 'deletes'} ${quote(data.text)}, ` +
    `which was at ${place(data)}.`,
);

export const ruleEdited = coded(
  'rule-edited',
  ({ text }: { text: string }) => `Before this change it said ${quote(text)}.`,
);

export const guardBroken = coded(
  'guard-broken',
  ({ file }: { file: string }) =>
    `This change to ${file} stops the guard that put back what was typed.`,
);
