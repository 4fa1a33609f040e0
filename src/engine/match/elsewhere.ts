// A rule that an agent's files lack may be deleted, or only out of reach.

import { posix } from 'node:path';
import { explanation } from '../../compaction/explanation.js';
import { initialContext, type Run } from '../../compaction/run.js';
import { type Invariant, isWorse } from '../../config/invariant.js';
import { type Assessment, assessIn } from '../../matching/assess.js';
import { isKept } from '../../matching/verdict.js';
import { textFileIn } from '../../repository/checkout.js';
import type { Tree } from '../../repository/tree.js';
import { shareOf } from '../../rules/follow/wording.js';
import { place } from '../../text/phrases.js';
import { type Location, locate, textOf } from '../../text/source.js';
import type { Evaluation } from './evaluate.js';
import { type Missing, notInFiles } from './explanations.js';

const TEXT_FILE = /\.(?:mdc?|txt)$|(?:^|\/)\.\w+rules$/i;

const onlyLinked = explanation('only-linked', ({ at, home }: { at: Location; home: string }) => ({
  reason: `The rule is at ${place(at)}. ${home} only names that file, so the agent reads it on demand.`,
  fix: `Move the rule to ${home}, or set \`require: on-demand\` if that is enough.`,
}));

/** The intact copies of a rule in all the pages of a repository. */
export function copiesIn(tree: Tree, { id, instruction }: Invariant) {
  // Reading every page for its meaning would be slow, and a copy has the rule's longest word.
  const words = instruction.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [longest = ''] = words.toSorted((a, b) => b.length - a.length);
  return tree.list().flatMap((path): { assessment: Assessment; at: Location }[] => {
    const source = TEXT_FILE.test(path) ? textFileIn(tree, path) : undefined;
    if (!source?.text.toLowerCase().includes(longest)) return [];
    const assessment = assessIn({ id, instruction }, [source]);
    const at = assessment.span && locate(assessment.span);
    return at && isKept(assessment.verdict) ? [{ assessment, at }] : [];
  });
}

/** The same evaluation, unless the rule is missing and a page that the agent does not load has it. */
export function withCopyElsewhere(now: Evaluation, run: Run, tree: Tree): Evaluation {
  const { invariant, explanation: why, sizes, doubt } = now;
  const isMissing = why?.code === 'not-in-files';
  // An intact copy is a better guess than a sentence that has a word in common.
  const isRemote = why?.code === 'unsure' && doubt && shareOf(doubt.from, doubt.to) <= 0.5;
  if (!(isMissing || isRemote) || invariant.match !== 'semantic') return now;
  const copies = copiesIn(tree, invariant);
  for (const { assessment, at } of run.trace ? copies : []) {
    const home = initialContext(run).find((span) => {
      const folder = posix.dirname(span.source.file ?? '.');
      const paths = textOf(span).match(/[\p{L}\p{N}_./-]+\.\w+/gu) ?? [];
      return paths.some((one) => [posix.join(folder, one), posix.join('.', one)].includes(at.file));
    })?.source.file;
    if (!home) continue;
    const passed = !isWorse('on-demand', invariant.require);
    return {
      ...now,
      passed,
      stated: true,
      outcome: 'on-demand',
      assessment,
      doubt: undefined,
      explanation: onlyLinked({ at, home }),
      sizes: sizes.map(({ size }) => ({ size, outcome: 'on-demand', score: assessment.score })),
      lostAt: passed ? undefined : 100,
      span: assessment.span,
      location: at,
    };
  }
  const copy = copies[0]?.at;
  return copy && isMissing
    ? { ...now, explanation: notInFiles({ ...(why.data as Missing), copy }) }
    : now;
}
