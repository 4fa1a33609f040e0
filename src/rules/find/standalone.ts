// Picks the found rules that can be quoted and followed away from the text that they stand in.
import { assessIn } from '../../matching/assess.js';
import { wordsIn } from '../../matching/find/corpus.js';
import { isKept } from '../../matching/verdict.js';
import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { type Source, whole } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { plainText } from '../plain-text.js';
import { namesDanger } from './danger.js';
import { forceOf, rulesIn, type StatedRule } from './find.js';
import { commandOver } from './lead-ins.js';
import { FORCE } from './order-force.js';

/** A rule about something dangerous is worth following at any length that can still be read. */
const MAX_WORDS = { plain: 35, dangerous: 70, glyphs: 120 };
const MAX_CANDIDATES = 200;
/** The steps of one checklist must not crowd out all else. */
const MAX_PER_LEAD_IN = 3;
/** In a conversation, this is as often an error that someone reports. */
const REFUSAL = /\b(?:is|are) (?:not|never) (?:allowed|permitted)\b/;

/** It leans on an example or a list that would not come with it. */
const POINTS_AWAY = wrappedPattern('i')`
  \b(?:the (?:above|following)|as follows|that again|like this|this way|such(?! as)|here|
    otherwise)\b|
  \b(?:below|above)\b(?! (?:[\x60$\d]|the ))|
  \b(?:these|those)(?=\s*(?:[.,;:)]|$|
    (?:is|are|to|in|for|and|or|when|before|must|should|steps?|rules?|commands?)\b))|
  , (?:or|and)$|^\W*(?:never|always|do not|don['’]t) \w+ (?:it|this|that|them)\W*$|\bthis step\b|
  ^\W*(?:it|this|that|they|so|but|and|then|instead|even|exception|in this case|allowed|purpose|
    aber)\b`;

/** The firm rules of a prompt, most important first. The matcher finds each one intact there. */
export function standingRulesIn(source: Source): StatedRule[] {
  const ranked = rulesIn(whole(source))
    .filter(({ span, text }) => isFirm(span) && !REFUSAL.test(text))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CANDIDATES);
  const steps: (Passage | undefined)[] = [];
  return ranked.flatMap((rule) => {
    const leadIn = rule.span.ancestors.at(-1);
    if (/^always ./i.test(commandOver(rule.span) ?? '')) {
      steps.push(leadIn);
      if (steps.filter((other) => other === leadIn).length > MAX_PER_LEAD_IN) return [];
    }
    const text = confirmedWording(rule.text, rule.span);
    return text === undefined ? [] : { ...rule, text };
  });
}

export const isFirm = (passage: Passage): boolean =>
  forceOf(passage) >= FORCE.firm && isQuotable(passage);

/**
 * The wording in which the matcher finds a rule intact, if any. A rule that the next sentence makes
 * an exception to comes with that sentence.
 */
export function confirmedWording(instruction: string, passage: Passage): string | undefined {
  const next = passagesOf(passage.source)[passage.index + 1];
  const longer =
    next && !introduces(next)
      ? [`${instruction.replace(/(?<![.!。])$/, '.')} ${plainText(next)}`]
      : [];
  return [instruction, ...longer].find((text) =>
    isKept(assessIn({ id: '', instruction: text }, [passage.source]).verdict),
  );
}

/** Whether a passage is a statement that can be quoted without what is around it. */
export function isQuotable(passage: Passage): boolean {
  const text = plainText(passage);
  const isProse =
    !['code', 'heading', 'header-row'].includes(passage.block.kind) &&
    !introduces(passage) &&
    !/[?？]\W*$/.test(text);
  const hasOpenCode = text.split('`').length % 2 === 0;
  const words = wordsIn(passage);
  const hasGlyphs = words.some(({ kind }) => kind === 'glyph');
  const limit = MAX_WORDS[hasGlyphs ? 'glyphs' : namesDanger(text) ? 'dangerous' : 'plain'];
  return isProse && !hasOpenCode && words.length <= limit && !POINTS_AWAY.test(text);
}
