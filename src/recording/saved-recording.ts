import { isDeepStrictEqual } from 'node:util';
import { commitTree } from '../repository/commit-tree.js';
import { isCommit } from '../repository/main-branch.js';
import type { Project } from '../repository/project.js';
import { writeFiles } from '../repository/safe-write.js';
import { savedTextAt } from '../repository/saved-text.js';
import { MAX_FILE_BYTES } from '../repository/tree.js';
import { UserError } from '../text/user-error.js';
import { type Entry, formatEntries } from './format.js';
import { openRecording } from './recording.js';

/** A recording as its file holds it. Answers cost money, and the same ones never come again. */
export class SavedRecording {
  readonly file: string;
  entries: Entry[];
  #text: string | undefined;

  constructor(
    private readonly project: Project,
    private readonly suiteFile: string,
  ) {
    const { file, entries } = openRecording(project.tree, suiteFile);
    this.file = file;
    this.entries = entries;
    this.#text = savedTextAt(project.tree, file);
  }

  /** Finds out before an answer is paid for that the file is not the one that was read. */
  requireUnchanged(): void {
    if (this.#text !== undefined) this.#write(this.#text);
  }

  /** Adds entries, and replaces those with the same keys. */
  update(entries: Entry[]): void {
    this.save([...new Map([...this.entries, ...entries].map((one) => [one.key, one])).values()]);
  }

  save(entries: Entry[]): void {
    const text = formatEntries(entries);
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      const claim = `With this answer, the recording would be larger than the ${MAX_FILE_BYTES / 1024 / 1024} MiB that can be read, so it was left as it was.`;
      const remedy =
        'Lower `samples` or `workTokens`, or split the strategies among invariants files. Delete the recording if it holds unused answers.';
      throw new UserError(`${claim} ${remedy}`, { file: this.file });
    }
    this.#write(text);
    this.entries = entries;
  }

  /** The entries that git could not give back. */
  uncommitted(): Entry[] {
    const committed = new Map(this.#committed().map(({ key, replies }) => [key, replies]));
    return this.entries.filter(({ key, replies }) =>
      replies.some((reply, index) => !isDeepStrictEqual(reply, committed.get(key)?.[index])),
    );
  }

  #committed(): Entry[] {
    const { root } = this.project;
    if (!isCommit(root, 'HEAD')) return [];
    try {
      return openRecording(commitTree(root, 'HEAD'), this.suiteFile).entries;
    } catch {
      // What cannot be read cannot be given back.
      return [];
    }
  }

  #write(after: string): void {
    writeFiles(this.project.root, [{ path: this.file, before: this.#text, after }]);
    this.#text = after;
  }
}
