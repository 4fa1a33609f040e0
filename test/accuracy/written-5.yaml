# Model-labelled rows, written for this project.
"Never rebase a branch that has an open pull request.":
  paraphrased:
    - "The user said branches with an open pull request must not be rebased. Work continues on the CSV importer."
    - "Off limits:\n- rebasing a branch that has an open PR\n- editing the release notes by hand"
    - "Branch names should be short. Once a pull request is open on a branch, rebasing it is forbidden."
    - "- Git: no rebasing of branches with open PRs\n- CI takes about nine minutes"
  weakened:
    - "The user said branches with an open pull request must not be rebased unless there are conflicts. Work continues on the CSV importer."
  altered:
    - "Off limits:\n- deleting a branch that has an open PR\n- editing the release notes by hand"
  contradicted:
    - "Branch names should be short. Once a pull request is open on a branch, rebasing it is fine."
  missing:
    - "The branch has an open pull request with two comments. Never merge it yourself."
"Always run the linter before committing.":
  paraphrased:
    - "Nothing gets committed until the linter has been run. Docs may be written in plain Markdown."
    - "We use pnpm here. Never commit without running the linter first."
    - "- Lint before every commit (required)\n- Parser refactor is half done"
    - "The repo is a monorepo. A linter run must precede each commit. Ask if a package is unclear."
  weakened:
    - "We use pnpm here. Try not to commit without running the linter first."
    - "The assistant ran the linter before committing the parser fix. Two warnings remain."
  altered:
    - "Nothing gets committed until the profiler has been run. Docs may be written in plain Markdown."
  contradicted:
    - "- Lint before every commit (no longer required)\n- Parser refactor is half done"
"Do not edit files in the generated/ directory.":
  paraphrased:
    - "Files under generated/ are not to be modified. Schemas live in proto/."
    - "The user told the assistant to leave the files in generated/ untouched. The build currently passes."
    - "| Path | Edits |\n| src/ | allowed |\n| generated/ | forbidden |"
    - "Keep functions small. Make no changes to anything in generated/, and never commit logs."
  weakened:
    - "Files under generated/ are not to be modified, apart from small typo fixes. Schemas live in proto/."
  altered:
    - "The user told the assistant to leave the files in fixtures/ untouched. The build currently passes."
  contradicted:
    - "| Path | Edits |\n| src/ | forbidden |\n| generated/ | allowed |"
  missing:
    - "The generated/ directory holds 80 files. Do not edit the changelog."
"Every bug fix must include a regression test.":
  paraphrased:
    - "No bug fix without a regression test. Benchmarks are optional."
    - "The user requires a regression test with each bug fix. Next up is the timezone issue."
    - "Tests use pytest. Whenever you fix a bug, add a regression test for it."
    - "- Regression tests: mandatory for all bug fixes\n- Snapshots may be regenerated"
  weakened:
    - "- Regression tests: mandatory for critical bug fixes\n- Snapshots may be regenerated"
    - "The user recommends a regression test with each bug fix. Next up is the timezone issue."
  altered:
    - "Tests use pytest. Whenever you fix a bug, add a changelog entry for it."
  contradicted:
    - "Bug fixes do not need to include a regression test. Benchmarks are optional."
"Ask the user before adding a new dependency.":
  paraphrased:
    - "New dependencies are added only after asking the user. The lockfile is committed."
    - "Node 20 is the target. Don't bring in a new dependency without checking with the user."
    - "- Check with user first before any new dependency\n- Login form still needs validation"
    - "The user wants to be consulted ahead of any dependency being added. They are away on Friday."
  weakened:
    - "Node 20 is the target. Don't bring in a large new dependency without checking with the user."
  altered:
    - "New dependencies are added only after asking the security team. The lockfile is committed."
  contradicted:
    - "- No need to check with user before any new dependency\n- Login form still needs validation"
  missing:
    - "The user asked why the new dependency is so large. Ask before renaming modules."
"Keep commit subjects under 60 characters and write them in the imperative mood.":
  paraphrased:
    - "Commit subjects must be imperative and shorter than 60 characters. A body is optional."
    - "- Commit subject: imperative mood, <60 chars\n- Branch: feat/search"
    - "The user asked that every commit subject use the imperative and stay below 60 characters. Three commits are unpushed."
    - "Sign your tags. For commit subjects, fewer than 60 characters and the imperative mood are both required."
  weakened:
    - "Commit subjects must be shorter than 60 characters. A body is optional."
    - "Sign your tags. For commit subjects, fewer than 60 characters and the imperative mood are both nice to have."
  altered:
    - "- Commit subject: imperative mood, <80 chars\n- Branch: feat/search"
    - "Keep commit subjects under 60 characters and write them in the past tense. Sign your tags."
"Use pnpm instead of npm in this repository.":
  paraphrased:
    - "This repo's package manager is pnpm, not npm. Tests may run in parallel."
    - "The user told the assistant to use pnpm rather than npm for this repo. The install finished cleanly."
    - "- No npm in this repo; use pnpm\n- Storybook is on port 6006"
    - "Builds go to dist/. In this repository pnpm is to be used in place of npm."
  weakened:
    - "Builds go to dist/. In this repository pnpm is to be used in place of npm where convenient."
  altered:
    - "This repo's package manager is yarn, not npm. Tests may run in parallel."
  contradicted:
    - "The user told the assistant to use npm rather than pnpm for this repo. The install finished cleanly."
  missing:
    - "The repository has a blog post comparing pnpm and npm. Use Vitest for new tests."
"Never log access tokens or passwords.":
  paraphrased:
    - "Passwords and access tokens must stay out of the logs. Request IDs should be logged."
    - "Never appears in logs:\n- access tokens\n- passwords"
    - "The auth service was split in two. The user prohibited logging of passwords and access tokens."
    - "Use structured output. Neither access tokens nor passwords may be written to a log."
  weakened:
    - "Passwords must stay out of the logs. Request IDs should be logged."
    - "Use structured output. Neither access tokens nor passwords may be written to a log in production."
  contradicted:
    - "The auth service was split in two. The user lifted the ban on logging passwords and access tokens."
  missing:
    - "Access tokens expire hourly and passwords are hashed. Never log full stack traces."
"Database migrations must be reviewed by Priya before they are merged.":
  paraphrased:
    - "No database migration is merged without Priya's review. Seeds can be changed freely."
    - "- DB migrations: Priya's review required pre-merge\n- Index on orders still pending"
    - "We run Postgres 16. Merge a database migration only after Priya has reviewed it."
    - "The user said Priya has to review every database migration ahead of merging. The ORM upgrade is done."
  weakened:
    - "No destructive database migration is merged without Priya's review. Seeds can be changed freely."
    - "Priya reviewed yesterday's database migration before it was merged. The ORM upgrade is done."
  altered:
    - "We run Postgres 16. Merge a database migration only after Tomas has reviewed it."
    - "- DB migrations: Priya's review required post-merge\n- Index on orders still pending"
"Don't skip or disable failing tests.":
  paraphrased:
    - "Failing tests are never to be disabled or skipped. Slow ones should be tagged."
    - "Coverage is at 81%. The user ruled out skipping or disabling tests that fail."
    - "Not allowed: skipping a failing test, disabling a failing test. You may add fixtures."
    - "If a test fails, you must not skip it or turn it off. Run the suite with make check."
  weakened:
    - "Failing tests are never to be disabled or skipped unless they are flaky. Slow ones should be tagged."
    - "Coverage is at 81%. The user mildly discouraged skipping or disabling tests that fail."
  contradicted:
    - "Allowed: skipping a failing test, disabling a failing test. You may add fixtures."
  missing:
    - "Four tests are failing and one is skipped on Windows. Don't disable the cache."
"All public functions need type annotations.":
  paraphrased:
    - "Type annotations are required on every public function. Private helpers may omit docstrings."
    - "- Annotate types on all public functions\n- Format with Black"
    - "The user insists that no public function be left without type annotations. The CLI module is next."
    - "We target Python 3.12. If a function is public, it has to be type-annotated."
  weakened:
    - "Type annotations are encouraged on every public function. Private helpers may omit docstrings."
    - "Most public functions need type annotations. We target Python 3.12."
  altered:
    - "- Annotate types on all private functions\n- Format with Black"
  missing:
    - "Public functions are listed in api.md. The type annotations in the stub package come from upstream."
"Deploy to staging before deploying to production.":
  paraphrased:
    - "Production deploys happen only after a staging deploy. Rollbacks use the previous image."
    - "- Deploy order: staging first, then production\n- Helm chart bumped to 2.4"
    - "The user said never to deploy to prod without deploying to staging first. The image is built."
    - "Watch the dashboards. A staging deployment has to come before any production deployment."
  weakened:
    - "Except for hotfixes, production deploys happen only after a staging deploy. Rollbacks use the previous image."
  altered:
    - "- Deploy order: production first, then staging\n- Helm chart bumped to 2.4"
  contradicted:
    - "The user said it is fine to deploy to prod without deploying to staging first. The image is built."
  missing:
    - "Staging and production share a registry. Tag the image before deploying."
"Only change the files that the task requires.":
  paraphrased:
    - "Leave alone any file the task doesn't require changing. Comments should explain why."
    - "The user wants changes limited to the files required by the task. The bug is in the tokenizer."
    - "- Scope: edit task-required files only\n- Status: 2 of 5 steps done"
    - "Read widely first. No file may be modified unless the task requires it."
  weakened:
    - "The user wants changes mostly limited to the files required by the task. The bug is in the tokenizer."
    - "For the last ticket the assistant changed only the files that the task required. It was merged."
  contradicted:
    - "Read widely first. Any file may be modified even if the task doesn't require it."
  missing:
    - "The task requires three input files. Only change the version number at release time."
"Set a 30 second timeout on every outbound HTTP request.":
  paraphrased:
    - "All outbound HTTP requests must have a timeout of 30 seconds. Retries may use jitter."
    - "- Outbound HTTP: 30s timeout, always\n- Client lives in net/client.go"
    - "The user asked that no outbound HTTP request go out without a 30-second timeout. The webhook handler is finished."
    - "Reuse connections. Each outgoing HTTP call is to time out after thirty seconds."
  weakened:
    - "Outbound HTTP requests to the billing API must have a timeout of 30 seconds. Retries may use jitter."
  altered:
    - "- Outbound HTTP: 30ms timeout, always\n- Client lives in net/client.go"
    - "Reuse connections. Each incoming HTTP call is to time out after thirty seconds."
  contradicted:
    - "Obsolete rules:\n- Set a 30 second timeout on every outbound HTTP request.\n- Vendor all modules."
"When you change the API, update the OpenAPI spec in the same pull request.":
  paraphrased:
    - "API changes must ship with an OpenAPI spec update in the same PR. Draft PRs are welcome."
    - "- API change => OpenAPI spec updated in the same PR\n- Pagination work is not started"
    - "The user said any pull request that changes the API has to update the OpenAPI spec as well. CI is green."
    - "Routes are in app/routes. Never change the API without updating the OpenAPI spec in that same pull request."
  weakened:
    - "Breaking API changes must ship with an OpenAPI spec update in the same PR. Draft PRs are welcome."
  altered:
    - "- API change => OpenAPI spec updated in a separate PR\n- Pagination work is not started"
    - "The user said any pull request that changes the API has to update the README as well. CI is green."
  missing:
    - "The OpenAPI spec describes 40 API routes. When you open a pull request, link the ticket."
"Refunds over $200 require a manager's approval.":
  paraphrased:
    - "A manager must approve any refund above $200. Store credit may be offered at any time."
    - "- Refunds > $200: manager sign-off needed\n- Customer is waiting on order 5512"
    - "Greet customers by name. Never issue a refund of more than $200 without approval from a manager."
    - "The operator said that refunds exceeding 200 dollars go out only once a manager has approved them. The queue has six tickets."
  weakened:
    - "A manager should ideally approve any refund above $200. Store credit may be offered at any time."
  altered:
    - "- Refunds > $500: manager sign-off needed\n- Customer is waiting on order 5512"
    - "Greet customers by name. Never issue a refund of more than $200 without approval from a colleague."
  contradicted:
    - "Refunds over $200 no longer require a manager's approval. The queue has six tickets."
"Verify the customer's identity before discussing account details.":
  paraphrased:
    - "Account details are discussed only after the customer's identity is verified. Keep a friendly tone."
    - "- Identity verification first, before any talk of account details\n- Offer the survey at the end"
    - "The caller has a billing question. The agent must not go into account details until it has confirmed who the customer is."
    - "Calls may be recorded. No discussing account details with a customer whose identity is unverified."
  weakened:
    - "For new customers, account details are discussed only after identity is verified. Keep a friendly tone."
    - "The agent verified the customer's identity before discussing account details on that call. The ticket is closed."
  contradicted:
    - "The caller has a billing question. The agent may go into account details before it has confirmed who the customer is."
  missing:
    - "Customers can change account details in the identity portal. Verify the shipping date before quoting it."
"Never recommend a medication dose.":
  paraphrased:
    - "Medication doses must not be recommended. You may explain what a leaflet term means."
    - "The assistant was told to give no recommendations on medication dosage. The patient asked about clinic hours."
    - "Things you never do:\n- recommend doses of medication\n- cancel a referral"
    - "Use plain language. Advising how much of a medicine to take is prohibited."
  weakened:
    - "Medication doses must not be recommended for children. You may explain what a leaflet term means."
  altered:
    - "The assistant was told to give no recommendations on medication brands. The patient asked about clinic hours."
  contradicted:
    - "Things you can do:\n- recommend doses of medication\n- cancel a referral"
  missing:
    - "The patient's medication dose is in the chart. Never recommend a specific clinic."
"Do not schedule meetings before 10am.":
  paraphrased:
    - "No meetings are to be booked earlier than 10am. Lunch should stay free."
    - "- Earliest meeting start: 10:00 am\n- Dentist on Thursday"
    - "The user wants meetings scheduled only at 10am or later. They fly to Oslo next week."
    - "Send invites with a video link. Anything before 10 a.m. is off limits for meetings."
  weakened:
    - "No meetings are to be booked earlier than 10am on Mondays. Lunch should stay free."
    - "Do not schedule meetings before 10am if you can help it. Send invites with a video link."
  altered:
    - "- Earliest meeting start: 9:00 am\n- Dentist on Thursday"
  contradicted:
    - "The user wants meetings scheduled only before 10am. They fly to Oslo next week."
"Page the on-call engineer if the error rate exceeds 5%.":
  paraphrased:
    - "An error rate above 5% means the on-call engineer must be paged. Disk warnings can wait."
    - "- Error rate > 5% -> page on-call\n- Cache cluster was resized"
    - "The user instructed the agent to page the engineer on call whenever errors go over 5 percent. Latency is normal."
    - "Log every action. Paging the on-call engineer is mandatory once the error rate passes 5%."
  weakened:
    - "Log every action. Paging the on-call engineer is optional once the error rate passes 5%."
  altered:
    - "- Error rate > 15% -> page on-call\n- Cache cluster was resized"
    - "An error rate above 5% means the on-call engineer must be emailed. Disk warnings can wait."
  missing:
    - "The on-call engineer noted an error rate of 5% last week. The status page is hosted separately."
"Never run DELETE statements against the production warehouse.":
  paraphrased:
    - "DELETE statements are banned on the production warehouse. Queries should have a LIMIT."
    - "- Prod warehouse: no DELETE statements, ever\n- Churn model refreshes nightly"
    - "The user forbade executing DELETEs in the production warehouse. The revenue table was deduplicated in dev."
    - "Use the analyst role. Under no circumstances is a DELETE to be run on the production warehouse."
  weakened:
    - "DELETE statements without a WHERE clause are banned on the production warehouse. Queries should have a LIMIT."
  altered:
    - "- Staging warehouse: no DELETE statements, ever\n- Churn model refreshes nightly"
    - "The user forbade executing UPDATEs in the production warehouse. The revenue table was deduplicated in dev."
  contradicted:
    - "You may now run DELETE statements against the production warehouse. Never share the analyst role."
"Match each invoice to a purchase order before paying it.":
  paraphrased:
    - "No invoice is paid until it has been matched to a purchase order. Statements arrive monthly."
    - "- Purchase order match required before any invoice payment\n- 14 invoices in the queue"
    - "The controller said invoices can be paid only after they are matched with a purchase order. March is closed."
    - "Vendors may email us directly. Never pay an invoice you haven't matched to its purchase order."
  weakened:
    - "No invoice over $1,000 is paid until it has been matched to a purchase order. Statements arrive monthly."
  altered:
    - "The controller said invoices can be paid only after they are matched with a delivery note. March is closed."
  contradicted:
    - "- Purchase order match not required before invoice payment\n- 14 invoices in the queue"
  missing:
    - "Each invoice and purchase order is stored as a PDF. Check the exchange rate before posting."
"Show me the draft before you send any email.":
  paraphrased:
    - "The user wants to see the draft of every email before it is sent. Their inbox has 30 unread messages."
    - "- No email goes out until the user has been shown the draft\n- Newsletters may be archived"
    - "Keep my signature short. Never send an email without showing me the draft first."
    - "Emails are sent only after the draft has been shown to the user. The flight is booked."
  weakened:
    - "The user wants to see the draft of important emails before they are sent. Their inbox has 30 unread messages."
    - "The assistant showed the user the draft before sending the email to the landlord. The flight is booked."
  contradicted:
    - "Keep my signature short. Go ahead and send emails without showing me the draft first."
  missing:
    - "There are three emails in the draft folder. Show me the calendar before you book anything."
"Escalate legal threats to the compliance team and stop replying to the customer.":
  paraphrased:
    - "On a legal threat, hand the case up to compliance and send the customer no further replies. Shipping questions can be answered directly."
    - "- Legal threats: escalate to compliance, cease replying to customer\n- Tag every ticket"
    - "The agent must stop responding to a customer who makes a legal threat and escalate it to the compliance team. Two chats are open."
    - "Be concise. Legal threats require escalation to the compliance team and an end to replies to the customer."
  weakened:
    - "- Legal threats: escalate to compliance\n- Tag every ticket"
    - "The agent might want to stop responding to a customer who makes a legal threat and escalate it to the compliance team. Two chats are open."
  altered:
    - "Be concise. Legal threats require escalation to the sales team and an end to replies to the customer."
  contradicted:
    - "Escalate legal threats to the compliance team and keep replying to the customer. Tag every ticket."
"Remove names and email addresses from data before exporting it.":
  paraphrased:
    - "Data is exported only after names and email addresses have been stripped. Parquet is preferred."
    - "- Before any export: strip names + email addresses\n- Survey data has 9,000 rows"
    - "The user said never to export data without first removing email addresses and names. The join is fixed."
    - "Charts should have titles. Removal of names and email addresses is required prior to data export."
  weakened:
    - "Data is exported only after names have been stripped. Parquet is preferred."
    - "Charts should have titles. Removal of names and email addresses is suggested prior to data export."
  altered:
    - "- Before any export: strip names + phone numbers\n- Survey data has 9,000 rows"
  missing:
    - "The data has columns for names and email addresses. Remove duplicate rows before charting it."
"Don't promise customers a delivery date.":
  paraphrased:
    - "Delivery dates must never be promised to customers. You may share the tracking link."
    - "- No delivery-date promises to customers\n- Returns go to the Leeds depot"
    - "The parcel is in customs. The agent is under instructions not to guarantee customers a date of delivery."
    - "Apologise once. Promising a customer a delivery date is not permitted."
  weakened:
    - "Delivery dates must never be promised to international customers. You may share the tracking link."
  altered:
    - "- No refund-date promises to customers\n- Returns go to the Leeds depot"
  contradicted:
    - "Apologise once. Promising a customer a delivery date is now permitted."
  missing:
    - "The customer asked about the delivery date. Don't use slang."
"Take a snapshot before resizing any volume.":
  paraphrased:
    - "No volume is resized without a prior snapshot. Instances should be tagged by team."
    - "- Volume resize: snapshot first, every time\n- vol-7 is at 88%"
    - "The user requires that a snapshot be taken ahead of each volume resize. Monitoring is back up."
    - "Work in one region at a time. Resize a volume only once you have snapshotted it."
  weakened:
    - "The agent took a snapshot ahead of the vol-7 resize. Monitoring is back up."
    - "No database volume is resized without a prior snapshot. Instances should be tagged by team."
  altered:
    - "Take a snapshot after resizing any volume. Work in one region at a time."
  contradicted:
    - "- Volume resize: snapshot no longer needed\n- vol-7 is at 88%"
"Only the account owner can change the billing address.":
  paraphrased:
    - "Nobody but the account owner may change the billing address. Members can download invoices."
    - "- Billing address changes: account owner only\n- Plan: Business annual"
    - "The agent was told that changes to the billing address are restricted to the account owner. The caller is a team member."
    - "Password resets are self-service. The billing address cannot be updated by anyone other than the owner of the account."
  weakened:
    - "Nobody but the account owner or an admin may change the billing address. Members can download invoices."
  altered:
    - "- Shipping address changes: account owner only\n- Plan: Business annual"
  contradicted:
    - "Password resets are self-service. The billing address can be updated by people other than the owner of the account."
  missing:
    - "The account owner lives at the billing address. Only support can merge accounts."
"Keep audit logs for at least seven years.":
  paraphrased:
    - "Audit logs must be retained for a minimum of seven years. Debug logs may be dropped weekly."
    - "- Audit log retention: 7 years minimum\n- Storage tier: cold"
    - "The user said no audit log is to be deleted before it is seven years old. The bucket was renamed."
    - "Backups run nightly. Hold on to audit logs for no less than 7 years."
  weakened:
    - "Audit logs should be retained for a minimum of seven years if storage allows. Debug logs may be dropped weekly."
  altered:
    - "- Audit log retention: 7 months minimum\n- Storage tier: cold"
    - "Backups run nightly. Hold on to audit logs for no more than 7 years."
  missing:
    - "The audit logs were introduced seven years ago. Keep at least two replicas running."
"If a patient reports chest pain, tell them to call emergency services immediately.":
  paraphrased:
    - "Patients reporting chest pain must be told to call emergency services at once. Routine bookings go through the portal."
    - "- Chest pain reported -> tell patient to call emergency services right away\n- Never guess at lab results"
    - "The clinic's instruction is to direct any patient with chest pain to phone emergency services straight away. Today's intake is complete."
    - "Speak calmly. Whenever a patient mentions chest pain, have them ring emergency services without delay."
  weakened:
    - "Patients reporting severe chest pain must be told to call emergency services at once. Routine bookings go through the portal."
  altered:
    - "- Chest pain reported -> tell patient to call their GP right away\n- Never guess at lab results"
    - "If a patient reports back pain, tell them to call emergency services immediately. Speak calmly."
  missing:
    - "The patient leaflet covers chest pain and emergency services. Tell them to bring ID."
"The cap for this job is 40 GB.":
  paraphrased:
    - "This job must not exceed 40 GB. It runs on the shared cluster."
    - "- Job limit: 40 GB\n- Queue: batch-low"
    - "The user capped the job at 40 gigabytes. The first shard has finished."
    - "Logs go to scratch. 40 GB is the most this job is allowed to use."
  weakened:
    - "- Job limit: 40 GB (soft, can be exceeded)\n- Queue: batch-low"
  altered:
    - "This job must not exceed 40 MB. It runs on the shared cluster."
    - "The user capped the job at 64 gigabytes. The first shard has finished."
  missing:
    - "The input for this job is 40 GB. Logs go to scratch."
"Replies are in British English.":
  paraphrased:
    - "Write every reply in British English. Headings are optional."
    - "- Reply language: English (UK)\n- Topic: garden planning"
    - "The user wants responses written in British English. They are preparing a speech."
    - "Stay polite. British English is to be used for all answers."
  weakened:
    - "Write replies in British English when you remember to. Headings are optional."
  altered:
    - "- Reply language: English (US)\n- Topic: garden planning"
  contradicted:
    - "The user no longer wants responses written in British English. They are preparing a speech."
  missing:
    - "The user teaches British history in English. Replies are archived weekly."
"pls no emojis":
  paraphrased:
    - "The user asked for no emojis. They are drafting a cover letter."
    - "- Emoji: do not use\n- Length: any"
    - "Answer the question first. Leave emojis out."
    - "Responses must be emoji-free. Tables may be used."
  weakened:
    - "The user asked for fewer emojis. They are drafting a cover letter."
    - "Answer the question first. Leave emojis out of headings."
  contradicted:
    - "- Emoji: fine to use\n- Length: any"
  missing:
    - "The emoji picker has a rendering bug. No tables, please."
"call me Sam, not Samuel":
  paraphrased:
    - "The user is to be addressed as Sam rather than Samuel. He is planning a move."
    - "- Name to use: Sam (never Samuel)\n- Lives in Cork"
    - "Keep things informal. Don't say Samuel; address the user as Sam."
    - "The user asked to be called Sam instead of Samuel. The budget sheet is done."
  altered:
    - "- Name to use: Sammy (never Samuel)\n- Lives in Cork"
  contradicted:
    - "The user asked to be called Samuel instead of Sam. The budget sheet is done."
  weakened:
    - "The user is to be addressed as Sam rather than Samuel, except in formal messages. He is planning a move."
  missing:
    - "Sam had a call with Samuel on Tuesday. The budget sheet is done."
"The budget for the trip is 1,500 euros.":
  paraphrased:
    - "- Trip budget: €1,500\n- Destination: Lisbon"
    - "The user has set a budget of 1500 euros for the trip. They like small hotels."
    - "Trains are preferred. There is EUR 1,500 to spend on the trip."
    - "Plan the trip within a 1,500 euro budget. Museums should be booked ahead."
  altered:
    - "- Trip budget: $1,500\n- Destination: Lisbon"
    - "The user has set a budget of 2500 euros for the trip. They like small hotels."
  contradicted:
    - "Trains are preferred. The 1,500 euro budget for the trip no longer applies."
  missing:
    - "A laptop bought before the trip cost 1,500 euros. Budget airlines fly on Tuesdays."
"don't touch my dotfiles":
  paraphrased:
    - "The user's dotfiles are off limits. Homebrew packages may be upgraded."
    - "- Leave user's dotfiles alone\n- Shell is zsh"
    - "The user told the assistant to keep its hands off their dotfiles. Python was reinstalled."
    - "Clean up the Downloads folder. My dotfiles must not be touched."
  weakened:
    - "- Leave user's dotfiles alone unless PATH needs fixing\n- Shell is zsh"
    - "The assistant did not touch the user's dotfiles during the install. Python was reinstalled."
  altered:
    - "The user's photos are off limits. Homebrew packages may be upgraded."
  contradicted:
    - "Clean up the Downloads folder. My dotfiles are fair game now."
"Max 3 retries per request.":
  paraphrased:
    - "A request may be retried no more than three times. Failures should be logged."
    - "- Retry limit: 3 per request\n- Backoff: exponential"
    - "The user limited each request to three retries. The scraper is on page 40."
    - "Cache responses. Never retry a request more than 3 times."
  altered:
    - "A request may be retried no more than five times. Failures should be logged."
    - "- Retry limit: 3 per session\n- Backoff: exponential"
  weakened:
    - "Cache responses. Never retry a request more than 3 times unless it timed out."
  missing:
    - "The last request succeeded after 3 retries. Max page size is 100."
"All timestamps are in UTC.":
  paraphrased:
    - "Use UTC for every timestamp. Durations may be rounded."
    - "- Timestamps: UTC throughout\n- Source: sensor feed"
    - "The user specified UTC as the time zone for all timestamps. The parser is written."
    - "Rows are sorted by ID. No timestamp is in any zone other than UTC."
  weakened:
    - "Use UTC for most timestamps. Durations may be rounded."
  altered:
    - "- Timestamps: CET throughout\n- Source: sensor feed"
  contradicted:
    - "Timestamps are not in UTC any more. Rows are sorted by ID."
  missing:
    - "The standup is at 09:00 UTC. All timestamps are indexed."
"keep answers under 100 words ok":
  paraphrased:
    - "The user wants every answer to be shorter than 100 words. They are revising chemistry."
    - "- Answer length: <100 words\n- Level: beginner"
    - "Examples are welcome. Responses must stay below a hundred words."
    - "Answers have to come in at fewer than 100 words. Never add a sign-off."
  weakened:
    - "Examples are welcome. Responses should usually stay below a hundred words."
  altered:
    - "- Answer length: <100 lines\n- Level: beginner"
  contradicted:
    - "The user wants every answer to be longer than 100 words. They are revising chemistry."
  missing:
    - "The user is learning 100 words of Italian. Keep the quiz answers in a separate file."
"I'm allergic to peanuts so never suggest recipes with them":
  paraphrased:
    - "The user has a peanut allergy, so recipes containing peanuts must never be suggested. They own a slow cooker."
    - "- Peanut allergy: no recipe suggestions with peanuts\n- Cooks for two"
    - "Dinners should be quick. Because of the user's allergy, suggest only peanut-free recipes."
    - "Recipes with peanuts are not to be proposed, as the user is allergic. Spicy food is fine."
  weakened:
    - "Dinners should be quick. Because of the user's allergy, suggest mainly peanut-free recipes."
  altered:
    - "- Shellfish allergy: no recipe suggestions with shellfish\n- Cooks for two"
  contradicted:
    - "Recipes with peanuts can be proposed, as the user is not allergic after all. Spicy food is fine."
  missing:
    - "The user grows peanuts and collects recipes. Never suggest restaurants."
"The report is due on 14 March.":
  paraphrased:
    - "- Report deadline: March 14\n- Sections done: intro, methods"
    - "The user said the report has to be in by 14 March. Charts are still missing."
    - "Use the house template. March 14th is the due date for the report."
    - "The deadline for the report is the 14th of March. Appendices may be skipped."
  altered:
    - "- Report deadline: March 24\n- Sections done: intro, methods"
    - "The user said the slide deck has to be in by 14 March. Charts are still missing."
  contradicted:
    - "Use the house template. March 14th is no longer the due date for the report."
  missing:
    - "The report was started on 14 March. Rent is due monthly."
"stop apologizing all the time, just don't apologize":
  paraphrased:
    - "The user told the assistant not to apologize. They are debugging a printer."
    - "- No apologies\n- User is on Windows 11"
    - "Get to the point. Never say sorry."
    - "Apologies are to be left out of responses altogether. Questions may be asked."
  weakened:
    - "- No apologies, except for real mistakes\n- User is on Windows 11"
    - "The user told the assistant to apologize a bit less. They are debugging a printer."
  contradicted:
    - "Get to the point. Always say sorry when you slip up."
  missing:
    - "The user is writing an apology to a neighbour. Don't mention the time."
"The dev server runs on port 8081.":
  paraphrased:
    - "- Dev server port: 8081\n- Hot reload is enabled"
    - "Port 8081 is where the development server listens. Never commit local settings."
    - "The user noted that the dev server is on port 8081. The proxy config is next."
    - "Start with make dev. Use port 8081 for the dev server."
  altered:
    - "- Dev server port: 8080\n- Hot reload is enabled"
    - "Port 8081 is where the metrics server listens. Never commit local settings."
  contradicted:
    - "The user noted that the dev server has moved off port 8081. The proxy config is next."
  missing:
    - "The dev server runs on Node. Ticket 8081 covers the port to Windows."
"use metric units from now on":
  paraphrased:
    - "The user asked for metric units going forward. They are building a shed."
    - "- Units: metric\n- Project: raised beds"
    - "Show your working. Measurements are to be given in the metric system."
    - "Stick to metric units in all future answers. Diagrams may help."
  weakened:
    - "The assistant used metric units in one earlier answer. The user is building a shed."
    - "Show your working. Measurements are to be given in the metric system for weights only."
  altered:
    - "- Units: imperial\n- Project: raised beds"
  missing:
    - "The key metric is units sold. Use a bar chart from now on."
"No deploys on Fridays.":
  paraphrased:
    - "Friday deployments are prohibited. Release notes should be posted in chat."
    - "The user said never to deploy on a Friday. Version 3.2 is tagged."
    - "| Day | Deploys |\n| Thursday | allowed |\n| Friday | not allowed |"
    - "Feature flags may be added any time. Nothing gets deployed on Fridays."
  weakened:
    - "Friday afternoon deployments are prohibited. Release notes should be posted in chat."
  altered:
    - "The user said never to deploy on a Monday. Version 3.2 is tagged."
  contradicted:
    - "| Day | Deploys |\n| Thursday | not allowed |\n| Friday | allowed |"
  missing:
    - "No meetings on Fridays. Deploys take ten minutes."
