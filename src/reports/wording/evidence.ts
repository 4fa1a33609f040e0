import type { Evidence } from '../../compaction/strategy.js';

/** How far a model of an agent can be trusted. */
export const EVIDENCE_WORDS: Record<Evidence, string> = {
  ran: 'model checked against the real program',
  source: 'modelled from its source',
  docs: 'modelled from its docs only',
};

/** "1.114, modelled from its source" */
export function modelledRelease(about: {
  version?: string | null;
  evidence?: Evidence | null;
}): string | undefined {
  const { version, evidence } = about;
  if (!version) return undefined;
  return evidence ? `${version}, ${EVIDENCE_WORDS[evidence]}` : version;
}
