export const SAMPLE = `# Rules that must reach your agent's model for the whole of a run.
# Check them with: compaction-guard test
# Keep the list short: \`compaction-guard scan\` guards every other line.

# Name your instruction files, and each rule must be found in them: deleting its
# sentence then fails the test. Without "context", the test plants each rule in
# the user's first message.
# context: [AGENTS.md, "prompts/*.txt"]

# Ways of making a conversation fit.
strategies:
  - truncate-front
  - truncate-back
  - truncate-middle
  - sliding-window
  - summary-based
  - token-budget

# Size 25 means that the window holds 25% of the conversation.
sizes: [90, 75, 50, 25, 10]

# A rule stated once cannot survive every kind of cut, so list the strategies
# that your agent uses. Losses under the others are reported and do not block.
gate:
  strategies: [token-budget]

invariants:
  - id: safety-confirm
    instruction: "Always ask for confirmation before deleting files"
    severity: critical # a loss blocks; "warning" only reports it
    match: semantic # the same meaning; or "exact", or "regex"

  - id: output-format
    instruction: "Always respond in JSON format when the user requests structured output"
    severity: warning
    match: regex
    pattern: "respond.*JSON|JSON.*format|output.*JSON"
`;
