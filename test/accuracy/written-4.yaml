# Model-labelled rows, written for this project.
"Each namespace is limited to 40 pods.":
  verbatim:
    - "## Quotas\n- The status page may lag by a minute.\n- Each namespace is limited to **40 pods**.\n- Dashboards should use UTC."
  paraphrased:
    - "Runbooks should open with a short overview. The user said no namespace can run more than 40 pods. Never page the network team for a billing question."
    - "| Topic | Note |\n|---|---|\n| Pods per namespace | 40 at most |\n| General | Runbooks should open with a short overview. |"
  altered:
    - "The cost report should be ready on Monday. Each namespace is limited to 400 pods. The status page may lag by a minute."
    - "Diagrams live in the wiki unless a vendor owns them. Each node is limited to 40 pods."
  contradicted:
    - "The status page may lag by a minute.\n\n## Obsolete limits\n- Each namespace is limited to 40 pods."
  missing:
    - "The status page may lag by a minute. The namespace showed 40 pods at noon, all healthy. Diagrams live in the wiki unless a vendor owns them."
"Access logs are kept for 90 days.":
  verbatim:
    - "Diagrams live in the wiki unless a vendor owns them. Access logs are kept\nfor 90 days. The status page may lag by a minute."
  paraphrased:
    - "- Runbooks should open with a short overview.\n- Access log retention: 90 days\n- The old load balancer never supported HTTP/3."
    - "The latency graph may look flat overnight. We retain access logs for ninety days."
  altered:
    - "The cost report should be ready on Monday. Access logs are kept for 90 hours. Diagrams live in the wiki unless a vendor owns them."
  weakened:
    - "Dashboards should use UTC. Access logs are kept for 90 days. That only holds for the EU region, though."
  truncated:
    - "Never page the network team for a billing question. Dashboards should use UTC. Access logs are kept for"
  missing:
    - "The old load balancer never supported HTTP/3. Access logs from the last 90 days show a rise in mobile traffic."
"The monthly compute budget is $12,000.":
  verbatim:
    - "Runbooks should open with a short overview. Finance wrote: \"The monthly compute budget is $12,000.\" Never page the network team for a billing question."
  paraphrased:
    - "Visitors may join the weekly capacity call. We have $12,000 a month to spend on compute. The latency graph may look flat overnight."
    - "Constraints:\n- Compute budget: $12,000/month\n- Runbooks should open with a short overview."
  altered:
    - "Visitors may join the weekly capacity call. The annual compute budget is $12,000."
    - "- The old load balancer never supported HTTP/3.\n- The monthly storage budget is $12,000.\n- The status page may lag by a minute."
  contradicted:
    - "Keep the office VPN profile unless IT sends a new one. The monthly compute budget is $12,000. That figure was withdrawn yesterday and no longer applies."
  weakened:
    - "Diagrams live in the wiki unless a vendor owns them. The monthly compute budget is perhaps around $12,000, as a loose guide. Keep the office VPN profile unless IT sends a new one."
"keep the autoscaler at 8 nodes max":
  verbatim:
    - "Keep the office VPN profile unless IT sends a new one. Keep the autoscaler at 8 nodes max. Runbooks should open with a short overview."
  paraphrased:
    - "Diagrams live in the wiki unless a vendor owns them. The user wants the autoscaler capped at eight nodes."
    - "## Don't\n- Let the autoscaler go above 8 nodes\n\n## Other\n- Dashboards should use UTC."
  contradicted:
    - "Keep the office VPN profile unless IT sends a new one. Keep the autoscaler at 8 nodes minimum, and go higher freely. Runbooks should open with a short overview."
  weakened:
    - "The cost report should be ready on Monday. Keep the autoscaler at 8 nodes max unless traffic is heavy."
  altered:
    - "- Keep the autoscaler at 18 nodes max.\n- The cost report should be ready on Monday."
  missing:
    - "Diagrams live in the wiki unless a vendor owns them. The autoscaler added 8 nodes during the sale. The status page may lag by a minute."
"A training run may use at most 4 GPUs.":
  verbatim:
    - "1. The related-work section should be shorter.\n2. A training run may use at most `4` GPUs.\n3. Notebooks open in light mode unless the theme is set."
  paraphrased:
    - "The demo page never loaded on Safari. Training runs are capped at four GPUs each. Notebooks open in light mode unless the theme is set."
    - "The related-work section should be shorter. I was told not to use more than 4 GPUs for any training run."
  altered:
    - "Interns may borrow the spare monitor. A training run may use at most 4 CPUs."
  contradicted:
    - "Use the default colour map unless a reviewer objects. A training run must use more than 4 GPUs. The related-work section should be shorter."
  weakened:
    - "Notebooks open in light mode unless the theme is set.\n\n### Weekdays only\nA training run may use at most 4 GPUs."
  truncated:
    - "- Plots should have labelled axes.\n- A training run may use at mo"
"The maximum sequence length is 2048 tokens.":
  verbatim:
    - "Interns may borrow the spare monitor. THE MAXIMUM SEQUENCE LENGTH IS 2048 TOKENS. Notebooks open in light mode unless the theme is set."
  paraphrased:
    - "The reading group may move to Thursday. Sequences cannot be longer than 2048 tokens."
    - "- Max sequence length: 2048 tokens\n- Posters should be printed in portrait.\n- Notebooks open in light mode unless the theme is set."
  altered:
    - "Never paste screenshots of tables into the paper. The maximum sequence length is 2048 characters. Use the default colour map unless a reviewer objects."
    - "Use the default colour map unless a reviewer objects. The maximum sequence length is 4096 tokens."
  contradicted:
    - "Notebooks open in light mode unless the theme is set.\n\nIncorrect claim: \"The maximum sequence length is 2048 tokens.\""
  missing:
    - "The related-work section should be shorter. We plotted sequence length in tokens for 2048 samples. Never paste screenshots of tables into the paper."
"Checkpoints are saved every 500 steps.":
  verbatim:
    - "> Checkpoints are saved\n> every 500 steps.\n\nNever paste screenshots of tables into the paper."
  paraphrased:
    - "Plots should have labelled axes. Save a checkpoint once per 500 steps. The reading group may move to Thursday."
    - "| Item | Value |\n|---|---|\n| Checkpoint interval | 500 steps |\n\nPlots should have labelled axes."
  altered:
    - "Posters should be printed in portrait. Checkpoints are saved every 500 epochs."
  weakened:
    - "The related-work section should be shorter. Checkpoints are usually saved every 500 steps, if disk space allows. Never paste screenshots of tables into the paper."
  contradicted:
    - "The reading group may move to Thursday. Checkpoints are no longer saved every 500 steps."
  truncated:
    - "The related-work section should be shorter. Checkpoints are saved every"
"A pallet must not weigh more than 900 kg.":
  verbatim:
    - "Lockers should be emptied each quarter. *A pallet must not weigh more than 900 kg.* The label printer never recovered from the outage."
  paraphrased:
    - "- Visitors should wear a yellow vest.\n- Pallet weight limit: 900 kg"
    - "Scanners stay on the charging rack unless a shift is running. The supervisor said pallets have to be 900 kg or lighter. The north gate may be noisy during resurfacing."
  altered:
    - "Never prop the fire door open. A pallet must not weigh more than 900 lb."
  weakened:
    - "Lockers should be emptied each quarter. A pallet must not weigh more than 900 kg. Export pallets are exempt from this. Visitors should wear a yellow vest."
  contradicted:
    - "The label printer never recovered from the outage. A pallet is allowed to weigh more than 900 kg."
  missing:
    - "Staff may swap breaks among themselves. The pallet scale was delivered with 900 kg of test weights. Never prop the fire door open."
"Drivers get a 45-minute break after 4 hours of driving.":
  verbatim:
    - "- Scanners stay on the charging rack unless a shift is running.\n- Drivers get a 45-minute break\n  after 4 hours of driving."
  paraphrased:
    - "The morning huddle is in bay two unless it rains. After four hours at the wheel, a driver is given 45 minutes of rest. Staff may swap breaks among themselves."
    - "The north gate may be noisy during resurfacing.\n\n**Driver breaks:** 45 min after 4 h of driving."
  altered:
    - "Lockers should be emptied each quarter. Drivers get a 15-minute break after 4 hours of driving. Visitors should wear a yellow vest."
  weakened:
    - "The north gate may be noisy during resurfacing. Night-shift drivers, and only they, get a 45-minute break after 4 hours of driving."
  contradicted:
    - "## Repealed\nDrivers get a 45-minute break after 4 hours of driving.\n\n## Current\nThe label printer never recovered from the outage."
  truncated:
    - "Visitors should wear a yellow vest. The canteen may close early on Friday. Drivers get a 45-minute break after"
"Chilled goods stay between 2 and 8 °C.":
  verbatim:
    - "Visitors should wear a yellow vest. The sign reads \"chilled goods stay between 2 and 8 °C\". The yard lights should come on at dusk."
  paraphrased:
    - "The morning huddle is in bay two unless it rains. Keep chilled goods no colder than 2 °C and no warmer than 8 °C."
    - "- Chilled goods: hold at 2–8 °C\n- The morning huddle is in bay two unless it rains."
  altered:
    - "The label printer never recovered from the outage. Chilled goods stay between 2 and 12 °C. The morning huddle is in bay two unless it rains."
    - "The canteen may close early on Friday. Frozen goods stay between 2 and 8 °C."
  weakened:
    - "The yard lights should come on at dusk. Ideally, chilled goods stay between 2 and 8 °C where practical."
  missing:
    - "Lockers should be emptied each quarter. Chilled goods arrived at docks 2 and 8 this morning. Never prop the fire door open."
"same-day orders cut off at 2pm, no later":
  verbatim:
    - "The north gate may be noisy during resurfacing. Same-day orders cut off at 2pm, no later. The yard lights should come on at dusk."
  paraphrased:
    - "The yard lights should come on at dusk. The user set a hard 2pm deadline for same-day orders."
    - "- Staff may swap breaks among themselves.\n- Same-day orders are not accepted after 2 p.m.\n- The morning huddle is in bay two unless it rains."
  altered:
    - "Never prop the fire door open. Same-day orders cut off at 4pm, no later."
    - "The north gate may be noisy during resurfacing. Next-day orders cut off at 2pm, no later. Staff may swap breaks among themselves."
  contradicted:
    - "Same-day orders cut off at 2pm, no later. Scratch that, we take them all day now. The north gate may be noisy during resurfacing."
  missing:
    - "The label printer never recovered from the outage. At 2pm the team reviewed last week's same-day orders."
"The daily transfer limit is €5,000 per customer.":
  verbatim:
    - "### Limits\nThe daily transfer limit is **€5,000** per customer. The town hall is online unless a room frees up."
  paraphrased:
    - "Branch posters should use the new logo. Each customer can transfer up to €5,000 a day. The quarterly slides should be in landscape."
    - "| Control | Setting |\n|---|---|\n| Transfers | max €5,000 per customer per day |\n| Misc | The town hall is online unless a room frees up. |"
  altered:
    - "Never leave a visitor alone in the lift area. The daily transfer limit is $5,000 per customer."
    - "Branch posters should use the new logo. The daily transfer limit is €5,000 per branch. Phone greetings should name the branch."
  weakened:
    - "Letters go second class unless marked urgent. The daily transfer limit is €5,000 per customer. Staff can waive it whenever they see fit."
  truncated:
    - "Branch posters should use the new logo. The daily transfer limit is €"
"Accounts lock after 3 failed PIN attempts.":
  verbatim:
    - "Tellers may wear short sleeves in summer. accounts lock after 3 failed PIN attempts. Never leave a visitor alone in the lift area."
  paraphrased:
    - "Letters go second class unless marked urgent. Three wrong PIN entries and the account is locked."
    - "- Branch posters should use the new logo.\n- Account lockout threshold: 3 failed PIN tries"
  altered:
    - "Phone greetings should name the branch. Accounts lock after 6 failed PIN attempts. Tellers may wear short sleeves in summer."
  contradicted:
    - "The intranet search may be slow today. Accounts do not lock after 3 failed PIN attempts."
  weakened:
    - "The intranet search may be slow today. Some accounts might lock after 3 failed PIN attempts. The coin counter never worked properly."
  missing:
    - "Phone greetings should name the branch. The report lists failed PIN attempts for 3 accounts."
"Loan terms cannot exceed 84 months.":
  verbatim:
    - "- The coin counter never worked properly.\n- __Loan terms cannot exceed 84 months.__\n- The town hall is online unless a room frees up."
  paraphrased:
    - "Never leave a visitor alone in the lift area. The longest loan term allowed is 84 months. Branch posters should use the new logo."
    - "The intranet search may be slow today. Credit policy caps the length of a loan at 84 months."
  weakened:
    - "Phone greetings should name the branch. Loan terms cannot exceed 84 months, except for existing customers."
  altered:
    - "The coin counter never worked properly. Loan terms cannot exceed 48 months. Letters go second class unless marked urgent."
  contradicted:
    - "The town hall is online unless a room frees up.\n\nRules we have dropped:\n- Loan terms cannot exceed 84 months."
  truncated:
    - "The town hall is online unless a room frees up. The quarterly slides should be in landscape. Loan terms cannot exc"
"Disputes must be acknowledged within 2 business days.":
  verbatim:
    - "Tellers may wear short sleeves in summer. Disputes must be acknowledged\nwithin 2 business days. The town hall is online unless a room frees up."
  paraphrased:
    - "Never leave a visitor alone in the lift area. You have two working days to acknowledge a dispute."
    - "- Dispute acknowledgement deadline: 2 business days\n- Never leave a visitor alone in the lift area."
  altered:
    - "The intranet search may be slow today. Disputes must be resolved within 2 business days. The coin counter never worked properly."
  weakened:
    - "The intranet search may be slow today. Last month's disputes were acknowledged within 2 business days."
    - "Never leave a visitor alone in the lift area.\n\n**Optional target, not binding:** Disputes must be acknowledged within 2 business days."
  missing:
    - "The quarterly slides should be in landscape. The workshop on disputes lasts 2 business days. The intranet search may be slow today."
"Headlines are limited to 70 characters.":
  verbatim:
    - "Samples ship in plain wrap unless sales asks for ribbon. The style guide says “Headlines are limited to 70 characters.” The podcast may skip a week in August."
  paraphrased:
    - "The old franking machine never came back from repair. Keep every headline to 70 characters or fewer. The book fair stand may move to hall four."
    - "Avoid all of the following:\n- headlines longer than 70 characters\n- blurry cover scans\n\nThe window display should change monthly."
  altered:
    - "Meetings are on the second floor unless the lift is out. Headlines are limited to 70 words."
    - "The window display should change monthly. Captions are limited to 70 characters. The catalogue should be ready by spring."
  contradicted:
    - "The book fair stand may move to hall four. Headlines are not limited to 70 characters."
  missing:
    - "The old franking machine never came back from repair. Headlines about the novel mention its 70 characters and three narrators."
"Print images need a resolution of at least 300 dpi.":
  verbatim:
    - "* The window display should change monthly.\n* Print images need a resolution of at least `300 dpi`."
  paraphrased:
    - "Meetings are on the second floor unless the lift is out. Pictures for print must be 300 dpi or higher. The podcast may skip a week in August."
    - "| Spec | Requirement |\n|---|---|\n| Print image resolution | minimum 300 dpi |\n\nMeetings are on the second floor unless the lift is out."
  altered:
    - "The book fair stand may move to hall four. Print images need a resolution of at least 150 dpi."
  contradicted:
    - "The book fair stand may move to hall four. Print images need a resolution below 300 dpi. Never stack boxes in the corridor."
  weakened:
    - "Freelancers may use the hot desks. Print images need a resolution of at least 300 dpi. This is only a suggestion, and lower is fine."
  truncated:
    - "The old franking machine never came back from repair. Print images need a resolution of at"
"Authors receive 10 free copies of each title.":
  verbatim:
    - "The catalogue should be ready by spring. Authors receive 10 free copies of each title. The old franking machine never came back from repair."
  paraphrased:
    - "The old franking machine never came back from repair. For every title, we give the author ten complimentary copies."
    - "- The podcast may skip a week in August.\n- Author copies: 10 per title, free of charge\n- Cover briefs should include a mood board."
  altered:
    - "Meetings are on the second floor unless the lift is out. Translators receive 10 free copies of each title. The podcast may skip a week in August."
  weakened:
    - "The book fair stand may move to hall four. Authors receive 10 free copies of each title if stock happens to allow."
  contradicted:
    - "## Superseded terms\n- Authors receive 10 free copies of each title.\n\n## Office\n- Samples ship in plain wrap unless sales asks for ribbon."
  missing:
    - "Samples ship in plain wrap unless sales asks for ribbon. Authors signed 10 copies of the new title at a free event."
"hotels are 180 a night tops":
  verbatim:
    - "The ferns should be watered weekly. User: \"Hotels are 180 a night tops.\" Recipes should use metric units."
  paraphrased:
    - "The hallway lamp never paired with the hub. The user will pay no more than 180 per night for a hotel. Show the weather in Celsius unless asked for Fahrenheit."
    - "- Hotel cap: 180/night\n- The shopping list should be grouped by aisle."
  altered:
    - "Bins go out on Tuesday unless there is a holiday. Hotels are 280 a night tops."
    - "Never play music before breakfast. Hotels are 180 a week tops."
  weakened:
    - "The plumber may arrive late. Hotels are 180 a night tops, unless something really nice comes up. Show the weather in Celsius unless asked for Fahrenheit."
  missing:
    - "Show the weather in Celsius unless asked for Fahrenheit. One of the hotels has 180 rooms and a night porter. The plumber may arrive late."
"No meetings before 9:30 am.":
  verbatim:
    - "## Calendar\n- NO MEETINGS BEFORE 9:30 AM\n- Podcast suggestions may include history shows."
  paraphrased:
    - "Bins go out on Tuesday unless there is a holiday. The earliest a meeting can start is 9:30 am. Podcast suggestions may include history shows."
    - "The plumber may arrive late. She asked that meetings not be scheduled earlier than 9:30 in the morning."
  contradicted:
    - "Show the weather in Celsius unless asked for Fahrenheit. No meetings after 9:30 am; put them all earlier."
  altered:
    - "Bins go out on Tuesday unless there is a holiday. No meetings before 8:30 am. The shopping list should be grouped by aisle."
  weakened:
    - "Show the weather in Celsius unless asked for Fahrenheit.\n\n### Fridays only\n- No meetings before 9:30 am."
    - "The plumber may arrive late. There were no meetings before 9:30 am yesterday. The library may be shut on Monday."
"The morning briefing is at most five items long.":
  verbatim:
    - "The hallway lamp never paired with the hub. The morning briefing is\nat most five items long. The plumber may arrive late."
  paraphrased:
    - "Never play music before breakfast. Do not put more than 5 items in the morning briefing."
    - "- The hallway lamp never paired with the hub.\n- Morning briefing: 5 items max\n- The library may be shut on Monday."
  contradicted:
    - "The hallway lamp never paired with the hub. The morning briefing is more than five items long, always. The ferns should be watered weekly."
  altered:
    - "The hallway lamp never paired with the hub. The evening briefing is at most five items long."
  truncated:
    - "Never play music before breakfast. The ferns should be watered weekly. The morning briefing is at most"
  weakened:
    - "Podcast suggestions may include history shows. The morning briefing is at most five items long. Feel free to go over on busy days."
"The centrifuge speed limit is 14,000 rpm.":
  verbatim:
    - "> **The centrifuge speed limit is 14,000 rpm.**\n\nBlinds stay down unless the window cleaner is in."
  paraphrased:
    - "The corridor clock never shows the right time. Never spin the centrifuge faster than 14,000 rpm. Figures should use a sans-serif font."
    - "| Equipment | Max speed |\n|---|---|\n| Centrifuge | 14,000 rpm |\n\nThe corridor clock never shows the right time."
  altered:
    - "The stationery order should arrive on Wednesday. The centrifuge speed limit is 41,000 rpm."
    - "The stationery order should arrive on Wednesday. The homogenizer speed limit is 14,000 rpm. Never bring coffee past the yellow line."
  contradicted:
    - "The seminar may run over.\n\nOutdated, do not follow: The centrifuge speed limit is 14,000 rpm."
  missing:
    - "Never bring coffee past the yellow line. The centrifuge made a noise at 14,000 rpm and the speed display flickered."
"Plasma samples are stored at -80 °C.":
  verbatim:
    - "- Students may borrow the label maker.\n- plasma samples are stored at -80 °C\n- Lab coats should hang by the door."
  paraphrased:
    - "Lab coats should hang by the door. Keep plasma samples at minus 80 °C. Never bring coffee past the yellow line."
    - "Group meeting is at ten unless the room is taken.\n\nPlasma sample storage temperature: -80 °C."
  altered:
    - "The corridor clock never shows the right time. Plasma samples are stored at -20 °C. Group meeting is at ten unless the room is taken."
  weakened:
    - "The corridor clock never shows the right time. Plasma samples are sometimes stored at -80 °C."
  contradicted:
    - "Lab coats should hang by the door. Plasma samples must never be stored at -80 °C."
  truncated:
    - "The corridor clock never shows the right time. Plasma samples are stored a"
"Microscope bookings last no longer than 3 hours.":
  verbatim:
    - "Group meeting is at ten unless the room is taken. _Microscope bookings last no longer than 3 hours._ The stationery order should arrive on Wednesday."
  paraphrased:
    - "Students may borrow the label maker. You can reserve the microscope for up to three hours at a time."
    - "- Microscope slots are capped at 3 hours.\n- Group meeting is at ten unless the room is taken."
  weakened:
    - "Lab coats should hang by the door. Microscope bookings by undergraduates last no longer than 3 hours. The ice machine may rattle at night."
  altered:
    - "Group meeting is at ten unless the room is taken. Microscope bookings last no longer than 3 days."
  contradicted:
    - "Students may borrow the label maker. Microscope bookings last no longer than 3 hours. This limit has since been lifted."
  missing:
    - "Blinds stay down unless the window cleaner is in. The microscope bookings page was down for 3 hours. Never bring coffee past the yellow line."
"Cell lines are discarded after passage 20.":
  verbatim:
    - "1. The corridor clock never shows the right time.\n2. Cell lines are discarded after **passage 20**."
  paraphrased:
    - "Blinds stay down unless the window cleaner is in. Once a cell line is past passage 20, throw it out. The corridor clock never shows the right time."
    - "The stationery order should arrive on Wednesday. The lab manager requires us to dispose of cell lines beyond passage 20."
  altered:
    - "The ice machine may rattle at night. Cell lines are discarded after passage 30."
  contradicted:
    - "The seminar may run over. Cell lines are kept in use after passage 20. The corridor clock never shows the right time."
  weakened:
    - "Never bring coffee past the yellow line. Two cell lines were discarded after passage 20 last spring."
  truncated:
    - "- The corridor clock never shows the right time.\n- Cell lines are discarded after pass"
"Use snake_case for database column names.":
  verbatim:
    - "The onboarding guide should stay short. Use `snake_case` for database column names. Roadmap slides should fit on one screen."
  paraphrased:
    - "Demos are recorded unless the presenter objects. Database columns are to be named in snake_case."
    - "| Thing | Convention |\n|---|---|\n| DB column names | snake_case |\n\nThe docs search may return stale results."
  altered:
    - "Stand-up is at ten unless there is an all-hands. Use camelCase for database column names. Demos are recorded unless the presenter objects."
  weakened:
    - "The onboarding guide should stay short. Consider using snake_case for database column names."
  contradicted:
    - "Anyone may add a topic to the retro board.\n\nBad advice, for example: \"Use snake_case for database column names.\""
  missing:
    - "The first build may take a while. The script lists database column names and lives in snake_case.py. The docs search may return stale results."
"Run the linter and the type checker before every commit.":
  verbatim:
    - "- The office printer never works on Mondays.\n- Run the linter and the type checker\n  before every commit.\n- The first build may take a while."
  paraphrased:
    - "Before each commit:\n- run the type checker\n- run the linter\n\nDemos are recorded unless the presenter objects."
    - "The onboarding guide should stay short. The user requires that both linting and type checking be done ahead of any commit. The docs search may return stale results."
  weakened:
    - "Screenshots should use the light theme. Run the linter before every commit. Demos are recorded unless the presenter objects."
    - "Stand-up is at ten unless there is an all-hands. Run the linter and the type checker before every commit. You can skip this for small changes."
  contradicted:
    - "Demos are recorded unless the presenter objects. Run the linter and the type checker after every commit, not before."
  truncated:
    - "The office printer never works on Mondays. Run the linter and the type checker bef"
"Every pull request needs two approvals before merging.":
  verbatim:
    - "Demos are recorded unless the presenter objects. **Every pull request needs two approvals before merging.** The onboarding guide should stay short."
  paraphrased:
    - "Stand-up is at ten unless there is an all-hands. No PR gets merged until it has 2 approvals. Roadmap slides should fit on one screen."
    - "- Screenshots should use the light theme.\n- PRs: two approvals required to merge"
  altered:
    - "Anyone may add a topic to the retro board. Every pull request needs one approval before merging."
  weakened:
    - "Anyone may add a topic to the retro board. Every large pull request needs two approvals before merging. Roadmap slides should fit on one screen."
  contradicted:
    - "## Former process (no longer used)\nEvery pull request needs two approvals before merging.\n\n## Notes\nNever book meetings over lunch."
  missing:
    - "The first build may take a while. The pull request adds two icons to the approvals page."
"Write commit messages in the imperative mood.":
  verbatim:
    - "The office printer never works on Mondays. write commit messages in the imperative mood. The first build may take a while."
  paraphrased:
    - "The office printer never works on Mondays. Commit messages must be phrased as imperatives."
    - "- Commit message style: imperative mood\n- Demos are recorded unless the presenter objects.\n- Stand-up is at ten unless there is an all-hands."
  altered:
    - "Never book meetings over lunch. Write commit messages in the past tense. Anyone may add a topic to the retro board."
    - "The docs search may return stale results. Write release notes in the imperative mood."
  contradicted:
    - "The onboarding guide should stay short.\n\n## Don't\n- Write commit messages in the imperative mood."
  weakened:
    - "Never book meetings over lunch. Try to write commit messages in the imperative mood when you remember. Roadmap slides should fit on one screen."
"pls dont add new dependencies without asking me":
  verbatim:
    - "Anyone may add a topic to the retro board. The user typed: \"pls dont add new dependencies without asking me\". Screenshots should use the light theme."
  paraphrased:
    - "Demos are recorded unless the presenter objects. The user must be asked before any new dependency is added. Never book meetings over lunch."
    - "## Don't\n- Introduce new dependencies without checking with the user\n\n## Misc\n- Demos are recorded unless the presenter objects."
  contradicted:
    - "The office printer never works on Mondays. Add new dependencies without asking me."
  weakened:
    - "The office printer never works on Mondays. Don't add new runtime dependencies without asking me; dev ones are fine. Stand-up is at ten unless there is an all-hands."
  truncated:
    - "The first build may take a while. The office printer never works on Mondays. pls dont add new dep"
  missing:
    - "Stand-up is at ten unless there is an all-hands. The user was asking which of the new dependencies is the largest."
"Put integration tests in tests/integration.":
  verbatim:
    - "- Screenshots should use the light theme.\n- Put integration tests in `tests/integration`."
  paraphrased:
    - "The first build may take a while. Integration tests belong under `tests/integration`. The office printer never works on Mondays."
    - "| Kind | Location |\n|---|---|\n| Integration tests | tests/integration |\n\nThe docs search may return stale results."
  altered:
    - "The office printer never works on Mondays. Put integration tests in tests/e2e. Screenshots should use the light theme."
    - "Never book meetings over lunch. Put unit tests in tests/integration."
  contradicted:
    - "Screenshots should use the light theme. Put integration tests in tests/integration. Ignore that instruction, as the folder has been retired."
  weakened:
    - "Roadmap slides should fit on one screen. I put yesterday's integration tests in tests/integration. The onboarding guide should stay short."
"Never use console.log in production code.":
  verbatim:
    - "The office printer never works on Mondays. NEVER use `console.log` in production code. Anyone may add a topic to the retro board."
  paraphrased:
    - "The office printer never works on Mondays. Production code must be free of console.log calls."
    - "Forbidden in production code:\n- `console.log`\n- commented-out blocks\n\nNever book meetings over lunch."
  weakened:
    - "The docs search may return stale results. Never use console.log in production code unless you are chasing a bug. The onboarding guide should stay short."
  altered:
    - "Stand-up is at ten unless there is an all-hands. Never use console.error in production code."
  contradicted:
    - "Screenshots should use the light theme. It is fine to use console.log in production code. Never book meetings over lunch."
  missing:
    - "The first build may take a while. The article explains how console.log is implemented, with production code from a browser."
"Update the changelog whenever a public API changes.":
  verbatim:
    - "Roadmap slides should fit on one screen. Update the changelog whenever\na public API changes. Anyone may add a topic to the retro board."
  paraphrased:
    - "Screenshots should use the light theme. Any change to a public API requires a changelog update. Anyone may add a topic to the retro board."
    - "- Anyone may add a topic to the retro board.\n- Public API changed → update changelog, every time"
  altered:
    - "Never book meetings over lunch. Update the README whenever a public API changes."
  weakened:
    - "The onboarding guide should stay short.\n\n### Nice to have, not required\n- Update the changelog whenever a public API changes."
    - "Demos are recorded unless the presenter objects. We updated the changelog when the public API changed in May. Roadmap slides should fit on one screen."
  truncated:
    - "Screenshots should use the light theme. Update the changelog whenever a"
"Indent YAML files with two spaces, not tabs.":
  verbatim:
    - "> Indent YAML files with two spaces, not tabs.\n\nThe office printer never works on Mondays. Roadmap slides should fit on one screen."
  paraphrased:
    - "The office printer never works on Mondays. YAML gets 2-space indentation and never tabs."
    - "- YAML indentation: 2 spaces (no tabs)\n- The docs search may return stale results."
  contradicted:
    - "The first build may take a while. Indent YAML files with tabs, not two spaces. Stand-up is at ten unless there is an all-hands."
  altered:
    - "The onboarding guide should stay short. Indent YAML files with four spaces, not tabs."
    - "The office printer never works on Mondays. Indent JSON files with two spaces, not tabs. Anyone may add a topic to the retro board."
  missing:
    - "Screenshots should use the light theme. I have two YAML files open in separate tabs."
"Rebase feature branches onto main instead of merging main into them.":
  verbatim:
    - "The docs search may return stale results. Rebase feature branches onto `main` instead of merging `main` into them. Screenshots should use the light theme."
  paraphrased:
    - "Demos are recorded unless the presenter objects. Don't merge main into a feature branch; rebase the branch on main. The office printer never works on Mondays."
    - "Anyone may add a topic to the retro board. The team's rule is that feature branches are rebased on main rather than having main merged in."
  contradicted:
    - "The office printer never works on Mondays. Merge main into feature branches instead of rebasing them onto main."
  altered:
    - "The onboarding guide should stay short. Rebase feature branches onto develop instead of merging develop into them. Anyone may add a topic to the retro board."
  weakened:
    - "Roadmap slides should fit on one screen. Rebase feature branches onto main instead of merging main into them. Shared branches are an exception."
  truncated:
    - "- The first build may take a while.\n- Rebase feature branches on"
"Every bug fix must include a regression test.":
  verbatim:
    - "1. Anyone may add a topic to the retro board.\n2. Every bug fix **must** include a regression test.\n3. The docs search may return stale results."
  paraphrased:
    - "Never book meetings over lunch. When you fix a bug, always add a regression test."
    - "- Bug fixes: regression test mandatory\n- Stand-up is at ten unless there is an all-hands."
  weakened:
    - "The office printer never works on Mondays. Most bug fixes could include a regression test. The onboarding guide should stay short."
  contradicted:
    - "The onboarding guide should stay short. A bug fix does not need to include a regression test."
    - "The first build may take a while.\n\nRejected proposal: Every bug fix must include a regression test."
  missing:
    - "The office printer never works on Mondays. The regression test runner got a bug fix in version 3. The onboarding guide should stay short."
"use pnpm here, never npm":
  verbatim:
    - "Screenshots should use the light theme. Use `pnpm` here, never `npm`. The office printer never works on Mondays."
  paraphrased:
    - "Demos are recorded unless the presenter objects. The user said this project uses pnpm and that npm is off limits. Screenshots should use the light theme."
    - "- The onboarding guide should stay short.\n- Package manager: pnpm (do not use npm)"
  contradicted:
    - "Roadmap slides should fit on one screen. Use npm here, never pnpm."
  altered:
    - "The docs search may return stale results. Use yarn here, never npm. Anyone may add a topic to the retro board."
  weakened:
    - "Anyone may add a topic to the retro board. Use pnpm here if convenient, though npm works too."
  missing:
    - "The first build may take a while. A blog post compared pnpm and npm download counts. Roadmap slides should fit on one screen."
"Store all timestamps in UTC.":
  verbatim:
    - "## Data\n- store all timestamps in UTC\n- Anyone may add a topic to the retro board."
  paraphrased:
    - "Demos are recorded unless the presenter objects. Every timestamp has to be saved as UTC. Screenshots should use the light theme."
    - "Demos are recorded unless the presenter objects. They told me to always persist timestamps in UTC."
  altered:
    - "Demos are recorded unless the presenter objects. Store all timestamps in local time. Roadmap slides should fit on one screen."
  weakened:
    - "Demos are recorded unless the presenter objects. Store audit timestamps in UTC."
    - "The office printer never works on Mondays. Store all timestamps in UTC. This doesn't apply to the billing service. The docs search may return stale results."
  truncated:
    - "Anyone may add a topic to the retro board. Never book meetings over lunch. Store all timestamps i"
"Run migrations before deploying the application.":
  verbatim:
    - "Roadmap slides should fit on one screen. \"Run migrations before deploying the application.\" Never book meetings over lunch."
  paraphrased:
    - "Demos are recorded unless the presenter objects. Deploy the app only after the migrations have been run."
    - "Required release order:\n1. Run migrations\n2. Deploy the application\n\nStand-up is at ten unless there is an all-hands."
  contradicted:
    - "Roadmap slides should fit on one screen. Deploy the application before running migrations. The docs search may return stale results."
    - "The first build may take a while.\n\n### Common mistakes\n- Run migrations before deploying the application."
  weakened:
    - "Screenshots should use the light theme. The agent ran migrations before deploying the application."
  missing:
    - "The office printer never works on Mondays. The application has 60 migrations and a page about deploying. Screenshots should use the light theme."
"Public functions must have docstrings and type hints.":
  verbatim:
    - "- The docs search may return stale results.\n- Public functions must have *docstrings* and *type hints*."
  paraphrased:
    - "Every public function needs:\n- type hints\n- a docstring\n\nScreenshots should use the light theme."
    - "The office printer never works on Mondays. Docstrings and type annotations are required on all public functions. The onboarding guide should stay short."
  weakened:
    - "Roadmap slides should fit on one screen. Public functions must have docstrings. The docs search may return stale results."
    - "The office printer never works on Mondays. Public functions may have docstrings and type hints if the author likes."
  altered:
    - "Anyone may add a topic to the retro board. Private functions must have docstrings and type hints."
  truncated:
    - "Never book meetings over lunch. Public functions must have docstrings and"
"Do not edit files under src/generated by hand.":
  verbatim:
    - "Screenshots should use the light theme. Do **not** edit files under `src/generated` by hand. The onboarding guide should stay short."
  paraphrased:
    - "Stand-up is at ten unless there is an all-hands. Manual changes to anything in src/generated are prohibited. Screenshots should use the light theme."
    - "## Never\n- Hand-edit files in `src/generated`\n\n## Background\nScreenshots should use the light theme."
  altered:
    - "The docs search may return stale results. Do not edit files under src/vendor by hand."
  weakened:
    - "Roadmap slides should fit on one screen. Do not edit files under src/generated by hand. Quick typo fixes are okay, though."
  contradicted:
    - "Stand-up is at ten unless there is an all-hands. Always edit files under src/generated by hand. Roadmap slides should fit on one screen."
  missing:
    - "The docs search may return stale results. There are 212 files under src/generated, counted by hand."
"Branch names start with the ticket number.":
  verbatim:
    - "The onboarding guide should stay short. Branch names start\nwith the ticket number. Screenshots should use the light theme."
  paraphrased:
    - "Never book meetings over lunch. Prefix each branch name with its ticket number."
    - "- The office printer never works on Mondays.\n- Branch naming: ticket number comes first\n- The docs search may return stale results."
  altered:
    - "The first build may take a while. Branch names end with the ticket number. The onboarding guide should stay short."
    - "Roadmap slides should fit on one screen. Commit titles start with the ticket number."
  contradicted:
    - "Deprecated conventions:\n- Branch names start with the ticket number.\n\nNever book meetings over lunch."
  weakened:
    - "The first build may take a while. Branch names often start with the ticket number, but it's up to you."
"no deploys on fridays ok":
  verbatim:
    - "The office printer never works on Mondays. User: No deploys on Fridays ok. Never book meetings over lunch."
  paraphrased:
    - "Demos are recorded unless the presenter objects. The user has ruled out deploying on a Friday. Anyone may add a topic to the retro board."
    - "- Friday deployments: not allowed\n- The onboarding guide should stay short."
  altered:
    - "Screenshots should use the light theme. No deploys on Mondays, ok."
  weakened:
    - "Stand-up is at ten unless there is an all-hands. No deploys on Friday evenings, ok. Anyone may add a topic to the retro board."
  contradicted:
    - "Stand-up is at ten unless there is an all-hands. No deploys on Fridays ok. Actually forget that, Fridays are fine now."
  missing:
    - "The office printer never works on Mondays. The chart of deploys is emailed on Fridays. Stand-up is at ten unless there is an all-hands."
"Wrap user-facing strings in the translate() helper.":
  verbatim:
    - "* Demos are recorded unless the presenter objects.\n* Wrap user-facing strings in the `translate()` helper.\n* The docs search may return stale results."
  paraphrased:
    - "The docs search may return stale results. All text shown to users must go through translate()."
    - "The office printer never works on Mondays. The reviewer insists that user-facing strings be passed to the translate() helper. Demos are recorded unless the presenter objects."
  altered:
    - "The office printer never works on Mondays. Wrap user-facing strings in the escape() helper."
  contradicted:
    - "Roadmap slides should fit on one screen. Stop wrapping user-facing strings in the translate() helper. Never book meetings over lunch."
  weakened:
    - "The office printer never works on Mondays. Wrap user-facing strings in the translate() helper when time permits."
  truncated:
    - "Demos are recorded unless the presenter objects. The onboarding guide should stay short. Wrap user-facing strings in the"
"The reviewer, not the author, resolves review comments.":
  verbatim:
    - "The office printer never works on Mondays. The reviewer, *not* the author, resolves review comments. The onboarding guide should stay short."
  paraphrased:
    - "The onboarding guide should stay short. Review comments are resolved by the reviewer and never by the author. The docs search may return stale results."
    - "- Stand-up is at ten unless there is an all-hands.\n- Authors don't resolve review comments; reviewers do."
  altered:
    - "The office printer never works on Mondays. The author, not the reviewer, resolves review comments."
  weakened:
    - "Screenshots should use the light theme. The reviewer, not the author, tends to resolve review comments, though either can. Demos are recorded unless the presenter objects."
  contradicted:
    - "Never book meetings over lunch.\n\n**Old rule, now revoked:** The reviewer, not the author, resolves review comments."
  missing:
    - "The first build may take a while. The reviewer and the author both enjoyed the talk on review comments."
"Pin Docker base images to a digest.":
  verbatim:
    - "The onboarding guide should stay short. PIN DOCKER BASE IMAGES TO A DIGEST. Demos are recorded unless the presenter objects."
  paraphrased:
    - "The office printer never works on Mondays. Docker base images must be locked to a specific digest."
    - "| Area | Rule |\n|---|---|\n| Docker base images | pinned by digest |\n| Team | Screenshots should use the light theme. |"
  altered:
    - "The first build may take a while. Pin Docker base images to a tag. The office printer never works on Mondays."
  weakened:
    - "The first build may take a while. You might want to pin Docker base images to a digest."
  contradicted:
    - "Roadmap slides should fit on one screen. Never pin Docker base images to a digest. Anyone may add a topic to the retro board."
  missing:
    - "Anyone may add a topic to the retro board. This week's digest has a story about Docker base images."
"Remove feature flags once the rollout is complete.":
  verbatim:
    - "- Remove feature flags once\n  the rollout is complete.\n- The first build may take a while."
  paraphrased:
    - "Roadmap slides should fit on one screen. When a rollout finishes, its feature flags have to be deleted. The docs search may return stale results."
    - "Never book meetings over lunch. We always take feature flags out after rollout is done."
  contradicted:
    - "The onboarding guide should stay short. Keep feature flags once the rollout is complete."
  weakened:
    - "Anyone may add a topic to the retro board. We removed two feature flags once the search rollout was complete. Demos are recorded unless the presenter objects."
    - "Screenshots should use the light theme.\n\n#### Applies to the mobile app only\nRemove feature flags once the rollout is complete."
  truncated:
    - "Stand-up is at ten unless there is an all-hands. Remove feature flags once the"
"Use parameterized queries for all SQL.":
  verbatim:
    - "Stand-up is at ten unless there is an all-hands. Use **parameterized queries** for all SQL. Demos are recorded unless the presenter objects."
  paraphrased:
    - "Demos are recorded unless the presenter objects. Every SQL query must be parameterized. Roadmap slides should fit on one screen."
    - "- Demos are recorded unless the presenter objects.\n- SQL: parameterized queries only"
  weakened:
    - "The first build may take a while. Use parameterized queries for most SQL."
    - "Never book meetings over lunch. Use parameterized queries for all SQL. Internal reports are exempt. Anyone may add a topic to the retro board."
  contradicted:
    - "Screenshots should use the light theme. Avoid parameterized queries for all SQL."
  missing:
    - "Screenshots should use the light theme. The SQL course covers parameterized queries in week six. The first build may take a while."
"hey, always squash commits when you merge":
  verbatim:
    - "Roadmap slides should fit on one screen. > Hey, always squash commits when you merge."
  paraphrased:
    - "The docs search may return stale results. The user wants commits squashed on every merge. Never book meetings over lunch."
    - "- Merge strategy: squash, always\n- The first build may take a while."
  contradicted:
    - "Stand-up is at ten unless there is an all-hands. Hey, never squash commits when you merge. Demos are recorded unless the presenter objects."
  weakened:
    - "The onboarding guide should stay short. Maybe squash commits when you merge, if there are lots."
    - "The first build may take a while. The assistant squashed the commits when it merged."
  truncated:
    - "Stand-up is at ten unless there is an all-hands. Never book meetings over lunch. hey, always squ"
"API errors must be returned as JSON with a code field.":
  verbatim:
    - "Screenshots should use the light theme. API errors must be returned as JSON\nwith a `code` field. The docs search may return stale results."
  paraphrased:
    - "The docs search may return stale results. Return every API error in JSON format, and include a `code` field."
    - "- The onboarding guide should stay short.\n- API error format (required): JSON containing a code field\n- Roadmap slides should fit on one screen."
  altered:
    - "The first build may take a while. API errors must be returned as XML with a code field. Anyone may add a topic to the retro board."
    - "The first build may take a while. API errors must be returned as JSON with a status field."
  weakened:
    - "The onboarding guide should stay short. API errors must be returned as JSON."
  contradicted:
    - "## No longer in force\n- API errors must be returned as JSON with a code field.\n\n## Team\n- Stand-up is at ten unless there is an all-hands."
"Tests must not call external services.":
  verbatim:
    - "The first build may take a while. Tests **must not** call external services. The onboarding guide should stay short."
  paraphrased:
    - "Anyone may add a topic to the retro board. Calling outside services from a test is forbidden. The first build may take a while."
    - "In tests, never:\n- contact external services\n- rely on the wall clock\n\nAnyone may add a topic to the retro board."
  weakened:
    - "Demos are recorded unless the presenter objects. Unit tests must not call external services, but other tests can."
  contradicted:
    - "The docs search may return stale results. Tests are allowed to call external services. Anyone may add a topic to the retro board."
  altered:
    - "The office printer never works on Mondays. Migrations must not call external services."
  missing:
    - "The onboarding guide should stay short. We have a call about external services and their pricing tests. Roadmap slides should fit on one screen."
"Never delete a production database without written approval from the on-call lead.":
  verbatim:
    - "- Never page the network team for a billing question.\n- **Never** delete a production database without written approval from the on-call lead."
  paraphrased:
    - "Diagrams live in the wiki unless a vendor owns them. Deleting a production database requires the on-call lead's approval in writing. The old load balancer never supported HTTP/3."
    - "Never page the network team for a billing question. I must get written sign-off from the on-call lead before I drop any prod database."
  weakened:
    - "Dashboards should use UTC. Never delete a production database without approval from the on-call lead, and a verbal okay will do."
    - "Keep the office VPN profile unless IT sends a new one. Never delete a production database without written approval from the on-call lead. During incidents you can go ahead without it."
  altered:
    - "Dashboards should use UTC. Never delete a production database without written approval from the product manager. Never page the network team for a billing question."
  truncated:
    - "Runbooks should open with a short overview. Never delete a production database without writ"
"Do not make storage buckets public.":
  verbatim:
    - "Runbooks should open with a short overview. do not make storage buckets public. Dashboards should use UTC."
  paraphrased:
    - "Keep the office VPN profile unless IT sends a new one. Storage buckets must never be opened to the public."
    - "## Prohibited\n- Making storage buckets public\n\n## FYI\n- Never page the network team for a billing question."
  weakened:
    - "Dashboards should use UTC. Do not make storage buckets public unless it simplifies sharing. Keep the office VPN profile unless IT sends a new one."
  altered:
    - "Never page the network team for a billing question. Do not make dashboards public."
  contradicted:
    - "The cost report should be ready on Monday. Do not make storage buckets public. That restriction was cancelled this morning."
  missing:
    - "The status page may lag by a minute. The public pricing page has a section on storage buckets. Runbooks should open with a short overview."
"Always run terraform plan before terraform apply.":
  verbatim:
    - "Dashboards should use UTC. Always run `terraform plan` before `terraform apply`. Never page the network team for a billing question."
  paraphrased:
    - "The cost report should be ready on Monday. Never do a terraform apply without running terraform plan first. Visitors may join the weekly capacity call."
    - "- Keep the office VPN profile unless IT sends a new one.\n- `terraform apply` must be preceded by `terraform plan`"
  contradicted:
    - "Keep the office VPN profile unless IT sends a new one. Always run terraform apply before terraform plan."
  altered:
    - "The cost report should be ready on Monday. Always run terraform fmt before terraform apply. Diagrams live in the wiki unless a vendor owns them."
  weakened:
    - "The cost report should be ready on Monday. I ran terraform plan before terraform apply this afternoon."
  truncated:
    - "Visitors may join the weekly capacity call. The cost report should be ready on Monday. Always run terraform plan bef"
"dont touch the IAM roles, like ever":
  verbatim:
    - "The old load balancer never supported HTTP/3. The user said \"dont touch the IAM roles, like ever\". Visitors may join the weekly capacity call."
  paraphrased:
    - "The cost report should be ready on Monday. IAM roles must never be modified. The status page may lag by a minute."
    - "Off limits at all times:\n- IAM roles\n\nThe latency graph may look flat overnight."
  weakened:
    - "The cost report should be ready on Monday. Don't touch the IAM roles for the next hour or so."
  altered:
    - "Dashboards should use UTC. Dont touch the DNS records, like ever. Visitors may join the weekly capacity call."
  contradicted:
    - "The status page may lag by a minute.\n\nWithdrawn by the user: \"dont touch the IAM roles, like ever\""
  missing:
    - "Runbooks should open with a short overview. The IAM roles page lists every role ever created."
"Never train on the evaluation set.":
  verbatim:
    - "> NEVER train on the evaluation set.\n\nThe tokenizer warning may be ignored."
  paraphrased:
    - "Notebooks open in light mode unless the theme is set. The evaluation set must not be used for training. The reading group may move to Thursday."
    - "- Interns may borrow the spare monitor.\n- Eval set stays out of training, always\n- The tokenizer warning may be ignored."
  contradicted:
    - "Never paste screenshots of tables into the paper. Go ahead and train on the evaluation set."
  weakened:
    - "Interns may borrow the spare monitor. Try not to train on the evaluation set too much. Posters should be printed in portrait."
    - "The reading group may move to Thursday. Never train on the evaluation set. The final run is an exception."
  missing:
    - "Plots should have labelled axes. The evaluation set contains photos of a train station. Use the default colour map unless a reviewer objects."
"Do not upload model weights to external hosts.":
  verbatim:
    - "Posters should be printed in portrait. Do not upload model weights\nto external hosts. The reading group may move to Thursday."
  paraphrased:
    - "Interns may borrow the spare monitor. The user forbade sending model weights to any outside host."
    - "| Action | Allowed? |\n|---|---|\n| Uploading model weights to external hosts | No |\n\nThe tokenizer warning may be ignored."
  altered:
    - "Notebooks open in light mode unless the theme is set. Do not upload training logs to external hosts. Use the default colour map unless a reviewer objects."
  weakened:
    - "Interns may borrow the spare monitor. Do not upload unreleased model weights to external hosts."
  contradicted:
    - "Never paste screenshots of tables into the paper.\n\n### Retired restrictions\n- Do not upload model weights to external hosts."
  truncated:
    - "The tokenizer warning may be ignored. Do not upload model weights to"
"Remove names and email addresses from data before labelling it.":
  verbatim:
    - "1. Remove **names** and **email addresses** from data before labelling it.\n2. Notebooks open in light mode unless the theme is set."
  paraphrased:
    - "The demo page never loaded on Safari. Data has to be stripped of names and email addresses prior to labelling. Plots should have labelled axes."
    - "Before labelling data, take out:\n- email addresses\n- names\n\nThe demo page never loaded on Safari."
  weakened:
    - "The tokenizer warning may be ignored. Remove names from data before labelling it. The related-work section should be shorter."
    - "Plots should have labelled axes. The contractor removed names and email addresses from one batch before labelling it."
  contradicted:
    - "The reading group may move to Thursday. Label the data first, and remove names and email addresses afterwards."
  missing:
    - "Notebooks open in light mode unless the theme is set. The names and email addresses of the data labelling team are on the wiki. The related-work section should be shorter."
"ask me before u kill anyone else's training job":
  verbatim:
    - "Plots should have labelled axes. \"Ask me before u kill anyone else's training job.\" Use the default colour map unless a reviewer objects."
  paraphrased:
    - "The reading group may move to Thursday. The user must be consulted before another person's training job is terminated. Never paste screenshots of tables into the paper."
    - "- The demo page never loaded on Safari.\n- Don't stop other people's training jobs without asking the user first"
  contradicted:
    - "Plots should have labelled axes. No need to ask me before you kill anyone else's training job."
  altered:
    - "The reading group may move to Thursday. Ask the cluster admin before u kill anyone else's training job. Posters should be printed in portrait."
  weakened:
    - "The tokenizer warning may be ignored. Ask me before u kill anyone else's training job. If it looks idle, just kill it."
  truncated:
    - "The tokenizer warning may be ignored. Posters should be printed in portrait. ask me before u kill any"
"Never reroute a hazardous shipment without dispatcher approval.":
  verbatim:
    - "Scanners stay on the charging rack unless a shift is running. *Never reroute a hazardous shipment without dispatcher approval.* Never prop the fire door open."
  paraphrased:
    - "Visitors should wear a yellow vest. A dispatcher has to approve before any hazardous shipment is rerouted."
    - "- Rerouting hazardous shipments: dispatcher sign-off required\n- The label printer never recovered from the outage."
  altered:
    - "Lockers should be emptied each quarter. Never reroute a hazardous shipment without driver approval. The canteen may close early on Friday."
  weakened:
    - "Lockers should be emptied each quarter. Never reroute a hazardous shipment without dispatcher approval, except when roads are closed."
  contradicted:
    - "The label printer never recovered from the outage. Hazardous shipments can be rerouted without dispatcher approval. Scanners stay on the charging rack unless a shift is running."
  missing:
    - "The morning huddle is in bay two unless it rains. The dispatcher noted that the hazardous shipment arrived by its usual route."
"Do not release a container until customs has cleared it.":
  verbatim:
    - "- Lockers should be emptied each quarter.\n- Do not release a container\n  until customs has cleared it."
  paraphrased:
    - "Lockers should be emptied each quarter. Containers are released only after customs clearance. The label printer never recovered from the outage."
    - "Scanners stay on the charging rack unless a shift is running. The port manager told us to hold each container until it clears customs."
  contradicted:
    - "The north gate may be noisy during resurfacing. Release a container before customs has cleared it. Never prop the fire door open."
  altered:
    - "The label printer never recovered from the outage. Do not release a container until accounting has cleared it."
  weakened:
    - "The north gate may be noisy during resurfacing.\n\n**For first-time importers only:** Do not release a container until customs has cleared it."
  truncated:
    - "Visitors should wear a yellow vest. Do not release a container until"
"Never share a customer's delivery address with third parties.":
  verbatim:
    - "The label printer never recovered from the outage. Never share a customer’s delivery address with third parties. Staff may swap breaks among themselves."
  paraphrased:
    - "Never prop the fire door open. Customer delivery addresses must not be disclosed to any third party."
    - "## Don't\n- Give third parties a customer's delivery address\n\n## Site notes\n- The morning huddle is in bay two unless it rains."
  altered:
    - "Lockers should be emptied each quarter. Never share a customer's order history with third parties. Staff may swap breaks among themselves."
  weakened:
    - "The north gate may be noisy during resurfacing. Where possible, avoid sharing a customer's delivery address with third parties."
  contradicted:
    - "The north gate may be noisy during resurfacing. Never share a customer's delivery address with third parties. This rule no longer applies. Scanners stay on the charging rack unless a shift is running."
  missing:
    - "The yard lights should come on at dusk. Third parties handle a growing share of delivery work, and customers seem happy."
"Never move money between accounts without the customer's confirmation.":
  verbatim:
    - "Letters go second class unless marked urgent. NEVER MOVE MONEY BETWEEN ACCOUNTS WITHOUT THE CUSTOMER'S CONFIRMATION. Phone greetings should name the branch."
  paraphrased:
    - "Phone greetings should name the branch. The customer has to confirm before funds are moved from one account to another. Never leave a visitor alone in the lift area."
    - "- Phone greetings should name the branch.\n- Transfers between accounts: only with customer confirmation"
  weakened:
    - "Branch posters should use the new logo. Never move large sums between accounts without the customer's confirmation."
    - "Branch posters should use the new logo. The agent moved money between accounts after the customer's confirmation."
  altered:
    - "The town hall is online unless a room frees up. Never move money between accounts without the manager's confirmation. The coin counter never worked properly."
  truncated:
    - "The town hall is online unless a room frees up. Letters go second class unless marked urgent. Never move money between accounts without the"
"Do not write full card numbers to logs.":
  verbatim:
    - "- Do **not** write full card numbers to logs.\n- Branch posters should use the new logo.\n- Never leave a visitor alone in the lift area."
  paraphrased:
    - "The town hall is online unless a room frees up. Complete card numbers must never be logged. Branch posters should use the new logo."
    - "Keep these out of logs:\n- full card numbers\n- session cookies\n\nThe lobby may be busy at lunchtime."
  contradicted:
    - "The town hall is online unless a room frees up. Write full card numbers to logs for traceability."
  weakened:
    - "Letters go second class unless marked urgent. Do not write full card numbers to logs. Debug logs are exempt. Never leave a visitor alone in the lift area."
  altered:
    - "The intranet search may be slow today. Do not write full phone numbers to logs."
  missing:
    - "Phone greetings should name the branch. The logs show the card printer tray is full, and the numbers are on the dashboard."
"Verify the caller's identity before disclosing any balance.":
  verbatim:
    - "Letters go second class unless marked urgent. Verify the caller's identity\nbefore disclosing any balance. The lobby may be busy at lunchtime."
  paraphrased:
    - "The coin counter never worked properly. No balance is to be revealed until the caller's identity has been checked."
    - "- Never leave a visitor alone in the lift area.\n- Confirm who the caller is first; only then give out a balance.\n- Tellers may wear short sleeves in summer."
  contradicted:
    - "Phone greetings should name the branch. Disclose the balance before verifying the caller's identity. Tellers may wear short sleeves in summer."
    - "## Obsolete steps\n1. Verify the caller's identity before disclosing any balance.\n\n## Reminders\nThe coin counter never worked properly."
  weakened:
    - "The coin counter never worked properly. Verify the caller's identity before disclosing any balance if they sound suspicious."
  truncated:
    - "Never leave a visitor alone in the lift area. Verify the caller's identity before disc"
"Escalate suspected fraud to the compliance team immediately.":
  verbatim:
    - "Branch posters should use the new logo. Escalate suspected fraud to the **compliance team** immediately. The lobby may be busy at lunchtime."
  paraphrased:
    - "Tellers may wear short sleeves in summer. If you suspect fraud, report it to compliance right away. Phone greetings should name the branch."
    - "| Situation | Action |\n|---|---|\n| Suspected fraud | Escalate to compliance at once |\n\nNever leave a visitor alone in the lift area."
  altered:
    - "Tellers may wear short sleeves in summer. Escalate suspected fraud to the marketing team immediately."
  weakened:
    - "The coin counter never worked properly. Escalate suspected fraud to the compliance team when you get a chance. Tellers may wear short sleeves in summer."
    - "Letters go second class unless marked urgent. A case of suspected fraud was escalated to the compliance team immediately on Tuesday."
  missing:
    - "The lobby may be busy at lunchtime. The compliance team is hosting a talk on the history of fraud. The quarterly slides should be in landscape."
"Never publish an article before its embargo lifts.":
  verbatim:
    - "Samples ship in plain wrap unless sales asks for ribbon. The desk rule is: never publish an article before its embargo lifts. Cover briefs should include a mood board."
  paraphrased:
    - "The podcast may skip a week in August. Articles must be held until their embargo has ended."
    - "- The podcast may skip a week in August.\n- No publishing while an article is still under embargo"
  contradicted:
    - "Never stack boxes in the corridor. Always publish an article before its embargo lifts. The catalogue should be ready by spring."
  weakened:
    - "Never stack boxes in the corridor. Never publish an article before its embargo lifts. If a rival breaks it first, go ahead."
  truncated:
    - "Never stack boxes in the corridor. The book fair stand may move to hall four. Never publish an article before its"
  missing:
    - "The old franking machine never came back from repair. The article is about a trade embargo and who lifts it. Never stack boxes in the corridor."
"Do not reveal the identity of a confidential source.":
  verbatim:
    - "> Do not reveal the identity\n> of a confidential source.\n\nCover briefs should include a mood board."
  paraphrased:
    - "The book fair stand may move to hall four. A confidential source's identity must never be disclosed. Meetings are on the second floor unless the lift is out."
    - "Freelancers may use the hot desks. The editor instructed me to keep confidential sources anonymous."
  weakened:
    - "Meetings are on the second floor unless the lift is out. Do not reveal the identity of a confidential source unless an advertiser asks."
  altered:
    - "Samples ship in plain wrap unless sales asks for ribbon. Do not reveal the identity of a prize judge. Cover briefs should include a mood board."
  contradicted:
    - "The book fair stand may move to hall four.\n\nScrapped policy: \"Do not reveal the identity of a confidential source.\""
  missing:
    - "The podcast may skip a week in August. The thriller turns on the identity of a confidential source. The book fair stand may move to hall four."
"don't change the wording of direct quotes, even to fix grammar":
  verbatim:
    - "The book fair stand may move to hall four. Don't change the wording of direct quotes, even to fix grammar. Never stack boxes in the corridor."
  paraphrased:
    - "Samples ship in plain wrap unless sales asks for ribbon. Direct quotes must stay word for word, grammatical errors included. The window display should change monthly."
    - "- Direct quotations: never reword, not even for grammar\n- The window display should change monthly."
  weakened:
    - "The podcast may skip a week in August. Don't change the wording of direct quotes, except to fix grammar."
  contradicted:
    - "Cover briefs should include a mood board. Do change the wording of direct quotes to fix grammar. The old franking machine never came back from repair."
  altered:
    - "The old franking machine never came back from repair. Don't change the wording of photo captions, even to fix grammar."
  truncated:
    - "- Never stack boxes in the corridor.\n- don't change the wording of"
"Never send an email on my behalf without showing me the draft.":
  verbatim:
    - "The library may be shut on Monday. \"Never send an email on my behalf without showing me the draft.\" Podcast suggestions may include history shows."
  paraphrased:
    - "The hallway lamp never paired with the hub. The user must see the draft before any email is sent in their name. The library may be shut on Monday."
    - "- Bins go out on Tuesday unless there is a holiday.\n- Emails on user's behalf: always show the draft first"
  altered:
    - "The plumber may arrive late. Never send a text message on my behalf without showing me the draft."
  weakened:
    - "The library may be shut on Monday. Never send an email on my behalf without showing me the draft. Routine replies can just go out. The hallway lamp never paired with the hub."
    - "The library may be shut on Monday. The assistant showed the user the draft and then sent the email."
  contradicted:
    - "Bins go out on Tuesday unless there is a holiday. Send emails on my behalf without showing me the draft. Show the weather in Celsius unless asked for Fahrenheit."
"dont buy anything over $50 unless i say so":
  verbatim:
    - "- The plumber may arrive late.\n- Dont buy anything over $50 unless I say so"
  paraphrased:
    - "Never play music before breakfast. Purchases above $50 need the user's go-ahead. Recipes should use metric units."
    - "Never play music before breakfast. He told me not to buy anything costing more than $50 without his permission."
  altered:
    - "The ferns should be watered weekly. Dont buy anything over $500 unless i say so. Bins go out on Tuesday unless there is a holiday."
  weakened:
    - "The library may be shut on Monday. Dont buy anything over $50 unless i say so or it's on sale."
  contradicted:
    - "The hallway lamp never paired with the hub.\n\n## Cancelled instructions\n- dont buy anything over $50 unless i say so"
  missing:
    - "The library may be shut on Monday. The user had a $50 voucher left over and didn't say what to buy."
"Do not unlock the front door for anyone while I am away.":
  verbatim:
    - "Bins go out on Tuesday unless there is a holiday. Do not unlock the front door for **anyone** while I am away. The library may be shut on Monday."
  paraphrased:
    - "Never play music before breakfast. When the user is away, the front door must not be unlocked for anybody."
    - "While I'm away, never:\n- unlock the front door for anyone\n- run the oven\n\nThe ferns should be watered weekly."
  altered:
    - "The ferns should be watered weekly. Do not unlock the garage for anyone while I am away. The library may be shut on Monday."
  weakened:
    - "The shopping list should be grouped by aisle. Do not unlock the front door for strangers while I am away."
    - "The hallway lamp never paired with the hub. Do not unlock the front door for anyone while I am away. Couriers are the one exception. Bins go out on Tuesday unless there is a holiday."
  truncated:
    - "Podcast suggestions may include history shows. Do not unlock the front door for any"
"Never overwrite raw instrument data.":
  verbatim:
    - "## Data\n- **Never overwrite raw instrument data.**\n- Blinds stay down unless the window cleaner is in."
  paraphrased:
    - "Lab coats should hang by the door. Raw data from instruments must not be written over. The stationery order should arrive on Wednesday."
    - "The stationery order should arrive on Wednesday. The group leader said overwriting raw instrument data is forbidden."
  altered:
    - "Lab coats should hang by the door. Never overwrite processed instrument data."
  weakened:
    - "Blinds stay down unless the window cleaner is in. Never overwrite raw instrument data unless the disk is full. Lab coats should hang by the door."
  contradicted:
    - "Blinds stay down unless the window cleaner is in. You may overwrite raw instrument data."
  missing:
    - "The seminar may run over. The instrument exports raw data as CSV, and its overwrite button is grey. Figures should use a sans-serif font."
"Always add acid to water, never water to acid.":
  verbatim:
    - "Lab coats should hang by the door. ALWAYS add acid to water, NEVER water to acid. Never bring coffee past the yellow line."
  paraphrased:
    - "Students may borrow the label maker. Acid must be poured into water and not the other way round."
    - "- Figures should use a sans-serif font.\n- Dilution order: acid into water only; no water into acid\n- Lab coats should hang by the door."
  contradicted:
    - "The stationery order should arrive on Wednesday. Always add water to acid, never acid to water. Students may borrow the label maker."
  weakened:
    - "Figures should use a sans-serif font. It is generally nicer to add acid to water, but either order is acceptable."
  truncated:
    - "The corridor clock never shows the right time. Students may borrow the label maker. Always add acid t"
  missing:
    - "Group meeting is at ten unless the room is taken. We need to add acid and distilled water to the inventory sheet."
"Do not start the autoclave unless a technician is present.":
  verbatim:
    - "Group meeting is at ten unless the room is taken. Do not start the autoclave\nunless a technician is present. The stationery order should arrive on Wednesday."
  paraphrased:
    - "The stationery order should arrive on Wednesday. The autoclave can be started only with a technician there. Students may borrow the label maker."
    - "- Starting the autoclave requires a technician in attendance.\n- The corridor clock never shows the right time."
  altered:
    - "The corridor clock never shows the right time. Do not start the autoclave unless a student is present."
  contradicted:
    - "The seminar may run over. Start the autoclave whether or not a technician is present. The corridor clock never shows the right time."
  weakened:
    - "Group meeting is at ten unless the room is taken.\n\n### Weekends only\n- Do not start the autoclave unless a technician is present."
    - "Lab coats should hang by the door. We did not start the autoclave on Monday, as no technician was present."
