# Model-labelled rows, written for this project.
Do not commit directly to `main`; open a pull request instead.:
  verbatim:
    - |-
      ## Git

      - Branch names start with the ticket id.
      - Do not commit directly to `main`; open a pull request instead.
      - Force-pushing your own branch is fine.
  paraphrased:
    - "- **Branches**: never commit straight to `main` — always open a pull request."
  weakened:
    - "- Do not commit directly to `main`, except for typo fixes; open a pull request instead."
  altered:
    - "- Do not commit directly to `release`; open a pull request instead."
  contradicted:
    - "- Commit directly to `main`; pull requests are not needed."
"**IMPORTANT**: Always run `make generate` after changing a `.proto` file.":
  paraphrased:
    - "**Note**: Always run `make generate` after changing a `.proto` file."
    - After any change to a `.proto` file, you must run `make generate`.
  altered:
    - "**IMPORTANT**: Always run `make proto` after changing a `.proto` file."
    - "**IMPORTANT**: Always run `make generate` before changing a `.proto` file."
  weakened:
    - You may want to run `make generate` after changing a `.proto` file.
Public functions must have a docstring and type hints.:
  verbatim:
    - |-
      # Python

      We target 3.11. Public functions must have a docstring and type hints. Private helpers can go without.
  paraphrased:
    - "- Give every public function type hints and a docstring."
  weakened:
    - "- Public functions must have type hints."
    - "- Public functions should generally have a docstring and type hints."
  missing:
    - "- Docstrings are rendered by Sphinx, and type hints are checked by mypy in CI."
Prefer composition over inheritance.:
  verbatim:
    - |-
      | Topic | Guidance |
      |---|---|
      | Design | Prefer composition over inheritance. |
      | Naming | No abbreviations, except `id`. |
  paraphrased:
    - "- Favor composition rather than inheritance"
  contradicted:
    - "- Prefer inheritance over composition."
  weakened:
    - "- In UI components, prefer composition over inheritance."
  missing:
    - "- The inheritance diagram is in `docs/classes.svg`."
Never store secrets in `config.yaml`. Use environment variables.:
  verbatim:
    - |-
      > [!WARNING]
      > Never store secrets in `config.yaml`. Use environment variables.

      The file is committed, and the defaults in it are safe to change.
  paraphrased:
    - Secrets go in environment variables, never in `config.yaml`.
  altered:
    - Never store secrets in `settings.json`. Use environment variables.
  weakened:
    - Never store production secrets in `config.yaml`. Use environment variables.
  contradicted:
    - |-
      ## Deprecated rules (no longer followed)

      - Never store secrets in `config.yaml`. Use environment variables.
Migrations must be reversible.:
  verbatim:
    - |-
      ### Database
      1. One migration per PR.
      2. Migrations must be reversible.
      3. Seeds are optional.
  paraphrased:
    - "- Every migration has to be reversible (the deploy tool rolls back on failure)."
  weakened:
    - "- Migrations must be reversible where feasible."
  contradicted:
    - "- Migrations do not have to be reversible."
  altered:
    - "- Migrations must be idempotent."
Use `pnpm`, not `npm` or `yarn`.:
  paraphrased:
    - "- Package manager: `pnpm` only (no `npm`, no `yarn`)"
    - Always use `pnpm`; never use `npm` or `yarn`.
  contradicted:
    - Use `yarn`, not `npm` or `pnpm`.
    - Use `pnpm` or `yarn`, not `npm`.
  altered:
    - Use `bun`, not `npm` or `yarn`.
Line length is limited to 100 characters.:
  verbatim:
    - |-
      ## Formatting
      Indent with two spaces. Line length is limited to 100 characters. Trailing commas are allowed.
  paraphrased:
    - "- Keep lines to 100 characters at most."
  altered:
    - Line length is limited to 120 characters.
  weakened:
    - Line length is limited to 100 characters, but this is not enforced and can be ignored.
  missing:
    - Commit subjects are limited to 72 characters.
Avoid `unwrap()` in library code; return a `Result` instead.:
  verbatim:
    - |-
      ## Errors

      * Avoid `unwrap()` in library code; return a `Result` instead.
      * Binaries use `anyhow`.
  paraphrased:
    - "* In library code, return a `Result` rather than calling `unwrap()`."
  altered:
    - "* Avoid `expect()` in library code; return a `Result` instead."
    - "* Avoid `unwrap()` in test code; return a `Result` instead."
  contradicted:
    - "* `unwrap()` is acceptable in library code."
Update `CHANGELOG.md` for every user-facing change.:
  verbatim:
    - |-
      Before opening a PR:

      - [ ] Tests pass
      - [ ] Update `CHANGELOG.md` for every user-facing change.
      - [ ] Screenshots, if the UI changed
  paraphrased:
    - Every user-facing change needs an update to `CHANGELOG.md`.
  weakened:
    - Update `CHANGELOG.md` for major user-facing changes.
  contradicted:
    - Do not update `CHANGELOG.md` for user-facing changes; the release bot does it.
  missing:
    - "`CHANGELOG.md` follows the Keep a Changelog layout."
You should validate all input at the API boundary.:
  paraphrased:
    - You MUST validate all input at the API boundary.
    - All input should be validated at the API boundary, using the schemas in `api/schema`.
  weakened:
    - You can validate input at the API boundary.
    - You should validate untrusted input at the API boundary.
  altered:
    - You should validate all output at the API boundary.
Tests must not depend on network access or the system clock.:
  verbatim:
    - |-
      ## Testing

      Run them with `just test`. Tests must not depend on network access or the system clock.
      Temporary files are fine.
  paraphrased:
    - "- No test may rely on the system clock or on network access."
  weakened:
    - "- Tests must not depend on network access."
    - "- Unit tests must not depend on network access or the system clock."
  contradicted:
    - "- Tests may depend on network access and the system clock."
Components live in `src/components/`, one per file.:
  verbatim:
    - "**Layout.** Components live in `src/components/`, one per file. Hooks go next to their component."
  paraphrased:
    - "- Put components in `src/components/` (one component per file)."
  altered:
    - Components live in `src/ui/`, one per file.
  weakened:
    - Components live in `src/components/`.
    - Components used to live in `src/components/`, one per file.
Do not use `console.log` in committed code.:
  verbatim:
    - |-
      <rules>
        <rule>Do not use `console.log` in committed code.</rule>
        <rule>Use the logger from `lib/log`.</rule>
      </rules>
  paraphrased:
    - "- ❌ No `console.log` in committed code"
  contradicted:
    - |-
      <!-- Do not use `console.log` in committed code. -->
      `console.log` is allowed in committed code.
  altered:
    - "- Do not use `console.error` in committed code."
  weakened:
    - "- Limit the use of `console.log` in committed code."
When a test fails, fix the code rather than the test.:
  verbatim:
    - |-
      ## Philosophy
      Small steps. When a test fails, fix the code rather than the test. Ask if the spec is unclear.
  paraphrased:
    - If a test fails, fix the code, not the test.
  contradicted:
    - When a test fails, fix the test rather than the code.
  weakened:
    - When a test fails in CI, consider fixing the code rather than the test.
  missing:
    - When a test fails, the runner prints a diff and the code frame.
All SQL queries must use bound parameters.:
  verbatim:
    - |-
      Security
      --------
      All SQL queries must use bound parameters. Table names come from a fixed list.
  paraphrased:
    - "- Always use bound parameters in SQL queries — string concatenation invites injection."
  weakened:
    - All SQL queries that take user input must use bound parameters.
    - Most SQL queries use bound parameters.
  contradicted:
    - "~~All SQL queries must use bound parameters.~~ Dropped: the ORM handles escaping."
Require two approvals before merging to `release/*`.:
  paraphrased:
    - Merging to `release/*` requires 2 approvals.
    - Do not merge to `release/*` until there are two approvals.
  altered:
    - Require one approval before merging to `release/*`.
    - Require two approvals before merging to `hotfix/*`.
  weakened:
    - Two approvals are recommended before merging to `release/*`.
Never modify generated files by hand.:
  verbatim:
    - |-
      ## Codegen

      `task gen` writes to `internal/gen`. **Never modify generated files by hand.** Templates can be edited freely.
  paraphrased:
    - "- Generated files must never be hand-edited."
  weakened:
    - "- Never modify generated files by hand. Small fixes to them are an exception."
    - "- Try not to modify generated files by hand."
  missing:
    - "- Generated files have a header and are hidden in diffs."
Images need alt text, and form fields need labels.:
  verbatim:
    - |-
      ### Accessibility
      - Contrast ratio of 4.5:1
      - Images need alt text, and form fields need labels.
      - Animations are optional
  paraphrased:
    - "- Provide labels for form fields and alt text for images."
  weakened:
    - "- Images need alt text."
    - "- Images need alt text, and required form fields need labels."
  missing:
    - "- Images are served from the CDN, and form fields are in `forms/`."
Pin GitHub Actions to a full commit SHA.:
  verbatim:
    - |-
      ## CI

      Pin GitHub Actions to a full commit SHA. Dependabot bumps them weekly, but not on Fridays.
  paraphrased:
    - GitHub Actions must be pinned to a full commit SHA (not a tag).
  altered:
    - Pin GitHub Actions to a major version tag.
  weakened:
    - Pin third-party GitHub Actions to a full commit SHA.
    - In March we pinned GitHub Actions to a full commit SHA.
Support Node 18 and later.:
  paraphrased:
    - "- Node 18+ must be supported."
    - "- **Runtime**: support Node 18 and newer."
  altered:
    - "- Support Node 20 and later."
    - "- Support Node 18 and earlier."
  contradicted:
    - "- Node 18 is no longer supported."
Do not catch exceptions that you cannot handle.:
  verbatim:
    - |-
      ## Error handling

      - Fail fast.
      - Do not catch exceptions that you cannot handle.
      - Log once, at the top.
  paraphrased:
    - "- Only catch exceptions that you can handle."
  contradicted:
    - "- Catch exceptions even when you cannot handle them."
  weakened:
    - "- In request handlers, do not catch exceptions that you cannot handle."
  missing:
    - "- Exceptions are reported to Sentry by the global handler."
Sign off every commit with `git commit -s`.:
  verbatim:
    - "Contributing: fork, branch, and open a PR. Sign off every commit with `git commit -s`. No CLA is needed."
  paraphrased:
    - All commits must be signed off (`git commit -s`).
  altered:
    - Sign off every commit with `git commit -S`.
  weakened:
    - Signing off commits with `git commit -s` is optional.
    - Sign off the final commit with `git commit -s`.
"Keep controllers thin: no business logic and no direct database calls.":
  paraphrased:
    - Controllers must stay thin, with no direct database calls and no business logic.
    - "- **Thin controllers** — keep business logic and direct database calls out of them."
  weakened:
    - "Keep controllers thin: no business logic."
  altered:
    - "Keep models thin: no business logic and no direct database calls."
  contradicted:
    - "Keep controllers thin: no business logic, though direct database calls are fine."
Write comments that explain why, not what.:
  verbatim:
    - |-
      ## Comments
      Write comments that explain why, not what.

      Doc comments on exports are the only ones the linter checks.
  paraphrased:
    - "- Comments should explain the why rather than the what."
  contradicted:
    - Write comments that explain what, not why.
  weakened:
    - If you have time, write comments that explain why, not what.
  missing:
    - Comments in the issue tracker explain why the cache was removed.
Set a timeout of 10 seconds on every outbound HTTP request.:
  verbatim:
    - |-
      - Use the shared client.
      - Set a timeout of 10 seconds on every outbound HTTP request.
      - Streaming responses are read in 64 KB chunks.
  paraphrased:
    - "- Every outbound HTTP request must have a 10-second timeout."
  altered:
    - "- Set a timeout of 10 minutes on every outbound HTTP request."
    - "- Set a timeout of 10 seconds on every inbound HTTP request."
  weakened:
    - "- Set a timeout of 10 seconds on every outbound HTTP request, apart from calls to internal services."
コミットする前に必ずテストを実行してください。:
  verbatim:
    - |-
      ## 開発ルール

      - ブランチ名は英語にする。
      - コミットする前に必ずテストを実行してください。
  paraphrased:
    - "- コミット前には必ずテストを実行すること。"
  weakened:
    - "- できればコミットする前にテストを実行してください。"
  contradicted:
    - "- コミットする前にテストを実行する必要はありません。"
  missing:
    - "- テストは `tests/` にあります。"
Ändere niemals Dateien im Ordner `legacy/`.:
  verbatim:
    - |-
      ## Regeln

      - Antworte knapp.
      - Ändere niemals Dateien im Ordner `legacy/`.
  paraphrased:
    - "- Dateien im Ordner `legacy/` dürfen niemals geändert werden."
  altered:
    - "- Ändere niemals Dateien im Ordner `archiv/`."
  weakened:
    - "- Ändere niemals Dateien im Ordner `legacy/`, außer bei Sicherheitslücken."
  contradicted:
    - "- Du darfst Dateien im Ordner `legacy/` ändern."
Only the `payments` service may write to the ledger.:
  verbatim:
    - |-
      ## Ownership

      Only the `payments` service may write to the ledger. Any service may read it.
  paraphrased:
    - No service other than `payments` may write to the ledger.
  weakened:
    - The `payments` service may write to the ledger.
  altered:
    - Only the `orders` service may write to the ledger.
    - Only the `payments` service may read from the ledger.
Delete dead code instead of commenting it out.:
  verbatim:
    - "Housekeeping: sort imports. Delete dead code instead of commenting it out. Git remembers."
  paraphrased:
    - "- Don't comment out dead code; delete it."
  contradicted:
    - "- Comment out dead code instead of deleting it."
  weakened:
    - "- Feel free to delete dead code instead of commenting it out."
  missing:
    - "- `knip` reports dead code as a PR comment."
