import type { Analysis } from '../../engine/editor/analyse.js';
import { indexBy, uniqueBy } from '../../text/groups.js';
import { type Guarded, guardedIn, invariantMarks } from './invariant-marks.js';
import type { LastSeen } from './last-seen.js';
import { diagnostic, type Mark } from './marks.js';
import { restOfLine } from './ranges.js';
import { scanMarks } from './scan-marks.js';

/** All that the editor shows of one analysis. */
export class View {
  readonly guarded: Guarded[];
  readonly #marks: Map<string, Mark[]>;

  constructor(
    readonly analysis: Analysis,
    lastSeen: LastSeen,
  ) {
    this.guarded = guardedIn(analysis);
    lastSeen.update(analysis, this.guarded);
    const marks = [
      ...problemMarks(analysis),
      ...scanMarks(analysis),
      ...invariantMarks(analysis, this.guarded, lastSeen),
    ];
    // Several agents, or the scan and a suite, can stumble on the same thing.
    const distinct = uniqueBy(marks, ({ remedies: _, ...shown }) => JSON.stringify(shown));
    this.#marks = indexBy(distinct, ({ file }) => file);
  }

  get files(): string[] {
    return [...this.#marks.keys()];
  }

  marksIn(file: string): Mark[] {
    return this.#marks.get(file) ?? [];
  }
}

const problemMarks = ({ problems, project }: Analysis): Mark[] =>
  problems.flatMap(({ message, at }) => {
    if (!at) return [];
    const range = restOfLine(project.tree, at);
    return {
      file: at.file,
      diagnostic: diagnostic(range, 'error', 'invalid', { reason: message }),
    };
  });
