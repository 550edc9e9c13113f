export const id = 3294;
export const ids = [3294];
export const modules = {

/***/ 98554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _v: () => (/* binding */ isOnChangedLine),
/* harmony export */   p_: () => (/* binding */ rangeFor),
/* harmony export */   r4: () => (/* binding */ anchorFor)
/* harmony export */ });
function isOnChangedLine(diff, location) {
    return location !== undefined && firstChangedLine(diff, location) !== undefined;
}
function anchorFor(diff, location) {
    if (!location)
        return undefined;
    const line = diff.anchors.get(location.path)?.get(firstChangedLine(diff, location) ?? location.line);
    return line === undefined ? undefined : { path: location.path, line };
}
/** Exactly these lines at the head, if they follow each other there too and lie within one hunk. */
function rangeFor(diff, location) {
    if (!location)
        return undefined;
    const { path, line, endLine = line } = location;
    const anchors = diff.anchors.get(path);
    const first = anchors?.get(line);
    if (first === undefined || endLine < line)
        return undefined;
    for (let next = line + 1; next <= endLine; next++)
        if (anchors?.get(next) !== first + next - line)
            return undefined;
    return endLine === line ? { path, line: first } : { path, startLine: first, line: first + endLine - line };
}
function firstChangedLine(diff, { path, line, endLine = line }) {
    const changed = diff.changedLines.get(path);
    if (changed?.has(line))
        return line;
    return endLine > line ? [...(changed ?? [])].find((other) => other > line && other <= endLine) : undefined;
}


/***/ }),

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

/***/ 92263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ shardArtifactName),
/* harmony export */   v: () => (/* binding */ latestShardArtifacts)
/* harmony export */ });
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95451);

const SHARD_PART = new RegExp(String.raw `^-shard-(\d+-of-\d+)(?:-attempt-(\d+))?${_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .NAME_SUFFIX */ .w}$`);
/** The attempts of a workflow run share one list of artifacts. */
function shardArtifactName(name, { index, count, attempt }) {
    return `${name}-shard-${index}-of-${count}${attempt > 1 ? `-attempt-${attempt}` : ''}`;
}
/** For each shard, what its last attempt left. After "re-run failed jobs" those are not all of one attempt. */
function latestShardArtifacts(artifacts, name) {
    const shards = artifacts.flatMap((artifact) => {
        const [, shard, attempt = '1'] = SHARD_PART.exec(artifact.name.slice(name.length)) ?? [];
        return shard && artifact.name.startsWith(name) ? { artifact, shard, attempt: Number(attempt) } : [];
    });
    return shards
        .filter(({ shard, attempt }) => !shards.some((other) => other.shard === shard && other.attempt > attempt))
        .map(({ artifact }) => artifact);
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

/***/ 53294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/report/markdown.js
var markdown = __webpack_require__(80231);
// EXTERNAL MODULE: ./src/report/summary.js
var summary = __webpack_require__(49116);
// EXTERNAL MODULE: ./src/diff/placement.js
var placement = __webpack_require__(98554);
// EXTERNAL MODULE: ./src/report/sarif.js + 1 modules
var report_sarif = __webpack_require__(15140);
// EXTERNAL MODULE: ./src/rounds/standing.js
var rounds_standing = __webpack_require__(19679);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/findings/coverage.js
var findings_coverage = __webpack_require__(9092);
;// CONCATENATED MODULE: ./src/rounds/examination.js


function placesOf({ routes }) {
    return routes.map((route) => (0,hash/* shortHash */.B)(route));
}
function examinationOf({ coverage, sources }) {
    const ran = new Set(sources.filter(({ status }) => status !== 'failed').map(({ source }) => source));
    const listedRoutes = new Set(coverage.routes.map(({ route }) => (0,hash/* shortHash */.B)(route)));
    const skipped = coverage.routes.some(({ state }) => state === 'skipped');
    const statements = coverage.examined
        .filter(({ source }) => ran.has(source))
        .map((examined) => ({
        ...examined,
        places: new Set(examined.places.map((place) => (0,hash/* shortHash */.B)(place))),
        gone: new Set(examined.gone),
    }));
    function about({ source, scope, rule, behind }) {
        const all = statements.filter((examined) => examined.source === source && examined.scope === scope);
        const forRule = all.filter((examined) => (0,findings_coverage/* wouldShow */.BF)(examined, rule, behind === true));
        const exhaustive = forRule.length > 0 && all.some((examined) => examined.exhaustive);
        const isListed = (place) => listedRoutes.has(place) || all.some(({ places }) => places.has(place));
        const isCleared = (place) => forRule.some(({ places }) => places.has(place)) || (exhaustive && !isListed(place));
        return { all, exhaustive, isCleared };
    }
    return {
        unexamined(entry) {
            const { isCleared } = about(entry);
            return (entry.places ?? []).filter((place) => !isCleared(place));
        },
        saysGone: (entry) => statements.some(({ source, gone }) => source === entry.source && gone.has(entry.id)),
        covers(entry) {
            const { all, exhaustive, isCleared } = about(entry);
            if (entry.places?.length)
                return entry.places.every(isCleared);
            if (entry.location)
                return isCleared((0,hash/* shortHash */.B)(entry.location.path));
            // Nobody knows where it was, so only a look at everything will do.
            return exhaustive && !skipped && all.every(({ places }) => [...places].every(isCleared));
        },
    };
}

// EXTERNAL MODULE: ./src/rounds/ledger.js
var rounds_ledger = __webpack_require__(16306);
// EXTERNAL MODULE: ./src/findings/route-pattern.js
var route_pattern = __webpack_require__(77818);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: ./src/rounds/costs.js
var costs = __webpack_require__(97373);
// EXTERNAL MODULE: ./src/rounds/memory.js
var rounds_memory = __webpack_require__(44376);
// EXTERNAL MODULE: ./src/rounds/outbox.js
var outbox = __webpack_require__(85118);
// EXTERNAL MODULE: ./src/rounds/trace.js
var trace = __webpack_require__(31290);
;// CONCATENATED MODULE: ./src/rounds/round.js











/** The summary has no room to explain more findings than this. */
const MOST_EXPLAINED = 30;
/** Decides what a run's findings mean for a pull request, given what earlier runs have said. */
function planRound(input) {
    const { report, head, threads, diff } = input;
    const round = input.ledger.round + Number(input.ledger.head !== head);
    const before = (0,rounds_memory/* recollect */._)(input, { head, round });
    const examination = examinationOf(report);
    const threaded = new Set(threads.map(({ findingId }) => findingId));
    const isOutside = ({ id, source, location }) => source === 'sarif' &&
        !diff?.anchors.has(location?.path ?? '') &&
        !['open', 'dismissed'].includes(before.get(id)?.state ?? '');
    const findings = report.findings.filter((finding) => !(0,findings_finding/* onlyInforms */.LA)(finding)).sort(findings_finding/* byImportance */.G5);
    const seen = new Map(findings.filter((one) => !one.carried && !isOutside(one)).map((one) => [one.id, one]));
    const followed = new Map(findings.filter(({ carried }) => carried).map((finding) => [finding.id, finding]));
    const entries = new Map();
    for (const finding of seen.values()) {
        const earlier = before.get(finding.id);
        const places = [...new Set([...placesOf(finding), ...(earlier ? examination.unexamined(earlier) : [])])];
        // On the pages where this run did not see it, it may still lie behind a control.
        const kept = earlier?.behind && places.length > new Set(finding.routes).size && { behind: earlier.behind };
        const history = afterSeeing(finding, earlier, { ...input, round, threaded: threaded.has(finding.id) });
        entries.set(finding.id, {
            ...(0,rounds_ledger/* entryOf */.Ms)(finding),
            ...kept,
            places: places.length > 0 ? places : undefined,
            ...history,
        });
    }
    const isHidden = hiding(input);
    for (const earlier of before.values()) {
        if (seen.has(earlier.id))
            continue;
        const { location, trace } = followed.get(earlier.id) ?? earlier;
        const entry = { ...earlier, location, trace: trace ?? earlier.trace, carried: true };
        const found = examination.saysGone(entry) || (!followed.has(entry.id) && examination.covers(entry));
        const gone = found && entry.goneIn === undefined && entry.state !== 'fixed';
        if (isHidden(entry))
            entries.set(entry.id, { ...entry, ignored: true });
        else if (!gone)
            entries.set(entry.id, followed.has(entry.id) ? { ...entry, ignored: undefined } : entry);
        else if (threaded.has(entry.id) || isNews(entry))
            entries.set(entry.id, afterGoing(entry, round));
    }
    (0,rounds_memory/* applyDismissals */.x)(entries, input);
    const comments = (0,outbox/* chooseComments */.Y2)(entries, seen, new Set(followed.keys()), input);
    const updates = (0,outbox/* chooseUpdates */.QS)(entries, threads, (id) => seen.has(id));
    const raised = [...seen.keys()].filter((id) => {
        const entry = entries.get(id);
        return entry?.state === 'open' && entry.since === round && before.get(id)?.state !== 'open';
    });
    const ledger = { ...input.ledger, ...bookkeeping(input), round, head, entries: withFewMessages(entries) };
    return { ledger, comments, updates, raised, outside: findings.filter(isOutside) };
}
function afterSeeing(finding, earlier, { round, diff, ledger, threaded, settings }) {
    if (earlier?.state === 'dismissed')
        return { state: 'dismissed', since: earlier.since, owed: earlier.owed };
    const held = { state: 'held', since: earlier?.state === 'held' ? earlier.since : round };
    if (finding.change === 'existing')
        return held;
    if (earlier?.state === 'open')
        return { state: 'open', since: earlier.since, owed: earlier.owed, late: earlier.late };
    if (threaded && !earlier)
        return { state: 'open', since: 0 };
    if (finding.proof === 'flaky' || (0,findings_finding/* isOpinion */.Z_)(finding) || finding.mayRepeat)
        return held;
    if (threaded || earlier?.state === 'fixed')
        return { state: 'open', since: round, owed: true };
    // A failing lane fails the check, so it is the author's to answer for wherever its test lies.
    const isBlamed = finding.change === 'new' || finding.source === 'verify';
    if (!isBlamed && !(diff && (0,placement/* isOnChangedLine */._v)(diff, finding.location)))
        return held;
    // Marks can be lost, so what was held back stays so for as long as its own text is the same.
    const late = earlier ? earlier.late && (finding.late || (0,trace/* isSameText */.cZ)(earlier.trace, finding.trace)) : finding.late;
    const askedFor = !settings.holdLate || (settings.full && finding.source === 'review');
    if (late && finding.severity !== 'high' && !askedFor)
        return { ...held, late: true };
    const forgotten = ledger.forgotten[finding.source];
    if (!earlier && forgotten && (0,findings_finding/* isAtLeast */.du)(forgotten, finding.severity))
        return { state: 'open', since: 0 };
    return { state: 'open', since: round, owed: true, late: late || undefined };
}
function afterGoing(entry, round) {
    const gone = { ...entry, goneIn: round, ignored: undefined, late: undefined };
    return entry.state === 'dismissed' ? gone : { ...gone, state: 'fixed', owed: true };
}
/** Not the going of what was never raised, nor of an import with no trace, which may be here under another id. */
function isNews({ state, source, trace, title }) {
    return state === 'dismissed' || (state === 'open' && !(source === 'sarif' && !trace && title === undefined));
}
/** Whether the settings hide an entry, or exclude every route where it was seen, so that nothing will look again. */
function hiding({ report, settings }) {
    const patterns = [...settings.exclude, ...settings.ignore.filter((entry) => entry.startsWith('/'))];
    const routes = [...report.coverage.routes.map(({ route }) => route), ...patterns];
    const shunned = new Set(routes.filter((0,route_pattern/* routeMatcher */.O)(patterns)).map((route) => (0,hash/* shortHash */.B)(route)));
    const ignored = new Set(report.ignored);
    return (entry) => ignored.has(entry.id) ||
        (entry.places !== undefined && entry.places.every((place) => shunned.has(place))) ||
        (0,tuning/* tuneFindings */.h)([(0,rounds_ledger/* recall */.I9)(entry)], settings).ignored.length > 0;
}
/** A source that did not run keeps what it had. So does any source when there is no diff to place its findings in. */
function bookkeeping({ ledger, report, diff, head }) {
    const complete = new Set(report.sources.filter((one) => one.status === 'complete').map((one) => one.source));
    const ran = Object.fromEntries(report.sources.map(({ source, status }) => [source, { head, status }]));
    return {
        marks: { ...ledger.marks, ...(diff && report.marks) },
        sources: { ...ledger.sources, ...ran },
        forgotten: Object.fromEntries(Object.entries(ledger.forgotten).filter(([source]) => !diff || !complete.has(source))),
        costs: (0,costs/* addCosts */.Iu)(ledger.costs, (0,costs/* costOf */.ho)(report, head)),
    };
}
/** A model does not say a thing twice, so its messages and steps are all kept. */
function withFewMessages(entries) {
    let room = MOST_EXPLAINED;
    return [...entries.values()].map((entry) => {
        const isModels = entry.source === 'review' || entry.replay !== undefined;
        const explained = isModels || (entry.state === 'open' && !entry.threaded && room-- > 0);
        return explained && (0,rounds_ledger/* isStanding */.Pj)(entry)
            ? entry
            : { ...entry, message: undefined, replay: undefined, probe: undefined };
    });
}

;// CONCATENATED MODULE: ./src/publish/carried-alerts.js




/** A branch has no ledger, so its open alerts tell which of the scout's findings this run had no chance to see. */
function carriedAlerts(alerts, input) {
    const { report } = input;
    const [examination, isHidden] = [examinationOf(report), hiding(input)];
    const seen = new Set(report.findings.map(({ id }) => id));
    const scopes = [...new Set(report.coverage.examined.map(({ scope }) => scope))];
    return alerts
        .filter(({ category }) => category.replace(/\/$/, '') === `${report.run.name}/scout`)
        .flatMap((alert) => (0,report_sarif/* findingOfAlert */.V)(alert) ?? [])
        .filter((finding) => {
        const entry = { ...(0,rounds_ledger/* entryOf */.Ms)(finding), places: placesOf(finding), state: 'open', since: 0 };
        return (!seen.has(entry.id) && !isHidden(entry) && !scopes.some((scope) => examination.covers({ ...entry, scope })));
    });
}

;// CONCATENATED MODULE: ./src/publish/revision.js
/** Events whose `GITHUB_SHA` is the default branch's, whatever the workflow then checks out. */
const DETACHED_EVENTS = ['workflow_run', 'issue_comment', 'pull_request_target'];
/** What code scanning files the results under, or why there is nothing to file them under. `commit` was examined. */
function revisionFor(target, commit) {
    const { pull, ref, sha, eventName } = target;
    if (eventName === 'merge_group' || ref.startsWith('refs/heads/gh-readonly-queue/')) {
        return { none: "a merge queue's branch is temporary" };
    }
    if (pull) {
        const merged = ref === `refs/pull/${pull.number}/merge` && commit !== pull.headSha;
        return merged ? { ref, sha } : { ref: `refs/pull/${pull.number}/head`, sha: pull.headSha };
    }
    if (!/^refs\/(?:heads|tags)\//.test(ref))
        return { none: 'this commit belongs to no branch or pull request' };
    if (DETACHED_EVENTS.includes(eventName) && commit !== undefined && commit !== sha) {
        return { none: `the commit that was examined is not the head of ${ref}` };
    }
    return { ref, sha };
}

;// CONCATENATED MODULE: ./src/publish/alerts.js





/**
 * Sends findings to code scanning, and says whether it did. An upload closes every alert that it leaves out, so
 * `carriesOver` tells whether `findings` holds those that this run had no chance to see.
 */
async function sendAlerts(input, findings, carriesOver) {
    const { github, target, report, settings, log } = input;
    if (!settings.uploadSarif)
        return false;
    const revision = revisionFor(target, report.run.commit);
    if ('none' in revision) {
        log.info(`Nothing is sent to code scanning: ${revision.none}.`);
        return false;
    }
    const sarifOf = (sources, all) => (0,report_sarif/* toSarif */.z)({ ...report, sources }, { anchor: anchorOf(input), findings: all });
    let sarif = sarifOf(report.sources, findings);
    const tool = sarif.runs[0]?.tool.driver.name;
    if (tool === undefined)
        return false;
    const mayHaveMissed = report.sources.some((outcome) => outcome.source === 'scout' || stoppedShort(outcome));
    const open = !carriesOver && mayHaveMissed ? await github.openAlerts(revision.ref, tool) : [];
    if (open.length > 0) {
        const whole = report.sources.filter((source) => !stoppedShort(source));
        if (whole.length < report.sources.length)
            log.info('Code scanning keeps its earlier alerts for what stopped early, since an upload would mark them fixed.');
        sarif = sarifOf(whole, [...findings, ...carriedAlerts(open, input)]);
        if (sarif.runs.length === 0)
            return false;
    }
    const state = await github.uploadSarif(sarif, revision);
    log.info(state === 'processed' ? 'Code scanning accepted the findings.' : 'Code scanning is still processing the findings.');
    return true;
}
/**
 * GitHub shows an alert on a pull request if it lies on a changed line. The backlog must not: it would, for one, in the
 * pull request that adds the workflow file, on which findings with no location are anchored.
 */
function pullAlerts(input, standing, outside) {
    const { diff } = input;
    const anchor = { path: anchorOf(input), line: 1 };
    const known = (0,rounds_standing/* unsettled */.N)(standing)
        .filter(({ entry, finding }) => entry.state === 'open' || (diff && !(0,placement/* isOnChangedLine */._v)(diff, finding.location ?? anchor)))
        .map(({ finding }) => finding);
    return diff ? [...known, ...outside] : known;
}
function anchorOf({ settings, target }) {
    return settings.sarifAnchor?.replace(/^\.\//, '') ?? target.workflowPath;
}
/** A large app ends every run at `max-routes`, and must still get its alerts. Those of the pages left are carried. */
function stoppedShort({ status, stop }) {
    return status === 'partial' && stop !== 'routes';
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
;// CONCATENATED MODULE: ./src/publish/annotations.js



/** The runner shows ten of each level for a step. Some are left for the run's own warnings and errors. */
const ROOM = { error: 8, warning: 6, notice: 8 };
/** Annotations for the first of these findings. */
function annotate(findings, { diff, settings }) {
    const blocking = new Set((0,gate/* blockingFindings */.U)(findings, settings.failOn));
    const room = { ...ROOM };
    return findings.flatMap((finding) => {
        const { title, message, routes, location, severity } = finding;
        const level = blocking.has(finding) ? 'error' : severity === 'low' ? 'notice' : 'warning';
        if (room[level]-- <= 0)
            return [];
        const seen = routes.length > 0 ? `\nSeen on ${(0,base_text/* truncate */.xv)((0,base_text/* listSome */.XT)(routes), 500)}` : '';
        const place = (diff && (0,placement/* anchorFor */.r4)(diff, location)) ?? (location && { path: location.path, line: location.line });
        return [{ level, title: (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(title), 200), message: `${(0,base_text/* truncate */.xv)(message, 2000)}${seen}`, ...place }];
    });
}

// EXTERNAL MODULE: ./src/publish/deliveries.js
var publish_deliveries = __webpack_require__(32577);
// EXTERNAL MODULE: ./src/publish/files.js
var files = __webpack_require__(51994);
// EXTERNAL MODULE: ./src/findings/verification.js
var verification = __webpack_require__(33277);
// EXTERNAL MODULE: ./src/report/review-parts.js
var review_parts = __webpack_require__(93013);
// EXTERNAL MODULE: ./src/report/summary-parts.js
var summary_parts = __webpack_require__(27979);
;// CONCATENATED MODULE: ./src/report/account.js




const FOLD_ROOM = 1500;
/** The round's ledger, with all that the summary says about the run itself. */
function withAccount({ ledger, outside }, report, { failOn, ...rest }) {
    const account = {
        ...rest,
        status: report.status,
        checked: (0,summary_parts/* whatWasChecked */.hI)(report),
        shortfall: (0,summary_parts/* shortfall */.SE)(report),
        folds: (0,summary_parts/* closingFolds */.WW)(report, FOLD_ROOM),
        commit: report.run.commit,
        sources: report.sources.map(({ source }) => source),
        failedLanes: (0,verification/* failedLanes */.xn)(report.verify),
        outside: outside.length,
        outsideBlocking: (0,gate/* blockingFindings */.U)(outside, failOn).length,
    };
    return { ...ledger, account, review: report.review ? (0,review_parts/* digestReview */.Dn)(report.review, ledger.head) : ledger.review };
}

// EXTERNAL MODULE: ./src/rounds/merge-ledgers.js
var merge_ledgers = __webpack_require__(27600);
// EXTERNAL MODULE: ./src/rounds/past-rounds.js
var past_rounds = __webpack_require__(93201);
// EXTERNAL MODULE: ./src/rounds/stored-ledger.js
var stored_ledger = __webpack_require__(39716);
// EXTERNAL MODULE: ./src/findings/combine.js
var combine = __webpack_require__(20097);
;// CONCATENATED MODULE: ./src/publish/blind-import.js


const WITHHELD = {
    source: 'sarif',
    status: 'failed',
    stop: 'could-not-start',
    error: 'Imported results were not posted, as the earlier rounds could not be read in time. Run the job again.',
};
/** Ids that were made without the ledger would repeat its findings under new names, and close the old ones. */
function withoutBlindImport(report, memory) {
    const isImport = ({ source }) => source === 'sarif';
    if (!report.sources.some(isImport) || ![...(0,rounds_memory/* recollect */._)(memory).values()].some(isImport))
        return report;
    const sources = report.sources.map((outcome) => (isImport(outcome) ? WITHHELD : outcome));
    const { sarif: _withheld, ...marks } = report.marks ?? {};
    const findings = report.findings.filter((finding) => !isImport(finding));
    // A source that failed closes nothing.
    return { ...report, ...(0,combine/* overallOutcome */.iB)(sources), sources, findings, marks };
}

// EXTERNAL MODULE: ./src/publish/history.js + 1 modules
var publish_history = __webpack_require__(25014);
// EXTERNAL MODULE: ./src/publish/pull-writer.js + 2 modules
var pull_writer = __webpack_require__(3035);
// EXTERNAL MODULE: ./src/publish/record-cost.js
var record_cost = __webpack_require__(86768);
// EXTERNAL MODULE: ./src/publish/summary-view.js + 2 modules
var summary_view = __webpack_require__(22167);
;// CONCATENATED MODULE: ./src/publish/pull-round.js

















/** Publishes one round of a pull request. */
async function publishRound(input, pull, deliveries) {
    const { github, target, report, settings, diff } = input;
    const readHistory = () => deliveries.attempt('history', () => (0,publish_history.loadHistory)(github, pull.number, settings.name));
    const see = (ledger, threads, draft) => (0,summary_view/* viewOf */.d)(ledger, { target, settings, threads, draft, findings: report.findings });
    const early = input.history ?? (await readHistory());
    const expected = plan(input, pull, early).ledger;
    const preview = see(expected, early?.threads ?? [], pull.draft);
    if (early)
        await deliveries.attempt('page', () => input.writePage((0,past_rounds/* pastOf */.C)(expected)));
    const artifactUrl = await (0,files/* sendFiles */._)(input, deliveries, preview.summary);
    // Read last of all, so that a push, a command or another run's review during the run or the upload is noticed.
    const history = input.history || (early && artifactUrl) ? await readHistory() : early;
    const now = await deliveries.attempt('history', () => github.pullRequest(pull.number));
    const overtaken = now && whyOvertaken(now, pull.headSha);
    const draft = now?.draft ?? pull.draft;
    const round = plan(input, { ...pull, draft }, history ?? early, artifactUrl);
    const writer = (0,pull_writer/* pullWriter */.p)(github, pull, settings.name);
    let view = see(round.ledger, (history ?? early)?.threads ?? [], draft);
    if (overtaken) {
        input.log.info(overtaken);
        if (now.open)
            await deliveries.attempt('summary', () => (0,record_cost.recordCost)(input, pull));
    }
    else {
        const remembersAll = history && !history.rebuilt && Object.keys(history.ledger.forgotten).length === 0;
        const open = pullAlerts(input, view.standing, round.outside);
        const alerts = deliveries.attempt('sarif', () => sendAlerts(input, open, Boolean(remembersAll && diff)));
        if (history && now) {
            const sent = await sendRound(writer, deliveries, round, history.threads, artifactUrl);
            view = see(sent.ledger, sent.threads, draft);
            await deliveries.attempt('summary', () => writer.putSummary((current) => {
                const theirs = isSame(current, history.summaries) ? undefined : (0,publish_history/* storedLedger */.f4)(current, settings.name);
                const ledger = theirs ? (0,merge_ledgers/* mergeLedgers */.d)(sent.ledger, theirs) : sent.ledger;
                if (theirs)
                    view = see(ledger, sent.threads, draft);
                return (0,stored_ledger/* withLedger */.CA)(view.summary, ledger, settings.name);
            }));
        }
        await alerts;
    }
    return {
        open: [...(0,rounds_standing/* unsettled */.N)(view.standing).map(({ finding }) => finding), ...round.outside],
        dismissed: view.standing.dismissed.map(({ entry }) => entry.id),
        newFindings: overtaken ? 0 : round.raised.length,
        summary: (0,markdown/* paragraphs */.qN)(overtaken && `> ${overtaken}`, view.summary),
        annotations: overtaken ? [] : annotate(uncommented(view.standing, input, deliveries, draft), input),
        artifactUrl,
    };
}
function plan(input, pull, history = publish_history/* NO_HISTORY */.Vo, artifactUrl) {
    const { settings, diff } = input;
    const report = input.blind ? withoutBlindImport(input.report, history) : input.report;
    const round = planRound({ ...history, report, diff, settings, head: pull.headSha, draft: pull.draft });
    const circumstances = {
        artifactUrl,
        diffRead: diff !== undefined,
        rebuilt: history.rebuilt,
        failOn: settings.failOn,
    };
    return { ...round, ledger: withAccount(round, report, circumstances) };
}
function whyOvertaken(now, head) {
    if (now.headSha !== head)
        return 'The pull request has a newer commit, so this run posted nothing to it.';
    return now.open ? undefined : 'The pull request is closed, so this run posted nothing to it.';
}
/** Posts the review and updates the threads. What does not arrive stays owed in the ledger, for the next run. */
async function sendRound(writer, deliveries, { ledger, comments, updates }, earlier, artifactUrl) {
    const delivered = new Set();
    let all = earlier;
    if (comments.length > 0) {
        await deliveries.attempt('review', () => writer.postReview(comments, artifactUrl));
        // Without the new threads the summary only lacks links, and the next run finds them.
        all = await writer.threads().catch(() => earlier);
        const threaded = new Set(all.map(({ findingId }) => findingId));
        for (const { finding } of comments)
            if (threaded.has(finding.id))
                delivered.add(finding.id);
    }
    const threads = await writer.removeDuplicates(all, ledger);
    const left = new Set(threads.map(({ id }) => id));
    const due = updates.filter(({ thread }) => left.has(thread.id));
    if (due.length > 0) {
        await deliveries.attempt('threads', () => writer.updateThreads(due, ({ thread }) => delivered.add(thread.findingId)));
    }
    return { ledger: (0,outbox/* settle */.G9)(ledger, delivered), threads };
}
function isSame(a, b) {
    return a.length === b.length && a.every(({ body }, index) => body === b[index]?.body);
}
/** Open findings that could not get a thread, as opposed to those passed over for `max-comments` or in a draft. */
function uncommented({ fresh, stillOpen }, { diff }, deliveries, draft) {
    const unlisted = deliveries.failed('history') || deliveries.failed('summary');
    const outsideDiff = ({ location }) => location && diff && !(0,placement/* anchorFor */.r4)(diff, location);
    return [...fresh, ...stillOpen]
        .filter(({ entry, threadUrl }) => !entry.carried && !threadUrl)
        .filter(({ entry, finding }) => unlisted || (!draft && (entry.owed || outsideDiff(finding))))
        .map(({ finding }) => finding);
}

// EXTERNAL MODULE: ./src/github/artifact.js
var artifact = __webpack_require__(95451);
// EXTERNAL MODULE: ./src/github/shard-artifacts.js
var shard_artifacts = __webpack_require__(92263);
;// CONCATENATED MODULE: ./src/publish/shard.js




/** A shard sends its artifact and nothing else. Whatever it said of a pull request would be about a part of it. */
async function publishShard(input, shard) {
    const { target, settings, outFolder, files, report } = input;
    const deliveries = new publish_deliveries/* Deliveries */.h(input);
    const upload = () => (0,artifact/* uploadArtifact */.m)(target, (0,shard_artifacts/* shardArtifactName */.u)(settings.name, shard), outFolder, files);
    const artifactUrl = settings.uploadArtifact ? await deliveries.attempt('artifact', upload) : undefined;
    return {
        open: report.findings,
        newFindings: 0,
        summary: (0,summary/* runSummary */.K)(report, artifactUrl),
        annotations: [],
        artifactUrl,
        problems: deliveries.problems(),
    };
}

;// CONCATENATED MODULE: ./src/publish/publish.js









/** Sends a report everywhere it belongs. A destination that fails is named in `problems`, and the rest still happen. */
async function publish(input) {
    if (input.report.shard)
        return publishShard(input, input.report.shard);
    const deliveries = new publish_deliveries/* Deliveries */.h(input);
    const { pull } = input.target;
    const published = pull ? await publishRound(input, pull, deliveries) : await publishRun(input, deliveries);
    await deliveries.attempt('summary-file', () => input.writeSummary(`${published.summary.trimEnd()}\n`));
    const problems = deliveries.problems();
    const listed = (0,markdown/* bullets */.e5)(problems, markdown/* text */.Qq, Infinity);
    const summary = (0,markdown/* paragraphs */.qN)(published.summary.trimEnd(), listed && `**Not published**\n\n${listed}`);
    return { ...published, summary, problems };
}
/** A push, a schedule or a merge queue: there is nobody to comment to, and no earlier round. */
async function publishRun(input, deliveries) {
    const { report } = input;
    const open = report.findings.filter((finding) => !(0,findings_finding/* onlyInforms */.LA)(finding)).sort(findings_finding/* byImportance */.G5);
    const [artifactUrl, alerted] = await Promise.all([
        (0,files/* sendFiles */._)(input, deliveries, (0,summary/* runSummary */.K)(report)),
        deliveries.attempt('sarif', () => sendAlerts(input, open, false)),
    ]);
    const notable = open.filter(({ change, proof }) => change !== 'existing' && proof !== 'flaky');
    return {
        open,
        newFindings: notable.filter(({ change }) => change === 'new').length,
        summary: (0,summary/* runSummary */.K)(report, artifactUrl),
        annotations: alerted ? [] : annotate(notable, input),
        artifactUrl,
    };
}


/***/ }),

/***/ 85118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   QS: () => (/* binding */ chooseUpdates),
/* harmony export */   Y2: () => (/* binding */ chooseComments)
/* harmony export */ });
/* harmony import */ var _diff_placement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98554);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16306);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95922);




/**
 * Picks the round's comments among the findings that this run saw or followed to their present place. What is passed
 * over is owed no longer, so it cannot trickle out in later runs.
 */
function chooseComments(entries, seen, followed, { threads, diff, head, draft, settings }) {
    if (draft || !diff)
        return [];
    const threaded = new Set(threads.map(({ findingId }) => findingId));
    const posted = new Set(threads.filter(({ copy }) => copy?.head === head).map(({ findingId }) => findingId));
    const due = [...entries.values()]
        .filter(({ id, state, owed }) => state === 'open' && owed && !threaded.has(id) && (seen.has(id) || followed.has(id)))
        .map((entry) => ({ entry, finding: seen.get(entry.id) ?? (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)(entry) }))
        .filter(({ finding }) => finding.proof !== 'flaky')
        .sort((a, b) => (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .byImportance */ .G5)(a.finding, b.finding));
    const comments = [];
    for (const { entry, finding } of due) {
        const anchor = (0,_diff_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .anchorFor */ .r4)(diff, finding.location);
        const range = finding.suggestion === undefined ? undefined : (0,_diff_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .rangeFor */ .p_)(diff, finding.location);
        if (anchor && posted.size + comments.length < settings.maxComments)
            comments.push({ finding, entry, anchor, range });
        else
            entries.set(entry.id, { ...entry, owed: undefined });
    }
    return comments;
}
/** What to send so that each thread agrees with its entry. Entries with nothing to send stop being owed. */
function chooseUpdates(entries, threads, wasSeen) {
    const updates = threads.flatMap((thread) => {
        const entry = entries.get(thread.findingId);
        if (entry?.state === 'open')
            return wasSeen(entry.id) || entry.owed ? ((0,_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .reopening */ .y8)(thread) ?? []) : [];
        if (entry?.state === 'fixed' && entry.owed)
            return (0,_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .closing */ .ET)(thread) ?? [];
        return entry?.state === 'dismissed' && entry.owed ? ((0,_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .shelving */ .Tt)(thread) ?? []) : [];
    });
    const threaded = new Set(threads.map(({ findingId }) => findingId));
    const updated = new Set(updates.map(({ thread }) => thread.findingId));
    for (const [id, entry] of entries) {
        const waiting = updated.has(id) || (entry.state === 'open' && !threaded.has(id));
        entries.set(id, { ...entry, owed: waiting ? entry.owed : undefined, threaded: threaded.has(id) || undefined });
    }
    return updates;
}
/** The ledger once the comments and updates for these findings have reached the pull request. */
function settle(ledger, delivered) {
    const entries = ledger.entries.map((entry) => {
        const message = entry.source === 'review' || entry.replay ? entry.message : undefined;
        return delivered.has(entry.id) ? { ...entry, message, probe: undefined, owed: undefined, threaded: true } : entry;
    });
    return { ...ledger, entries };
}


/***/ })

};
