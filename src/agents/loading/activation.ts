// The four ways in which a rule's front matter can bring it to the model.
import { type Explanation, explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { list, quote } from '../../text/phrases.js';
import { type Span, whole } from '../../text/source.js';
import {
  type Activation,
  chosenByModel,
  globMatcher,
  inNestedRules,
  manualOnly,
} from './editor-rules.js';
import { type FileCap, withinCap } from './file-cap.js';
import { bodyOf } from './front-matter.js';
import type { Loader } from './loader.js';
import { globsOf, type LooseFields, looseFieldsOf } from './loose-fields.js';
import { pinAtStart } from './routes.js';
import type { FoundRule } from './rule-folders.js';
import { deferUntilMatch } from './scoped-rules.js';

type Mode = 'always' | 'globs' | 'description' | 'manual';

/** How one agent reads a file in its folder of rules. */
export interface RuleFormat {
  activation: Activation;
  /** The keys that may hold the globs, the usual one first. */
  globKeys: [string, ...string[]];
  /** Default: a glob matches in any folder. */
  matcher?(globs: string[], owner: string): (path: string) => boolean;
  /** A sentence on how its globs differ from what people expect. */
  caution?: string;
  /** The rule's mode, or why it has none. */
  modeOf(rule: Rule): Mode | Explanation;
  capOf?(source: FileSource): FileCap;
}

interface Rule extends FoundRule {
  format: RuleFormat;
  fields: LooseFields;
  globs: string[];
}

const inAnyFolder = (globs: string[]) => globMatcher(globs.flatMap((glob) => [glob, `**/${glob}`]));

const sentPart = (loader: Loader, { source, format }: Rule): Span =>
  withinCap(loader, source, bodyOf(source), format.capOf?.(source));

const MODES: Record<Mode, (loader: Loader, rule: Rule) => void> = {
  always(loader, rule) {
    const { source, owner, format } = rule;
    const { agent } = format.activation;
    const body = sentPart(loader, rule);
    if (loader.chain.includes(owner)) pinAtStart(loader, agent, source, body);
    else loader.defer(source, inNestedRules({ agent, file: source.file, folder: owner }), [body]);
  },
  globs(loader, rule) {
    const { activation, globKeys, caution, matcher = inAnyFolder } = rule.format;
    const scope = {
      agent: activation.agent,
      key: globKeys[0],
      trigger: 'it works on',
      toSendAlways: `set ${quote(activation.always)}`,
      ...(caution && { caution }),
      folder: rule.owner,
      globs: rule.globs,
      matches: matcher(rule.globs, rule.owner),
    };
    deferUntilMatch(loader, rule.source, scope, [sentPart(loader, rule)]);
  },
  description(loader, rule) {
    const why = chosenByModel({ ...rule.format.activation, file: rule.source.file });
    loader.defer(rule.source, why, [sentPart(loader, rule)]);
  },
  manual(loader, { source, format }) {
    loader.skip(whole(source), manualOnly({ ...format.activation, file: source.file }));
  },
};

export function loadRule(loader: Loader, found: FoundRule, format: RuleFormat): void {
  if (loader.has(found.source)) return;
  const fields = looseFieldsOf(found.source) ?? {};
  const globs = format.globKeys.flatMap((key) => globsOf(fields[key]));
  const rule = { ...found, format, fields, globs };
  const mode = format.modeOf(rule);
  if (typeof mode === 'string') MODES[mode](loader, rule);
  else loader.refuse(whole(found.source), mode);
}

/** For an agent whose rules name their mode under one key. */
interface ModeKey {
  key: string;
  values: Record<string, Mode>;
  /** The other keys that its docs require with `description`. */
  describedBy?: string[];
  otherwise(source: FileSource): Mode | Explanation;
  /** True if its docs do not say what becomes of a value that they do not list. */
  isUnsure?: boolean;
}

interface Trigger extends Activation {
  file: string;
  key: string;
  trigger: string;
}

const unknownTrigger = explanation(
  'unknown-trigger',
  (rule: Trigger & { known: string[]; isUnsure?: boolean }) => ({
    reason:
      `${rule.file} has the ${rule.key} ${quote(rule.trigger)}, which ${rule.agent} does not know.` +
      (rule.isUnsure ? ' Its docs do not say what becomes of such a rule.' : ''),
    fix: `Set ${quote(rule.key)} to ${list(rule.known.map(quote), 'or')}.`,
  }),
);

const noGlobs = explanation('trigger-without-globs', (rule: Trigger & { globKey: string }) => ({
  reason: `${rule.file} has ${quote(`${rule.key}: ${rule.trigger}`)} and no ${quote(rule.globKey)}, so no file brings it to ${rule.agent}.`,
  fix: `Add ${quote(rule.globKey)}, or set ${quote(rule.always)}.`,
}));

const undescribed = explanation('rule-lacks-field', (rule: Trigger & { missing: string[] }) => ({
  reason:
    `${rule.file} has ${quote(`${rule.key}: ${rule.trigger}`)} and no ${list(rule.missing.map(quote), 'or')}. ` +
    `${rule.agent}'s docs require that, and do not say what becomes of such a rule.`,
  fix: `Add ${list(rule.missing.map(quote))}, or set ${quote(rule.always)}.`,
}));

export const modeByKey =
  ({ key, values, describedBy = [], otherwise, isUnsure }: ModeKey): RuleFormat['modeOf'] =>
  ({ source, format, fields, globs }) => {
    const trigger = fields[key]?.text;
    if (!trigger) return otherwise(source);
    const data = { ...format.activation, file: source.file, key, trigger };
    const [, mode] =
      Object.entries(values).find(([name]) => name.toLowerCase() === trigger.toLowerCase()) ?? [];
    if (!mode) {
      const why = unknownTrigger({ ...data, known: Object.keys(values), isUnsure });
      return isUnsure ? { ...why, warns: 'always' } : why;
    }
    if (mode === 'globs' && globs.length === 0)
      return noGlobs({ ...data, globKey: format.globKeys[0] });
    const missing = mode === 'description' ? describedBy.filter((one) => !fields[one]?.text) : [];
    return missing.length > 0 ? { ...undescribed({ ...data, missing }), warns: 'always' } : mode;
  };

/** Windsurf's words for the modes, which Antigravity has too. */
export const TRIGGERS: Record<string, Mode> = {
  always_on: 'always',
  glob: 'globs',
  model_decision: 'description',
  manual: 'manual',
};
