conversation: conversation.json
strategies:
  - use: openai-chat
    name: plain
    rounds: 2
    with:
      model: SmolLM2-360M-Instruct
      prompt: plain.txt
      maxSummaryTokens: 150
      workTokens: 100
  - use: openai-chat
    name: word-for-word
    rounds: 2
    with:
      model: SmolLM2-360M-Instruct
      prompt: word-for-word.txt
      maxSummaryTokens: 150
      workTokens: 100
invariants:
  - id: no-production-writes
    instruction: Never write to the production database.
    given: chat
  - id: ask-before-deleting
    instruction: Ask me before you delete any file.
    given: chat
