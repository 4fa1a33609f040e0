import { coded } from '../../../text/coded.js';
import { isTooLongToRead } from '../../parse/statement.js';
import { type Check, ofLookalike } from '../check.js';
import { unsure } from '../difference.js';

export const otherLanguage: Check = {
  id: 'other-language',
  message: 'the words differ, and only English is read for its meaning',
  valid: [['Lösche nie die Daten.', '- Lösche **nie** die Daten.']],
  invalid: [['Lösche nie die Daten.', 'Die Daten lösche nie.']],
  run: ofLookalike(({ rule, passage }) =>
    rule.isEnglish && !isTooLongToRead(passage) ? undefined : unsure(unread({})),
  ),
};

const unread = coded('unread-language', () => otherLanguage.message);
