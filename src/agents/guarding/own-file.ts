import { withUnixNewlines } from '../../text/source.js';
import { UserError } from '../../text/user-error.js';
import type { GuardPart } from '../guard.js';

/** Put this in a comment of each file that is wholly ours. */
export const OWN_MARK = 'Written by `compaction-guard protect`';

/** git may check a file out with other line breaks, and an editor may add a byte order mark. */
export const asWritten = (saved: string): string => withUnixNewlines(saved.replace(/^\ufeff/, ''));

/** A file that is wholly ours. One without `mark` is somebody else's, and is never touched. */
export function ownFile(path: string, text: string, mark = OWN_MARK): GuardPart {
  const isIn = (saved: string) => saved.includes(mark);
  return {
    path,
    isIn,
    add(saved) {
      if (saved === undefined) return text;
      if (isIn(saved)) return asWritten(saved) === text ? saved : text;
      throw new UserError('`protect` did not write this file, and needs its name. Move it away.', {
        file: path,
      });
    },
    remove: (saved) => (isIn(saved) ? undefined : saved),
  };
}
