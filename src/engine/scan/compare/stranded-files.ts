import { sourcesDelivered } from '../../deliver/deliveries.js';
import type { Loss } from '../../deliver/losses/loss.js';
import { keyOfStart } from '../../deliver/starts.js';
import type { Survey } from '../../deliver/survey.js';

/**
 * A rule whose patterns match no file may only be ahead of the code. If they matched at the base,
 * the change has stranded it, and a diff that renames a folder does not show that.
 */
export function withStrandedFiles(base: Survey, head: Survey): Survey {
  const wasDelivered = ({ delivery, file }: Loss) => {
    const before = base.deliveries.filter((one) => keyOfStart(one) === keyOfStart(delivery));
    return [...sourcesDelivered(before)].some((source) => source.file === file);
  };
  const stranded = head.doubts.filter((doubt) => doubt.why.awaitsFile && wasDelivered(doubt));
  return {
    ...head,
    losses: [...head.losses, ...stranded],
    doubts: head.doubts.filter((doubt) => !stranded.includes(doubt)),
  };
}
