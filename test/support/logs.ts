export const jsonLines = (records) =>
  `${records.map((record) => JSON.stringify(record)).join('\n')}\n`;

/** A Claude Code log from steps: a user's text, `{ summary, keep }` for a compaction, or any other record. */
export function claudeLog(steps, cwd = '/project') {
  let count = 0;
  const record = (fields) => ({
    uuid: `u${++count}`,
    parentUuid: `u${count - 1}`,
    sessionId: 's',
    cwd,
    ...fields,
  });
  const reply = () =>
    record({ type: 'assistant', message: { content: [{ type: 'text', text: 'Done.' }] } });
  return jsonLines(
    steps.flatMap((step) => {
      if (typeof step === 'string')
        return [record({ type: 'user', message: { content: step } }), reply()];
      if (step.summary === undefined) return record(step);
      const compactMetadata = { preTokens: 167_000, postTokens: 3000, ...step.keep };
      return [
        record({ type: 'system', subtype: 'compact_boundary', compactMetadata }),
        record({ type: 'user', isCompactSummary: true, message: { content: step.summary } }),
      ];
    }),
  );
}
