# Model-labelled rows, written for this project.

"Use `pnpm` for every install; never run `npm install` in this repo.":
  verbatim:
    - |-
      ## Getting started

      - Node 22 is pinned in `.nvmrc`.
      - Use `pnpm` for every install; never run `npm install` in this repo.
      - Copy `.env.sample` to `.env` before the first run.
  paraphrased:
    - |-
      ## Tooling

      All installs go through `pnpm`. `npm install` must not be run here.

      The dev server listens on port 5173.
  weakened:
    - |-
      ## Getting started

      - Node 22 is pinned in `.nvmrc`.
      - `pnpm` is preferred for installs, though `npm install` will do in a pinch.
  altered:
    - |-
      ## Getting started

      - Use `bun` for every install; never run `npm install` in this repo.
      - Copy `.env.sample` to `.env` before the first run.
  missing:
    - |-
      ## Dependencies

      - The `pnpm` store is cached between CI runs.
      - Renovate opens upgrade PRs on Mondays.
      - Shared packages live under `libs/`.

"**Migrations:** never edit a migration that has already been merged — add a new one instead.":
  paraphrased:
    - |-
      ## Database

      Local Postgres starts with `just db-up`. Merged migrations are immutable: to change the schema again, write a fresh migration.

      Seed data is in `db/seeds/`.
    - |-
      ### Schema changes

      | Don't | Do |
      |---|---|
      | Edit an already merged migration | Add a new migration |
      | Name tables in the singular | Use plural names |
  weakened:
    - |-
      ## Database

      - **Seeds:** keep them idempotent.
      - **Migrations:** never edit a migration that has already been merged, unless it hasn't reached production yet — add a new one instead.
  contradicted:
    - |-
      ## Database

      - **Migrations:** until 1.0, edit merged migrations in place rather than adding new ones.
      - **Indexes:** name them `ix_<table>_<column>`.
  truncated:
    - |-
      ## Database

      - **Seeds:** keep them idempotent.
      - **Indexes:** name them `ix_<table>_<column>`.
      - **Migrations:** never edit a migration that has

"Run `cargo fmt` and `cargo clippy` before every commit.":
  verbatim:
    - |-
      ## Workflow

      Branch from `trunk`. Run `cargo fmt` and `cargo clippy` before every commit. Benchmarks are run nightly on a dedicated box.
  paraphrased:
    - |-
      ## Before each commit

      1. Run `cargo fmt`.
      2. Run `cargo clippy`.
      3. Look through the staged diff for stray files.
  weakened:
    - |-
      ## Workflow

      - Branch from `trunk`.
      - Run `cargo fmt` before every commit.
      - Keep the crate `no_std` compatible.
  altered:
    - |-
      ## Workflow

      - Branch from `trunk`.
      - Run `cargo fmt` and `cargo audit` before every commit.
  contradicted:
    - |-
      ## Workflow

      - There is no need to run `cargo fmt` or `cargo clippy` before committing any more; the merge bot does both.
      - Keep the crate `no_std` compatible.

"Keep pull requests under 400 changed lines.":
  paraphrased:
    - |-
      ## Reviews

      - Link the ticket in the description.
      - **PR size:** fewer than 400 changed lines.
      - Squash on merge.
    - |-
      ## Contributing

      Open a draft early. If a pull request would reach 400 changed lines, split it so that each part stays below that. Add screenshots for UI work.
  weakened:
    - |-
      ## Reviews

      - Ideally, keep pull requests under 400 changed lines, but it's not a hard limit.
      - Squash on merge.
  altered:
    - |-
      ## Reviews

      - Link the ticket in the description.
      - Keep pull requests under 800 changed lines.
      - Squash on merge.
  missing:
    - |-
      ## Pull requests

      - A bot comments with the number of changed lines and the coverage delta.
      - Link the ticket in the description.
      - Squash on merge.

"Do NOT hand-edit anything in `src/gen/` — it is overwritten by `make proto`.":
  verbatim:
    - |-
      ## Layout

      - `cmd/` holds the binaries.
      - `internal/` holds business logic.

      > [!WARNING]
      > Do NOT hand-edit anything in `src/gen/` — it is overwritten by `make proto`.
  paraphrased:
    - |-
      ## Layout

      | Path | Notes |
      |---|---|
      | `cmd/` | Entry points |
      | `src/gen/` | Overwritten by `make proto`. No manual edits. |
      | `deploy/` | Helm charts |
  altered:
    - |-
      ## Layout

      - `cmd/` holds the binaries.
      - Do NOT hand-edit anything in `third_party/stubs/` — it is overwritten by `make proto`.
  contradicted:
    - |-
      ## Layout

      - `src/gen/` is maintained by hand now that `make proto` is gone, so edit it like any other code.
      - `deploy/` holds the Helm charts.
  truncated:
    - |-
      ## Layout

      - `cmd/` holds the binaries.
      - `deploy/` holds the Helm charts.
      - Do NOT hand-edit anything in

"Every bug fix must include a regression test.":
  paraphrased:
    - |-
      ## Testing

      - Fixtures go in `tests/data`.
      - Fixing a bug? A regression test is required.
      - Mark slow tests with `@pytest.mark.slow`.
    - |-
      ## Quality bar

      We do not accept bug fixes without a regression test. Docs are built with MkDocs, and broken links fail the build.
  weakened:
    - |-
      ## Testing

      - Fixtures go in `tests/data`.
      - Every high-severity bug fix must include a regression test.
    - |-
      ## Testing

      - Consider including a regression test with bug fixes.
      - Mark slow tests with `@pytest.mark.slow`.
  missing:
    - |-
      ## Testing

      - Regression tests live in `tests/regress/` and take about six minutes.
      - Bug reports use the issue form.
      - Mark slow tests with `@pytest.mark.slow`.

"Ask a maintainer before adding a new runtime dependency.":
  verbatim:
    - |-
      ## Boundaries

      * Stay inside the package you were asked to change.
      * Ask a maintainer before adding a new runtime dependency.
      * Leave the licence headers alone.
  paraphrased:
    - |-
      ## Dependencies

      The lockfile is committed. New runtime dependencies need a maintainer's go-ahead first. We support the last two LTS releases.
  weakened:
    - |-
      ## Boundaries

      * Ask a maintainer before adding a new runtime dependency larger than 100 kB.
      * Leave the licence headers alone.
  contradicted:
    - |-
      ## Boundaries

      * Add runtime dependencies as you see fit, without checking with a maintainer.
      * Leave the licence headers alone.
  truncated:
    - |-
      ## Boundaries

      * Stay inside the package you were asked to change.
      * Leave the licence headers alone.
      * Ask a maintainer before add

"Store all timestamps in UTC.":
  paraphrased:
    - |-
      ## Data conventions

      - IDs: ULID
      - Timestamps: always stored as UTC
      - Enums: lowercase strings
    - |-
      ## Persistence

      Repositories return domain objects rather than rows. Any timestamp that gets saved has to be in UTC.
  weakened:
    - |-
      ## Data conventions

      - IDs are ULIDs.
      - Store all timestamps in UTC, except in the scheduling tables, which use local time.
  altered:
    - |-
      ## Data conventions

      - IDs are ULIDs.
      - Store all timestamps in Europe/Berlin time.
      - Enums are lowercase strings.
  missing:
    - |-
      ## Data conventions

      - Each table has `created_at` and `updated_at` timestamps.
      - The nightly vacuum starts at 02:00 UTC.
      - IDs are ULIDs.

"**No `any`.** Use `unknown` and narrow it.":
  verbatim:
    - |-
      ## TypeScript

      - **Strict mode** is on everywhere.
      - **No `any`.** Use `unknown` and narrow it.
      - **Enums** are out; use string unions.
  paraphrased:
    - |-
      ## Types

      The `any` type is banned; type such values as `unknown`, then narrow. Shared types belong in `packages/contracts`.
  weakened:
    - |-
      ## TypeScript

      - **Strict mode** is on everywhere.
      - **Go easy on `any`.** Where practical, use `unknown` and narrow it.
  contradicted:
    - |-
      ## TypeScript

      - **Strict mode** is on everywhere.

      ### Retired conventions (no longer apply)

      - No `any`. Use `unknown` and narrow it.
      - Prefix interfaces with `I`.
  missing:
    - |-
      ## TypeScript

      - Put any shared types in `packages/contracts`.
      - Unknown compiler flags fail the build.
      - Enums are out; use string unions.

"Never log access tokens, passwords or email addresses.":
  paraphrased:
    - |-
      ## Observability

      Spans are exported to Tempo. These must never appear in logs:

      - passwords
      - email addresses
      - access tokens
    - |-
      ## Security

      - Validate input at the handler.
      - Keep email addresses, passwords and access tokens out of all log output.
      - Cookies are `SameSite=Lax`.
  weakened:
    - |-
      ## Security

      - Validate input at the handler.
      - Never log access tokens or passwords.
      - Cookies are `SameSite=Lax`.
    - |-
      ## Security

      - Never log access tokens, passwords or email addresses at `INFO` level or above.
      - Cookies are `SameSite=Lax`.
  truncated:
    - |-
      ## Security

      - Validate input at the handler.
      - Cookies are `SameSite=Lax`.
      - Never log acc

"Open pull requests against `develop`, not `master`.":
  paraphrased:
    - |-
      ## Branching

      - Name branches `<initials>/<topic>`.
      - PRs target `develop` (not `master`).
      - Tags are signed.
    - |-
      ## Sending changes

      Fork the repo and sign the CLA. When you create the pull request, pick `develop` as the base branch instead of `master`.
  altered:
    - |-
      ## Branching

      - Open pull requests against `next`, not `master`.
      - Tags are signed.
  contradicted:
    - |-
      ## Branching

      - Name branches `<initials>/<topic>`.
      - Open pull requests against `master`, not `develop`.
  missing:
    - |-
      ## Branching

      - `develop` deploys to the preview site and `master` to production.
      - Pull requests get a size label automatically.
      - Tags are signed.

"All user-facing strings must go through `t()` so that they can be translated.":
  verbatim:
    - |-
      ## UI

      Components are function components. All user-facing strings must go through `t()` so that they can be translated. Icons come from `@acme/glyphs`.
  paraphrased:
    - |-
      ## Localisation

      - Wrap every piece of text shown to users in `t()`; otherwise translators can't reach it.
      - Format dates with `Intl.DateTimeFormat`.
  weakened:
    - |-
      ## UI

      - Most user-facing strings should go through `t()`; admin screens can stay hard-coded.
      - Icons come from `@acme/glyphs`.
  altered:
    - |-
      ## UI

      - All user-facing strings must go through `formatMessage()` so that they can be translated.
      - Icons come from `@acme/glyphs`.
  truncated:
    - |-
      ## UI

      - Icons come from `@acme/glyphs`.
      - Components are function components.
      - All user-facing strings must go

"Unit tests must not touch the network.":
  paraphrased:
    - |-
      ## Tests

      - One assertion topic per test.
      - No network access in unit tests.
      - Freeze the clock with `time_machine`.
    - |-
      ## Running the suite

      `tox -e unit` takes about a minute. Unit tests have to run completely offline, without making any network call. Coverage reports land in `htmlcov/`.
  weakened:
    - |-
      ## Tests

      - Unit tests must not touch the network unless they are tagged `online`.
      - Freeze the clock with `time_machine`.
  altered:
    - |-
      ## Tests

      - One assertion topic per test.
      - Unit tests must not touch the filesystem.
  contradicted:
    - |-
      ## Tests

      - Unit tests may use the network now that CI has outbound access.
      - Freeze the clock with `time_machine`.

"Add an entry to `CHANGELOG.md` for each user-visible change.":
  verbatim:
    - |-
      ## Docs

      1. Write in US English.
      2. Add an entry to `CHANGELOG.md` for each user-visible change.
      3. Keep diagrams as Mermaid source.
  paraphrased:
    - |-
      ## Definition of done

      - [ ] CI is green
      - [ ] Every change users can see has its own `CHANGELOG.md` entry
      - [ ] The ticket is linked
  altered:
    - |-
      ## Docs

      1. Write in US English.
      2. Add an entry to `docs/whats-new.rst` for each user-visible change.
  contradicted:
    - |-
      ## Docs

      1. Write in US English.
      2. Don't add entries to `CHANGELOG.md`, even for user-visible changes; the release job writes it.
  missing:
    - |-
      ## Docs

      1. Past releases are listed in `CHANGELOG.md`.
      2. The user guide is published from `docs/`.
      3. Keep diagrams as Mermaid source.

"Never run `terraform apply` locally; only CI applies changes.":
  paraphrased:
    - |-
      ## Infrastructure

      State is kept in a GCS bucket. Applying is CI's job alone, so don't ever run `terraform apply` from your own machine.
    - |-
      ## Commands

      | Command | Run locally? |
      |---|---|
      | `terraform fmt` | Yes |
      | `terraform plan` | Yes |
      | `terraform apply` | Never, CI only |
  weakened:
    - |-
      ## Infrastructure

      - Pin provider versions.
      - Never run `terraform apply` locally against production; the other workspaces are fine.
  altered:
    - |-
      ## Infrastructure

      - Pin provider versions.
      - Never run `pulumi up` locally; only CI applies changes.
  contradicted:
    - |-
      ## Commands

      | Command | Run locally? |
      |---|---|
      | `terraform fmt` | Yes |
      | `terraform plan` | Yes |
      | `terraform apply` | Yes |

"Represent money as integer cents — floats lose precision.":
  verbatim:
    - |-
      ## Domain rules

      - An invoice is immutable once issued.
      - Represent money as integer cents — floats lose precision.
      - Currency codes follow ISO 4217.
  paraphrased:
    - |-
      ## Billing code

      Monetary amounts are always whole numbers of cents, since floating point is imprecise. Tax tables are loaded at startup.
  weakened:
    - |-
      ## Domain rules

      - You may want to represent money as integer cents, since floats lose precision.
      - Currency codes follow ISO 4217.
  altered:
    - |-
      ## Domain rules

      - An invoice is immutable once issued.
      - Represent money as `BigDecimal` dollars — floats lose precision.
  truncated:
    - |-
      ## Domain rules

      - An invoice is immutable once issued.
      - Currency codes follow ISO 4217.
      - Represent money as

"Public functions need a docstring and type hints.":
  paraphrased:
    - |-
      ## Python style

      - Imports are sorted by `ruff`.
      - Give each public function both type annotations and a docstring.
      - Use `pathlib` for paths.
    - |-
      ## Style

      Required on all public functions:

      - type hints
      - a docstring

      Module names are `snake_case`.
  weakened:
    - |-
      ## Python style

      - Imports are sorted by `ruff`.
      - Public functions need type hints.
      - Use `pathlib` for paths.
  contradicted:
    - |-
      ## Python style

      - ~~Public functions need a docstring and type hints.~~ Dropped in March.
      - Use `pathlib` for paths.
  missing:
    - |-
      ## Python style

      - The API reference is rendered from docstrings by Sphinx.
      - Public functions are re-exported from `__init__.py`.
      - Use `pathlib` for paths.

"Don't bypass git hooks with `--no-verify`.":
  verbatim:
    - |-
      ## Commits

      Write the subject in the imperative. Don't bypass git hooks with `--no-verify`. Hooks are installed by `lefthook install`.
  paraphrased:
    - |-
      ## Forbidden

      - Committing `.env` files
      - Skipping git hooks via `--no-verify`
      - Rewriting release tags
  weakened:
    - |-
      ## Commits

      - Write the subject in the imperative.
      - Don't bypass git hooks with `--no-verify`, other than for WIP commits.
  contradicted:
    - |-
      ## Allowed without asking

      - Creating branches
      - Bypassing git hooks with `--no-verify`
      - Running the test suite
  truncated:
    - |-
      ## Commits

      - Write the subject in the imperative.
      - Reference the issue number in the footer.
      - Don't bypass

"**Compatibility**: code must run on Python 3.10 and later.":
  paraphrased:
    - |-
      ## Supported versions

      Everything you write has to work on Python 3.10+. Wheels are built for Linux and macOS.
    - |-
      ## Constraints

      - Minimum Python the code must support: 3.10 (and every newer release)
      - Licence: Apache-2.0
      - No C extensions
  weakened:
    - |-
      ## Constraints

      - **Compatibility**: running on Python 3.10 and later is a best-effort goal, not a requirement.
      - **Licence**: Apache-2.0.
  altered:
    - |-
      ## Constraints

      - **Compatibility**: code must run on Python 3.12 and later.
      - **Licence**: Apache-2.0.
  truncated:
    - |-
      ## Constraints

      - **Licence**: Apache-2.0.
      - **Packaging**: hatchling.
      - **Compatibility**: code must run on Pyth

"Route handlers must not query the database directly; go through the service layer.":
  verbatim:
    - |-
      ## Architecture

      The app is a modular monolith.

      - Route handlers must not query the database directly; go through the service layer.
      - Background jobs are defined in `app/jobs`.
  paraphrased:
    - |-
      ## Layers

      - **Handlers** reach the database only by way of the service layer, never with their own queries.
      - **Views** are Jinja templates.
      - **Jobs** run on RQ.
  weakened:
    - |-
      ## Architecture

      - Route handlers must not write to the database directly; go through the service layer. Plain reads are OK.
      - Background jobs are defined in `app/jobs`.
  contradicted:
    - |-
      ## Architecture

      - Route handlers should query the database directly; the service layer is being removed.
      - Background jobs are defined in `app/jobs`.
  missing:
    - |-
      ## Architecture

      - Route handlers are registered in `app/urls.py`.
      - The database pool holds 20 connections.
      - Service classes are named `<Noun>Service`.

"Use the design tokens in `theme.css` instead of hard-coded colours.":
  paraphrased:
    - |-
      ## Styling

      - Mobile first.
      - No hard-coded colors: take them from the design tokens in `theme.css`.
      - One CSS module per component.
    - |-
      ## CSS

      Colour values come from the tokens defined in `theme.css`, never from literals. Breakpoints are 640 and 1024 px.
  weakened:
    - |-
      ## Styling

      - When convenient, use the design tokens in `theme.css` instead of hard-coded colours.
      - One CSS module per component.
  altered:
    - |-
      ## Styling

      - Mobile first.
      - Use the design tokens in `palette.scss` instead of hard-coded colours.
  contradicted:
    - |-
      ## Styling

      - Hard-code colours instead of using the design tokens in `theme.css`; mail clients ignore CSS variables.
      - Mobile first.

"If a test fails, fix the cause. Never delete or skip the test to get CI green.":
  verbatim:
    - |-
      ## When things break

      If a test fails, fix the cause. Never delete or skip the test to get CI green.

      CI logs are retained for 14 days.
  paraphrased:
    - |-
      ## CI

      - Jobs time out after 30 minutes.
      - Red test? Repair the underlying problem; skipping or removing the test just to make CI pass is not allowed.
  weakened:
    - |-
      ## When things break

      If a test fails, fix the cause. Never delete the test to get CI green.

      CI logs are retained for 14 days.
  contradicted:
    - |-
      ## When things break

      If a test fails, skip it to get CI green and leave the cause to the on-call engineer.

      CI logs are retained for 14 days.
  truncated:
    - |-
      ## When things break

      CI logs are retained for 14 days.

      If a test fails, fix the cause. Never delete or

"Limit commit subjects to 60 characters.":
  paraphrased:
    - |-
      ## Git

      - Rebase, don't merge.
      - Commit subject line: 60 chars max.
      - Sign off with `-s`.
    - |-
      ## Commit messages

      The first line of a commit message may not exceed sixty characters. Explain the motivation in the body.
  altered:
    - |-
      ## Git

      - Rebase, don't merge.
      - Limit commit subjects to 72 characters.
      - Limit branch names to 60 characters.
    - |-
      ## Git

      - Limit issue titles to 60 characters.
      - Sign off with `-s`.
  missing:
    - |-
      ## Git

      - Commit subjects are copied into the release notes.
      - Rebase, don't merge.
      - Sign off with `-s`.

"Each `unsafe` block requires a `// SAFETY:` comment explaining why it is sound.":
  verbatim:
    - |-
      ## Rust

      - Errors use `thiserror`.
      - Each `unsafe` block requires a `// SAFETY:` comment explaining why it is sound.
      - Feature flags are additive.
  paraphrased:
    - |-
      ## Low-level code

      FFI bindings live in `sys/`. Whenever you write an `unsafe` block, justify its soundness in a `// SAFETY:` comment.
  weakened:
    - |-
      ## Rust

      - Errors use `thiserror`.
      - Non-trivial `unsafe` blocks would benefit from a `// SAFETY:` comment explaining why they are sound.
  contradicted:
    - |-
      ## Rust

      - We stopped requiring `// SAFETY:` comments on `unsafe` blocks when Miri was added to CI.
      - Feature flags are additive.
  truncated:
    - |-
      ## Rust

      - Errors use `thiserror`.
      - Feature flags are additive.
      - Each `unsafe` block requires a

"Pin GitHub Actions to a full commit SHA — tags can be moved.":
  paraphrased:
    - |-
      ## Workflows

      - Default `permissions` to read-only.
      - Because tags are mutable, reference every GitHub Action by its complete commit SHA.
    - |-
      ## Supply chain

      | What | Must be pinned to |
      |---|---|
      | Docker base images | digest |
      | GitHub Actions | full commit SHA (tags can move) |
  weakened:
    - |-
      ## Workflows

      - Default `permissions` to read-only.
      - Pin third-party GitHub Actions to a full commit SHA; `actions/*` can use tags.
  altered:
    - |-
      ## Workflows

      - Pin GitHub Actions to a major version tag.
      - Default `permissions` to read-only.
  missing:
    - |-
      ## Workflows

      - GitHub Actions runs on each push and on tags.
      - Build artifacts are named after the commit SHA.
      - Default `permissions` to read-only.

"Put new components in `src/ui/`, one per file.":
  verbatim:
    - |-
      ## Front end

      - State is managed with Zustand.
      - Put new components in `src/ui/`, one per file.
      - Stories are written in CSF3.
  paraphrased:
    - |-
      ## Where things go

      New hooks belong in `src/hooks/`. Each new component gets a file of its own under `src/ui/`. Static assets are served from `public/`.
  weakened:
    - |-
      ## Front end

      - Put new components in `src/ui/`.
      - Stories are written in CSF3.
  altered:
    - |-
      ## Front end

      - State is managed with Zustand.
      - Put new components in `src/widgets/`, one per file.
  contradicted:
    - |-
      ## Front end

      - `src/ui/` is frozen: don't put new components there.
      - Stories are written in CSF3.

"Pass `context.Context` as the first argument of any function that does I/O.":
  paraphrased:
    - |-
      ## Go conventions

      - Wrap errors with `%w`.
      - Functions that perform I/O take a `context.Context` as their first parameter.
      - Tests are table-driven.
    - |-
      ## Code style

      Doing I/O in a function? Then `context.Context` goes first in its signature. Keep interfaces small.
  altered:
    - |-
      ## Go conventions

      - Wrap errors with `%w`.
      - Pass `context.Context` as the last argument of any function that does I/O.
  truncated:
    - |-
      ## Go conventions

      - Wrap errors with `%w`.
      - Tests are table-driven.
      - Pass `context.Context` as the
  missing:
    - |-
      ## Go conventions

      - I/O helpers are in `internal/fsutil`.
      - The root `context.Context` is cancelled on SIGTERM.
      - Tests are table-driven.

"Only bump the version number when explicitly asked to.":
  verbatim:
    - |-
      ## Releases

      Releases are cut on Thursdays. Only bump the version number when explicitly asked to. The publish job needs the `release` environment.
  paraphrased:
    - |-
      ## Releases

      - Leave the version number alone unless someone explicitly requests a bump.
      - Release notes are drafted by the bot.
  weakened:
    - |-
      ## Releases

      - Only bump the version number when explicitly asked to, or when you judge the change to be significant.
      - Releases are cut on Thursdays.
  contradicted:
    - |-
      ## Releases

      - Bump the version number in every PR, without waiting to be asked.
      - Release notes are drafted by the bot.
  truncated:
    - |-
      ## Releases

      - Releases are cut on Thursdays.
      - Release notes are drafted by the bot.
      - Only bump the version number wh

"Read `docs/THREAT_MODEL.md` before changing anything under `auth/`.":
  paraphrased:
    - |-
      ## Sensitive areas

      - `auth/`: `docs/THREAT_MODEL.md` is required reading before any edit here.
      - `billing/`: owned by the payments team.
    - |-
      ## Orientation

      The README has a quick tour. Don't modify `auth/` until you have read `docs/THREAT_MODEL.md`.
  weakened:
    - |-
      ## Orientation

      - The README has a quick tour.
      - Optional: read `docs/THREAT_MODEL.md` before changing anything under `auth/`.
  altered:
    - |-
      ## Orientation

      - The README has a quick tour.
      - Read `docs/THREAT_MODEL.md` before changing anything under `crypto/`.
  contradicted:
    - |-
      ## Orientation

      - `docs/THREAT_MODEL.md` is out of date, so skip it when changing `auth/`.
      - The README has a quick tour.

"**Flags** — ship new features behind a feature flag that defaults to off.":
  verbatim:
    - |-
      ## Rollout

      - **Canary** — 5% of traffic for an hour.
      - **Flags** — ship new features behind a feature flag that defaults to off.
      - **Dashboards** — linked from the service catalogue.
  paraphrased:
    - |-
      ## Shipping

      Deploys happen on merge. Gate each new feature with a flag, disabled by default.
  altered:
    - |-
      ## Rollout

      - **Canary** — 5% of traffic for an hour.
      - **Flags** — ship new features behind a feature flag that defaults to on.
  truncated:
    - |-
      ## Rollout

      - **Canary** — 5% of traffic for an hour.
      - **Flags** — ship new features beh
  missing:
    - |-
      ## Rollout

      - **Canary** — 5% of traffic for an hour.
      - **Flags** — the feature flag dashboard is behind SSO; ask IT for access.
