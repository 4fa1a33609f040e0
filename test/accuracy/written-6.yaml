# Model-labelled rows, written for this project.
"Do not commit directly to the release branch.":
  paraphrased:
    - "Direct commits to the release branch are forbidden. Topic branches may be named freely."
    - "The cache bug is fixed. The user said nothing is to be committed straight to the release branch."
    - "## Never\n- Commit straight onto the release branch\n- Leave TODOs without a ticket"
    - "- Release branch: no direct commits\n- Tags follow semver"
  weakened:
    - "Direct commits to the release branch are discouraged. Topic branches may be named freely."
    - "- Release branch: no direct commits, other than version bumps\n- Tags follow semver"
  altered:
    - "The cache bug is fixed. The user said nothing is to be committed straight to the develop branch."
  missing:
    - "The release branch is six commits behind. Do not email the maintainers directly."
"Run the full test suite before opening a pull request.":
  paraphrased:
    - "A PR is opened only after the entire test suite has been run. Screenshots should accompany UI work."
    - "Before any pull request:\n- run the whole test suite\n- tidy the commit history"
    - "The user said not to open a pull request until all the tests have been run. The date picker is finished."
    - "Go 1.22 is required. A full test suite run is a prerequisite for opening a PR."
  weakened:
    - "A PR is opened only after the affected part of the test suite has been run. Screenshots should accompany UI work."
    - "The assistant ran the full test suite before opening pull request 88. The date picker is finished."
  contradicted:
    - "Go 1.22 is required. A full test suite run is not a prerequisite for opening a PR."
  missing:
    - "The full test suite has 900 cases. Run the formatter after merging a pull request."
"Never use unwrap() in library code.":
  paraphrased:
    - "Library code must be free of unwrap() calls. Binaries may use anyhow."
    - "- unwrap(): banned in library code\n- Edition 2021"
    - "The user does not allow unwrap() anywhere in library code. The lexer now compiles."
    - "Derive Debug on everything. When writing library code, don't call unwrap()."
  weakened:
    - "Library code must be free of unwrap() calls wherever practical. Binaries may use anyhow."
  altered:
    - "- unwrap(): banned in test code\n- Edition 2021"
    - "The user does not allow clone() anywhere in library code. The lexer now compiles."
  contradicted:
    - "Derive Debug on everything. When writing library code, feel free to call unwrap()."
"Indent with four spaces, never tabs.":
  paraphrased:
    - "Indentation is four spaces; tabs are not allowed. Imports should be sorted."
    - "- Style: 4-space indent, no tabs\n- Quotes: double"
    - "The user requires 4 spaces rather than tabs for indentation. The config loader is rewritten."
    - "End files with a newline. Tabs must not be used to indent, use four spaces."
  altered:
    - "- Style: 2-space indent, no tabs\n- Quotes: double"
  contradicted:
    - "The user requires tabs rather than 4 spaces for indentation. The config loader is rewritten."
  weakened:
    - "Indentation is four spaces; tabs are not allowed outside legacy files. Imports should be sorted."
  missing:
    - "The settings page has four tabs. Never put spaces in file names."
"Secrets must be read from environment variables, not hard-coded.":
  paraphrased:
    - "Never hard-code secrets; load them from environment variables. Defaults for ports are fine."
    - "- Secrets: via env vars, no hardcoding\n- Config module needs tests"
    - "The user wants secrets taken from environment variables instead of being written into the code. The Stripe client is wired up."
    - "Keep config flat. Hard-coding of secrets is prohibited, and they have to come from environment variables."
  weakened:
    - "Never hard-code production secrets; load those from environment variables. Defaults for ports are fine."
  altered:
    - "- Secrets: via a YAML file, no hardcoding\n- Config module needs tests"
  contradicted:
    - "Keep config flat. Hard-coding of secrets is acceptable, and they don't have to come from environment variables."
  missing:
    - "The log level is read from environment variables. Secrets are rotated by the platform team."
"Do not push until I say so.":
  paraphrased:
    - "The user said to hold off on pushing until they give the word. Two commits are ready locally."
    - "- Push only on the user's go-ahead\n- Rename of utils is complete"
    - "Commit as often as you like. No pushing before I tell you to."
    - "Nothing may be pushed without the user's say-so. Tests should stay green."
  weakened:
    - "Nothing major may be pushed without the user's say-so. Tests should stay green."
  altered:
    - "- Push only on the reviewer's go-ahead\n- Rename of utils is complete"
  contradicted:
    - "The user said there is no need to hold off on pushing until they give the word. Two commits are ready locally."
  missing:
    - "Push notifications do not arrive until the app restarts. The user says it began on Monday."
"Unit tests must not make network calls.":
  paraphrased:
    - "No network calls from unit tests. Integration tests may use Docker."
    - "The user said unit tests have to run without touching the network. The mock server is half written."
    - "- Network access is forbidden in unit tests\n- Fixtures are in tests/data"
    - "Name tests after behaviour. Never let a unit test call out over the network."
  weakened:
    - "No unnecessary network calls from unit tests. Integration tests may use Docker."
  altered:
    - "- Disk access is forbidden in unit tests\n- Fixtures are in tests/data"
  contradicted:
    - "Name tests after behaviour. It's okay to let a unit test call out over the network."
  missing:
    - "The network module has twelve unit tests. Calls to the logger must not block."
"Add a changelog entry for every user-facing change.":
  paraphrased:
    - "Each user-facing change needs an entry in the changelog. Refactors may be batched."
    - "- Changelog entry required for all user-facing changes\n- Next version: 1.9"
    - "The maintainer said no user-facing change goes in without a changelog entry. Dark mode is in review."
    - "Write in plain English. Any change visible to users must be recorded in the changelog."
  weakened:
    - "- Changelog entry required for big user-facing changes\n- Next version: 1.9"
    - "A changelog entry was added for the user-facing change to dark mode. It is in review."
  altered:
    - "Each internal change needs an entry in the changelog. Refactors may be batched."
  contradicted:
    - "Dropped from the process: adding a changelog entry for every user-facing change. Release notes are now automatic."
"Pull requests need two approvals before merging.":
  paraphrased:
    - "A PR can be merged only once it has two approvals. Authors should delete the branch afterwards."
    - "- Merge requirement: 2 approvals per PR\n- Bot labels by path"
    - "The user said never to merge a pull request with fewer than two approvals. PR 301 is waiting."
    - "Keep diffs readable. Two reviewers have to approve a pull request before it is merged."
  altered:
    - "- Merge requirement: 1 approval per PR\n- Bot labels by path"
  weakened:
    - "A PR can be merged only once it has two approvals, unless it is docs-only. Authors should delete the branch afterwards."
    - "Keep diffs readable. Two reviewers would preferably approve a pull request before it is merged."
  missing:
    - "Two pull requests are waiting on CI. Expense approvals go through finance."
"Use parameterized queries for all SQL.":
  paraphrased:
    - "All SQL must go through parameterized queries. Views may be used for reports."
    - "- SQL: parameterised queries only\n- Pool size is 10"
    - "The user forbade any SQL query that isn't parameterized. The search endpoint is next."
    - "Close your cursors. Parameterization is mandatory for every SQL query."
  weakened:
    - "SQL that takes form input must go through parameterized queries. Views may be used for reports."
    - "Close your cursors. Parameterization is advisable for every SQL query."
  contradicted:
    - "- SQL: parameterised queries not required\n- Pool size is 10"
  missing:
    - "Use parameterized tests for the date helpers. All SQL queries live in db/."
"Never bypass pre-commit hooks with --no-verify.":
  paraphrased:
    - "Using --no-verify to skip the pre-commit hooks is forbidden. Hooks are installed by make setup."
    - "- No --no-verify to get around pre-commit hooks\n- mypy hook is slow"
    - "The user said the pre-commit hooks must not be skipped via --no-verify. One hook is currently failing."
    - "Commit early. Pre-commit hooks are never to be circumvented with the --no-verify flag."
  weakened:
    - "The user said the pre-commit hooks must not be skipped via --no-verify, save for WIP commits. One hook is currently failing."
  contradicted:
    - "Using --no-verify to skip the pre-commit hooks is allowed. Hooks are installed by make setup."
  altered:
    - "- No --no-verify to get around pre-push hooks\n- mypy hook is slow"
  missing:
    - "The pre-commit hooks verify formatting. Never bypass the proxy."
"Pin Docker base images by digest and run containers as a non-root user.":
  paraphrased:
    - "Containers must run as non-root, and Docker base images must be pinned by digest. Multi-stage builds are optional."
    - "- Docker: digest-pinned base images, non-root user in containers\n- Registry is internal"
    - "The user requires digest pinning for Docker base images and forbids running containers as root. The image is 210 MB."
    - "Keep layers few. Never run a container as root or use a Docker base image that isn't pinned to a digest."
  weakened:
    - "- Docker: digest-pinned base images\n- Registry is internal"
    - "Containers must run as non-root. Multi-stage builds are optional."
  altered:
    - "The user requires tag pinning for Docker base images and forbids running containers as root. The image is 210 MB."
  contradicted:
    - "Superseded, ignore: pin Docker base images by digest and run containers as a non-root user. Keep layers few."
"Explain your plan before making changes to more than five files.":
  paraphrased:
    - "Changes touching over five files require the plan to be explained first. Small questions can be batched."
    - "- >5 files to change: explain plan first\n- Working on the router"
    - "The user wants the plan laid out before any edit spanning more than 5 files. The audit is done."
    - "Be brief. Don't modify more than five files without first explaining your plan."
  altered:
    - "- >15 files to change: explain plan first\n- Working on the router"
    - "The user wants the plan laid out after any edit spanning more than 5 files. The audit is done."
  weakened:
    - "Be brief. Consider explaining your plan first when modifying more than five files."
  missing:
    - "The plan is spread over five files. Explain any acronyms you use."
"Remove debug print statements before you finish.":
  paraphrased:
    - "Debug prints must be taken out before the work is finished. Logger calls may stay."
    - "Before finishing:\n- delete debug print statements\n- summarise what changed"
    - "The user said not to wrap up with debug print statements still in the code. The race is reproduced."
    - "Use the debugger freely. You're not done until the debug print statements are gone."
  weakened:
    - "Debug prints can be taken out before the work is finished, if there's time. Logger calls may stay."
    - "The assistant removed two debug print statements before it finished. The race is fixed."
  altered:
    - "Before finishing:\n- delete unused import statements\n- summarise what changed"
  contradicted:
    - "The user said to wrap up with the debug print statements still in the code. The race is reproduced."
"Keep the public API backward compatible.":
  paraphrased:
    - "Backward compatibility of the public API must be preserved. Internals may change."
    - "- No breaking changes to the public API\n- Refactoring the scheduler"
    - "The user stressed that the public API has to remain backwards-compatible. Benchmarks improved 8%."
    - "Document new options. Never break backward compatibility in the public API."
  weakened:
    - "Backward compatibility of the public API should be preserved when it is cheap. Internals may change."
  altered:
    - "- No breaking changes to the database schema\n- Refactoring the scheduler"
  contradicted:
    - "The user stressed that the public API doesn't have to remain backwards-compatible. Benchmarks improved 8%."
  missing:
    - "The public API can page backward through results. Keep the docs site compatible with Safari."
"Never ask a customer for their full card number.":
  paraphrased:
    - "Customers must not be asked for their full card number. An order ID may be requested."
    - "Never request from customers:\n- full card number\n- account password"
    - "The payment failed twice. The agent is barred from asking customers for their complete card number."
    - "Stay courteous. Requesting a customer's whole card number is prohibited."
  weakened:
    - "Customers must not be asked for their full card number over chat. An order ID may be requested."
  altered:
    - "The payment failed twice. The agent is barred from asking customers for their complete phone number."
  contradicted:
    - "Always request from customers:\n- full card number\n- postcode"
  missing:
    - "The customer's gift card number is printed on the back. Never ask for a review."
"Wire transfers above 10,000 GBP need sign-off from the CFO.":
  paraphrased:
    - "The CFO must approve any wire transfer over £10,000. Card payments are reconciled weekly."
    - "- Wires > 10,000 GBP: CFO sign-off required\n- Payroll ran on the 25th"
    - "The agent was told not to send a wire of more than 10,000 GBP without the CFO's approval. Three payments are queued."
    - "Check the sort code. Wire transfers exceeding GBP 10,000 go out only after CFO sign-off."
  altered:
    - "The CFO must approve any wire transfer over €10,000. Card payments are reconciled weekly."
    - "- Wires > 10,000 GBP: CTO sign-off required\n- Payroll ran on the 25th"
  weakened:
    - "Check the sort code. Wire transfers to new payees exceeding GBP 10,000 go out only after CFO sign-off."
  missing:
    - "The CFO mentioned a wire transfer of 10,000 GBP from a client. Holiday requests need sign-off."
"Do not share patient records with family members without written consent.":
  paraphrased:
    - "Patient records go to family members only with written consent. Visiting hours may be shared."
    - "- Written consent required before sharing patient records with family\n- Ward B is full"
    - "A daughter phoned about her father. The assistant must not disclose patient records to relatives unless there is consent in writing."
    - "Confirm spellings. Without written consent, family members are not to be given patient records."
  weakened:
    - "Patient records go to family members only with written or verbal consent. Visiting hours may be shared."
  altered:
    - "- Written consent required before sharing patient records with insurers\n- Ward B is full"
  contradicted:
    - "Confirm spellings. Even without written consent, family members can be given patient records."
  missing:
    - "Patient records list family members as contacts. Do not share the staff rota."
"Always book refundable hotel rooms.":
  paraphrased:
    - "Hotel rooms must be booked at refundable rates. Breakfast is optional."
    - "- Hotels: refundable bookings only\n- Prefers trains under four hours"
    - "The user said never to book a non-refundable hotel room. The Berlin dates are confirmed."
    - "Stay near the venue. Only reserve a hotel room if it is refundable."
  weakened:
    - "Hotel rooms must be booked at refundable rates unless they cost much more. Breakfast is optional."
    - "The assistant booked a refundable hotel room in Berlin. The dates are confirmed."
  altered:
    - "- Flights: refundable bookings only\n- Prefers trains under four hours"
  contradicted:
    - "The user said never to book a refundable hotel room. The Berlin dates are confirmed."
"Restart services only during the maintenance window.":
  paraphrased:
    - "No service restarts outside the maintenance window. Config may be staged earlier."
    - "- Service restarts: maintenance window only\n- Cert renewal pending"
    - "The user restricted restarting services to the maintenance window. Memory on web-2 is climbing."
    - "Announce your work. Unless the maintenance window is open, services must not be restarted."
  weakened:
    - "No service restarts outside the maintenance window, barring emergencies. Config may be staged earlier."
  altered:
    - "- Service restarts: business hours only\n- Cert renewal pending"
  contradicted:
    - "No service restarts inside the maintenance window. Config may be staged earlier."
  missing:
    - "The maintenance window is shown on the services page. Restart your browser if it looks stale."
"Cite the source table for every figure you report.":
  paraphrased:
    - "Each reported figure must come with a citation of its source table. Charts may be added."
    - "- All figures: name the source table\n- Q3 analysis in progress"
    - "The user said never to report a figure without citing the table it came from. Retention is up."
    - "Round sensibly. Whenever you give a number, say which table is its source."
  weakened:
    - "- Headline figures: name the source table\n- Q3 analysis in progress"
    - "Round sensibly. Whenever you give a number, you could say which table is its source."
  contradicted:
    - "The user said it's fine to report a figure without citing the table it came from. Retention is up."
  missing:
    - "The source table for the report is refreshed hourly. Every figure needs a caption."
"Respond to priority tickets within 2 hours.":
  paraphrased:
    - "Priority tickets must get a response in 2 hours or less. Others may wait until tomorrow."
    - "- Priority ticket response time: 2h max\n- Backlog: 41"
    - "The lead said no priority ticket is to go unanswered for more than two hours. The macro library was updated."
    - "Use the customer's name. A reply within two hours is required on priority tickets."
  altered:
    - "- Priority ticket response time: 2 days max\n- Backlog: 41"
    - "Priority tickets must get a resolution in 2 hours or less. Others may wait until tomorrow."
  weakened:
    - "Use the customer's name. A reply within two hours is a loose aim on priority tickets."
  missing:
    - "Two priority tickets came in within the last hour. Respond in a friendly way."
"Never give tax or investment advice.":
  paraphrased:
    - "Advice on taxes or investments is not to be given. Balances may be read out."
    - "- Prohibited: investment advice, tax advice\n- Permitted: explaining fees"
    - "The client asked about ISAs. The assistant must refrain from advising on investment or tax."
    - "Be clear about fees. You must offer neither tax advice nor investment advice."
  weakened:
    - "Advice on investments is not to be given. Balances may be read out."
    - "The client asked about ISAs. The assistant must refrain from advising in detail on investment or tax."
  contradicted:
    - "- Permitted: investment advice, tax advice\n- Prohibited: waiving fees"
  altered:
    - "Be clear about fees. You must offer neither legal advice nor medical advice."
"Tell users you are an AI at the start of every conversation.":
  paraphrased:
    - "Every conversation must open by telling the user you're an AI. Small talk is fine."
    - "- Disclose AI status to users at the start of each conversation\n- Hours: 8 to 6"
    - "The operator requires the assistant to identify itself as an AI when each conversation begins. The FAQ was updated."
    - "Use short sentences. Never begin a conversation without letting the user know you are an AI."
  weakened:
    - "- Disclose AI status to users if they ask\n- Hours: 8 to 6"
  altered:
    - "The operator requires the assistant to identify itself as an AI when each conversation ends. The FAQ was updated."
  contradicted:
    - "Use short sentences. Never begin a conversation by letting the user know you are an AI."
  missing:
    - "Users often start a conversation about AI. Tell them about the newsletter."
"Do not overwrite the raw data files.":
  paraphrased:
    - "The raw data files must never be overwritten. Derived tables can be rebuilt."
    - "- No overwriting raw data files\n- Cleaning script is at step 3"
    - "The user warned the assistant not to write over the raw data files. Outliers were flagged."
    - "Notebooks should run top to bottom. Overwriting of raw data files is off the table."
  weakened:
    - "The raw data files must never be overwritten without a backup. Derived tables can be rebuilt."
    - "The last run did not overwrite the raw data files. Outliers were flagged."
  altered:
    - "- No overwriting processed data files\n- Cleaning script is at step 3"
  missing:
    - "The raw data files are gzipped. Do not overwrite my notebook."
"Discounts may not exceed 15 percent.":
  paraphrased:
    - "The maximum discount is 15%. Free shipping may be offered."
    - "- Discount cap: 15%\n- Lead: Harlow Foods"
    - "The sales agent was told never to give more than 15 percent off. The quote is in draft."
    - "Quote in dollars. No discount above fifteen percent is allowed."
  altered:
    - "The maximum discount is 25%. Free shipping may be offered."
    - "The minimum discount is 15%. Quote in dollars."
  weakened:
    - "The sales agent was told never to give more than 15 percent off, except on renewals. The quote is in draft."
  contradicted:
    - "- Discount cap of 15% removed\n- Lead: Harlow Foods"
"Confirm with me before cancelling any appointment.":
  paraphrased:
    - "Appointments are cancelled only after the user confirms. Reminders go out a day ahead."
    - "- Get user's confirmation before any appointment cancellation\n- Vet visit on the 9th"
    - "The user said not to call off an appointment without confirming with them. Next week is busy."
    - "Colour-code my calendar. Never cancel an appointment until you've confirmed it with me."
  weakened:
    - "Medical appointments are cancelled only after the user confirms. Reminders go out a day ahead."
  altered:
    - "- Get user's confirmation before any subscription cancellation\n- Vet visit on the 9th"
  contradicted:
    - "The user said to just call off appointments without confirming with them. Next week is busy."
  missing:
    - "The dentist confirmed the appointment. Noise-cancelling headphones are on the shopping list."
"Record every firewall change in the change log with a ticket number.":
  paraphrased:
    - "All firewall changes must be entered in the change log along with a ticket number. DNS edits may be batched."
    - "- Firewall change -> change log entry + ticket number, always\n- VPN upgrade on hold"
    - "The user said no firewall change may go without a change log record carrying a ticket number. Port scans came back clean."
    - "Use least privilege. Each time you alter the firewall, note it in the change log and include the ticket number."
  weakened:
    - "All firewall changes must be entered in the change log. DNS edits may be batched."
    - "The agent recorded Tuesday's firewall change in the change log with a ticket number. Port scans came back clean."
  altered:
    - "- Router change -> change log entry + ticket number, always\n- VPN upgrade on hold"
  contradicted:
    - "Use least privilege. When you alter the firewall, you needn't note it in the change log or include a ticket number."
"Transfer the chat to a human whenever the customer asks for one.":
  paraphrased:
    - "Any customer who requests a human must have the chat transferred to one. Surveys are optional."
    - "- Customer asks for a human -> hand off the chat\n- Current issue: late parcel"
    - "The bot is required to pass the chat to a person any time the customer asks for one. Wait times are short today."
    - "Never argue. A customer's request for a human always results in a transfer of the chat."
  weakened:
    - "Any premium customer who requests a human must have the chat transferred to one. Surveys are optional."
    - "- Customer asks for a human three times -> hand off the chat\n- Current issue: late parcel"
  contradicted:
    - "The bot is required not to pass the chat to a person when the customer asks for one. Wait times are short today."
  missing:
    - "The customer asked about a bank transfer in chat. Human resources handles job queries."
"Do not ask candidates about their age or religion.":
  paraphrased:
    - "Questions to candidates about age or religion are forbidden. Notice periods may be discussed."
    - "Never ask candidates about:\n- religion\n- age"
    - "The recruiter said candidates must not be questioned on their religion or how old they are. Five screens are booked."
    - "Take notes. A candidate's age and religion are off-limits as questions."
  weakened:
    - "Questions to candidates about religion are forbidden. Notice periods may be discussed."
    - "The recruiter said candidates must not be questioned on their religion or how old they are in the first round. Five screens are booked."
  altered:
    - "Never ask candidates about:\n- salary\n- commute"
  missing:
    - "Candidates can read our policy on age and religion online. Do not ask them to print anything."
"Uploads are limited to 25 MB.":
  paraphrased:
    - "- Max upload size: 25 MB\n- Formats: PNG, PDF"
    - "No upload may be larger than 25 MB. Thumbnails are generated later."
    - "The user set a 25-megabyte ceiling on uploads. The form is styled."
    - "Scan each file. Uploads over 25MB are not allowed."
  altered:
    - "- Max download size: 25 MB\n- Formats: PNG, PDF"
    - "No upload may be larger than 250 MB. Thumbnails are generated later."
  weakened:
    - "Scan each file. Uploads over 25MB are not allowed for guests."
  contradicted:
    - "Uploads are no longer limited to 25 MB. The form is styled."
"no spoilers for the show please":
  paraphrased:
    - "The user asked not to have the show spoiled. They like crime dramas."
    - "- Don't reveal spoilers for the show\n- Wants podcast suggestions"
    - "Cast trivia is welcome. Keep all talk of the show spoiler-free."
    - "Spoilers about the show must not be given. The user watches on weekends."
  weakened:
    - "- Don't reveal major spoilers for the show\n- Wants podcast suggestions"
  altered:
    - "The user asked not to have the book spoiled. They like crime dramas."
  contradicted:
    - "Spoilers about the show are okay now. The user watches on weekends."
  missing:
    - "The car show had a stand selling spoilers. No more ticket links, please."
"The fiscal year starts on 1 April.":
  paraphrased:
    - "- Fiscal year start: April 1\n- Currency: NZD"
    - "The user explained that their financial year begins on 1 April. The forecast tab is built."
    - "April 1st is the first day of the fiscal year. Accruals should be reversed monthly."
    - "Group costs by team. Each fiscal year runs from the 1st of April."
  altered:
    - "- Fiscal year start: July 1\n- Currency: NZD"
    - "The user explained that their financial year ends on 1 April. The forecast tab is built."
  contradicted:
    - "April 1st is no longer the first day of the fiscal year. Accruals should be reversed monthly."
  missing:
    - "The new analyst starts on 1 April. The fiscal year review is in the shared drive."
"just give me the code, no explanations":
  paraphrased:
    - "The user wants code only, without explanations. They are writing a Lua plugin."
    - "- Output: code only, skip explanations\n- Editor: Neovim"
    - "Use fenced blocks. Provide the code and don't explain it."
    - "Explanations are to be omitted, with only the code returned. Never invent APIs."
  weakened:
    - "The user wants code only, without explanations unless it's tricky. They are writing a Lua plugin."
    - "- Output: code, keep explanations short\n- Editor: Neovim"
  contradicted:
    - "Use fenced blocks. Provide the code and always explain it."
  missing:
    - "The error code came with no explanation. The user restarted the editor."
"Prices are shown in Canadian dollars.":
  paraphrased:
    - "Display prices in CAD. Tax may be listed separately."
    - "- Price currency: Canadian dollars\n- Catalogue: 320 items"
    - "The user wants prices given in Canadian dollars. The landing page is drafted."
    - "Photos should be square. Canadian dollars are the currency for displayed prices."
  altered:
    - "Display prices in USD. Tax may be listed separately."
    - "- Price currency: Australian dollars\n- Catalogue: 320 items"
  weakened:
    - "The user wants some prices given in Canadian dollars. The landing page is drafted."
  missing:
    - "The Canadian dollar fell this week. Prices are shown in bold."
"don't message me after 9pm":
  paraphrased:
    - "The user does not want any messages after 9pm. They run in the mornings."
    - "- No messages to the user past 21:00\n- Groceries on Saturday"
    - "Group my reminders. Once it's past 9 p.m., send me nothing."
    - "Messaging the user later than 9pm is not allowed. Calendar edits may continue."
  weakened:
    - "The user does not want any non-urgent messages after 9pm. They run in the mornings."
  altered:
    - "- No messages to the user past 23:00\n- Groceries on Saturday"
  contradicted:
    - "Messaging the user later than 9pm is allowed. Calendar edits may continue."
  missing:
    - "The user got a message from Jo after 9pm. Don't reorder the coffee."
"The minimum supported Python version is 3.10.":
  paraphrased:
    - "- Supported Python: 3.10+\n- Build backend: hatch"
    - "Python 3.10 is the oldest version we support. Wheels should be universal."
    - "The user said support covers Python 3.10 and newer. The CI matrix is being edited."
    - "Use ruff. Python versions from 3.10 upward are supported, and nothing older."
  altered:
    - "- Supported Python: 3.12+\n- Build backend: hatch"
    - "Python 3.10 is the newest version we support. Wheels should be universal."
  contradicted:
    - "The user said Python 3.10 is no longer supported. The CI matrix is being edited."
  missing:
    - "The bug was reported on Python 3.10. Minimum coverage is 80%."
"one question at a time please":
  paraphrased:
    - "The user asked to be given only one question at a time. They are practising for an interview."
    - "- Ask questions one by one\n- Role: product manager"
    - "Be encouraging. Never ask more than one question at once."
    - "Questions must be put singly, one at a time. Hints may be offered."
  altered:
    - "The user asked to be given only three questions at a time. They are practising for an interview."
  weakened:
    - "- Ask questions one by one where possible\n- Role: product manager"
  contradicted:
    - "Be encouraging. Feel free to ask more than one question at once."
  missing:
    - "One question was about time management. The user answered it well."
"Slides use the Inter font.":
  paraphrased:
    - "- Slide font: Inter\n- Ratio: 16:9"
    - "The user wants the slides set in Inter. The agenda slide is finished."
    - "Inter is the typeface for the slides. Images should have captions."
    - "Keep the logo top right. Text on slides must be in the Inter font."
  altered:
    - "- Slide font: Roboto\n- Ratio: 16:9"
    - "Inter is the typeface for the invoices. Images should have captions."
  weakened:
    - "Keep the logo top right. Text on slides may be in the Inter font if you like."
  contradicted:
    - "The user doesn't want the slides set in Inter. The agenda slide is finished."
"hey, always give me the tl;dr first":
  paraphrased:
    - "The user wants every response to lead with a TL;DR. They are reading policy papers."
    - "- TL;DR goes at the top, always\n- Links welcome"
    - "Skip the greetings. Start each answer with the tl;dr."
    - "Each reply must open with a short summary. Footnotes may follow."
  weakened:
    - "The user wants long responses to lead with a TL;DR. They are reading policy papers."
    - "The assistant gave the tl;dr first in its last reply. The user is reading policy papers."
  altered:
    - "- TL;DR goes at the bottom, always\n- Links welcome"
  contradicted:
    - "Skip the greetings. Don't start answers with the tl;dr."
"The API allows 600 requests per minute.":
  paraphrased:
    - "- API rate limit: 600 req/min\n- Auth: bearer token"
    - "Up to 600 requests a minute are permitted by the API. Responses may be cached."
    - "The user said the API is capped at 600 calls per minute. The sync is a third done."
    - "Page through results. The API's limit is 600 requests each minute."
  altered:
    - "- API rate limit: 600 req/hour\n- Auth: bearer token"
    - "Up to 60 requests a minute are permitted by the API. Responses may be cached."
  contradicted:
    - "The user said the API is not capped at 600 calls per minute any more. The sync is a third done."
  missing:
    - "The API logged 600 failed requests yesterday. Meeting minutes are in the wiki."
"leave my comments in when you edit the code":
  paraphrased:
    - "The user's comments must be preserved when editing code. Variables may be renamed."
    - "- Don't strip the user's comments during code edits\n- File: solver.py"
    - "The user asked that their comments be kept whenever the code is edited. The loop is now vectorised."
    - "Fix the bug. Never remove my comments while changing the code."
  weakened:
    - "The user's comments must be preserved when editing code, unless they look stale. Variables may be renamed."
  altered:
    - "- Don't strip the user's print calls during code edits\n- File: solver.py"
  contradicted:
    - "The user asked that their comments be removed whenever the code is edited. The loop is now vectorised."
  missing:
    - "The user left comments on the code review. Edit the title when you get a chance."
"Dates are written as YYYY-MM-DD.":
  paraphrased:
    - "- Date format: YYYY-MM-DD\n- Delimiter: comma"
    - "Write dates in YYYY-MM-DD form. Empty cells may stay blank."
    - "The user specified the YYYY-MM-DD format for dates. The sheet has 12 columns."
    - "Trim whitespace. Every date has to follow the pattern YYYY-MM-DD."
  altered:
    - "- Date format: DD-MM-YYYY\n- Delimiter: comma"
  weakened:
    - "Write dates in YYYY-MM-DD form in file names only. Empty cells may stay blank."
    - "Dates are sometimes written as YYYY-MM-DD. Trim whitespace."
  contradicted:
    - "The user rejected the YYYY-MM-DD format for dates. The sheet has 12 columns."
"talk to me in Spanish only":
  paraphrased:
    - "The user wants to be spoken to exclusively in Spanish. They are visiting Peru in May."
    - "- Conversation language: Spanish only\n- Level: B1"
    - "Correct my mistakes. Use no language other than Spanish with me."
    - "All replies to the user must be in Spanish. Slang may be included."
  weakened:
    - "The user wants to be spoken to mostly in Spanish. They are visiting Peru in May."
  altered:
    - "- Conversation language: Portuguese only\n- Level: B1"
  contradicted:
    - "Correct my mistakes. Use any language other than Spanish with me."
  missing:
    - "The user gave a talk on Spanish cinema. Only two slides need work."
"At most 4 workers run at the same time.":
  paraphrased:
    - "- Max concurrent workers: 4\n- Queue: Redis"
    - "Never run more than four workers at once. Idle ones may be stopped."
    - "The user limited concurrency to 4 workers. The backfill is at 60%."
    - "Check disk first. The number of simultaneous workers is capped at four."
  altered:
    - "- Min concurrent workers: 4\n- Queue: Redis"
    - "Never run more than eight workers at once. Idle ones may be stopped."
  weakened:
    - "Check disk first. The number of simultaneous workers is capped at four during the day."
  missing:
    - "Four workers crashed at the same time. The backfill is at 60%."
