// Hermes's Python plug-in notes each prompt in the store, and asks here for the block.
import { blockFor } from '../../restore/block.js';
import type { CommandHook } from '../guarding/hook.js';
import { openStore } from '../guarding/store.js';

type HermesNote = { prompt: string } | { parent: string };

/** Hermes starts turns of its own: for finished jobs and subagents, standing goals and reviews. */
const HERMES_OWN_PROMPT =
  /^(?:\[(?:IMPORTANT:|ASYNC DELEGATION |Continuing toward |System(?: note)?:)|Review the conversation above and )/;
const HERMES_NOTE = /^\[System note:.*\]\n\n/;
const HERMES_SKILL_CALL =
  /^\[IMPORTANT: The user has invoked the .*alongside the skill invocation: (.*?)(?:\n\n\[Runtime note:.*)?$/s;
/** What follows is the text of the files and pages that the prompt names with `@`. */
const HERMES_ATTACHMENTS = /\n\n--- (?:Context Warnings|Attached Context) ---\n.*/s;

function typedInHermes(prompt: string): string {
  const text = prompt.replace(HERMES_ATTACHMENTS, '').replace(HERMES_NOTE, '');
  return HERMES_SKILL_CALL.exec(text)?.[1] ?? (HERMES_OWN_PROMPT.test(text) ? '' : text);
}

const hermesHook: CommandHook<{ session: string; held: string[] }> = (payload, { account }) => {
  const typedIn = (session: string): string[] =>
    openStore<HermesNote>(account, 'hermes', session)
      .read()
      .flatMap((note) => ('parent' in note ? typedIn(note.parent) : typedInHermes(note.prompt)));
  return { block: blockFor(typedIn(payload.session), payload.held.map(typedInHermes)) };
};

export default hermesHook;
