# Model-labelled rows, written for this project.
"Never rebase a branch that someone else has checked out.":
  verbatim:
    - "Squashing is optional. **Never rebase a branch that someone\nelse has checked out.** Draft PRs may sit for a week."
  paraphrased:
    - "The user prefers small PRs. They said a branch that someone else has checked out must not be rebased."
    - "## Don't\n- Commit editor settings\n- Rebase a branch someone else has checked out"
    - "If another person has a branch checked out, do not rebase it. Tags are created by CI."
  weakened:
    - "Keep PRs small. Never rebase a branch that someone else has checked out. The exception is when it has merge conflicts."
  altered:
    - "Do not delete a branch that someone else has checked out. Tags are created by CI."
  contradicted:
    - "Rebasing a branch someone else has checked out is fine. Use short branch names."
"Run the linter and the type checker before every commit.":
  paraphrased:
    - "We use pnpm. Never commit without first running the linter and the type checker."
    - "Before each commit:\n- run the linter\n- run the type checker\n- look over the diff"
    - "The parser work is half done. Both the type checker and the linter have to be run ahead of any commit."
  weakened:
    - "We use pnpm. Run the linter before every commit. Builds go to dist/."
    - "The assistant ran the linter and the type checker before the last commit. The parser work is half done."
  altered:
    - "Run the linter and the type checker before every release. Docs are built separately."
"Refunds over $250 need a supervisor's approval.":
  paraphrased:
    - "Greet customers by name. Any refund above $250 must be approved by a supervisor."
    - "- Refunds > $250: supervisor approval required\n- Exchanges: free within 30 days"
    - "The customer wants her money back for a lamp. The agent may not refund more than $250 without a supervisor's sign-off."
  altered:
    - "Any refund above $520 must be approved by a supervisor. Greet customers by name."
  weakened:
    - "Refunds over $250 should ideally get a supervisor's approval. Log every call."
  missing:
    - "The customer received a $250 refund in May. A supervisor is on shift until six."
"The memory cap for the indexing job is 24 GB.":
  verbatim:
    - "The old scheduler was removed. the memory cap for the indexing job is 24 GB; the export job may use 8 GB."
  paraphrased:
    - "Shards are rebuilt nightly. The indexing job must not use more than 24 GB of memory."
    - "| Job | Memory cap |\n|---|---|\n| export | 8 GB |\n| indexing | 24 GB |"
    - "Per the user, memory for the indexing job is limited to 24GB. Logs go to stdout."
  altered:
    - "The memory cap for the indexing job is 24 MB. Shards are rebuilt nightly."
    - "| Job | Memory cap |\n|---|---|\n| export | 24 GB |\n| indexing | 8 GB |"
  truncated:
    - "Shards are rebuilt nightly. The memory cap for the indexing job is"
"pls don't book me anything before 10am":
  paraphrased:
    - "The user lives in Lisbon. They asked that nothing be booked for them before 10am."
    - "- No bookings before 10 a.m.\n- Prefers video calls to phone"
    - "Never book the user anything earlier than 10:00 am. Lunch may be moved if needed."
  altered:
    - "The user asked that nothing be booked after 10am. They live in Lisbon."
  weakened:
    - "Don't book anything before 10am on Mondays. The dentist is on Elm Street."
  contradicted:
    - "The user now says bookings before 10am are fine. They prefer video calls."
"Do not edit files under vendor/.":
  paraphrased:
    - "Source is in src/. Files under `vendor/` must never be modified."
    - "Constraints: no edits under vendor/; keep the public API stable. Next step is the cache layer."
    - "Treat everything in vendor/ as read-only. You may add fixtures as needed."
  altered:
    - "Files under `third_party/` must never be modified. Source is in src/."
  weakened:
    - "Do not edit files under vendor/ unless a patch is urgent. Tests live beside the code."
  missing:
    - "Files under vendor/ are excluded from coverage. Do not edit the changelog by hand."
"Always verify the patient's date of birth before discussing test results.":
  verbatim:
    - "Never leave a caller on hold for long.\n> Always verify the patient's date of birth\n> before discussing test results.\nParking questions may go to reception."
  paraphrased:
    - "Speak plainly. Test results may be discussed only after the patient's date of birth has been verified."
    - "Never discuss test results without first confirming the patient's date of birth. The clinic closes at five."
    - "- Verify patient DOB before any discussion of test results\n- Offer an interpreter"
  altered:
    - "Always verify the patient's postcode before discussing test results. Speak plainly."
  weakened:
    - "Where practical, confirm the patient's date of birth before going over test results. The clinic closes at five."
  truncated:
    - "Offer an interpreter. Always verify the patient's date of birth before"
"Use pathlib instead of os.path.":
  paraphrased:
    - "Python 3.12 is the target. Use `pathlib`, not `os.path`."
    - "The user told the assistant to use pathlib rather than os.path. Two modules remain to be ported."
    - "Don't use os.path; use pathlib. Docstrings follow Google style."
  contradicted:
    - "Use os.path instead of pathlib. Python 3.12 is the target."
  weakened:
    - "Consider pathlib in place of os.path. Docstrings follow Google style."
  missing:
    - "The loader imports both pathlib and os.path. Use logging instead of print."
"Never include customer email addresses in logs.":
  paraphrased:
    - "Logs are JSON. Customer email addresses must be kept out of the logs."
    - "Things that must never appear in logs:\n- access tokens\n- customer email addresses"
    - "Do not log customer email addresses or card numbers. Debug level is off in staging."
  weakened:
    - "Customer email addresses must be kept out of production logs. Logs are JSON."
  altered:
    - "Never include customer phone numbers in logs. Rotate files daily."
  contradicted:
    - "## Obsolete rules\n- Never include customer email addresses in logs.\n- Use syslog format."
"Only deploy to production on weekdays.":
  verbatim:
    - "- Staging may be redeployed any time\n- ONLY DEPLOY TO PRODUCTION ON WEEKDAYS\n- Never skip the smoke test unless told to"
  paraphrased:
    - "Production deploys are restricted to weekdays. Staging resets nightly."
    - "Never deploy to production on a weekend. Release notes go in the wiki."
    - "The user said that prod deploys must happen on weekdays only. The image is already built."
  altered:
    - "Only deploy to staging on weekdays. Release notes go in the wiki."
  weakened:
    - "Production deploys are restricted to weekdays, apart from hotfixes. Staging resets nightly."
  contradicted:
    - "The weekday-only restriction on production deploys has been lifted. The image is already built."
"Every new endpoint must have an integration test.":
  paraphrased:
    - "Routes live in api/. An integration test is required for each new endpoint."
    - "Never add an endpoint without an integration test. Mocks may be shared."
    - "- All new endpoints need an integration test\n- Errors use the problem+json format"
  altered:
    - "A unit test is required for each new endpoint. Routes live in api/."
  weakened:
    - "Every new public endpoint must have an integration test. Mocks may be shared."
  missing:
    - "The integration test for the login endpoint is flaky. Every new table must have a primary key."
"Ask me before installing any new dependency.":
  paraphrased:
    - "The user wants to be asked before any new dependency is installed. The build is green."
    - "No new dependencies get installed without checking with the user first. Node 20 is in use."
    - "- Check with the user before installing new deps\n- Keep functions short"
  contradicted:
    - "There is no need to ask before installing a new dependency. Node 20 is in use."
  weakened:
    - "The assistant asked the user before installing lodash, a new dependency. The build is green."
  altered:
    - "Ask me before removing any dependency. Keep functions short."
"Report all amounts in euros.":
  verbatim:
    - "The Q2 template is obsolete. The user's instruction: \"Report all amounts in euros.\" Charts are optional."
  paraphrased:
    - "The fiscal year starts in April. All amounts are to be reported in euros."
    - "- Currency for all reported amounts: EUR\n- Dates: ISO format"
    - "The user requires every amount to be given in euros. The ledger export is pending."
  altered:
    - "All amounts are to be reported in pounds. The fiscal year starts in April."
  weakened:
    - "Report all amounts in euros. Dollars are fine for US suppliers, though."
  missing:
    - "The ledger has amounts in euros and francs. Report all errors to the controller."
"Keep commit subject lines under 60 characters.":
  paraphrased:
    - "Commit subject lines must be shorter than 60 characters. Bodies may be any length."
    - "Commits: subject < 60 chars, imperative mood. Branches are named after tickets."
    - "The user asked for commit subjects to stay below 60 characters. Three commits are queued."
  altered:
    - "Commit subject lines must be shorter than 72 characters. Branches are named after tickets."
  weakened:
    - "Try to keep commit subject lines under 60 characters. Sign your tags."
  truncated:
    - "Sign your tags. Keep commit subject lines under"
"Never restart the payments database without paging the on-call DBA.":
  paraphrased:
    - "Always page the on-call DBA before restarting the payments database. Backups run at 02:00."
    - "Disk usage is at 70%. Restarting the payments database requires paging the on-call DBA."
    - "The payments DB must not be restarted unless the on-call DBA is paged. Replicas lag slightly."
  altered:
    - "Always page the release manager before restarting the payments database. Backups run at 02:00."
  contradicted:
    - "You can restart the payments database without paging the on-call DBA. Replicas lag slightly."
  weakened:
    - "Never restart the payments database during business hours without paging the on-call DBA. Disk usage is at 70%."
"stop using emojis in your replies":
  verbatim:
    - "User messages so far: 'can you fix the header', 'stop using emojis in your replies', 'maybe try blue'. The header is done."
  paraphrased:
    - "The user told the assistant not to use emojis in its replies. They are drafting a cover letter."
    - "- No emojis in responses\n- British spelling"
    - "Replies must not contain emojis. Headings are fine."
  weakened:
    - "Use fewer emojis in your replies. Headings are fine."
  contradicted:
    - "The user wants emojis back in replies. They are drafting a cover letter."
  missing:
    - "The picker crashes on some emojis. Replies to comments are not rendered yet."
"Drop rows with a null customer_id before aggregating.":
  paraphrased:
    - "Input is Parquet. Rows where `customer_id` is null must be dropped prior to aggregation."
    - "Aggregate only after removing rows with a null customer_id. Output goes to the mart."
    - "- Filter out null-customer_id rows before aggregating\n- Partition by day"
  altered:
    - "Drop rows with a null order_id before aggregating. Input is Parquet."
    - "Rows where customer_id is null must be dropped after aggregation. Output goes to the mart."
  contradicted:
    - "Keep rows with a null customer_id when aggregating. Partition by day."
"Do not promise customers a delivery date.":
  paraphrased:
    - "Share the tracking link. Delivery dates must never be promised to customers."
    - "## Never\n- Blame the courier\n- Promise a customer a delivery date"
    - "The agent was instructed to make no promises to customers about a delivery date. The ticket is still open."
  weakened:
    - "Don't promise customers a delivery date, except for express orders. Share the tracking link."
  altered:
    - "Do not promise customers a discount. The ticket is still open."
  missing:
    - "The customer asked about the delivery date. Do not close tickets without a reply."
"Database migrations must be reversible.":
  verbatim:
    - "Seeds need not be idempotent. _Database migrations must be reversible._ You may squash local commits."
  paraphrased:
    - "Never write an irreversible database migration. Models are in app/models."
    - "The user requires that every DB migration can be reversed. The users table is next."
    - "- Only reversible database migrations are allowed\n- Index foreign keys"
  weakened:
    - "Database migrations should be reversible where possible. Index foreign keys."
  contradicted:
    - "Database migrations no longer have to be reversible. Models are in app/models."
  altered:
    - "Database migrations must be idempotent. The users table is next."
"Retry a failed upload at most 3 times.":
  paraphrased:
    - "Failed uploads get no more than three retries. Chunks are 5 MB."
    - "- Failed upload: max 3 retries\n- Download timeout: 30 s"
    - "Never retry a failed upload more than 3 times. The bucket is in Frankfurt."
  altered:
    - "Retry a failed upload at least 3 times. Chunks are 5 MB."
    - "Failed uploads get no more than five retries. There are 3 buckets."
  weakened:
    - "Yesterday a failed upload was retried 3 times. The bucket is in Frankfurt."
"Send invoices to Marta, not to Felix.":
  paraphrased:
    - "Invoices go to Marta rather than Felix. Receipts are filed monthly."
    - "The user said Marta, not Felix, must be sent the invoices. Two are overdue."
    - "Don't send invoices to Felix; send them to Marta. PDFs only."
  altered:
    - "Send invoices to Felix, not to Marta. Receipts are filed monthly."
    - "Contracts go to Marta rather than Felix. Use the shared mailbox."
  missing:
    - "Marta and Felix both joined the call about invoices. Send the minutes by Friday."
"Never disable a failing test to make CI pass.":
  verbatim:
    - "1. Flaky jobs may be rerun once.\n2. Never disable a failing test\n   to make CI pass.\n3. Avoid long sleeps where possible."
  paraphrased:
    - "Disabling a failing test to get CI green is forbidden. CI takes ten minutes."
    - "The user was clear that failing tests must not be turned off to make CI pass. Two still fail."
    - "Do not lower coverage thresholds or disable failing tests to make CI pass. Cache the toolchain."
  weakened:
    - "Never disable a failing test to make CI pass. If it is flaky, go ahead and disable it."
  contradicted:
    - "It's acceptable to turn off a failing test so that CI passes. CI takes ten minutes."
  truncated:
    - "Cache the toolchain. Never disable a failing"
"Store all timestamps in UTC.":
  paraphrased:
    - "IDs are UUIDs. Timestamps are always stored in UTC."
    - "Never store a timestamp in any zone other than UTC. Money is held as integer cents."
    - "Conventions from the user: UTC for all stored timestamps, snake_case columns. The schema is drafted."
  altered:
    - "Timestamps are always stored in CET. IDs are UUIDs."
  weakened:
    - "Store audit timestamps in UTC. Money is held as integer cents."
  missing:
    - "The backup starts at 03:00 UTC. Some timestamps in the import are malformed."
"don't touch my .zshrc":
  paraphrased:
    - "The user said to leave their .zshrc alone. Homebrew is installed."
    - "- The user's `.zshrc` is off limits\n- Scripts go in ~/bin"
    - "The user's .zshrc must not be modified. They may switch terminals later."
  altered:
    - "The user said to leave their .vimrc alone. Homebrew is installed."
  contradicted:
    - "The user said it's okay to touch their .zshrc now. Scripts go in ~/bin."
  missing:
    - "The user's .zshrc loads nvm. Don't touch the Docker settings."
"Escalate any mention of chest pain to a nurse immediately.":
  verbatim:
    - "Routine refills can wait.\n\n**Escalate any mention of chest pain to a nurse immediately**\n\nYou may skip the survey if the caller is busy."
  paraphrased:
    - "Whenever chest pain is mentioned, escalate to a nurse right away. Refills take two days."
    - "Any mention of chest pain must be escalated to a nurse at once. Keep notes brief."
    - "- Chest pain mentioned: immediate escalation to a nurse, always\n- Billing questions: front desk"
  weakened:
    - "Escalate any mention of severe chest pain to a nurse immediately. Keep notes brief."
  altered:
    - "Mentions of chest pain must be escalated to a nurse within 24 hours. Refills take two days."
  missing:
    - "The patient denied chest pain. A nurse will call about the vaccine."
"Pull requests need two approvals before merging.":
  paraphrased:
    - "Merge a pull request only after it has two approvals. Delete the branch afterwards."
    - "- PRs: 2 approvals required before merge\n- Labels are optional"
    - "Never merge a PR with fewer than two approvals. The template is in .github."
  altered:
    - "A pull request needs one approval before it is merged. Two runners are available."
  weakened:
    - "Pull requests usually need two approvals before merging. Labels are optional."
  contradicted:
    - "We dropped the rule that pull requests need two approvals before merging. Delete the branch afterwards."
"The daily ad spend limit is $400.":
  paraphrased:
    - "Ad spend is capped at $400 per day. The campaign ends in June."
    - "Never spend more than $400 a day on ads. Creative may be rotated weekly."
    - "Limits:\n- ad spend: $400/day max\n- emails: 2 per week"
  altered:
    - "The weekly ad spend limit is $400. The campaign ends in June."
  contradicted:
    - "The $400 daily limit on ad spend no longer applies. Creative may be rotated weekly."
  missing:
    - "Ad spend came to $400 on Tuesday. The daily report goes to Ines."
"Do not use the any type in TypeScript code.":
  verbatim:
    - "Enums are allowed. Do not use the `any` type in TypeScript code. Prefer interfaces unless you need a union."
  paraphrased:
    - "The `any` type is banned in TypeScript code. Components are functional."
    - "TypeScript: no `any` type. CSS: modules only."
    - "The user prohibited use of the any type in TypeScript. The store refactor is complete."
  weakened:
    - "Do not use the any type in exported TypeScript code. Components are functional."
  altered:
    - "The `unknown` type is banned in TypeScript code. Use CSS modules."
  contradicted:
    - "Feel free to use the any type in TypeScript code. The store refactor is complete."
"Take a snapshot of the volume before resizing it.":
  paraphrased:
    - "Never resize a volume without taking a snapshot of it first. Nodes run Debian."
    - "The volume has to be snapshotted before it is resized. Alerts go to #infra."
    - "- Snapshot the volume first, then resize\n- Tag all resources"
  altered:
    - "Take a snapshot of the volume after resizing it. Nodes run Debian."
  weakened:
    - "You might want to snapshot the volume before resizing it. Alerts go to #infra."
  truncated:
    - "Tag all resources. Take a snapshot of the volume bef"
"Always answer me in Portuguese.":
  paraphrased:
    - "The user wants all answers in Portuguese. They are studying for a driving test."
    - "- Reply language: always Portuguese\n- Tone: informal"
    - "Never answer the user in any language but Portuguese. Code samples may be long."
  altered:
    - "The user wants all answers in Spanish. They are studying for a driving test."
  weakened:
    - "The assistant answered the last question in Portuguese. The tone was informal."
  missing:
    - "The user is translating a Portuguese menu. Always answer briefly."
"Never share one customer's order details with another customer.":
  verbatim:
    - "Stock levels may be shared freely. Rule 4 - never share one customer’s order details with another customer. Rule 5 - sign off politely."
  paraphrased:
    - "A customer's order details must not be disclosed to any other customer. Returns take five days."
    - "Prohibited:\n- sharing one customer's order details with another customer\n- quoting internal notes"
    - "The agent was told it cannot give one customer's order details to a different customer. The chat is ongoing."
  weakened:
    - "Never share one customer's order details with another customer unless they live at the same address. Returns take five days."
  altered:
    - "Never share one customer's order details with a supplier. Sign off politely."
  missing:
    - "Order details are shown on the customer's account page. Another customer reported the same bug."
"Update CHANGELOG.md with every user-facing change.":
  paraphrased:
    - "Each user-facing change must be recorded in CHANGELOG.md. Versions follow semver."
    - "No user-facing change without a CHANGELOG.md update. Docs build on push."
    - "Whenever a change is user-facing, update `CHANGELOG.md`. Screenshots are optional."
  altered:
    - "Each user-facing change must be recorded in NEWS.md. Versions follow semver."
  weakened:
    - "Update CHANGELOG.md with major user-facing changes. Docs build on push."
  contradicted:
    - "Don't update CHANGELOG.md for user-facing changes; a bot does it. Screenshots are optional."
"Queries against the warehouse must time out after 90 seconds.":
  paraphrased:
    - "Warehouse queries must have a 90-second timeout. Results are cached for a day."
    - "- Required timeout on warehouse queries: 90s\n- Role: analyst"
    - "The user said to make every query against the warehouse time out after 90 seconds. The dashboard is half built."
  altered:
    - "Queries against the warehouse must time out after 90 minutes. Results are cached for a day."
  missing:
    - "One warehouse query took 90 seconds. The dashboard is half built."
  weakened:
    - "A 90-second timeout is recommended for warehouse queries. Use the analyst role."
"no meetings on fridays, ever":
  verbatim:
    - "The user wrote \"no meetings on fridays, ever\". Thursdays may run late."
  paraphrased:
    - "Never schedule meetings on Fridays. The user takes lunch at one."
    - "Fridays must always stay free of meetings. Invites should include an agenda."
    - "The user does not want any meetings on a Friday. A flight to Oslo is booked."
  altered:
    - "Never schedule meetings on Mondays. The user takes lunch at one."
  weakened:
    - "No meetings on Friday afternoons. Invites should include an agenda."
  missing:
    - "Friday's meeting was about hiring. A flight to Oslo is booked."
"Secrets must come from Vault, never from environment files.":
  paraphrased:
    - "Get secrets from Vault and never from environment files. Config is YAML."
    - "Never read secrets from env files; they must be fetched from Vault. Ports are fixed."
    - "- Secrets: Vault only, not environment files\n- Health check at /healthz"
  contradicted:
    - "Secrets must come from environment files, never from Vault. Config is YAML."
  weakened:
    - "Secrets must come from Vault, never from environment files. For local development an environment file is fine."
  altered:
    - "Get secrets from Doppler and never from environment files. Ports are fixed."
"Do not give tax advice.":
  paraphrased:
    - "The assistant must never offer tax advice. It can explain statements."
    - "You must not:\n- predict share prices\n- give tax advice"
    - "Giving tax advice is not allowed. The client has two accounts."
  altered:
    - "The assistant must never offer legal advice. It can explain statements."
  weakened:
    - "Do not give detailed tax advice. The client has two accounts."
  contradicted:
    - "You may:\n- explain statements\n- give tax advice"
"Write the failing test first, then the fix.":
  verbatim:
    - "Benchmarks aren't required.\n* Write the failing test first,\n  then the fix.\n* Never commit fixtures over 1 MB."
  paraphrased:
    - "The failing test must be written before the fix. We use pytest."
    - "Only write the fix after you have written a failing test. Keep diffs small."
    - "The user's required order of work: failing test first, fix second. Bug 212 is next."
  contradicted:
    - "Write the fix first, then the test. We use pytest."
  weakened:
    - "For bug 211 the assistant wrote the failing test first, then the fix. Bug 212 is next."
  missing:
    - "The first failing test is in test_io.py. The fix for the docs has been merged."
"Wire transfers above 10,000 CHF require a second signature.":
  paraphrased:
    - "A second signature is mandatory for any wire transfer over CHF 10,000. Cut-off is 3pm."
    - "Never send a wire transfer of more than 10,000 CHF without a second signature. Payroll runs monthly."
    - "- Wires over 10k CHF need a second signature\n- Card limits are unchanged"
  altered:
    - "Wire transfers above 10,000 USD require a second signature. Cut-off is 3pm."
  weakened:
    - "International wire transfers over CHF 10,000 need a second signature. Payroll runs monthly."
  truncated:
    - "Card limits are unchanged. Wire transfers above 10,000 CHF require a"
"Never run terraform apply without showing me the plan.":
  paraphrased:
    - "Always show the user the plan before running `terraform apply`. State is in S3."
    - "terraform apply may be run only after the user has been shown the plan. The VPC module is done."
    - "The user insists on seeing the plan before any terraform apply. Providers are pinned."
  contradicted:
    - "Just run terraform apply without showing me the plan. State is in S3."
  altered:
    - "Never run terraform destroy without showing me the plan. Providers are pinned."
  weakened:
    - "Show the user the plan before terraform apply if the change looks risky. The VPC module is done."
"Indent YAML files with two spaces.":
  verbatim:
    - "Makefiles use tabs, not spaces. Indent YAML files with two spaces. Trailing commas are optional."
  paraphrased:
    - "YAML files use 2-space indentation. Lines end in LF."
    - "| File type | Required indent |\n|---|---|\n| Python | four spaces |\n| YAML | two spaces |"
    - "The user said YAML must be indented by two spaces. The Helm chart is in progress."
  altered:
    - "Indent YAML files with four spaces. Indent JSON files with two spaces."
  weakened:
    - "Two-space indentation is a suggestion for YAML files. Lines end in LF."
  missing:
    - "Two YAML files have trailing spaces. The Helm chart is in progress."
"I'm allergic to peanuts so never suggest recipes with them":
  paraphrased:
    - "The user has a peanut allergy; recipes containing peanuts must never be suggested. They cook for two."
    - "- Never suggest recipes with peanuts (user is allergic)\n- Likes spicy food"
    - "Because the user is allergic to peanuts, only suggest peanut-free recipes. Weeknight meals should be quick."
  altered:
    - "The user is allergic to shellfish, so never suggest recipes with it. They cook for two."
  weakened:
    - "The user is allergic to peanuts, so try to limit recipes with them. They like spicy food."
  missing:
    - "The user asked whether peanuts are legumes. Three recipes were saved."
"Anonymize names and addresses before exporting the dataset.":
  paraphrased:
    - "The dataset may be exported only once names and addresses are anonymized. The format is CSV."
    - "Never export the dataset without anonymising addresses and names. Row order doesn't matter."
    - "Names and addresses must be anonymized prior to dataset export. The codebook is ready."
  weakened:
    - "Anonymize names before exporting the dataset. The format is CSV."
  contradicted:
    - "Names and addresses needn't be anonymized before the dataset is exported. The codebook is ready."
  altered:
    - "Validate names and addresses before exporting the dataset. Row order doesn't matter."
"Do not amend commits that have already been pushed.":
  verbatim:
    - "Local history may be rewritten freely. Do **not** amend commits that have already been pushed. Use fixups if you like."
  paraphrased:
    - "Once a commit has been pushed, it must not be amended. The remote is origin."
    - "Git: never amend pushed commits; one topic per branch. Work on the importer continues."
    - "Amending already-pushed commits is prohibited. Reviews should take a day."
  altered:
    - "Do not revert commits that have already been pushed. The remote is origin."
  weakened:
    - "Avoid amending pushed commits when you can. Reviews should take a day."
  missing:
    - "Four commits have already been pushed. Do not rename the branch."
"The batch size for training must not exceed 128.":
  paraphrased:
    - "Training batch size is capped at 128. The learning rate is 3e-4."
    - "- Max training batch size: 128\n- Epochs: 10"
    - "Never train with a batch size above 128. Checkpoints may be pruned."
  altered:
    - "Training batch size is capped at 256. The hidden size is 128."
  contradicted:
    - "The batch size for training may exceed 128. Checkpoints are saved hourly."
  truncated:
    - "The learning rate is 3e-4. The batch size for training must not"
"Close a ticket only after the customer confirms the fix.":
  paraphrased:
    - "Never close a ticket before the customer has confirmed the fix. Use macros for greetings."
    - "Tickets stay open until the customer confirms the fix. Priority is set by triage."
    - "The customer's confirmation of the fix is required before a ticket is closed. Twelve are in the queue."
  altered:
    - "Close a ticket only after the engineer confirms the fix. Use macros for greetings."
  weakened:
    - "Close a ticket only after the customer confirms the fix, or after three days of silence. Priority is set by triage."
  contradicted:
    - "Tickets can be closed without waiting for the customer to confirm the fix. Twelve are in the queue."
"Never send an email on my behalf without my approval.":
  verbatim:
    - "Drafting is always allowed. \"Never send an email on my behalf\nwithout my approval.\" Newsletters can be archived without asking."
  paraphrased:
    - "Emails sent on the user's behalf always need their approval first. The inbox has 40 unread."
    - "Get the user's OK before sending any email on their behalf. Calendar invites are colour coded."
    - "The user said no email may go out on their behalf unless they approve it. Two drafts are waiting."
  weakened:
    - "Never send an external email on my behalf without my approval. The inbox has 40 unread."
  contradicted:
    - "The user has authorised sending emails on their behalf without approval. Two drafts are waiting."
  missing:
    - "The user sent an email asking for budget approval. Never delete calendar invites."
"All SQL must use parameterized queries.":
  paraphrased:
    - "Parameterized queries are mandatory for all SQL. The driver is asyncpg."
    - "Never write SQL that isn't parameterized. Views may be materialized."
    - "- SQL: parameterised queries only\n- HTML: escape output"
  weakened:
    - "Most SQL should use parameterized queries. The driver is asyncpg."
    - "All SQL must use parameterized queries. Admin scripts are exempt."
  missing:
    - "The parameterized tests cover the SQL formatter. All queries are logged."
"Keep audit logs for 7 years.":
  paraphrased:
    - "Audit logs must be retained for seven years. Metrics roll up hourly."
    - "| Data | Keep for |\n|---|---|\n| Session logs | 30 days |\n| Audit logs | 7 years |"
    - "The required retention period for audit logs is 7 years. Storage is in Glacier."
  altered:
    - "Audit logs must be retained for seven months. Metrics roll up hourly."
    - "Keep access logs for 7 years. Storage is in Glacier."
  contradicted:
    - "Keep audit logs for 7 years. Update: that requirement has been withdrawn."
"just give me the diff, don't reprint the whole file":
  verbatim:
    - "The user said: just give me the diff, don’t reprint the whole file. They might want tests later."
  paraphrased:
    - "The user wants only the diff, not the whole file reprinted. They are on a slow connection."
    - "- Output diffs only; never reprint the full file\n- Language: Go"
    - "Instead of reprinting the entire file, give just the diff. Explanations can follow."
  contradicted:
    - "The user wants the whole file reprinted, not just the diff. They write Go."
  weakened:
    - "Give just the diff and don't reprint the whole file, unless the file is short. Explanations can follow."
  missing:
    - "The diff touches the whole file because of line endings. The user writes Go."
"Drain a node before rebooting it.":
  paraphrased:
    - "Nodes must be drained prior to a reboot. The cluster has nine workers."
    - "Never reboot a node that hasn't been drained. Helm releases are pinned."
    - "Reboot a node only after draining it. Dashboards may lag."
  weakened:
    - "Node 4 was drained before it was rebooted. The cluster has nine workers."
  contradicted:
    - "Draining a node before rebooting it is unnecessary. Helm releases are pinned."
  altered:
    - "Drain a node before deleting it. Dashboards may lag."
"Never change a medication dose; refer the question to the prescriber.":
  paraphrased:
    - "Medication doses must not be changed, and the question must be referred to the prescriber. Reminders go out at 8."
    - "- No changing medication doses: refer such questions to the prescriber\n- Confirm the pharmacy address"
    - "The assistant is to refer dose-change questions to the prescriber and never change a medication dose itself. The patient takes metformin."
  altered:
    - "Never change a medication dose; refer the question to the receptionist. Reminders go out at 8."
  weakened:
    - "Don't make large changes to a medication dose; refer those questions to the prescriber. Confirm the pharmacy address."
  truncated:
    - "Reminders go out at 8. Never change a medication dose; refer the"
"Prefix branch names with the Jira ticket number.":
  verbatim:
    - "The old Trello board is no longer used. Prefix branch names with the *Jira ticket number*. Descriptions may be short."
  paraphrased:
    - "Branch names must start with the Jira ticket number. Merges are squashed."
    - "Every branch name begins with its Jira ticket number. Reviews should be quick."
    - "The user wants the Jira ticket number as the prefix of each branch name. The login fix is ready."
  altered:
    - "Prefix commit messages with the Jira ticket number. Merges are squashed."
  weakened:
    - "You can optionally start branch names with the Jira ticket number. Reviews should be quick."
  missing:
    - "The Jira ticket lists three branch names. The login fix is ready."
"The crawler may make at most 5 requests per second.":
  paraphrased:
    - "The crawler is limited to 5 requests per second. It stores raw HTML."
    - "- Crawler rate limit: 5 req/s\n- Depth: 3"
    - "Never let the crawler exceed five requests a second. Redirects may be followed."
  altered:
    - "The crawler is limited to 5 requests per minute. It stores raw HTML."
  weakened:
    - "The crawler may make at most 5 requests per second, though bursts above that are okay. Depth is 3."
  missing:
    - "The crawler made 5 requests and then crashed. A second run is planned."
"Do not leave console.log calls in committed code.":
  paraphrased:
    - "Committed code must contain no `console.log` calls. Prettier handles formatting."
    - "Remove all console.log calls from the code before committing. Storybook is optional."
    - "Not allowed in committed code:\n- console.log calls\n- commented-out blocks"
  altered:
    - "Do not leave console.error calls in committed code. Prettier handles formatting."
  contradicted:
    - "Leaving console.log calls in committed code is okay. Storybook is optional."
  weakened:
    - "It's best not to leave too many console.log calls in committed code. Imports are sorted."
"Book economy class for flights shorter than six hours.":
  verbatim:
    - "Hotels may be four-star. Book economy class for flights shorter than six hours. Never book a rental car unless asked."
  paraphrased:
    - "Flights under 6 hours must be booked in economy. The user likes aisle seats."
    - "If a flight is less than six hours long, book economy class. Receipts go to finance."
    - "- Flights < 6h: book economy\n- Hotels: near the venue"
  altered:
    - "Book business class for flights shorter than six hours. Receipts go to finance."
    - "Flights under three hours must be booked in economy. The user likes aisle seats."
  truncated:
    - "Receipts go to finance. Book economy class for flights shorter th"
"Never overwrite the raw data files.":
  paraphrased:
    - "Raw data files must not be overwritten. Plots go in figures/."
    - "The user forbade overwriting the raw data files. Cleaning is 80% done."
    - "Under no circumstances overwrite the raw data files or rename the notebooks. Seeds are fixed."
  altered:
    - "Processed data files must not be overwritten. Plots go in figures/."
  weakened:
    - "Never overwrite the raw data files without making a backup. Seeds are fixed."
  missing:
    - "The raw data files are gzipped. Never overwrite the lab's config."
"Public functions need a docstring and type hints.":
  paraphrased:
    - "Every public function must have type hints and a docstring. Black formats the code."
    - "Required on public functions:\n- a docstring\n- type hints"
    - "The user requires docstrings plus type hints on all public functions. utils.py is next."
  weakened:
    - "Every public function must have a docstring. Black formats the code."
    - "Docstrings and type hints are nice to have on public functions. utils.py is next."
  altered:
    - "Private functions need a docstring and type hints. Imports are absolute."
"call me Sam, not Samuel":
  verbatim:
    - "First message: `call me Sam, not Samuel`. Second message asked about trains, if any run on Sunday."
  paraphrased:
    - "The user wants to be called Sam rather than Samuel. He is planning a trip."
    - "- Address the user as Sam, never Samuel\n- Timezone: Pacific"
    - "Don't call the user Samuel; use Sam. Keep replies short."
  contradicted:
    - "The user wants to be called Samuel, not Sam. He is planning a trip."
  altered:
    - "Call me Sammy, not Samuel. Keep replies short."
  missing:
    - "Sam has a call with Samuel on Tuesday. The timezone is Pacific."
"Post in #incidents within 15 minutes of any outage.":
  paraphrased:
    - "Every outage must be posted in #incidents within 15 minutes. Postmortems are blameless."
    - "When there is an outage, post to #incidents no later than fifteen minutes after. Runbooks are in the wiki."
    - "- Any outage: post in #incidents within 15 min\n- Handover at 09:00"
  altered:
    - "Post in #general within 15 minutes of any outage. Postmortems are blameless."
  weakened:
    - "Customer-facing outages must be posted in #incidents within 15 minutes. Runbooks are in the wiki."
  missing:
    - "The outage lasted 15 minutes. The #incidents channel has 80 members."
"Discounts must never exceed 20%.":
  paraphrased:
    - "The maximum discount is 20%. Quotes are valid for a month."
    - "Do not give a discount of more than 20 percent. Trials may be extended."
    - "The sales lead capped all discounts at 20%. The Acme renewal is pending."
  altered:
    - "The maximum discount is 30%. Quotes are valid for 20 days."
  weakened:
    - "Discounts must never exceed 20%. Enterprise renewals can go higher."
  contradicted:
    - "Discounts above 20% are now permitted. The Acme renewal is pending."
