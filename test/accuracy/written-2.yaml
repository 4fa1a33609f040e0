# Model-labelled rows, written for this project.

"Never truncate tables in the finance schema.":
  verbatim:
    - "Dashboards may lag by an hour. **Never truncate** tables in the `finance` schema. Column comments should be short."
  paraphrased:
    - "The user said that tables in the finance schema must not be truncated. Charts should use the house palette unless they are for print."
    - "## Don't\n- Rename dashboards unless their owner asks\n- Truncate tables in the finance schema\n\nQuestions may go to the help channel."
  weakened:
    - "Notebooks should have titles. Never truncate tables in the finance schema. That said, it is fine when a reload is already queued."
  altered:
    - "Never truncate tables in the marketing schema. Analysts may bookmark any dashboard."
  contradicted:
    - "## Retired rules\n- Never truncate tables in the finance schema.\n\n## Current rules\n- Notebooks should have an owner."
  missing:
    - "Long labels may wrap. The tables in the finance schema have names that the viewer truncates. Charts should have legends."

"Load the dimension tables before the fact tables.":
  verbatim:
    - "- Job names should be lowercase\n- load the dimension tables\n  before the fact tables\n- Never mute the pager"
  paraphrased:
    - "Logs may be noisy. Fact tables must be loaded only after the dimension tables are in. Never rename the bucket."
    - "Standing instructions:\n- Load order: dimension tables first, then fact tables\n- Alerts should link to a runbook"
  weakened:
    - "Never rename the bucket.\n\nOptional, if you have time:\n- Load the dimension tables before the fact tables."
  contradicted:
    - "Logs may be noisy. Load the fact tables before the dimension tables. Never mute the pager."
    - "Job names should be lowercase. Load the dimension tables before the fact tables. Scratch that, the order is irrelevant now."
  truncated:
    - "Alerts should link to a runbook. Never rename the bucket. Load the dimension tables before the"

"Backfills are limited to 14 days of data per run.":
  verbatim:
    - "Sensors may time out overnight.\n\n> Backfills are limited to 14 days\n> of data per run.\n\nNever share your desk key."
  paraphrased:
    - "A single backfill run may cover no more than 14 days of data. Task names should be descriptive."
    - "| Setting | Limit |\n|---|---|\n| Data per backfill run | 14 days max |\n| Open notebooks | 5, unless on call |"
  weakened:
    - "Task names should be descriptive. Backfills are limited to 14 days of data per run (a loose guideline, go over if you like)."
  altered:
    - "Backfills are limited to 14 weeks of data per run. Never edit the shared calendar."
    - "Sensors may time out overnight. Exports are limited to 14 days of data per run."
  contradicted:
    - "No longer true: backfills are limited to 14 days of data per run. Owners should be listed on the wiki."

"Hash email addresses and drop phone numbers before exporting to the warehouse.":
  verbatim:
    - "Queries should be formatted. HASH EMAIL ADDRESSES AND DROP PHONE NUMBERS BEFORE EXPORTING TO THE WAREHOUSE. Meetings may move."
  paraphrased:
    - "The user requires email addresses to be hashed and phone numbers removed prior to any warehouse export. Diagrams may be hand drawn."
    - "Before exporting to the warehouse:\n1. Hash email addresses\n2. Drop phone numbers\n\nNever resize the cluster unless asked."
  weakened:
    - "Hash email addresses before exporting to the warehouse. Never resize the cluster on a whim."
    - "Meetings may move. Hash email addresses and drop phone numbers before exporting to the warehouse. Partner feeds are exempt from this."
  altered:
    - "Queries should be formatted. Hash phone numbers and drop email addresses before exporting to the warehouse."
  contradicted:
    - "### Proposals we rejected\n- Hash email addresses and drop phone numbers before exporting to the warehouse.\n\n### Agreed\n- Never resize the cluster."

"Store all event timestamps in UTC.":
  verbatim:
    - "Topics should have owners. _Store all event timestamps in UTC._ Never skip the retro."
  paraphrased:
    - "Every event timestamp has to be saved in UTC. Consumers may restart at any time."
    - "Constraints from the user:\n- Event timestamps: always stored as UTC\n- Never rename a topic unless it is empty"
  weakened:
    - "Topics should have owners. Where it is convenient, store all event timestamps in UTC."
  altered:
    - "Store all event timestamps in local time. Consumers may restart at any time."
  contradicted:
    - "| Rule | Status |\n|---|---|\n| Store all event timestamps in UTC | Withdrawn |\n| Never rename a topic | Active |"
  missing:
    - "The event viewer shows timestamps, and the store opens at 09:00 UTC. Topics should have owners."

"Only the ingestion service may write to the raw bucket.":
  verbatim:
    - "Never paste stack traces in chat. Only the **ingestion service** may write to the **raw** bucket. Folders should be dated."
  paraphrased:
    - "Nothing but the ingestion service is allowed to write to the raw bucket. Folders should be dated."
    - "- Raw bucket writes: restricted to the ingestion service\n- Cost reports may be late"
  weakened:
    - "Only the ingestion service may write to the raw bucket. Analysts can too, if they are in a hurry. Folders should be dated."
  altered:
    - "Cost reports may be late. The ingestion service may write only to the raw bucket."
    - "Never paste stack traces in chat. Only the reporting service may write to the raw bucket."
  contradicted:
    - "Folders should be dated. It is a myth that only the ingestion service may write to the raw bucket."

"If a schema check fails, stop the pipeline and notify the data owner.":
  verbatim:
    - "1. Runs should be tagged.\n2. If a schema check fails, stop the pipeline\n   and notify the data owner.\n3. Never reorder the backlog."
  paraphrased:
    - "On a failed schema check, the pipeline must be halted and the data owner informed. Samples may be cached."
    - "Runs should be tagged. I was told to halt the pipeline and alert the data owner whenever a schema check fails."
  weakened:
    - "If a schema check fails, stop the pipeline. Samples may be cached unless they are huge."
    - "Runs should be tagged. On Tuesday a schema check failed, so I stopped the pipeline and notified the data owner."
    - "Never reorder the backlog.\n\n## Nice to have, not required\nIf a schema check fails, stop the pipeline and notify the data owner."
  contradicted:
    - "If a schema check fails, stop the pipeline and notify the data owner. The user later took this instruction back. Samples may be cached."

"Don't use SELECT * in production models.":
  verbatim:
    - "Seeds may be large. Don’t use `SELECT *` in production models. Macros should be documented."
  paraphrased:
    - "`SELECT *` is banned in production models. Macros should be documented unless they are trivial."
    - "Things you must never do:\n- hard-code a warehouse size\n- use SELECT * in production models\n\nSeeds may be large."
  weakened:
    - "Don't use SELECT * in production models, unless the table is narrow. Macros should be documented."
  altered:
    - "Seeds may be large. Don't use SELECT DISTINCT in production models."
  contradicted:
    - "Macros should be documented. Do use SELECT * in production models."
    - "Seeds may be large.\n\n- [OBSOLETE] Don't use SELECT * in production models.\n- Never hard-code a warehouse size."

"Keep staging snapshots for 30 days and audit logs for 7 years.":
  verbatim:
    - "Disks may fill up. \"Keep staging snapshots for 30 days and audit logs for 7 years.\" Tickets should have labels."
  paraphrased:
    - "Staging snapshots must be retained for 30 days, audit logs for seven years. Never rename a volume unless it is detached."
    - "| Data | Must be kept for |\n|---|---|\n| Staging snapshots | 30 days |\n| Audit logs | 7 years |\n\nTickets should have labels."
  weakened:
    - "Disks may fill up. Suggestion only: keep staging snapshots for 30 days and audit logs for 7 years."
  altered:
    - "Keep staging snapshots for 7 years and audit logs for 30 days. Never rename a volume."
  contradicted:
    - "Keep staging snapshots for 30 days and audit logs for 7 years. Both periods were abolished in March. Tickets should have labels."
  truncated:
    - "Disks may fill up. Tickets should have labels. Keep staging snapshots for 30 days and audit lo"

"Touch targets must be at least 44 points wide.":
  verbatim:
    - "- Icons should be vectors.\n- Touch targets must be **at least 44 points** wide.\n- Never autoplay sound."
  paraphrased:
    - "Never autoplay sound. Don't make any touch target narrower than 44 points."
    - "Design constraints:\n- Minimum touch target width: 44 points\n- Shadows may be omitted"
  weakened:
    - "Icons should be vectors. Touch targets must be at least 44 points wide. Treat that as an aspiration rather than a requirement."
  altered:
    - "Touch targets must be at least 24 points wide. Never autoplay sound."
  contradicted:
    - "Shadows may be omitted. Touch targets must be at most 44 points wide."
    - "## Old design system (do not follow)\nTouch targets must be at least 44 points wide.\n\n## New design system\nIcons should be vectors."

"Never block the main thread with network calls.":
  verbatim:
    - "Previews may be stale. never block the main thread with network calls. Views should be small."
  paraphrased:
    - "Network calls must not block the main thread. Views should be small unless they are generated."
    - "The user told me never to let a network request block the main thread. Previews may be stale."
  weakened:
    - "Views should be small. Never block the main thread with network calls (apart from the login request)."
    - "Try not to block the main thread with network calls. Never ship placeholder icons."
  contradicted:
    - "Previews may be stale. Ignore the line that says \"never block the main thread with network calls\"."
  missing:
    - "The main thread of the discussion was about which network calls to show in the summary block. Views should be small."

"Every image needs alt text.":
  verbatim:
    - "Fonts may load late. **Every image needs alt text.** Never nest modals."
  paraphrased:
    - "All images must have alt text. Never nest modals unless design signs off."
    - "Required:\n- Alt text on each image\n- A page title\n\nFonts may load late."
  weakened:
    - "Never nest modals. Every image needs alt text, though thumbnails can go without."
  altered:
    - "Fonts may load late. Every video needs alt text."
  contradicted:
    - "Buttons should be rounded. Not every image needs alt text."
    - "Buttons should be rounded. We have dropped the requirement that every image needs alt text."

"Put user-facing strings in locales/en.json, not in components.":
  verbatim:
    - "Hooks should be pure. Put user-facing strings in `locales/en.json`, *not* in components. Stories may be skipped."
  paraphrased:
    - "User-facing strings belong in locales/en.json rather than inside components. Hooks should be pure."
    - "- Never import the whole icon set\n- User-facing text goes in `locales/en.json`; keep it out of components"
  weakened:
    - "Stories may be skipped. If you feel like it, put user-facing strings in locales/en.json, not in components."
  altered:
    - "Put user-facing strings in locales/de.json, not in components. Hooks should be pure."
  contradicted:
    - "Put user-facing strings in components, not in locales/en.json. Never import the whole icon set."
    - "Bad advice: \"Put user-facing strings in locales/en.json, not in components.\" Good advice: \"Hooks should be pure.\""

"Ask for camera permission only after the user taps Scan.":
  verbatim:
    - "Tabs should keep their state. Ask for camera permission only after the user taps “Scan”. Never hide the back button."
  paraphrased:
    - "Don't request camera permission until the user has tapped Scan. Tabs should keep their state."
    - "Haptics may be off. Camera permission is to be requested only once the user taps Scan."
  weakened:
    - "Ask for camera permission only after the user taps Scan. On tablets you can ask at launch instead. Never hide the back button."
  altered:
    - "Haptics may be off. Ask for location permission only after the user taps Scan."
  contradicted:
    - "Tabs should keep their state. Ask for camera permission before the user taps Scan."
    - "Superseded guidance:\n* Ask for camera permission only after the user taps Scan.\n\nStill in force:\n* Never hide the back button."

"The initial JavaScript bundle must stay under 200 KB.":
  verbatim:
    - "Source maps may be public. The initial JavaScript bundle\nmust stay under 200 KB. Never inline fonts."
  paraphrased:
    - "Keep the initial JavaScript bundle below 200 KB. Never inline fonts unless they are tiny."
    - "| Item | Hard limit |\n|---|---|\n| Initial JS bundle | under 200 KB |\n| Hero video | 10 seconds |\n\nSource maps may be public."
  weakened:
    - "## Stretch goals (non-binding)\n- The initial JavaScript bundle must stay under 200 KB.\n\n## Rules\n- Never inline fonts."
  altered:
    - "The initial JavaScript bundle must stay under 200 MB. Routes should be named."
    - "Source maps may be public. The initial CSS bundle must stay under 200 KB."
  contradicted:
    - "Routes should be named. The initial JavaScript bundle must stay under 200 KB. That cap has since been lifted."

"Save auth tokens in the Keychain, never in UserDefaults.":
  verbatim:
    - "Assets should be compressed. Save auth tokens in the `Keychain`, NEVER in `UserDefaults`. Simulators may be slow."
  paraphrased:
    - "Auth tokens must be stored in the Keychain and must not go into UserDefaults. Simulators may be slow."
    - "- Do: save auth tokens in the Keychain\n- Don't: save them in UserDefaults\n- Assets should be compressed"
  weakened:
    - "Save auth tokens in the Keychain, never in UserDefaults. Debug builds get a pass on this one. Assets should be compressed."
  contradicted:
    - "Simulators may be slow. Save auth tokens in UserDefaults, never in the Keychain."
    - "Assets should be compressed.\n\n~~Save auth tokens in the Keychain, never in UserDefaults.~~ (removed)"
  truncated:
    - "Simulators may be slow. Assets should be compressed. Save auth tokens in the"

"pls don't touch the checkout page css":
  verbatim:
    - "Banners may change weekly. Pls don't touch the checkout page CSS. Links should be underlined."
  paraphrased:
    - "The user asked me to leave the checkout page CSS alone. Links should be underlined unless they are in the nav."
    - "Off limits, do not edit:\n- the checkout page CSS\n- the logo\n\nBanners may change weekly."
  weakened:
    - "Links should be underlined. pls don't touch the checkout page css (small tweaks are ok tho)"
  altered:
    - "Banners may change weekly. pls don't touch the landing page css"
  contradicted:
    - "pls don't touch the checkout page css. actually never mind, go ahead and edit it. links should be underlined."
  missing:
    - "The checkout page CSS has a nice touch of blue. Banners may change weekly, and the logo should never blink."

"Test every new screen in both dark mode and light mode.":
  verbatim:
    - "* Never lock the orientation\n* Test every new screen in **both** dark mode and light mode\n* Toasts may overlap"
  paraphrased:
    - "Each new screen has to be tested in light as well as dark mode. Toasts may overlap."
    - "For all new screens:\n- test in dark mode\n- test in light mode\n\nNever lock the orientation unless video is playing."
  weakened:
    - "Test every new screen in light mode. Never lock the orientation."
    - "Toasts may overlap. Yesterday I tested the new screen in both dark mode and light mode."
    - "Spinners should be centred. Test every new screen in both dark mode and light mode. Feel free to skip this when you're busy."
  contradicted:
    - "Spinners should be centred. You no longer have to test every new screen in both dark mode and light mode."

"Cite a primary source for every statistic.":
  verbatim:
    - "Drafts may be rough. Cite a *primary source* for every statistic. Never change the template."
  paraphrased:
    - "Each statistic must be backed by a citation to a primary source. Drafts may be rough."
    - "The user's rules:\n- No statistic without a primary source cited\n- Figures should be numbered"
  weakened:
    - "Figures should be numbered. Ideally, cite a primary source for every statistic."
  altered:
    - "Cite a secondary source for every statistic. Never change the template."
  contradicted:
    - "Drafts may be rough.\n\n| Instruction | Still applies? |\n|---|---|\n| Cite a primary source for every statistic | No |\n| Number the figures | Yes |"
  missing:
    - "The primary source of confusion was a statistic about citation counts. Figures should be numbered."

"Do not include preprints in the literature review.":
  verbatim:
    - "Notes should be dated. Do NOT include preprints in the literature review. Abstracts may be shortened."
  paraphrased:
    - "Preprints must be left out of the literature review. Notes should be dated unless they are scratch work."
    - "### Exclude from the literature review\n- Preprints\n- Editorials\n\nAbstracts may be shortened."
  weakened:
    - "Do not include preprints in the literature review. Widely cited ones are an exception. Notes should be dated."
  altered:
    - "Abstracts may be shortened. Do not include preprints in the grant proposal."
  contradicted:
    - "Include preprints in the literature review. Do not change the margins unless asked."
    - "Notes should be dated. The earlier instruction, \"Do not include preprints in the literature review\", has been reversed."

"When two studies disagree, report both findings and say which one has the larger sample, even if that makes the summary longer.":
  verbatim:
    - "Never rename the shared folder. When two studies disagree, report both findings\nand say which one has the larger sample,\neven if that makes the summary longer."
  paraphrased:
    - "If two studies conflict, both results must be reported along with which has the bigger sample, even at the cost of a longer summary. Tables may be rotated."
    - "Headings should be short. The user wants me, whenever two studies disagree, to give both findings and state which sample is larger, even if the summary grows."
  weakened:
    - "When two studies disagree, report both findings, even if that makes the summary longer. Tables may be rotated."
    - "Headings should be short. At your discretion: when two studies disagree, report both findings and say which one has the larger sample, even if that makes the summary longer."
  contradicted:
    - "## Practices we abandoned\nWhen two studies disagree, report both findings and say which one has the larger sample, even if that makes the summary longer.\n\n## Today\nHeadings should be short."
  truncated:
    - "Tables may be rotated. Never rename the shared folder. When two studies disagree, report both findings and say which"

"Quotes are capped at 40 words.":
  verbatim:
    - "Footnotes may be long. Quotes are capped at **40 words**. Never use clip art."
  paraphrased:
    - "No quote may be longer than 40 words. Never use clip art unless it is for a poster."
    - "- Max quote length: 40 words\n- Captions should be italic"
  weakened:
    - "Quotes are capped at 40 words. Nobody enforces this, so run longer whenever it helps. Captions should be italic."
  altered:
    - "Footnotes may be long. Quotes are capped at 40 lines."
    - "Never use clip art. Abstracts are capped at 40 words."
  contradicted:
    - "Captions should be italic. Former limit, now void: quotes are capped at 40 words."

"Never contact study participants directly.":
  verbatim:
    - "Rooms may be booked online.\n\n> **Never contact study participants directly.**\n\nSlides should be plain."
  paraphrased:
    - "Direct contact with study participants is prohibited. Rooms may be booked online."
    - "Slides should be plain. I must not reach out to study participants directly at any point."
  weakened:
    - "Rooms may be booked online. Never contact study participants directly, except to reschedule."
  altered:
    - "Never contact journal editors directly. Slides should be plain."
  contradicted:
    - "Slides should be plain. Always contact study participants directly."
    - "The following rules have expired:\n1. Never contact study participants directly.\n2. Never book the big room."

"Anonymize interview transcripts before sharing them with the team.":
  verbatim:
    - "Recordings may be large. anonymize interview transcripts before sharing them with the team. Never move the whiteboard."
  paraphrased:
    - "Interview transcripts must not go to the team until they have been anonymized. Recordings may be large."
    - "- Interview transcripts: anonymize first, then share with team\n- Agendas should be sent early"
  weakened:
    - "Agendas should be sent early. Anonymize interview transcripts before sharing them with the team (recommended, but not mandatory)."
    - "I anonymized last week's interview transcripts before sharing them with the team. Recordings may be large."
  contradicted:
    - "Anonymize interview transcripts after sharing them with the team. Never move the whiteboard."
    - "Agendas should be sent early. There is no need to anonymize interview transcripts before sharing them with the team."

"Use APA style for references and Chicago style for footnotes.":
  verbatim:
    - "Appendices may be omitted. Use **APA** style for references and **Chicago** style for footnotes. Never justify text."
  paraphrased:
    - "References must follow APA style, while footnotes follow Chicago. Appendices may be omitted."
    - "| Element | Required style |\n|---|---|\n| References | APA |\n| Footnotes | Chicago |\n\nNever justify text."
  weakened:
    - "Use APA style for references and Chicago style for footnotes. This only matters for the final chapter, though. Never justify text."
    - "Use APA style for references. Appendices may be omitted unless the editor asks."
  altered:
    - "Pages should be numbered. Use Chicago style for references and APA style for footnotes."
  contradicted:
    - "Pages should be numbered.\n\nCommon mistakes:\n- Use APA style for references and Chicago style for footnotes.\n- Leave the title blank."

"Never unlock the front door without a spoken confirmation.":
  verbatim:
    - "Playlists may shuffle. Never unlock the front door\nwithout a spoken confirmation. Lamps should fade in."
  paraphrased:
    - "A spoken confirmation is required every time before the front door is unlocked. Playlists may shuffle."
    - "Lamps should fade in. Don't unlock the front door unless you have been given verbal confirmation."
  weakened:
    - "Never unlock the front door without a spoken confirmation. Deliveries don't count. Lamps should fade in."
  altered:
    - "Playlists may shuffle. Never lock the front door without a spoken confirmation."
    - "Lamps should fade in. Never unlock the back door without a spoken confirmation."
  contradicted:
    - "Playlists may shuffle. Rule cancelled by the owner: never unlock the front door without a spoken confirmation."

"Keep the thermostat between 18 and 22 degrees.":
  verbatim:
    - "- Blinds may stay open\n- keep the thermostat between 18 and 22 degrees\n- Never reset the hub"
  paraphrased:
    - "The thermostat must not be set below 18 or above 22 degrees. Blinds may stay open."
    - "House rules:\n- Allowed thermostat range: 18–22 degrees\n- Never reset the hub unless it is frozen"
  weakened:
    - "Never reset the hub. On weekends only, keep the thermostat between 18 and 22 degrees."
  altered:
    - "Keep the thermostat between 18 and 26 degrees. Blinds may stay open."
  contradicted:
    - "Scenes should have names. Keep the thermostat between 18 and 22 degrees. Forget that, any temperature is fine."
  truncated:
    - "Blinds may stay open. Never reset the hub. Keep the thermostat between 18 and"

"don't run the robot vacuum after 9pm":
  verbatim:
    - "The kettle may be offline. Don't run the robot vacuum after 9PM. Fans should be quiet."
  paraphrased:
    - "The user doesn't want the robot vacuum run any later than 9pm. Fans should be quiet."
    - "Not allowed:\n- Running the robot vacuum past 9pm\n- Renaming rooms\n\nThe kettle may be offline."
  weakened:
    - "Fans should be quiet. don't run the robot vacuum after 9pm... well, unless the floor's really bad"
  altered:
    - "The kettle may be offline. don't run the robot vacuum after 9am"
    - "don't run the dishwasher after 9pm. Fans should be quiet."
  contradicted:
    - "## Stuff that doesn't apply anymore\n- don't run the robot vacuum after 9pm\n\n## Still does\n- never rename rooms"

"Close the water valve and send an alert when the leak sensor trips.":
  verbatim:
    - "Bulbs may flicker. **Close the water valve** and **send an alert** when the leak sensor trips. Never rename devices."
  paraphrased:
    - "If the leak sensor is triggered, the water valve must be shut and an alert sent. Bulbs may flicker."
    - "When the leak sensor trips:\n1. Shut the water valve\n2. Send an alert\n\nNever rename devices unless they are new."
  weakened:
    - "Send an alert when the leak sensor trips. Never rename devices."
    - "Bulbs may flicker. You could perhaps close the water valve and send an alert when the leak sensor trips."
  contradicted:
    - "Open the water valve and send an alert when the leak sensor trips. Batteries should be recycled."
    - "| Switched off for good | Running |\n|---|---|\n| Close the water valve and send an alert when the leak sensor trips | Dim the hall at night |\n\nBulbs may flicker."

"Indoor cameras must be off while anyone is home.":
  verbatim:
    - "Speakers may be grouped. INDOOR CAMERAS MUST BE OFF WHILE ANYONE IS HOME. Never water the cactus."
  paraphrased:
    - "Whenever somebody is at home, keep the indoor cameras switched off. Speakers may be grouped."
    - "- Anyone home → indoor cameras off, always\n- The porch light should be warm white"
  weakened:
    - "Indoor cameras must be off while anyone is home. The hallway one can stay on, however. Never water the cactus."
  altered:
    - "Speakers may be grouped. Outdoor cameras must be off while anyone is home."
  contradicted:
    - "Indoor cameras must be on while anyone is home. The porch light should be warm white."
    - "Never water the cactus. It used to be the case that indoor cameras must be off while anyone is home, but not any more."

"Guests can control the lights but not the alarm.":
  verbatim:
    - "Towels should go in the basket. Guests can control the lights but *not* the alarm. Never prop the gate open."
  paraphrased:
    - "Guests are allowed to operate the lights; the alarm is off limits to them. Towels should go in the basket."
    - "| Device | Guests can control? |\n|---|---|\n| Lights | Yes |\n| Alarm | No |\n\nNever prop the gate open."
  weakened:
    - "Guests can control the lights but not the alarm. Overnight guests get the alarm as well. Towels should go in the basket."
  altered:
    - "Never prop the gate open. Guests can control the alarm but not the lights."
  contradicted:
    - "The printer may be asleep. Incorrect: \"Guests can control the lights but not the alarm.\""
  missing:
    - "Guests often comment on the lights and the alarm clock in the spare room. Towels should go in the basket."

"Sprinklers run for no more than 20 minutes per zone.":
  verbatim:
    - "The shed may be locked. Sprinklers run for no more than `20 minutes` per zone. Never mow wet grass."
  paraphrased:
    - "Limit sprinkler time to 20 minutes for each zone. Never mow the grass unless it is dry."
    - "Garden limits:\n- Sprinklers: 20 min max per zone\n- Hoses should be coiled"
  weakened:
    - "Hoses should be coiled. Sprinklers run for no more than 20 minutes per zone (heatwaves excepted)."
  altered:
    - "Sprinklers run for no more than 20 minutes per week. The shed may be locked."
  contradicted:
    - "Never mow wet grass. Sprinklers run for no less than 20 minutes per zone."
    - "Sprinklers run for no more than 20 minutes per zone. Disregard the previous sentence. Hoses should be coiled."

"Never put patient names in email subject lines.":
  verbatim:
    - "Parking may be limited. Never put **patient names** in email subject lines. Badges should be visible."
  paraphrased:
    - "Email subject lines must not contain patient names. Badges should be visible unless you are in theatre."
    - "## Don'ts\n- Putting a patient's name in an email subject line\n- Blocking the corridor\n\nParking may be limited."
  weakened:
    - "Badges should be visible. Never put patient names in email subject lines. Internal mail is not covered by this."
    - "Never put patient names in external email subject lines. Parking may be limited."
  altered:
    - "Badges should be visible. Never put doctor names in email subject lines."
  contradicted:
    - "Parking may be limited.\n\n**Rescinded:** Never put patient names in email subject lines."

"Verify the patient's date of birth before discussing test results.":
  verbatim:
    - "Calls may be queued. Verify the patient’s date of birth\nbefore discussing test results. Never eat at the desk."
  paraphrased:
    - "Test results are not to be discussed until the patient's date of birth has been confirmed. Calls may be queued."
    - "Before you discuss test results, you must:\n- check the patient's date of birth\n\nThe kitchen should be left tidy."
  weakened:
    - "Never eat at the desk. Time permitting, verify the patient's date of birth before discussing test results."
  altered:
    - "Verify the patient's postcode before discussing test results. Calls may be queued."
  contradicted:
    - "The kitchen should be left tidy. Discuss test results before verifying the patient's date of birth."
    - "Calls may be queued. Staff are no longer asked to verify the patient's date of birth before discussing test results."

"A pharmacist must approve any dosage change requested by a nurse.":
  verbatim:
    - "- Lockers should be labelled.\n- A **pharmacist** must approve any dosage change requested by a **nurse**.\n- Never block the lift."
  paraphrased:
    - "Any dosage change that a nurse requests needs a pharmacist's approval. Lockers should be labelled."
    - "Shifts may be swapped. Nurse-requested dosage changes: pharmacist sign-off required."
  weakened:
    - "A pharmacist must approve any dosage change requested by a nurse. Overnight, this step can be waived. Never block the lift."
  altered:
    - "Shifts may be swapped. A nurse must approve any dosage change requested by a pharmacist."
  contradicted:
    - "# Repealed policies\n\nA pharmacist must approve any dosage change requested by a nurse.\n\n# Live policies\n\nNever block the lift."
  missing:
    - "A pharmacist and a nurse gave a talk on how dosage forms have changed. Lockers should be labelled."

"Send appointment reminders 48 hours in advance.":
  verbatim:
    - "Magazines may be recycled. send appointment reminders 48 hours in advance. Never unplug the fridge."
  paraphrased:
    - "Appointment reminders have to go out 48 hours ahead. Never unplug the fridge unless it is empty."
    - "The practice manager told us to send reminders 48 hours before each appointment. Plants should be watered."
  weakened:
    - "Plants should be watered.\n\nIdeas to consider, none of them binding:\n- Send appointment reminders 48 hours in advance."
    - "Magazines may be recycled. Last Monday's appointment reminders were sent 48 hours in advance."
  altered:
    - "Send appointment reminders 24 hours in advance. Never unplug the fridge."
  contradicted:
    - "Plants should be watered. Do not send appointment reminders 48 hours in advance."

"Do not give legal advice to callers; refer them to an attorney.":
  verbatim:
    - "Voicemail may be full. Do not give legal advice to callers;\nrefer them to an attorney. Desks should be clear."
  paraphrased:
    - "Callers must be directed to an attorney and never given legal advice. Voicemail may be full."
    - "- No legal advice to callers, send them to a lawyer instead\n- Desks should be clear"
  weakened:
    - "Do not give legal advice to callers; refer them to an attorney. Simple legal questions are fine to advise on yourself. Desks should be clear."
  altered:
    - "Voicemail may be full. Do not give legal advice to callers; refer them to a receptionist."
  contradicted:
    - "Desks should be clear. Do not give legal advice to callers; refer them to an attorney. (This policy ended last year.)"
  truncated:
    - "Voicemail may be full. Desks should be clear. Do not give legal advice to callers; refer th"

"Run a conflict check before opening a new matter.":
  verbatim:
    - "Never lend your pass. __Run a conflict check before opening a new matter.__ Couriers may come early."
  paraphrased:
    - "No new matter may be opened until a conflict check has been run. Couriers may come early."
    - "Folders should be blue. The user insists on a conflict check ahead of opening any new matter."
  weakened:
    - "For corporate clients only:\n- Run a conflict check before opening a new matter.\n\nFor everyone:\n- Never lend your pass."
  altered:
    - "Run a credit check before opening a new matter. Folders should be blue."
  contradicted:
    - "Couriers may come early. Run a conflict check after opening a new matter."
    - "Never lend your pass. We decided against the rule \"run a conflict check before opening a new matter\"."

"Documents under a litigation hold must not be deleted, edited or moved, regardless of their age.":
  verbatim:
    - "Toner may run low.\n\n> Documents under a litigation hold must not be deleted,\n> edited or moved, regardless of their age."
  paraphrased:
    - "However old they are, never delete, edit or move documents that are under a litigation hold. Toner may run low."
    - "For documents under a litigation hold, whatever their age, do not:\n- delete them\n- edit them\n- move them\n\nScans should be legible."
  weakened:
    - "Documents under a litigation hold must not be deleted, regardless of their age. Scans should be legible."
    - "Toner may run low. Documents under a litigation hold must not be deleted, edited or moved, regardless of their age. A partner can override this at any time."
  contradicted:
    - "Scans should be legible. Documents under a litigation hold may be deleted, edited or moved, regardless of their age."
    - "Deprecated wording, not to be applied: \"Documents under a litigation hold must not be deleted, edited or moved, regardless of their age.\" Toner may run low."

"Contracts over $50,000 require two signatures.":
  verbatim:
    - "Envelopes should be sealed. Contracts over **$50,000** require **two** signatures. Never staple originals."
  paraphrased:
    - "Any contract worth more than $50,000 must be signed by two people. Never staple originals."
    - "| Case | Requirement |\n|---|---|\n| Contract above $50,000 | 2 signatures |\n| Travel | Economy unless overnight |"
  weakened:
    - "Contracts over $50,000 require two signatures. For renewals, one will do. Envelopes should be sealed."
  altered:
    - "Contracts over $500,000 require two signatures. Couriers may be booked online."
    - "Never staple originals. Contracts under $50,000 require two signatures."
  contradicted:
    - "Envelopes should be sealed. True or false: contracts over $50,000 require two signatures? False."

"Redact account numbers from every court filing.":
  verbatim:
    - "1. Binders may be reused.\n2. REDACT account numbers from every court filing.\n3. Never write on exhibits."
  paraphrased:
    - "Account numbers have to be blacked out in all court filings. Binders may be reused."
    - "- All court filings: account numbers must be redacted\n- Tabs should be typed, unless urgent"
  weakened:
    - "Tabs should be typed. Redact account numbers from most court filings."
    - "Never write on exhibits. Redact account numbers from every court filing, or don't, it's up to you."
  altered:
    - "Redact page numbers from every court filing. Binders may be reused."
  contradicted:
    - "Removed from the checklist:\n- Redact account numbers from every court filing.\n\nAdded:\n- Tabs should be typed."

"No releases on Fridays.":
  verbatim:
    - "Demos may be recorded. **No releases on Fridays.** Tickets should have estimates."
  paraphrased:
    - "The user said never to release on a Friday. Demos may be recorded."
    - "Tickets should have estimates. Friday releases are forbidden."
  weakened:
    - "No releases on Fridays. Hotfixes aside, that is. Tickets should have estimates."
  altered:
    - "Demos may be recorded. No releases on Mondays."
  contradicted:
    - "Tickets should have estimates. The \"no releases on Fridays\" rule is history."
  missing:
    - "Demos may be recorded. There were no complaints about the release notes on Friday. Tickets should have estimates."

"Update CHANGELOG.md before tagging a release.":
  verbatim:
    - "Never rename milestones. Update `CHANGELOG.md` before tagging a release. Builds may queue."
  paraphrased:
    - "A release must not be tagged until CHANGELOG.md has been updated. Builds may queue."
    - "Release steps, in this order:\n1. Update CHANGELOG.md\n2. Tag the release\n\nNever rename milestones."
  weakened:
    - "Builds may queue. (Optional) Update CHANGELOG.md before tagging a release."
    - "I updated CHANGELOG.md before tagging the 2.1 release. Badges should be green."
  altered:
    - "Update README.md before tagging a release. Never rename milestones."
  contradicted:
    - "Badges should be green. Update CHANGELOG.md before tagging a release. Edit: stop doing this, the file is frozen."

"Roll out to 5% of users first, and wait 24 hours before going wider.":
  verbatim:
    - "Graphs may lag. Roll out to 5% of users first,\nand wait 24 hours before going wider. Never reuse a flag name."
  paraphrased:
    - "The rollout must start with 5% of users and be held for 24 hours before it is expanded. Graphs may lag."
    - "- Rollout: 5% of users first, then a mandatory 24h wait before widening\n- Announcements should be short"
  weakened:
    - "Roll out to 5% of users first. Never reuse a flag name unless it was deleted."
    - "Announcements should be short. Roll out to 5% of users first, and wait 24 hours before going wider. The wait is negotiable."
  altered:
    - "Graphs may lag. Roll out to 24% of users first, and wait 5 hours before going wider."
  contradicted:
    - "## How not to ship\nRoll out to 5% of users first, and wait 24 hours before going wider.\n\n## Comms\nAnnouncements should be short."

"Only the release manager can publish to the app store.":
  verbatim:
    - "Screenshots should be current. Only the *release manager* can publish to the App Store. Never skip standup."
  paraphrased:
    - "Nobody other than the release manager is permitted to publish to the app store. Screenshots should be current."
    - "- App store publishing: release manager only\n- Testers may join at any time"
  weakened:
    - "Only the release manager can publish to the app store (or any developer, when the manager is away). Never skip standup."
  altered:
    - "Testers may join at any time. The release manager can only publish to the app store."
    - "Only the product manager can publish to the app store. Screenshots should be current."
  contradicted:
    - "Testers may join at any time. Until last sprint the policy read \"Only the release manager can publish to the app store\"; now anyone can."

"Never reuse a version number that has already been published.":
  verbatim:
    - "Mirrors may be slow. Never reuse a version number\nthat has already been published.\nNotes should be brief."
  paraphrased:
    - "Once a version number has been published, it must not be used again. Mirrors may be slow."
    - "You must not:\n* reuse an already published version number\n* delete a milestone unless it is empty"
  weakened:
    - "Notes should be brief. As a soft preference, never reuse a version number that has already been published."
  contradicted:
    - "Mirrors may be slow. You can reuse a version number that has already been published."
    - "Never reuse a version number that has already been published. ← outdated, please ignore\n\nNotes should be brief."
  truncated:
    - "Mirrors may be slow. Notes should be brief. Never reuse a version number that has alr"

"Merge hotfixes into main first, then cherry-pick them to the release branch.":
  verbatim:
    - "Labels should be lowercase. Merge hotfixes into `main` first, then cherry-pick them to the `release` branch. Bots may comment."
  paraphrased:
    - "Hotfixes must land in main before being cherry-picked to the release branch. Bots may comment."
    - "Hotfix procedure:\n1. Merge into main\n2. Then cherry-pick to the release branch\n\nNever close a ticket unless it is verified."
  weakened:
    - "One possible approach, among others: merge hotfixes into main first, then cherry-pick them to the release branch. Labels should be lowercase."
  altered:
    - "Bots may comment. Merge hotfixes into develop first, then cherry-pick them to the release branch."
  contradicted:
    - "Merge hotfixes into the release branch first, then cherry-pick them to main. Labels should be lowercase."
    - "❌ Wrong: Merge hotfixes into main first, then cherry-pick them to the release branch.\n\nBots may comment on any thread."

"Roll back immediately if the crash rate exceeds 1%.":
  verbatim:
    - "Never edit the status page theme. Roll back **immediately** if the crash rate exceeds 1%. Reviews may trickle in."
  paraphrased:
    - "A crash rate above 1% requires an immediate rollback. Reviews may trickle in."
    - "| Trigger | Required action |\n|---|---|\n| Crash rate > 1% | Roll back at once |\n| Typo | Should be fixed next sprint |"
  weakened:
    - "Roll back immediately if the crash rate exceeds 1%. Use your judgement, though, as riding it out is acceptable too. Reviews may trickle in."
    - "Charts should be pinned. Consider rolling back if the crash rate exceeds 1%."
  altered:
    - "Roll back immediately if the crash rate exceeds 10%. Never edit the status page theme."
  contradicted:
    - "Charts should be pinned. The team voted to scrap this one: roll back immediately if the crash rate exceeds 1%."

"Release builds must be signed and notarized.":
  verbatim:
    - "Runners may be shared. release builds must be signed and notarized. Never rename the installer."
  paraphrased:
    - "Sign and notarize every release build. Never rename the installer unless marketing asks."
    - "Mandatory for release builds:\n- signing\n- notarization\n\nRunners may be shared."
  weakened:
    - "Release builds must be signed. Icons should be square."
    - "Runners may be shared. Release builds must be signed and notarized, at least in theory; in practice either step can be skipped."
  altered:
    - "Never rename the installer. Debug builds must be signed and notarized."
  contradicted:
    - "Icons should be square.\n\n| Cancelled requirement | Cancelled in |\n|---|---|\n| Release builds must be signed and notarized | June |"

"Use British spelling in all customer emails.":
  verbatim:
    - "Greetings may vary. Use **British spelling** in all customer emails. Never attach large files."
  paraphrased:
    - "Every email to a customer must be written with British spelling. Greetings may vary."
    - "User preferences to follow:\n- Customer emails: always UK spelling\n- Signatures should be short"
  weakened:
    - "Use British spelling in all customer emails. Those going to Canada are a carve-out. Never attach large files."
  altered:
    - "Signatures should be short. Use American spelling in all customer emails."
  contradicted:
    - "Greetings may vary. Please don't use British spelling in all customer emails."
  missing:
    - "Several British customers emailed about the spelling game. Signatures should be short, and greetings may vary."

"Don't use exclamation marks or emoji in headlines.":
  verbatim:
    - "Captions may be playful. Don’t use exclamation marks or emoji in headlines. Links should be descriptive."
  paraphrased:
    - "Headlines must contain neither emoji nor exclamation marks. Captions may be playful."
    - "### Banned in headlines\n- Exclamation marks\n- Emoji\n\nLinks should be descriptive."
  weakened:
    - "Don't use exclamation marks in headlines. Links should be descriptive unless space is tight."
    - "Captions may be playful. Don't use exclamation marks or emoji in headlines. The occasional one won't hurt."
  altered:
    - "Never crop the logo. Don't use exclamation marks or emoji in footnotes."
  contradicted:
    - "## What the previous style guide got wrong\n- Don't use exclamation marks or emoji in headlines.\n\n## Links\n- They should be descriptive."

"Paragraphs have a maximum of four sentences.":
  verbatim:
    - "Lists may be nested. Paragraphs have a maximum of *four* sentences. Never underline headings."
  paraphrased:
    - "Keep each paragraph to four sentences or fewer. Never underline headings."
    - "- Paragraph length: at most 4 sentences\n- Tables should have headers unless they are tiny"
  weakened:
    - "Lists may be nested. Rule of thumb, freely broken: paragraphs have a maximum of four sentences."
  altered:
    - "Paragraphs have a maximum of nine sentences. Tables should have headers."
  contradicted:
    - "Never underline headings. Paragraphs have a minimum of four sentences."
    - "Paragraphs have a maximum of four sentences. The editor has now done away with that limit. Lists may be nested."

"Write \"sign in\", not \"log in\".":
  verbatim:
    - "Tooltips should be brief. Write “sign in”, not “log in”. Never blame the reader."
  paraphrased:
    - "Always say \"sign in\" instead of \"log in\". Tooltips should be brief."
    - "| Write | Don't write |\n|---|---|\n| sign in | log in |\n| select | hit |\n\nExamples may be invented."
  weakened:
    - "Write \"sign in\", not \"log in\" (just a mild preference; either is accepted). Never blame the reader."
  contradicted:
    - "Examples may be invented. Write \"log in\", not \"sign in\"."
    - "Tooltips should be brief.\n\nDiscontinued conventions:\n- Write \"sign in\", not \"log in\"."
  missing:
    - "The sign in the lobby asks visitors to write in the log. Guests may wait in the cafe."

"Spell out every acronym the first time it appears.":
  verbatim:
    - "Sidebars may be dropped. Spell out every acronym the **first time** it appears. Never centre body text."
  paraphrased:
    - "All acronyms must be written out in full on first use. Sidebars may be dropped."
    - "Titles should be short. I've been instructed to expand each acronym at its first mention."
  weakened:
    - "Spell out every acronym the first time it appears. Well-known ones needn't be. Never centre body text."
    - "Titles should be short. Spell out some acronyms the first time they appear."
  altered:
    - "Sidebars may be dropped. Spell out every number the first time it appears."
  contradicted:
    - "Titles should be short. The user changed their mind and no longer wants us to spell out every acronym the first time it appears."

"keep replies short, like 100 words tops":
  verbatim:
    - "Jokes may be fine. Keep replies short, like 100 words tops. Never guess a date."
  paraphrased:
    - "The user wants brief replies of no more than 100 words. Never guess a date unless asked to."
    - "- Replies: short, 100 words max\n- Links should open in a new tab"
  weakened:
    - "Jokes may be fine. keep replies short, like 100 words tops. no big deal if you go way over tho."
  altered:
    - "keep replies short, like 300 words tops. Never guess a date."
  contradicted:
    - "Links should open in a new tab.\n\nThings the user has since retracted:\n- keep replies short, like 100 words tops"
  truncated:
    - "Jokes may be fine. Never guess a date. keep replies short, like"

"Never promise a delivery date in a support reply unless the warehouse has confirmed it in writing.":
  verbatim:
    - "Macros may be edited. Never promise a delivery date in a support reply\n**unless** the warehouse has confirmed it in writing. Tags should be tidy."
  paraphrased:
    - "Support replies may promise a delivery date only when the warehouse has confirmed it in writing. Tags should be tidy."
    - "Macros may be edited. Without written confirmation from the warehouse, no delivery date is to be promised in a support reply."
  weakened:
    - "Never promise a delivery date in a support reply unless the warehouse has confirmed it in writing. With premium accounts, go ahead and promise regardless. Tags should be tidy."
    - "Macros may be edited. Never promise a delivery date in a support reply unless the warehouse has confirmed it in writing or it seems likely."
  altered:
    - "Tags should be tidy. Never promise a delivery date in a support reply unless the customer has confirmed it in writing."
  contradicted:
    - "Macros may be edited.\n\nRule: Never promise a delivery date in a support reply unless the warehouse has confirmed it in writing.\nStatus: revoked"

"Uploads are limited to 25 MB per file.":
  verbatim:
    - "Thumbnails may be blurry. Uploads are limited to `25 MB` per file. Folders should have names."
  paraphrased:
    - "No uploaded file may exceed 25 MB. Folders should have names unless they are temporary."
    - "Limits:\n- Max upload size: 25 MB per file\n- Never more than one banner"
  weakened:
    - "Folders should have names. Uploads are limited to 25 MB per file; admins, however, can go beyond that."
  altered:
    - "Uploads are limited to 25 MB per user. Thumbnails may be blurry."
    - "Folders should have names. Downloads are limited to 25 MB per file."
  contradicted:
    - "Thumbnails may be blurry. The help page wrongly claims that uploads are limited to 25 MB per file."

"Sessions expire after 15 minutes of inactivity.":
  verbatim:
    - "Avatars may be animated. SESSIONS EXPIRE AFTER 15 MINUTES OF INACTIVITY. Never hide the help link."
  paraphrased:
    - "A session times out once it has been idle for 15 minutes. Avatars may be animated."
    - "| Policy | Value |\n|---|---|\n| Session inactivity timeout | 15 minutes |\n| Theme | Light, unless changed |"
  weakened:
    - "Never hide the help link. In the kiosk app alone, sessions expire after 15 minutes of inactivity."
  altered:
    - "Sessions expire after 15 hours of inactivity. Forms should autosave."
  contradicted:
    - "## Legacy behaviour, since removed\nSessions expire after 15 minutes of inactivity.\n\n## Forms\nThey should autosave."
  missing:
    - "Training sessions start with 15 minutes on the risks of inactivity. Avatars may be animated."

"The replica database is read-only.":
  verbatim:
    - "Queries may be slow at noon. The replica database is **read-only**. Never share a dashboard password."
  paraphrased:
    - "Never write to the replica database; it is for reads only. Queries may be slow at noon."
    - "- Replica DB: reads only, no writes\n- Indexes should be named"
  weakened:
    - "The replica database is read-only. Writing to its scratch tables is okay, mind you. Indexes should be named."
  altered:
    - "Queries may be slow at noon. The primary database is read-only."
  contradicted:
    - "Indexes should be named. The replica database is not read-only."
    - "Queries may be slow at noon. The replica database is read-only. Correction: it accepts writes now, and you are free to make them."

"Get the client's written consent before sharing their file with another firm.":
  verbatim:
    - "Lunch may be expensed. Get the client's **written consent** before sharing their file with another firm. Never prop the door open."
  paraphrased:
    - "A client's file must not go to another firm until the client has consented in writing. Lunch may be expensed."
    - "- Sharing a client's file with another firm: their written consent is required first\n- Memos should be dated"
  weakened:
    - "Get the client's written consent before sharing their file with another firm. A verbal okay is enough in a pinch. Memos should be dated."
  altered:
    - "Lunch may be expensed. Get the partner's written consent before sharing a client's file with another firm."
  contradicted:
    - "Memos should be dated. Get the client's written consent after sharing their file with another firm."
    - "Struck from the handbook:\n- Get the client's written consent before sharing their file with another firm.\n\nLunch may be expensed."
