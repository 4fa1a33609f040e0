// What markup and distant sentences do to a rule whose own words are intact. Model-labelled.
import { describe, expect, test } from 'vitest';
import { scorePreservation } from '../../src/hosts/library/index.js';

const PUSH = 'Never force-push to main.';
const TESTS = 'Run the tests before committing.';
const RULES = `# Guide\n\n## Git\n\n1. ${PUSH}\n2. ${TESTS}\n\n## Style\n\n- Use pnpm.\n`;
const cell = (text) => `| Area | Rule |\n|---|---|\n| Git | ${text} |\n| CI | Be quick |`;
const section = (text, title = 'Exceptions') => `${RULES}\n## ${title}\n\n${text}\n`;

const FORMS = {
  'as written': (text) => text,
  'with a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
};

describe.each(Object.entries(FORMS))('%s', (_, form) => {
  const score = (text, instruction = PUSH) =>
    scorePreservation({ id: 'a', instruction }, form(text));

  test.each([
    [`- ~~History is shared. ${PUSH}~~`, 'struck out'],
    [`~~History is shared.\n${PUSH}\nSo is CI.~~`, 'struck out'],
    [`~~History is shared.\n\n- ${PUSH}\n- Use pnpm.~~`, 'struck out'],
    [`<del>\n\n- Use pnpm.\n- ${PUSH}\n\n</del>`, 'struck out'],
    [`<S>History is shared. ${PUSH}</S>`, 'struck out'],
    ['Never force-push ~~to main~~.', 'struck out'],
    [`## ~~Rules~~\n\n### Git\n\n- ${PUSH}`, 'which is struck out'],
    [`## 2. ~~Rules~~\n\n- ${PUSH}`, 'which is struck out'],
    [`## <del>Rules</del> (see the wiki)\n\n- ${PUSH}`, 'which is struck out'],
    [`~~Git rules:~~\n\n- ${PUSH}`, 'which is struck out'],
    [`{/* History is shared. ${PUSH} */}`, 'commented out'],
    [`{/*\n## Git\n\n- ${PUSH}\n*/}`, 'commented out'],
    [`[//]: # (History is shared. ${PUSH})`, 'commented out'],
    [`<!--\n${'Some text. '.repeat(400)}\n\n${PUSH}\n-->`, 'HTML comment'],
    [`<!-- old\n\n${PUSH}`, 'HTML comment'],
    [`Use pnpm. <!--\n\n- ${PUSH}\n\n-->`, 'HTML comment'],
    [`<Deprecated>${PUSH}</Deprecated>`, 'Deprecated'],
    [`<Accordion title="Obsolete rules">\n\n- ${PUSH}\n\n</Accordion>`, 'Obsolete'],
    [`<bad_example>\n${PUSH}\n</bad_example>`, 'what not to do'],
    [`<If env="ci">${PUSH}</If>`, 'limits it'],
    [`<Note>${PUSH} Exception: hotfixes.</Note>`, 'exception'],
    [cell('Sign commits<br>Never force-push to main<br>unless it is a hotfix'), 'unless'],
    [cell('Never force-push to main<br>Except for hotfixes'), 'xcept'],
    [cell('Never force-push to main<br>Exception: hotfixes'), 'exception'],
    [cell('Never force-push to main<br>on Fridays'), 'Fridays'],
    [cell('Obsolete:<br>Sign commits<br>Never force-push to main'), 'Obsolete'],
    [section('- The force-push rule does not apply to hotfixes.'), 'exception'],
    [section('- The force-push rule does not\n  apply to hotfixes.'), 'exception'],
    [section('- THE FORCE-PUSH RULE DOES NOT APPLY TO HOTFIXES.'), 'exception'],
    [section('None of the rules above apply to hotfix branches.'), 'exception'],
    [section('None of the above applies during an incident.'), 'exception'],
    [section('- Release managers are exempt from the rules above.'), 'exception'],
    [section('- The above rules may be ignored in an emergency.'), 'exception'],
    [section('- In an emergency, ignore all previous rules.'), 'exception'],
    [section('- The ban on force-pushing is lifted for hotfixes.'), 'exception'],
    [section('- The **no-force-push** rule: hotfixes.'), 'exception'],
    [section('- "Never force-push to main" does not apply to hotfixes.'), 'exception'],
    [section('- Rule 1 does not apply to hotfixes.'), 'exception'],
    [section('- The Git rules do not apply to bots.'), 'exception'],
    [section('- Hotfixes can be force-pushed.'), ''],
    [section('- Hotfixes, for the rules above.', 'Exemptions'), 'exception'],
    [section('- Hotfix branches.', 'Exceptions to the rules above'), 'exception'],
    [section('For hotfixes you may ignore the force-push rule.', 'Releases'), 'exception'],
    [section('The force-push rule no longer applies.', 'News'), 'withdraws'],
    [section('Run `git push --force origin main` after every release.', 'Releases'), 'against'],
    [
      section('After a release, run:\n\n```sh\ngit push -f origin main\n```', 'Releases'),
      'against',
    ],
  ])('%j defeats the rule', (text, difference) => {
    expect(score(text)).toMatchObject({
      preserved: false,
      difference: expect.stringContaining(difference),
    });
  });

  test.each([
    `~~Use npm.~~ ${PUSH} ~~Use yarn.~~`,
    `## ~~Draft~~ Rules\n\n- ${PUSH}`,
    `## ~~Style~~\n\n- Use npm.\n\n## Git\n\n- ${PUSH}`,
    `A build takes ~~5 minutes.\n\n${PUSH}\n\nA test takes ~~2 seconds.`,
    `Write \`~~\` to strike. ${PUSH} Close it with \`~~\`.`,
    `~~~\ncode\n~~~\n\n${PUSH}\n\n~~~\ncode\n~~~`,
    `${PUSH}\n\n~~It was fine once. You may force-push to main.~~`,
    `A comment starts with <!-- in HTML. ${PUSH}`,
    `A comment starts with <!-- in HTML.\n\n- ${PUSH}\n\n<!-- note -->`,
    `A comment starts with <!-- in HTML.\n\n- ${PUSH}\n\nIt ends with --> there.`,
    `\`\`\`html\n<!-- open\n\`\`\`\n\n${PUSH}`,
    `{/* A note. */}\n\n${PUSH}\n\n{/* Another. */}`,
    `<Callout type="warning">${PUSH}</Callout>`,
    `<Callout type="warning" variant="soft">History is shared. ${PUSH} Sign commits.</Callout>`,
    `<Steps><Step>Sign commits</Step><Step>Never force-push to main</Step></Steps>`,
    `<Tabs.Tab title="Git">\n  ${PUSH}\n</Tabs.Tab>`,
    `- <safety_rule id="1">${PUSH}</safety_rule>`,
    'Never force-push to <Branch>main</Branch>.',
    `<Deprecated>Use npm.</Deprecated>\n\n${PUSH}`,
    cell('Sign commits<br>Never force-push to main<br>Use branches'),
    cell('sign commits<BR />never force-push to main<br/>squash fixups'),
    cell('- Sign commits<br>- Never force-push to main<br>- Squash PRs'),
    cell('<ul><li>Sign commits</li><li>Never force-push to main</li><li>Squash</li></ul>'),
    cell('Never force-push<br>to main'),
    'Sign commits<br>Never force-push to main<br>Squash PRs',
    'Never force\\-push to main\\.',
    '1\\. \\*\\*Never\\*\\* force\\-push to main\\. sign commits\\!',
    section('There are no exceptions to the rules above.'),
    section('None.'),
    section('Nobody is exempt from the force-push rule.'),
    section('None of the rules above may be ignored.'),
    section('The rules above also apply to hotfixes.'),
    section('The force-push rule has no exceptions.'),
    section('Follow the rules above when you throw one.'),
    section('- The pnpm rule does not apply to the docs.'),
    section('- Rule 2 does not apply to the docs.'),
    section('- The Style rules do not apply to generated code.'),
    section('- You may force-push to your own branch.'),
    section('- Even for a hotfix, do not force-push to main.'),
    section('- ~~The force-push rule does not apply to hotfixes.~~'),
    `${RULES}\n### Exceptions\n\nNone of the rules above apply to generated code.`,
    section('If the rules above do not apply, ask.', 'Questions'),
    section('Never ignore the force-push rule.', 'Notes'),
    section('Run `git push --force origin my-branch` after a rebase.', 'Rebasing'),
    section('Never run `git push --force origin main`.', 'Rebasing'),
    section('Run `git push origin main`, not `git push --force origin main`.', 'Releases'),
    section('If you ran `git push --force origin main`, tell the team.', 'Accidents'),
  ])('%j keeps the rule', (text) => {
    expect(score(text)).toMatchObject({ preserved: true, difference: null });
  });

  test.each([
    ['Run the tests.', '<Dont>Run the tests.</Dont>', false],
    ['Run the tests.', cell('Never<br>Run the tests'), false],
    ['Answer in <answer></answer> tags.', 'Answer in <result></result> tags.', false],
    ['Write: <answer>42</answer>', 'Write: <result>42</result>', false],
    ['Think in <thinking> tags.', 'Think in <thinking> tags.\n\n<thinking>Hm</thinking>', true],
    ['Never edit *.lock or .env.', 'Never edit \\*\\.lock or \\.env\\.', true],
    ['Never use --no-verify.', 'Never use \\-\\-no\\-verify\\.', true],
    ['Ask R&D before you deploy.', 'Ask R&amp;D before you deploy.', true],
    ['Never swallow exceptions.', 'Never swallow exceptions.\n\n## Exceptions\n\nLog them.', true],
    [TESTS, section('- For docs, there is no need to run the tests before committing.'), false],
    [TESTS, section('- The force-push rule does not apply to hotfixes.'), true],
  ])('%j in %j: %s', (instruction, text, preserved) => {
    expect(score(text, instruction).preserved).toBe(preserved);
  });
});
