import type { Suite } from '../config/suite.js';
import { Embeddings } from '../matching/embedding/embeddings.js';
import type { Project } from '../repository/project.js';
import { UserError } from '../text/user-error.js';

/** What an entry point allows and offers. */
export interface Host {
  /** If set, none of the repository's code or packages may run, and this says what to do about it. */
  refusal?: string;
  onProgress?(line: string): void;
}

/** What had to be awaited, ready for the synchronous core. */
export interface Aids {
  embeddings?: Embeddings;
}

export async function withAids<Result>(
  project: Project,
  suites: Suite[],
  host: Host,
  work: (aids: Aids) => Result,
): Promise<Result> {
  const embedded = suites.flatMap(({ invariants }) => invariants).find(({ match }) => match === 'embedding');
  if (!embedded) return work({});
  if (host.refusal)
    throw new UserError(
      `\`match: embedding\` runs a package from the repository's node_modules. ${host.refusal}`,
      embedded.at,
    );
  const embeddings = new Embeddings(project.root, host.onProgress);
  return embeddings.settle(() => work({ embeddings }));
}
