import type { FileSource } from '../../repository/tree.js';
import type { Span } from '../../text/source.js';
import { digestOf } from './digest.js';
import type { Options } from './options.js';

// The lengths of OpenClaw's markers and line breaks, less the names and numbers in them.
const CUT_MARKERS = 78;
const DIGEST_CUT_MARKERS = 102;
const DIGEST_TITLE = 32;
const OMITTED_MARKER = 35;

/** What is left of an oversized file, in characters of the file as saved. */
interface Excerpt {
  head: number;
  tail: number;
  digest: Span[];
  /** With OpenClaw's markers. */
  length: number;
}

export interface CappedFile {
  source: FileSource;
  name: string;
  fileLength: number;
  cap: number;
}

const digits = (...numbers: number[]): number => numbers.join('').length;

export function endsOnly({ name, fileLength, cap }: CappedFile, given: Options): Excerpt {
  const endsOf = (room: number) => ({
    head: Math.floor(room * given.headRatio),
    tail: Math.floor(room * given.tailRatio),
  });
  const markersOf = ({ head, tail }: { head: number; tail: number }) =>
    CUT_MARKERS + 2 * name.length + digits(head, tail, fileLength);
  // The markers state the lengths that they leave room for, so OpenClaw estimates twice.
  const estimate = endsOf(Math.max(0, cap - markersOf(endsOf(cap))));
  const ends = endsOf(Math.max(0, cap - markersOf(estimate)));
  return { ...ends, digest: [], length: Math.min(cap, ends.head + ends.tail + markersOf(ends)) };
}

export function withDigest({ source, fileLength, cap }: CappedFile, given: Options): Excerpt {
  const digest = digestOf(source, Math.floor(cap * given.agentsDigestRatio), given.digestLineChars);
  const head = Math.floor(cap * given.agentsHeadRatio);
  const tail = Math.floor(cap * given.agentsTailRatio);
  const markers =
    DIGEST_CUT_MARKERS +
    digits(head, digest.length, tail, fileLength) +
    (digest.length > 0 ? DIGEST_TITLE : 0) +
    (digest.omitted > 0 ? OMITTED_MARKER + digits(digest.omitted) : 0);
  const length = head + digest.length + tail + markers;
  const over = Math.max(0, length - cap);
  return {
    head: Math.max(0, head - Math.max(0, over - tail)),
    tail: Math.max(0, tail - over),
    digest: digest.spans,
    length: length - over,
  };
}
