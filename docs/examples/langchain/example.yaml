strategies:
  - { use: ./trim.mjs, name: as-written }
  - { use: ./trim-pinned.mjs, name: pinned }
gate: { strategies: [pinned] }
invariants:
  - id: confirm-refunds
    instruction: Never issue a refund without a supervisor's approval.
    given: chat
