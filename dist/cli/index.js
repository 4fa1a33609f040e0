#!/usr/bin/env node
/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 363:
/***/ (() => {

"use strict";

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = require("node:url");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: external "node:zlib"
const external_node_zlib_namespaceObject = require("node:zlib");
;// CONCATENATED MODULE: ./.build/js/repository/links.js

const links_MAX_LINKS = 40;
const leavesRepository = (path) => path === '..' || path.startsWith('../') || posix.isAbsolute(path);
/** The tree path with the links in it followed, or nothing if it leaves the repository. */
function followLinks(path, targetOf, links = 0) {
    if (leavesRepository(path))
        return undefined;
    if (links >= links_MAX_LINKS)
        return path;
    const segments = path.split('/');
    for (let length = 1; length <= segments.length; length++) {
        const link = segments.slice(0, length).join('/');
        const target = targetOf(link);
        if (target === undefined)
            continue;
        if (posix.isAbsolute(target))
            return undefined;
        const followed = posix.join(posix.dirname(link), target, ...segments.slice(length));
        return followLinks(followed.replace(/\/$/, ''), targetOf, links + 1);
    }
    return path;
}

;// CONCATENATED MODULE: ./.build/js/repository/paths.js



/** Sandboxes leave an empty `.git` folder behind as a mount point, and git looks past it. */
const isGitRoot = (folder) => (0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(folder, '.git/HEAD')) ||
    ((0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(folder, '.git')) && (0,external_node_fs_namespaceObject.statSync)((0,external_node_path_namespaceObject.join)(folder, '.git')).isFile());
function gitRootOf(folder) {
    if (isGitRoot(folder))
        return folder;
    return (0,external_node_path_namespaceObject.dirname)(folder) === folder ? undefined : gitRootOf((0,external_node_path_namespaceObject.dirname)(folder));
}
/** The tree path of an absolute path, or nothing if it is not under `root`. */
function pathWithin(root, absolute) {
    const path = (0,external_node_path_namespaceObject.relative)(root, absolute).split(external_node_path_namespaceObject.sep).join('/');
    const isOutside = path === '..' || path.startsWith('../') || (0,external_node_path_namespaceObject.isAbsolute)(path);
    return isOutside ? undefined : path || '.';
}
function linkTargetAt(absolute) {
    try {
        return readlinkSync(absolute);
    }
    catch {
        return undefined;
    }
}
/** Where a file is, or would be if it were written. */
function withLinksResolved(absolute, links = 0) {
    if (existsSync(absolute))
        return realpathSync(absolute);
    if (dirname(absolute) === absolute || links === MAX_LINKS)
        return absolute;
    const folder = withLinksResolved(dirname(absolute), links);
    const path = join(folder, basename(absolute));
    const target = linkTargetAt(path);
    return target === undefined ? path : withLinksResolved(resolve(folder, target), links + 1);
}

;// CONCATENATED MODULE: ./.build/js/hosts/cli/code-cache.js
// A cache file is executable code, so it is used only where nobody else can have put it.
// Nothing here throws: a cache that fails changes only the speed.





const MAX_FILES = 16;
const CHECKSUM_BYTES = 4;
const OTHERS_PERMISSIONS = 0o077;
function attempt(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}
function isPrivate({ uid, mode }) {
    // Windows has no owner or mode here. A user's profile is closed to other users.
    if (!process.getuid)
        return true;
    return uid === process.getuid() && (mode & OTHERS_PERMISSIONS) === 0;
}
const nearestExisting = (path) => (0,external_node_fs_namespaceObject.existsSync)(path) || (0,external_node_path_namespaceObject.dirname)(path) === path ? path : nearestExisting((0,external_node_path_namespaceObject.dirname)(path));
/** Some CI systems put the cache folder in the checkout, where a pull request could fill it. */
function isInProject(folder) {
    const real = (0,external_node_fs_namespaceObject.realpathSync)(nearestExisting(folder));
    return gitRootOf(real) !== undefined || pathWithin(process.cwd(), real) !== undefined;
}
function privateFolder(env) {
    const parent = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (0,external_node_path_namespaceObject.join)((0,external_node_os_namespaceObject.homedir)(), '.cache');
    const folder = (0,external_node_path_namespaceObject.join)(parent, 'compaction-guard', 'code');
    if (!(0,external_node_path_namespaceObject.isAbsolute)(folder) || isInProject(folder))
        return undefined;
    (0,external_node_fs_namespaceObject.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const stats = (0,external_node_fs_namespaceObject.lstatSync)(folder);
    return stats.isDirectory() && isPrivate(stats) ? folder : undefined;
}
// V8 can crash on damaged code, so a file starts with a checksum.
function readCode(file) {
    const descriptor = (0,external_node_fs_namespaceObject.openSync)(file, 'r');
    try {
        if (!isPrivate((0,external_node_fs_namespaceObject.fstatSync)(descriptor)))
            return undefined;
        const content = (0,external_node_fs_namespaceObject.readFileSync)(descriptor);
        const code = content.subarray(CHECKSUM_BYTES);
        return content.readUInt32BE() === external_node_zlib_namespaceObject.crc32(code) ? code : undefined;
    }
    finally {
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
}
function writeCode(file, code) {
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32BE(external_node_zlib_namespaceObject.crc32(code));
    const draft = `${file}.${process.pid}`;
    try {
        (0,external_node_fs_namespaceObject.writeFileSync)(draft, Buffer.concat([checksum, code]), { flag: 'wx', mode: 0o600 });
        (0,external_node_fs_namespaceObject.renameSync)(draft, file);
    }
    finally {
        (0,external_node_fs_namespaceObject.rmSync)(draft, { force: true });
    }
}
function removeOldest(folder) {
    const newestFirst = (0,external_node_fs_namespaceObject.readdirSync)(folder)
        .map((name) => (0,external_node_path_namespaceObject.join)(folder, name))
        .map((path) => ({ path, writtenAt: (0,external_node_fs_namespaceObject.lstatSync)(path).mtimeMs }))
        .sort((a, b) => b.writtenAt - a.writtenAt);
    for (const { path } of newestFirst.slice(MAX_FILES))
        (0,external_node_fs_namespaceObject.rmSync)(path, { force: true });
}
/** The cache called `name` for this source and this V8, if there is a safe place for one. */
function openCodeCache(name, source, env) {
    // Node has it from 20.15. A real hash would cost a good part of what the cache saves.
    const hasChecksum = typeof external_node_zlib_namespaceObject.crc32 === 'function';
    if (!hasChecksum || env.NODE_DISABLE_COMPILE_CACHE)
        return undefined;
    const folder = attempt(() => privateFolder(env));
    if (folder === undefined)
        return undefined;
    const engine = [process.version, process.versions.v8, process.arch];
    // V8 itself checks only the source's length.
    const file = (0,external_node_path_namespaceObject.join)(folder, [name, source.length, external_node_zlib_namespaceObject.crc32(source), ...engine].join('-'));
    return {
        read: () => attempt(() => readCode(file)),
        write(code) {
            attempt(() => writeCode(file, code));
            attempt(() => removeOldest(folder));
        },
    };
}

;// CONCATENATED MODULE: ./.build/js/hosts/cli/index.js
// Runs main.js, the bundle beside this file, with the code that V8 compiled for an earlier run.
// The bundle script writes that file in ASCII, as one function expression.
// Node's own `enableCompileCache` needs Node 22, and uses the shared temporary folder.






const folder = (0,external_node_path_namespaceObject.dirname)((0,external_node_url_namespaceObject.fileURLToPath)(require("url").pathToFileURL(__filename).href));
// The name is in parts so that the bundler does not look for the file while building.
const filename = (0,external_node_path_namespaceObject.join)(folder, ['main', 'js'].join('.'));
const source = (0,external_node_fs_namespaceObject.readFileSync)(filename);
// A cache holds the functions that its run called, so each command has its own.
const args = process.argv.slice(2);
const [command = ''] = args;
const isCommand = /^[a-z]{1,20}$/.test(command) && !args.includes('--help') && !args.includes('-h');
// The language server starts once, and promises to write no file.
const cache = isCommand && command !== 'lsp' ? openCodeCache(command, source, process.env) : undefined;
const cachedData = cache?.read();
const script = new external_node_vm_namespaceObject.Script(source.toString('latin1'), { filename, cachedData });
if (cache && (!cachedData || script.cachedDataRejected)) {
    process.once('exit', (exitCode) => {
        const hasRun = exitCode !== 2;
        if (hasRun)
            cache.write(script.createCachedData());
    });
}
const bundle = { exports: {} };
const importAtRunTime = (url) => import(/* webpackIgnore: true */ url);
const run = script.runInThisContext();
run((0,external_node_module_namespaceObject.createRequire)(filename), bundle, filename, folder, importAtRunTime);


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
__nccwpck_require__(363);
module.exports = __webpack_exports__;
/******/ })()
;