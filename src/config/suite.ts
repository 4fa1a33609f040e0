import { posix } from 'node:path';
import type * as v from 'valibot';
import { sourceOf, type Tree, UNREADABLE } from '../repository/tree.js';
import type { Compactor, Shape } from '../text/chat.js';
import { type Coded, coded } from '../text/coded.js';
import { list, quote } from '../text/phrases.js';
import type { Location } from '../text/source.js';
import { type Problem, suggest, UserError, unlessUserError } from '../text/user-error.js';
import { type Acceptance, REMOVED } from './acceptance.js';
import { type Located, type Path, partOf, readDocument } from './document.js';
import { type Invariant, isTestedUnder, type Rule } from './invariant.js';
import type { NamedJudge } from './judge.js';
import { faultIn } from './rule.js';
import { suiteSchema } from './schema.js';
import type { SummarizerChoice } from './summarizer.js';
import { refusal, validate } from './validate.js';

const SPECIAL_KEYS = ['rounds', 'timeout', 'summarizer', 'shape'] as const;

export const BASIC_STRATEGIES = [
  'truncate-front',
  'truncate-back',
  'truncate-middle',
  'sliding-window',
  'summary-based',
  'token-budget',
] as const;
/** What reports, the gate and waivers call the recorded logs. */
export const LOGS = 'logs';
const DEFAULT_SIZES = [90, 75, 50, 25, 10];
/** As `gate.size`, this gates every listed size and names none of its own. */
const ANY_SIZE = 1;

const MAX_SUITE_LENGTH = 2 * 1024 * 1024;
const USER_CODE_DEFAULTS = { rounds: 3, timeout: 30 };

export interface Written {
  text: string;
  at: Location;
}

export interface StrategyEntry {
  name: string;
  /** For a command, the command. */
  use: string;
  run?: string;
  /** Set if a program passed the strategy as a function. */
  compactor?: Compactor;
  rounds: number;
  timeout: number;
  options: Located;
  summarizer?: SummarizerChoice;
  /** The messages that the user's code asks for. */
  shape?: Shape;
  /** True for a command that stays alive, and answers one line for each request. */
  isPersistent?: boolean;
  /** Where the file gives the keys that only some strategies take. */
  keysAt: Partial<Record<(typeof SPECIAL_KEYS)[number], Location>>;
  at?: Location;
}

export interface Waiver {
  id: string;
  strategy?: string;
  reason: string;
  until?: string;
  covers?: 'change';
  at: Location;
}

/** One invariants.yaml, checked and with its defaults filled in. */
export interface Suite {
  file: string;
  folder: string;
  invariants: Invariant[];
  context: Written[] | 'auto';
  conversation?: Written;
  logs: Written[];
  judge?: NamedJudge & { at: Location };
  strategies: StrategyEntry[];
  hasDefaultStrategies: boolean;
  /** Largest first, starting with 100. */
  sizes: number[];
  gate: { strategies: string[]; size: number };
  waivers: Waiver[];
  unsure: 'block' | 'warn';
  accepted: Acceptance[];
  scan: Record<'agents' | 'folders' | 'ignore', Written[]>;
  /** What is out of date in the file, and was made up for. */
  warnings: (Coded & { level: 'warning'; at: Location })[];
}

type Raw = v.InferOutput<typeof suiteSchema>;

export function loadSuite(tree: Tree, file: string): Suite {
  const entry = tree.read(file);
  if (entry.kind !== 'file') throw new UserError(`The file ${UNREADABLE[entry.kind]}.`, { file });
  const document = readDocument(sourceOf(entry), MAX_SUITE_LENGTH);
  const raw = validate(suiteSchema, document);

  const accepted = (raw.accepted ?? []).map(({ id, wording }) => ({ id: String(id), wording }));
  if (!raw.invariants && !raw.scan && !acceptsRemoval({ accepted }))
    throw new UserError('`invariants` is missing.', document.at([]));
  const writtenAt = (path: Path, texts: string[] = []) =>
    texts.map((text, index) => ({ text, at: document.at([...path, index]) }));

  const invariants = (raw.invariants ?? []).map(
    (invariant, index): Invariant => ({
      ...invariant,
      id: String(invariant.id),
      instruction: invariant.instruction.trim(),
      match: invariant.match === 'embedding' ? 'semantic' : (invariant.match ?? 'semantic'),
      severity: invariant.severity ?? 'critical',
      given: invariant.given ?? (raw.context ? 'files' : 'chat'),
      require: invariant.require ?? 'preserved',
      at: document.at(['invariants', index]),
    }),
  );
  const strategies = strategiesOf(raw, document);
  const logs = writtenAt(['logs'], [raw.logs ?? []].flat());
  const names = [
    ...strategies.map((strategy) => strategy.name),
    ...(logs.length > 0 ? [LOGS] : []),
  ];

  const problems = [
    ...duplicates(invariants, (invariant) => invariant.id, 'Give each invariant its own `id`.'),
    ...duplicates(strategies, (strategy) => strategy.name, 'Give one of them a `name`.'),
    ...(raw.invariants ?? []).flatMap((rule, index) => problemsOf(rule, index, document)),
    ...invariants.flatMap(({ id, strategies: own }, index) =>
      unlisted(quote(id), writtenAt(['invariants', index, 'strategies'], own), names),
    ),
    ...invariants.flatMap((invariant, index) =>
      misplacedTypedAt(invariant, raw).map((message) => ({
        message,
        at: document.at(['invariants', index, 'typedAt'], 'key'),
      })),
    ),
    ...unlisted('The gate', writtenAt(['gate', 'strategies'], raw.gate?.strategies), names),
  ];
  if (problems.length > 0) throw refusal(problems);

  return withEveryRuleGated({
    file,
    folder: posix.dirname(file),
    invariants,
    context: contextOf(raw, invariants, document),
    conversation: raw.conversation
      ? { text: raw.conversation, at: document.at(['conversation']) }
      : undefined,
    logs,
    judge: raw.judge && { ...raw.judge, at: document.at(['judge']) },
    strategies,
    hasDefaultStrategies: raw.strategies === undefined,
    sizes: sizesOf(raw),
    gate: { strategies: raw.gate?.strategies ?? names, size: raw.gate?.size ?? ANY_SIZE },
    waivers: (raw.waivers ?? []).map((waiver, index) => ({
      ...waiver,
      id: String(waiver.id),
      at: document.at(['waivers', index]),
    })),
    unsure: raw.unsure ?? 'block',
    accepted,
    scan: {
      agents: writtenAt(['scan', 'agents'], raw.scan?.agents),
      folders: writtenAt(['scan', 'folders'], raw.scan?.folders),
      ignore: writtenAt(['scan', 'ignore'], raw.scan?.ignore),
    },
    warnings: embeddingNotice(raw, document),
  });
}

const embeddingRetired = coded(
  'embedding-retired',
  () =>
    '`match: embedding` is read as `semantic`. Delete it and its `model`. ' +
    'To recognise more rewordings, add `judge: { use: nli }` to the file.',
);

/** Said once, at the first rule that has it. */
function embeddingNotice({ invariants = [] }: Raw, document: Located): Suite['warnings'] {
  const index = invariants.findIndex(({ match }) => match === 'embedding');
  if (index < 0) return [];
  const at = document.at(['invariants', index, 'match']);
  return [{ ...embeddingRetired({}), level: 'warning', at }];
}

/** The gate promises that rules hold down to its size, so that size is tested too. */
function sizesOf({ sizes = DEFAULT_SIZES, gate }: Raw): number[] {
  const gated = gate?.size === undefined || gate.size === ANY_SIZE ? [] : [gate.size];
  return [...new Set([100, ...sizes, ...gated])].sort((a, b) => b - a);
}

function unlisted(subject: string, written: Written[], names: string[]): Problem[] {
  return written
    .filter(({ text }) => !names.includes(text))
    .map(({ text, at }) => {
      const claim = `${subject} names ${quote(text)}, which is not under \`strategies\`.`;
      return { message: `${claim} ${suggest(text, names)}`, at };
    });
}

/** The strategies whose losses of this rule block. */
export const gatedFor = ({ gate }: Suite, invariant: Invariant): string[] =>
  gate.strategies.filter((name) => isTestedUnder(invariant, name));

/** A rule that no gated strategy tests would pass even after its sentence was deleted. */
function withEveryRuleGated(suite: Suite): Suite {
  const ungated = suite.invariants.filter((invariant) => gatedFor(suite, invariant).length === 0);
  if (ungated.length === 0) return suite;
  const gated = list(suite.gate.strategies.map(quote), 'or');
  const help = `Add ${gated} to its \`strategies\`, or gate one of them.`;
  throw refusal(
    ungated.map(({ id, at }) => ({
      message: `No gated strategy tests ${quote(id)}, so it could never fail. ${help}`,
      at,
    })),
  );
}

export const suiteIfValid = (tree: Tree, file: string): Suite | undefined =>
  unlessUserError(() => loadSuite(tree, file));

function strategiesOf(raw: Raw, document: Located): StrategyEntry[] {
  return (raw.strategies ?? BASIC_STRATEGIES).map((written, index) => {
    const entry = typeof written === 'string' ? { use: written } : written;
    const use = entry.use ?? entry.run;
    const path = ['strategies', index];
    if (use === undefined || (entry.use && entry.run))
      throw new UserError('Give a strategy either `use` or `run`.', document.at(path));
    if (entry.persistent && !entry.run) {
      const at = document.at([...path, 'persistent'], 'key');
      throw new UserError('`persistent` is only for a command under `run`.', at);
    }
    const keys = SPECIAL_KEYS.filter((key) => entry[key] !== undefined);
    return {
      name: entry.name ?? use,
      use,
      run: entry.run,
      rounds: entry.rounds ?? USER_CODE_DEFAULTS.rounds,
      timeout: entry.timeout ?? USER_CODE_DEFAULTS.timeout,
      options: partOf(document, [...path, 'with'], entry.with ?? {}),
      summarizer: entry.summarizer,
      shape: entry.shape,
      isPersistent: entry.persistent,
      keysAt: Object.fromEntries(keys.map((key) => [key, document.at([...path, key], 'key')])),
      at: document.at([...path, entry.run ? 'run' : 'use']),
    };
  });
}

/** False for a file that only configures `scan`. */
export const hasInvariants = ({ invariants }: Suite): boolean => invariants.length > 0;

/** Such a file may be left with no invariants. */
export const acceptsRemoval = ({ accepted }: Pick<Suite, 'accepted'>): boolean =>
  accepted.some(({ wording }) => wording === REMOVED);

export const smallestGated = ({ sizes, gate }: Pick<Suite, 'sizes' | 'gate'>): number =>
  Math.min(...sizes.filter((size) => size >= gate.size));

/** A strategy with its defaults that the file does not list. */
export function unlistedEntry({ strategies }: Suite, name: string): StrategyEntry {
  return {
    name,
    use: name,
    ...USER_CODE_DEFAULTS,
    keysAt: {},
    options: partOf((strategies[0] as StrategyEntry).options, [], {}),
  };
}

/** A function serves the strategy of its name. The others are added and gated, and replace the six defaults. */
export function withCompactors(suite: Suite, compactors: Record<string, Compactor>): Suite {
  const given = new Map(Object.entries(compactors));
  if (given.size === 0) return suite;
  const listed = (suite.hasDefaultStrategies ? [] : suite.strategies).map((entry) => ({
    ...entry,
    compactor: given.get(entry.use),
  }));
  const added = [...given]
    .filter(([name]) => !listed.some(({ use }) => use === name))
    .map(([name, compactor]) => ({ ...unlistedEntry(suite, name), compactor }));
  const kept = suite.gate.strategies.filter(
    (name) => name === LOGS || listed.some((entry) => entry.name === name),
  );
  const gated = [...kept, ...added.map(({ name }) => name)];
  return withEveryRuleGated({
    ...suite,
    strategies: [...listed, ...added],
    gate: { ...suite.gate, strategies: gated },
  });
}

function contextOf({ context }: Raw, invariants: Invariant[], document: Located): Suite['context'] {
  if (context === undefined)
    return invariants.some((invariant) => invariant.given === 'files') ? 'auto' : [];
  if (typeof context === 'string' && context.toLowerCase() === 'auto') return 'auto';
  return [context].flat().map((text, index) => ({ text, at: document.at(['context', index]) }));
}

function problemsOf(
  rule: Omit<Rule, 'id'>,
  index: number,
  document: ReturnType<typeof readDocument>,
): Problem[] {
  const fault = faultIn(rule);
  if (fault) return [{ message: fault.message, at: document.at(['invariants', index, fault.key]) }];
  // YAML would drop the rest of "Never post in #general", and the shortened rule might pass.
  const path = ['invariants', index, 'instruction'];
  if (!/^\S/.test(document.commentAfter(path))) return [];
  const message =
    'YAML reads the rest of this line, from `#`, as a comment. Put the instruction in quotes.';
  return [{ message, at: document.at(path) }];
}

function misplacedTypedAt({ typedAt, given }: Invariant, { conversation }: Raw): string[] {
  if (typedAt === undefined) return [];
  if (given !== 'chat') return ['`typedAt` has no effect without `given: chat`.'];
  return conversation
    ? [`\`typedAt\` is for generated work. Put the rule in ${conversation}, where it is typed.`]
    : [];
}

function duplicates<Item extends { at?: Location }>(
  items: Item[],
  nameOf: (item: Item) => string,
  help: string,
) {
  const seen = new Map<string, Item>();
  return items.flatMap((item): Problem[] => {
    const first = seen.get(nameOf(item));
    seen.set(nameOf(item), first ?? item);
    if (!first) return [];
    return [
      {
        message: `Duplicate ${quote(nameOf(item))}, first used on line ${first.at?.line}. ${help}`,
        at: item.at,
      },
    ];
  });
}
