export const id = 2617;
export const ids = [2617,5227];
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


/***/ }),

/***/ 75227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ parseHunks),
/* harmony export */   iz: () => (/* binding */ parsePatch),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** Reads both sides of one file's unified diff. */
function parseHunks(patch) {
    const hunks = [];
    let [oldLine, newLine] = [0, 0];
    for (const line of splitLines(patch)) {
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
/** Reads the new side of one file's unified diff. */
function parsePatch(patch) {
    return parseHunks(patch).flatMap(({ lines }) => {
        const kept = lines.filter(({ kind }) => kind !== 'removed');
        const start = kept[0]?.newLine;
        return start === undefined
            ? []
            : { start, lines: kept.map(({ kind, text }) => ({ text, added: kind === 'added' })) };
    });
}
/** Lines as git counts them, less the carriage returns that a checkout may have added or removed. */
function splitLines(text) {
    return text.split('\n').map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
}


/***/ }),

/***/ 52617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   branchSize: () => (/* binding */ branchSize)
/* harmony export */ });
/* harmony import */ var _change_branch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(604);
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29896);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30642);



/** How many lines the checked-out branch adds or edits. Throws if it has no base. */
async function branchSize(workspace, base, signal) {
    const checkout = await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .findCheckout */ .I)(workspace);
    if (!checkout)
        return undefined;
    const { mergeBase } = await (0,_change_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .forkOfBranch */ .Q)(checkout, base);
    // Unlike `git diff`, this leaves the user's index alone.
    const files = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(checkout.root, ['diff-index', '--numstat', '--find-renames', mergeBase, '--'], { signal });
    return (files.match(/^\d+/gm) ?? []).reduce((sum, added) => sum + Number(added), 0);
}


/***/ })

};
