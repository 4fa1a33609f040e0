// Why an agent lacks what the others get, and the edit that shares it.
import { posix } from 'node:path';
import { importLine } from '../../../agents/loading/imports.js';
import { type Explanation, explanation } from '../../../compaction/explanation.js';
import { textFileIn } from '../../../repository/checkout.js';
import type { FileSource } from '../../../repository/tree.js';
import { Coverage } from '../../../text/coverage.js';
import { appendParagraph, type Edit } from '../../../text/edit.js';
import { blocksOf } from '../../../text/markdown.js';
import { quote } from '../../../text/phrases.js';
import { whole } from '../../../text/source.js';
import type { Delivery } from '../deliveries.js';
import { type Fragment, fragmentsOf } from '../fragments.js';

const WITH_IMPORTS = ['claude-code', 'gemini-cli'];

const notShared = explanation(
  'not-shared',
  (data: { agent: string; file: string; home: string; line?: string; cause?: Explanation }) => ({
    reason: data.cause?.toProse().reason ?? `${data.agent} does not read ${data.file}.`,
    fix: data.line
      ? `Add the line ${quote(data.line)} to ${data.home}.`
      : `Put the text in ${data.home}, or make that file a symbolic link to ${data.file}.`,
  }),
);

const twinLacks = explanation('twin-lacks', ({ file, twin }: { file: string; twin: string }) => ({
  reason: `${twin} says much the same as ${file}, but lacks that.`,
  fix: `Copy that text to ${twin}.`,
}));

export function whyLacked({ agent, cwd, loader }: Delivery, source: FileSource): Explanation {
  const omission = loader.omissions.find(({ span }) => span.source === source);
  const cause = omission?.explain(omission.span);
  // The general advice is for one rule, and not for a file.
  if (cause?.edit && cause.code !== 'not-read') return cause;
  const { file } = source;
  const home = posix.join(cwd, agent.files?.home ?? '');
  const line =
    WITH_IMPORTS.includes(agent.id) && home !== file ? importLine(home, file) : undefined;
  const target = textFileIn(loader.tree, home) ?? { origin: 'file', file: home, text: '' };
  const edit = line ? appendParagraph(target, line) : undefined;
  if (cause && omission?.kind === 'refused') return { ...cause, edit };
  return { ...notShared({ agent: agent.name, file, home, line, cause }), edit };
}

export const whyTwinLacks = (source: FileSource, lacked: Fragment[], twin: FileSource) => ({
  ...twinLacks({ file: source.file, twin: twin.file }),
  edit: copying(source, lacked, twin),
});

/** Puts each lacking block after the one that it follows. Where both have changed, a person must merge. */
function copying(source: FileSource, lacked: Fragment[], twin: FileSource): Edit | undefined {
  const keyed = (file: FileSource) =>
    blocksOf(file).map(({ kind, start, end }) => {
      const span = { source: file, start, end };
      const keys = fragmentsOf([span]).map(({ key }) => key);
      return { kind, span, key: keys.join(' ') };
    });
  const [theirs, ours] = [keyed(source), keyed(twin)];
  const keys = new Set(theirs.map(({ key }) => key));
  if (ours.some(({ kind, key }) => kind !== 'heading' && !keys.has(key))) return undefined;

  const endOfLine = ({ text }: FileSource, at: number) => `${text}\n`.indexOf('\n', at - 1);
  const ends = new Map(ours.map(({ key, span }) => [key, endOfLine(twin, span.end)]));
  const wanted = new Coverage(lacked);
  const isWanted = (at: number) =>
    wanted.partsOf(theirs[at]?.span ?? { source, start: 0, end: 0 }).length > 0;
  let [text, copied, place] = ['', 0, endOfLine(twin, ours[0]?.span.end ?? 1)];
  for (const [at, { kind, key, span }] of theirs.entries()) {
    const previous = theirs[at - 1];
    if (ends.has(key)) place = Math.max(place, ends.get(key) ?? 0);
    else if (isWanted(at) || (previous && kind === 'heading' && isWanted(at + 1))) {
      const from = previous
        ? endOfLine(source, previous.span.end)
        : source.text.lastIndexOf('\n', span.start) + 1;
      const block = source.text.slice(from, endOfLine(source, span.end));
      text += twin.text.slice(copied, place) + (previous ? block : `\n\n${block}`);
      copied = place;
    }
  }
  const { start, end } = whole(twin);
  return { kind: 'replace', file: twin.file, start, end, text: text + twin.text.slice(copied) };
}
