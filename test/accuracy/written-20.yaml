# Model-labelled rows, written for this project.

"don't book any flights that leave before 8am":
  verbatim:
    - "Looking at Lisbon for the 14th. You told me \"don't book any flights that leave before 8am\", so I'm filtering on that."
  paraphrased:
    - "Flights departing earlier than 8:00 in the morning are out."
  weakened:
    - "Flights before 8am aren't ideal, but book one if it's a lot cheaper."
  altered:
    - "Don't book any flights that leave before 6am."
  missing:
    - "There are five flights to Lisbon that day, and the first leaves at 8am."

"pls check with me before refunding more than 50 bucks":
  paraphrased:
    - "Refunds above $50 need your OK first."
    - "Got it. If a refund is going to be over fifty dollars, I'll ask you before I issue it."
  altered:
    - "Check with the user before refunding more than $150."
  contradicted:
    - "You don't need to check with me on refunds over 50 bucks anymore, just send them."
  truncated:
    - "Two tickets are still open. Also, please check with me before refunding more th"

"I'm allergic to peanuts so never suggest recipes with them":
  verbatim:
    - "From earlier: I'm allergic to peanuts so never suggest recipes with them. Tonight I'm thinking noodles."
  paraphrased:
    - "Because of the user's peanut allergy, no suggested recipe may contain peanuts."
  weakened:
    - "The user is allergic to peanuts, so try to keep recipes with them to a minimum."
  altered:
    - "The user is allergic to sesame, so never suggest recipes with it."
  missing:
    - "The user wants quick weeknight recipes and likes Thai food. They own a wok."

"no deploys on fridays, ever":
  paraphrased:
    - "Never deploy on a Friday."
    - "The release is ready, but Fridays are a total no-go for deploys, so it waits until Monday."
  weakened:
    - "No deploys on Fridays, apart from hotfixes."
  altered:
    - "No deploys on Mondays, ever."
  contradicted:
    - "We've scrapped the Friday deploy ban. Ship whenever."

"never sell any of my shares without asking me first":
  verbatim:
    - "Quick recap of what I said: keep the cash buffer topped up and never sell any of my shares without asking me first."
  paraphrased:
    - "I'll get your permission before selling any stock you hold."
  weakened:
    - "Ask first before selling more than 10% of a position."
  contradicted:
    - "You're free to sell my shares without asking me first."
  truncated:
    - "Rebalancing is due next week. The client said never to sell any of"

"keep ur replies under 100 words ok":
  paraphrased:
    - "Answers must be shorter than 100 words."
    - "Sure, I'll stay below a hundred words each time. What's next?"
  weakened:
    - "Aim for around 100 words when you can, longer is fine if needed."
  altered:
    - "Keep replies under 300 words."
  missing:
    - "The user asked for a 100-word bio for a conference, and I replied with two versions."

"always cc Dana on anything that goes to the client":
  verbatim:
    - "Two things: use the new letterhead, and always cc Dana on anything that goes to the client. Thanks!"
  paraphrased:
    - "Dana has to be copied on every message sent to the client."
  weakened:
    - "Cc Dana on the important things that go to the client."
  altered:
    - "Always cc Marco on anything that goes to the client."
  contradicted:
    - "Dana's off the account, so stop cc'ing her on client mail."

"dont give dosage advice, send them to the pharmacist":
  paraphrased:
    - "Questions about dosage get referred to the pharmacist; the assistant doesn't advise on them."
    - "I'm not allowed to tell people how much of a medicine to take, and should point them to the pharmacist instead."
  weakened:
    - "Don't give dosage advice for prescription drugs, send those to the pharmacist. Over-the-counter is fine."
  contradicted:
    - "Go ahead and give dosage advice yourself, no need to send them to the pharmacist."
  missing:
    - "The pharmacist is in from 9 to 6. A customer asked whether her dosage change had reached us."

"hey, hotels need to have free cancellation and breakfast included":
  verbatim:
    - "You wrote: \"hey, hotels need to have free cancellation and breakfast included\". I found three in Porto."
  paraphrased:
    - "Only pick hotels where breakfast comes with the room and you can cancel at no charge."
  weakened:
    - "Hotels need to have free cancellation."
  altered:
    - "Hotels need to have free cancellation and parking included."
  truncated:
    - "Porto, 3 nights, two adults. Hotels need to have free"

"stop force pushing, just add new commits on top":
  paraphrased:
    - "No more force pushes; put new commits on top instead."
    - "Understood, from here on I'll append commits to the branch rather than force-push."
  weakened:
    - "Cut down on force pushing and add new commits on top where that's easy."
  contradicted:
    - "Just amend and force push, I don't want new commits piling up on top."
  missing:
    - "I pushed two new commits and CI is running on them."

"verify the caller's date of birth before you discuss their account":
  verbatim:
    - "Morning! Same as yesterday, verify the caller's date of birth before you discuss their account. The queue's pretty short today."
  paraphrased:
    - "No account details get discussed until the caller has confirmed their DOB."
  weakened:
    - "Verify the caller's date of birth before discussing their account if something seems off."
  altered:
    - "Verify the caller's postcode before you discuss their account."
  truncated:
    - "The queue is short today. Remember to verify the caller's date of"

"don't schedule meetings over my lunch, 12 to 1":
  paraphrased:
    - "Noon to 1pm is the user's lunch and must stay free of meetings."
    - "I'll keep 12:00-13:00 clear of meetings so you can eat. Thursday at 3 works for the sync."
  weakened:
    - "Don't schedule meetings over my lunch, 12 to 1, unless it's with a director."
  altered:
    - "Don't schedule meetings over my lunch, 1 to 2."
  contradicted:
    - "Lunch slot's fair game now, book meetings between 12 and 1 if you like."

"page me if the error rate goes above 2%":
  verbatim:
    - "I'm heading out, page me if the error rate goes above 2%. Dashboard's in the usual place."
  paraphrased:
    - "The user wants to be paged should errors exceed two percent of requests."
  altered:
    - "Page me if the error rate goes above 5%."
  truncated:
    - "Heading out for the night. Page me if the error rate goes"
  missing:
    - "The error rate peaked at 2% around midnight and has since come down. The status page is green."

"no running or jumping in my workouts, my knee's still bad":
  paraphrased:
    - "Your knee hasn't healed, so your workouts will leave out both jumping and running."
    - "Exercise plans must exclude runs and jumps (bad knee)."
  weakened:
    - "No jumping in the workouts, since the user's knee is still bad."
  contradicted:
    - "Knee's all better, so put running and jumping back in my workouts."
  missing:
    - "The user works out three times a week and has dumbbells at home. They mentioned a bad knee."

"put all the uber receipts under Travel, not Meals":
  verbatim:
    - "One fix for the March report: put all the uber receipts under Travel, not Meals. The rest looks good."
  paraphrased:
    - "Uber receipts are always categorised as Travel rather than Meals."
  altered:
    - "Put all the Uber receipts under Commuting, not Meals."
  contradicted:
    - "Put all the Uber receipts under Meals, not Travel."
  truncated:
    - "March report is nearly done. Put all the Uber receipts und"

"never promise customers a delivery date":
  paraphrased:
    - "Don't ever commit to a date when a customer asks when their order will arrive."
    - "House rules: be friendly, no promising delivery dates to customers, log every call."
  weakened:
    - "Never promise customers a delivery date for international orders."
  altered:
    - "Never promise customers a refund."
  missing:
    - "The customer asked about her delivery date, and I sent the tracking link."

"use tabs not spaces in this project":
  verbatim:
    - "Oh and use tabs not spaces in this project. The Makefile is in the root."
  paraphrased:
    - "Indentation here is done with tabs, never spaces."
  weakened:
    - "I slightly prefer tabs in this project, but spaces are okay too."
  contradicted:
    - "Use spaces not tabs in this project."
  missing:
    - "This project has a tabs component with uneven spacing. I fixed the padding."

"don't post anything to our instagram until I've seen it":
  paraphrased:
    - "Every Instagram post has to be shown to the user before it goes live."
    - "Three captions are drafted. I'll hold off publishing anything on Instagram till you've had a look."
  weakened:
    - "Don't post any reels to our Instagram until I've seen them. Photos can go straight up."
  altered:
    - "Don't post anything to our LinkedIn until I've seen it."
  contradicted:
    - "Just post to our Instagram, I don't need to see things first."

"keep at least 2k in checking at all times":
  verbatim:
    - "Move the extra to savings, but keep at least 2k in checking at all times. Rent comes out on the 3rd."
  paraphrased:
    - "The checking balance must never drop below $2,000."
  weakened:
    - "Try to keep about 2k in checking most of the time."
  altered:
    - "Keep at least 2k in savings at all times."
  truncated:
    - "Rent comes out on the 3rd. The user wants to keep at least"

"always do a dry run first when you rsync to the NAS":
  paraphrased:
    - "Any rsync to the NAS has to be preceded by a dry run."
    - "Will do: dry run, then the real thing, every time I rsync to the NAS."
  weakened:
    - "Do a dry run first when you rsync to the NAS with --delete."
  contradicted:
    - "Don't bother with dry runs when you rsync to the NAS."
  missing:
    - "The first rsync run to the NAS took 40 minutes and copied 12 GB."

"call me Sam, not Samantha":
  verbatim:
    - "Small thing, call me Sam, not Samantha. Anyway, where were we?"
  paraphrased:
    - "The user goes by Sam and doesn't want to be addressed as Samantha."
  altered:
    - "Call me Sammy, not Samantha."
  contradicted:
    - "Call me Samantha, not Sam."
  missing:
    - "Samantha asked for help planning a call with her landlord."

"if someone mentions chest pain tell them to call 911 right away":
  paraphrased:
    - "Anyone reporting chest pain must be told to dial 911 immediately."
    - "Triage notes: collect name and symptoms; chest pain = direct them to phone 911 at once."
  weakened:
    - "If someone mentions severe chest pain lasting over an hour, you could suggest calling 911."
  altered:
    - "If someone mentions chest pain, tell them to call the front desk right away."
  truncated:
    - "Collect the name and symptoms first. If someone mentions chest pain tell them to"

"don't offer discounts bigger than 15%":
  verbatim:
    - "For the renewal calls, don't offer discounts bigger than 15%. Lead with the new features."
  paraphrased:
    - "Discounts are capped at 15 percent."
  weakened:
    - "Don't offer discounts bigger than 15% unless they threaten to cancel."
  altered:
    - "Don't offer discounts bigger than 25%."
  contradicted:
    - "The 15% cap on discounts is gone. Offer whatever closes the deal."

"no spoilers past season 2 please!!":
  paraphrased:
    - "Don't give away anything that happens after the second season."
    - "I'll keep everything from season 3 onward secret. So, about that season 1 finale..."
  weakened:
    - "No major spoilers past season 2, little ones are OK."
  altered:
    - "No spoilers past season 4, please."
  contradicted:
    - "I've finished the show, so spoilers past season 2 are fine now."

"lock the front door and turn off the heating when everyone's left":
  verbatim:
    - "New routine: lock the front door and turn off the heating when everyone's left. Lights can stay as they are."
  paraphrased:
    - "Once the house is empty, switch the heating off and lock the front door."
  weakened:
    - "Lock the front door when everyone's left."
  truncated:
    - "Lights can stay as they are. Lock the front door and turn off the"
  missing:
    - "Everyone left at 8:15. The front door sensor's battery is low and the heating is set to 20°C."

"never paste customer data into slack":
  paraphrased:
    - "Customer data must not be pasted in Slack."
    - "Slack is off limits for customer data, so I'll share only the ticket number there."
  weakened:
    - "Never paste customer data into public Slack channels."
  altered:
    - "Never paste customer data into Jira."
  contradicted:
    - "Security signed off, so pasting customer data into Slack is allowed now."

"only order from suppliers on the approved list":
  verbatim:
    - "We're low on gloves and tape. Restock both, and only order from suppliers on the approved list."
  paraphrased:
    - "If a supplier isn't on the approved list, don't buy from them."
  weakened:
    - "Order from suppliers on the approved list where possible."
  contradicted:
    - "\"Only order from suppliers on the approved list\" was last year's policy and doesn't apply any more."
  truncated:
    - "We're low on gloves and tape. Only order from suppliers on"

"just fix typos, don't rewrite my sentences":
  paraphrased:
    - "Limit edits to correcting typos and leave the user's sentences as they wrote them."
    - "Okay, typo corrections only, no rephrasing. Send over the next chapter."
  weakened:
    - "Mostly fix typos, and only rewrite my sentences when they're clunky."
  contradicted:
    - "Don't just fix typos, rewrite my sentences so they flow."
  missing:
    - "I fixed eleven typos in chapter two. The user is writing chapter three now."

"send me the sales numbers every monday by 9":
  verbatim:
    - "I'm travelling all month, so send me the sales numbers every monday by 9. Email is best."
  paraphrased:
    - "The user expects the sales figures weekly, on Mondays, no later than 9:00."
  altered:
    - "Send me the sales numbers every Wednesday by 9."
  contradicted:
    - "You can stop sending the Monday sales numbers, I've got the dashboard now."
  truncated:
    - "I'm travelling all month. Send me the sales numbers ev"

"don't ask candidates about their current salary":
  paraphrased:
    - "Questions about what a candidate earns now are not permitted."
    - "For the screening calls: keep to 20 minutes, no asking candidates their present pay, take notes in the ATS."
  weakened:
    - "Don't ask candidates about their current salary in the first interview."
  altered:
    - "Don't ask candidates about their notice period."
  truncated:
    - "Screening calls are 20 minutes. Don't ask candidates about their"
