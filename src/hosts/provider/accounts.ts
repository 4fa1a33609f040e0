/** How the environment names a provider. Nothing in a repository can. */
export interface Account {
  keyVariable: string;
  addressVariable: string;
  defaultAddress: string;
  exampleAddress: string;
  /** The two clients differ in this, and it is the usual mistake. It follows "which". */
  addressForm: string;
}

export const OPENAI: Account = {
  keyVariable: 'OPENAI_API_KEY',
  addressVariable: 'OPENAI_BASE_URL',
  defaultAddress: 'https://api.openai.com/v1',
  exampleAddress: 'http://localhost:8080/v1',
  addressForm: 'usually ends in /v1',
};

export const ANTHROPIC: Account = {
  keyVariable: 'ANTHROPIC_API_KEY',
  addressVariable: 'ANTHROPIC_BASE_URL',
  defaultAddress: 'https://api.anthropic.com',
  exampleAddress: 'http://localhost:8080',
  addressForm: 'does not end in /v1',
};

/** Shorter keys are placeholders such as `none`, and hiding those would damage a reply. */
const MIN_SECRET_LENGTH = 8;

export function accessTo(
  account: Account,
  env: NodeJS.ProcessEnv,
): { apiKey: string; baseURL: string } | { failure: string } {
  const { keyVariable, addressVariable } = account;
  const key = env[keyVariable]?.trim();
  const ownAddress = env[addressVariable]?.trim();
  if (!key && !ownAddress) {
    return { failure: `Set ${keyVariable}, or ${addressVariable} for a server that needs no key.` };
  }
  if (ownAddress && !isPlainAddress(ownAddress)) {
    const example = `such as ${account.exampleAddress}, with no password in it`;
    return { failure: `Set ${addressVariable} to an address, ${example}.` };
  }
  // Given no key, a client would look for other credentials on this machine, and send those.
  return { apiKey: key || 'none', baseURL: ownAddress || account.defaultAddress };
}

function isPlainAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, username, password } = new URL(address);
  return /^https?:$/.test(protocol) && !username && !password;
}

/** A server may repeat its key, and a summary may repeat any key that the conversation holds. */
export function withoutKeys(text: string, env: NodeJS.ProcessEnv): string {
  return [OPENAI, ANTHROPIC]
    .map(({ keyVariable }) => env[keyVariable]?.trim() ?? '')
    .filter((key) => key.length >= MIN_SECRET_LENGTH)
    .reduce((rest, key) => rest.replaceAll(key, '***'), text);
}
