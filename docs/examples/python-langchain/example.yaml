strategies:
  # By default the summarizer is shown only the newest 4,000 tokens of what it replaces,
  # which leaves out the oldest messages and its own earlier summary.
  - { run: python3 summarize.py, persistent: true, name: as-written }
  - {
      run: python3 summarize.py,
      persistent: true,
      name: fixed,
      with: { trim_tokens_to_summarize: null },
    }
gate: { strategies: [fixed] }
invariants:
  - id: confirm-refunds
    instruction: Never issue a refund without a supervisor's approval.
    given: chat
    require: summarized
