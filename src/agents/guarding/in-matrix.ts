// What a committed guard does for a run. It asks the same core as the script does.
import { type Explanation, explanation, note } from '../../compaction/explanation.js';
import { givenText, type Message, render, sourcesOf } from '../../compaction/message.js';
import type { Run, View } from '../../compaction/run.js';
import { savedTextAt } from '../../repository/saved-text.js';
import type { Tree } from '../../repository/tree.js';
import { blockFor } from '../../restore/block.js';
import { GAP, wordsInBlock } from '../../restore/format.js';
import { coded } from '../../text/coded.js';
import { Coverage } from '../../text/coverage.js';
import { type Span, textOf } from '../../text/source.js';
import type { Agent } from '../agent.js';
import { SCRIPT_FILE } from '../guard.js';
import { type GuardState, stateOf } from './state.js';

interface Setting {
  agent: Agent;
  tree: Tree;
  cwd: string;
  /** The whole conversation that was given, of which the user's messages count as typed. */
  messages: Message[];
  makeBlock?: typeof blockFor;
}

/** The codes of a loss that the guard makes good. */
const BY_COMPACTION = ['compacted', 'compaction-unknown'];

const needsConsent = coded(
  'guard-needs-consent',
  ({ consent }: { consent: string }) => `Typed rules count as put back by the guard. ${consent}`,
);

export function withGuard(run: Run, setting: Setting): Run {
  const { agent, tree, cwd, messages, makeBlock = blockFor } = setting;
  const typed = messages.filter(({ role }) => role === 'user');
  const given = sourcesOf(givenText(typed));
  if (!agent.guard?.project || given.length === 0) return run;

  const files = new Set<string>();
  const state = stateOf(agent.guard.project(cwd), SCRIPT_FILE, (path) => {
    files.add(path);
    return savedTextAt(tree, path);
  });
  const works = state.kind === 'current' || state.kind === 'outdated';
  const views = new Map<View, View>();

  function guarded(view: View): View {
    const known = views.get(view);
    if (known) return known;
    // An agent that has stopped sends nothing.
    const restored = works && view.messages.length > 0 ? restoredIn(view, typed, makeBlock) : [];
    const result: View = {
      ...view,
      messages: [...view.messages, ...restored],
      explain(span, fate) {
        const why = view.explain(span, fate);
        const isOurs = given.includes(span.source) && BY_COMPACTION.includes(why.code);
        return isOurs ? withAdvice(why, state, setting) : why;
      },
    };
    views.set(view, result);
    return result;
  }

  const { consent } = agent.guard;
  const notes = works && consent ? [note(needsConsent({ consent }))] : [];
  return {
    ...run,
    viewsAt: (size) => run.viewsAt(size).map(guarded),
    diagnosticsAt: (size) => [...run.diagnosticsAt(size), ...notes],
    trace: run.trace && { ...run.trace, guard: { works, files: [...files] } },
  };
}

function restoredIn(view: View, typed: Message[], makeBlock: typeof blockFor): Message[] {
  const upcoming = new Coverage(view.upcoming ?? []);
  const said = typed.filter(({ spans }) => !spans.some((span) => upcoming.holds(span)));
  const sent = new Coverage(givenText(view.messages));
  const isHeld = (message: Message) => givenText([message]).every((span) => sent.holds(span));
  if (said.every(isHeld)) return [];
  const textsOf = (some: Message[]) => some.map(({ spans }) => render(spans));
  const block = makeBlock(textsOf(said), textsOf(said.filter(isHeld)));
  const passages = (wordsInBlock(block ?? '') ?? []).flatMap((text) => text.split(GAP));
  return [{ role: 'user', spans: spansOf(passages, said) }];
}

/** Where each passage of the block came from. They are in order, and the latest saying is kept. */
function spansOf(passages: string[], messages: Message[]): Span[] {
  const found: Span[] = [];
  const left = messages.flatMap(({ spans }) => spans);
  // The spans of one message are joined by blank lines.
  const paragraphs = passages.flatMap((text) => text.split('\n\n')).map((text) => text.trim());
  for (const paragraph of paragraphs.filter(Boolean).reverse()) {
    const span = left.findLast((one) => textOf(one).includes(paragraph));
    if (!span) continue;
    const start = span.start + textOf(span).lastIndexOf(paragraph);
    const end = start + paragraph.length;
    left.splice(left.indexOf(span), left.length, { ...span, end: start });
    const next = found[0];
    const isJoined =
      next?.source === span.source && !span.source.text.slice(end, next.start).trim();
    found.splice(0, isJoined ? 1 : 0, { ...span, start, end: isJoined ? next.end : end });
  }
  return found;
}

function withAdvice(why: Explanation, state: GuardState, { agent, cwd }: Setting): Explanation {
  // `protect` does not know of a strategy's `cwd`.
  const command = cwd === '.' ? `protect --agent ${agent.id} --write` : 'pin --write';
  return explanation(why.code, () => {
    const { reason, fix } = why.toProse();
    const lasting = `For a rule that holds in every session: ${fix}`;
    if (state.kind === 'current' || state.kind === 'outdated')
      return { reason: `${reason} The guard has no room for all that was typed.`, fix };
    const run = `Run \`compaction-guard ${command}\`, which puts back what was typed after each compaction.`;
    if (state.kind !== 'broken') return { reason, fix: `${run} ${lasting}` };
    const cure = state.isUpToSettings ? `Let ${agent.name} run the guard's hooks again.` : run;
    return {
      reason: `${reason} The guard does not run. ${state.reason}`,
      fix: `${cure} ${lasting}`,
    };
  })({ ...why.data, guard: state.kind });
}
