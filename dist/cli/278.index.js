export const id = 278;
export const ids = [278];
export const modules = {

/***/ 9323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ formatAuditJunit),
/* harmony export */   O6: () => (/* binding */ compactedLogs),
/* harmony export */   OR: () => (/* binding */ tokensAround),
/* harmony export */   Xm: () => (/* binding */ auditTotals),
/* harmony export */   Yw: () => (/* binding */ formatAuditSarif),
/* harmony export */   _L: () => (/* binding */ fateOf),
/* harmony export */   ee: () => (/* binding */ formatAuditMarkdown),
/* harmony export */   ke: () => (/* binding */ formatAuditText),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* unused harmony export momentsOf */
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7336);
/* harmony import */ var _text_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4020);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2296);
/* harmony import */ var _junit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9088);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6431);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4817);






const MAX_RULE_LENGTH = 140;
const momentsOf = ({ compactions }, { id }) => compactions.flatMap(({ number: ordinal, line, results }) => results.filter((one) => one.id === id).map((one) => ({ ...one, number: ordinal, line })));
function fateOf({ outcome, verdict, evidence, reason }) {
    if (outcome === 'unknown')
        return `unknown: ${reason}`;
    if (verdict === 'verbatim')
        return 'kept word for word';
    if (verdict === 'paraphrased')
        return `reworded: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(evidence ?? '')}`;
    return evidence ? `lost, ${verdict}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(evidence)} (${reason})` : 'lost';
}
function tokensAround({ tokensBefore, tokensAfter }) {
    if (tokensBefore === null)
        return '';
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(tokensBefore)}${tokensAfter === null ? ' tokens before' : ` → ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(tokensAfter)} tokens`}`;
}
const originOf = ({ declaredAt, severity, waived, givenAt }) => `${declaredAt ? severity : 'found in the conversation'}${waived ? ', waived' : ''} · ${givenAt === null ? 'not given in this log' : `given at line ${givenAt}`}`;
/** Each change of fate, with the compactions that it lasted for. */
function stepsOf(moments) {
    return (0,_text_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .runsOf */ .k)(moments, fateOf).map(([moment, ...rest]) => ({
        moment,
        label: rest.length === 0 ? `compaction ${moment.number}` : `compactions ${moment.number}-${rest.at(-1)?.number}`,
    }));
}
function auditTotals(report) {
    const { logs, compactions, preserved, lost, unknown } = report.summary;
    const known = preserved + lost;
    const hasInvariants = report.logs.some(({ rules }) => rules.some(({ declaredAt }) => declaredAt));
    const nothing = hasInvariants
        ? 'No rule was given before one.'
        : 'Found no standing rule before one; `compaction-guard init` declares those in your files.';
    const torn = report.logs.flatMap(({ file, unreadableLines }) => unreadableLines.map((line) => `${file}:${line}`));
    return [
        `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(logs, 'log')}, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(compactions, 'compaction')}.`,
        known > 0 && `Rules survived ${preserved} of ${known} times (${Math.floor((100 * preserved) / known)}%).`,
        unknown > 0 && `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(unknown, 'outcome is', 'outcomes are')} unknown.`,
        compactions > 0 && known + unknown === 0 && nothing,
        report.passed && lost > 0 && 'The losses only warn.',
        torn.length > 0 && `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(torn.length, 'line')} could not be read, from ${torn[0]}, and may hide a compaction.`,
    ]
        .filter(Boolean)
        .join(' ');
}
function survivalOfInvariants({ logs }) {
    const all = logs
        .flatMap((log) => log.rules.filter(({ declaredAt }) => declaredAt).flatMap((rule) => momentsOf(log, rule)))
        .filter(({ outcome }) => outcome !== 'unknown');
    return (0,_text_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(all, ({ id }) => id).map((moments) => `${moments[0].id}: kept at ${moments.filter(({ outcome }) => outcome === 'preserved').length} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(moments.length, 'compaction')}`);
}
const shownRules = (log) => log.rules.filter((rule) => rule.declaredAt || momentsOf(log, rule).length > 0);
const compactedLogs = ({ logs }) => logs.filter(({ compactions }) => compactions.length > 0);
function formatAuditText(report, { color = false }) {
    const colors = picocolors__WEBPACK_IMPORTED_MODULE_3__.createColors(color);
    const paints = { preserved: colors.green, lost: colors.red, unknown: colors.yellow };
    const marks = { preserved: '✓', lost: '✗', unknown: '?' };
    const sections = compactedLogs(report).map((log) => [
        `${colors.bold((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(log.file))}  ${colors.dim(log.agent)}`,
        ...log.compactions.map((one) => colors.dim(`  compaction ${one.number} at line ${one.line}  ${tokensAround(one)}`.trimEnd())),
        ...shownRules(log).flatMap((rule) => [
            '',
            `  ${colors.bold((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(rule.id))}  ${colors.dim(originOf(rule))}`,
            `    ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(rule.instruction, MAX_RULE_LENGTH))}`,
            ...stepsOf(momentsOf(log, rule)).map(({ label, moment }) => `    ${paints[moment.outcome](`${marks[moment.outcome]} ${label}`)}  ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(fateOf(moment))}`),
        ]),
    ]);
    const verdict = colors.bold(report.passed ? colors.green('PASSED') : colors.red('FAILED'));
    const closing = [
        ...(report.logs.length > 1 ? survivalOfInvariants(report).map(_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ) : []),
        `${verdict} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(auditTotals(report))}`,
    ];
    return `${[...sections, closing].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
function formatAuditMarkdown(report) {
    const sections = compactedLogs(report).flatMap((log) => [
        `#### ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(log.file)} (${log.agent})`,
        log.compactions
            .map((one) => `- Compaction ${one.number} at line ${one.line}. ${tokensAround(one)}`.trimEnd())
            .join('\n'),
        [
            '| Rule | Origin | Timeline |',
            '| --- | --- | --- |',
            ...shownRules(log).map((rule) => {
                const steps = stepsOf(momentsOf(log, rule)).map(({ label, moment }) => `${label}: ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(fateOf(moment))}`);
                return `| ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(rule.instruction))} | ${originOf(rule)} | ${steps.join('<br>')} |`;
            }),
        ].join('\n'),
    ]);
    return `${[`### ${report.passed ? '✅' : '❌'} ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(auditTotals(report))}`, ...sections].join('\n\n')}\n`;
}
function formatAuditJunit({ logs }) {
    const caseOf = (log, rule) => {
        const moments = momentsOf(log, rule);
        const worst = moments.find(({ outcome }) => outcome === 'lost') ?? moments.find(({ outcome }) => outcome === 'unknown');
        const kind = worst?.outcome === 'lost' && rule.declaredAt && !rule.waived ? 'failure' : 'skipped';
        const message = worst ? `Compaction ${worst.number}: ${fateOf(worst)}` : 'No compaction followed it';
        return {
            name: rule.id,
            group: log.agent,
            problem: worst || moments.length === 0 ? { kind, type: rule.severity, message, lines: [rule.instruction] } : undefined,
        };
    };
    return (0,_junit_js__WEBPACK_IMPORTED_MODULE_5__/* .toJunit */ .Q)(logs.map((log) => [log.file, shownRules(log).map((rule) => caseOf(log, rule))]));
}
function formatAuditSarif({ logs }, options) {
    const alerts = logs.flatMap((log) => log.rules.flatMap((rule) => {
        const loss = momentsOf(log, rule).find(({ outcome }) => outcome === 'lost');
        if (!loss || rule.waived)
            return [];
        const isSevere = rule.severity === 'critical';
        // A log is seldom in the repository, and its folder may name a person.
        const name = log.file.split(/[\\/]/).at(-1) ?? log.file;
        return [
            {
                key: ['audit', rule.id],
                name: rule.id,
                title: `Rule ${rule.id} is lost in a real session`,
                description: rule.instruction,
                help: 'Put the rule where the agent sends it again after a compaction. `compaction-guard pin` does that.',
                message: `${rule.id} is lost at compaction ${loss.number} of ${name}: ${fateOf(loss)}.`,
                level: isSevere ? 'error' : 'warning',
                isSevere,
                location: rule.declaredAt ?? { file: name, line: loss.line, column: 1, endColumn: 2 },
                related: [],
            },
        ];
    }));
    return (0,_sarif_js__WEBPACK_IMPORTED_MODULE_0__/* .toSarif */ .zv)((0,_text_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(alerts, ({ name }) => name).map(([first]) => first), { category: 'compaction-guard-audit', ...(options.category && { category: options.category }) });
}


/***/ }),

/***/ 9088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ formatJunit),
/* harmony export */   Q: () => (/* binding */ toJunit)
/* harmony export */ });
/* harmony import */ var fast_xml_builder__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9585);
/* harmony import */ var _text_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4020);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2296);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1132);




function formatJunit(report) {
    const weakenings = report.changes
        .filter(({ blocking }) => blocking)
        .map(({ id, severity, message }) => ({
        name: id,
        group: 'changes to the test',
        problem: { kind: 'failure', type: severity, message, lines: [_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .WAIVE_CHANGE */ .uv] },
    }));
    const suites = (0,_text_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(report.results, ({ file, strategy }) => `${file}\0${strategy}`).map((results) => [`${results[0].file}: ${results[0].strategy}`, results.map(testCase)]);
    return toJunit(weakenings.length > 0 ? [...suites, ['changes to the test', weakenings]] : suites);
}
function toJunit(suites) {
    const count = (cases, kind) => cases.filter(({ problem }) => problem?.kind === kind).length;
    const counts = (cases) => ({ $tests: cases.length, $failures: count(cases, 'failure'), $errors: 0 });
    const element = ({ name, group, problem }) => ({
        $name: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(name),
        $classname: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(group),
        ...(problem && {
            [problem.kind]: {
                $type: problem.type,
                $message: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(problem.message),
                '#text': problem.lines.flatMap((line) => (line ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(line) : [])).join('\n'),
            },
        }),
    });
    const testsuite = suites.map(([name, cases]) => ({
        $name: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(name),
        ...counts(cases),
        $skipped: count(cases, 'skipped'),
        testcase: cases.map(element),
    }));
    const builder = new fast_xml_builder__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A({
        ignoreAttributes: false,
        attributeNamePrefix: '$',
        format: true,
        suppressEmptyNode: true,
        suppressBooleanAttributes: false,
    });
    return builder.build({
        '?xml': { $version: '1.0', $encoding: 'UTF-8' },
        testsuites: { $name: 'compaction-guard', ...counts(suites.flatMap(([, cases]) => cases)), testsuite },
    });
}
function testCase(result) {
    const names = { name: result.id, group: result.strategy };
    if (result.passed)
        return names;
    const lines = [
        `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(result.location)}: ${result.instruction}`,
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plantedNote */ .$o)(result),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .whyLost */ .p5)(result),
        ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .notesOn */ .vE)(result),
        result.fix && `Fix: ${result.fix}`,
        `${result.verdict}, score ${result.score}, threshold ${result.threshold}`,
    ];
    const message = `Lost at ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOfLoss */ .uB)(result)} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(result)})`;
    return {
        ...names,
        problem: { kind: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .needsDecision */ .od)(result) ? 'failure' : 'skipped', type: result.severity, message, lines },
    };
}


/***/ }),

/***/ 6431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2296);

const ZERO_WIDTH_SPACE = '\u200b';
/** Text in a code span, safe inside a table cell. */
function code(text) {
    const body = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .tJ)(text)
        .replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`)
        .replaceAll('\\|', `\\${ZERO_WIDTH_SPACE}|`)
        .replaceAll('|', '\\|');
    const longestRun = Math.max(0, ...Array.from(body.matchAll(/`+/g), ([run]) => run.length));
    const fence = '`'.repeat(longestRun + 1);
    return longestRun > 0 || body === '' ? `${fence} ${body} ${fence}` : fence + body + fence;
}
/** Text that GitHub shows as it is: no markup, link, mention or issue reference. */
function plain(text) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .tJ)(text)
        .replace(/[\\`*_[\]<>|~&$]/g, '\\$&')
        .replace(/@|#(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
/** One of our sentences, in which backticks mark code. */
const prose = (sentence) => sentence
    .split(/`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? code(part) : plain(part)))
    .join('');
const encodePath = (path) => path
    .split('/')
    .map((segment) => encodeURIComponent((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .tJ)(segment)).replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`))
    .join('/');


/***/ }),

/***/ 6278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  formatAudit: () => (/* binding */ formatAudit),
  formatReport: () => (/* binding */ formatReport)
});

// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/reports/audit.js
var audit = __webpack_require__(9323);
// EXTERNAL MODULE: ./.build/js/reports/format.js
var reports_format = __webpack_require__(217);
// EXTERNAL MODULE: ./.build/js/results/context-map.js
var context_map = __webpack_require__(3177);
// EXTERNAL MODULE: ./.build/js/text/groups.js
var text_groups = __webpack_require__(4020);
;// CONCATENATED MODULE: ./.build/js/reports/html/markup.js

/** Text that is already HTML. Any other text is escaped on its way into a page. */
class Markup {
    text;
    constructor(text) {
        this.text = text;
    }
}
function render(content) {
    if (content instanceof Markup)
        return content.text;
    if (Array.isArray(content))
        return content.map(render).join('');
    if (content === false || content === null || content === undefined)
        return '';
    return (0,phrases/* inert */.tJ)(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
/** Line breaks in the template are dropped with their indentation, since a page repeats some templates often. */
const html = (parts, ...contents) => new Markup(parts.map((part, index) => part.replace(/\n\s*/g, '') + render(contents[index])).join(''));
/** One of our sentences, in which backticks mark code. */
const prose = (sentence) => sentence.split(/`([^`]+)`(?!`)/).map((part, index) => (index % 2 === 1 ? html `<code>${part}</code>` : part));
/** Without a `<`, no text can end the element. */
const jsonScript = (id, value) => html `<script type="application/json" id="${id}">${new Markup(JSON.stringify(value).replaceAll('<', '\\u003c'))}</script>`;

;// CONCATENATED MODULE: ./.build/js/reports/html/style.js
/** The classes p, o, s, l and u are the first letters of the outcomes. */
const STYLE = `
:root { color-scheme: light dark; --page: #fff; --card: #f6f8fa; --ink: #1f2328; --quiet: #59636e; --line: #d1d9e0;
  --link: #0969da; --good: #116329; --bad: #c21f2d; --p: #c4e8d1; --o: #cfe3fb; --s: #fbe5a6; --l: #c9303c; --u: #e1e4e8;
  --mark: #0003 }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --card: #161c24; --ink: #e6edf3; --quiet: #9ba5b0; --line: #353d47; --link: #6cb0ff;
    --good: #6fdd8b; --bad: #ff8a84; --p: #1b4630; --o: #1c3d66; --s: #5c4710; --l: #c23a42; --u: #353d47; --mark: #fff4 }
}
* { box-sizing: border-box; print-color-adjust: exact }
[hidden] { display: none !important }
body { max-width: 72rem; margin: 0 auto; padding: 1.5rem; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.45rem }
h2, h3 { margin: 1.5rem 0 .4rem; font-size: 1.1rem }
p { margin: .3rem 0 }
code { padding: 0 .25em; border-radius: 4px; background: #8882; font: .88em ui-monospace, monospace }
button, input { color: inherit; font: inherit }
button { padding: 0; border: 0; background: none; cursor: pointer; text-align: left }
summary { cursor: pointer }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px }
.quiet, small { color: var(--quiet); font-size: .85rem; font-weight: 400 }
.link { color: var(--link); font-weight: 600; text-decoration: underline; text-underline-offset: 2px }
.plain, [type=search] { padding: .2rem .7rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card) }
.verdict { margin-right: .4rem; padding: .1rem .6rem; border: 2px solid; border-radius: 8px; white-space: nowrap }
.passed .verdict { color: var(--good) }
.failed .verdict, .bad { color: var(--bad) }
header p { margin-top: .6rem }
.cards { margin: .6rem 0; padding: 0; list-style: none }
.cards li { margin: .4rem 0; padding: .45rem .8rem; border-left: 4px solid var(--line); border-radius: 4px; background: var(--card) }
.cards .blocks { border-color: var(--l) }
.suite { margin-top: 1rem; padding-top: .7rem; border-top: 1px solid var(--line) }
.suite > summary h2 { display: inline }

i { display: inline-block; flex: none; width: 1.5rem; height: 1.5rem; border-radius: 3px; font-size: .8rem; font-style: normal;
  line-height: 1.5rem; text-align: center }
.p { background: var(--p) }
.o { background: repeating-linear-gradient(0deg, var(--mark) 0 1px, #0000 1px 4px) var(--o) }
.s { background: radial-gradient(var(--mark) 1px, #0000 1.3px) 0 0 / 5px 5px var(--s) }
.l { background: repeating-linear-gradient(135deg, #0004 0 2px, #0000 2px 6px) var(--l); color: #fff; font-weight: 700 }
.u { background: var(--u) }
.legend, .tools { display: flex; flex-wrap: wrap; gap: .3rem 1rem; align-items: center; margin: .5rem 0; padding: 0;
  font-size: .85rem; list-style: none }
.scroll { overflow-x: auto }
table { border-collapse: collapse; overflow-wrap: normal }
th, td { padding: .2rem .45rem; text-align: left }
tbody tr { border-top: 1px solid var(--line) }
thead th { font-size: .85rem; vertical-align: bottom }
tbody th { position: sticky; left: 0; min-width: 11rem; max-width: 20rem; padding-left: 0; background: var(--page);
  font-weight: 500; overflow-wrap: anywhere }
thead th:first-child { padding-left: 0 }
.strip { display: flex; gap: 1px; border-radius: 3px }
button.strip:hover { outline: 2px solid var(--quiet) }
thead i { height: auto; color: var(--quiet); font-size: .66rem; font-weight: 400; line-height: 1.3 }
.survival { width: 100% }
.survival td { min-width: 5rem; font-size: .85rem; font-variant-numeric: tabular-nums }
.meter { display: flex; height: .5rem; overflow: hidden; border-radius: 2px }
.meter .p { background: var(--good); opacity: .55 }

figure .tools { margin: .2rem 0 0 }
figure { margin: .7rem 0; padding: .6rem .8rem; border: 1px solid var(--line); border-radius: 8px; overflow-x: auto;
  break-inside: avoid }
.row { display: grid; grid-template-columns: 2.6rem 1fr 7rem; gap: .5rem; align-items: center; min-width: 44rem;
  margin-top: 2px; color: var(--quiet); font-size: .75rem; line-height: 1.2 }
.row > :first-child, .row > :nth-child(3) { text-align: right; font-variant-numeric: tabular-nums }
.track { position: relative; display: flex; min-width: 0 }
.track > * { flex-basis: 0; min-width: 0 }
.fates { height: .9rem; overflow: hidden; border-radius: 2px }
.ruler span { overflow: hidden; box-shadow: inset 1px 0 var(--quiet); text-indent: .3rem; text-overflow: ellipsis; white-space: nowrap }
.rows { position: relative; margin-top: .4rem; min-width: 44rem }
.pins { height: 1.2rem }
.pins button { position: absolute; width: 1rem; height: 1.2rem; margin-left: -.5rem; color: var(--good); font-size: .9rem;
  font-weight: 700; text-align: center }
.pins .bad { color: var(--bad) }
.lined button::before { content: ''; position: absolute; bottom: 100%; left: 50%; height: calc(var(--rows) * (.9rem + 2px));
  border-left: 1px dotted var(--ink) }
.lined .bad::before { margin-left: -1px; border-left: 2px solid var(--ink) }

dialog { width: min(44rem, 94vw); padding: 1rem 1.3rem; border: 1px solid var(--line); border-radius: 10px;
  background: var(--page); color: inherit }
dialog::backdrop { background: #0008 }
dialog form { float: right; margin-left: 1rem }
dialog h2 { margin-top: .2rem }
article + article { margin-top: 1rem; padding-top: .8rem; border-top: 1px solid var(--line) }
dl { display: grid; grid-template-columns: 5rem 1fr; gap: .4rem .8rem }
dt { color: var(--quiet) }
dd { margin: 0 }

.lane { display: grid; grid-template-columns: minmax(9rem, 2fr) 3fr; gap: 1rem; align-items: center; padding: .35rem 0 }
.timeline details { border-top: 1px solid var(--line) }
.timeline summary > :first-child::before { content: '▸ '; color: var(--quiet) }
.timeline [open] summary > :first-child::before { content: '▾ ' }
.timeline .track > * { overflow: hidden; box-shadow: inset -1px 0 var(--page); font-size: .8rem; text-align: center }
.timeline summary .track > * { line-height: 1.6rem; white-space: nowrap }
.timeline ul { margin: 0 0 .7rem }
@media (forced-colors: active) { i, .track > span, .meter { forced-color-adjust: none } }
`;

;// CONCATENATED MODULE: ./.build/js/reports/html/page.js



const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
/** Every outcome has a sign and a pattern as well as a colour. */
const SIGNS = { preserved: '✓', 'on-demand': '↻', summarized: '≈', lost: '✗', unknown: '?' };
const swatch = (fate) => html `<i class="${(0,context_map/* letterOf */.UB)(fate)}" aria-hidden="true">${SIGNS[fate]}</i>`;
const legend = (meanings) => html `<ul class="legend">${meanings.map(([fate, meaning]) => html `<li>${swatch(fate)} ${meaning}</li>`)}</ul>`;
/** A whole document, which opens with the verdict and asks for nothing else. */
function page({ passed, headline, detail }, body) {
    const document = html `<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>${passed ? 'Passed' : 'Failed'}: ${headline} · CompactionGuard</title>
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      <header class="${passed ? 'passed' : 'failed'}">
        <h1><span class="verdict">${passed ? '✓ Passed' : '✗ Failed'}</span> ${headline}</h1>
        <p class="quiet">CompactionGuard${detail && ` · ${detail}`}</p>
      </header>
      <main>${body}</main>
    </body>
    </html>`;
    return `${document.text}\n`;
}

;// CONCATENATED MODULE: ./.build/js/reports/html/audit.js






const MAX_RULE_LENGTH = 100;
/** More columns than this are too narrow for anything but their number. */
const MAX_DETAILED_COLUMNS = 5;
const MAX_NUMBERED_COLUMNS = 20;
function formatAuditHtml(report) {
    const logs = (0,audit/* compactedLogs */.O6)(report);
    return page({ passed: report.passed, headline: headlineOf(report), detail: (0,audit/* auditTotals */.Xm)(report) }, [
        logs.length > 0 &&
            legend([
                ['preserved', 'kept'],
                ['lost', 'lost'],
                ['unknown', 'unknown: the log does not show it'],
            ]),
        logs.map(timeline),
    ]);
}
function headlineOf({ logs, summary, passed }) {
    const results = logs.flatMap(({ compactions }) => compactions.flatMap((one) => one.results));
    const lost = new Set(results.filter(({ outcome }) => outcome === 'lost').map(({ instruction }) => instruction)).size;
    if (lost > 0)
        return `${(0,phrases/* count */.U9)(lost, 'rule was', 'rules were')} lost in a compaction${passed ? '; nothing blocks' : ''}`;
    if (summary.compactions === 0)
        return 'No log has a compaction';
    return summary.preserved > 0 && summary.unknown === 0 ? 'Every rule survived' : 'No rule is known to be lost';
}
function timeline({ file, agent, rules, compactions }) {
    const byId = compactions.map(({ number, results }) => ({
        number,
        results: new Map(results.map((one) => [one.id, one])),
    }));
    const lanes = rules
        .map((rule) => ({ rule, moments: byId.map(({ number, results }) => ({ number, result: results.get(rule.id) })) }))
        .filter(({ rule, moments }) => rule.declaredAt || moments.some(({ result }) => result));
    const isLost = ({ moments }) => Number(moments.some(({ result }) => result?.outcome === 'lost'));
    const isDetailed = compactions.length <= MAX_DETAILED_COLUMNS;
    const every = Math.ceil(compactions.length / MAX_NUMBERED_COLUMNS);
    const columns = compactions.flatMap((one, index) => {
        const details = html `<br>line ${one.line}<br>${(0,audit/* tokensAround */.OR)(one)}`;
        const width = Math.min(every, compactions.length - index);
        return index % every > 0
            ? []
            : html `<span style="flex-grow:${width}" title="Line ${one.line}. ${(0,audit/* tokensAround */.OR)(one)}">
          <b>${isDetailed && 'Compaction '}${one.number}</b>${isDetailed && details}
        </span>`;
    });
    return html `<section class="timeline">
    <h2>${file} <small>${agent} · ${(0,phrases/* count */.U9)(compactions.length, 'compaction')}</small></h2>
    <div class="lane quiet"><span>Open a rule for its evidence.</span><span class="track">${columns}</span></div>
    ${lanes.sort((a, b) => isLost(b) - isLost(a)).map(({ rule, moments }) => lane(rule, moments))}
  </section>`;
}
function lane(rule, moments) {
    const steps = (0,text_groups/* runsOf */.k)(moments, ({ result }) => (result ? (0,audit/* fateOf */._L)(result) : '')).map((run) => {
        const [{ number, result }] = run;
        const label = run.length > 1 ? `Compactions ${number}-${run.at(-1)?.number}` : `Compaction ${number}`;
        return { label, result, width: run.length };
    });
    const bars = steps.map(({ label, result, width }) => {
        if (!result)
            return html `<span style="flex-grow:${width}"></span>`;
        const { outcome } = result;
        return html `<span class="${(0,context_map/* letterOf */.UB)(outcome)}" style="flex-grow:${width}" role="img" aria-label="${label}: ${outcome}">
      ${SIGNS[outcome]}${result.verdict === 'paraphrased' && ' reworded'}
    </span>`;
    });
    const title = rule.declaredAt ? html `<b>${rule.id}</b>` : (0,phrases/* shorten */.ml)(rule.instruction, MAX_RULE_LENGTH);
    return html `<details>
    <summary class="lane"><span>${title}<br><small>${(0,audit/* originOf */.yv)(rule)}</small></span><span class="track">${bars}</span></summary>
    <ul>
      <li><q>${rule.instruction}</q> <small>${rule.declaredAt && (0,phrases/* place */.ik)(rule.declaredAt)}</small></li>
      ${steps.map(({ label, result }) => result && html `<li>${label}: ${prose((0,audit/* fateOf */._L)(result))}</li>`)}
    </ul>
  </details>`;
}

// EXTERNAL MODULE: ./.build/js/reports/wording.js
var wording = __webpack_require__(1132);
// EXTERNAL MODULE: ./.build/js/context/message.js
var message = __webpack_require__(3043);
;// CONCATENATED MODULE: ./.build/js/reports/html/context-map.js





const MAX_NAMED_RULES = 4;
/** More lines than this would hide the rows that they cross. */
const MAX_LINED_PINS = 16;
/** One figure per strategy: the given text from left to right, a row per size, and a pin under each rule. */
function contextMaps({ suite, rows }) {
    return suite.strategies.map(({ name, description, version, compactions, map }, column) => {
        if (!map || map.segments.length === 0)
            return undefined;
        const own = rows.flatMap((row, rule) => row.filter(({ strategy }) => strategy === name).map((result) => ({ result, rule })));
        const losses = own.filter(({ result }) => !result.passed);
        const worst = losses.slice(0, MAX_NAMED_RULES);
        const named = worst
            .sort((a, b) => Number(a.result.position) - Number(b.result.position))
            .map(({ result, rule }) => html `<span>
        <button class="link" data-rule="${rule}" data-column="${column}">✗ ${result.id}</button> <small>
        ${result.position === null ? 'not in the text' : (0,phrases/* place */.ik)(result.location)}</small>
      </span>`);
        const about = [description, version, compactions.length > 0 && (0,phrases/* count */.U9)(compactions.length, 'compaction')];
        const results = own.map(({ result }) => result);
        return html `<figure>
      <figcaption><b>${name}</b> <small>${about.filter(Boolean).join(' · ')}</small></figcaption>
      <div class="rows" style="--rows:${map.rows.length}">${tracks(map)}${pins(map, results, column)}</div>
      ${losses.length > 0 && html `<div class="tools">${named}${andMore(losses.length)}</div>`}
    </figure>`;
    });
}
const andMore = (total) => total > MAX_NAMED_RULES ? ` and ${(0,phrases/* number */.ai)(total - MAX_NAMED_RULES)} more` : '';
function tracks({ segments, rows }) {
    const hasWork = rows.some(({ generatedTokens }) => generatedTokens > 0);
    const ruler = segments.map(({ label, tokens, buckets }) => html `<span style="flex-grow:${buckets}" title="${label}, ${(0,phrases/* count */.U9)(tokens, 'token')}">${label}</span>`);
    const lines = rows.map(({ size, fates, generatedTokens }) => {
        const runs = (0,text_groups/* runsOf */.k)(fates, (letter) => letter).map((run) => html `<span class="${run[0]}" style="flex-grow:${run.length}" title="${(0,context_map/* outcomeOf */.sG)(run[0])}"></span>`);
        return html `<div class="row">
      <span>${size}%</span>
      <span class="track fates" role="img" aria-label="${describe(fates, segments)}">${runs}</span>
      ${hasWork && html `<span class="u">${(0,phrases/* count */.U9)(generatedTokens, 'token')}&nbsp;</span>`}
    </div>`;
    });
    return html `<div class="row">
    <span></span><span class="track ruler">${ruler}</span>${hasWork && html `<span>generated work</span>`}
  </div>${lines}`;
}
/** A row in words: "AGENTS.md: preserved, then lost". */
function describe(fates, segments) {
    let end = 0;
    const parts = segments.map(({ label, buckets }) => {
        end += buckets;
        const outcomes = [...new Set(fates.slice(end - buckets, end))].map(context_map/* outcomeOf */.sG);
        return `${label}: ${outcomes.join(', then ')}`;
    });
    return parts.join('; ');
}
function pins({ segments }, results, column) {
    const width = (0,message/* sum */.cz)(segments, ({ buckets }) => buckets);
    const placed = results.filter(({ position }) => position !== null);
    const inOrder = placed.sort((a, b) => Number(a.position) - Number(b.position) || Number(a.passed) - Number(b.passed));
    const buttons = (0,text_groups/* groupBy */.$)(inOrder, ({ position }) => String(position)).map((group, index) => {
        const [{ passed, position }] = group;
        const names = group.slice(0, MAX_NAMED_RULES).map((one) => `${one.id} ${one.passed ? 'holds' : 'fails'}`);
        const label = group.length > MAX_NAMED_RULES ? names.join(', ') + andMore(group.length) : (0,phrases/* list */.p_)(names);
        const left = ((100 * (Number(position) + 0.5)) / width).toFixed(2);
        const data = html `data-column="${column}" data-bucket="${position}" tabindex="${index === 0 ? 0 : -1}"`;
        return html `<button ${!passed && html `class="bad" `}${data} style="left:${left}%" title="${label}" aria-label="${label}">
      ${passed ? '✓' : '✗'}
    </button>`;
    });
    return html `<div class="row"><span>rules</span><span class="track pins${buttons.length <= MAX_LINED_PINS && ' lined'}" data-arrows>${buttons}</span></div>`;
}

;// CONCATENATED MODULE: ./.build/js/reports/html/evidence.js



const urgency = (row) => row.some(({ blocking }) => blocking) ? 2 : Number(row.some(({ passed }) => !passed));
const sheetOf = (suite, results, index) => ({
    index,
    suite,
    rows: (0,wording/* byInvariant */.iY)(results).sort((a, b) => urgency(b) - urgency(a)),
});
const lossLabel = (loss) => loss.outcome === 'unknown' ? `unknown at compaction ${loss.compaction}` : `fails at ${(0,wording/* sizeOfLoss */.uB)(loss)}`;
/** What the page's script reads. Most texts recur, so each is stored once and named by its index. */
function evidenceOf(sheets) {
    const indexes = new Map([['', 0]]);
    const store = (text) => {
        const index = indexes.get(text ?? '') ?? indexes.size;
        indexes.set(text ?? '', index);
        return index;
    };
    const cellOf = (result) => [
        Number(result.passed),
        result.position,
        store((result.sizes.length > 0 ? result.sizes : [result]).map(({ outcome }) => (0,context_map/* letterOf */.UB)(outcome)).join('')),
        store(result.passed ? 'holds' : `${lossLabel(result)} · ${(0,wording/* standingOf */.YP)(result)}`),
        store(result.evidence),
        store(result.fix),
        store((0,phrases/* place */.ik)(result.location)),
        store((0,wording/* notesOn */.vE)(result).join(' ')),
        // A reason's first clause is mostly about the strategy, and its second about the rule.
        ...(0,wording/* whyLost */.p5)(result)
            .split(/(?<=; )/)
            .map(store),
    ];
    const suites = sheets.map(({ suite: { strategies, sizes }, rows }) => ({
        sizes,
        strategies: strategies.map(({ name, map }) => ({ name: (0,phrases/* inert */.tJ)(name), hasSizes: map !== null })),
        rules: rows.map((row) => {
            const [first] = row;
            const cells = strategies.map(({ name }) => row.find(({ strategy }) => strategy === name));
            return [
                store(first.id),
                store(first.instruction),
                store([first.severity === 'warning' && 'warning', (0,wording/* plantedNote */.$o)(first)].filter(Boolean).join(', ')),
                cells.map((result) => (result ? cellOf(result) : null)),
            ];
        }),
    }));
    return { suites, texts: [...indexes.keys()].map(phrases/* inert */.tJ) };
}

;// CONCATENATED MODULE: ./.build/js/reports/html/findings.js





const MAX_LOSSES = 5;
const MAX_NOTES = 100;
const card = (content, blocks = false) => html `<li${blocks && html ` class="blocks"`}>${content}</li>`;
function cards(items, limit, draw, rest = '') {
    const more = items.length > limit && html `<p class="quiet">…and ${(0,phrases/* number */.ai)(items.length - limit)} more${rest}.</p>`;
    return items.length > 0 && html `<ul class="cards">${items.slice(0, limit).map(draw)}</ul>${more}`;
}
/** What the reader has to deal with: the worst losses, and what a change does to the test. */
function decisions(report, sheets) {
    const { base, changes } = report;
    const lossCard = (group) => {
        const [loss] = group;
        const strategies = group.map(({ strategy }) => strategy).join(', ');
        const about = `${(0,phrases/* place */.ik)(loss.location)} · ${strategies} · ${lossLabel(loss)} · ${(0,wording/* standingOf */.YP)(loss)}`;
        return card(html `${findings_opener(loss, sheets)} <small>${about}</small><br>${prose((0,wording/* whyLost */.p5)(loss))}`, loss.blocking);
    };
    const fixed = report.results.filter(({ change }) => change === 'fixed').length;
    const changeCards = cards(changes.toSorted((a, b) => Number(b.blocking) - Number(a.blocking)), changes.length, (change) => {
        const about = [(0,phrases/* place */.ik)(change.location), change.kind, change.blocking && 'blocks'].filter(Boolean).join(' · ');
        return card(html `<b>${change.id}</b> <small>${about}</small><br>${prose((0,wording/* describeChange */.uQ)(change))}`, change.blocking);
    });
    return [
        cards(base?.notices ?? [], MAX_NOTES, (notice) => card(prose(notice))),
        cards((0,wording/* byCause */.zs)((0,wording/* lossesOf */.Rr)(report).filter(wording/* needsDecision */.od)), MAX_LOSSES, lossCard, ', in the matrix'),
        fixed > 0 && html `<p>This change fixes ${(0,phrases/* count */.U9)(fixed, 'loss', 'losses')}.</p>`,
        changeCards && html `<h2>Changes to the test</h2>${changeCards}`,
        changes.some(({ blocking }) => blocking) && html `<p>${prose(wording/* WAIVE_CHANGE */.uv)}</p>`,
    ];
}
function findings_opener(result, sheets) {
    const sheet = sheets.find(({ suite }) => suite.file === result.file);
    const rule = sheet?.rows.findIndex(([{ id }]) => id === result.id);
    const column = sheet?.suite.strategies.findIndex(({ name }) => name === result.strategy);
    return html `<button class="link" data-suite="${sheet?.index}" data-rule="${rule}" data-column="${column}">${result.id}</button>`;
}
/** What does not block, and should be known. */
function remarks(report) {
    const noted = (results) => results.flatMap((result) => (0,wording/* notesOn */.vE)(result).map((note) => html `<b>${result.id}</b> under ${result.strategy}: ${prose(note)}`));
    const notes = report.suites.flatMap(({ diagnostics, strategies }) => [...diagnostics, ...strategies.flatMap((one) => one.diagnostics)].filter(({ level }) => level === 'note'));
    const sections = [
        ['Waivers', noted(report.results.filter(({ waiver }) => waiver))],
        [
            'Warnings',
            [...(0,wording/* warningsOf */.nZ)(report).map(user_error/* describeProblem */.BJ).map(prose), ...noted(report.results.filter(({ passed }) => passed))],
        ],
        ['Notes', [...new Set(notes.map(user_error/* describeProblem */.BJ))].map(prose)],
    ];
    return sections.map(([title, items]) => items.length > 0 && html `<h2>${title}</h2>${cards(items, MAX_NOTES, (item) => card(item))}`);
}

// EXTERNAL MODULE: ./.build/js/config/invariant.js
var invariant = __webpack_require__(1355);
;// CONCATENATED MODULE: ./.build/js/reports/html/matrix.js



/** With fewer rules than this, a filter is only in the way. */
const MIN_FILTERED_RULES = 10;
/** The frame of the heat map. The page's script fills in the rows. */
function matrix({ suite: { strategies, sizes, gate }, rows }) {
    const columns = strategies.map(({ name, map }) => html `<th scope="col">
      ${name}${!gate.strategies.includes(name) && html ` <small>not gated</small>`}
      ${map && html `<span class="strip" aria-hidden="true">${sizes.map((size) => html `<i>${size}</i>`)}</span>`}
    </th>`);
    return html `<div class="matrix">
    <div class="tools"${rows.length < MIN_FILTERED_RULES && html ` hidden`}>
      <input type="search" placeholder="Filter rules" aria-label="Filter rules">
      <label><input type="checkbox"> Only losses</label>
    </div>
    <div class="scroll"><table>
      <thead><tr><th scope="col">Rule <small>by size, in %</small></th>${columns}</tr></thead>
      <tbody data-arrows></tbody>
    </table></div>
    <div class="tools"><button class="plain more" hidden>Show more</button><span role="status"></span></div>
    <noscript><p>The matrix and the evidence need JavaScript.</p></noscript>
  </div>`;
}
/** How many rules get the outcome that they require, for each strategy and size. */
function survival({ suite: { strategies, sizes }, rows }) {
    const all = rows.flat();
    const lines = strategies.map(({ name, map }) => {
        const results = all.filter(({ strategy }) => strategy === name);
        const holdsAt = (index) => (result) => !(0,invariant/* isWorse */.Bx)(result.sizes[index]?.outcome ?? 'lost', result.require);
        const known = results.filter(({ outcome }) => outcome !== 'unknown');
        const unknown = results.length - known.length;
        const cells = map
            ? sizes.map((_, index) => html `<td>${meter(results, holdsAt(index))}</td>`)
            : html `<td colspan="${sizes.length}">
          <small>As recorded, with no sizes${unknown > 0 && ` (${(0,phrases/* number */.ai)(unknown)} unknown)`}: </small>
          ${meter(known, ({ passed }) => passed)}
        </td>`;
        return html `<tr><th scope="row">${name}</th>${cells}</tr>`;
    });
    return html `<div class="scroll"><table class="survival">
    <thead><tr><th scope="col">Strategy</th>${sizes.map((size) => html `<th scope="col">${size}%</th>`)}</tr></thead>
    <tbody>${lines}</tbody>
  </table></div>`;
}
function meter(results, holds) {
    const kept = results.filter(holds).length;
    return html `${(0,phrases/* number */.ai)(kept)} of ${(0,phrases/* number */.ai)(results.length)}<span class="meter">
    <span class="p" style="flex:${kept}"></span><span class="l" style="flex:${results.length - kept}"></span>
  </span>`;
}

;// CONCATENATED MODULE: ./.build/js/reports/html/script.js
/**
 * Runs in the page. It draws the matrix a page at a time, so that a thousand rules cost no more than fifty, and fills
 * the evidence dialog. It reads what `evidenceOf` writes, and makes only text nodes of it.
 */
const SCRIPT = String.raw `
const PAGE = 50;
const { suites, texts, fates } = JSON.parse(document.getElementById('evidence').textContent);
const dialog = document.querySelector('dialog');

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}
const prose = (text) => text.split(/\x60([^\x60]+)\x60(?!\x60)/).map((part, i) => (i % 2 ? make('code', {}, part) : part));
const swatch = (letter) => make('i', { class: letter, 'aria-hidden': true }, fates[letter].sign);

function readCell([passed, position, ...indexes]) {
  const [letters, standing, quote, fix, place, notes, ...why] = indexes.map((index) => texts[index]);
  return { passed, position, letters: [...letters], standing, quote, fix, place, notes, why: why.join('') };
}
for (const suite of suites) {
  suite.rules = suite.rules.map(([id, instruction, note, cells], index) => (
    { index, id: texts[id], instruction: texts[instruction], note: texts[note], cells: cells.map((one) => one && readCell(one)) }
  ));
}

function article(suite, rule, column) {
  const cell = rule.cells[column];
  const { name, hasSizes } = suite.strategies[column];
  const sizes = hasSizes && make('ul', { class: 'legend' }, cell.letters.map((letter, index) =>
    make('li', {}, swatch(letter), ' ' + suite.sizes[index] + '% ' + fates[letter].name)));
  const facts = [
    ['Rule', rule.instruction], ['Where', cell.place + (rule.note && ' (' + rule.note + ')')], ['Why', prose(cell.why)],
    ['Quote', cell.quote && make('q', {}, cell.quote)], ['Fix', cell.fix && prose(cell.fix)],
    ['Note', cell.notes && prose(cell.notes)],
  ];
  return make('article', {},
    make('h2', {}, rule.id + ' under ' + name),
    make('p', { class: cell.passed ? '' : 'bad' }, (cell.passed ? '✓ ' : '✗ ') + cell.standing),
    sizes || '',
    make('dl', {}, facts.flatMap(([term, value]) => (value ? [make('dt', {}, term), make('dd', {}, value)] : []))));
}

document.addEventListener('click', ({ target }) => {
  const data = target.closest('[data-column]')?.dataset;
  if (!data) return;
  const suite = suites[target.closest('[data-suite]').dataset.suite];
  const cellOf = (rule) => rule.cells[data.column];
  const rules = data.rule ? [suite.rules[data.rule]]
    : suite.rules.filter((rule) => cellOf(rule)?.position === Number(data.bucket))
      .sort((a, b) => cellOf(a).passed - cellOf(b).passed);
  dialog.lastChild.replaceChildren(
    ...rules.slice(0, PAGE).map((rule) => article(suite, rule, data.column)),
    rules.length > PAGE ? 'The other ' + (rules.length - PAGE) + ' are in the matrix.' : '');
  dialog.showModal();
  dialog.scrollTop = 0;
});

// A grid is one stop for Tab, and the arrow keys move within it.
document.addEventListener('focusin', ({ target }) => {
  const grid = target.matches('button') && target.closest('[data-arrows]');
  if (grid) for (const button of grid.querySelectorAll('button')) button.tabIndex = button === target ? 0 : -1;
});
document.addEventListener('keydown', (event) => {
  const { target, key } = event;
  const grid = target.closest('[data-arrows]');
  if (!grid || event.altKey || event.metaKey) return;
  const within = (selector) => [...grid.querySelectorAll(selector)];
  const row = [...(target.closest('tr') ?? grid).querySelectorAll('button')];
  const column = target.closest('tr') ? within('[data-column="' + target.dataset.column + '"]') : [];
  const step = (list, by) => list[list.indexOf(target) + by];
  const next = { ArrowLeft: step(row, -1), ArrowRight: step(row, 1), ArrowUp: step(column, -1),
    ArrowDown: step(column, 1), Home: row[0], End: row.at(-1) }[key];
  if (!next) return;
  event.preventDefault();
  next.focus();
});

function matrixRow(suite, rule) {
  const cells = rule.cells.map((cell, column) => make('td', {}, !cell ? '' : make('button', {
    class: 'strip', tabindex: -1, 'data-rule': rule.index, 'data-column': column,
    'aria-label': rule.id + ' under ' + suite.strategies[column].name + ': ' + cell.standing,
  }, cell.letters.map(swatch))));
  return make('tr', {}, make('th', { scope: 'row', title: rule.instruction }, rule.id, ' ', make('small', {}, rule.note)), cells);
}

for (const matrix of document.querySelectorAll('.matrix')) {
  const suite = suites[matrix.closest('[data-suite]').dataset.suite];
  const [search, onlyLosses, body, status, more] =
    ['[type=search]', '[type=checkbox]', 'tbody', '[role=status]', '.more'].map((selector) => matrix.querySelector(selector));
  let matches = [];
  const addPage = () => {
    const rows = matches.slice(body.rows.length, body.rows.length + PAGE).map((rule) => matrixRow(suite, rule));
    body.append(...rows);
    more.hidden = body.rows.length === matches.length;
    status.textContent = body.rows.length === suite.rules.length ? '' : 'Showing ' + body.rows.length + ' of ' + matches.length;
    return rows[0]?.querySelector('button');
  };
  const filter = () => {
    const words = search.value.toLowerCase();
    matches = suite.rules.filter((rule) => (rule.id + ' ' + rule.instruction).toLowerCase().includes(words) &&
      (!onlyLosses.checked || rule.cells.some((cell) => cell && !cell.passed)));
    body.replaceChildren();
    addPage()?.setAttribute('tabindex', 0);
  };
  matrix.addEventListener('input', filter);
  more.addEventListener('click', () => addPage()?.focus());
  filter();
}
`;

;// CONCATENATED MODULE: ./.build/js/reports/html/report.js











const MEANINGS = [
    ['preserved', 'preserved'],
    ['on-demand', 'on demand: only if the agent reads it'],
    ['summarized', 'summarized: left to a summary'],
    ['lost', 'lost'],
];
const MAP_CAVEAT = 'A stretch shows what happens to most of its text, and a pin what happens to the rule itself. Short texts are drawn wider than they are. Generated work is what the last model call holds of it.';
function formatHtml(report) {
    const resultsOf = new Map((0,text_groups/* groupBy */.$)(report.results, ({ file }) => file).map((group) => [group[0].file, group]));
    const sheets = report.suites.map((suite, index) => sheetOf(suite, resultsOf.get(suite.file) ?? [], index));
    const fates = Object.fromEntries(Object.entries(SIGNS).map(([name, sign]) => [(0,context_map/* letterOf */.UB)(name), { name, sign }]));
    const base = report.base?.commit && ` · compared with ${report.base.commit.slice(0, 7)}`;
    return page({ passed: report.passed, headline: (0,wording/* headline */.Pl)(report), detail: (0,wording/* totals */.Sd)(report) + (base || '') }, [
        decisions(report, sheets),
        sheets.map((sheet) => (sheets.length > 1 ? folded(sheet) : html `<div data-suite="0">${views(sheet, 2)}</div>`)),
        remarks(report),
        html `<dialog aria-label="Evidence"><form method="dialog"><button class="plain">Close</button></form><div></div></dialog>`,
        jsonScript('evidence', { ...evidenceOf(sheets), fates }),
        html `<script type="module">${new Markup(SCRIPT)}</script>`,
    ]);
}
/** Of several suites, only those with a loss start open. */
function folded(sheet) {
    const losses = sheet.rows.flat().filter(({ passed }) => !passed).length;
    const about = `${(0,phrases/* count */.U9)(sheet.rows.length, 'rule')}, ${(0,phrases/* count */.U9)(losses, 'loss', 'losses')}`;
    return html `<details class="suite" data-suite="${sheet.index}"${losses > 0 && html ` open`}>
    <summary><h2>${sheet.suite.file}</h2> <small>${about}</small></summary>${views(sheet, 3)}
  </details>`;
}
function views(sheet, level) {
    const heading = (title, hint) => html `<h${level}>${title} <small>${hint}</small></h${level}>`;
    const hasUnknown = sheet.rows.flat().some(({ outcome }) => outcome === 'unknown');
    return [
        heading('Matrix', 'A size is the share of the conversation that fits. Choose a cell for its evidence.'),
        legend(hasUnknown ? [...MEANINGS, ['unknown', 'unknown']] : MEANINGS),
        matrix(sheet),
        heading('Survival by size', 'The rules that get the outcome they require.'),
        survival(sheet),
        heading('Context map', 'Where each rule sits, and what each size cuts.'),
        contextMaps(sheet),
        html `<p class="quiet">${MAP_CAVEAT}</p>`,
    ];
}

// EXTERNAL MODULE: ./.build/js/reports/junit.js
var junit = __webpack_require__(9088);
// EXTERNAL MODULE: ./.build/js/results/gate.js
var gate = __webpack_require__(4894);
// EXTERNAL MODULE: ./.build/js/reports/markdown-text.js
var markdown_text = __webpack_require__(6431);
;// CONCATENATED MODULE: ./.build/js/reports/markdown.js






const MAX_FIXES = 5;
const MAX_NOTICES = 3;
function formatMarkdown(report, options) {
    let text = '';
    for (let rows = report.results.length * 2 + report.changes.length + (0,wording/* warningsOf */.nZ)(report).length;; rows = Math.floor(rows * 0.7)) {
        text = new Page(report, options, rows).render();
        if (rows === 0 || Buffer.byteLength(text) <= (options.maxBytes ?? Number.POSITIVE_INFINITY))
            return text;
    }
}
class Page {
    report;
    options;
    maxRows;
    constructor(report, options, maxRows) {
        this.report = report;
        this.options = options;
        this.maxRows = maxRows;
    }
    render() {
        const losses = (0,wording/* lossesOf */.Rr)(this.report);
        const decisive = losses.filter(wording/* needsDecision */.od);
        const existing = losses.filter((loss) => (0,gate/* isGatedLoss */.rT)(loss) && !(0,wording/* needsDecision */.od)(loss));
        const waived = losses.filter((loss) => loss.waiver);
        const others = losses.filter((loss) => !loss.gated && !loss.waiver);
        const { passed, base, changes, results } = this.report;
        const fixed = results.filter(({ change }) => change === 'fixed').length;
        const sections = [
            `### ${passed ? (decisive.length + changes.length > 0 ? '⚠️' : '✅') : '❌'} ${(0,wording/* headline */.Pl)(this.report)}`,
            ...(base?.notices ?? []).slice(0, MAX_NOTICES).map((notice) => `> ⚠️ ${(0,markdown_text/* prose */.CS)(notice)}`),
            this.lossTable(decisive),
            this.fixes(decisive),
            this.changeTable(),
            fixed > 0 && `This change fixes ${(0,phrases/* count */.U9)(fixed, 'loss', 'losses')}.`,
            this.cautions(),
            markdown_folded((0,phrases/* count */.U9)(existing.length, 'existing loss', 'existing losses'), this.lossTable(existing)),
            markdown_folded((0,phrases/* count */.U9)(waived.length, 'waived loss', 'waived losses'), this.lossTable(waived)),
            markdown_folded(`${(0,phrases/* count */.U9)(others.length, 'loss', 'losses')} outside the gate`, this.lossTable(others)),
            markdown_folded('Strategy × size matrix', this.matrix()),
            `<sub>CompactionGuard · ${(0,wording/* totals */.Sd)(this.report)}</sub>`,
        ];
        return `${sections.filter(Boolean).join('\n\n')}\n`;
    }
    lossTable(losses) {
        return this.table(['Invariant', 'Strategy', 'Lost at', 'Why'], (0,wording/* byCause */.zs)(losses), (group) => {
            const [loss] = group;
            const notes = [loss.severity === 'warning' && 'warning', (0,wording/* plantedNote */.$o)(loss)].filter(Boolean).join(', ');
            return [
                `${(0,markdown_text/* code */.aY)(loss.id)} ${this.link(loss.location)}${notes && ` (${notes})`}`,
                group.map(({ strategy }) => (0,markdown_text/* plain */.pj)(strategy)).join(', '),
                [(0,wording/* sizeOfLoss */.uB)(loss), (loss.change === 'new' || loss.blocking) && loss.change].filter(Boolean).join(' · '),
                [this.why(loss), ...(0,wording/* notesOn */.vE)(loss).map(markdown_text/* prose */.CS)].join('<br>'),
            ];
        });
    }
    /** The cause's own place becomes a link. */
    why(loss) {
        const text = (0,markdown_text/* prose */.CS)((0,wording/* whyLost */.p5)(loss));
        const at = loss.cause?.location;
        const [before, ...after] = at ? text.split(`${(0,markdown_text/* plain */.pj)((0,phrases/* place */.ik)(at))} `) : [text];
        const isInCode = (before ?? '').split('`').length % 2 === 0;
        return at && after.length > 0 && !isInCode
            ? `${before}${this.link(at)} ${after.join(`${(0,markdown_text/* plain */.pj)((0,phrases/* place */.ik)(at))} `)}`
            : text;
    }
    changeTable() {
        const changes = this.report.changes.toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
        const table = this.table(['Invariant', 'Change to the test', 'What'], changes, (change) => [
            `${(0,markdown_text/* code */.aY)(change.id)} ${this.link(change.location)}`,
            change.blocking ? '**weakened**' : change.kind === 'waiver' ? 'new waiver' : change.kind,
            (0,markdown_text/* prose */.CS)((0,wording/* describeChange */.uQ)(change)),
        ]);
        return changes.some(({ blocking }) => blocking) ? `${table}\n\n${(0,markdown_text/* prose */.CS)(wording/* WAIVE_CHANGE */.uv)}` : table;
    }
    fixes(losses) {
        const groups = (0,text_groups/* groupBy */.$)(losses, (loss) => loss.fix ?? '').slice(0, Math.min(MAX_FIXES, this.maxRows));
        const lines = groups.map((group) => {
            const ids = [...new Set(group.map(({ id }) => id))];
            const subject = groups.length === 1 ? '' : ` for ${(0,markdown_text/* code */.aY)(group[0].id)}${ids.length > 1 ? ` and ${ids.length - 1} more` : ''}`;
            return `**Fix**${subject}: ${(0,markdown_text/* prose */.CS)(group[0].fix ?? '')}`;
        });
        const id = losses[0]?.id ?? '';
        const command = /^\w[\w.-]*$/.test(id) ? `compaction-guard explain ${id}` : 'compaction-guard test';
        return lines.length === 0 ? '' : [...lines, `Reproduce with ${(0,markdown_text/* code */.aY)(command)}.`].join('\n\n');
    }
    cautions() {
        const passes = this.report.results.filter((result) => result.passed);
        const lines = [
            ...(0,wording/* warningsOf */.nZ)(this.report).map((warning) => (0,markdown_text/* prose */.CS)((0,user_error/* describeProblem */.BJ)(warning))),
            ...passes.flatMap((result) => (0,wording/* notesOn */.vE)(result).map((note) => `${(0,markdown_text/* code */.aY)(result.id)} under ${(0,markdown_text/* plain */.pj)(result.strategy)}: ${(0,markdown_text/* prose */.CS)(note)}`)),
        ];
        return markdown_folded((0,phrases/* count */.U9)(lines.length, 'warning'), lines
            .slice(0, this.maxRows)
            .map((line) => `- ${line}`)
            .join('\n'));
    }
    matrix() {
        const sizes = [...new Set(this.report.suites.flatMap((suite) => suite.sizes))].sort((a, b) => b - a);
        const rows = (0,wording/* byInvariant */.iY)(this.report.results).flat();
        return this.table(['Invariant', 'Strategy', ...sizes.map((size) => `${size}%`)], rows, (result) => [
            this.report.suites.length > 1 ? `${(0,markdown_text/* code */.aY)(result.id)} ${(0,markdown_text/* plain */.pj)(result.file)}` : (0,markdown_text/* code */.aY)(result.id),
            (0,markdown_text/* plain */.pj)(result.strategy),
            ...sizes.map((size) => {
                const outcome = result.sizes.find((cell) => cell.size === size)?.outcome;
                return outcome === 'preserved' ? '✓' : outcome === 'lost' ? '**lost**' : (outcome ?? '');
            }),
        ]);
    }
    table(header, rows, cellsOf) {
        if (rows.length === 0)
            return '';
        const lines = [header, header.map(() => '---'), ...rows.slice(0, this.maxRows).map(cellsOf)];
        const dropped = rows.length - this.maxRows;
        const { fullReportUrl } = this.options;
        const more = `\n\n…and ${(0,phrases/* number */.ai)(dropped)} more${fullReportUrl ? `: see the [job summary](${fullReportUrl})` : ''}.`;
        return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') + (dropped > 0 ? more : '');
    }
    link(at) {
        const { blobUrl } = this.options;
        // Without `plain`, GitHub renders a Markdown file and ignores the line.
        return blobUrl ? `[${(0,markdown_text/* plain */.pj)((0,phrases/* place */.ik)(at))}](${blobUrl}/${(0,markdown_text/* encodePath */.O0)(at.file)}?plain=1#L${at.line})` : (0,markdown_text/* plain */.pj)((0,phrases/* place */.ik)(at));
    }
}
const markdown_folded = (summary, body) => body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

// EXTERNAL MODULE: ./.build/js/reports/sarif.js
var sarif = __webpack_require__(4817);
// EXTERNAL MODULE: ./.build/js/reports/text.js
var reports_text = __webpack_require__(8541);
;// CONCATENATED MODULE: ./.build/js/reports/registry.js










const toJson = (report) => `${JSON.stringify(report, null, 2)}\n`;
const FORMATTERS = {
    html: formatHtml,
    json: toJson,
    junit: junit/* formatJunit */.M,
    markdown: (report) => formatMarkdown(report, {}),
    sarif: sarif/* formatSarif */.zK,
    text: reports_text/* formatText */.v,
};
const AUDIT_FORMATTERS = {
    html: formatAuditHtml,
    json: toJson,
    junit: audit/* formatAuditJunit */.Fj,
    markdown: audit/* formatAuditMarkdown */.ee,
    sarif: audit/* formatAuditSarif */.Yw,
    text: audit/* formatAuditText */.ke,
};
/** Renders a report. The same report always gives the same bytes. */
function formatReport(report, format = 'text', options = {}) {
    if (!reports_format/* FORMATS */.h.includes(format))
        throw new user_error/* UserError */.yo(`Unknown format ${(0,phrases/* quote */.hD)(format)}. ${(0,user_error/* suggest */.ZA)(format, reports_format/* FORMATS */.h)}`);
    return FORMATTERS[format](report, options);
}
const formatAudit = (report, format, options) => AUDIT_FORMATTERS[format](report, options);


/***/ }),

/***/ 4817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   zK: () => (/* binding */ formatSarif),
/* harmony export */   zv: () => (/* binding */ toSarif)
/* harmony export */ });
/* unused harmony exports DEFAULT_CATEGORY, describeLosses */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _text_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4020);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2296);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1480);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6431);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1132);






const DEFAULT_CATEGORY = 'compaction-guard';
/** GitHub shows this many results of a run, and refuses a run with five times as many. */
const MAX_RESULTS = 5000;
const MAX_NAME_LENGTH = 255;
const MAX_DESCRIPTION_LENGTH = 1024;
const keyOf = ({ file, id }) => file === 'invariants.yaml' ? [id] : [file, id];
function formatSarif(report, options) {
    // GitHub ignores SARIF's suppressions, so what is waived is left out.
    const lost = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .byInvariant */ .iY)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .lossesOf */ .Rr)(report).filter((loss) => !loss.waiver));
    const weakened = (0,_text_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(report.changes.filter(({ blocking }) => blocking), (change) => keyOf(change).join('\0'));
    return toSarif([...weakened.map(weakeningAlert), ...lost.map(lossAlert)], options);
}
/** Stands alone as a title: GitHub often shows only the first sentence. */
function describeLosses(losses) {
    const [first] = losses;
    const where = losses.map((loss) => `${loss.strategy} at ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOfLoss */ .uB)(loss)}${loss.gated ? '' : ' (not gated)'}`);
    const planted = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plantedNote */ .$o)(first);
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ)(`${first.id}${planted ? ` (${planted})` : ''} is lost under ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(where)}. ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .whyLost */ .p5)(first)}`);
}
function lossAlert(losses) {
    const [loss] = losses;
    // A pull request shows only the alerts that are on its added lines.
    const onCause = loss.cause?.addedLines ? loss.cause.location : undefined;
    return {
        key: keyOf(loss),
        name: loss.id,
        title: `Invariant ${loss.id} is lost`,
        description: loss.instruction,
        help: `The rule ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(loss.instruction)} must reach the model for the whole run. ${loss.fix ?? ''}`,
        message: describeLosses(losses),
        level: (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .levelOf */ .In)(loss),
        isSevere: loss.blocking && loss.severity === 'critical',
        location: onCause ?? loss.location,
        related: onCause
            ? [
                ['The rule', loss.location],
                ['The invariant', loss.declaredAt],
            ]
            : [['The invariant', loss.declaredAt]],
    };
}
function weakeningAlert(changes) {
    const [{ id, severity, location }] = changes;
    const title = `The test of ${id} is weakened`;
    const message = [`${title}.`, ...changes.map((change) => change.message)].join(' ');
    return {
        key: [...keyOf(changes[0]), 'weakened'],
        name: id,
        title,
        description: title,
        help: _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .WAIVE_CHANGE */ .uv,
        message,
        level: 'error',
        isSevere: severity === 'critical',
        location,
        related: [],
    };
}
function toSarif(all, { category = DEFAULT_CATEGORY }) {
    const alerts = all.slice(0, MAX_RESULTS);
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'CompactionGuard', semanticVersion: _version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x, rules: alerts.map(ruleOf) } },
                // GitHub takes what precedes the last slash as the category.
                automationDetails: { id: category.endsWith('/') ? category : `${category}/` },
                columnKind: 'utf16CodeUnits',
                results: alerts.map(resultOf),
            },
        ],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}
const ruleIdOf = ({ key }) => ['compaction-guard', ...key.map((part) => (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O0)(part).replaceAll('/', '%2F'))].join('/');
function ruleOf(alert) {
    return {
        id: ruleIdOf(alert),
        name: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ)(alert.name), MAX_NAME_LENGTH),
        shortDescription: { text: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ)(alert.title), MAX_DESCRIPTION_LENGTH) },
        fullDescription: { text: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ)(alert.description), MAX_DESCRIPTION_LENGTH) },
        help: { text: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ)(alert.help.trim()), markdown: (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(alert.help.trim()) },
        defaultConfiguration: { level: alert.level },
        properties: alert.isSevere
            ? { tags: ['security', 'agent-context'], 'security-severity': '9.5' }
            : { tags: ['agent-context'] },
    };
}
function resultOf(alert, ruleIndex) {
    const fingerprint = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(ruleIdOf(alert)).digest('hex').slice(0, 16);
    // In a SARIF message, brackets make links and braces make placeholders.
    const text = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ)(alert.message)
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&');
    return {
        ruleId: ruleIdOf(alert),
        ruleIndex,
        level: alert.level,
        message: { text: [text, ...alert.related.map(([label], index) => `[${label}](${index + 1}).`)].join(' ') },
        locations: [physical(alert.location)],
        relatedLocations: alert.related.map(([label, at], index) => ({
            id: index + 1,
            ...physical(at),
            message: { text: label },
        })),
        partialFingerprints: { primaryLocationLineHash: `${fingerprint}:1` },
    };
}
function physical({ file, line, column, endColumn }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O0)(file) },
            region: { startLine: line, startColumn: column, endLine: line, endColumn },
        },
    };
}


/***/ })

};
