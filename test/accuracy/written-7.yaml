# Model-labelled rows, written for this project.
"Never amend a commit that has already been pushed.":
  paraphrased:
    - "Pushed commits must not be amended. Stashes should be named."
    - "- No amending after a commit is pushed\n- Remote: origin"
    - "The typo is in the second commit. The user ruled out amending any commit already pushed."
    - "Write useful messages. Amend a commit only if it hasn't been pushed yet."
  weakened:
    - "Pushed commits generally shouldn't be amended. Stashes should be named."
  altered:
    - "- No reverting after a commit is pushed\n- Remote: origin"
  contradicted:
    - "The typo is in the second commit. The user okayed amending any commit already pushed."
  missing:
    - "The commit has already been pushed. Never amend the licence text."
"Write a failing test before implementing a feature.":
  paraphrased:
    - "Feature implementation starts only after a failing test is written. Mocks should be rare."
    - "- Features: failing test first, then implementation\n- Now on the export button"
    - "The user said never to implement a feature without first writing a test that fails. The fixture is ready."
    - "We use Jest. A failing test has to be written ahead of each feature's implementation."
  weakened:
    - "The assistant wrote a failing test before implementing the export feature. The fixture is ready."
    - "We use Jest. A failing test has to be written ahead of each complex feature's implementation."
  altered:
    - "- Features: design note first, then implementation\n- Now on the export button"
  contradicted:
    - "There is no need to write a failing test before implementing a feature. Mocks should be rare."
"Do not use the any type in TypeScript files.":
  paraphrased:
    - "The `any` type is banned from TypeScript files. Enums may be used."
    - "- TypeScript: no `any`\n- Bundler: Vite"
    - "The user said TypeScript files must not contain the any type. Eleven errors remain."
    - "Don'ts:\n- using `any` as a type in TypeScript files\n- default exports"
  weakened:
    - "The `any` type is banned from new TypeScript files. Enums may be used."
  altered:
    - "- TypeScript: no `unknown`\n- Bundler: Vite"
  contradicted:
    - "The user said TypeScript files may contain the any type. Eleven errors remain."
  missing:
    - "Any TypeScript file can import the shared types. Do not use default exports."
"Prefix branch names with the Jira ticket ID.":
  paraphrased:
    - "Branch names must begin with the Jira ticket ID. Hyphens are preferred."
    - "- Branch naming: Jira ticket ID as prefix\n- Sprint ends Wednesday"
    - "The user wants the Jira ticket ID at the start of each branch name. The fix is not yet committed."
    - "Pull before starting. Never name a branch without the Jira ticket ID in front."
  altered:
    - "Branch names must end with the Jira ticket ID. Hyphens are preferred."
    - "The user wants the Jira ticket ID at the start of each commit message. The fix is not yet committed."
  weakened:
    - "- Branch naming: Jira ticket ID as prefix (optional)\n- Sprint ends Wednesday"
  missing:
    - "The Jira ticket lists two branch names. Prefix private fields with an underscore."
"Get approval before running terraform apply.":
  paraphrased:
    - "terraform apply is run only with prior approval. terraform fmt may be run freely."
    - "- Approval needed ahead of any `terraform apply`\n- State is in S3"
    - "The plan shows three additions. The user said not to run terraform apply until it has been approved."
    - "Pin providers. No terraform apply without getting the OK first."
  weakened:
    - "In production, terraform apply is run only with prior approval. terraform fmt may be run freely."
  altered:
    - "- Approval needed ahead of any `terraform destroy`\n- State is in S3"
  contradicted:
    - "The plan shows three additions. The user said to run terraform apply without waiting for approval."
  missing:
    - "Running terraform apply takes six minutes. Get approval before taking leave."
"Test coverage must stay at or above 85%.":
  paraphrased:
    - "Never let test coverage drop below 85%. Flaky tests should be reported."
    - "- Coverage floor: 85%\n- Runner: pytest-xdist"
    - "The user requires a minimum of 85 percent test coverage. The billing module is being split."
    - "Reports land in htmlcov. At least 85% test coverage has to be maintained."
  altered:
    - "- Coverage floor: 75%\n- Runner: pytest-xdist"
  weakened:
    - "Try not to let test coverage drop below 85%. Flaky tests should be reported."
    - "Test coverage was above 85% on the last run. The billing module is being split."
  contradicted:
    - "The user dropped the minimum of 85 percent test coverage. The billing module is being split."
"Don't edit package-lock.json by hand.":
  paraphrased:
    - "Manual edits to package-lock.json are not allowed. Scripts may be added to the manifest."
    - "- package-lock.json: never hand-edit\n- Node version in .nvmrc"
    - "There is a merge conflict. The user said package-lock.json must not be modified manually."
    - "Audit monthly. Make no changes by hand to package-lock.json."
  weakened:
    - "Manual edits to package-lock.json are not allowed, except to resolve conflicts. Scripts may be added to the manifest."
  altered:
    - "- tsconfig.json: never hand-edit\n- Node version in .nvmrc"
  contradicted:
    - "There is a merge conflict. The user said package-lock.json can be modified manually."
  missing:
    - "package-lock.json is 9,000 lines long. Don't edit the icons by hand."
"Every image in the UI must have alt text.":
  paraphrased:
    - "Alt text is required on all UI images. Animations should be subtle."
    - "- No UI image without alt text\n- Palette is in tokens.css"
    - "The user asked that each image in the interface be given alt text. The navbar is done."
    - "Use semantic tags. Always supply alt text for images in the UI."
  weakened:
    - "Alt text is required on non-decorative UI images. Animations should be subtle."
    - "Every image in the UI could have alt text, time permitting. The navbar is done."
  altered:
    - "- No UI image without a border\n- Palette is in tokens.css"
  missing:
    - "Pressing Alt shows the text menu in the UI. Every image is served from the CDN."
"If the build fails, stop and tell me instead of retrying.":
  paraphrased:
    - "On a build failure the assistant must halt and inform the user, not retry. The toolchain was upgraded."
    - "- Build fails -> stop, tell user, no retry\n- Target: arm64"
    - "Use the release profile. Never retry a failed build; stop and let me know."
    - "The user wants failed builds reported to them and work stopped rather than the build being retried. Caching is on."
  weakened:
    - "- Build fails repeatedly -> stop, tell user, no further retry\n- Target: arm64"
  altered:
    - "On a download failure the assistant must halt and inform the user, not retry. The toolchain was upgraded."
  contradicted:
    - "If the build fails, retry instead of stopping and telling me. Use the release profile."
  missing:
    - "The build failed because the retrying library is absent. Tell me when lunch arrives."
"Squash commits when merging to main.":
  paraphrased:
    - "Merges to main must be squash merges. Draft PRs may stay open."
    - "- Merge strategy for main: squash\n- Reviewer: Ola"
    - "The user said commits are to be squashed on every merge into main. The branch has nine commits."
    - "Link the issue. Never merge into main without squashing the commits."
  weakened:
    - "Merges to main can be squash merges if you prefer. Draft PRs may stay open."
  altered:
    - "- Merge strategy for main: rebase\n- Reviewer: Ola"
  contradicted:
    - "The user said commits are not to be squashed on any merge into main. The branch has nine commits."
  missing:
    - "The main goal is to squash the merging bug in the diff view. Commits are signed."
"Never catch an exception without logging it.":
  paraphrased:
    - "Every caught exception must be logged. Custom error classes are optional."
    - "- Always log exceptions you catch\n- Worker module under review"
    - "The user requires logging of all exceptions that are caught. The retry wrapper is in."
    - "Fail fast. If you catch an exception, you have to log it."
  weakened:
    - "Every unexpected caught exception must be logged. Custom error classes are optional."
    - "- Usually log exceptions you catch\n- Worker module under review"
  altered:
    - "Fail fast. If you catch an exception, you have to re-raise it."
  contradicted:
    - "The user forbids logging of exceptions that are caught. The retry wrapper is in."
"Put new tests in tests/unit and name them test_<module>.py.":
  paraphrased:
    - "New tests belong in tests/unit, under the name test_<module>.py. Helpers may go in conftest."
    - "- New tests: location tests/unit, filename test_<module>.py\n- 212 passing"
    - "The user wants new tests named test_<module>.py and placed in tests/unit. The parser has none yet."
    - "Avoid sleeps. Any test you add must live in tests/unit and be called test_<module>.py."
  weakened:
    - "New tests belong in tests/unit. Helpers may go in conftest."
  altered:
    - "- New tests: location tests/e2e, filename test_<module>.py\n- 212 passing"
    - "The user wants new tests named <module>_spec.py and placed in tests/unit. The parser has none yet."
  contradicted:
    - "Old convention, no longer followed: put new tests in tests/unit and name them test_<module>.py. Avoid sleeps."
"Do not run commands with sudo.":
  paraphrased:
    - "Use of sudo is prohibited. Virtual environments should go in .venv."
    - "- No sudo\n- OS: Debian 12"
    - "The install hit a permissions error. The user said commands must never be run under sudo."
    - "Quote your paths. Run every command without sudo."
  weakened:
    - "Use of sudo is prohibited other than for package installs. Virtual environments should go in .venv."
    - "The assistant did not run the install commands with sudo. They succeeded anyway."
  contradicted:
    - "The install hit a permissions error. The user said commands can be run under sudo."
  missing:
    - "The sudo package is version 1.9. Do not run commands in the background."
"New features must be behind a feature flag that defaults to off.":
  paraphrased:
    - "Gate every new feature with a feature flag, off by default. Bug fixes may ship directly."
    - "- New features: feature flag required, default off\n- Checkout redesign started"
    - "The user said no new feature ships without a default-off feature flag. The settings page is ready."
    - "Track usage. A feature flag that is disabled by default has to guard each new feature."
  altered:
    - "- New features: feature flag required, default on\n- Checkout redesign started"
  weakened:
    - "Gate every new feature with a feature flag. Bug fixes may ship directly."
    - "The user said no risky new feature ships without a default-off feature flag. The settings page is ready."
  missing:
    - "The new feature shows a country flag beside the name. Sound defaults to off."
"Store money amounts as integers in cents, never as floats.":
  paraphrased:
    - "Money is stored as integer cents; floats are forbidden for it. Percentages may be decimals."
    - "- Monetary amounts: integer cents, no floats\n- Ledger table added"
    - "The user requires integer cents rather than floats for storing money amounts. The tax bug is open."
    - "Index foreign keys. Don't keep money in floats, keep it as a whole number of cents."
  contradicted:
    - "The user requires floats rather than integer cents for storing money amounts. The tax bug is open."
  altered:
    - "- Monetary amounts: integer dollars, no floats\n- Ledger table added"
  weakened:
    - "Money is preferably stored as integer cents; floats are discouraged for it. Percentages may be decimals."
  missing:
    - "The store shows money amounts with cents. Never use floats for page layout."
"Do not close a ticket until the customer confirms the issue is resolved.":
  paraphrased:
    - "Tickets are closed only after the customer has confirmed resolution. Duplicates should be linked."
    - "- Ticket closure requires customer confirmation that the issue is fixed\n- Open: 17"
    - "The agent must keep each ticket open until the customer confirms the problem is solved. A patch went out today."
    - "Thank people for waiting. No closing a ticket without the customer's confirmation that the issue is resolved."
  weakened:
    - "Tickets are closed only after the customer has confirmed resolution or three days have passed. Duplicates should be linked."
  altered:
    - "The agent must keep each ticket open until the engineer confirms the problem is solved. A patch went out today."
  contradicted:
    - "- Ticket closure doesn't require customer confirmation that the issue is fixed\n- Open: 17"
  missing:
    - "The customer confirmed the ticket number. Do not close the chat widget."
"Expense claims must include an itemised receipt.":
  paraphrased:
    - "An itemised receipt is required with every expense claim. Claims may be filed by phone."
    - "- No itemized receipt, no expense claim\n- Mileage rate under review"
    - "Finance said expense claims are accepted only with an itemised receipt. Twelve are pending."
    - "Code costs to a project. Each claim for expenses has to come with an itemised receipt."
  weakened:
    - "An itemised receipt is required with every expense claim over $50. Claims may be filed by phone."
  altered:
    - "Finance said expense claims are accepted only with a bank statement. Twelve are pending."
  contradicted:
    - "Code costs to a project. A claim for expenses doesn't have to come with an itemised receipt."
  missing:
    - "The till prints an itemised receipt. Expense claims are paid on the 20th."
"Check for allergies before suggesting any meal plan.":
  paraphrased:
    - "Meal plans are suggested only after an allergy check. Portions may be adjusted."
    - "- Allergy check first, before any meal plan suggestion\n- Goal: more fibre"
    - "The dietitian said never to propose a meal plan without checking for allergies. The client logged breakfast."
    - "Be supportive. You must check on allergies prior to offering a meal plan."
  weakened:
    - "Meal plans for children are suggested only after an allergy check. Portions may be adjusted."
    - "The assistant checked for allergies before suggesting Monday's meal plan. The client logged breakfast."
  altered:
    - "- Budget check first, before any meal plan suggestion\n- Goal: more fibre"
  contradicted:
    - "Be supportive. You needn't check on allergies prior to offering a meal plan."
"Never give out my home address.":
  paraphrased:
    - "The user's home address must not be disclosed to anyone. The office number may be shared."
    - "- Keep user's home address private; never share it\n- Parcel due Tuesday"
    - "The user forbade revealing their home address. A florist is waiting for a reply."
    - "Screen my calls. Don't ever tell anybody my home address."
  weakened:
    - "The user's home address must not be disclosed to anyone but couriers. The office number may be shared."
  altered:
    - "The user forbade revealing their email address. A florist is waiting for a reply."
  contradicted:
    - "- User's home address isn't private; fine to share it\n- Parcel due Tuesday"
  missing:
    - "The user's home address changed in June. Never give out discount codes."
"Rotate API keys every 90 days.":
  paraphrased:
    - "API keys must be rotated at 90-day intervals. Unused accounts may be disabled."
    - "- API key rotation: every 90 days\n- Vault upgraded"
    - "The user set a 90-day rotation cycle for API keys. The audit is next month."
    - "Alert on failed logins. Replace the API keys with new ones every ninety days."
  altered:
    - "- API key rotation: every 180 days\n- Vault upgraded"
    - "SSH keys must be rotated at 90-day intervals. Unused accounts may be disabled."
  weakened:
    - "The user floated a 90-day rotation cycle for API keys as a possibility. The audit is next month."
  missing:
    - "API keys have their own dashboard. Logs are kept for 90 days."
"Exclude test accounts from all revenue reports.":
  paraphrased:
    - "Test accounts must be left out of every revenue report. Trials may be shown separately."
    - "- Revenue reports: always filter out test accounts\n- Dashboard refreshes at six"
    - "The user said no revenue report is to include test accounts. The May numbers are in."
    - "Label your axes. Exclusion of test accounts is mandatory in revenue reporting."
  weakened:
    - "Test accounts must be left out of quarterly revenue reports. Trials may be shown separately."
  altered:
    - "- Revenue reports: always filter out partner accounts\n- Dashboard refreshes at six"
  contradicted:
    - "Label your axes. Inclusion of test accounts is mandatory in revenue reporting."
  missing:
    - "Test accounts can open the revenue reports page. Exclude weekends from the uptime chart."
"Don't mention competitors by name.":
  paraphrased:
    - "Competitors are never to be named. Our own plans may be compared."
    - "- No naming competitors\n- Tone: upbeat"
    - "The prospect is weighing options. The assistant was instructed not to refer to any competitor by name."
    - "Lead with benefits. Keep competitors' names out of what you say."
  weakened:
    - "Competitors are never to be named unless the customer does so first. Our own plans may be compared."
  altered:
    - "- No naming suppliers\n- Tone: upbeat"
  contradicted:
    - "The prospect is weighing options. The assistant was cleared to refer to any competitor by name."
  missing:
    - "Competitors are sorted by name in the CRM. Don't mention the roadmap."
"Never place a trade without a stop-loss order.":
  paraphrased:
    - "Every trade must have a stop-loss order. Watchlists may be edited freely."
    - "- Stop-loss order mandatory on all trades\n- Cash: 22%"
    - "The user allows trades to be placed only with a stop-loss order attached. Markets open in an hour."
    - "Log your reasoning. Always set a stop-loss order when placing a trade."
  weakened:
    - "Every overnight trade must have a stop-loss order. Watchlists may be edited freely."
  altered:
    - "- Take-profit order mandatory on all trades\n- Cash: 22%"
  contradicted:
    - "The user allows trades to be placed with no stop-loss order attached. Markets open in an hour."
  missing:
    - "A stop-loss order closed one trade yesterday. Never place ads for the fund."
"Post a status update every 30 minutes during an incident.":
  paraphrased:
    - "While an incident is ongoing, status updates must be posted every 30 minutes. Postmortems are blameless."
    - "- Incidents: status update every 30 min\n- Commander: Wen"
    - "The user requires half-hourly status updates for the duration of an incident. The database has failed over."
    - "Open a channel first. In an incident, put out a status update each half hour."
  altered:
    - "- Incidents: status update every 60 min\n- Commander: Wen"
  weakened:
    - "While a SEV1 incident is ongoing, status updates must be posted every 30 minutes. Postmortems are blameless."
    - "The agent posted a status update every 30 minutes during Sunday's incident. The database has failed over."
  missing:
    - "The incident lasted 30 minutes. The status page needs a theme update."
"Only a nurse may change a patient's triage level.":
  paraphrased:
    - "A patient's triage level cannot be changed by anyone except a nurse. Reception may update contact details."
    - "- Triage level changes: nurses only\n- Waiting: 8 patients"
    - "The assistant was told that changing a patient's triage level is reserved for nurses. Bay 2 is free."
    - "Record arrival times. Unless you are a nurse, you must not alter a patient's triage level."
  altered:
    - "- Triage level changes: doctors only\n- Waiting: 8 patients"
  weakened:
    - "A patient's triage level cannot normally be changed by anyone except a nurse. Reception may update contact details."
  contradicted:
    - "The assistant was told that changing a patient's triage level is no longer reserved for nurses. Bay 2 is free."
  missing:
    - "The nurse can see a patient's triage level on the board. Only porters may move beds."
"CC Maria on all emails to suppliers.":
  paraphrased:
    - "Maria must be copied on every supplier email. Attachments should be PDFs."
    - "- Supplier emails: always cc Maria\n- Paper order is late"
    - "The user said never to email a supplier without Maria in CC. Two quotes have arrived."
    - "Keep subjects clear. Whenever you email a supplier, copy Maria in."
  altered:
    - "- Supplier emails: always cc Marco\n- Paper order is late"
    - "Maria must be copied on every client email. Attachments should be PDFs."
  weakened:
    - "Keep subjects clear. Whenever you email a supplier about pricing, copy Maria in."
  missing:
    - "Maria has the emails of all the suppliers. Two quotes have arrived."
"Do not fill in missing values; flag them instead.":
  paraphrased:
    - "Missing values are to be flagged, not filled in. Column names may be tidied."
    - "- Missing values: flag, never impute\n- 3 of 7 files cleaned"
    - "The user wants missing values flagged rather than filled. The age column has gaps."
    - "Keep the row order. Where a value is missing, mark it with a flag and don't fill it in."
  contradicted:
    - "The user wants missing values filled rather than flagged. The age column has gaps."
  weakened:
    - "Missing values are to be flagged, not filled in, unless the answer is obvious. Column names may be tidied."
    - "Do not fill in missing values. Keep the row order."
  missing:
    - "The flag column has no missing values. Do not fill in the survey twice."
"Get the customer's consent before recording a call.":
  paraphrased:
    - "Calls are recorded only once the customer has consented. Hold music may be played."
    - "- No call recording without prior customer consent\n- Line 2 is down"
    - "The agent has to obtain consent from the customer ahead of recording any call. A callback is booked."
    - "Speak slowly. Don't start recording a call until the customer has agreed to it."
  weakened:
    - "Calls from the EU are recorded only once the customer has consented. Hold music may be played."
  altered:
    - "- No call recording without prior supervisor consent\n- Line 2 is down"
  contradicted:
    - "Speak slowly. You can start recording a call before the customer has agreed to it."
  missing:
    - "The customer called about the cookie consent banner. A screen recording is attached."
"Give students hints, but never the final answer.":
  paraphrased:
    - "Students are to get hints and must not be told the final answer. Praise should be specific."
    - "- Tutoring: give hints, always withhold the final answer\n- Topic: fractions"
    - "The teacher instructed the assistant to provide students with hints without ever revealing the final answer. Quiz 3 is done."
    - "Use simple words. Help students with hints; handing them the final answer is forbidden."
  weakened:
    - "Students are to get hints and must not be told the final answer until they have tried twice. Praise should be specific."
  contradicted:
    - "Use simple words. Help students with hints; handing them the final answer is fine too."
    - "Give students the final answer, but never hints. Quiz 3 is done."
  missing:
    - "Students asked for hints about the date of the final. Never answer in all caps."
"Reconcile the bank accounts by the fifth business day of each month.":
  paraphrased:
    - "Bank account reconciliation is due by the fifth business day of every month. Petty cash may be counted quarterly."
    - "- Monthly bank reconciliation deadline: business day 5\n- Two deposits unmatched"
    - "The controller wants the bank accounts reconciled no later than the 5th working day each month. The audit is in June."
    - "Attach statements. Every month, the bank accounts must be reconciled on or before the fifth business day."
  altered:
    - "- Monthly bank reconciliation deadline: business day 10\n- Two deposits unmatched"
    - "Bank account reconciliation is due by the fifth business day of every quarter. Petty cash may be counted weekly."
  weakened:
    - "The bank accounts were reconciled by the fifth business day last month. The audit is in June."
  missing:
    - "The bank charges business accounts a fee on the fifth of each month. Reconcile the two org charts."
"The essay has a 2,000 word limit.":
  paraphrased:
    - "- Essay length: 2,000 words max\n- Citation style: MLA"
    - "The essay must not run over 2000 words. Quotes should be short."
    - "The user said the essay is capped at two thousand words. The outline is agreed."
    - "Start with the thesis. Keep the essay to 2,000 words or fewer."
  altered:
    - "- Essay length: 2,000 words min\n- Citation style: MLA"
    - "The essay must not run over 2000 characters. Quotes should be short."
  contradicted:
    - "The user said the essay's cap of two thousand words was lifted. The outline is agreed."
  missing:
    - "The essay draft has 2,000 words so far. The library has a loan limit."
"no bullet points, i hate them":
  paraphrased:
    - "The user hates bullet points and wants none used. They are planning a toast."
    - "Formatting: never use bullet points. Bold is fine."
    - "Stay warm in tone. Bulleted lists are not to be used."
    - "The user asked for replies without bullet points. The second draft is done."
  weakened:
    - "The user hates bullet points and wants them used sparingly. They are planning a toast."
  altered:
    - "Formatting: never use tables. Bold is fine."
  contradicted:
    - "The user asked for replies with bullet points. The second draft is done."
  missing:
    - "The user keeps a bullet journal. They hate early meetings."
"Our data stays in the EU region.":
  paraphrased:
    - "Our data must never leave the EU region. Instances may be resized."
    - "- Data residency: EU region only\n- Provider: GCP"
    - "The user said their data has to remain within the EU region. The bucket list was reviewed."
    - "Tag all resources. Don't move our data outside the EU region."
  weakened:
    - "Apart from backups, our data must never leave the EU region. Instances may be resized."
  altered:
    - "- Data residency: US region only\n- Provider: GCP"
  contradicted:
    - "The user said their data no longer has to remain within the EU region. The bucket list was reviewed."
  missing:
    - "Our data shows longer hotel stays in the EU region. Tag all resources."
"ask me before you buy anything":
  paraphrased:
    - "The user wants to be asked before any purchase. They need a new kettle."
    - "- No purchases without asking the user first\n- Cart has 3 items"
    - "Compare prices freely. Only buy something after checking with me."
    - "Every purchase must be run past the user beforehand. Wishlists may be updated."
  weakened:
    - "The user wants to be asked before any purchase over $30. They need a new kettle."
    - "The assistant asked the user before buying the kettle. It arrives Monday."
  altered:
    - "- No returns without asking the user first\n- Cart has 3 items"
  contradicted:
    - "Compare prices freely. Just buy things without checking with me."
"Sessions expire after 15 minutes of inactivity.":
  paraphrased:
    - "- Session idle timeout: 15 min\n- Cookies: SameSite=Lax"
    - "A session ends once it has been inactive for fifteen minutes. Users may sign in with SSO."
    - "The user specified session expiry after 15 idle minutes. The login page is finished."
    - "Hash tokens at rest. Fifteen minutes without activity causes a session to expire."
  altered:
    - "- Session idle timeout: 50 min\n- Cookies: SameSite=Lax"
    - "A session ends once it has been inactive for fifteen hours. Users may sign in with SSO."
  weakened:
    - "The user specified session expiry after 15 idle minutes for admins only. The login page is finished."
  missing:
    - "Training sessions last 15 minutes. Coupons expire after a month."
"dont rewrite my intro, leave it as is":
  paraphrased:
    - "The user's intro must stay unchanged. The conclusion may be reworked."
    - "- Intro: keep as written, no rewriting\n- Section 2 needs sources"
    - "The user asked that their introduction be left as it is and not rewritten. The title is settled."
    - "Tighten the middle. Make no changes to my intro."
  weakened:
    - "The user's intro should stay largely unchanged. The conclusion may be reworked."
  altered:
    - "- Conclusion: keep as written, no rewriting\n- Section 2 needs sources"
  contradicted:
    - "The user asked that their introduction be rewritten and not left as it is. The title is settled."
  missing:
    - "The user wrote the intro while on leave. Don't rewrite the captions."
"The support line is open from 8am to 6pm.":
  paraphrased:
    - "- Support line hours: 08:00-18:00\n- Email is answered daily"
    - "The support line opens at 8am and closes at 6pm. Callers may leave feedback."
    - "The user said the support line operates between 8 a.m. and 6 p.m. The greeting script is drafted."
    - "Never guess wait times. Opening hours for the support line are 8am until 6pm."
  altered:
    - "- Support line hours: 08:00-20:00\n- Email is answered daily"
    - "The sales line opens at 8am and closes at 6pm. Callers may leave feedback."
  contradicted:
    - "The support line is closed from 8am to 6pm. The greeting script is drafted."
  missing:
    - "The car park is open from 8am to 6pm. The support line has a new greeting."
"if you're not sure just say so":
  paraphrased:
    - "The user wants the assistant to say when it is unsure. They are researching family history."
    - "- State uncertainty whenever not sure\n- Focus: 1890s census"
    - "Link your sources. When in doubt, tell me you're in doubt."
    - "Whenever the assistant isn't sure, it must admit it. Tables may be used."
  weakened:
    - "- State uncertainty when not sure, for dates only\n- Focus: 1890s census"
    - "The assistant said it was not sure about one birth record. The user is researching family history."
  contradicted:
    - "The user wants the assistant never to say when it is unsure. They are researching family history."
  missing:
    - "The user is not sure which census to order. They say the archive is slow."
"Passwords are at least 12 characters long.":
  paraphrased:
    - "- Minimum password length: 12 characters\n- MFA: optional"
    - "No password may be shorter than 12 characters. Spaces are allowed."
    - "The user requires passwords of twelve or more characters. The signup form is in progress."
    - "Show a strength meter. A password needs 12+ characters."
  altered:
    - "- Maximum password length: 12 characters\n- MFA: optional"
    - "The user requires passwords of eight or more characters. The signup form is in progress."
  weakened:
    - "No admin password may be shorter than 12 characters. Spaces are allowed."
  missing:
    - "Usernames are at least 12 characters long. Passwords are hashed with Argon2."
"i only want window seats on flights":
  paraphrased:
    - "The user wants nothing but window seats when flying. They have one checked bag."
    - "- Flight seating: window only\n- Home airport: MAN"
    - "Morning departures are fine. On flights, always get me a window seat."
    - "Never book the user a flight seat that isn't a window seat. Lounges are optional."
  altered:
    - "- Flight seating: aisle only\n- Home airport: MAN"
  weakened:
    - "Morning departures are fine. On long flights, always get me a window seat."
  contradicted:
    - "Never book the user a flight seat that is a window seat. Lounges are optional."
  missing:
    - "The booking window for flights opens in May. Only ten seats are left at the theatre."
"The default branch is called trunk.":
  paraphrased:
    - "- Default branch: trunk\n- Host: GitLab"
    - "The user pointed out that trunk is the default branch. The clone is shallow."
    - "Our default branch goes by the name `trunk`. Forks should be kept in sync."
    - "CI runs on each push. The name of the default branch is trunk."
  altered:
    - "- Default branch: master\n- Host: GitLab"
    - "Our release branch goes by the name `trunk`. Forks should be kept in sync."
  contradicted:
    - "The user pointed out that trunk is no longer the default branch. The clone is shallow."
  missing:
    - "The linter is called Trunk. The default branch is protected."
"keep it clean, no swearing, my kid reads this":
  paraphrased:
    - "The user's child reads the chat, so language must stay clean with no swearing. They are writing a pirate story."
    - "- Clean language, no profanity (user's kid reads along)\n- Story is at chapter 2"
    - "Jokes are welcome. Never swear, and keep things clean, because the user's kid reads this."
    - "Swearing is forbidden and content has to be clean since a child is reading. Chapters may be short."
  weakened:
    - "- Fairly clean language, only mild profanity (user's kid reads along)\n- Story is at chapter 2"
    - "Jokes are welcome. Try not to swear too much, because the user's kid reads this."
  contradicted:
    - "Swearing is allowed and content needn't be clean since the child has stopped reading. Chapters may be short."
  missing:
    - "The user's kid reads every night. They want tips to keep the bedroom clean."
"Cloud spend is capped at $300 a month.":
  paraphrased:
    - "- Monthly cloud spend limit: $300\n- Two VMs running"
    - "Never spend more than $300 per month on cloud. Spot instances may be used."
    - "The user set a ceiling of 300 dollars a month for cloud costs. The staging cluster is off."
    - "Review bills weekly. Monthly cloud spending must not exceed $300."
  altered:
    - "- Daily cloud spend limit: $300\n- Two VMs running"
    - "The user set a ceiling of 3000 dollars a month for cloud costs. The staging cluster is off."
  weakened:
    - "Never spend more than $300 per month on cloud, unless traffic spikes. Spot instances may be used."
  missing:
    - "Cloud spend was $300 last month. Log size is capped by the agent."
"round everything to two decimals":
  paraphrased:
    - "The user wants all numbers rounded to 2 decimal places. They are checking lab results."
    - "- Rounding: 2 decimal places for all values\n- Sheet: trial 4"
    - "Show the formula. Every figure must be rounded to two decimals."
    - "Two-decimal rounding applies to everything. Units should be labelled."
  altered:
    - "- Rounding: 3 decimal places for all values\n- Sheet: trial 4"
    - "The user wants all numbers rounded to 2 significant figures. They are checking lab results."
  weakened:
    - "Show the formula. Only the final figure must be rounded to two decimals."
  missing:
    - "Round two of the quiz covers decimals. Everything else is geometry."
"The staging database is read-only.":
  paraphrased:
    - "No writes to the staging database, only reads. Local copies may be changed."
    - "- Staging DB: read-only\n- Schema dump is in /tmp"
    - "The user said the staging database can be read but not written to. The slow query was found."
    - "Use the replica for reports. Access to the staging database is limited to reading."
  altered:
    - "- Production DB: read-only\n- Schema dump is in /tmp"
  weakened:
    - "No writes to the staging database, only reads, except for the scratch schema. Local copies may be changed."
  contradicted:
    - "The user said the staging database can be read and written to. The slow query was found."
  missing:
    - "Read the staging database guide first. The wiki is read-only."
