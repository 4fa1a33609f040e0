/** What a summarizer was shown, and the texts by which its summary can be known. */
export interface Summary {
  marks: string[];
  shown: string[];
}

/** Those that reach the model: in a message, or through a later summary that does. */
export function summariesIn(texts: string[], summaries: Summary[]): Summary[] {
  const direct = summaries.filter(({ marks }) => marks.some((mark) => texts.some((text) => text.includes(mark))));
  if (direct.length === 0) return [];
  const others = summaries.filter((summary) => !direct.includes(summary));
  return [
    ...direct,
    ...summariesIn(
      direct.flatMap(({ shown }) => shown),
      others,
    ),
  ];
}
