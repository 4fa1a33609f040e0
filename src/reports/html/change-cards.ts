import type { Report, TestChange } from '../../engine/report/report.js';
import { place } from '../../text/phrases.js';
import { codeOfChange } from '../findings/codes.js';
import { isOpenDoubt, isUnwaivedWeakening } from '../selection.js';
import { describeChange, fixForChange } from '../wording/change.js';
import { PLEASE_CONFIRM } from '../wording/rewording.js';
import { type Card, signOf, wordings } from './cards.js';
import { filterWords, type Mark, tag } from './marks.js';
import { dotted, html, prose, usersText } from './markup.js';

/** What a change does to the test itself. */
export const changeCards = ({ changes }: Report): Card[] => changes.map(changeCard);

export const markOfChange = ({ waiver }: TestChange): Mark => (waiver === null ? 'new' : 'waived');

function changeCard(change: TestChange): Card {
  const { id, unsure, kind, location, blocking, rewording } = change;
  const isOpen = blocking || isOpenDoubt(change) || isUnwaivedWeakening(change);
  const facts = dotted([unsure ? PLEASE_CONFIRM : kind, usersText(place(location))]);
  const title = html`<b>The test of ${usersText(id)} changes</b>${tag(markOfChange(change))}`;
  return {
    lines: [
      html`${signOf(blocking)}${title} <small>${facts}</small>`,
      prose(describeChange(change)),
      ...wordings(rewording),
    ],
    ...(isOpen && { fix: fixForChange(change), code: codeOfChange(change) }),
    blocks: blocking,
    marks: filterWords(isOpen, [markOfChange(change)]),
  };
}
