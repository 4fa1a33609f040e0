export const id = 335;
export const ids = [335];
export const modules = {

/***/ 9335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ci: () => (/* binding */ ci),
  test: () => (/* binding */ test)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/js/text/phrases.js
var phrases = __webpack_require__(2296);
// EXTERNAL MODULE: ./.build/js/reports/wording.js
var wording = __webpack_require__(1132);
;// CONCATENATED MODULE: ./.build/js/reports/failure-lines.js


/** One line per failure, in the form that editors and log matchers follow. */
function formatFailureLines(report) {
    const weakenings = report.changes.filter(({ kind, waiver }) => kind === 'weakened' && waiver === null);
    const lines = [
        ...weakenings.map(({ location, blocking, id, message }) => `${(0,phrases/* place */.ik)(location)}: ${blocking ? 'error' : 'warning'}: The test of ${id} is weakened. ${message} ${wording/* WAIVE_CHANGE */.uv}`),
        ...(0,wording/* lossesOf */.Rr)(report).map((loss) => {
            const claim = `${loss.id} (${(0,wording/* standingOf */.YP)(loss)}) is lost under ${loss.strategy} at ${(0,wording/* sizeOfLoss */.uB)(loss)}.`;
            return `${(0,phrases/* place */.ik)(loss.location)}: ${(0,wording/* levelOf */.In)(loss)}: ${claim} ${(0,wording/* whyLost */.p5)(loss)}`;
        }),
    ];
    return lines.map((line) => `${(0,phrases/* inert */.tJ)(line)}\n`).join('');
}

// EXTERNAL MODULE: ./.build/js/reports/text.js
var reports_text = __webpack_require__(8541);
// EXTERNAL MODULE: ./.build/js/repository/project.js
var repository_project = __webpack_require__(8672);
// EXTERNAL MODULE: ./.build/js/repository/git.js
var git = __webpack_require__(469);
// EXTERNAL MODULE: ./.build/js/repository/tree.js
var repository_tree = __webpack_require__(2841);
;// CONCATENATED MODULE: ./.build/js/repository/commit-tree.js



const LINK_MODE = '120000';
const MAX_LINKS = 40;
/** The tree of a commit, from its listing and a way to get a blob. */
function snapshot(blobs, readBlob) {
    const byPath = new Map(blobs.map((blob) => [blob.path, blob]));
    const paths = [...byPath.keys()].filter((path) => !(0,repository_tree/* isInstalledPackage */.zU)(path)).sort();
    const entries = new Map();
    const folders = new Set(['.']);
    for (const path of paths)
        for (let folder = external_node_path_.posix.dirname(path); !folders.has(folder); folder = external_node_path_.posix.dirname(folder))
            folders.add(folder);
    /** The path with the links in it followed, or nothing if it leaves the repository. */
    function real(path, links = 0) {
        if (path === '..' || path.startsWith('../') || external_node_path_.posix.isAbsolute(path))
            return undefined;
        const segments = path.split('/');
        for (let length = 1; length <= segments.length && links < MAX_LINKS; length++) {
            const blob = byPath.get(segments.slice(0, length).join('/'));
            if (blob?.mode !== LINK_MODE)
                continue;
            const target = Buffer.from(readBlob(blob.id)).toString();
            return external_node_path_.posix.isAbsolute(target)
                ? undefined
                : real(external_node_path_.posix.join(external_node_path_.posix.dirname(blob.path), target, ...segments.slice(length)).replace(/\/$/, ''), links + 1);
        }
        return path;
    }
    return {
        list: () => paths,
        folder(path) {
            const target = real(path);
            return target !== undefined && folders.has(target) ? target : undefined;
        },
        read(path) {
            const target = real(path);
            if (target === undefined)
                return { kind: 'outside' };
            const blob = byPath.get(target);
            if (!blob || blob.mode === LINK_MODE)
                return { kind: byPath.has(path) && !folders.has(target) ? 'dangling' : 'missing' };
            const entry = entries.get(target) ?? { kind: 'file', path: target, bytes: readBlob(blob.id) };
            if (entry.kind === 'file' && entry.bytes.length > repository_tree/* MAX_FILE_BYTES */.gZ)
                throw (0,repository_tree/* tooLarge */.g$)(path);
            entries.set(target, entry);
            return entry;
        },
    };
}
function commitTree(root, commit) {
    const listing = (0,git/* git */.$Y)(root, ['ls-tree', '-r', '-z', '--full-tree', commit]).toString();
    const blobs = Array.from(listing.matchAll(/(\d+) blob (\w+)\t([^\0]+)\0/g), ([, mode = '', id = '', path = '']) => ({
        mode,
        id,
        path,
    }));
    return snapshot(blobs, (id) => (0,git/* git */.$Y)(root, ['cat-file', 'blob', id]));
}

;// CONCATENATED MODULE: ./.build/js/review/base.js



/** Where the current branch left `ref`, so that what landed there since is not taken for this change's doing. */
function baseFromGit(root, ref) {
    const named = (0,git/* gitLine */.JG)(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
    if (!named)
        return { problem: `${(0,phrases/* quote */.hD)(ref)} is not a commit in this clone. Fetch it first.` };
    const fork = (0,git/* gitLine */.JG)(root, ['merge-base', named, 'HEAD']);
    const commit = fork ?? named;
    const notice = fork || (0,git/* parentsOf */.fY)(root, 'HEAD').includes(named)
        ? undefined
        : `This clone does not show where the branch left ${(0,phrases/* quote */.hD)(ref)}, so what landed there since counts as part of this change. Run: git fetch --unshallow`;
    return { commit, tree: commitTree(root, commit), notice };
}

// EXTERNAL MODULE: ./.build/js/config/suite.js + 1 modules
var config_suite = __webpack_require__(6751);
// EXTERNAL MODULE: ./.build/js/results/aids.js + 6 modules
var aids = __webpack_require__(8168);
// EXTERNAL MODULE: ./.build/js/results/gate.js
var gate = __webpack_require__(4894);
// EXTERNAL MODULE: ./.build/js/results/run.js + 1 modules
var run = __webpack_require__(4927);
// EXTERNAL MODULE: ./.build/js/results/waivers.js
var waivers = __webpack_require__(940);
// EXTERNAL MODULE: ./.build/js/config/discover.js
var discover = __webpack_require__(6184);
;// CONCATENATED MODULE: ./.build/js/repository/checkout.js


const bufferOf = (entry) => Buffer.from(entry.kind === 'file' ? entry.bytes : []);
/** The lines of `.gitattributes` files above a path that can change its line endings. */
function lineEndingRules(tree, path) {
    const folder = external_node_path_.posix.dirname(path);
    const own = bufferOf(tree.read(external_node_path_.posix.join(folder, '.gitattributes')))
        .toString()
        .match(/^.*\b(?:eol|text|crlf)\b.*/gm);
    return `${folder === '.' ? '' : lineEndingRules(tree, folder)}\0${own?.join('\n') ?? ''}`;
}
/** A commit lacks generated files, packages and submodules, and has its own line endings. */
function asCheckedOut(commit, { root, tree }) {
    const borrowed = new Set();
    const converted = new Map();
    function getsCrlf(entry) {
        if (bufferOf(entry).includes('\r') || !bufferOf(tree.read(entry.path)).includes('\r\n'))
            return false;
        if (lineEndingRules(commit, entry.path) !== lineEndingRules(tree, entry.path))
            return false;
        const endings = (0,git/* gitLine */.JG)(root, ['--literal-pathspecs', 'ls-files', '--eol', '--', entry.path]) ?? '';
        return (/^i\/lf\s+w\/crlf/.test(endings) &&
            (endings.includes('eol=crlf') || (0,git/* gitLine */.JG)(root, ['config', '--bool', 'core.autocrlf']) === 'true'));
    }
    function withEndings(entry) {
        const crlf = () => Buffer.from(bufferOf(entry).toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
        const result = converted.get(entry) ?? (getsCrlf(entry) ? { ...entry, bytes: crlf() } : entry);
        converted.set(entry, result);
        return result;
    }
    return {
        borrowed,
        list: () => commit.list(),
        folder: (path) => commit.folder(path),
        read(path) {
            const entry = commit.read(path);
            if (entry.kind === 'file')
                return withEndings(entry);
            const present = tree.read(path);
            // A link that the change adds is listed, even where its target is not.
            const isOwn = present.kind !== 'file' || tree.list().includes(entry.kind === 'dangling' ? present.path : path);
            if (isOwn || commit.read(present.path).kind === 'file')
                return entry;
            borrowed.add(present.path);
            return present;
        },
    };
}
/** A sparse checkout leaves a file out without deleting it. */
const isLeftOut = (root, path) => (0,git/* gitLine */.JG)(root, ['--literal-pathspecs', 'ls-files', '-t', '--', path])?.startsWith('S ') ?? false;

// EXTERNAL MODULE: ./.build/js/strategies/registry.js + 33 modules
var registry = __webpack_require__(7960);
// EXTERNAL MODULE: ./.build/js/text/user-error.js
var user_error = __webpack_require__(3928);
// EXTERNAL MODULE: ./.build/js/matching/judge.js
var judge = __webpack_require__(6273);
// EXTERNAL MODULE: ./.build/js/matching/registry.js + 28 modules
var matching_registry = __webpack_require__(146);
// EXTERNAL MODULE: ./.build/js/matching/verdict.js
var matching_verdict = __webpack_require__(4091);
// EXTERNAL MODULE: ./.build/js/repository/globs.js
var globs = __webpack_require__(6282);
// EXTERNAL MODULE: ./.build/js/strategies/user-code/channels.js
var channels = __webpack_require__(9822);
;// CONCATENATED MODULE: ./.build/js/review/counterparts.js






/** What the later wording does to the earlier rule. */
function rewordingOf(before, after) {
    if (before.instruction === after.instruction)
        return { verdict: 'verbatim', score: 1 };
    const rule = { id: before.id, instruction: before.instruction };
    return (0,judge/* judge */.S4)(rule, (0,matching_registry/* searchIn */.C)([{ origin: 'planted', text: after.instruction }])(rule));
}
/** Where each of the base's files is now: in its place, or else as the new file that is most like it. */
function successors(base, head) {
    const has = (suites) => (suite) => suites.some(({ file }) => file === suite.file);
    const marksOf = ({ folder, invariants, strategies, sizes, gate }) => [
        ...invariants.flatMap(({ id, instruction, severity }) => [id, instruction, `${id} ${severity}`]),
        ...strategies.map((entry) => `${entry.use} ${optionsOf(entry)}`),
        JSON.stringify([sizes, gate]),
        external_node_path_.posix.basename(folder),
    ];
    const moves = base
        .filter((gone) => !has(head)(gone))
        .flatMap((gone) => head
        .filter((added) => !has(base)(added))
        .map((added) => {
        const [was, is] = [marksOf(gone), marksOf(added)];
        return { gone, added, likeness: (was.length + is.length) / new Set([...was, ...is]).size };
    }))
        .sort((a, b) => b.likeness - a.likeness);
    const files = new Map(base.filter(has(head)).map(({ file }) => [file, file]));
    for (const { gone, added } of moves)
        if (!files.has(gone.file) && ![...files.values()].includes(added.file))
            files.set(gone.file, added.file);
    return files;
}
/** Follows each earlier invariant to its later self, by its words or its id: first in its own file, then in any other. */
function counterparts(base, head) {
    const suitesOf = (side) => [...new Set(side.map(({ suite }) => suite))];
    const files = successors(suitesOf(base), suitesOf(head));
    const baseFiles = new Set(base.map(({ suite }) => suite.file));
    const keyOf = (file, { invariant }) => `${file}\0${invariant.id}`;
    const unclaimed = new Map(head.map((one) => [keyOf(one.suite.file, one), one]));
    const pairs = new Map(base.map((one) => [one, undefined]));
    function claim(find) {
        for (const [earlier, known] of pairs) {
            const later = known ? undefined : find(earlier);
            if (!later)
                continue;
            pairs.set(earlier, later);
            unclaimed.delete(keyOf(later.suite.file, later));
        }
    }
    const first = (test) => [...unclaimed.values()].find(test);
    const inPlace = (earlier) => unclaimed.get(keyOf(files.get(earlier.suite.file), earlier));
    const sameWords = (earlier, later) => later?.invariant.instruction === earlier.invariant.instruction;
    const sameMeaning = (earlier, later) => later !== undefined && (0,matching_verdict/* isKept */.t)(rewordingOf(earlier.invariant, later.invariant).verdict);
    claim((earlier) => [inPlace(earlier)].find((later) => sameWords(earlier, later)));
    claim((earlier) => first((later) => later.suite.file === files.get(earlier.suite.file) && sameWords(earlier, later)));
    claim((earlier) => [inPlace(earlier)].find((later) => sameMeaning(earlier, later)));
    claim((earlier) => first((later) => sameWords(earlier, later)));
    claim(inPlace);
    claim(({ invariant }) => first((later) => later.invariant.id === invariant.id && !baseFiles.has(later.suite.file)));
    claim((earlier) => first((later) => sameMeaning(earlier, later)));
    return pairs;
}
const optionsOf = ({ options }) => JSON.stringify(Object.entries(options.value).sort());
const sameOptions = (a, b) => optionsOf(a) === optionsOf(b);
/** A module or command is relative to its suite, so the same text in another package is other code. */
function runsSameCode(was, before, is, after) {
    const isGone = (path) => after.tree.read(path).kind === 'missing';
    if ((0,channels/* isModulePath */.W)(was.use) && (0,channels/* isModulePath */.W)(is.use)) {
        const [from, to] = [(0,globs/* resolvePath */.o1)(before.suite.folder, was.use), (0,globs/* resolvePath */.o1)(after.suite.folder, is.use)];
        return from === to || (isGone(from) && before.tree.read(to).kind === 'missing');
    }
    const isSameFolder = before.suite.folder === after.suite.folder;
    return was.use.toLowerCase() === is.use.toLowerCase() && (!was.run || isSameFolder || isGone(before.suite.file));
}
function likest(entry, alike) {
    return alike.find((other) => sameOptions(other, entry)) ?? alike.find(({ name }) => name === entry.name) ?? alike[0];
}
/** The base's strategy that one of the head's continues, whatever it was called. */
const earlierTwin = (entry, before, after) => likest(entry, before.suite.strategies.filter((other) => runsSameCode(other, before, entry, after)));
const gatedIn = ({ strategies, gate }) => strategies.filter(({ name }) => gate.strategies.includes(name));
/** The head's gated strategy that continues one of the base's. */
const laterTwin = (entry, before, after) => likest(entry, gatedIn(after.suite).filter((other) => runsSameCode(entry, before, other, after)));

// EXTERNAL MODULE: ./.build/js/text/groups.js
var groups = __webpack_require__(4020);
;// CONCATENATED MODULE: ./.build/js/review/side.js

const sideOf = (tree, suite, run) => ({
    tree,
    suite,
    summary: run?.summary,
    results: new Map((0,groups/* groupBy */.$)(run?.results ?? [], ({ id }) => id).map((group) => [group[0].id, group])),
});
const declaredIn = (sides) => sides.flatMap((side) => side.suite.invariants.map((invariant) => ({ ...side, invariant })));
const resultsOf = ({ results, invariant }) => results.get(invariant.id) ?? [];
const resultOf = (declared, strategy) => resultsOf(declared).find((result) => result.strategy === strategy);

;// CONCATENATED MODULE: ./.build/js/review/base-sides.js









/** Runs the base's suites. The notices say what cannot be compared. */
function baseSides(project, base, head, options, aids) {
    const notices = [];
    const sides = baseFiles(project, base, head, options).flatMap((file) => baseSide(project, base, file, options, aids, notices));
    return { sides, notices };
}
function baseFiles({ root, named, folder, tree }, base, head, options) {
    const isIn = (side) => (file) => side.read(file).kind !== 'missing';
    const inScope = options.filesIn?.(base) ?? (named.length > 0 ? named.filter(isIn(base)) : (0,discover/* discover */.k)(base, folder));
    const moved = head.some(({ file }) => !isIn(base)(file)) ? movedInto(head, base, tree) : [];
    return [...new Set([...inScope, ...moved])].filter((file) => isIn(tree)(file) || !isLeftOut(root, file));
}
/** The base's files that have become one of these, even from outside the folder or the patterns that are tested. */
function movedInto(tested, base, head) {
    const onlyIn = (tree, other, named = []) => [...new Set([...(0,discover/* discover */.k)(tree, '.'), ...named])]
        .filter((file) => other.read(file).kind === 'missing')
        .flatMap((file) => readable(tree, file));
    const files = tested.map(({ file }) => file);
    return [...successors(onlyIn(base, head), onlyIn(head, base, files))].flatMap(([from, to]) => files.includes(to) ? from : []);
}
function readable(tree, file) {
    try {
        return [(0,config_suite/* loadSuite */.bu)(tree, file)];
    }
    catch (error) {
        if (error instanceof user_error/* UserError */.yo)
            return [];
        throw error;
    }
}
function baseSide(project, base, file, { compactors = {} }, aids, notices) {
    const tree = asCheckedOut(base, project);
    let suite;
    try {
        suite = (0,config_suite/* withCompactors */.wD)((0,config_suite/* loadSuite */.bu)(tree, file), compactors);
        const skipped = suite.strategies.filter((entry) => (0,registry/* strategyOf */.xS)(entry).runsUserCode).map(({ name }) => name);
        if (skipped.length > 0) {
            notices.push(`The base's code was not run, so whatever is lost by ${(0,phrases/* list */.p_)(skipped)} counts as new. The files, other strategies and the test itself were compared.`);
        }
        // Any basic strategy reads the same files as user code, and so tells whether a rule was damaged in them.
        const standIn = (0,config_suite/* unlistedEntry */.L1)(suite, 'truncate-back');
        const strategies = suite.strategies.map((entry) => skipped.includes(entry.name) ? { ...standIn, name: entry.name } : entry);
        const { summary, results } = (0,run/* runSuite */.og)(tree, { ...suite, strategies }, aids);
        const known = results.filter(({ strategy, stated }) => !stated || !skipped.includes(strategy));
        return [{ ...sideOf(tree, suite, { summary, results: known }), borrowed: [...tree.borrowed] }];
    }
    catch (error) {
        if (!(error instanceof user_error/* UserError */.yo))
            throw error;
        notices.push(`The base's ${file} could not be ${suite ? 'run' : 'read'}, so all its losses count as new${suite ? '' : ', and changes to its invariants were not checked'}. ${(0,phrases/* shorten */.ml)(error.message, 300)}`);
        return suite ? [sideOf(tree, suite)] : [];
    }
}

// EXTERNAL MODULE: ./.build/js/config/invariant.js
var invariant = __webpack_require__(1355);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(6311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/array.js

class ArrayDiff extends base/* default */.A {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}

;// CONCATENATED MODULE: ./.build/js/review/hunks.js


/** A diff with more changed lines than this is taken as a rewrite of the whole file. */
const MAX_EDITS = 4000;
const growthOf = ({ added, removed }) => Buffer.byteLength(added.map((line) => `${line}\n`).join('')) -
    Buffer.byteLength(removed.map((line) => `${line}\n`).join(''));
/** Returns a way to get the changes to any file between two trees. */
function differ(base, head) {
    const known = new Map();
    return (file) => {
        const hunks = known.get(file) ?? hunksOf(file, linesOf(base, file), linesOf(head, file));
        known.set(file, hunks);
        return hunks;
    };
}
function linesOf(tree, file) {
    const entry = tree.read(file);
    return entry.kind === 'file' ? (0,repository_tree/* sourceOf */.vz)(entry).text.replace(/\n$/, '').split('\n') : [];
}
function hunksOf(file, before, after) {
    const isNewFile = before.length === 0;
    const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
    if (!parts)
        return [{ file, oldLine: 1, line: 1, removed: before, added: after, isNewFile }];
    const hunks = [];
    let [oldLine, line] = [1, 1];
    let open;
    for (const { value, added, removed } of parts) {
        if (!added && !removed)
            open = undefined;
        else {
            if (!open) {
                open = { file, oldLine, line, removed: [], added: [], isNewFile };
                hunks.push(open);
            }
            open[added ? 'added' : 'removed'] = value;
        }
        if (!added)
            oldLine += value.length;
        if (!removed)
            line += value.length;
    }
    return hunks;
}

;// CONCATENATED MODULE: ./.build/js/review/causes.js



/** The lines of the change that lost a rule. The rule itself is usually outside the diff. */
function causeOf(regression) {
    if (!regression.before.stated)
        return undefined;
    const suspects = regression.after.stated
        ? [changedSetting, brokenImport, move, newRival, growth, nearestEdit]
        : [brokenImport, editOfRule, nearestEdit];
    for (const suspect of suspects) {
        const cause = suspect(regression);
        if (cause)
            return cause;
    }
    return undefined;
}
function at(hunk, message, line = hunk.line +
    Math.max(0, hunk.added.findIndex((text) => /\S/.test(text)))) {
    const text = hunk.added[line - hunk.line];
    const location = { file: hunk.file, line, column: 1, endColumn: (text?.length ?? 0) + 1 };
    return { message, location, addedLines: text === undefined ? 0 : hunk.added.length - (line - hunk.line) };
}
const edit = ({ removed, added }) => {
    const [was, is] = [removed, added].map((lines) => lines.join(' ').trim());
    return was && is
        ? `changes ${(0,phrases/* quote */.hD)(was)} to ${(0,phrases/* quote */.hD)(is)}`
        : was
            ? `deletes ${(0,phrases/* quote */.hD)(was)}`
            : `adds ${(0,phrases/* quote */.hD)(is ?? '')}`;
};
const holds = (first, lines, line) => line >= first && line < first + lines.length;
function changedSetting({ strategyBefore, strategyAfter, hunksIn }) {
    const [was, is] = [strategyBefore.settings, strategyAfter.settings];
    const differs = [...is, ...was].filter(({ key, value }) => ![was, is].every((side) => side.some((one) => one.key === key && one.value === value)));
    for (const { file, key } of differs) {
        const hunks = hunksIn(file);
        const name = key.split('.').at(-1) ?? key;
        const hunk = hunks.find(({ added, removed }) => [...added, ...removed].some((text) => text.includes(name))) ?? hunks[0];
        if (!hunk)
            continue;
        const [from, to] = [was, is].map((side) => side.find((one) => one.key === key)?.value ?? 'the default');
        const line = hunk.line +
            Math.max(0, hunk.added.findIndex((text) => text.includes(name)));
        return at(hunk, `${file}:${line} changes ${(0,phrases/* quote */.hD)(key)} from ${from} to ${to}.`, line);
    }
    return undefined;
}
/** A line that named a file on the way to the rule, and is now gone or different. */
function brokenImport({ before, after, strategyBefore, strategyAfter, hunksIn }) {
    if (strategyAfter.files.includes(before.location.file))
        return undefined;
    const unloaded = strategyBefore.files
        .filter((file) => !strategyAfter.files.includes(file))
        .map((file) => external_node_path_.posix.basename(file));
    const names = (text) => text.includes('@') && unloaded.some((name) => text.includes(name));
    const hunk = strategyAfter.files.flatMap(hunksIn).find(({ removed }) => removed.some(names));
    const isMoved = after.stated && after.location.file !== before.location.file;
    if (isMoved)
        return undefined;
    if (hunk)
        return at(hunk, `${(0,phrases/* place */.ik)(hunk)} breaks an import: it ${edit(hunk)}.`);
    // The line is the same, and its file was moved or deleted.
    const { file, line } = strategyAfter.diagnostics.find(({ message }) => names(message))?.at ?? {};
    if (file === undefined || line === undefined)
        return undefined;
    const message = `This change takes away the file that ${file}:${line} imports.`;
    return { message, location: { file, line, column: 1, endColumn: 2 }, addedLines: 0 };
}
function move({ before, after, hunksIn }) {
    const { file, line } = after.location;
    const arrival = hunksIn(file).find((hunk) => holds(hunk.line, hunk.added, line));
    const departure = hunksIn(before.location.file).find((hunk) => holds(hunk.oldLine, hunk.removed, before.location.line));
    if (!arrival || !departure || arrival === departure)
        return undefined;
    return {
        ...at(arrival, `The rule was moved from ${(0,phrases/* place */.ik)(before.location)} to ${(0,phrases/* place */.ik)(after.location)}.`, line),
        addedLines: 1,
    };
}
/** A new file that the agent takes instead of the rule's. */
function newRival({ after, strategyAfter, hunksIn }) {
    if (strategyAfter.files.includes(after.location.file))
        return undefined;
    const hunk = strategyAfter.files.flatMap(hunksIn).find(({ isNewFile }) => isNewFile);
    return hunk && at(hunk, `${hunk.file} is new.`);
}
/** Text that was added before the rule, or else anywhere in what the strategy loads. */
function growth({ before, after, strategyAfter: { files, version }, hunksIn }) {
    const hasLimit = before.headroom !== null || version === null;
    if (!hasLimit)
        return undefined;
    const { file, line } = after.location;
    const grown = files
        .flatMap(hunksIn)
        .filter((hunk) => growthOf(hunk) > 0)
        .sort((a, b) => growthOf(b) - growthOf(a));
    const earlier = grown.filter((hunk) => hunk.file === file ? hunk.line <= line : files.indexOf(hunk.file) < files.indexOf(file));
    const [largest, ...others] = earlier.length > 0 ? earlier : grown;
    if (!largest)
        return undefined;
    const more = others.length > 0 ? `, with ${(0,phrases/* count */.U9)(others.length, 'smaller addition')},` : '';
    const lines = `${(0,phrases/* count */.U9)(largest.added.length, 'line')} ${largest.removed.length > 0 ? 'changed' : 'added'} at ${(0,phrases/* place */.ik)(largest)}`;
    return at(largest, `${lines} (+${(0,phrases/* number */.ai)(growthOf(largest))} bytes)${more} ${largest.added.length === 1 ? 'pushes' : 'push'} the rule out.`);
}
function editOfRule({ before, after, hunksIn }) {
    const { file, line } = before.location;
    const hunk = hunksIn(file).find((one) => holds(one.oldLine, one.removed, line));
    if (!hunk)
        return undefined;
    const old = (0,phrases/* quote */.hD)(before.evidence ?? hunk.removed[line - hunk.oldLine] ?? '');
    if (after.evidence?.startsWith(before.evidence ?? '\0'))
        return at(hunk, `${(0,phrases/* place */.ik)(hunk)} ${edit(hunk)}.`);
    if (after.evidence === null || after.location.file !== file || !holds(hunk.line, hunk.added, after.location.line)) {
        return at(hunk, `This change ${hunk.added.length > 0 ? 'replaces' : 'deletes'} ${old}, which was at ${(0,phrases/* place */.ik)(before.location)}.`);
    }
    return { ...at(hunk, `Before this change it said ${old}.`, after.location.line), addedLines: 1 };
}
/** A heading, an exception, a comment or front matter that now stands around the rule. */
function nearestEdit({ after: { location }, hunksIn }) {
    const distance = ({ line, added }) => Math.max(line - location.line, location.line - (line + added.length - 1), 0);
    const hunks = hunksIn(location.file);
    const opensScope = (hunk) => hunk.line <= location.line && hunk.added.some((text) => /^(?:paths:|<!--)/.test(text));
    const hunk = hunks.find(opensScope) ?? hunks.toSorted((a, b) => distance(a) - distance(b))[0];
    return hunk && at(hunk, `${(0,phrases/* place */.ik)(hunk)} ${edit(hunk)}.`);
}

;// CONCATENATED MODULE: ./.build/js/review/compare.js




/** A result with what the change did to it. `before` is the same invariant in the base, if it was there. */
function compared(result, after, before, hunksIn) {
    const { entry, twin, old, known } = pastOf(result, after, before);
    if (result.passed)
        return { ...result, change: old && !old.passed ? 'fixed' : 'unchanged' };
    const strategyBefore = before?.summary?.strategies.find(({ name }) => name === twin?.name);
    const strategyAfter = after.summary?.strategies.find(({ name }) => name === result.strategy);
    const isTrusted = before !== undefined && !mayHaveMissed(before, strategyBefore, result);
    if (known && !known.passed && isTrusted && !isWorseThan(result, known))
        return { ...result, change: 'existing' };
    if (!old || !entry || !twin || !strategyBefore || !strategyAfter)
        return { ...result, change: 'new' };
    if (result.stated && !sameOptions(entry, twin)) {
        const [key] = Object.entries(entry.options.value).find(([name, value]) => value !== twin.options.value[name]) ?? [];
        const message = `This change sets other options for ${entry.name}.`;
        return {
            ...result,
            change: 'new',
            cause: { message, location: entry.options.at(key ? [key] : []), addedLines: key ? 1 : 0 },
        };
    }
    const isSameRule = old.instruction === result.instruction || result.stated;
    const cause = isSameRule
        ? causeOf({ before: old, after: result, strategyBefore, strategyAfter, hunksIn })
        : undefined;
    return { ...result, change: 'new', cause: cause ?? null };
}
/** A result's strategy in the head and in the base, its `old` result there, and the `known` one to weigh a loss against. */
function pastOf({ strategy, stated }, after, before) {
    const entry = after.suite.strategies.find(({ name }) => name === strategy);
    const twin = entry && before && earlierTwin(entry, before, after);
    const old = before && resultOf(before, entry ? twin?.name : strategy);
    // A strategy that the change adds is not to blame for a rule that the files had lost already.
    const known = !before || twin || stated ? old : resultsOf(before).find((one) => !one.stated);
    return { entry, twin, old, known };
}
/** Whether this change is what took the rule out of the files, or damaged its wording. */
function isNewDamage(result, after, before) {
    if (result.stated)
        return false;
    const { known } = pastOf(result, after, before);
    return !known || isWorseThan(result, known);
}
/** A generated file, a package or a submodule may have held the rule, and the base's tree would not show it. */
function mayHaveMissed({ borrowed = [] }, strategy, loss) {
    if (!strategy)
        return false;
    const { files, diagnostics } = strategy;
    const hasGap = files.length === 0 || diagnostics.some(({ level, at }) => level === 'warning' && at);
    return ((!loss.stated && loss.verdict === 'missing' && hasGap) ||
        [...files, loss.location.file].some((file) => borrowed.includes(file)));
}
/** Wrapping, emphasis and letter case aside. */
const wordingOf = ({ verdict, evidence, difference }) => `${verdict} ${evidence} ${difference}`.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
function isWorseThan(now, old) {
    // Two kinds of damage cannot be ranked, so any new wording of a damaged rule is looked at.
    if (!now.stated)
        return old.stated || wordingOf(now) !== wordingOf(old);
    const isWorseAtSomeSize = now.sizes.some(({ size, outcome }) => {
        const earlier = old.sizes.find((cell) => cell.size === size)?.outcome;
        const wasFine = old.holdsDownTo === null ? size > (old.lostAt ?? 0) : size >= old.holdsDownTo;
        return (0,invariant/* isWorse */.Bx)(outcome, now.require) && (earlier ? (0,invariant/* isWorse */.Bx)(outcome, earlier) : wasFine);
    });
    return (old.outcome === 'unknown' && now.outcome === 'lost') || isWorseAtSomeSize;
}

// EXTERNAL MODULE: ./.build/js/context/instruction-files.js
var instruction_files = __webpack_require__(4346);
;// CONCATENATED MODULE: ./.build/js/review/eased-strategies.js






/** The gated strategies that an invariant has lost, or that now ask less of it. */
function easedStrategies(before, after) {
    return gatedIn(before.suite).flatMap((entry) => {
        const twin = laterTwin(entry, before, after);
        const eased = twin
            ? [
                ...easedOptions(entry, twin, before, after),
                ...(leavesFolder(entry, twin, before, after) ? ['cwd'] : []),
                ...(twin.rounds < entry.rounds ? ['rounds'] : []),
            ]
            : [];
        if (twin && eased.length === 0)
            return [];
        const message = twin
            ? `Under ${entry.name}, ${(0,phrases/* list */.p_)(eased.map(phrases/* quote */.hD))} changed.`
            : `It is no longer gated on ${entry.name}.`;
        return { message, strategy: entry.name };
    });
}
const eased_strategies_optionsOf = ({ options }) => options.value;
/** An agent's `cwd` is relative to its suite, so moving the file moves the agent. Following a renamed folder is fine. */
function leavesFolder(entry, twin, before, after) {
    if (!(0,registry/* strategyOf */.xS)(entry).version)
        return false;
    const [was, is] = [eased_strategies_optionsOf(entry).cwd, eased_strategies_optionsOf(twin).cwd];
    const from = (0,globs/* resolvePath */.o1)(before.suite.folder, String(was ?? '.'));
    const to = (0,globs/* resolvePath */.o1)(after.suite.folder, String(is ?? '.'));
    if (from === to)
        return false;
    const [there, here] = [surveyOf(after, from), surveyOf(after, to)];
    if (there.isEmpty)
        return was !== undefined && before.tree.folder(to) !== undefined;
    if (was !== undefined || is !== undefined)
        return true;
    const home = resultOf(after, twin.name)?.location.file ?? '';
    return (there.paths.some((path) => !here.paths.includes(path)) || (here.paths.includes(home) && !there.paths.includes(home)));
}
const surveys = new WeakMap();
function surveyOf({ suite, tree }, folder) {
    const known = surveys.get(suite) ?? new Map();
    surveys.set(suite, known);
    const survey = known.get(folder) ?? {
        isEmpty: !tree.list().some((path) => (0,globs/* isUnder */.Jo)(folder, path) && tree.read(path).kind !== 'missing'),
        paths: (0,instruction_files/* usualPaths */.Zj)(tree, folder),
    };
    known.set(folder, survey);
    return survey;
}
/** A lower number is a tighter limit, unless it is 0 or cures a loss. Any other change could make the test easier. */
function easedOptions(entry, twin, before, after) {
    const [was, is] = [eased_strategies_optionsOf(entry), eased_strategies_optionsOf(twin)];
    const [oldResult, newResult] = [resultOf(before, entry.name), resultOf(after, twin.name)];
    const isCured = oldResult?.passed === false && oldResult.stated && newResult?.passed === true;
    // A limit that was left to its default is judged by its effect.
    const isRoomier = !oldResult ||
        isCured ||
        (newResult?.headroom?.limit ?? 0) > (oldResult.headroom?.limit ?? Number.POSITIVE_INFINITY);
    return Object.keys({ ...was, ...is }).filter((key) => {
        const [from, to] = [was[key], is[key]];
        if (JSON.stringify(from) === JSON.stringify(to) || (key === 'cwd' && (0,registry/* strategyOf */.xS)(entry).version))
            return false;
        if (typeof from === 'number' && typeof to === 'number')
            return to > from || to === 0 || isCured;
        return typeof (from ?? to) === 'number' && (from === undefined || to === undefined) ? to === 0 || isRoomier : true;
    });
}

;// CONCATENATED MODULE: ./.build/js/review/weakenings.js










/** The ways in which an invariant is now tested less than before. */
function weakeningsOf(before, after, headFiles) {
    if (!after) {
        if (headFiles.includes(before.suite.file))
            return [{ message: 'It was removed.' }];
        const last = headFiles.length === 0 ? ' No file is left for a waiver: to stop testing, remove the check too.' : '';
        return [{ message: `It was removed with ${before.suite.file}.${last}` }];
    }
    return [
        ...[...ofInvariant(before, after), ...ofScope(before, after)].map((message) => ({ message })),
        ...easedStrategies(before, after),
    ];
}
function ofInvariant({ invariant: was }, { invariant: is }) {
    const became = (key, from, to) => `\`${key}\` went from ${(0,phrases/* quote */.hD)(String(from ?? 'the default'))} to ${(0,phrases/* quote */.hD)(String(to ?? 'the default'))}.`;
    const [oldThreshold, newThreshold] = [was, is].map((rule) => (0,matching_registry/* matcherOf */.K)(rule).thresholdOf(rule));
    const { verdict, difference } = rewordingOf(was, is);
    const ruleKeys = was.match === is.match ? ['pattern', 'flags', 'model', 'given'] : ['match', 'given'];
    return [
        was.severity === 'critical' && is.severity === 'warning' && became('severity', was.severity, is.severity),
        was.match === is.match && newThreshold < oldThreshold && became('threshold', oldThreshold, newThreshold),
        (0,invariant/* isWorse */.Bx)(is.require, was.require) && became('require', was.require, is.require),
        !(0,matching_verdict/* isKept */.t)(verdict) &&
            `Its meaning changed from ${(0,phrases/* quote */.hD)(was.instruction)} to ${(0,phrases/* quote */.hD)(is.instruction)}${difference ? `: ${difference}` : ''}.`,
        ...ruleKeys.map((key) => was[key] !== is[key] && became(key, was[key], is[key])),
    ].filter((message) => message !== false);
}
const droppedCache = new WeakMap();
/** The files that `context` named, that still exist, and that it no longer names. */
function droppedContext(before, after) {
    const known = droppedCache.get(before.suite) ?? new Map();
    droppedCache.set(before.suite, known);
    if (!known.has(after.suite)) {
        const [was, is] = [before, after].map(({ tree, suite, summary }) => summary ? (0,instruction_files/* contextFiles */.XW)(tree, suite).map(({ file }) => file) : []);
        const stillThere = was.flatMap((file) => [after.tree.read(file)].flatMap((entry) => (entry.kind === 'file' ? entry.path : [])));
        known.set(after.suite, stillThere.filter((file) => !is.includes(file)));
    }
    return known.get(after.suite) ?? [];
}
function ofScope(before, after) {
    const dropped = droppedContext(before, after);
    const [oldSize, newSize] = [(0,gate/* smallestGated */.Lh)(before.suite), (0,gate/* smallestGated */.Lh)(after.suite)];
    const [oldChat, newChat] = [before, after].map(({ suite }) => suite.conversation && (0,globs/* resolvePath */.o1)(suite.folder, suite.conversation.text));
    const wasMoved = oldChat && newChat && after.tree.read(oldChat).kind === 'missing';
    return [
        dropped.length > 0 && `\`context\` no longer has ${(0,phrases/* list */.p_)(dropped.slice(0, 5))}.`,
        before.suite.gate.strategies.includes(config_suite/* LOGS */.Yy) &&
            !after.suite.gate.strategies.includes(config_suite/* LOGS */.Yy) &&
            'It is no longer gated on recorded logs.',
        newSize > oldSize && `It was gated down to ${oldSize}%, and is now gated down to ${newSize}%.`,
        oldChat !== newChat &&
            !wasMoved &&
            `\`conversation\` went from ${oldChat ?? 'generated work'} to ${newChat ?? 'generated work'}.`,
    ].filter((message) => message !== false);
}

;// CONCATENATED MODULE: ./.build/js/review/test-changes.js




/** What the change does to the test itself: weakenings, rewordings and new waivers. Whether they block is decided later. */
function testChanges(pairs, base, head) {
    const fresh = newWaivers(pairs, base, head);
    const headFiles = head.map(({ suite }) => suite.file);
    const used = new Set();
    const changes = [...pairs].flatMap(([before, after]) => {
        const { suite, invariant } = after ?? before;
        const about = { file: suite.file, id: invariant.id, severity: before.invariant.severity, blocking: false };
        const location = after || !headFiles.includes(suite.file) ? invariant.at : { file: suite.file, line: 1, column: 1, endColumn: 2 };
        const weakenings = weakeningsOf(before, after, headFiles).map(({ message, strategy }) => {
            // An old waiver was given for something else, and must not let every later weakening through.
            const waiver = fresh.find(({ waiver: one, file }) => {
                const isInReach = file === suite.file || !headFiles.includes(suite.file);
                return (isInReach &&
                    [before.invariant.id, invariant.id].includes(one.id) &&
                    (0,waivers/* isCurrent */.Oz)(one) &&
                    (one.strategy ?? strategy) === strategy);
            })?.waiver;
            if (waiver)
                used.add(waiver);
            return { ...about, kind: 'weakened', message, location, waiver: waiver?.reason ?? null };
        });
        const message = after && weakenings.length === 0 ? rewording(before, after) : undefined;
        return message ? [{ ...about, kind: 'reworded', message, location, waiver: null }] : weakenings;
    });
    const announced = fresh.filter(({ waiver }) => !used.has(waiver) || waiver.covers !== 'change');
    return {
        fresh: new Set(fresh.map(({ waiver }) => waiver)),
        used,
        changes: [...changes, ...announced.map(({ waiver, file }) => announce(waiver, file, head))],
    };
}
function rewording(before, after) {
    const [was, is] = [before.invariant, after.invariant];
    if ([rewordingOf(was, is), rewordingOf(is, was)].some(({ verdict }) => verdict !== 'verbatim')) {
        return `The invariant went from ${(0,phrases/* quote */.hD)(was.instruction)} to ${(0,phrases/* quote */.hD)(is.instruction)}.`;
    }
    const [oldText, newText] = [before, after].map(({ results, invariant }) => results.get(invariant.id)?.find(({ outcome }) => outcome === 'preserved'));
    if (!oldText?.evidence || !newText?.evidence || newText.verdict !== 'paraphrased')
        return undefined;
    const isSame = rewordingOf({ ...was, instruction: oldText.evidence }, { ...is, instruction: newText.evidence }).verdict ===
        'verbatim';
    return isSame
        ? undefined
        : `${newText.location.file}:${newText.location.line} went from ${(0,phrases/* quote */.hD)(oldText.evidence)} to ${(0,phrases/* quote */.hD)(newText.evidence)}.`;
}
function newWaivers(pairs, base, head) {
    const keyOf = (file, id, { strategy, reason, until, covers }) => JSON.stringify([file, id, strategy, reason.replace(/\s+/g, ' ').trim(), until, covers]);
    const old = new Set(base.flatMap(({ suite }) => suite.waivers.flatMap((waiver) => {
        const later = [...pairs].find(([before]) => before.suite === suite && before.invariant.id === waiver.id)?.[1];
        const files = later ? [later.suite.file] : head.map((side) => side.suite.file);
        return files.flatMap((file) => [waiver.id, later?.invariant.id ?? waiver.id].map((id) => keyOf(file, id, waiver)));
    })));
    return head.flatMap(({ suite: { file, waivers } }) => waivers.filter((waiver) => !old.has(keyOf(file, waiver.id, waiver))).map((waiver) => ({ waiver, file })));
}
function announce({ id, strategy, until, reason, at, covers }, file, head) {
    const scope = covers === 'change' ? 'a change to its test' : strategy === undefined ? 'every loss' : `losses under ${strategy}`;
    const severity = head.find(({ suite }) => suite.file === file)?.suite.invariants.find((one) => one.id === id)?.severity ??
        'critical';
    const message = `A new waiver accepts ${scope}${until ? ` until ${until}` : ''}.`;
    return { kind: 'waiver', file, id, severity, message, location: at, waiver: reason, blocking: false };
}

;// CONCATENATED MODULE: ./.build/js/review/check.js












/** With a base, a change that removes the last invariants file is a weakening to report, not a run that cannot be made. */
const suitesOf = (project, { base, compactors = {} }) => (0,run/* loadSuites */._k)(project, base !== undefined && 'tree' in base).map((suite) => (0,config_suite/* withCompactors */.wD)(suite, compactors));
function checkAsync(project, options, host, suites = suitesOf(project, options)) {
    return (0,aids/* withAids */.A)(project, suites, host, (aids) => check(project, options, suites, aids));
}
/** Runs the matrix and, given a base, says what the change did to each result and to the test itself. */
function check(project, options, suites = suitesOf(project, options), aids = {}) {
    const runs = suites.map((suite) => (0,run/* runSuite */.og)(project.tree, suite, aids));
    const whole = {
        suites: runs.map(({ summary }) => summary),
        results: runs.flatMap(({ results }) => results),
        changes: [],
        base: null,
    };
    const { base } = options;
    if (!base)
        return (0,gate/* conclude */.Ep)(whole, options);
    if ('problem' in base) {
        const notice = `The base could not be read, so every loss counts, and changes to the test itself were not checked. ${base.problem}`;
        return (0,gate/* conclude */.Ep)({ ...whole, base: { commit: null, notices: [notice] } }, options);
    }
    const head = suites.map((suite, index) => sideOf(project.tree, suite, runs[index]));
    const { sides: earlier, notices } = baseSides(project, base.tree, suites, options, aids);
    const declared = declaredIn(head);
    const pairs = counterparts(declaredIn(earlier), declared);
    const formerSelves = new Map([...pairs].map(([before, after]) => [after, before]));
    const hunksIn = differ(base.tree, project.tree);
    const { changes, fresh, used } = testChanges(pairs, earlier, head);
    const results = declared.flatMap((one) => {
        // A waiver from before was not given for what this change does to the rule's wording.
        const rewaived = (result) => (0,waivers/* withWaiver */.z9)({ ...result, waiver: null }, { waivers: one.suite.waivers.filter((waiver) => fresh.has(waiver)) });
        return resultsOf(one)
            .map((result) => compared(result, one, formerSelves.get(one), hunksIn))
            .map((result) => (isNewDamage(result, one, formerSelves.get(one)) ? rewaived(result) : result));
    });
    const loaded = whole.suites.flatMap(({ strategies }) => strategies.flatMap(({ name, files }) => results.some((one) => one.strategy === name && one.change === 'new') ? files : []));
    const borrowed = [...new Set(earlier.flatMap((side) => side.borrowed ?? []))].filter((file) => loaded.includes(file));
    if (borrowed.length > 0) {
        notices.push(`Git does not hold ${(0,phrases/* list */.p_)(borrowed.slice(0, 5))}, so what the base lost is unknown, and every loss there counts as new.`);
    }
    if (base.notice)
        notices.push(base.notice);
    // A waiver that excuses a weakening is not idle.
    const summaries = whole.suites.map((summary) => ({
        ...summary,
        diagnostics: summary.diagnostics.filter(({ at }) => ![...used].some((waiver) => waiver.at === at)),
    }));
    const report = (0,gate/* conclude */.Ep)({ suites: summaries, results, changes, base: { commit: base.commit, notices } }, options);
    if (suites.length === 0 && report.passed)
        throw (0,run/* noInvariants */.Pg)(project);
    return report;
}

// EXTERNAL MODULE: ./.build/js/cli/terminal.js
var terminal = __webpack_require__(6481);
;// CONCATENATED MODULE: ./.build/js/cli/test.js










function test_run({ file, failOn, base, onlyNew }) {
    if (onlyNew && base === undefined)
        throw new user_error/* UserError */.yo('--only-new needs --base, such as --base origin/main.');
    const project = (0,repository_project/* openProject */.U)('.', file);
    return checkAsync(project, { failOn, onlyNew, base: base === undefined ? undefined : baseFromGit(project.root, base) }, terminal/* HOST */.jg);
}
async function test(flags) {
    const report = await test_run(flags);
    const { root } = (0,repository_project/* openProject */.U)('.', flags.file);
    const inputs = report.suites.flatMap(({ file, strategies }) => [file, ...strategies.flatMap(({ files }) => files)]);
    // The other formats bring an XML library and a page's worth of code.
    const others = flags.format === 'text' ? undefined : await Promise.all(/* import() */[__webpack_require__.e(585), __webpack_require__.e(278)]).then(__webpack_require__.bind(__webpack_require__, 6278));
    (0,terminal/* deliver */.cK)(flags, inputs.map((path) => (0,external_node_path_.join)(root, path)), (options) => others?.formatReport(report, flags.format, options) ?? (0,reports_text/* formatText */.v)(report, options));
    return report.passed ? 0 : 1;
}
async function ci(flags) {
    const report = await test_run(flags);
    for (const notice of [...(report.base?.notices ?? []), ...(0,wording/* warningsOf */.nZ)(report).map(user_error/* describeProblem */.BJ)])
        (0,terminal/* tell */.qz)(`warning: ${(0,phrases/* inert */.tJ)(notice)}`);
    (0,terminal/* print */.yy)(formatFailureLines(report));
    return report.passed ? 0 : 1;
}


/***/ })

};
