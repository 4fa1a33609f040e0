import { sourceOf, type Tree, UNREADABLE } from '../repository/tree.js';
import { UserError } from '../text/user-error.js';
import { type Entry, parseEntries, type Reply, recordingFileOf } from './format.js';
import { keyOf, type LocalRequest, type Request } from './request.js';

/** The replies that providers gave. It notes what it is asked for, and never calls anyone. */
export class Recording {
  /** Stand-ins for requests that cannot be written until a missing reply is there. */
  readonly foreseen: Request[] = [];
  readonly #entries: Map<string, Entry>;
  readonly #asked = new Map<string, Request | LocalRequest>();

  constructor(
    readonly file: string,
    entries: Entry[],
  ) {
    this.#entries = new Map(entries.map((entry) => [entry.key, entry]));
  }

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  /** The entries that were asked for, with as many replies as were wanted. */
  get used(): Entry[] {
    return this.entries.flatMap((entry) => {
      const request = this.#asked.get(entry.key);
      return request ? { ...entry, replies: entry.replies.slice(0, request.samples) } : [];
    });
  }

  /** The calls that would fill the gaps: a request for each sample that was asked for in vain. */
  get missing(): Request[] {
    return [...this.#asked].flatMap(([key, request]) => {
      if (request.use === 'nli') return [];
      const recorded = this.#entries.get(key)?.replies.length ?? 0;
      return Array.from({ length: request.samples - recorded }, () => request);
    });
  }

  wasAskedFor(request: Request): boolean {
    return this.#asked.has(keyOf(request));
  }

  /** Nothing, unless every sample is there. */
  repliesTo(request: Request | LocalRequest): Reply[] | undefined {
    const key = keyOf(request);
    const wantsMore = request.samples > (this.#asked.get(key)?.samples ?? 0);
    if (wantsMore) this.#asked.set(key, request);
    const replies = this.#entries.get(key)?.replies ?? [];
    return replies.length < request.samples ? undefined : replies.slice(0, request.samples);
  }

  add(request: Request | LocalRequest, reply: Reply): void {
    const { kind, use, body, about } = request;
    const key = keyOf(request);
    const replies = [...(this.#entries.get(key)?.replies ?? []), reply];
    this.#entries.set(key, { key, kind, use, model: body.model, about, replies });
  }
}

/** The recording beside an invariants file. It is empty if there is none yet. */
export function openRecording(tree: Tree, suiteFile: string): Recording {
  const file = recordingFileOf(suiteFile);
  const entry = tree.read(file);
  if (entry.kind === 'missing') return new Recording(file, []);
  if (entry.kind !== 'file') throw new UserError(`The file ${UNREADABLE[entry.kind]}.`, { file });
  return new Recording(file, parseEntries(sourceOf(entry)));
}
