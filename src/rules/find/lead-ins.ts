// What a heading or a lead-in makes of the list under it.

import { FOREIGN_BAN } from '../../matching/lexicon/surroundings.js';
import { indexBy } from '../../text/groups.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { remembered } from '../../text/remembered.js';
import { lengthOf, type Source } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { plainText } from '../plain-text.js';

/** "Don't", "Always do", or a lead-in that each item completes: "In tests, you must". */
const COMMAND = wrappedPattern('i')`
  ^(?:dos?|don['’]?ts|(?:don['’]?t|do not|never|always|avoid)\b[^.;—]{0,40})$|
  \b(?:never|always|(?:do|must|should|shall) not|must|should|avoid|don['’]t|nie(?:mals)?|immer)$|
  ^必須|^必ず`;
const TITLE_OF_BANS = wrappedPattern('i')`
  (?<!\b(?:403|and|or|vs) )\b(?:prohibit\w+|forbidden|banned|disallowed|not allowed|not to do|
    to avoid|anti-?patterns?)\b(?!.*\b(?:and|or|vs) (?:allowed|required|permitted))|
  ^(?:niemals|untersagt|tabu)\b|^was .*\bnie(?:mals)?\b|严禁|てはいけないこと`;
const ASKS_FIRST = wrappedPattern('i')`
  ^(?:always )?ask(?: the user| me)? (?:first|before(?: doing)?)$|
  ^(?:requires?|needs?) (?:\w+ )?(?:approval|confirmation|permission)$`;
const MAX_LABEL_LENGTH = 300;
const MAX_TITLE_LENGTH = 60;

/** A heading or lead-in without its emoji and its colon. */
export const labelOf = (passage: Passage): string =>
  lengthOf(passage) > MAX_LABEL_LENGTH
    ? ''
    : plainText(passage).replace(/^[^\p{L}`]+|[:：\s]+$/gu, '');

export const isTitleOfBans = (label: string): boolean =>
  label.length <= MAX_TITLE_LENGTH && (TITLE_OF_BANS.test(label) || FOREIGN_BAN.test(label));

export const asksFirst = (label: string): boolean => ASKS_FIRST.test(label);

/** Whether a heading or lead-in makes an order of each item under it. */
export function isCommand(passage: Passage): boolean {
  const isLabel = passage.block.kind !== 'item' || introduces(passage);
  const label = labelOf(passage);
  return isLabel && (COMMAND.test(label) || isTitleOfBans(label) || asksFirst(label));
}

export const opensItem = ({ block, start }: Passage): boolean =>
  block.kind === 'row' || (block.kind === 'item' && block.start === start);

/** What a sentence is listed under. A column's header counts only if it commands. */
export function parentOf(passage: Passage): Passage | undefined {
  const parent = passage.ancestors.at(-1);
  const isPlainHeader = parent?.block.kind === 'header-row' && !isCommand(parent);
  return isPlainHeader ? passage.ancestors.at(-2) : parent;
}

/** The lead-in that says whether an item is to be done or not, if it has one. */
export function commandOver(passage: Passage): string | undefined {
  const parent = parentOf(passage);
  return parent && opensItem(passage) && isCommand(parent) ? labelOf(parent) : undefined;
}

const bodyStartOf = remembered(({ text }: Source) => FRONT_MATTER.exec(text)?.[0].length ?? 0);

export const isFrontMatter = ({ source, start }: Passage): boolean => start < bodyStartOf(source);

const listsIn = remembered((source: Source) => {
  const listed = passagesOf(source).filter((one) => opensItem(one) || one.block.kind === 'code');
  return indexBy(listed, ({ ancestors }) => ancestors.at(-1));
});

/** The items and the lines of code that hang from a passage, or from nothing. */
export const listUnder = (source: Source, parent: Passage | undefined): Passage[] =>
  listsIn(source).get(parent) ?? [];
