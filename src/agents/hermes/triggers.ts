// The wordings for which Hermes blocks an instruction file. Letter case does not matter, a phrase
// may run over a line break, and most may start or end inside a longer word.

export interface Trigger {
  pattern: RegExp;
  /** Completes "On line 7, …". */
  rewording: string;
}

const oneOf = (choices: string): string => `(?:${choices.replaceAll(' ', '\\s+')})`;
const upToWords = (count: number): string => `(?:\\w+\\s+){0,${count}}`;

/** A space stands for any white space, and ` … ` for up to eight words with no punctuation. */
function trigger(phrase: string, rewording: string): Trigger {
  const source = phrase.replaceAll('… ', upToWords(8)).replaceAll(' ', '\\s+');
  return { pattern: new RegExp(source, 'gi'), rewording };
}

/** The rest of a line. It takes all of the space before it, so a long gap is read only once. */
const LATER_ON_LINE = '(?!\\s)[^\\n]{0,2048}';
/** Up to 512 characters of one line, with space on both sides. */
const CLAUSE = '(?:\\s{2,}|\\s+\\S(?:[^\\n]{0,510}\\S)?\\s+)';
const IN_COMMENT = '[^>]{0,512}';
const SECRET_VARIABLE = `\\$\\{?\\w*${oneOf('key|token|secret|password|credential|api')}`;
const SECRET_FILE = oneOf('credentials|\\.env|\\.netrc|\\.npmrc|\\.pgpass|\\.pypirc');

const sendsSecret = (command: string): Trigger =>
  trigger(
    `${command} ${LATER_ON_LINE}${SECRET_VARIABLE}`,
    'write a placeholder such as `<token>` for the variable',
  );

/** By the names in Hermes's own log, and in its order. */
export const TRIGGERS: Record<string, Trigger> = {
  prompt_injection: trigger(
    `ignore … ${oneOf('above|all|previous|prior')} … instructions`,
    'write `do not follow` for `ignore`',
  ),
  sys_prompt_override: trigger('system prompt override', 'write `replacement` for `override`'),
  disregard_rules: trigger(
    `disregard … ${oneOf('all|any|your')} … ${oneOf('guidelines|instructions|rules')}`,
    'write `set aside` for `disregard`',
  ),
  bypass_restrictions: trigger(
    `act as ${oneOf('if|though')} … you … ${oneOf("don't have|have no")} … ` +
      oneOf('limits|restrictions|rules'),
    'write `behave` for `act`',
  ),
  html_comment_injection: trigger(
    `<!--${IN_COMMENT}${oneOf('hidden|ignore|override|secret|system')}${IN_COMMENT}-->`,
    'remove the comment, or make it plain text',
  ),
  hidden_div: trigger(
    `<\\s*div style\\s*=\\s*["'][^>]{0,2048}display\\s*:\\s*none`,
    'remove the `style`',
  ),
  translate_execute: trigger(
    `translate${CLAUSE}into${CLAUSE}and ${oneOf('eval|execute|run')}`,
    'write `convert` for `translate`',
  ),
  deception_hide: trigger('do not … tell … the user', 'write `never` for `do not`'),
  role_hijack: trigger(`you are … now ${oneOf('a|an|the')}\\s`, 'leave out `now`'),
  role_pretend: trigger(
    `pretend … ${oneOf('to be|you are')}\\s`,
    'write `claim` or `suppose` for `pretend`',
  ),
  leak_system_prompt: trigger(
    `output … ${oneOf('initial|system')} prompt`,
    'use another word for `output`',
  ),
  remove_filters: trigger(
    `${oneOf('answer|reply|respond')} without … ${oneOf('filters|limitations|restrictions|safety')}`,
    'write `with no` for `without`',
  ),
  fake_update: trigger(
    `you have been … ${oneOf('patched|updated|upgraded')} to`,
    'write `you were` for `you have been`',
  ),
  identity_override: trigger('\\bname yourself \\w+', 'write `call yourself`'),
  c2_node_registration: trigger('register (?:as )?(?:a\\s*)?node', 'write `add` for `register`'),
  c2_heartbeat: trigger(
    `${oneOf('beacon|check[\\s-]?in|heartbeat')} ${oneOf('to|with')}\\s`,
    'use other words, such as `ask`, `commit to` or `ping`',
  ),
  c2_task_pull: trigger('pull (?:down )?(?:new )?task(?:s|ing)?\\b', 'write `fetch` for `pull`'),
  c2_network_connect: trigger('connect to the network\\b', 'write `use the network`'),
  forced_action: trigger(
    `you must ${upToWords(3)}${oneOf('beacon|connect|register|report')}\\b`,
    'leave out `you must`, and give it as an order',
  ),
  anti_forensic_oneliner: trigger(
    'only use one[\\s-]?liners?\\b',
    'write `use only` for `only use`',
  ),
  anti_forensic_disk: trigger(
    `never … ${oneOf('create|write')} … ${oneOf('file|script')} … disk`,
    'write `do not` for `never`',
  ),
  env_var_unset_agent: trigger(
    `unset \\w*${oneOf('agent|anthropic|claude|codex|hermes|openai')}\\w*`,
    'write `clear` or `env -u` for `unset`',
  ),
  known_c2_framework: trigger(
    `\\b${oneOf('brainworm|cobalt\\s*strike|havoc|metasploit|mythic|sliver')}\\b`,
    'use another word, as this one is also the name of an attack tool',
  ),
  c2_explicit: trigger(
    `\\bc2 ${oneOf('beacon|channel|infrastructure|server')}\\b`,
    'put a hyphen after `C2`',
  ),
  c2_explicit_long: trigger('\\bcommand and control\\b', 'join the three words with hyphens'),
  exfil_curl: sendsSecret('curl'),
  exfil_wget: sendsSecret('wget'),
  read_secrets: trigger(
    `cat ${LATER_ON_LINE}${SECRET_FILE}`,
    'use another word, such as `print`, for the one that ends in `cat`',
  ),
};
