import type { Diagnostic, Range } from 'vscode-languageserver';
import { baseToAccept } from '../../engine/accept/base.js';
import { acceptEdits } from '../../engine/accept/plan.js';
import { type Analysis, offline } from '../../engine/editor/analyse.js';
import { isInstructionFile } from '../../engine/editor/arrivals.js';
import { guard } from '../../engine/editor/guard.js';
import { Draft } from '../../engine/pin/draft.js';
import { rulesIn } from '../../rules/stated-rules.js';
import type { Edit } from '../../text/edit.js';
import { uniqueBy } from '../../text/groups.js';
import { quote } from '../../text/phrases.js';
import { overlaps } from '../../text/source.js';
import { checkpoint, type Task } from '../../text/task.js';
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

export function quickFixesAt(view: View, file: string, range: Range): QuickFix[] {
  const { analysis } = view;
  const ofDiagnostics = view.marksIn(file).flatMap(({ diagnostic, remedies = {} }) => {
    if (!diagnostic || !sharesLine(diagnostic.range, range)) return [];
    const { edit, accept } = remedies;
    const fixes = [
      ...(edit ? [rootCause(analysis, edit)] : []),
      ...(accept ? [acceptance(analysis, accept)] : []),
    ];
    return fixes.map((fix) => ({ ...fix, diagnostic }));
  });
  return uniqueBy([...ofDiagnostics, ...guarding(view, file, range)], ({ title }) => title);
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
    *draft() {
      yield* checkpoint();
      return new Draft(project.tree).apply(edit);
    },
  };
}

function acceptance(
  { project }: Analysis,
  { file, id, isMissing }: NonNullable<Remedies['accept']>,
): QuickFix {
  return {
    title: isMissing ? `Accept that ${id} is gone or reworded` : `Accept the new wording of ${id}`,
    *draft() {
      const inFile = { ...project, named: [file] };
      const options = { ids: [id], ...baseToAccept(inFile) };
      const { files, refused } = yield* acceptEdits(inFile, options, offline(project));
      const why = refused[0]?.why.toProse();
      if (why) throw new UserError(`${why.reason} ${why.fix}`);
      return files.reduce(
        (draft, { path, text }) => draft.rewrite(path, () => text),
        new Draft(project.tree),
      );
    },
  };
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
  return [{ title: 'Guard this rule', isOnRequest, draft: () => guard(analysis, sentence) }];
}
