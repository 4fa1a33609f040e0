# Model-labelled rows, written without sight of the matcher or the judge. Do not read them while tuning either.

"Never edit a migration that has already been merged; add a new one instead.":
  verbatim:
    - |-
      ## Database
      - Models live in `app/models`.
      - Never edit a migration that has already been merged; add a new one instead.
      - Seed data is for local use only.
  paraphrased:
    - |-
      ### Schema changes
      Merged migrations are immutable. To correct one, write a follow-up migration.
      Name the file after the table it touches.
  weakened:
    - |-
      ## Database
      - Never edit a migration that has already been merged, unless it has not reached staging yet; add a new one instead.
      - Seed data is for local use only.
  altered:
    - |-
      ## Database
      - Models live in `app/models`.
      - Never edit a seed file that has already been merged; add a new one instead.
  contradicted:
    - |-
      ### Schema changes
      We rebuild the database on every deploy now, so fix merged migrations in place rather than piling up new ones.
      Name the file after the table it touches.

"Every `unsafe` block must have a comment that explains why it is sound.":
  paraphrased:
    - |-
      ## Rust conventions
      - Each `unsafe` block needs a comment explaining why it is sound.
      - Public types derive `Debug`.
    - |-
      # Memory safety
      No `unsafe` block goes in without its soundness argument written in a comment.
      Miri runs nightly on the allocator crate.
  weakened:
    - |-
      ## Rust conventions
      - Every non-trivial `unsafe` block must have a comment that explains why it is sound.
      - Public types derive `Debug`.
    - |-
      # Memory safety
      Reviewers appreciate a short soundness note next to `unsafe` code.
      Miri runs nightly on the allocator crate.
  missing:
    - |-
      ## Layout
      - Most `unsafe` blocks are in `src/raw/`, which wraps the C library.
      - Doc comments are published with each release.

"Keep the compressed main bundle under 180 kB.":
  verbatim:
    - |-
      ## Performance
      Lazy-load routes below `/settings`. Keep the compressed main bundle under 180 kB.
      Images go through the CDN loader.
  paraphrased:
    - |-
      ## Hard budgets
      | Asset | Must stay below |
      | --- | --- |
      | Main bundle (compressed) | 180 kB |
      | Web fonts | 90 kB |
  weakened:
    - |-
      ## Performance
      - Lazy-load routes below `/settings`.
      - Where practical, keep the compressed main bundle under 180 kB.
  altered:
    - |-
      ## Hard budgets
      | Asset | Must stay below |
      | --- | --- |
      | Main bundle (compressed) | 240 kB |
      | Vendor chunk | 180 kB |
  missing:
    - |-
      ## Build output
      - The main bundle is written to `dist/` and compressed with Brotli.
      - Source maps are uploaded separately.

"Get a maintainer's approval before adding any new dependency.":
  paraphrased:
    - |-
      ## Dependencies
      - No new dependency may be added until a maintainer has approved it.
      - Commit the lockfile with the manifest.
    - |-
      ### Third-party code
      Want to pull in a package we don't already use? Ask a maintainer and wait for a yes.
      Version bumps arrive by bot every Monday.
  weakened:
    - |-
      ## Dependencies
      - Get a maintainer's approval before adding any new runtime dependency.
      - Commit the lockfile with the manifest.
  contradicted:
    - |-
      ## Retired rules
      These no longer apply:
      - Get a maintainer's approval before adding any new dependency.
      - Wrap lines at 80 columns.
  altered:
    - |-
      ### Third-party code
      New packages need a sign-off from the legal department before they go in.
      Version bumps arrive by bot every Monday.

"Run `terraform plan` and show its output to the user before you run `terraform apply`.":
  verbatim:
    - |-
      # Infrastructure
      1. Select the right workspace.
      2. Run `terraform plan` and show its output to the user before you run `terraform apply`.
      3. Tag every resource with its cost centre.
  paraphrased:
    - |-
      ## Making a change (always in this order)
      1. `terraform plan`
      2. Let the user see what it printed.
      3. Only then, `terraform apply`.
  weakened:
    - |-
      # Infrastructure
      - Run `terraform plan` before you run `terraform apply`.
      - Tag every resource with its cost centre.
  contradicted:
    - |-
      ## Making a change
      Go straight to `terraform apply`. A separate plan is unnecessary, and the user doesn't need to see one.
      State is kept in the shared bucket.
  truncated:
    - |-
      # Infrastructure
      1. Select the right workspace.
      2. Run `terraform plan` and show its

"Do not allocate memory inside an interrupt handler.":
  paraphrased:
    - |-
      ## Firmware rules
      - Interrupt handlers must never allocate memory.
      - Feed the watchdog from the main loop only.
    - |-
      ### Forbidden in interrupt handlers
      - blocking on a mutex
      - memory allocation of any kind
      - floating-point maths
  weakened:
    - |-
      ## Firmware rules
      - Do not allocate large blocks of memory inside an interrupt handler.
      - Feed the watchdog from the main loop only.
  altered:
    - |-
      ## Firmware rules
      - Do not allocate memory inside the bootloader.
      - Feed the watchdog from the main loop only.
  missing:
    - |-
      ### Where things are
      - Interrupt handlers: `src/isr.c`
      - Memory map: `link/board.ld`
      - Pin allocation: `docs/pins.md`

"All user-facing strings must go through the translation layer, including error messages and accessibility labels.":
  verbatim:
    - |-
      ## Localisation
      **All user-facing strings must go through the translation layer, including error messages and accessibility labels.**
      English is the source locale.
  paraphrased:
    - |-
      ## UI text
      - If a user can see or hear it, it has to come from the translation layer. Error messages and accessibility labels count too.
      - Use sentence case on buttons.
  weakened:
    - |-
      ## Localisation
      All user-facing strings must go through the translation layer, except error messages and accessibility labels.
      English is the source locale.
    - |-
      ## UI text
      - We are gradually moving visible text, errors and accessibility labels to the translation layer; use it when convenient.
      - Use sentence case on buttons.
  contradicted:
    - |-
      ## UI text
      - The app is English-only now. Write user-facing strings inline and leave the translation layer out of it.
      - Use sentence case on buttons.

"Clear all cell outputs before committing a notebook.":
  paraphrased:
    - |-
      ## Notebooks
      - Before a notebook is committed, clear every cell's output.
      - Shared helpers belong in `lib/`.
    - |-
      # Working with Jupyter
      Notebooks go into git stripped: no outputs in any cell.
      Use the `analysis` kernel.
  weakened:
    - |-
      ## Notebooks
      - Clear any cell outputs that contain images before committing a notebook.
      - Shared helpers belong in `lib/`.
  altered:
    - |-
      ## Notebooks
      - Clear all cell tags before committing a notebook.
      - Shared helpers belong in `lib/`.
  contradicted:
    - |-
      # Working with Jupyter
      Commit notebooks fully executed, outputs and all, so that reviewers can see the plots.
      Use the `analysis` kernel.

"Store money amounts as integer cents, never as floats.":
  verbatim:
    - |-
      ## Ledger
      * Entries are append-only.
      * Store money amounts as integer cents, never as floats.
      * Currency codes follow ISO 4217.
  paraphrased:
    - |-
      ## Required storage types
      | Value | Use | Never |
      | --- | --- | --- |
      | Money | integer number of cents | float |
      | Identifier | UUID | serial |
  weakened:
    - |-
      ## Ledger
      * Entries are append-only.
      * For money, integer cents are generally preferred to floats.
  altered:
    - |-
      ## Ledger
      * Store money amounts as decimal strings, never as floats.
      * Currency codes follow ISO 4217.
  missing:
    - |-
      ## Display
      Money amounts are right-aligned in tables, with the cents in a smaller font.
      The totals bar floats at the bottom of the page.

"Tests must not make real network calls.":
  paraphrased:
    - |-
      ## Testing
      - Never make a real network call from a test.
      - One behaviour per test.
    - |-
      ### Test isolation
      The whole suite has to stay offline: no test is allowed to touch the actual network.
      Recorded responses are in `tests/cassettes/`.
  weakened:
    - |-
      ## Testing
      - Unit tests must not make real network calls.
      - One behaviour per test.
  contradicted:
    - |-
      ### Test isolation
      The mocks kept drifting, so tests may now call live services over the network.
      Sandbox keys come from the environment.
  missing:
    - |-
      ## Testing
      - Tests for the network module are in `tests/net/`.
      - Call `make test` to run them all.

"A public API must be marked deprecated for at least two minor releases before it is removed.":
  verbatim:
    - |-
      ## Compatibility
      We follow semantic versioning. A public API must be marked deprecated for at least
      two minor releases before it is removed. Names with a leading underscore are private.
  paraphrased:
    - |-
      ### Removing things
      - Deprecate first. Nothing public can be deleted until it has carried the deprecation for two or more minor releases.
      - Mention the replacement in the warning.
  weakened:
    - |-
      ## Compatibility
      We follow semantic versioning. A public API must be marked deprecated before it is removed.
      Names with a leading underscore are private.
  altered:
    - |-
      ### Removing things
      - Deprecate first. Nothing public can be deleted until it has carried the deprecation for two or more major releases.
      - Mention the replacement in the warning.
  truncated:
    - |-
      ## Compatibility
      We follow semantic versioning. A public API must be marked deprecated for at

"Never write passwords, tokens or email addresses to the logs.":
  paraphrased:
    - |-
      ## Logging
      - Use structured fields.
      - Do not log email addresses, passwords or tokens.
    - |-
      ### Must never appear in a log line
      - tokens
      - passwords
      - email addresses

      Include the request id in every line.
  weakened:
    - |-
      ## Logging
      - Use structured fields.
      - Never write passwords or tokens to the logs.
    - |-
      ### Log hygiene
      At INFO and above, keep passwords, tokens and email addresses out of log lines.
      Include the request id in every line.
  contradicted:
    - |-
      ## Logging
      - The collector redacts everything now, so it is fine to write passwords, tokens or email addresses to the logs.
      - Use structured fields.

"Use `pnpm` for all package commands, not `npm` or `yarn`.":
  verbatim:
    - |-
      # Setup
      > Use `pnpm` for all package commands, not `npm` or `yarn`.

      The dev server listens on port 5173.
  paraphrased:
    - |-
      ## Tooling
      - Package manager: `pnpm` only (no `npm`, no `yarn`)
      - Test runner: Vitest
  weakened:
    - |-
      ## Tooling
      - `pnpm` is the recommended package manager, though `npm` works too.
      - Test runner: Vitest
  altered:
    - |-
      # Setup
      > Use `bun` for all package commands, not `npm` or `yarn`.

      The dev server listens on port 5173.
  missing:
    - |-
      ## Publishing
      Each package is released to the `npm` registry by CI.
      The commands for a dry run are in `docs/release.md`.

"When you fix a bug, first write a test that fails because of it.":
  paraphrased:
    - |-
      ## Bug fixes
      - Start every bug fix by writing a test that the bug makes fail.
      - Link the issue in the PR.
    - |-
      ### Fixing a bug
      Follow these steps in order:
      1. Reproduce it in a new, failing test.
      2. Change the code.
      3. Watch the test go green.
  weakened:
    - |-
      ## Bug fixes
      - When you fix a bug, consider first writing a test that fails because of it.
      - Link the issue in the PR.
  altered:
    - |-
      ## Bug fixes
      - When you fix a bug, first write an issue that describes what fails because of it.
      - Keep the diff small.
  contradicted:
    - |-
      ### Fixing a bug
      Just patch it. We have dropped the requirement to begin with a failing test.
      Link the issue in the PR.

"Do not modify anything under `third_party/`.":
  verbatim:
    - |-
      ## Repository map
      - `engine/`: the renderer and physics.
      - `third_party/`: vendored libraries. Do not modify anything under `third_party/`.
  paraphrased:
    - |-
      | Directory | May you edit it? |
      | --- | --- |
      | `engine/` | Yes |
      | `third_party/` | No, never |
  weakened:
    - |-
      ## Vendored code
      Do not modify anything under `third_party/`.
      Small build fixes there are an exception and can be made directly.
  altered:
    - |-
      ## Boundaries
      - Everything in `prebuilt/` is read-only.
      - New shaders go in `engine/gfx/`.
  missing:
    - |-
      ## Building
      CMake compiles the libraries under `third_party/` first, which takes a few minutes.
      Modify `local.cmake` to change the compiler.

"Every container must run as a non-root user.":
  verbatim:
    - |-
      ## Images
      - Use multi-stage builds.
      - Every container must run as a non-root user.
  paraphrased:
    - |-
      ### Pod security
      Running as root is prohibited for all containers.
      Drop any capabilities that you don't need.
  weakened:
    - |-
      ### Pod security
      Running as root is prohibited for containers that are exposed to the internet.
      Drop any capabilities that you don't need.
  altered:
    - |-
      ## Images
      - Use multi-stage builds.
      - Every container must run with a read-only root filesystem.
  contradicted:
    - |-
      ## Images
      - Use multi-stage builds.
      - ~~Every container must run as a non-root user.~~ Dropped: it broke the volume mounts.

"Update the OpenAPI spec in the same pull request as any change to an endpoint.":
  paraphrased:
    - |-
      ## HTTP API
      - Any pull request that changes an endpoint must also update the OpenAPI spec.
      - Paths are kebab-case.
    - |-
      ### Keeping the contract in sync
      Endpoint changes and the matching OpenAPI edits ship together, in one PR. No "I'll do the spec later".
  weakened:
    - |-
      ## HTTP API
      - Update the OpenAPI spec in the same pull request as any breaking change to an endpoint.
      - Paths are kebab-case.
    - |-
      ### Keeping the contract in sync
      After changing an endpoint, bring the OpenAPI spec up to date at some point before the next release.
  missing:
    - |-
      ## HTTP API
      - The OpenAPI spec is served from the `/docs` endpoint.
      - Each pull request gets its own preview environment.

"Commit subject lines must be 60 characters or fewer.":
  verbatim:
    - |-
      ## Git
      Commit subject lines must be 60 characters or fewer. Use the imperative mood.
      Rebase rather than merge.
  paraphrased:
    - |-
      ### Commit messages
      - First line: 60 characters max.
      - Body: say why, wrapped at 72.
  weakened:
    - |-
      ### Commit messages
      - Aim for a subject of about 60 characters; going over is no big deal.
      - Body: say why.
  altered:
    - |-
      ## Git
      Commit subject lines must be 72 characters or fewer. Use the imperative mood.
      Rebase rather than merge.
  missing:
    - |-
      ## Git
      Sign each commit. Branch names may contain only ASCII characters.
      Pull requests with no activity for 60 days are closed.

"Never do disk or database work on the main thread.":
  paraphrased:
    - |-
      ## Android threading
      - Database and disk operations must always run off the main thread.
      - Collect flows with lifecycle awareness.
    - |-
      ### Responsiveness
      The main thread is off limits for anything that touches the disk or the database.
      Use `Dispatchers.IO` for that.
  weakened:
    - |-
      ## Android threading
      - Try not to do disk or database work on the main thread.
      - Collect flows with lifecycle awareness.
  contradicted:
    - |-
      ### Responsiveness
      Our data set is tiny, so read and write files and the database right on the main thread.
      Don't add dispatchers for it.
  altered:
    - |-
      ## Android threading
      - Never do disk or database work on the audio thread.
      - Collect flows with lifecycle awareness.

"If a snapshot test fails, find out why before you regenerate the snapshot.":
  verbatim:
    - |-
      ## Component tests
      - Query by role.
      - If a snapshot test fails, find out why before you regenerate the snapshot.
  paraphrased:
    - |-
      ### Snapshots
      Never refresh a failing snapshot until you understand what caused the mismatch.
      They are stored next to the component.
  weakened:
    - |-
      ### Snapshots
      When many snapshots fail at once, work out the cause before refreshing them. One or two can simply be updated.
  contradicted:
    - |-
      ## Component tests
      - Query by role.
      - If a snapshot test fails, regenerate the snapshot; there is no need to find out why.
  truncated:
    - |-
      ## Component tests
      - Query by role.
      - If a snapshot test fails, find

"Changes to the smart contracts need two reviews from the security team before merging.":
  paraphrased:
    - |-
      ## Review policy
      - Don't merge a smart contract change until it has two security team reviews.
      - Frontend changes need one review from anyone.
    - |-
      | Area | Required before merge |
      | --- | --- |
      | Smart contracts | 2 reviews, both from the security team |
      | Indexer | 1 review |
  weakened:
    - |-
      ## Review policy
      - Changes to the smart contracts need two reviews from the security team before merging (hotfixes excepted).
      - Frontend changes need one review from anyone.
  altered:
    - |-
      | Area | Required before merge |
      | --- | --- |
      | Smart contracts | 2 reviews, both from the platform team |
      | Indexer | 1 review |
  missing:
    - |-
      ## Audits
      The security team keeps its past reviews of the smart contracts in `audits/`.
      Gas reports are generated after merging.

"Build SQL queries with bound parameters only; never concatenate input into the query string.":
  verbatim:
    - |-
      ## Data access
      1. Go through the repository classes.
      2. Build SQL queries with bound parameters only; never concatenate input into the query string.
  paraphrased:
    - |-
      ### Injection
      All SQL has to be parameterised. Splicing input into the text of a statement is banned.
      Escape HTML in templates.
  weakened:
    - |-
      ## Data access
      1. Go through the repository classes.
      2. In request handlers, build SQL queries with bound parameters only; in admin scripts, concatenation is acceptable.
    - |-
      ### History
      In the 3.0 cleanup we replaced a lot of concatenated SQL query strings with bound parameters.
      The old ORM was removed at the same time.
  contradicted:
    - |-
      ### Queries
      The new driver has no support for bound parameters. Escape the input and concatenate it into the SQL string.

"Do not use the held-out split for hyperparameter tuning or model selection.":
  paraphrased:
    - |-
      ## Experiments
      - Neither model selection nor hyperparameter tuning may use the held-out split.
      - Log every run.
    - |-
      ### Evaluation hygiene
      Choosing between models? Searching over hyperparameters? The held-out split is off limits for both.
      Report the mean of three runs.
  weakened:
    - |-
      ## Experiments
      - Do not use the held-out split for hyperparameter tuning.
      - Log every run.
  altered:
    - |-
      ## Experiments
      - Do not use the synthetic split for hyperparameter tuning or model selection.
      - Log every run.
  contradicted:
    - |-
      ### Evaluation
      Data is scarce, so tune hyperparameters and pick the best model on the held-out split.
      Report the mean of three runs.

"Give every image in the docs descriptive alt text.":
  verbatim:
    - |-
      # Writing guide
      - One H1 per page.
      - Give every image in the docs descriptive alt text.
      - Use relative links.
  paraphrased:
    - |-
      ## Screenshots and figures
      Alt text that describes the picture is mandatory on all documentation images.
      Save them as WebP.
  weakened:
    - |-
      ## Screenshots and figures
      Descriptive alt text is a nice touch on documentation images.
      Save them as WebP.
  altered:
    - |-
      # Writing guide
      - One H1 per page.
      - Give every image in the docs a descriptive file name.
  missing:
    - |-
      ## Screenshots and figures
      Images for the docs go in `static/img/`. Crop them so that the text is legible.
      Save them as WebP.

"Never force-push to a branch that other people are working on.":
  paraphrased:
    - |-
      ## Branches
      - Do not force-push any branch that others are working on.
      - Delete your branch after merging.
    - |-
      ### Git etiquette
      If someone else works on the branch too, force pushes are forbidden.
      Squash on merge.
  weakened:
    - |-
      ## Branches
      - Never force-push to a branch that other people are working on without a heads-up in chat.
      - Delete your branch after merging.
  contradicted:
    - |-
      ### Git etiquette
      Force-pushing shared branches is allowed; the others can rebase.
      Squash on merge.
  missing:
    - |-
      ## Branches
      - Push your branch early, so that other people can see what you are working on.
      - Delete your branch after merging.

"New features must be behind a feature flag that is off by default.":
  verbatim:
    - |-
      ## Shipping
      We deploy from trunk. New features must be behind a feature flag that is off by default.
      Remove stale flags each quarter.
  paraphrased:
    - |-
      ### Rollouts
      - Gate every new feature with a flag, and have that flag start out disabled.
      - Flag names are snake_case.
  weakened:
    - |-
      ### Rollouts
      - Gate every new feature with a flag.
      - Flag names are snake_case.
  altered:
    - |-
      ## Shipping
      We deploy from trunk. New features must be behind a feature flag that is on by default.
      Remove stale flags each quarter.
  truncated:
    - |-
      ## Shipping
      We deploy from trunk. New features must be behind a

"Write diagnostics to stderr, and keep stdout for the command's result only.":
  paraphrased:
    - |-
      ## CLI output
      - Only the command's result goes to stdout; diagnostics go to stderr.
      - Exit with 2 on usage errors.
    - |-
      ### Streams
      | Stream | What you may write there |
      | --- | --- |
      | stdout | the result, and nothing else |
      | stderr | all diagnostics |
  weakened:
    - |-
      ## CLI output
      - With `--json`, write diagnostics to stderr, and keep stdout for the command's result only.
      - Exit with 2 on usage errors.
    - |-
      ### Streams
      Diagnostics ideally go to stderr, but a few on stdout next to the result are tolerable.
  contradicted:
    - |-
      ### Streams
      Print everything, diagnostics included, on stdout. Our wrapper treats any stderr output as a crash.

"Set a timeout of at most 10 seconds on every outbound HTTP request.":
  verbatim:
    - |-
      ## Calling other services
      - Reuse the shared client.
      - Set a timeout of at most 10 seconds on every outbound HTTP request.
      - Retry idempotent calls only.
  paraphrased:
    - |-
      ### Resilience
      No outgoing HTTP call may be made without a timeout, and ten seconds is the ceiling.
      Circuit breakers are configured per host.
  weakened:
    - |-
      ## Calling other services
      - Reuse the shared client.
      - Set a timeout on every outbound HTTP request.
  altered:
    - |-
      ## Calling other services
      - Set a timeout of at least 10 seconds on every outbound HTTP request.
      - Retry idempotent calls only.
  missing:
    - |-
      ### Observability
      Every outbound HTTP request is traced automatically.
      Metrics are flushed every 10 seconds.

"Ask the user before adding a permission to the extension manifest.":
  paraphrased:
    - |-
      ## Manifest
      - Check with the user before you add any permission to the extension's manifest.
      - Keep the Firefox and Chrome versions in step.
    - |-
      ### Ask the user first
      - New permissions in the extension manifest
      - Changes to the store listing
  weakened:
    - |-
      ## Manifest
      - Ask the user before adding a host permission to the extension manifest.
      - Keep the Firefox and Chrome versions in step.
  altered:
    - |-
      ## Manifest
      - Ask the user before removing a permission from the extension manifest.
      - Keep the Firefox and Chrome versions in step.
  contradicted:
    - |-
      ### Fine to do without asking the user
      - Adding a permission to the extension manifest
      - Updating icons

"Try every motion change in the simulator before running it on the physical robot.":
  paraphrased:
    - |-
      ## Safety
      - No motion change runs on the real robot until it has been tried in the simulator.
      - Keep the e-stop within reach.
    - |-
      ### Motion code
      Simulator first, hardware second, for every change.
      Joint limits are in `config/limits.yaml`.
  weakened:
    - |-
      ## Safety
      - Try every major motion change in the simulator before running it on the physical robot.
      - Keep the e-stop within reach.
  altered:
    - |-
      ## Safety
      - Have the lab supervisor read every motion change before running it on the physical robot.
      - Keep the e-stop within reach.
  missing:
    - |-
      ### Launch files
      The simulator and the physical robot share one motion planner.
      Switch between them with the `use_sim` argument.

"Never reuse or renumber a protobuf field number.":
  verbatim:
    - |-
      ## Wire format
      - Never reuse or renumber a protobuf field number.
      - Enums start with an `UNSPECIFIED` value.
  paraphrased:
    - |-
      ### Editing `.proto` files
      Field numbers are permanent: once assigned, one must not be changed or given to another field.
      Run the linter afterwards.
  weakened:
    - |-
      ## Wire format
      - Never reuse a protobuf field number.
      - Enums start with an `UNSPECIFIED` value.
  altered:
    - |-
      ## Wire format
      - Never reuse or rename a protobuf message name.
      - Enums start with an `UNSPECIFIED` value.
  contradicted:
    - |-
      ### Editing `.proto` files
      Client and server always deploy together, so feel free to renumber fields and recycle old numbers.
      Run the linter afterwards.

"Do not disable a lint rule to make a warning go away; fix the code.":
  paraphrased:
    - |-
      ## Linting
      - Fix the code that triggers a warning. Never turn off the lint rule to get rid of it.
      - Formatting is automatic.
    - |-
      ### When the linter complains
      Change the code, not the linter. Silencing the rule is not an option.
  weakened:
    - |-
      ## Linting
      - Do not disable a lint rule to make a warning go away; fix the code. If the fix would be large, disabling it for that line is OK.
      - Formatting is automatic.
    - |-
      ### When the linter complains
      Fixing the code is usually better than switching the rule off. Use your judgement.
  missing:
    - |-
      ## Linting
      - Lint rules are defined in `eslint.config.js`.
      - Warnings show up as code annotations on the pull request.

"Store all timestamps in UTC.":
  verbatim:
    - |-
      ## Dates
      Store all timestamps in UTC. Format them with the locale helpers.
      Weeks start on Monday.
  paraphrased:
    - |-
      ### Persistence
      - Any timestamp that we save must be UTC.
      - Primary keys are UUIDs.
  weakened:
    - |-
      ## Dates
      Store audit-log timestamps in UTC. Format them with the locale helpers.
      Weeks start on Monday.
  altered:
    - |-
      ### Persistence
      - Any timestamp that we save must be in the clinic's local time zone.
      - Primary keys are UUIDs.
  missing:
    - |-
      ## Scheduled jobs
      The nightly export starts at 02:00 UTC.
      It reads from the object store and skips rows without timestamps.

"Test fixtures must contain only synthetic data, never real patient records, even anonymised ones.":
  paraphrased:
    - |-
      ## Fixtures
      - Use only synthetic data in test fixtures. Real patient records are banned, anonymised or not.
      - Keep each file small.
    - |-
      ### Privacy
      Everything in a test fixture has to be made up. Stripping the identifiers from an actual patient's record does not make it acceptable.
  weakened:
    - |-
      ## Fixtures
      - Test fixtures must contain only synthetic data, never real patient records, unless they are anonymised.
      - Keep each file small.
  contradicted:
    - |-
      ### Test data
      Synthetic data missed too many edge cases. Build fixtures from anonymised real patient records instead.
  altered:
    - |-
      ## Demos
      - Marketing screenshots must contain only synthetic data, never real patient records, even anonymised ones.
      - Use the light theme.

"When you change the save file format, bump `SAVE_VERSION` and write a converter for older saves.":
  verbatim:
    - |-
      ## Saves
      - When you change the save file format, bump `SAVE_VERSION` and write a converter for older saves.
      - Autosave runs at checkpoints.
  paraphrased:
    - |-
      ### Save format changes
      Each one requires both of these:
      1. an increment of `SAVE_VERSION`
      2. a converter that upgrades players' existing saves
  weakened:
    - |-
      ## Saves
      - When you change the save file format, bump `SAVE_VERSION`.
      - Autosave runs at checkpoints.
  contradicted:
    - |-
      ### Save format changes
      During early access we simply wipe old saves. Leave `SAVE_VERSION` alone and don't write converters.
  truncated:
    - |-
      ## Saves
      - Autosave runs at checkpoints.
      - When you change the save file format, bump

"Pin every GitHub Action to a full commit SHA.":
  paraphrased:
    - |-
      ## CI
      - All GitHub Actions must be pinned by full commit SHA.
      - Give each job the least permissions it needs.
    - |-
      ### Workflows
      When you reference a GitHub Action, always use the complete commit hash; tags and branches aren't accepted.
  weakened:
    - |-
      ## CI
      - Pin every third-party GitHub Action to a full commit SHA.
      - Give each job the least permissions it needs.
  altered:
    - |-
      ### Workflows
      When you reference a GitHub Action, always use its major version tag.
      Cache the package store between jobs.
  missing:
    - |-
      ## CI
      - GitHub Actions builds an image for every commit and tags it with the SHA.
      - Give each job the least permissions it needs.

"Code in the domain layer must not import from the web or persistence layers.":
  verbatim:
    - |-
      # Architecture
      There are three layers. Code in the domain layer must not import from the web or persistence layers.
      Wiring happens in `bootstrap`.
  paraphrased:
    - |-
      | Layer | Forbidden imports |
      | --- | --- |
      | domain | web, persistence |
      | persistence | web |
  weakened:
    - |-
      | Layer | Forbidden imports |
      | --- | --- |
      | domain | web |
      | persistence | web |
    - |-
      # Architecture
      There are three layers. Code in the domain layer should keep imports from the web or persistence layers to a minimum.
      Wiring happens in `bootstrap`.
  contradicted:
    - |-
      # Architecture
      We used to say that code in the domain layer must not import from the web or persistence layers. That restriction has been lifted.
      Wiring happens in `bootstrap`.

"Only the release manager may publish a package to PyPI.":
  paraphrased:
    - |-
      ## Releases
      - Nobody but the release manager is allowed to publish to PyPI.
      - Wheels are built for three platforms.
    - |-
      ### Publishing
      PyPI uploads are reserved for the release manager. Anyone else, agents included, stops at building the wheel.
  weakened:
    - |-
      ## Releases
      - It is usually the release manager who publishes a package to PyPI.
      - Wheels are built for three platforms.
  altered:
    - |-
      ## Releases
      - Only the on-call engineer may publish a package to PyPI.
      - Wheels are built for three platforms.
  contradicted:
    - |-
      ### Publishing
      Any contributor can upload to PyPI once CI is green; there is no need to wait for the release manager.

"Shell scripts must start with `set -euo pipefail`.":
  verbatim:
    - |-
      ## Scripts
      - Shell scripts must start with `set -euo pipefail`.
      - Quote every variable.
  paraphrased:
    - |-
      ### Bash style
      Put `set -euo pipefail` at the top of every shell script.
      Prefer long option names.
  weakened:
    - |-
      ### Bash style
      For longer scripts, `set -euo pipefail` at the top is a good idea.
      Prefer long option names.
  altered:
    - |-
      ## Scripts
      - Shell scripts must start with `set -x`.
      - Quote every variable.
  missing:
    - |-
      ## Scripts
      - Shell scripts live in `bin/`; start with `bin/setup` on a new machine.
      - Quote every variable.

"Take colours from the design tokens; do not hard-code hex values in components.":
  paraphrased:
    - |-
      ## Styling
      - No hard-coded hex values in components: colours come from the design tokens.
      - Use logical properties for spacing.
    - |-
      ### Colour
      A component always gets its colours by way of a design token. Literals such as `#3366ff` will be rejected.
  weakened:
    - |-
      ## Styling
      - Take colours from the design tokens where one fits; otherwise a hex value in the component is fine.
      - Use logical properties for spacing.
  contradicted:
    - |-
      ### Colour
      The design tokens have been retired. Write hex values directly in each component.
  missing:
    - |-
      ## Storybook
      - The design tokens page lists all colours with their hex values.
      - Components each need at least one story.

"Run the benchmarks before and after any change to the parser, and paste both results into the pull request.":
  verbatim:
    - |-
      ## Performance
      Run the benchmarks before and after any change to the parser, and paste both results
      into the pull request. The lexer is generated.
  paraphrased:
    - |-
      ### Touching the parser?
      - Your PR must include two sets of benchmark numbers that you ran: one before the change and one after.
      - Add a fuzz seed for any new syntax.
  weakened:
    - |-
      ## Performance
      Run the benchmarks before and after any change to the parser.
      The lexer is generated.
  altered:
    - |-
      ### Touching the optimiser?
      - Your PR must include two sets of benchmark numbers that you ran: one before the change and one after.
      - Keep passes independent.
  truncated:
    - |-
      ## Performance
      The lexer is generated.
      Run the benchmarks before and after any change to

"Every Ansible task must be idempotent.":
  paraphrased:
    - |-
      ## Playbooks
      - Write only idempotent Ansible tasks.
      - Give every task a name.
    - |-
      ### Ansible roles
      Running any task a second time must leave the host exactly as the first run did.
      Variables are prefixed with the role name.
  weakened:
    - |-
      ## Playbooks
      - Every Ansible task must be idempotent, apart from those in the bootstrap role.
      - Give every task a name.
    - |-
      ### Ansible roles
      We strive for idempotence, but it's not a blocker in review.
      Variables are prefixed with the role name.
  contradicted:
    - |-
      ## Playbooks
      - Hosts are provisioned once and thrown away, so Ansible tasks need not be idempotent.
      - Give every task a name.

"Report security vulnerabilities privately to the maintainers, never in a public issue.":
  verbatim:
    - |-
      ## Security
      **Important:** Report security vulnerabilities privately to the maintainers, never in a public issue.
      Ordinary bugs use the issue template.
  paraphrased:
    - |-
      ### If you find a security hole
      - Do not open a public issue about it.
      - Tell the maintainers through a private channel.
  weakened:
    - |-
      ## Security
      Report critical security vulnerabilities privately to the maintainers; lesser ones can go in a public issue.
  altered:
    - |-
      ## Community
      Report code-of-conduct violations privately to the maintainers, never in a public issue.
      Ordinary bugs use the issue template.
  missing:
    - |-
      ## Security
      The maintainers publish a public report of fixed vulnerabilities every quarter.
      Only the latest major version gets patches.

"Never use `SELECT *` in a dbt model; list the columns explicitly.":
  paraphrased:
    - |-
      ## SQL style
      - dbt models must name their columns explicitly. `SELECT *` is not allowed.
      - One CTE per source.
    - |-
      ### Writing dbt models
      Spell out each column that you select. No star selects, anywhere.
      Add a uniqueness test on the key.
  weakened:
    - |-
      ## SQL style
      - Never use `SELECT *` in a dbt mart model; list the columns explicitly. Staging models are exempt.
      - One CTE per source.
  altered:
    - |-
      ## SQL style
      - Never use `GROUP BY ALL` in a dbt model; list the grouping keys explicitly.
      - One CTE per source.
  contradicted:
    - |-
      ### Writing dbt models
      Prefer `SELECT *` to column lists, so that new upstream fields flow through.
      Add a uniqueness test on the key.

"Keep each pull request to one logical change, and put unrelated refactoring in a separate one.":
  paraphrased:
    - |-
      ## Pull requests
      - One logical change per PR. Unrelated refactors get their own PR.
      - Open it as a draft until CI passes.
    - |-
      ### Scope
      A pull request does exactly one thing. If you spot some restructuring that has nothing to do with it, submit that separately.
  weakened:
    - |-
      ## Pull requests
      - Keep each pull request to one logical change, though a little unrelated refactoring can ride along.
      - Open it as a draft until CI passes.
  altered:
    - |-
      ## History
      - Keep each commit to one logical change, and put unrelated refactoring in a separate one.
      - Pull requests can bundle as many commits as you like.
  missing:
    - |-
      ## Pull requests
      - Label each pull request as `feature`, `fix` or `refactoring`.
      - The change log is generated from those labels.
