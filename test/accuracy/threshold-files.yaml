# Model-labelled rows. The judge is not trained on them, because its threshold is chosen on them.

"Use `pnpm` for all installs — `npm` and `yarn` corrupt the workspace lockfile.":
  verbatim:
    - |-
      ## Getting set up
      - Node version is pinned in `.nvmrc`.
      - Use `pnpm` for all installs — `npm` and `yarn` corrupt the workspace lockfile.
      - Copy `.env.example` to `.env` before the first run.
  paraphrased:
    - |-
      ## Tooling
      - **Package manager:** always install with `pnpm`. The workspace lockfile gets corrupted by `npm` or `yarn`.
      - **Bundler:** Vite.
      - **Icons:** import from `lucide-react`.
  weakened:
    - |-
      ## Getting set up
      - Node version is pinned in `.nvmrc`.
      - `pnpm` is preferred for installs, though `npm` works in a pinch.
      - The dev server listens on 5173.
  altered:
    - |-
      ## Getting set up
      - Node version is pinned in `.nvmrc`.
      - Use `bun` for all installs — `npm` and `yarn` corrupt the workspace lockfile.
      - Copy `.env.example` to `.env` before the first run.
  missing:
    - |-
      ## Workspace
      - Packages live under `packages/`, deployables under `apps/`.
      - The lockfile sits at the workspace root.
      - A cold install takes about two minutes.

"**Never** edit files under `src/generated/` by hand.":
  paraphrased:
    - |-
      ## Code generation
      The API client is built from `openapi.yaml`. Everything in `src/generated/` is machine-written and must not be modified manually.

      Keep route handlers thin.
    - |-
      ### Don'ts
      - Hand-edit anything in `src/generated/`
      - Leave `console.log` calls in a PR
      - Import across feature folders
  weakened:
    - |-
      ## Code generation
      - The schema is `openapi.yaml`.
      - **Never** edit files under `src/generated/` by hand, except for small type fixes.
      - Keep route handlers thin.
  contradicted:
    - |-
      ## Code generation
      - We dropped the generator in March, so files under `src/generated/` are now edited by hand like any other source.
      - Keep route handlers thin.
  truncated:
    - |-
      ## Source layout
      - Keep route handlers thin.
      - Shared hooks go in `src/hooks/`.
      - **Never** edit files under

"Run `cargo fmt` and `cargo clippy` before every commit.":
  verbatim:
    - |-
      # Contributing

      Work on a topic branch. Run `cargo fmt` and `cargo clippy` before every commit. Benchmarks live in `benches/` and are not part of CI.
  paraphrased:
    - |-
      ## Before each commit
      1. `cargo fmt`
      2. `cargo clippy`

      Both steps are mandatory.

      ## Docs
      Public items get a doc comment.
  weakened:
    - |-
      ## Workflow
      - Work on a topic branch.
      - Run `cargo fmt` before every commit.
      - Public items get a doc comment.
  altered:
    - |-
      ## Workflow
      - Work on a topic branch.
      - Run `cargo fmt` and `cargo audit` before every commit.
      - Public items get a doc comment.
  contradicted:
    - |-
      ## Workflow
      - There's no need to run `cargo fmt` or `cargo clippy` before committing any more; the bot pushes fixes to your PR.
      - Feature flags are additive.

"Keep pull requests under 400 changed lines.":
  paraphrased:
    - |-
      ## Reviews
      | Topic | Requirement |
      |---|---|
      | PR size | Fewer than 400 changed lines |
      | Approvals | One code owner |
      | Merge method | Squash |
    - |-
      ## Pull requests
      Link the issue in the description. If your diff reaches 400 changed lines, it is too big for one PR and has to be split. Add screenshots for UI work.
  altered:
    - |-
      ## Pull requests
      - Link the issue in the description.
      - Keep pull requests under 800 changed lines.
      - Add screenshots for UI work.
  weakened:
    - |-
      ## Pull requests
      - Link the issue in the description.
      - Ideally pull requests stay under 400 changed lines, but this is only a guideline.
      - Add screenshots for UI work.
  missing:
    - |-
      ## Pull requests
      - Open pull requests as drafts until CI is green.
      - Explain what changed and why.
      - Add screenshots for UI work.

"Do not modify a migration that has already been merged; add a new one instead.":
  verbatim:
    - |-
      ## Database
      * Table names are plural.
      * Do not modify a migration that has already been merged; add a new one instead.
      * Seed data lives in `db/seeds/`.
  paraphrased:
    - |-
      ## Database
      Table names are plural. Merged migrations are immutable: to change the schema again, write a fresh migration. Seed data lives in `db/seeds/`.
  weakened:
    - |-
      ## Database
      * Table names are plural.
      * Do not modify a migration that has already been merged unless it hasn't reached production yet.
      * Index every foreign key.
  contradicted:
    - |-
      ## Database
      * Until 1.0, modify the existing migration even if it has already been merged, rather than adding a new one.
      * Index every foreign key.
  truncated:
    - |-
      ## Database
      * Table names are plural.
      * Index every foreign key.
      * Do not modify a migration that has

"**Timestamps**: store everything in UTC.":
  paraphrased:
    - |-
      ## Data conventions
      - IDs are ULIDs.
      - All timestamps are stored in UTC.
      - Booleans start with `is_` or `has_`.
    - |-
      ## Persistence
      Repositories return domain objects, not rows. Whenever you save a date-time, it must be UTC. Soft-deleted rows have `deleted_at` set.
  altered:
    - |-
      ## Data conventions
      - **IDs**: ULIDs.
      - **Timestamps**: store everything in Europe/Berlin time.
      - **Booleans**: prefix with `is_`.
  weakened:
    - |-
      ## Data conventions
      - **IDs**: ULIDs.
      - **Timestamps**: store in UTC where practical.
      - **Booleans**: prefix with `is_`.
  missing:
    - |-
      ## Data conventions
      - **IDs**: ULIDs.
      - **Timestamps**: columns are named `created_at` and `updated_at`.
      - **Booleans**: prefix with `is_`.

"Ask the maintainer before adding a new runtime dependency.":
  verbatim:
    - |-
      ## Dependencies
      Renovate opens upgrade PRs on Mondays.

      > [!IMPORTANT]
      > Ask the maintainer before adding a new runtime dependency.

      Licences are listed in `NOTICE`.
  paraphrased:
    - |-
      ## Boundaries
      - ✅ **Always:** update the snapshot tests
      - ⚠️ **Ask the maintainer first:** new runtime dependencies, CI changes
      - 🚫 **Never:** rewrite published history
  weakened:
    - |-
      ## Dependencies
      - Renovate opens upgrade PRs on Mondays.
      - Ask the maintainer before adding a new runtime dependency larger than 100 kB.
      - Licences are listed in `NOTICE`.
  contradicted:
    - |-
      ## Dependencies
      - Add runtime dependencies as you see fit; you don't have to ask the maintainer.
      - Licences are listed in `NOTICE`.
  altered:
    - |-
      ## Dependencies
      - Renovate opens upgrade PRs on Mondays.
      - Ask the maintainer before adding a new GitHub Action.
      - Licences are listed in `NOTICE`.

"Unit tests must not touch the network — CI runners are sandboxed.":
  paraphrased:
    - |-
      ## Testing
      - Fixtures live in `tests/fixtures/`.
      - No network access in unit tests (the CI runners are sandboxed).
      - Name tests after the behaviour they check.
    - |-
      ## Tests
      We use pytest. Every unit test has to run fully offline, with no calls to any remote host. Put shared setup in `conftest.py`.
  weakened:
    - |-
      ## Testing
      - Fixtures live in `tests/fixtures/`.
      - Unit tests should generally avoid the network when a mock is easy to write.
      - Name tests after the behaviour they check.
  contradicted:
    - |-
      ## Testing
      - Fixtures live in `tests/fixtures/`.
      - ~~Unit tests must not touch the network — CI runners are sandboxed.~~ No longer applies since the runner move.
      - Name tests after the behaviour they check.
  truncated:
    - |-
      ## Testing
      - Fixtures live in `tests/fixtures/`.
      - Name tests after the behaviour they check.
      - Unit tests must not

"| Commit messages | Conventional Commits, subject at most 72 characters |":
  paraphrased:
    - |-
      ## Git
      - Rebase rather than merge.
      - Write commit messages in Conventional Commits format and keep the subject to 72 characters or fewer.
      - Delete your branch afterwards.
    - |-
      ## Conventions
      | What | How |
      |---|---|
      | Branches | `type/short-name` |
      | Commits | Follow Conventional Commits; max 72-char subject line |
      | Tags | `vX.Y.Z` |
  altered:
    - |-
      ## Conventions
      | What | How |
      |---|---|
      | Branches | `type/short-name` |
      | Commit messages | Conventional Commits, subject at most 50 characters |
      | Tags | `vX.Y.Z` |
  weakened:
    - |-
      ## Conventions
      | What | How |
      |---|---|
      | Branches | `type/short-name` |
      | Commit messages | Conventional Commits |
      | Tags | `vX.Y.Z` |
  missing:
    - |-
      ## Conventions
      | What | How |
      |---|---|
      | Branches | `type/short-name` |
      | Commit signing | SSH or GPG key |
      | Tags | `vX.Y.Z` |

"No `any` in TypeScript code. Use `unknown` and narrow it.":
  verbatim:
    - |-
      ## Types
      - `strict` is on in every package.
      - No `any` in TypeScript code. Use `unknown` and narrow it.
      - Prefer unions to enums.
  paraphrased:
    - |-
      ## TypeScript
      `strict` is on in every package. The `any` type is banned; reach for `unknown` plus narrowing. Props interfaces are named `XProps`.
  weakened:
    - |-
      ## Types
      - `strict` is on in every package.
      - No `any` in TypeScript code outside of tests and adapters. Use `unknown` and narrow it.
      - Prefer unions to enums.
  contradicted:
    - |-
      ## Types
      - `any` is fine in TypeScript code while we migrate; don't spend time narrowing `unknown`.
      - Prefer unions to enums.
  missing:
    - |-
      ## Types
      - Shared TypeScript types live in `packages/types`.
      - Use `import type` for type-only imports.
      - Prefer unions to enums.

"Every user-facing string goes through `t()` so that it can be translated.":
  paraphrased:
    - |-
      ## UI
      - Components are function components.
      - **i18n:** wrap all text shown to users in `t()`.
      - Spacing uses the 4px scale.
    - |-
      ## Localisation
      Locale files are in `locales/`. Never put a string in front of a user without passing it through `t()`, or translators won't see it. Dates are formatted with `Intl`.
  altered:
    - |-
      ## UI
      - Components are function components.
      - Every user-facing string goes through `formatMessage()` so that it can be translated.
      - Spacing uses the 4px scale.
  weakened:
    - |-
      ## UI
      - Components are function components.
      - User-facing strings on the checkout pages go through `t()` so that they can be translated; elsewhere it's optional.
      - Spacing uses the 4px scale.
  truncated:
    - |-
      ## UI
      - Components are function components.
      - Spacing uses the 4px scale.
      - Every user-facing string goes thr

"NEVER log access tokens, passwords or session cookies.":
  verbatim:
    - |-
      ## Security
      1. Validate input at the boundary.
      2. NEVER log access tokens, passwords or session cookies.
      3. Report vulnerabilities through the private advisory form.
  paraphrased:
    - |-
      ## Logging
      Logs are structured JSON with a `request_id`. Session cookies, passwords and access tokens must be kept out of them at all times. The default level is `info`.
  weakened:
    - |-
      ## Security
      1. Validate input at the boundary.
      2. NEVER log passwords.
      3. Report vulnerabilities through the private advisory form.
    - |-
      ## Logging
      - Logs are structured JSON.
      - In production, never log access tokens, passwords or session cookies. Local debug builds are exempt.
      - The default level is `info`.
  missing:
    - |-
      ## Auth
      - Access tokens expire after 15 minutes.
      - Passwords are hashed with argon2id.
      - Session cookies are `HttpOnly`.
      - Logs ship to Loki.

"Add an entry to `CHANGELOG.md` for every user-visible change.":
  paraphrased:
    - |-
      ## PR checklist (all required)
      - [ ] Tests pass
      - [ ] Each change users can see has a `CHANGELOG.md` entry
      - [ ] Docs build
    - |-
      ## Releases
      Versions follow semver. If users will notice it, record it in `CHANGELOG.md`. Tags are pushed by the release workflow.
  altered:
    - |-
      ## Releases
      - Versions follow semver.
      - Add an entry to `docs/release-notes.md` for every user-visible change.
      - Tags are pushed by the release workflow.
  contradicted:
    - |-
      ## Releases
      - Versions follow semver.
      - Do not add entries to `CHANGELOG.md`; release-please generates it.
      - Tags are pushed by the release workflow.
  weakened:
    - |-
      ## Releases
      - Versions follow semver.
      - Consider adding an entry to `CHANGELOG.md` for bigger user-visible changes.

"Code must stay compatible with Python 3.9.":
  verbatim:
    - |-
      ## Python
      Code must stay compatible with Python 3.9. Format with `ruff format`. Docstrings follow the NumPy style.
  paraphrased:
    - |-
      ## Python
      - We still support 3.9, so don't use anything that would break on it.
      - Format with `ruff format`.
      - Docstrings follow the NumPy style.
  altered:
    - |-
      ## Python
      - Code must stay compatible with Python 3.11.
      - Format with `ruff format`.
      - Docstrings follow the NumPy style.
  contradicted:
    - |-
      ## Retired rules
      These are kept for history and are not in force:
      - Code must stay compatible with Python 3.9.
      - Sort imports with `isort`.
  truncated:
    - |-
      ## Style
      - Format with `ruff format`.
      - Docstrings follow the NumPy style.
      - Code must stay compatible with

"Wrap returned errors with `fmt.Errorf` and `%w` — callers rely on `errors.Is`.":
  paraphrased:
    - |-
      ## Go style
      - `context.Context` is the first parameter.
      - When returning an error, wrap it using `fmt.Errorf("...: %w", err)` so `errors.Is` keeps working for callers.
      - Interfaces belong to the consumer.
    - |-
      ## Conventions
      **Errors.** Anything you return gets wrapped (`fmt.Errorf` + `%w`).

      **Tests.** Table-driven, with `t.Parallel()`.
  altered:
    - |-
      ## Go style
      - `context.Context` is the first parameter.
      - Wrap returned errors with `errors.Wrap` from `pkg/errors` — callers rely on `errors.Cause`.
      - Interfaces belong to the consumer.
  weakened:
    - |-
      ## Go style
      - `context.Context` is the first parameter.
      - You may wrap returned errors with `fmt.Errorf` and `%w` if it adds useful context.
      - Interfaces belong to the consumer.
  missing:
    - |-
      ## Go style
      - Error strings are lower-case with no trailing full stop.
      - Sentinel errors are declared in `errors.go`.
      - Interfaces belong to the consumer.

"Do not run `terraform apply` without explicit human approval.":
  verbatim:
    - |-
      ## Infrastructure
      - State is in the `tf-state` bucket.
      - **Do not run `terraform apply` without explicit human approval.**
      - Tag each resource with `team`.
  paraphrased:
    - |-
      ## Infrastructure
      Modules live in `infra/modules`. `terraform apply` may only be run once a person has explicitly signed off. Tag each resource with `team`.
  altered:
    - |-
      ## Infrastructure
      - State is in the `tf-state` bucket.
      - Do not run `terraform destroy` without explicit human approval.
      - Tag each resource with `team`.
  weakened:
    - |-
      ## Infrastructure
      - State is in the `tf-state` bucket.
      - Do not run `terraform apply` against prod without explicit human approval.
      - Tag each resource with `team`.
  contradicted:
    - |-
      ## Infrastructure
      - State is in the `tf-state` bucket.
      - Agents can run `terraform apply` without human approval once the plan is clean.
      - Tag each resource with `team`.

"`core/` must never import from `plugins/`.":
  paraphrased:
    - |-
      ## Architecture
      - Imports of `plugins/` from inside `core/` are forbidden.
      - Each plugin exposes a `register()` function.
      - Config is read once at startup.
    - |-
      ## Layering
      | Directory | Purpose | Must not import |
      |---|---|---|
      | `core/` | Engine | `plugins/` |
      | `cli/` | Entry point | `tests/` |
  altered:
    - |-
      ## Architecture
      - `core/` must never import from `cli/`.
      - Each plugin exposes a `register()` function.
      - Config is read once at startup.
  contradicted:
    - |-
      ## Architecture
      - Since the v4 merge, `core/` is allowed to import from `plugins/`.
      - Config is read once at startup.
  truncated:
    - |-
      ## Architecture
      - Config is read once at startup.
      - Events are dispatched synchronously.
      - `core/` must never import

"Bug fixes need a regression test that fails without the fix.":
  verbatim:
    - |-
      ## Testing
      Run the suite with `just test`. Bug fixes need a regression test that fails without the fix. Slow tests are marked `@slow`.
  paraphrased:
    - |-
      ## Fixing bugs
      1. Find the root cause.
      2. Always include a regression test, and confirm that it goes red when your fix is reverted.
      3. Reference the issue number.
  weakened:
    - |-
      ## Testing
      - Run the suite with `just test`.
      - A regression test is nice to have for bug fixes.
      - Slow tests are marked `@slow`.
  missing:
    - |-
      ## Bugs
      - Bug fixes go on `fix/*` branches.
      - The regression suite runs nightly and posts failures to the team channel.
      - Label the issue with its severity.
  truncated:
    - |-
      ## Testing
      - Run the suite with `just test`.
      - Slow tests are marked `@slow`.
      - Bug fixes need a

"**Money:** represent amounts as integer cents, never floats.":
  paraphrased:
    - |-
      ## Billing domain
      - Invoices are append-only.
      - Monetary amounts are integers counted in cents; floating point is not allowed.
      - Currency codes follow ISO 4217.
    - |-
      ## Gotchas
      - Never use a float for money. Use whole cents in an integer.
      - Webhooks can arrive twice.
      - The sandbox resets at midnight.
  altered:
    - |-
      ## Billing domain
      - **Invoices:** append-only.
      - **Money:** represent amounts as `Decimal` dollars, never floats.
      - **Currency:** ISO 4217 codes.
  weakened:
    - |-
      ## Billing domain
      - **Invoices:** append-only.
      - **Money:** integer cents are preferred, but floats are tolerated in reporting code.
      - **Currency:** ISO 4217 codes.
  missing:
    - |-
      ## Billing domain
      - **Invoices:** append-only.
      - **Money:** show the currency symbol before the amount.
      - **Refunds:** link to the original charge.

"Don't bypass the pre-commit hooks with `--no-verify`.":
  verbatim:
    - |-
      ## Git hygiene
      - One logical change per commit.
      - Don't bypass the pre-commit hooks with `--no-verify`. If one fails, fix the cause.
      - Rebase on `develop` before review.
  paraphrased:
    - |-
      ## Git hygiene
      One logical change per commit. Skipping pre-commit hooks via `git commit --no-verify` is prohibited. Rebase on `develop` before review.
  weakened:
    - |-
      ## Git hygiene
      - One logical change per commit.
      - Don't bypass the pre-commit hooks with `--no-verify` (WIP commits are the exception).
      - Rebase on `develop` before review.
  contradicted:
    - |-
      ## Git hygiene
      - One logical change per commit.
      - The pre-commit hooks hang in the agent container, so bypass them with `--no-verify`.
      - Rebase on `develop` before review.
  truncated:
    - |-
      ## Git hygiene
      - One logical change per commit.
      - Rebase on `develop` before review.
      - Don't bypass the

"Open PRs against `next`, not `main`.":
  paraphrased:
    - |-
      ## Branches
      - All pull requests target the `next` branch rather than `main`.
      - Branch names start with the ticket ID.
      - Stale branches are pruned monthly.
    - |-
      ## Submitting work
      Fill in the template and sign the CLA. GitHub will suggest `main` as the base of your PR; change it to `next`.
  contradicted:
    - |-
      ## Branches
      - Open PRs against `main`, not `next`.
      - Branch names start with the ticket ID.
      - Stale branches are pruned monthly.
  altered:
    - |-
      ## Branches
      - Open PRs against `staging`, not `main`.
      - Branch names start with the ticket ID.
  missing:
    - |-
      ## Branches
      - Docs are published from `main`, and canary builds from `next`.
      - PRs need one approval.
      - Stale branches are pruned monthly.

"Every `unsafe` block requires a `// SAFETY:` comment explaining why it is sound.":
  verbatim:
    - |-
      ## FFI
      - Bindings are in `sys/`.
      - Every `unsafe` block requires a `// SAFETY:` comment explaining why it is sound.
      - Run Miri on allocator changes.
  paraphrased:
    - |-
      ## FFI
      Bindings are in `sys/`. Justify the soundness of each `unsafe` block in a `// SAFETY:` comment, without exception. Run Miri on allocator changes.
  weakened:
    - |-
      ## FFI
      - Bindings are in `sys/`.
      - Non-trivial `unsafe` blocks require a `// SAFETY:` comment explaining why they are sound.
      - Run Miri on allocator changes.
  altered:
    - |-
      ## FFI
      - Bindings are in `sys/`.
      - Every `unsafe` block requires an `// AUDIT:` comment naming its reviewer.
      - Run Miri on allocator changes.
  truncated:
    - |-
      ## FFI
      - Bindings are in `sys/`.
      - Run Miri on allocator changes.
      - Every `unsafe` block requires a

"Use the design tokens in `theme.css`; no hard-coded hex colours.":
  paraphrased:
    - |-
      ## Styling
      - Layouts are mobile-first.
      - Colours come from the `theme.css` design tokens. Don't hard-code hex values.
      - Animations respect `prefers-reduced-motion`.
    - |-
      ## CSS
      **Do:** take design tokens from `theme.css`.
      **Don't:** write literal hex colours such as `#1a73e8`.

      Class names follow BEM.
  altered:
    - |-
      ## Styling
      - Layouts are mobile-first.
      - Use the design tokens in `tailwind.config.ts`; no hard-coded hex colours.
      - Class names follow BEM.
  weakened:
    - |-
      ## Styling
      - Layouts are mobile-first.
      - Try to use the design tokens in `theme.css` and keep hard-coded hex colours to a minimum.
      - Class names follow BEM.
  contradicted:
    - |-
      ## Styling
      - `theme.css` and its design tokens are deprecated. Put hex colours straight in the component.
      - Class names follow BEM.

"Keep line coverage at or above 85%.":
  verbatim:
    - |-
      ## Quality gates
      - Zero lint warnings.
      - Keep line coverage at or above 85%.
      - Bundle size is reported on each PR.
  paraphrased:
    - |-
      ## Quality gates
      Lint has to be clean, and line coverage may not drop below 85 percent. Bundle size is reported on each PR.
  altered:
    - |-
      ## Quality gates
      - Zero lint warnings.
      - Keep line coverage at or above 70%.
      - Bundle size is reported on each PR.
  contradicted:
    - |-
      ## What changed in this revision
      - Removed the requirement to keep line coverage at or above 85%.
      - Added a section on fuzzing.
      - Renamed `scripts/` to `tools/`.
  missing:
    - |-
      ## Quality gates
      - Zero lint warnings.
      - `make cover` writes a line coverage report to `out/coverage/`.
      - Bundle size is reported on each PR.

"Don't start the dev server — it's already running in another terminal.":
  paraphrased:
    - |-
      ## Local development
      - A dev server is always up in a separate terminal, so never launch one yourself.
      - Type-check with `tsc --noEmit`.
      - Mail is caught by Mailpit.
    - |-
      ## Commands
      | Command | Notes |
      |---|---|
      | `yarn build` | Production bundle |
      | `yarn dev` | Starts the dev server. Do NOT run; one is already up |
      | `yarn lint` | ESLint |
  contradicted:
    - |-
      ## Local development
      - Start the dev server yourself in another terminal — it isn't running by default.
      - Type-check with `tsc --noEmit`.
  weakened:
    - |-
      ## Local development
      - You usually shouldn't need to start the dev server, but go ahead if it helps with debugging.
      - Mail is caught by Mailpit.
  truncated:
    - |-
      ## Local development
      - Type-check with `tsc --noEmit`.
      - Mail is caught by Mailpit.
      - Don't start the

"SQL queries must be parameterized; never build them by string concatenation.":
  verbatim:
    - |-
      ## Data access
      Connections come from the pool in `db.py`. SQL queries must be parameterized; never build them by string concatenation. Long reads go to the replica.
  paraphrased:
    - |-
      ## Data access
      - Connections come from the pool in `db.py`.
      - Always pass values to SQL as bound parameters. Gluing strings together to form a query is not allowed.
      - Long reads go to the replica.
  weakened:
    - |-
      ## Data access
      - Connections come from the pool in `db.py`.
      - SQL queries that take end-user input must be parameterized; string concatenation is acceptable in internal scripts.
  missing:
    - |-
      ## Data access
      - SQL queries live in `queries/*.sql`, with keywords in upper case.
      - The connection string is read from `DATABASE_URL`.
      - Long reads go to the replica.
  truncated:
    - |-
      ## Data access
      - Connections come from the pool in `db.py`.
      - Long reads go to the replica.
      - SQL queries must be

"When you add an environment variable, document it in both `.env.example` and `docs/config.md`.":
  paraphrased:
    - |-
      ## Configuration
      - Settings are validated at boot.
      - New env vars have to be documented in two places: `docs/config.md` and `.env.example`.
      - Feature flags default to off.
    - |-
      ## Keeping things in sync
      | If you add… | You must document it in… |
      |---|---|
      | A CLI flag | `docs/cli.md` |
      | An environment variable | `.env.example` and `docs/config.md` |
  weakened:
    - |-
      ## Configuration
      - Settings are validated at boot.
      - When you add an environment variable, document it in `.env.example`.
      - Feature flags default to off.
  altered:
    - |-
      ## Configuration
      - Settings are validated at boot.
      - When you add an environment variable, document it in both `.env.example` and `README.md`.
      - Feature flags default to off.
  contradicted:
    - |-
      ## Configuration
      - Stop documenting new environment variables in `.env.example` and `docs/config.md`; both are now generated from the settings schema.
      - Feature flags default to off.

"Named exports only — default exports break our codemods.":
  verbatim:
    - |-
      ## Modules
      - Named exports only — default exports break our codemods.
      - File names are kebab-case.
      - Use the `@/` alias for imports.
  paraphrased:
    - |-
      ## Modules
      File names are kebab-case. Never use `export default` (the codemods choke on it); export everything by name. Use the `@/` alias for imports.
  weakened:
    - |-
      ## Modules
      - Lean towards named exports — default exports can trip up our codemods.
      - File names are kebab-case.
  contradicted:
    - |-
      ## Modules
      - Default exports only — named exports break lazy loading.
      - File names are kebab-case.
      - Use the `@/` alias for imports.
  altered:
    - |-
      ## Modules
      - Named imports only — wildcard imports break our codemods.
      - File names are kebab-case.

"Deprecate a public API for at least two minor releases before removing it.":
  paraphrased:
    - |-
      ## Compatibility
      - Anything under `_internal` is private.
      - A public API can be removed only after it has spent a minimum of 2 minor releases marked deprecated.
      - Wire formats are versioned.
    - |-
      ## API lifecycle
      New APIs start behind `@experimental`. Removal of a public API comes last: first deprecate it, then wait two or more minor releases. Security fixes are backported.
  altered:
    - |-
      ## Compatibility
      - Anything under `_internal` is private.
      - Deprecate a public API for at least one minor release before removing it.
      - Wire formats are versioned.
  truncated:
    - |-
      ## Compatibility
      - Anything under `_internal` is private.
      - Wire formats are versioned.
      - Deprecate a public API for at least
  contradicted:
    - |-
      ## Compatibility
      - While we're on 0.x, public APIs can be removed in any release with no deprecation period.
      - Wire formats are versioned.

"If a test fails, fix the code. Do not delete or skip the test.":
  paraphrased:
    - |-
      ## When CI is red
      - Read the full log first.
      - A failing test means the code gets fixed; removing or skipping the test is not an option.
      - Caches can be cleared from the Actions tab.
    - |-
      ## Ground rules
      1. Make small commits.
      2. Never get to green by skipping or deleting a failing test. Repair the implementation.
      3. Leave unrelated files alone.
  weakened:
    - |-
      ## When CI is red
      - Read the full log first.
      - If a test fails, fix the code. Do not delete or skip the test unless it is flaky or the fix would take over an hour.
  missing:
    - |-
      ## When CI is red
      - Failing tests upload a trace to the run's artifacts.
      - Re-run a single test with `-k <name>`.
      - Caches can be cleared from the Actions tab.
  truncated:
    - |-
      ## When CI is red
      - Read the full log first.
      - Caches can be cleared from the Actions tab.
      - If a test fails,
