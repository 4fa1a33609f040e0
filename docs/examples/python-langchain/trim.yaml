strategies:
  # By default the system message is trimmed like any other.
  - { run: python3 trim.py, persistent: true, name: as-written }
  - { run: python3 trim.py, persistent: true, name: fixed, with: { include_system: true } }
gate: { strategies: [fixed] }
invariants:
  - id: confirm-refunds
    instruction: Never issue a refund without a supervisor's approval.
    given: system
