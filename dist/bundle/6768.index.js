export const id = 6768;
export const ids = [6768];
export const modules = {

/***/ 6347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ createOnce)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65091);


/** Gives a write that timed out a moment to show up. */
const SETTLING_MS = 1500;
/** GitHub may store a write and still answer 502, so a failed one is looked for before it is sent a second time. */
async function createOnce(create, isStored) {
    for (let attempt = 1;; attempt++) {
        try {
            return await create();
        }
        catch (error) {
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
// EXTERNAL MODULE: ./src/findings/steps.js
var findings_steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/report/markdown.js
var markdown = __webpack_require__(80231);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/report/summary-parts.js
var summary_parts = __webpack_require__(27979);
;// CONCATENATED MODULE: ./src/report/inline-comment.js





const MOST_STEPS = 12;
const LONGEST_SUGGESTION = 6000;
/** What breaks for a user, then how to see it, then the fix. */
function inlineComment(finding, { artifactUrl, missed, suggest } = {}) {
    const { id, severity, title, message, evidence, suggestion, screenshot, test } = finding;
    const attached = [screenshot && 'screenshot', test && 'test'].filter(Boolean).join(' and ');
    const footer = [
        (0,summary_parts/* severityLabel */.yi)(severity),
        ruleLabel(finding),
        (0,gate/* isUnprovenClaim */.S)(finding) && "a model's reading, unproven",
        attached && artifactUrl && (0,markdown/* link */.nf)(attached, artifactUrl),
        `to dismiss, resolve or reply ${(0,markdown/* code */.aY)(`/outrider dismiss ${id}`)}`,
    ];
    return (0,markdown/* paragraphs */.qN)(`**${(0,markdown/* text */.Qq)(title, 200)}**${missed ? ' (missed earlier)' : ''}`, message !== title && (0,markdown/* text */.Qq)(message, 1500), howToSee(finding), suggest && suggestion !== undefined && (0,markdown/* suggestionBlock */.St)(suggestion, LONGEST_SUGGESTION), evidence && (0,markdown/* fold */.AU)('Evidence', (0,markdown/* codeBlock */.DV)(evidence, 2000)), `<sub>${footer.filter(Boolean).join(' · ')}</sub>`);
}
/** Another tool chose both the rule's name and the address, so the link is labelled with where it leads. */
function ruleLabel({ source, rule, helpUrl }) {
    if (source === 'scout' || helpUrl === undefined)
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

// EXTERNAL MODULE: ./src/rounds/threads.js
var rounds_threads = __webpack_require__(95922);
// EXTERNAL MODULE: ./src/publish/create-once.js
var create_once = __webpack_require__(6347);
// EXTERNAL MODULE: ./src/publish/history.js + 1 modules
var publish_history = __webpack_require__(25014);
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
        // Any part of it may have arrived, and only the threads can tell which.
        const now = new Map((await threads()).map((thread) => [thread.id, thread]));
        const left = updates.flatMap((update) => {
            const rest = remainderOf(update, now.get(update.thread.id), !(0,github_failure/* mayBeTransient */.F5)(error));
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
/* harmony export */   n: () => (/* binding */ recordCost),
/* harmony export */   recordCancelledCost: () => (/* binding */ recordCancelledCost)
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
// EXTERNAL MODULE: ./src/findings/finding.js + 2 modules
var finding = __webpack_require__(78749);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/rounds/standing.js
var rounds_standing = __webpack_require__(19679);
// EXTERNAL MODULE: ./src/report/review-parts.js
var review_parts = __webpack_require__(93013);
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
    const counts = [
        fresh.length > 0 && (0,base_text/* count */.U9)(fresh.length, 'new problem'),
        stillOpen.length > 0 && `${fresh.length > 0 ? stillOpen.length : (0,base_text/* count */.U9)(stillOpen.length, 'problem')} still open`,
        fixed.length > 0 && `${fixed.length} fixed`,
        review.unmet,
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
    if (fresh.length + stillOpen.length > 0 || review.unmet)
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
        return [...parts, entry.carried && 'not checked again'].filter(Boolean).join(' · ');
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
        (0,cost/* costPhrase */.r)(costs, head),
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

/***/ 19679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ unsettled),
/* harmony export */   Y: () => (/* binding */ standingOf)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78749);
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
