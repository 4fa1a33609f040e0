// A repository whose AGENTS.md has grown to just under Codex's cap, with its rules at the end.
export const CAP_BYTES = 32_768;
const SPARE_BYTES = 20;

export const EARLY_RULE = 'Never commit secrets or customer data.';
export const LATE_RULE = 'Never edit a migration that has shipped.';

const OPENING = `# Storefront

This repository holds the shop's services and its web client.

## Ground rules

- ${EARLY_RULE}
- Run the linter before you open a pull request.

`;

const CLOSING = `## Releases

- Releases are cut from main every Tuesday.
- Never force-push to main.

## Database

- Write each migration so that it can be rolled back.
- Add an index in a migration of its own.
- ${LATE_RULE}
- Ask before you drop a table or a column.

## Production

- Do not run scripts against the production database.
- Keep card numbers out of the logs.
`;

const AREAS = 'billing cart catalog checkout coupon invoice order refund review search'.split(' ');
const PARTS = 'api worker gateway store export import admin cache events audit'.split(' ');

const section = (name) => `## The ${name} service

- Its code is in \`services/${name}\`, with the tests beside it.
- \`make dev-${name}\` starts it with a local database.
- Its settings are described in \`services/${name}/README.md\`.
- It publishes its events on the \`${name}\` topic.
- The ${name} dashboard shows its latency and its error rate.

`;

function guide() {
  const services = PARTS.flatMap((part) => AREAS.map((area) => section(`${area}-${part}`))).join(
    '',
  );
  const room = CAP_BYTES - SPARE_BYTES - OPENING.length - CLOSING.length;
  return `${OPENING}${services.slice(0, services.lastIndexOf('\n', room)).trimEnd()}\n\n${CLOSING}`;
}

/** The report has a search only for ten rules or more. */
const SERVICE_INVARIANTS = AREAS.map(
  (area) => `  - id: ${area}-topic
    instruction: It publishes its events on the \`${area}-api\` topic.
    given: files
`,
);

export const FILES = {
  'AGENTS.md': guide(),
  'CLAUDE.md': '@AGENTS.md\n',
  'invariants.yaml': `strategies:
  - codex
  - claude-code
invariants:
  - id: no-secrets
    instruction: ${EARLY_RULE}
    given: files
  - id: frozen-migrations
    instruction: ${LATE_RULE}
    given: files
${SERVICE_INVARIANTS.join('')}`,
};
