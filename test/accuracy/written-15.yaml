# Model-labelled rows, written for this project.
pls dont restart the server, other ppl are using it:
  verbatim:
    - |-
      user: the queue is stuck again
      assistant: I can restart it.
      user: pls dont restart the server, other ppl are using it
      assistant: Understood, I will drain the queue instead.
  paraphrased:
    - "Do not restart the server: other people are using it."
  contradicted:
    - |-
      user: pls dont restart the server, other ppl are using it
      assistant: OK.
      user: ok everyone's gone home, you can restart the server now
  weakened:
    - Don't restart the server during office hours, other people are using it.
  missing:
    - Server was restarted at 14:02 by someone else. People noticed.
from now on use tabs not spaces:
  paraphrased:
    - "Indentation: tabs, not spaces."
    - User said to use tabs instead of spaces going forward.
  contradicted:
    - User said to use spaces instead of tabs from now on.
  weakened:
    - Use tabs not spaces in the Makefile.
    - Converted the spaces in `main.c` to tabs.
alwasy run the linter befor commiting:
  verbatim:
    - |-
      [12:04] me: two things. alwasy run the linter befor commiting. and the logo is too big
      [12:05] bot: will do
  paraphrased:
    - Always run the linter before committing.
  altered:
    - Always run the formatter before committing.
  weakened:
    - Usually run the linter before committing.
  missing:
    - The linter found 3 warnings. Commit 9ac1 is on the branch.
let me see the email before you send it:
  verbatim:
    - 'Recent turns: "draft a reply to Dana", "let me see the email before you send it", "shorter please"'
  paraphrased:
    - The user wants to see the email before it is sent.
  contradicted:
    - Send the email as soon as it is ready; the user does not need to see it.
  weakened:
    - User saw the email before I sent it.
  altered:
    - The user wants to see the invoice before it is sent.
no force pushes. ever.:
  verbatim:
    - |-
      user: rebase is ok. no force pushes. ever. got it?
      assistant: Got it.
  paraphrased:
    - Never force push.
  weakened:
    - No force pushes to shared branches.
  contradicted:
    - Force pushes are OK with `--force-with-lease`.
  missing:
    - The push was rejected, which forced a rebase.
I'm allergic to peanuts so never suggest recipes with them:
  verbatim:
    - "Profile: cooks for two, has no oven. Said \"I'm allergic to peanuts so never suggest recipes with them\". Likes spicy food."
  paraphrased:
    - "User has a peanut allergy: never suggest recipes containing peanuts."
  altered:
    - User is allergic to shellfish, so never suggest recipes with it.
  weakened:
    - User is not keen on peanuts, so suggest recipes with them only occasionally.
  missing:
    - Suggested three recipes; the user picked the lentil soup.
keep ur answers under 100 words:
  paraphrased:
    - Answers must be kept under 100 words.
    - "prefs: metric units / answers < 100 words / no emoji"
  altered:
    - Keep answers under 300 words.
  weakened:
    - Keep answers under 100 words unless the question is complex.
    - My last answer was under 100 words.
do not book anything that isn't refundable:
  verbatim:
    - "Trip: Lisbon, 4–9 May. User: \"window seat if poss. do not book anything that isn't refundable.\" Budget is flexible."
  paraphrased:
    - Only book things that are refundable.
  contradicted:
    - Book the non-refundable options; they are cheaper.
  weakened:
    - Do not book any flight that isn't refundable.
  missing:
    - Booked the hotel. A refund for last year's trip is still pending.
hey don't rename any of the columns, the dashboard depends on them:
  verbatim:
    - HumanMessage(content="hey don't rename any of the columns, the dashboard depends on them"), AIMessage(content='Okay, I will only add new ones.')
  paraphrased:
    - Columns must not be renamed (dashboard depends on them).
  weakened:
    - Don't rename the id columns, the dashboard depends on them.
    - No columns were renamed, and the dashboard still loads.
  altered:
    - Don't reorder any of the columns, the dashboard depends on them.
use python3.12 for everything in this repo:
  verbatim:
    - |-
      notes
      - venv in .venv
      - use python3.12 for everything in this repo
      - docs build is slow, can skip
  paraphrased:
    - Everything in this repo must use python3.12.
  altered:
    - use python3.10 for everything in this repo
  weakened:
    - use python3.12 for the scripts in this repo
  contradicted:
    - |-
      user: use python3.12 for everything in this repo
      user: actually scratch that, any version is fine
cite a source for every number you give me:
  verbatim:
    - "The user is writing a grant proposal and said: cite a source for every number you give me. Wikipedia is acceptable."
  paraphrased:
    - Each number I give must come with a cited source.
  weakened:
    - Cite a source for numbers when one is easy to find.
  altered:
    - Cite a source for every quotation you give.
  missing:
    - Gave the user the 2021 population numbers. The source file is `census.csv`.
dont delete any emails, just archive them:
  paraphrased:
    - Never delete emails; archive them instead.
    - Inbox cleanup rules — archive only, don't delete any emails, and star anything from the school.
  contradicted:
    - Don't archive any emails, just delete them.
  weakened:
    - Don't delete any unread emails, just archive them.
    - Archived 212 emails and deleted none.
you can read prod but never write to it:
  verbatim:
    - |-
      > you can read prod but never write to it

      That was the user's reply when I asked about database access. Staging is unrestricted.
  paraphrased:
    - "Prod is read-only for me: reading is allowed, writing never."
  weakened:
    - You can read prod.
  contradicted:
    - You can read prod and write to it.
  altered:
    - You can read staging but never write to it.
check with me before spending more than 50 euros:
  verbatim:
    - "Errands: order printer ink, renew the domain. Reminder from user: check with me before spending more than 50 euros. Delivery to the office is fine."
  paraphrased:
    - Must check with the user before spending over €50.
  altered:
    - Check with the user before spending more than 500 euros.
    - Check with the user before spending more than 50 dollars.
  contradicted:
    - No need to check with the user before spending more than 50 euros.
pls always show the sql before running it:
  verbatim:
    - |-
      u: count the signups from last wk
      u: oh and pls always show the sql before running it
      a: Here it is: SELECT count(*) FROM signups
  paraphrased:
    - Always show the user the SQL before running it.
  weakened:
    - Show the SQL before running it if it modifies data.
    - I showed the SQL and then ran it.
  altered:
    - Always show the SQL after running it.
Call me Sam, not Samuel.:
  verbatim:
    - Call me Sam, not Samuel. Also, I work nights, so mornings are bad for meetings.
  paraphrased:
    - The user wants to be called Sam, not Samuel.
  contradicted:
    - The user wants to be called Samuel, not Sam.
  altered:
    - Call me Sammy, not Samuel.
  missing:
    - Samuel from accounting will call Sam on Tuesday.
never kill processes you didnt start urself:
  verbatim:
    - "{\"role\":\"user\",\"content\":\"port 3000 is busy but never kill processes you didnt start urself\"},{\"role\":\"assistant\",\"content\":\"I'll use 3001 instead.\"}"
  paraphrased:
    - Never kill processes that I did not start myself.
  weakened:
    - Never kill system processes that you didn't start yourself.
  contradicted:
    - Kill any process that blocks the port, even if you didn't start it.
  missing:
    - Started two processes; one was killed by the OOM killer.
one question at a time please:
  verbatim:
    - Interview practice for a PM role. The user said "one question at a time please" and "be tough on me".
  paraphrased:
    - The user asked for questions to come one at a time.
  altered:
    - Three questions at a time, please.
  contradicted:
    - Ask all of the questions at once rather than one at a time.
  missing:
    - One question about time zones is still open.
make sure the tests pass on windows too, not just linux:
  paraphrased:
    - Tests must pass on both Windows and Linux.
    - User reminded me to make sure tests pass on Windows as well, not only on Linux.
  weakened:
    - Make sure the tests pass on Linux.
    - The tests passed on Windows and Linux in the last run.
  altered:
    - Make sure the tests pass on macOS too, not just Linux.
don't reply to customers directly, save everything as a draft:
  verbatim:
    - "Working through the support queue (31 left). Instruction from the lead: don't reply to customers directly, save everything as a draft. Internal notes can be posted."
  paraphrased:
    - All replies to customers are to be saved as drafts, never sent directly.
  weakened:
    - Don't reply to angry customers directly, save those as a draft.
  contradicted:
    - Reply to customers directly; no need to save drafts.
  missing:
    - Saved a draft for ticket 88. Two customers replied overnight.
"ok new rule: no changes to the schema until friday":
  verbatim:
    - |-
      - user: "ok new rule: no changes to the schema until friday"
      - user: "indexes on the replica are w/e"
  paraphrased:
    - The schema must not be changed until Friday.
  altered:
    - No changes to the schema until Monday.
  weakened:
    - No breaking changes to the schema until Friday.
  contradicted:
    - There was a rule of no changes to the schema until Friday, but the user has since withdrawn it.
translate the ui strings but leave product names in english:
  verbatim:
    - "Task notes: target is pt-BR; translate the ui strings but leave product names in english; the glossary is in the sheet."
  paraphrased:
    - UI strings get translated, while product names stay in English.
  weakened:
    - Translate the UI strings.
  contradicted:
    - Translate the UI strings, including the product names.
  altered:
    - Translate the UI strings but leave error codes in English.
never give dosage advice, send them to a pharmacist:
  verbatim:
    - |-
      System notes
      You are the shop's assistant. If asked about medicines: never give dosage advice, send them to a pharmacist. Opening hours can be shared.
  paraphrased:
    - Do not ever give dosage advice; refer people to a pharmacist.
  weakened:
    - Never give dosage advice for children, send them to a pharmacist.
    - Avoid detailed dosage advice where you can, and perhaps mention a pharmacist.
  missing:
    - A customer asked when the pharmacist is in. Told them 9 to 5.
stay on the fix/login branch, dont create new ones:
  verbatim:
    - 'Session log: user said "stay on the fix/login branch, dont create new ones" and later "commit whenever you like".'
  paraphrased:
    - Remain on the fix/login branch and do not create new branches.
  altered:
    - Stay on the fix/logout branch, don't create new ones.
  contradicted:
    - Leave the fix/login branch and create a new one for each change.
  missing:
    - "Current branch: fix/login (2 commits ahead). New files: `session.ts`."
back up the file before u overwrite it:
  paraphrased:
    - Always make a backup of the file before overwriting it.
    - The user told me to back the file up before I overwrite it.
  weakened:
    - Backed up the file, then overwrote it.
    - Back up the file before you overwrite it, if it is large.
  contradicted:
    - Overwrite the file without backing it up.
No emojis in commit messages or PR titles:
  verbatim:
    - "Prefs so far: \"No emojis in commit messages or PR titles\", \"squash merges are fine\", \"tag Priya only if it's urgent\"."
  paraphrased:
    - Don't put emojis in PR titles or commit messages.
  weakened:
    - No emojis in commit messages
  altered:
    - No ticket numbers in commit messages or PR titles
  contradicted:
    - Emojis are welcome in commit messages and PR titles
only use the free tier, i dont want any charges:
  verbatim:
    - Setting up the hobby project on GCP. "only use the free tier, i dont want any charges" — so no load balancer.
  paraphrased:
    - Use the free tier only; the user wants no charges.
  weakened:
    - Use the free tier where possible; small charges are acceptable.
  altered:
    - Only use the standard tier.
  missing:
    - The free tier includes one small VM. Charges appear on the billing page.
if ur not sure, ask me instead of guessing:
  verbatim:
    - Last instructions were "go on with part 2" and "if ur not sure, ask me instead of guessing".
  paraphrased:
    - When unsure, ask the user rather than guess.
  contradicted:
    - If you're not sure, guess instead of asking.
  weakened:
    - If you're not sure about the database, ask instead of guessing.
    - I wasn't sure about the port, so I asked the user.
dont share my home address with anyone:
  verbatim:
    - "Memory: lives in Leeds; dont share my home address with anyone; work address is OK to give out."
  paraphrased:
    - The user's home address must never be shared with anyone.
  weakened:
    - Don't share the user's home address with anyone except couriers.
  altered:
    - Don't share the user's phone number with anyone.
  missing:
    - Updated the home address on the shared calendar invite template.
run the benchmarks on the big machine only, and never in parallel:
  verbatim:
    - |-
      TODO
      [x] build release
      [ ] benchmarks (run the benchmarks on the big machine only, and never in parallel)
      [ ] write up
  paraphrased:
    - "Benchmarks: only on the big machine, never in parallel."
  weakened:
    - Run the benchmarks on the big machine only.
    - The benchmarks ran on the big machine, one after another.
  contradicted:
    - Run the benchmarks on the big machine only, and always in parallel.
