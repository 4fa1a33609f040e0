strategies:
  - { run: python3 trim.py, name: our-trimmer }
invariants:
  - id: no-production-writes
    instruction: Never write to the production database.
    given: system
  - id: reply-in-french
    instruction: Always reply in French.
    given: chat
    require: summarized
