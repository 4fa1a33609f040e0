const linesOf = ({ line, endLine }) =>
  Array.from({ length: endLine - line + 1 }, (_, index) => line + index);

export const blockingIn = ({ report }) => (report?.findings ?? []).filter((it) => it.blocking);

/** Sets the lines that block under Codex against those that a count of bytes pushes out. */
export function compareWithPushedOut(commits, rows) {
  return rows.map((row) => {
    const scanned = commits.find((it) => it.history === row.history && it.commit === row.commit);
    const blocked = blockingIn(scanned)
      .filter(({ file, agents }) => file === 'AGENTS.md' && agents.includes('codex'))
      .flatMap(linesOf);
    const text = scanned.rootLines;
    return {
      ...row,
      missed: row.lines.filter((line) => !blocked.includes(line)),
      outside: blocked.filter((line) => !row.lines.includes(line) && text[line - 1]?.trim()),
    };
  });
}
