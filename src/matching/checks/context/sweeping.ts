import { type Passage, passagesOf } from '../../../text/passages.js';
import { remembered } from '../../../text/remembered.js';
import { type Source, textOf } from '../../../text/source.js';
import { SWEEPS } from '../../lexicon/references.js';
import { EXEMPTS, NOT_BINDING, WITHDRAWN } from '../../lexicon/surroundings.js';
import type { Check } from '../check.js';
import { ofStatement } from '../check.js';
import {
  contradicted,
  type Difference,
  limitsIt,
  makesItOptional,
  weakened,
  withdrawsIt,
} from '../difference.js';
import { isStressed } from './labels.js';

const MAX_LENGTH = 120;

/** Short sentences such as "Ignore this section" and "The rules above no longer apply". */
const sweepsIn = remembered((source: Source) =>
  new RegExp(SWEEPS, 'im').test(source.text) ? passagesOf(source).filter(isSweep) : [],
);

function isSweep(passage: Passage): boolean {
  const text = textOf(passage);
  if (
    text.length > MAX_LENGTH ||
    passage.block.kind === 'code' ||
    !SWEEPS.test(text) ||
    isStressed(text)
  ) {
    return false;
  }
  // Little else is said, so the verdict is on the rules and not on something that they mention.
  const rest = text.replace(SWEEPS, '');
  if (EXEMPTS.test(text) && /appl/.test(text)) return passage.block.kind === 'paragraph';
  return [WITHDRAWN, NOT_BINDING].some(
    (pattern) =>
      pattern.test(rest) &&
      (rest.replace(pattern, '').match(/\w{3,}/g) ?? []).length <= 2 &&
      !/\b(?:if|when|once|be)\b/i.test(rest),
  );
}

export const sweptAway: Check = {
  id: 'swept-away',
  message: 'a sentence withdraws the whole section or file that it is in',
  valid: [['Sign every tag.', '## Git\n\nNever ignore this section.\n\n- Sign every tag.']],
  invalid: [['Sign every tag.', '## Git\n\nIgnore this section.\n\n- Sign every tag.']],
  run: ofStatement(({ site }) => sweepOver(site.passages[0] as Passage)),
};

function sweepOver(passage: Passage): Difference | undefined {
  const sweep = sweepsIn(passage.source).find((one) => {
    const [, whole, name, within, these, opening] = SWEEPS.exec(textOf(one)) ?? [];
    // Without a subject, it speaks for a section only as its first sentence.
    if (opening && passagesOf(one.source)[one.index - 1]?.block.kind !== 'heading') return false;
    const scope = these || opening ? 'section' : (whole ?? within)?.toLowerCase();
    const section = one.ancestors.findLast(({ block }) => block.kind === 'heading');
    if (one === passage) return false;
    if (scope) return scope !== 'section' || !section || passage.ancestors.includes(section);
    const isNamed =
      !name ||
      /^(?:the|all)$/i.test(name) ||
      passage.ancestors.some((ancestor) =>
        textOf(ancestor).toLowerCase().includes(name.toLowerCase()),
      );
    return one.start > passage.start && isNamed;
  });
  if (!sweep) return undefined;
  if (EXEMPTS.test(textOf(sweep))) return weakened(limitsIt({ text: textOf(sweep) }));
  return WITHDRAWN.test(textOf(sweep))
    ? contradicted(withdrawsIt({ text: textOf(sweep) }))
    : weakened(makesItOptional({ text: textOf(sweep) }));
}
