import type { Evidence } from '../../compaction/strategy.js';

/** How far a model of an agent can be trusted. */
export const EVIDENCE_WORDS: Record<Evidence, string> = {
  ran: 'checked by running it',
  source: 'from its source',
  docs: 'from its docs only',
};

/** "0.177.3, checked by running it" */
export function modelledRelease(about: {
  version?: string | null;
  evidence?: Evidence | null;
}): string | undefined {
  const { version, evidence } = about;
  if (!version) return undefined;
  return evidence ? `${version}, ${EVIDENCE_WORDS[evidence]}` : version;
}
