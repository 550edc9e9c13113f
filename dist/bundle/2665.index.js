export const id = 2665;
export const ids = [2665,5227,1670];
export const modules = {

/***/ 57208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ TO_FIRST_MISTAKE)
/* harmony export */ });
/**
 * Makes `safeParse` stop at the first mistake. Describing millions of them takes minutes, or overflows the stack.
 * It is the option behind zod's `validate`, which would not say what the mistake is.
 */
const TO_FIRST_MISTAKE = { abortEarly: true };


/***/ }),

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

/***/ 65091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ mayBeTransient),
/* harmony export */   No: () => (/* binding */ isBadAnchor),
/* harmony export */   SP: () => (/* binding */ explainFailure),
/* harmony export */   Sj: () => (/* binding */ isTooSoon),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);


/** The HTTP status of a failed request. Octokit gives 500 when no answer came. */
function statusOf(error) {
    return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined;
}
/** After such a failure a read can be repeated, and a write may or may not have been stored. */
function mayBeTransient(error) {
    return (statusOf(error) ?? 0) >= 500;
}
/** GitHub's spam control refused a write. Nothing was stored, and the same write passes a little later. */
function isTooSoon(error) {
    // GraphQL says so with no status.
    return (statusOf(error) ?? 422) === 422 && /too quickly/i.test((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
}
/** GitHub refused the place of a comment, as opposed to its timing or a leftover draft review. */
function isBadAnchor(error) {
    return statusOf(error) === 422 && !/too quickly|pending review/i.test((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
}
/** A failure's cause and its fix. `permission` is what the request needs, such as `pull-requests: write`. */
function explainFailure(error, permission, fork = false) {
    const status = statusOf(error);
    const message = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/ - https:\/\/docs\.github\.com\S*/, ''));
    if (status === 429 || /rate limit/i.test(message))
        return "GitHub's rate limit was reached. Run the job again later.";
    if (status === 401)
        return 'GitHub did not accept `github-token`.';
    if (status === 403 && /security must be enabled|not enabled/i.test(message)) {
        return 'code scanning is not enabled for this repository. Enable it, or set `upload-sarif: false`.';
    }
    if (/one pending review/i.test(message)) {
        return 'the owner of `github-token` has an unfinished review on this pull request. Submit or discard it.';
    }
    if (/not accessible by/i.test(message)) {
        return fork
            ? `a pull request from a fork gets a read-only token, which lacks \`${permission}\`.`
            : `the token lacks \`${permission}\`. Add it to the job's \`permissions\`.`;
    }
    if (status === 403 || status === 404)
        return `GitHub answered ${status} (${message}). This needs \`${permission}\`.`;
    return status === undefined ? message : `the request failed with ${status} (${message}).`;
}


/***/ }),

/***/ 13773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ atHeadLines)
/* harmony export */ });
/* harmony import */ var _diff_line_map_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34136);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75227);


/** Each costs two requests. */
const MOST_COMPARED_FILES = 10;
/** Moves findings to the lines that they have at the pull request's head, with no checkout of either commit. */
async function atHeadLines(findings, renumbering) {
    const { examined, head, diff } = renumbering;
    const unplaced = findings.flatMap(({ location }) => (location && !location.headLine ? [location.path] : []));
    const isChanged = (path) => Number(diff?.anchors.has(path) ?? false);
    const paths = [...new Set(unplaced)].sort((a, b) => isChanged(b) - isChanged(a));
    const maps = new Map();
    for (const path of examined === head ? [] : paths.slice(0, MOST_COMPARED_FILES)) {
        maps.set(path, await compareVersions(path, renumbering));
    }
    function lineAtHead({ path, line, headLine }) {
        if (headLine !== undefined || examined === head)
            return headLine ?? line;
        const map = maps.get(path);
        if (map)
            return map(line);
        // It lay outside the diff, so a number that is inside it at the head would put a comment on the wrong line.
        return diff?.anchors.get(path)?.has(line) ? undefined : line;
    }
    return findings.map((finding) => {
        const { location } = finding;
        const line = location && lineAtHead(location);
        if (!location || line === undefined)
            return { ...finding, location: undefined };
        const endLine = location.endLine && Math.max(line, location.endLine + line - location.line);
        return { ...finding, location: { ...location, line, endLine } };
    });
}
async function compareVersions(path, { github, examined, head }) {
    if (examined === undefined || !/^[0-9a-f]{40,64}$/.test(examined))
        return undefined;
    const [from, to] = await Promise.all([examined, head].map((sha) => github.readFile(path, sha).catch(() => undefined)));
    return from === undefined || to === undefined ? undefined : (0,_diff_line_map_js__WEBPACK_IMPORTED_MODULE_0__/* .mapByComparing */ .U)((0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(from), (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(to));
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

/***/ 68734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ parseReport),
/* harmony export */   Uq: () => (/* binding */ REPORT_FILE),
/* harmony export */   bt: () => (/* binding */ MOST_REPORT_BYTES),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   xb: () => (/* binding */ unzipReport)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56238);
/* harmony import */ var _base_first_mistake_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57208);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35980);





const REPORT_FILE = 'report.json';
const MOST_REPORT_BYTES = 16 * 1024 * 1024;
/** Inflating takes time in proportion to this, whatever size the zip declares. */
const MOST_PACKED_BYTES = MOST_REPORT_BYTES / 4;
/** As many as code scanning keeps. */
const MOST_FINDINGS = 5000;
/** Takes report.json out of a zip, and nothing else. `origin` names the zip in messages. */
function unzipReport(zip, origin) {
    let found = false;
    let files;
    try {
        files = (0,fflate__WEBPACK_IMPORTED_MODULE_3__/* .unzipSync */ .AO)(zip, {
            filter({ name, size, originalSize }) {
                if (name !== REPORT_FILE || found)
                    return false;
                found = true;
                return size <= MOST_PACKED_BYTES && originalSize <= MOST_REPORT_BYTES;
            },
        });
    }
    catch {
        throw refusal(origin, 'it is not a readable zip file');
    }
    const report = files[REPORT_FILE];
    if (!report)
        throw found ? tooLarge(origin) : refusal(origin, `it holds no ${REPORT_FILE}`);
    return report;
}
/** Checks a report's shape and size. What it says is still only a claim. */
function parseReport(bytes, origin) {
    let data;
    try {
        data = JSON.parse(new TextDecoder().decode(bytes));
    }
    catch {
        throw refusal(origin, `its ${REPORT_FILE} is not JSON`);
    }
    const { version, findings } = (data ?? {});
    if (typeof version === 'number' && version !== _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .REPORT_VERSION */ .Aj) {
        throw refusal(origin, `its report is of version ${version}. Use one version of Outrider in both workflows`);
    }
    if (Array.isArray(findings) && findings.length > MOST_FINDINGS) {
        throw refusal(origin, `its report has more than ${MOST_FINDINGS} findings`);
    }
    const { data: report, error } = _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportSchema */ .Qh.safeParse(data, _base_first_mistake_js__WEBPACK_IMPORTED_MODULE_0__/* .TO_FIRST_MISTAKE */ .U);
    if (!report) {
        const problem = `${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`;
        throw refusal(origin, `its ${REPORT_FILE} is not an Outrider report (${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(problem), 200)})`);
    }
    if (report.sources.length === 0)
        throw refusal(origin, 'its report names nothing that ran');
    return report;
}
function tooLarge(origin) {
    return refusal(origin, `its ${REPORT_FILE} is too large`);
}
function refusal(origin, cause) {
    return new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`Nothing was posted from ${origin}: ${cause}.`);
}


/***/ }),

/***/ 37310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ terminalResult)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35980);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33277);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92555);
/* harmony import */ var _fix_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59691);
/* harmony import */ var _lane_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63644);
/* harmony import */ var _playtest_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90116);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94706);
/* harmony import */ var _shown_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38581);
/* harmony import */ var _verify_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87431);











const SHOWN_FINDINGS = 15;
const SHOWN_GAPS = 8;
const SHOWN_OUTPUT = 12;
/** The short result that ends a run in a terminal or a workflow's log. */
function terminalResult(report, folder) {
    if (report.fix)
        return (0,_fix_js__WEBPACK_IMPORTED_MODULE_5__/* .fixInTerminal */ .RH)(report.fix, folder);
    if (report.shown)
        return (0,_shown_js__WEBPACK_IMPORTED_MODULE_9__/* .shownInTerminal */ .pe)(report, report.shown);
    if (report.status === 'failed')
        return 'Nothing was examined.';
    const { coverage, sources } = report;
    const looks = report.findings.filter(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA);
    const existing = report.findings.filter(({ change }) => change === 'existing');
    const findings = report.findings.filter((finding) => finding.change !== 'existing' && !(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA)(finding));
    const lines = [
        headline({ ...report, findings }, existing.length > 0),
        ...findings.slice(0, SHOWN_FINDINGS).flatMap(describe),
    ];
    if (findings.length > SHOWN_FINDINGS)
        lines.push('', `  ...and ${findings.length - SHOWN_FINDINGS} more in the report.`);
    if (existing.length > 0)
        lines.push('', `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(existing.length, 'problem is', 'problems are')} ${report.verify ? 'known or ' : ''}on the base too, and in the report.`);
    if (looks.length > 0)
        lines.push('', 'Visual changes:', ...looks.map(({ title }) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(title), 160)}`));
    if (coverage.gaps.length > 0) {
        lines.push('', 'Not examined:', ...coverage.gaps.slice(0, SHOWN_GAPS).map((gap) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(gap), 300)}`));
        if (coverage.gaps.length > SHOWN_GAPS)
            lines.push(`  ...and ${coverage.gaps.length - SHOWN_GAPS} more in the report.`);
    }
    if (report.verify)
        lines.push('', 'Lanes:', ...report.verify.lanes.map((lane) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_10__/* .laneInWords */ .vd)(lane))}`));
    if (report.lanes)
        lines.push('', ...(0,_lane_words_js__WEBPACK_IMPORTED_MODULE_6__/* .lanesInWords */ .Qp)(report.lanes).map((line, index) => (index > 0 ? `  - ${line}` : line)));
    if (report.playtest) {
        const told = (0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_7__/* .playtestLines */ .c_)(report.playtest).map((line) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line), 300)}`);
        lines.push('', (0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_7__/* .playtestHeadline */ .rs)(report.playtest), ...told);
    }
    if (report.review)
        lines.push(...describeReview(report.review, report.usage));
    if (report.notes.length > 0)
        lines.push('', ...report.notes);
    for (const { status, error } of sources)
        if (error && status !== 'failed' && !coverage.gaps.includes(error))
            lines.push('', error);
    return lines.join('\n');
}
function headline(report, hasExisting) {
    const { findings, coverage, status, run, shard, sources, verify } = report;
    if (findings.length === 0 && (0,_findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdleShard */ .Jw)({ shard, sources }))
        return 'This shard had nothing to do.';
    const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const where = `${pages > 0 ? ` on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pages, 'page')}` : ''}, in ${Math.max(1, Math.round(run.seconds))} s`;
    const areNew = findings.every(({ source, change }) => ['scout', 'playtest'].includes(source) && change === 'new');
    if (findings.length > 0)
        return `${status === 'partial' ? 'Partial run: ' : ''}${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings.length, areNew ? 'new problem' : 'problem')} found${where}.`;
    if ((0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .failedLanes */ .xn)(verify).length > 0)
        return `A lane failed${where}.`;
    return status === 'partial'
        ? `Partial run: nothing ${hasExisting ? 'new ' : ''}found in the part that was examined${where}.`
        : `No ${hasExisting ? 'new ' : ''}problems found${where}.`;
}
function describe(finding) {
    const { source, severity, title, message, rule, id, location, routes, proof, probe, log, evidence } = finding;
    const where = [
        location && `${location.path}:${location.line}`,
        routes.length > 0 && `on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes, 2)}`,
        log && `${log.path}:${log.line}`,
    ];
    const isInDoubt = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpinion */ .Z_)(finding) || proof === 'flaky';
    return [
        '',
        `  ${severity.padEnd(6)}  ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(title), 160)}`,
        `          ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where.filter(Boolean).join(' ')), 160)} (${rule}, ${isInDoubt ? `${proof}, ` : ''}${id})`,
        // A rule's title says it all; a model's needs its reasoning.
        ...((['review', 'verify'].includes(source) || (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelRule */ .ob)(rule)) && message !== title
            ? [`          ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(message), 600)}`]
            : []),
        ...(probe ? [`          Proved by: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(probe.command)}`] : []),
        // A lane's output is not shown while it runs, and where no test explains the failure, only the output does.
        ...(rule.startsWith('lane-failed/')
            ? (evidence?.split('\n').slice(-SHOWN_OUTPUT) ?? []).map((line) => `          | ${line}`)
            : []),
    ];
}
function describeReview(review, { turns, costUsd }) {
    const criteria = [
        ...review.criteria.map(({ verdict, text }) => `  ${_review_words_js__WEBPACK_IMPORTED_MODULE_8__/* .VERDICT_WORDS */ ._G[verdict]}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), 200)}`),
        ...review.criteriaUnread.map((where) => `  Could not read: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where)}`),
    ];
    const spent = `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(turns ?? 0, 'call')} to ${review.model}, ${(0,_cost_js__WEBPACK_IMPORTED_MODULE_4__/* .costInWords */ .M7)({ costUsd })}`;
    return [
        ...(criteria.length > 0 ? ['', 'Acceptance criteria:', ...criteria] : []),
        ...(review.units.length > 0 ? ['', `The diff, by risk: ${(0,_review_words_js__WEBPACK_IMPORTED_MODULE_8__/* .sharesInWords */ .P2)(review)} (${spent}).`] : []),
    ];
}


/***/ }),

/***/ 23804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   Mn: () => (/* binding */ couldNotRun),
/* harmony export */   dJ: () => (/* binding */ failuresOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_fix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15995);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33277);
/* harmony import */ var _report_verify_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87431);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97941);





/** Whether a source makes the run exit with 2: it examined nothing, or its app or its browser went away. */
function couldNotRun({ status, lost }) {
    return status === 'failed' || lost !== undefined;
}
/** The reasons of the sources that could not run. */
function failuresOf(sources) {
    const reasons = sources.filter(couldNotRun).map(({ source, error }) => error ?? `The ${source} examined nothing.`);
    return [...new Set(reasons)];
}
/** The exit code of a run, and the reason when it is not 0. */
function conclude({ failures, blocking, report }, { failOn }) {
    if (failures.length > 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.couldNotRun, reason: failures.join('\n') };
    if (report.fix) {
        return (0,_findings_fix_js__WEBPACK_IMPORTED_MODULE_1__/* .isMended */ .M)(report.fix) ? { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.passed } : { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.gateFailed, reason: 'No fix was verified.' };
    }
    const failed = (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .failedLanes */ .xn)(report.verify);
    if (failed.length > 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.gateFailed, reason: `The gate failed: ${(0,_report_verify_words_js__WEBPACK_IMPORTED_MODULE_3__/* .failedInWords */ .uW)(failed)}.` };
    if (blocking.length === 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.passed };
    const ids = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(blocking.map(({ id }) => id), 5);
    const unknown = blocking.some(({ source, change }) => ['scout', 'playtest'].includes(source) && change === 'unknown');
    const baseline = unknown
        ? ' Findings that were not compared with the base count too, and may be older; a baseline would narrow it.'
        : '';
    return {
        code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.gateFailed,
        reason: `The gate failed: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(blocking.length, 'open finding')} at or above ${failOn} (${ids}).${baseline}`,
    };
}


/***/ }),

/***/ 13477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lQ: () => (/* binding */ timesSince),
/* harmony export */   m4: () => (/* binding */ recordSpending),
/* harmony export */   zc: () => (/* binding */ journalIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65091);
/* harmony import */ var _journal_events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90756);
/* harmony import */ var _journal_journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38790);





function journalIn(folder, run, { log, clock, secrets }) {
    const onError = (error) => log.warning(`The journal cannot be written: ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    return (0,_journal_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .openJournal */ ._)({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder.path, _journal_events_js__WEBPACK_IMPORTED_MODULE_2__/* .JOURNAL_FILE */ .RD), run, clock, secrets, onError });
}
function timesSince(start, clock) {
    return { startedAt: new Date(start).toISOString(), seconds: Math.round((clock.now() - start) / 100) / 10 };
}
/** Tells the pull request's ledger what a run that is no round has cost. */
async function recordSpending(report, pull, { settings, signal, log }) {
    if (!pull)
        return;
    const { recordCancelledCost, recordCost } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(6768), __webpack_require__.e(9762)]).then(__webpack_require__.bind(__webpack_require__, 86768));
    const spending = { github: pull.github, target: pull.target, settings, report };
    await (signal.aborted ? recordCancelledCost(spending, pull, log) : recordCost(spending, pull)).catch((error) => log.warning(`The cost was not recorded: ${(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailure */ .SP)(error, 'pull-requests: write')}`));
}


/***/ })

};
