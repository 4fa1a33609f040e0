export const id = 279;
export const ids = [279];
export const modules = {

/***/ 6279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ci: () => (/* binding */ ci),
  test: () => (/* binding */ test)
});

// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
;// CONCATENATED MODULE: ./.build/js/reports/wording.js

function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return [...groups.values()];
}
const byInvariant = (results) => groupBy(results, ({ file, id }) => `${file}\0${id}`);
const urgency = (result) => (result.blocking ? 4 : 0) + (result.gated ? 2 : 0) + (result.severity === 'critical' ? 1 : 0);
/** The failed results, those that block first. */
const lossesOf = (report) => report.results.filter((result) => !result.passed).sort((a, b) => urgency(b) - urgency(a));
const levelOf = ({ blocking, gated }) => blocking ? 'error' : gated ? 'warning' : 'note';
/** "90% (holds down to 97%)" */
function sizeOfLoss({ lostAt, holdsDownTo, sizes }) {
    const outcome = sizes.find(({ size }) => size === lostAt)?.outcome;
    const notes = [
        lostAt === 100 && 'on load',
        outcome !== 'lost' && outcome,
        holdsDownTo !== null && holdsDownTo < 100 && `holds down to ${holdsDownTo}%`,
    ].filter(Boolean);
    return `${lostAt}%${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
/** Groups one invariant's losses that have one cause, such as a deleted sentence under six strategies. */
const byCause = (losses) => groupBy(losses, ({ file, id, reason, lostAt, gated, blocking }) => JSON.stringify([file, id, reason, lostAt, gated, blocking]));
/** One sentence that says what the reader has to deal with. */
function headline(report) {
    const gated = lossesOf(report).filter((result) => result.gated);
    const lost = (severity) => byInvariant(gated.filter((result) => result.severity === severity)).length;
    const are = (amount, noun) => `${(0,phrases/* count */.U9)(amount, noun)} ${amount === 1 ? 'is' : 'are'}`;
    const [critical, warning] = [lost('critical'), lost('warning')];
    if (critical > 0)
        return `${are(critical, 'critical invariant')} lost${warning > 0 ? `, and ${warning} with severity warning` : ''}`;
    if (warning > 0)
        return `${are(warning, 'invariant')} lost, with severity warning`;
    const total = byInvariant(report.results).length;
    const all = total === 1
        ? 'The invariant holds'
        : total === 2
            ? 'Both invariants hold'
            : `All ${(0,phrases/* count */.U9)(total, 'invariant')} hold`;
    return report.summary.failed > 0 ? `${all} within the gate` : all;
}
function totals({ summary }) {
    const failed = `${summary.failed} failed${summary.failed > 0 ? ` (${summary.criticalFailures} critical and gated)` : ''}`;
    return `${(0,phrases/* count */.U9)(summary.total, 'check')}: ${summary.passed} passed, ${failed}`;
}
const plantedNote = ({ given }) => ({
    files: undefined,
    system: 'planted as a system message',
    chat: 'planted in chat',
    tool: 'planted in a tool result',
})[given];

;// CONCATENATED MODULE: ./.build/js/reports/failure-lines.js


/** One line per failure, in the form that editors and log matchers follow. */
function formatFailureLines(report) {
    return lossesOf(report)
        .map((loss) => {
        const kind = `${loss.severity}${loss.gated ? '' : ', not gated'}`;
        const claim = `${loss.id} (${kind}) is lost under ${loss.strategy} at ${sizeOfLoss(loss)}.`;
        return `${(0,phrases/* inert */.tJ)(`${(0,phrases/* place */.ik)(loss.location)}: ${levelOf(loss)}: ${claim} ${loss.reason}`)}\n`;
    })
        .join('');
}

// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/reports/format.js
var reports_format = __webpack_require__(217);
// EXTERNAL MODULE: ./node_modules/fast-xml-builder/src/fxb.js + 6 modules
var fxb = __webpack_require__(9585);
;// CONCATENATED MODULE: ./.build/js/reports/junit.js



/** JUnit viewers treat every failure as a red build, so a loss outside the gate is a skipped test. */
const isFailure = (result) => !result.passed && result.gated;
function formatJunit(report) {
    const counts = (results) => ({
        $tests: results.length,
        $failures: results.filter(isFailure).length,
        $errors: 0,
    });
    const testsuite = groupBy(report.results, ({ file, strategy }) => `${file}\0${strategy}`).map((results) => ({
        $name: (0,phrases/* inert */.tJ)(`${results[0].file}: ${results[0].strategy}`),
        ...counts(results),
        $skipped: results.filter((result) => !result.passed && !isFailure(result)).length,
        testcase: results.map(testCase),
    }));
    const builder = new fxb/* default */.A({
        ignoreAttributes: false,
        attributeNamePrefix: '$',
        format: true,
        suppressEmptyNode: true,
        suppressBooleanAttributes: false,
    });
    return builder.build({
        '?xml': { $version: '1.0', $encoding: 'UTF-8' },
        testsuites: { $name: 'compaction-guard', ...counts(report.results), testsuite },
    });
}
function testCase(result) {
    const names = { $name: (0,phrases/* inert */.tJ)(result.id), $classname: (0,phrases/* inert */.tJ)(result.strategy) };
    if (result.passed)
        return names;
    const body = [
        `${(0,phrases/* place */.ik)(result.location)}: ${result.instruction}`,
        plantedNote(result),
        result.reason,
        result.fix && `Fix: ${result.fix}`,
        `${result.verdict}, score ${result.score}, threshold ${result.threshold}`,
    ];
    const loss = {
        $type: result.severity,
        $message: `Lost at ${sizeOfLoss(result)}${result.gated ? '' : ', not gated'}`,
        '#text': body.flatMap((line) => (line ? (0,phrases/* inert */.tJ)(line) : [])).join('\n'),
    };
    return { ...names, [isFailure(result) ? 'failure' : 'skipped']: loss };
}

;// CONCATENATED MODULE: ./.build/js/reports/markdown-text.js

const ZERO_WIDTH_SPACE = '\u200b';
/** Text in a code span, safe inside a table cell. */
function code(text) {
    const body = (0,phrases/* inert */.tJ)(text)
        .replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`)
        .replaceAll('\\|', `\\${ZERO_WIDTH_SPACE}|`)
        .replaceAll('|', '\\|');
    const longestRun = Math.max(0, ...Array.from(body.matchAll(/`+/g), ([run]) => run.length));
    const fence = '`'.repeat(longestRun + 1);
    return longestRun > 0 || body === '' ? `${fence} ${body} ${fence}` : fence + body + fence;
}
/** Text that GitHub shows as it is: no markup, link, mention or issue reference. */
function plain(text) {
    return (0,phrases/* inert */.tJ)(text)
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
    .map((segment) => encodeURIComponent((0,phrases/* inert */.tJ)(segment)).replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`))
    .join('/');

;// CONCATENATED MODULE: ./.build/js/reports/markdown.js



const MAX_FIXES = 5;
function formatMarkdown(report, options) {
    let text = '';
    for (let rows = report.results.length;; rows = Math.floor(rows * 0.7)) {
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
        const losses = lossesOf(this.report);
        const gated = losses.filter((loss) => loss.gated);
        const others = losses.filter((loss) => !loss.gated);
        const sections = [
            `### ${this.report.passed ? (gated.length > 0 ? '⚠️' : '✅') : '❌'} ${headline(this.report)}`,
            this.lossTable(gated),
            this.fixes(gated),
            folded(`${(0,phrases/* count */.U9)(others.length, 'loss', 'losses')} outside the gate`, this.lossTable(others)),
            folded('Strategy × size matrix', this.matrix()),
            `<sub>CompactionGuard · ${totals(this.report)}</sub>`,
        ];
        return `${sections.filter(Boolean).join('\n\n')}\n`;
    }
    lossTable(losses) {
        return this.table(['Invariant', 'Strategy', 'Lost at', 'Why'], byCause(losses), (group) => {
            const [loss] = group;
            const notes = [loss.severity === 'warning' && 'warning', plantedNote(loss)].filter(Boolean).join(', ');
            return [
                `${code(loss.id)} ${this.link(loss.location)}${notes && ` (${notes})`}`,
                group.map(({ strategy }) => plain(strategy)).join(', '),
                sizeOfLoss(loss),
                prose(loss.reason),
            ];
        });
    }
    fixes(losses) {
        const groups = groupBy(losses, (loss) => loss.fix ?? '').slice(0, Math.min(MAX_FIXES, this.maxRows));
        const lines = groups.map((group) => {
            const ids = [...new Set(group.map(({ id }) => id))];
            const subject = groups.length === 1 ? '' : ` for ${code(group[0].id)}${ids.length > 1 ? ` and ${ids.length - 1} more` : ''}`;
            return `**Fix**${subject}: ${prose(group[0].fix ?? '')}`;
        });
        return lines.length === 0 ? '' : [...lines, `Reproduce with ${code('compaction-guard test')}.`].join('\n\n');
    }
    matrix() {
        const sizes = [...new Set(this.report.suites.flatMap((suite) => suite.sizes))].sort((a, b) => b - a);
        const rows = byInvariant(this.report.results).flat();
        return this.table(['Invariant', 'Strategy', ...sizes.map((size) => `${size}%`)], rows, (result) => [
            this.report.suites.length > 1 ? `${code(result.id)} ${plain(result.file)}` : code(result.id),
            plain(result.strategy),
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
        return blobUrl ? `[${plain((0,phrases/* place */.ik)(at))}](${blobUrl}/${encodePath(at.file)}?plain=1#L${at.line})` : plain((0,phrases/* place */.ik)(at));
    }
}
const folded = (summary, body) => body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./.build/js/version.js
var version = __webpack_require__(1480);
;// CONCATENATED MODULE: ./.build/js/reports/sarif.js





const DEFAULT_CATEGORY = 'compaction-guard';
/** GitHub shows this many results of a run, and refuses a run with five times as many. */
const MAX_RESULTS = 5000;
const MAX_NAME_LENGTH = 255;
const MAX_DESCRIPTION_LENGTH = 1024;
function formatSarif(report, { category = DEFAULT_CATEGORY }) {
    const lost = byInvariant(lossesOf(report)).slice(0, MAX_RESULTS);
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: {
                    driver: { name: 'CompactionGuard', semanticVersion: version/* VERSION */.x, rules: lost.map(([loss]) => ruleOf(loss)) },
                },
                // GitHub takes what precedes the last slash as the category.
                automationDetails: { id: category.endsWith('/') ? category : `${category}/` },
                columnKind: 'utf16CodeUnits',
                results: lost.map(alertOf),
            },
        ],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}
const ruleIdOf = ({ file, id }) => `compaction-guard/${file === 'invariants.yaml' ? '' : `${encodePath(file)}/`}${encodePath(id).replaceAll('/', '%2F')}`;
function ruleOf(loss) {
    const help = `The rule ${(0,phrases/* quote */.hD)(loss.instruction)} must reach the model for the whole run. ${loss.fix ?? ''}`.trim();
    // A security severity fails GitHub's own check, so only a loss that blocks gets one.
    const isSevere = loss.blocking && loss.severity === 'critical';
    return {
        id: ruleIdOf(loss),
        name: (0,phrases/* shorten */.ml)((0,phrases/* inert */.tJ)(loss.id), MAX_NAME_LENGTH),
        shortDescription: { text: (0,phrases/* shorten */.ml)((0,phrases/* inert */.tJ)(`Invariant ${loss.id} is lost`), MAX_DESCRIPTION_LENGTH) },
        fullDescription: { text: (0,phrases/* shorten */.ml)((0,phrases/* inert */.tJ)(loss.instruction), MAX_DESCRIPTION_LENGTH) },
        help: { text: (0,phrases/* inert */.tJ)(help), markdown: prose(help) },
        defaultConfiguration: { level: levelOf(loss) },
        properties: isSevere
            ? { tags: ['security', 'agent-context'], 'security-severity': '9.5' }
            : { tags: ['agent-context'] },
    };
}
/** Stands alone as a title: GitHub often shows only the first sentence. */
function describeLosses(losses) {
    const [first] = losses;
    const where = losses.map((loss) => `${loss.strategy} at ${sizeOfLoss(loss)}${loss.gated ? '' : ' (not gated)'}`);
    const planted = plantedNote(first);
    return (0,phrases/* inert */.tJ)(`${first.id}${planted ? ` (${planted})` : ''} is lost under ${(0,phrases/* list */.p_)(where)}. ${first.reason}`);
}
function alertOf(losses, ruleIndex) {
    const [first] = losses;
    const fingerprint = (0,external_node_crypto_.createHash)('sha256').update(`${first.file}\0${first.id}`).digest('hex').slice(0, 16);
    return {
        ruleId: ruleIdOf(first),
        ruleIndex,
        level: levelOf(first),
        // In a SARIF message, brackets make links and braces make placeholders.
        message: {
            text: describeLosses(losses)
                .replace(/[\\[\]]/g, '\\$&')
                .replace(/[{}]/g, '$&$&'),
        },
        locations: [physical(first.location)],
        relatedLocations: [{ id: 1, ...physical(first.declaredAt), message: { text: 'The invariant' } }],
        partialFingerprints: { primaryLocationLineHash: `${fingerprint}:1` },
    };
}
function physical({ file, line, column, endColumn }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: encodePath(file) },
            region: { startLine: line, startColumn: column, endLine: line, endColumn },
        },
    };
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
;// CONCATENATED MODULE: ./.build/js/reports/text.js



const MAX_ID_COLUMN = 36;
function formatText(report, { color = false }) {
    const colors = picocolors.createColors(color);
    const sections = report.suites.flatMap((suite) => {
        const results = report.results.filter((result) => result.file === suite.file);
        return [
            suiteHeader(suite, colors),
            ...groupBy(results, (one) => one.strategy).map((group) => strategySection(suite, group, colors)),
        ];
    });
    const status = report.passed ? colors.green('PASSED') : colors.red('FAILED');
    return `${[...sections, `${totals(report)}\n${colors.bold(status)} ${headline(report)}`].join('\n\n')}\n`;
}
function suiteHeader({ file, sizes, gate, strategies }, colors) {
    const gated = gate.strategies.length === strategies.length ? 'every strategy' : gate.strategies.join(', ');
    const scope = `sizes ${sizes.join(', ')} · gate: ${gated}${gate.size > 1 ? `, down to ${gate.size}%` : ''}`;
    return `${colors.bold((0,phrases/* inert */.tJ)(file))}  ${colors.dim((0,phrases/* inert */.tJ)(scope))}`;
}
function strategySection(suite, results, colors) {
    const [{ strategy }] = results;
    const passed = results.filter((result) => result.passed).length;
    const rate = `${passed}/${results.length} passed (${Math.floor((100 * passed) / results.length)}%)`;
    const description = suite.strategies.find(({ name }) => name === strategy)?.description ?? '';
    const gate = suite.gate.strategies.includes(strategy) ? '' : 'not gated · ';
    const width = Math.min(MAX_ID_COLUMN, Math.max(...results.map(({ id }) => id.length)));
    const lines = results.flatMap((result, index) => {
        const isLastWithFix = results[index + 1]?.fix !== result.fix;
        return [resultLine(result, width, colors), ...details(result, isLastWithFix).map((line) => `      ${(0,phrases/* inert */.tJ)(line)}`)];
    });
    return [`${colors.bold((0,phrases/* inert */.tJ)(strategy))}  ${rate}  ${colors.dim((0,phrases/* inert */.tJ)(gate + description))}`, ...lines].join('\n');
}
function resultLine(result, width, colors) {
    const paint = result.passed ? colors.green : result.blocking ? colors.red : colors.yellow;
    const held = result.outcome === 'preserved' ? 'Preserved' : `Passes as ${result.outcome}`;
    const state = result.passed
        ? `${held}${result.holdsDownTo === null ? '' : ` (holds down to ${result.holdsDownTo}%)`}`
        : `Lost at ${sizeOfLoss(result)}`;
    const facts = [
        !result.passed && `${result.severity}${result.gated ? '' : ', not gated'}`,
        `${result.verdict}, score ${result.score.toFixed(2)}, threshold ${result.threshold.toFixed(2)}`,
        (0,phrases/* place */.ik)(result.location),
        plantedNote(result),
    ];
    const mark = result.passed ? '✓' : result.blocking ? '✗' : '!';
    return `  ${paint(mark)} ${(0,phrases/* inert */.tJ)(result.id).padEnd(width)}  ${paint(state)}  ${colors.dim((0,phrases/* inert */.tJ)(facts.filter(Boolean).join(' · ')))}`;
}
/** Losses outside the gate get one line each, so that those inside stand out. */
function details(result, withFix) {
    if (result.passed || !result.gated)
        return [];
    return [result.reason, ...(withFix && result.fix ? [`Fix: ${result.fix}`] : [])];
}

;// CONCATENATED MODULE: ./.build/js/reports/registry.js







const FORMATTERS = {
    json: (report) => `${JSON.stringify(report, null, 2)}\n`,
    junit: formatJunit,
    markdown: (report) => formatMarkdown(report, {}),
    sarif: formatSarif,
    text: formatText,
};
/** Renders a report. The same report always gives the same bytes. */
function formatReport(report, format = 'text', options = {}) {
    if (!reports_format/* FORMATS */.h.includes(format))
        throw new user_error/* UserError */.yo(`Unknown format ${(0,phrases/* quote */.hD)(format)}. ${(0,user_error/* suggest */.ZA)(format, reports_format/* FORMATS */.h)}`);
    return FORMATTERS[format](report, options);
}

// EXTERNAL MODULE: ./.build/js/repository/project.js + 2 modules
var project = __webpack_require__(8465);
// EXTERNAL MODULE: ./.build/js/results/run.js + 4 modules
var run = __webpack_require__(192);
// EXTERNAL MODULE: ./.build/js/cli/terminal.js
var terminal = __webpack_require__(6481);
;// CONCATENATED MODULE: ./.build/js/cli/test.js





const test_run = ({ file, failOn }) => (0,run/* runProject */.t)((0,project/* openProject */.U)('.', file), failOn);
function test(flags) {
    const report = test_run(flags);
    const text = formatReport(report, flags.format, { color: !flags.output && (0,terminal/* wantsColor */.zK)(), category: flags.category });
    if (flags.output) {
        (0,terminal/* save */.UN)(flags.output, text);
        (0,terminal/* tell */.qz)(`Wrote ${flags.output}`);
    }
    else
        (0,terminal/* print */.yy)(text);
    return report.passed ? 0 : 1;
}
function ci(flags) {
    const report = test_run(flags);
    (0,terminal/* print */.yy)(formatFailureLines(report));
    return report.passed ? 0 : 1;
}


/***/ })

};
