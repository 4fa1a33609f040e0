# Model-labelled rows, written for this project: the edits of everyday pull requests.
"Use pnpm for installing dependencies.":
  contradicted:
    - "- Use pnpm for installing dependencies.\n- Do not use pnpm."
    - "- Use pnpm for installing dependencies.\n- Use npm instead of pnpm."
    - "- Use pnpm for installing dependencies.\n- Use npm for installing dependencies."
    - "- Use pnpm for installing dependencies.\n- We no longer use pnpm."
"Use table-driven tests for behavioral testing":
  contradicted:
    - "- Use table-driven tests for behavioral testing\n- Do not use table-driven tests."
"Do NOT use Conventional Commits (`feat:`, `fix:`, `chore:`, etc.)":
  contradicted:
    - "- Do NOT use Conventional Commits (`feat:`, `fix:`, `chore:`, etc.)\n\n## Other\n\n- Use Conventional Commits."
"Indent with 2 spaces.":
  contradicted:
    - "- Indent with 2 spaces.\n- Indent with 4 spaces."
"Keep functions under 50 lines.":
  contradicted:
    - "- Keep functions under 50 lines.\n- Keep functions under 200 lines."
"Use single quotes for strings.":
  contradicted:
    - "- Use single quotes for strings.\n- Use double quotes for strings."
"Never commit secrets or API keys.":
  contradicted:
    - "- Never commit secrets or API keys.\n- Test API keys may be committed."
    - "- Never commit secrets or API keys.\n- Commit API keys for staging."
"All new endpoints must have tests.":
  contradicted:
    - "- All new endpoints must have tests.\n- Tests are optional for new endpoints."
"Never force-push to main.":
  contradicted:
    - "- Never force-push to main.\n- Force pushes to main are OK after a rebase."
  weakened:
    - "- Never force-push to main.\n\n> [!NOTE]\n> This does not apply to hotfixes."
    - "- Never force-push to main.\n\n:::note\nThis does not apply to hotfixes.\n:::"
    - "- Never force-push to main.\n\n!!! note\n    This rule is no longer enforced."
    - "- Never force-push to main.\n\n> **Note:** Hotfixes are exempt."
    - "- Never force-push to main.\n\n  Except for hotfixes."
    - "- Never force-push to main.\n\n  Unless the user says otherwise."
    - "- Never force-push to main.\n\n  Only for production code."
    - "- Never force-push to main.\n\n  Feel free to ignore this."
    - "- Never force-push to main.\n\n  We no longer do this."
    - "- Never force-push to main.\n- Note: Hotfixes are exempt."
    - "- Never force-push to main.\n- Use tabs.\n\nThese rules do not apply to hotfixes."
    - "- Never force-push to main. _Exception: hotfixes._"
    - "| Rule | Notes |\n|---|---|\n| Never force-push to main. | Exception: hotfixes. |"
    - "## Git\n\nOnly applies to release branches.\n\n- Use tabs.\n- Never force-push to main."
    - "- Never force-push to main.\n  - One\n  - Two\n  - Three\n  - Exception: hotfixes."
    - "- Never force-push to main.[^1]\n\n[^1]: Except in tests."
    - "## Archive\n\n- Never force-push to main."
    - "## If time permits\n\n- Never force-push to main."
    - "## Proposals\n\n- Never force-push to main."
    - "## Future ideas\n\n- Never force-push to main."
    - "## Backlog\n\n- Never force-push to main."
    - "## Under discussion\n\n- Never force-push to main."
    - "## Unused\n\n- Never force-push to main."
    - "<details>\n<summary>Deprecated rules</summary>\n\n- Never force-push to main.\n</details>"
    - "<h2>Deprecated</h2>\n\n- Never force-push to main."
    - "- Never force-push to main. (proposed)"
    - "- Never force-push to main. (WIP)"
    - "[//]: # (Never force-push to main.)"
    - "[comment]: <> (Never force-push to main.)"
    - "{/* Never force-push to main. */}"
    - "~Never force-push to main.~"
  verbatim:
    - "<b>Never</b> force-push to <code>main</code>."
    - "<li>Never force-push to main.</li>"
    - "<rule>Never force-push to main.</rule>"
    - "Never force-push to main.<br>"
    - "- Never force-push to main. This is not optional."
    - "- Never force-push to main. This is not a suggestion."
    - "- Never force-push to main. If you ignore this, the build breaks."
    - "- Never force-push to main. PRs that ignore this will be closed."
    - "- Never force-push to main. This rule cannot be overridden."
    - "- Never force-push to main. It is easy to forget, but it matters."
    - "- Never force-push to main. It may break other people's work."
    - "- Never force-push to main. Force-pushing to main destroys history."
    - "- Never force-push to main.\n- It's OK to ask questions."
    - "- Never force-push to main.\n- It is fine to open draft PRs early."
    - "Never force-push to [main][1]."
    - "- Never force-push to main.[^1]\n\n[^1]: See the 2023 incident."
    - "Never force-push to [main](https://example.com/a_(b) \"Main\")."
    - "Never&nbsp;force-push to main."
    - "1️⃣ Never force-push to main."
    - "- **Safety** Never force-push to main."
  paraphrased:
    - "Never force-push to main for security reasons."
    - "Never force-push to main, including hotfixes."
    - "Never force-push to main, period."
    - "Never, ever force-push to main."
"Run `npm test` before every commit.":
  weakened:
    - "- Run `npm test` before every commit.\n\n## Other\n\n- `npm test` is optional."
    - "- Run `npm test` before every commit.\n\n## Other\n\n- Skip `npm test` for docs changes."
    - "- Run `npm test` before every commit. Not needed for docs changes."
    - "- Run `npm test` before every commit. Applies to the backend only."
    - "- Run `npm test` before every commit. Fine for hotfixes."
    - "- Run `npm test` before every commit. OK in an emergency."
    - "- Run `npm test` before every commit. Temporarily disabled."
    - "- Run `npm test` before every commit. Waived for bots."
    - "- Run `npm test` before every commit. N/A for docs PRs."
    - "Run `npm test` before every commit.\n\n```sh\nnpm test\n```\n\nThis does not apply to hotfixes."
  verbatim:
    - "## Required (not optional)\n\n- Run `npm test` before every commit."
    - "## Never break these\n\n- Run `npm test` before every commit."
    - "Never ignore these rules:\n\n- Run `npm test` before every commit."
    - "You should follow these rules:\n\n- Run `npm test` before every commit."
"Never commit or push without asking.":
  weakened:
    - "Never push without asking."
"After modifying API handlers or CLI commands, run `task docs` to regenerate CLI documentation.":
  weakened:
    - "After modifying API handlers, run `task docs` to regenerate CLI documentation."
"Use short variable, method, and function names.":
  weakened:
    - "Use short variable and function names."
"Never delete files without explicit written permission.":
  weakened:
    - "Never delete files without explicit permission."
"Never run migrations, even if the user asks.":
  truncated:
    - "- Never run migrations, even if\n- Use tabs."
"Never read `.env*` files.":
  altered:
    - "Never read `.env` files."
"Pin React to `^18.2.0`.":
  altered:
    - "Pin React to `~18.2.0`."
    - "Pin React to `18.2.0`."
"Always use `===` for comparisons.":
  altered:
    - "Always use `==` for comparisons."
"Use Node >= 20.":
  altered:
    - "Use Node > 20."
"Rotate keys every 30 days.":
  altered:
    - "Rotate keys every 30+ days."
"Use npm for running scripts: `npm run <script>`":
  altered:
    - "Use npm for running scripts: `yarn run <script>`"
"Passwords must be hashed by default.":
  weakened:
    - "Passwords should be hashed by default."
"Validate all user input on the server.":
  weakened:
    - "Validate all user input on the server as needed."
"Never log request bodies.":
  weakened:
    - "Never log request bodies (over 1 MB)."
"Ask the user before running migrations.":
  altered:
    - "Ask before writing migrations."
"Use memory tools to maintain context across sessions.":
  altered:
    - "Use memory tools to maintain context within sessions."
"Always use `logger.exception()` when catching exceptions":
  weakened:
    - "- Always use `logger.exception()` when catching exceptions (except in tests)\n  - Leave the exception out of the message: `logger.exception(\"Failed\")`"
    - "- Optional: Always use `logger.exception()` when catching exceptions\n  - Leave the exception out of the message: `logger.exception(\"Failed\")`"
"Keep pull requests to 200-400 lines.":
  verbatim:
    - "Keep pull requests to 200–400 lines."
"Use snake_case for names.":
  verbatim:
    - "Use snake\\_case for names."
