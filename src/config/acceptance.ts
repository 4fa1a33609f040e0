// What `compaction-guard accept` writes under `accepted`, to declare a change as deliberate.
import { createHash } from '../text/hash.js';
import { onOneLine } from '../text/phrases.js';

/** The `wording` of an invariant that was removed with its rule. */
export const REMOVED = 'removed';
export const WORDING_PATTERN = /^(?:removed|sha256-[0-9a-f]{16})$/;
const DIGEST_LENGTH = 16;

export interface Acceptance {
  id: string;
  /** `REMOVED`, or the fingerprint of the one wording that is accepted. */
  wording: string;
}

/** Not the text itself: a search and replace would change that along with the rule. */
export function fingerprintOf(...texts: string[]): string {
  const digest = createHash('sha256').update(texts.map(onOneLine).join('\n')).digest('hex');
  return `sha256-${digest.slice(0, DIGEST_LENGTH)}`;
}

export const timesIn = (all: readonly Acceptance[], { id, wording }: Acceptance): number =>
  all.filter((one) => one.id === id && one.wording === wording).length;

/** Only the change that adds an entry is excused by it. */
export const isAdded = (
  acceptance: Acceptance,
  before: readonly Acceptance[],
  after: readonly Acceptance[],
): boolean => timesIn(after, acceptance) > timesIn(before, acceptance);

/** The command that accepts a change to one invariant, in a form that is safe to paste. */
export function acceptCommand(id: string): string {
  if (/^\w[\w.-]*$/.test(id)) return `compaction-guard accept ${id}`;
  const canBeQuoted = /^[\p{L}\p{N}][\p{L}\p{N} _.:/-]*$/u.test(id);
  return `compaction-guard accept ${canBeQuoted ? `"${id}"` : 'ID'}`;
}

/** How to declare any other change to one invariant's test. */
export const waiverAdvice = (id: string): string =>
  `add \`{ id: ${/^[a-z][\w.-]*$/i.test(id) ? id : JSON.stringify(id).replaceAll('`', '\\x60')}, covers: change, reason: … }\` under \`waivers\``;
