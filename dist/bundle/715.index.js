export const id = 715;
export const ids = [715,9762,7381];
export const modules = {

/***/ 95451:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ uploadArtifact),
/* harmony export */   w: () => (/* binding */ NAME_SUFFIX)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);




/** The comments link to the artifact and so wait for it, and the client would retry for minutes. */
const UPLOAD_SECONDS = 60;
/** The pattern of what `uploadArtifact` adds to a name that is taken. */
const NAME_SUFFIX = '(?:-[23]|-[0-9a-f]{6})?';
/** Uploads these files of a folder as one artifact, and gives its address. */
async function uploadArtifact(target, name, folder, files) {
    if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(target.serverUrl).hostname)) {
        const fix = 'Set `upload-artifact: false` and upload the output folder with `actions/upload-artifact@v3`.';
        throw new Error(`GitHub Enterprise Server has no support for it. ${fix}`);
    }
    if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
        throw new Error('the runner gave no artifact token. Use Outrider in a `uses:` step, or set `upload-artifact: false`.');
    }
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(1684), __webpack_require__.e(5291), __webpack_require__.e(2600), __webpack_require__.e(2322), __webpack_require__.e(3966), __webpack_require__.e(7212), __webpack_require__.e(2561)]).then(__webpack_require__.bind(__webpack_require__, 42561));
    const client = new DefaultArtifactClient();
    const paths = files.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file));
    // Names are unique in a workflow run, which a matrix, a second step or another attempt shares with this one.
    for (const suffix of ['', '-2', '-3', `-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString('hex')}`]) {
        try {
            const { id } = await Promise.race([client.uploadArtifact(`${name}${suffix}`, paths, folder), tooSlow()]);
            return `${target.serverUrl}/${target.owner}/${target.repo}/actions/runs/${target.runId}/artifacts/${id}`;
        }
        catch (error) {
            if (!/\(409\)|already exists/.test((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)))
                throw error;
        }
    }
    throw new Error(`the name \`${name}\` is taken in this workflow run. Give each job its own \`name\`.`);
}
async function tooSlow() {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(UPLOAD_SECONDS * 1000, undefined, { ref: false });
    throw new Error(`it did not finish within ${UPLOAD_SECONDS} s.`);
}


/***/ }),

/***/ 78175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ answerOnce),
/* harmony export */   s: () => (/* binding */ findingsTold)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80231);
/* harmony import */ var _create_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6347);


/** Replies to a command where it was given. Reruns and other jobs find the reply, and add none. Tells whether it replied. */
async function answerOnce(github, comment, markdown) {
    const { id, pull, openingId } = comment;
    const marker = `<!-- outrider:answer ${id} -->`;
    const body = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(markdown, marker);
    async function isAnswered() {
        const said = openingId === undefined
            ? (await github.conversation(pull)).own.map((own) => own.body)
            : await github.ownRepliesTo(pull, openingId);
        return said.some((own) => own.trimEnd().endsWith(marker));
    }
    if (await isAnswered())
        return false;
    await (0,_create_once_js__WEBPACK_IMPORTED_MODULE_1__/* .createOnce */ .U)(() => (openingId === undefined ? github.createComment(pull, body) : github.reply(pull, openingId, body)), isAnswered);
    return true;
}
/** Everything that Outrider has told a pull request about its findings, under any `name`. */
async function findingsTold(github, pull) {
    const [comments, threads] = await Promise.all([github.conversation(pull), github.reviewThreads(pull)]);
    const told = [...comments.own, ...threads.own.map(({ opening }) => opening)];
    return told.filter(({ body }) => /^<!-- outrider:(?:summary|finding) /m.test(body));
}


/***/ }),

/***/ 6347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ createOnce),
/* harmony export */   Z: () => (/* binding */ SPAM_CONTROL_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65091);


/** Gives a write that timed out a moment to show up. */
const SETTLING_MS = 1500;
const SPAM_CONTROL_MS = 5000;
/** GitHub may store a write and still answer 502, so a failed one is looked for before it is sent a second time. */
async function createOnce(create, isStored) {
    for (let attempt = 1;; attempt++) {
        try {
            return await create();
        }
        catch (error) {
            if ((0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isTooSoon */ .Sj)(error) && attempt === 1) {
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(SPAM_CONTROL_MS);
                continue;
            }
            if (!(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeTransient */ .F5)(error))
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(SETTLING_MS);
            if (await isStored())
                return;
            if (attempt === 2)
                throw error;
        }
    }
}


/***/ }),

/***/ 32577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ Deliveries)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65091);


const COMMENTING = 'pull-requests: write';
const DESTINATIONS = {
    'summary-file': { failure: 'summary.md was not rewritten', permission: '' },
    page: { failure: 'report.html was not rewritten', permission: '' },
    artifact: { failure: 'The artifact was not uploaded', permission: '' },
    sarif: { failure: 'Nothing was sent to code scanning', permission: 'security-events: write' },
    history: { failure: 'No comment was posted, because the pull request could not be read', permission: COMMENTING },
    review: { failure: 'Inline comments were not posted', permission: COMMENTING },
    threads: { failure: 'Earlier threads were not updated', permission: COMMENTING },
    answer: { failure: 'No reply was posted', permission: COMMENTING },
    summary: { failure: 'The summary comment was not posted', permission: COMMENTING },
};
/** Lets each destination fail alone, and keeps the reasons. */
class Deliveries {
    #input;
    #causes = new Map();
    constructor(input) {
        this.#input = input;
    }
    /** Undefined if it failed. */
    async attempt(destination, send) {
        const { journal, secrets, target } = this.#input;
        const attempt = journal.begin(`publish/${destination}`);
        try {
            const result = await send();
            attempt.end('passed');
            return result;
        }
        catch (error) {
            const fork = target.pull?.fork === true && /^pull_request(?!_target)/.test(target.eventName);
            const cause = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(secrets.redact((0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailure */ .SP)(error, DESTINATIONS[destination].permission, fork)), 400);
            this.#causes.set(destination, cause);
            attempt.end('failed', { cause });
            return undefined;
        }
    }
    failed(destination) {
        return this.#causes.has(destination);
    }
    /** One line for each failure. When no comment at all could be written, that is one failure. */
    problems() {
        const comments = ['review', 'threads', 'summary'].filter((name) => this.failed(name) && this.#causes.get(name) === this.#causes.get('summary'));
        const merged = new Set(comments.length > 1 ? comments : []);
        const lines = [...this.#causes].map(([name, cause]) => `${merged.has(name) ? 'No comment was posted' : DESTINATIONS[name].failure}: ${cause}`);
        return [...new Set(lines)];
    }
}


/***/ }),

/***/ 51994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ sendFiles)
/* harmony export */ });
/* harmony import */ var _base_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43705);
/* harmony import */ var _github_artifact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95451);


/** Puts the summary in the output folder and uploads the folder. Gives the artifact's address. */
async function sendFiles(input, deliveries, summary) {
    const { target, settings, outFolder, files } = input;
    await deliveries.attempt('summary-file', () => input.writeSummary(summary));
    if (input.artifactUrl || !settings.uploadArtifact)
        return input.artifactUrl;
    const upload = () => (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_1__/* .uploadArtifact */ .m)(target, settings.name, outFolder, files);
    return deliveries.attempt('artifact', () => (0,_base_log_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .T)(input.log, 'Uploading the artifact', upload));
}


/***/ }),

/***/ 98776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishFix: () => (/* binding */ publishFix)
});

// EXTERNAL MODULE: ./src/diff/patch.js
var patch = __webpack_require__(75227);
;// CONCATENATED MODULE: ./src/diff/replacement.js

/** The fewest adjacent lines of `before` that hold all of its differences from `after`. At least one. */
function changedRange(before, after) {
    const [old, now] = [(0,patch/* splitLines */.uz)(before), (0,patch/* splitLines */.uz)(after)];
    const shortest = Math.min(old.length, now.length);
    let [start, end] = [0, 0];
    while (start < shortest && old[start] === now[start])
        start++;
    while (end < shortest - start && old.at(-1 - end) === now.at(-1 - end))
        end++;
    const to = Math.max(1, old.length - end);
    return { from: Math.min(start + 1, to), to };
}
/** What to put in place of these lines to turn `before` into `after`. Undefined if other lines differ too. */
function replacementFor({ from, to }, before, after) {
    const [old, now] = [(0,patch/* splitLines */.uz)(before), (0,patch/* splitLines */.uz)(after)];
    const [leading, trailing] = [old.slice(0, from - 1), old.slice(to)];
    const middle = now.slice(leading.length, Math.max(leading.length, now.length - trailing.length));
    const isExact = to <= old.length && [...leading, ...middle, ...trailing].join('\n') === now.join('\n');
    // One empty line would read as no line at all.
    return isExact && !(middle.length === 1 && middle[0] === '') ? middle.map((line) => `${line}\n`).join('') : undefined;
}

// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
// EXTERNAL MODULE: ./src/report/fix.js
var report_fix = __webpack_require__(59691);
// EXTERNAL MODULE: ./src/report/markdown.js
var markdown = __webpack_require__(80231);
// EXTERNAL MODULE: ./src/report/summary.js
var report_summary = __webpack_require__(49116);
// EXTERNAL MODULE: ./src/publish/answer.js
var answer = __webpack_require__(78175);
// EXTERNAL MODULE: ./src/publish/deliveries.js
var publish_deliveries = __webpack_require__(32577);
// EXTERNAL MODULE: ./src/publish/files.js
var files = __webpack_require__(51994);
// EXTERNAL MODULE: ./src/publish/history.js + 1 modules
var publish_history = __webpack_require__(25014);
;// CONCATENATED MODULE: ./src/publish/fix.js









/** Uploads a fix's patch, and says once what became of it: on the finding's thread, if it has one. */
async function publishFix(input, offer) {
    const { report, target } = input;
    const deliveries = new publish_deliveries/* Deliveries */.h(input);
    const artifactUrl = await (0,files/* sendFiles */._)(input, deliveries, (0,report_summary/* runSummary */.K)(report));
    const [fix, pull] = [report.fix, target.pull];
    if (fix && pull)
        await deliveries.attempt('answer', () => fix_answer(fix, pull, { ...input, artifactUrl }, offer));
    const problems = deliveries.problems();
    const summary = (0,markdown/* paragraphs */.qN)((0,report_summary/* runSummary */.K)(report, artifactUrl).trimEnd(), (0,markdown/* bullets */.e5)(problems, markdown/* text */.Qq, Infinity));
    return { open: [], newFindings: 0, annotations: [], summary, artifactUrl, problems };
}
async function fix_answer(fix, pull, input, { changes, answers, rounds }) {
    const { github, report, artifactUrl, secrets } = input;
    const thread = (await (0,publish_history/* loadThreads */.Is)(github, pull.number, rounds)).find(({ findingId }) => findingId === fix.id);
    const isCurrent = (await github.pullRequest(pull.number)).headSha === pull.headSha;
    const [only] = fix.outcome === 'verified' && isCurrent && changes.length === 1 ? changes : [];
    const suggestionAt = (range) => {
        const lines = only?.before === undefined ? undefined : replacementFor(range, only.before, only.after);
        return lines === undefined || secrets.redact(lines) !== lines ? undefined : (0,markdown/* suggestionBlock */.St)(lines);
    };
    const body = (suggestion) => (0,markdown/* paragraphs */.qN)(!isCurrent && '> The pull request has a newer commit than this was made for.', (0,report_fix/* fixSummary */.O0)(report, fix, { artifactUrl, suggestion }));
    const address = { id: answers?.id ?? `${fix.id}-${pull.headSha.slice(0, 12)}`, pull: pull.number };
    // A suggestion replaces the lines that its thread lies on, so it can only be made there if the fix changes no others.
    const lines = thread && only ? await github.linesOfComment(thread.opening.id) : undefined;
    const onThread = lines && lines.path === only?.path ? suggestionAt(lines) : undefined;
    const isNews = await (0,answer/* answerOnce */.U)(github, { ...address, openingId: thread?.opening.id ?? answers?.openingId }, body(onThread));
    if (!isNews || onThread || only?.before === undefined)
        return;
    const range = changedRange(only.before, only.after);
    const inDiff = new Set(input.diff?.anchors.get(only.path)?.values());
    const suggestion = inDiff.has(range.from) && inDiff.has(range.to) ? suggestionAt(range) : undefined;
    if (!suggestion)
        return;
    const place = { path: only.path, line: range.to, ...(range.from < range.to && { startLine: range.from }) };
    await github
        .createInlineComment(pull, { ...place, body: (0,markdown/* paragraphs */.qN)(`The verified fix for ${(0,markdown/* code */.aY)(fix.id)}:`, suggestion) })
        // The answer holds the patch, so a place that GitHub refuses loses nothing.
        .catch((error) => ((0,failure/* isBadAnchor */.No)(error) ? undefined : Promise.reject(error)));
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


/***/ })

};
