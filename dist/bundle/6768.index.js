export const id = 6768;
export const ids = [6768,6306];
export const modules = {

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

/***/ 3035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ pullWriter)
});

// EXTERNAL MODULE: ./src/github/failure.js
var github_failure = __webpack_require__(65091);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/claim-words.js
var claim_words = __webpack_require__(63916);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/findings/probe.js
var probe = __webpack_require__(77614);
// EXTERNAL MODULE: ./src/findings/step-words.js
var step_words = __webpack_require__(7180);
// EXTERNAL MODULE: ./src/report/markdown.js
var markdown = __webpack_require__(80231);
// EXTERNAL MODULE: ./src/report/summary-parts.js
var summary_parts = __webpack_require__(27979);
;// CONCATENATED MODULE: ./src/report/inline-comment.js








const MOST_STEPS = 12;
/** What breaks for a user, then how to see it, then the fix. */
function inlineComment(finding, { artifactUrl, missed, suggest } = {}) {
    const { id, severity, title, message, evidence, suggestion, screenshot, test, log, probe } = finding;
    const attached = [screenshot && 'screenshot', test && 'test', log && `log, line ${log.line}`]
        .filter(Boolean)
        .join(' and ');
    const footer = [
        (0,summary_parts/* severityLabel */.yi)(severity),
        ruleLabel(finding),
        (0,gate/* isUnprovenClaim */.S)(finding) && "a model's reading, unproven",
        (0,findings_finding/* isModelRule */.ob)(finding.rule) && finding.proof === 'reproduced' && "a model's judgement, replayed by code",
        probe && "a model's probe, run by code",
        attached && artifactUrl && (0,markdown/* link */.nf)(attached, artifactUrl),
        `to dismiss, resolve or reply ${(0,markdown/* code */.aY)(`/outrider dismiss ${id}`)}`,
    ];
    return (0,markdown/* paragraphs */.qN)(`**${(0,markdown/* text */.Qq)(title, 200)}**${missed ? ' (missed earlier)' : ''}`, message !== title && (0,markdown/* text */.Qq)(message, 1500), howToSee(finding), (0,markdown/* text */.Qq)((0,claim_words/* describeExpectation */.u)(finding) ?? '', 800), probe && probeAccount(probe), suggest && suggestion !== undefined && (0,markdown/* suggestionBlock */.St)(suggestion), evidence && (0,markdown/* fold */.AU)('Evidence', (0,markdown/* codeBlock */.DV)(evidence, 2000)), `<sub>${footer.filter(Boolean).join(' · ')}</sub>`);
}
/** The command and what it really printed. The model's own account of it is never shown. */
function probeAccount({ path, content, command, output, onBase }) {
    const base = { passes: ' and passes on the base', absent: '; the base does not have this code' };
    return (0,markdown/* paragraphs */.qN)(`This fails here${onBase ? base[onBase] : ''}:`, (0,markdown/* codeBlock */.DV)(`$ ${command}\n${output ?? ''}`, 2500), (0,markdown/* fold */.AU)('The probe', (0,markdown/* paragraphs */.qN)((0,markdown/* code */.aY)(path), (0,markdown/* codeBlock */.DV)(content, probe/* LONGEST_PROBE */.o))));
}
/** Another tool chose both the rule's name and the address, so the link is labelled with where it leads. */
function ruleLabel({ source, rule, helpUrl }) {
    if (source === 'scout' || source === 'playtest' || helpUrl === undefined)
        return (0,markdown/* link */.nf)((0,markdown/* code */.aY)(rule), helpUrl);
    const { hostname, username, password, href } = new URL(helpUrl);
    const plain = username === '' && password === '' && hostname.length <= 60 && href.length <= 500;
    return plain ? `${(0,markdown/* code */.aY)(rule)} (${(0,markdown/* link */.nf)((0,markdown/* code */.aY)(hostname), href)})` : (0,markdown/* code */.aY)(rule);
}
function reviewBody(name, comments) {
    return `${(0,summary_parts/* signature */.vl)(name)} commented on ${(0,base_text/* count */.U9)(comments, 'problem')}. Its summary comment has the full list.`;
}
function replyBody(reply, head) {
    const commit = (0,markdown/* code */.aY)(head.slice(0, 7));
    return reply === 'fixed' ? `Fixed: checked again at ${commit}, and it is gone.` : `This is back at ${commit}.`;
}
function howToSee(finding) {
    const steps = (0,step_words/* describeSteps */.N)(finding).map((step) => (0,markdown/* text */.Qq)(step, 300));
    const opened = finding.steps.flatMap((step) => (step.action === 'open' ? [step.route] : []));
    const others = finding.routes.filter((route) => !opened.includes(route));
    const where = others.length > 0 && `${steps.length > 0 ? 'Also' : 'Seen'} on ${(0,summary_parts/* routeList */.sA)(others, 3)}.`;
    const [only] = steps;
    if (only && steps.length === 1)
        return [`${only} to see it.`, where].filter(Boolean).join(' ');
    const shown = steps.length > MOST_STEPS ? [...steps.slice(0, MOST_STEPS), 'The full report has the rest.'] : steps;
    return (0,markdown/* paragraphs */.qN)(shown.map((step, index) => `${index + 1}. ${step}`).join('\n'), where);
}

// EXTERNAL MODULE: ./src/rounds/threads.js
var rounds_threads = __webpack_require__(95922);
// EXTERNAL MODULE: ./src/publish/create-once.js
var create_once = __webpack_require__(6347);
// EXTERNAL MODULE: ./src/publish/history.js + 1 modules
var publish_history = __webpack_require__(25014);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/rounds/markers.js
var markers = __webpack_require__(84008);
;// CONCATENATED MODULE: ./src/publish/thread-writer.js








/** More updates than this go in batches, so that a round's requests do not grow with its fixes. */
const MOST_ALONE = 3;
const BATCH = 50;
const MOST_BATCHES = 4;
/** GitHub allows 80 new comments a minute. The rest wait for the next run. */
const MOST_REPLIES = 60;
/** Updates our threads. `onDone` hears of each update that arrived, even if others then fail. */
async function updateThreads({ github, pull, name }, updates, onDone) {
    const threads = () => (0,publish_history/* loadThreads */.Is)(github, pull.number, name);
    const bodyOf = (kind) => (0,markdown/* paragraphs */.qN)(replyBody(kind, pull.headSha), (0,markers/* marker */.xL)(kind, name));
    async function reply(thread, kind) {
        await (0,create_once/* createOnce */.U)(() => github.reply(pull.number, thread.opening.id, bodyOf(kind)), async () => (await threads()).some(({ id, ownBodies }) => id === thread.id && ownBodies.at(-1) === bodyOf(kind)));
    }
    async function sendAlone({ thread, change, reply: kind, quiet }) {
        if (change === 'reopen')
            await github.reopenThread(thread.id);
        if (kind)
            await reply(thread, kind);
        if (change !== 'resolve')
            return;
        try {
            await github.resolveThread(thread.id);
        }
        catch (error) {
            // Some tokens are told that they may resolve, and are then refused.
            if (quiet && (0,github_failure/* mayBeTransient */.F5)(error))
                throw error;
            if (!kind && !quiet)
                await reply(thread, 'fixed');
        }
    }
    async function sendEach(some) {
        const failures = [];
        for (const update of some) {
            await sendAlone(update).then(() => onDone(update), (error) => failures.push(error));
        }
        if (failures.length > 0)
            throw failures[0];
    }
    async function sendBatches(all) {
        let replies = 0;
        const due = all.filter((update) => !update.reply || replies++ < MOST_REPLIES).slice(0, BATCH * MOST_BATCHES);
        for (let start = 0; start < due.length; start += BATCH) {
            const batch = due.slice(start, start + BATCH);
            await github.changeThreads(batch.map(({ thread, change, reply: kind }) => ({
                id: thread.id,
                reopen: change === 'reopen',
                reply: kind && bodyOf(kind),
                resolve: change === 'resolve',
            })));
            batch.forEach(onDone);
        }
    }
    if (updates.length <= MOST_ALONE)
        return sendEach(updates);
    try {
        await sendBatches(updates);
    }
    catch (error) {
        if ((0,github_failure/* isTooSoon */.Sj)(error))
            await (0,promises_.setTimeout)(create_once/* SPAM_CONTROL_MS */.Z);
        const refused = !(0,github_failure/* isTooSoon */.Sj)(error) && !(0,github_failure/* mayBeTransient */.F5)(error);
        // Any part of it may have arrived, and only the threads can tell which.
        const now = new Map((await threads()).map((thread) => [thread.id, thread]));
        const left = updates.flatMap((update) => {
            const rest = remainderOf(update, now.get(update.thread.id), refused);
            if (!rest)
                onDone(update);
            return rest ?? [];
        });
        await sendBatches(left).catch(async (again) => {
            if (!(0,github_failure/* mayBeTransient */.F5)(again))
                await sendEach(left.slice(0, MOST_ALONE));
            throw again;
        });
    }
}
/** What is still to be sent. After a refusal, a reply takes the place of resolving or reopening. */
function remainderOf(update, thread, refused) {
    if (!thread)
        return undefined;
    const changed = (update.change === 'resolve') === (thread.resolvedBy !== undefined);
    const change = changed || refused ? undefined : update.change;
    const inItsPlace = refused && update.change === 'resolve' && !update.quiet && !(0,rounds_threads/* saysFixed */.JE)(thread) ? 'fixed' : undefined;
    const said = thread.ownBodies.at(-1) !== update.thread.ownBodies.at(-1);
    const reply = said ? undefined : (update.reply ?? inItsPlace);
    return change || reply ? { ...update, thread, change, reply } : undefined;
}

;// CONCATENATED MODULE: ./src/publish/pull-writer.js







/** Each costs a request. The rest go in the next round. */
const MOST_DELETIONS = 5;
/** Sends a round to a pull request, as the job with this name. */
function pullWriter(github, pull, name) {
    const threads = () => (0,publish_history/* loadThreads */.Is)(github, pull.number, name);
    const hasThread = async (id) => (await threads()).some(({ findingId }) => findingId === id);
    /** In the first of these places that GitHub accepts. */
    async function commentAlone(id, [comment, ...fallbacks]) {
        if (!comment)
            return;
        try {
            await (0,create_once/* createOnce */.U)(() => github.createInlineComment(pull, comment), () => hasThread(id));
        }
        catch (error) {
            if (!(0,github_failure/* isBadAnchor */.No)(error) || fallbacks.length === 0)
                throw error;
            await commentAlone(id, fallbacks);
        }
    }
    /** On its range with the suggestion, on its line, and on its file. */
    function placings({ finding, entry, anchor, range }, artifactUrl) {
        const [plain = '', suggesting = ''] = [false, true].map((suggest) => (0,markdown/* paragraphs */.qN)(inlineComment(finding, { artifactUrl, suggest, missed: entry.late }), (0,rounds_threads/* threadMarker */.DA)(name, pull.headSha, entry, finding)));
        const onRange = range && suggesting !== plain ? [{ ...range, body: suggesting }] : [];
        return [...onRange, { ...anchor, body: plain }, { path: anchor.path, body: plain }];
    }
    return {
        threads,
        async postReview(planned, artifactUrl) {
            const comments = planned.map((comment) => ({ id: comment.entry.id, tries: placings(comment, artifactUrl) }));
            const [first] = comments;
            if (!first)
                return;
            const preferred = comments.flatMap(({ tries }) => tries.slice(0, 1));
            try {
                await (0,create_once/* createOnce */.U)(() => github.createReview(pull, reviewBody(name, comments.length), preferred), () => hasThread(first.id));
            }
            catch (error) {
                if (!(0,github_failure/* isBadAnchor */.No)(error))
                    throw error;
                // One bad anchor rejects the whole review, and GitHub does not say which.
                let refusal;
                for (const { id, tries } of comments) {
                    await commentAlone(id, tries).catch((failure) => {
                        if (!(0,github_failure/* isBadAnchor */.No)(failure))
                            throw failure;
                        refusal = failure;
                    });
                }
                if (refusal)
                    throw refusal;
            }
        },
        updateThreads: (updates, onDone) => updateThreads({ github, pull, name }, updates, onDone),
        /** Gives the threads that are left. */
        async removeDuplicates(all, { entries }) {
            const left = new Set(all);
            const twins = (0,rounds_threads/* twinsIn */.rI)(all).filter(({ findingId }) => !entries.some(({ id }) => id === findingId));
            for (const thread of [...new Set([...(0,rounds_threads/* duplicatesIn */.uS)(all), ...twins])]
                .filter(({ ownBodies }) => ownBodies.length === 1)
                .slice(0, MOST_DELETIONS)) {
                await github.deleteInlineComment(thread.opening.id).then(() => left.delete(thread), () => undefined);
            }
            return [...left];
        },
        /** `compose` sees the summaries as they are at the last moment, and gives nothing to leave them so. */
        async putSummary(compose) {
            const summaries = () => (0,publish_history/* loadSummaries */.D)(github, pull.number, name);
            const current = await summaries();
            const body = compose(current);
            if (body === undefined)
                return;
            const [kept, ...extra] = current;
            if (!kept) {
                await (0,create_once/* createOnce */.U)(() => github.createComment(pull.number, body), async () => (await summaries()).length > 0);
            }
            else if (kept.body !== body || !kept.intact)
                await github.updateComment(kept.id, body);
            // One that cannot be removed now is tried again in the next round.
            for (const { id } of extra)
                await github.deleteComment(id).catch(() => undefined);
        },
    };
}


/***/ }),

/***/ 86768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recordCancelledCost: () => (/* binding */ recordCancelledCost),
/* harmony export */   recordCost: () => (/* binding */ recordCost)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65091);
/* harmony import */ var _rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97373);
/* harmony import */ var _rounds_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16306);
/* harmony import */ var _rounds_markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84008);
/* harmony import */ var _rounds_stored_ledger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39716);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25014);
/* harmony import */ var _pull_writer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3035);
/* harmony import */ var _summary_view_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22167);









const CANCELLED_MS = 2000;
/** What an overtaken run found is out of date, but what it paid still counts towards the pull request's cap. */
async function recordCost({ github, report, settings, target }, pull) {
    const paid = (0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)(report, pull.headSha);
    if (paid.length === 0)
        return;
    await (0,_pull_writer_js__WEBPACK_IMPORTED_MODULE_7__/* .pullWriter */ .p)(github, pull, settings.name).putSummary((current) => {
        const stored = current.length === 0 ? _rounds_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY_LEDGER */ ._7 : (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .storedLedger */ .f4)(current, settings.name);
        if (!stored)
            return undefined;
        const ledger = { ...stored, costs: (0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__/* .addCosts */ .Iu)(stored.costs, paid) };
        const viewpoint = { target, settings, threads: [], draft: pull.draft, findings: [] };
        const said = current.find(({ intact }) => intact);
        return (0,_rounds_stored_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .withLedger */ .CA)(said ? (0,_rounds_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutMarker */ .rR)(said.body) : (0,_summary_view_js__WEBPACK_IMPORTED_MODULE_8__/* .viewOf */ .d)(ledger, viewpoint).summary, ledger, settings.name);
    });
}
/** A cancelled job has only seconds left, so this does not wait for a slow host. */
async function recordCancelledCost(spending, pull, log) {
    const recording = recordCost(spending, pull).catch((error) => log.warning(`This run's cost was not recorded: ${(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailure */ .SP)(error, 'pull-requests: write')}`));
    await Promise.race([recording, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(CANCELLED_MS, undefined, { ref: false })]);
}


/***/ }),

/***/ 22167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ viewOf)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/rounds/identity.js + 3 modules
var identity = __webpack_require__(58892);
// EXTERNAL MODULE: ./src/report/cost.js
var cost = __webpack_require__(92555);
// EXTERNAL MODULE: ./src/report/markdown.js
var markdown = __webpack_require__(80231);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/rounds/standing.js
var rounds_standing = __webpack_require__(19679);
// EXTERNAL MODULE: ./src/report/review-parts.js
var review_parts = __webpack_require__(93013);
// EXTERNAL MODULE: ./src/report/verify-words.js
var verify_words = __webpack_require__(87431);
;// CONCATENATED MODULE: ./src/report/pull-verdict.js







const SOURCE_LABELS = {
    scout: 'The scout',
    playtest: 'The playtest',
    review: 'The code review',
    verify: 'Verification',
    sarif: 'The SARIF import',
};
function pullVerdict({ ledger, standing }) {
    const { fresh, stillOpen, fixed, held, late, dismissed } = standing;
    const { account, head, sources } = ledger;
    const review = (0,review_parts/* reviewVerdict */.C7)(sources.review?.head === head ? sources.review.status : undefined, ledger.review?.head === head ? ledger.review : undefined);
    const failed = account?.failedLanes?.length ? (0,markdown/* text */.Qq)((0,verify_words/* failedInWords */.uW)(account.failedLanes)) : undefined;
    const counts = [
        fresh.length > 0 && (0,base_text/* count */.U9)(fresh.length, 'new problem'),
        stillOpen.length > 0 && `${fresh.length > 0 ? stillOpen.length : (0,base_text/* count */.U9)(stillOpen.length, 'problem')} still open`,
        fixed.length > 0 && `${fixed.length} fixed`,
        review.unmet,
        fresh.length + stillOpen.length === 0 && failed,
    ].filter(Boolean);
    const then = (last) => [...counts, last].join(', ');
    if (!account)
        return then('not checked yet');
    const onlyReview = account.sources.length === 1 && account.sources[0] === 'review';
    if (account.status === 'failed' && !onlyReview)
        return ['could not run', ...counts].join(', ');
    if (review.unreviewed)
        return then(review.unreviewed);
    const stoppedShort = Object.values(sources).some((last) => last.head === head && last.status !== 'complete');
    if (stoppedShort || account.status !== 'complete' || !account.diffRead)
        return then('check incomplete');
    if (fresh.length + stillOpen.length > 0 || review.unmet || failed)
        return counts.join(', ');
    // With no baseline, a finding away from the changed lines may still be this pull request's doing.
    if (held.some(({ finding }) => finding.change !== 'existing' && finding.proof !== 'flaky')) {
        return then('nothing found on the changed lines');
    }
    if (fixed.length + dismissed.length > 0)
        return then('no open problems');
    const leftOver = held.length + late.length + account.outside > 0 || (ledger.review?.tally['not-met'] ?? 0) > 0;
    return leftOver ? 'no new problems' : 'no problems found';
}
/** Sentences that qualify the verdict. */
function pullRemarks({ ledger, standing, failOn, draft }) {
    const { account } = ledger;
    const blockingIn = (items) => (0,gate/* blockingFindings */.U)(items.map(({ finding }) => finding), failOn).length;
    const outside = failOn === 'none' ? 0 : (account?.outsideBlocking ?? 0);
    const blocking = blockingIn((0,rounds_standing/* unsettled */.N)(standing)) + outside;
    const narrower = ' With no baseline to show that they are old, findings away from the changed lines count too.';
    const waiting = draft && (0,rounds_standing/* unsettled */.N)(standing).some(({ entry }) => entry.owed);
    return [
        !!account?.failedLanes?.length && `The check fails because ${(0,markdown/* text */.Qq)((0,verify_words/* failedInWords */.uW)(account.failedLanes))}.`,
        blocking > 0 &&
            `The check fails on ${(0,base_text/* count */.U9)(blocking, 'finding')} (\`fail-on: ${failOn}\`).${blockingIn(standing.held) + outside > 0 ? narrower : ''}`,
        waiting && 'Inline comments wait until this pull request is ready for review.',
        ...finding/* SOURCES */.Hl.map((source) => absence(source, ledger)),
        account?.diffRead === false && 'The diff could not be read, so no finding could be tied to a changed line.',
        account?.diffRead &&
            account.outside > 0 &&
            `${(0,base_text/* count */.U9)(account.outside, 'imported result lies', 'imported results lie')} outside the changed files.`,
        (account ? account.rebuilt : ledger.entries.length > 0) &&
            "The record of earlier rounds was missing or had been edited, so it was rebuilt from Outrider's threads and the dismiss commands.",
    ];
}
/** A source that took no part in the last run has passed nothing by that. */
function absence(source, { sources, account, head }) {
    const last = sources[source];
    if (!last || account?.sources.includes(source))
        return false;
    if (last.head === head)
        return last.status !== 'complete' && `${SOURCE_LABELS[source]} did not finish on this commit.`;
    return `${SOURCE_LABELS[source]} has not run on this commit. It last ran at ${(0,markdown/* code */.aY)(last.head.slice(0, 7))}.`;
}

// EXTERNAL MODULE: ./src/report/summary-parts.js
var summary_parts = __webpack_require__(27979);
;// CONCATENATED MODULE: ./src/report/pull-summary.js







/** Characters for each list. All of them together leave half of the comment to the ledger. */
const ROOM = { open: 4000, held: 3000, other: 1500 };
const MOST_IGNORE_ENTRIES = 50;
/** What the author of a pull request reads. The first line is the verdict, and all there is when nothing is wrong. */
function pullSummary(summary) {
    const { ledger, standing } = summary;
    const { account, review, head } = ledger;
    const line = ({ entry, finding, threadUrl }) => {
        const source = finding.location && !entry.carried ? sourceUrl(summary, finding.location) : undefined;
        const seenOn = entry.route === undefined ? undefined : { route: entry.route, routes: entry.places?.length ?? 1 };
        const missed = entry.state === 'open' && entry.late && 'missed earlier';
        const parts = [(0,summary_parts/* findingLine */.mC)(finding, { thread: threadUrl, source, seenOn }), missed];
        return [...parts, entry.carried && entry.state !== 'dismissed' && 'not checked again'].filter(Boolean).join(' · ');
    };
    const openLine = (item) => (item.threadUrl ? line(item) : (0,summary_parts/* explained */.to)(line(item), item.finding));
    const fixedLine = ({ finding, threadUrl }) => (0,markdown/* link */.nf)((0,markdown/* text */.Qq)(finding.title, 200), threadUrl);
    const heldLine = (item) => `${line(item)} · ${(0,markdown/* code */.aY)(item.finding.id)}`;
    const before = standing.held.filter(({ finding }) => finding.change === 'existing');
    const unblamed = standing.held.filter(({ finding }) => finding.change !== 'existing');
    const lateLabel = `${standing.late.length} held back: on unchanged lines that an earlier round examined`;
    const when = review?.head === head ? '' : ' at an earlier commit';
    const isCalm = Object.values(standing).flat().length + (review?.counts['not-reviewed'] ?? 0) === 0;
    return (0,markdown/* paragraphs */.qN)(headline(summary), pausedLine(ledger), account?.shortfall, section('New', (0,markdown/* bullets */.e5)(standing.fresh, openLine, ROOM.open)), section('Still open', (0,markdown/* bullets */.e5)(standing.stillOpen, openLine, ROOM.open)), section('Fixed', (0,markdown/* bullets */.e5)(standing.fixed, fixedLine, ROOM.other)), ...pullRemarks(summary), review && (0,review_parts/* criteriaSection */.r)(review, when), (0,summary_parts/* foldedList */.H8)(lateLabel, (0,markdown/* bullets */.e5)(standing.late, heldLine, ROOM.other)), (0,summary_parts/* foldedList */.H8)(heldLabel(unblamed), (0,markdown/* bullets */.e5)(unblamed, heldLine, ROOM.held)), (0,summary_parts/* foldedList */.H8)(`${before.length} already on the base branch`, (0,markdown/* bullets */.e5)(before, heldLine, ROOM.other)), (0,summary_parts/* foldedList */.H8)(`${standing.dismissed.length} dismissed`, (0,markdown/* bullets */.e5)(standing.dismissed, line, ROOM.other), offer(standing)), review && !isCalm && (0,review_parts/* reviewCoverage */.Jx)(review, when), account?.folds);
}
function headline(summary) {
    const { account, review, head, costs } = summary.ledger;
    const examined = [account?.checked, review?.head === head && (0,review_parts/* reviewedPhrase */.hS)(review)].filter(Boolean).join(', ');
    return [
        `**${(0,summary_parts/* signature */.vl)(summary.name)}: ${pullVerdict(summary)}**`,
        account && `${examined} at ${(0,markdown/* code */.aY)(head.slice(0, 7))}`.trim(),
        (0,cost/* costPhrase */.rT)(costs, head),
        account?.artifactUrl && (0,markdown/* link */.nf)('full report', account.artifactUrl),
    ]
        .filter(Boolean)
        .join(' · ');
}
function pausedLine({ pause }) {
    return pause?.paused ? '> Paused: new commits are not checked until `/outrider resume`.' : undefined;
}
function sourceUrl({ repositoryUrl, ledger }, { path, line }) {
    const commit = ledger.account?.commit;
    return commit && `${repositoryUrl}/blob/${commit}/${path.replace(/[%#?]/g, encodeURIComponent)}#L${line}`;
}
function section(heading, list) {
    return list && `**${heading}**\n\n${list}`;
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
    const entries = dismissed.slice(0, MOST_IGNORE_ENTRIES).map(({ finding }) => `  - '${(0,identity/* lastingId */.K$)(finding)}'`);
    return (0,markdown/* paragraphs */.qN)('To keep ignoring after the merge, add to `.github/outrider.yml`:', (0,markdown/* codeBlock */.DV)(['ignore:', ...entries].join('\n'), Infinity));
}

;// CONCATENATED MODULE: ./src/publish/summary-view.js


/** Where a ledger leaves the pull request, as data and as Markdown. */
function viewOf(ledger, { target, settings, threads, draft, findings }) {
    const standing = (0,rounds_standing/* standingOf */.Y)(ledger, findings, threads);
    const repositoryUrl = `${target.serverUrl}/${target.owner}/${target.repo}`;
    const { name, failOn } = settings;
    return { standing, summary: pullSummary({ ledger, standing, draft, name, failOn, repositoryUrl }) };
}


/***/ }),

/***/ 58892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e6: () => (/* binding */ follow),
  ls: () => (/* binding */ identify),
  K$: () => (/* binding */ lastingId)
});

// EXTERNAL MODULE: ./src/base/group.js
var base_group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/rounds/code.js
var rounds_code = __webpack_require__(87918);
// EXTERNAL MODULE: ./src/rounds/trace.js
var rounds_trace = __webpack_require__(31290);
;// CONCATENATED MODULE: ./src/rounds/sightings.js


/** How many tokens an edit may add to a finding's lines, beyond doubling them. */
const GROWTH = 24;
/** Where in this file the traced code may be now, likeliest first. `line` is where it was. */
function sightingsIn(code, trace, line) {
    const { length } = trace;
    if (length === 0)
        return [];
    const expected = code.span(line).from;
    const nearest = (positions) => (0,rounds_trace/* around */.mC)(positions, (0,rounds_code/* countBelow */.B)(positions, expected));
    const copies = length > code.size ? [] : code.find(length, trace.text);
    const starts = nearest(code.find(rounds_trace/* NEAR */.j2, trace.before[0] ?? -1)).map((from) => from + rounds_trace/* NEAR */.j2);
    const ends = nearest(code.find(rounds_trace/* NEAR */.j2, trace.after[0] ?? -1));
    const spans = [
        ...(0,rounds_trace/* around */.mC)(copies, trace.copy).map((from) => ({ from, to: from + length })),
        ...starts.map((from) => ({ from, to: from + length })),
        ...ends.map((to) => ({ from: to - length, to })),
        ...starts.flatMap((from) => {
            const to = ends[(0,rounds_code/* countBelow */.B)(ends, from)];
            return to !== undefined && to - from <= 2 * length + GROWTH ? { from, to } : [];
        }),
    ];
    const distinct = new Map(spans.map((span) => [`${span.from} ${span.to}`, span]));
    const sameCopy = ({ from }) => Number(from === copies[trace.copy]);
    return [...distinct.values()]
        .filter(({ from, to }) => from >= 0 && to <= code.size)
        .map((span) => judge(code, trace, span))
        .filter(({ intact, sides, from, to }) => intact || sides === 2 || isOnly(starts, from) || isOnly(ends, to))
        .map((sighting) => ({ ...sighting, score: sighting.score + sameCopy(sighting) / 2 }))
        .sort((a, b) => b.score - a.score || Math.abs(a.from - expected) - Math.abs(b.from - expected));
}
function judge(code, trace, span) {
    const context = (0,rounds_trace/* contextOf */.Vm)(code, span);
    const depths = ['before', 'after'].map((side) => {
        const differing = context[side].findIndex((hash, index) => hash !== trace[side][index]);
        return differing < 0 ? context[side].length : differing;
    });
    const intact = code.hash(span.from, span.to) === trace.text;
    const sides = depths.filter((depth) => depth > 0).length;
    // Text that was the only one of its kind says more than any context. One of many copies says little.
    const forText = trace.copies === 1 && code.find(trace.length, trace.text).length === 1 ? 9 : 3;
    const [reach, difference] = trace.difference;
    const forDifference = reach && code.hash(span.from - reach, span.from) === difference ? 5 : 0;
    const forContext = sides + (depths[0] ?? 0) + (depths[1] ?? 0) + forDifference;
    return { from: span.from, to: span.to, intact, sides, score: (intact ? forText : 0) + forContext };
}
/** Context on one side places edited code only if it stands nowhere else in the file. */
function isOnly(positions, position) {
    return positions.length === 1 && positions[0] === position;
}

;// CONCATENATED MODULE: ./src/rounds/whereabouts.js




/** A stretch of code that stands in more files than this says nothing about any of them. */
const COMMONPLACE = 40;
const MOST_OTHER_FILES = 4;
/** Reads each file once, and only when it is asked for. A missing file is empty. */
function codeReader(files) {
    const read = new Map();
    return (path) => {
        const code = read.get(path) ?? new rounds_code/* Code */.C(files.get(path) ?? '');
        read.set(path, code);
        return code;
    };
}
/** Looks for each entry's code in its own file, and failing that in the files that resemble it. */
function leadsFor(entries, files, codeOf) {
    const leads = entries.flatMap((entry) => {
        const trace = (0,rounds_trace/* readTrace */.ce)(entry.trace);
        return trace && entry.location ? [{ entry, was: entry.location, trace, sightings: [] }] : [];
    });
    function search(visits) {
        for (const [path, group] of (0,base_group/* groupBy */.$)(visits, (visit) => visit.path)) {
            const code = codeOf(path);
            for (const visit of group) {
                const { lead } = visit;
                const found = sightingsIn(code, lead.trace, lead.was.line).map((sighting) => ({ ...sighting, path }));
                lead.sightings.push(...(path === lead.was.path ? found : abroad(found, visit, files, code)));
            }
            code.forget();
        }
    }
    search(leads.filter(({ was }) => files.has(was.path)).map((lead) => ({ lead, path: lead.was.path })));
    const lost = leads.filter((lead) => !isAnchored(lead));
    if (lost.length > 0)
        search(likelyFiles(lost, files, codeOf));
    for (const { sightings } of lost)
        sightings.sort((a, b) => b.score - a.score);
    return leads;
}
/** Its text was found with enough of its surroundings to rule out a look-alike. */
function isAnchored({ sightings: [best], trace }) {
    return best !== undefined && best.intact && best.sides >= (trace.copies > 1 ? 2 : 1);
}
/** In another file it takes more to be the same code: the file was renamed, or the code moved with its surroundings. */
function abroad(found, { lead, ownContext = [] }, files, code) {
    const { was, trace } = lead;
    const gone = !files.has(was.path);
    // A stretch that an end of the file cuts short, such as a last brace, says too little.
    const isOwnContext = (start) => start >= 0 && start + rounds_trace/* NEAR */.j2 <= code.size && ownContext.includes(code.hash(start, start + rounds_trace/* NEAR */.j2));
    const landmarks = trace.landmarks.filter((hash) => code.find(rounds_trace/* NEAR */.j2, hash).length > 0).length;
    return found
        .filter(({ intact, sides, path, from, to }) => {
        const renamed = gone && (landmarks > 0 || nameOf(path) === nameOf(was.path));
        const moved = isOwnContext(from - rounds_trace/* NEAR */.j2) || isOwnContext(to);
        return renamed || moved || (intact && sides > 0) || (gone && sides === 2);
    })
        .map((sighting) => {
        const likeness = (landmarks + Number(nameOf(sighting.path) === nameOf(was.path))) / 4;
        return { ...sighting, score: sighting.score - 1 + likeness };
    });
}
function likelyFiles(leads, files, codeOf) {
    const nextTo = ({ trace }) => [...trace.before.slice(0, 1), ...trace.after.slice(0, 1)];
    const cluesOf = (lead) => [...nextTo(lead), ...lead.trace.landmarks];
    const holders = new Map(leads.flatMap(cluesOf).map((hash) => [hash, new Set()]));
    const paths = [...files.keys()].sort();
    for (const path of paths) {
        const code = codeOf(path);
        for (let from = 1 - rounds_trace/* NEAR */.j2; from < code.size; from++)
            holders.get(code.hash(from, from + rounds_trace/* NEAR */.j2))?.add(path);
    }
    const named = (0,base_group/* groupBy */.$)(paths, nameOf);
    return leads.flatMap((lead) => {
        const votes = [...cluesOf(lead).map((hash) => holders.get(hash)), new Set(named.get(nameOf(lead.was.path)))]
            .flatMap((holding) => (holding && holding.size <= COMMONPLACE ? [...holding] : []))
            .filter((path) => path !== lead.was.path);
        const unique = nextTo(lead).filter((hash) => holders.get(hash)?.size === 1);
        return [...(0,base_group/* groupBy */.$)(votes, (path) => path)]
            .sort(([, a], [, b]) => b.length - a.length)
            .slice(0, MOST_OTHER_FILES)
            .map(([path]) => ({ lead, path, ownContext: unique.filter((hash) => holders.get(hash)?.has(path)) }));
    });
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./src/rounds/matching.js



/** These bound the work on a minified file, and on a finding that spans a whole file. */
const MOST_ON_A_LINE = 32;
const MOST_LINES = 60;
/** A model that names another rule means the same defect only if it quotes at least this share of the same code. */
const LEAST_OVERLAP = 1 / 8;
/** Pairs this run's findings with earlier ones, one to one and the best match first. */
function match(spots, entries, files, codeOf) {
    const matched = new Map();
    const taken = new Set();
    const pair = (spot, entry) => {
        if (!spot || matched.has(spot) || taken.has(entry))
            return;
        matched.set(spot, entry);
        taken.add(entry);
    };
    /** Pairs, in the order of the file, what is left and agrees in rule and key. */
    function pairAlike(leads, key) {
        const waiting = (0,base_group/* groupBy */.$)(spots.filter((spot) => !matched.has(spot)).reverse(), ({ finding, trace, at }) => JSON.stringify([finding.rule, key(trace, at, finding.title)]));
        for (const { entry, trace, was } of leads) {
            if (!taken.has(entry))
                pair(waiting.get(JSON.stringify([entry.rule, key(trace, was, entry.title)]))?.pop(), entry);
        }
    }
    const leads = leadsFor(entries, files, codeOf).sort(inOrder);
    const present = leads.filter(({ entry }) => !isGone(entry));
    pairAlike(present, (trace, { path }, title) => [path, trace, title]);
    const nearby = spotFinder(spots.filter((spot) => !matched.has(spot)), codeOf);
    const candidates = leads.filter(({ entry }) => !taken.has(entry)).flatMap((lead) => candidatesFor(lead, nearby));
    for (const { spot, entry } of candidates.sort((a, b) => b.score - a.score))
        pair(spot, entry);
    const adrift = present.filter((lead) => !isAnchored(lead));
    const renamed = adrift.filter(({ was }) => !files.has(was.path));
    pairAlike(adrift, ({ text }, { path }) => [path, text]);
    pairAlike(renamed, ({ text, before, after }) => [text, before[0], after[0]]);
    pairAlike(adrift, (_, { path, line }) => [path, line]);
    return matched;
}
function candidatesFor(lead, nearby) {
    const { entry, trace } = lead;
    const best = lead.sightings[0]?.score ?? 0;
    // Code that still stands where it stood is not also its copy somewhere else.
    const sightings = isAnchored(lead) ? lead.sightings.filter(({ score }) => score > best - 1) : lead.sightings;
    // What was fixed comes back where it was. The same mistake in another place is another finding.
    const mostSides = Math.max(Number(trace.copies > 1), ...lead.sightings.map(({ sides }) => sides));
    return sightings.flatMap((sighting) => {
        const { intact, sides, path } = sighting;
        if (isGone(entry) && sides < mostSides)
            return [];
        const score = isGone(entry) && sides === 0 ? 0 : sighting.score;
        return nearby(path, sighting).flatMap((spot) => {
            const shared = Math.min(spot.to, sighting.to) - Math.max(spot.from, sighting.from);
            const overlap = shared / Math.max(spot.to - spot.from, sighting.to - sighting.from);
            const sameRule = spot.finding.rule === entry.rule;
            const samePlace = intact || (sides === 2 && entry.state === 'open');
            if (shared <= 0 || !(sameRule || (entry.source === 'review' && samePlace && overlap >= LEAST_OVERLAP)))
                return [];
            const likeness = overlap + Number(spot.finding.title === entry.title) / 4 + Number(spot.trace.nth === trace.nth) / 8;
            return { spot, entry, score: score + likeness + 2 * Number(sameRule) - Number(isGone(entry)) };
        });
    });
}
function spotFinder(spots, codeOf) {
    const linesOf = (path, { from, to }) => {
        const [first, last] = [codeOf(path).lineAt(from), codeOf(path).lineAt(to - 1)];
        return Array.from({ length: Math.min(last - first + 1, MOST_LINES) }, (_, index) => `${first + index} ${path}`);
    };
    const placed = spots.flatMap((spot) => linesOf(spot.at.path, spot).map((line) => ({ line, spot })));
    const byLine = (0,base_group/* groupBy */.$)(placed, ({ line }) => line);
    return (path, span) => [
        ...new Set(linesOf(path, span).flatMap((line) => (byLine.get(line) ?? []).slice(0, MOST_ON_A_LINE).map(({ spot }) => spot))),
    ];
}
function isGone({ state, goneIn }) {
    return state === 'fixed' || goneIn !== undefined;
}
function inOrder(a, b) {
    return ((0,base_text/* compareText */.n6)(a.was.path, b.was.path) ||
        a.was.line - b.was.line ||
        a.trace.nth - b.trace.nth ||
        (0,base_text/* compareText */.n6)(a.entry.id, b.entry.id));
}

;// CONCATENATED MODULE: ./src/rounds/identity.js







/**
 * Gives each finding its `trace` and its `id`: that of the earlier entry, in any state, that is the same defect, or
 * else a fresh one. The result is in the order given, and no id depends on that order.
 *
 * Pass all of a source's new findings in one call, with `earlier.entries` as they are. `files` holds the text of every
 * file that a finding or one of the source's entries names; an entry's file that is not there was deleted or renamed.
 */
function identify(findings, entries, files) {
    const codeOf = codeReader(files);
    const ordered = findings.map((finding, index) => ({ finding, index })).sort((a, b) => identity_inOrder(a.finding, b.finding));
    const spots = [...(0,base_group/* groupBy */.$)(ordered, ({ finding }) => finding.location.path)].flatMap(([path, inFile]) => {
        const code = codeOf(path);
        const traceOf = (0,rounds_trace/* tracer */.kJ)(code);
        const counts = new Map();
        const traced = inFile.map(({ finding, index }) => {
            const span = code.span(finding.location.line, finding.location.endLine);
            const key = JSON.stringify([originOf(finding), lastingRule(finding), span]);
            const nth = counts.get(key) ?? 0;
            counts.set(key, nth + 1);
            return { finding, index, at: finding.location, ...span, trace: traceOf(span, nth) };
        });
        code.forget();
        return traced;
    });
    const earlier = (0,base_group/* groupBy */.$)(entries, originOf);
    const matched = new Map([...(0,base_group/* groupBy */.$)(spots, ({ finding }) => originOf(finding))].flatMap(([origin, own]) => [
        ...match(own, earlier.get(origin) ?? [], files, codeOf),
    ]));
    const known = new Map(entries.map((entry) => [entry.id, entry]));
    const used = new Set([...matched.values()].map(({ id }) => id));
    // An entry that lost its trace for lack of room can only be known by its id.
    const isTaken = (id) => used.has(id) || known.get(id)?.trace !== undefined;
    return spots
        .map((spot) => {
        let id = matched.get(spot)?.id ?? idFrom(spot.finding, spot.at, spot.trace);
        while (!matched.has(spot) && isTaken(id))
            id = (0,hash/* shortHash */.B)(id);
        used.add(id);
        return { index: spot.index, identified: { ...spot.finding, id, trace: (0,rounds_trace/* writeTrace */.hi)(spot.trace) } };
    })
        .sort((a, b) => a.index - b.index)
        .map(({ identified }) => identified);
}
/**
 * Finds earlier findings in today's code, by id. One that is missing was deleted or rewritten past recognition.
 * `files` holds the entries' own files, where they still exist, and those that they may have moved to: the changed ones.
 */
function follow(entries, files) {
    const codeOf = codeReader(files);
    const claims = leadsFor(entries, files, codeOf)
        .flatMap((lead) => lead.sightings.filter((seen) => isCredible(seen, lead)).map((seen) => ({ lead, seen })))
        .sort((a, b) => b.seen.score - a.seen.score || (0,base_text/* compareText */.n6)(a.lead.entry.id, b.lead.entry.id));
    // Two findings that were on different copies of a text cannot both be on the one that is left.
    const owners = new Map();
    const chosen = new Map();
    for (const { lead, seen } of claims) {
        const [place, origin] = [`${seen.from} ${lead.trace.text} ${seen.path}`, `${lead.trace.copy} ${lead.was.path}`];
        if (chosen.has(lead) || (owners.get(place) ?? origin) !== origin)
            continue;
        owners.set(place, origin);
        chosen.set(lead, seen);
    }
    const followed = new Map();
    for (const [path, inFile] of (0,base_group/* groupBy */.$)(chosen, ([, seen]) => seen.path)) {
        const code = codeOf(path);
        const traceOf = (0,rounds_trace/* tracer */.kJ)(code);
        for (const [{ entry, trace }, seen] of inFile) {
            if (seen.from === seen.to)
                continue;
            const [line, endLine] = [code.lineAt(seen.from), code.lineAt(seen.to - 1)];
            followed.set(entry.id, {
                location: { path, line, ...(endLine > line && { endLine }) },
                trace: (0,rounds_trace/* writeTrace */.hi)(traceOf(code.span(line, endLine), trace.nth)),
                edited: !seen.intact,
            });
        }
        code.forget();
    }
    return followed;
}
/** The id that this finding gets where there is no ledger, as after the merge. A rename or an edit makes it differ. */
function lastingId(finding) {
    const trace = (0,rounds_trace/* readTrace */.ce)(finding.trace);
    return trace && finding.location ? idFrom(finding, finding.location, trace) : finding.id;
}
function isCredible({ intact, sides, score }, { trace }) {
    return intact ? sides > 0 || (trace.copies === 1 && score > 4) : sides === 2;
}
function idFrom(finding, { path }, { text, copy, nth }) {
    return (0,findings_finding/* findingId */.zK)(finding.source, lastingRule(finding), path, text, copy, nth);
}
/** A model may file one defect under another rule each time. */
function lastingRule({ source, rule }) {
    return source === 'review' ? '' : rule;
}
function originOf({ source, scope = '' }) {
    return `${source} ${scope}`;
}
function identity_inOrder(a, b) {
    return ((0,base_text/* compareText */.n6)(a.location.path, b.location.path) ||
        a.location.line - b.location.line ||
        (a.location.endLine ?? 0) - (b.location.endLine ?? 0) ||
        (0,base_text/* compareText */.n6)(a.rule, b.rule) ||
        (0,base_text/* compareText */.n6)(a.title, b.title));
}


/***/ }),

/***/ 16306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ LEDGER_VERSION),
/* harmony export */   Bx: () => (/* binding */ ledgerSchema),
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   Pj: () => (/* binding */ isStanding),
/* harmony export */   _7: () => (/* binding */ EMPTY_LEDGER),
/* harmony export */   tx: () => (/* binding */ stepsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35980);
/* harmony import */ var _findings_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98382);





const LEDGER_VERSION = 1;
const LONGEST = { title: 160, route: 100, message: 1000, steps: 6000 };
const bySource = (value) => zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl), value);
const stepsSchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f
    .pick({ steps: true, expectation: true, wrote: true, role: true, viewport: true, conditions: true })
    .refine((stored) => stored.expectation !== undefined && JSON.stringify(stored).length <= LONGEST.steps);
/** What a pull request remembers of one finding: enough to list it, gate on it and close it in a later round. */
const entrySchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f
    .pick({ id: true, source: true, rule: true, severity: true, proof: true, change: true, scope: true })
    .extend(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f.pick({ location: true, trace: true, late: true, mayRepeat: true, persona: true }).shape)
    .extend({
    /**
     * `open`: the pull request's to answer for. `held`: held back, so counted but not raised.
     * `fixed`: examined again and gone. `dismissed`: a person's decision, and final.
     */
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['open', 'held', 'fixed', 'dismissed']),
    /** The round in which it was last raised or held back. 0 if that is no longer known. */
    since: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    /** The round in which it was found gone. */
    goneIn: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
    /** Its comment, or the closing of its thread, is still to be sent. */
    owed: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** It had a thread when this was written. */
    threaded: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The settings hid it when it was last seen. */
    ignored: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** It lies behind a control, so loading its page says nothing about it. Older ledgers lack this. */
    behind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The last run did not see it. */
    carried: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** Like all that describes it, this is dropped when the ledger would not fit its comment. */
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Kept where no thread explains it, or no later run will say it again. */
    message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Hashes of the routes where it was seen. One in code has only its `location`. */
    places: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** The first of those routes, if it has no location. */
    route: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Kept for a model's or a persona's proved finding: most have no thread, and only a replay can close one. */
    replay: stepsSchema.optional().catch(undefined),
    /** Kept until its thread holds it. */
    probe: _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f.shape.probe.catch(undefined),
});
/** What one run paid for models. Null if the price is unknown. */
const costSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), usd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable() });
/** What the last run said of itself, so that the summary can be written again without its report. */
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW,
    /** These three are Markdown. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shortfall: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    folds: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    artifactUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    diffRead: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    rebuilt: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    sources: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl)),
    failedLanes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** Imported results outside the changed files, and how many of them fail the gate. */
    outside: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    outsideBlocking: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
/** The last model review. Of its `units`, only the riskiest that were not reviewed are kept. */
const lastReviewSchema = _findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewSchema */ .Yg.extend({
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    counts: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_STATES */ .Yc), zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    tally: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ met: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'not-met': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'cannot-tell': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }),
});
const ledgerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(LEDGER_VERSION),
    /** Counts the heads that were examined. Reruns on one head belong to one round. */
    round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(entrySchema),
    marks: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
    /** When each source last ran, and how that went. */
    sources: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW })),
    /** Findings up to this severity did not fit, so one that looks new may not be. */
    forgotten: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC)),
    costs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(costSchema),
    /** The last `pause` or `resume`, and when it was written. */
    pause: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ paused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), at: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional(),
    account: accountSchema.optional(),
    review: lastReviewSchema.optional(),
});
const EMPTY_LEDGER = {
    version: LEDGER_VERSION,
    round: 0,
    head: '',
    entries: [],
    marks: {},
    sources: {},
    forgotten: {},
    costs: [],
};
/** The part of an entry that describes the finding, as opposed to its history. */
function entryOf(finding) {
    const { id, source, rule, severity, proof, change, scope, location, trace, routes } = finding;
    const [title, message] = [(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.title, LONGEST.title), (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.message, LONGEST.message)];
    const route = location ? undefined : routes[0] && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(routes[0], LONGEST.route);
    const behind = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .needsOperating */ .dE)(finding) ? true : undefined;
    const needsReplay = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelRule */ .ob)(rule) || source === 'playtest';
    const replay = needsReplay && proof === 'reproduced' ? stepsSchema.safeParse(finding).data : undefined;
    const told = { title, message, route, behind, ...(replay && { replay }), ...detailsOf(finding) };
    return { id, source, rule, severity, proof, change, scope, location, trace, ...told };
}
/** Stands in for a finding that this run did not see. */
function recall(entry) {
    const { id, source, rule, severity, proof, change, scope, location, trace, title = rule, message = title } = entry;
    return {
        id,
        source,
        rule,
        severity,
        proof,
        change,
        scope,
        location,
        trace,
        title,
        message,
        routes: [],
        steps: [],
        ...detailsOf(entry),
    };
}
function detailsOf({ mayRepeat, probe, persona }) {
    return { ...(mayRepeat && { mayRepeat }), ...(probe && { probe }), ...(persona && { persona }) };
}
/** Neither fixed, dismissed nor hidden by the settings. */
function isStanding({ state, ignored }) {
    return (state === 'open' || state === 'held') && !ignored;
}


/***/ }),

/***/ 19679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ unsettled),
/* harmony export */   Y: () => (/* binding */ standingOf)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16306);


function standingOf(ledger, findings, threads) {
    const { entries, round } = ledger;
    const seen = new Map(findings.map((finding) => [finding.id, finding]));
    const urls = new Map(threads.toReversed().map(({ findingId, opening }) => [findingId, opening.url]));
    const items = entries
        .map((entry) => ({
        entry,
        finding: (entry.carried ? undefined : seen.get(entry.id)) ?? (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)(entry),
        threadUrl: urls.get(entry.id),
    }))
        .sort((a, b) => (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .byImportance */ .G5)(a.finding, b.finding));
    const inState = (state) => items.filter(({ entry }) => (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .isStanding */ .Pj)(entry) && entry.state === state);
    const isFresh = ({ entry }) => entry.since === round && round > 0;
    return {
        fresh: inState('open').filter(isFresh),
        stillOpen: inState('open').filter((item) => !isFresh(item)),
        fixed: items.filter(({ entry }) => entry.goneIn === round && !entry.ignored),
        held: inState('held').filter(({ entry }) => !entry.late),
        late: inState('held').filter(({ entry }) => entry.late),
        dismissed: items.filter(({ entry }) => entry.state === 'dismissed' && entry.goneIn === undefined && !entry.ignored),
    };
}
/** What the gate and code scanning see. A late finding is not among them, or the rounds would never end. */
function unsettled({ fresh, stillOpen, held }) {
    return [...fresh, ...stillOpen, ...held];
}


/***/ })

};
