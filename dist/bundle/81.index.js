export const id = 81;
export const ids = [81];
export const modules = {

/***/ 78081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./src/findings/finding.js
var findings_finding = __webpack_require__(15525);
// EXTERNAL MODULE: ./src/report/markdown.js
var markdown = __webpack_require__(80231);
// EXTERNAL MODULE: ./src/report/summary.js
var summary = __webpack_require__(49116);
;// CONCATENATED MODULE: ./src/diff/placement.js
function isOnChangedLine(diff, location) {
    return location !== undefined && firstChangedLine(diff, location) !== undefined;
}
function anchorFor(diff, location) {
    if (!location)
        return undefined;
    const line = diff.anchors.get(location.path)?.get(firstChangedLine(diff, location) ?? location.line);
    return line === undefined ? undefined : { path: location.path, line };
}
function firstChangedLine(diff, { path, line, endLine = line }) {
    const changed = diff.changedLines.get(path);
    if (changed?.has(line))
        return line;
    return endLine > line ? [...(changed ?? [])].find((other) => other > line && other <= endLine) : undefined;
}

// EXTERNAL MODULE: ./src/report/sarif.js + 1 modules
var report_sarif = __webpack_require__(15140);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(69657);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/rounds/ledger.js



const LEDGER_VERSION = 1;
const LONGEST_TITLE = 160;
/** What a pull request remembers of one finding: enough to list it, gate on it and close it in a later round. */
const entrySchema = findings_finding/* findingSchema */.$f
    .pick({ id: true, source: true, rule: true, severity: true, proof: true, change: true, scope: true, location: true })
    .extend({
    /**
     * `open`: the pull request's to answer for. `held`: held back, so counted but never raised.
     * `fixed`: examined again and gone. `dismissed`: a person's decision, and final.
     */
    state: schemas/* enum */.k5n(['open', 'held', 'fixed', 'dismissed']),
    /** The round in which it was last raised or held back. 0 if that is no longer known. */
    since: schemas/* int */.Whr(),
    /** The round in which it was found gone. */
    goneIn: schemas/* int */.Whr().optional(),
    /** Its comment, or the closing of its thread, is still to be sent. */
    owed: schemas/* literal */.euz(true).optional(),
    /** It had a thread when this was written. */
    threaded: schemas/* literal */.euz(true).optional(),
    /** The settings hid it when it was last seen. */
    ignored: schemas/* literal */.euz(true).optional(),
    /** Like `location` and `places`, this is dropped when the ledger would not fit its comment. */
    title: schemas/* string */.YjP().optional(),
    /** Hashes of the routes or paths where it was seen. */
    places: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const ledgerSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(LEDGER_VERSION),
    /** Counts the heads that were examined. Reruns on one head belong to one round. */
    round: schemas/* int */.Whr(),
    head: schemas/* string */.YjP(),
    entries: schemas/* array */.YOg(entrySchema),
});
const EMPTY_LEDGER = { version: LEDGER_VERSION, round: 0, head: '', entries: [] };
/** The part of an entry that describes the finding, as opposed to its history. */
function describe({ id, source, rule, severity, proof, change, scope, location, title }) {
    return { id, source, rule, severity, proof, change, scope, location, title: (0,base_text/* truncate */.xv)(title, LONGEST_TITLE) };
}
/** Stands in for a finding that this run did not see. */
function recall({ id, source, rule, severity, proof, change, scope, location, title = rule }) {
    return { id, source, rule, severity, proof, change, scope, location, title, message: title, routes: [], steps: [] };
}
/** Neither fixed, dismissed nor hidden by the settings. */
function isStanding({ state, ignored }) {
    return (state === 'open' || state === 'held') && !ignored;
}

;// CONCATENATED MODULE: ./src/rounds/standing.js


function standingOf({ entries, round }, report, threads) {
    const seen = new Map(report.findings.map((finding) => [finding.id, finding]));
    const urls = new Map(threads.toReversed().map(({ findingId, opening }) => [findingId, opening.url]));
    const items = entries
        .map((entry) => ({
        entry,
        finding: seen.get(entry.id) ?? recall(entry),
        carried: !seen.has(entry.id),
        threadUrl: urls.get(entry.id),
    }))
        .sort((a, b) => (0,findings_finding/* byImportance */.G5)(a.finding, b.finding));
    const open = items.filter(({ entry }) => isStanding(entry) && entry.state === 'open');
    return {
        fresh: open.filter(({ entry }) => entry.since === round),
        stillOpen: open.filter(({ entry }) => entry.since !== round),
        fixed: items.filter(({ entry }) => entry.goneIn === round && !entry.ignored),
        held: items.filter(({ entry }) => isStanding(entry) && entry.state === 'held'),
        dismissed: items.filter(({ entry }) => entry.state === 'dismissed' && entry.goneIn === undefined && !entry.ignored),
    };
}
/** Every finding that is neither fixed nor dismissed, which is what the gate and code scanning see. */
function unsettled({ fresh, stillOpen, held }) {
    return [...fresh, ...stillOpen, ...held];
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
    const sarifOf = (sources) => (0,report_sarif/* toSarif */.z)({ ...report, sources }, { anchor: anchorOf(input), findings });
    let sarif = sarifOf(report.sources);
    const tool = sarif.runs[0]?.tool.driver.name;
    if (tool === undefined)
        return false;
    if (!carriesOver && report.sources.some(stoppedShort) && (await github.hasOpenAlerts(revision.ref, tool))) {
        log.info('Code scanning keeps its earlier alerts for what stopped early, since an upload would mark them fixed.');
        sarif = sarifOf(report.sources.filter((source) => !stoppedShort(source)));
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
function pullAlerts(input, standing) {
    const { diff } = input;
    const anchor = { path: anchorOf(input), line: 1 };
    return unsettled(standing)
        .filter(({ entry, finding }) => entry.state === 'open' || (diff && !isOnChangedLine(diff, finding.location ?? anchor)))
        .map(({ finding }) => finding);
}
function anchorOf({ settings, target }) {
    return settings.sarifAnchor?.replace(/^\.\//, '') ?? target.workflowPath;
}
/** `max-routes` ends every run at the same pages, so it leaves out nothing that an earlier run saw. */
function stoppedShort({ status, stop }) {
    return status === 'partial' && stop !== 'routes';
}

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
        const place = (diff && anchorFor(diff, location)) ?? (location && { path: location.path, line: location.line });
        return [{ level, title: (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(title), 200), message: `${(0,base_text/* truncate */.xv)(message, 2000)}${seen}`, ...place }];
    });
}

// EXTERNAL MODULE: ./src/github/failure.js
var github_failure = __webpack_require__(65091);
;// CONCATENATED MODULE: ./src/publish/deliveries.js


const COMMENTING = 'pull-requests: write';
const DESTINATIONS = {
    'summary-file': { failure: 'summary.md was not rewritten', permission: '' },
    artifact: { failure: 'The artifact was not uploaded', permission: '' },
    sarif: { failure: 'Nothing was sent to code scanning', permission: 'security-events: write' },
    history: { failure: 'No comment was posted, because the pull request could not be read', permission: COMMENTING },
    review: { failure: 'Inline comments were not posted', permission: COMMENTING },
    threads: { failure: 'Earlier threads were not updated', permission: COMMENTING },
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
            const fork = target.pull?.fork === true && target.eventName !== 'pull_request_target';
            const cause = (0,base_text/* truncate */.xv)(secrets.redact((0,github_failure/* explainFailure */.SP)(error, DESTINATIONS[destination].permission, fork)), 400);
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
;// CONCATENATED MODULE: ./src/github/artifact.js




/** The comments link to the artifact and so wait for it, and the client would retry for minutes. */
const UPLOAD_SECONDS = 60;
/** Uploads these files of a folder as one artifact, and gives its address. */
async function uploadArtifact(target, name, folder, files) {
    if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(target.serverUrl).hostname)) {
        const fix = 'Set `upload-artifact: false` and upload the output folder with `actions/upload-artifact@v3`.';
        throw new Error(`GitHub Enterprise Server has no support for it. ${fix}`);
    }
    if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
        throw new Error('the runner gave no artifact token. Use Outrider in a `uses:` step, or set `upload-artifact: false`.');
    }
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(219), __webpack_require__.e(605), __webpack_require__.e(139), __webpack_require__.e(327)]).then(__webpack_require__.bind(__webpack_require__, 10327));
    const client = new DefaultArtifactClient();
    const paths = files.map((file) => (0,external_node_path_.join)(folder, file));
    // Names are unique in a workflow run, which a matrix, a second step or another attempt shares with this one.
    for (const suffix of ['', '-2', '-3', `-${(0,external_node_crypto_.randomBytes)(3).toString('hex')}`]) {
        try {
            const { id } = await Promise.race([client.uploadArtifact(`${name}${suffix}`, paths, folder), tooSlow()]);
            return `${target.serverUrl}/${target.owner}/${target.repo}/actions/runs/${target.runId}/artifacts/${id}`;
        }
        catch (error) {
            if (!/\(409\)|already exists/.test((0,setup_error/* messageOf */.bD)(error)))
                throw error;
        }
    }
    throw new Error(`the name \`${name}\` is taken in this workflow run. Give each job its own \`name\`.`);
}
async function tooSlow() {
    await (0,promises_.setTimeout)(UPLOAD_SECONDS * 1000, undefined, { ref: false });
    throw new Error(`it did not finish within ${UPLOAD_SECONDS} s.`);
}

;// CONCATENATED MODULE: ./src/publish/files.js

/** Puts the summary in the output folder and uploads the folder. Gives the artifact's address. */
async function sendFiles(input, deliveries, summary) {
    const { target, settings, outFolder, files } = input;
    await deliveries.attempt('summary-file', () => input.writeSummary(summary));
    if (!settings.uploadArtifact)
        return undefined;
    return deliveries.attempt('artifact', () => uploadArtifact(target, settings.name, outFolder, files));
}

// EXTERNAL MODULE: ./src/report/summary-parts.js
var summary_parts = __webpack_require__(27979);
;// CONCATENATED MODULE: ./src/report/pull-summary.js





/** Characters for each list. With the ledger and the fixed text, all of them stay within a comment's 65,536. */
const pull_summary_ROOM = { open: 4000, other: 2000, closing: 1500 };
const MOST_IGNORE_ENTRIES = 50;
/** What the author of a pull request reads. The first line is the verdict, and all there is when nothing is wrong. */
function pullSummary(summary) {
    const { report, standing, head, artifactUrl } = summary;
    const checked = [(0,summary_parts/* pagesExamined */.Gz)(report), 'at', (0,markdown/* code */.aY)(head.slice(0, 7))].filter(Boolean).join(' ');
    const headline = [`**${(0,summary_parts/* signature */.vl)(report.run.name)}: ${verdict(summary)}**`, checked];
    if (artifactUrl)
        headline.push((0,markdown/* link */.nf)('full report', artifactUrl));
    const line = ({ finding, carried, threadUrl }) => {
        const source = finding.location && !carried ? summary.sourceUrl(finding.location) : undefined;
        return `${(0,summary_parts/* findingLine */.mC)(finding, { thread: threadUrl, source })}${carried ? ' · not checked again' : ''}`;
    };
    const openLine = (item) => (item.threadUrl || item.carried ? line(item) : (0,summary_parts/* explained */.to)(line(item), item.finding));
    const fixedLine = ({ finding, threadUrl }) => (0,markdown/* link */.nf)((0,markdown/* text */.Qq)(finding.title, 200), threadUrl);
    const heldLine = (item) => `${line(item)} · ${(0,markdown/* code */.aY)(item.finding.id)}`;
    const before = standing.held.filter(({ finding }) => finding.change === 'existing');
    const heldBack = standing.held.filter(({ finding }) => finding.change !== 'existing');
    return (0,markdown/* paragraphs */.qN)(headline.join(' · '), (0,summary_parts/* shortfall */.SE)(report), section('New', (0,markdown/* bullets */.e5)(standing.fresh, openLine, pull_summary_ROOM.open)), section('Still open', (0,markdown/* bullets */.e5)(standing.stillOpen, openLine, pull_summary_ROOM.open)), section('Fixed', (0,markdown/* bullets */.e5)(standing.fixed, fixedLine, pull_summary_ROOM.other)), ...remarks(summary), (0,summary_parts/* foldedList */.H8)(heldLabel(heldBack), (0,markdown/* bullets */.e5)(heldBack, heldLine, pull_summary_ROOM.open)), (0,summary_parts/* foldedList */.H8)(`${before.length} already on the base branch`, (0,markdown/* bullets */.e5)(before, heldLine, pull_summary_ROOM.other)), (0,summary_parts/* foldedList */.H8)(`${standing.dismissed.length} dismissed`, (0,markdown/* bullets */.e5)(standing.dismissed, line, pull_summary_ROOM.closing), offer(standing)), (0,summary_parts/* closingFolds */.WW)(report, pull_summary_ROOM.closing));
}
function verdict({ report, standing, diffRead }) {
    const { fresh, stillOpen, fixed, held, dismissed } = standing;
    const counts = [
        fresh.length > 0 && (0,base_text/* count */.U9)(fresh.length, 'new problem'),
        stillOpen.length > 0 && `${fresh.length > 0 ? stillOpen.length : (0,base_text/* count */.U9)(stillOpen.length, 'problem')} still open`,
        fixed.length > 0 && `${fixed.length} fixed`,
    ].filter(Boolean);
    if (report.status === 'failed')
        return ['could not run', ...counts].join(', ');
    if (report.status === 'partial' || !diffRead)
        return [...counts, 'check incomplete'].join(', ');
    if (fresh.length + stillOpen.length > 0)
        return counts.join(', ');
    // With no baseline, a finding away from the changed lines may still be this pull request's doing.
    if (held.some(({ finding }) => finding.change !== 'existing' && finding.proof !== 'flaky')) {
        return [...counts, 'nothing found on the changed lines'].join(', ');
    }
    if (fixed.length + dismissed.length > 0)
        return [...counts, 'no open problems'].join(', ');
    return held.length > 0 ? 'no new problems' : 'no problems found';
}
function section(heading, list) {
    return list && `**${heading}**\n\n${list}`;
}
function remarks({ standing, failOn, draft, diffRead, rebuilt }) {
    const findings = (items) => items.map(({ finding }) => finding);
    const blocking = (0,gate/* blockingFindings */.U)(findings(unsettled(standing)), failOn).length;
    const folded = (0,gate/* blockingFindings */.U)(findings(standing.held), failOn).length;
    const waiting = draft && unsettled(standing).some(({ entry }) => entry.owed);
    const narrower = ' With no baseline to show that they are old, findings folded below count too.';
    return [
        blocking > 0 &&
            `The check fails on ${(0,base_text/* count */.U9)(blocking, 'finding')} (\`fail-on: ${failOn}\`).${folded ? narrower : ''}`,
        waiting && 'Inline comments wait until this pull request is ready for review.',
        !diffRead && 'The diff could not be read, so no finding could be tied to a changed line.',
        rebuilt &&
            "The record of earlier rounds was missing or had been edited, so it was rebuilt from Outrider's threads.",
    ];
}
function heldLabel(items) {
    const high = items.filter(({ finding }) => finding.severity === 'high').length;
    const kind = items.every(({ finding }) => finding.proof === 'flaky')
        ? 'that did not happen every time'
        : 'that may predate this pull request';
    return `${(0,base_text/* count */.U9)(items.length, 'finding')} ${kind}${high > 0 ? ` (${high} high)` : ''}`;
}
/** A dismissal ends with the pull request; this makes it last. */
function offer({ dismissed }) {
    // Quoted, because YAML reads some ids as numbers.
    const entries = dismissed.slice(0, MOST_IGNORE_ENTRIES).map(({ finding }) => `  - '${finding.id}'`);
    return (0,markdown/* paragraphs */.qN)('To keep ignoring after the merge, add to `.github/outrider.yml`:', (0,markdown/* codeBlock */.DV)(['ignore:', ...entries].join('\n'), Infinity));
}

// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/findings/route-pattern.js
var route_pattern = __webpack_require__(77818);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: ./src/findings/coverage.js
var findings_coverage = __webpack_require__(9092);
;// CONCATENATED MODULE: ./src/rounds/examination.js


function placesOf({ routes, location }) {
    return (routes.length > 0 || !location ? routes : [location.path]).map((place) => (0,hash/* shortHash */.B)(place));
}
function examinationOf({ coverage, sources }) {
    const ran = new Set(sources.filter(({ status }) => status !== 'failed').map(({ source }) => source));
    const listedRoutes = new Set(coverage.routes.map(({ route }) => (0,hash/* shortHash */.B)(route)));
    const skipped = coverage.routes.some(({ state }) => state === 'skipped');
    const statements = coverage.examined
        .filter(({ source }) => ran.has(source))
        .map((examined) => ({ ...examined, places: new Set(examined.places.map((place) => (0,hash/* shortHash */.B)(place))) }));
    function about({ source, scope, rule }) {
        const all = statements.filter((examined) => examined.source === source && examined.scope === scope);
        const forRule = all.filter((examined) => (0,findings_coverage/* coversRule */.Pw)(examined, rule));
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
        covers(entry) {
            const { all, exhaustive, isCleared } = about(entry);
            if (entry.places?.length)
                return entry.places.every(isCleared);
            // Nobody knows where it was, so only a look at everything will do.
            return exhaustive && !skipped && all.every(({ places }) => [...places].every(isCleared));
        },
    };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/rounds/markers.js

const MOST_UNPACKED_BYTES = 16 * 1024 * 1024;
/** The hidden last line of a comment, which says what the comment is and which job's `name` it belongs to. */
function marker(kind, name, ...fields) {
    return `${opening(kind, name)}${[...fields, '-->'].join(' ')}`;
}
/** The fields of the body's marker, if it has this one. Text that we quote can never spell a marker. */
function readMarker(body, kind, name) {
    const start = opening(kind, name);
    const line = body.split('\n').findLast((candidate) => candidate.startsWith(start));
    return line?.slice(start.length).trim().split(' ').slice(0, -1);
}
function pack(data) {
    return (0,external_node_zlib_.deflateRawSync)(JSON.stringify(data)).toString('base64');
}
/** Undefined for data that is damaged, or in a version that this one cannot read. */
function unpack(packed, schema) {
    try {
        const json = (0,external_node_zlib_.inflateRawSync)(Buffer.from(packed ?? '', 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES });
        return schema.parse(JSON.parse(json.toString('utf8')));
    }
    catch {
        return undefined;
    }
}
function opening(kind, name) {
    return `<!-- outrider:${kind} ${encodeURIComponent(name)} `;
}

;// CONCATENATED MODULE: ./src/rounds/threads.js



/** Keeps a thread's marker far below the size of a comment. */
const MOST_PLACES = 2000;
/** Each thread holds a copy of its entry, from which a lost ledger is rebuilt. */
const copySchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(LEDGER_VERSION), head: schemas/* string */.YjP(), entry: entrySchema });
function threadMarker(name, head, entry) {
    const places = (entry.places?.length ?? 0) > MOST_PLACES ? undefined : entry.places;
    const copy = { version: LEDGER_VERSION, head, entry: { ...entry, places, owed: undefined } };
    return marker('finding', name, entry.id, pack(copy));
}
/** The threads that belong to the job with this name. */
function readThreads(threads, name) {
    return threads.flatMap((thread) => {
        const [findingId, packed] = readMarker(thread.opening.body, 'finding', name) ?? [];
        if (findingId === undefined)
            return [];
        const copy = thread.opening.intact ? unpack(packed, copySchema) : undefined;
        const lastReply = thread.ownBodies
            .flatMap((body) => ['fixed', 'back'].filter((kind) => readMarker(body, kind, name)))
            .at(-1);
        const byHand = thread.resolvedBy === 'us' && thread.personalToken && lastReply !== 'fixed';
        return [{ ...thread, findingId, copy, lastReply, dismissed: thread.resolvedBy === 'someone-else' || byHand }];
    });
}
function saysFixed(thread) {
    return !thread.dismissed && (thread.resolvedBy === 'us' || thread.lastReply === 'fixed');
}
function closing(thread) {
    if (saysFixed(thread))
        return undefined;
    // With a person's token, only the reply tells our resolving from theirs.
    const reply = !thread.canResolve || thread.personalToken ? 'fixed' : undefined;
    return { thread, change: thread.canResolve ? 'resolve' : undefined, reply };
}
function reopening(thread) {
    const change = thread.resolvedBy === 'us' && thread.canReopen ? 'reopen' : undefined;
    const said = thread.lastReply === 'back' && change === undefined;
    return saysFixed(thread) && !said ? { thread, change, reply: 'back' } : undefined;
}

;// CONCATENATED MODULE: ./src/rounds/round.js








/** Decides what a run's findings mean for a pull request, given what earlier runs have said. */
function planRound(input) {
    const { report, head, threads } = input;
    const round = input.ledger.round + Number(input.ledger.head !== head);
    const before = remembered(input, round);
    const examination = examinationOf(report);
    const findings = report.findings.filter((finding) => !(0,findings_finding/* onlyInforms */.LA)(finding)).sort(findings_finding/* byImportance */.G5);
    const ignored = new Set(report.ignored);
    const threaded = new Set(threads.map(({ findingId }) => findingId));
    const dismissed = new Set(threads.filter((thread) => thread.dismissed).map(({ findingId }) => findingId));
    const entries = new Map();
    for (const finding of findings) {
        const earlier = before.get(finding.id);
        const places = [...new Set([...placesOf(finding), ...(earlier ? examination.unexamined(earlier) : [])])];
        const history = afterSeeing(finding, earlier, { round, diff: input.diff, threaded: threaded.has(finding.id) });
        entries.set(finding.id, { ...describe(finding), places, ...history });
    }
    const seen = new Set(entries.keys());
    const shunned = shunnedPlaces(input);
    for (const entry of before.values()) {
        if (seen.has(entry.id))
            continue;
        const hidden = ignored.has(entry.id) ||
            (entry.places?.length && entry.places.every((place) => shunned.has(place))) ||
            (0,tuning/* tuneFindings */.h)([recall(entry)], input.settings).ignored.length > 0;
        const gone = entry.goneIn === undefined && entry.state !== 'fixed' && examination.covers(entry);
        if (hidden)
            entries.set(entry.id, { ...entry, ignored: true });
        else if (!gone)
            entries.set(entry.id, { ...entry });
        // The going of what was never raised is no news.
        else if (entry.state !== 'held' || threaded.has(entry.id))
            entries.set(entry.id, afterGoing(entry, round));
    }
    for (const entry of entries.values())
        if (dismissed.has(entry.id))
            entry.state = 'dismissed';
    const comments = chooseComments(findings, entries, input);
    const updates = threads.flatMap((thread) => {
        const entry = entries.get(thread.findingId);
        if (entry?.state === 'fixed' && entry.owed)
            return closing(thread) ?? [];
        return entry?.state === 'open' && seen.has(entry.id) ? (reopening(thread) ?? []) : [];
    });
    const updated = new Set(updates.map(({ thread }) => thread.findingId));
    for (const entry of entries.values()) {
        const waiting = entry.state === 'open' ? !threaded.has(entry.id) : updated.has(entry.id);
        if (!waiting)
            entry.owed = undefined;
        entry.threaded = threaded.has(entry.id) || undefined;
    }
    const raised = [...seen].filter((id) => {
        const entry = entries.get(id);
        return entry?.state === 'open' && entry.since === round && before.get(id)?.state !== 'open';
    });
    return {
        ledger: { version: LEDGER_VERSION, round, head, entries: [...entries.values()] },
        comments,
        updates,
        raised,
    };
}
/** Routes that the settings exclude or ignore. What was found there will never be examined again. */
function shunnedPlaces({ report, settings }) {
    const patterns = [...settings.exclude, ...settings.ignore.filter((entry) => entry.startsWith('/'))];
    const routes = [...report.coverage.routes.map(({ route }) => route), ...patterns];
    return new Set(routes.filter((0,route_pattern/* routeMatcher */.O)(patterns)).map((route) => (0,hash/* shortHash */.B)(route)));
}
/** The ledger once the comments and updates for these findings have reached the pull request. */
function settle(ledger, delivered) {
    const entries = ledger.entries.map((entry) => delivered.has(entry.id) ? { ...entry, owed: undefined, threaded: true } : entry);
    return { ...ledger, entries };
}
/** The ledger's entries, and those that only a thread remembers: the summary may be lost, or a run cut short. */
function remembered({ ledger, threads, head }, round) {
    const entries = new Map(ledger.entries.map((entry) => [entry.id, entry]));
    for (const thread of threads) {
        const { copy, findingId } = thread;
        if (copy?.entry.id !== findingId)
            continue;
        const state = saysFixed(thread) ? 'fixed' : 'open';
        const known = entries.get(findingId) ?? { ...copy.entry, state, since: copy.head === head ? round : 0 };
        const entry = known.title === undefined ? { ...copy.entry, ...known } : known;
        // A run raised it again, and did not get to write the ledger.
        const raisedSince = state === 'open' && (!entry.threaded || (!entry.owed && thread.lastReply === 'back'));
        entries.set(findingId, entry.state === 'fixed' && raisedSince ? { ...entry, state, goneIn: undefined } : entry);
    }
    return entries;
}
function afterSeeing(finding, earlier, { round, diff, threaded }) {
    if (earlier?.state === 'dismissed')
        return { state: 'dismissed', since: earlier.since };
    if (finding.change !== 'existing') {
        if (earlier?.state === 'open')
            return { state: 'open', since: earlier.since, owed: earlier.owed };
        if (threaded && !earlier)
            return { state: 'open', since: 0 };
        const blamed = finding.change === 'new' || (diff !== undefined && isOnChangedLine(diff, finding.location));
        const raisedBefore = threaded || earlier?.state === 'fixed';
        if (finding.proof !== 'flaky' && (blamed || raisedBefore))
            return { state: 'open', since: round, owed: true };
    }
    return { state: 'held', since: earlier?.state === 'held' ? earlier.since : round };
}
function afterGoing(entry, round) {
    const state = entry.state === 'dismissed' ? 'dismissed' : 'fixed';
    return { ...entry, state, goneIn: round, owed: true, ignored: undefined };
}
/** Picks the round's comments. What is passed over is owed no longer, so it cannot trickle out in later runs. */
function chooseComments(findings, entries, input) {
    const { diff, threads, head } = input;
    if (input.draft || !diff)
        return [];
    const threaded = new Set(threads.map(({ findingId }) => findingId));
    const room = input.settings.maxComments - threads.filter(({ copy }) => copy?.head === head).length;
    const comments = [];
    for (const finding of findings) {
        const entry = entries.get(finding.id);
        if (entry?.state !== 'open' || !entry.owed || threaded.has(entry.id) || finding.proof === 'flaky')
            continue;
        const anchor = anchorFor(diff, finding.location);
        if (anchor && comments.length < room)
            comments.push({ finding, entry, anchor });
        else
            entry.owed = undefined;
        threaded.add(entry.id);
    }
    return comments;
}

;// CONCATENATED MODULE: ./src/rounds/stored-ledger.js



/** Characters of the summary comment's 65,536 that the ledger may take. */
const LEDGER_ROOM = 36_000;
const WORTH_KEEPING = ['dismissed', 'open', 'fixed', 'held'];
function isSummary(body, name) {
    return readMarker(body, 'summary', name) !== undefined;
}
function readLedger(body, name) {
    return unpack(readMarker(body, 'summary', name)?.[0], ledgerSchema);
}
/**
 * The ledger as the summary's last line. If it is too long, the least important entries lose their detail, and then
 * their place. A later round finds such a finding again; losing it never closes it.
 */
function ledgerMarker(ledger, name) {
    const ranked = ledger.entries.toSorted((a, b) => WORTH_KEEPING.indexOf(a.state) - WORTH_KEEPING.indexOf(b.state) ||
        findings_finding/* SEVERITIES */.oC.indexOf(a.severity) - findings_finding/* SEVERITIES */.oC.indexOf(b.severity));
    let [detailed, kept] = [ranked.length, ranked.length];
    for (;;) {
        const entries = ranked.slice(0, kept).map((entry, index) => (index < detailed ? entry : withoutDetail(entry)));
        const line = marker('summary', name, pack({ ...ledger, entries }));
        if (line.length <= LEDGER_ROOM)
            return line;
        const share = (0.95 * LEDGER_ROOM) / line.length;
        if (detailed > 0)
            detailed = Math.floor(detailed * Math.min(share, 0.7));
        else
            kept = Math.floor(kept * share);
    }
}
function withoutDetail(entry) {
    return { ...entry, title: undefined, location: undefined, places: undefined };
}

;// CONCATENATED MODULE: ./src/publish/history.js



const NO_HISTORY = { ledger: EMPTY_LEDGER, threads: [], rebuilt: false };
async function loadHistory(github, number, name) {
    const [summaries, threads] = await Promise.all([
        loadSummaries(github, number, name),
        loadThreads(github, number, name),
    ]);
    const ledger = summaries.map(({ body, intact }) => (intact ? readLedger(body, name) : undefined)).find(Boolean);
    return { ledger: ledger ?? EMPTY_LEDGER, threads, rebuilt: !ledger && summaries.length + threads.length > 0 };
}
/** Oldest first. There is more than one only if two first runs overlapped. */
async function loadSummaries(github, number, name) {
    return (await github.ownComments(number)).filter(({ body }) => isSummary(body, name));
}
async function loadThreads(github, number, name) {
    return readThreads(await github.ownThreads(number), name);
}

// EXTERNAL MODULE: ./src/findings/steps.js
var findings_steps = __webpack_require__(84719);
;// CONCATENATED MODULE: ./src/report/inline-comment.js




const MOST_STEPS = 12;
/** What breaks for a user, then how to see it. */
function inlineComment(finding, artifactUrl) {
    const { id, rule, severity, title, message, evidence, helpUrl, screenshot, test } = finding;
    const attached = [screenshot && 'screenshot', test && 'test'].filter(Boolean).join(' and ');
    const footer = [
        (0,summary_parts/* severityLabel */.yi)(severity),
        (0,markdown/* link */.nf)((0,markdown/* code */.aY)(rule), helpUrl),
        (0,markdown/* code */.aY)(id),
        attached && artifactUrl && (0,markdown/* link */.nf)(attached, artifactUrl),
        'resolve to dismiss',
    ];
    return (0,markdown/* paragraphs */.qN)(`**${(0,markdown/* text */.Qq)(title, 200)}**`, (0,markdown/* text */.Qq)(message, 1500), howToSee(finding), evidence && (0,markdown/* fold */.AU)('Evidence', (0,markdown/* codeBlock */.DV)(evidence, 2000)), `<sub>${footer.filter(Boolean).join(' · ')}</sub>`);
}
function reviewBody(name, comments) {
    return `${(0,summary_parts/* signature */.vl)(name)} commented on ${(0,base_text/* count */.U9)(comments, 'problem')}. Its summary comment has the full list.`;
}
function replyBody(reply, head) {
    const commit = (0,markdown/* code */.aY)(head.slice(0, 7));
    return reply === 'fixed' ? `Fixed: checked again at ${commit}, and it is gone.` : `This is back at ${commit}.`;
}
function howToSee(finding) {
    const steps = (0,findings_steps/* describeSteps */.N)(finding).map((step) => (0,markdown/* text */.Qq)(step, 300));
    const opened = finding.steps.flatMap((step) => (step.action === 'open' ? [step.route] : []));
    const others = finding.routes.filter((route) => !opened.includes(route));
    const where = others.length > 0 && `${steps.length > 0 ? 'Also' : 'Seen'} on ${(0,summary_parts/* routeList */.sA)(others, 3)}.`;
    const [only] = steps;
    if (only && steps.length === 1)
        return [`${only} to see it.`, where].filter(Boolean).join(' ');
    const shown = steps.length > MOST_STEPS ? [...steps.slice(0, MOST_STEPS), 'The full report has the rest.'] : steps;
    return (0,markdown/* paragraphs */.qN)(shown.map((step, index) => `${index + 1}. ${step}`).join('\n'), where);
}

;// CONCATENATED MODULE: ./src/publish/create-once.js


/** Gives a write that timed out a moment to show up. */
const SETTLING_MS = 1500;
/** GitHub may store a write and still answer 502, so a failed one is looked for before it is sent a second time. */
async function createOnce(create, isStored) {
    for (let attempt = 1;; attempt++) {
        try {
            return await create();
        }
        catch (error) {
            if (!(0,github_failure/* mayBeTransient */.F5)(error))
                throw error;
            await (0,promises_.setTimeout)(SETTLING_MS);
            if (await isStored())
                return;
            if (attempt === 2)
                throw error;
        }
    }
}

;// CONCATENATED MODULE: ./src/publish/pull-writer.js







/** Sends a round to a pull request, as the job with this name. */
function pullWriter(github, pull, name) {
    const threads = () => loadThreads(github, pull.number, name);
    const hasThread = async (id) => (await threads()).some(({ findingId }) => findingId === id);
    /** On its line, or failing that on its file. */
    async function commentAlone(id, comment) {
        try {
            await createOnce(() => github.createInlineComment(pull, comment), () => hasThread(id));
        }
        catch (error) {
            if (!(0,github_failure/* isBadAnchor */.No)(error) || comment.line === undefined)
                throw error;
            await commentAlone(id, { ...comment, line: undefined });
        }
    }
    async function reply(thread, kind) {
        const body = (0,markdown/* paragraphs */.qN)(replyBody(kind, pull.headSha), marker(kind, name));
        await createOnce(() => github.reply(pull.number, thread.opening.id, body), async () => (await threads()).some(({ id, ownBodies }) => id === thread.id && ownBodies.at(-1) === body));
    }
    return {
        threads,
        async postReview(planned, artifactUrl) {
            const comments = planned.map(({ finding, entry, anchor }) => ({
                ...anchor,
                id: finding.id,
                body: (0,markdown/* paragraphs */.qN)(inlineComment(finding, artifactUrl), threadMarker(name, pull.headSha, entry)),
            }));
            const [first] = comments;
            if (!first)
                return;
            try {
                await createOnce(() => github.createReview(pull, reviewBody(name, comments.length), comments), () => hasThread(first.id));
            }
            catch (error) {
                if (!(0,github_failure/* isBadAnchor */.No)(error))
                    throw error;
                // One bad anchor rejects the whole review, and GitHub does not say which.
                let refusal;
                for (const comment of comments) {
                    await commentAlone(comment.id, comment).catch((failure) => {
                        if (!(0,github_failure/* isBadAnchor */.No)(failure))
                            throw failure;
                        refusal = failure;
                    });
                }
                if (refusal)
                    throw refusal;
            }
        },
        async updateThread({ thread, change, reply: kind }) {
            if (change === 'reopen')
                await github.reopenThread(thread.id);
            if (kind)
                await reply(thread, kind);
            if (change !== 'resolve')
                return;
            try {
                await github.resolveThread(thread.id);
            }
            catch {
                // Some tokens are told that they may resolve, and are then refused.
                if (!kind)
                    await reply(thread, 'fixed');
            }
        },
        async putSummary(body) {
            const summaries = () => loadSummaries(github, pull.number, name);
            const [kept, ...extra] = await summaries();
            if (!kept) {
                await createOnce(() => github.createComment(pull.number, body), async () => (await summaries()).length > 0);
            }
            else if (kept.body !== body || !kept.intact)
                await github.updateComment(kept.id, body);
            // One that cannot be removed now is tried again in the next round.
            for (const { id } of extra)
                await github.deleteComment(id).catch(() => undefined);
        },
    };
}

;// CONCATENATED MODULE: ./src/publish/pull-round.js











/** Publishes one round of a pull request. */
async function publishRound(input, pull, deliveries) {
    const { github, report, settings, diff } = input;
    const head = pull.headSha;
    const readHistory = () => deliveries.attempt('history', () => loadHistory(github, pull.number, settings.name));
    let history = await readHistory();
    let { ledger, threads, rebuilt } = history ?? NO_HISTORY;
    const plan = (draft) => planRound({ ledger, threads, report, diff, head, draft, settings });
    const render = (standing, draft, artifactUrl) => {
        const facts = { head, draft, rebuilt, artifactUrl, failOn: settings.failOn, diffRead: diff !== undefined };
        return pullSummary({ report, standing, ...facts, sourceUrl: (location) => sourceUrl(input, location) });
    };
    const preview = standingOf(plan(pull.draft).ledger, report, threads);
    const artifactUrl = await sendFiles(input, deliveries, render(preview, pull.draft));
    // Read last of all, so that a push, or another run's review, during the run or the upload is noticed.
    if (history && artifactUrl)
        ({ ledger, threads, rebuilt } = history = (await readHistory()) ?? history);
    const now = await deliveries.attempt('history', () => github.pullRequest(pull.number));
    const overtaken = now && whyOvertaken(now, head);
    const draft = now?.draft ?? pull.draft;
    const round = plan(draft);
    let standing = preview;
    let summary = (0,markdown/* paragraphs */.qN)(overtaken && `> ${overtaken}`, render(standing, draft, artifactUrl));
    if (overtaken)
        input.log.info(overtaken);
    else {
        const carriesOver = history !== undefined && !rebuilt && diff !== undefined;
        const alerts = deliveries.attempt('sarif', () => sendAlerts(input, pullAlerts(input, preview), carriesOver));
        if (history && now) {
            const writer = pullWriter(github, pull, settings.name);
            const sent = await sendRound(writer, deliveries, round, threads, artifactUrl);
            standing = standingOf(sent.ledger, report, sent.threads);
            summary = render(standing, draft, artifactUrl);
            const body = (0,markdown/* paragraphs */.qN)(summary, ledgerMarker(sent.ledger, settings.name));
            await deliveries.attempt('summary', () => writer.putSummary(body));
        }
        await alerts;
    }
    const unposted = overtaken ? [] : uncommented(standing, input, deliveries, draft);
    return {
        open: unsettled(standing).map(({ finding }) => finding),
        newFindings: overtaken ? 0 : round.raised.length,
        summary,
        annotations: annotate(unposted, input),
        artifactUrl,
    };
}
function whyOvertaken(now, head) {
    if (now.headSha !== head)
        return 'The pull request has a newer commit, so this run posted nothing to it.';
    return now.open ? undefined : 'The pull request is closed, so this run posted nothing to it.';
}
/** Posts the review and updates the threads. What does not arrive stays owed in the ledger, for the next run. */
async function sendRound(writer, deliveries, { ledger, comments, updates }, earlier, artifactUrl) {
    const delivered = new Set();
    let threads = earlier;
    if (comments.length > 0) {
        await deliveries.attempt('review', () => writer.postReview(comments, artifactUrl));
        // Without the new threads the summary only lacks links, and the next run finds them.
        threads = await writer.threads().catch(() => earlier);
        const threaded = new Set(threads.map(({ findingId }) => findingId));
        for (const { finding } of comments)
            if (threaded.has(finding.id))
                delivered.add(finding.id);
    }
    for (const update of updates) {
        await deliveries.attempt('threads', async () => {
            await writer.updateThread(update);
            delivered.add(update.thread.findingId);
        });
    }
    return { ledger: settle(ledger, delivered), threads };
}
/** Open findings that could not get a thread, as opposed to those passed over for `max-comments` or in a draft. */
function uncommented({ fresh, stillOpen }, { diff }, deliveries, draft) {
    const unlisted = deliveries.failed('history') || deliveries.failed('summary');
    const outsideDiff = ({ location }) => location && diff && !anchorFor(diff, location);
    return [...fresh, ...stillOpen]
        .filter(({ carried, threadUrl }) => !carried && !threadUrl)
        .filter(({ entry, finding }) => unlisted || (!draft && (entry.owed || outsideDiff(finding))))
        .map(({ finding }) => finding);
}
function sourceUrl({ target, report }, { path, line }) {
    const { commit } = report.run;
    const file = path.replace(/[%#?]/g, encodeURIComponent);
    return commit && `${target.serverUrl}/${target.owner}/${target.repo}/blob/${commit}/${file}#L${line}`;
}

;// CONCATENATED MODULE: ./src/publish/publish.js








/** Sends a report everywhere it belongs. A destination that fails is named in `problems`, and the rest still happen. */
async function publish(input) {
    const deliveries = new Deliveries(input);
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
        sendFiles(input, deliveries, (0,summary/* runSummary */.K)(report)),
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


/***/ })

};
