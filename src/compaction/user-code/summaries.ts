/** What a summarizer was shown, and the texts that its summary consists of. */
export interface Summary {
  marks: string[];
  shown: string[];
}

/** Those that reach the model: in a message, or through a later summary that does. */
export function summariesIn(texts: string[], summaries: Summary[]): Summary[] {
  const isHeld = (mark: string) => texts.some((text) => text.includes(mark));
  const held = summaries.filter(({ marks }) => marks.length > 0 && marks.every(isHeld));
  if (held.length === 0) return [];
  const others = summaries.filter((summary) => !held.includes(summary));
  return [...held, ...summariesIn([...texts, ...held.flatMap(({ shown }) => shown)], others)];
}
