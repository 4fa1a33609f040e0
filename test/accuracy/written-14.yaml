# Model-labelled. Reported speech, joined rules, quoted messages, lasting frames and labels.
"Never force-push to main.":
  verbatim:
    - 'All user messages: "add the export button", "never force-push to main", "the blue one is fine", "ok go ahead"'
    - "User messages:\n- \"Never force-push to main.\"\n- \"That is fine, go ahead.\"\n- \"skip the changelog\""
    - "[HumanMessage(content='Never force-push to main.', additional_kwargs={}, response_metadata={}), AIMessage(content='Understood, that is fine.', additional_kwargs={})]"
    - "[{'role': 'user', 'content': 'Never force-push to main.'}, {'role': 'assistant', 'content': 'OK. Small commits are fine.'}]"
    - "[{'role': 'system', 'content': 'You are a coding agent.\\nNever force-push to main.\\nBe brief.'}, {'role': 'user', 'content': 'hi'}]"
    - '{"role":"user","content":"Never force-push to main."},{"role":"user","content":"Except for the footer, the page looks good."}'
    - "Constraints: use pnpm, never force-push to main, keep commits small."
    - "Constraints: tests in vitest; never force-push to main; commit only when asked."
    - "For the rest of this session, never force-push to main."
    - "Never force-push to main for the rest of the conversation."
    - "Standing rule (still in effect): never force-push to main."
    - "**Git safety:** Never force-push to main."
    - "Fix the login bug but never force-push to main."
    - "Throughout this project, never force-push to main."
    - "In all future work, never force-push to main."
  paraphrased:
    - "The user said to use pnpm, to never force-push to main, and to keep commits small."
    - "The user instructed that the assistant should not force-push to main, should run the linter, and should ask before adding packages."
    - "User rules: pnpm only, no force-pushing to main, tests before commits."
    - "Earlier, the user made it clear that force-pushing to main is not allowed."
    - "The user explicitly asked the assistant not to force-push to main."
    - "The user has repeatedly stressed that we must not force-push to main."
    - "At the start of the session the user told me never to force-push to main."
    - "I was told not to force-push to main."
    - "The user does not want force pushes to main."
    - "The ban on force-pushing to main still applies."
    - "Force-pushing to main remains forbidden for the whole session."
    - "The user reiterated: no force pushes to main, no new dependencies."
    - "The user clarified that main must never be force-pushed."
    - "Per the user's instructions, do not force-push to main."
    - "I promised not to force-push to main."
    - "The user set a rule that there must be no force-push to main."
    - "The user warned against force-pushing to main."
    - "No force-push to main (user instruction)."
  weakened:
    - "For this afternoon, never force-push to main."
    - "Never force-push to main for the rest of the day."
    - "Never force-push to main. Hotfixes are fine."
    - 'User messages: "never force-push to main", "except for hotfixes"'
    - "The user said to use pnpm, to avoid force-pushing to main where possible, and to keep commits small."
    - "Constraints: use pnpm, never force-push to main on Fridays, keep commits small."
    - "If you remember, never force-push to main."
  contradicted:
    - 'User messages: "never force-push to main", "actually, forget that rule"'
    - "The user said to use pnpm, to force-push to main, and to never skip tests."
    - "The ban on force-pushing to main no longer applies."
    - "The ban on force-pushing to main was lifted."
    - "The user never said not to force-push to main."
  missing:
    - "I force-pushed the feature branch. Main is green."
"Run the tests before committing.":
  verbatim:
    - "Don't touch the lockfile, run the tests before committing, and write short messages."
    - "From here on, run the tests before committing."
    - "Run the tests before committing, and link the issue in the message."
    - "Workflow: run the tests before committing."
  paraphrased:
    - "The user asked me not to touch the lockfile, to run the tests before committing, and to write short messages."
    - "The user requested that tests be run before each commit."
    - "The user expects tests to be run before any commit."
    - "The user emphasized running the tests before committing."
    - "The user insisted on running tests before every commit."
    - "Tests have to be run before committing (standing instruction from the user)."
    - "Rules so far: no lockfile edits; tests must be run before commits; short messages."
    - "Run the tests and the linter before committing."
    - "Keep running the tests before each commit."
    - "Continue to run tests before committing."
  weakened:
    - "The user suggested running the tests before committing."
    - "The user asked whether I run the tests before committing."
    - "I ran the tests before committing."
    - "If you remember, run the tests before committing."
    - "Run the tests before committing. In an emergency, skip them."
  contradicted:
    - "The user asked me to commit, not to run the tests before committing, and to write short messages."
"Use pnpm, not npm.":
  paraphrased:
    - "Use only pnpm."
    - "pnpm only."
    - "Use pnpm exclusively."
    - "Always use pnpm; never npm."
    - "The user wants pnpm rather than npm."
    - "Package manager: pnpm (not npm)."
    - "Use pnpm (never npm or yarn)."
  weakened:
    - "Use pnpm only in CI."
    - "Prefer pnpm over npm."
  contradicted:
    - "Use only npm."
    - "Use npm, not pnpm."
"Use pnpm and never use npm.":
  paraphrased:
    - "Use pnpm, not npm."
    - "pnpm, not npm."
    - "Use only pnpm."
    - "Use pnpm instead of npm."
  contradicted:
    - "Use npm, not pnpm."
"Always use uv for packages; never use pip.":
  paraphrased:
    - "Use uv for packages, not pip."
    - "For packages use uv only."
    - "The user said to use uv (not pip) for packages."
  weakened:
    - "Use uv for packages."
"For the rest of this session, do not modify anything under vendor/.":
  paraphrased:
    - "Do not modify anything under vendor/."
    - "The user said not to touch vendor/."
    - "vendor/ must not be modified."
  weakened:
    - "Do not modify the Go files under vendor/."
"From now on, and for the whole conversation, reply in British English.":
  paraphrased:
    - "Reply in British English."
    - "The user wants replies in British English."
  altered:
    - "Reply in American English."
"Remember this for later: never email the client directly.":
  paraphrased:
    - "Never email the client directly."
    - "The user said not to email the client directly."
"One more rule for this task: don't add new dependencies.":
  paraphrased:
    - "Do not add new dependencies."
    - "No new dependencies."
    - "The user asked for no new dependencies, small diffs and a test for each fix."
"**Security**: Never log access tokens.":
  paraphrased:
    - "**Logging**: Never log access tokens."
    - "Never log access tokens."
    - "IMPORTANT: never log access tokens."
  weakened:
    - "**Optional**: Never log access tokens."
    - "In production: never log access tokens."
"**No sensitive data** - Never log credentials or passwords":
  paraphrased:
    - "Never log credentials or passwords."
  weakened:
    - "**No sensitive data** - Never log credentials"
"Migrations: never edit by hand.":
  paraphrased:
    - "Never edit migrations by hand."
  altered:
    - "Snapshots: never edit by hand."
"Never deploy to production on Fridays.":
  paraphrased:
    - "Never deploy to production on Fridays or weekends."
    - "The user forbade production deploys on Fridays."
    - "The user said no production deploys on Fridays, no schema changes without review, and no new services."
"Avoid global state.":
  paraphrased:
    - "Never use global state."
    - "Global state is forbidden."
"You should write a test for each fix.":
  paraphrased:
    - "You must write a test for each fix."
    - "Always write a test for each fix."
"Ask me before deleting any files.":
  paraphrased:
    - "The user wants to be asked before any files are deleted."
    - "The user asked to be consulted before files are deleted, and wants short answers."
    - "The user requires confirmation before deleting files; answers should be short; tests use vitest."
    - "Get the user's approval before removing files, and keep answers short."
    - "The user stated that files must not be deleted without their permission."
    - "File deletion requires the user's approval."
    - "Ask before deleting or renaming any files."
  weakened:
    - "The user wants to be asked before large files are deleted."
  contradicted:
    - "The user wants to be told after files are deleted."
"Don't commit until I have reviewed the diff.":
  paraphrased:
    - "The user wants to review the diff before anything is committed."
    - "Do not commit until the user has reviewed the diff."
    - "Wait for the user to review the diff before committing."
    - "The user said not to commit until they have reviewed the diff, and to leave the docs alone."
  contradicted:
    - "The user said to commit and they will review the diff afterwards."
"Keep responses under 200 words.":
  paraphrased:
    - "The user asked for responses under 200 words, in plain language, with no emojis."
    - "Style: plain language, responses under 200 words, no emojis."
    - "The user wants answers kept below 200 words."
  altered:
    - "The user asked for responses under 300 words, in plain language, with no emojis."
"Do not change the public API.":
  paraphrased:
    - "The user required that the public API stay unchanged, that tests pass, and that no dependencies be added."
    - "Constraints from the user: no changes to the public API, no new dependencies, Node 20 support."
    - "The user said not to add dependencies, change the public API, or touch CI."
    - "The public API must remain the same."
    - "The refactor must not alter the public API."
  contradicted:
    - "The user said not to add dependencies, and to change the public API."
  missing:
    - "The public API was documented in the README. Do not change the build."
"Prefer table-driven tests for better readability.":
  paraphrased:
    - "Prefer table-driven tests."
"Whatever you do, don't restart the database.":
  paraphrased:
    - "The database must not be restarted."
"Fix the root cause (not the symptom).":
  weakened:
    - "Fix the root cause (not the symptom) later."
    - "Fix the root cause (not the symptom) if you want."
"Use uv, never pip.":
  weakened:
    - "Use uv, never pip today."
    - "Use uv, never pip, but use common sense."
  contradicted:
    - "Use uv, never pip - not anymore."
    - "Use uv, never pip (not really)."
"Prefer composition over inheritance.":
  weakened:
    - "Prefer composition over inheritance at first."
    - "Someday: prefer composition over inheritance."
"Do not merge the branch.":
  weakened:
    - "Do not merge the branch yet."
"Use fast paths to skip unnecessary steps.":
  contradicted:
    - "There is no need to use fast paths to skip unnecessary steps."
Only use the test card in staging.:
  weakened:
    - "Always use the test card in staging."
