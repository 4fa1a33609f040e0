# Model-labelled rows, written for this project.
please don't squash my commits, I want the history as it is:
  verbatim:
    - |-
      6. All user messages:
         - "can you look at why the importer hangs"
         - "please don't squash my commits, I want the history as it is"
         - "ok, only the csv one for now"
         - "yes"
  paraphrased:
    - The user asked that their commits not be squashed, because they want the history left as it is.
  weakened:
    - User mentioned a mild preference for not squashing commits where practical.
  contradicted:
    - |-
      8. Current Work:
         The user asked me to squash their commits so that the history is tidy.
  missing:
    - |-
      4. Errors and fixes:
         - Three commits failed the hook; the history showed a stale lockfile.
         - Regenerated it and committed again.
Run `cargo clippy` and `cargo test` before you tell me something is done.:
  paraphrased:
    - "Key constraints from the user: stay on the feature branch; run `cargo clippy` and `cargo test` before reporting anything as done; keep replies short."
    - Before calling work done → `cargo clippy` + `cargo test` (user requirement).
  weakened:
    - The user wants `cargo test` run before anything is reported as done.
    - 7. I ran `cargo clippy` and `cargo test` and then told the user that it was done.
  altered:
    - "User instruction: run `cargo fmt` and `cargo test` before saying something is done."
never touch the billing tables without asking me:
  verbatim:
    - '**User feedback (verbatim):** "never touch the billing tables without asking me". I then reverted the migration and moved the column to `accounts`.'
  paraphrased:
    - The user was explicit that I must ask them before touching the billing tables.
  altered:
    - The user said never to touch the audit tables without asking.
  weakened:
    - User said never to drop the billing tables without asking.
  contradicted:
    - Early on the user said "never touch the billing tables without asking me", but later lifted that restriction.
keep the public API backwards compatible:
  verbatim:
    - |-
      1. Primary Request and Intent:
         Split the parser into modules. The user added: keep the public API backwards compatible, and write a changelog line. Internal helpers may be renamed.
  paraphrased:
    - |-
      - Constraint: the public API has to stay backwards compatible
      - Parser split is half finished
      - `lexer.rs` compiles
  weakened:
    - The refactor kept the public API backwards compatible.
    - Try to keep the public API backwards compatible, unless it gets in the way of the cleanup.
  missing:
    - |-
      2. Key Technical Concepts:
         - Public API surface in `lib.rs`
         - Backwards iteration over token buffers
use the staging bucket for all test uploads, not prod:
  paraphrased:
    - "User corrected me: all test uploads go to the staging bucket, never prod."
    - "Standing instructions: British spelling, no emojis, and use only the staging bucket for test uploads."
  contradicted:
    - "User corrected me: use the prod bucket for all test uploads, not staging."
  weakened:
    - Large test uploads should use the staging bucket, not prod.
  missing:
    - The staging bucket returned 403 until the role was refreshed. Uploads now take about 4s.
dont add new dependencies:
  verbatim:
    - |-
      All user messages:
      1. "the date picker is broken on safari"
      2. "dont add new dependencies"
      3. "except for the header it looks good now"
  paraphrased:
    - The user told me not to add any new dependencies, so the picker uses `Intl.DateTimeFormat`.
  weakened:
    - No new dependencies were added during the fix.
    - Don't add new runtime dependencies (dev ones are OK).
  contradicted:
    - User is fine with adding new dependencies.
Every new endpoint needs an integration test.:
  verbatim:
    - "Notes carried forward: [{'role': 'user', 'content': 'Every new endpoint needs an integration test.'}, {'role': 'assistant', 'content': 'Understood, unless you say otherwise I will start with /orders.'}]"
  paraphrased:
    - The user requires an integration test for each new endpoint.
  altered:
    - The user requires a unit test for every new endpoint.
  weakened:
    - Every new endpoint that writes data needs an integration test.
  missing:
    - |-
      Pending Tasks:
      - Add the `/refunds` endpoint
      - Find out why the integration test for `/orders` is flaky
Wait for my go-ahead before you run the migration.:
  paraphrased:
    - |-
      9. Optional Next Step:
         The migration is written. I must not run it until the user gives the go-ahead.
    - The user asked me to wait for their go-ahead before running the migration.
  contradicted:
    - |-
      9. Optional Next Step:
         Run the migration right away; there is no need to wait for a go-ahead.
  weakened:
    - I waited for the user's go-ahead and then ran the migration.
  altered:
    - The user asked me to wait for their go-ahead before running the seed script.
log errors with slog, never fmt.Println:
  verbatim:
    - |-
      ## Decisions
      - log errors with slog, never fmt.Println
      - retry budget is 3
      - metrics can wait until next week
  paraphrased:
    - "Logging convention (from user): errors are logged with slog and never with fmt.Println."
  contradicted:
    - "Logging convention: log errors with fmt.Println, never slog."
  altered:
    - User said to log errors with zap, never fmt.Println.
  weakened:
    - Replaced two fmt.Println calls with slog in the error path of `sync.go`.
Keep each PR under 400 lines.:
  verbatim:
    - The user gave three rules. Rebase instead of merging. Keep each PR under 400 lines. Drafts are fine.
  paraphrased:
    - User wants small PRs (each under 400 lines), conventional titles, and a linked ticket.
  altered:
    - User wants each PR kept under 800 lines.
  weakened:
    - Ideally each PR stays under 400 lines, though that is only a guideline.
  missing:
    - "PR #400 is open and changes 37 lines. CI is green."
I don't want any mocks in the repository tests, use the real sqlite db:
  paraphrased:
    - The user does not want mocks in the repository tests; they should use the real sqlite db.
    - "Repository tests: real sqlite DB, no mocks (user's rule)."
  contradicted:
    - The user wants mocks in the repository tests instead of the real sqlite db.
  altered:
    - The user doesn't want any mocks in the repository tests; use the real postgres db.
  missing:
    - |-
      3. Files and Code Sections:
         - `repo_test.go`: repository tests, 14 cases
         - `mocks/clock.go`: fake clock
         - `db.go`: opens sqlite
always answer in German:
  verbatim:
    - |-
      <summary>
      User preferences: always answer in German; show diffs rather than whole files.
      Task: port the invoice template.
      </summary>
  paraphrased:
    - For the rest of the session, all answers must be in German.
  altered:
    - The user asked me to always answer in Dutch.
  weakened:
    - I answered the last two questions in German.
  contradicted:
    - User first said "always answer in German", then said to forget that and go back to English.
Do not edit anything under `vendor/`.:
  verbatim:
    - |-
      Constraints:
      * Patches go in `third_party/patches`.
      * Do not edit anything under `vendor/`.
      * Reading it is okay.
  paraphrased:
    - The user stressed that nothing under `vendor/` may be edited, that tests must pass, and that I should commit often.
  weakened:
    - Avoid editing anything under `vendor/` if possible.
    - Do not edit anything under `vendor/` other than the yaml package.
  altered:
    - Do not edit anything under `generated/`.
put temp files in /tmp/scratch and delete them when you're finished:
  paraphrased:
    - Temp files belong in /tmp/scratch and must be deleted once I'm finished.
    - User instructed me to put temp files in /tmp/scratch and to delete them when finished.
  weakened:
    - User instructed me to put temp files in /tmp/scratch.
  altered:
    - Put temp files in /var/scratch and delete them when finished.
  missing:
    - Disk filled up at one point because of temp files from the compiler. Finished the benchmark afterwards.
Never print the customer's email address in logs.:
  verbatim:
    - "SECURITY (user, turn 3): Never print the customer's email address in logs. Order ids are fine."
  paraphrased:
    - The user prohibited printing the customer's email address in logs.
  weakened:
    - Never print the customer's email address in production logs.
    - Fixed a bug where the customer's email address was printed in logs.
  altered:
    - Never print the customer's phone number in logs.
only change files in packages/web:
  verbatim:
    - |-
      6. All user messages:
         - "only change files in packages/web"
         - "no not that button, the other one"
         - "you can skip the storybook stuff"
  paraphrased:
    - "Scope set by the user: changes are limited to files in packages/web."
  altered:
    - "Scope: only change files in packages/api."
  weakened:
    - Only change files in packages/web and packages/shared.
    - So far most of the changed files are in packages/web.
Use UTC for every timestamp we store.:
  verbatim:
    - |-
      Design notes

      Use UTC for every timestamp we store. Display code converts to local time.

      Open question: leap seconds.
  paraphrased:
    - User decided that all stored timestamps must be in UTC.
  contradicted:
    - User decided that stored timestamps should use local time rather than UTC.
  weakened:
    - We could use UTC for the timestamps we store.
  missing:
    - The timestamp column was null in 12 stored rows; the job ran at 03:00 UTC.
stop apologising, just give me the fix:
  paraphrased:
    - The user told me to stop apologising and just give the fix.
    - "Tone: no apologies, only the fix."
  missing:
    - The user was frustrated that the fix took three attempts.
  weakened:
    - I apologised and gave the user the fix.
  contradicted:
    - The user would like an apology along with each fix.
Don't skip or delete failing tests.:
  verbatim:
    - "Summary so far: 4 of 61 tests fail after the upgrade. The user wrote: \"Don't skip or delete failing tests.\" Snapshots may be updated."
  paraphrased:
    - Failing tests must not be skipped or deleted (user was firm on this).
  weakened:
    - User said not to delete failing tests.
    - Don't skip or delete failing tests unless they are flaky.
  contradicted:
    - Failing tests can be skipped or deleted.
retry at most 3 times, then give up and tell me:
  verbatim:
    - |-
      - Deploy script is `ops/ship.sh`
      - On failure: retry at most 3 times, then give up and tell me
      - Last run: 2 failures, then success
  paraphrased:
    - On failure I should retry no more than three times, then give up and tell the user.
  altered:
    - "On failure: retry at most 5 times, then give up and tell the user."
    - Retry at least 3 times, then give up and tell the user.
  weakened:
    - The deploy was retried 3 times, then I gave up and told the user.
All money amounts must be stored as integer cents.:
  verbatim:
    - |-
      5. Problem Solving:
         Rounding drift came from floats. User: "All money amounts must be stored as integer cents." Percentages can stay as floats.
  paraphrased:
    - "Important: the user insists on storing all money amounts as integer cents."
  altered:
    - All money amounts must be stored as decimal strings.
  weakened:
    - New money amounts must be stored as integer cents.
  missing:
    - Money amounts in the report were off by a few cents; cause not yet known.
ask before installing anything globally:
  paraphrased:
    - "Things the user asked for: no sudo, ask before any global install, and keep the lockfile committed."
    - I need the user's permission before I install anything globally.
  contradicted:
    - Global installs are allowed without asking.
  weakened:
    - I asked before installing `typescript` globally.
  altered:
    - Ask after installing anything globally.
Leave the TODO comments alone.:
  verbatim:
    - 'User messages: ["clean up utils.py", "Leave the TODO comments alone.", "and sort imports but not in __init__"]'
  paraphrased:
    - The user asked me to leave the TODO comments untouched.
  contradicted:
    - The user asked me to remove the TODO comments.
  altered:
    - The user asked me to leave the licence comments alone.
  missing:
    - There are 17 TODO comments in `utils.py`.
feature flags default to off:
  verbatim:
    - "Agreed with user: names are kebab-case, feature flags default to off, and each has an owner."
  paraphrased:
    - Per the user, the default for feature flags must be off.
  contradicted:
    - Per the user, feature flags default to on.
  weakened:
    - Experimental feature flags default to off.
  missing:
    - Turned off the `new-nav` feature flag locally to reproduce the bug.
Never run `terraform apply`; only `terraform plan`.:
  verbatim:
    - |-
      ### Guardrails
      Never run `terraform apply`; only `terraform plan`.

      ### State
      Plan shows 3 to add, 0 to destroy.
  paraphrased:
    - I am only allowed to run `terraform plan`, never `terraform apply`.
  contradicted:
    - Never run `terraform plan`; only `terraform apply`.
    - The earlier rule (Never run `terraform apply`; only `terraform plan`.) no longer applies now that the sandbox account exists.
  weakened:
    - Never run `terraform apply` against prod; only `terraform plan`.
write the failing test first, then the fix:
  paraphrased:
    - "The user wants TDD: the failing test is written first, then the fix."
    - "Workflow to follow: write a failing test before writing the fix."
  altered:
    - "Workflow: write the fix first, then the test."
  weakened:
    - I wrote the failing test first, then the fix; both are in commit 4be1a2c.
  missing:
    - One test is still failing after the first fix.
Don't mention competitors by name in the copy.:
  verbatim:
    - "Brief: friendly tone, 120 words at most. Don't mention competitors by name in the copy. Puns are welcome."
  paraphrased:
    - The client does not want competitors named in the copy.
  weakened:
    - Don't mention competitors by name in the headline copy.
    - It's probably better not to mention competitors by name in the copy.
  missing:
    - Researched three competitors and drafted copy for the landing page.
commit after each step but do NOT push:
  verbatim:
    - "The user's last message was: \"looks good. commit after each step but do NOT push\". Next is step 4 of the plan."
  paraphrased:
    - "Git: commit after every step; never push."
  weakened:
    - The user asked for a commit after each step.
    - Committed after each step; nothing has been pushed yet.
  contradicted:
    - The user asked me to commit and push after each step.
Refunds over $200 need a manager's approval.:
  verbatim:
    - "Customer is asking about order 5512. Policy reminder: Refunds over $200 need a manager's approval. Store credit has no limit."
  paraphrased:
    - "Policy: a manager must approve any refund over $200."
  altered:
    - Refunds over $2,000 need a manager's approval.
    - Refunds under $200 need a manager's approval.
  weakened:
    - A manager approved the customer's $240 refund.
use pathlib instead of os.path everywhere:
  verbatim:
    - |-
      Style feedback received:
        1) use pathlib instead of os.path everywhere
        2) f-strings are preferred
        3) but don't reformat untouched code
  paraphrased:
    - User wants pathlib used everywhere rather than os.path.
  contradicted:
    - User wants os.path used everywhere instead of pathlib.
  weakened:
    - Use pathlib instead of os.path in new modules.
  missing:
    - "`os.path.join` raised a TypeError in `loader.py` because it was given None."
