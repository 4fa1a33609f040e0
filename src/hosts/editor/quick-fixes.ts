import type { Diagnostic, Range } from 'vscode-languageserver';
import type { Agent } from '../../agents/agent.js';
import { baseToAccept } from '../../engine/accept/base.js';
import { acceptEdits } from '../../engine/accept/plan.js';
import { type Analysis, offline } from '../../engine/editor/analyse.js';
import { arrivalsOf, isInstructionFile } from '../../engine/editor/arrivals.js';
import { guard } from '../../engine/editor/guard.js';
import { Draft } from '../../engine/pin/draft.js';
import { rulesIn } from '../../rules/find/find.js';
import type { Edit } from '../../text/edit.js';
import { uniqueBy } from '../../text/groups.js';
import { inert, list, quote } from '../../text/phrases.js';
import { overlaps } from '../../text/source.js';
import { asTask, type Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { sentenceAt } from './hover.js';
import type { Remedies } from './marks.js';
import { sharesLine } from './ranges.js';
import type { View } from './view.js';

/** Working a fix out can take a check of its own, so that waits until it is wanted. */
export interface QuickFix {
  title: string;
  diagnostic?: Diagnostic;
  /** True if it is not worth a light bulb, and is offered only to a user who asks. */
  isOnRequest?: boolean;
  draft(): Task<Draft>;
}

export function* quickFixesAt(view: View, file: string, range: Range): Task<QuickFix[]> {
  const { analysis } = view;
  const fixes: QuickFix[] = [];
  for (const { diagnostic, remedies: { edit, accept } = {} } of view.marksIn(file)) {
    if (!diagnostic || !sharesLine(diagnostic.range, range)) continue;
    if (edit) fixes.push({ ...rootCause(analysis, edit), diagnostic });
    if (accept) fixes.push({ ...(yield* acceptance(analysis, accept)), diagnostic });
  }
  return uniqueBy([...fixes, ...guarding(view, file, range)], ({ title }) => title);
}

function titleOf(edit: Edit): string {
  if (edit.kind === 'rename') return `Rename ${edit.file} to ${edit.to}`;
  const [line = ''] = edit.text.split('\n').filter((one) => /\w/.test(one));
  return `${edit.start === edit.end ? 'Add' : 'Write'} ${quote(line)} in ${edit.file}`;
}

function rootCause({ project }: Analysis, edit: Edit): QuickFix {
  const isRemoval = edit.kind === 'replace' && edit.text === '';
  return {
    title: isRemoval ? `Remove the cause from ${edit.file}` : titleOf(edit),
    draft: () => asTask(() => new Draft(project.tree).apply(edit)),
  };
}

/** This one is worked out at once, since the user must see what they would accept. */
function* acceptance(
  { project }: Analysis,
  { file, id }: NonNullable<Remedies['accept']>,
): Task<QuickFix> {
  try {
    const inFile = { ...project, named: [file] };
    const options = { ids: [id], ...baseToAccept(inFile) };
    const { files, accepted, refused } = yield* acceptEdits(inFile, options, offline(project));
    const why = refused[0]?.why.toProse();
    if (why) throw new UserError(`${why.reason} ${why.fix}`);
    const [taken] = accepted;
    if (!taken) throw new UserError(`The wording of ${id} has not changed.`);
    const withFile = (draft: Draft, { path, text }: { path: string; text: string }) =>
      draft.rewrite(path, () => text);
    const wording = accepted.find(({ kind }) => kind === 'reworded') ?? taken;
    return {
      title:
        taken.kind === 'removed'
          ? `Accept that ${id} is gone, and stop guarding it`
          : `Accept the new wording of ${id}: "${inert(wording.rewording.to)}"`,
      draft: () => asTask(() => files.reduce(withFile, new Draft(project.tree))),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {
      title: `Show why the change to ${id} cannot be accepted`,
      draft() {
        throw error;
      },
    };
  }
}

function guarding({ analysis, guarded }: View, file: string, { start }: Range): QuickFix[] {
  const sentence = sentenceAt(analysis, file, start);
  if (!sentence || sentence.block.kind === 'heading' || sentence.block.kind === 'code') return [];
  const isGuarded = guarded.some(({ spans }) => spans.some((span) => overlaps(span, sentence)));
  const isInContext = analysis.decision.suites.some(({ matched }) =>
    matched.scenario.context.some((source) => source === sentence.source),
  );
  const isRead = isInContext || isInstructionFile(analysis.survey, sentence.source);
  if (!isRead || isGuarded) return [];
  const isOnRequest = rulesIn(sentence).length === 0;
  const arrivals = arrivalsOf(analysis.survey, sentence);
  const getsIt = (agent: Agent) =>
    arrivals.some(({ delivery, when }) => delivery.agent === agent && when !== 'never');
  const lacking = new Set(
    arrivals.map(({ delivery }) => delivery.agent).filter((one) => !getsIt(one)),
  );
  const names = list(
    [...lacking].map(({ name }) => name),
    'or',
  );
  const title = names ? `Guard this rule, which does not reach ${names}` : 'Guard this rule';
  return [{ title, isOnRequest, draft: () => guard(analysis, sentence) }];
}
