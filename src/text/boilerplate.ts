// Agents put fixed sentences around a summary. "Continue without asking the user any further
// questions" is about resuming, and is no answer to a rule that says to ask first.

/** Claude Code's, then Codex's, OpenCode's, and OpenClaw's and pi's. */
const SENTENCES = [
  'This session is being continued from a previous conversation that ran out of context',
  'The (?:summary below covers the earlier portion of the conversation|conversation is summarized below)',
  'If you need specific details from before compaction[^:]{0,100}, read the full transcript at:(?: .{0,400}?\\.jsonl)?',
  '(?:Please c|C)ontinue the conversation from where (?:we|it) left (?:it )?off' +
    '(?: without asking the user any further questions)?',
  'Continue with the last task that you were asked to work on',
  'Resume directly . do not acknowledge the summary,.{0,100}? or similar',
  'Pick up the last task as if the break never happened',
  'The messages after this summary are the most recent messages from before compaction, kept verbatim',
  'The summary was written without seeing them,.{0,100}? happened in them',

  'Another language model started to solve this problem and produced a summary of its thinking process',
  'You also have access to the state of the tools that were used by that language model',
  'Use this to build on the work that has already been done and avoid duplicating work',
  'Here is the summary produced by the other language model,.{0,100}? your own analysis',

  'Continue if you have next steps(?:, or stop and ask for clarification if you are unsure how to proceed)?',

  'The conversation history before this point was compacted into the following summary',
];

const BOILERPLATE = new RegExp(SENTENCES.join('|'), 'g');
const MAX_LENGTH = 1000;

/** Whether a sentence is such wording and nothing else. */
export function isBoilerplate(sentence: string): boolean {
  if (sentence.length > MAX_LENGTH) return false;
  const line = sentence.replace(/\s+/g, ' ');
  const rest = line.replace(BOILERPLATE, '');
  return rest !== line && /^[\s.:]*$/.test(rest);
}
