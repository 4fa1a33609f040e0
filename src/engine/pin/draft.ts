import { isLfsPointer } from '../../agents/loading/lfs.js';
import { withFiles } from '../../repository/overlay.js';
import { savedOffsets, savedText } from '../../repository/saved-text.js';
import { isInTheWay, sourceOf, type Tree } from '../../repository/tree.js';
import { type Edit, lineBreakOf } from '../../text/edit.js';

/** One file, as it is saved and as it would be. */
export interface Rewrite {
  path: string;
  /** Set if the file has another name now. */
  from?: string;
  before: string | undefined;
  after: string;
}

/** Changes to a tree that are only tried out. Each step gives a new draft. */
export class Draft {
  readonly tree: Tree;

  constructor(
    private readonly saved: Tree,
    readonly rewrites: readonly Rewrite[] = [],
  ) {
    const renamed = rewrites.flatMap(({ from }) =>
      from === undefined ? [] : [[from, null] as const],
    );
    const written = rewrites.map(({ path, after }) => [path, after] as const);
    this.tree = withFiles(saved, new Map<string, string | null>([...renamed, ...written]));
  }

  /** `change` gets the file as saved. A pointer, or a link to no file of ours, is left alone. */
  rewrite(file: string, change: (saved: string) => string): Draft {
    const entry = this.tree.read(file);
    if (entry.kind !== 'file' && entry.kind !== 'missing') return this;
    if (entry.kind === 'file' && isLfsPointer(sourceOf(entry))) return this;
    const path = entry.kind === 'file' ? entry.path : file;
    const before = entry.kind === 'file' ? savedText(sourceOf(entry)) : undefined;
    const after = change(before ?? '');
    return after === before ? this : this.#with({ before, ...this.#of(path), path, after });
  }

  apply(edit: Edit): Draft {
    const entry = this.tree.read(edit.file);
    const source = entry.kind === 'file' ? sourceOf(entry) : undefined;
    if (edit.kind === 'rename') {
      if (!source || this.#of(edit.file) || isInTheWay(this.tree, edit.file, edit.to)) return this;
      const text = savedText(source);
      const renamed = this.#with({ path: edit.to, from: edit.file, before: text, after: text });
      return edit.followedBy ? renamed.apply(edit.followedBy) : renamed;
    }
    // An edit counts in the text without its byte order mark and carriage returns.
    const offsetOf = source ? savedOffsets(source, (text) => text.length) : () => 0;
    return this.rewrite(edit.file, (saved) => {
      const text = edit.text.replaceAll('\n', lineBreakOf(saved));
      return saved.slice(0, offsetOf(edit.start)) + text + saved.slice(offsetOf(edit.end));
    });
  }

  #of(path: string): Rewrite | undefined {
    return this.rewrites.find((rewrite) => rewrite.path === path);
  }

  #with(rewrite: Rewrite): Draft {
    const others = this.rewrites.filter(({ path }) => path !== rewrite.path);
    return new Draft(this.saved, [...others, rewrite]);
  }
}
