export const id = 6375;
export const ids = [6375];
export const modules = {

/***/ 16504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ readTotpKey)
/* harmony export */ });
/* harmony import */ var otpauth__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38511);

/** Reads what an authenticator app is set up with: a Base32 key, or an `otpauth://totp/` address. */
function readTotpKey(written) {
    try {
        const key = written.startsWith('otpauth:')
            ? otpauth__WEBPACK_IMPORTED_MODULE_0__/* .URI */ .rz.parse(written)
            : new otpauth__WEBPACK_IMPORTED_MODULE_0__/* .TOTP */ ._k({ secret: otpauth__WEBPACK_IMPORTED_MODULE_0__/* .Secret */ .zh.fromBase32(written.replace(/[\s-]/g, '')) });
        return key instanceof otpauth__WEBPACK_IMPORTED_MODULE_0__/* .TOTP */ ._k && key.secret.bytes.length >= 10 ? key : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 72319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   h2: () => (/* binding */ changeByRecord),
/* harmony export */   hl: () => (/* binding */ RECORD_VERSION),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9092);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32978);




const RECORD_VERSION = 1;
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(RECORD_VERSION),
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    ids: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** Routes are hashed: whoever can open a pull request can read the cache. */
    examined: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ rules: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), operated: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(), places: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
});
function recordOf({ findings, coverage }, commit) {
    return {
        version: RECORD_VERSION,
        commit,
        ids: findings.map(({ id }) => id),
        examined: coverage.examined.map(({ rules, operated, places }) => ({
            rules,
            operated,
            places: places.map((one) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(one)),
        })),
    };
}
function parseRecord(text) {
    try {
        return recordSchema.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** A record of another commit than the base cannot show that a defect is new: a commit in between may have brought it. */
function changeByRecord(finding, record, base) {
    if (record.ids.includes(finding.id))
        return 'existing';
    if (record.commit !== base || finding.proof === 'flaky')
        return 'unknown';
    const places = new Set(finding.routes.map((route) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(route)));
    const wasExamined = record.examined.some((entry) => (0,_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldShow */ .BF)(entry, finding.rule, (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .needsOperating */ .dE)(finding)) && entry.places.some((place) => places.has(place)));
    return wasExamined ? 'new' : 'unknown';
}


/***/ }),

/***/ 81107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ saveText),
/* harmony export */   me: () => (/* binding */ lookUpText),
/* harmony export */   s2: () => (/* binding */ restoreText)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);




/** The client would retry a failing service for minutes. */
const PATIENCE_MS = 15_000;
/** Keeps a text in the Actions cache, if the cache will have it. */
async function saveText(key, text, access) {
    await withCache(access, async (client) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(access.file, text, { flag: 'wx' });
        await client.saveCache([access.file], key);
    });
}
/** The newest text under the first of these key prefixes that has one. */
async function restoreText(prefixes, access) {
    return (await lookUpText(prefixes, access))?.text;
}
/** The same, but tells a miss, which has no `text`, from a cache that did not answer, which gives undefined. */
function lookUpText(prefixes, access) {
    return withCache(access, async (client, printed) => {
        const found = await client.restoreCache([access.file], prefixes[0], prefixes);
        if (found)
            return { text: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(access.file, 'utf8') };
        // The client gives the same answer when it may not read, and reports a failure only by printing it.
        if (/^(?:none|write-only)$/i.test(process.env.ACTIONS_CACHE_MODE?.trim() ?? ''))
            return undefined;
        return printed.some((line) => /^::(?:warning|error)\b/.test(line)) ? undefined : {};
    });
}
async function withCache({ file, log, signal, patienceMs = PATIENCE_MS }, use) {
    const { ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_SERVICE_V2, ACTIONS_CACHE_URL } = process.env;
    if (!ACTIONS_RUNTIME_TOKEN || !(ACTIONS_CACHE_SERVICE_V2 || ACTIONS_CACHE_URL) || patienceMs <= 0)
        return undefined;
    const printed = [];
    const tidy = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true }).catch(() => { });
    const work = async () => {
        const client = await Promise.all(/* import() */[__webpack_require__.e(1684), __webpack_require__.e(2600), __webpack_require__.e(2322), __webpack_require__.e(3966), __webpack_require__.e(3256)]).then(__webpack_require__.bind(__webpack_require__, 83256));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true });
        // An answer that comes too late still writes its file.
        return divertingOutput(printed, () => use(client, printed)).finally(tidy);
    };
    try {
        return await Promise.race([(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(patienceMs, undefined, { signal, ref: false }), work()]);
    }
    catch (error) {
        printed.push((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        return undefined;
    }
    finally {
        // Signed addresses stand in its debug lines, and in its requests to mask them.
        for (const line of printed)
            if (!/^::(?:debug|add-mask)::/.test(line))
                log.debug(`Cache: ${line.trim()}`);
        await tidy();
    }
}
let diverted;
/**
 * The client has no quiet mode, and turns each refusal into an annotation. What others print meanwhile passes.
 * The diversion stays in place, because a call that was given up on goes on printing, and may outlast a later one.
 */
function divertingOutput(printed, work) {
    if (!diverted) {
        diverted = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
        const { stdout } = process;
        const write = stdout.write.bind(stdout);
        stdout.write = (chunk, ...rest) => Boolean(diverted?.getStore()?.push(String(chunk)) ?? Reflect.apply(write, stdout, [chunk, ...rest]));
    }
    return diverted.run(printed, work);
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
    return statusOf(error) === 422 && /too quickly/i.test((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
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

/***/ 6179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d$: () => (/* binding */ castOf),
/* harmony export */   rG: () => (/* binding */ actionsFor)
/* harmony export */ });
/* harmony import */ var _settings_personas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3258);


function castOf({ personas }) {
    return personas.length > 0 ? personas : [_settings_personas_js__WEBPACK_IMPORTED_MODULE_0__/* .NEWCOMER */ .bD];
}
function actionsFor({ patience }, { maxActions }) {
    return Math.min(patience, maxActions ?? Infinity);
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
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92555);
/* harmony import */ var _fix_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59691);
/* harmony import */ var _lane_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63644);
/* harmony import */ var _playtest_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90116);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94706);
/* harmony import */ var _shown_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38581);
/* harmony import */ var _verify_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87431);










const SHOWN_FINDINGS = 15;
const SHOWN_GAPS = 8;
const SHOWN_OUTPUT = 12;
/** The short result that ends a run in a terminal or a workflow's log. */
function terminalResult(report, folder) {
    if (report.fix)
        return (0,_fix_js__WEBPACK_IMPORTED_MODULE_4__/* .fixInTerminal */ .RH)(report.fix, folder);
    if (report.shown)
        return (0,_shown_js__WEBPACK_IMPORTED_MODULE_8__/* .shownInTerminal */ .pe)(report, report.shown);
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
        lines.push('', 'Lanes:', ...report.verify.lanes.map((lane) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_9__/* .laneInWords */ .vd)(lane))}`));
    if (report.lanes)
        lines.push('', ...(0,_lane_words_js__WEBPACK_IMPORTED_MODULE_5__/* .lanesInWords */ .Qp)(report.lanes).map((line, index) => (index > 0 ? `  - ${line}` : line)));
    if (report.playtest) {
        const told = (0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_6__/* .playtestLines */ .c_)(report.playtest).map((line) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line), 300)}`);
        lines.push('', (0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_6__/* .playtestHeadline */ .rs)(report.playtest), ...told);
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
function headline({ findings, coverage, status, run, shard, sources }, hasExisting) {
    if (findings.length === 0 && (0,_findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdleShard */ .Jw)({ shard, sources }))
        return 'This shard had nothing to do.';
    const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const where = `${pages > 0 ? ` on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pages, 'page')}` : ''}, in ${Math.max(1, Math.round(run.seconds))} s`;
    const areNew = findings.every(({ source, change }) => ['scout', 'playtest'].includes(source) && change === 'new');
    if (findings.length > 0)
        return `${status === 'partial' ? 'Partial run: ' : ''}${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings.length, areNew ? 'new problem' : 'problem')} found${where}.`;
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
    return [
        '',
        `  ${severity.padEnd(6)}  ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(title), 160)}`,
        `          ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where.filter(Boolean).join(' ')), 160)} (${rule}, ${(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpinion */ .Z_)(finding) ? `${proof}, ` : ''}${id})`,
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
        ...review.criteria.map(({ verdict, text }) => `  ${_review_words_js__WEBPACK_IMPORTED_MODULE_7__/* .VERDICT_WORDS */ ._G[verdict]}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), 200)}`),
        ...review.criteriaUnread.map((where) => `  Could not read: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where)}`),
    ];
    const spent = `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(turns ?? 0, 'call')} to ${review.model}, ${costUsd === null ? 'cost unknown' : (0,_cost_js__WEBPACK_IMPORTED_MODULE_3__/* .dollars */ .E)(costUsd)}`;
    return [
        ...(criteria.length > 0 ? ['', 'Acceptance criteria:', ...criteria] : []),
        ...(review.units.length > 0 ? ['', `The diff, by risk: ${(0,_review_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sharesInWords */ .P2)(review)} (${spent}).`] : []),
    ];
}


/***/ }),

/***/ 49467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ FIRST_ROUND)
/* harmony export */ });
const FIRST_ROUND = {
    entries: [],
    marks: () => new Set(),
    commentOn: () => undefined,
    stepsOf: () => undefined,
    probeOf: () => undefined,
    head: '',
    spentUsd: 0,
    paused: false,
};


/***/ }),

/***/ 87875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tq: () => (/* binding */ findRecord),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   rP: () => (/* binding */ keepRecord),
/* harmony export */   vZ: () => (/* binding */ isOnDefaultBranch)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63267);
/* harmony import */ var _findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72319);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81107);




function isOnDefaultBranch({ target: { eventName, ref, defaultBranch } }) {
    return eventName === 'schedule' || (eventName === 'push' && ref === `refs/heads/${defaultBranch}`);
}
/** Keeps what the scout found on the default branch. */
async function keepRecord(result, workflow, context) {
    const { sha, runId, runAttempt } = workflow.target;
    // An entry cannot be replaced, so each run has a key of its own.
    const key = `${prefixOf(workflow, context)}${sha}-${runId}-${runAttempt}`;
    await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .saveText */ .L8)(key, JSON.stringify((0,_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_2__/* .recordOf */ .zv)(result, sha)), accessOf(context));
}
/** The record of this commit, or else the newest. */
async function findRecord(commit, workflow, context) {
    const prefix = prefixOf(workflow, context);
    const text = await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .restoreText */ .s2)([`${prefix}${commit ?? ''}`, prefix], accessOf(context));
    return text === undefined ? undefined : (0,_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRecord */ .Hh)(text);
}
function prefixOf({ step }, { settings }) {
    return `outrider-baseline-${_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_2__/* .RECORD_VERSION */ .hl}-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .B)(settings.name, step)}-`;
}
/** The path is relative where it can be, because the workspace's own differs between runners. */
function accessOf({ settings, log, signal }, name = '.baseline.json') {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(settings.out, name);
    const fromHere = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', path);
    return { file: fromHere.startsWith('..') ? path : fromHere, log, signal };
}


/***/ }),

/***/ 80991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ objectionToReading),
/* harmony export */   Km: () => (/* binding */ objectionToRunning),
/* harmony export */   QO: () => (/* binding */ objectionToProbes)
/* harmony export */ });
/** Events that may carry secrets and a write token even when the pull request comes from a fork. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'issue_comment', 'workflow_run'];
/** Why the workspace's code must not be built or served, if it must not. */
function objectionToRunning(pull) {
    if (pull?.fork && PRIVILEGED_EVENTS.includes(pull.target.eventName)) {
        return (`Outrider does not run a fork's code under ${pull.target.eventName}, where it could reach the repository's secrets. ` +
            'Use the pull_request event, or give only the "url" of a preview.');
    }
    return objectionToReading(pull);
}
/** Why the workspace says nothing about the pull request, if it does not. */
function objectionToReading(pull) {
    if (!pull || pull.checkedOut)
        return undefined;
    return (`The workspace does not hold the pull request's head, which ${pull.target.eventName} does not check out by itself. ` +
        `Give actions/checkout "ref: refs/pull/${pull.number}/head", or use the pull_request event.`);
}
/** A fork's author could steer the model into writing any code, which would then run beside the key. */
function objectionToProbes(pull) {
    return pull?.fork ? "Outrider runs no model-written code for a fork's pull request." : undefined;
}


/***/ }),

/***/ 23804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ conclude),
/* harmony export */   d: () => (/* binding */ failuresOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_fix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15995);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33277);
/* harmony import */ var _report_verify_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87431);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97941);





/** Why a source that was asked for examined nothing. */
function failuresOf({ sources }) {
    return sources
        .filter(({ status }) => status === 'failed')
        .map(({ source, error }) => error ?? `The ${source} examined nothing.`);
}
/** The exit code of a run, and the reason when it is not 0. */
function conclude({ failures, blocking, report }, { failOn }) {
    if (failures.length > 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.couldNotRun, reason: failures.join('\n') };
    if (report.fix) {
        return (0,_findings_fix_js__WEBPACK_IMPORTED_MODULE_1__/* .isMended */ .M)(report.fix) ? { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.passed } : { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.gateFailed, reason: 'No fix was verified.' };
    }
    const failed = (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .failedLanes */ .xn)(report.verify);
    if (failed.length > 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.gateFailed, reason: `The gate failed: ${(0,_report_verify_words_js__WEBPACK_IMPORTED_MODULE_3__/* .failedInWords */ .uW)(failed)}.` };
    if (blocking.length === 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.passed };
    const ids = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(blocking.map(({ id }) => id), 5);
    const unknown = blocking.some(({ source, change }) => ['scout', 'playtest'].includes(source) && change === 'unknown');
    const baseline = unknown
        ? ' Findings that were not compared with the base count too, and may be older; a baseline would narrow it.'
        : '';
    return {
        code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.gateFailed,
        reason: `The gate failed: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(blocking.length, 'open finding')} at or above ${failOn} (${ids}).${baseline}`,
    };
}


/***/ }),

/***/ 3987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ findFooting),
/* harmony export */   Z: () => (/* binding */ holdsHead)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30642);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65091);
/* harmony import */ var _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49467);




/** Events whose default checkout is the pull request as the event saw it. */
const CHECKS_OUT_THE_PULL = ['pull_request', 'deployment_status'];
async function findFooting({ workflow, workspace, settings, log, signal }) {
    const commit = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headCommit */ .Qo)(workspace);
    if (!workflow?.target.pull)
        return { commit, earlier: _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__/* .FIRST_ROUND */ .u };
    const { github, target } = workflow;
    const { headSha, number } = workflow.target.pull;
    const checkedOut = CHECKS_OUT_THE_PULL.includes(target.eventName) || (await holdsHead(workspace, headSha));
    // The sources can do without either, and publishing says what the absence costs.
    const cancelled = (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(signal, 'abort').then(() => undefined);
    const ifPossible = (what, reading) => Promise.race([reading, cancelled]).catch((error) => {
        log.warning(`The pull request's ${what} could not be read: ${(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .explainFailure */ .SP)(error, 'pull-requests: write')}`);
        return undefined;
    });
    const { loadPullDiff } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(9788)]).then(__webpack_require__.bind(__webpack_require__, 49788));
    const { earlierOf, loadHistory } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(5811)]).then(__webpack_require__.bind(__webpack_require__, 25014));
    const [diff, history] = await Promise.all([
        ifPossible('diff', loadPullDiff(github, target, checkedOut ? workspace : undefined)),
        ifPossible('earlier rounds', loadHistory(github, number, settings.name)),
    ]);
    return {
        commit: checkedOut ? commit : headSha,
        pull: { ...workflow.target.pull, github, target, checkedOut },
        diff,
        earlier: history ? earlierOf(history) : _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__/* .FIRST_ROUND */ .u,
        blind: !history,
    };
}
/** Whether the workspace is at this commit, or at a merge of it. */
async function holdsHead(workspace, head) {
    return (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headCommit */ .Qo)(workspace)) === head || (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOfHead */ .$1)(workspace)).includes(head);
}


/***/ }),

/***/ 2024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ planSources),
/* harmony export */   s: () => (/* binding */ getsNoSecrets)
/* harmony export */ });
/* harmony import */ var _app_app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71539);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _settings_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6397);
/* harmony import */ var _settings_focus_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16435);
/* harmony import */ var _checkout_guard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80991);
/* harmony import */ var _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71318);






function getsNoSecrets({ pull, eventName }) {
    const isOutsider = pull !== undefined && (pull.fork || process.env.GITHUB_ACTOR === 'dependabot[bot]');
    return isOutsider && /^pull_request(?!_target)/.test(eventName);
}
const NO_KEY = 'this pull request gets no secrets, so there is no key for a model';
const NO_PASSWORD = 'this pull request gets no secrets, so there is no password to sign in with';
const NO_LANES = 'No model explored the app, so the words of `focus` had no effect.';
function playedIn(settings) {
    const { command, personas, program } = settings;
    if (!command.includes('playtest') && !(command.includes('auto') && personas.length > 0))
        return undefined;
    if (program !== undefined)
        return 'program';
    if ((0,_app_app_js__WEBPACK_IMPORTED_MODULE_0__/* .namesAnApp */ .V)(settings))
        return 'app';
    throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3('The personas have nothing to play. Set "url", "start" or "serve" for a web app, or "program" for a text program.');
}
function verifies({ command, verify, reports }) {
    const hasLanes = verify.length + reports.length > 0;
    if (command.includes('verify') && !hasLanes) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3('"verify" has nothing to run. Name lanes under "verify" in the config file, as in "unit: { run: npm test }", or set "reports".');
    }
    return hasLanes && (command.includes('verify') || command.includes('auto'));
}
function planSources(settings, { model, pull, secretsWithheld }) {
    const auto = settings.command.includes('auto');
    const asked = settings.command.includes('review');
    const canReview = model !== undefined || settings.sarif.length > 0;
    const reviews = asked || (auto && pull !== undefined);
    const scouts = settings.command.includes('scout') || (auto && (0,_app_app_js__WEBPACK_IMPORTED_MODULE_0__/* .namesAnApp */ .V)(settings));
    const played = playedIn(settings);
    const visits = scouts || played === 'app';
    const isLockedOut = visits && secretsWithheld && (0,_settings_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .lacksPassword */ .wB)(settings);
    if (visits && !isLockedOut)
        (0,_settings_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSignIn */ .ZE)(settings);
    const playtest = played === 'app' && isLockedOut ? undefined : played;
    const plan = {
        scout: scouts && !isLockedOut,
        lanes: scouts && !isLockedOut && settings.lanes > 0 ? model : undefined,
        playtest,
        players: playtest && model,
        review: reviews ? model : undefined,
        sarif: reviews && settings.sarif.length > 0,
        verify: verifies(settings),
        notes: asked && !model && secretsWithheld ? [`No model reviewed the diff: ${NO_KEY}.`] : [],
    };
    if (isLockedOut)
        plan.notes.push(`The app was not visited: ${NO_PASSWORD}.`);
    const unprobed = plan.review && settings.probes && (0,_checkout_guard_js__WEBPACK_IMPORTED_MODULE_3__/* .objectionToProbes */ .QO)(pull);
    if (unprobed)
        plan.notes.push(unprobed);
    if (plan.scout && !plan.lanes && (0,_settings_focus_js__WEBPACK_IMPORTED_MODULE_4__/* .needsModel */ .p)(settings.focus))
        plan.notes.push(NO_LANES);
    if (asked && !canReview && !secretsWithheld) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3('"review" needs a model or results to import. Set "api-key" (or "api-url" and "model"), or "sarif".');
    }
    if (plan.scout || plan.playtest || plan.review || plan.sarif || plan.verify)
        return plan;
    if (secretsWithheld)
        throw new _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_5__/* .NothingToDo */ .i(isLockedOut ? NO_PASSWORD : NO_KEY);
    if (canReview)
        throw new _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_5__/* .NothingToDo */ .i('there is no pull request to review, and no app to visit');
    throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3('There is no app to visit and nothing to review with. Set "url", "start" or "serve" to scout an app, "api-key" or "sarif" to review the diff, or "verify" to run the tests.');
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


/***/ }),

/***/ 24624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ planOrIdle),
/* harmony export */   BJ: () => (/* binding */ withIdleScout),
/* harmony export */   Pm: () => (/* binding */ isShardNote),
/* harmony export */   oq: () => (/* binding */ shardRecord),
/* harmony export */   tC: () => (/* binding */ shareOf)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _findings_shard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21028);
/* harmony import */ var _playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6179);
/* harmony import */ var _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71318);




/** A shard reports even when the run has no work, or the merge could not tell it from one that crashed. */
function planOrIdle({ shard }, makePlan) {
    try {
        return makePlan();
    }
    catch (error) {
        if (!shard || !(error instanceof _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_3__/* .NothingToDo */ .i))
            throw error;
        return { scout: false, lanes: undefined, review: undefined, sarif: false, needless: error.message, notes: [] };
    }
}
/**
 * The plan and the settings, narrowed to this shard's personas, verify lanes and imports.
 * Routes and review units are known only later, so the scout and the review divide their own.
 */
function shareOf(whole, settings) {
    const { shard } = settings;
    if (!shard)
        return { plan: whole, settings };
    if (whole.needless)
        return { plan: { ...whole, notes: [`Nothing to do: ${whole.needless}.`] }, settings };
    const personas = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .dealt */ .h6)(shard, (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d$)(settings));
    const verify = lanesOf(shard, settings.verify);
    const reports = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard) ? settings.reports : [];
    const plan = {
        ...whole,
        ...(personas.length === 0 && { playtest: undefined, players: undefined }),
        sarif: whole.sarif && (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard),
        verify: whole.verify && verify.length + reports.length > 0,
        spenders: spendersOf(whole, shard, settings),
    };
    const hasWork = plan.scout || plan.playtest || plan.review || plan.sarif || plan.verify;
    return {
        plan: { ...plan, notes: [...plan.notes, hasWork ? shardNote(shard) : emptyNote(shard)] },
        settings: { ...settings, personas, verify, reports },
    };
}
/** Shards cannot tell each other what they spend, so all that may have work for a model get an equal part. */
function spendersOf({ review, lanes, players }, { count }, settings) {
    if (lanes || (review && players))
        return count;
    return review ? 'review' : Math.min(count, (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d$)(settings).length);
}
/** The `first` lanes build what the others need, so they go wherever another lane goes. */
function lanesOf(shard, lanes) {
    const others = lanes.filter(({ first }) => !first);
    if (others.length === 0)
        return (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard) ? [...lanes] : [];
    const own = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .dealt */ .h6)(shard, others);
    return own.length > 0 ? lanes.filter((lane) => lane.first || own.includes(lane)) : [];
}
function shardNote(shard) {
    return `This is shard ${(0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)(shard)}. \`merge\` joins the shards, publishes and applies \`fail-on\`.`;
}
function emptyNote(shard) {
    return `Shard ${(0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)(shard)} has nothing to do: the other shards have all of the work.`;
}
/** A note that a shard made about itself, which the merged report has no use for. */
function isShardNote(note, shard) {
    return note === shardNote(shard) || note === emptyNote(shard);
}
/** Every shard's scout loads the pages, so only its result shows that it had none of its own. */
function withIdleScout({ shard }, results) {
    const isIdle = ({ source, status, findings, coverage }) => source === 'scout' &&
        status === 'complete' &&
        findings.length === 0 &&
        coverage.routes.every(({ state }) => state === 'skipped') &&
        coverage.examined.every(({ gone }) => !gone?.length);
    return results.map((result) => (shard && isIdle(result) ? { ...result, idle: true } : result));
}
/** Takes the plan and the settings of the whole run. */
function shardRecord(whole, settings, workflow, blind) {
    return (settings.shard && {
        ...settings.shard,
        attempt: Number(workflow?.target.runAttempt) || 1,
        blind: blind || undefined,
        plan: planRecord(whole, settings),
        needless: whole.needless,
    });
}
function planRecord({ scout, lanes, playtest, review, sarif, verify }, settings) {
    return {
        commands: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...[scout, lanes, playtest, review, sarif, verify].map((part) => (part ? 1 : 0))),
        lanes: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...(verify ? settings.verify.map(({ name, first }) => (first ? `${name} first` : name)) : [])),
        personas: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...(playtest ? (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d$)(settings).map(({ name }) => name) : [])),
    };
}


/***/ }),

/***/ 6397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZE: () => (/* binding */ checkSignIn),
/* harmony export */   s1: () => (/* binding */ accountsOf),
/* harmony export */   tE: () => (/* binding */ withCredentials),
/* harmony export */   wB: () => (/* binding */ lacksPassword)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);
/* harmony import */ var _base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16504);


/** A role's secret is typed into the app, so it must never be one of the workflow's own. */
const NOT_FOR_THE_APP = /^(?:INPUT|ACTIONS|GITHUB|GH|RUNNER|ANTHROPIC|OPENAI)_|^OUTRIDER_API_KEY$|^(?:PATH|HOME)$/;
/** Fills in the secrets that variables hold. The roles' variables are removed, so that no child process inherits them. */
function withCredentials(settings, env) {
    const valueOf = (name) => (name && env[name]?.trim()) || undefined;
    const variables = settings.roles.flatMap(({ passwordEnv, totpEnv }) => [passwordEnv ?? [], totpEnv ?? []].flat());
    const taken = variables.find((name) => NOT_FOR_THE_APP.test(name));
    if (taken)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`roles: ${taken} is not a variable of your own. Put the secret in another.`);
    const filled = {
        ...settings,
        password: settings.password ?? (settings.username && valueOf('OUTRIDER_PASSWORD')),
        totpSecret: settings.totpSecret ?? (settings.username && valueOf('OUTRIDER_TOTP_SECRET')),
        roles: settings.roles.map((role) => ({
            ...role,
            password: valueOf(role.passwordEnv),
            totpSecret: valueOf(role.totpEnv),
        })),
    };
    for (const name of variables)
        delete env[name];
    return filled;
}
/** The first one explores. Empty when the scout is to stay signed out. */
function accountsOf({ roles, storageState, username, password, totpSecret }) {
    if (roles.length > 0)
        return roles;
    return storageState || username ? [{ name: undefined, storageState, username, password, totpSecret }] : [];
}
function lacksPassword(settings) {
    return accountsOf(settings).some(({ username, password }) => username && !password);
}
/** Throws unless the settings for signing in are whole, and names everything that is missing. */
function checkSignIn(settings) {
    const problems = [...ownProblems(settings), ...settings.roles.flatMap(roleProblems)];
    if (problems.length > 0)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(problems.join('\n'));
}
function ownProblems(settings) {
    const { roles, storageState, username, password, totpSecret, loginUrl } = settings;
    return [
        roles.length > 0 &&
            (storageState ?? username) &&
            '`roles` takes the place of `username` and `storage-state`. Make that account the first role.',
        username && !password && '`username` needs `password`. Give it as an input, or in OUTRIDER_PASSWORD.',
        !username && (password ?? totpSecret) && `\`${password ? 'password' : 'totp-secret'}\` needs \`username\`.`,
        totpSecret && !(0,_base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__/* .readTotpKey */ .d)(totpSecret) && '`totp-secret` must be a Base32 key or an otpauth:// address.',
        loginUrl &&
            !accountsOf(settings).some((account) => account.username) &&
            '`login-url` needs `username` and `password`, or a role that has them.',
        loginUrl &&
            !isOnTheApp(loginUrl, settings) &&
            '`login-url` must be a path, or an address on the app or on one of its `origins`. Add its origin there.',
    ].filter((problem) => typeof problem === 'string' && problem !== '');
}
function roleProblems({ name, storageState, username, passwordEnv, password, totpEnv, totpSecret }) {
    const problem = (words) => [`roles: "${name}" ${words}`];
    if (!username && !storageState)
        return problem('needs `storage-state`, or `username` and `password-env`.');
    if (!username)
        return (passwordEnv ?? totpEnv) ? problem('needs `username`.') : [];
    if (!passwordEnv)
        return problem('needs `password-env`, the name of the variable that holds its password.');
    if (!password)
        return problem(`takes its password from ${passwordEnv}, which is empty. Set it under \`env\`.`);
    if (totpEnv && !(0,_base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__/* .readTotpKey */ .d)(totpSecret ?? ''))
        return problem(`takes its TOTP secret from ${totpEnv}, which must hold a Base32 key or an otpauth:// address.`);
    return [];
}
function isOnTheApp(loginUrl, { url, origins }) {
    const originOf = (address) => URL.parse(address.replaceAll('{port}', '1'))?.origin;
    if (!/^[a-z][a-z\d+.-]*:|^\/\//i.test(loginUrl))
        return true;
    const origin = originOf(loginUrl);
    return origin !== undefined && [url ?? '', ...origins].some((own) => originOf(own) === origin);
}


/***/ }),

/***/ 16435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ routesIn),
/* harmony export */   p: () => (/* binding */ needsModel)
/* harmony export */ });
function wordsOf(focus = '') {
    return focus.split(/[\s,`"'()]+/).filter(Boolean);
}
const isRoute = (word) => /^\/(?!\/)/.test(word);
/** The words of a focus that are routes. */
function routesIn(focus) {
    return wordsOf(focus)
        .filter(isRoute)
        .map((word) => word.replace(/(?<![.:;!?])[.:;!?]+$/, ''));
}
/** Whether it says more than routes, which only a model can follow. */
function needsModel(focus) {
    return !wordsOf(focus).every(isRoute);
}


/***/ })

};
