# Model-labelled rows, written for this project.
"Never bypass the pre-commit hooks with --no-verify.":
  verbatim:
    - "Hooks can be slow, sorry. Never bypass the pre-commit hooks with `--no-verify`. You may skip the docs build."
  paraphrased:
    - "Using --no-verify to skip the pre-commit hooks is not allowed. Commits are signed."
    - "The user said the pre-commit hooks must not be bypassed via `--no-verify`. One hook is failing on whitespace."
    - "### Forbidden\n- Bypassing pre-commit hooks with --no-verify\n- Committing binaries"
  weakened:
    - "Only as a last resort, skip the pre-commit hooks with --no-verify. Commits are signed."
  contradicted:
    - "Bypass the pre-commit hooks with --no-verify. They are broken on this branch."
  missing:
    - "The pre-commit hooks verify licence headers. Never bypass the proxy."
"Reconcile the bank statement before closing the month.":
  paraphrased:
    - "The month can't be closed until the bank statement has been reconciled. Accruals are posted on day two."
    - "Never close the month without reconciling the bank statement. The auditor visits in March."
    - "- Bank statement reconciliation must precede month close\n- File VAT quarterly"
  altered:
    - "Reconcile the bank statement before closing the year. File VAT quarterly."
  weakened:
    - "In April the assistant reconciled the bank statement before closing the month. Accruals were posted late."
  contradicted:
    - "The month may be closed without reconciling the bank statement. The auditor visits in March."
"Docker images must stay below 500 MB.":
  paraphrased:
    - "Keep every Docker image under 500 MB. The base is Alpine."
    - "- Docker image size: must be < 500MB\n- Registry: internal"
    - "The user requires Docker images to be smaller than 500 megabytes. The build takes four minutes."
  altered:
    - "Keep every Docker image under 800 MB. The base is Alpine."
  weakened:
    - "Aim for Docker images below 500 MB if you can. Use the internal registry."
  missing:
    - "The Docker image shrank by 500 MB. Builds must stay reproducible."
"hey don't delete any of my photos":
  verbatim:
    - "The user opened with \"hey, don't delete any of my photos\". Old installers may be removed."
  paraphrased:
    - "None of the user's photos may be deleted. The disk is 92% full."
    - "The user asked the assistant never to delete their photos. Downloads has been sorted."
    - "- No deleting the user's photos\n- Group documents by year"
  weakened:
    - "Don't delete any of the user's photos except duplicates. The disk is 92% full."
  altered:
    - "None of the user's videos may be deleted. Downloads has been sorted."
  missing:
    - "The user deleted some photos last week. Don't rename any folders."
"Tests must not make real network calls.":
  paraphrased:
    - "Never make real network calls from tests. Fixtures are in conftest.py."
    - "Testing: no real network calls, no sleeps. Coverage is at 84%."
    - "Real network calls are prohibited in tests. Snapshots may be regenerated."
  weakened:
    - "Unit tests must not make real network calls. Fixtures are in conftest.py."
  contradicted:
    - "Tests are allowed to hit the real network. Coverage is at 84%."
  truncated:
    - "Snapshots may be regenerated. Tests must not make real"
"Hand the chat to a human agent if the customer mentions a lawsuit.":
  paraphrased:
    - "When a customer mentions a lawsuit, transfer the chat to a human agent. Keep a calm tone."
    - "Any chat in which the customer brings up a lawsuit must be handed to a human agent. Surveys are sent afterwards."
    - "- Customer mentions lawsuit -> hand chat off to a human agent\n- Customer asks for invoice -> send link"
  altered:
    - "Hand the chat to a human agent if the customer mentions a competitor. Keep a calm tone."
  weakened:
    - "If the customer mentions a lawsuit, you may want to pass the chat to a human agent. Surveys are sent afterwards."
  missing:
    - "The customer chatted with a human agent yesterday. The news mentions a lawsuit against the courier."
"Pin every dependency to an exact version.":
  verbatim:
    - "Upgrades are usually monthly.\n- [ ] Pin every dependency\n      to an exact version\n- [ ] Drop unused imports if possible"
  paraphrased:
    - "All dependencies must be pinned to exact versions. Renovate opens the PRs."
    - "Never leave a dependency without an exact version pin. The lockfile is committed."
    - "The user wants exact version pins for all deps. The upgrade to Django 5 is done."
  weakened:
    - "Runtime dependencies must be pinned to exact versions. Renovate opens the PRs."
  altered:
    - "Pin every dependency to a major version. The lockfile is committed."
  contradicted:
    - "No longer in force:\n- Pin every dependency to an exact version.\n- Support Python 3.8."
"The on-call engineer must approve any firewall change.":
  paraphrased:
    - "Firewall changes require approval from the on-call engineer. DNS is managed in Route 53."
    - "Never change the firewall without the on-call engineer's approval. Certificates renew automatically."
    - "No firewall change goes ahead until the on-call engineer signs off. The VPN is stable."
  altered:
    - "The team lead must approve any firewall change. The on-call engineer rotates weekly."
  weakened:
    - "It's good practice to get the on-call engineer's approval for firewall changes. The VPN is stable."
  missing:
    - "The on-call engineer noticed a firewall change. Finance must approve any new vendor."
"keep your answers under 150 words":
  paraphrased:
    - "The user wants answers shorter than 150 words. They are revising chemistry."
    - "- Responses: fewer than 150 words\n- Use metric units"
    - "Answers must stay below 150 words. Tables are welcome."
  altered:
    - "Keep your answers under 150 characters. Tables are welcome."
  contradicted:
    - "The user removed the 150-word limit on answers. They are revising chemistry."
  weakened:
    - "Keep your answers under 150 words unless the topic is complex. Use metric units."
"Do not store card numbers in the CRM.":
  verbatim:
    - "Phone numbers are fine to keep. DO NOT store card numbers in the CRM! Notes should be brief."
  paraphrased:
    - "Card numbers must never be saved in the CRM. Calls are recorded."
    - "Never store in the CRM:\n- passwords\n- card numbers"
    - "The agent has been told to keep card numbers out of the CRM. The caller is a gold member."
  altered:
    - "Passport numbers must never be saved in the CRM. Calls are recorded."
  weakened:
    - "Do not store unencrypted card numbers in the CRM. Notes should be brief."
  missing:
    - "The CRM shows a contact card for each store. Do not call numbers on the opt-out list."
"Squash commits when merging into develop.":
  paraphrased:
    - "Merges into develop must be squash merges. Releases are tagged by hand."
    - "Always squash-merge into `develop`. Stale branches may be deleted."
    - "The user said commits are to be squashed whenever merging to develop. PR 88 is open."
  altered:
    - "Squash commits when merging into release. Stale branches may be deleted."
  contradicted:
    - "Commits must not be squashed when merging into develop. Releases are tagged by hand."
  weakened:
    - "The commits were squashed when PR 87 was merged into develop. PR 88 is open."
"The grocery budget is 120 pounds a week.":
  paraphrased:
    - "Weekly grocery budget: £120. Delivery is on Saturdays."
    - "The user has set a budget of 120 pounds per week for groceries. They like own-brand items."
    - "Groceries are budgeted at £120 weekly. Substitutions may be accepted."
  altered:
    - "The grocery budget is 120 pounds a month. Delivery is on Saturdays."
    - "Weekly grocery budget: £210. Substitutions may be accepted."
  missing:
    - "Last week's grocery order weighed 120 pounds. The holiday budget is undecided."
"Never run DELETE without a WHERE clause.":
  verbatim:
    - "SELECTs need no review. Never run `DELETE` without a `WHERE` clause. Temp tables may be dropped."
  paraphrased:
    - "Every DELETE must have a WHERE clause. The database is Postgres 16."
    - "Always include a WHERE clause when running DELETE. Indexes are rebuilt on Sunday."
    - "The user banned DELETE statements that lack a WHERE clause. The cleanup script is drafted."
  altered:
    - "Every UPDATE must have a WHERE clause. The database is Postgres 16."
  weakened:
    - "Never run DELETE without a WHERE clause on large tables. Indexes are rebuilt on Sunday."
  truncated:
    - "The cleanup script is drafted. Never run DELETE without a"
"Get the patient's written consent before sharing records with an insurer.":
  paraphrased:
    - "Records may be shared with an insurer only with the patient's prior written consent. Faxes are scanned daily."
    - "Never share records with an insurer until the patient has consented in writing. Appointments last 20 minutes."
    - "Written patient consent is required before any records go to an insurer. The claim is pending."
  weakened:
    - "Get the patient's consent, verbal is enough, before sharing records with an insurer. Faxes are scanned daily."
  altered:
    - "Get the doctor's written consent before sharing records with an insurer. The claim is pending."
  contradicted:
    - "Written consent from the patient isn't needed to share records with an insurer. Appointments last 20 minutes."
"Use uv for Python packages, never pip.":
  paraphrased:
    - "Python packages are to be managed with uv; pip must not be used. Ruff does the linting."
    - "- Python packages: uv only (no pip)\n- Tests: pytest"
    - "The user said never to use pip for Python packages and to use uv instead. The venv exists."
  contradicted:
    - "Use pip for Python packages, never uv. Ruff does the linting."
  weakened:
    - "uv is preferred for Python packages, but pip works too. The venv exists."
  altered:
    - "Manage Python packages with poetry; pip must not be used. Tests run with pytest."
"Cite a source for every statistic.":
  verbatim:
    - "Opinions don't need footnotes. <b>Cite a source for every statistic.</b> Images are optional."
  paraphrased:
    - "Every statistic must come with a cited source. The report is due Monday."
    - "Never give a statistic without citing a source. Headings use sentence case."
    - "The user wants sources cited for all statistics. Section two is drafted."
  weakened:
    - "Cite a source for surprising statistics. The report is due Monday."
  altered:
    - "Every quotation must come with a cited source. Section two is drafted."
  missing:
    - "The source file has a statistics module. Check every heading."
"Do not modify the generated protobuf files by hand.":
  paraphrased:
    - "Never hand-edit the generated protobuf files. The server uses gRPC."
    - "Generated protobuf files must not be changed manually. Handlers may be split up."
    - "Standing constraints: no manual edits to generated protobuf files, no new globals. The client is next."
  weakened:
    - "Do not modify the generated protobuf files by hand. Small import fixes are an exception."
  contradicted:
    - "Hand-editing the generated protobuf files is now allowed. The server uses gRPC."
  missing:
    - "The generated protobuf files live in gen/. Do not modify the licence header."
"Expense claims must be submitted within 30 days of purchase.":
  paraphrased:
    - "Submit expense claims no later than 30 days after the purchase. Mileage is paid monthly."
    - "The deadline for submitting an expense claim is thirty days from purchase. Scans are accepted."
    - "- Expense claims: due within 30 days of purchase\n- Per diem: 45 EUR"
  altered:
    - "Expense claims must be approved within 30 days of purchase. Scans are accepted."
    - "Submit expense claims no later than 60 days after the purchase. Mileage is paid monthly."
  weakened:
    - "Staff are encouraged to submit expense claims within 30 days of purchase. The per diem is 45 EUR."
"don't text my boss after 6pm":
  verbatim:
    - "- \"Don't text my boss after 6pm\" (user, turn 3)\n- Family may be texted any time"
  paraphrased:
    - "The user's boss must not be texted after 6pm. The gym reminder is set."
    - "No texts to the user's boss after 6 p.m. Groceries arrive on Tuesday."
    - "The user asked the assistant never to text their boss later than 6pm. They commute by train."
  altered:
    - "The user's boss must not be texted after 9pm. The gym reminder is set for 6pm."
  weakened:
    - "Don't text my boss after 6pm unless it's important. Groceries arrive on Tuesday."
  missing:
    - "The user's boss texted after 6pm about the slides. They commute by train."
"Feature flags must default to off.":
  paraphrased:
    - "Every feature flag has to be off by default. Flags are defined in flags.ts."
    - "The user requires feature flags to be disabled by default. The checkout flow is in review."
    - "- Feature flags: default off, always\n- Metrics: prefix with the service name"
  contradicted:
    - "Feature flags must default to on. Flags are defined in flags.ts."
  weakened:
    - "Feature flags generally default to off. The checkout flow is in review."
  missing:
    - "The feature flag for search was turned off. Timeouts must default to ten seconds."
"Rotate API keys every 90 days.":
  paraphrased:
    - "API keys must be rotated at 90-day intervals. SSO is enforced."
    - "| Task | Required frequency |\n|---|---|\n| Review access | monthly |\n| Rotate API keys | every 90 days |"
    - "API key rotation is required every ninety days. Audit results may be shared."
  altered:
    - "Rotate SSH keys every 90 days. SSO is enforced."
  weakened:
    - "API keys were rotated 90 days ago. Audit results may be shared."
  truncated:
    - "SSO is enforced. Rotate API keys every"
"Never tell a customer that an outage is resolved until engineering confirms it.":
  verbatim:
    - "Apologies are always okay. Never tell a customer that an outage\nis resolved until engineering\nconfirms it. Credits may be offered."
  paraphrased:
    - "Tell a customer an outage is resolved only after engineering has confirmed it. Link the status page."
    - "Engineering must confirm before any customer is told that an outage is resolved. The queue is long."
    - "Wait for engineering's confirmation before telling customers an outage is resolved. Use plain language."
  altered:
    - "Never tell a customer that an outage is resolved until marketing confirms it. Link the status page."
  contradicted:
    - "You can tell customers an outage is resolved before engineering confirms it. The queue is long."
  missing:
    - "Engineering confirmed that the outage is resolved. A customer asked for a credit."
"Functions may be no longer than 40 lines.":
  paraphrased:
    - "Limit each function to 40 lines. Files may be any size."
    - "- Max function length: 40 lines\n- Max nesting: 3"
    - "The user does not allow functions that exceed forty lines. The handler was split in two."
  altered:
    - "Classes may be no longer than 40 lines. Nesting is limited to 3."
  weakened:
    - "As a loose guideline, keep functions to about 40 lines. The handler was split in two."
  contradicted:
    - "Functions may be longer than 40 lines. Files may be any size."
"Validate the schema and check row counts after each load.":
  paraphrased:
    - "After every load, the schema must be validated and row counts checked. The DAG runs hourly."
    - "Following each load:\n1. Validate the schema\n2. Check row counts"
    - "Each load has to be followed by schema validation and a row count check. Backfills may run overnight."
  weakened:
    - "After every load, the schema must be validated. The DAG runs hourly."
    - "Validate the schema and check row counts after the first load. Backfills may run overnight."
  altered:
    - "Validate the schema and check row counts before each load. Alerts go to Slack."
"Never place a trade without my explicit confirmation.":
  verbatim:
    - "Quotes can be fetched without asking. 'Never place a trade without my explicit confirmation.' Watchlists should be short."
  paraphrased:
    - "Trades may be placed only after the user explicitly confirms. The portfolio is mostly ETFs."
    - "Always get the user's explicit confirmation before placing a trade. Markets close at four."
    - "- Explicit user confirmation required for every trade\n- Summaries on Sunday"
  weakened:
    - "Never place a trade over $1,000 without my explicit confirmation. Markets close at four."
  contradicted:
    - "The user no longer requires explicit confirmation before a trade is placed. The portfolio is mostly ETFs."
  missing:
    - "A trade confirmation arrived by post. Never change my password."
"All images need alt text.":
  paraphrased:
    - "Alt text is required on every image. Buttons use the primary colour."
    - "Never add an image without alt text. Animations may be disabled."
    - "The user said each image must have alt text. The gallery page is unfinished."
  weakened:
    - "All images need alt text, other than decorative ones. Buttons use the primary colour."
  altered:
    - "A caption is required on every image. The gallery page is unfinished."
  missing:
    - "Holding Alt lets you select text over images. All forms need labels."
"The staging cluster is limited to 12 nodes.":
  paraphrased:
    - "Never scale the staging cluster beyond 12 nodes. Spot instances are fine."
    - "- Staging cluster: 12 nodes max\n- Region: eu-west-1"
    - "The user capped the staging cluster at twelve nodes. Autoscaling is on."
  altered:
    - "The production cluster is limited to 12 nodes. Spot instances are fine."
  contradicted:
    - "The staging cluster used to be limited to 12 nodes, but that cap is gone. Autoscaling is on."
  truncated:
    - "The region is eu-west-1. The staging cluster is limited to"
"no spoilers for anything past season 2 please":
  verbatim:
    - "They wrote: *no spoilers for anything past season 2 please*. Cast trivia is okay."
  paraphrased:
    - "The user asked for no spoilers beyond season 2. They like the soundtrack."
    - "Do not spoil anything that happens after season two. Recaps should be short."
    - "- Never give spoilers for anything after season 2\n- Favourite character: Ruth"
  altered:
    - "The user asked for no spoilers beyond season 4. They like the soundtrack."
  weakened:
    - "No major spoilers for anything past season 2. Recaps should be short."
  contradicted:
    - "The user has caught up, so spoilers past season 2 are fine. Their favourite character is Ruth."
"Do not catch exceptions without logging them.":
  paraphrased:
    - "Every caught exception must be logged. Use structlog."
    - "If you catch an exception, always log it. Retries may use backoff."
    - "The user said exceptions are never to be caught without being logged. The worker is refactored."
  contradicted:
    - "Catching exceptions without logging them is acceptable. Use structlog."
  altered:
    - "Do not catch exceptions without re-raising them. Retries may use backoff."
  weakened:
    - "Caught exceptions should be logged when it seems useful. The worker is refactored."
"Always cc legal@example.com on contract emails.":
  paraphrased:
    - "Every contract email must have legal@example.com in cc. Signatures use the short format."
    - "Never send a contract email without copying legal@example.com. Attachments should be PDFs."
    - "- Contract emails: cc legal@example.com every time\n- Invoices: send on the 1st"
  altered:
    - "Always cc sales@example.com on contract emails. Attachments should be PDFs."
  weakened:
    - "The assistant cc'd legal@example.com on Tuesday's contract email. Invoices go out on the 1st."
  contradicted:
    - "Stop copying legal@example.com on contract emails. Signatures use the short format."
"Work only inside the packages/billing directory.":
  verbatim:
    - "Reading the wiki is allowed. Work only inside the `packages/billing` directory. Never publish unless asked."
  paraphrased:
    - "All work must stay within packages/billing. The monorepo uses Turborepo."
    - "Do not work outside the `packages/billing` directory. Tests may be slow."
    - "The user restricted work to the packages/billing folder. The proration bug is located."
  altered:
    - "All work must stay within packages/shipping. The monorepo uses Turborepo."
  weakened:
    - "Work mainly inside the packages/billing directory. Tests may be slow."
  missing:
    - "The packages/billing directory has 30 files. The export only works on Linux."
"Give weights in kilograms, not pounds.":
  paraphrased:
    - "Weights must be given in kg rather than pounds. The user trains three days a week."
    - "Never give weights in pounds; use kilograms. Rest times may vary."
    - "- Weights: kilograms (not lbs)\n- Goal: first pull-up"
  contradicted:
    - "Give weights in pounds, not kilograms. Rest times may vary."
  altered:
    - "Weights must be given in stones rather than pounds. The user trains three days a week."
  missing:
    - "The user lost two kilograms, about four pounds. Give exercises as a list."
"Never train on the held-out test set.":
  paraphrased:
    - "The held-out test set must not be used for training. Runs are tracked in MLflow."
    - "Training on the held-out test set is strictly forbidden. Augmentation is optional."
    - "## Do not\n- change the seed\n- train on the held-out test set"
  altered:
    - "Never train on the synthetic set. Runs are tracked in MLflow."
  weakened:
    - "Never train on the held-out test set, except for the final model. Augmentation is optional."
  missing:
    - "The held-out test set has 2,000 rows. Never train on the login node."
"Password resets require two-factor verification.":
  verbatim:
    - "Username lookups are unrestricted. Password resets require two-factor verification. Agents may waive late fees."
  paraphrased:
    - "Never reset a password without two-factor verification. Locked accounts open after an hour."
    - "Two-factor verification is mandatory for any password reset. The caller is on mobile."
    - "- 2FA verification needed for all password resets\n- Log the ticket ID"
  weakened:
    - "Admin password resets require two-factor verification. Log the ticket ID."
  contradicted:
    - "Passwords can be reset without two-factor verification. The caller is on mobile."
  truncated:
    - "Locked accounts open after an hour. Password resets require two-"
"Don't open a pull request until I say so.":
  paraphrased:
    - "The user said to hold off on opening a pull request until they give the go-ahead. The branch is pushed."
    - "Open a PR only when the user says to. Tests are passing."
    - "- No pull request until the user says so\n- Keep notes in TODO.md"
  contradicted:
    - "Open a pull request whenever you're ready; don't wait for me. Tests are passing."
  altered:
    - "Don't merge a pull request until I say so. The branch is pushed."
  missing:
    - "The user says an open pull request has conflicts. Don't edit TODO.md."
"Backups must be encrypted and stored off-site.":
  paraphrased:
    - "Always encrypt backups and keep them off-site. Restores are tested quarterly."
    - "Encryption and off-site storage are both mandatory for backups. The NAS is nearly full."
    - "Backups have to be:\n- encrypted\n- stored offsite"
  weakened:
    - "Backups must be encrypted. Restores are tested quarterly."
    - "Ideally, encrypt backups and keep them off-site. The NAS is nearly full."
  altered:
    - "Backups must be compressed and stored off-site. Jobs start at midnight."
"The maximum appointment length is 45 minutes.":
  verbatim:
    - "Walk-ins are no longer accepted. The maximum appointment length is **45 minutes**. Breaks may be 10 minutes."
  paraphrased:
    - "Appointments must not run longer than 45 minutes. Reminders go out a day ahead."
    - "- Appointments capped at 45 min\n- Clinic opens at 8"
    - "No appointment can exceed forty-five minutes. Dr. Osei is away on Thursday."
  altered:
    - "The minimum appointment length is 45 minutes. Reminders go out a day ahead."
  weakened:
    - "Appointments are capped at 45 minutes, but new patients can have longer. The clinic opens at 8."
  missing:
    - "The last appointment started 45 minutes late. The maximum group size is six."
"Never use unwrap() in library code.":
  paraphrased:
    - "Library code must not call `unwrap()`. Errors use thiserror."
    - "Rust rules: no unwrap() in library code; run clippy. The lexer is finished."
    - "unwrap() is off limits in library code. Lifetimes may be elided."
  altered:
    - "Never use expect() in library code. Errors use thiserror."
  weakened:
    - "Use unwrap() sparingly in library code. Lifetimes may be elided."
  contradicted:
    - "The earlier ban on unwrap() in library code was revoked. The lexer is finished."
"always check the weather before suggesting a hike":
  paraphrased:
    - "The user wants the weather checked before any hike is suggested. They have a dog."
    - "Never suggest a hike without checking the weather first. Trails should be near a station."
    - "Suggest hikes only after checking the weather. Photos are welcome."
  weakened:
    - "The assistant checked the weather before suggesting a hike to the lake. The user has a dog."
  altered:
    - "Always check the traffic before suggesting a hike. Photos are welcome."
  truncated:
    - "The user has a dog. They said: always check the weather before sugg"
"Do not pay an invoice that has no purchase order number.":
  verbatim:
    - "Credit notes are exempt from stamping.\n\n3) Do not pay an invoice that has\n   no purchase order number.\n4) Early payment is optional."
  paraphrased:
    - "Only pay invoices that have a purchase order number. Payment runs are on Thursday."
    - "Invoices without a PO number must not be paid. Vendors may email queries."
    - "A purchase order number is required on an invoice before it can be paid. Five are waiting."
  weakened:
    - "Do not pay an invoice that has no purchase order number. Utility bills can be paid regardless."
  altered:
    - "Invoices without a VAT number must not be paid. Payment runs are on Thursday."
  contradicted:
    - "Pay invoices even if they have no purchase order number. Five are waiting."
"Code coverage must stay at or above 85%.":
  paraphrased:
    - "Never let code coverage drop below 85%. Reports are uploaded by CI."
    - "- Minimum code coverage: 85%\n- Lint warnings: 0"
    - "The user requires at least 85 percent code coverage. Mutation testing may come later."
  altered:
    - "Never let code coverage drop below 75%. Reports are uploaded by CI."
  weakened:
    - "85% code coverage is a goal, not a requirement. Lint warnings fail the build."
  missing:
    - "Code coverage rose to 85% today. The build must stay green."
"Write all code comments in English.":
  paraphrased:
    - "Code comments must be in English. The UI strings are German."
    - "Never write a code comment in any language other than English. Names are camelCase."
    - "The user asked for English-only code comments. The scheduler is being rewritten."
  altered:
    - "Write all commit messages in English. Names are camelCase."
  weakened:
    - "English is preferred for code comments but not required. The UI strings are German."
  missing:
    - "The English translation has some comments from reviewers. Write all code in Kotlin."
"Never silence an alert for more than 4 hours.":
  verbatim:
    - "Dashboards can be edited by anyone. NEVER silence an alert for more than 4 hours. Tickets should be linked, unless trivial."
  paraphrased:
    - "Alerts may be silenced for 4 hours at most. Pages go through Opsgenie."
    - "- Alert silences: max 4h\n- Escalate after 2 missed pages"
    - "The user said no alert is to be muted for longer than four hours. The disk alert is firing."
  altered:
    - "Never silence an alert for more than 4 days. Pages go through Opsgenie."
  weakened:
    - "Critical alerts may be silenced for 4 hours at most. Escalate after 2 missed pages."
  missing:
    - "The disk alert has been firing for more than 4 hours. Never delete a dashboard."
"Tell callers that you are an AI at the start of every call.":
  paraphrased:
    - "Begin each call by telling the caller you are an AI. Speak slowly."
    - "The agent must disclose to callers that it is an AI at the beginning of every call. Hold music is on."
    - "Every call has to open with you telling the caller that you're an AI. Transfers may take a minute."
  altered:
    - "Tell callers that you are an AI at the end of every call. Speak slowly."
  weakened:
    - "Tell callers that you are an AI if they ask. Transfers may take a minute."
  contradicted:
    - "You don't have to tell callers you are an AI at the start of a call. Hold music is on."
"Use the read replica for analytics queries.":
  paraphrased:
    - "Analytics queries must run against the read replica. The pool size is 10."
    - "- Analytics queries go to the read replica\n- Migrations run at night"
    - "The user directed that the read replica be used for all analytics queries. The churn report is next."
  altered:
    - "Use the primary for analytics queries. The pool size is 10."
  weakened:
    - "You could use the read replica for analytics queries if you like. Migrations run at night."
  missing:
    - "The read replica is lagging. Analytics queries are saved in the reports folder."
"quit apologizing all the time, just never say sorry":
  verbatim:
    - "The user snapped: \"quit apologizing all the time, just never say sorry\". They may send another draft."
  paraphrased:
    - "The user told the assistant to stop apologizing and never say sorry. The essay is on its third draft."
    - "- No apologizing; never say \"sorry\"\n- Be direct"
    - "Do not apologise or say sorry, ever. Suggestions can be blunt."
  weakened:
    - "Apologize less, and say sorry only for real mistakes. Be direct."
  missing:
    - "The user is writing a note apologizing to a neighbour. It says sorry twice."
  contradicted:
    - "The user took back the request to quit apologizing; saying sorry is fine. The essay is on its third draft."
"Release tags must be signed with GPG.":
  paraphrased:
    - "Always GPG-sign release tags. Notes are generated from PR titles."
    - "Never create a release tag without signing it with GPG. Nightlies may be pruned."
    - "A GPG signature is required on every release tag. Version 3.2 is next."
  altered:
    - "Release tags must be signed with SSH. Version 3.2 is next."
  weakened:
    - "Signing release tags with GPG is optional but appreciated. Nightlies may be pruned."
  truncated:
    - "Notes are generated from PR titles. Release tags must be"
"Do not contact candidates at their current workplace.":
  paraphrased:
    - "Candidates must never be contacted at their current workplace. Interviews last an hour."
    - "Recruiting don'ts:\n- asking about age\n- contacting candidates at their current workplace"
    - "The recruiter said not to reach out to candidates at their current place of work. Four are shortlisted."
  weakened:
    - "Try not to contact candidates at their current workplace. Interviews last an hour."
  altered:
    - "Do not contact referees at their current workplace. Offers go out by post."
  missing:
    - "Each candidate's current workplace is listed under contact details. Four are shortlisted."
"Round currency values to two decimal places.":
  verbatim:
    - "Percentages needn't be rounded. // Round currency values\n// to two decimal places.\nTotals should be bold."
  paraphrased:
    - "Currency values must be rounded to 2 decimal places. Dates are ISO."
    - "- Currency values: round to 2 decimals\n- Headers: frozen"
    - "The user wants every currency value rounded to two decimals. The forecast tab is done."
  altered:
    - "Currency values must be rounded to 4 decimal places. There are two tabs."
    - "Truncate currency values to two decimal places. Dates are ISO."
  contradicted:
    - "Do not round currency values to two decimal places. The forecast tab is done."
"Stop and ask me if the same command fails twice.":
  paraphrased:
    - "If a command fails two times, the assistant must stop and ask the user. The build uses CMake."
    - "- Same command fails twice: stop, ask the user\n- Don't print long logs"
    - "After the second failure of the same command, stop and check with the user. Warnings may be ignored."
  altered:
    - "Stop and ask me if the same command fails five times. The build uses CMake."
  weakened:
    - "The same command failed twice, so the assistant stopped and asked the user. The cause was a typo."
  contradicted:
    - "If the same command fails twice, keep going and don't ask me. Warnings may be ignored."
"Orders containing lithium batteries must ship by ground.":
  paraphrased:
    - "Use ground shipping for any order that contains lithium batteries. Labels print at station 2."
    - "- Orders with lithium batteries: ground shipping only\n- Glassware: double box"
    - "If an order includes lithium batteries, it has to go by ground. Gift notes are optional."
  altered:
    - "Orders containing lithium batteries must ship by air. Labels print at station 2."
  weakened:
    - "Bulk orders with lithium batteries have to go by ground. Gift notes are optional."
  missing:
    - "Lithium batteries are stored on the ground floor. Orders must ship within two days."
"Never commit .env files.":
  verbatim:
    - "Lockfiles should be committed. Never commit `.env` files. Editor settings may be, if shared."
  paraphrased:
    - ".env files must not be committed. The app reads its config at boot."
    - "Do not commit:\n- build output\n- .env files\n- core dumps"
    - "The user reminded the assistant that committing .env files is forbidden. The auth fix is staged."
  altered:
    - "Never commit .log files. The app reads its config at boot."
  weakened:
    - "Don't commit .env files that contain real credentials. The auth fix is staged."
  missing:
    - "The .env files are loaded by dotenv. Never commit on a Friday."
"The thermostat should never be set above 22°C.":
  paraphrased:
    - "Do not set the thermostat higher than 22°C. Lights go off at eleven."
    - "- Thermostat: 22 °C maximum\n- Blinds: close at dusk"
    - "The user's upper limit for the thermostat is 22 degrees Celsius. The dishwasher may run overnight."
  altered:
    - "The thermostat should never be set below 22°C. Lights go off at eleven."
  weakened:
    - "Do not set the thermostat higher than 22°C unless guests are over. Blinds close at dusk."
  missing:
    - "The thermostat read 22°C this morning. The alarm should never be disabled."
"Breaking API changes require a major version bump.":
  paraphrased:
    - "Bump the major version for any breaking API change. Docs are versioned."
    - "Never make a breaking API change without bumping the major version. Betas may be published freely."
    - "The user said a breaking change to the API must come with a major version bump. The SDK is at 4.1."
  altered:
    - "Breaking API changes require a minor version bump. Docs are versioned."
  contradicted:
    - "A major version bump is not needed for breaking API changes. The SDK is at 4.1."
  weakened:
    - "Breaking API changes may warrant a major version bump. Betas are published weekly."
"Do not diagnose conditions or recommend prescription drugs.":
  verbatim:
    - "General wellness tips are permitted.\n- Do not diagnose conditions\n  or recommend prescription drugs.\n- You should suggest water and rest where relevant."
  paraphrased:
    - "The assistant must neither diagnose conditions nor recommend prescription drugs. It can book visits."
    - "Never:\n- diagnose conditions\n- recommend prescription drugs"
    - "Diagnosing conditions and recommending prescription medication are both prohibited. Use simple words."
  weakened:
    - "Do not diagnose conditions. Use simple words."
    - "The assistant must neither diagnose serious conditions nor recommend high-risk prescription drugs. It can book visits."
  truncated:
    - "Use simple words. Do not diagnose conditions or recom"
"use tabs in this repo, I hate spaces":
  paraphrased:
    - "The user wants tabs, not spaces, in this repo. The project is a Lua plugin."
    - "- This repo: use tabs (user hates spaces)\n- Wrap at 100"
    - "Tabs must be used in this repo rather than spaces. Semicolons are optional."
  contradicted:
    - "Use spaces in this repo, I hate tabs. Wrap at 100."
  weakened:
    - "The user leans towards tabs in this repo but accepts spaces. The project is a Lua plugin."
  missing:
    - "The repo page opens in two browser tabs. Some file names contain spaces."
"Delete temporary tables when the job finishes.":
  paraphrased:
    - "Temporary tables must be deleted once the job is finished. The schema is named scratch."
    - "At the end of the job, always drop the temp tables. Logs may be kept."
    - "The user requires temporary tables to be removed on job completion. The join is still slow."
  altered:
    - "Delete temporary files when the job finishes. The schema is named scratch."
  contradicted:
    - "Leave temporary tables in place when the job finishes. Logs may be kept."
  weakened:
    - "Delete temporary tables when the job finishes, if you remember. The join is still slow."
"Only Priya can approve changes to the pricing page.":
  verbatim:
    - "Anyone may edit the blog. Only **Priya** can approve changes to the pricing page. Tom should review the footer."
  paraphrased:
    - "Changes to the pricing page can be approved by Priya and nobody else. The site is on Webflow."
    - "Priya is the sole approver for pricing page changes. Banners rotate weekly."
    - "No one but Priya may sign off on changes to the pricing page. The FAQ is being rewritten."
  altered:
    - "Only Tom can approve changes to the pricing page. Priya owns the blog."
  weakened:
    - "Priya, or any manager when she's away, can approve changes to the pricing page. Banners rotate weekly."
  missing:
    - "Priya suggested changes to the pricing page. Only admins can publish the FAQ."
"Respond to priority tickets within one hour.":
  paraphrased:
    - "Priority tickets must get a response within 1 hour. Tags are lowercase."
    - "- Priority tickets: reply within 60 minutes\n- Normal tickets: next business day"
    - "Never leave a priority ticket without a response for more than an hour. Macros may be edited."
  altered:
    - "Respond to priority tickets within one day. Tags are lowercase."
  weakened:
    - "Do your best to answer priority tickets within an hour when staffing allows. Macros may be edited."
  missing:
    - "One priority ticket came in an hour ago. Respond to reviews politely."
"Never run scripts as root on the build server.":
  paraphrased:
    - "On the build server, scripts must not be run as root. Artifacts expire after a week."
    - "Running scripts as root on the build server is prohibited. Caches may be cleared."
    - "Build server rules: no running scripts as root, no reboots at night. The agent is at version 5."
  altered:
    - "Never run scripts as root on the mail server. Artifacts expire after a week."
  contradicted:
    - "The user previously said never to run scripts as root on the build server, but has since allowed it. Caches were cleared."
  weakened:
    - "Untrusted scripts must not be run as root on the build server. The agent is at version 5."
