import { posix } from 'node:path';
import * as v from 'valibot';
import type { Message } from '../../compaction/message.js';
import { byBytes, keepEnds, tailStart } from '../../compaction/session/history.js';
import { summaryMessage } from '../../compaction/session/session.js';
import { amount, cwd, names, windowTokens } from '../../config/options.js';
import { keyword, mapping } from '../../config/validate.js';
import type { FileSource } from '../../repository/tree.js';
import { count, number, quote } from '../../text/phrases.js';
import { lineAt, textOf, whole } from '../../text/source.js';
import type { Agent } from '../agent.js';
import { explainMentions } from '../loading/imports.js';
import { headroom, type Loader } from '../loading/loader.js';
import { deferSkills } from '../loading/on-demand.js';
import { lengthInText, savedOffsets } from '../loading/saved-text.js';

const FILE_NAMES = ['AGENTS.override.md', 'AGENTS.md'];
const DEFAULTS = {
  project_doc_max_bytes: 32_768,
  model_context_window: 272_000,
  tool_output_token_limit: 10_000,
};
const COMPACT_AT = 0.9;
const USER_MESSAGE_TOKENS = { local: 20_000, remote: 64_000 };

const options = mapping({
  cwd,
  project_doc_max_bytes: v.optional(amount),
  project_doc_fallback_filenames: v.optional(names),
  model_context_window: v.optional(windowTokens),
  model_auto_compact_token_limit: v.optional(amount),
  tool_output_token_limit: v.optional(amount),
  compaction: v.optional(keyword(['local', 'remote']), 'local'),
  user_message_max_tokens: v.optional(amount),
});

export const codex: Agent<v.InferOutput<typeof options>> = {
  name: 'Codex',
  description: "Codex CLI's loader and compactor",
  version: '0.177.3',
  options,
  home: 'AGENTS.md',
  settingsCaveat: 'which Codex applies only in a project that the user has marked trusted',
  start(loader, given) {
    const configs = loader.chain.map((folder) => posix.join(folder, '.codex/config.toml'));
    const setting = (key: keyof typeof DEFAULTS, schema: v.GenericSchema<number> = amount) =>
      given[key] ?? loader.settings.get(configs, key, schema) ?? DEFAULTS[key];
    const fallbacks =
      given.project_doc_fallback_filenames ??
      loader.settings.get(configs, 'project_doc_fallback_filenames', names);
    load(loader, [...FILE_NAMES, ...(fallbacks ?? [])], setting('project_doc_max_bytes'));
    loadDeveloperInstructions(loader, configs);

    const window = setting('model_context_window', windowTokens);
    const limit =
      given.model_auto_compact_token_limit ??
      loader.settings.get(configs, 'model_auto_compact_token_limit', amount);
    const trigger = Math.min(limit ?? window, Math.floor(window * COMPACT_AT));
    const userTokens = given.user_message_max_tokens ?? USER_MESSAGE_TOKENS[given.compaction];
    const toolTokens = setting('tool_output_token_limit');
    let summary: Message | undefined;
    return {
      window,
      measure: byBytes,
      toolOutput: {
        cut: (message) => keepEnds(message, toolTokens * 2, toolTokens * 2, 'bytes'),
        reason: `Codex cuts the middle out of tool output over ${number(toolTokens)} tokens.`,
      },
      beforeCall(session) {
        if (session.tokens < trigger) return;
        const typed = session.history.filter(
          (message) => message.role === 'user' && message !== summary,
        );
        const start = tailStart(typed, userTokens, byBytes);
        const whole = typed.slice(start);
        const bytesPerEnd = 2 * (userTokens - session.measure(whole));
        const boundary = typed
          .slice(Math.max(0, start - 1), start)
          .map((one) => keepEnds(one, bytesPerEnd, bytesPerEnd, 'bytes'));
        summary = summaryMessage('user');
        session.summarize({
          trigger: `${number(trigger)} tokens reached`,
          effect: `keeps only the newest ${number(userTokens)} tokens of user messages, and leaves all else to the summary.`,
          next: [...boundary, ...whole, summary],
        });
      },
    };
  },
};

/** One file per folder from the root down, all under one cap. The cut falls at the exact byte. */
function load(loader: Loader, fileNames: string[], cap: number): void {
  let used = 0;
  for (const folder of loader.chain) {
    const [chosen, ...passedOver] = new Set(
      fileNames.flatMap((name) => loader.file(folder, name) ?? []),
    );
    if (!chosen) continue;
    for (const source of passedOver) {
      loader.leave(whole(source), {
        reason: `Codex reads one file per folder, and takes ${chosen.file} instead of ${source.file}.`,
        fix: `Copy the rule to ${chosen.file}, or remove that file.`,
      });
    }
    if (chosen.text.trim() === '') continue;
    loadWithinCap(loader, chosen, used, cap);
    used += chosen.bytes.length;
  }
  explainMentions(loader, 'Codex');
  deferSkills(loader, ['.agents/skills', '.codex/skills'], 'Codex', 'AGENTS.md');
  for (const source of loader.below(FILE_NAMES)) {
    loader.leave(whole(source), {
      reason: `Codex reads no folder below the one that it starts in, so it does not read ${source.file}.`,
      fix: `Move the rule to the root AGENTS.md, or test Codex with ${quote(`cwd: ${posix.relative(loader.scenario.folder, posix.dirname(source.file))}`)}.`,
    });
  }
}

/** They are outside the cap. A line that TOML escapes cannot be found in the file, and so counts as not sent. */
function loadDeveloperInstructions(loader: Loader, configs: string[]): void {
  for (const config of configs.toReversed()) {
    const text = loader.settings.get([config], 'developer_instructions', v.string());
    const source = loader.file(config);
    if (text === undefined || !source) continue;
    let end = source.text.indexOf('developer_instructions');
    const spans = text.split('\n').flatMap((line) => {
      const start = source.text.indexOf(line, end);
      if (start < 0) return [];
      end = start + line.length;
      return [{ source, start, end }];
    });
    loader.pin(
      source,
      `Codex sends \`developer_instructions\` of ${source.file} with every request.`,
      spans,
    );
    return;
  }
}

function loadWithinCap(loader: Loader, source: FileSource, usedBefore: number, cap: number): void {
  const end = lengthInText(
    Buffer.from(source.bytes.subarray(0, Math.max(0, cap - usedBefore))).toString(),
  );
  const savedBytes = savedOffsets(source, Buffer.byteLength);
  const endByte = (offset: number) => usedBefore + savedBytes(offset);
  const shared = usedBefore > 0 ? `, counting ${number(usedBefore)} bytes of the files above` : '';
  const isFirstLoad = !loader.has(source);
  loader.pin(
    source,
    `Codex reads ${source.file} at the start, within a cap of ${number(cap)} bytes${shared}.`,
    [{ source, start: 0, end }],
  );
  if (!isFirstLoad) return;
  loader.limits.set(source, (span) => headroom(cap - endByte(span.end), cap, 'byte', 'Codex'));
  loader.leave({ source, start: end, end: source.text.length }, (rule) => ({
    reason: `The rule ends at byte ${number(endByte(rule.end))}${shared}; Codex reads ${number(cap)}.`,
    fix:
      cap < Buffer.byteLength(textOf(rule))
        ? 'Raise `project_doc_max_bytes`.'
        : [
            end > rule.end - rule.start
              ? `Move the rule above line ${lineAt(source, end - (rule.end - rule.start))}`
              : 'Move the rule to the top of the root AGENTS.md',
            `or shorten the text before it by ${count(endByte(rule.end) - cap, 'byte')}.`,
          ].join(', '),
  }));
}
