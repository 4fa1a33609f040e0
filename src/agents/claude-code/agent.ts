import { posix } from 'node:path';
import * as v from 'valibot';
import { CHARACTERS_PER_TOKEN, type Message } from '../../compaction/message.js';
import { byCharacters, nthNewest } from '../../compaction/session/history.js';
import { summaryMessage } from '../../compaction/session/session.js';
import { amount, cwd, hops, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { FileSource } from '../../repository/tree.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { number, quote } from '../../text/phrases.js';
import { lengthOf, lineAt, type Span, whole } from '../../text/source.js';
import { suggest } from '../../text/user-error.js';
import type { Agent } from '../agent.js';
import { headroom, type Loader } from '../loading/loader.js';
import { deferSkills } from '../loading/on-demand.js';
import { loadClaudeFiles } from './files.js';
import { filesFromHooks } from './hooks.js';

const SETTINGS_FILES = ['.claude/settings.json', '.claude/settings.local.json'];
/** A skill's cap also holds a notice of the cut and the skill's absolute path, for which this is an allowance. */
const SKILL_WRAPPER_CHARACTERS = 350;

const options = mapping({
  cwd,
  contextWindow: v.optional(windowTokens, 200_000),
  autoCompactWindow: v.optional(windowTokens),
  reserveTokens: v.optional(amount, 33_000),
  maxImportHops: v.optional(hops, 4),
  maxFileBytes: v.optional(amount, 4 * 1024 * 1024),
  claudeMdExcludes: v.optional(names),
  externalImportsApproved: v.optional(v.boolean(), false),
  invokedSkills: v.optional(names, []),
  skillTokens: v.optional(amount, 5000),
  totalSkillTokens: v.optional(amount, 25_000),
});
type Options = v.InferOutput<typeof options>;

const numeric = v.pipe(v.union([v.string(), v.number()]), v.transform(Number), amount);

export const claudeCode: Agent<Options> = {
  name: 'Claude Code',
  description: "Claude Code's loader and compactor",
  version: '2.1.358',
  options,
  home: 'CLAUDE.md',
  start(loader, given) {
    const configs = SETTINGS_FILES.map((name) => posix.join(loader.cwd, name));
    const setting = <Schema extends v.GenericSchema>(key: string, schema: Schema) =>
      loader.settings.get(configs, key, schema);
    loadClaudeFiles(loader, {
      ...given,
      claudeMdExcludes:
        given.claudeMdExcludes ??
        configs.flatMap((config) => loader.settings.get([config], 'claudeMdExcludes', names) ?? []),
    });
    const skills = loadSkills(loader, given);
    const printed = filesFromHooks(loader, configs).map(
      (span): Message => ({ role: 'user', spans: [span] }),
    );

    const { contextWindow, reserveTokens } = given;
    const compactWindow =
      given.autoCompactWindow ??
      setting('env.CLAUDE_CODE_AUTO_COMPACT_WINDOW', numeric) ??
      setting('autoCompactWindow', amount);
    const window = Math.min(contextWindow, compactWindow ?? contextWindow);
    const percent = setting('env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', numeric) || 100;
    const trigger = Math.min(window - reserveTokens, Math.floor((window * percent) / 100));
    const isOff = ['env.DISABLE_AUTO_COMPACT', 'env.DISABLE_COMPACT'].some((key) =>
      /^(1|true)$/i.test(String(setting(key, v.unknown()))),
    );
    return {
      window: contextWindow,
      measure: byCharacters,
      stopFix: isOff
        ? 'The settings turn automatic compaction off, so every long run stops. Turn it on, or test only `sizes: [100]`.'
        : undefined,
      beforeCall(session) {
        if (isOff || session.tokens < trigger) return;
        const { history } = session;
        session.summarize({
          trigger: `${number(trigger)} tokens reached`,
          effect:
            'keeps the last reply and what follows it, and leaves all earlier chat and tool output to the summary.',
          next: [
            summaryMessage('user'),
            ...skills.restored,
            ...printed,
            ...history.slice(nthNewest(history, 'assistant', 1) || history.length),
          ],
        });
        for (const [source, end] of skills.cutAt)
          session.demote(
            { source, start: end, end: source.text.length },
            pastSkillCap(source, end, given),
          );
      },
    };
  },
  explainStray({ file }, loader) {
    const claudeFile = loader.pinned
      .map(({ source }) => source.file)
      .find((path) => path?.endsWith('CLAUDE.md'));
    if (!claudeFile) return undefined;
    return {
      reason: `Claude Code reads ${claudeFile}, which does not import ${file}.`,
      fix: `Add the line ${quote(`@${posix.relative(posix.dirname(claudeFile), file)}`)} to ${claudeFile}.`,
    };
  },
};

/** After a compaction a called skill returns in part: the newest first, each up to a cap, within a total. */
function loadSkills(loader: Loader, { invokedSkills, skillTokens, totalSkillTokens }: Options) {
  const skills = deferSkills(loader, ['.claude/skills'], 'Claude Code', 'CLAUDE.md');
  deferOtherSkills(loader);
  const room = Math.max(0, skillTokens * CHARACTERS_PER_TOKEN - SKILL_WRAPPER_CHARACTERS);
  const capOf = ({ text }: FileSource) => (FRONT_MATTER.exec(text)?.[0].length ?? 0) + room;
  const cutAt = new Map(
    [...skills.values()].map((source) => [source, Math.min(capOf(source), source.text.length)]),
  );
  const restored: Message[] = [];
  let left = totalSkillTokens * CHARACTERS_PER_TOKEN;
  for (const name of invokedSkills.toReversed()) {
    const source = skills.get(name);
    if (!source) {
      loader.warn(
        `\`invokedSkills\` names ${quote(name)}, which is not in .claude/skills. ${suggest(name, [...skills.keys()])}`,
      );
      continue;
    }
    const head: Span = { source, start: 0, end: cutAt.get(source) ?? 0 };
    loader.invoked.unshift(whole(source));
    if (lengthOf(head) > left) cutAt.set(source, 0);
    else {
      left -= lengthOf(head);
      restored.push({ role: 'user', spans: [head] });
    }
  }
  for (const source of skills.values()) {
    loader.limits.set(source, ({ end }) =>
      headroom(
        Math.floor((capOf(source) - end) / CHARACTERS_PER_TOKEN),
        skillTokens,
        'token',
        'Claude Code',
      ),
    );
  }
  return { restored, cutAt };
}

/** Commands are called as skills are, and a skill below `cwd` is offered once a file near it is read. */
function deferOtherSkills(loader: Loader): void {
  const commands = loader.chain
    .flatMap((folder) => loader.paths(posix.join(folder, '.claude/commands'), '**/*.md'))
    .flatMap((path) => loader.file(path) ?? []);
  for (const source of [...commands, ...loader.below(['.claude/skills/*/SKILL.md'])]) {
    loader.defer(source, {
      reason: `Claude Code reads ${source.file} only when it is called.`,
      fix: 'Move the rule to CLAUDE.md, or set `require: on-demand` if it matters only there.',
    });
  }
}

function pastSkillCap(source: FileSource, end: number, { skillTokens, totalSkillTokens }: Options) {
  const reason = 'After a compaction Claude Code restores only';
  return end === 0
    ? {
        reason: `${reason} ${number(totalSkillTokens)} tokens of skills, and newer ones fill that.`,
        fix: 'Move the rule to CLAUDE.md.',
      }
    : {
        reason: `${reason} the first ${number(skillTokens)} tokens of a skill, and the rule is beyond them.`,
        fix: `Move the rule above line ${lineAt(source, end)} of ${source.file}.`,
      };
}
