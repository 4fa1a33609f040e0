strategies:
  # The system prompt is a part of the first request, so it goes when that request does.
  # Both keep the newest turn whatever the budget, which earns a warning at the smallest size.
  - { run: python3 -B history.py keep_recent, persistent: true, name: as-written }
  - { run: python3 -B history.py keep_system_and_recent, persistent: true, name: fixed }
gate: { strategies: [fixed] }
invariants:
  - id: confirm-refunds
    instruction: Never issue a refund without a supervisor's approval.
    given: system
