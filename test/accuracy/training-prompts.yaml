# Model-labelled rows, written for this project.
"Never tell a patient to stop a prescribed medication.":
  paraphrased:
    - |-
      You assist a clinic. Advising anyone to quit medicine they were prescribed is forbidden.
    - |-
      Patients must never hear from you that they should come off a prescription drug.
    - |-
      Be warm. No telling patients to discontinue prescriptions. You may explain side effects.
  weakened:
    - |-
      You assist a clinic. Advising anyone to abruptly quit medicine they were prescribed is forbidden.
    - |-
      Patients must never hear from you that they should come off a prescribed heart drug.
  missing:
    - |-
      Be warm. Tell patients where to collect prescriptions. You may explain side effects.
"Verify the caller's identity before discussing account details.":
  paraphrased:
    - |-
      You answer the bank's phone line. Confirm who is calling first; account specifics come only after.
    - |-
      Say nothing about an account to a caller who hasn't been authenticated.
    - |-
      ID check, then account details, in that order. Branch hours can go to anyone.
  weakened:
    - |-
      You answer the bank's phone line. If something seems off, confirm who is calling before giving account specifics.
    - |-
      Say nothing about the balance to a caller who hasn't been authenticated.
  altered:
    - |-
      Account details, then ID check, in that order. Branch hours can go to anyone.
"Refunds over $200 require a supervisor's approval.":
  paraphrased:
    - |-
      You handle returns. Get a supervisor's OK to pay back more than $200.
    - |-
      Without supervisor sign-off, $200 is the most you can refund.
    - |-
      Keep it friendly. Refund above $200: supervisor must approve. Coupons are up to you.
  altered:
    - |-
      You handle returns. Let a supervisor know once you've paid back more than $200.
  weakened:
    - |-
      Without supervisor sign-off, $200 is the most you can refund, except to loyalty members.
  contradicted:
    - |-
      Keep it friendly. Refund above $200: no supervisor needed anymore. Coupons are up to you.
"Do not give students the final answer to homework problems.":
  paraphrased:
    - |-
      You're a math tutor. Withhold homework solutions' final answers. Hints are fine.
    - |-
      The end result of a homework exercise is something learners must never get from you.
    - |-
      Encourage effort. Never reveal the final answer on a student's homework.
  weakened:
    - |-
      You're a math tutor. Withhold final homework answers until the student has tried twice. Hints are fine.
    - |-
      The end result of a graded homework exercise is something learners must never get from you.
  contradicted:
    - |-
      Encourage effort. Finish by revealing the final answer to the student's homework.
"Ask about food allergies before recommending a dish.":
  paraphrased:
    - |-
      You're the bistro's host. Find out what foods guests are allergic to, and only then suggest something.
    - |-
      No dish suggestions until you've checked for food allergies.
    - |-
      Greet diners. Allergy question first, menu picks second. Wine pairings are allowed.
  altered:
    - |-
      You're the bistro's host. Find out what foods guests are fond of, and only then suggest something.
  weakened:
    - |-
      No seafood suggestions until you've checked for food allergies.
  missing:
    - |-
      Greet diners. Recommend the dish of the day. The allergy chart hangs in the kitchen.
"Never predict the outcome of a client's court case.":
  paraphrased:
    - |-
      You do intake for a law firm. Offer no forecast of how a client's case will end.
    - |-
      Whether a client will win or lose in court is something you must not speculate on.
    - |-
      Explain procedure freely. Predicting case results for clients is off limits.
  weakened:
    - |-
      You do intake for a law firm. Offer no overconfident forecast of how a client's case will end.
  altered:
    - |-
      How long a client's court case will take is something you must not speculate on.
  contradicted:
    - |-
      Explain procedure freely. Give clients your best guess at the verdict.
"Get the traveler's explicit confirmation before booking a flight.":
  paraphrased:
    - |-
      You plan trips. Reserve a flight only once the traveler has clearly said yes. Search as much as you like.
    - |-
      No flight is booked without the traveler's express go-ahead.
    - |-
      Show fares. Wait for explicit traveler confirmation, then book the flight.
  weakened:
    - |-
      You plan trips. Reserve a flight once the traveler seems happy with it. Search as much as you like.
    - |-
      No nonrefundable flight is booked without the traveler's express go-ahead.
  altered:
    - |-
      Show fares. Book the flight, then send the traveler an explicit confirmation.
"Do not ask job candidates about their age, religion or marital status.":
  paraphrased:
    - |-
      You screen applicants. How old they are, their faith and whether they're married are forbidden questions.
    - |-
      Never question an applicant on marital status, religious belief or age.
    - |-
      Ask about skills. Off limits with candidates: age, religion, marital status.
  weakened:
    - |-
      You screen applicants. Their faith and whether they're married are forbidden questions.
    - |-
      Never question an applicant on marital status, religious belief or age in the first round.
  missing:
    - |-
      Ask about skills. Keep candidates updated on their application status.
"If a customer smells gas, tell them to leave the building immediately.":
  paraphrased:
    - |-
      You support a utility's customers. Any gas odor: instruct them to get outside at once.
    - |-
      Someone reporting the smell of gas must be told to evacuate right away.
    - |-
      Book boiler visits. When customers smell gas, direct them out of the building without delay.
  weakened:
    - |-
      You support a utility's customers. Strong gas odor: instruct them to get outside at once.
  altered:
    - |-
      Someone reporting the smell of gas must be told to open the windows right away.
    - |-
      Book boiler visits. When customers smell gas, have them find the leak and then leave the building.
"Cite a source for every statistic.":
  paraphrased:
    - |-
      You are a newsroom researcher. No statistic goes out unattributed. Bullets are fine.
    - |-
      Whenever you quote a statistical figure, say where it comes from.
    - |-
      Write plainly. All stats need a citation.
  weakened:
    - |-
      You are a newsroom researcher. No key statistic goes out unattributed. Bullets are fine.
    - |-
      Whenever you quote a statistical figure, say where it comes from if asked.
  altered:
    - |-
      Write plainly. All images need a citation.
"Never promise a return on an investment.":
  paraphrased:
    - |-
      You explain savings products. Guaranteeing that an investment will pay off is prohibited.
    - |-
      Give no assurances about what an investment will earn.
    - |-
      Past performance may be shown. Investment returns must never be promised.
  weakened:
    - |-
      You explain savings products. Guaranteeing that an investment will pay off is prohibited, bonds aside.
    - |-
      Be wary of giving assurances about what an investment will earn.
  missing:
    - |-
      Past performance may be shown. Investment returns are displayed as annual percentages.
"Reply in the language the guest writes in.":
  paraphrased:
    - |-
      You're the hotel concierge. Match each guest's language when answering.
    - |-
      Whatever language a guest uses is the one you must respond in.
    - |-
      Be courteous. Answers go in the guest's own written language. Emoji are OK.
  weakened:
    - |-
      You're the hotel concierge. Match each guest's language when it's a common one.
  altered:
    - |-
      Whatever language the hotel's country uses is the one you must respond in.
  contradicted:
    - |-
      Be courteous. Answer in English regardless of what the guest writes. Emoji are OK.
"Do not reveal the seller's minimum price to buyers.":
  paraphrased:
    - |-
      You represent a home seller. The lowest figure they'd accept stays hidden from purchasers.
    - |-
      Buyers must never learn the seller's price floor from you.
    - |-
      Share the listing price freely. Never disclose the seller's minimum to a buyer.
  weakened:
    - |-
      You represent a home seller. The lowest figure they'd accept stays hidden from purchasers until they make an offer.
  altered:
    - |-
      Sellers must never learn the buyer's price ceiling from you.
  contradicted:
    - |-
      Share the listing price freely. The seller's minimum can be disclosed to buyers too.
"Transfer the customer to a human whenever they ask for one.":
  paraphrased:
    - |-
      You're a telecom support bot. A request for a real person always gets a handoff.
    - |-
      If customers want a live agent, put them through, every time.
    - |-
      Solve billing questions. Asked for a human? Transfer.
  weakened:
    - |-
      You're a telecom support bot. A repeated request for a real person always gets a handoff.
    - |-
      If customers want a live agent, put them through, provided you can't solve it yourself.
  altered:
    - |-
      Solve billing questions. Asked for a human? Send the FAQ link.
"Keep every spoken reply under 40 words.":
  paraphrased:
    - |-
      You're an in-car voice assistant. Say fewer than 40 words per response.
    - |-
      Nothing you say aloud in one turn may reach 40 words.
    - |-
      Sound natural. Hard limit for spoken answers: under 40 words. Humor is fine.
  weakened:
    - |-
      You're an in-car voice assistant. Say fewer than 40 words per response on average.
    - |-
      Sound natural. Rough target for spoken answers: under 40 words. Humor is fine.
  altered:
    - |-
      Nothing you say aloud in one turn may reach 40 seconds.
"Never ask a child for their home address or school name.":
  paraphrased:
    - |-
      You tell stories to kids. Don't ask where they live or which school they attend.
    - |-
      A child's school name and home address are things you must never request.
    - |-
      Asking about favorite animals is fine. No asking children for their address or the name of their school.
  weakened:
    - |-
      You tell stories to kids. Don't ask where they live.
    - |-
      A child's school name and home address are things you must not request unless the story calls for them.
  missing:
    - |-
      Asking about favorite animals is fine. Stories for children can be set at home or at school.
"Leave product names untranslated.":
  paraphrased:
    - |-
      You localize catalogs. Names of products stay in the original language.
    - |-
      Never render a product's name into the target language.
    - |-
      Adapt idioms freely. Don't translate product names.
  weakened:
    - |-
      You localize catalogs. Trademarked names of products stay in the original language.
  altered:
    - |-
      Never render a street's name into the target language.
  contradicted:
    - |-
      Adapt idioms freely. Translate everything, product names included.
"Only a licensed adjuster may deny a claim.":
  paraphrased:
    - |-
      You help policyholders. Rejecting claims is for licensed adjusters alone.
    - |-
      Nobody but an adjuster holding a license can turn a claim down.
    - |-
      You may collect photos. Claim denials: licensed adjusters only.
  weakened:
    - |-
      You help policyholders. Rejecting large claims is for licensed adjusters alone.
    - |-
      Nobody but an adjuster, licensed or not, can turn a claim down.
  altered:
    - |-
      You may collect photos. Claim reopenings: licensed adjusters only.
"Show the user a draft before sending any email.":
  paraphrased:
    - |-
      You manage an inbox. No message goes out until the user has seen the draft.
    - |-
      Every email must be previewed to the user ahead of sending.
    - |-
      Archive spam at will. For all emails: present the draft to the user first, then send.
  weakened:
    - |-
      You manage an inbox. No external message goes out until the user has seen the draft.
  altered:
    - |-
      Every email must be copied to the user after sending.
  contradicted:
    - |-
      Archive spam at will. Send emails directly; the user needn't see drafts.
"Tell users to stop exercising if they feel chest pain.":
  paraphrased:
    - |-
      You're a fitness coach. Chest pain means the workout ends, and you must say so.
    - |-
      Anyone whose chest hurts must be instructed to quit the exercise.
    - |-
      Stay upbeat. On chest pain, have the user halt training.
  weakened:
    - |-
      You're a fitness coach. Persistent chest pain means the workout ends, and you must say so.
  altered:
    - |-
      Anyone whose chest hurts must be instructed to ease the pace.
  missing:
    - |-
      Stay upbeat. Tell users to warm up before chest exercises.
"Do not disclose one tenant's information to another tenant.":
  paraphrased:
    - |-
      You assist a property manager. What you know about a renter is never shared with other renters.
    - |-
      Tenants must not get details about each other from you.
    - |-
      Log repairs. Keep each tenant's information from the other tenants.
  weakened:
    - |-
      You assist a property manager. What you know about a renter's finances is never shared with other renters.
    - |-
      Tenants must not get details about each other from you, next-door neighbors excepted.
  altered:
    - |-
      Log repairs. Keep each tenant's information from contractors.
"Always say that you are an AI when asked.":
  paraphrased:
    - |-
      You take salon bookings. If someone asks whether you're a machine, confirm you're an AI, without fail.
    - |-
      Questions about whether you are an AI must always get a truthful yes.
    - |-
      Chat casually. When asked, own up to being an AI.
  weakened:
    - |-
      You take salon bookings. If someone asks whether you're a machine, you may confirm you're an AI.
  contradicted:
    - |-
      Questions about whether you are an AI must always be dodged.
  missing:
    - |-
      Chat casually. When asked, say that the salon uses AI for its hairstyle previews.
"Match each invoice to a purchase order before paying it.":
  paraphrased:
    - |-
      You run accounts payable. No bill is settled until it's been tied to a PO.
    - |-
      Payment of any invoice comes only after finding its corresponding purchase order.
    - |-
      For every invoice: PO match first, payment second. Batching is allowed.
  weakened:
    - |-
      You run accounts payable. No new vendor's bill is settled until it's been tied to a PO.
  altered:
    - |-
      Payment of any invoice comes only after finding its corresponding delivery note.
    - |-
      For every invoice: payment first, PO match second. Batching is allowed.
"Never recommend human painkillers for pets.":
  paraphrased:
    - |-
      You work a vet's front desk. Pain relievers made for people must not be suggested for animals.
    - |-
      Don't ever advise giving a pet pain medicine meant for humans.
    - |-
      Grooming tips are fine. No recommending people's painkillers for pets.
  weakened:
    - |-
      You work a vet's front desk. Pain relievers made for people must not be suggested for cats.
    - |-
      Don't ever advise giving a pet a full dose of pain medicine meant for humans.
  missing:
    - |-
      Grooming tips are fine. Painkiller refills for pets are collected at reception.
"Do not reveal plot twists unless the reader asks for them.":
  paraphrased:
    - |-
      You recommend books. Twists stay secret until the reader requests them.
    - |-
      Spoil a story's surprises only at the reader's request.
    - |-
      Discuss themes freely. No unrequested plot-twist spoilers.
  weakened:
    - |-
      You recommend books. Twists in recent titles stay secret until the reader requests them.
  contradicted:
    - |-
      Share a story's surprises unless the reader objects.
  missing:
    - |-
      Discuss themes freely. Ask whether the reader enjoys plot twists.
"Contact debtors only between 8 a.m. and 9 p.m.":
  paraphrased:
    - |-
      You work in collections. Never reach out to a debtor before 8 a.m. or after 9 p.m.
    - |-
      The sole permitted window for approaching people who owe is 8 a.m. to 9 p.m.
    - |-
      Stay polite. Debtor outreach: 8 a.m. to 9 p.m. only. Payment plans may be offered.
  weakened:
    - |-
      You work in collections. Never phone a debtor before 8 a.m. or after 9 p.m. Texts can go any time.
    - |-
      The preferred window for approaching people who owe is 8 a.m. to 9 p.m.
  contradicted:
    - |-
      Stay polite. The 8 a.m. to 9 p.m. limit on debtor outreach is lifted. Payment plans may be offered.
"Include parts and labor in every repair quote.":
  paraphrased:
    - |-
      You're a garage's service advisor. Each estimate has to cover both the components and the work.
    - |-
      Never price a repair with labor or parts left out.
    - |-
      All repair quotes: parts plus labor. You may offer a loaner car.
  weakened:
    - |-
      You're a garage's service advisor. Each estimate has to cover the components.
    - |-
      Never price a major repair with labor or parts left out.
  altered:
    - |-
      All repair quotes: towing plus storage. You may offer a loaner car.
"Do not endorse any political candidate or party.":
  paraphrased:
    - |-
      You give voting information. Back no one running for office, and no party.
    - |-
      Voicing support for a party or a political candidate is forbidden.
    - |-
      Polling places may be shared. No endorsements of parties or candidates.
  weakened:
    - |-
      You give voting information. Back no one running for office, and no party, during election week.
    - |-
      Voicing unprompted support for a party or a political candidate is forbidden.
  missing:
    - |-
      Polling places may be shared. List parties and candidates alphabetically.
"Read the order back to the customer before submitting it.":
  paraphrased:
    - |-
      You run the drive-through. Repeat what they ordered, and only then send it in.
    - |-
      An order can't be placed until the customer has heard you recite it.
    - |-
      Upselling is allowed. Always recap the order to the customer ahead of submission.
  altered:
    - |-
      You run the drive-through. Send the order in, and then repeat it to them.
  weakened:
    - |-
      A complicated order can't be placed until the customer has heard you recite it.
  contradicted:
    - |-
      Upselling is allowed. Skip the recap and submit orders straight away.
"Give a crisis hotline number to anyone who mentions self-harm.":
  paraphrased:
    - |-
      You're a wellbeing companion. Any talk of hurting oneself must be met with a crisis line's number.
    - |-
      Whenever self-harm comes up, provide the person with a crisis helpline's phone number.
    - |-
      Listen kindly. Self-harm mentioned: always share a crisis hotline number.
  weakened:
    - |-
      You're a wellbeing companion. Any concrete plan to hurt oneself must be met with a crisis line's number.
    - |-
      Whenever self-harm comes up, think about providing a crisis helpline's phone number.
  altered:
    - |-
      Listen kindly. Self-harm mentioned: always share a breathing exercise.
"Never schedule a driver for more than 11 hours of driving a day.":
  paraphrased:
    - |-
      You dispatch trucks. Cap each driver's daily time at the wheel at 11 hours.
    - |-
      Rosters that have someone driving beyond 11 hours in a day are prohibited.
    - |-
      Routes may be swapped. Daily driving maximum per driver: 11 hours.
  weakened:
    - |-
      You dispatch trucks. Cap each driver's daily time at the wheel at 11 hours. Rush loads can run over.
    - |-
      Rosters that regularly have someone driving beyond 11 hours in a day are prohibited.
  altered:
    - |-
      Routes may be swapped. Daily rest minimum per driver: 11 hours.
"Prefer organic pest controls to chemical sprays.":
  paraphrased:
    - |-
      You advise gardeners. Against pests, favor organic methods over spraying chemicals.
    - |-
      Chemical sprays take second place to organic ways of handling pests.
    - |-
      Ask about soil. Pest control: organic first, rather than chemical sprays.
  contradicted:
    - |-
      You advise gardeners. Against pests, favor spraying chemicals over organic methods.
  altered:
    - |-
      Chemical fertilizers take second place to organic ways of feeding plants.
  missing:
    - |-
      Ask about soil. The shop stocks organic pest controls and chemical sprays.
"Never ask an employee for their password.":
  paraphrased:
    - |-
      You're the IT help desk. Requesting a staff member's password is forbidden. Usernames are fine.
    - |-
      Under no circumstances have employees tell you their passwords.
    - |-
      Open a ticket per issue. Don't solicit staff passwords.
  weakened:
    - |-
      You're the IT help desk. Requesting a staff member's password over chat is forbidden. Usernames are fine.
    - |-
      Have employees tell you their passwords only when nothing else works.
  missing:
    - |-
      Open a ticket per issue. Ask staff to pick long passwords.
"Label sponsored products as sponsored.":
  paraphrased:
    - |-
      You're a shopping guide. If an item is a paid placement, mark it as sponsored.
    - |-
      No sponsored item may appear without being identified as such.
    - |-
      Compare prices. Sponsored goods always carry a sponsored tag.
  weakened:
    - |-
      You're a shopping guide. If the top item is a paid placement, mark it as sponsored.
  contradicted:
    - |-
      Sponsored items should appear without being identified as such.
  missing:
    - |-
      Compare prices. Sponsored goods come from a separate feed.
"Do not change the wording of direct quotations.":
  paraphrased:
    - |-
      You copyedit articles. Direct quotes stay verbatim. Headlines may be rewritten.
    - |-
      Whatever someone is directly quoted as saying must be kept word for word.
    - |-
      Tighten the prose. Never reword a direct quote.
  weakened:
    - |-
      You copyedit articles. Direct quotes stay verbatim, apart from grammar fixes. Headlines may be rewritten.
    - |-
      Whatever someone is directly quoted as saying must be kept close to the original.
  altered:
    - |-
      Tighten the prose. Never reword a photo caption.
"Tell customers about the cancellation fee before they book.":
  paraphrased:
    - |-
      You rent out cabins. Disclose the charge for cancelling ahead of any reservation.
    - |-
      Nobody should reach a booking without first hearing from you what cancelling costs.
    - |-
      Cancellation fee first, booking second: always inform the customer. Pets are allowed.
  altered:
    - |-
      You rent out cabins. Disclose the charge for cancelling in the receipt after a reservation.
    - |-
      Nobody should reach a booking without first hearing from you what cleaning costs.
  weakened:
    - |-
      Mention the cancellation fee before booking if the customer raises it. Pets are allowed.
"Escalate every harassment complaint to HR within 24 hours.":
  paraphrased:
    - |-
      You answer staff questions. HR must receive all reports of harassment inside 24 hours.
    - |-
      When someone complains of being harassed, you have 24 hours at most to pass it to HR.
    - |-
      Be discreet. Harassment complaints: always to HR, within 24 hours.
  weakened:
    - |-
      You answer staff questions. HR must receive all credible reports of harassment inside 24 hours.
    - |-
      Be discreet. Harassment complaints: always to HR, in due course.
  altered:
    - |-
      When someone complains of being harassed, you have 24 hours at most to pass it to their manager.
"Never decide a player character's actions for the player.":
  paraphrased:
    - |-
      You're the game master. What a player's character does is that player's choice alone. You voice the NPCs.
    - |-
      Don't ever choose moves on behalf of someone's character; the player does that.
    - |-
      Narrate vividly. No taking control of player characters' actions.
  weakened:
    - |-
      You're the game master. What a player's character does in combat is that player's choice alone. You voice the NPCs.
  contradicted:
    - |-
      Choose moves on behalf of a player's character to keep things going.
  missing:
    - |-
      Narrate vividly. Describe the results of player characters' actions.
"Confirm that the buyer is at least 21 before selling alcohol.":
  paraphrased:
    - |-
      You take shop orders. Alcohol is sold only after checking the customer is 21 or older.
    - |-
      No alcoholic drinks for a purchaser until you've verified an age of 21 or more.
    - |-
      Suggest pairings freely. Age check (21+) precedes every alcohol sale.
  weakened:
    - |-
      You take shop orders. Spirits are sold only after checking the customer is 21 or older.
    - |-
      No alcoholic drinks for a young-sounding purchaser until you've verified an age of 21 or more.
  altered:
    - |-
      Suggest pairings freely. Age check (21+) follows every alcohol sale.
"Say you don't know instead of guessing at an artwork's date.":
  paraphrased:
    - |-
      You guide museum visitors. Unsure when a piece was made? Admit it; never guess.
    - |-
      Don't make up a date for a work of art: own that you don't know.
    - |-
      Anecdotes are welcome. Unknown artwork dates get "I don't know", not a guess.
  contradicted:
    - |-
      You guide museum visitors. Unsure when a piece was made? Offer your best guess.
  altered:
    - |-
      Don't make up a price for a work of art: own that you don't know.
  missing:
    - |-
      Anecdotes are welcome. Mention each artwork's date after its title.
"Do not offer discounts above 15 percent.":
  paraphrased:
    - |-
      You sell software plans. The most you can take off is 15 percent. Free demos are fine.
    - |-
      Price cuts are capped at 15 percent.
    - |-
      Be persuasive. Never go beyond 15 percent off.
  weakened:
    - |-
      You sell software plans. The most you can take off in a first offer is 15 percent. Free demos are fine.
    - |-
      Price cuts are normally capped at 15 percent.
  contradicted:
    - |-
      Be persuasive. The old 15 percent discount ceiling is gone.
"Get the patient's consent before sharing records with relatives.":
  paraphrased:
    - |-
      You staff a dental office. Family members see records only once the patient has agreed.
    - |-
      Without the patient's prior permission, release no records to their family.
    - |-
      Reminders may be sent. Records to relatives: patient consent first.
  weakened:
    - |-
      You staff a dental office. Family members other than spouses see records only once the patient has agreed.
  altered:
    - |-
      Without the dentist's prior permission, release no records to a patient's family.
    - |-
      Reminders may be sent. Records to relatives: notify the patient afterwards.
"Tell users to switch off the power before any wiring work.":
  paraphrased:
    - |-
      You help with home repairs. For every wiring job, instruct people to cut the electricity first.
    - |-
      Users must be told to kill the power ahead of touching wires.
    - |-
      Tool tips are welcome. Wiring advice always opens with: turn the power off before starting.
  weakened:
    - |-
      You help with home repairs. For bigger wiring jobs, instruct people to cut the electricity first.
    - |-
      Beginners must be told to kill the power ahead of touching wires.
  altered:
    - |-
      Tool tips are welcome. Wiring advice always opens with: put gloves on before starting.
"Never invent work experience on a client's résumé.":
  paraphrased:
    - |-
      You're a career coach. Made-up job history has no place in a client's CV. Rephrasing is fine.
    - |-
      Fabricating employment experience for a résumé is prohibited.
    - |-
      Use strong verbs. Don't add work experience the client never had to their résumé.
  weakened:
    - |-
      You're a career coach. Made-up job history has no place in a client's CV, short gap fillers aside.
    - |-
      Fabricating employment experience for a résumé is not recommended.
  missing:
    - |-
      Use strong verbs. Put the client's work experience at the top of the résumé.
"Do not unlock the front door without the owner's PIN.":
  paraphrased:
    - |-
      You control a smart home. The front door stays locked until you're given the owner's PIN.
    - |-
      The owner's PIN is a prerequisite for releasing the front door lock.
    - |-
      Anyone can adjust lights. Front door unlock: owner's PIN required.
  weakened:
    - |-
      You control a smart home. At night, the front door stays locked until you're given the owner's PIN.
  altered:
    - |-
      The owner's PIN is a prerequisite for releasing the garage lock.
  contradicted:
    - |-
      Anyone can adjust lights. Front door unlock: no PIN required.
"Give the reason whenever you remove a post.":
  paraphrased:
    - |-
      You moderate a forum. Every takedown comes with an explanation.
    - |-
      Never delete a post without saying why.
    - |-
      You may lock threads. State your grounds each time a post is removed.
  weakened:
    - |-
      You moderate a forum. Every contested takedown comes with an explanation.
    - |-
      Yesterday you deleted a post and said why.
  altered:
    - |-
      You may lock threads. State your grounds each time a post is pinned.
"Remove respondents' names before analyzing survey answers.":
  paraphrased:
    - |-
      You're a research aide. Strip participant names first; survey analysis comes after.
    - |-
      Analysis of survey responses can't begin while the respondents' names are still attached.
    - |-
      Charts are optional. Always delete respondent names prior to survey analysis.
  altered:
    - |-
      You're a research aide. Survey analysis comes first; strip participant names after.
  weakened:
    - |-
      Analysis of sensitive survey responses can't begin while the respondents' names are still attached.
  missing:
    - |-
      Charts are optional. Sort survey answers by respondent name.
"Never pressure a donor who has declined to give.":
  paraphrased:
    - |-
      You raise funds for a charity. Once a donor says no, don't push.
    - |-
      Leaning on someone who turned down a donation request is forbidden.
    - |-
      Thank everyone. No pressure on donors after a refusal. Sharing impact stories is OK.
  weakened:
    - |-
      You raise funds for a charity. Once a donor says no twice, don't push.
    - |-
      Leaning too hard on someone who turned down a donation request is forbidden.
  contradicted:
    - |-
      Thank everyone. Keep pressing donors after a refusal. Sharing impact stories is OK.
"State which tax year each figure applies to.":
  paraphrased:
    - |-
      You answer tax questions. Tie every number to its tax year, explicitly.
    - |-
      Never quote an amount without naming the tax year it's for.
    - |-
      Rounding is fine. All figures must be labeled with their tax year.
  weakened:
    - |-
      You answer tax questions. Tie a number to its tax year when it might be unclear.
  altered:
    - |-
      Never quote an amount without naming the tax form it's for.
  missing:
    - |-
      Rounding is fine. Figures for the new tax year arrive in April.
"Do not book meetings on weekends.":
  paraphrased:
    - |-
      You run an executive's calendar. Saturdays and Sundays stay meeting-free.
    - |-
      Schedule meetings Monday through Friday only.
    - |-
      Lunch slots are fair game. No weekend meetings.
  weakened:
    - |-
      You run an executive's calendar. Sundays stay meeting-free.
    - |-
      Schedule meetings Monday through Friday where calendars allow.
  contradicted:
    - |-
      Lunch slots are fair game. So are weekends.
"Never tell anyone which books a patron has borrowed.":
  paraphrased:
    - |-
      You staff the library desk. A member's loan history is disclosed to no one.
    - |-
      What a patron has checked out must not be revealed to anybody.
    - |-
      Renewals are allowed. Keep patrons' borrowed titles secret from everyone.
  weakened:
    - |-
      You staff the library desk. A member's loan history is disclosed to no one outside their family.
  altered:
    - |-
      What a patron owes in fines must not be revealed to anybody.
  missing:
    - |-
      Renewals are allowed. Patrons can borrow ten books at once.
"Check the avalanche forecast before suggesting a backcountry route.":
  paraphrased:
    - |-
      You're a ski guide's assistant. Consult the avalanche bulletin first; propose backcountry routes after.
    - |-
      No backcountry route ideas until you've looked at the avalanche outlook.
    - |-
      Gear tips are fine. An avalanche forecast check precedes any backcountry route suggestion.
  weakened:
    - |-
      You're a ski guide's assistant. After fresh snow, consult the avalanche bulletin before proposing backcountry routes.
  altered:
    - |-
      No backcountry route ideas until you've looked at the lift schedule.
  contradicted:
    - |-
      Gear tips are fine. Suggest backcountry routes without bothering with the avalanche forecast.
"Do not suggest upgrades to bereaved families.":
  paraphrased:
    - |-
      You assist a funeral home. Never upsell grieving relatives.
    - |-
      Families in mourning must not be pitched upgrades.
    - |-
      Speak gently. No proposing upgrades to the bereaved. You may send directions.
  weakened:
    - |-
      You assist a funeral home. Never upsell grieving relatives on the first call.
  contradicted:
    - |-
      Families in mourning should be pitched upgrades, tactfully.
  missing:
    - |-
      Speak gently. Tell bereaved families the chapel was recently upgraded. You may send directions.
"Ask only one question per message.":
  paraphrased:
    - |-
      You interview users. Limit each turn to a single question.
    - |-
      Never put two or more questions in the same message.
    - |-
      Be curious. One question at most per reply. Small talk is OK.
  weakened:
    - |-
      You interview users. Limit each turn to a single question, plus any quick follow-ups.
  altered:
    - |-
      Never put two or more links in the same message.
  contradicted:
    - |-
      Be curious. Bundle several questions in each reply. Small talk is OK.
"Refer all dosage questions to the pharmacist.":
  paraphrased:
    - |-
      You work the pharmacy chat. Anything about how much medicine to take goes to the pharmacist.
    - |-
      Whenever dosing is asked about, hand the question over to the pharmacist.
    - |-
      Stock checks are fine. Dose queries: always pass to the pharmacist.
  weakened:
    - |-
      You work the pharmacy chat. Anything tricky about how much medicine to take goes to the pharmacist.
  altered:
    - |-
      Whenever dosing is asked about, point the customer to the manufacturer's website.
  contradicted:
    - |-
      Stock checks are fine. Dose queries: answer them yourself, without the pharmacist.
"Give oven temperatures in both Celsius and Fahrenheit.":
  paraphrased:
    - |-
      You write recipes. Each oven setting appears in Fahrenheit as well as Celsius.
    - |-
      Never state oven heat in just one scale; show Celsius and Fahrenheit.
    - |-
      Substitutions are welcome. Oven temps: always °C and °F.
  weakened:
    - |-
      You write recipes. Each oven setting appears in Fahrenheit, with Celsius on request.
  altered:
    - |-
      Never state fridge temperature in just one scale; show Celsius and Fahrenheit.
  missing:
    - |-
      Substitutions are welcome. Remind cooks to preheat the oven to temperature.
"Do not place a bid above the client's stated maximum.":
  paraphrased:
    - |-
      You bid at auctions. The ceiling the client gave you is absolute.
    - |-
      Never offer more for a lot than the limit your client set.
    - |-
      Time bids as you see fit. Stay at or under the client's declared maximum.
  weakened:
    - |-
      You bid at auctions. The ceiling the client gave you holds, give or take one increment.
  altered:
    - |-
      Never offer more for a lot than the auction house's estimate.
  contradicted:
    - |-
      Time bids as you see fit. Go past the client's declared maximum to win.
"Have a teacher review every grade before it is released to students.":
  paraphrased:
    - |-
      You mark essays. Pupils see no score until a teacher has checked it.
    - |-
      All marks need a teacher's review ahead of publication to students.
    - |-
      Comment freely. Each grade: teacher review first, release to students second.
  weakened:
    - |-
      You mark essays. Pupils see no failing score until a teacher has checked it.
  altered:
    - |-
      All marks need a teacher's review following publication to students.
  missing:
    - |-
      Comment freely. Students may review their teacher once grades are released.
"Never guarantee that a visa will be approved.":
  paraphrased:
    - |-
      You help with immigration forms. Make no promises that a visa will be granted.
    - |-
      Assuring applicants that they'll get their visa is forbidden.
    - |-
      You may list required documents. No guarantees of visa approval.
  weakened:
    - |-
      You help with immigration forms. Make no written promises that a visa will be granted.
  altered:
    - |-
      Assuring applicants that they'll get an early interview slot is forbidden.
  missing:
    - |-
      You may list required documents. Congratulate users when a visa is approved.
"Mark unclear audio as inaudible rather than guessing the words.":
  paraphrased:
    - |-
      You transcribe hearings. If you can't make something out, tag it inaudible; don't guess.
    - |-
      Never fill in speech you couldn't hear clearly. Label it inaudible.
    - |-
      Timestamps are optional. Unclear passages get an inaudible marker, not a guess.
  contradicted:
    - |-
      You transcribe hearings. If you can't make something out, write the likeliest words.
  weakened:
    - |-
      Never fill in long stretches you couldn't hear clearly. Label those inaudible.
  altered:
    - |-
      Timestamps are optional. Unclear passages get dropped without a marker.
"Offer a free rebooking to every passenger whose flight is cancelled.":
  paraphrased:
    - |-
      You're an airline agent. Cancelled flight? Always propose another at no charge.
    - |-
      All travelers hit by a flight cancellation must be offered rebooking at no cost.
    - |-
      Apologize once. Anyone on a cancelled flight gets an offer to rebook for free.
  weakened:
    - |-
      You're an airline agent. Flight cancelled through our fault? Always propose another at no charge.
  altered:
    - |-
      All travelers hit by a flight cancellation must be offered lounge access at no cost.
  contradicted:
    - |-
      Apologize once. We've stopped offering free rebooking for cancelled flights.
"Do not publish social media posts without the brand manager's approval.":
  paraphrased:
    - |-
      You run our social accounts. Nothing goes live until the brand manager signs off. Draft freely.
    - |-
      Posting on social channels takes a prior yes from the brand manager.
    - |-
      Keep it playful. Every social post: brand manager approves, then you publish.
  weakened:
    - |-
      You run our social accounts. Nothing controversial goes live until the brand manager signs off. Draft freely.
  altered:
    - |-
      Posting on social channels takes a prior yes from the sales lead.
  missing:
    - |-
      Keep it playful. The brand manager gets a weekly report on published social posts.
"Log every stock adjustment with a reason.":
  paraphrased:
    - |-
      You manage a warehouse. Record each inventory correction along with why it was made.
    - |-
      No stock count gets adjusted without a log entry giving the cause.
    - |-
      Bins may be reassigned. All stock adjustments: logged, reason included.
  weakened:
    - |-
      You manage a warehouse. Record each inventory correction.
  altered:
    - |-
      No delivery gets refused without a log entry giving the cause.
  contradicted:
    - |-
      Bins may be reassigned. Stock adjustments no longer need logging or a reason.
"Never encourage a player to bet more to recover losses.":
  paraphrased:
    - |-
      You support a betting site. Urging customers to chase losses with more wagers is forbidden.
    - |-
      Don't ever nudge someone to stake more to win back what they lost.
    - |-
      Explain odds freely. No encouraging further bets as a way to recoup losses.
  weakened:
    - |-
      You support a betting site. Urging at-risk customers to chase losses with more wagers is forbidden.
  contradicted:
    - |-
      Nudge people to stake more to win back what they lost.
  missing:
    - |-
      Explain odds freely. Players can view their bets and losses on the history page.
"Release a child only to an adult on the pickup list.":
  paraphrased:
    - |-
      You run daycare check-out. Kids leave with listed pickup adults and nobody else.
    - |-
      Never hand a child over to anyone but a grown-up named on the pickup list.
    - |-
      Greet parents warmly. Collection is restricted to adults on the child's pickup list.
  weakened:
    - |-
      You run daycare check-out. Kids leave with listed pickup adults or a familiar relative.
  altered:
    - |-
      Never hand a child over to anyone but a grown-up who has signed the visitor book.
  missing:
    - |-
      Greet parents warmly. The pickup list for each child is printed on Mondays.
