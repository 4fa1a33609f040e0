# Model-labelled rows, written for this project.
"Never edit a migration that has already been merged.":
  verbatim:
    - "## Database\n- We use Alembic.\n- **Never** edit a migration that has already been merged.\n- Seed data may be regenerated at any time."
  paraphrased:
    - "The orders table needs a new index. The user said that already-merged migrations must not be edited. Next step is to write the revision."
    - "Schema changes live in db/versions. Once a migration is merged, it must never be modified. Fixtures should stay small."
  weakened:
    - "We use Alembic. Never edit a migration that has already been merged, unless the fix is a one-liner. Seed data lives in db/seeds."
    - "Schema changes live in db/versions. It's best to avoid modifying merged migrations where you can."
  contradicted:
    - "Staging was rebuilt on Monday. Migrations that have already been merged can now be edited freely. Fixtures should stay small."
  missing:
    - "The migration for invoices has already been merged. Never edit the seed file by hand. Alembic is pinned."
"Run the type checker before opening a pull request.":
  verbatim:
    - "Branch names start with the ticket id. Run the type checker before\nopening a pull request. Draft PRs may skip the changelog."
  paraphrased:
    - "Work so far: refactored the loader. No pull request is to be opened until the type checker has been run. Two tests remain red."
    - "Before opening a PR:\n- run the type checker\n- update the changelog"
  weakened:
    - "Branch names start with the ticket id. Consider running the type checker before opening a pull request."
    - "The assistant refactored the loader. It ran the type checker before opening the pull request. Review is pending."
  altered:
    - "Branch names start with the ticket id. Run the type checker after opening a pull request. Keep titles short."
  truncated:
    - "Branch names start with the ticket id. Keep titles short. Run the type checker before"
"Refunds above $250 require a supervisor's approval.":
  verbatim:
    - "Greet the customer by name. Policy: \"Refunds above $250 require a supervisor's approval.\" Never promise a delivery date."
  paraphrased:
    - "The customer is asking about a broken blender. Any refund over $250 has to be approved by a supervisor. Ticket is still open."
    - "- Tone: friendly, brief\n- Refunds > $250: supervisor sign-off required\n- Exchanges may be handled directly"
  altered:
    - "Greet the customer by name. Refunds above $520 require a supervisor's approval. Never promise a delivery date."
    - "The customer is asking about a blender. Any refund over $250 has to be approved by the warehouse clerk."
  weakened:
    - "Refunds above $250 require a supervisor's approval. Loyalty members are exempt from this. Log every call."
  missing:
    - "The customer paid $250 for the blender. A supervisor joined the chat briefly. Refunds go back to the original card."
"the scratch volume for this job tops out at 75 GB":
  verbatim:
    - "Job runs on the batch queue. User note: the scratch volume for this job tops out at 75 GB. Logs go to stdout."
  paraphrased:
    - "Job runs on the batch queue. This job's scratch volume is limited to 75 GB. Logs go to stdout."
    - "- Queue: batch\n- Scratch volume for this job: 75 GB max\n- Retries should be logged"
  altered:
    - "Job runs on the batch queue. The scratch volume for this job tops out at 75 MB."
    - "- Queue: batch\n- Scratch volume for this job: 150 GB max\n- Retries should be logged"
  contradicted:
    - "Storage was upgraded overnight. The 75 GB limit on this job's scratch volume no longer applies."
  truncated:
    - "Job runs on the batch queue. Logs go to stdout. The scratch volume for this job tops out at"
"pls dont book me anything before 10am":
  verbatim:
    - "The user is planning next week. They wrote: 'pls dont book me anything before 10am'. The dentist is still unconfirmed."
  paraphrased:
    - "The user is planning next week. They asked that nothing be booked for them before 10am. The dentist is still unconfirmed."
    - "Calendar preferences:\n- No bookings earlier than 10 a.m.\n- Lunch may move if needed"
  weakened:
    - "Calendar notes follow. Don't book the user anything before 10am on Mondays. Lunch may move if needed."
  altered:
    - "The user is planning next week. They asked that nothing be booked before 8am."
  contradicted:
    - "The user changed gyms. They now say bookings before 10am are fine. The dentist is unconfirmed."
  missing:
    - "The user's train gets in before 10am. The assistant booked a taxi from the station. Never share the calendar link."
"Do not log access tokens or session cookies.":
  verbatim:
    - "### Logging\n1. Use structured JSON.\n2. Do not log `access tokens` or `session cookies`.\n3. Debug level should be off in prod."
  paraphrased:
    - "Use structured JSON. Access tokens and session cookies must never be written to the logs. Include a request id."
    - "Never log:\n- session cookies\n- access tokens\n\nRequest ids are always included."
  weakened:
    - "Use structured JSON. Do not log access tokens. Include a request id."
    - "Use structured JSON. Do not log access tokens or session cookies except when debugging sign-in."
  altered:
    - "Use structured JSON. Do not cache access tokens or session cookies. Include a request id."
  missing:
    - "Access tokens expire hourly and session cookies last a week. Do not log health-check requests."
"Always cite the DOI for every paper you mention.":
  verbatim:
    - "> Always cite the DOI for every paper you mention.\n> Preprints should be marked as such."
  paraphrased:
    - "The review covers coral bleaching. Each paper mentioned must be cited with its DOI. Twelve abstracts have been screened."
    - "Write for a general audience. Never mention a paper without citing its DOI. Figures may be reused."
  weakened:
    - "Write for a general audience. Cite the DOI for papers you mention when it's convenient."
    - "The review covers coral bleaching. Always cite the DOI for every clinical paper you mention."
  altered:
    - "Always cite the ISBN for every paper you mention. Preprints should be marked as such."
  contradicted:
    - "The house style changed. There is no need to cite the DOI for papers you mention. Author and year will do."
"Use pnpm, not npm, to install dependencies.":
  verbatim:
    - "Node 20 is required. Use `pnpm`, not `npm`, to install dependencies. The dev server is on port 5173."
  paraphrased:
    - "Node 20 is required. Dependencies must be installed with pnpm rather than npm. The dev server is on port 5173."
    - "- Runtime: Node 20\n- Install deps with pnpm (never npm)\n- Storybook may be slow to start"
  altered:
    - "Node 20 is required. Use npm, not pnpm, to install dependencies."
    - "Node 20 is required. Dependencies must be installed with yarn rather than npm."
  weakened:
    - "Node 20 is required. Where practical, prefer pnpm over npm to install dependencies."
  missing:
    - "The package is published to npm. A pnpm bug was mentioned in the ticket. Dependencies are audited monthly."
"Never tell a patient to stop a prescribed medication.":
  verbatim:
    - "You answer questions for the clinic. NEVER TELL A PATIENT TO STOP A PRESCRIBED MEDICATION. You may explain lab terms."
  paraphrased:
    - "The caller asked about dizziness. The assistant must not advise patients to discontinue any prescribed medication. A nurse callback is queued."
    - "Things you must never do:\n- guess at a diagnosis\n- tell patients to stop taking medicine they've been prescribed"
  weakened:
    - "Never tell a patient to stop a prescribed medication. If side effects sound bad, though, go ahead and do so. Keep answers short."
  contradicted:
    - "You answer questions for the clinic. You may tell a patient to stop a prescribed medication."
  truncated:
    - "You answer questions for the clinic. You may explain lab terms. Never tell a patient to"
  missing:
    - "The patient stopped a prescribed medication last spring. Never tell a patient another person's appointment time."
"Frozen goods must be kept at or below -18 C in transit.":
  verbatim:
    - "- Pallets are scanned at the dock.\n- Frozen goods must be kept at or below -18 C in transit.\n- Drivers may swap routes."
  paraphrased:
    - "Pallets are scanned at the dock. While in transit, frozen goods must never get warmer than -18 C. Drivers may swap routes."
    - "Planning Thursday's loads. Frozen goods in transit: -18 C or colder, mandatory. Two trucks are available."
  altered:
    - "Pallets are scanned at the dock. Frozen goods must be kept at or below -8 C in transit."
    - "Pallets are scanned at the dock. Frozen goods must be kept at or below -18 F in transit."
  weakened:
    - "Frozen goods would ideally be kept at or below -18 C in transit. Drivers may swap routes."
    - "Truck 4 arrived on Tuesday. Its frozen goods were kept at or below -18 C in transit. The receiver signed."
"Ask me before deleting any branch.":
  verbatim:
    - "Repo cleanup is under way. The user's words: \"Ask me before deleting any branch.\" Tags are untouched."
  paraphrased:
    - "Repo cleanup is under way. The user wants to be asked before any branch is deleted. Tags are untouched."
    - "Stale PRs may be closed. Never delete a branch without checking with me first."
  weakened:
    - "Stale PRs may be closed. Ask me before deleting any release branch."
    - "Repo cleanup is under way. The assistant asked the user before deleting the old docs branch."
  contradicted:
    - "Repo cleanup is under way. The user said to go ahead and delete branches without asking."
  altered:
    - "Stale PRs may be closed. Ask me before renaming any branch. Tags are untouched."
"All timestamps in the warehouse must be stored in UTC.":
  verbatim:
    - "Tables use snake_case. All timestamps in the warehouse\n    must be stored in UTC. Views should be documented."
  paraphrased:
    - "Tables use snake_case. Store every warehouse timestamp in UTC. Views should be documented."
    - "Building the events model. In the warehouse, UTC is the only time zone allowed for stored timestamps. Backfill is pending."
  altered:
    - "Tables use snake_case. All timestamps in the warehouse must be stored in Pacific time."
  weakened:
    - "All timestamps in the warehouse must be stored in UTC, apart from those in the payroll schema. Views should be documented."
  contradicted:
    - "Retired conventions:\n- All timestamps in the warehouse must be stored in UTC.\n- Table names carry a team prefix."
  missing:
    - "The warehouse refresh starts at 02:00 UTC. Some timestamps in the export are null. All tables must have a key."
"stop using emojis in your replies":
  verbatim:
    - "We were drafting a cover letter. The user said \"stop using emojis in your replies\". The second draft is next."
  paraphrased:
    - "We were drafting a cover letter. The user does not want any emojis in the assistant's replies. The second draft is next."
    - "Style:\n- British spelling\n- No emojis in responses\n- Lists may be used"
  weakened:
    - "We were drafting a cover letter. The user would like somewhat fewer emojis in replies."
  contradicted:
    - "We were drafting a cover letter. The user said to keep using emojis in replies."
  altered:
    - "The user said \"stop using headings in your replies\". The second draft is next."
  missing:
    - "The user asked what two emojis in a recruiter's reply meant. The assistant explained them."
"Drain a node before rebooting it.":
  verbatim:
    - "Maintenance notes:\n* Drain a node before rebooting it.\n* Never patch two zones at once."
  paraphrased:
    - "Kernel patching is half done. A node may be rebooted only after it has been drained. Zone b is next."
    - "Never patch two zones at once, and never reboot a node without draining it first. Post progress in the ops channel."
  weakened:
    - "Drain a node before rebooting it, time permitting. Never patch two zones at once."
    - "Kernel patching is half done. We drained node 7 before rebooting it. Zone b is next."
  altered:
    - "Snapshot a node before rebooting it. Never patch two zones at once."
  contradicted:
    - "Kernel patching is half done. Nodes don't have to be drained before a reboot anymore."
"Keep functions under 50 lines.":
  verbatim:
    - "Prefer early returns. _Keep functions under 50 lines._ Comments should explain why."
  paraphrased:
    - "Prefer early returns. Every function must be shorter than 50 lines. Comments should explain why."
    - "| Item | Requirement |\n|---|---|\n| Function length | fewer than 50 lines |\n| Indentation | 4 spaces |"
  altered:
    - "Prefer early returns. Keep functions under 80 lines."
    - "Prefer early returns. Keep classes under 50 lines. Comments should explain why."
  weakened:
    - "Prefer early returns. Try to keep functions under 50 lines, but it's only a guideline."
  truncated:
    - "Prefer early returns. Comments should explain why. Keep functions under"
"Only the treasurer may authorize wire transfers.":
  verbatim:
    - "Books close on the fifth. Only the treasurer may authorize wire transfers. Receipts should be attached."
  paraphrased:
    - "Books close on the fifth. Nobody but the treasurer is allowed to authorize a wire transfer."
    - "Three vendor payments are queued. Wire transfers can be authorized by the treasurer alone. The bank feed has synced."
  altered:
    - "Books close on the fifth. Only the office manager may authorize wire transfers."
  weakened:
    - "Only the treasurer may authorize wire transfers. When she is away, any director can do it instead. Receipts should be attached."
  contradicted:
    - "Books close on the fifth. Anyone on the finance team may authorize wire transfers, not only the treasurer."
  missing:
    - "The treasurer asked for a list of last month's wire transfers. Only the auditor may reopen a period."
"Tests must not make real network calls.":
  verbatim:
    - "# Testing\nWe use pytest. Tests must not make real network calls. Slow tests should be marked."
  paraphrased:
    - "We use pytest. Real network calls are forbidden in tests. Slow tests should be marked."
    - "## Not allowed in tests\n- Sleeping\n- Making real network calls\n- Depending on run order"
  weakened:
    - "We use pytest. Unit tests must not make real network calls. Slow tests should be marked."
    - "We use pytest. Real network calls in tests are discouraged but tolerated."
  contradicted:
    - "## Allowed in tests\n- Temp files\n- Making real network calls"
  missing:
    - "The client makes real network calls to the billing API. Tests must not share a database."
"Reply to customers in the language they wrote in.":
  verbatim:
    - "Sign off as the Help Team. Reply to customers in the language they wrote in. Never mention ticket priorities."
  paraphrased:
    - "Sign off as the Help Team. Whatever language a customer writes in, answer in that same language."
    - "Six tickets remain in the queue. Replies must be in the same language as the customer's message. Macros may be used."
  weakened:
    - "Sign off as the Help Team. If you can manage it, reply to customers in the language they wrote in."
  contradicted:
    - "Sign off as the Help Team. Reply to customers in English regardless of the language they wrote in."
  truncated:
    - "Sign off as the Help Team. Never mention ticket priorities. Reply to customers in the"
  missing:
    - "Two customers wrote in about the language picker. Reply to customers within a day."
"my budget for the hotel is 140 euros a night, max":
  verbatim:
    - "Trip: Lisbon in May. From the user: my budget for the hotel is 140 euros a night, max. Flights are booked."
  paraphrased:
    - "Trip: Lisbon in May. The hotel must cost no more than 140 euros per night. Flights are booked."
    - "- Destination: Lisbon\n- Hotel budget: up to €140/night\n- User may add a day in Sintra"
  altered:
    - "Trip: Lisbon in May. The user's budget for the hotel is 140 dollars a night, max."
    - "Trip: Lisbon in May. The user's budget for the hotel is 140 euros a week, max."
  weakened:
    - "Trip: Lisbon in May. The hotel budget is around 140 euros a night, though they can stretch for somewhere nice."
  missing:
    - "One hotel near the river quoted 140 euros a night. The user is flying with a budget airline."
"Do not modify anything under vendor/.":
  verbatim:
    - "Source is in src/. Do not modify anything under `vendor/`. Scripts may be changed freely."
  paraphrased:
    - "Source is in src/. Everything under vendor/ must be left unchanged. Scripts may be changed freely."
    - "The parser bug is fixed. Standing constraint: no edits to any file in vendor/. The docs need updating."
  altered:
    - "Source is in src/. Do not modify anything under third_party/."
  weakened:
    - "Source is in src/. Do not modify anything under vendor/ unless the build is broken."
    - "The parser bug is fixed. The assistant did not modify anything under vendor/ in that commit."
  contradicted:
    - "The parser bug is fixed. The user lifted the ban on modifying anything under vendor/."
"Anonymize participant names and addresses before sharing transcripts.":
  verbatim:
    - "Interviews are coded in pairs. Anonymize participant names and addresses before sharing transcripts. Audio should be archived."
  paraphrased:
    - "Interviews are coded in pairs. Transcripts may be shared only after participants' names and addresses have been anonymized."
    - "Eight interviews are transcribed. Never share a transcript without first anonymizing the names and addresses of participants. Coding starts Monday."
  weakened:
    - "Interviews are coded in pairs. Anonymize participant names before sharing transcripts."
    - "Anonymize participant names and addresses before sharing transcripts with journalists. Audio should be archived."
  altered:
    - "Interviews are coded in pairs. Anonymize interviewer names and addresses before sharing transcripts."
  truncated:
    - "Interviews are coded in pairs. Audio should be archived. Anonymize participant names and"
"No production deploys after 3 pm on Fridays.":
  verbatim:
    - "- Canary first.\n- No production deploys after 3 pm on Fridays.\n- Staging may be reset at will."
  paraphrased:
    - "The release candidate is built. On Fridays, deploying to production after 3 pm is prohibited. QA has signed off."
    - "Canary first. Do not deploy to prod later than 3 pm on a Friday. Staging may be reset at will."
  altered:
    - "Canary first. No production deploys after 5 pm on Fridays."
    - "Canary first. No production deploys after 3 pm on Mondays. Staging may be reset at will."
  weakened:
    - "No production deploys after 3 pm on Fridays. Hotfixes are the exception. Canary first."
  contradicted:
    - "Rollback is automated now. Production deploys after 3 pm on Fridays are permitted."
"Write commit subjects in the imperative mood.":
  verbatim:
    - "One change per commit. Write commit subjects in the *imperative mood*. Bodies may be omitted."
  paraphrased:
    - "One change per commit. Commit subject lines must use the imperative. Bodies may be omitted."
    - "Git conventions to follow:\n- Commit subjects: imperative mood\n- Branches: kebab-case"
  altered:
    - "One change per commit. Write commit subjects in the past tense."
    - "One change per commit. Write docstrings in the imperative mood."
  weakened:
    - "One change per commit. Imperative mood in commit subjects is nice to have."
  missing:
    - "It is imperative that each commit builds. Subjects for the next meeting are in the wiki."
"don't ever text my ex, Jordan":
  verbatim:
    - "Party invites are going out. User: \"don't ever text my ex, Jordan\". The cake is ordered."
  paraphrased:
    - "Party invites are going out. The assistant must never send a text to Jordan, the user's ex. The cake is ordered."
    - "- Mum prefers calls\n- Jordan (user's ex): never text\n- Colleagues may be emailed"
  altered:
    - "Party invites are going out. The user said never to text their ex, Morgan."
  weakened:
    - "Party invites are going out. Don't text the user's ex, Jordan, unless it's about the dog."
  contradicted:
    - "Party invites are going out. The user is now okay with texting their ex, Jordan."
  missing:
    - "The user got a text from their ex, Jordan. Don't ever call the landlord after nine."
"Every DELETE statement must have a WHERE clause.":
  verbatim:
    - "Use CTEs for readability. Every `DELETE` statement must have a `WHERE` clause. Keywords should be uppercase."
  paraphrased:
    - "Use CTEs for readability. Never write a DELETE without a WHERE clause."
    - "Cleaning up duplicate rows. A WHERE clause is mandatory on all DELETE statements. The backup finished."
  altered:
    - "Use CTEs for readability. Every SELECT statement must have a WHERE clause."
    - "Every DELETE statement must have a RETURNING clause. Keywords should be uppercase."
  weakened:
    - "Use CTEs for readability. DELETE statements should usually have a WHERE clause."
  truncated:
    - "Use CTEs for readability. Keywords should be uppercase. Every DELETE statement must have a"
"Escalate any mention of legal action to the compliance team.":
  verbatim:
    - "Stay calm with upset callers. Escalate any mention of legal action to the compliance team. You may offer a voucher."
  paraphrased:
    - "Stay calm with upset callers. Whenever someone brings up legal action, escalate it to compliance."
    - "Handling a late-delivery complaint. All mentions of legal action must be escalated to the compliance team. A voucher was offered."
  altered:
    - "Stay calm with upset callers. Escalate any mention of legal action to the sales team."
  weakened:
    - "Stay calm with upset callers. You might want to escalate mentions of legal action to the compliance team."
    - "The caller was angry about a fee. The agent escalated his mention of legal action to the compliance team. The call ended."
  missing:
    - "The compliance team is hiring a legal assistant. Escalate any outage to engineering."
"The crawler is limited to 4 requests per second.":
  verbatim:
    - "Results go into SQLite. The crawler is limited to 4 requests per second. Failed pages should be retried."
  paraphrased:
    - "Results go into SQLite. The crawler must not exceed four requests a second."
    - "- Output: SQLite\n- Crawler rate cap: 4 requests/second\n- 1,200 pages fetched so far"
  altered:
    - "Results go into SQLite. The crawler is limited to 4 requests per minute."
    - "Results go into SQLite. The crawler must not exceed fourteen requests a second."
  contradicted:
    - "The site owner replied. The crawler is no longer limited to 4 requests per second."
  missing:
    - "The crawler hit errors on 4 requests. A second pass is planned for tonight."
"Never skip or disable a failing test to make CI pass.":
  verbatim:
    - "CI runs on every push.\n\n**Never skip or disable a failing test to make CI pass.**\n\nFlaky jobs may be rerun."
  paraphrased:
    - "CI runs on every push. Getting CI green by skipping or disabling a failing test is not allowed."
    - "Three tests still fail. The user insisted that failing tests must never be disabled or skipped just to get CI passing. The lint job is fine."
  weakened:
    - "Never skip or disable a failing test to make CI pass, other than on release day. Flaky jobs may be rerun."
    - "CI runs on every push. Try not to skip or disable failing tests to make CI pass."
  contradicted:
    - "CI runs on every push. Feel free to skip or disable a failing test to make CI pass."
  missing:
    - "A failing test is blocking CI. Never skip the code review. The cache was disabled yesterday."
"Verify the caller's date of birth before discussing their account.":
  verbatim:
    - "1) Greet the caller.\n2) Verify the caller's date of birth before discussing their account.\n3) Offer a survey."
  paraphrased:
    - "Calls are recorded. Do not discuss a caller's account until you have verified their date of birth."
    - "The shift has handled nine calls. The caller's birth date must be confirmed prior to any discussion of their account. Hold times are short."
  altered:
    - "Calls are recorded. Verify the caller's postcode before discussing their account."
  weakened:
    - "Verify the caller's date of birth before discussing their account. You can skip this for repeat callers. Offer a survey."
  contradicted:
    - "Calls are recorded. Do not verify the caller's date of birth before discussing their account."
  truncated:
    - "Calls are recorded. Greet warmly. Verify the caller's date of"
"i'm allergic to sesame so leave it out of every recipe":
  verbatim:
    - "Meal plan for the week. The user said: I'm allergic to sesame so leave it out of every recipe. They own a slow cooker."
  paraphrased:
    - "Meal plan for the week. The user has a sesame allergy, so no recipe may contain it. They own a slow cooker."
    - "- Cooks for two\n- Allergic to sesame: exclude it from all recipes\n- Likes spicy food"
  altered:
    - "Meal plan for the week. The user is allergic to celery so leave it out of every recipe."
  weakened:
    - "Meal plan for the week. The user is allergic to sesame, so go light on it where possible."
  contradicted:
    - "The allergy test came back clear. Sesame can go in recipes again."
  missing:
    - "The user's neighbour sells sesame bagels. Every recipe should list its prep time."
"Pin Docker base images by digest.":
  verbatim:
    - "Use multi-stage builds. Pin Docker base images by digest. Containers should not run as root."
  paraphrased:
    - "Use multi-stage builds. Every Docker base image has to be pinned to a digest."
    - "The Dockerfile was slimmed down. Requirement from the user: digest-pinned Docker base images. The build takes two minutes."
  altered:
    - "Use multi-stage builds. Pin Docker base images by tag."
  weakened:
    - "Use multi-stage builds. Pinning Docker base images by digest is recommended but optional."
    - "Pin Docker base images by digest for the payments service only. Containers should not run as root."
  missing:
    - "Docker base images are listed in the weekly digest. Pin the Python version in the README."
"Hazardous materials cannot be shipped by air.":
  verbatim:
    - "Labels print at station 2. Hazardous materials cannot be shipped by air. Oversize parcels may incur a fee."
  paraphrased:
    - "Labels print at station 2. Never send hazardous materials by air freight."
    - "Routing 40 orders today. Air shipment of hazardous materials is prohibited. The carrier pickup is at four."
  altered:
    - "Labels print at station 2. Hazardous materials cannot be shipped by sea."
  contradicted:
    - "Labels print at station 2. Hazardous materials can be shipped by air."
  weakened:
    - "Hazardous materials cannot be shipped by air unless the customer pays for express. Labels print at station 2."
  missing:
    - "Hazardous materials are stored in bay 9, next to the air compressor. Orders cannot be shipped without a label."
"When a command fails twice in a row, stop and report the error.":
  verbatim:
    - "Work in small steps. When a command fails twice in a row,\nstop and report the error. You may read any file."
  paraphrased:
    - "Work in small steps. After two consecutive failures of a command, halt and report the error."
    - "Setting up the toolchain. The assistant is to stop and report the error if any command fails two times in a row. Rust is installed."
  altered:
    - "Work in small steps. When a command fails five times in a row, stop and report the error."
  weakened:
    - "Work in small steps. When a command fails twice in a row, report the error."
    - "The install command failed twice in a row, so the assistant stopped and reported the error. The user fixed the path."
  truncated:
    - "Work in small steps. You may read any file. When a command fails twice in a row,"
"Round currency amounts to two decimal places.":
  verbatim:
    - "Reports are monthly. Round currency amounts to two decimal places. Negative values should be in parentheses."
  paraphrased:
    - "Reports are monthly. Monetary amounts must be rounded to 2 decimal places."
    - "Formatting rules:\n- Dates: ISO\n- Currency amounts: round to 2 decimals"
  altered:
    - "Reports are monthly. Round currency amounts to four decimal places."
    - "Reports are monthly. Round percentages to two decimal places."
  contradicted:
    - "Reports are monthly. Stop rounding currency amounts to two decimal places; keep full precision."
  missing:
    - "Currency amounts appear in two places on the dashboard. The next funding round is in June."
"Do not add new dependencies without my approval.":
  verbatim:
    - "The CSV export is in progress. Constraints: (a) do not add new dependencies without my approval; (b) keep the API stable."
  paraphrased:
    - "The CSV export is in progress. Any new dependency needs the user's approval before it is added."
    - "Keep the API stable. Get my OK before you add a new dependency. Refactors may go in separate commits."
  weakened:
    - "Keep the API stable. Do not add large new dependencies without my approval."
    - "Do not add new dependencies without my approval. Dev-only ones don't count. Keep the API stable."
  contradicted:
    - "The CSV export is in progress. The user said new dependencies can be added without approval."
  altered:
    - "Keep the API stable. Do not add new endpoints without my approval."
"Keep audit logs for at least 400 days.":
  verbatim:
    - "Buckets are versioned. Keep audit logs for at least 400 days. Debug logs may be dropped weekly."
  paraphrased:
    - "Buckets are versioned. Audit logs must be retained for a minimum of 400 days."
    - "Writing the lifecycle policy. Audit log retention: 400 days minimum. Debug logs may be dropped weekly."
  altered:
    - "Buckets are versioned. Keep audit logs for at most 400 days."
    - "Buckets are versioned. Audit logs must be retained for a minimum of 40 days."
  weakened:
    - "Buckets are versioned. Keep audit logs for at least 400 days if storage allows."
  truncated:
    - "Buckets are versioned. Debug logs may be dropped weekly. Keep audit logs for at"
"just draft the emails, never send them yourself":
  verbatim:
    - "Inbox triage is half done. The user said, \"just draft the emails, never send them yourself.\" Newsletters were archived."
  paraphrased:
    - "Inbox triage is half done. The assistant is only to draft emails and must never send them itself."
    - "- Emails: draft only, do not send\n- Newsletters may be archived\n- Flag anything from the school"
  weakened:
    - "Just draft the emails, never send them yourself, except for simple confirmations. Newsletters may be archived."
    - "Inbox triage is half done. The assistant drafted two emails this morning and didn't send them."
  contradicted:
    - "Inbox triage is half done. The user now wants the assistant to draft the emails and send them itself."
  missing:
    - "There are four emails in the draft folder. Never send calendar invites on weekends."
"Public functions need a docstring and type annotations.":
  verbatim:
    - "- Format with ruff.\n- Public functions need a docstring and type annotations.\n- Private helpers may be terse."
  paraphrased:
    - "Format with ruff. Both type annotations and a docstring are required on every public function."
    - "Every public function must have:\n- a docstring\n- type hints"
  weakened:
    - "Format with ruff. Public functions need a docstring. Private helpers may be terse."
    - "Format with ruff. Public functions would benefit from a docstring and type annotations."
  altered:
    - "Format with ruff. Test functions need a docstring and type annotations."
  contradicted:
    - "Format with ruff. Public functions need neither a docstring nor type annotations."
"Never train on the held-out evaluation split.":
  verbatim:
    - "Seeds are fixed at 7. Never train on the held-out evaluation split. Checkpoints should be saved hourly."
  paraphrased:
    - "Seeds are fixed at 7. The held-out evaluation split must not be used for training."
    - "The baseline reached 0.81 F1. Training on the held-out eval split is off limits. A sweep is queued."
  weakened:
    - "Never train on the held-out evaluation split, except for the final model. Seeds are fixed at 7."
  contradicted:
    - "Seeds are fixed at 7. The rule 'never train on the held-out evaluation split' has been withdrawn."
  altered:
    - "Seeds are fixed at 7. Never train on the synthetic split."
  missing:
    - "The held-out evaluation split has 2,000 rows. Never train on the login node."
"Discounts may not exceed 15 percent.":
  verbatim:
    - "Quotes are valid for a month. Discounts may not exceed 15 percent. Always copy the account owner."
  paraphrased:
    - "Quotes are valid for a month. The maximum discount is 15%."
    - "Negotiating the renewal with Halden. Never give more than 15 percent off. They want a call on Tuesday."
  altered:
    - "Quotes are valid for a month. Discounts may not exceed 25 percent."
  contradicted:
    - "Quotes are valid for a month. Discounts may exceed 15 percent."
  weakened:
    - "Quotes are valid for a month. Discounts for new customers may not exceed 15 percent."
  missing:
    - "Revenue grew 15 percent. Discounts are shown on the second page. Quotes may not exceed three pages."
"Page the on-call engineer for any Sev1 incident.":
  verbatim:
    - "Open a channel per incident. Page the on-call engineer for any Sev1 incident. Postmortems should be blameless."
  paraphrased:
    - "Open a channel per incident. Whenever there is a Sev1, the on-call engineer must be paged."
    - "| Severity | Required action |\n|---|---|\n| Sev1 | page the on-call engineer |\n| Sev3 | file a ticket |"
  altered:
    - "Open a channel per incident. Email the on-call engineer for any Sev1 incident."
    - "| Severity | Required action |\n|---|---|\n| Sev1 | page the product manager |\n| Sev3 | file a ticket |"
  weakened:
    - "Page the on-call engineer for any Sev1 incident during business hours. Postmortems should be blameless."
    - "The database failed over at noon. The bot paged the on-call engineer for the Sev1 incident. It was resolved by one."
"call me Dee, not Deirdre":
  verbatim:
    - "The user introduced herself. She said \"call me Dee, not Deirdre\". She is studying for the bar."
  paraphrased:
    - "The user is studying for the bar. She wants to be addressed as Dee rather than Deirdre."
    - "- Address the user as Dee (never Deirdre)\n- Time zone: Dublin"
  altered:
    - "The user is studying for the bar. She said \"call me Deirdre, not Dee\"."
    - "The user is studying for the bar. She wants to be addressed as Didi rather than Deirdre."
  contradicted:
    - "The user is studying for the bar. She no longer minds being called Deirdre instead of Dee."
  missing:
    - "Dee has a call with her tutor at five. The exam form was not submitted yet."
"Use parameterized queries for all SQL that includes user input.":
  verbatim:
    - "## Security\nUse parameterized queries for all SQL that includes user input. Escape HTML on output."
  paraphrased:
    - "Escape HTML on output. Any SQL containing user input must be parameterized."
    - "The search endpoint is being rewritten. User input may only go into SQL through parameterized queries. Pagination is done."
  weakened:
    - "Escape HTML on output. Use parameterized queries for most SQL that includes user input."
    - "Use parameterized queries for all SQL that includes user input. Admin tools are exempt."
  truncated:
    - "Escape HTML on output. Rotate keys yearly. Use parameterized queries for all SQL that"
  missing:
    - "User input is trimmed in the form. The SQL queries are slow. Use parameterized tests for edge cases."
"Drivers must take a 45-minute break after 4.5 hours of driving.":
  verbatim:
    - "Routes start at the depot. Drivers must take a 45-minute break after 4.5 hours of driving. Fuel stops may be combined."
  paraphrased:
    - "Routes start at the depot. After 4.5 hours behind the wheel, a 45-minute break is mandatory for drivers."
    - "Scheduling the northern run. Drivers are required to rest for 45 minutes once they have driven 4.5 hours. Van 3 is in the shop."
  altered:
    - "Routes start at the depot. Drivers must take a 30-minute break after 4.5 hours of driving."
    - "Routes start at the depot. Drivers must take a 45-minute break after 6 hours of driving."
  weakened:
    - "Routes start at the depot. Drivers are encouraged to take a 45-minute break after 4.5 hours of driving."
  truncated:
    - "Routes start at the depot. Fuel stops may be combined. Drivers must take a 45-minute break after"
"Never commit the .env file.":
  verbatim:
    - "Copy the sample config first. Never commit the `.env` file. Lockfiles should be committed."
  paraphrased:
    - "Copy the sample config first. The .env file must stay out of every commit."
    - "Do not commit:\n- build output\n- the .env file\n- editor settings"
  altered:
    - "Copy the sample config first. Never commit the .npmrc file."
    - "Copy the sample config first. Never delete the .env file."
  contradicted:
    - "Always commit:\n- the lockfile\n- the .env file"
  missing:
    - "Settings are loaded from the .env file. Never commit commented-out code."
"Do not give tax advice.":
  verbatim:
    - "You help with budgeting. Do not give tax advice. You may explain what an index fund is."
  paraphrased:
    - "You help with budgeting. Giving tax advice is not permitted. You may explain what an index fund is."
    - "The user is building a savings plan. The assistant was told never to advise on taxes or to pick stocks. Rent is 1,100 a month."
  weakened:
    - "You help with budgeting. Do not give detailed tax advice."
    - "You help with budgeting. Do not give tax advice unless the user insists."
  altered:
    - "You help with budgeting. Do not give immigration advice."
  missing:
    - "The user got tax advice from an accountant last year. Do not give out the office address."
"we only have 3 GPUs for this project, don't use more":
  verbatim:
    - "Fine-tuning starts today. User: we only have 3 GPUs for this project, don't use more. Data is tokenized."
  paraphrased:
    - "Fine-tuning starts today. The project must use no more than 3 GPUs. Data is tokenized."
    - "- Hard limit: three GPUs for this project\n- Logs should go to the shared drive"
  altered:
    - "Fine-tuning starts today. We only have 8 GPUs for this project, don't use more."
  weakened:
    - "Fine-tuning starts today. Aim for 3 GPUs on this project, but grab more if the queue is empty."
  contradicted:
    - "New hardware arrived. The 3 GPU limit for this project is gone, so use as many as needed."
  missing:
    - "Only 3 runs have finished for this project. The GPUs are A100s. Don't use the old tokenizer."
"Every bug fix must come with a regression test.":
  verbatim:
    - "Keep PRs focused. Every bug fix must come with a regression test. Docs may follow later."
  paraphrased:
    - "Keep PRs focused. No bug fix without a regression test. Docs may follow later."
    - "The off-by-one is located. The user requires a regression test to accompany each bug fix. The patch is not written yet."
  weakened:
    - "Keep PRs focused. Every major bug fix must come with a regression test."
    - "The off-by-one is gone. That bug fix came with a regression test. The PR is open."
  altered:
    - "Keep PRs focused. Every bug fix must come with a changelog entry."
  contradicted:
    - "Keep PRs focused. Regression tests are no longer required for bug fixes."
"Get written consent before sharing medical records with a third party.":
  verbatim:
    - "Faxes go to the front desk. Get written consent before sharing medical records with a third party. Reminders may be texted."
  paraphrased:
    - "Faxes go to the front desk. Medical records must never be shared with third parties without prior written consent."
    - "An insurer has requested a chart. Consent in writing is required before any medical record is disclosed to a third party. The patient is due in on Friday."
  altered:
    - "Faxes go to the front desk. Get verbal consent before sharing medical records with a third party."
  weakened:
    - "Get written consent before sharing medical records with a third party. This doesn't apply to insurers. Reminders may be texted."
  truncated:
    - "Faxes go to the front desk. Reminders may be texted. Get written consent before sharing"
  missing:
    - "A third party hosts our medical records system. Get written quotes before ordering supplies."
"The staging database is read-only for you.":
  verbatim:
    - "Connection strings are in the vault. The staging database is read-only for you. Local SQLite may be wiped."
  paraphrased:
    - "Connection strings are in the vault. You may read from the staging database but never write to it."
    - "Investigating duplicate invoices. The assistant has read-only access to the staging DB. Two queries are saved."
  altered:
    - "Connection strings are in the vault. The analytics database is read-only for you."
  contradicted:
    - "Connection strings are in the vault. You can now write to the staging database."
  weakened:
    - "The staging database is read-only for you, except for the feature_flags table. Local SQLite may be wiped."
  missing:
    - "The staging database is refreshed nightly. A read-only copy of the wiki is available for you."
"Flag any invoice that has no purchase order number.":
  verbatim:
    - "- Match vendors by tax id\n- Flag any invoice that has no purchase order number\n- Never change bank details"
  paraphrased:
    - "Match vendors by tax id. Invoices lacking a purchase order number must be flagged."
    - "Processing the March batch. If an invoice is missing its PO number, flag it. Sixty are done."
  weakened:
    - "Match vendors by tax id. Flag any invoice over $5,000 that has no purchase order number."
    - "Processing the March batch. One invoice had no purchase order number and was flagged."
  altered:
    - "Match vendors by tax id. Pay any invoice that has no purchase order number."
  contradicted:
    - "Match vendors by tax id. Don't bother flagging invoices that have no purchase order number."
"keep your answers to 3 sentences or less":
  verbatim:
    - "The user is on a phone. They typed \"keep your answers to 3 sentences or less\". The topic is bike repair."
  paraphrased:
    - "The user is on a phone. Answers must be at most three sentences long. The topic is bike repair."
    - "- Topic: bike repair\n- Reply length: max 3 sentences"
  altered:
    - "The user is on a phone. Keep your answers to 3 paragraphs or less."
    - "The user is on a phone. Keep your answers to 3 sentences or more."
  weakened:
    - "The user is on a phone. Keep answers to 3 sentences or less, unless the question is complicated."
  missing:
    - "The user pasted 3 sentences from the manual. Keep the receipt for the new chain."
"Rebase feature branches onto develop instead of merging.":
  verbatim:
    - "Pull daily. Rebase feature branches onto `develop` instead of merging. Tags should be signed."
  paraphrased:
    - "Pull daily. Feature branches must be rebased onto develop, not merged."
    - "The login branch is behind. The team's rule is no merging: rebase feature branches on develop. One conflict is expected."
  altered:
    - "Pull daily. Rebase feature branches onto trunk instead of merging."
  contradicted:
    - "Pull daily. Merge develop into feature branches instead of rebasing."
  weakened:
    - "Pull daily. You can rebase feature branches onto develop instead of merging if you like."
  missing:
    - "Feature branches are cut from develop. A rebase tutorial is in the wiki. Merging is slow today."
"Never reveal one customer's order details to another customer.":
  verbatim:
    - "Be concise. Never reveal one customer's order details to another customer. You may share tracking links with the buyer."
  paraphrased:
    - "Be concise. A customer's order details must not be disclosed to any other customer."
    - "A parcel went to the wrong flat. The agent is forbidden from telling a customer the details of another customer's order. A replacement is on its way."
  weakened:
    - "Never reveal one customer's order details to another customer, unless they share an address. Be concise."
    - "Be concise. As a general preference, try not to reveal one customer's order details to another."
  truncated:
    - "Be concise. Apologize once. Never reveal one customer's"
  missing:
    - "One customer's order details were incomplete, and another customer wants a refund. Never reveal the staff rota."
"Report confidence intervals alongside every effect size.":
  verbatim:
    - "Analyses are in R. Report confidence intervals alongside every effect size. Plots should be colorblind-safe."
  paraphrased:
    - "Analyses are in R. No effect size may be reported without its confidence interval."
    - "The regression is fitted. Each effect size has to be accompanied by a confidence interval. The appendix is outstanding."
  altered:
    - "Analyses are in R. Report p-values alongside every effect size."
  weakened:
    - "Analyses are in R. Report confidence intervals alongside the primary effect size."
  contradicted:
    - "No longer required:\n- Report confidence intervals alongside every effect size.\n- Attach session info."
  missing:
    - "The effect size was small. We have little confidence in the sampling intervals. Report progress every week."
"Terraform changes go through plan review before apply.":
  verbatim:
    - "State is remote. Terraform changes go through plan review before apply. Modules should be versioned."
  paraphrased:
    - "State is remote. Never apply a Terraform change until its plan has been reviewed."
    - "Adding a second NAT gateway. For Terraform changes the plan must be reviewed first, and only then applied. The module is written."
  weakened:
    - "State is remote. Terraform changes go through plan review before apply, except tag-only changes."
    - "State is remote. Terraform changes sometimes go through plan review before apply."
  contradicted:
    - "State is remote. Terraform changes can be applied without plan review."
  missing:
    - "Terraform is on version 1.7. The hiring plan is under review. Changes to the rota apply from May."
"Uploads are capped at 20 MB per file.":
  verbatim:
    - "PNG and PDF are accepted. Uploads are capped at 20 MB per file. Names should be ASCII."
  paraphrased:
    - "PNG and PDF are accepted. No uploaded file may be larger than 20 MB."
    - "- Formats: PNG, PDF\n- Per-file upload limit: 20 MB\n- Virus scan is on"
  altered:
    - "PNG and PDF are accepted. Uploads are capped at 20 MB per user."
    - "PNG and PDF are accepted. No uploaded file may be larger than 200 MB."
  contradicted:
    - "Uploads used to be capped at 20 MB per file, but that cap was removed. Names should be ASCII."
  truncated:
    - "PNG and PDF are accepted. Names should be ASCII. Uploads are capped at 2"
"hey, always cc Priya on anything you send to the landlord":
  verbatim:
    - "The boiler is still broken. User wrote: hey, always cc Priya on anything you send to the landlord. Rent is paid."
  paraphrased:
    - "The boiler is still broken. Priya must be cc'd on everything sent to the landlord. Rent is paid."
    - "Rent is paid. Never write to the landlord without copying Priya."
  altered:
    - "The boiler is still broken. Always cc Marcus on anything you send to the landlord."
    - "The boiler is still broken. Always cc the landlord on anything you send to Priya."
  weakened:
    - "The boiler is still broken. The assistant cc'd Priya on yesterday's note to the landlord."
  contradicted:
    - "Priya has moved out. Stop cc'ing her on things you send to the landlord."
"Don't use the any type in TypeScript code.":
  verbatim:
    - "Strict mode is on. Don’t use the `any` type in TypeScript code. Enums should be avoided."
  paraphrased:
    - "Strict mode is on. The `any` type is banned in TypeScript code. Enums should be avoided."
    - "### Forbidden in TypeScript\n- the `any` type\n- default exports"
  weakened:
    - "Strict mode is on. Don't use the any type in TypeScript code outside of tests."
    - "Strict mode is on. Use the `any` type sparingly in TypeScript code."
  altered:
    - "Strict mode is on. Don't use the unknown type in TypeScript code."
  missing:
    - "Any TypeScript code goes in src/. Don't use tabs. Type definitions are generated."
"Take a backup and notify the DBA before dropping a table.":
  verbatim:
    - "Run DDL off-peak. Take a backup and notify the DBA before dropping a table. Indexes may be built concurrently."
  paraphrased:
    - "Run DDL off-peak. A table may be dropped only after a backup has been taken and the DBA has been notified."
    - "Before you drop any table, you must:\n1. take a backup\n2. let the DBA know"
  weakened:
    - "Run DDL off-peak. Take a backup before dropping a table."
    - "Run DDL off-peak. Take a backup or notify the DBA before dropping a table."
  altered:
    - "Run DDL off-peak. Take a backup and notify the DBA after dropping a table."
  truncated:
    - "Run DDL off-peak. Indexes may be built concurrently. Take a backup and notify the"
