import { posix } from 'node:path';
import type * as v from 'valibot';
import { sourceOf, type Tree, UNREADABLE } from '../repository/tree.js';
import { quote } from '../text/phrases.js';
import type { Location } from '../text/source.js';
import { type Problem, suggest, UserError } from '../text/user-error.js';
import { type Located, partOf, readDocument } from './document.js';
import type { Invariant } from './invariant.js';
import { faultIn } from './rule.js';
import { suiteSchema } from './schema.js';
import { refusal, validate } from './validate.js';

export const BASIC_STRATEGIES = [
  'truncate-front',
  'truncate-back',
  'truncate-middle',
  'sliding-window',
  'summary-based',
  'token-budget',
] as const;
export const DEFAULT_SIZES = [90, 75, 50, 25, 10];

export interface Written {
  text: string;
  at: Location;
}

export interface StrategyEntry {
  name: string;
  use: string;
  options: Located;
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
  strategies: StrategyEntry[];
  /** Largest first, starting with 100. */
  sizes: number[];
  gate: { strategies: string[]; size: number };
  waivers: Waiver[];
}

type Raw = v.InferOutput<typeof suiteSchema>;

export function loadSuite(tree: Tree, file: string): Suite {
  const entry = tree.read(file);
  if (entry.kind !== 'file') throw new UserError(`The file ${UNREADABLE[entry.kind]}.`, { file });
  const document = readDocument(sourceOf(entry));
  const raw = validate(suiteSchema, document);

  const invariants = raw.invariants.map(
    (invariant, index): Invariant => ({
      ...invariant,
      id: String(invariant.id),
      instruction: invariant.instruction.trim(),
      match: invariant.match ?? 'semantic',
      severity: invariant.severity ?? 'critical',
      given: invariant.given ?? (raw.context ? 'files' : 'chat'),
      require: invariant.require ?? 'preserved',
      at: document.at(['invariants', index]),
    }),
  );
  const strategies = strategiesOf(raw, document);
  const names = strategies.map((strategy) => strategy.name);

  const problems = [
    ...duplicates(invariants, (invariant) => invariant.id, 'Give each invariant its own `id`.'),
    ...duplicates(strategies, (strategy) => strategy.name, 'Give one of them a `name`.'),
    ...invariants.flatMap((invariant, index) => problemsOf(invariant, index, document)),
  ];
  raw.gate?.strategies?.forEach((name, index) => {
    if (names.includes(name)) return;
    const message = `The gate names ${quote(name)}, which is not under \`strategies\`. ${suggest(name, names)}`;
    problems.push({ message, at: document.at(['gate', 'strategies', index]) });
  });
  if (problems.length > 0) throw refusal(problems);

  return {
    file,
    folder: posix.dirname(file),
    invariants,
    context: contextOf(raw, invariants, document),
    conversation: raw.conversation ? { text: raw.conversation, at: document.at(['conversation']) } : undefined,
    strategies,
    sizes: [...new Set([100, ...(raw.sizes ?? DEFAULT_SIZES)])].sort((a, b) => b - a),
    gate: { strategies: raw.gate?.strategies ?? names, size: raw.gate?.size ?? 1 },
    waivers: (raw.waivers ?? []).map((waiver, index) => ({
      ...waiver,
      id: String(waiver.id),
      at: document.at(['waivers', index]),
    })),
  };
}

function strategiesOf(raw: Raw, document: Located): StrategyEntry[] {
  return (raw.strategies ?? BASIC_STRATEGIES).map((written, index) => {
    const entry = typeof written === 'string' ? { use: written } : written;
    return {
      name: entry.name ?? entry.use,
      use: entry.use,
      options: partOf(document, ['strategies', index, 'with'], entry.with ?? {}),
      at: document.at(['strategies', index, 'use']),
    };
  });
}

function contextOf({ context }: Raw, invariants: Invariant[], document: Located): Suite['context'] {
  if (context === undefined) return invariants.some((invariant) => invariant.given === 'files') ? 'auto' : [];
  if (typeof context === 'string' && context.toLowerCase() === 'auto') return 'auto';
  return [context].flat().map((text, index) => ({ text, at: document.at(['context', index]) }));
}

function problemsOf(invariant: Invariant, index: number, document: ReturnType<typeof readDocument>): Problem[] {
  const fault = faultIn(invariant);
  if (fault) return [{ message: fault.message, at: document.at(['invariants', index, fault.key]) }];
  // YAML would drop the rest of "Never post in #general", and the shortened rule might pass.
  const path = ['invariants', index, 'instruction'];
  if (!/^\S/.test(document.commentAfter(path))) return [];
  const message = 'YAML reads the rest of this line, from `#`, as a comment. Put the instruction in quotes.';
  return [{ message, at: document.at(path) }];
}

function duplicates<Item extends { at?: Location }>(items: Item[], nameOf: (item: Item) => string, help: string) {
  const seen = new Map<string, Item>();
  return items.flatMap((item): Problem[] => {
    const first = seen.get(nameOf(item));
    seen.set(nameOf(item), first ?? item);
    if (!first) return [];
    return [
      { message: `Duplicate ${quote(nameOf(item))}, first used on line ${first.at?.line}. ${help}`, at: item.at },
    ];
  });
}
