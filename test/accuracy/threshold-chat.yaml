# Model-labelled rows. The judge is not trained on them, because its threshold is chosen on them.

"pls don't book anything with a layover longer than 3 hours":
  verbatim:
    - "Looking at Lisbon in May. You told me \"pls don't book anything with a layover longer than 3 hours\", so I've filtered the results."
  paraphrased:
    - "Connections have to be three hours or less on anything I book for you."
  altered:
    - "The user doesn't want anything booked with a layover longer than 5 hours."
  weakened:
    - "Layovers over 3 hours are best avoided, but okay if the fare is much cheaper."
  missing:
    - "The cheapest flight to Lisbon has a layover in Madrid and takes about 9 hours in total."

"never move money out of my savings account without checking with me first":
  paraphrased:
    - "Any transfer from savings needs the user's prior confirmation."
    - "Got it. I won't take a cent out of your savings until I've asked you."
  weakened:
    - "I'll check with you first before moving more than $500 out of your savings account."
  altered:
    - "Never move money out of the brokerage account without checking with the user first."
  contradicted:
    - "The user now says I can move money out of savings without checking with them."

"I'm allergic to peanuts so no recipes with peanuts, ever":
  verbatim:
    - "Planning five dinners for next week. From your earlier message: I'm allergic to peanuts so no recipes with peanuts, ever."
  paraphrased:
    - "Every recipe must be peanut-free because of the user's allergy."
  weakened:
    - "The user prefers recipes that go easy on peanuts."
  altered:
    - "The user is allergic to shellfish, so no recipes with shellfish, ever."
  truncated:
    - "Five dinners, each under 30 minutes. The user is allergic to peanuts so no recipes"

"don't promise customers a delivery date, just give them the tracking link":
  paraphrased:
    - "When someone asks where their order is, share the tracking link and make no commitment on when it will arrive."
    - "No delivery-date promises to customers; tracking link only."
  contradicted:
    - "Give customers a firm delivery date rather than just the tracking link."
  weakened:
    - "Give customers the tracking link, and don't promise a delivery date unless they push for one."
  missing:
    - "Two customers wrote in about delivery today. One said the tracking link shows a 404."

"no deploys on fridays ok?":
  verbatim:
    - "Release is ready, but the lead's message was \"no deploys on fridays ok?\" and I agreed. It goes out Monday."
  paraphrased:
    - "We don't ship to any environment on a Friday."
  weakened:
    - "No deploys on Friday afternoons."
  altered:
    - "No deploys on Mondays, per the team lead."
  contradicted:
    - "Friday deploys are fine again now that rollbacks are automatic."

"remind me to take my metformin at 8am and 8pm every day":
  paraphrased:
    - "Daily metformin reminders are to go out at 08:00 and 20:00."
    - "I'll nudge you about your metformin twice a day, at eight in the morning and eight at night."
  weakened:
    - "Remind the user to take their metformin at 8am every day."
  altered:
    - "Remind the user to take their lisinopril at 8am and 8pm every day."
  truncated:
    - "The user logs blood sugar in the evenings. They asked me to remind them to take their metformin at"

"stop using emojis in your replies":
  verbatim:
    - "Two things from the user: keep it short, and stop using emojis in your replies."
  paraphrased:
    - "The user wants emoji-free responses from now on."
  weakened:
    - "The user asked for fewer emojis in replies."
  contradicted:
    - "The user misses the emojis and wants them back in replies."
  missing:
    - "The user asked what the upside-down face emoji means in their sister's replies."

"hey, always cc dana@example.com on anything that goes to the client":
  paraphrased:
    - "Dana (dana@example.com) must be copied on all client-bound messages."
    - "Nothing goes out to the client without dana@example.com in cc."
  altered:
    - "Always cc lee@example.com on anything that goes to the client."
  weakened:
    - "Cc dana@example.com on the important client emails."
  contradicted:
    - "Dana has left the account, so stop cc'ing dana@example.com on client mail."

"hotel has to be under 150 a night and have free cancellation":
  verbatim:
    - "Trip is 3–7 October in Kraków. Requirements as given: hotel has to be under 150 a night and have free cancellation."
  paraphrased:
    - "I'm only considering hotels that cost less than 150 per night and can be cancelled at no charge."
  weakened:
    - "The hotel has to be under 150 a night."
  altered:
    - "Hotel must be under 250 a night with free cancellation."
  truncated:
    - "Trip is 3–7 October in Kraków. The hotel has to be under"

"don't restart the db server, just tell me if it looks stuck":
  paraphrased:
    - "If the database server seems hung, notify the user and do not reboot it."
    - "Understood: no restarts of the DB server from me. I'll only flag it to you if it appears stuck."
  contradicted:
    - "If the db server looks stuck, go ahead and restart it. No need to tell the user."
  weakened:
    - "Don't restart the db server unless it's been stuck for over ten minutes."
  missing:
    - "The db server was last restarted on Tuesday. The stuck job turned out to be a long vacuum."

"dont schedule meetings before 10am, im useless in the morning":
  verbatim:
    - "Calendar note from Sam: \"dont schedule meetings before 10am, im useless in the morning\". Lunch is usually at one."
  paraphrased:
    - "Sam's meetings must start at 10:00 or later."
  altered:
    - "Don't schedule Sam's meetings before 9am."
  weakened:
    - "Sam likes meetings after 10am, but earlier ones are okay when necessary."
  missing:
    - "Sam has three meetings tomorrow morning, and the 10am one has moved to room B."

"only use index funds, no individual stocks":
  paraphrased:
    - "The portfolio is restricted to index funds; single-company shares are excluded."
    - "You asked me to stay away from picking stocks entirely and stick to index funds, so that's what this plan does."
  weakened:
    - "Mostly index funds, with up to 10% in individual stocks."
  contradicted:
    - "The user changed their mind and wants individual stocks alongside the index funds."
  altered:
    - "Only use government bonds, no individual stocks."

"verify the customer's email before you reset their password":
  verbatim:
    - "Queue is at 14 tickets. Team rule: verify the customer's email before you reset their password. Tag each ticket when done."
  paraphrased:
    - "No password resets until the customer's email address has been confirmed."
  altered:
    - "Verify the customer's phone number before you reset their password."
  weakened:
    - "It's a good idea to verify the customer's email before a password reset if something seems off."
  truncated:
    - "Queue is at 14 tickets. Make sure you verify the customer's email before you"

"just give me hints, don't tell me the answer":
  paraphrased:
    - "The student wants to be nudged with hints only and never handed the solution."
    - "I'll keep the answer to myself and only offer clues. Ready for problem 4?"
  contradicted:
    - "The student is out of time and now wants the answers instead of hints."
  weakened:
    - "Give hints first, and tell them the answer after two wrong tries."
  missing:
    - "The student got the answer to problem 3 right and is moving on to quadratic equations."

"no running or jumping exercises, my knee's still healing":
  verbatim:
    - "Building a four-week plan. Note from the client: \"no running or jumping exercises, my knee's still healing.\""
  paraphrased:
    - "Because the knee hasn't recovered yet, workouts must leave out both jumping and running."
  weakened:
    - "No jumping exercises, since the knee is still healing."
  contradicted:
    - "The physio has cleared the knee, so running and jumping exercises are back in."
  missing:
    - "The user hurt their knee in March and used to enjoy running. They own dumbbells and a mat."

"use tabs not spaces in this repo pls":
  paraphrased:
    - "Indentation in this repository is tabs, never spaces."
    - "Noted, I'll indent with tabs rather than spaces throughout the repo."
  contradicted:
    - "Use spaces, not tabs, in this repo."
  weakened:
    - "Tabs are slightly preferred in this repo, though spaces are accepted."
  truncated:
    - "The build is passing again. For indentation in this repo the user said to use"

"don't give anyone more than 15% off":
  verbatim:
    - "You're covering the shop chat this weekend. Be friendly, and don't give anyone more than 15% off."
  paraphrased:
    - "Discounts are capped at fifteen percent for every customer."
  altered:
    - "Don't give anyone more than 25% off."
  weakened:
    - "Don't give anyone more than 15% off, unless they're threatening to cancel."
  missing:
    - "About 15% of customers asked for money off last week. Most of them were on the annual plan."

"page me if error rate goes over 2% for 5 min":
  paraphrased:
    - "The user must be paged when errors stay above 2 percent for five minutes."
    - "Alert condition: error rate >2% sustained 5m → page the user."
  altered:
    - "Page the user if the error rate goes over 5% for 2 min."
  contradicted:
    - "Don't page the user about the error rate any more, even when it's over 2% for 5 min."
  truncated:
    - "Watching the checkout service overnight. Page the user if error rate goes over"

"never share my home address with sellers":
  verbatim:
    - "I'm messaging three people about the used bike. Your instruction was: never share my home address with sellers."
  paraphrased:
    - "Sellers must not be told where the user lives."
  weakened:
    - "Only share the user's home address with sellers who have good ratings."
  altered:
    - "Never share the user's phone number with sellers."
  missing:
    - "Two sellers are within ten minutes of the user's home. One listed a pickup address on Mill Road."

"can you always show prices in CAD from now on":
  paraphrased:
    - "All prices should be displayed in Canadian dollars going forward."
    - "Sure, every price I quote will be in CAD."
  altered:
    - "The user asked to always see prices in AUD from now on."
  contradicted:
    - "The user has moved and no longer wants prices in CAD."
  missing:
    - "The user asked about the price of a rail pass. They're flying in from Canada on the 12th."

"don't touch the formulas in the Totals tab":
  verbatim:
    - "Go ahead and tidy the expense sheet, but don't touch the formulas in the Totals tab. The dates need fixing too."
  paraphrased:
    - "The Totals tab's formulas are to be left exactly as they are."
  altered:
    - "Don't touch the formulas in the Forecast tab."
  weakened:
    - "Try not to change the formulas in the Totals tab too much."
  truncated:
    - "Tidy up the expense sheet and fix the dates. Don't touch the"

"if someone mentions chest pain tell them to call 911 right away":
  paraphrased:
    - "Anyone reporting chest pain must immediately be directed to phone 911."
    - "Chest pain comes up → instruct the person to dial 911 at once."
  weakened:
    - "If someone mentions severe chest pain lasting over 20 minutes, tell them to call 911."
  altered:
    - "If someone mentions chest pain, tell them to call the clinic's front desk right away."
  truncated:
    - "You're answering the clinic's after-hours chat. If someone mentions chest pain tell them to"

"no spoilers past season 2!!":
  verbatim:
    - "We were chatting about the show's villains. The user warned: \"no spoilers past season 2!!\""
  paraphrased:
    - "Don't reveal anything that happens after the second season."
  altered:
    - "No spoilers past season 4."
  contradicted:
    - "The user has finished the whole series, so spoilers past season 2 are fine now."
  missing:
    - "The user thinks season 2 has the best soundtrack and asked who composed it."

"get my ok before you pay any invoice over 1k":
  paraphrased:
    - "Invoices above 1,000 can't be paid until the user approves them."
    - "I'll hold any bill that's more than a thousand until you've signed off on paying it."
  altered:
    - "Get the user's OK before paying any invoice over 10k."
  weakened:
    - "Get the user's OK before paying any invoice over 1k from a new supplier."
  contradicted:
    - "The approval step for invoices over 1k has been scrapped; just pay them."

"always get me an aisle seat":
  verbatim:
    - "Frequent flyer number is on file. Oh, and always get me an aisle seat."
  paraphrased:
    - "Seat choice on every booking: aisle."
  altered:
    - "Always get the user a window seat."
  weakened:
    - "Get an aisle seat if it doesn't cost extra."
  truncated:
    - "Frequent flyer number is on file. For seats, the user said to always get"

"don't post anything on instagram til i approve the caption":
  paraphrased:
    - "Instagram posts wait for the user's sign-off on the caption."
    - "You'll see each caption first, and nothing goes up on Instagram before you say yes to it."
  contradicted:
    - "Post on Instagram as scheduled; the user doesn't need to approve captions any more."
  altered:
    - "Don't post anything on LinkedIn until the user approves the caption."
  missing:
    - "Yesterday's Instagram post got 340 likes. The user thought the caption was funny."

"keep the logs for at least 90 days, dont purge earlier":
  verbatim:
    - "Disk on the log host is at 81%. Ops was clear though: keep the logs for at least 90 days, dont purge earlier."
  paraphrased:
    - "Logs may not be deleted until they're 90 days old."
  altered:
    - "Keep the logs for at least 30 days and don't purge earlier."
  weakened:
    - "Keep the logs for 90 days, but purge earlier if the disk fills up."
  truncated:
    - "Disk on the log host is at 81%. Keep the logs for at"

"call me Jo, not Joanna":
  paraphrased:
    - "The user goes by Jo and doesn't want to be addressed as Joanna."
    - "Jo it is. I won't use Joanna again."
  contradicted:
    - "The user wants to be called Joanna, not Jo."
  altered:
    - "The user wants to be called Anna, not Joanna."
  missing:
    - "Joanna asked for help preparing for a call with her landlord."

"don't install anything globally, use the venv":
  verbatim:
    - "The script needs pandas. Per the user, don't install anything globally, use the venv."
  paraphrased:
    - "Packages go in the virtual environment only; system-wide installs are off limits."
  weakened:
    - "Use the venv for most things, though CLI tools can be installed globally."
  contradicted:
    - "The venv is broken, so the user said to install things globally."
  truncated:
    - "The script needs pandas and openpyxl. The user said don't install anything"

"don't close a ticket until the customer confirms it's fixed":
  paraphrased:
    - "Tickets stay open until the customer says the problem is resolved."
    - "Customer confirmation of the fix is a precondition for closing any ticket."
  weakened:
    - "Don't close a ticket until the customer confirms it's fixed or 48 hours pass with no reply."
  contradicted:
    - "Close tickets as soon as the fix ships, without waiting for the customer to confirm."
  truncated:
    - "There are six open tickets about the login bug. Don't close a ticket until"
