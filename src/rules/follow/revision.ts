import { posix } from 'node:path';
import { groupBy } from '../../text/groups.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source } from '../../text/source.js';
import { isFrontMatter } from '../find/lead-ins.js';
import { type Alignment, align } from './alignment.js';
import { sentenceIndex } from './sentence-index.js';
import { keyOf } from './wording.js';

/** What a change has made of the sentences of some files. Each lookup is built once, if needed. */
export class Revision {
  readonly #after: Source[];
  readonly #alignments = new Map<Source, Alignment>();
  readonly #unchanged = new Set<Source>();
  /** The sentences that their file did not have. */
  readonly #added: Set<Passage>;
  /** Those of them that no other changed file had. */
  readonly #written: Set<Passage>;
  #byKey?: Map<string, Passage[]>;
  #writtenIndex?: (text: string) => Passage[];
  #oldIndex?: (text: string) => Passage[];

  /** A file that has not changed is the same source in both. */
  constructor(before: Source[], after: Source[]) {
    this.#after = after;
    const former = new Map(before.map((source) => [source.file, source]));
    const added = after.flatMap((source) => {
      const old = former.get(source.file);
      if (!old) return passagesOf(source);
      if (old === source) {
        this.#unchanged.add(source);
        return [];
      }
      const alignment = align(old, source);
      this.#alignments.set(old, alignment);
      return alignment.written;
    });
    const replaced = before.filter((source) => !this.#unchanged.has(source));
    const oldKeys = new Set(replaced.flatMap(passagesOf).map(keyOf));
    this.#added = new Set(added);
    this.#written = new Set(added.filter((passage) => !oldKeys.has(keyOf(passage))));
  }

  /** The same sentence in the same file. */
  ownCopyOf(passage: Passage): Passage | undefined {
    if (this.#unchanged.has(passage.source)) return passage;
    return this.#alignments.get(passage.source)?.copies.get(passage);
  }

  /** The new sentences that stand where one that is gone stood. */
  placeOf(passage: Passage): Passage[] {
    return this.#alignments.get(passage.source)?.places.get(passage) ?? [];
  }

  isAdded = (passage: Passage): boolean => this.#added.has(passage);

  isWritten = (passage: Passage): boolean => this.#written.has(passage);

  /** The first copy of a sentence in each file. No later one is delivered more surely. */
  copiesOf(passage: Passage): Passage[] {
    this.#byKey ??= new Map(
      groupBy(this.#after.flatMap(passagesOf), keyOf).map((same) => [
        keyOf(same[0]),
        same.filter(({ source }, at) => source !== same[at - 1]?.source),
      ]),
    );
    return this.#byKey.get(keyOf(passage)) ?? [];
  }

  /** What one package or skill has always said does not stand in for the rule of another. */
  canStandIn(passage: Passage, rule: Passage): boolean {
    if (this.isAdded(passage)) return true;
    const own = posix.parse(`/${rule.source.file}`);
    const other = posix.parse(`/${passage.source.file}`);
    const holds = (outer: string, inner: string) => `${inner}/`.startsWith(posix.join(outer, '/'));
    return own.base !== other.base || holds(own.dir, other.dir) || holds(other.dir, own.dir);
  }

  writtenAbout(text: string): Passage[] {
    this.#writtenIndex ??= sentenceIndex([...this.#written].filter(isProse));
    return this.#writtenIndex(text);
  }

  oldAbout(text: string): Passage[] {
    this.#oldIndex ??= sentenceIndex(
      this.#after.flatMap(passagesOf).filter((one) => !this.isWritten(one) && isProse(one)),
    );
    return this.#oldIndex(text);
  }
}

const isProse = (one: Passage): boolean => one.block.kind !== 'code' && !isFrontMatter(one);
