# yaml-language-server: $schema=../dist/invariants.schema.json
context: [CONTRIBUTING.md]
gate:
  strategies: [token-budget, truncate-back]
invariants:
  - id: no-false-pass
    instruction: Never report a rule as preserved when the check could not establish it.
  - id: no-hand-edited-bundle
    instruction: Never edit dist/ by hand.
  - id: released-names-stay
    instruction: Never rename or drop a released flag, input, output, exit code or JSON field.
