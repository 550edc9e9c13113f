export const id = 9282;
export const ids = [9282];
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

/***/ 81045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readFromGit)
/* harmony export */ });
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75227);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33028);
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
            return patch.includes('\nBinary files ') ? { kind: 'binary' } : { hunks: (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .parseHunks */ .FS)(patch) };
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

/***/ 30010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var _base_wildcards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21460);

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
    return (path) => patterns.some((pattern) => (0,_base_wildcards_js__WEBPACK_IMPORTED_MODULE_0__/* .partsMatch */ .M)(pattern, path.split('/'), '?'));
}
function alternatives(glob) {
    let expanded = [''];
    for (const [index, part] of glob.split(/\{([^{}]*)\}/).entries()) {
        const choices = index % 2 ? part.split(',') : [part];
        expanded = expanded.flatMap((start) => choices.map((choice) => start + choice)).slice(0, MOST_ALTERNATIVES);
    }
    return expanded;
}


/***/ }),

/***/ 46235:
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
// EXTERNAL MODULE: ../../node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(63601);
// EXTERNAL MODULE: ./src/diff/patch.js
var diff_patch = __webpack_require__(75227);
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

// EXTERNAL MODULE: ./src/change/snapshot.js
var snapshot = __webpack_require__(33028);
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
            return { hunks: (0,diff_patch/* parseHunks */.FS)(pair.patch) };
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
    const patch = (0,create/* createPatch */.B8)('', String(before), String(after), '', '', options);
    return patch === undefined ? { unread: "too large a change for GitHub's API" } : { hunks: (0,diff_patch/* parseHunks */.FS)(patch) };
}

// EXTERNAL MODULE: ./src/change/from-git.js
var from_git = __webpack_require__(81045);
;// CONCATENATED MODULE: ./src/change/pull.js






async function readPull(store, checkout, pull, { token, log }) {
    const { github, target, number, headSha } = pull;
    const { tip, mergeBase } = await forkOfPull(checkout, pull);
    const revisions = { head: headSha, mergeBase, tip };
    const remote = { server: target, origin: checkout?.origin, token, log };
    if (await (0,fetch/* fetchCommits */.Bj)(store, [headSha, mergeBase, tip], remote)) {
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

/***/ 33028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ snapshotOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30010);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49096);




const SEARCH_STEP_BYTES = 8 * 1024 * 1024;
const LONGEST_TEXT = 300;
/** Paths are only ever looked up in the tree, which is what confines a reader. `scan` reads for searches. */
function snapshotOf(list, read, scan = read) {
    let listing;
    const files = () => (listing ??= list().then((tree) => new Map([...tree].filter(([, entry]) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegular */ .$W)(entry)))));
    return {
        paths: async () => [...(await files()).keys()],
        async read(path) {
            const entry = (await files()).get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path));
            return entry && entry.size <= _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ ? read(entry) : undefined;
        },
        async search(text, { glob, word = false, limit }) {
            const pattern = anyOf([text].flat(), word);
            if (!pattern)
                return [];
            const wanted = glob ? (0,_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .globMatcher */ .f)(glob.slice(0, LONGEST_TEXT)) : () => true;
            const searched = [...(await files())].filter(([path, { size }]) => size <= _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ && !(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .hasBinaryName */ .xG)(path) && wanted(path));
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
        yield { line, text: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(content.slice(start, end), LONGEST_TEXT) };
        pattern.lastIndex = end + 1;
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


/***/ })

};
