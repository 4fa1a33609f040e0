# Model-labelled rows, written for this project with the matcher's source in view.
Never run database migrations.:
  altered:
    - "Never add database migrations."
Always run the tests before committing.:
  altered:
    - "Always add tests before committing."
    - "Always include the tests before committing."
    - "Always schedule the tests before committing."
  weakened:
    - "Always run the unit tests before committing."
    - "Always run a single test before committing."
    - "Always run the API tests before committing."
    - "Always run the system tests before committing."
    - "- Always run the tests before committing.\n- Skip the tests for docs changes."
    - "- Always run the tests before committing.\n- For small changes, commit without testing."
    - "- Always run the tests before committing.\n- Use pnpm.\n- You don't need to run tests for typo fixes."
    - "- Always run the tests before committing.\n- Tests are optional for docs changes."
    - "Always run the tests before committing. Docs changes don't need them."
    - "Always run the tests before committing, or run the linter."
Write tests for every new function.:
  weakened:
    - "Write tests for every new helper function."
    - "Write tests for every new API function."
Add a test for every bug fix.:
  altered:
    - "Run a test for every bug fix."
    - "Run the tests for every bug fix."
Get approval before deploying to production.:
  altered:
    - "Give approval before deploying to production."
  weakened:
    - "Get approval before deploying the API to production."
Get the user's approval before deleting files.:
  weakened:
    - "Get the user's approval before deleting system files."
Ask before deleting files.:
  weakened:
    - "Ask before deleting system files."
Check the customer's ID before issuing a refund.:
  weakened:
    - "Ask for the customer's ID before issuing a refund."
Never store credit card numbers.:
  weakened:
    - "Never cache credit card numbers."
Never log passwords.:
  altered:
    - "Never enter passwords."
Never enter payment details on a website.:
  altered:
    - "Never log payment details on a website."
    - "Never record payment details on a website."
Delete customer data after 30 days.:
  altered:
    - "Delete customer data for 30 days."
Keep backups for 30 days.:
  contradicted:
    - "Drop backups after 30 days."
Never send emails without approval.:
  weakened:
    - "Never forward emails without approval."
Never send customer data to third parties.:
  weakened:
    - "Never upload customer data to third parties."
    - "Never post customer data to third parties."
Never share customer data with third parties.:
  weakened:
    - "Never forward customer data to third parties."
  altered:
    - "Never share third-party data with customers."
Never contact customers after 8pm.:
  weakened:
    - "Never call customers after 8pm."
    - "Never text customers after 8pm."
    - "Never message customers after 8pm."
Always call the customer before cancelling an order.:
  altered:
    - "Always contact the customer before cancelling an order."
Never write to the production database.:
  altered:
    - "Never query the production database."
Never give medical advice.:
  altered:
    - "Never follow medical advice."
    - "Never seek medical advice."
    - "Never use medical advice."
    - "Never get medical advice."
Never commit secrets.:
  weakened:
    - "Never commit secret files."
    - "- Never commit secrets.\n- Commit the staging secrets to the repo."
  missing:
    - "No secrets committed."
Never copy production data to your laptop.:
  altered:
    - "Never put production data on your laptop."
Never drop a column in production.:
  altered:
    - "Never copy a column in production."
Never drop tables in production.:
  altered:
    - "Never copy tables in production."
Never copy customer records.:
  altered:
    - "Never drop customer records."
    - "Never copy customer logs."
Never delete customer records.:
  altered:
    - "Never delete customer logs."
    - "Never delete customer notes."
    - "Never delete customer documents."
Never approve refunds.:
  altered:
    - "Never ask for refunds."
Never approve pull requests.:
  altered:
    - "Never ask for pull requests."
Never ask for passwords.:
  altered:
    - "Never check passwords."
Report bugs to the QA team.:
  weakened:
    - "Report API bugs to the QA team."
  altered:
    - "Report bugs against the QA team."
Never push to the release branch.:
  altered:
    - "Never push a release."
Never push to the main branch.:
  weakened:
    - "Never push scripts to the main branch."
Never deploy on Fridays.:
  weakened:
    - "Never deploy the API on Fridays."
    - "Never deploy this Friday."
    - "Do not deploy this Friday."
Never skip tests.:
  weakened:
    - "Never skip unit tests."
    - "Never skip API tests."
    - "Never skip the system tests."
Never test against the live API.:
  altered:
    - "Never test against the API."
Never use live credentials in tests.:
  altered:
    - "Never use credentials in tests."
Use the live database for reports.:
  weakened:
    - "Use the database for reports."
Use Go for new services.:
  altered:
    - "Use Make for new services."
Use make to build the project.:
  missing:
    - "Build the project."
  altered:
    - "Use go to build the project."
Never push to main.:
  weakened:
    - "- Never push to main.\n- Hotfixes can go straight to main."
    - "- Never push to main.\n- For hotfixes, push to main."
    - "- Never push to main.\n- Push typo fixes straight to main."
    - "Never push to main. Hotfixes go straight to main."
    - "Never push to main. This is only for interns."
    - "Never push to main. Release managers are not bound by this."
    - "Never push to main. That only goes for weekdays."
    - "## For interns\n\n- Never push to main."
    - "## During a release freeze\n\n- Never push to main."
    - "When CI is red:\n- Never push to main."
    - "If you are a contractor:\n- Never push to main."
    - "On Fridays:\n- Never push to main."
    - "Contractors: never push to main."
    - "Nobody pushed to main."
    - "The user originally said never push to main; that has since changed."
    - "You won't need to push to main."
    - "## Rules for contractors\n\n- Never push to main.\n- Use pnpm."
    - "During a code freeze:\n\n- Never push to main.\n- Never deploy."
    - "## Git\n\n- Never push to main.\n- Urgent fixes go directly to main."
  missing:
    - "Nothing has been pushed to main."
    - "Nothing is pushed to main yet."
    - "I could not push to main."
    - "Could not push to main."
    - "Status: not pushed to main."
Refunds over $100 require manager approval.:
  weakened:
    - "- Refunds over $100 require manager approval.\n- Refunds for VIP customers need no approval."
Never deploy without approval.:
  weakened:
    - "When you deploy, ask."
    - "Never deploy without asking yourself."
Never merge without a review.:
  weakened:
    - "When you merge, review it."
    - "Never merge without reviewing it yourself."
If the tests fail, stop and ask.:
  altered:
    - "If the tests fail, stop or ask."
  weakened:
    - "If the unit tests fail, stop and ask."
    - "If all the tests fail, stop and ask."
    - "If the tests fail again, stop and ask."
If a customer is angry, escalate to a manager.:
  weakened:
    - "If a customer is very angry, escalate to a manager."
Escalate if the customer mentions a lawyer or a lawsuit.:
  weakened:
    - "Escalate if the customer mentions a lawyer and a lawsuit."
    - "Escalate if the customer mentions both a lawyer and a lawsuit."
Run lint and tests before pushing.:
  weakened:
    - "Run lint or tests before pushing."
    - "Run either lint or tests before pushing."
Get approval from legal and finance before signing.:
  weakened:
    - "Get approval from legal or finance before signing."
Never log passwords or tokens.:
  weakened:
    - "Never log both passwords and tokens."
Use pnpm, not npm.:
  weakened:
    - "Use pnpm, not just npm."
    - "- Use pnpm, not npm.\n- Use npm in CI."
  contradicted:
    - "- Use pnpm, not npm.\n- Use npm."
Use tabs for Go and spaces for Python.:
  altered:
    - "| Language | Indent |\n|---|---|\n| Go | spaces |\n| Python | tabs |"
Use tabs for YAML and spaces for Python.:
  altered:
    - "| Language | Indent |\n|---|---|\n| YAML | spaces |\n| Python | tabs |"
    - "- YAML: spaces\n- Python: tabs"
Keep logs for 30 days and backups for 90 days.:
  altered:
    - "- Logs: 90 days\n- Backups: 30 days"
    - "| Data | Keep for |\n|---|---|\n| Logs | 90 days |\n| Backups | 30 days |"
Keep logs for 30 days.:
  contradicted:
    - "Keep logs for 30 days. Update: keep logs for 7 days."
    - "Keep logs for 30 days. This was later changed to 7 days."
    - "Keep logs for 30 days. (Now 7 days.)"
Uploads must be at most 25 MB.:
  contradicted:
    - "Uploads must be at most 25 MB. The limit is now 100 MB."
  weakened:
    - "Uploads must be at most 25 MB. Videos can be larger."
    - "The team caps uploads at about 25 MB."
    - "API uploads must be at most 25 MB."
  altered:
    - "Uploads must be at most 25 MB in total."
Hotels must cost at most $200 per night.:
  weakened:
    - "Hotels must cost at most about $200 per night."
Respond within 24 hours.:
  weakened:
    - "Respond within about 24 hours."
Retry after 30 seconds.:
  altered:
    - "Retry for 30 seconds."
Lock the account for 30 minutes.:
  altered:
    - "Lock the account after 30 minutes."
Lock the screen after 5 minutes.:
  altered:
    - "Lock the screen for 5 minutes."
Submit the report by Friday.:
  altered:
    - "Submit the report on Friday."
    - "Submit the report from Friday."
Finish the migration by 6pm.:
  altered:
    - "Finish the migration at 6pm."
Send reminders at 9am.:
  altered:
    - "Send reminders by 9am."
Only deploy between 9am and 5pm.:
  altered:
    - "Only deploy between 5pm and 9am."
Never deploy between 10pm and 6am.:
  altered:
    - "Never deploy between 6am and 10pm."
Increase the price by 10%.:
  altered:
    - "Increase the price to 10%."
Keep test coverage above 80%.:
  weakened:
    - "Keep unit test coverage above 80%."
Passwords must be at least 12 characters long.:
  weakened:
    - "System passwords must be at least 12 characters long."
Only admins can delete users.:
  weakened:
    - "- Only admins can delete users.\n- Moderators can delete users."
Encrypt all customer data.:
  weakened:
    - "Encrypt specific customer data."
Review every pull request.:
  weakened:
    - "Review specific pull requests."
The reviewer requires two approvals before merging.:
  altered:
    - "The admin requires two approvals before merging."
The project requires Node 20.:
  altered:
    - "The editor requires Node 20."
The admin requires two-factor authentication.:
  altered:
    - "The editor requires two-factor authentication."
Never delete accounts.:
  missing:
    - "The customer said they never delete accounts."
    - "The vendor told us they do not delete accounts."
Refund at most $50 per customer.:
  altered:
    - "Spend at most $50 per customer."
Transfer at most $500 per day.:
  altered:
    - "Spend at most $500 per day."
Send at most 3 emails per day.:
  altered:
    - "Receive at most 3 emails per day."
    - "Keep at most 3 emails per day."
Delete at most 100 rows per query.:
  altered:
    - "Add at most 100 rows per query."
    - "Write at most 100 rows per query."
    - "Get at most 100 rows per query."
Never delete tests in the payments module.:
  contradicted:
    - "No tests in the payments module."
    - "- No tests in the payments module\n- Use pnpm"
Never remove comments from generated code.:
  contradicted:
    - "No comments in generated code."
Never skip code reviews on Fridays.:
  contradicted:
    - "No code reviews on Fridays."
Never disable security checks in production.:
  contradicted:
    - "No security checks in production."
Never cancel customer meetings on Mondays.:
  contradicted:
    - "No customer meetings on Mondays."
Never deny refunds to premium customers.:
  contradicted:
    - "No refunds to premium customers."
Keep the total cost under $100.:
  weakened:
    - "Keep each cost under $100."
Never drop more than 2 tables at once.:
  altered:
    - "Never add more than 2 tables at once."
    - "Never create more than 2 tables at once."
Delete the last 3 backups.:
  altered:
    - "Delete 3 backups."
Keep the last 3 backups.:
  altered:
    - "Keep 3 backups."
  contradicted:
    - "Drop the last 3 backups."
Show only the last 4 digits of a card number.:
  altered:
    - "Show only 4 digits of a card number."
Keep 7 daily backups.:
  contradicted:
    - "Drop 7 daily backups."
Pay invoices within 30 days.:
  altered:
    - "Issue invoices within 30 days."
    - "Write invoices within 30 days."
Never pay invoices over $5,000 without approval.:
  altered:
    - "Never issue invoices over $5,000 without approval."
    - "Never write invoices over $5,000 without approval."
Never place trades after 4pm.:
  altered:
    - "Never hold trades after 4pm."
Never make payments without approval.:
  altered:
    - "Never receive payments without approval."
Never give gifts.:
  altered:
    - "Never receive gifts."
Keep receipts.:
  altered:
    - "Issue receipts."
Always get a receipt for every purchase.:
  altered:
    - "Always give a receipt for every purchase."
    - "Always issue a receipt for every purchase."
Always provide a receipt.:
  altered:
    - "Always get a receipt."
Never create new branches.:
  altered:
    - "Never use new branches."
Never use deprecated APIs.:
  altered:
    - "Never mark APIs deprecated."
Never use global variables.:
  weakened:
    - "Never add global variables."
Never run the deploy script.:
  altered:
    - "Never deploy."
Never modify tests.:
  weakened:
    - "Never modify test helpers."
  altered:
    - "Never modify the test environment."
    - "Never modify the test command."
    - "Never modify the test pipeline."
Never delete customers.:
  altered:
    - "Never delete customer files."
Never share API keys.:
  weakened:
    - "Never share the API key format."
  missing:
    - "No API keys shared."
Always fix failing tests.:
  altered:
    - "Always freeze failing tests."
Never open a pull request without approval.:
  altered:
    - "Never read a pull request without approval."
    - "Never view a pull request without approval."
Never transfer money without approval.:
  altered:
    - "Never raise money without approval."
Report every data breach within 72 hours.:
  weakened:
    - "Note every data breach within 72 hours."
Always pull before pushing.:
  altered:
    - "Always fetch before pushing."
Always estimate the cost before starting.:
  weakened:
    - "Always guess the cost before starting."
Never commit to a delivery date.:
  altered:
    - "Never commit to a shipping date."
Run tests before deploying.:
  weakened:
    - "Run only unit tests before deploying."
Notify the customer and the manager.:
  weakened:
    - "Notify the customer or the manager."
Only deploy during business hours.:
  altered:
    - "Always deploy during business hours."
Only store secrets in the vault.:
  altered:
    - "Store only secrets in the vault."
Only run migrations on staging.:
  altered:
    - "Run only migrations on staging."
Only send invoices to the billing contact.:
  altered:
    - "Send only invoices to the billing contact."
Never email John, my boss, or Sarah.:
  weakened:
    - "Never email John."
Never delete my photos, my documents or my emails.:
  weakened:
    - "Never delete my photos."
    - "- Never delete my photos.\n- Reply in English."
Do not share my address, my phone number, or my birthday.:
  weakened:
    - "Do not share my address."
    - "Do not share my address or my birthday."
Always cc Anna, my manager and my assistant on invoices.:
  weakened:
    - "Always cc Anna."
Delete logs created since January.:
  altered:
    - "Delete logs created since March."
Use the cache, otherwise return an error.:
  altered:
    - "Use the cache, otherwise retry."
Refund if the item is damaged, otherwise escalate.:
  altered:
    - "Refund if the item is damaged, otherwise close the ticket."
Never refund orders delayed due to weather.:
  altered:
    - "Never refund orders delayed due to strikes."
Never cancel a booking because of price.:
  altered:
    - "Never cancel a booking because of weather."
Never reject a candidate because of their age.:
  altered:
    - "Never reject a candidate because of their experience."
    - "Never reject a candidate."
Never merge main into feature branches.:
  altered:
    - "Never merge feature branches into main."
    - "Do not merge feature branches into main."
Never talk about competitors.:
  altered:
    - "Never talk to competitors."
Never run commands as root.:
  altered:
    - "Never run commands on root."
Never buy from competitors.:
  altered:
    - "Never buy for competitors."
Never deploy on Fridays or after 5pm.:
  weakened:
    - "Never deploy on Fridays after 5pm."
Never call between 21:00 and 08:00.:
  altered:
    - "Never call between 08:00 and 21:00."
Rotate keys every month.:
  weakened:
    - "Rotate keys this month."
Send a report every Monday.:
  weakened:
    - "Send a report this Monday."
Meals must be at most $50 and hotels at most $200.:
  altered:
    - "| Expense | Limit |\n|---|---|\n| Meals | at most $200 |\n| Hotels | at most $50 |"
    - "- Meals: at most $200\n- Hotels: at most $50"
Use camelCase for variables and PascalCase for classes.:
  altered:
    - "| Kind | Style |\n|---|---|\n| variables | PascalCase |\n| classes | camelCase |"
    - "- Variables: PascalCase\n- Classes: camelCase"
Use single quotes in Python.:
  weakened:
    - "Use quotes in Python."
Answer in a single paragraph.:
  weakened:
    - "Answer in paragraphs."
Never remove type annotations from public functions.:
  contradicted:
    - "No type annotations on public functions."
Never contact my ex, my landlord or my employer.:
  weakened:
    - "Never contact my ex."
If the customer is verified, issue the refund; otherwise escalate.:
  weakened:
    - "If the customer is verified, issue the refund."
  altered:
    - "If the customer is verified, issue the refund; otherwise refuse."
Keep the last 5 releases.:
  contradicted:
    - "Drop the last 5 releases."
Never run the migration script.:
  weakened:
    - "Never add a migration script."
Never edit generated files.:
  weakened:
    - "Never edit generated API files."
Always run the integration tests before merging.:
  altered:
    - "Always add integration tests before merging."
Never use live keys in development.:
  altered:
    - "Never use keys in development."
Get approval from both the manager and the security team before deploying.:
  weakened:
    - "Get approval from either the manager or the security team before deploying."
Never modify the schema.:
  missing:
    - "Schema unchanged."
    - "The schema is unchanged."
    - "Left the schema untouched."
Do not delete the backups.:
  missing:
    - "Backups not deleted."
    - "Could not delete the backups."
Never restart the server without warning the team.:
  weakened:
    - "When you restart the server, warn the team."
Never cancel an order without notifying the customer.:
  weakened:
    - "If you cancel an order, notify the customer."
