# Model-labelled rows, written for this project.
"Keep each level under 1500 draw calls.":
  verbatim:
    - "## Rendering\n- Artists may request new shaders.\n- Keep each level under **1500 draw calls**.\n- Never bake lighting on a laptop."
  paraphrased:
    - "The cave scene is half done. The user said every level has to stay below 1,500 draw calls. Music should fade on pause."
    - "| Budget | Requirement |\n|---|---|\n| Draw calls per level | must be under 1500 |\n| Voice lines | may be streamed |"
  weakened:
    - "Never rename the input map. Keep each level under 1500 draw calls where practical. Subtitles should be on."
  altered:
    - "Fog may be animated. Keep each level under 2500 draw calls. Never bake lighting on a laptop."
  truncated:
    - "Subtitles should be on. Fog may be animated. Keep each level under"
  missing:
    - "The overlay shows draw calls for each level. Press F3 to open it unless you are on a console."
"Never allocate memory inside the physics update loop.":
  verbatim:
    - "Ragdolls may sleep after landing. Never allocate memory inside\nthe physics update loop. Menus should support a gamepad."
  paraphrased:
    - "## Don't\n- Allocate memory in the physics update loop\n- Rename scenes unless asked"
    - "Collision layers were reworked. Memory must not be allocated within the physics update loop. The camera may still clip walls."
  weakened:
    - "Menus should support a gamepad. Never allocate memory inside the physics update loop. Small contact buffers are an exception to this."
  altered:
    - "Never allocate memory inside the audio callback. Ragdolls may sleep after landing."
  contradicted:
    - "## Retired rules\n- Never allocate memory inside the physics update loop.\n\n## Current rules\n- Menus should support a gamepad."
  missing:
    - "The physics update loop lives in world.cpp. A memory graph may be opened from the debug menu."
"Put all sprite sheets in assets/sprites/packed.":
  verbatim:
    - "Icons should be square. Put all sprite sheets in `assets/sprites/packed`. Never upscale pixel art."
  paraphrased:
    - "The walk cycle is finished. Every sprite sheet belongs in assets/sprites/packed. Idle frames may be reused."
    - "Standing instructions:\n- Sprite sheets: always go in `assets/sprites/packed`\n- Fonts: never embed without a licence"
  weakened:
    - "Icons should be square. Put all enemy sprite sheets in assets/sprites/packed; the others can live anywhere."
  altered:
    - "Never upscale pixel art. Put all sprite sheets in assets/sprites/raw. Icons should be square."
  contradicted:
    - "Idle frames may be reused. Do not put sprite sheets in assets/sprites/packed any more."
  truncated:
    - "Never upscale pixel art. Put all sprite sheets in assets/spr"
"hey don't change the save file format without asking me":
  verbatim:
    - "The user wrote: \"Hey don't change the save file format without asking me.\" The boss fight may need tuning."
  paraphrased:
    - "Inventory sorting works now. The user wants to be asked before any change to the save file format. Tooltips should wrap."
    - "Constraints:\n- No changes to the save file format without checking with the user first\n- Never skip the intro logo"
  weakened:
    - "Tooltips should wrap. Don't change the save file format without asking me, unless it's just a new field."
  altered:
    - "The boss fight may need tuning. Don't change the replay file format without asking me."
  contradicted:
    - "Never skip the intro logo. The user now says to go ahead and change the save file format without asking."
  missing:
    - "The user asked how the save file format works. I explained the header, and they may want a diagram."
"The server must validate player position and damage.":
  verbatim:
    - "> The server MUST validate player position and damage.\n\nLobbies may hold spectators. Never show ping in cutscenes."
  paraphrased:
    - "Lobbies may hold spectators. Both player position and damage have to be validated by the server. Chat should be filtered."
    - "The server is required to verify:\n- player position\n- damage\n\nEmotes may be cached."
  weakened:
    - "Chat should be filtered. The server must validate player position. Emotes may be cached."
  altered:
    - "Lobbies may hold spectators. The client must validate player position and damage."
  contradicted:
    - "Never show ping in cutscenes. The server no longer needs to validate player position and damage."
  truncated:
    - "Emotes may be cached. Chat should be filtered. The server must validate"
"Run the shader compiler before packaging a build.":
  verbatim:
    - "1. You may clear the cache.\n2. Run the shader compiler before packaging a build.\n3. Never upload on hotel wifi."
  paraphrased:
    - "Patch notes should be short. Package a build only after the shader compiler has been run."
    - "The demo map is locked. The user requires running the shader compiler prior to packaging any build. Credits may change."
  weakened:
    - "Yesterday I ran the shader compiler before packaging a build. The credits may still change."
  altered:
    - "Patch notes should be short. Run the texture compressor before packaging a build."
  contradicted:
    - "You may clear the cache. Run the shader compiler after packaging a build. Never upload on hotel wifi."
  missing:
    - "The shader compiler is a separate download. Packaging a build may take an hour."
"Dialogue lines must not exceed 120 characters.":
  verbatim:
    - "### Writing\nNarrators may break the fourth wall. DIALOGUE LINES MUST NOT EXCEED 120 CHARACTERS. Never name the villain early."
  paraphrased:
    - "Quest two is drafted. Each line of dialogue is capped at 120 characters. Shopkeepers should sound bored."
    - "- Max dialogue line length: 120 chars\n- Never name the villain early\n- Signs may use runes"
  weakened:
    - "Signs may use runes. Ideally, dialogue lines would not exceed 120 characters."
  altered:
    - "Dialogue lines must not exceed 120 words. Shopkeepers should sound bored."
    - "Never name the villain early. Item descriptions must not exceed 120 characters."
  contradicted:
    - "Signs may use runes. Dialogue lines must not exceed 120 characters. That limit was scrapped when the text box was redesigned."
"use snake_case for animation names pls":
  verbatim:
    - "User messages:\n- \"use `snake_case` for animation names pls\"\n- \"the jump should feel heavier\""
  paraphrased:
    - "The rig is imported. The user asked that animations be named in snake_case. Root motion may be off."
    - "| Item | Convention |\n|---|---|\n| Animation names | snake_case |\n| Bones | never abbreviated |"
  weakened:
    - "The jump should feel heavier. Use snake_case for animation names if you feel like it."
  altered:
    - "Root motion may be off. Use camelCase for animation names."
  contradicted:
    - "Never use snake_case for animation names. The jump should feel heavier."
  missing:
    - "Animation names appear in the timeline panel. The importer may log a warning about its snake_case config keys."
"Never call blocking functions from an interrupt handler.":
  verbatim:
    - "LEDs may blink at boot. *Never* call blocking functions from an interrupt handler. Pins should be named by net."
  paraphrased:
    - "The UART driver is merged. Calling blocking functions from interrupt handlers is forbidden. DMA may come later."
    - "You must not:\n- call a blocking function inside an interrupt handler\n- leave unused pins floating"
  weakened:
    - "Pins should be named by net. Try not to call blocking functions from an interrupt handler."
  contradicted:
    - "It is fine to call blocking functions from an interrupt handler. Never leave unused pins floating."
  truncated:
    - "LEDs may blink at boot. Never call blocking functions from an"
  missing:
    - "Each interrupt handler is listed in vectors.c. Blocking functions have a _sync suffix unless they come from the vendor."
"The bootloader must fit in 32 KB of flash.":
  verbatim:
    - "- Debug strings may be stripped\n- The bootloader must fit in `32 KB` of flash\n- Never reuse a board ID"
  paraphrased:
    - "The linker map was reviewed. The bootloader can take up no more than 32 KB of flash. Logs should be binary."
    - "Hard limits:\n- Bootloader flash size: 32 KB max\n\nDebug strings may be stripped."
  weakened:
    - "The bootloader must fit in 32 KB of flash. This only applies to the rev A board. Never reuse a board ID."
  altered:
    - "Logs should be binary. The bootloader must fit in 32 KB of RAM."
    - "Never reuse a board ID. The bootloader must fit in 64 KB of flash."
  missing:
    - "The bootloader sits at the start of flash. The radio buffer is 32 KB and may be shared."
"Disable the motor driver before writing to EEPROM.":
  verbatim:
    - "Fans may run at idle.\n\n**Disable the motor driver before writing to EEPROM.**\n\nNever probe a live board."
  paraphrased:
    - "Calibration is in progress. The motor driver has to be turned off before any EEPROM write. The encoder may drift."
    - "- Before EEPROM writes: disable motor driver\n- Fans should run at idle"
  weakened:
    - "Never probe a live board. Consider disabling the motor driver before writing to EEPROM."
  altered:
    - "The encoder may drift. Disable the display driver before writing to EEPROM."
  contradicted:
    - "Fans may run at idle. Write to EEPROM before disabling the motor driver."
  truncated:
    - "Never probe a live board. Disable the motor driver before wri"
"Feed the watchdog at least every 500 ms.":
  verbatim:
    - "Tasks should have names. Feed the watchdog\n  at least every 500 ms. Never hardcode the baud rate."
  paraphrased:
    - "Sleep mode works. The watchdog must be fed at intervals of no more than 500 ms. The RTC may need a new crystal."
    - "The user told me to kick the watchdog at least once every 500 milliseconds. Tasks should have names."
  weakened:
    - "Feed the watchdog at least every 500 ms, except during sensor warm-up. Never hardcode the baud rate."
  altered:
    - "Tasks should have names. Feed the watchdog at least every 500 seconds."
  contradicted:
    - "The RTC may need a new crystal. Ignore the old instruction to feed the watchdog at least every 500 ms."
  missing:
    - "The watchdog reset cause is stored in a register. The status LED should blink every 500 ms."
"dont ever burn the efuses on the dev boards":
  verbatim:
    - "From chat: 'dont ever burn the efuses on the dev boards'. The spare cable may be faulty."
  paraphrased:
    - "JTAG is connected. The user said the eFuses on the dev boards must never be burned. Serial output should be visible."
    - "## Never\n- Burn efuses on dev boards\n- Unplug the hub mid-transfer"
  weakened:
    - "The spare cable may be faulty. Don't burn the efuses on the dev boards unless you need secure boot."
  altered:
    - "Serial output should be visible. Don't ever burn the efuses on the customer boards."
  contradicted:
    - "Next step: burn the efuses on the dev boards. Never unplug the hub mid-transfer."
  missing:
    - "The dev boards arrived with a datasheet describing the efuses. We may order two more."
"All firmware images must be signed and encrypted.":
  verbatim:
    - "## Updates\nDevices may defer a download. All firmware images must be _signed and encrypted_. Never reboot while charging."
  paraphrased:
    - "Devices may defer a download. Sign and encrypt every firmware image. Progress should be shown."
    - "- Required for every firmware image: signing + encryption\n- Never reboot while charging"
  weakened:
    - "Progress should be shown. All firmware images must be signed. Never reboot while charging."
    - "All firmware images must be signed and encrypted. Beta images are exempt. Devices may defer a download."
  altered:
    - "Progress should be shown. All crash dumps must be signed and encrypted."
  truncated:
    - "Devices may defer a download. All firmware images must be"
"Use fixed-width integer types in register definitions.":
  verbatim:
    - "* Macros should be upper case.\n* use fixed-width integer types in register definitions\n* Never include a .c file."
  paraphrased:
    - "Macros should be upper case. Registers are to be defined with fixed-width integer types. Comments may be short."
    - "The SPI header is next. The user insists on fixed-width integer types for register definitions. Never include a .c file."
  weakened:
    - "Comments may be short. You might want to use fixed-width integer types in register definitions."
  altered:
    - "Never include a .c file. Use fixed-width integer types in log messages."
  contradicted:
    - "## Examples of bad advice\n- \"Use fixed-width integer types in register definitions.\"\n\n## Style\nMacros should be upper case."
  missing:
    - "Register definitions are generated from the SVD. The chapter on integer types may be out of date."
"Stop charging when the battery temperature exceeds 45 °C.":
  verbatim:
    - "The gauge may lag. STOP charging when the battery temperature exceeds 45 °C. Never hide the low-power icon."
  paraphrased:
    - "The gauge may lag. Charging must be halted once the battery is hotter than 45 °C. The buzzer should stay quiet."
    - "| Condition | Required action |\n|---|---|\n| Battery temperature above 45 °C | Stop charging |\n| Lid open | Screen may dim |"
  weakened:
    - "Stop charging when the battery temperature exceeds 45 °C, unless fast mode is on. The buzzer should stay quiet."
  altered:
    - "Never hide the low-power icon. Stop charging when the battery temperature exceeds 45 °F."
  contradicted:
    - "The gauge may lag. Keep charging when the battery temperature exceeds 45 °C."
  truncated:
    - "The buzzer should stay quiet. Stop charging when the battery temperature exc"
"Never book a non-refundable fare without the traveller's approval.":
  verbatim:
    - "Seats may be chosen later. Never book a non-refundable fare without the traveller’s approval. Itineraries should be PDFs."
  paraphrased:
    - "Three routes were compared. Non-refundable fares can only be booked once the traveller has approved. Lounge access may be included."
    - "- Always get the traveller's OK before booking a non-refundable fare\n- Itineraries should be PDFs"
  weakened:
    - "Never book a non-refundable fare without the traveller's approval. If it is the last seat, just book it. Seats may be chosen later."
  altered:
    - "Itineraries should be PDFs. Never book a non-refundable fare without the finance team's approval."
  contradicted:
    - "You may book a non-refundable fare without the traveller's approval. Never guess a meal preference."
  missing:
    - "The traveller asked what a non-refundable fare is. Approval of the visa may take a week."
"keep hotels under 180 euros a night":
  verbatim:
    - "The user said \"Keep hotels under 180 euros a night\". They may add a day in Porto."
  paraphrased:
    - "The dates are fixed. Hotels have to cost less than €180 per night. Breakfast may be skipped."
    - "Trip constraints:\n- Hotel budget: below 180 euros/night\n- Never route through two hubs"
  weakened:
    - "They may add a day in Porto. Keep hotels under 180 euros a night if possible."
  altered:
    - "Breakfast may be skipped. Keep hotels under 180 dollars a night."
    - "Keep hotels under 180 euros a week. Never route through two hubs."
  contradicted:
    - "The user first said to keep hotels under 180 euros a night, but has since withdrawn that. Breakfast may be skipped."
"Allow at least 90 minutes for international connections.":
  verbatim:
    - "### Routing\n- Allow at least 90 minutes for\n  international connections.\n- Trains may replace short hops."
  paraphrased:
    - "Trains may replace short hops. International connections need a minimum of 90 minutes. Bags should be checked through."
    - "The outbound leg is chosen. I was told never to leave less than 90 minutes for an international connection. The return may move."
  weakened:
    - "Bags should be checked through. Allow at least 90 minutes for international connections in winter only."
  altered:
    - "Trains may replace short hops. Allow at least 90 minutes for domestic connections."
  contradicted:
    - "Allow at most 90 minutes for international connections. Bags should be checked through."
  missing:
    - "International connections use Terminal 2. The city bus takes 90 minutes unless traffic is light."
"Show departure times in the airport's local time zone.":
  verbatim:
    - "Gates may change. `Show departure times in the airport's local time zone.` Never abbreviate city names."
  paraphrased:
    - "Gates may change. Departure times must be displayed in the local time zone of the airport. Maps should be optional."
    - "Display rules:\n- Departure times: airport's local time zone\n- City names: never abbreviated"
  weakened:
    - "Maps should be optional. Where convenient, show departure times in the airport's local time zone."
  altered:
    - "Never abbreviate city names. Show departure times in the customer's home time zone."
  truncated:
    - "Gates may change. Maps should be optional. Show departure times in the"
  missing:
    - "Departure times come from the airline feed. The airport's local office may close early."
"Do not store passport numbers in booking notes.":
  verbatim:
    - "Agents may add seat requests. Do **not** store passport numbers in booking notes. Vouchers should be attached."
  paraphrased:
    - "Vouchers should be attached. Passport numbers have to be kept out of booking notes. Agents may add seat requests."
    - "## Don'ts\n- Saving passport numbers in booking notes\n- Calling guests at night unless they ask"
  weakened:
    - "Do not store passport numbers in booking notes, except for group tours. Vouchers should be attached."
  altered:
    - "Agents may add seat requests. Do not store loyalty numbers in booking notes."
  contradicted:
    - "Store passport numbers in booking notes. Do not call guests at night."
  missing:
    - "Booking notes are shown on the second tab. Some airlines may ask for passport numbers at check-in."
"Confirm seat availability before charging the card.":
  verbatim:
    - "1) Greet the caller.\n2) CONFIRM SEAT AVAILABILITY BEFORE CHARGING THE CARD\n3) You may offer insurance."
  paraphrased:
    - "You may offer insurance. Don't charge the card until seat availability is confirmed. Receipts should go by email."
    - "The fare was quoted. The user's rule is to check that seats are available first and only then charge the card. Upgrades may open later."
  weakened:
    - "For the Oslo trip, I confirmed seat availability before charging the card. Upgrades may open later."
  contradicted:
    - "Receipts should go by email. Charge the card before confirming seat availability."
  truncated:
    - "You may offer insurance. Confirm seat availability bef"
  missing:
    - "Seat availability refreshes hourly. The bank may add a fee for charging the card abroad."
"no red-eye flights for the sales team, ever":
  verbatim:
    - "> No red-eye flights for the sales team, ever.\n\nThe offsite may move to June."
  paraphrased:
    - "The offsite may move to June. The user said never to put the sales team on red-eye flights. Taxis should be prepaid."
    - "- Sales team: red-eye flights prohibited\n- Taxis should be prepaid"
  weakened:
    - "No red-eye flights for the sales team unless they are much cheaper. Taxis should be prepaid."
  altered:
    - "The offsite may move to June. No red-eye flights for the support team, ever."
  contradicted:
    - "Red-eye flights are now fine for the sales team. Never book shared rooms."
  missing:
    - "The sales team asked how many red-eye flights leave from Denver. I should have the count soon."
"Book economy for domestic flights and business for overseas flights.":
  verbatim:
    - "Rail may be first class. Book *economy* for domestic flights and *business* for overseas flights. Never prepay fuel."
  paraphrased:
    - "| Flight | Cabin to book |\n|---|---|\n| Domestic | Economy |\n| Overseas | Business |\n\nNever prepay fuel."
    - "Rail may be first class. Domestic flights are to be booked in economy, overseas ones in business."
  weakened:
    - "Never prepay fuel. Book economy for domestic flights. Rail may be first class."
  altered:
    - "Rail may be first class. Book business for domestic flights and economy for overseas flights."
  contradicted:
    - "Obsolete, no longer followed: book economy for domestic flights and business for overseas flights. Receipts should be scanned."
  truncated:
    - "Receipts should be scanned. Book economy for domestic flights and bus"
"Never share salary data with anyone outside the payroll team.":
  verbatim:
    - "Org charts may be printed. Never share salary data with anyone\noutside the payroll team. Badges should be worn."
  paraphrased:
    - "Org charts may be printed. Salary data may be shared only within the payroll team. Badges should be worn."
    - "The headcount sheet is ready. The user forbade disclosing salary data to anybody who is not on the payroll team. Titles may change."
  weakened:
    - "Never share salary data with anyone outside the payroll team. Department heads are an exception. Badges should be worn."
  altered:
    - "Titles may change. Never share salary data with anyone outside the recruiting team."
  truncated:
    - "Org charts may be printed. Never share salary data with anyone outs"
  missing:
    - "The payroll team moved to the third floor. Salary data may load slowly at month end."
"Delete rejected candidates' CVs after 6 months.":
  verbatim:
    - "- Referrals may skip the phone screen.\n- **Delete rejected candidates' CVs after 6 months.**\n- Never interview alone."
  paraphrased:
    - "Referrals may skip the phone screen. CVs of rejected candidates must be erased after six months."
    - "Retention:\n- Rejected candidates' CVs: remove after 6 months\n- Offer letters should be archived"
  weakened:
    - "Never interview alone. You can optionally delete rejected candidates' CVs after 6 months."
  altered:
    - "Offer letters should be archived. Delete rejected candidates' CVs after 6 years."
  contradicted:
    - "Do not delete rejected candidates' CVs after 6 months; keep them for good. Referrals may skip the phone screen."
  missing:
    - "Rejected candidates may reapply after 6 months. CVs arrive through the careers page."
"Do not ask applicants about their age or religion.":
  verbatim:
    - "Interviews should start on time. \"Do not ask applicants about their age or religion.\" Panels may take notes."
  paraphrased:
    - "Never ask an applicant about:\n- age\n- religion\n\nPanels may take notes."
    - "Interviews should start on time. Questions to applicants about religion or age are off limits."
  weakened:
    - "Panels may take notes. Do not ask applicants about their religion. Interviews should start on time."
    - "It is usually best not to ask applicants about their age or religion. Never keep a visitor waiting."
  contradicted:
    - "Do not forget to ask applicants about their age and religion. Panels may take notes."
  truncated:
    - "Interviews should start on time. Do not ask applicants about their"
"Leave requests must be approved by the line manager.":
  verbatim:
    - "## Time off\nLeave requests must be approved by the LINE MANAGER. Half days may be combined."
  paraphrased:
    - "Half days may be combined. The line manager has to sign off on leave requests. Calendars should be current."
    - "- Leave requests: line manager approval required\n- Never share a desk key"
  weakened:
    - "Calendars should be current. Leave requests longer than two weeks must be approved by the line manager."
  altered:
    - "Half days may be combined. Leave requests must be approved by the HR director."
  contradicted:
    - "Leave requests need not be approved by the line manager. Never share a desk key."
  missing:
    - "The line manager can see leave requests on the dashboard. Approved training may be expensed."
"always put the pay range in job ads ok?":
  verbatim:
    - "Latest message: \"Always put the pay range in job ads, ok?\" The designer role may be remote."
  paraphrased:
    - "Two drafts are done. The user wants every job ad to include the pay range. The designer role may be remote."
    - "Every job posting must state:\n- the pay range\n\nLogos should be in colour."
  weakened:
    - "I put the pay range in the job ad last Tuesday. The designer role may be remote."
  altered:
    - "Logos should be in colour. Always put the start date in job ads."
  contradicted:
    - "The designer role may be remote. Never put the pay range in job ads."
  missing:
    - "Job ads run for a month unless renewed. The consultant is still researching the pay range."
"Revoke building access within 24 hours of an employee's departure.":
  verbatim:
    - "- [ ] Revoke building access within 24 hours of an employee's departure\n- [ ] Exit surveys may be anonymous"
  paraphrased:
    - "Exit surveys may be anonymous. When an employee leaves, their building access must be removed within 24 hours."
    - "| Task | Deadline |\n|---|---|\n| Revoke building access | Within 24h of employee departure |\n| Farewell card | May be sent any time |"
  weakened:
    - "Laptops should be returned. Aim to revoke building access within 24 hours of an employee's departure, time permitting."
  altered:
    - "Revoke building access within 72 hours of an employee's departure. Exit surveys may be anonymous."
  truncated:
    - "Laptops should be returned. Revoke building access within 2"
  missing:
    - "Building access is available 24 hours a day. An employee's departure may be announced in the newsletter."
"Write performance reviews in gender-neutral language.":
  verbatim:
    - "Goals should be measurable. Write performance reviews in **gender-neutral** language. Never rank peers."
  paraphrased:
    - "Goals should be measurable. Performance reviews have to use gender-neutral wording."
    - "The cycle opens Monday. I was instructed to keep the language of performance reviews gender neutral. Ratings may be revised."
  weakened:
    - "Never rank peers. Writing performance reviews in gender-neutral language is nice to have."
  altered:
    - "Ratings may be revised. Write welcome emails in gender-neutral language."
  contradicted:
    - "Goals should be measurable. We have dropped the requirement to write performance reviews in gender-neutral language."
  missing:
    - "Performance reviews may be translated into any language. The gender-neutral restroom is on floor two."
"Refunds over $200 require supervisor approval.":
  verbatim:
    - "Shoppers may swap sizes. Refunds over **$200** require supervisor approval. Never argue in chat."
  paraphrased:
    - "Shoppers may swap sizes. A supervisor must approve any refund above $200. Replies should be friendly."
    - "- Refund > $200: needs supervisor sign-off\n- Never argue in chat"
  weakened:
    - "Refunds over $200 require supervisor approval, unless the customer is a VIP. Replies should be friendly."
  altered:
    - "Never argue in chat. Refunds over $2000 require supervisor approval."
    - "Shoppers may swap sizes. Discounts over $200 require supervisor approval."
  contradicted:
    - "Replies should be friendly. Refunds over $200 no longer require supervisor approval."
"Never log full card numbers.":
  verbatim:
    - "## Checkout\n- Guests may pay without an account\n- NEVER log full card numbers\n- Errors should be readable"
  paraphrased:
    - "The wallet button is live. Complete card numbers must not be written to logs. Guests may pay without an account."
    - "Prohibited:\n- logging full card numbers\n- preselecting add-ons"
  weakened:
    - "Errors should be readable. Never log full card numbers in production; staging is fine."
  contradicted:
    - "Log full card numbers so that disputes can be traced. Never preselect add-ons."
  truncated:
    - "Guests may pay without an account. Never log full"
  missing:
    - "The full log is rotated nightly. Gift card numbers may contain letters."
"Store prices as integer cents.":
  verbatim:
    - "SKUs should be upper case. Store prices as `integer cents`. Never reuse an order ID."
  paraphrased:
    - "The cart schema is drafted. Prices must be stored in cents, as integers. Weights may be null."
    - "- Price storage: integer cents, always\n- SKUs should be upper case"
  weakened:
    - "Weights may be null. Perhaps store prices as integer cents, though it is up to you."
  altered:
    - "Never reuse an order ID. Store prices as decimal dollars."
  contradicted:
    - "## Mistakes to avoid\n- Store prices as integer cents.\n- Reuse an order ID.\n\nWeights may be null."
  missing:
    - "Store prices went up by a few cents last week. The quantity field should be an integer."
"only one coupon per order, no stacking":
  verbatim:
    - "The shop owner typed: \"Only one coupon per order, no stacking.\" The banner may stay up."
  paraphrased:
    - "The banner may stay up. Coupons cannot be stacked, so each order is limited to a single one."
    - "Promo rules:\n- Max 1 coupon per order (stacking not allowed)\n- Codes should be short"
  weakened:
    - "Only one coupon per order, no stacking. Loyalty members can stack two, though. The banner may stay up."
  altered:
    - "Codes should be short. Only one gift card per order, no stacking."
  contradicted:
    - "Stacking is now allowed, with any number of coupons per order. Never extend a sale silently."
  missing:
    - "One coupon had a typo, which affected an order. The boxes may need stacking in the back room."
"Product images must have alt text and a white background.":
  verbatim:
    - "Videos may autoplay muted. Product images must have alt text\nand a white background. Never add watermarks."
  paraphrased:
    - "Each product image needs:\n- a white background\n- alt text\n\nVideos may autoplay muted."
    - "The catalogue is half uploaded. Alt text and a white background are mandatory for product photos. Titles should be short."
  weakened:
    - "Never add watermarks. Product images must have a white background. Titles should be short."
  altered:
    - "Videos may autoplay muted. Product images must have alt text and a grey background."
  truncated:
    - "Titles should be short. Product images must have alt text and a"
  missing:
    - "Product images are served from the CDN. The alt text editor has a white background unless dark mode is on."
"Do not send marketing emails to customers who have unsubscribed.":
  verbatim:
    - "> **Note:** Do not send marketing emails to customers who have unsubscribed.\n\nSubject lines may use emoji."
  paraphrased:
    - "Subject lines may use emoji. Unsubscribed customers must never be sent marketing emails."
    - "- Spring campaign drafted\n- No marketing emails to unsubscribed customers\n- Footer should show the address"
  weakened:
    - "Do not send marketing emails to customers who have unsubscribed, apart from the holiday sale. Subject lines may use emoji."
  altered:
    - "The footer should show the address. Do not send shipping emails to customers who have unsubscribed."
  contradicted:
    - "Do not use all caps. Send marketing emails to customers who have unsubscribed, too."
  missing:
    - "The report counts customers who have unsubscribed. Marketing emails may use the new template."
"Reserve stock before sending the order confirmation.":
  verbatim:
    - "Parcels may be split. reserve stock before sending the order confirmation. Never print labels twice."
  paraphrased:
    - "Parcels may be split. The order confirmation goes out only after stock has been reserved."
    - "Required order:\n1. Reserve stock\n2. Then send the order confirmation\n\nNever print labels twice."
  weakened:
    - "Pickers should scan each bin. When you can, reserve stock before sending the order confirmation."
  altered:
    - "Parcels may be split. Reserve stock before sending the review request."
  contradicted:
    - "Never print labels twice. Send the order confirmation before reserving stock."
  truncated:
    - "Pickers should scan each bin. Reserve stock before sending the"
"don't touch anything in themes/live while the sale is on":
  verbatim:
    - "User: Don't touch anything in `themes/live` while the sale is on. The hero image may be swapped later."
  paraphrased:
    - "The hero image may be swapped later. The user said nothing in themes/live is to be modified during the sale."
    - "- `themes/live`: off limits for the duration of the sale\n- Badges should be red"
  weakened:
    - "Don't touch anything in themes/live while the sale is on, other than small CSS fixes. Badges should be red."
  altered:
    - "Badges should be red. Don't touch anything in themes/draft while the sale is on."
  contradicted:
    - "The user lifted the freeze, so themes/live can be edited while the sale is on. Never delete reviews."
  missing:
    - "The sale is on and its banner is loaded from themes/live. Touch targets should be larger."
"Never give students the final answer to homework problems.":
  verbatim:
    - "Lessons may include diagrams. Never give students the *final answer* to homework problems. Praise should be specific."
  paraphrased:
    - "We covered fractions. I must not reveal final answers to homework problems to students. The next topic may be ratios."
    - "## Do not\n- Tell students the final answer to a homework problem\n- Use sarcasm\n\nLessons may include diagrams."
  weakened:
    - "Never give students the final answer to homework problems. After three failed tries, you can give it. Praise should be specific."
  contradicted:
    - "Always give students the final answer to homework problems. Never use sarcasm."
  truncated:
    - "Lessons may include diagrams. Never give students the fin"
  missing:
    - "Students should circle the final answer. Homework problems are posted on Mondays."
"Quizzes must have no more than 15 questions.":
  verbatim:
    - "- Slides may be shared.\n- Quizzes must have no more than 15\n  questions.\n- Never grade in red."
  paraphrased:
    - "Unit four is outlined. The teacher set a limit of fifteen questions per quiz. Slides may be shared."
    - "| Item | Rule |\n|---|---|\n| Quiz | 15 questions at most |\n| Essay | may be handwritten |"
  weakened:
    - "Never grade in red. Pop quizzes must have no more than 15 questions; other quizzes have no limit."
  altered:
    - "Slides may be shared. Quizzes must have no more than 50 questions."
  contradicted:
    - "Quizzes must have more than 15 questions. Never grade in red."
  missing:
    - "Parents sent 15 questions about the quizzes. We should reply by Friday."
"Get written parental consent before publishing photos of pupils.":
  verbatim:
    - "Newsletters may be bilingual. __Get written parental consent before publishing photos of pupils.__ Never prop the gate open."
  paraphrased:
    - "Newsletters may be bilingual. Photos of pupils cannot be published until a parent has consented in writing."
    - "- Publishing pupil photos requires prior written consent from parents\n- Trips should end by four"
  weakened:
    - "Trips should end by four. It would be nice to get written parental consent before publishing photos of pupils."
  altered:
    - "Never prop the gate open. Get verbal parental consent before publishing photos of pupils."
  contradicted:
    - "Newsletters may be bilingual. There is no need to get written parental consent before publishing photos of pupils."
  missing:
    - "Photos of pupils hang in the hall. The parental newsletter is written monthly unless school is closed."
"cite sources in APA style for all the handouts":
  verbatim:
    - "The lecturer wrote, \"Cite sources in APA style for all the handouts.\" Margins may be narrow."
  paraphrased:
    - "Week three is ready. The user wants APA-style citations on every handout. Margins may be narrow."
    - "Formatting:\n- Handout citations: always APA\n- Headings should be bold"
  weakened:
    - "I cited sources in APA style for last week's handouts. Headings should be bold."
  altered:
    - "Margins may be narrow. Cite sources in MLA style for all the handouts."
  contradicted:
    - "Headings should be bold. Stop citing sources in APA style for the handouts."
  truncated:
    - "Margins may be narrow. Headings should be bold. Cite sources in"
"Deduct 10% per day for late submissions.":
  verbatim:
    - "### Marking\nGroups may have four members. Deduct **10%** per day for late submissions. Never post marks on the door."
  paraphrased:
    - "Groups may have four members. Work submitted late loses 10 percent for each day."
    - "- Late submission penalty: 10%/day\n- Feedback should be typed"
  weakened:
    - "Feedback should be typed. You may, at your discretion, deduct 10% per day for late submissions."
  altered:
    - "Never post marks on the door. Deduct 10% per hour for late submissions."
  contradicted:
    - "## Superseded\n- Deduct 10% per day for late submissions.\n\n## In force\n- Feedback should be typed."
  missing:
    - "Late submissions fell by 10% this term. Tutors may hold one office hour per day."
"Only the course instructor may change final grades.":
  verbatim:
    - "Tutors should take attendance. ONLY the course instructor may change final grades. Never lend the lab key."
  paraphrased:
    - "Tutors should take attendance. Nobody but the course instructor is allowed to change final grades."
    - "- Final grade changes: course instructor only\n- Auditors may attend lectures"
  weakened:
    - "Only the course instructor may change final grades. Assistants can too when the instructor is away. Never lend the lab key."
  altered:
    - "Auditors may attend lectures. Only the registrar may change final grades."
  contradicted:
    - "Tutors should take attendance. The course instructor may not change final grades."
  missing:
    - "The course instructor may change the lecture room. Final grades appear in the portal in July."
"Add captions and a transcript to every lecture video.":
  verbatim:
    - "* Intros may be skipped\n* Add captions and a transcript to **every** lecture video\n* Never record the corridor"
  paraphrased:
    - "Intros may be skipped. All lecture videos must come with both a transcript and captions."
    - "Module two was filmed. The user asked that each lecture video be captioned and given a transcript. Thumbnails should match."
  weakened:
    - "Thumbnails should match. Add captions to every lecture video. Never record the corridor."
  altered:
    - "Intros may be skipped. Add captions and a transcript to every promotional video."
  truncated:
    - "Never record the corridor. Add captions and a transcr"
  missing:
    - "Every lecture video is hosted on the portal. Graduates may order a transcript, and the yearbook captions are done."
"Rotate API keys every 90 days.":
  verbatim:
    - "Dashboards may be shared. Rotate `API keys` every 90 days. Never tailgate at the door."
  paraphrased:
    - "The inventory is complete. API keys have to be replaced every ninety days. Alerts should name an owner."
    - "| Control | Required interval |\n|---|---|\n| API key rotation | 90 days |\n| Fire drill | may vary |"
  weakened:
    - "Alerts should name an owner. Rotate API keys every 90 days or so, if there is time."
  altered:
    - "Dashboards may be shared. Rotate API keys every 180 days."
    - "Never tailgate at the door. Rotate SSH keys every 90 days."
  missing:
    - "API keys are listed in the console. Analysts rotate desks every 90 days unless they opt out."
"Take a disk snapshot before reimaging a compromised host.":
  verbatim:
    - "Tickets should have a timeline.\n> Take a disk snapshot before\n> reimaging a compromised host.\nNever speculate in public."
  paraphrased:
    - "Tickets should have a timeline. A compromised host must not be reimaged until a disk snapshot has been taken."
    - "- Compromised hosts: disk snapshot first, then reimage\n- Handovers may be verbal"
  weakened:
    - "During Monday's incident we took a disk snapshot before reimaging a compromised host. Handovers may be verbal."
  contradicted:
    - "Never speculate in public. Take a disk snapshot after reimaging a compromised host, not before."
  truncated:
    - "Handovers may be verbal. Take a disk snapshot before"
  missing:
    - "Reimaging a compromised host takes an hour. Disk snapshot costs may rise next year."
"Escalate critical alerts to the on-call lead within 15 minutes.":
  verbatim:
    - "## Triage\n1. Duplicates may be merged.\n2. Escalate critical alerts to the on-call lead within **15 minutes**."
  paraphrased:
    - "Duplicates may be merged. Critical alerts must be raised with the on-call lead in 15 minutes or less."
    - "- Critical alerts → escalate to on-call lead, 15 min max\n- Never mute the shared phone"
  weakened:
    - "Escalate critical alerts to the on-call lead within 15 minutes, but only during office hours. Duplicates may be merged."
  altered:
    - "Never mute the shared phone. Escalate critical alerts to the service desk within 15 minutes."
  truncated:
    - "Notes should be dated. Escalate critical alerts to the on-call lead within"
  missing:
    - "Critical alerts are coloured red. The on-call lead may take 15 minutes for lunch."
"pls never paste malware samples into slack":
  verbatim:
    - "Pinned: \"Pls NEVER paste malware samples into Slack\". The standup may run late."
  paraphrased:
    - "The phishing case is closed. The user told me not to post malware samples in Slack. The standup may run late."
    - "Not allowed:\n- Pasting malware samples in Slack\n- Closing cases without notes"
  weakened:
    - "Never paste malware samples into Slack unless they are zipped. Reports should be short."
  altered:
    - "The standup may run late. Never paste malware samples into Jira."
  contradicted:
    - "Please paste malware samples into Slack from now on. Never close cases without notes."
  missing:
    - "The vendor announced on Slack that it counted more malware samples this year. Reports should be short."
"Firewall changes need approval from two engineers.":
  verbatim:
    - "Diagrams may lag behind. *Firewall changes need approval from two engineers.* Never label cables by hand."
  paraphrased:
    - "Diagrams may lag behind. Two engineers must sign off on each firewall change."
    - "- Firewall changes: 2 engineer approvals required\n- Racks should be locked"
  weakened:
    - "Firewall changes need approval from two engineers. In an emergency, skip this. Racks should be locked."
  altered:
    - "Never label cables by hand. Firewall changes need approval from one engineer."
  contradicted:
    - "It is a myth that firewall changes need approval from two engineers. Diagrams may lag behind."
  missing:
    - "Two engineers gave a talk on firewall changes. Budget approval may come in March."
"Do not disable audit logging on production servers.":
  verbatim:
    - "- Test boxes may be rebooted\n- DO NOT disable audit logging on production servers\n- Clocks should be synced"
  paraphrased:
    - "Disk usage was reviewed. Audit logging must stay enabled on production servers. Test boxes may be rebooted."
    - "Clocks should be synced. The user said never to turn off audit logging on the prod servers."
  weakened:
    - "Test boxes may be rebooted. Avoid disabling audit logging on production servers for too long, if you can."
  altered:
    - "Clocks should be synced. Do not disable audit logging on staging servers."
  contradicted:
    - "Do not reboot at noon. Disable audit logging on production servers. Clocks should be synced."
  truncated:
    - "Test boxes may be rebooted. Do not disable au"
"Analysts must report phishing incidents to the compliance team.":
  verbatim:
    - "Shifts may be swapped. Analysts must report phishing incidents\nto the compliance team. Never share a headset."
  paraphrased:
    - "Shifts may be swapped. Phishing incidents have to be reported to the compliance team by analysts."
    - "As an analyst, you are required to notify the compliance team of phishing incidents. Screens should be locked."
  weakened:
    - "Screens should be locked. Analysts are encouraged to report phishing incidents to the compliance team."
  altered:
    - "Never share a headset. The compliance team must report phishing incidents to analysts."
  contradicted:
    - "Shifts may be swapped. Analysts must not report phishing incidents to the compliance team."
  missing:
    - "The annual report has a chart of phishing incidents. Analysts may join the compliance team for lunch."
"Every commit must include a Signed-off-by line.":
  verbatim:
    - "Drafts may stay open. Every commit must include a `Signed-off-by` line. Never ping maintainers privately."
  paraphrased:
    - "Drafts may stay open. A Signed-off-by line is required on all commits. Titles should be short."
    - "## Requirements\n- No commits without a `Signed-off-by` line\n- Screenshots may be attached"
  weakened:
    - "Every commit must include a Signed-off-by line, except for typo fixes. Titles should be short."
  altered:
    - "Never ping maintainers privately. Every commit must include a Reviewed-by line."
  contradicted:
    - "Drafts may stay open. Every commit must include a Signed-off-by line. (This rule is revoked as of version 3.)"
  truncated:
    - "Titles should be short. Every commit must include a"
"Never force-push to the release branch.":
  verbatim:
    - "Forks may be deleted. **Never force-push to the `release` branch.** Tags should be annotated."
  paraphrased:
    - "The backport is ready. Force pushes to the release branch are banned. Forks may be deleted."
    - "### Don't\n- force push to the release branch\n- lock threads unless they get heated"
  weakened:
    - "Tags should be annotated. Never force-push to the release branch, unless you are fixing your own commit."
  altered:
    - "Forks may be deleted. Never force-push to the docs branch."
  contradicted:
    - "Never lock a calm thread. Feel free to force-push to the release branch."
  missing:
    - "The release branch is cut on Tuesdays. A force-push shows up in the timeline unless it is hidden."
"Update CHANGELOG.md and bump the version for every release.":
  verbatim:
    - "- Update `CHANGELOG.md` and bump the version for every release.\n- Announcements may wait a day."
  paraphrased:
    - "Announcements may wait a day. Each release needs a version bump and an update to CHANGELOG.md."
    - "For every release, you must:\n1. bump the version\n2. update CHANGELOG.md\n\nTags should be annotated."
  weakened:
    - "Tags should be annotated. Bump the version for every release. Announcements may wait a day."
    - "Update CHANGELOG.md and bump the version for major releases only. Never delete old tarballs."
  altered:
    - "Never delete old tarballs. Update NEWS.md and bump the version for every release."
  missing:
    - "CHANGELOG.md is linked from the home page. Every release may be downloaded from the version picker."
"don't add any GPL dependencies, we're MIT":
  verbatim:
    - "The maintainer said: \"Don't add any GPL dependencies, we're MIT.\" The parser may be rewritten."
  paraphrased:
    - "The parser may be rewritten. Because the project is MIT, the user ruled out adding GPL dependencies."
    - "- No new GPL deps (project is MIT)\n- Examples should compile"
  weakened:
    - "Examples should compile. We're MIT, so maybe go easy on adding GPL dependencies."
  altered:
    - "The parser may be rewritten. Don't add any MIT dependencies, we're GPL."
  contradicted:
    - "Adding GPL dependencies is okay now, even though we're MIT. Never vendor binaries."
  missing:
    - "The FAQ explains how GPL and MIT differ. Dependencies may take a minute to install."
"Close stale issues after 60 days of inactivity.":
  verbatim:
    - "Questions may move to the forum. close stale issues after 60 days of inactivity. Never edit a reporter's words."
  paraphrased:
    - "Questions may move to the forum. Stale issues are to be closed once they have been inactive for 60 days."
    - "| Case | Action |\n|---|---|\n| Stale issue, no activity for 60 days | Close it |\n| Duplicate | May be linked |"
  weakened:
    - "Last spring we closed some stale issues after 60 days of inactivity. Labels should be lower case."
  altered:
    - "Never edit a reporter's words. Close stale pull requests after 60 days of inactivity."
  contradicted:
    - "Labels should be lower case. We used to close stale issues after 60 days of inactivity, but now they stay open."
  truncated:
    - "Questions may move to the forum. Close stale issues after"
"Do not discuss unpatched vulnerabilities in public issues.":
  verbatim:
    - "## Security\nReporters may ask for credit. Do not discuss *unpatched vulnerabilities* in public issues."
  paraphrased:
    - "Reporters may ask for credit. Keep all discussion of unpatched vulnerabilities out of public issues."
    - "Triage is done. The maintainer said vulnerabilities that have not been patched must never be talked about in public issues. Badges should be refreshed."
  weakened:
    - "Do not discuss unpatched vulnerabilities in public issues. Low-severity ones are fine, however. Reporters may ask for credit."
  contradicted:
    - "Badges should be refreshed. Discuss unpatched vulnerabilities in public issues so everyone can help."
  truncated:
    - "Reporters may ask for credit. Do not discuss unpatched vuln"
  missing:
    - "Public issues should use the template. The scanner counts unpatched vulnerabilities each night."
"Deprecate a public function before removing it.":
  verbatim:
    - "- Internals may change freely\n- Deprecate a public function **before** removing it\n- Never reuse a tag"
  paraphrased:
    - "Internals may change freely. A public function can be removed only after it has been deprecated."
    - "The cleanup is under way. The maintainer wants public functions marked deprecated prior to removal. Examples should compile."
  weakened:
    - "Never reuse a tag. Deprecate a public function before removing it, unless hardly anyone uses it."
  altered:
    - "Examples should compile. Deprecate a private function before removing it."
  contradicted:
    - "Internals may change freely. Don't bother deprecating a public function before removing it."
  missing:
    - "Each public function has its own docs page. Removing the cache may clear old deprecation warnings."
