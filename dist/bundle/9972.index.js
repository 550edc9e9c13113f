export const id = 9972;
export const ids = [9972];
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

/***/ 59972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   publishShown: () => (/* binding */ publishShown)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80231);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49116);
/* harmony import */ var _deliveries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32577);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51994);




/** Uploads what `show` pictured. A workflow's token cannot put a picture in a comment, so the summary links to it. */
async function publishShown(input) {
    const { report, settings } = input;
    const deliveries = new _deliveries_js__WEBPACK_IMPORTED_MODULE_2__/* .Deliveries */ .h(input);
    const artifactUrl = report.shown?.found ? await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .sendFiles */ ._)(input, deliveries, (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .runSummary */ .K)(report)) : undefined;
    const problems = deliveries.problems();
    const isKeptBack = report.shown?.found !== undefined && !settings.uploadArtifact;
    const summary = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .runSummary */ .K)(report, artifactUrl).trimEnd(), isKeptBack && "`upload-artifact` is off, so the pictures are only in the job's output folder.", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(problems, _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, Infinity));
    return { open: [], newFindings: 0, annotations: [], summary, artifactUrl, problems };
}


/***/ })

};
