# Model-labelled rows, written for this project.
"Never edit a migration that has already been merged.":
  paraphrased:
    - |-
      ## Database
      - Merged migrations are frozen: leave them untouched.
      - Seeds live in `db/seeds`.
    - |-
      Once a migration lands, you must not change it.
    - |-
      **Migrations:** never modify one after its merge. You may reset your local database.
  weakened:
    - |-
      ## Database
      - Merged migrations are frozen, typo fixes aside.
      - Seeds live in `db/seeds`.
    - |-
      Once a migration lands, it is usually best left alone.
  missing:
    - |-
      **Migrations:** each needs a timestamp prefix before its merge. You may reset your local database.
"Run `cargo clippy` before every commit.":
  paraphrased:
    - |-
      Before each commit:
      1. Run `cargo clippy`.
      2. Read the diff.
    - |-
      No commit gets made until you have linted with `cargo clippy`.
    - |-
      | Command | When |
      | `cargo clippy` | Required ahead of each commit |
  weakened:
    - |-
      Before larger commits:
      1. Run `cargo clippy`.
      2. Read the diff.
  altered:
    - |-
      No release gets tagged until you have linted with `cargo clippy`.
  contradicted:
    - |-
      | Command | When |
      | `cargo clippy` | No longer needed ahead of commits |
"Ask a maintainer before adding a runtime dependency.":
  paraphrased:
    - |-
      ### Packages
      Want a new runtime dependency? Check with a maintainer first. We use pnpm.
    - |-
      Consult a maintainer, and only then pull in another library needed at runtime.
    - |-
      **Ask a maintainer first:**
      - adding runtime dependencies
      - renaming packages
  weakened:
    - |-
      ### Packages
      Want a heavy new runtime dependency? Check with a maintainer first. We use pnpm.
  altered:
    - |-
      Pull in the library needed at runtime, and then let a maintainer know.
  contradicted:
    - |-
      **Fine without asking:**
      - adding runtime dependencies
      - renaming packages
"Do not allocate heap memory inside interrupt handlers.":
  paraphrased:
    - |-
      ## Firmware
      ISRs must stay free of heap allocation. The target is a Cortex-M4.
    - |-
      The heap is off limits for allocations while servicing an interrupt.
    - |-
      Forbidden in interrupt handlers:
      - blocking waits
      - heap allocation
  weakened:
    - |-
      ## Firmware
      ISRs must stay free of large heap allocations. The target is a Cortex-M4.
  altered:
    - |-
      The heap is off limits for allocations while the bootloader runs.
  missing:
    - |-
      Documented in the memory map:
      - interrupt handlers
      - heap size
"Every bug fix must include a regression test.":
  paraphrased:
    - |-
      - Fixed a bug? Ship a regression test with it, always.
      - Fixtures may be shared.
    - |-
      A fix is incomplete without a test that guards against the bug coming back.
    - |-
      **Testing.** We use pytest. Regression tests are mandatory for all bug fixes.
  weakened:
    - |-
      - Fixed a bug? Ship a regression test with it when practical.
      - Fixtures may be shared.
    - |-
      A fix for a crash is incomplete without a test that guards against it coming back.
  altered:
    - |-
      **Testing.** We use pytest. Reproduction steps are mandatory for all bug reports.
"Never log access tokens or session cookies.":
  paraphrased:
    - |-
      ## Logging
      Output is JSON. Keep session cookies and access tokens out of it entirely.
    - |-
      Neither an access token nor a session cookie may end up in a log line.
    - |-
      Never write these to logs:
      - access tokens
      - session cookies
  weakened:
    - |-
      ## Logging
      Output is JSON. Keep access tokens out of it entirely.
    - |-
      Neither an access token nor a session cookie may end up in a production log line.
    - |-
      Never write these to logs:
      - access tokens
      - session cookies

      Trace level is exempt.
"Run `terraform plan` and show its output before applying any change.":
  paraphrased:
    - |-
      For every change, in order:
      1. `terraform plan`
      2. Present what it printed
      3. Apply
    - |-
      Nothing gets applied until you have executed `terraform plan` and shared the result.
    - |-
      State is remote. Always run `terraform plan` and display the output prior to an apply.
  weakened:
    - |-
      Nothing gets applied until you have executed `terraform plan`.
    - |-
      State is remote. Run `terraform plan` and display the output prior to a destructive apply.
  altered:
    - |-
      For every change, in order:
      1. `terraform plan`
      2. Apply
      3. Present what the plan printed
"Keep pull requests under 400 changed lines.":
  paraphrased:
    - |-
      **PR size:** fewer than 400 lines changed. Drafts are welcome.
    - |-
      A PR's diff has to stay below 400 lines.
    - |-
      ## Review
      - Link the issue.
      - Never let a pull request reach 400 changed lines.
  weakened:
    - |-
      **PR size:** ideally fewer than 400 lines changed. Drafts are welcome.
    - |-
      A PR's diff has to stay below 400 lines, not counting tests.
  altered:
    - |-
      ## Review
      - Link the issue.
      - Never let a source file reach 400 lines.
"Do not hand-edit files in `gen/`.":
  paraphrased:
    - |-
      | `src/` | Application code |
      | `gen/` | Generated; no manual changes |
    - |-
      Manual modifications to anything under `gen/` are prohibited.
    - |-
      ## Codegen
      Schemas are in `proto/`. Never touch the contents of `gen/` by hand.
  contradicted:
    - |-
      | `src/` | Application code |
      | `gen/` | Generated; manual changes are fine |
  weakened:
    - |-
      Manual modifications to anything under `gen/` are discouraged.
  missing:
    - |-
      ## Codegen
      Schemas are in `proto/`. Hand-written code imports the files in `gen/`.
"All user-facing strings must go through the translation layer.":
  paraphrased:
    - |-
      **i18n:** if a user can see the text, route it via the translation layer. English is the source locale.
    - |-
      No copy shown to users may bypass the translation layer.
    - |-
      - Pass every user-visible string through the translation layer.
      - Icons are SVG.
  weakened:
    - |-
      **i18n:** if a user can see the text, route it via the translation layer. Tooltips can skip this.
    - |-
      Most copy shown to users belongs in the translation layer.
  altered:
    - |-
      - Pass every user-visible string through the spell checker.
      - Icons are SVG.
"Prefer composition over inheritance in gameplay code.":
  paraphrased:
    - |-
      ## Gameplay
      Favor composing objects rather than subclassing. Scenes live in `levels/`.
    - |-
      For gameplay logic, inheritance is the second choice; reach for composition first.
    - |-
      - Gameplay code: composition is preferred to inheritance.
      - Shaders: HLSL.
  contradicted:
    - |-
      ## Gameplay
      Favor subclassing rather than composing objects. Scenes live in `levels/`.
  altered:
    - |-
      For editor tooling, inheritance is the second choice; reach for composition first.
  missing:
    - |-
      - Gameplay code: the inheritance tree is drawn in the wiki.
      - Shaders: HLSL.
"Never force-push to a shared branch.":
  paraphrased:
    - |-
      ### Git
      If others use the branch, force pushes are banned. Local amends are fine.
    - |-
      Shared branches must not be overwritten with a forced push.
    - |-
      **Don't:**
      - force-push shared branches
      - commit binaries
  weakened:
    - |-
      ### Git
      If others use the branch, force pushes are banned without a heads-up. Local amends are fine.
  altered:
    - |-
      Shared branches must not be deleted after a push.
  contradicted:
    - |-
      **Retired rules:**
      - never force-push shared branches
      - never commit binaries
"Clear notebook outputs before committing.":
  paraphrased:
    - |-
      **Notebooks:** strip cell results first, then commit. Any kernel is fine.
    - |-
      A notebook may be checked in only after its outputs have been wiped.
    - |-
      Before you commit:
      - remove notebook outputs
      - format the code
  weakened:
    - |-
      **Notebooks:** strip bulky cell results first, then commit. Any kernel is fine.
  contradicted:
    - |-
      A notebook should be checked in with its outputs intact.
  altered:
    - |-
      Before you commit:
      - regenerate notebook outputs
      - format the code
"Store monetary amounts as integer cents, never as floats.":
  paraphrased:
    - |-
      ## Ledger
      Money is always held in whole cents, as integers. Floating point is prohibited for it.
    - |-
      Floats must not hold money; persist it as an integer count of cents.
    - |-
      | Money | integer cents only, no floats |
      | Dates | ISO 8601 |
  weakened:
    - |-
      ## Ledger
      Money is held in whole cents, as integers. Floating point is tolerated for refunds.
    - |-
      In new tables, floats must not hold money; persist it as an integer count of cents.
  altered:
    - |-
      | Money | decimal strings only, no floats |
      | Dates | ISO 8601 |
"Unit tests must not make network calls.":
  paraphrased:
    - |-
      ## Tests
      - The unit suite has to run fully offline, with no requests sent.
      - Temp files are OK.
    - |-
      Never reach out over the network from a unit test.
    - |-
      **Isolation:** network calls are forbidden in unit tests. Vitest is the runner.
  weakened:
    - |-
      ## Tests
      - The unit suite should run offline as far as possible.
      - Temp files are OK.
  altered:
    - |-
      Never reach out over the network from a build script.
  missing:
    - |-
      **Layout:** unit tests for the network module sit beside it. Vitest is the runner.
"Add a changelog entry for every change to the public API.":
  paraphrased:
    - |-
      Touching the public API? It has to be recorded in the changelog. Newest entries go on top.
    - |-
      No public API modification may go unlisted in the changelog.
    - |-
      ## Checklist
      - [ ] Each public API change has a changelog line
      - [ ] CI is green
  weakened:
    - |-
      Breaking the public API? It has to be recorded in the changelog. Newest entries go on top.
    - |-
      Last cycle, the public API modifications were all listed in the changelog.
  altered:
    - |-
      ## Checklist
      - [ ] Each public API change has a README example
      - [ ] CI is green
"Every `unsafe` block needs a comment explaining why it is sound.":
  paraphrased:
    - |-
      **Rust:** justify the soundness of each `unsafe` block in a comment. We target stable.
    - |-
      Don't write an `unsafe` block without annotating what makes it sound.
    - |-
      - All `unsafe` blocks require a comment arguing soundness.
      - Macros are allowed.
  weakened:
    - |-
      **Rust:** justify the soundness of each non-obvious `unsafe` block in a comment. We target stable.
  altered:
    - |-
      Don't write an `unsafe` block without annotating how much faster it is.
  missing:
    - |-
      - Most `unsafe` blocks are in the sound driver.
      - Macros are allowed.
"Pin container base images by digest.":
  paraphrased:
    - |-
      ## Docker
      Each base image must be locked to its digest. Multi-stage builds are fine.
    - |-
      Always refer to a container's base image by a fixed digest.
    - |-
      - **Base images:** digest-pinned, always.
      - **Registry:** internal.
  altered:
    - |-
      ## Docker
      Each base image must be locked to a version tag. Multi-stage builds are fine.
  weakened:
    - |-
      Consider referring to a container's base image by a fixed digest.
  contradicted:
    - |-
      - **Base images:** we dropped the digest pinning requirement.
      - **Registry:** internal.
"Do not block the main thread with disk I/O.":
  paraphrased:
    - |-
      ### Android
      The main thread must never wait on disk reads or writes. Use any dispatcher you like for the rest.
    - |-
      Blocking disk access has no place on the main thread.
    - |-
      Not allowed:
      - disk I/O that stalls the main thread
      - hardcoded colors
  weakened:
    - |-
      ### Android
      The main thread must never wait on disk writes. Layouts use Compose.
    - |-
      Blocking disk access has no place on the main thread once startup is over.
  altered:
    - |-
      Not allowed:
      - disk I/O that stalls the audio thread
      - hardcoded colors
"Get written approval from the security team before changing authentication code.":
  paraphrased:
    - |-
      **Authentication:** hands off this code until the security team signs off in writing. Reading it is fine.
    - |-
      Edits to authentication logic require the security team's prior written consent.
    - |-
      | Authentication code | Security team must OK changes in writing first |
      | Docs | No review |
  weakened:
    - |-
      **Authentication:** hands off this code until the security team signs off, even verbally. Reading it is fine.
  altered:
    - |-
      Edits to authentication logic require the product team's prior written consent.
    - |-
      | Authentication code | Security team OKs changes in writing afterwards |
      | Docs | No review |
"Use parameterized queries for all SQL.":
  paraphrased:
    - |-
      ## Data access
      Every SQL statement must take its values as bound parameters. We run Postgres.
    - |-
      SQL that isn't parameterized is not accepted.
    - |-
      - Always parameterize SQL queries.
      - CTEs are welcome.
  weakened:
    - |-
      ## Data access
      Every SQL statement handling form input must take its values as bound parameters. We run Postgres.
    - |-
      SQL that isn't parameterized is accepted only in admin scripts.
  missing:
    - |-
      - Always uppercase keywords in SQL queries.
      - CTEs are welcome.
"Never skip or delete a failing test to make CI pass.":
  paraphrased:
    - |-
      **Red build?** Disabling or removing the failing test to turn it green is not an option. Rerunning is OK.
    - |-
      You may not get CI passing by dropping or skipping tests that fail.
    - |-
      To get CI green, never:
      - skip a failing test
      - delete a failing test
  weakened:
    - |-
      **Red build?** Disabling or removing the failing test to turn it green is a last resort. Rerunning is OK.
    - |-
      You may not get CI passing by deleting tests that fail.
  contradicted:
    - |-
      To get CI green, feel free to:
      - skip a failing test
      - delete a failing test
"Give every image alt text.":
  paraphrased:
    - |-
      ## Accessibility
      No picture ships without an alt description. Headings use sentence case.
    - |-
      Alternative text is mandatory on all images.
    - |-
      - **Images:** always supply alt text.
      - **Video:** embeds are allowed.
  weakened:
    - |-
      ## Accessibility
      No picture on the home page ships without an alt description. Headings use sentence case.
  altered:
    - |-
      A source credit is mandatory on all images.
  missing:
    - |-
      - **Images:** stored in `static/`, next to the text.
      - **Video:** embeds are allowed.
"Deploy to staging before deploying to production.":
  paraphrased:
    - |-
      ## Rollout order
      1. Staging
      2. Production

      Always follow this sequence.
    - |-
      Nothing reaches prod without having been released to staging first.
    - |-
      **Deploys:** staging first, then production. Dashboards are in Grafana.
  altered:
    - |-
      ## Rollout order
      1. Production
      2. Staging

      Always follow this sequence.
  weakened:
    - |-
      Nothing but a hotfix reaches prod without having been released to staging first.
  contradicted:
    - |-
      **Deploys:** go straight to production and skip staging. Dashboards are in Grafana.
"Never reuse a protobuf field number.":
  paraphrased:
    - |-
      ### Protobuf
      A field number, once assigned, is taken forever. Adding fields is fine.
    - |-
      Recycling field numbers in protobuf messages is forbidden.
    - |-
      - Don't give a protobuf field a previously used number.
      - Lint with buf.
  weakened:
    - |-
      ### Protobuf
      A field number, once assigned, is taken until the next major version. Adding fields is fine.
  altered:
    - |-
      Recycling field names in protobuf messages is forbidden.
  missing:
    - |-
      - Sort protobuf fields by number and reuse common messages.
      - Lint with buf.
"Write commit subjects in the imperative mood.":
  paraphrased:
    - |-
      **Commits:** phrase the subject line as a command. A body is optional.
    - |-
      The first line of a commit message must be imperative.
    - |-
      Commit subjects have to be:
      - imperative
      - short
  altered:
    - |-
      **Commits:** phrase the subject line in the past tense. A body is optional.
  weakened:
    - |-
      It's nice if the first line of a commit message is imperative.
  missing:
    - |-
      Commit subjects have to be:
      - in English
      - short
"Do not train on the evaluation set.":
  paraphrased:
    - |-
      ## Data
      Evaluation examples must never feed into training. Augmentation is allowed.
    - |-
      Keep the eval split out of every training run.
    - |-
      | train | Fit models here |
      | eval | Never used for fitting |
  weakened:
    - |-
      ## Data
      Evaluation examples must never feed into training for published models. Augmentation is allowed.
    - |-
      We kept the eval split out of the last training run.
  contradicted:
    - |-
      | train | Fit models here |
      | eval | May be used for fitting too |
"Set a timeout on every outgoing HTTP request.":
  paraphrased:
    - |-
      **HTTP clients:** no outbound call without a time limit. Connection pooling is on.
    - |-
      Whenever the code sends an HTTP request, it must specify a timeout.
    - |-
      - Outbound HTTP always gets a timeout.
      - Either client library is OK.
  weakened:
    - |-
      **HTTP clients:** no third-party call without a time limit. Connection pooling is on.
    - |-
      Whenever the code sends an HTTP request that could be slow, it must specify a timeout.
  altered:
    - |-
      - Inbound HTTP always gets a timeout.
      - Either client library is OK.
"Only the release manager may publish packages to npm.":
  paraphrased:
    - |-
      ## Releases
      Publishing to npm is reserved for the release manager. Anyone can draft notes.
    - |-
      Unless you are the release manager, don't put a package on npm.
    - |-
      | npm publishing | Release manager, nobody else |
      | Triage | Everyone |
  weakened:
    - |-
      ## Releases
      Publishing stable versions to npm is reserved for the release manager. Anyone can draft notes.
  altered:
    - |-
      Unless you are the package's author, don't put a package on npm.
  contradicted:
    - |-
      | npm publishing | Any contributor |
      | Triage | Release manager |
"Store all timestamps in UTC.":
  paraphrased:
    - |-
      **Time:** UTC is the only zone we persist. The UI may display local time.
    - |-
      Any timestamp you save has to be UTC.
    - |-
      ## Conventions
      - IDs are UUIDs.
      - Stored times: always UTC.
  altered:
    - |-
      **Time:** UTC is the only zone we display. The UI may use relative dates.
  weakened:
    - |-
      Any audit timestamp you save has to be UTC.
    - |-
      ## Conventions
      - IDs are UUIDs.
      - Stored times: UTC where convenient.
"Do not use `any` in TypeScript files.":
  paraphrased:
    - |-
      ### Types
      `any` is banned throughout our TypeScript. Generics are encouraged.
    - |-
      TypeScript sources must be free of `any`.
    - |-
      Never in TypeScript:
      - `any`
      - default exports
  weakened:
    - |-
      ### Types
      `any` is banned in our TypeScript. Where typing gets awkward, go ahead and use it.
    - |-
      Exported TypeScript signatures must be free of `any`.
  contradicted:
    - |-
      Now permitted in TypeScript:
      - `any`
      - default exports
"Back up the database before running a schema migration.":
  paraphrased:
    - |-
      Schema migrations, step by step:
      1. Take a database backup.
      2. Migrate.
    - |-
      Don't start migrating the schema until a backup copy of the DB has been made.
    - |-
      **Ops:** a database backup must precede each schema migration. Logs rotate daily.
  altered:
    - |-
      Schema migrations, step by step:
      1. Migrate.
      2. Take a database backup.
  weakened:
    - |-
      Don't start a risky schema migration until a backup copy of the DB has been made.
  missing:
    - |-
      **Ops:** database backups and schema migrations are both in `ops/`. Logs rotate daily.
"Report vulnerabilities privately, never in a public issue.":
  paraphrased:
    - |-
      ## Security
      Found a hole? Disclose it confidentially and keep it off the public tracker. Ordinary bugs can go there.
    - |-
      Public issues are no place for security flaws; those must be sent in private.
    - |-
      - **Vulnerabilities:** private reports only, no public issues.
      - **Questions:** use the forum.
  weakened:
    - |-
      ## Security
      Found a severe hole? Disclose it confidentially and keep it off the public tracker. Ordinary bugs can go there.
    - |-
      Security flaws are preferably sent in private rather than filed publicly.
  contradicted:
    - |-
      - **Vulnerabilities:** open a public issue like for any bug.
      - **Questions:** use the forum.
"The CLI must write errors to stderr and exit with a non-zero code.":
  paraphrased:
    - |-
      **On CLI errors:**
      - print the message on stderr
      - return a status other than zero
    - |-
      When the CLI fails, stderr gets the error and the exit status must not be zero.
    - |-
      Color is optional. CLI errors always go to stderr, with a non-zero exit.
  altered:
    - |-
      **On CLI errors:**
      - print the message on stdout
      - return a status other than zero
  weakened:
    - |-
      When the CLI fails, stderr must get the error.
    - |-
      Color is optional. CLI errors generally go to stderr, with a non-zero exit.
"Never copy production data into test fixtures.":
  paraphrased:
    - |-
      ## Fixtures
      Nothing in them may be taken from prod. Faker is available.
    - |-
      Live production records are forbidden as a source for test fixtures.
    - |-
      - Don't build fixtures from production data.
      - JSON or YAML, your choice.
  weakened:
    - |-
      ## Fixtures
      Nothing in them may be taken from prod unmasked. Faker is available.
    - |-
      Sensitive production records are forbidden as a source for test fixtures.
  altered:
    - |-
      - Don't load fixtures into the production database.
      - JSON or YAML, your choice.
"Deprecate a public function for two releases before removing it.":
  paraphrased:
    - |-
      **Compatibility:** a public function can be deleted only after two releases marked deprecated. Private ones can go any time.
    - |-
      Two releases of deprecation must precede dropping any public function.
    - |-
      To retire a public function:
      1. Mark it deprecated.
      2. Wait two releases.
      3. Delete it.
  weakened:
    - |-
      **Compatibility:** a widely used public function can be deleted only after two releases marked deprecated. Private ones can go any time.
  altered:
    - |-
      Two weeks of deprecation must precede dropping any public function.
  contradicted:
    - |-
      To retire a public function:
      1. Delete it right away; no deprecation period applies.
      2. Update the docs.
"Update contract state before making external calls.":
  paraphrased:
    - |-
      ## Solidity
      Finish state writes first; only then call out to other contracts. We use Foundry.
    - |-
      An external call must come after the contract's state changes, not ahead of them.
    - |-
      - Always change contract state prior to calling externally.
      - Libraries are allowed.
  altered:
    - |-
      ## Solidity
      Call out to other contracts first; only then do state writes. We use Foundry.
  weakened:
    - |-
      An external call to an untrusted address must come after the contract's state changes.
  missing:
    - |-
      - Document contract state and external calls in NatSpec.
      - Libraries are allowed.
"Do not reformat code unrelated to your change.":
  paraphrased:
    - |-
      **Diffs:** leave the formatting of lines outside your task as you found it. Small commits are welcome.
    - |-
      Drive-by reformatting of unrelated code is not allowed.
    - |-
      ## Scope
      - If your change doesn't concern it, don't restyle it.
      - Link the ticket.
  weakened:
    - |-
      **Diffs:** try to leave the formatting of lines outside your task as you found it. Small commits are welcome.
    - |-
      Mass reformatting of unrelated code is not allowed.
  contradicted:
    - |-
      ## Scope
      - Tidy any formatting you pass, related or not.
      - Link the ticket.
"Every Kubernetes container must declare CPU and memory limits.":
  paraphrased:
    - |-
      ### Kubernetes
      Cap both memory and CPU for each container. Charts are in `deploy/`.
    - |-
      A k8s container spec lacking either a CPU or a memory limit is invalid.
    - |-
      Required on all Kubernetes containers:
      - CPU limit
      - memory limit
  weakened:
    - |-
      ### Kubernetes
      Cap memory for each container. Charts are in `deploy/`.
    - |-
      Recommended on all Kubernetes containers:
      - CPU limit
      - memory limit
  altered:
    - |-
      A k8s container spec lacking either a liveness or a readiness probe is invalid.
"Stop and ask the user after three failed attempts at the same fix.":
  paraphrased:
    - |-
      **Stuck?** When one fix has failed three times, halt and check with the user. Searching the docs is fine.
    - |-
      Three unsuccessful tries at a fix is the limit; then pause and get the user's input.
    - |-
      - Same fix, third failure: stop, ask the user.
      - Keep notes brief.
  weakened:
    - |-
      **Stuck?** When one fix has failed three times, halt and check with the user, unless you feel close.
  altered:
    - |-
      Three unsuccessful tries at a fix is the limit; then revert and move to the next task.
  contradicted:
    - |-
      - Same fix, third failure: keep going, don't bother the user.
      - Keep notes brief.
"Use design tokens instead of hardcoded colors.":
  paraphrased:
    - |-
      ## Styling
      Colors come from design tokens, never literals. CSS grid is fine.
    - |-
      Don't inline a color value; reference its design token.
    - |-
      | Color | Design tokens only, nothing hardcoded |
      | Font | Inter |
  weakened:
    - |-
      ## Styling
      Brand colors come from design tokens, never literals. CSS grid is fine.
  altered:
    - |-
      Don't inline a spacing value; reference its design token.
  missing:
    - |-
      | Color | Design tokens are exported from Figma |
      | Font | Inter |
"Background jobs must be idempotent.":
  paraphrased:
    - |-
      **Workers:** running a background job twice has to have the same effect as running it once. Queues are in Redis.
    - |-
      Never write a background task that isn't idempotent.
    - |-
      Each background job is required to be:
      - idempotent
      - named after its action
  weakened:
    - |-
      **Workers:** running a billing job twice has to have the same effect as running it once. Queues are in Redis.
    - |-
      Idempotence is a nice property for a background task.
  missing:
    - |-
      Each background job is required to be:
      - registered with the scheduler
      - named after its action
"Attach benchmark results to any PR that touches the parser.":
  paraphrased:
    - |-
      ## Performance
      Changing the parser? Your PR must show benchmark numbers. Any machine will do.
    - |-
      No parser pull request without benchmark figures included.
    - |-
      - **Parser PRs:** always include benchmark results.
      - **Docs PRs:** nothing extra.
  weakened:
    - |-
      ## Performance
      Rewriting the parser's hot loop? Your PR must show benchmark numbers. Any machine will do.
    - |-
      - **Parser PRs:** include benchmark results on request.
      - **Docs PRs:** nothing extra.
  altered:
    - |-
      No parser pull request without coverage figures included.
"Do not request new browser permissions without the product owner's approval.":
  paraphrased:
    - |-
      ### Manifest
      Extra browser permissions need a yes from the product owner first. Icons can change freely.
    - |-
      Only with the product owner's sign-off may the extension ask for more browser permissions.
    - |-
      Product owner approval is required for:
      - new browser permissions
      - store listing edits
  weakened:
    - |-
      ### Manifest
      Intrusive extra browser permissions need a yes from the product owner first. Icons can change freely.
  altered:
    - |-
      Only with a fellow developer's sign-off may the extension ask for more browser permissions.
  contradicted:
    - |-
      Product owner approval is no longer required for:
      - new browser permissions
      - store listing edits
"Never swallow an exception silently.":
  paraphrased:
    - |-
      **Errors:** catching an exception and discarding it without a trace is forbidden. Custom types are OK.
    - |-
      No exception may be quietly suppressed.
    - |-
      ## Don't
      - silently ignore exceptions
      - use wildcard imports
  weakened:
    - |-
      **Errors:** catching an exception and discarding it without a trace is forbidden outside cleanup code. Custom types are OK.
    - |-
      No unexpected exception may be quietly suppressed.
  missing:
    - |-
      ## Don't
      - abbreviate exception class names
      - use wildcard imports
"Test motion code in the simulator before running it on the robot.":
  paraphrased:
    - |-
      ## Motion code
      Simulation comes first, real hardware second. Always. Bags are in `data/`.
    - |-
      The robot must not execute motion code that hasn't been tried in sim.
    - |-
      For motion code:
      1. Verify in the simulator.
      2. Only then run on the robot.
  weakened:
    - |-
      ## Motion code
      Simulation comes first, real hardware second, time permitting. Bags are in `data/`.
    - |-
      The robot must not execute high-speed motion code that hasn't been tried in sim.
  altered:
    - |-
      For motion code:
      1. Run on the robot.
      2. Then replay it in the simulator.
"Commit the lockfile together with any dependency change.":
  paraphrased:
    - |-
      **Dependencies:** whenever they change, the lockfile goes in the same commit. Renovate runs weekly.
    - |-
      Never check in a dependency change without the accompanying lockfile.
    - |-
      - Dependency edits and the lockfile are always committed as one.
      - Node 22 is required.
  altered:
    - |-
      **Dependencies:** whenever they change, the lockfile goes in a follow-up commit. Renovate runs weekly.
  weakened:
    - |-
      Never check in a major dependency upgrade without the accompanying lockfile.
  contradicted:
    - |-
      - Leave the lockfile out when committing dependency edits.
      - Node 22 is required.
"Packages in `core/` must not import from `apps/`.":
  paraphrased:
    - |-
      ## Layers
      `apps/` is off limits as an import source for `core/`. Apps may use shared utilities.
    - |-
      Never pull code from `apps/` into a `core/` package via an import.
    - |-
      | Package | Forbidden imports |
      | `core/` | anything in `apps/` |
  altered:
    - |-
      ## Layers
      `core/` is off limits as an import source for `apps/`. Apps may use shared utilities.
  weakened:
    - |-
      Never pull code from `apps/` into a `core/` package, other than types.
  contradicted:
    - |-
      | Package | Allowed imports |
      | `core/` | anything in `apps/` |
"Seed every random number generator used in experiments.":
  paraphrased:
    - |-
      **Reproducibility:** experiments must fix the seed of all their RNGs. Plots go in `figs/`.
    - |-
      An unseeded source of random numbers is not allowed in an experiment.
    - |-
      In experiments, always:
      - set a seed for each RNG
      - save the config
  weakened:
    - |-
      **Reproducibility:** experiments must fix the seed of their main RNG. Plots go in `figs/`.
    - |-
      An unseeded source of random numbers is frowned on in an experiment.
  missing:
    - |-
      In experiments, always:
      - use a random number as the run name
      - save the config
"Do not merge your own pull request.":
  paraphrased:
    - |-
      ## Review
      If you opened the PR, someone else has to merge it. You may push fixups.
    - |-
      Self-merging PRs is prohibited.
    - |-
      - Authors never land their own pull requests.
      - We squash on merge.
  weakened:
    - |-
      ## Review
      If you opened the PR, someone else has to merge it. After two quiet days, do it yourself.
  altered:
    - |-
      Self-assigning issues is prohibited.
  contradicted:
    - |-
      - Authors land their own pull requests.
      - We squash on merge.
"Put new features behind a flag that is off by default.":
  paraphrased:
    - |-
      **Rollout:** gate each new feature with a toggle that starts disabled. Name it as you like.
    - |-
      New functionality must ship flagged, and the flag's default must be off.
    - |-
      Every new feature needs:
      - a flag guarding it
      - that flag defaulting to off
  altered:
    - |-
      **Rollout:** gate each new feature with a toggle that starts enabled. Name it as you like.
  weakened:
    - |-
      Experimental functionality must ship flagged, and the flag's default must be off.
    - |-
      Every new feature needs:
      - a flag guarding it
      - a short description
"Never implement your own cryptographic primitives.":
  paraphrased:
    - |-
      ## Crypto
      Home-made primitives are banned. libsodium is already linked.
    - |-
      Rolling your own crypto primitives is out of the question.
    - |-
      - Don't write cryptographic primitives yourself.
      - Thin wrappers around the library are fine.
  weakened:
    - |-
      ## Crypto
      Home-made primitives are banned where a library version exists. libsodium is already linked.
    - |-
      Rolling your own crypto primitives is rarely a good idea.
  missing:
    - |-
      - Cryptographic primitives are listed in the design doc.
      - Thin wrappers around the library are fine.
"Track binary assets larger than 5 MB with Git LFS.":
  paraphrased:
    - |-
      **Assets:** binaries over 5 MB belong in Git LFS. Textures are PNG.
    - |-
      Once a binary asset exceeds 5 MB, Git LFS is mandatory for it.
    - |-
      | Binary asset above 5 MB | Must use Git LFS |
      | Source | Plain Git |
  altered:
    - |-
      **Assets:** binaries over 5 MB belong on the shared drive. Textures are PNG.
  weakened:
    - |-
      Once a binary asset exceeds 5 MB, Git LFS is an option for it.
    - |-
      | Video asset above 5 MB | Must use Git LFS |
      | Source | Plain Git |
"Verify the signature of each webhook before processing its payload.":
  paraphrased:
    - |-
      ### Webhooks
      Signature check first, payload handling second, every time. Handlers can be async.
    - |-
      Don't act on a webhook's body until its signature has been validated.
    - |-
      For all webhooks:
      1. Validate the signature.
      2. Handle the payload.
  weakened:
    - |-
      ### Webhooks
      Signature check first, payload handling second, for unknown senders. Handlers can be async.
  altered:
    - |-
      Don't act on a webhook's body until its schema has been validated.
    - |-
      For all webhooks:
      1. Handle the payload.
      2. Validate the signature.
"Every TODO comment must reference an issue.":
  paraphrased:
    - |-
      **Comments:** no TODO without a pointer to its ticket. Block style is fine.
    - |-
      If you leave a TODO, cite the issue that tracks it.
    - |-
      - TODOs always link an issue.
      - Wrap at 100 columns.
  weakened:
    - |-
      **Comments:** no long-lived TODO without a pointer to its ticket. Block style is fine.
  altered:
    - |-
      If you leave a TODO, add the date you wrote it.
  contradicted:
    - |-
      - TODOs needn't link an issue.
      - Wrap at 100 columns.
"Do not collect telemetry unless the user has opted in.":
  paraphrased:
    - |-
      ## Privacy
      Telemetry is strictly opt-in. Local logs are allowed.
    - |-
      Gather usage telemetry only from people who actively agreed to it.
    - |-
      - **Telemetry:** none until the user opts in.
      - **Updates:** checked weekly.
  altered:
    - |-
      ## Privacy
      Telemetry is strictly opt-out. Local logs are allowed.
  weakened:
    - |-
      Gather identifying telemetry only from people who actively agreed to it.
  missing:
    - |-
      - **Telemetry:** user events are sent in batches.
      - **Updates:** checked weekly.
"Quote all variable expansions in shell scripts.":
  paraphrased:
    - |-
      ### Shell
      Never expand a variable unquoted. Bash features are OK.
    - |-
      In shell scripts, each expanded variable must be wrapped in quotes.
    - |-
      Shell scripts require:
      - quotes around every variable expansion
      - a shebang
  weakened:
    - |-
      ### Shell
      Never expand a path variable unquoted. Bash features are OK.
    - |-
      In shell scripts, an expanded variable must be wrapped in quotes if it might contain spaces.
  missing:
    - |-
      Shell scripts require:
      - uppercase names for every exported variable
      - a shebang
"Review snapshot diffs before updating the snapshots.":
  paraphrased:
    - |-
      **Snapshots:** look at what changed first, and regenerate only afterwards. They sit beside the tests.
    - |-
      Never refresh a snapshot whose diff you haven't inspected.
    - |-
      When snapshots differ:
      1. Read the diff.
      2. Then update them.
  altered:
    - |-
      **Snapshots:** regenerate first, and look at what changed afterwards. They sit beside the tests.
  weakened:
    - |-
      Never refresh a snapshot whose diff you haven't inspected, unless there are dozens.
  contradicted:
    - |-
      When snapshots differ:
      1. Don't bother reading the diff.
      2. Just update them.
"Filter every query by tenant ID.":
  paraphrased:
    - |-
      ## Multi-tenancy
      A query with no tenant ID condition is never acceptable. Joins are fine.
    - |-
      All queries must be scoped using the tenant's ID.
    - |-
      - **Queries:** always restrict by tenant ID.
      - **ORM:** Prisma.
  weakened:
    - |-
      ## Multi-tenancy
      A write query with no tenant ID condition is never acceptable. Joins are fine.
  altered:
    - |-
      All queries must be sorted using the tenant's ID.
  missing:
    - |-
      - **Queries:** the tenant ID column is indexed.
      - **ORM:** Prisma.
"Keep the library compatible with Python 3.9.":
  paraphrased:
    - |-
      **Support:** nothing you add may break the library on Python 3.9. Type hints are welcome.
    - |-
      The library has to go on working under Python 3.9.
    - |-
      ## Requirements
      - Python 3.9 must remain supported.
      - Builds use Hatch.
  weakened:
    - |-
      **Support:** the library works on Python 3.9 on a best-effort basis. Type hints are welcome.
    - |-
      The library's core module has to go on working under Python 3.9.
  contradicted:
    - |-
      ## Requirements
      - Python 3.9 support has been dropped.
      - Builds use Hatch.
"Never run the seed script against a shared database.":
  paraphrased:
    - |-
      **Seeding:** databases that others use are off limits to the script. Your own copy is fine.
    - |-
      The seed script must not be pointed at any shared DB.
    - |-
      ## Don't
      - execute the seed script on a shared database
      - commit dumps
  weakened:
    - |-
      **Seeding:** databases that others use are off limits to the script in working hours. Your own copy is fine.
  altered:
    - |-
      The load test must not be pointed at any shared DB.
  missing:
    - |-
      ## Database
      - The seed script uses shared helpers.
      - Don't commit dumps.
"Attach before and after screenshots to every UI change.":
  paraphrased:
    - |-
      ### UI work
      Always include screen captures of the old and the new look. Videos are optional.
    - |-
      No interface change is complete without screenshots from before and after it.
    - |-
      Each UI change needs:
      - a "before" screenshot
      - an "after" screenshot
  weakened:
    - |-
      ### UI work
      Always include a screen capture of the new look. Videos are optional.
  altered:
    - |-
      No interface change is complete without bundle sizes from before and after it.
  contradicted:
    - |-
      UI changes no longer need:
      - a "before" screenshot
      - an "after" screenshot
"Do not take locks on the audio thread.":
  paraphrased:
    - |-
      **Real time:** the audio thread must stay lock-free. Atomics are fine.
    - |-
      Acquiring any lock from the audio thread is forbidden.
    - |-
      | Audio thread | No locking |
      | UI thread | No restrictions |
  weakened:
    - |-
      **Real time:** the audio thread must stay mostly lock-free. Atomics are fine.
  contradicted:
    - |-
      Acquiring a lock from the audio thread is acceptable.
  altered:
    - |-
      | Audio thread | No logging |
      | UI thread | No restrictions |
"Paginate every endpoint that returns a list.":
  paraphrased:
    - |-
      ## API
      Collections are always served in pages. Cursors or offsets both work.
    - |-
      An unpaginated list endpoint is never acceptable.
    - |-
      - **List endpoints:** pagination is mandatory.
      - **Format:** JSON.
  weakened:
    - |-
      ## API
      Big collections are always served in pages. Cursors or offsets both work.
  altered:
    - |-
      An uncached list endpoint is never acceptable.
  missing:
    - |-
      - **List endpoints:** named with plural nouns.
      - **Format:** JSON.
"Send patches for vendored code upstream instead of editing it here.":
  paraphrased:
    - |-
      **Vendored code:** don't modify our copy; submit the fix to the original project. Licenses are in `NOTICE`.
    - |-
      Changes to vendored sources go upstream, not into this repo.
    - |-
      Need to alter vendored code?
      - Contribute the patch upstream.
      - Leave the local copy untouched.
  contradicted:
    - |-
      **Vendored code:** modify our copy rather than bothering the original project. Licenses are in `NOTICE`.
  weakened:
    - |-
      Substantial changes to vendored sources go upstream, not into this repo.
  altered:
    - |-
      Need to alter vendored code?
      - Publish the patch in a private fork.
      - Point the build at the fork.
"Write a design document before starting work on a new service.":
  paraphrased:
    - |-
      ## New services
      The design doc comes first, the building second. Any template will do.
    - |-
      Don't begin a new service until you have written up its design.
    - |-
      For each new service:
      1. Author a design doc.
      2. Then start implementing.
  altered:
    - |-
      ## New services
      The building comes first, the design doc second. Any template will do.
  weakened:
    - |-
      Don't begin a new customer-facing service until you have written up its design.
  missing:
    - |-
      For each new service:
      1. Pick a name from the design team's list.
      2. Then start implementing.
"Never use fixed sleeps in end-to-end tests.":
  paraphrased:
    - |-
      **E2E:** hardcoded pauses are banned. Polling for a condition is fine.
    - |-
      An end-to-end test must not sleep for a set amount of time.
    - |-
      Forbidden in E2E tests:
      - fixed-length sleeps
      - shared accounts
  weakened:
    - |-
      **E2E:** long hardcoded pauses are banned. Polling for a condition is fine.
  altered:
    - |-
      An end-to-end test must not listen on a fixed port.
  contradicted:
    - |-
      Obsolete guidance, ignore:
      - no fixed-length sleeps in E2E tests
      - no shared accounts
"Start every new source file with the license header.":
  paraphrased:
    - |-
      ## Licensing
      Creating a source file? The license header goes at the very top. The project is MIT.
    - |-
      No source file may be added unless it opens with the license notice.
    - |-
      - New source files always begin with the license header.
      - Use LF endings.
  weakened:
    - |-
      ## Licensing
      Creating a source file? The license header goes at the very top. Short files can do without.
  altered:
    - |-
      No source file may be added unless it opens with a module summary.
  missing:
    - |-
      - The license file is at the root, next to the source and header folders.
      - Use LF endings.
"Treat all compiler warnings as errors.":
  paraphrased:
    - |-
      **Build:** any warning from the compiler counts as a failure. GCC and Clang both work.
    - |-
      Every compiler warning is to be handled as an error.
    - |-
      | Compiler warnings | Fatal, all of them |
      | Standard | C17 |
  weakened:
    - |-
      **Build:** any warning from the compiler counts as a failure, bar deprecations. GCC and Clang both work.
  altered:
    - |-
      Every link checker warning is to be handled as an error.
  contradicted:
    - |-
      | Compiler warnings | Informational, safe to ignore |
      | Standard | C17 |
"Do not modify files in `data/raw/`.":
  paraphrased:
    - |-
      ## Pipeline
      Treat `data/raw/` as read-only. Write wherever you like in `scratch/`.
    - |-
      Whatever is in `data/raw/` must stay exactly as it is.
    - |-
      | `data/raw/` | Never edit |
      | `data/clean/` | Rebuilt nightly |
  weakened:
    - |-
      ## Pipeline
      Treat `data/raw/` as read-only, encoding repairs aside. Write wherever you like in `scratch/`.
  altered:
    - |-
      | `data/raw/` | Rebuilt nightly |
      | `data/clean/` | Never edit |
  missing:
    - |-
      Whatever is in `data/raw/` came from the field sensors.
"Bump the save format version whenever the save layout changes.":
  paraphrased:
    - |-
      **Saves:** a different layout always means a higher format version. Slots are unlimited.
    - |-
      Never alter how saves are laid out without incrementing the save format version.
    - |-
      Changed the save layout?
      - Raise the format version.
      - Note it in the PR.
  weakened:
    - |-
      **Saves:** an incompatible layout always means a higher format version. Slots are unlimited.
  altered:
    - |-
      Never alter how saves are laid out without incrementing the engine's build number.
  contradicted:
    - |-
      Changed the save layout?
      - Keep the format version as is.
      - Note it in the PR.
"Every interactive element must be usable by keyboard.":
  paraphrased:
    - |-
      ## Accessibility
      All controls have to work from the keyboard alone. Animations are allowed.
    - |-
      Never ship an interactive element that keyboard users can't operate.
    - |-
      - **Keyboard:** required to work on everything interactive.
      - **Theme:** light and dark.
  weakened:
    - |-
      ## Accessibility
      The primary controls have to work from the keyboard alone. Animations are allowed.
  altered:
    - |-
      Never ship an interactive element that touchscreen users can't operate.
  missing:
    - |-
      - **Keyboard:** shortcuts are listed in the interactive help.
      - **Theme:** light and dark.
"Sign every release tag.":
  paraphrased:
    - |-
      **Releasing:** the tag always gets a signature. GPG or SSH, your pick.
    - |-
      Unsigned release tags are not permitted.
    - |-
      For each release:
      1. Create a signed tag.
      2. Push it.
  weakened:
    - |-
      **Releasing:** the tag gets a signature if you have a key set up. GPG or SSH, your pick.
  contradicted:
    - |-
      Unsigned release tags are perfectly acceptable.
  altered:
    - |-
      For each release:
      1. Create an annotated tag.
      2. Push it.
"Prefer the standard library to third-party packages.":
  paraphrased:
    - |-
      ## Dependencies
      Reach for the stdlib ahead of outside packages. Modules are cached in CI.
    - |-
      External packages come second to the standard library.
    - |-
      - Favor the standard library over third-party code.
      - Generics are fine.
  contradicted:
    - |-
      ## Dependencies
      Reach for outside packages ahead of the stdlib. Modules are cached in CI.
  weakened:
    - |-
      For date handling only, external packages come second to the standard library.
  missing:
    - |-
      - List standard library imports above third-party ones.
      - Generics are fine.
"Link a runbook from every alert that pages someone.":
  paraphrased:
    - |-
      ### Monitoring
      If an alert pages, it must point to a runbook. Rules live in `alerts/`.
    - |-
      No paging alert without a runbook link.
    - |-
      | Paging alerts | Runbook link required |
      | Chat alerts | Free form |
  weakened:
    - |-
      ### Monitoring
      If an alert pages overnight, it must point to a runbook. Rules live in `alerts/`.
  altered:
    - |-
      No paging alert without a dashboard link.
  contradicted:
    - |-
      | Paging alerts | Runbook link not required |
      | Chat alerts | Free form |
