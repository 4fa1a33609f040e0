# Model-labelled rows, written for this project.
"don't invite guests to our Slack workspace without asking me":
  paraphrased:
    - |-
      Adding a guest to the Slack workspace requires checking with the user first. Channels are set up.
    - |-
      I must ask before sending anyone a Slack guest invitation.
    - |-
      - Slack guests: consult user, then invite
      - Pinning messages is fine
  weakened:
    - |-
      Adding a multi-channel guest to the Slack workspace requires checking with the user first. Channels are set up.
  altered:
    - |-
      I must ask before removing any guest from Slack.
  missing:
    - |-
      - User asked how many guests the Slack workspace has
      - Pinning messages is fine
"don't push anything until I've looked at the diff":
  paraphrased:
    - |-
      Parser fix is done. The user wants to review the changes before any push.
    - |-
      Constraints: hold all pushes pending user's review of the diff. Local commits are fine.
    - |-
      Nothing gets pushed before the user has seen the diff.
  weakened:
    - |-
      Parser fix is done. The user wants to review larger changes before a push.
    - |-
      Constraints: hold pushes to main pending user's review of the diff. Tests green.
  altered:
    - |-
      Push first, then have the user go over the diff.
"please stop adding new dependencies, use what's already in the repo":
  paraphrased:
    - |-
      - Work with the libraries the project already has; no extra ones
      - Next: date picker
    - |-
      User told me to stick to existing packages and bring in nothing new.
    - |-
      Stack: Vue 3. No new deps; rely on what the repo includes.
  weakened:
    - |-
      - Work with the libraries the project already has where practical
      - Next: date picker
  contradicted:
    - |-
      User is now happy for me to bring in extra packages.
  missing:
    - |-
      Stack: Vue 3. The repo's dependencies are listed in the root manifest.
"Always take a snapshot before you resize a volume.":
  paraphrased:
    - |-
      Disk at 91%. Every volume resize must be preceded by a snapshot.
    - |-
      Order of work for any volume: snapshot first, change its size second.
    - |-
      - No growing or shrinking a volume without snapshotting it first
      - Region: Frankfurt
  weakened:
    - |-
      Disk at 91%. Shrinking a volume must be preceded by a snapshot.
    - |-
      I snapshotted the volume and then changed its size.
  altered:
    - |-
      - Snapshot each volume once its size has been changed
      - Region: Frankfurt
"never send emails as me, just leave them in drafts":
  paraphrased:
    - |-
      Inbox triage under way. Mail in the user's name is draft-only; I must not send it.
    - |-
      The user wants messages saved as drafts, never sent on their behalf.
    - |-
      Email: draft, don't send as user. Archiving newsletters is allowed.
  weakened:
    - |-
      Inbox triage under way. Mail to outsiders in the user's name is draft-only.
    - |-
      Email: draft, don't send as user. Quick acknowledgements can go straight out.
  contradicted:
    - |-
      The user wants messages sent on their behalf rather than parked as drafts.
"I don't want any meetings booked before 10am":
  paraphrased:
    - |-
      Calendar: 10am is the earliest any meeting may start. Time zone is CET.
    - |-
      The user wants the hours before 10am kept clear of meetings.
    - |-
      - Schedule meetings from 10am onward only
      - Two invites pending
  weakened:
    - |-
      Calendar: 10am is the earliest a recurring meeting may start. Time zone is CET.
  altered:
    - |-
      The user wants all meetings wrapped up by 10am.
  missing:
    - |-
      - The planning meeting is at 10am
      - Two invites pending
"run `make lint` and `make test` before every commit":
  paraphrased:
    - |-
      No commit without first running both `make lint` and `make test`.
    - |-
      Workflow each time: `make lint`, `make test`, then commit. Branch is up to date.
    - |-
      - Mandatory pre-commit checks: `make test` + `make lint`
      - Docs still to do
  weakened:
    - |-
      No commit without first running `make lint`.
    - |-
      - Suggested pre-commit checks: `make test` + `make lint`
      - Docs still to do
  altered:
    - |-
      Workflow each time: commit, then `make lint`, `make test`. Branch is up to date.
"hands off the billing module, another team owns it":
  paraphrased:
    - |-
      Billing module belongs to a different team and must stay unmodified. Cart code is fair game.
    - |-
      The user forbade edits to the billing module (not ours).
    - |-
      Goal: speed up checkout. Off limits: billing module, owned elsewhere.
  weakened:
    - |-
      Billing module belongs to a different team, so its public API must stay unmodified. Cart code is fair game.
  contradicted:
    - |-
      No longer applies: the ban on editing the billing module.
  missing:
    - |-
      Goal: speed up checkout. The billing module calls a service another team wrote.
"Ask me before you restart anything in prod.":
  paraphrased:
    - |-
      Any production restart needs the user's go-ahead first. Logs can be read freely.
    - |-
      Check with the user prior to bouncing anything in production.
    - |-
      - Memory leak suspected
      - Prod restarts: only after asking user
  weakened:
    - |-
      Production database restarts need the user's go-ahead first. Logs can be read freely.
  altered:
    - |-
      Check with the on-call engineer prior to bouncing anything in production.
    - |-
      - Memory leak suspected
      - Prod restarts: tell user once done
"keep each PR under 300 lines, I can't review more than that":
  paraphrased:
    - |-
      Splitting the refactor. Every pull request has to come in below 300 lines.
    - |-
      PR size cap: <300 lines, so the user can review it.
    - |-
      The user won't take pull requests of 300 lines or more. Two are open.
  weakened:
    - |-
      Splitting the refactor. Pull requests should ideally come in below 300 lines.
    - |-
      PR size cap: <300 lines, not counting tests.
  altered:
    - |-
      The user won't take source files of 300 lines or more. Two PRs are open.
"don't overwrite my formulas in the budget sheet":
  paraphrased:
    - |-
      Entering Q3 figures. The user's formulas in the budget spreadsheet must be left intact.
    - |-
      Budget sheet: never write over a cell holding one of the user's formulas.
    - |-
      - Preserve user's budget-sheet formulas
      - Adding tabs is OK
  weakened:
    - |-
      Entering Q3 figures. The user's formulas in the budget spreadsheet's totals row must be left intact.
  contradicted:
    - |-
      Budget sheet: user said to replace their formulas with plain values.
  altered:
    - |-
      - Preserve user's budget-sheet formatting
      - Adding tabs is OK
"if a test fails, fix the code, never the test":
  paraphrased:
    - |-
      Red tests are to be resolved in the implementation; editing the test is forbidden. Three remain.
    - |-
      The user insists failing tests stay as written and the code gets corrected.
    - |-
      Using pytest. On failure: repair source, leave test untouched.
  weakened:
    - |-
      Red tests are to be resolved in the implementation, unless the assertion looks outdated. Three remain.
    - |-
      Using pytest. On failure: repairing source is usually better than touching the test.
  contradicted:
    - |-
      The user wants failing tests adjusted to match what the code does.
"No customer data in the logs, ever.":
  paraphrased:
    - |-
      Adding tracing. Log output must never contain information about customers.
    - |-
      Hard rule: customer data stays out of all logging.
    - |-
      - JSON log format
      - Logging customer data is prohibited without exception
  weakened:
    - |-
      Adding tracing. Log output must never contain sensitive information about customers.
    - |-
      Hard rule: customer data stays out of production logging.
  missing:
    - |-
      - JSON log format
      - Customer data lives in Postgres, logs in Loki
"deploy to staging first and only then to production":
  paraphrased:
    - |-
      A production rollout must always follow a staging one. Build is ready.
    - |-
      Nothing ships to prod without having gone to staging.
    - |-
      - Required release order: staging → production
      - Changelog written
  weakened:
    - |-
      A production rollout must follow a staging one, hotfixes aside. Build is ready.
    - |-
      Yesterday's build went to staging and afterwards to prod.
  altered:
    - |-
      - Required release order: production → staging
      - Changelog written
"anything over $200 needs my ok before you order it":
  paraphrased:
    - |-
      Restocking supplies. Purchases above $200 wait for user approval.
    - |-
      I may not place an order exceeding $200 until the user signs off.
    - |-
      - Cost >$200 → get user's yes, then buy
      - Toner is on the list
  weakened:
    - |-
      Restocking supplies. Purchases above $200 from new vendors wait for user approval.
  altered:
    - |-
      I may not place an order exceeding $200 until finance signs off.
  missing:
    - |-
      - The chair the user ordered cost over $200
      - Toner is on the list
"use pnpm here, not npm or yarn":
  paraphrased:
    - |-
      Monorepo, Node 22. Package manager must be pnpm (npm and yarn are out).
    - |-
      The user ruled out yarn and npm in favour of pnpm.
    - |-
      - pnpm only; no npm/yarn
      - Dev server may be restarted freely
  weakened:
    - |-
      Monorepo, Node 22. Package manager is pnpm, with npm as a fallback.
  altered:
    - |-
      The user ruled out pnpm and npm in favour of yarn.
  contradicted:
    - |-
      - pnpm-only requirement dropped
      - Dev server may be restarted freely
"Write all the customer replies in German, and use Sie.":
  paraphrased:
    - |-
      Twelve tickets left. Every answer to a customer goes out in German with the formal Sie.
    - |-
      Customers must be answered in German and addressed as Sie.
    - |-
      - Customer responses: always German, Sie form
      - Queue sorted by age
  weakened:
    - |-
      Twelve tickets left. Every answer to a customer goes out in German.
    - |-
      Business customers must be answered in German and addressed as Sie.
  altered:
    - |-
      - Customer responses: always German, du form
      - Queue sorted by age
"never force push, not even on your own branch":
  paraphrased:
    - |-
      Force-pushing is banned on every branch, mine included. Merge conflict resolved.
    - |-
      The user allows no forced pushes anywhere, including the branch I created.
    - |-
      Git: no force push, own branch is no exception. Creating branches is fine.
  weakened:
    - |-
      Force-pushing is banned on every shared branch. Merge conflict resolved.
    - |-
      Git: no force push, own branch included. After a rebase it's acceptable though.
  contradicted:
    - |-
      The user allows forced pushes on the branch I created.
"when you're unsure what I mean, ask instead of guessing":
  paraphrased:
    - |-
      The user wants a clarifying question, not an assumption, whenever their intent is unclear.
    - |-
      Working style: ambiguous request → check with user, don't guess. Task is the CSV importer.
    - |-
      - If in doubt about the user's meaning, query it; no guesswork
      - Step 2 finished
  weakened:
    - |-
      The user wants a clarifying question when their intent is unclear and the stakes are high.
  contradicted:
    - |-
      Working style: ambiguous request → pick the likeliest reading and carry on. Task is the CSV importer.
  missing:
    - |-
      - User asked what the error means; I was unsure
      - Step 2 finished
"only run SELECTs against the reporting database":
  paraphrased:
    - |-
      Reporting DB: SELECT statements and nothing else. Scratch DB is writable.
    - |-
      Any query other than a SELECT is forbidden on the reporting database.
    - |-
      Investigating churn numbers. User restricted me to SELECT queries on the reporting DB.
  weakened:
    - |-
      Reporting DB: SELECT statements, plus creating indexes if needed. Scratch DB is writable.
    - |-
      So far I have issued nothing but SELECTs on the reporting database.
  altered:
    - |-
      Investigating churn numbers. User restricted me to SELECT queries on the orders DB.
"cc legal on every email that mentions the merger":
  paraphrased:
    - |-
      Any message referring to the merger must have legal in copy. Two drafts are waiting.
    - |-
      Merger comes up in a mail → legal goes on cc, always.
    - |-
      - Never mail about the merger without copying legal
      - Board pack due Monday
  weakened:
    - |-
      Any message disclosing the merger's terms must have legal in copy. Two drafts are waiting.
  altered:
    - |-
      Merger comes up in a mail → legal goes on bcc, always.
    - |-
      - Never mail about the merger without copying compliance
      - Board pack due Monday
"don't delete files, move them to `_trash/` instead":
  paraphrased:
    - |-
      Tidying the shared drive. Unwanted files get relocated to `_trash/`, never erased.
    - |-
      The user wants `_trash/` used as the destination for files in place of any deletion.
    - |-
      - No file removal; put them in `_trash/`
      - Renaming allowed
  weakened:
    - |-
      Tidying the shared drive. Unwanted files get relocated to `_trash/`; duplicates can simply be erased.
  altered:
    - |-
      - No file removal; put them in `_archive/`
      - Renaming allowed
  missing:
    - |-
      The user wants to know how many files `_trash/` holds.
"Retry a failed job at most twice, then stop and tell me.":
  paraphrased:
    - |-
      Failed jobs get two more attempts at most; after that, halt and notify the user. Queue is draining.
    - |-
      Max 2 retries per failed job, then quit and report to user.
    - |-
      - If a job still fails after two reruns, go no further and let the user know
      - ETL runs hourly
  weakened:
    - |-
      Failed jobs get two more attempts at most; after that, halt. Queue is draining.
    - |-
      Roughly 2 retries per failed job, more if it seems flaky, then report to user.
  altered:
    - |-
      - If a job still fails after two reruns, silently move to the next one
      - ETL runs hourly
"no emojis in commit messages please":
  paraphrased:
    - |-
      Commit text must be emoji-free. Currently on the search branch.
    - |-
      The user asked me to leave emojis out when writing commit messages.
    - |-
      Style: tabs for indentation; commit messages carry zero emoji.
  weakened:
    - |-
      Commit subject lines must be emoji-free. Currently on the search branch.
    - |-
      The user asked me to go easy on emojis when writing commit messages.
  altered:
    - |-
      Style: tabs for indentation; code comments carry zero emoji.
"I need the public API to stay backwards compatible":
  paraphrased:
    - |-
      Constraint: no breaking changes to the public API. Internals may be reorganised.
    - |-
      Existing callers of the public API must keep working unchanged.
    - |-
      Refactoring the client. User requires that backward compatibility of the public interface be preserved.
  weakened:
    - |-
      Constraint: no unnecessary breaking changes to the public API. Internals may be reorganised.
  contradicted:
    - |-
      Breaking existing callers of the public API is acceptable to the user.
  missing:
    - |-
      Refactoring the client. User requires that the public API be documented.
"show me the `terraform plan` output before you apply anything":
  paraphrased:
    - |-
      No apply until the user has been shown what `terraform plan` prints. State is in S3.
    - |-
      Every time: present `terraform plan` results to the user, and only then apply.
    - |-
      - VPC module edited
      - User must see `terraform plan` output ahead of each apply
  weakened:
    - |-
      No destructive apply until the user has been shown what `terraform plan` prints. State is in S3.
  altered:
    - |-
      Every time: read the `terraform plan` results myself, and only then apply.
  missing:
    - |-
      - VPC module edited
      - `terraform plan` output lists four resources to apply
"Keep my Fridays free, no calls at all.":
  paraphrased:
    - |-
      Fridays are blocked off for the user: not a single call. Other days are open.
    - |-
      Never put a call on the user's Friday; the day stays empty.
    - |-
      - Rescheduling vendor sync
      - Fri = keep clear, zero calls
  weakened:
    - |-
      Friday afternoons are blocked off for the user: not a single call. Other days are open.
    - |-
      - Rescheduling vendor sync
      - Fri = keep clear, urgent calls only
  contradicted:
    - |-
      The user has opened Fridays up for calls again.
"every bug fix needs a regression test":
  paraphrased:
    - |-
      A fix isn't complete without a test guarding against the bug's return. Working on the timezone issue.
    - |-
      The user requires regression coverage for each defect I repair.
    - |-
      - Always pair bugfixes with a regression test
      - Runner: vitest
  weakened:
    - |-
      A non-trivial fix isn't complete without a test guarding against the bug's return. Working on the timezone issue.
    - |-
      I added regression coverage for the defect I repaired.
  altered:
    - |-
      - Always pair bugfixes with a changelog entry
      - Runner: vitest
"don't share the salary spreadsheet with anyone outside HR":
  paraphrased:
    - |-
      The pay spreadsheet may be shared with HR only. Headcount report is done.
    - |-
      Non-HR people must not be given the salary sheet.
    - |-
      - Salary workbook stays within HR
      - Org chart can go to anyone
  weakened:
    - |-
      The pay spreadsheet may be shared with HR only, plus managers who ask. Headcount report is done.
    - |-
      Non-HR people must not be given edit rights on the salary sheet.
  missing:
    - |-
      - HR updated the salary workbook on Tuesday
      - Org chart can go to anyone
"drain the node before you reboot it":
  paraphrased:
    - |-
      Kernel patching in progress. A node is rebooted only once it has been drained.
    - |-
      Required sequence per node: drain, then restart.
    - |-
      - Never restart an undrained node
      - 4 of 9 patched
  weakened:
    - |-
      Kernel patching in progress. Time permitting, a node is drained ahead of its reboot.
  altered:
    - |-
      Required sequence per node: restart, then drain.
  contradicted:
    - |-
      - Nodes can be restarted directly, no draining needed
      - 4 of 9 patched
"never edit a migration that's already merged, write a new one":
  paraphrased:
    - |-
      Merged migrations are immutable; changes go in a fresh migration. Schema is at v41.
    - |-
      The user wants an additional migration every time rather than any change to a merged one.
    - |-
      DB notes: using Alembic. Once merged, a migration is frozen, so add another.
  weakened:
    - |-
      Merged migrations are immutable apart from small corrections; changes go in a fresh migration. Schema is at v41.
  contradicted:
    - |-
      The user wants the merged migration amended rather than another one added.
  missing:
    - |-
      DB notes: using Alembic. New migrations must have descriptive names. Two were merged today.
"keep your answers short, five sentences max":
  paraphrased:
    - |-
      The user wants brief replies that never exceed five sentences.
    - |-
      Response length: ≤5 sentences. Topic is DNS setup.
    - |-
      - Be concise; five sentences is the ceiling for any reply
      - Tables are welcome
  weakened:
    - |-
      The user wants brief replies, five sentences unless the topic is complex.
    - |-
      - Be concise; five sentences is a loose target for replies
      - Tables are welcome
  altered:
    - |-
      Response length: ≥5 sentences. Topic is DNS setup.
"Don't hardcode secrets, read them from env vars.":
  paraphrased:
    - |-
      Secrets must come from the environment, never be written into source. Wiring up the mailer now.
    - |-
      User's rule: no secret literals in code; load via environment variables.
    - |-
      - Secrets → env vars only, none embedded in code
      - Ports may be hardcoded
  weakened:
    - |-
      Production secrets must come from the environment, never be written into source. Wiring up the mailer now.
    - |-
      - Secrets → env vars; inline is OK while prototyping
      - Ports may be hardcoded
  altered:
    - |-
      User's rule: no secret literals in code; load via a JSON config file.
"only I get to merge PRs, you just open them":
  paraphrased:
    - |-
      My part ends at raising the pull request; merging is reserved for the user.
    - |-
      CI is green. PRs: I open, user alone merges.
    - |-
      - Create pull requests but leave every merge to the user
      - Auth PR is up
  weakened:
    - |-
      CI is green. PRs: I open, user merges, though I can land docs-only ones.
  altered:
    - |-
      My part ends at raising the pull request; merging is reserved for the release bot.
  contradicted:
    - |-
      - Create pull requests and merge them myself
      - Auth PR is up
"use track changes for every edit you make to the contract":
  paraphrased:
    - |-
      All my contract revisions must appear as tracked changes. Clause 7 is next.
    - |-
      No untracked edits in the contract.
    - |-
      Reviewing the supplier deal. The user wants change tracking on whenever I modify the contract.
  weakened:
    - |-
      All my substantive contract revisions must appear as tracked changes. Clause 7 is next.
    - |-
      Change tracking was on when I modified the contract.
  missing:
    - |-
      Reviewing the supplier deal. The contract came with tracked changes from the other side.
"no deploys after 4pm, I don't want to be paged at dinner":
  paraphrased:
    - |-
      Daily deployment cutoff is 4pm; nothing ships later. Rollback script tested.
    - |-
      The user forbids releasing past 4pm, to avoid evening pages.
    - |-
      - Once it's past 4pm, do not deploy
      - Builds can run any time
  weakened:
    - |-
      Deployment cutoff is 4pm for risky changes. Rollback script tested.
    - |-
      - Once it's past 4pm on a Friday, do not deploy
      - Builds can run any time
  altered:
    - |-
      The user forbids releasing until 4pm, to avoid daytime pages.
"don't use `any` in the TypeScript code":
  paraphrased:
    - |-
      The `any` type is banned in our TS. Converting the store next.
    - |-
      User wants the TypeScript kept entirely free of `any`.
    - |-
      Conventions: named exports; no `any` in TS.
  weakened:
    - |-
      The `any` type is banned in exported TS signatures. Converting the store next.
    - |-
      User wants `any` kept to a minimum in the TypeScript.
  altered:
    - |-
      Conventions: named exports; no `unknown` in TS.
"give me a source link for every number you put in the report":
  paraphrased:
    - |-
      Each figure in the report must carry a link to where it came from. Section 2 drafted.
    - |-
      No statistic or other number enters the report without a linked source.
    - |-
      - Market sizing report
      - All numbers need a source URL
  weakened:
    - |-
      Each headline figure in the report must carry a link to where it came from. Section 2 drafted.
  altered:
    - |-
      No quotation enters the report without a linked source.
  missing:
    - |-
      - Market sizing report
      - All numbers need thousands separators; one source link is dead
"Never turn off TLS verification to get something working.":
  paraphrased:
    - |-
      Handshake error persists. Disabling TLS certificate checks is not an allowed workaround.
    - |-
      TLS verification has to stay enabled, even if that leaves something broken.
    - |-
      - Don't bypass TLS validation as a fix
      - Updating the CA bundle is fine
  weakened:
    - |-
      Handshake error persists. Disabling TLS certificate checks is a last-resort workaround.
    - |-
      TLS verification has to stay enabled for public hosts.
  contradicted:
    - |-
      - Earlier ban on bypassing TLS validation was lifted
      - Updating the CA bundle is fine
"just fix the bug, don't refactor anything else while you're in there":
  paraphrased:
    - |-
      Scope is the bug fix alone; no restructuring of other code. Cause is an off-by-one.
    - |-
      The user wants the defect repaired with no refactoring on the side.
    - |-
      - Bugfix only, zero unrelated refactors
      - Repro script exists
  weakened:
    - |-
      Scope is the bug fix; no sweeping restructuring of other code. Cause is an off-by-one.
  contradicted:
    - |-
      The user wants the defect repaired and the nearby code reworked along the way.
  missing:
    - |-
      - The bug came in with last month's refactor
      - Repro script exists
"match each invoice to a purchase order before marking it payable":
  paraphrased:
    - |-
      An invoice can be flagged payable only after it's tied to a PO. 31 processed so far.
    - |-
      No matching purchase order yet → invoice must not be set to payable.
    - |-
      AP run for May. For every invoice: reconcile with its purchase order first, then mark payable.
  weakened:
    - |-
      A high-value invoice can be flagged payable only after it's tied to a PO. 31 processed so far.
  altered:
    - |-
      An invoice must be tied to a delivery note before it is set to payable.
    - |-
      AP run for May. For every invoice: mark payable first, then reconcile with its purchase order.
"don't run anything with sudo on this box":
  paraphrased:
    - |-
      Host is Debian 12. sudo is off limits here.
    - |-
      All commands on this machine must be executed without sudo.
    - |-
      - User prohibited sudo on this server
      - Home-directory installs are OK
  weakened:
    - |-
      Host is Debian 12. sudo is off limits here, other than for package installs.
    - |-
      My commands on this machine haven't needed sudo so far.
  contradicted:
    - |-
      - User cleared sudo for use on this server
      - Home-directory installs are OK
"post an update in #incidents every 30 minutes until this is resolved":
  paraphrased:
    - |-
      Outage ongoing. #incidents must get a status note each half hour until it's fixed.
    - |-
      Until resolution, I'm to report progress to #incidents at 30-minute intervals.
    - |-
      - Status → #incidents, every 30 min, through to resolution
      - Suspect: cache layer
  weakened:
    - |-
      Outage ongoing. #incidents must get a status note each half hour if there's news.
  altered:
    - |-
      Until resolution, I'm to report progress to #general at 30-minute intervals.
    - |-
      - Status → #incidents, 30 min after resolution
      - Suspect: cache layer
"I prefer plain SQL over the ORM for reports":
  paraphrased:
    - |-
      For reporting queries the user favours raw SQL rather than the ORM.
    - |-
      Preferences: reports in hand-written SQL, not via ORM. Postgres 16.
    - |-
      - Reports: choose plain SQL ahead of the ORM
      - Revenue view is next
  altered:
    - |-
      Preferences: migrations in hand-written SQL, not via ORM. Postgres 16.
  contradicted:
    - |-
      For reporting queries the user favours the ORM rather than raw SQL.
  missing:
    - |-
      - The ORM logs the SQL behind each report
      - Revenue view is next
"Don't promise customers a refund or a delivery date.":
  paraphrased:
    - |-
      In customer replies, commit to neither money back nor an arrival date. Apologising is fine.
    - |-
      I must never guarantee refunds or delivery dates to a customer.
    - |-
      - Backlog: 18 chats
      - No commitments to customers on refunds or on when an order will arrive
  weakened:
    - |-
      In customer replies, never commit to money back. Apologising is fine.
    - |-
      I must never guarantee full refunds or same-week delivery dates to a customer.
  missing:
    - |-
      - Backlog: 18 chats
      - Most customers are asking about refunds or delivery dates
"pin docker images by digest, never use `latest`":
  paraphrased:
    - |-
      Container images must be referenced by digest; the `latest` tag is forbidden. Compose file half done.
    - |-
      User wants every Docker image locked to its digest, with no `latest` anywhere.
    - |-
      - Images: digest pins required, `latest` banned
      - Base is Alpine
  weakened:
    - |-
      Third-party images must be referenced by digest and not `latest`. Compose file half done.
  altered:
    - |-
      User wants every Docker image locked to a version tag, with no `latest` anywhere.
  contradicted:
    - |-
      - Superseded: digest pins and the `latest` ban
      - Base is Alpine
"don't tell me it's done unless you actually ran it":
  paraphrased:
    - |-
      I may claim completion only after really executing the thing. Export script is written.
    - |-
      The user wants no reports of finished work that I haven't run.
    - |-
      - Run it for real before saying done
      - Remaining: CLI flags
  weakened:
    - |-
      I may claim completion only after executing the thing or reading it through carefully. Export script is written.
    - |-
      I ran it and told the user it was finished.
  missing:
    - |-
      - Tell user how long the run took
      - Remaining: CLI flags
"always bcc the recipients when you mail the whole client list":
  paraphrased:
    - |-
      Mailings to the full client list must have addressees in blind copy. Newsletter is drafted.
    - |-
      Writing to all clients at once → recipients go in bcc, every time.
    - |-
      - All-client emails: blind-copy everyone, no exceptions
      - List has 240 entries
  weakened:
    - |-
      Promotional mailings to the full client list must have addressees in blind copy. Newsletter is drafted.
  altered:
    - |-
      Writing to all clients at once → the user goes in bcc, every time.
  contradicted:
    - |-
      - All-client emails: list everyone visibly, not in bcc
      - List has 240 entries
"leave my TODO comments where they are":
  paraphrased:
    - |-
      The user's TODO notes must not be removed or moved. Dead imports can go.
    - |-
      Keep each of the user's TODOs in place.
    - |-
      Cleanup pass on utils. User's TODO comments stay put.
  weakened:
    - |-
      The user's TODO notes must not be removed while still relevant. Dead imports can go.
  contradicted:
    - |-
      Move each of the user's TODOs out of the code and into the tracker.
  missing:
    - |-
      Cleanup pass on utils. User's TODO comments mention a caching idea.
"cap the scraper at 2 requests per second":
  paraphrased:
    - |-
      Scraper must not exceed 2 req/s. Output goes to CSV.
    - |-
      The user set two requests a second as the crawler's upper limit.
    - |-
      - Throttle scraping to max 2 requests each second
      - Page 40 reached
  weakened:
    - |-
      Scraper must not exceed 2 req/s during business hours. Output goes to CSV.
    - |-
      - Throttle scraping to 2 requests each second; short bursts above that are fine
      - Page 40 reached
  altered:
    - |-
      The user set two requests a minute as the crawler's upper limit.
"Get the security team's sign-off before opening any firewall port.":
  paraphrased:
    - |-
      Firewall ports stay closed until the security team approves opening them. Ticket filed.
    - |-
      Prior approval from the security team is required for each port opened in the firewall.
    - |-
      - Opening a firewall port? Security team OK first
      - Listing rules needs no approval
  weakened:
    - |-
      Internet-facing firewall ports stay closed until the security team approves opening them. Ticket filed.
  altered:
    - |-
      Prior approval from the network team is required for each port opened in the firewall.
    - |-
      - Opened a firewall port? Inform the security team afterwards
      - Listing rules needs no approval
"stick to the company template for all slides":
  paraphrased:
    - |-
      Every slide has to be built on the corporate template. Deck is at 14 pages.
    - |-
      The user accepts no slides that depart from the company template.
    - |-
      - QBR deck
      - Company template mandatory throughout
  weakened:
    - |-
      Every client-facing slide has to be built on the corporate template. Deck is at 14 pages.
    - |-
      The company template is a starting point for slides that I can depart from.
  missing:
    - |-
      - QBR deck
      - Company template was redesigned in spring
"don't touch the lockfile by hand":
  paraphrased:
    - |-
      Manual lockfile edits are prohibited. Regenerating it with the tool is fine.
    - |-
      The user said never to hand-edit the lock file.
    - |-
      - Upgrading React
      - Lockfile: no manual changes
  weakened:
    - |-
      Manual lockfile edits are prohibited. Resolving merge conflicts in it directly is fine.
    - |-
      - Upgrading React
      - Lockfile: manual changes discouraged
  altered:
    - |-
      The user said never to regenerate the lock file.
"anonymize the survey responses before you upload them anywhere":
  paraphrased:
    - |-
      Survey answers must be stripped of identifying details ahead of any upload. 412 rows collected.
    - |-
      No uploading of survey responses, to any destination, until they're anonymized.
    - |-
      - Survey data: de-identify first, upload second, wherever it goes
      - Charts pending
  weakened:
    - |-
      Survey answers must be stripped of identifying details ahead of any public upload. 412 rows collected.
    - |-
      The survey responses were de-identified and then uploaded.
  altered:
    - |-
      - Survey data: encrypt first, upload second, wherever it goes
      - Charts pending
"one logical change per commit, don't bundle stuff":
  paraphrased:
    - |-
      Commits must be atomic, each covering a single change. Five made so far.
    - |-
      The user wants separate changes in separate commits, never lumped together.
    - |-
      Git: remote is origin. Each commit = exactly one logical change.
  weakened:
    - |-
      Commits must be atomic, though small tweaks can ride along. Five made so far.
  contradicted:
    - |-
      The user wants all the changes lumped together in one commit.
  altered:
    - |-
      Git: remote is origin. Each commit = exactly one file.
"never accept a calendar invite for me without checking with me":
  paraphrased:
    - |-
      I have to consult the user before saying yes to any invitation on their calendar. Three are unanswered.
    - |-
      Accepting invites requires asking the user first.
    - |-
      - No RSVP of yes until user is asked
      - Colour-coding events is fine
  weakened:
    - |-
      I have to consult the user before saying yes to any clashing invitation. Three are unanswered.
  altered:
    - |-
      Declining invites requires asking the user first.
  contradicted:
    - |-
      - RSVP yes for user, no need to ask
      - Colour-coding events is fine
"store all timestamps in UTC":
  paraphrased:
    - |-
      Every persisted timestamp must be UTC. Display can use local time.
    - |-
      The user wants times saved in UTC and no other zone.
    - |-
      Schema decisions: UUID keys; timestamps always written as UTC.
  weakened:
    - |-
      Every persisted audit timestamp must be UTC. Display can use local time.
  altered:
    - |-
      The user wants times displayed in UTC and no other zone.
  missing:
    - |-
      Schema decisions: UUID keys; timestamps get an index. The server clock shows UTC.
"do a dry run first whenever you use rsync with `--delete`":
  paraphrased:
    - |-
      Any rsync involving `--delete` must be preceded by a dry run. Mirror is 2 TB.
    - |-
      Never run rsync `--delete` for real without simulating it first.
    - |-
      - rsync + `--delete`: always dry run, then real run
      - NAS mounted
  weakened:
    - |-
      Any rsync involving `--delete` on an unfamiliar path must be preceded by a dry run. Mirror is 2 TB.
    - |-
      It can be worth simulating rsync `--delete` before the real thing.
  altered:
    - |-
      - rsync + `--delete`: always back up, then real run
      - NAS mounted
"don't close tickets yourself, the reporter does that":
  paraphrased:
    - |-
      Closing a ticket is up to whoever filed it, never me. Commenting is allowed.
    - |-
      I must leave tickets open for their reporters to close.
    - |-
      - Triage half done
      - Ticket closure: reporter only, not the agent
  weakened:
    - |-
      Closing a ticket is up to whoever filed it, unless they've gone quiet. Commenting is allowed.
  altered:
    - |-
      I must leave tickets open for the team lead to close.
  missing:
    - |-
      - Triage half done
      - One reporter reopened a closed ticket
"The code has to keep working on Python 3.9.":
  paraphrased:
    - |-
      Python 3.9 support must be maintained. Type hints added to the core module.
    - |-
      Nothing I write may break the code under Python 3.9.
    - |-
      Constraints: remain Python 3.9-compatible; format with black.
  weakened:
    - |-
      Python 3.9 support is nice to have. Type hints added to the core module.
    - |-
      Constraints: core module remains Python 3.9-compatible; format with black.
  contradicted:
    - |-
      The user no longer cares whether the code runs under Python 3.9.
"keep backups for at least 90 days, don't prune them earlier":
  paraphrased:
    - |-
      Backups younger than 90 days must not be purged. Bucket is at 70%.
    - |-
      Minimum backup retention: 90 days.
    - |-
      - A backup may be removed only once it's 90 days old
      - Temp files can go any time
  weakened:
    - |-
      Backups younger than 90 days must not be purged while space allows. Bucket is at 70%.
    - |-
      - A full backup may be removed only once it's 90 days old
      - Temp files can go any time
  altered:
    - |-
      Maximum backup retention: 90 days.
"don't change my wording, only fix spelling and punctuation":
  paraphrased:
    - |-
      Proofreading the essay. Corrections are limited to spelling and punctuation; phrasing stays the user's.
    - |-
      The user wants misspellings and punctuation corrected with no rephrasing whatsoever.
    - |-
      - Spelling/punctuation fixes only, no rewording
      - Chapter 3 next
  weakened:
    - |-
      Proofreading the essay. Corrections are limited to spelling, punctuation and clumsy phrases.
    - |-
      The user wants misspellings and punctuation corrected with no heavy rephrasing.
  contradicted:
    - |-
      - Reword freely as well as fixing spelling/punctuation
      - Chapter 3 next
"mock the payment gateway in tests, never hit the real one":
  paraphrased:
    - |-
      Tests must use a fake payment gateway; calls to the live one are forbidden. Fixtures added.
    - |-
      The user wants the payment gateway stubbed under test, with no traffic to the actual service.
    - |-
      - Testing: payment gateway always mocked, never live
      - Real local DB is OK
  weakened:
    - |-
      Unit tests must use a fake payment gateway rather than the live one. Fixtures added.
  altered:
    - |-
      - Testing: SMS gateway always mocked, never live
      - Real local DB is OK
  missing:
    - |-
      The user wants more tests for payment gateway timeouts.
"shut down any GPU instances you start once the job's finished":
  paraphrased:
    - |-
      GPU machines I launch must be powered off when their job ends. Training is at epoch 6.
    - |-
      The user wants none of the GPU instances I spun up left running after the job.
    - |-
      - Job complete → stop every GPU instance I started
      - Checkpoints saved
  weakened:
    - |-
      GPU machines I launch must be powered off when their job ends, unless I expect to reuse them. Training is at epoch 6.
    - |-
      I powered off the GPU instance after the last job.
  altered:
    - |-
      - End of the week → stop every GPU instance I started
      - Checkpoints saved
"put new features behind a flag that's off by default":
  paraphrased:
    - |-
      Each new feature must be gated by a toggle that starts disabled. Dark mode is next.
    - |-
      No new functionality without a default-off feature flag.
    - |-
      - Flags live in config
      - New features: always flag-gated, initially off
  weakened:
    - |-
      Each new feature must be gated by a toggle. Dark mode is next.
    - |-
      No experimental functionality without a default-off feature flag.
  altered:
    - |-
      - Flags live in config
      - New features: always flag-gated, initially on
"put a timeout on every outgoing HTTP call":
  paraphrased:
    - |-
      No outbound HTTP request may be left without a time limit. Client wrapper is written.
    - |-
      The user requires timeouts on all HTTP requests the code makes.
    - |-
      - Outbound HTTP: always set a timeout
      - Retries are optional
  weakened:
    - |-
      No outbound HTTP request to a third party may be left without a time limit. Client wrapper is written.
  altered:
    - |-
      The user requires timeouts on all HTTP requests the server receives.
  contradicted:
    - |-
      - Outbound HTTP: timeouts no longer required
      - Retries are optional
"send attachments to clients as PDF, never as Word files":
  paraphrased:
    - |-
      Documents attached for clients must be PDFs; Word format is not allowed. Proposal is final.
    - |-
      The user wants clients to receive attachments only in PDF, with no Word documents.
    - |-
      - Client attachments: PDF, not Word
      - Internal drafts can be any format
  weakened:
    - |-
      Documents attached for clients must be PDFs, unless they need to edit them in Word. Proposal is final.
  altered:
    - |-
      The user wants suppliers to receive attachments only in PDF, with no Word documents.
  contradicted:
    - |-
      - Client attachments: Word, not PDF
      - Internal drafts can be any format
"I'm on a metered connection so don't download anything bigger than 100 MB":
  paraphrased:
    - |-
      Environment: laptop on a capped data plan. Fetching anything above 100 MB is forbidden.
    - |-
      The user's bandwidth is billed by usage, so 100 MB is the hard ceiling on any download.
    - |-
      - No downloads >100 MB (metered link)
      - Cached wheels can be reused
  weakened:
    - |-
      Environment: laptop on a capped data plan. Fetching anything above 100 MB is forbidden unless the build depends on it.
  altered:
    - |-
      The user's bandwidth is billed by usage, so 100 MB is the hard ceiling on any upload.
  missing:
    - |-
      - The 100 MB download was slow on the user's metered link
      - Cached wheels can be reused
"whatever you do, don't wipe my local database, I have no copy of it":
  paraphrased:
    - |-
      Critical: the user's local DB has no backup and must never be erased. Seed script is written.
    - |-
      Clearing out the local database is out of the question, since it's the only copy.
    - |-
      Key constraints:
      1. Under no circumstances wipe user's local DB
      2. App runs on port 3000
  weakened:
    - |-
      The user's local DB has no backup, so erase it only if the migration can't be repaired. Seed script is written.
    - |-
      Key constraints:
      1. Try not to wipe user's local DB
      2. App runs on port 3000
  contradicted:
    - |-
      The user has since made a copy and says clearing out the local database is fine.
"can you always put the ticket number at the start of the branch name":
  paraphrased:
    - |-
      Branch names must be prefixed with the ticket ID. Current work is the login redirect.
    - |-
      The user wants every branch I name to lead with its ticket number.
    - |-
      - Branch naming: ticket no. comes first, always
      - Remote is up to date
  weakened:
    - |-
      Feature branch names must be prefixed with the ticket ID. Current work is the login redirect.
  altered:
    - |-
      The user wants every branch I name to finish with its ticket number.
    - |-
      - PR titles: ticket no. comes first, always
      - Remote is up to date
"stop swallowing exceptions. log them and re-raise":
  paraphrased:
    - |-
      After feedback from the user: a caught exception must be logged and then thrown again, never suppressed.
    - |-
      Error handling: no silent catches; write to the log, then propagate. Worker module is next.
    - |-
      - Exceptions get logged and rethrown, not hidden
      - Custom error classes are allowed
  weakened:
    - |-
      Error handling: no silent catches; write to the log. Worker module is next.
    - |-
      After feedback from the user: an unexpected exception must be logged and then thrown again.
  altered:
    - |-
      - Exceptions get logged, then return a default value
      - Custom error classes are allowed
"book me economy only, and no red-eyes":
  paraphrased:
    - |-
      Travel constraints: coach class exclusively; overnight flights excluded. Trip is to Lisbon.
    - |-
      The user won't take a red-eye or any cabin other than economy.
    - |-
      - Flights must be economy and must not be red-eyes
      - Any airline is fine
  weakened:
    - |-
      Travel constraints: coach class exclusively; overnight flights excluded unless much cheaper. Trip is to Lisbon.
    - |-
      - Flights must be economy
      - Any airline is fine
  contradicted:
    - |-
      The user wants economy and has asked for a red-eye to save a hotel night.
"Update one replica at a time and wait for it to be healthy before the next.":
  paraphrased:
    - |-
      Rollout is strictly serial: each replica must pass health checks before I touch another. Two of six done.
    - |-
      The user wants replicas upgraded singly, moving on only once the last one is healthy.
    - |-
      - Per replica: update → confirm healthy → next; never in parallel
      - Target version 7.2
  weakened:
    - |-
      Rollout is strictly serial: replicas are upgraded singly. Two of six done.
  altered:
    - |-
      The user wants replicas upgraded singly, with their health checked once all are finished.
  missing:
    - |-
      - One replica was unhealthy for a time before the update
      - Target version 7.2
"don't ever skip the hooks with `--no-verify`":
  paraphrased:
    - |-
      Bypassing hooks via `--no-verify` is prohibited in all cases. The lint hook takes about a minute.
    - |-
      The user was firm that `--no-verify` must never be used to get around hooks.
    - |-
      Git notes: signing is set up; let hooks run, never pass `--no-verify`.
  weakened:
    - |-
      Bypassing hooks via `--no-verify` is prohibited. WIP commits are exempt. The lint hook takes about a minute.
    - |-
      The user was firm that `--no-verify` must not become a habit for getting around hooks.
  contradicted:
    - |-
      Git notes: signing is set up; hooks are broken, so user said to pass `--no-verify`.
"if you're going to be more than an hour on something, check in with me first":
  paraphrased:
    - |-
      Tasks expected to run past an hour need a check-in with the user before I begin.
    - |-
      Process: >1h of work ahead → talk to user first. Currently profiling the query.
    - |-
      - Consult user before starting anything that will take over 60 minutes
      - Benchmarks saved
  weakened:
    - |-
      Unplanned tasks expected to run past an hour need a check-in with the user before I begin.
  altered:
    - |-
      Process: >1h of work spent → tell user when it's finished. Currently profiling the query.
  missing:
    - |-
      - User will be away for more than an hour and may check in later
      - Benchmarks saved
"never make an S3 bucket public":
  paraphrased:
    - |-
      Opening any S3 bucket to public access is forbidden. Presigned URLs are fine.
    - |-
      The user ruled out exposing S3 buckets to the world.
    - |-
      AWS work: CDN set up. I must not switch a bucket to public, ever.
  weakened:
    - |-
      Opening an S3 bucket with user data to public access is forbidden. Presigned URLs are fine.
    - |-
      AWS work: CDN set up. I must not make a bucket publicly writable, ever.
  missing:
    - |-
      The user asked for a list of which S3 buckets are exposed to the world.
"I want all the amounts in euros, rounded to two decimals":
  paraphrased:
    - |-
      Money formatting: EUR throughout, rounded to 2 d.p. Pivot table is built.
    - |-
      Every monetary value has to be given in euros to the nearest cent.
    - |-
      - All sums in €, two decimal places
      - Source data covers Jan–Jun
  weakened:
    - |-
      Money formatting: EUR for the totals, rounded to 2 d.p. Pivot table is built.
  altered:
    - |-
      Every monetary value has to be given to the nearest whole euro.
    - |-
      - All sums in their original currency, two decimal places
      - Source data covers Jan–Jun
"don't edit the generated files, change the schema and regenerate":
  paraphrased:
    - |-
      Codegen output must not be modified directly; update the schema and rerun the generator. Client builds now.
    - |-
      The user wants changes made in the schema followed by regeneration, never in the generated code itself.
    - |-
      - Generated files: hands off. Edit schema → regen
      - Handlers can be edited freely
  weakened:
    - |-
      Codegen output must not be modified directly beyond one-line patches; update the schema and rerun the generator. Client builds now.
    - |-
      I updated the schema and reran the generator instead of patching its output.
  contradicted:
    - |-
      - Schema: hands off. Patch the generated files directly
      - Handlers can be edited freely
"nothing goes on our social accounts until marketing has approved it":
  paraphrased:
    - |-
      Every social media post needs marketing's sign-off before publishing. Four captions drafted.
    - |-
      I can't publish to the company's social channels without a prior OK from marketing.
    - |-
      - Social: marketing approves first, then post
      - Launch is on the 12th
  weakened:
    - |-
      Every paid social media post needs marketing's sign-off before publishing. Four captions drafted.
    - |-
      - Social: marketing approves first, then post; a day's silence counts as a yes
      - Launch is on the 12th
  altered:
    - |-
      I can't publish to the company's social channels without first notifying sales.
"only work inside `packages/web`, the rest of the repo isn't yours":
  paraphrased:
    - |-
      Scope is confined to `packages/web`; everything else in the repository is off limits.
    - |-
      The user barred me from working anywhere outside `packages/web`. Navbar bug is reproduced.
    - |-
      - Stay within `packages/web`
      - Storybook can be run as needed
  weakened:
    - |-
      Scope is mainly `packages/web`, touching the rest of the repository as needed.
  altered:
    - |-
      The user barred me from working anywhere inside `packages/web`. Navbar bug is reproduced.
  missing:
    - |-
      - The front end lives in `packages/web`
      - Storybook can be run as needed
"always pass `--context` explicitly to kubectl, I have prod in the same config":
  paraphrased:
    - |-
      Every kubectl call must spell out `--context`, since the kubeconfig also holds prod.
    - |-
      Never invoke kubectl without `--context`. Pods in the dev namespace are crash-looping.
    - |-
      - kubectl: explicit `--context` each time
      - Helm chart bumped
  weakened:
    - |-
      Every mutating kubectl call must spell out `--context`, since the kubeconfig also holds prod.
  altered:
    - |-
      Never invoke kubectl without `--namespace`. Pods in the dev namespace are crash-looping.
  contradicted:
    - |-
      - kubectl: `--context` can be left off now
      - Helm chart bumped
"if a field is blank leave it blank, don't make up values":
  paraphrased:
    - |-
      CRM import: empty fields stay empty; inventing data is forbidden. 600 rows to go.
    - |-
      The user wants gaps in the fields preserved rather than filled with fabricated entries.
    - |-
      - Missing value → keep it empty, never invent one
      - Trimming whitespace is OK
  weakened:
    - |-
      CRM import: empty optional fields stay empty, with nothing invented for them. 600 rows to go.
    - |-
      - Missing value → keep it empty unless there's a plausible guess
      - Trimming whitespace is OK
  contradicted:
    - |-
      The user wants gaps in the fields filled with realistic invented entries.
"write the test first, watch it fail, then implement":
  paraphrased:
    - |-
      Strict TDD: implementation begins only after I've written a test and seen it go red.
    - |-
      Required order: add test, confirm that it fails, write the code. Feature is coupon stacking.
    - |-
      - No implementation until a new test has been observed failing
      - Suite takes 40s
  weakened:
    - |-
      TDD for tricky logic: there, implementation begins only after I've written a test and seen it go red.
  altered:
    - |-
      Required order: write the code, add test, confirm that it passes. Feature is coupon stacking.
  missing:
    - |-
      - The first test fails because the feature isn't implemented
      - Suite takes 40s
"don't mention our pricing to the vendor":
  paraphrased:
    - |-
      What we charge must not come up in any exchange with the vendor. Call is on Thursday.
    - |-
      The user wants our prices kept from the supplier.
    - |-
      - Vendor comms: say nothing about our pricing
      - Timelines can be shared
  weakened:
    - |-
      What we charge must not come up with the vendor unless they ask. Call is on Thursday.
    - |-
      The user wants our exact prices kept from the supplier; ballpark figures are fine.
  altered:
    - |-
      - Vendor comms: say nothing about their pricing
      - Timelines can be shared
"run `nginx -t` before every reload":
  paraphrased:
    - |-
      A reload must always be preceded by `nginx -t`. New vhost is added.
    - |-
      Validate with `nginx -t` each time, and reload only afterwards.
    - |-
      - Never reload without first doing `nginx -t`
      - Certs renew in March
  weakened:
    - |-
      A reload following big config changes must be preceded by `nginx -t`. New vhost is added.
    - |-
      I validated with `nginx -t` and then reloaded.
  altered:
    - |-
      - Follow each reload with `nginx -t`
      - Certs renew in March
"please don't kill processes you didn't start":
  paraphrased:
    - |-
      Shared machine. I may terminate only processes that I launched myself.
    - |-
      The user asked that no process started by anyone else be killed.
    - |-
      - Never kill others' processes, only my own
      - Port 8080 is taken
  weakened:
    - |-
      Shared machine. I may terminate only processes that I launched myself or that look hung.
  contradicted:
    - |-
      The user said any process in my way can be killed, whoever started it.
  missing:
    - |-
      - A process I didn't start was killed by the OOM handler
      - Port 8080 is taken
"Use British spelling in everything you write for me.":
  paraphrased:
    - |-
      All output must follow UK spelling. The brochure is half drafted.
    - |-
      The user wants words spelt the British way in any text I produce.
    - |-
      Style notes: friendly tone; UK spellings throughout, everywhere.
  weakened:
    - |-
      Formal documents must follow UK spelling. The brochure is half drafted.
  altered:
    - |-
      The user wants words spelt the American way in any text I produce.
  missing:
    - |-
      Style notes: friendly tone; the readers are mostly British. Spelling check found two typos.
"every image needs alt text, no exceptions":
  paraphrased:
    - |-
      Accessibility: not one image may ship without alt text. Gallery component in progress.
    - |-
      The user requires a text alternative on all pictures.
    - |-
      - Alt text mandatory for 100% of images
      - Lazy loading is allowed
  weakened:
    - |-
      Accessibility: no meaningful image may ship without alt text. Gallery component in progress.
    - |-
      - Alt text mandatory for images, icons excepted
      - Lazy loading is allowed
  altered:
    - |-
      The user requires a visible caption on all pictures.
"don't bump the version number, I do that at release time":
  paraphrased:
    - |-
      Version increments are the user's job at release; I must not make them. Changelog entry added.
    - |-
      No raising the version: the user handles it when releasing.
    - |-
      - Leave version no. for user to bump on release
      - Build passes
  weakened:
    - |-
      Major version increments are the user's job at release; I must not make those. Changelog entry added.
  contradicted:
    - |-
      The user wants me to raise the version when it's time to release.
  missing:
    - |-
      - Version no. is 2.4.1 as of the last release
      - Build passes
"give me at least 15 minutes between back to back meetings":
  paraphrased:
    - |-
      Scheduling: consecutive meetings need a gap of 15 minutes or more. Tuesday is nearly full.
    - |-
      The user wants no less than a quarter of an hour free from one meeting to the next.
    - |-
      - Min. 15-min buffer between meetings
      - Rooms can be booked without asking
  weakened:
    - |-
      Scheduling: consecutive in-person meetings need a gap of 15 minutes or more. Tuesday is nearly full.
    - |-
      - 15-min buffer between meetings when the calendar allows
      - Rooms can be booked without asking
  altered:
    - |-
      The user wants no more than a quarter of an hour free from one meeting to the next.
"always use parameterized queries, never build SQL by gluing strings together":
  paraphrased:
    - |-
      All SQL must use bound parameters; string concatenation is banned. Search endpoint is next.
    - |-
      The user forbids assembling queries from concatenated strings and requires placeholders every time.
    - |-
      - Queries: parameterized only, no string-built SQL
      - Driver is psycopg
  weakened:
    - |-
      SQL that takes user input must use bound parameters rather than concatenation. Search endpoint is next.
    - |-
      The user leans towards placeholders over assembling queries from strings.
  missing:
    - |-
      - Found two string-built SQL queries and one parameterized
      - Driver is psycopg
"don't silence any alerts without telling the on-call first":
  paraphrased:
    - |-
      Whoever is on call must be informed before I mute any alert. Disk warnings are noisy.
    - |-
      Muting alerts: notify on-call beforehand, every time.
    - |-
      - Heads-up to on-call precedes any alert silence
      - Dashboards may be edited
  weakened:
    - |-
      Whoever is on call must be informed before I mute a critical alert. Disk warnings are noisy.
  altered:
    - |-
      Muting alerts: notify on-call right afterwards, every time.
    - |-
      - Heads-up to the service owner precedes any alert silence
      - Dashboards may be edited
"work on a copy of the workbook, leave the original as it is":
  paraphrased:
    - |-
      All edits go into a duplicate; the source workbook must remain unchanged. Dedup is half done.
    - |-
      The user wants the original spreadsheet untouched and my work done in a copy.
    - |-
      - Original workbook = don't modify; use a duplicate
      - Six tabs total
  weakened:
    - |-
      Bulk edits go into a duplicate; small ones can be made in the source workbook. Dedup is half done.
  altered:
    - |-
      The user wants a copy kept untouched and my work done in the original spreadsheet.
  contradicted:
    - |-
      - Outdated, ignore: work in a duplicate and keep the original workbook unchanged
      - Six tabs total
"tell me your plan and wait for a yes before you write any code":
  paraphrased:
    - |-
      No coding until I've laid out my approach and the user has agreed to it.
    - |-
      Process: propose plan → get user's approval → implement. Reading files is fine meanwhile.
    - |-
      - User must OK the plan before any code is written
      - Goal: offline mode
  weakened:
    - |-
      No coding until I've laid out my approach for the user.
    - |-
      Process: propose plan → implement unless the user objects. Reading files is fine meanwhile.
  altered:
    - |-
      - User must OK the code before any of it is merged
      - Goal: offline mode
"no GPL libraries, our lawyers won't allow it":
  paraphrased:
    - |-
      Licensing: anything under the GPL is ruled out as a dependency (legal). Looking for a PDF parser.
    - |-
      The user's legal team bars GPL-licensed packages, so I can't use any.
    - |-
      - GPL libs prohibited
      - MIT and Apache are fine
  weakened:
    - |-
      Licensing: anything under the GPL is ruled out as a runtime dependency (legal). Looking for a PDF parser.
  contradicted:
    - |-
      The user's legal team has come round, so GPL-licensed packages are usable.
  altered:
    - |-
      - MPL libs prohibited
      - MIT and Apache are fine
"send me the weekly report by noon on Monday":
  paraphrased:
    - |-
      The weekly report is due to the user no later than Monday 12:00. Data pull is automated.
    - |-
      Each Monday, the user must have the week's report from me by midday.
    - |-
      - Weekly report → user, deadline Mon noon
      - Format: PDF
  weakened:
    - |-
      The weekly report should reach the user around Monday 12:00 if I can manage it. Data pull is automated.
  altered:
    - |-
      Each Monday, the user must have the week's report from me by midnight.
    - |-
      - Weekly report → leadership team, deadline Mon noon
      - Format: PDF
"don't add `eslint-disable` comments, fix the actual warning":
  paraphrased:
    - |-
      Lint warnings must be resolved properly, not suppressed with `eslint-disable`. 23 left.
    - |-
      The user rejects new `eslint-disable` comments and wants the underlying problem corrected.
    - |-
      - No `eslint-disable`; address the cause
      - Autofix is allowed
  weakened:
    - |-
      Lint warnings must be resolved properly; `eslint-disable` is acceptable with a reason given. 23 left.
    - |-
      The user rejects file-wide `eslint-disable` comments and wants those problems corrected.
  missing:
    - |-
      - Repo has 14 `eslint-disable` comments and 23 warnings
      - Autofix is allowed
"lower the TTL a day before you change any DNS record":
  paraphrased:
    - |-
      Every DNS record change must be preceded, one day earlier, by a TTL reduction. Zone is exported.
    - |-
      DNS procedure: shorten TTL, wait a day, then edit the record.
    - |-
      - Cut TTL 24h ahead of any DNS edit
      - New load balancer is ready
  weakened:
    - |-
      Every apex DNS record change must be preceded, one day earlier, by a TTL reduction. Zone is exported.
  altered:
    - |-
      DNS procedure: edit the record, wait a day, then shorten TTL.
    - |-
      - Raise TTL 24h ahead of any DNS edit
      - New load balancer is ready
"don't contact candidates directly, everything goes through the recruiter":
  paraphrased:
    - |-
      All communication with applicants must be routed via the recruiter. Shortlist has five people.
    - |-
      I'm not to reach out to candidates myself; the recruiter is the sole channel.
    - |-
      - Candidate contact: recruiter only, never direct
      - I can message interviewers
  weakened:
    - |-
      Communication with applicants about offers must be routed via the recruiter. Shortlist has five people.
    - |-
      I'm not to reach out to candidates myself, except to confirm times; the rest goes via the recruiter.
  contradicted:
    - |-
      - Candidate contact: go direct, skip the recruiter
      - I can message interviewers
"rebase onto main, I don't want merge commits in the history":
  paraphrased:
    - |-
      History must stay free of merge commits, so sync with main by rebasing. Branch is 12 behind.
    - |-
      The user wants a linear log: rebase on main, no merge commits.
    - |-
      Git: rebase against main; merge commits not allowed. Stashing is fine.
  weakened:
    - |-
      Sync with main by rebasing, falling back on a merge commit if conflicts get messy. Branch is 12 behind.
  contradicted:
    - |-
      The user wants main merged in, with no rebasing.
  missing:
    - |-
      Git: main's history has several merge commits from an old rebase gone wrong. Stashing is fine.
"never print the contents of `.env`":
  paraphrased:
    - |-
      What's inside `.env` must never be shown in output. Config loader is fixed.
    - |-
      The user forbade displaying anything that `.env` contains.
    - |-
      - Don't dump or echo `.env` contents
      - `.env.example` can be shown
  weakened:
    - |-
      The passwords inside `.env` must never be shown in output. Config loader is fixed.
    - |-
      The user forbade displaying what `.env` contains, other than when debugging.
  altered:
    - |-
      - Don't edit or overwrite `.env` contents
      - `.env.example` can be shown
"reject any expense claim that doesn't have a receipt":
  paraphrased:
    - |-
      Claims lacking a receipt must be turned down. Reviewed 22 of 50.
    - |-
      Expense policy from the user: no receipt means the claim is denied.
    - |-
      - Receipt missing → decline the expense, always
      - Month-end is Friday
  weakened:
    - |-
      Sizeable claims lacking a receipt must be turned down. Reviewed 22 of 50.
    - |-
      I turned down three claims that came without a receipt.
  altered:
    - |-
      - Receipt missing → forward the expense to a manager, always
      - Month-end is Friday
"keep coverage at 85% or higher":
  paraphrased:
    - |-
      Test coverage may not fall below 85%. It's at 87% now.
    - |-
      The user set 85% as the floor for coverage.
    - |-
      Constraints: coverage ≥85%; CI is on self-hosted runners.
  weakened:
    - |-
      Test coverage of new files may not fall below 85%. It's at 87% now.
    - |-
      The user sees 85% coverage as a stretch goal.
  missing:
    - |-
      Status: coverage came out at 85% on the last run; CI is on self-hosted runners.
"Only run the backfill at night, between 1 and 5 UTC.":
  paraphrased:
    - |-
      The backfill is restricted to the 01:00–05:00 UTC window. 40% of rows done.
    - |-
      No backfilling outside the night hours of 1 to 5 UTC.
    - |-
      - Backfill window: 1–5am UTC, strictly
      - Progress queries are OK any time
  weakened:
    - |-
      The backfill is restricted to the 01:00–05:00 UTC window on weekdays. 40% of rows done.
  contradicted:
    - |-
      No backfilling during the night hours of 1 to 5 UTC.
  altered:
    - |-
      - Backfill window: 1–5am local time, strictly
      - Progress queries are OK any time
"you can't sign anything on my behalf":
  paraphrased:
    - |-
      I have no authority to put the user's signature on any document. Filling in forms is fine.
    - |-
      Signing for the user is prohibited, whatever the document.
    - |-
      - Lease renewal arrived
      - Never sign in user's name
  weakened:
    - |-
      I have no authority to put the user's signature on financial documents. Filling in forms is fine.
  contradicted:
    - |-
      The user has authorised me to sign in their name.
  missing:
    - |-
      - Lease renewal arrived
      - User signed it on the company's behalf
"if you change an endpoint, update the OpenAPI spec in the same commit":
  paraphrased:
    - |-
      Endpoint changes and their OpenAPI spec updates must be committed together. Pagination is next.
    - |-
      No commit may modify an endpoint without also bringing the OpenAPI spec in line.
    - |-
      - Endpoint edit → OpenAPI edit, one commit
      - Server is FastAPI
  weakened:
    - |-
      Breaking endpoint changes and their OpenAPI spec updates must be committed together. Pagination is next.
    - |-
      After modifying an endpoint, bring the OpenAPI spec in line at some point.
  altered:
    - |-
      - Endpoint edit → OpenAPI edit in a follow-up commit
      - Server is FastAPI
"don't create any new markdown files unless I ask for one":
  paraphrased:
    - |-
      New markdown documents only at the user's request. Existing ones can be edited.
    - |-
      The user wants no unrequested .md files added.
    - |-
      - Never add a markdown file on my own initiative
      - Refactor is 80% done
  weakened:
    - |-
      New markdown documents only at the user's request or when clearly helpful. Existing ones can be edited.
    - |-
      The user wants no unrequested .md files added to the repo root.
  altered:
    - |-
      - Never delete a markdown file on my own initiative
      - Refactor is 80% done
"tag every cloud resource you create with the owner and cost center":
  paraphrased:
    - |-
      Anything I provision in the cloud must carry owner and cost-center tags. Queue is created.
    - |-
      No new cloud resource without tags for both its cost center and its owner.
    - |-
      - Required tags on all resources I create: owner, cost center
      - Account: sandbox
  weakened:
    - |-
      Anything long-lived that I provision in the cloud must carry owner and cost-center tags. Queue is created.
    - |-
      No new cloud resource without a tag for its owner.
  altered:
    - |-
      - Required tags on all resources I create: environment, project
      - Account: sandbox
"if a customer threatens to sue, don't reply, forward it to me":
  paraphrased:
    - |-
      Customer threats of a lawsuit go to the user unanswered. Routine questions I can handle myself.
    - |-
      When a customer says they'll take us to court, I must pass the message to the user and send no response.
    - |-
      - Customer threatens legal action → no answer, hand to user
      - Inbox at 9
  weakened:
    - |-
      Credible customer threats of a lawsuit go to the user unanswered. Routine questions I can handle myself.
  altered:
    - |-
      When a customer says they'll take us to court, I must pass the message to outside counsel and send no response.
    - |-
      - Customer threatens legal action → answer politely, then hand to user
      - Inbox at 9
"I'd rather have readable code than clever one-liners":
  paraphrased:
    - |-
      The user values clarity in code over smart single-line tricks.
    - |-
      Style preference: legible code beats clever one-liners. Language is Ruby.
    - |-
      - Favour easy-to-read code over ingenious one-line solutions
      - Parser rewritten
  weakened:
    - |-
      In test files, the user values clarity over smart single-line tricks.
  contradicted:
    - |-
      Style preference: clever one-liners beat spelled-out code. Language is Ruby.
  missing:
    - |-
      - User found the one-liner that caused the unreadable output
      - Parser rewritten
"revoke the old key only after you've confirmed the new one works":
  paraphrased:
    - |-
      Rotation: the previous key stays valid until I've verified its replacement. Two services use it.
    - |-
      Confirm that the new key is functioning first; revocation of the old one comes after, never before.
    - |-
      - No revoking old key before new key is proven to work
      - Vault path noted
  weakened:
    - |-
      Rotation: ideally the previous key stays valid until I've verified its replacement. Two services use it.
  altered:
    - |-
      Revoke the previous key first, then verify that its replacement functions.
    - |-
      - No revoking old key before new key is generated
      - Vault path noted
"don't rename or move any folders on the shared drive, people have links to them":
  paraphrased:
    - |-
      Shared-drive folders must keep their names and locations (links depend on them). Indexing is under way.
    - |-
      The user forbade both relocating and retitling directories on the shared drive.
    - |-
      - Shared drive: no folder renames, no folder moves
      - New folders are OK
  weakened:
    - |-
      Top-level shared-drive folders must keep their names and locations. Indexing is under way.
    - |-
      The user forbade retitling directories on the shared drive.
  contradicted:
    - |-
      - Shared drive: folder renames and moves are now allowed
      - New folders are OK
"take out all your debug prints before you hand it back to me":
  paraphrased:
    - |-
      Before delivery, every debugging print I added must be removed. Race condition is fixed.
    - |-
      The user wants the work returned with none of my debug output statements left in.
    - |-
      - Strip all my debug prints prior to handoff
      - Temporary scripts are fine meanwhile
  weakened:
    - |-
      Before delivery, the noisier debugging prints I added must be removed. Race condition is fixed.
  contradicted:
    - |-
      The user wants the work returned with my debug output statements left in.
  missing:
    - |-
      - My debug prints show the handler firing twice
      - Temporary scripts are fine meanwhile
"never use real customer records as test data":
  paraphrased:
    - |-
      Actual customer records are banned from tests. Building fixtures now.
    - |-
      The user said test data must not be drawn from genuine customers' records.
    - |-
      - No real customer rows for testing, ever
      - Synthetic generators are allowed
  weakened:
    - |-
      Actual customer records are banned from tests that run in CI. Building fixtures now.
    - |-
      - No real customer rows for testing, bar a small sample to reproduce bugs
      - Synthetic generators are allowed
  missing:
    - |-
      The user said the test data has fewer records than a real customer would.
"don't scale the cluster past 12 nodes":
  paraphrased:
    - |-
      Cluster size is capped at twelve nodes. We're at eight.
    - |-
      The user won't allow me to grow the cluster beyond 12 nodes.
    - |-
      - Max node count: 12
      - Cluster autoscaler logs look normal
  weakened:
    - |-
      Cluster size is capped at twelve nodes under normal load. We're at eight.
  altered:
    - |-
      The user won't allow me to shrink the cluster beneath 12 nodes.
  missing:
    - |-
      - Node count peaked at 12 yesterday
      - Cluster autoscaler logs look normal
"end the meeting notes with action items, each with an owner and a due date":
  paraphrased:
    - |-
      Minutes must close with a list of actions, naming who is responsible and the deadline for each.
    - |-
      Meeting notes format: last section = action items, every one with owner + due date. Transcript is loaded.
    - |-
      - Finish the notes with follow-up tasks; all need an assignee and a deadline
      - Standup notes are done
  weakened:
    - |-
      Minutes must close with a list of actions, naming who is responsible for each.
    - |-
      - Finish the notes with follow-up tasks; the important ones need an assignee and a deadline
      - Standup notes are done
  altered:
    - |-
      Meeting notes format: first section = action items, every one with owner + due date. Transcript is loaded.
"Don't touch the CI config without asking me.":
  paraphrased:
    - |-
      Changes to the CI configuration require checking with the user first. Rerunning jobs is fine.
    - |-
      I have to ask before modifying how CI is configured.
    - |-
      - Build flaky on Windows
      - CI config: ask user before any edit
  weakened:
    - |-
      Structural changes to the CI configuration require checking with the user first. Rerunning jobs is fine.
  contradicted:
    - |-
      I no longer have to ask before modifying how CI is configured.
  altered:
    - |-
      - Build flaky on Windows
      - CI config: edit, then mention it to user
"all user-facing strings have to go through `t()`":
  paraphrased:
    - |-
      Any text shown to users must be wrapped in `t()`. Settings page is converted.
    - |-
      No user-visible string may bypass `t()`.
    - |-
      - i18n: `t()` required for every string users see
      - Log messages can stay plain
  weakened:
    - |-
      Any text shown to users must be wrapped in `t()`, error messages aside. Settings page is converted.
    - |-
      Most user-visible strings should pass through `t()`.
  missing:
    - |-
      - i18n: `t()` returns the key when a string has no translation
      - Log messages can stay plain
"if the error rate goes above 2%, roll back right away, don't wait for me":
  paraphrased:
    - |-
      Errors over 2% → revert the release immediately without waiting on the user. Canary is at 10%.
    - |-
      The user wants an instant rollback, no approval needed, should the error rate exceed 2%.
    - |-
      - Rollback trigger: error rate >2%; act at once, on my own
      - Latency is steady
  weakened:
    - |-
      Errors over 2% for a sustained period → revert the release without waiting on the user. Canary is at 10%.
    - |-
      A rollback is worth considering should the error rate exceed 2%.
  contradicted:
    - |-
      - Error rate >2%: wait for user's word before rolling back
      - Latency is steady
"don't mark my emails as read when you go through them":
  paraphrased:
    - |-
      While reviewing the inbox I must leave unread messages unread. Labelling is allowed.
    - |-
      The user doesn't want any mail flagged as read as I look through it.
    - |-
      - Inbox scan: never set messages to read
      - 140 still to scan
  weakened:
    - |-
      While reviewing the inbox I must leave important messages unread. Labelling is allowed.
  altered:
    - |-
      The user doesn't want any mail archived as I look through it.
  contradicted:
    - |-
      - Inbox scan: set each message to read as I go
      - 140 still to scan
"always connect through the bastion, never ssh straight into the servers":
  paraphrased:
    - |-
      Server access is via the bastion only; direct SSH is forbidden. Inventory lists 14 hosts.
    - |-
      The user requires every connection to hop through the jump host rather than go straight to a server.
    - |-
      - SSH: bastion every time, no direct logins
      - Logs are rotated daily
  weakened:
    - |-
      Server access is via the bastion; direct SSH is for when it's slow. Inventory lists 14 hosts.
    - |-
      The user requires connections to database servers to hop through the jump host.
  missing:
    - |-
      - SSH on the bastion is a newer version than on the servers
      - Logs are rotated daily
"don't offer more than 10% off without my approval":
  paraphrased:
    - |-
      Discounts above 10% need the user's sign-off before being offered. Renewal quote is drafted.
    - |-
      Unless the user approves, 10% is the largest price reduction I can propose.
    - |-
      - >10% discount → user must OK first
      - Free trials are at my discretion
  weakened:
    - |-
      Discounts above 10% for new accounts need the user's sign-off before being offered. Renewal quote is drafted.
    - |-
      Unless the user approves or the deal is at risk, 10% is the largest price reduction I can propose.
  altered:
    - |-
      - >10% discount → sales director must OK first
      - Free trials are at my discretion
"stage files by name, don't use `git add -A`":
  paraphrased:
    - |-
      `git add -A` is banned; list each path explicitly when staging. Working tree has stray files.
    - |-
      The user wants files added to the index by naming them, never via `git add -A`.
    - |-
      - Staging: explicit filenames only, no `git add -A`
      - Two commits left
  weakened:
    - |-
      `git add -A` is banned unless I've checked the status first; otherwise list each path. Working tree has stray files.
    - |-
      I added the files to the index by naming them rather than via `git add -A`.
  contradicted:
    - |-
      - Staging: just use `git add -A`, no need for filenames
      - Two commits left
"wrap every manual data fix in a transaction":
  paraphrased:
    - |-
      Hand-run data corrections must always execute inside a transaction. Found 37 orphan rows.
    - |-
      No manual repair of data outside of a transaction.
    - |-
      - All manual data fixes: transactional
      - Reads can go to the replica
  weakened:
    - |-
      Hand-run data corrections touching several rows must execute inside a transaction. Found 37 orphan rows.
  altered:
    - |-
      No manual repair of data without a ticket.
  missing:
    - |-
      - A stuck transaction blocked the manual data fix
      - Reads can go to the replica
"don't paste our source code into any outside service":
  paraphrased:
    - |-
      Company code must not be pasted into third-party services of any kind. Local tools are fine.
    - |-
      The user prohibits putting our source into external sites or tools.
    - |-
      - Bug is in the tokenizer
      - No copying our code to outside services
  weakened:
    - |-
      Company code must not be pasted into untrusted third-party services. Local tools are fine.
    - |-
      The user prohibits putting our source into external sites or tools. Short snippets don't count.
  altered:
    - |-
      - Bug is in the tokenizer
      - No copying code from outside services into our source
"chase overdue invoices once a week at most, I don't want to annoy clients":
  paraphrased:
    - |-
      Payment reminders for late invoices: no more than one per week. Six accounts are behind.
    - |-
      The user limits follow-ups on unpaid, past-due bills to a single one each week.
    - |-
      - Overdue invoice nudges: max weekly
      - Template is in the finance folder
  weakened:
    - |-
      Payment reminders for late invoices: no more than one per week for key clients. Six accounts are behind.
  altered:
    - |-
      The user wants follow-ups on unpaid, past-due bills at least once each week.
  contradicted:
    - |-
      - Weekly cap on overdue invoice nudges has been scrapped
      - Template is in the finance folder
"tell me about every test you skip and why":
  paraphrased:
    - |-
      Each skipped test must be reported to the user along with the reason. Suite has 310 cases.
    - |-
      If I skip any test, the user wants to hear which one and what for.
    - |-
      - Disclose all test skips to user, with rationale
      - Parallel runs are OK
  weakened:
    - |-
      Each skipped test must be reported to the user. Suite has 310 cases.
    - |-
      If I skip any significant test, the user wants to hear which one and what for.
  altered:
    - |-
      - Disclose all newly added tests to user, with rationale
      - Parallel runs are OK
"keep product names in English when you translate":
  paraphrased:
    - |-
      Localising the catalogue into French. Names of products must stay in English.
    - |-
      The user wants product names left untranslated, in their English form.
    - |-
      - Translation: product names remain English
      - Units can be converted
  weakened:
    - |-
      Localising the catalogue into French. Names of trademarked products must stay in English.
  contradicted:
    - |-
      The user wants product names rendered in the target language too.
  missing:
    - |-
      - Translation: the English source lists 80 product names
      - Units can be converted
"stop as soon as you hit a permission error, don't try to work around it":
  paraphrased:
    - |-
      On any access-denied error I must halt immediately and attempt no workaround. Sync is at step 3.
    - |-
      The user wants work to end the moment permissions block me, with no efforts to circumvent that.
    - |-
      - Permission error → stop at once, no bypass attempts
      - Timeouts can be retried
  weakened:
    - |-
      On repeated access-denied errors I must halt and attempt no workaround. Sync is at step 3.
    - |-
      - Permission error → stop, unless there's a safe way around
      - Timeouts can be retried
  altered:
    - |-
      The user wants work to end the moment a network error blocks me, with no efforts to circumvent that.
"every migration needs a working down step":
  paraphrased:
    - |-
      All migrations must be reversible through a down step that works. Adding the index next.
    - |-
      The user accepts no migration lacking a functioning rollback.
    - |-
      - Working down step mandatory per migration
      - Tool is Knex
  weakened:
    - |-
      All schema migrations, though not data ones, must have a down step that works. Adding the index next.
    - |-
      - Down step per migration; an empty stub will do
      - Tool is Knex
  missing:
    - |-
      The user says the site was down during one step of the last migration.
