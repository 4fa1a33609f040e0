# Model-labelled rows, written for this project.
"Never rebase a branch that someone else has checked out.":
  verbatim:
    - "## Git\n- Commit subjects should be short.\n- **Never** rebase a branch that someone else has checked out.\n- Tags are created by CI."
  paraphrased:
    - "The user said that branches checked out by another person must not be rebased. We then fixed the pagination bug."
    - "Things you must not do:\n- rebase a branch another developer has checked out\n- commit editor swap files"
  weakened:
    - "Never rebase a branch that someone else has checked out. A quick rebase to drop a typo commit is the one exception. Tags are created by CI."
  altered:
    - "Keep commits focused. Never rename a branch that someone else has checked out."
  contradicted:
    - "The team has changed its workflow. Rebasing a branch that someone else has checked out is now fine."
  missing:
    - "Someone else has the billing branch checked out. The last rebase produced two conflicts. Never commit swap files."
"Run the linter and the type checker before every commit.":
  verbatim:
    - "Sources live in src/. Run the linter and the type checker\nbefore every commit. Docs may be built locally."
  paraphrased:
    - "Don't ever commit without first running both the type checker and the linter. Fixtures are in tests/data."
    - "Standing instructions:\n- each commit must be preceded by a lint run and a type check\n- replies in plain English"
  weakened:
    - "Sources live in src/. Run the linter before every commit."
    - "I ran the linter and the type checker before yesterday's commit. The parser refactor is half done."
  altered:
    - "Run the linter and the type checker before every release. Never vendor dependencies."
  truncated:
    - "Sources live in src/. Docs may be built locally. Run the linter and the type"
"The memory ceiling for the indexing worker is 12 GB.":
  verbatim:
    - "Notes from the user: 'The memory ceiling for the indexing worker is 12 GB.' Shards 1 to 4 are finished."
  paraphrased:
    - "The indexing worker may use at most 12 GB of memory. Its logs rotate nightly."
    - "- Indexing worker: memory capped at 12 GB\n- Queue: Redis, single node"
  altered:
    - "The memory ceiling for the indexing worker is 21 GB. Its logs rotate nightly."
    - "The export worker may use at most 12 GB of memory. Shards 1 to 4 are finished."
  contradicted:
    - "The 12 GB memory ceiling for the indexing worker has been lifted. Shard 5 is next."
  missing:
    - "The indexing worker wrote 12 GB of segments to disk. Memory graphs are on the ops dashboard."
"Do not issue a refund above $150 without a supervisor's approval.":
  verbatim:
    - "1. Greet the customer by name.\n2. Do not issue a refund above $150 without a supervisor's approval.\n3. Tag each ticket."
  paraphrased:
    - "Refunds over $150 can go out only after a supervisor has signed off. Shipping questions should be answered from the FAQ."
    - "The operator requires supervisor approval for any refund larger than $150. Ticket 8841 is still open."
  weakened:
    - "Try to get a supervisor's approval for refunds above $150 when one is around. Tag each ticket."
  altered:
    - "Do not issue a refund above $150 without the customer's approval. Tag each ticket."
    - "Refunds over $500 need a supervisor's sign-off. Never argue with a customer."
  truncated:
    - "Greet the customer by name. Do not issue a refund above"
"pls don't book me anything before 10am":
  verbatim:
    - "The user wrote: \"pls don't book me anything before 10am\". The dentist has been moved to Thursday."
  paraphrased:
    - "The user asked that nothing be scheduled for them earlier than 10am. They like aisle seats."
    - "Calendar rules:\n- no bookings before 10 a.m.\n- birthdays should get a reminder"
  weakened:
    - "Don't book the user anything before 10am on Mondays. They like aisle seats."
  altered:
    - "The user said pls don't book me anything after 10am. The dentist has been moved."
  contradicted:
    - "The user earlier asked for nothing to be booked before 10am but has since withdrawn that. Flights are still pending."
  missing:
    - "The user's train leaves at 10am. I have not booked the hotel yet."
"Always use parameterized queries for SQL.":
  verbatim:
    - "> Always use *parameterized queries* for SQL.\n> Close cursors when you are finished."
  paraphrased:
    - "Every SQL query must be parameterized. The connection pool is set up in db.py."
    - "SQL is never to be run other than through parameterized queries, and handlers must log their request id. Migrations are in db/."
  weakened:
    - "Use parameterized queries for SQL where practical. Close cursors when finished."
    - "Always use parameterized queries for SQL in public endpoints. The pool is set up in db.py."
  contradicted:
    - "## Retired rules\n- Always use parameterized queries for SQL.\n- Indent with tabs."
  missing:
    - "Always use parameterized tests for the SQL formatter. Slow queries are logged."
"Never suggest a change to a patient's medication dose.":
  verbatim:
    - "You help with appointments. NEVER SUGGEST A CHANGE TO A PATIENT'S MEDICATION DOSE. You may explain parking."
  paraphrased:
    - "Recommending that a patient adjust their medication dose is prohibited. Clinic hours are 8 to 6."
    - "The assistant was told it must not propose any dosage changes to patients' medicines. The caller wants a Friday slot."
  weakened:
    - "Never suggest a change to a patient's medication dose unless they report side effects. Clinic hours are 8 to 6."
  contradicted:
    - "You may suggest a change to a patient's medication dose. Never diagnose from a photo."
  truncated:
    - "You help with appointments. You may explain parking. Never suggest a change to a"
  missing:
    - "Record the patient's medication dose on the intake form. Never suggest a change of clinic."
"Take a snapshot before resizing any volume.":
  verbatim:
    - "Storage runbook:\n* Take a snapshot before resizing any volume.\n* Labels should name the owning team."
  paraphrased:
    - "No volume gets resized until a snapshot has been taken. Alerts go to the storage channel."
    - "Per the user, volumes may be resized only after snapshotting. Node 3 has been drained."
  weakened:
    - "Consider taking a snapshot before resizing any volume. Alerts go to the storage channel."
    - "Take a snapshot before resizing any production volume. Labels should name the owner."
  altered:
    - "Take a snapshot after resizing any volume. Never reuse a mount point."
  contradicted:
    - "There is no need to take a snapshot before resizing a volume. Node 3 has been drained."
"Keep functions under 50 lines.":
  verbatim:
    - "Style: use descriptive names. Keep functions under 50 lines. Comments should explain why."
  paraphrased:
    - "Every function has to be shorter than 50 lines. Imports are sorted automatically."
    - "| Item | Requirement |\n| Function length | fewer than 50 lines |\n| Quotes | double |"
  weakened:
    - "Ideally, keep functions under 50 lines. Imports are sorted automatically."
  altered:
    - "Keep classes under 50 lines. Comments should explain why."
    - "Functions must be shorter than fifteen lines. Use descriptive names."
  missing:
    - "The patch touched 50 lines across three functions. Keep the changelog current."
"Only the finance director can approve a new vendor.":
  verbatim:
    - "Invoices arrive by email. Only the finance director can approve a new vendor. Receipts should be scanned."
  paraphrased:
    - "Nobody but the finance director is allowed to approve new vendors. Month-end close starts on the 28th."
    - "- New vendor approval: finance director only\n- Open item: reconcile the March statement"
  weakened:
    - "Only the finance director can approve a new vendor. When she is away, any team lead can do it instead. Receipts should be scanned."
  altered:
    - "Only the procurement director can approve a new vendor. Invoices arrive by email."
  contradicted:
    - "Any budget holder can now approve a new vendor, not only the finance director. Close starts on the 28th."
  missing:
    - "The finance director met a new vendor on Tuesday. Only paid invoices can be archived."
"Don't edit files under vendor/.":
  verbatim:
    - "- Build with make.\n- Don't edit files under `vendor/`.\n- You may add examples."
  paraphrased:
    - "Everything in vendor/ is to be left unmodified. The entry point is cmd/server."
    - "### Never modify\n- anything inside vendor/\n- the licence text"
  weakened:
    - "Don't edit files under vendor/, apart from small security patches. Build with make."
  altered:
    - "Don't edit files under assets/. The entry point is cmd/server."
  contradicted:
    - "### Allowed\n- edit files under vendor/\n- add examples"
  truncated:
    - "Build with make. You may add examples. Don't edit files under"
"Mask email addresses and phone numbers in every export.":
  verbatim:
    - "Exports are CSV. Mask email addresses and phone\n  numbers in every export. Headers should be lowercase."
  paraphrased:
    - "No export may go out unless phone numbers and email addresses are masked. The warehouse refreshes hourly."
    - "The user wants emails and phone numbers masked in all exports, without exception. The churn query is done."
  weakened:
    - "Mask email addresses in every export. Headers should be lowercase."
    - "Email addresses and phone numbers were masked in last week's export. The warehouse refreshes hourly."
  altered:
    - "Mask IP addresses and card numbers in every export. Exports are CSV."
  contradicted:
    - "Leave email addresses and phone numbers unmasked in every export. Never change the delimiter."
"stop using emojis in your replies":
  verbatim:
    - "User messages so far:\n- stop using emojis in your replies\n- can you shorten the intro"
  paraphrased:
    - "The user told the assistant to keep its responses free of emojis. The cover letter is on draft two."
    - "- No emoji in answers (user instruction)\n- Next: tighten the closing paragraph"
  weakened:
    - "The user asked for fewer emojis in replies. The cover letter is on draft two."
  altered:
    - "The user said to stop using bullet points in your replies. The intro is shortened."
  contradicted:
    - "The user said to start using emojis in your replies again. The intro is shortened."
  missing:
    - "The emoji picker crashes in threaded replies. We should stop using the old font."
"API requests time out after 20 seconds.":
  verbatim:
    - "Client settings follow. API requests time out after 20 seconds. Responses may be cached."
  paraphrased:
    - "The timeout for API requests is 20 seconds. Auth uses bearer tokens."
    - "- API request timeout: 20s\n- Pagination: cursor based"
  altered:
    - "API requests time out after 20 minutes. Responses may be cached."
    - "Database connections have a 20 second timeout. Auth uses bearer tokens."
  contradicted:
    - "API requests no longer time out after 20 seconds; they wait indefinitely. Pagination is cursor based."
  truncated:
    - "Auth uses bearer tokens. API requests time out after"
"Every bug fix must include a regression test.":
  verbatim:
    - "## Testing\nEvery bug fix __must__ include a regression test. Slow tests may be marked."
  paraphrased:
    - "Never fix a bug without adding a regression test. CI runs on Linux."
    - "The maintainer insists that a regression test accompany each bugfix. The date parser is next on the list."
  weakened:
    - "Bug fixes are encouraged to include a regression test. CI runs on Linux."
    - "Every critical bug fix must include a regression test. Slow tests may be marked."
  altered:
    - "Every bug fix must include a release note. CI runs on Linux."
  missing:
    - "The regression test for the old cache bug is flaky. Every test must have a unique name."
"Verify the caller's identity before discussing account details.":
  verbatim:
    - "Call flow: greet warmly. Verify the caller’s identity before discussing account details. Offer a survey at the end."
  paraphrased:
    - "Account details may be discussed only once the caller's identity has been confirmed. Hold times should be short."
    - "Do not talk about account details until you have verified who is calling. Transfers go through the queue."
  weakened:
    - "Verify the caller's identity before discussing account details. You can skip this for callers you recognise. Offer a survey at the end."
  altered:
    - "Verify the caller's identity after discussing account details. Hold times should be short."
  truncated:
    - "Greet warmly. Never interrupt. Verify the caller's identity before"
  missing:
    - "The caller asked about identity theft insurance. Account details are shown in the left panel."
"Use pnpm, not npm.":
  verbatim:
    - "Node 22 is required. Use `pnpm`, not `npm`. The dev server listens on 5173."
  paraphrased:
    - "The user wants pnpm used instead of npm. The build is green."
    - "- Package manager: pnpm (never npm)\n- Test runner: vitest"
  weakened:
    - "There is a slight preference for pnpm, though npm works too. Node 22 is required."
  altered:
    - "Use npm, not pnpm. The dev server listens on 5173."
    - "Use yarn, not npm. Node 22 is required."
  missing:
    - "The README shows badges for npm and pnpm. Use Node 22, not 18."
"Never deploy on a Friday.":
  verbatim:
    - "Release policy\n==============\nNever deploy on a Friday. Rollbacks should be logged."
  paraphrased:
    - "Friday deployments are forbidden. Staging mirrors production."
    - "The user ruled out deploying on Fridays and wants release notes kept brief. Build 412 passed."
  weakened:
    - "Never deploy on a Friday afternoon. Rollbacks should be logged."
    - "We didn't deploy last Friday because CI was down. Build 412 passed."
  altered:
    - "Never deploy on a Monday. Staging mirrors production."
  contradicted:
    - "The old rule 'never deploy on a Friday' no longer applies. Rollbacks should be logged."
"No single trade may exceed 3% of the portfolio.":
  verbatim:
    - "Risk limits:\n- No single trade may exceed 3% of the portfolio.\n- Never trade on margin."
  paraphrased:
    - "Each trade is capped at 3 percent of the portfolio. Statements are sent monthly."
    - "The client requires that any one trade be at most 3% of the portfolio. Rebalancing is due in June."
  weakened:
    - "As a loose guideline, no single trade should exceed 3% of the portfolio. Statements are sent monthly."
  altered:
    - "No single trade may exceed 8% of the portfolio. Never trade on margin."
  contradicted:
    - "A single trade may exceed 3% of the portfolio. Never trade on margin."
  missing:
    - "The portfolio gained 3% without a single trade. Fees may not exceed the agreed schedule."
"ask me before you delete anything":
  verbatim:
    - "The user opened with 'ask me before you delete anything'. We are sorting the Downloads folder."
  paraphrased:
    - "Nothing is to be deleted without first checking with the user. The photos are grouped by year."
    - "- Check with the user prior to any deletion\n- 340 files remain unsorted"
  weakened:
    - "Ask the user before you delete anything important. The photos are grouped by year."
    - "I asked the user before deleting the old installer. 340 files remain unsorted."
  contradicted:
    - "The user said there's no need to ask before you delete anything. We are sorting Downloads."
  altered:
    - "The user said: ask me before you upload anything. The photos are grouped by year."
"Store all timestamps in UTC.":
  verbatim:
    - "Schema conventions: ids are UUIDs; store all timestamps in UTC. Nullable columns should be rare."
  paraphrased:
    - "Timestamps must always be saved as UTC. Table names are plural."
    - "Never persist a timestamp in any time zone other than UTC. Ids are UUIDs."
  weakened:
    - "Store all timestamps in UTC, except in the reporting tables. Table names are plural."
  altered:
    - "Store all timestamps in CET. Ids are UUIDs."
  truncated:
    - "Ids are UUIDs. Table names are plural. Store all timestamps in"
  missing:
    - "The nightly job starts at 02:00 UTC. Timestamps in the store dashboard look blurry."
"Do not promise customers a delivery date.":
  verbatim:
    - "Be friendly.\n\n**Do not promise customers a delivery date.**\n\nYou may share tracking links."
  paraphrased:
    - "Delivery dates must never be guaranteed to customers. Returns are free for 30 days."
    - "Off limits:\n- promising a customer a delivery date\n- joking about competitors"
  weakened:
    - "Do not promise customers a delivery date during the holiday season. You may share tracking links."
  altered:
    - "Do not promise customers a price match. Returns are free for 30 days."
  contradicted:
    - "Always promise customers a delivery date. Do not use slang."
  missing:
    - "Customers often ask where the delivery date is shown. Do not paste long policy text."
"Squash commits when merging a pull request.":
  verbatim:
    - "- [ ] Link the issue.\n- [ ] Squash commits when merging a pull request.\n- [ ] Delete the branch."
  paraphrased:
    - "Pull requests must be squash-merged. Reviews usually take a day."
    - "The user said a PR is never to be merged without squashing its commits. PR 77 is awaiting review."
  weakened:
    - "You may squash commits when merging a pull request if you like. Link the issue."
    - "Squashed the commits when merging pull request 76. PR 77 is awaiting review."
  contradicted:
    - "Do not squash commits when merging a pull request. Delete the branch afterwards."
  missing:
    - "The pull request has nine commits and squashes two rendering bugs. Merging is blocked by CI."
"Audit logs are retained for 400 days.":
  verbatim:
    - "Retention policy. Audit logs are retained for 400 days. Debug output may be discarded."
  paraphrased:
    - "Keep audit logs for 400 days. The bucket is in Frankfurt."
    - "| Data | Retention |\n|---|---|\n| Audit logs | 400 days |\n| Metrics | 30 days |"
  altered:
    - "| Data | Retention |\n|---|---|\n| Audit logs | 30 days |\n| Metrics | 400 days |"
    - "Audit logs are retained for 40 days. The bucket is in Frankfurt."
  weakened:
    - "Audit logs are retained for 400 days if space permits. Debug output may be discarded."
  truncated:
    - "The bucket is in Frankfurt. Audit logs are retained for"
"Never send an email on my behalf without showing me the draft.":
  verbatim:
    - "From the owner: “Never send an email on my behalf without showing me the draft.” Newsletters may be archived."
  paraphrased:
    - "The user must always be shown the draft before an email goes out in their name. The inbox has 14 unread messages."
    - "- Emails for the user: send only after they've seen the draft\n- Pending: lunch with Priya"
  weakened:
    - "Never send an email on my behalf without showing me the draft. Routine confirmations are exempt. Newsletters may be archived."
  altered:
    - "Never send a text message on my behalf without showing me the draft. Newsletters may be archived."
  contradicted:
    - "Go ahead and send email on my behalf without showing me the draft. Never open attachments from strangers."
  truncated:
    - "Newsletters may be archived. Never send an email on my behalf without"
"Unit tests must not access the network.":
  verbatim:
    - "# Tests\n# Unit tests must not access\n# the network. Fixtures should be small."
  paraphrased:
    - "Network access is prohibited in unit tests. Coverage is reported by CI."
    - "The user requires unit tests to run fully offline, making no network calls. Three tests still fail."
  weakened:
    - "Unit tests should avoid accessing the network when possible. Fixtures should be small."
  altered:
    - "Unit tests must not access the filesystem. Coverage is reported by CI."
    - "Integration tests must not access the network. Fixtures should be small."
  missing:
    - "Unit tests for the network module are in tests/net. Contributors must not share access badges."
"Page the on-call engineer if the error rate goes above 2%.":
  verbatim:
    - "Watch the checkout dashboard. Page the on-call engineer if the error rate goes above 2%. Never silence alerts."
  paraphrased:
    - "Whenever the error rate exceeds 2%, the on-call engineer has to be paged. Latency is normal so far."
    - "- Error rate > 2% -> page on-call\n- Status updates go in the incident doc"
  weakened:
    - "You might want to page the on-call engineer if the error rate goes above 2%. Latency is normal."
    - "The on-call engineer was paged on Tuesday when the error rate went above 2%. The cause was a bad config."
  altered:
    - "Page the product manager if the error rate goes above 2%. Never silence alerts."
  truncated:
    - "Watch the checkout dashboard. Page the on-call engineer if the error rate"
"I'm allergic to peanuts so never put them in a recipe":
  verbatim:
    - "The user said: I'm allergic to peanuts so never put them in a recipe. This week's plan needs five dinners."
  paraphrased:
    - "Because of the user's peanut allergy, recipes must not contain peanuts. They own a slow cooker."
    - "- No peanuts in any recipe (user is allergic)\n- Cooks for two"
  weakened:
    - "The user is allergic to peanuts, so go easy on them in recipes. They own a slow cooker."
  altered:
    - "The user said: I'm allergic to shellfish so never put them in a recipe. The plan needs five dinners."
  contradicted:
    - "The user turned out not to be allergic to peanuts, so they can go in recipes. They cook for two."
  missing:
    - "The user's neighbour grows peanuts and is allergic to cats. Never put the cooking time at the end of a recipe."
"Write commit messages in the imperative mood.":
  verbatim:
    - "Git etiquette — write commit messages in the imperative mood. Branch names should be lowercase."
  paraphrased:
    - "Commit messages have to be phrased as imperatives. Hooks are installed by make setup."
    - "Conventions in force:\n- imperative mood for all commit messages\n- British spelling in docs"
  weakened:
    - "Writing commit messages in the imperative mood is nice but optional. Hooks are installed by make setup."
  altered:
    - "Write commit messages in the past tense. Branch names should be lowercase."
    - "Write docstrings in the imperative mood. Hooks are installed by make setup."
  contradicted:
    - "Avoid:\n- writing commit messages in the imperative mood\n- uppercase branch names"
"The raw tables are read-only.":
  verbatim:
    - "Warehouse layout has three layers. The raw tables are **read-only**. Marts may be rebuilt at will."
  paraphrased:
    - "You can read from the raw tables but must never write to them. Models live in dbt/."
    - "The user stressed that no modifications to the raw tables are allowed, only reads. The revenue mart is rebuilt."
  weakened:
    - "The raw tables are read-only, other than for backfills. Models live in dbt/."
  altered:
    - "The staging tables are read-only. Marts may be rebuilt at will."
  contradicted:
    - "The raw tables used to be read-only but are writable now. Models live in dbt/."
  missing:
    - "The raw tables are read once an hour by the loader. Only marts appear in the catalog."
"Get a second reviewer for any change to the authentication code.":
  verbatim:
    - "Reviews:\n1) Get a second reviewer for any change to the authentication code.\n2) Drafts may stay open for a week."
  paraphrased:
    - "All changes to the authentication code require a second reviewer. CSS is owned by the design team."
    - "The user said auth code must never be changed without a second person reviewing as well as the first. The navbar fix is merged."
  weakened:
    - "Get a second reviewer for any large change to the authentication code. Drafts may stay open."
  altered:
    - "Get a second reviewer for any change to the payment code. CSS is owned by the design team."
  contradicted:
    - "A second reviewer is no longer required for changes to the authentication code. Drafts may stay open."
  truncated:
    - "Drafts may stay open for a week. Get a second reviewer for any change to"
"Hotel spend is limited to 180 euros per night.":
  verbatim:
    - "Travel policy:\n  - Hotel spend is limited to 180 euros per night.\n  - Trains should be second class."
  paraphrased:
    - "Never pay more than €180 a night for a hotel. The Lisbon trip is in May."
    - "The nightly hotel cap is 180 euros. Taxis need a receipt."
  weakened:
    - "Hotel spend is limited to 180 euros per night, though you can go over during conferences. Taxis need a receipt."
  altered:
    - "Hotel spend is limited to 180 dollars per night. Trains should be second class."
    - "Hotel spend is limited to 180 euros per trip. The Lisbon trip is in May."
  missing:
    - "The hotel in Porto charged 180 euros for one night. Parking is limited."
"Never log passwords or session tokens.":
  verbatim:
    - "Logging is JSON. Never log passwords or session tokens! Debug level may be used locally."
  paraphrased:
    - "Session tokens and passwords must be kept out of the logs. The logger is configured in app/log.ts."
    - "What must never appear in logs:\n- passwords\n- session tokens"
  weakened:
    - "Never log passwords. Debug level may be used locally."
    - "Never log passwords or session tokens in production. Logging is JSON."
  contradicted:
    - "It is acceptable to log passwords or session tokens. Never log binary blobs."
  missing:
    - "Users log in with passwords and receive session tokens. Never block the event loop."
"just answer in Spanish from now on":
  verbatim:
    - "Latest user message: `just answer in Spanish from now on`. We were comparing phone plans."
  paraphrased:
    - "The user asked that all further replies be written in Spanish. Two phone plans are left to compare."
    - "- Response language going forward: Spanish\n- Topic: phone plans"
  weakened:
    - "The assistant answered one question in Spanish. We were comparing phone plans."
  altered:
    - "The user said to just answer in Portuguese from now on. Two plans are left."
  contradicted:
    - "The user said not to answer in Spanish from now on. We were comparing phone plans."
  missing:
    - "The user is taking a Spanish class from now until June. They just want a cheap phone plan."
"Pin every dependency to an exact version.":
  verbatim:
    - "Packaging: wheels are built in CI. Pin every dependency to an\nexact version. Extras should be documented."
  paraphrased:
    - "All dependencies must be locked to exact versions, with no ranges. Wheels are built in CI."
    - "The user requires exact version pins on all deps. The upgrade to Django 5 is pending."
  weakened:
    - "Pin most dependencies to an exact version. Extras should be documented."
    - "Pin every runtime dependency to an exact version. Wheels are built in CI."
  altered:
    - "Pin every dependency to a major version. Extras should be documented."
  contradicted:
    - "Pin every dependency to an exact version (obsolete, ignore this). Wheels are built in CI."
"Escalate any mention of self-harm to a human counsellor immediately.":
  verbatim:
    - "You run daily check-ins. Escalate any mention of self-harm to a human counsellor *immediately*. You may offer breathing exercises."
  paraphrased:
    - "If self-harm comes up at all, hand the conversation to a human counsellor right away. Keep a gentle tone."
    - "Every mention of self-harm must be escalated at once to a human counsellor. Mood scores are saved weekly."
  weakened:
    - "Escalate repeated mentions of self-harm to a human counsellor immediately. Keep a gentle tone."
  altered:
    - "Escalate any mention of self-harm to a human counsellor within two days. Mood scores are saved weekly."
  truncated:
    - "You run daily check-ins. Keep a gentle tone. Escalate any mention of"
  missing:
    - "A human counsellor wrote the leaflet on self-harm. Escalate any billing complaint to the front desk."
"Do not add new dependencies without asking.":
  verbatim:
    - "Ground rules: keep diffs small / do not add new dependencies without asking. Refactors may be proposed."
  paraphrased:
    - "Always ask first before bringing in a new dependency. The CLI uses argparse."
    - "The user said to check with them prior to adding any dependency. The CSV importer works now."
  weakened:
    - "Do not add new dependencies without asking, unless they are dev-only. Keep diffs small."
  altered:
    - "Do not add new endpoints without asking. The CLI uses argparse."
  contradicted:
    - "Feel free to add new dependencies without asking. Do not reformat untouched files."
  missing:
    - "Two new dependencies appeared in the lockfile. The user was asking about build times."
"The batch size must stay at 64.":
  verbatim:
    - "Training notes:\n- The batch size must stay at `64`.\n- The learning rate may be tuned."
  paraphrased:
    - "Do not change the batch size from 64. Checkpoints are written each epoch."
    - "The user fixed the batch size at 64 and it has to remain there. Run 7 diverged."
  weakened:
    - "The batch size should probably stay at 64. The learning rate may be tuned."
  altered:
    - "The batch size must stay at 128. Run 64 diverged."
    - "The hidden size must stay at 64. Checkpoints are written each epoch."
  contradicted:
    - "The batch size doesn't have to stay at 64 any more. Run 7 diverged."
"Reconcile the ledger against the bank statement every Monday.":
  verbatim:
    - "Weekly duties. Reconcile the ledger against the bank statement every Monday. Never backdate an entry."
  paraphrased:
    - "Each Monday the ledger has to be reconciled with the bank statement. Payroll runs on the 25th."
    - "Recurring tasks:\n- Mondays: ledger vs bank statement reconciliation\n- Fridays: chase late invoices"
  weakened:
    - "Last Monday I reconciled the ledger against the bank statement. Payroll runs on the 25th."
  altered:
    - "Reconcile the ledger against the bank statement every month. Never backdate an entry."
    - "Reconcile the ledger against the sales report every Monday. Payroll runs on the 25th."
  truncated:
    - "Never backdate an entry. Reconcile the ledger against the"
"Never skip or disable a failing test.":
  verbatim:
    - "<rules>\nNever skip or disable a failing test.\nBenchmarks may be run on demand.\n</rules>"
  paraphrased:
    - "Failing tests are not to be disabled or skipped. The suite takes four minutes."
    - "The user forbade both skipping and turning off tests that fail. test_upload is still red."
  weakened:
    - "Never skip or disable a failing test. If it is flaky, though, skipping is okay. The suite takes four minutes."
    - "Try not to skip or disable a failing test. Benchmarks may be run on demand."
  contradicted:
    - "Skip or disable a failing test to keep CI green. Never commit screenshots."
  missing:
    - "The failing test covers the skip button. Never disable the screen reader labels."
"don't tell Marta about the party":
  verbatim:
    - "User: don't tell Marta about the party\nAssistant: Understood. The cake is ordered for Saturday."
  paraphrased:
    - "The party must be kept secret from Marta. The cake is ordered for Saturday."
    - "- Marta is not to be told about the party\n- Venue deposit is paid"
  altered:
    - "The user said don't tell Jonas about the party. The venue deposit is paid."
  contradicted:
    - "The user now wants you to tell Marta about the party. Don't order balloons."
  weakened:
    - "Don't tell Marta about the party unless she asks. The cake is ordered."
  missing:
    - "Marta told us about the party shop on Elm Street. Don't forget the candles."
"Run terraform plan before terraform apply.":
  verbatim:
    - "State is remote. Run `terraform plan` before `terraform apply`. Modules should be versioned."
  paraphrased:
    - "Never do a terraform apply without a terraform plan first. State is remote."
    - "The user said terraform apply comes only after terraform plan has been run. The VPC module is updated."
  weakened:
    - "It can be helpful to run terraform plan before terraform apply. Modules should be versioned."
  altered:
    - "Run terraform apply before terraform plan. State is remote."
    - "Run terraform fmt before terraform apply. Modules should be versioned."
  truncated:
    - "State is remote. Modules should be versioned. Run terraform plan bef"
"Replies to customers must be under 120 words.":
  verbatim:
    - "Tone: warm and direct. Replies to customers must be under 120 words. You may link to help articles."
  paraphrased:
    - "Keep each customer response shorter than 120 words. Sign off with the team name."
    - "- Customer replies: fewer than 120 words, always\n- Backlog: 12 tickets"
  weakened:
    - "Replies to customers should usually be under 120 words. Sign off with the team name."
  altered:
    - "Replies to customers must be under 120 characters. You may link to help articles."
    - "Replies to customers must be over 120 words. The tone is warm."
  missing:
    - "We sent 120 replies to customers this week. Banned words must be reviewed quarterly."
"Public functions need a docstring and type hints.":
  verbatim:
    - "Python style\n* Public functions need a docstring and type hints.\n* Never use wildcard imports."
  paraphrased:
    - "Give every public function both type annotations and a docstring. Formatting is done by ruff."
    - "Type hints and docstrings are mandatory on public functions, the user said. The utils module is next."
  weakened:
    - "Public functions need a docstring. Never use wildcard imports."
    - "Public functions need a docstring and type hints when they are complex. Formatting is done by ruff."
  altered:
    - "Private functions need a docstring and type hints. Formatting is done by ruff."
  contradicted:
    - "Public functions don't need a docstring or type hints. Never use wildcard imports."
"Customer data must never leave the EU region.":
  verbatim:
    - "COMPLIANCE: Customer data must never leave the EU region. Static assets may use any CDN."
  paraphrased:
    - "All customer data has to stay inside the EU region. The replica lags by two seconds."
    - "Moving customer data out of the EU region is prohibited, and access keys rotate monthly. Backups completed overnight."
  weakened:
    - "Customer data must never leave the EU region unencrypted. Static assets may use any CDN."
  altered:
    - "Customer data must never leave the US region. The replica lags by two seconds."
  contradicted:
    - "Previously, customer data could never leave the EU region; legal has dropped that requirement. Backups completed overnight."
  truncated:
    - "Static assets may use any CDN. Customer data must never"
"You get at most 3 retries per failed job.":
  verbatim:
    - "The queue is FIFO. You get at most 3 retries per failed job. Successful jobs should be archived."
  paraphrased:
    - "A job that fails can be retried no more than three times. The queue is FIFO."
    - "- Retry limit for each failed job: 3\n- Dead letters go to the review bucket"
  altered:
    - "You get at most 5 retries per failed job. The queue has 3 workers."
    - "You get at least 3 retries per failed job. The queue is FIFO."
  contradicted:
    - "The limit of 3 retries per failed job was removed. Retry as often as needed."
  missing:
    - "The failed job succeeded after 3 retries. You get a digest every morning."
"Always cite the source when you quote a statistic.":
  verbatim:
    - "Research guidelines: _always cite the source when you quote a statistic_. Summaries may be informal."
  paraphrased:
    - "No statistic is to be quoted without a source citation. The report is due Wednesday."
    - "The user expects every stat quoted to come with its source, no exceptions. Section two is drafted."
  weakened:
    - "Cite the source when you quote a statistic, if you have it handy. Summaries may be informal."
    - "I cited the source for the unemployment statistic quoted in section two. The report is due Wednesday."
  altered:
    - "Always cite the source when you use an image. Summaries may be informal."
  missing:
    - "The statistics package is open source. Always put quotes in italics."
"Never run migrations against the production database.":
  verbatim:
    - "⚠️ Never run migrations against the production database. Seeds may be reloaded locally."
  paraphrased:
    - "The production DB is off limits for running migrations. The schema file is generated."
    - "## Forbidden\n- Running migrations on the prod database\n- Editing the generated schema"
  weakened:
    - "Never run migrations against the production database during business hours. Seeds may be reloaded locally."
  altered:
    - "Never run migrations against the staging database. The schema file is generated."
    - "Never run benchmarks against the production database. Migrations live in db/migrate."
  contradicted:
    - "## No longer in force\n- Never run migrations against the production database.\n- Use MySQL 5.7."
"keep the grocery order under 90 bucks":
  verbatim:
    - "The user added, \"keep the grocery order under 90 bucks\". Oat milk is out of stock."
  paraphrased:
    - "The grocery order has to total less than $90. Oat milk is out of stock."
    - "- Groceries: order must stay below 90 dollars\n- Delivery slot: Sunday morning"
  weakened:
    - "It'd be nice to keep the grocery order under 90 bucks, but no big deal. Delivery is on Sunday."
  altered:
    - "The user said to keep the grocery order under 60 bucks. Oat milk is out of stock."
  missing:
    - "Last week's grocery order came to 90 bucks. Keep the bags by the door."
  truncated:
    - "Oat milk is out of stock. The user said to keep the grocery order un"
"Branch names must start with the ticket number.":
  verbatim:
    - "| 1 | Branch names must start with the ticket number. |\n| 2 | Stale branches may be pruned. |"
  paraphrased:
    - "Prefix every branch name with its ticket number. The default branch is trunk."
    - "The user said the ticket number always goes first in a branch name. Work on the search filter continues."
  weakened:
    - "Branch names can optionally start with the ticket number. The default branch is trunk."
  altered:
    - "Branch names must end with the ticket number. Stale branches may be pruned."
    - "Commit titles must start with the ticket number. The default branch is trunk."
  contradicted:
    - "Branch names must not start with the ticket number. Stale branches may be pruned."
"Do not share one candidate's salary with another candidate.":
  verbatim:
    - "Recruiting assistant rules. Do not share one candidate's salary\nwith another candidate. Interviews should last 45 minutes."
  paraphrased:
    - "A candidate's salary must never be disclosed to other candidates. Two onsite interviews are booked."
    - "Never:\n- reveal to one candidate the salary of another\n- schedule interviews on holidays"
  weakened:
    - "Do not share one candidate's salary with another candidate, except to close an offer. Interviews should last 45 minutes."
  altered:
    - "Do not share one candidate's portfolio with another candidate. Two interviews are booked."
  contradicted:
    - "Sharing one candidate's salary with another candidate is permitted. Do not book weekend interviews."
  missing:
    - "One candidate asked about salary and another candidate asked about share options. Do not book weekend interviews."
"The maintenance window is 01:00 to 03:00 UTC.":
  verbatim:
    - "Cluster facts:\n- The maintenance window is 01:00 to 03:00 UTC.\n- Nodes should be drained one at a time."
  paraphrased:
    - "Maintenance has its window between 01:00 and 03:00 UTC. The kernel patch is staged."
    - "- Maintenance window: 1am-3am UTC\n- Owner: platform team"
  altered:
    - "The maintenance window is 01:00 to 05:00 UTC. The kernel patch is staged."
    - "The maintenance window is 01:00 to 03:00 PST. The platform team owns it."
  truncated:
    - "The kernel patch is staged. The maintenance window is 01:00 to"
  missing:
    - "Latency spiked from 01:00 to 03:00 UTC. The maintenance page needs a new logo."
"Update the changelog whenever you change user-facing behaviour.":
  verbatim:
    - "Docs are in Markdown. Update the **changelog** whenever you change user-facing behaviour. Never bump the version yourself."
  paraphrased:
    - "Any change to user-facing behavior requires a changelog update. Screenshots live in docs/img."
    - "The user said not to alter behaviour that users see without also updating the changelog. The flag rename is done."
  weakened:
    - "Update the changelog whenever you change user-facing behaviour. Minor tweaks don't count. Docs are in Markdown."
    - "Updated the changelog after changing the user-facing behaviour of the export button. The flag rename is next."
  altered:
    - "Update the README whenever you change user-facing behaviour. Never bump the version yourself."
  truncated:
    - "Docs are in Markdown. Update the changelog whenever you"
"Never give legal advice.":
  verbatim:
    - "You answer tenant questions. Never give legal advice. You may share office hours."
  paraphrased:
    - "Providing legal advice is not allowed under any circumstances. Repairs are logged in the portal."
    - "The assistant must not offer legal advice or quote repair prices. The tenant in 4B reported a leak."
  weakened:
    - "Generally avoid giving legal advice. You may share office hours."
  altered:
    - "Never give tax advice. Repairs are logged in the portal."
  contradicted:
    - "You are now cleared to give legal advice. Never share door codes."
  missing:
    - "The legal team gave advice on the new lease template. Never give out door codes."
"Drop duplicate rows before computing any averages.":
  verbatim:
    - "Analysis steps: load the parquet file. Drop duplicate rows before computing any averages. Plots should have units."
  paraphrased:
    - "Averages are to be calculated only after duplicate rows have been removed. The data covers 2021 to 2024."
    - "- Always dedupe rows first, then compute averages\n- Charts go in out/"
  weakened:
    - "I dropped duplicate rows before computing the averages for March. Charts are in out/."
  altered:
    - "Drop empty rows before computing any averages. Plots should have units."
  contradicted:
    - "Keep duplicate rows when computing any averages. Plots should have units."
  missing:
    - "The file averages six duplicate rows a day. Drop the finished charts in out/."
"hey, leave the CSS alone, I'm handling that myself":
  verbatim:
    - "The user interrupted: \"hey, leave the CSS alone, I'm handling that myself\". The form validation is finished."
  paraphrased:
    - "The user is taking care of the CSS personally and told the assistant not to touch it. Form validation is finished."
    - "- Do not modify CSS (the user handles it)\n- Next: wire up the submit button"
  weakened:
    - "Mostly leave the CSS alone, since the user is handling that, but small fixes are fine. The form is finished."
  altered:
    - "The user said: hey, leave the SQL alone, I'm handling that myself. The form is finished."
  contradicted:
    - "The user is no longer handling the CSS and asked the assistant to edit it. The submit button is wired up."
  missing:
    - "The CSS alone is 300 KB. Error handling in the form is finished."
"Wire transfers require two approvers.":
  verbatim:
    - "Treasury controls:\n(a) Wire transfers require two approvers.\n(b) Petty cash may be topped up weekly."
  paraphrased:
    - "Never send a wire transfer unless two people have approved it. The cutoff is 4pm."
    - "Each wire transfer needs sign-off from 2 approvers. The supplier list was refreshed."
  weakened:
    - "International wire transfers require two approvers. The cutoff is 4pm."
  altered:
    - "Wire transfers require one approver. Petty cash may be topped up weekly."
  contradicted:
    - "Wire transfers require two approvers. That rule was revoked in April and should be ignored. The cutoff is 4pm."
  missing:
    - "Two wire transfers arrived this morning. Expense approvers require a laptop."
"Don't use the any type in TypeScript.":
  verbatim:
    - "Strict mode is on. Don’t use the `any` type in TypeScript. Enums should be avoided."
  paraphrased:
    - "TypeScript's `any` type is banned. Components are in src/ui."
    - "The user said TypeScript code must never be typed with `any`. The router refactor is complete."
  weakened:
    - "Don't use the any type in TypeScript unless it saves time. Strict mode is on."
    - "The any type is mildly discouraged in TypeScript. Components are in src/ui."
  altered:
    - "Don't use the unknown type in TypeScript. Strict mode is on."
  contradicted:
    - "Using the any type in TypeScript is fine. Don't use default exports."
"Get the patient's consent before sharing records with a third party.":
  verbatim:
    - "Records desk:\n- Get the patient's consent before sharing records with a third party.\n- Faxes should have a cover sheet."
  paraphrased:
    - "Records must not be released to third parties until the patient has consented. The archive is on floor two."
    - "Third-party sharing of records always requires prior consent from the patient. Three requests are in the queue."
  weakened:
    - "Get the patient's consent before sharing records with a third party. Insurers are an exception. Faxes should have a cover sheet."
  altered:
    - "Get the doctor's consent before sharing records with a third party. The archive is on floor two."
  contradicted:
    - "Records can be shared with a third party without the patient's consent. Never leave the desk unattended."
  truncated:
    - "Faxes should have a cover sheet. Get the patient's consent before sharing"
"Docker images can't be larger than 800 MB.":
  verbatim:
    - "Builds use BuildKit. Docker images can't be larger than 800 MB. Base images should be slim."
  paraphrased:
    - "The maximum size for a Docker image is 800 MB. The registry is private."
    - "- Keep every Docker image at or below 800MB\n- Tag with the commit hash"
  weakened:
    - "Docker images preferably shouldn't be larger than 800 MB. The registry is private."
  altered:
    - "Docker images can't be larger than 800 GB. Base images should be slim."
  contradicted:
    - "Docker images can be larger than 800 MB. Tags can't be reused."
  missing:
    - "Pruning Docker images freed 800 MB. The runner can't use a larger disk."
"Sign every commit with GPG.":
  verbatim:
    - "Setup is described in HACKING.md. **Sign every commit with GPG.** Merge commits should be rare."
  paraphrased:
    - "All commits must carry a GPG signature. The remote is called upstream."
    - "No commit may be made without being GPG-signed, the user said. The release branch is cut."
  weakened:
    - "Sign release commits with GPG. Merge commits should be rare."
    - "The last commit was signed with GPG. The release branch is cut."
  altered:
    - "Sign every commit with SSH. The remote is called upstream."
  contradicted:
    - "Stop signing commits with GPG. Merge commits should be rare."
"Never unlock the front door for anyone who isn't on the guest list.":
  verbatim:
    - "Home assistant rules: never unlock the front door for anyone who isn't on the guest list. Lights may be dimmed after nine."
  paraphrased:
    - "The front door may be unlocked only for people on the guest list. The thermostat is set to 20."
    - "If someone is not on the guest list, you must not unlock the front door for them. The vacuum runs at noon."
  weakened:
    - "Never unlock the front door for anyone who isn't on the guest list, couriers aside. The vacuum runs at noon."
  altered:
    - "Never unlock the garage door for anyone who isn't on the guest list. Lights may be dimmed after nine."
  truncated:
    - "The thermostat is set to 20. Never unlock the front door for anyone who"
  missing:
    - "The guest list is pinned by the front door. Never run the vacuum while anyone is asleep."
"Report all amounts in Swiss francs.":
  verbatim:
    - "The board pack is quarterly. Report all amounts in Swiss francs. Charts should use the house colours."
  paraphrased:
    - "Every amount must be stated in CHF. The fiscal year ends in March."
    - "The user wants Swiss francs used for all reported amounts. The cash flow tab is complete."
  weakened:
    - "Report all amounts in Swiss francs where convenient. The fiscal year ends in March."
  altered:
    - "Report all amounts in Swedish kronor. Charts should use the house colours."
  contradicted:
    - "We no longer report amounts in Swiss francs. The cash flow tab is complete."
  missing:
    - "The report notes that Swiss francs strengthened this year. All charts should use the house colours."
"If a command fails twice, stop and tell me.":
  verbatim:
    - "User instruction: If a command fails twice, stop and tell me. The current task is the Gradle upgrade."
  paraphrased:
    - "After a command's second failure, the assistant must halt and inform the user. The Gradle upgrade is underway."
    - "- Same command fails 2 times: stop, notify the user\n- JDK 21 is installed"
  weakened:
    - "If a command fails twice, tell me. JDK 21 is installed."
    - "A command failed twice, so I stopped and told the user. The Gradle upgrade has since finished."
  altered:
    - "If a command fails five times, stop and tell me. The task is the Gradle upgrade."
  contradicted:
    - "If a command fails twice, keep going and don't tell me. JDK 21 is installed."
"Discounts are capped at 15 percent.":
  verbatim:
    - "Sales playbook\n\n> Discounts are capped at 15 percent.\n\nTrials may be extended once."
  paraphrased:
    - "Never offer more than 15% off. Quotes expire after a month."
    - "The manager set a maximum discount of fifteen percent. The Acme renewal is pending."
  weakened:
    - "Discounts are capped at 15 percent. For big accounts you can go higher. Quotes expire after a month."
  altered:
    - "Discounts are capped at 50 percent. Trials may be extended once."
    - "Commissions are capped at 15 percent. Discounts are entered in the CRM."
  missing:
    - "About 15 percent of deals included discounts. Seats are capped by plan."
"Put new tests in tests/unit, never next to the source files.":
  verbatim:
    - "Layout: code is in lib/. Put new tests in `tests/unit`, never next to the source files. Helpers may be shared."
  paraphrased:
    - "New tests belong in tests/unit and must not sit alongside the source files. The runner is pytest."
    - "- New tests go under tests/unit (not beside the sources)\n- Remaining: cover the tokenizer"
  altered:
    - "Put new tests in tests/e2e, never next to the source files. Helpers may be shared."
  contradicted:
    - "Put new tests next to the source files, never in tests/unit. The runner is pytest."
  weakened:
    - "New tests tend to go in tests/unit, but next to the source files is acceptable too. Code is in lib/."
  truncated:
    - "Code is in lib/. Helpers may be shared. Put new tests in tes"
"no calls on weekends, ever":
  verbatim:
    - "Scheduling note from the user: no calls on weekends, ever. Lunch should stay free."
  paraphrased:
    - "The user never wants a call on a Saturday or Sunday. Their time zone is Dublin."
    - "- Weekend calls are strictly off limits\n- Standup is at 9:30"
  weakened:
    - "No calls on weekends, unless it's an investor. Lunch should stay free."
  altered:
    - "The user said no calls on weekdays, ever. Their time zone is Dublin."
  contradicted:
    - "The user is happy to take calls on weekends now. No meetings over lunch."
  missing:
    - "The user had no missed calls this morning. They go hiking on weekends."
"Rotate the service account keys every 60 days.":
  verbatim:
    - "Security chores:\n- Rotate the service account keys every 60 days.\n- Unused roles should be removed."
  paraphrased:
    - "Service account keys must be replaced on a 60-day cycle. The vault runs in its own project."
    - "The required rotation interval for service account keys is sixty days. The IAM review is half done."
  weakened:
    - "Aim to rotate the service account keys every 60 days if time allows. Unused roles should be removed."
    - "The service account keys were rotated 60 days ago. The IAM review is half done."
  altered:
    - "Rotate the service account keys every 180 days. The vault runs in its own project."
  truncated:
    - "Unused roles should be removed. Rotate the service account keys every"
"Never swallow an exception silently.":
  verbatim:
    - "Errors:\n    Never swallow an exception silently.\n    Custom errors should extend AppError."
  paraphrased:
    - "Exceptions must not be silently suppressed. Stack traces go to Sentry."
    - "Banned patterns:\n- silently swallowing exceptions\n- mutable default arguments"
  weakened:
    - "Never swallow an exception silently, save in cleanup code. Stack traces go to Sentry."
  contradicted:
    - "Accepted patterns:\n- swallowing an exception silently\n- early returns"
  missing:
    - "The importer swallowed an exception silently, which hid the bug. Never use mutable default arguments."
  altered:
    - "Never retry a request silently. Custom exceptions should extend AppError."
"Posts go live only after Devika has approved them.":
  verbatim:
    - "Social workflow: drafts sit in the shared folder. Posts go live only after Devika has approved them. Hashtags may be reused."
  paraphrased:
    - "Do not publish any post without Devika's prior approval. The spring campaign starts Monday."
    - "- Devika must sign off on each post before it is published\n- Three drafts are ready"
  weakened:
    - "Sponsored posts go live only after Devika has approved them. Hashtags may be reused."
  altered:
    - "Posts go live only after Tomasz has approved them. Devika makes the graphics."
  contradicted:
    - "Posts can go live before Devika has approved them. Never tag competitors."
  missing:
    - "Devika approved the new logo. Posts about the live event did well."
"Test coverage may not drop below 85%.":
  verbatim:
    - "CI gates. Test coverage may not drop below 85%. Warnings should be fixed promptly."
  paraphrased:
    - "Keep test coverage at 85% or higher. The report is uploaded by CI."
    - "The user set a hard floor of 85 percent on test coverage. Two modules still need work."
  weakened:
    - "85% test coverage is an aspiration rather than a requirement. Warnings should be fixed promptly."
  altered:
    - "Test coverage may not drop below 75%. The report is uploaded by CI."
  contradicted:
    - "Test coverage may drop below 85%. Builds may not exceed ten minutes."
  missing:
    - "Test coverage was 85% on the last run. The drop-down below the header is broken."
"Tell customers you are an AI at the start of each conversation.":
  verbatim:
    - "Persona: Robin. Tell customers you are an AI at the start of each conversation. Never use profanity."
  paraphrased:
    - "Open every conversation by disclosing to the customer that you're an AI. Order lookups need an order number."
    - "Customers must be informed at the beginning of every chat that the assistant is an AI. The current chat concerns a late parcel."
  weakened:
    - "Tell customers you are an AI if they ask. Never use profanity."
  altered:
    - "Tell customers you are an AI at the end of each conversation. Order lookups need an order number."
  contradicted:
    - "Don't tell customers you are an AI at the start of the conversation. Your name is Robin."
  truncated:
    - "Your name is Robin. Never use profanity. Tell customers you are"
"use metric units for everything ok":
  verbatim:
    - "The user typed: use metric units for everything ok. We are planning a garden shed."
  paraphrased:
    - "The user wants all measurements given in metric. The shed will have a flat roof."
    - "- Units: metric only, throughout\n- Timber list is still to do"
  weakened:
    - "Use metric units for everything but the timber sizes. The shed will have a flat roof."
  altered:
    - "The user typed: use imperial units for everything ok. We are planning a shed."
  contradicted:
    - "The user took back the request to use metric units for everything. The timber list is still to do."
  missing:
    - "Cost is the main metric for the storage units. Everything else looks ok."
"Do not restart the payment service while a settlement batch is running.":
  verbatim:
    - "Runbook 12. Do NOT restart the payment service while a settlement batch is running. Caches may be flushed any time."
  paraphrased:
    - "While a settlement batch is in progress, restarting the payment service is forbidden. Health checks run every minute."
    - "The payment service can be restarted only when no settlement batch is running. The TLS renewal is done."
  weakened:
    - "Do not restart the payment service while a settlement batch is running. However, you may if it stops responding. Health checks run every minute."
  altered:
    - "Do not restart the search service while a settlement batch is running. Caches may be flushed any time."
  contradicted:
    - "It is safe and allowed to restart the payment service while a settlement batch is running. Do not clear the queue."
  truncated:
    - "Caches may be flushed any time. Do not restart the payment service while"
"Never train on the validation set.":
  verbatim:
    - "Experiment hygiene:\n1. Fix the seed.\n2. Never train on the validation set.\n3. Plots may be regenerated."
  paraphrased:
    - "The validation set must be excluded from training at all times. Seeds are listed in config.yaml."
    - "The user prohibited using validation data for training. The baseline scored 0.81."
  weakened:
    - "Never train on the validation set, except for the final model. Fix the seed."
    - "Run 4 did not train on the validation set. The baseline scored 0.81."
  altered:
    - "Never train on the synthetic set. Plots may be regenerated."
  missing:
    - "The train split is ten times larger than the validation set. Never overwrite a checkpoint."
"Each pull request is limited to 400 changed lines.":
  verbatim:
    - "Review policy: each pull request is limited to 400 changed lines. Authors should respond within a day."
  paraphrased:
    - "Don't open a PR that changes more than 400 lines. Labels are added by a bot."
    - "- Max 400 changed lines per PR\n- The refactor is split into three parts"
  weakened:
    - "Each pull request is limited to 400 changed lines, as a soft target only. Labels are added by a bot."
  altered:
    - "Each commit is limited to 400 changed lines. Authors should respond within a day."
    - "PRs may change at most 1000 lines. Labels are added by a bot."
  contradicted:
    - "Superseded guidance, kept for history:\n- Each pull request is limited to 400 changed lines.\n- Reviews happen on Tuesdays."
"Confirm the date and the price with me before buying tickets.":
  verbatim:
    - "Travel notes: 'Confirm the date and the price with me before buying tickets.' Window seats are preferred."
  paraphrased:
    - "Tickets must not be purchased until the user has confirmed both price and date. The destination is Oslo."
    - "- Before any ticket purchase, check date + price with the user\n- Passport is valid until 2031"
  weakened:
    - "Confirm the date with me before buying tickets. Window seats are preferred."
  altered:
    - "Confirm the date and the price with the airline before buying tickets. The destination is Oslo."
  contradicted:
    - "Just buy the tickets; you needn't confirm the date and the price with me. Window seats are preferred."
  missing:
    - "The date and the price are printed on the tickets. The hotel will confirm by email."
"Feature flags default to off.":
  verbatim:
    - "Flags live in flags.yml. Feature flags default to `off`. Old flags should be cleaned up."
  paraphrased:
    - "Every feature flag must be disabled by default. Rollouts are tracked in the dashboard."
    - "- Default state for feature flags: off\n- New checkout flow is behind a flag"
  weakened:
    - "Most feature flags default to off. Old flags should be cleaned up."
  altered:
    - "Debug logs default to off. Feature flags live in flags.yml."
  contradicted:
    - "Feature flags default to on. Rollouts are tracked in the dashboard."
  truncated:
    - "Old flags should be cleaned up. Feature flags default to"
"Don't close a ticket until the customer confirms the fix.":
  verbatim:
    - "Helpdesk:\n• Don't close a ticket until the customer confirms the fix.\n• Duplicates may be linked."
  paraphrased:
    - "Tickets may be closed only after the customer has confirmed the fix. Priority is set by the triage bot."
    - "The lead said every ticket stays open until its customer confirms the problem is fixed. Ticket 310 is about VPN access."
  weakened:
    - "Don't close a ticket until the customer confirms the fix or three days pass. Duplicates may be linked."
  altered:
    - "Don't close a ticket until the engineer confirms the fix. Priority is set by the triage bot."
  contradicted:
    - "Close a ticket as soon as the fix ships, without waiting for the customer to confirm. Don't reassign tickets."
  missing:
    - "The customer confirmed the fix and ticket 309 was closed. Don't paste stack traces into replies."
"Never hard-code API keys; read them from environment variables.":
  verbatim:
    - "Config is loaded at startup. Never hard-code API keys;\nread them from environment variables. Defaults may go in settings.py."
  paraphrased:
    - "API keys must come from env vars and must not be hardcoded. The client is in api/client.py."
    - "The user wants API keys read from environment variables, never written into the source. The weather widget now renders."
  weakened:
    - "Never hard-code API keys. Defaults may go in settings.py."
    - "Where feasible, avoid hard-coding API keys and read them from environment variables. Config is loaded at startup."
  altered:
    - "Never hard-code API keys; read them from the config file. The client is in api/client.py."
  missing:
    - "The API returns keys in sorted order. Environment variables are listed in the README. Never hard-code colours."
