// Front matter for Copilot CLI's rules. `%` is the key that holds the globs.
import { withFrontMatters, withOpenings } from './front-matters.js';
import { BOM, layout } from './parts.js';

const FOR_EVERY_FILE = {
  star: '%: "*"',
  'bare-star': '%: *',
  'bare-stars': '%: **',
  'stars-star': "%: '**/*'",
  'listed-stars': '%: ["**"]',
  padded: '%: " ** "',
  'both-kinds': '%: "**,**/*"',
  'last-comma': '%: "**,"',
  blank: '%: ""',
  nothing: '%:',
  'empty-list': '%: []',
  number: '%: 3',
  mapping: '%:\n  a: b',
  'other-key': 'globs: "**/*.py"',
  'no-space': '%:"**/*.py"',
};

const GLOBS = {
  'any-extension': '%: "**/*.*"',
  'stars-and-one': '%: "**,*.py"',
  'listed-stars-and-one': '%: ["*.py", "**"]',
  miss: '%: "**/*.py"',
  extension: '%: "*.ts"',
  name: '%: code.ts',
  'dotted-name': '%: "./*.ts"',
  inner: '%: "deep/*.ts"',
  folder: '%: src',
  'folder-slash': '%: src/',
  below: '%: src/**',
  dotted: '%: "./src/**"',
  rooted: '%: "/src/**"',
  'one-level': '%: "src/*.ts"',
  'joined-stars': '%: "src/**.ts"',
  braces: '%: "**/*.{py,ts}"',
  commas: '%: "**/*.py, **/*.ts"',
  list: '%:\n  - "**/*.py"\n  - "**/*.ts"',
  'listed-commas': '%: ["**/*.py,**/*.ts"]',
  'mixed-list': '%: [3, "**/*.ts"]',
  upper: '%: "**/*.TS"',
  negated: '%: "!**/*.py"',
  'with-negated': '%: "**/*.ts,!src/**"',
  classes: '%: "**/cod[e].t?"',
  extglob: '%: "**/*.@(ts|py)"',
  hidden: '%: "**/*.yml"',
};

const INVALID = {
  bare: '%: **/*.ts',
  'bare-miss': '%: **/*.py',
  'bare-commas': '%: **/*.py, **/*.ts',
  'bare-comment': '%: **/*.ts # TypeScript',
  'bare-braces': '%: {src,lib}/**',
  'bare-flow': '%: [**/*.ts]',
  'bare-list': '%:\n  - **/*.ts',
  'two-quoted': '%: "**/*.py", "**/*.ts"',
  'open-quote': '%: "**/*.ts',
  tab: '%:\n\t- "**/*.py"',
  twice: '%: "**/*.py"\n%: "**/*.ts"',
  colon: "description: Use when: x\n%: '**/*.ts'",
  'colon-flow': 'description: Use when: x\n%: ["**/*.ts"]',
  'colon-list': 'description: Use when: x\n%:\n  - "**/*.py"',
};

const EXCLUSIONS = {
  coding: 'excludeAgent: coding-agent',
  cloud: 'excludeAgent: "cloud-agent"',
  review: 'excludeAgent: code-review',
  'listed-agents': 'excludeAgent: ["code-review", "coding-agent"]',
  'agents-in-text': 'excludeAgent: "code-review, coding-agent"',
  'upper-agent': 'excludeAgent: Coding-Agent',
  'scoped-exclusion': '%: "**/*.ts"\nexcludeAgent: coding-agent',
  'invalid-exclusion': '%: **\nexcludeAgent: coding-agent',
};

const OPENINGS = {
  none: '',
  empty: '---\n---\n',
  unclosed: '---\n%: "**/*.py"\n',
  late: '\n---\n%: "**/*.py"\n---\n',
  bom: `${BOM}---\n%: "**/*.py"\n---\n`,
  crlf: '---\r\n%: "**/*.py"\r\n---\r\n',
  spaces: '--- \n%: "**/*.py"\n--- \n',
  'four-dashes': '---\n%: "**/*.py"\n----\n',
};

export function scopes(pathOf, key) {
  const withKey = (texts) =>
    Object.fromEntries(Object.entries(texts).map(([id, text]) => [id, text.replaceAll('%', key)]));
  return layout({
    folders: ['src/deep'],
    demands: [{ read: '.ci/steps.yml' }],
    files: {
      '.ci/steps.yml': 'steps: []\n',
      ...withFrontMatters(
        pathOf,
        withKey({ ...FOR_EVERY_FILE, ...GLOBS, ...INVALID, ...EXCLUSIONS }),
      ),
      ...withOpenings(pathOf, withKey(OPENINGS)),
    },
  });
}
