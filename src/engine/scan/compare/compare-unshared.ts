import { detectAgents } from '../../../agents/detect.js';
import { spansDelivered } from '../../deliver/deliveries.js';
import { KnownText } from '../../deliver/known-text.js';
import { type Unshared, unsharedIn } from '../../deliver/losses/unshared.js';
import type { Change } from './change.js';

export interface ComparedUnshared extends Unshared {
  change?: 'new' | 'existing';
}

/** Text that the agent got at the base is left out: it is `unread`, `demoted`, `removed` or `changed`. */
export function compareUnshared({ base, head, scope, pairs }: Change): ComparedUnshared[] {
  const found = unsharedIn(head, scope);
  const former = found.length > 0 ? unsharedIn(base, scope) : [];
  return found.flatMap((one): ComparedUnshared[] => {
    const { delivery, file, kind } = one;
    const before = pairs.find(({ after }) => after === delivery)?.before;
    const got = before ? spansDelivered(before) : [];
    if (got.some(({ source }) => source.file === file)) return [];
    const had = new KnownText(got);
    const spans = one.spans.filter((span) => !had.has(span));
    if (spans.length === 0) return [];

    const wasInUse =
      scope.agents.length > 0 ||
      detectAgents(base.tree, delivery.cwd).some(({ agent }) => agent === delivery.agent);
    const old = wasInUse ? former.filter((other) => other.delivery === before) : [];
    const lost = base.losses.filter((loss) => loss.delivery === before);
    const lacked = new KnownText([...old, ...lost].flatMap((other) => other.spans));
    // Whoever adds to a file that the agent has never had is not the cause of that.
    const isOldFile = old.some((other) => other.file === file && other.kind !== 'part');
    const fresh = isOldFile ? [] : spans.filter((span) => !lacked.has(span));
    const isNew = fresh.length > (kind === 'part' ? 0 : spans.length / 2);
    return [
      isNew ? { ...one, spans: fresh, change: 'new' } : { ...one, spans, change: 'existing' },
    ];
  });
}
