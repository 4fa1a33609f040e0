// What the scan shows in a file: its cuts, and why no agent loads it.
import { DiagnosticTag } from 'vscode-languageserver';
import { sourcesDelivered } from '../../engine/deliver/deliveries.js';
import type { Loss } from '../../engine/deliver/losses/loss.js';
import { unsharedIn } from '../../engine/deliver/losses/unshared.js';
import type { Analysis } from '../../engine/editor/analyse.js';
import { wouldBlock } from '../../engine/gate/losses.js';
import { adviceOnLoss, sameLosses } from '../../engine/scan/findings/losses.js';
import { adviceOnUnshared, unsharedByAgent } from '../../engine/scan/findings/unshared.js';
import { currentCode } from '../../reports/finding/codes.js';
import { groupBy, uniqueBy } from '../../text/groups.js';
import { list } from '../../text/phrases.js';
import { diagnostic, hint, type Mark } from './marks.js';
import { rangeOf, restOfLine, trimmed } from './ranges.js';

export function scanMarks(analysis: Analysis): Mark[] {
  const { survey, project } = analysis;
  const warnings = survey.warnings.flatMap(({ at, level, code, toProse, edit }): Mark[] => {
    if (!at) return [];
    const shown = diagnostic(restOfLine(project.tree, at), level, code, { reason: toProse() });
    return [{ file: at.file, diagnostic: shown, remedies: { edit } }];
  });
  const unshared = unsharedMarks(analysis);
  return [
    ...sameLosses(survey.losses)
      .flatMap(byText)
      .flatMap((losses) => lossMarks(analysis, losses)),
    ...unshared,
    ...unloadedFiles(analysis).filter(({ file }) => !unshared.some((one) => one.file === file)),
    ...warnings,
  ];
}

/** One cause can take text from several files, and each is marked, for the first start that loses it. */
const byText = (losses: Loss[]) =>
  groupBy(
    losses,
    ({ file, spans, reference }) => `${file}:${(reference ?? spans[0])?.start}`,
  ).flatMap((same) => groupBy(same, ({ delivery }) => delivery.cwd).slice(0, 1));

function lossMarks({ project }: Analysis, losses: [Loss, ...Loss[]]): Mark[] {
  const [{ file, code, spans, reference, why }] = losses;
  const finding = adviceOnLoss(losses);
  const otherLevel = losses[0].isAccepted ? 'note' : 'warning';
  const level = losses.some(wouldBlock) ? 'error' : otherLevel;
  const remedies = { edit: why.edit };
  if (code !== 'cut') {
    const range = reference ? rangeOf(reference) : restOfLine(project.tree, { file });
    return [{ file, diagnostic: diagnostic(range, level, currentCode(code), finding), remedies }];
  }

  // An agent that keeps a digest of the middle cuts in many places, for one reason.
  const dimmed = spans.map(trimmed).map((span, index): Mark => {
    const shown = diagnostic(rangeOf(span), index === 0 ? level : 'hint', 'undelivered', finding);
    return { file, diagnostic: { ...shown, tags: [DiagnosticTag.Unnecessary] }, remedies };
  });
  return [...dimmed, ...edgesOf(losses)];
}

/** On the first sentence that the agent lacks in each file. */
const unsharedMarks = ({ survey, scope }: Analysis): Mark[] =>
  unsharedByAgent(unsharedIn(survey, scope))
    .flat()
    .flatMap((one) =>
      one.spans.slice(0, 1).map((span) => ({
        file: one.file,
        diagnostic: diagnostic(rangeOf(span), 'warning', 'unshared', adviceOnUnshared([one])),
        remedies: { edit: one.why.edit },
      })),
    );

function edgesOf(losses: [Loss, ...Loss[]]): Mark[] {
  const [{ file, spans, delivery }] = losses;
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return [];
  const arrives = (start: number) => {
    const next = { source: first.source, start, end: start + 1 };
    return delivery.atStart.holds(next) || delivery.onDemand.holds(next);
  };
  const names = list(losses.map((loss) => loss.delivery.agent.name));
  const who = delivery.cwd === '.' ? names : `${names}, started in ${delivery.cwd},`;
  const [stops, resumes] = losses.length > 1 ? ['stop', 'resume'] : ['stops', 'resumes'];
  // The part below an accepting marker goes on from a cut that has its marker already.
  const isContinued = losses[0].isAccepted && first.start > 0 && !arrives(first.start - 1);
  return [
    ...(isContinued ? [] : [hint(rangeOf(first).start, `✂ ${who} ${stops} reading here ✂`)]),
    ...(arrives(last.end) ? [hint(rangeOf(last).end, `${who} ${resumes} reading here`)] : []),
  ].map((one) => ({ file, hint: one }));
}

/** Files that no agent loads, for a reason that does not block, such as a rule that is manual. */
function unloadedFiles({ project, survey, scope }: Analysis): Mark[] {
  const loaded = sourcesDelivered(survey.deliveries);
  const reported = new Set(survey.losses.map(({ file }) => file));
  const omissions = survey.deliveries
    .flatMap(({ loader }) => loader.omissions)
    .filter(
      ({ kind, span }) => (kind === 'refused' || kind === 'skipped') && !loaded.has(span.source),
    );
  // "It does not read this file" says least, so any other reason goes first.
  const saysLittle = ({ span, explain }: (typeof omissions)[number]) =>
    Number(explain(span).code === 'not-read');
  // Why a part such as the front matter is left out does not say why the file is.
  const lengthOf = ({ span }: (typeof omissions)[number]) => span.end - span.start;
  const ranked = omissions.toSorted(
    (a, b) => saysLittle(a) - saysLittle(b) || lengthOf(b) - lengthOf(a),
  );
  return uniqueBy(ranked, ({ span }) => span.source.file ?? '').flatMap(({ span, explain }) => {
    const { file } = span.source;
    if (file === undefined || reported.has(file) || scope.isIgnored(file)) return [];
    const why = explain(span);
    const shown = diagnostic(
      restOfLine(project.tree, { file }),
      'note',
      'undelivered',
      why.toProse(),
    );
    return { file, diagnostic: shown, remedies: { edit: why.edit } };
  });
}
