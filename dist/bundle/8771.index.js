export const id = 8771;
export const ids = [8771,9762,9788,7381,5227,1670];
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

/***/ 78985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ endWith),
/* harmony export */   y: () => (/* binding */ endWithReport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37310);
/* harmony import */ var _run_conclusion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23804);



/** Prints what a run found and where its page is, and gives the exit code. */
function endWithReport(result, settings, terminal) {
    const { report, folder } = result;
    terminal.print(`\n${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalResult */ .M)(report, folder)}\n\nReport: ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'report.html')}`);
    return endWith((0,_run_conclusion_js__WEBPACK_IMPORTED_MODULE_2__/* .conclude */ .E)(result, settings), terminal);
}
function endWith({ code, reason }, { fail }) {
    if (reason)
        fail(reason);
    return code;
}


/***/ }),

/***/ 60045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ localSettings)
/* harmony export */ });
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);
/* harmony import */ var _run_local_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82483);
/* harmony import */ var _settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6397);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96351);
/* harmony import */ var _settings_secret_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62974);
/* harmony import */ var _settings_shard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14675);






/** Joins the flags with the repository's config file and the environment, and declares their secrets. */
async function localSettings(flags, secrets) {
    (0,_settings_shard_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUndividable */ .a)(flags);
    const workspace = (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryRoot */ .Hn)(process.cwd())) ?? process.cwd();
    const file = await (0,_run_local_config_js__WEBPACK_IMPORTED_MODULE_1__/* .readLocalConfig */ .K9)(workspace, flags.config);
    const settings = (0,_settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .withCredentials */ .tE)((0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .combineSettings */ .Jp)(file ?? {}, flags), process.env);
    for (const secret of (0,_settings_secret_values_js__WEBPACK_IMPORTED_MODULE_5__/* .secretValues */ .V)(settings, process.env))
        secrets.add(secret);
    return { settings, workspace };
}


/***/ }),

/***/ 36020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeCommand: () => (/* binding */ mergeCommand)
/* harmony export */ });
/* harmony import */ var _base_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(261);
/* harmony import */ var _run_merge_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69949);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78985);
/* harmony import */ var _local_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60045);




/** Joins the shards' output folders, and gives the exit code. */
async function mergeCommand({ flags, paths: folders }, shell) {
    const { log, secrets, signal } = shell;
    const { settings, workspace } = await (0,_local_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .localSettings */ .f)({ ...flags, command: ['merge'] }, secrets);
    const result = await (0,_run_merge_merge_js__WEBPACK_IMPORTED_MODULE_1__.merge)({ settings, workspace, notes: [], log, secrets, clock: _base_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m, signal }, folders);
    return (0,_ending_js__WEBPACK_IMPORTED_MODULE_2__/* .endWithReport */ .y)(result, settings, shell);
}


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
    return from === undefined || to === undefined ? undefined : (0,_diff_line_map_js__WEBPACK_IMPORTED_MODULE_0__/* .mapByComparing */ .U)((0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(from), (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(to));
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
        const content = workspace === undefined ? undefined : await readIfFile((0,external_node_path_.join)(workspace, file.path));
        if (content === undefined || blobId(content) === file.blob)
            return SAME_LINES;
        const lines = (0,patch/* splitLines */.u)(content.toString('utf8'));
        const placed = (0,line_map/* mapByHunks */.n)(hunks, lines);
        if (placed)
            return placed;
        const allowed = downloads++ < MOST_DOWNLOADS;
        const head = allowed ? await github.readFile(file.path, pull.headSha).catch(() => undefined) : undefined;
        if (head !== undefined)
            return (0,line_map/* mapByComparing */.U)((0,patch/* splitLines */.u)(head), lines);
        const placeable = hunks.map((hunk) => (0,line_map/* mapByHunks */.n)([hunk], lines));
        return (line) => placeable[hunks.findLastIndex(({ start }) => start <= line)]?.(line);
    };
    for (const file of await github.pullFiles(pull.number)) {
        const hunks = (0,patch/* parsePatch */.i)(file.patch ?? '');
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
async function readIfFile(path) {
    const stats = await (0,promises_.lstat)(path).catch(() => undefined);
    return stats?.isFile() ? (0,promises_.readFile)(path) : undefined;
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

/***/ 59762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand)
/* harmony export */ });
const PREFIX = '/outrider';
const ALL_COMMANDS = `${PREFIX} review [full] | scout [focus] | show WHAT | fix ID [push] | dismiss ID [why] | retry | pause | resume`;
const FINDING_ID = /^[0-9a-f]{8}$/;
const OWN_MARKER = /^<!-- outrider:/m;
const FENCE = /^ {0,3}(`{3,}|~{3,})(.*)$/s;
/** Undefined for an ordinary comment. A command starts a line, outside quotes, code and HTML comments. */
function parseCommand(body, place = 'conversation') {
    // With a person's token, Outrider's own comments are a writer's, and they quote other people's text.
    if (OWN_MARKER.test(body))
        return undefined;
    const commands = spokenLines(body)
        .map((line) => line.trim().split(/\s+/))
        .filter(([first]) => first?.toLowerCase() === PREFIX)
        .map(([, verb = '', ...words]) => parseWords(verb.toLowerCase(), words, place));
    if (commands.length <= 1)
        return commands[0];
    const dismissals = commands.filter((command) => command.kind === 'dismiss');
    if (dismissals.length === commands.length && dismissals.every(({ ids }) => ids.length > 0)) {
        return { kind: 'dismiss', ids: [...new Set(dismissals.flatMap(({ ids }) => ids))], why: dismissals[0]?.why };
    }
    return commands.find(({ kind }) => kind === 'mistake') ?? mistake('Write one command in each comment.');
}
function parseWords(verb, words, place) {
    switch (verb) {
        case 'review': {
            const rest = words.join(' ').toLowerCase();
            if (rest === '' || rest === 'full')
                return { kind: 'review', full: rest === 'full' };
            return mistake('Only `full` can follow `review`.', `${PREFIX} review [full]`);
        }
        case 'scout':
            return { kind: 'scout', focus: words.join(' ') || undefined };
        case 'dismiss':
            return parseDismissal(words, place);
        case 'retry':
        case 'pause':
        case 'resume':
            return { kind: verb };
        case 'show':
            if (words.length > 0)
                return { kind: 'show', what: words.join(' ') };
            return mistake('`show` needs words such as `the checkout button`, a selector or a route.', `${PREFIX} show WHAT`);
        case 'fix':
            return parseFix(words, place);
        case '':
        case 'help':
            return mistake('Outrider takes one of these commands.');
        default:
            return mistake('Outrider has no such command.');
    }
}
function parseFix(words, place) {
    const push = words.at(-1)?.toLowerCase() === 'push';
    const subject = (push ? words.slice(0, -1) : words).join(' ').replace(/^[`#]+|(?<![`.])[`.]+$/g, '');
    if (subject === '' ? place === 'thread' : /^\w[\w.: -]{0,39}$/.test(subject))
        return { kind: 'fix', subject: subject || undefined, push };
    return mistake("`fix` needs a finding's id, or a lane's name.", `${PREFIX} fix ID [push]`);
}
function parseDismissal(words, place) {
    const ids = new Set();
    let used = 0;
    for (const word of words) {
        const parts = word
            .toLowerCase()
            .split(/[,`#:;.]/)
            .filter(Boolean);
        if (!parts.every((part) => FINDING_ID.test(part)))
            break;
        for (const part of parts)
            ids.add(part);
        used++;
    }
    if (ids.size === 0 && place === 'conversation') {
        return mistake("`dismiss` needs a finding's id: the 8 characters shown with it.", `${PREFIX} dismiss ID [why]`);
    }
    return { kind: 'dismiss', ids: [...ids], why: words.slice(used).join(' ') || undefined };
}
function mistake(problem, usage = ALL_COMMANDS) {
    return { kind: 'mistake', problem, usage };
}
/** Leaves out code blocks and HTML comments. A quoted line stays, but starts with `>` and so is no command. */
function spokenLines(body) {
    const spoken = [];
    let fence;
    let hidden = false;
    for (const line of body.split(/\r\n?|\n/)) {
        const [, marks, info = ''] = FENCE.exec(line) ?? [];
        if (fence) {
            if (marks?.startsWith(fence) && info.trim() === '')
                fence = undefined;
        }
        else if (hidden || line.trimStart().startsWith('<!--')) {
            hidden = !line.includes('-->');
        }
        else if (marks && !info.includes('`')) {
            fence = marks;
        }
        else if (!/^(?: {4}| {0,3}\t)/.test(line)) {
            spoken.push(line);
        }
    }
    return spoken;
}


/***/ }),

/***/ 62974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ secretValues)
/* harmony export */ });
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|user-agent|origin|referer|host|cache-control|content-type|dnt)$/i;
const CREDENTIAL_NAME = /auth|token|secret|key|cookie|pass|session|credential|signature|bypass/i;
const SECRET_VARIABLE = /(?:TOKEN|SECRET|PASSWORD|PASSWD|(?:API|SECRET|PRIVATE|ACCESS)[-_]?KEY)$/i;
/** Values to keep out of everything written, from the settings and from variables that are named like secrets. */
function secretValues(settings, env) {
    const fromHeaders = Object.entries(settings.headers ?? {})
        .filter(([name, value]) => CREDENTIAL_NAME.test(name) || (!PUBLIC_HEADER.test(name) && !isPlainWord(value)))
        .flatMap(([, value]) => [value, ...credentialsWithin(value)]);
    const fromEnvironment = Object.entries(env)
        .filter(([name, value = '']) => SECRET_VARIABLE.test(name) && !isPlainWord(value))
        .map(([, value]) => value);
    const fromAddresses = [settings.url ?? '', ...(settings.routes ?? [])]
        .flatMap((address) => [...new URLSearchParams(/\?([^#]*)/.exec(address)?.[1])])
        .filter(([name, value]) => CREDENTIAL_NAME.test(name) && !isPlainWord(value))
        .map(([, value]) => value);
    const forSignIn = [settings, ...(settings.roles ?? [])].flatMap(({ password, totpSecret }) => [password, totpSecret]);
    return [
        settings.githubToken,
        settings.apiKey,
        ...forSignIn,
        ...fromHeaders,
        ...fromAddresses,
        ...fromEnvironment,
    ].filter((value) => Boolean(value));
}
/** Masking "preview" or "postgres" would garble routes and messages, and protect nothing. */
function isPlainWord(value) {
    return /^(?:[a-z]{0,11}|.{0,5})$/i.test(value);
}
/** The token of `Bearer TOKEN`, and the values of `a=1; b=2`. */
function credentialsWithin(value) {
    return value
        .split(/;\s*/)
        .map((part) => part.replace(/^[\w.-]+(?: +|=(?=[^=]))/, ''))
        .filter((part) => !isPlainWord(part));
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

/***/ }),

/***/ 21775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ lookup)
/* harmony export */ });
/* unused harmony export mimes */
const mimes = {
  "3g2": "video/3gpp2",
  "3gp": "video/3gpp",
  "3gpp": "video/3gpp",
  "3mf": "model/3mf",
  "aac": "audio/aac",
  "ac": "application/pkix-attr-cert",
  "adp": "audio/adpcm",
  "adts": "audio/aac",
  "ai": "application/postscript",
  "aml": "application/automationml-aml+xml",
  "amlx": "application/automationml-amlx+zip",
  "amr": "audio/amr",
  "apng": "image/apng",
  "appcache": "text/cache-manifest",
  "appinstaller": "application/appinstaller",
  "appx": "application/appx",
  "appxbundle": "application/appxbundle",
  "asc": "application/pgp-keys",
  "atom": "application/atom+xml",
  "atomcat": "application/atomcat+xml",
  "atomdeleted": "application/atomdeleted+xml",
  "atomsvc": "application/atomsvc+xml",
  "au": "audio/basic",
  "avci": "image/avci",
  "avcs": "image/avcs",
  "avif": "image/avif",
  "aw": "application/applixware",
  "bdoc": "application/bdoc",
  "bin": "application/octet-stream",
  "bmp": "image/bmp",
  "bpk": "application/octet-stream",
  "btf": "image/prs.btif",
  "btif": "image/prs.btif",
  "buffer": "application/octet-stream",
  "ccxml": "application/ccxml+xml",
  "cdfx": "application/cdfx+xml",
  "cdmia": "application/cdmi-capability",
  "cdmic": "application/cdmi-container",
  "cdmid": "application/cdmi-domain",
  "cdmio": "application/cdmi-object",
  "cdmiq": "application/cdmi-queue",
  "cer": "application/pkix-cert",
  "cgm": "image/cgm",
  "cjs": "application/node",
  "class": "application/java-vm",
  "coffee": "text/coffeescript",
  "conf": "text/plain",
  "cpl": "application/cpl+xml",
  "cpt": "application/mac-compactpro",
  "crl": "application/pkix-crl",
  "css": "text/css",
  "csv": "text/csv",
  "cu": "application/cu-seeme",
  "cwl": "application/cwl",
  "cww": "application/prs.cww",
  "davmount": "application/davmount+xml",
  "dbk": "application/docbook+xml",
  "deb": "application/octet-stream",
  "def": "text/plain",
  "deploy": "application/octet-stream",
  "dib": "image/bmp",
  "disposition-notification": "message/disposition-notification",
  "dist": "application/octet-stream",
  "distz": "application/octet-stream",
  "dll": "application/octet-stream",
  "dmg": "application/octet-stream",
  "dms": "application/octet-stream",
  "doc": "application/msword",
  "dot": "application/msword",
  "dpx": "image/dpx",
  "drle": "image/dicom-rle",
  "dsc": "text/prs.lines.tag",
  "dssc": "application/dssc+der",
  "dtd": "application/xml-dtd",
  "dump": "application/octet-stream",
  "dwd": "application/atsc-dwd+xml",
  "ear": "application/java-archive",
  "ecma": "application/ecmascript",
  "elc": "application/octet-stream",
  "emf": "image/emf",
  "eml": "message/rfc822",
  "emma": "application/emma+xml",
  "emotionml": "application/emotionml+xml",
  "eps": "application/postscript",
  "epub": "application/epub+zip",
  "exe": "application/octet-stream",
  "exi": "application/exi",
  "exp": "application/express",
  "exr": "image/aces",
  "ez": "application/andrew-inset",
  "fdf": "application/fdf",
  "fdt": "application/fdt+xml",
  "fits": "image/fits",
  "g3": "image/g3fax",
  "gbr": "application/rpki-ghostbusters",
  "geojson": "application/geo+json",
  "gif": "image/gif",
  "glb": "model/gltf-binary",
  "gltf": "model/gltf+json",
  "gml": "application/gml+xml",
  "gpx": "application/gpx+xml",
  "gram": "application/srgs",
  "grxml": "application/srgs+xml",
  "gxf": "application/gxf",
  "gz": "application/gzip",
  "h261": "video/h261",
  "h263": "video/h263",
  "h264": "video/h264",
  "heic": "image/heic",
  "heics": "image/heic-sequence",
  "heif": "image/heif",
  "heifs": "image/heif-sequence",
  "hej2": "image/hej2k",
  "held": "application/atsc-held+xml",
  "hjson": "application/hjson",
  "hlp": "application/winhlp",
  "hqx": "application/mac-binhex40",
  "hsj2": "image/hsj2",
  "htm": "text/html",
  "html": "text/html",
  "ics": "text/calendar",
  "ief": "image/ief",
  "ifb": "text/calendar",
  "iges": "model/iges",
  "igs": "model/iges",
  "img": "application/octet-stream",
  "in": "text/plain",
  "ini": "text/plain",
  "ink": "application/inkml+xml",
  "inkml": "application/inkml+xml",
  "ipfix": "application/ipfix",
  "iso": "application/octet-stream",
  "its": "application/its+xml",
  "jade": "text/jade",
  "jar": "application/java-archive",
  "jhc": "image/jphc",
  "jls": "image/jls",
  "jp2": "image/jp2",
  "jpe": "image/jpeg",
  "jpeg": "image/jpeg",
  "jpf": "image/jpx",
  "jpg": "image/jpeg",
  "jpg2": "image/jp2",
  "jpgm": "image/jpm",
  "jpgv": "video/jpeg",
  "jph": "image/jph",
  "jpm": "image/jpm",
  "jpx": "image/jpx",
  "js": "text/javascript",
  "json": "application/json",
  "json5": "application/json5",
  "jsonld": "application/ld+json",
  "jsonml": "application/jsonml+json",
  "jsx": "text/jsx",
  "jt": "model/jt",
  "jxl": "image/jxl",
  "jxr": "image/jxr",
  "jxra": "image/jxra",
  "jxrs": "image/jxrs",
  "jxs": "image/jxs",
  "jxsc": "image/jxsc",
  "jxsi": "image/jxsi",
  "jxss": "image/jxss",
  "kar": "audio/midi",
  "ktx": "image/ktx",
  "ktx2": "image/ktx2",
  "less": "text/less",
  "lgr": "application/lgr+xml",
  "list": "text/plain",
  "litcoffee": "text/coffeescript",
  "log": "text/plain",
  "lostxml": "application/lost+xml",
  "lrf": "application/octet-stream",
  "m1v": "video/mpeg",
  "m21": "application/mp21",
  "m2a": "audio/mpeg",
  "m2t": "video/mp2t",
  "m2ts": "video/mp2t",
  "m2v": "video/mpeg",
  "m3a": "audio/mpeg",
  "m4a": "audio/mp4",
  "m4p": "application/mp4",
  "m4s": "video/iso.segment",
  "ma": "application/mathematica",
  "mads": "application/mads+xml",
  "maei": "application/mmt-aei+xml",
  "man": "text/troff",
  "manifest": "text/cache-manifest",
  "map": "application/json",
  "mar": "application/octet-stream",
  "markdown": "text/markdown",
  "mathml": "application/mathml+xml",
  "mb": "application/mathematica",
  "mbox": "application/mbox",
  "md": "text/markdown",
  "mdx": "text/mdx",
  "me": "text/troff",
  "mesh": "model/mesh",
  "meta4": "application/metalink4+xml",
  "metalink": "application/metalink+xml",
  "mets": "application/mets+xml",
  "mft": "application/rpki-manifest",
  "mid": "audio/midi",
  "midi": "audio/midi",
  "mime": "message/rfc822",
  "mj2": "video/mj2",
  "mjp2": "video/mj2",
  "mjs": "text/javascript",
  "mml": "text/mathml",
  "mods": "application/mods+xml",
  "mov": "video/quicktime",
  "mp2": "audio/mpeg",
  "mp21": "application/mp21",
  "mp2a": "audio/mpeg",
  "mp3": "audio/mpeg",
  "mp4": "video/mp4",
  "mp4a": "audio/mp4",
  "mp4s": "application/mp4",
  "mp4v": "video/mp4",
  "mpd": "application/dash+xml",
  "mpe": "video/mpeg",
  "mpeg": "video/mpeg",
  "mpf": "application/media-policy-dataset+xml",
  "mpg": "video/mpeg",
  "mpg4": "video/mp4",
  "mpga": "audio/mpeg",
  "mpp": "application/dash-patch+xml",
  "mrc": "application/marc",
  "mrcx": "application/marcxml+xml",
  "ms": "text/troff",
  "mscml": "application/mediaservercontrol+xml",
  "msh": "model/mesh",
  "msi": "application/octet-stream",
  "msix": "application/msix",
  "msixbundle": "application/msixbundle",
  "msm": "application/octet-stream",
  "msp": "application/octet-stream",
  "mtl": "model/mtl",
  "mts": "video/mp2t",
  "musd": "application/mmt-usd+xml",
  "mxf": "application/mxf",
  "mxmf": "audio/mobile-xmf",
  "mxml": "application/xv+xml",
  "n3": "text/n3",
  "nb": "application/mathematica",
  "nq": "application/n-quads",
  "nt": "application/n-triples",
  "obj": "model/obj",
  "oda": "application/oda",
  "oga": "audio/ogg",
  "ogg": "audio/ogg",
  "ogv": "video/ogg",
  "ogx": "application/ogg",
  "omdoc": "application/omdoc+xml",
  "onepkg": "application/onenote",
  "onetmp": "application/onenote",
  "onetoc": "application/onenote",
  "onetoc2": "application/onenote",
  "opf": "application/oebps-package+xml",
  "opus": "audio/ogg",
  "otf": "font/otf",
  "owl": "application/rdf+xml",
  "oxps": "application/oxps",
  "p10": "application/pkcs10",
  "p7c": "application/pkcs7-mime",
  "p7m": "application/pkcs7-mime",
  "p7s": "application/pkcs7-signature",
  "p8": "application/pkcs8",
  "pdf": "application/pdf",
  "pfr": "application/font-tdpfr",
  "pgp": "application/pgp-encrypted",
  "pkg": "application/octet-stream",
  "pki": "application/pkixcmp",
  "pkipath": "application/pkix-pkipath",
  "pls": "application/pls+xml",
  "png": "image/png",
  "prc": "model/prc",
  "prf": "application/pics-rules",
  "provx": "application/provenance+xml",
  "ps": "application/postscript",
  "pskcxml": "application/pskc+xml",
  "pti": "image/prs.pti",
  "qt": "video/quicktime",
  "raml": "application/raml+yaml",
  "rapd": "application/route-apd+xml",
  "rdf": "application/rdf+xml",
  "relo": "application/p2p-overlay+xml",
  "rif": "application/reginfo+xml",
  "rl": "application/resource-lists+xml",
  "rld": "application/resource-lists-diff+xml",
  "rmi": "audio/midi",
  "rnc": "application/relax-ng-compact-syntax",
  "rng": "application/xml",
  "roa": "application/rpki-roa",
  "roff": "text/troff",
  "rq": "application/sparql-query",
  "rs": "application/rls-services+xml",
  "rsat": "application/atsc-rsat+xml",
  "rsd": "application/rsd+xml",
  "rsheet": "application/urc-ressheet+xml",
  "rss": "application/rss+xml",
  "rtf": "text/rtf",
  "rtx": "text/richtext",
  "rusd": "application/route-usd+xml",
  "s3m": "audio/s3m",
  "sbml": "application/sbml+xml",
  "scq": "application/scvp-cv-request",
  "scs": "application/scvp-cv-response",
  "sdp": "application/sdp",
  "senmlx": "application/senml+xml",
  "sensmlx": "application/sensml+xml",
  "ser": "application/java-serialized-object",
  "setpay": "application/set-payment-initiation",
  "setreg": "application/set-registration-initiation",
  "sgi": "image/sgi",
  "sgm": "text/sgml",
  "sgml": "text/sgml",
  "shex": "text/shex",
  "shf": "application/shf+xml",
  "shtml": "text/html",
  "sieve": "application/sieve",
  "sig": "application/pgp-signature",
  "sil": "audio/silk",
  "silo": "model/mesh",
  "siv": "application/sieve",
  "slim": "text/slim",
  "slm": "text/slim",
  "sls": "application/route-s-tsid+xml",
  "smi": "application/smil+xml",
  "smil": "application/smil+xml",
  "snd": "audio/basic",
  "so": "application/octet-stream",
  "spdx": "text/spdx",
  "spp": "application/scvp-vp-response",
  "spq": "application/scvp-vp-request",
  "spx": "audio/ogg",
  "sql": "application/sql",
  "sru": "application/sru+xml",
  "srx": "application/sparql-results+xml",
  "ssdl": "application/ssdl+xml",
  "ssml": "application/ssml+xml",
  "stk": "application/hyperstudio",
  "stl": "model/stl",
  "stpx": "model/step+xml",
  "stpxz": "model/step-xml+zip",
  "stpz": "model/step+zip",
  "styl": "text/stylus",
  "stylus": "text/stylus",
  "svg": "image/svg+xml",
  "svgz": "image/svg+xml",
  "swidtag": "application/swid+xml",
  "t": "text/troff",
  "t38": "image/t38",
  "td": "application/urc-targetdesc+xml",
  "tei": "application/tei+xml",
  "teicorpus": "application/tei+xml",
  "text": "text/plain",
  "tfi": "application/thraud+xml",
  "tfx": "image/tiff-fx",
  "tif": "image/tiff",
  "tiff": "image/tiff",
  "toml": "application/toml",
  "tr": "text/troff",
  "trig": "application/trig",
  "ts": "video/mp2t",
  "tsd": "application/timestamped-data",
  "tsv": "text/tab-separated-values",
  "ttc": "font/collection",
  "ttf": "font/ttf",
  "ttl": "text/turtle",
  "ttml": "application/ttml+xml",
  "txt": "text/plain",
  "u3d": "model/u3d",
  "u8dsn": "message/global-delivery-status",
  "u8hdr": "message/global-headers",
  "u8mdn": "message/global-disposition-notification",
  "u8msg": "message/global",
  "ubj": "application/ubjson",
  "uri": "text/uri-list",
  "uris": "text/uri-list",
  "urls": "text/uri-list",
  "vcard": "text/vcard",
  "vrml": "model/vrml",
  "vtt": "text/vtt",
  "vxml": "application/voicexml+xml",
  "war": "application/java-archive",
  "wasm": "application/wasm",
  "wav": "audio/wav",
  "weba": "audio/webm",
  "webm": "video/webm",
  "webmanifest": "application/manifest+json",
  "webp": "image/webp",
  "wgsl": "text/wgsl",
  "wgt": "application/widget",
  "wif": "application/watcherinfo+xml",
  "wmf": "image/wmf",
  "woff": "font/woff",
  "woff2": "font/woff2",
  "wrl": "model/vrml",
  "wsdl": "application/wsdl+xml",
  "wspolicy": "application/wspolicy+xml",
  "x3d": "model/x3d+xml",
  "x3db": "model/x3d+fastinfoset",
  "x3dbz": "model/x3d+binary",
  "x3dv": "model/x3d-vrml",
  "x3dvz": "model/x3d+vrml",
  "x3dz": "model/x3d+xml",
  "xaml": "application/xaml+xml",
  "xav": "application/xcap-att+xml",
  "xca": "application/xcap-caps+xml",
  "xcs": "application/calendar+xml",
  "xdf": "application/xcap-diff+xml",
  "xdssc": "application/dssc+xml",
  "xel": "application/xcap-el+xml",
  "xenc": "application/xenc+xml",
  "xer": "application/patch-ops-error+xml",
  "xfdf": "application/xfdf",
  "xht": "application/xhtml+xml",
  "xhtml": "application/xhtml+xml",
  "xhvml": "application/xv+xml",
  "xlf": "application/xliff+xml",
  "xm": "audio/xm",
  "xml": "text/xml",
  "xns": "application/xcap-ns+xml",
  "xop": "application/xop+xml",
  "xpl": "application/xproc+xml",
  "xsd": "application/xml",
  "xsf": "application/prs.xsf+xml",
  "xsl": "application/xml",
  "xslt": "application/xml",
  "xspf": "application/xspf+xml",
  "xvm": "application/xv+xml",
  "xvml": "application/xv+xml",
  "yaml": "text/yaml",
  "yang": "application/yang",
  "yin": "application/yin+xml",
  "yml": "text/yaml",
  "zip": "application/zip"
};

function lookup(extn) {
	let tmp = ('' + extn).trim().toLowerCase();
	let idx = tmp.lastIndexOf('.');
	return mimes[!~idx ? tmp : tmp.substring(++idx)];
}




/***/ })

};
