export const id = 9788;
export const ids = [9788,5227];
export const modules = {

/***/ 34136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ mapByComparing),
/* harmony export */   n: () => (/* binding */ mapByHunks)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83242);

/** Comparing costs the square of this. Files that differ more have no lines worth matching. */
const MOST_EDITS = 3000;
/** Places each hunk by its text. Undefined unless every hunk stands in the file exactly once. */
function mapByHunks(hunks, file) {
    const haystack = `\n${file.join('\n')}\n`;
    const lineAt = new Map();
    let offset = 0;
    for (const [index, line] of file.entries()) {
        lineAt.set(offset, index + 1);
        offset += line.length + 1;
    }
    const mapped = new Map();
    for (const { start, lines } of hunks) {
        const needle = `\n${lines.map(({ text }) => text).join('\n')}\n`;
        const found = haystack.indexOf(needle);
        const first = lineAt.get(found);
        if (first === undefined || haystack.includes(needle, found + 1))
            return undefined;
        for (const index of lines.keys())
            mapped.set(start + index, first + index);
    }
    return (line) => mapped.get(line);
}
/** Pairs the lines that two versions have in common. */
function mapByComparing(head, file) {
    const mapped = new Map();
    let [from, to] = [1, 1];
    for (const { added, removed, count } of (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(head, file, { maxEditLength: MOST_EDITS }) ?? []) {
        if (!added && !removed)
            for (let index = 0; index < count; index++)
                mapped.set(from + index, to + index);
        if (!added)
            from += count;
        if (!removed)
            to += count;
    }
    return (line) => mapped.get(line);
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

/***/ 49788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadPullDiff: () => (/* binding */ loadPullDiff)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/diff/line-map.js
var line_map = __webpack_require__(34136);
// EXTERNAL MODULE: ./src/diff/patch.js
var patch = __webpack_require__(75227);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/git/blob-id.js

/** The id that git gives a file with this content. It needs no repository. */
function blobId(content) {
    return (0,external_node_crypto_.createHash)('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
}

;// CONCATENATED MODULE: ./src/publish/pull-diff.js





/** Each costs a request, and only a file that the base branch changed close to the same lines needs one. */
const MOST_DOWNLOADS = 20;
/** A larger file, such as one that Git LFS put in place of its pointer, is numbered as at the head. */
const MOST_BYTES = 10_000_000;
const SAME_LINES = (line) => line;
/**
 * GitHub's own diff of the pull request, renumbered for the workspace. That usually holds the merge commit, whose lines
 * differ from the head's. The files on disk are all that is read: no history, credentials or repository is needed.
 */
async function loadPullDiff(github, target, workspace) {
    const changedLines = new Map();
    const anchors = new Map();
    const { pull } = target;
    if (!pull)
        return { changedLines, anchors };
    let downloads = 0;
    const lineMapFor = async (file, hunks) => {
        const content = workspace === undefined ? undefined : await readIfSmallFile((0,external_node_path_.join)(workspace, file.path));
        if (content === undefined || blobId(content) === file.blob)
            return SAME_LINES;
        const lines = (0,patch/* splitLines */.uz)(content.toString('utf8'));
        const placed = (0,line_map/* mapByHunks */.n)(hunks, lines);
        if (placed)
            return placed;
        const allowed = downloads++ < MOST_DOWNLOADS;
        const head = allowed ? await github.readFile(file.path, pull.headSha).catch(() => undefined) : undefined;
        if (head !== undefined)
            return (0,line_map/* mapByComparing */.U)((0,patch/* splitLines */.uz)(head), lines);
        const placeable = hunks.map((hunk) => (0,line_map/* mapByHunks */.n)([hunk], lines));
        return (line) => placeable[hunks.findLastIndex(({ start }) => start <= line)]?.(line);
    };
    for (const file of await github.pullFiles(pull.number)) {
        const hunks = (0,patch/* parsePatch */.iz)(file.patch ?? '');
        if (file.status !== 'removed')
            anchors.set(file.path, new Map());
        if (hunks.length > 0) {
            const { changed, anchored } = renumber(hunks, await lineMapFor(file, hunks));
            if (changed.size > 0)
                changedLines.set(file.path, changed);
            anchors.set(file.path, anchored);
        }
        else if (file.status === 'added' && file.additions > 0) {
            // Too large for GitHub to show or take comments on, but every line is the pull request's.
            changedLines.set(file.path, new Set(Array.from({ length: file.additions }, (_, index) => index + 1)));
        }
    }
    return { changedLines, anchors };
}
function renumber(hunks, toWorkspace) {
    const changed = new Set();
    const anchored = new Map();
    for (const { start, lines } of hunks) {
        for (const [index, { added }] of lines.entries()) {
            const line = toWorkspace(start + index);
            if (line === undefined)
                continue;
            anchored.set(line, start + index);
            if (added)
                changed.add(line);
        }
    }
    return { changed, anchored };
}
async function readIfSmallFile(path) {
    const stats = await (0,promises_.lstat)(path).catch(() => undefined);
    return stats?.isFile() && stats.size <= MOST_BYTES ? (0,promises_.readFile)(path) : undefined;
}


/***/ }),

/***/ 83242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ diffArrays)
/* harmony export */ });
/* unused harmony export arrayDiff */
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94027);

class ArrayDiff extends _base_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A {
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
//# sourceMappingURL=array.js.map

/***/ })

};
