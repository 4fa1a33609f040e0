import { givenText } from '../../compaction/message.js';
import type { Run, View } from '../../compaction/run.js';
import { Coverage } from '../../text/coverage.js';

/** Which of the original text one model call holds, and in what way. */
export interface Holding {
  view: View;
  preserved: Coverage;
  onDemand: Coverage;
  summarized: Coverage;
}

/** Each size is compacted once, and each call measured once, for all invariants. */
export function holdingsOf(run: Run): (size: number) => Holding[] {
  const bySize = new Map<number, Holding[]>();
  const byView = new Map<View, Holding>();

  function holdingOf(view: View): Holding {
    const holding = byView.get(view) ?? {
      view,
      preserved: new Coverage(givenText(view.messages)),
      onDemand: new Coverage(view.onDemand),
      summarized: new Coverage(view.summarized),
    };
    byView.set(view, holding);
    return holding;
  }

  return (size) => {
    const holdings = bySize.get(size) ?? run.viewsAt(size).map(holdingOf);
    bySize.set(size, holdings);
    return holdings;
  };
}
