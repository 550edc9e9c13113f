export const id = 721;
export const ids = [721];
export const modules = {

/***/ 604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ forkOfBranch),
/* harmony export */   p: () => (/* binding */ readBranch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30642);
/* harmony import */ var _from_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81045);






const USUAL_BASES = ['origin/HEAD', 'main', 'master'];
/** The checked-out branch, with its uncommitted edits to tracked files, against its merge base with `base`. */
async function readBranch(store, checkout, base) {
    const { root, isPartial } = checkout;
    const { headSha, tip, mergeBase } = await forkOfBranch(checkout, base);
    // Comparing makes a filtered clone download the old versions, which the store cannot do for it.
    if (isPartial)
        await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(root, ['diff', '--shortstat', mergeBase, '--'], { signal: store.signal });
    const head = await workingTree(store, checkout);
    return { headSha, mergeBase, ...(await (0,_from_git_js__WEBPACK_IMPORTED_MODULE_4__/* .readFromGit */ .N)(store, { head, mergeBase, tip })) };
}
/** Where the checked-out branch left `base`. */
async function forkOfBranch({ root, isShallow }, base) {
    const headSha = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .headCommit */ .Qo)(root);
    if (!headSha)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3('This repository has no commit yet. Commit something, then review a branch.');
    const { name, tip } = await findBase(root, base);
    const mergeBase = (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(root, ['merge-base', tip, headSha]))?.trim();
    if (!mergeBase) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(isShallow
            ? `This clone is too shallow to show where the branch left ${name}. Run \`git fetch --unshallow\`, or check out with \`fetch-depth: 0\`.`
            : `This branch has no history in common with ${name}. Name the branch that it started from with \`--base\`.`);
    }
    return { headSha, tip, mergeBase };
}
async function findBase(root, base) {
    for (const name of (base ? [base] : USUAL_BASES).flatMap((usual) => [usual, `origin/${usual}`])) {
        const tip = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
        if (tip)
            return { name, tip: tip.trim() };
    }
    throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(base
        ? `There is no branch or commit "${base}" here. Check the spelling of \`--base\`, or fetch that branch first.`
        : 'There is no origin/HEAD, main or master to compare with. Name the base branch with `--base`.');
}
/** Writes the tracked files, as they are on disk, to a tree in the store. The user's index is only copied. */
async function workingTree(store, { root, index }) {
    const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store.folder, 'index');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index)) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(index, copy);
        // Git tells by the index's own time which entries may hide an edit.
        const { atime, mtimeMs } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(index);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(copy, atime, Math.floor(mtimeMs / 1000));
    }
    const options = {
        env: { GIT_INDEX_FILE: copy, GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store.folder, 'objects') },
        signal: store.signal,
    };
    const config = ['-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false'];
    await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, [...config, 'add', '--update'], options);
    return (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, [...config, 'write-tree', '--missing-ok'], options)).trim();
}


/***/ }),

/***/ 29896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findCheckout)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30642);


async function findCheckout(workspace) {
    const root = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryRoot */ .Hn)(workspace);
    if (!root)
        return undefined;
    const places = ['objects', 'index', 'shallow'].flatMap((name) => ['--git-path', name]);
    const [facts, promisors, origin] = await Promise.all([
        (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(root, ['rev-parse', ...places, '--show-object-format', '--is-shallow-repository']),
        (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(root, ['config', '--get-regexp', String.raw `^remote\..*\.promisor$|^extensions\.partialclone$`]),
        (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(root, ['config', '--get', 'remote.origin.url']),
    ]);
    const [objects, index, shallow, format, isShallow] = facts?.trim().split('\n') ?? [];
    if (!objects || !index || !shallow || !format)
        return undefined;
    return {
        root,
        objects: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, objects),
        index: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, index),
        shallow: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, shallow),
        format,
        isShallow: isShallow === 'true',
        isPartial: promisors !== undefined,
        origin: origin?.startsWith('.') ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, origin.trim()) : origin?.trim(),
    };
}


/***/ }),

/***/ 52378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ fetchCommits)
/* harmony export */ });
/* unused harmony export remotesOf */
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);


const FETCH = ['fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
/** Gets the commits that the store lacks, without their history. False if no remote would give them. */
async function fetchCommits(store, commits, options) {
    const missing = await store.missing(commits);
    if (missing.length === 0)
        return true;
    const env = { GIT_DIR: store.folder, GCM_INTERACTIVE: 'never', ...asEnvironment(configFor(options)) };
    for (const remote of remotesOf(options)) {
        try {
            // The machine's own configuration applies here: it may name a proxy or a certificate authority.
            await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(store.folder, [...FETCH, '--', remote, ...missing], { env, signal: store.signal });
            return true;
        }
        catch (error) {
            store.signal?.throwIfAborted();
            options.log.debug(`Could not fetch the pull request's commits. ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        }
    }
    return false;
}
/** An API on this machine stands in for the server, which then knows neither the commits nor the token. */
function remotesOf({ server, origin }) {
    const { serverUrl, apiUrl, owner, repo } = server;
    const own = `${serverUrl.replace(/\/$/, '')}/${owner}/${repo}`;
    if (!isLoopback(apiUrl))
        return [...new Set([own, origin?.replace(`${own}.git`, own) ?? own])];
    return origin && (isLoopback(serverUrl) || !origin.includes(new URL(serverUrl).hostname)) ? [origin] : [];
}
function isLoopback(url) {
    return ['127.0.0.1', 'localhost', '[::1]'].includes(new URL(url).hostname);
}
function configFor({ server, token }) {
    const config = [['protocol.version', '2']];
    if (!token)
        return config;
    const scope = `http.${new URL(server.serverUrl).origin}/`;
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    return [
        ...config,
        // Git would take the header along to wherever it is redirected.
        [`${scope}.followRedirects`, 'false'],
        // An empty value clears the machine's own headers: GitHub refuses two authorizations.
        [`${scope}.extraHeader`, ''],
        [`${scope}.extraHeader`, `Authorization: Basic ${credentials}`],
    ];
}
/** Unlike arguments, the environment is not shown in a list of processes. Entries already there are kept. */
function asEnvironment(config) {
    let count = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const env = {};
    for (const [key, value] of config) {
        env[`GIT_CONFIG_KEY_${count}`] = key;
        env[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...env, GIT_CONFIG_COUNT: String(count) };
}


/***/ }),

/***/ 81045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readFromGit)
/* harmony export */ });
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25471);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99405);
/* harmony import */ var _texts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95522);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49096);




const DIFF = ['diff-tree', '-r', '--find-renames', '-l5000'];
const LACKING = 'Some files could not be read, because this clone does not hold their content.';
/** Reads a change whose revisions are all in the store. */
async function readFromGit(store, { head, mergeBase, tip }) {
    const [after, before, names, patch] = await Promise.all([
        store.tree(head),
        store.tree(mergeBase),
        store.git([...DIFF, '-z', '--name-status', mergeBase, head]),
        store.git([...DIFF, '--patch', '--full-index', '--ignore-cr-at-eol', mergeBase, head]),
    ]);
    const gaps = [];
    const read = (0,_texts_js__WEBPACK_IMPORTED_MODULE_1__/* .textReader */ .D)(async (ids) => {
        const blobs = await store.blobs(ids);
        if (blobs.size < ids.length && !gaps.includes(LACKING))
            gaps.push(LACKING);
        return blobs;
    });
    return {
        files: changedFiles(String(names), patchesByBlobs(patch), before, after),
        head: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotOf */ .e)(async () => after, read),
        before: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotOf */ .e)(async () => before, read),
        trusted: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotOf */ .e)(async () => (tip === mergeBase ? before : store.tree(tip)), read),
        gaps,
    };
}
function changedFiles(names, patches, old, current) {
    const fields = names.split('\0');
    const files = [];
    for (let field = 0; field < fields.length - 1;) {
        const oldPath = fields[field++]?.startsWith('R') ? fields[field++] : undefined;
        const path = fields[field++] ?? '';
        const [before, after] = [old.get(oldPath ?? path), current.get(path)];
        files.push((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .describeChange */ .uQ)({ path, oldPath, before, after }, () => {
            // Git shows a link that became a file as a removal and an addition.
            const patch = patches.get(`${before && (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegular */ .$W)(before) ? before.id : ''}..${after?.id ?? ''}`) ?? '';
            return patch.includes('\nBinary files ') ? { kind: 'binary' } : { hunks: (0,_hunks_js__WEBPACK_IMPORTED_MODULE_3__/* .parseHunks */ .F)(patch) };
        }));
    }
    return files;
}
/** Each file's part of a patch, by `OLD..NEW` blob ids: unlike paths, these are never quoted. */
function patchesByBlobs(output) {
    const patches = new Map();
    for (let start = 0; start < output.length;) {
        const end = output.indexOf('\ndiff --git ', start) + 1 || output.length;
        const patch = output.toString('utf8', start, end);
        const ids = /\nindex (\w+)\.\.(\w+)/.exec(patch)?.slice(1);
        if (ids)
            patches.set(ids.map((id) => id.replace(/^0+$/, '')).join('..'), patch);
        start = end;
    }
    return patches;
}


/***/ }),

/***/ 25471:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseHunks)
/* harmony export */ });
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75227);

const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** Reads both sides of one file's unified diff. */
function parseHunks(patch) {
    const hunks = [];
    let [oldLine, newLine] = [0, 0];
    for (const line of (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(patch)) {
        const header = HEADER.exec(line);
        if (header) {
            // An empty side is numbered by the line before it.
            oldLine = Number(header[1]) + (header[2] === '0' ? 1 : 0);
            newLine = Number(header[3]) + (header[4] === '0' ? 1 : 0);
            hunks.push({ lines: [] });
        }
        const lines = hunks.at(-1)?.lines;
        const text = line.slice(1);
        if (line[0] === ' ')
            lines?.push({ kind: 'context', text, oldLine: oldLine++, newLine: newLine++ });
        else if (line[0] === '+')
            lines?.push({ kind: 'added', text, oldLine, newLine: newLine++ });
        else if (line[0] === '-')
            lines?.push({ kind: 'removed', text, oldLine: oldLine++, newLine });
    }
    return hunks;
}


/***/ }),

/***/ 51073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ forkOfPull),
  E: () => (/* binding */ readPull)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
// EXTERNAL MODULE: ./src/change/fetch.js
var fetch = __webpack_require__(52378);
// EXTERNAL MODULE: ../../node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(94027);
;// CONCATENATED MODULE: ../../node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ../../node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
;// CONCATENATED MODULE: ./src/change/downloads.js

const DOWNLOADS_AT_ONCE = 8;
const NOT_FETCHED = "The commits could not be fetched with git, so the change was read through GitHub's API";
/** The blobs that cost no request. */
async function atHand(store, downloaded, ids) {
    const blobs = await store.blobs(ids);
    for (const id of ids) {
        const blob = downloaded.get(id);
        if (blob)
            blobs.set(id, blob);
    }
    return blobs;
}
/** Reads blobs, and asks the API for at most `allowance` of them in all. */
function downloader({ github, store, downloaded, note }, allowance) {
    let left = allowance;
    return async (ids) => {
        const blobs = await atHand(store, downloaded, ids);
        const lacking = [...new Set(ids)].filter((id) => !blobs.has(id));
        if (lacking.length > left)
            note(`${NOT_FETCHED}, and not every file could be read in full within its rate limit.`);
        const queue = lacking.slice(0, left);
        left -= queue.length;
        async function download() {
            for (let id = queue.shift(); id && !store.signal?.aborted; id = queue.shift()) {
                try {
                    const blob = await github.readBlob(id);
                    blobs.set(id, blob);
                    downloaded.set(id, blob);
                }
                catch (error) {
                    note(`${NOT_FETCHED}, where some files could not be read: ${(0,failure/* explainFailure */.SP)(error, 'contents: read')}`);
                    queue.length = 0;
                }
            }
        }
        await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
        return blobs;
    };
}

// EXTERNAL MODULE: ./src/change/hunks.js
var hunks = __webpack_require__(25471);
// EXTERNAL MODULE: ./src/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(99405);
// EXTERNAL MODULE: ./src/change/texts.js
var texts = __webpack_require__(95522);
// EXTERNAL MODULE: ./src/change/tree.js
var tree = __webpack_require__(49096);
;// CONCATENATED MODULE: ./src/change/from-api.js






/** A workflow's token may make 1,000 requests an hour, and publishing needs some of them. */
const MOST_DOWNLOADS = 200;
/** Instruction files are read late, and must not find the allowance spent. */
const MOST_TRUSTED_DOWNLOADS = 30;
const MOST_EDITS = 3000;
/** Reads a change through the API. Files that the checkout holds unchanged still come from there. */
async function readFromApi(github, number, store, at) {
    const [headListing, baseListing, listed] = await Promise.all([
        github.listTree(at.head),
        github.listTree(at.mergeBase),
        github.pullFiles(number),
    ]);
    const [after, before] = [treeOf(headListing), treeOf(baseListing)];
    const gaps = [];
    const note = (gap) => {
        if (!gaps.includes(gap))
            gaps.push(gap);
    };
    const truncated = headListing.truncated || baseListing.truncated;
    if (truncated)
        note(`${NOT_FETCHED}, which lists only part of a repository this large.`);
    const pairs = truncated ? listedPairs(listed, before, after) : differingPairs(listed, before, after);
    const downloaded = new Map();
    const readBlobs = downloader({ github, store, downloaded, note }, MOST_DOWNLOADS);
    const read = (0,texts/* textReader */.D)(readBlobs);
    const scan = (0,texts/* textReader */.D)(async (ids) => {
        const blobs = await atHand(store, downloaded, ids);
        if (blobs.size < ids.length)
            note(`${NOT_FETCHED}. Searches for callers covered only the files at hand.`);
        return blobs;
    });
    const readTrusted = (0,texts/* textReader */.D)(downloader({ github, store, downloaded, note }, MOST_TRUSTED_DOWNLOADS));
    return {
        files: await changedFiles(pairs, readBlobs),
        head: (0,snapshot/* snapshotOf */.e)(async () => after, read, scan),
        before: (0,snapshot/* snapshotOf */.e)(async () => before, read, scan),
        trusted: (0,snapshot/* snapshotOf */.e)(async () => (at.tip === at.mergeBase ? before : treeOf(await github.listTree(at.tip))), readTrusted, scan),
        gaps,
    };
}
function treeOf({ entries }) {
    return new Map(entries.map(({ path, ...entry }) => [path, entry]));
}
/** The trees decide what changed: the list ends at 3,000 files, and describes a newer head if someone has pushed. */
function differingPairs(listed, before, after) {
    const current = listed.filter(({ path, oldPath, blob, status }) => {
        const cameFromThere = !oldPath || (status === 'renamed' && before.has(oldPath) && !after.has(oldPath));
        return cameFromThere && blob === (status === 'removed' ? before : after).get(path)?.id;
    });
    const byPath = new Map(current.map((file) => [file.path, file]));
    const renamed = new Set(current.map(({ oldPath }) => oldPath));
    return [...new Set([...after.keys(), ...before.keys()])]
        .filter((path) => !renamed.has(path))
        .sort()
        .map((path) => {
        const { oldPath, patch, status } = byPath.get(path) ?? {};
        const usable = (status === 'removed') === !after.has(path);
        return { path, oldPath, before: before.get(oldPath ?? path), after: after.get(path), ...(usable && { patch }) };
    })
        .filter((pair) => pair.oldPath || pair.before?.id !== pair.after?.id || pair.before?.mode !== pair.after?.mode);
}
function listedPairs(listed, before, after) {
    const unlisted = (id = '') => ({ mode: '100644', id, size: 0 });
    return listed.map(({ path, oldPath, status, blob, patch }) => {
        if (status !== 'removed' && !after.has(path))
            after.set(path, unlisted(blob));
        const old = status === 'added' ? undefined : (before.get(oldPath ?? path) ?? unlisted());
        return { path, oldPath, before: old, after: after.get(path), patch };
    });
}
async function changedFiles(pairs, readBlobs) {
    const unpatched = [];
    const files = pairs.map((pair) => (0,tree/* describeChange */.uQ)(pair, () => {
        if (pair.patch !== undefined)
            return { hunks: (0,hunks/* parseHunks */.F)(pair.patch) };
        if ((0,tree/* hasBinaryName */.xG)(pair.path))
            return { kind: 'binary' };
        unpatched.push(pair);
        return {};
    }));
    const sidesOf = ({ before, after }) => [before, after].map((side) => (side && (0,tree/* isRegular */.$W)(side) ? side.id : undefined));
    const blobs = await readBlobs(unpatched.flatMap(sidesOf).flatMap((id) => id || []));
    const compared = new Map(unpatched.map((pair) => {
        const [before, after] = sidesOf(pair).map((id) => (id === undefined ? Buffer.alloc(0) : blobs.get(id)));
        return [pair.path, compare(before, after)];
    }));
    return files.map((file) => ({ ...file, ...compared.get(file.path) }));
}
function compare(before, after) {
    if (!before || !after)
        return { unread: "GitHub's API did not give its content" };
    if ((0,tree/* isBinary */.Go)(before) || (0,tree/* isBinary */.Go)(after))
        return { kind: 'binary' };
    const options = { context: 3, stripTrailingCr: true, maxEditLength: MOST_EDITS };
    const patch = createPatch('', String(before), String(after), '', '', options);
    return patch === undefined ? { unread: "too large a change for GitHub's API" } : { hunks: (0,hunks/* parseHunks */.F)(patch) };
}

// EXTERNAL MODULE: ./src/change/from-git.js
var from_git = __webpack_require__(81045);
;// CONCATENATED MODULE: ./src/change/pull.js






async function readPull(store, checkout, pull, { token, log }) {
    const { github, target, number, headSha } = pull;
    const { tip, mergeBase } = await forkOfPull(checkout, pull);
    const revisions = { head: headSha, mergeBase, tip };
    const remote = { server: target, origin: checkout?.origin, token, log };
    if (await (0,fetch/* fetchCommits */.B)(store, [headSha, mergeBase, tip], remote)) {
        return { headSha, mergeBase, ...(await (0,from_git/* readFromGit */.N)(store, revisions)) };
    }
    log.info("The pull request's commits could not be fetched. Reading them through GitHub's API.");
    return { headSha, mergeBase, ...(await readFromApi(github, number, store, revisions).catch(refuse)) };
}
/** The base branch's tip, and where the pull request left it. */
function forkOfPull(checkout, pull) {
    return forkPoint(pull).catch(async (error) => (await localForkPoint(checkout, pull)) ?? refuse(error));
}
/** An event's base commit can be out of date. It counts only once the branch is gone, or has taken in the head. */
async function forkPoint({ github, baseRef, baseSha, headSha }) {
    try {
        const point = await github.forkPoint(baseRef, headSha);
        if (point.mergeBase !== headSha)
            return point;
    }
    catch (error) {
        if ((0,failure/* statusOf */.c2)(error) !== 404)
            throw error;
    }
    return github.forkPoint(baseSha, headSha);
}
async function localForkPoint(checkout, { baseSha, headSha }) {
    if (!checkout || checkout.isShallow)
        return undefined;
    const mergeBase = (await (0,git/* tryGit */.Ii)(checkout.root, ['merge-base', '--end-of-options', baseSha, headSha]))?.trim();
    return mergeBase ? { tip: baseSha, mergeBase } : undefined;
}
function refuse(error) {
    if ((0,failure/* statusOf */.c2)(error) === undefined)
        throw error;
    throw new setup_error/* SetupError */.w3(`The pull request's diff could not be read: ${(0,failure/* explainFailure */.SP)(error, 'contents: read')}`);
}


/***/ }),

/***/ 99405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ snapshotOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/change/glob.js
const MOST_ALTERNATIVES = 64;
/**
 * Matches paths against a pattern of `*`, `**`, `?` and `{a,b}`. A model writes these patterns, so they never become a
 * regular expression: matching takes at most the product of the two lengths.
 */
function globMatcher(glob) {
    const patterns = alternatives(glob).map((pattern) => {
        const parts = pattern.split('/').filter((part) => part !== '' && part !== '.');
        // A folder stands for all that is in it.
        return [...(pattern.slice(0, -1).includes('/') ? [] : ['**']), ...parts, '**'];
    });
    const sameName = (pattern, name) => matches(pattern, name, '*', (wanted, found) => wanted === '?' || wanted === found);
    return (path) => patterns.some((pattern) => matches(pattern, path.split('/'), '**', sameName));
}
function alternatives(glob) {
    let expanded = [''];
    for (const [index, part] of glob.split(/\{([^{}]*)\}/).entries()) {
        const choices = index % 2 ? part.split(',') : [part];
        expanded = expanded.flatMap((start) => choices.map((choice) => start + choice)).slice(0, MOST_ALTERNATIVES);
    }
    return expanded;
}
/** On a mismatch only the latest wildcard takes one more item, which is enough and rules out backtracking further. */
function matches(pattern, items, wildcard, same) {
    let [at, item, lastWildcard, taken] = [0, 0, -1, 0];
    while (item < items.length) {
        const wanted = pattern[at];
        if (wanted === wildcard)
            [lastWildcard, taken] = [at++, item];
        else if (wanted !== undefined && same(wanted, items[item] ?? ''))
            [at, item] = [at + 1, item + 1];
        else if (lastWildcard >= 0)
            [at, item] = [lastWildcard + 1, ++taken];
        else
            return false;
    }
    while (pattern[at] === wildcard)
        at++;
    return at === pattern.length;
}

// EXTERNAL MODULE: ./src/change/tree.js
var change_tree = __webpack_require__(49096);
;// CONCATENATED MODULE: ./src/change/snapshot.js




const SEARCH_STEP_BYTES = 8 * 1024 * 1024;
const LONGEST_TEXT = 300;
/** Paths are only ever looked up in the tree, which is what confines a reader. `scan` reads for searches. */
function snapshotOf(list, read, scan = read) {
    let listing;
    const files = () => (listing ??= list().then((tree) => new Map([...tree].filter(([, entry]) => (0,change_tree/* isRegular */.$W)(entry)))));
    return {
        paths: async () => [...(await files()).keys()],
        async read(path) {
            const entry = (await files()).get(external_node_path_.posix.normalize(path));
            return entry && entry.size <= change_tree/* MAX_FILE_BYTES */.gZ ? read(entry) : undefined;
        },
        async search(text, { glob, word = false, limit }) {
            const pattern = anyOf([text].flat(), word);
            if (!pattern)
                return [];
            const wanted = glob ? globMatcher(glob.slice(0, LONGEST_TEXT)) : () => true;
            const searched = [...(await files())].filter(([path, { size }]) => size <= change_tree/* MAX_FILE_BYTES */.gZ && !(0,change_tree/* hasBinaryName */.xG)(path) && wanted(path));
            const matches = [];
            for (const step of inSteps(searched)) {
                const contents = await Promise.all(step.map(([, entry]) => scan(entry)));
                for (const [index, [path]] of step.entries()) {
                    for (const match of linesWith(pattern, contents[index] ?? '')) {
                        if (matches.length >= limit)
                            return matches;
                        matches.push({ path, ...match });
                    }
                }
            }
            return matches;
        },
    };
}
function anyOf(texts, word) {
    const literals = texts
        .filter((text) => text !== '' && text.length <= LONGEST_TEXT)
        .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    if (literals.length === 0)
        return undefined;
    return new RegExp(word ? `(?<!\\w)(?:${literals.join('|')})(?!\\w)` : literals.join('|'), 'g');
}
function* inSteps(files) {
    let [start, bytes] = [0, 0];
    for (const [index, [, { size }]] of files.entries()) {
        bytes += size;
        if (bytes < SEARCH_STEP_BYTES && index < files.length - 1)
            continue;
        yield files.slice(start, index + 1);
        [start, bytes] = [index + 1, 0];
    }
}
function* linesWith(pattern, content) {
    const endOfLine = (from) => (content.indexOf('\n', from) + 1 || content.length + 1) - 1;
    let [line, start] = [1, 0];
    pattern.lastIndex = 0;
    for (let found = pattern.exec(content); found; found = pattern.exec(content)) {
        let end = endOfLine(start);
        for (; end < found.index; line++)
            [start, end] = [end + 1, endOfLine(end + 1)];
        yield { line, text: (0,base_text/* truncate */.xv)(content.slice(start, end), LONGEST_TEXT) };
        pattern.lastIndex = end + 1;
    }
}


/***/ }),

/***/ 86671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Store)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _system_child_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51729);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49096);







const MAX_OUTPUT_BYTES = 500 * 1024 * 1024;
/**
 * A temporary bare repository that borrows a checkout's objects. What is fetched lands here, so the checkout stays as it
 * is, and no configuration or `.gitattributes`, the user's or the change's, has a say in how it is read.
 */
class Store {
    folder;
    signal;
    constructor(folder, signal) {
        this.folder = folder;
        this.signal = signal;
    }
    static async open(lender, signal) {
        const store = new Store(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), 'outrider-change-')), signal);
        try {
            await store.git(['init', '--quiet', '--bare', '--template=', `--object-format=${lender?.format ?? 'sha1'}`]);
            if (lender)
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(store.folder, 'objects', 'info', 'alternates'), `${lender.objects}\n`);
            // Without it, a fetch would look for the parents that a shallow checkout lacks.
            if (lender && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(lender.shallow))
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(lender.shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(store.folder, 'shallow'));
            return store;
        }
        catch (error) {
            await store.close();
            throw error;
        }
    }
    git(args, input) {
        const inherited = Object.entries((0,_system_child_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .childEnvironment */ .Q)()).filter(([name]) => !name.toUpperCase().startsWith('GIT_'));
        const nothing = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(this.folder, 'nothing');
        const isolation = { GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: nothing };
        const env = { ...Object.fromEntries(inherited), ...isolation, GIT_DIR: this.folder };
        const config = ['-c', `core.attributesFile=${nothing}`, '-c', `core.bigFileThreshold=${_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_FILE_BYTES */ .gZ}`];
        const options = { cwd: this.folder, env, maxBuffer: MAX_OUTPUT_BYTES, signal: this.signal };
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', [...config, ...args], { ...options, encoding: 'buffer' }, (error, out, err) => error
                ? reject(new Error(`git ${args[0]}: ${String(err).trim() || error.message}`, { cause: error }))
                : resolve(out));
            child.stdin?.on('error', () => { }).end(input);
        });
    }
    async missing(ids) {
        const lines = String(await this.git(['cat-file', '--batch-check'], `${ids.join('\n')}\n`)).split('\n');
        return [...new Set(ids.filter((_, index) => lines[index]?.endsWith(' missing')))];
    }
    async tree(revision) {
        const tree = new Map();
        for (const record of String(await this.git(['ls-tree', '-r', '-z', '--long', revision])).split('\0')) {
            const tab = record.indexOf('\t');
            const [mode = '', , id = '', size] = record.slice(0, tab).split(/ +/);
            if (tab > 0)
                tree.set(record.slice(tab + 1), { mode, id, size: Number(size) || 0 });
        }
        return tree;
    }
    async blobs(ids) {
        const output = await this.git(['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`);
        const blobs = new Map();
        let offset = 0;
        for (const id of ids) {
            const start = output.indexOf('\n', offset) + 1;
            const [, , size] = output.toString('latin1', offset, start - 1).split(' ');
            offset = size === undefined ? start : start + Number(size) + 1;
            if (size !== undefined)
                blobs.set(id, output.subarray(start, offset - 1));
        }
        return blobs;
    }
    close() {
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(this.folder, { recursive: true, force: true, maxRetries: 3 });
    }
}


/***/ }),

/***/ 95522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ textReader)
/* harmony export */ });
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49096);

const BATCH_BYTES = 8 * 1024 * 1024;
const KEPT_BYTES = 24 * 1024 * 1024;
/** Serves the reads that start together in a few batches, one after another, and keeps the first 24 MB. */
function textReader(readBlobs) {
    const kept = new Map();
    let keptBytes = 0;
    let open;
    let queue = Promise.resolve();
    function startBatch() {
        const ids = new Set();
        const blobs = queue
            .then(() => new Promise(setImmediate))
            .then(() => {
            if (open?.ids === ids)
                open = undefined;
            return readBlobs([...ids]);
        });
        queue = blobs.then(() => { }, () => { });
        return { ids, bytes: 0, blobs };
    }
    return async ({ id, size }) => {
        if (kept.has(id))
            return kept.get(id);
        if (!open || open.bytes > BATCH_BYTES)
            open = startBatch();
        open.ids.add(id);
        open.bytes += size;
        const blob = (await open.blobs).get(id);
        if (!blob)
            return undefined;
        const text = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isBinary */ .Go)(blob) ? undefined : blob.toString('utf8').replaceAll('\r\n', '\n');
        if (text === undefined || (keptBytes += size) <= KEPT_BYTES)
            kept.set(id, text);
        return text;
    };
}


/***/ }),

/***/ 49096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ isRegular),
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   uQ: () => (/* binding */ describeChange),
/* harmony export */   xG: () => (/* binding */ hasBinaryName)
/* harmony export */ });
/* unused harmony export TOO_LARGE */
/** Larger files are neither compared, read nor searched. */
const MAX_FILE_BYTES = 1024 * 1024;
const TOO_LARGE = 'larger than 1 MB';
const BINARY_NAME = /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|tiff?|psd|pdf|woff2?|[ot]tf|eot|mp[34]|mov|webm|ogg|wav|zip|t?gz|bz2|xz|7z|jar|class|wasm|exe|dll|so|dylib|pyc|sqlite3?)$/i;
function isRegular({ mode }) {
    return mode.startsWith('100');
}
function hasBinaryName(path) {
    return BINARY_NAME.test(path);
}
/** Git's own test. */
function isBinary(content) {
    return content.subarray(0, 8000).includes(0);
}
/** A changed file as far as its entries tell. `compare` is asked only about regular files whose content differs. */
function describeChange({ path, oldPath, before, after }, compare) {
    const kept = oldPath === undefined ? 'modified' : 'renamed';
    const status = before && after ? kept : after ? 'added' : 'deleted';
    const file = { path, ...(oldPath !== undefined && { oldPath }), status, kind: 'text', hunks: [] };
    const mode = (after ?? before)?.mode;
    if (mode === '160000')
        return { ...file, kind: 'submodule' };
    if (mode === '120000')
        return { ...file, kind: 'symlink' };
    const large = Math.max(before?.size ?? 0, after?.size ?? 0) > MAX_FILE_BYTES;
    const same = before?.id === after?.id;
    if ((large || same) && hasBinaryName(path))
        return { ...file, kind: 'binary' };
    if (same)
        return file;
    return large ? { ...file, unread: TOO_LARGE } : { ...file, ...compare() };
}


/***/ }),

/***/ 75227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parsePatch),
/* harmony export */   u: () => (/* binding */ splitLines)
/* harmony export */ });
/** Reads the hunks of one file's patch. */
function parsePatch(patch) {
    const hunks = [];
    let remaining = 0;
    for (const line of splitLines(patch)) {
        const header = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(line);
        if (header) {
            hunks.push({ start: Number(header[1]), lines: [] });
            remaining = Number(header[2] ?? 1);
        }
        else if (remaining > 0 && !line.startsWith('-') && !line.startsWith('\\')) {
            hunks.at(-1)?.lines.push({ text: line.slice(1), added: line.startsWith('+') });
            remaining--;
        }
    }
    return hunks.filter(({ lines }) => lines.length > 0);
}
/** Lines as git counts them, less the carriage returns that a checkout may have added or removed. */
function splitLines(text) {
    return text.split('\n').map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
}


/***/ })

};
