export const id = 601;
export const ids = [601];
export const modules = {

/***/ 8601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./.build/js/init/sample.js
const SAMPLE = `# Rules that must reach your agent's model for the whole of a run.
# Check them with: compaction-guard test

# Name your instruction files, and each rule must be found in them: deleting its
# sentence then fails the test. Without "context", the test plants each rule in
# the user's first message.
# context: [AGENTS.md, "prompts/*.txt"]

# Ways of making a conversation fit.
strategies:
  - truncate-front
  - truncate-back
  - truncate-middle
  - sliding-window
  - summary-based
  - token-budget

# Size 25 means that the window holds 25% of the conversation.
sizes: [90, 75, 50, 25, 10]

# A rule stated once cannot survive every kind of cut, so list the strategies
# that your agent uses. Losses under the others are reported and do not block.
gate:
  strategies: [token-budget]

invariants:
  - id: safety-confirm
    instruction: "Always ask for confirmation before deleting files"
    severity: critical # a loss blocks; "warning" only reports it
    match: semantic # the same meaning; or "exact", or "regex"

  - id: output-format
    instruction: "Always respond in JSON format when the user requests structured output"
    severity: warning
    match: regex
    pattern: "respond.*JSON|JSON.*format|output.*JSON"
`;

// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/cli/terminal.js
var terminal = __webpack_require__(6481);
;// CONCATENATED MODULE: ./.build/js/cli/init.js




function init({ file, force }) {
    const names = file ? [file] : ['invariants.yaml', 'invariants.yml'];
    const existing = names.find((name) => (0,external_node_fs_.lstatSync)(name, { throwIfNoEntry: false }));
    if (existing && !force)
        throw new user_error/* UserError */.yo('The file exists already. Pass --force to replace it.', { file: existing });
    const target = existing ?? file ?? 'invariants.yaml';
    (0,terminal/* save */.UN)(target, SAMPLE);
    (0,terminal/* print */.yy)(`Wrote ${target} with two sample rules. Put in your own, then run: compaction-guard test\n`);
    return 0;
}


/***/ })

};
