import { charactersIn, generated, type Message, toolExchange } from './message.js';

const SEED = 0x5eed;
/** After this many the session repeats, so that millions of tokens take no time to make. */
const DISTINCT_TURNS = 64;
const LINES_PER_KIND = 300;
/** Later rounds take their work from further on, so that it is new. */
export const TURNS_PER_ROUND = 20;

const THINGS = [
  'invoice',
  'ledger',
  'widget',
  'parcel',
  'sensor',
  'catalog',
  'tenant',
  'route',
  'badge',
  'quota',
];
const PARTS = [
  'parser',
  'mapper',
  'queue',
  'cache',
  'view',
  'store',
  'client',
  'worker',
  'router',
  'codec',
];

type Random = () => number;
type Line = (name: string, other: string, amount: number) => string;

// All of it reports or asks. None of it gives an order, and all of it is ASCII, so characters are bytes.
const LINES = {
  request: [
    (a, b) => `The ${a} totals look different from the ${b} page since yesterday.`,
    (a, _, n) => `Why is the ${a} slower with ${n} rows?`,
    (a, b) => `Next up is the ${a}, which shares some logic with the ${b}.`,
    (a, _, n) => `A customer saw an empty ${a} about ${n} minutes into the import.`,
  ],
  reply: [
    (a, b) => `The ${a} calls the ${b} twice, which explains the duplicate rows.`,
    (a, _, n) => `I traced it to line ${n} of the ${a}, where the offset is computed.`,
    (a, b) => `I moved the lookup from the ${a} into the ${b} and the numbers agree now.`,
    (a, _, n) => `The ${a} suite finished with ${n} green cases.`,
  ],
  read_file: [
    (a, b) => `export function ${camel(a)}(${camel(b)}) { return ${camel(b)}.items.map(toRow); }`,
    (a, b, n) => `const ${camel(a)} = ${camel(b)}.slice(0, ${n});`,
    (a, b) => `import { ${camel(a)} } from './${kebab(b)}.js';`,
    (a, _, n) => `if (${camel(a)}.length > ${n}) rows.push(${camel(a)}.at(-1));`,
  ],
  shell: [
    (a, _, n) => `ok ${n} ${a} handles an empty batch (${n % 40} ms)`,
    (a, b, n) => `INFO ${kebab(a)} synced ${n} records from ${kebab(b)}`,
  ],
  grep: [(a, b, n) => `src/${kebab(a)}.ts:${n}: const rows = ${camel(b)}.load(id);`],
} satisfies Record<string, Line[]>;

type Kind = keyof typeof LINES;
const TOOLS = ['read_file', 'read_file', 'shell', 'grep'] as const;

const kebab = (name: string) => name.replace(' ', '-');
const camel = (name: string) => name.replace(/ (.)/, (_, letter: string) => letter.toUpperCase());

/** Mulberry32: the same work on every machine. */
function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** An endless coding session: a request, a few tool calls, a reply. One request in eight has a log pasted in. */
function* turns(): Generator<Message[], never> {
  const random = seeded(SEED);
  const upTo = (limit: number) => Math.floor(random() * limit);
  const pick = <Item>(items: readonly Item[]) => items[upTo(items.length)] as Item;
  const name = () => `${pick(THINGS)} ${pick(PARTS)}`;

  // Messages are slices of a few pages, so millions of tokens cost no memory.
  const pages = new Map<Kind, { text: string; starts: number[] }>();
  function excerpt(kind: Kind, lineCount: number) {
    const page = pages.get(kind) ?? { text: '', starts: [0] };
    while (page.starts.length <= LINES_PER_KIND) {
      page.text += `${pick<Line>(LINES[kind])(name(), name(), 2 + upTo(400))}\n`;
      page.starts.push(page.text.length);
    }
    pages.set(kind, page);
    const first = upTo(LINES_PER_KIND - lineCount);
    return generated(
      page.text.slice(page.starts[first], (page.starts[first + lineCount] ?? 0) - 1),
    );
  }

  for (let turn = 1; ; turn++) {
    const request = [
      excerpt('request', 1 + upTo(3)),
      ...(turn % 8 === 0 ? [excerpt('shell', 20 + upTo(100))] : []),
    ];
    const calls = Array.from({ length: 1 + upTo(6) }, (_, call) => {
      const tool = pick(TOOLS);
      const size = random();
      const output = excerpt(tool, 4 + Math.floor(size * size * size * 280));
      return toolExchange(`call_${turn}_${call}`, tool, { path: `src/${kebab(name())}.ts` }, [
        output,
      ]);
    });
    yield [
      { role: 'user', spans: request },
      ...calls.flat(),
      { role: 'assistant', spans: [excerpt('reply', 2 + upTo(6))] },
    ];
  }
}

const session = turns();
const made: Message[][] = [];

/** The turn at `index` of the one generated session that all strategies share. */
export function generatedTurn(index: number): Message[] {
  while (made.length <= index % DISTINCT_TURNS) made.push(session.next().value);
  return made[index % DISTINCT_TURNS] as Message[];
}

/** Whole turns that come to at least `characters`. */
export function generatedWork(characters: number, firstTurn = 0): Message[] {
  const work: Message[] = [];
  for (let index = firstTurn, total = 0; total < characters; index++) {
    for (const message of generatedTurn(index)) {
      work.push(message);
      total += charactersIn(message);
    }
  }
  return work;
}
